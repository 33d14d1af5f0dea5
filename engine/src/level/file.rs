//! A level as plain data, with every key of its file and nothing worked out.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{Display, VariantArray};

use super::{Intended, Waypoint};
use crate::catalog::{Asset, Catalog, CounterDef, NounDef, Sound, Vocabulary};
use crate::pattern::Passes;
use crate::reaction::{Action, Reaction};
use crate::{Dir, Format, Name, Pos, Size};

/// What becomes of a move that no YOU can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Blocked {
    #[default]
    Ignore,
    Wait,
}

/// Whether a SINK entity goes under with what it touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sink {
    #[default]
    Both,
    Keep,
}

/// What happens to a YOU that touches a DEFEAT and a WIN at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tie {
    #[default]
    Defeat,
    Win,
}

/// What follows a turn that ends with nothing YOU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OnDeath {
    #[default]
    Undo,
    Respawn,
}

/// The order in which a map's pieces are made. Their ages decide ties in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Order {
    /// Cell by cell in reading order, each stack from the bottom.
    #[default]
    Rows,
    /// Layer by layer, each column by column. A piece's layer is its place in its stack, where a dot takes a place too.
    Columns,
}

/// The keys that change how a turn goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub blocked: Blocked,
    pub sink: Sink,
    pub tie: Tie,
    pub on_death: OnDeath,
    /// Turns on the clock when a life begins.
    pub clock: Option<u32>,
}

/// A word or an object as the level places it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Piece {
    #[serde(flatten)]
    pub pos: Pos,
    #[serde(flatten)]
    pub name: Name,
    pub facing: Dir,
    /// What a `#label` selector finds it by.
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(flatten)]
    pub waypoint: Option<Box<Waypoint>>,
}

impl Piece {
    pub fn new(pos: Pos, name: Name) -> Piece {
        Piece { pos, name, facing: Dir::default(), label: None, waypoint: None }
    }
}

/// Everything in a level file. Names are not checked against any vocabulary until it is compiled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelFile {
    pub format: Format,
    pub id: Option<String>,
    pub name: Option<String>,
    pub author: Option<String>,
    /// Told one at a time, the gentlest first.
    pub hints: Vec<String>,
    /// Told as the level begins.
    pub story: Option<String>,
    pub solution: Option<String>,
    /// `None` leaves the music to its mods.
    pub music: Option<Sound>,
    /// The author means it to be winnable without changing a rule.
    pub plain_win: bool,
    pub intended: Intended,
    /// It is walked on to choose levels, and is no puzzle. Only then do its pieces have waypoints.
    pub is_map: bool,
    /// How many of a map's levels have to be won for it to be cleared, if not all.
    pub cleared_at: Option<u32>,
    /// Which generator made it, and from what.
    pub generator: Option<serde_json::Map<String, serde_json::Value>>,
    pub size: Size,
    /// How its map is read, and written.
    pub order: Order,
    /// Oldest first.
    pub pieces: Vec<Piece>,
    pub legend: BTreeMap<String, String>,
    pub given: Vec<String>,
    pub nouns: BTreeMap<String, NounDef>,
    /// The nouns whose objects are only drawn.
    pub decor: Vec<String>,
    /// From format 2: the level's own properties, which do nothing but what its patterns say.
    pub inert: Vec<String>,
    /// What players are told of those properties, by name.
    pub help: BTreeMap<String, String>,
    /// From format 2: the words that letter tiles can spell. `None` is every word that the level could name.
    pub spellable: Option<Vec<String>>,
    /// From format 2: the nouns that a SELECT thing can walk on, besides LEVEL.
    pub paths: Vec<String>,
    /// Mod ids and version ranges.
    pub requires: BTreeMap<String, String>,
    pub options: Options,
    /// The game enters a wait whenever the player has been still this long.
    pub auto_wait_ms: Option<u32>,
    /// The level's own pattern rules, which no word has to bring in.
    pub patterns: Passes,
    pub counters: BTreeMap<String, CounterDef>,
    pub initial: Vec<Action>,
    pub hidden: Vec<Reaction>,
    /// Levels of one pack that name the same notebook share all that the player has learnt of their hidden rules.
    pub notebook: Option<String>,
}

impl LevelFile {
    pub fn is_decoration(&self, piece: &Piece) -> bool {
        !piece.name.is_word() && self.decor.iter().any(|noun| noun == piece.name.text())
    }

    /// The pieces that become entities, in the order of their ids.
    pub fn in_play(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !self.is_decoration(piece))
    }

    /// The files that it names: its own nouns' pictures, and its music.
    pub fn assets(&self) -> impl Iterator<Item = &Asset> {
        self.nouns.values().flat_map(NounDef::images).chain(self.music.as_ref().and_then(Sound::file))
    }

    /// The names that this level can use, where it belongs to the mod `owner`.
    pub fn vocabulary<'a>(&'a self, catalog: &'a Catalog, owner: Option<&str>) -> Vocabulary<'a> {
        let placed = self.pieces.iter().filter(|piece| !piece.name.is_word()).map(|piece| piece.name.text());
        self.vocabulary_with(catalog, owner, placed)
    }

    /// The same, if its board had objects of the nouns `placed`.
    pub fn vocabulary_with<'a: 'n, 'n>(
        &'a self,
        catalog: &'a Catalog,
        owner: Option<&str>,
        placed: impl Iterator<Item = &'n str>,
    ) -> Vocabulary<'a> {
        let vocabulary = self.vocabulary_for_pieces(catalog, owner);
        if self.format == Format::One {
            return vocabulary;
        }
        let actions = self.hidden.iter().map(|rule| &rule.action).chain(&self.initial);
        vocabulary.with_objects(placed.chain(actions.filter_map(|action| action.params.noun.as_deref())))
    }

    /// The same for choosing or reading pieces, where a name that could be an object's is taken as one.
    pub fn vocabulary_for_pieces<'a>(&'a self, catalog: &'a Catalog, owner: Option<&str>) -> Vocabulary<'a> {
        Vocabulary::new(catalog, self.format, &self.nouns, owner, self.requires.keys()).with_inert(&self.inert)
    }
}
