//! The parts of a level, before they have their places.

use crate::generate::Mulberry32;
use crate::generate::draft::Noun;
use crate::generate::puzzles::PLACES;
use crate::{Format, LevelFile};

/// Two sentences that have one IS between them, each as its subject and its value.
pub(super) struct Sentences {
    pub first: [&'static str; 2],
    /// It is in force at the start, and in the player's way.
    pub first_stands: bool,
    /// It makes something WIN.
    pub last: [&'static str; 2],
}

pub(super) struct Kit {
    /// All but the board.
    pub file: LevelFile,
    pub wall: Noun,
    pub goal: Noun,
    /// What stands between the player and the goal at first.
    pub barrier: Option<Noun>,
    /// The barrier is terrain, of which there may be any amount.
    pub spreads: bool,
    /// Further terrain.
    pub ground: Vec<Noun>,
    /// The other objects, the player among them.
    pub things: Vec<Noun>,
    pub sentences: Option<Sentences>,
    used: Vec<Noun>,
}

impl Kit {
    pub fn new(hero: Noun, goal: Noun, random: &mut Mulberry32) -> Kit {
        let wall = random.one_of(["wall", "wall", "hedge"]);
        let file =
            LevelFile { format: Format::One, legend: [("#".into(), wall.into())].into(), ..LevelFile::default() };
        let mut kit = Kit {
            file,
            wall,
            goal,
            barrier: None,
            spreads: false,
            ground: Vec::new(),
            things: vec![hero],
            sentences: None,
            used: vec![goal],
        };
        kit.give(hero, "is you");
        kit.give(wall, "is stop");
        kit
    }

    /// One of these nouns that has no part yet. No kit uses up a pool.
    pub fn noun(&mut self, pool: &[Noun], random: &mut Mulberry32) -> Noun {
        let unused = Vec::from_iter(pool.iter().copied().filter(|noun| !self.used.contains(noun)));
        let noun = random.pick(&unused).unwrap_or(pool[0]);
        self.used.push(noun);
        noun
    }

    /// The same, put on the board so many times.
    pub fn thing(&mut self, pool: &[Noun], count: usize, random: &mut Mulberry32) -> Noun {
        let noun = self.noun(pool, random);
        self.things.extend(std::iter::repeat_n(noun, count));
        noun
    }

    /// A sentence that holds from start to end.
    pub fn give(&mut self, subject: Noun, rest: &str) {
        self.file.given.push(format!("{subject} {rest}").to_uppercase());
    }

    pub fn name(&mut self, title: &str, random: &mut Mulberry32) {
        self.file.name = Some(format!("{title} {}", random.one_of(PLACES)));
    }

    /// The nouns of which a climb may add and take away objects.
    pub fn terrain(&self) -> impl Iterator<Item = Noun> {
        [self.wall].into_iter().chain(self.barrier.filter(|_| self.spreads)).chain(self.ground.iter().copied())
    }
}
