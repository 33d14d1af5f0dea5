//! The puzzles that levels are made of, and how a level's are chosen and strung along its route.
//!
//! A puzzle only has to be likely to work. The proof throws out each candidate in which it does not.

mod chains;
mod change;
mod mixed;
pub(super) mod parts;
mod touch;
mod words;

use super::draft::{COLOURS, CREATURES, Draft, GATES, HAZARDS, TOKENS};
use super::floor::{Floor, Ground, across, distance, toward};
use super::scale::Scale;
use super::sentences::Loose;
use super::{Mulberry32, Recipe, Style};
use crate::LevelFile;

const HIDDEN_WORLDS: [&[Puzzle]; 4] = [touch::PUZZLES, change::PUZZLES, mixed::PUZZLES, chains::PUZZLES];
/// A choice of puzzles gets several floors, or those that are hard to place would hardly ever be seen.
const FLOORS_PER_CHOICE: u16 = 6;
pub(super) const PLACES: [&str; 16] = [
    "Attic", "Cellar", "Cloister", "Court", "Crossing", "Gallery", "Garden", "Hall", "Keep", "Larder", "Lodge",
    "Passage", "Porch", "Terrace", "Vault", "Yard",
];

/// Puts a puzzle in at a stage of the route. `None` if there is no room or no noun left for it.
type Build = fn(&mut Draft, usize) -> Option<()>;

/// Where on the route a puzzle goes. Puzzles are built in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spot {
    FirstDoor,
    AnyDoor,
    LastDoor,
    Exit,
}

#[derive(Clone, Copy)]
struct Puzzle {
    /// The first word of the level's name. It also tells puzzles apart.
    title: &'static str,
    hint: &'static str,
    build: Build,
    spot: Spot,
    /// The hidden rules that it adds. A word puzzle counts as one.
    rules: u8,
    /// How much it multiplies a search, on a roughly logarithmic scale.
    load: u8,
    repeats: bool,
    /// It decides how the level ends, which only one puzzle can.
    owns_exit: bool,
}

impl Puzzle {
    const fn door(title: &'static str, hint: &'static str, build: Build) -> Puzzle {
        Puzzle { title, hint, build, spot: Spot::AnyDoor, rules: 1, load: 0, repeats: true, owns_exit: false }
    }

    const fn exit(title: &'static str, hint: &'static str, build: Build) -> Puzzle {
        Puzzle { spot: Spot::Exit, ..Puzzle::door(title, hint, build).moving_the_exit() }
    }

    const fn first(self) -> Puzzle {
        Puzzle { spot: Spot::FirstDoor, ..self }
    }

    const fn last(self) -> Puzzle {
        Puzzle { spot: Spot::LastDoor, ..self.moving_the_exit() }
    }

    const fn rules(self, rules: u8) -> Puzzle {
        Puzzle { rules, ..self }
    }

    const fn load(self, load: u8) -> Puzzle {
        Puzzle { load, ..self }
    }

    const fn once(self) -> Puzzle {
        Puzzle { repeats: false, ..self }
    }

    const fn moving_the_exit(self) -> Puzzle {
        Puzzle { owns_exit: true, ..self }
    }

    fn goes_with(&self, other: &Puzzle) -> bool {
        !(self.owns_exit && other.owns_exit)
            && (self.spot == Spot::AnyDoor || self.spot != other.spot)
            && (self.repeats || self.title != other.title)
    }
}

/// A level that is yet to be proved.
pub(super) struct Candidate {
    pub file: LevelFile,
    /// Something in it can be pushed about, so nothing but a survey bounds its states.
    pub has_pushing: bool,
}

pub(super) fn candidate(recipe: &Recipe, scale: &Scale, attempt: u16) -> Option<Candidate> {
    let mut puzzles = choose(recipe, scale, &mut recipe.random(2 * (attempt / FLOORS_PER_CHOICE)))?;
    let mut random = recipe.random(2 * attempt + 1);
    let Puzzle { title, hint, .. } = puzzles[0];
    puzzles.sort_by_key(|puzzle| puzzle.spot);
    let doors = puzzles.iter().filter(|puzzle| puzzle.spot != Spot::Exit).count();
    let links = doors.max(scale.rooms - 1);
    let floor = Floor::new(&mut random, links + 1, scale.side_rooms, scale.room_sides)?;
    let mut draft = Draft::new(random, floor, recipe.style)?;
    let (mut stage, mut spare) = (0, links - doors);
    for puzzle in &puzzles {
        let skipped = match puzzle.spot {
            Spot::FirstDoor => 0,
            Spot::AnyDoor => draft.random.below(spare + 1),
            Spot::LastDoor | Spot::Exit => spare,
        };
        (puzzle.build)(&mut draft, stage + skipped)?;
        (stage, spare) = (stage + skipped + 1, spare - skipped);
    }
    for _ in 0..scale.decoys {
        // A level is none the worse for a decoy that found no room.
        let _ = match recipe.style {
            Style::Hidden => {
                let stage = draft.random.below(links + 1);
                draft.token(stage).map(drop)
            }
            Style::Words => draft.random.pick(&draft.workshops).and_then(|stage| words::decoy(&mut draft, stage)),
        };
    }
    draft.file.name = Some(format!("{title} {}", draft.random.one_of(PLACES)));
    draft.file.hints = vec![hint.into()];
    let has_pushing = !draft.workshops.is_empty();
    let is_wordy = |puzzle: &Puzzle| mixed::PUZZLES.iter().any(|mixed| mixed.title == puzzle.title);
    let inscribed = recipe.style == Style::Words || puzzles.iter().any(is_wordy);
    Some(Candidate { file: draft.finish(inscribed)?, has_pushing })
}

/// Puzzles with exactly the scale's number of rules between them, as varied as the world allows.
fn choose(recipe: &Recipe, scale: &Scale, random: &mut Mulberry32) -> Option<Vec<Puzzle>> {
    let worlds = if recipe.style == Style::Hidden { HIDDEN_WORLDS } else { words::WORLDS };
    let mut world = usize::from(recipe.world) - 1;
    let is_medley = world == worlds.len();
    if is_medley {
        world = random.below(worlds.len());
    }
    let (mut chosen, mut rules_left, mut load_left) = (Vec::<Puzzle>::new(), scale.rules, scale.load);
    while rules_left > 0 {
        let borrowed = if chosen.len() >= scale.own_puzzles && !is_medley { worlds[0] } else { &[] };
        let fits = |puzzle: &&Puzzle| {
            puzzle.rules <= rules_left && puzzle.load <= load_left && chosen.iter().all(|other| puzzle.goes_with(other))
        };
        let novelty =
            |puzzle: &Puzzle| (*puzzle, 2 * u32::from(chosen.iter().all(|other| other.title != puzzle.title)));
        let puzzle = random.best(worlds[world].iter().chain(borrowed).filter(fits).map(novelty), 1)?;
        (rules_left, load_left) = (rules_left - puzzle.rules, load_left - puzzle.load);
        chosen.push(puzzle);
        world = (world + usize::from(is_medley)) % worlds.len();
    }
    Some(chosen)
}
