//! A level that is ready to play.

use std::collections::BTreeMap;

use semver::Version;

use super::file::LevelFile;
use super::intended::Claim;
use crate::board::Entity;
use crate::catalog::{NounDef, Palette, PropertyDef, Sound};
use crate::data::Problem;
use crate::lexicon::Lexicon;
use crate::program::Program;
use crate::rewrite::Patterns;
use crate::sentence::{Language, Rule};
use crate::{BuiltIn, Command, Format, Input, Kind, Noun, Pos, Properties, Size, parse_moves};

/// The objects of one noun that are only drawn.
#[derive(Clone, Debug)]
pub struct Decoration {
    pub noun: String,
    pub look: NounDef,
    /// Sorted.
    pub cells: Vec<Pos>,
}

/// A level that is known to load: names numbered, reactions compiled. It never changes.
#[derive(Clone, Debug)]
pub struct Level {
    /// What commands and saves know it by: `MOD:LEVEL`, or its id alone.
    pub id: String,
    pub name: String,
    pub file: LevelFile,
    pub lexicon: Lexicon,
    pub palette: Palette,
    /// Its file's, or else its world's. `None` leaves the music to its mods.
    pub music: Option<Sound>,
    pub decor: Vec<Decoration>,
    /// The mods that it takes a name from.
    pub mods: BTreeMap<String, Version>,
    /// The value of each setting that its patterns read, by mod and name.
    pub settings: BTreeMap<(String, String), u16>,
    pub warnings: Vec<Problem>,
    pub(crate) start: Vec<Entity>,
    pub(crate) given: Vec<Rule>,
    /// The rules of `intended`.
    pub(crate) claims: Vec<Claim>,
    /// What ALL stands for, in the order in which the level file first has them.
    pub(crate) all: Vec<Noun>,
    /// From format 2: the nouns that join ALL if they ever come on the board.
    pub(crate) latecomers: Vec<Noun>,
    /// What a SELECT thing can walk on, besides LEVEL.
    pub(crate) paths: Vec<Noun>,
    /// By noun: a sentence about it could make its facing matter.
    pub(crate) directed: Vec<bool>,
    /// The properties that act the way their holder faces.
    pub(crate) directing: Properties,
    pub(crate) program: Program,
    pub(crate) patterns: Patterns,
    /// It has reactions, or patterns that set marks, so things of one noun can differ in their properties.
    pub(crate) has_marks: bool,
    pub(crate) invented: BTreeMap<String, PropertyDef>,
}

impl Level {
    /// It chooses the rule set that plays the level.
    pub fn format(&self) -> Format {
        self.file.format
    }

    #[inline]
    pub(crate) fn language(&self) -> Language<'_> {
        Language { lexicon: &self.lexicon, given: &self.given, all: &self.all, latecomers: &self.latecomers }
    }

    pub(crate) fn without_hidden_rules(&self) -> Level {
        let file = LevelFile { hidden: Vec::new(), ..self.file.clone() };
        Level { file, program: self.program.without_hidden(), patterns: self.patterns.without_hidden(), ..self.clone() }
    }

    /// It has reactions or patterns, which can do what no word does.
    #[inline]
    pub(crate) fn is_scripted(&self) -> bool {
        !(self.program.is_empty() && self.patterns.is_empty())
    }

    pub fn size(&self) -> Size {
        self.file.size
    }

    /// Whether a player needs to see which way such an entity faces.
    pub fn facing_shows(&self, kind: Kind, properties: Properties) -> bool {
        let look = &self.lexicon.noun(kind.noun()).look;
        let may_come_to_matter = look.terrain.is_none() && self.directed[kind.noun().index()];
        properties.meets(self.directing) || look.points.is_some() || may_come_to_matter
    }

    /// The inputs that can do different things in this level.
    pub fn inputs(&self) -> &'static [Input] {
        if self.lexicon.mentions(BuiltIn::You2) { &Input::WITH_SECOND } else { &Input::ALL }
    }

    /// The stored solution, if there is one.
    pub fn solution(&self) -> Option<Vec<Command>> {
        parse_moves(self.file.solution.as_ref()?).ok().filter(|moves| !moves.is_empty())
    }

    /// The length of the stored solution.
    pub fn par(&self) -> Option<usize> {
        self.solution().map(|moves| moves.len())
    }
}
