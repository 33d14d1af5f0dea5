//! How much can still be done with the words of a state. One in a corner, or out of reach, will be in no new sentence.

use super::spelling::Part;
use super::traits::{log, mix};
use crate::solver::sketch::{Cell, Cells, Terrain};
use crate::{Dir, Kind, Level, Property, Word};

const REMEMBERED_ZONES: usize = 2048;
/// A word is worth the breadth of its zone, and WIN so many times that.
const WORTH_OF_WIN: i32 = 3;
/// It is worth this much more while its zone has a place where it could be in a sentence.
const WORTH_OF_A_PLACE: i32 = 16;

/// The cells that a piece could be pushed to if no other piece were in its way.
#[derive(Clone, Copy, Default)]
struct Zone {
    key: u64,
    cells: Cells,
    digest: u64,
    /// The logarithm of its size.
    breadth: i32,
}

pub(super) struct Appraiser {
    /// By key. They depend only on walls and hazards, which seldom change.
    zones: Vec<Zone>,
    /// By kind, how many the level begins with. A heap of copies is worth no more than one more.
    supply: Vec<u8>,
    words: Vec<(Kind, i32, Cells)>,
}

impl Appraiser {
    pub const BYTES: usize = REMEMBERED_ZONES * size_of::<Zone>();

    pub fn new(level: &Level) -> Appraiser {
        let mut supply = vec![0u8; 1 << Kind::BITS];
        for entity in &level.start {
            supply[usize::from(entity.kind.0)] = supply[usize::from(entity.kind.0)].saturating_add(1);
        }
        Appraiser { zones: vec![Zone::default(); REMEMBERED_ZONES], supply, words: Vec::new() }
    }

    /// A hash of the pieces' zones, and the words' freedom. `room` is where the player could go if no piece were there.
    pub fn appraise(&mut self, terrain: &Terrain, room: &Cells) -> (u64, i32) {
        let open = terrain.unwalled() - (*terrain.takers(true) - *terrain.lively());
        let (ground, near) = (mix(room.digest(), open.digest()), room.grown());
        let (mut zones, [mut nouns, mut verbs, mut values]) = (0u64, [Cells::default(); 3]);
        self.words.clear();
        for piece in &terrain.pieces {
            let part = match piece.word {
                None => None,
                word if Part::Noun.fits(word) => Some(&mut nouns),
                word if Part::Verb.fits(word) => Some(&mut verbs),
                _ => Some(&mut values),
            };
            if !near.has(piece.cell) {
                part.into_iter().for_each(|part| part.add(piece.cell));
                continue;
            }
            let key = mix(ground, piece.cell.index() as u64);
            let zone = &mut self.zones[(key >> 32) as usize % REMEMBERED_ZONES];
            if zone.key != key {
                *zone = Zone::new(key, piece.cell, &open, room);
            }
            zones = zones.wrapping_add(mix(piece.kind.0.into(), zone.digest));
            if let Some((part, word)) = part.zip(piece.word) {
                *part = *part | zone.cells;
                let weight = if word == Word::Property(Property::WIN) { WORTH_OF_WIN } else { 1 };
                self.words.push((Kind::word(word), weight * zone.breadth, zone.cells));
            }
        }
        (zones, self.freedom(nouns, verbs, values | nouns))
    }

    /// Each set is where such words could go.
    fn freedom(&mut self, nouns: Cells, verbs: Cells, values: Cells) -> i32 {
        let [mut for_subjects, mut for_verbs, mut for_values] = [Cells::default(); 3];
        for dir in [Dir::Right, Dir::Down] {
            let (after_noun, before_value) = (nouns.moved(dir), values.moved(dir.opposite()));
            for_subjects = for_subjects | (before_value & verbs).moved(dir.opposite());
            for_verbs = for_verbs | after_noun & before_value;
            for_values = for_values | (after_noun & verbs).moved(dir);
        }
        let for_nouns = for_subjects | for_values;
        let (mut freedom, mut counted) = (0, [0u8; 64]);
        for (kind, worth, zone) in &self.words {
            let places = match kind.as_word() {
                Some(Word::Noun(_)) => &for_nouns,
                Some(Word::Property(_)) => &for_values,
                _ => &for_verbs,
            };
            let first_alike = self.words.iter().take(counted.len()).position(|other| other.0 == *kind);
            if let Some(count) = first_alike.map(|place| &mut counted[place])
                && *count <= self.supply[usize::from(kind.0)].min(32)
            {
                *count += 1;
                freedom += worth + if (*places & *zone).is_empty() { 0 } else { WORTH_OF_A_PLACE };
            }
        }
        freedom
    }
}

impl Zone {
    fn new(key: u64, cell: Cell, open: &Cells, room: &Cells) -> Zone {
        let entered = Dir::ALL.map(|dir| room.moved(dir).moved(dir) & *open);
        let mut cells = Cells::only(cell);
        loop {
            let further = Dir::ALL.into_iter().fold(cells, |cells, dir| cells.slid(dir, &entered[dir as usize]));
            if std::mem::replace(&mut cells, further) == further {
                return Zone { key, cells, digest: cells.digest(), breadth: log(cells.len() as u32) };
            }
        }
    }
}
