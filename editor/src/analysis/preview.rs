//! A draft made fit to draw, whatever is wrong with it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use miau_engine::catalog::{Meaning, NounDef, Vocabulary};
use miau_engine::data::quoted;
use miau_engine::pattern::names_in;
use miau_engine::reaction::Reaction;
use miau_engine::{BuiltIn, Catalog, Game, Level, LevelFile, Link, Name, Pos, Problem, State};
use miau_language::tr;

use super::verdict::Missing;
use crate::model::Draft;

/// The id of a level that has no other.
const ID: &str = "draft";
/// The noun that stands for every unknown object. No level can have a name with a space.
const PLACEHOLDER: &str = "unknown noun";

/// All that a preview and a verdict depend on.
#[derive(Clone, Debug)]
pub struct Subject {
    pub draft: Draft,
    pub catalog: Arc<Catalog>,
    pub owner: Option<String>,
}

impl Subject {
    pub(super) fn plays_like(&self, other: &Subject) -> bool {
        self.has_mods_of(other) && self.draft.plays_like(&other.draft)
    }

    pub(super) fn is_won_like(&self, other: &Subject) -> bool {
        self.has_mods_of(other) && self.draft.is_won_like(&other.draft)
    }

    fn has_mods_of(&self, other: &Subject) -> bool {
        Arc::ptr_eq(&self.catalog, &other.catalog) && self.owner == other.owner
    }
}

pub struct Preview {
    pub(super) subject: Subject,
    /// The board before any reaction, with a placeholder for each unknown name.
    pub game: Game,
    /// The level itself, if it loads.
    pub playable: Option<Arc<Level>>,
    pub problems: Vec<Problem>,
    /// The cells that hold a placeholder.
    pub unknown: Vec<Pos>,
    /// Every name that the draft mentions.
    pub names: BTreeSet<String>,
    pub labels: BTreeMap<String, Pos>,
    /// One for each hidden rule, if the level loads.
    pub links: Vec<Link>,
}

impl Preview {
    pub fn new(subject: Subject) -> Preview {
        let (catalog, owner) = (&*subject.catalog, subject.owner.as_deref());
        let mut draft = subject.draft.clone();
        draft.fill_requires(catalog, owner);
        let (playable, mut problems) = match Level::compile(draft.to_file(), ID, owner, catalog) {
            Ok(level) => (Some(Arc::new(level)), Vec::new()),
            Err(problems) => (None, problems),
        };
        let is_plain = draft.keys.hidden.is_empty() && draft.keys.initial.is_empty() && draft.keys.patterns.is_empty();
        let (shown, unknown) = match playable.clone().filter(|_| is_plain) {
            Some(level) => (level, Vec::new()),
            None => stand_in(draft.to_file(), owner, catalog),
        };
        let game = Game::new(shown);
        let mut labels = BTreeMap::new();
        for (pos, label) in draft.grid.things().filter_map(|(pos, thing)| Some((pos, thing.label.as_ref()?))) {
            if let Some(other) = labels.insert(label.clone(), pos) {
                problems
                    .push(Problem::error(tr!("editor-label-twice", cell = other, label = quoted(label))).in_cell(pos));
            }
        }
        Preview {
            links: playable.as_deref().filter(|_| !is_plain).map_or(Vec::new(), links),
            names: draft.names(),
            playable: playable.filter(|_| problems.is_empty()),
            labels,
            subject,
            game,
            problems,
            unknown,
        }
    }

    /// The names of the level whose keys are `keys`. Whether RED is a noun or a colour depends on what is on the board.
    pub fn vocabulary<'a>(&self, keys: &'a LevelFile, catalog: &'a Catalog, owner: Option<&str>) -> Vocabulary<'a> {
        let level = self.playable.as_ref().unwrap_or(self.game.level());
        keys.vocabulary_with(catalog, owner, level.lexicon.nouns().map(|(_, noun)| &*noun.name))
    }

    /// What the level lacks that every level needs, if it does.
    pub(super) fn missing(&self) -> Option<Missing> {
        let vocabulary = self.subject.draft.keys.vocabulary(&self.subject.catalog, self.subject.owner.as_deref());
        // A mod's property can be a way to win, and so can any pattern.
        let may_win =
            |name: &String| vocabulary.get(name).is_some_and(|entry| matches!(entry.meaning, Meaning::Property(_)));
        let level = self.playable.as_ref()?;
        let has_goal =
            [BuiltIn::Win, BuiltIn::End, BuiltIn::Done].map(|word| level.lexicon.numbered(word)) != [None; 3];
        let player = Game::new(level.clone()).state().control_lost();
        let has_winning_pattern = level.pattern_rules().any(|rule| names_in(&rule.text).any(|name| name == "win"));
        let goal = !has_goal && !has_winning_pattern && !self.names.iter().any(may_win);
        (player || goal).then_some(Missing { player, goal })
    }

    /// The objects on the board whose facing matters, or may come to.
    pub fn directed(&self) -> HashSet<Name> {
        let game = self.playable.clone().map_or_else(|| self.game.clone(), Game::new);
        let (level, entities) = (game.level(), game.state().entities());
        let directed = entities.filter(|(entity, properties)| level.facing_shows(entity.kind, *properties));
        directed.map(|(entity, _)| level.lexicon.name(entity.kind)).collect()
    }
}

fn links(level: &Level) -> Vec<Link> {
    let start = State::new(level);
    let link = |(place, rule): (usize, &Reaction)| match rule.pass {
        Some(_) => Link { causes: Vec::new(), targets: Vec::new() },
        None => start.link(level, place),
    };
    level.file.hidden.iter().enumerate().map(link).collect()
}

/// A level that looks like `file` and is sure to load, and the cells of its placeholders.
fn stand_in(file: LevelFile, owner: Option<&str>, catalog: &Catalog) -> (Arc<Level>, Vec<Pos>) {
    let LevelFile { size, mut pieces, mut nouns, mut requires, given, inert, spellable, mut decor, .. } = file.clone();
    let vocabulary = file.vocabulary(catalog, owner);
    let mut unknown = Vec::new();
    for piece in &mut pieces {
        match (vocabulary.get(piece.name.text()).map(|entry| entry.meaning), piece.name.is_word()) {
            (Some(meaning), is_word) if is_word || meaning.has_objects() => continue,
            (_, false) => piece.name = Name::object(PLACEHOLDER),
            (_, true) => {}
        }
        nouns.entry(piece.name.text().into()).or_insert_with(|| NounDef::with_emoji("❓"));
        unknown.push(piece.pos);
    }
    decor.retain(|name| vocabulary.get(name).is_some_and(|entry| matches!(entry.meaning, Meaning::Noun(_))));
    requires.retain(|id, _| catalog.get(id).is_some());
    requires.values_mut().for_each(|range| *range = "*".into());
    let empty = LevelFile { format: file.format, size, ..LevelFile::default() };
    let mut shown = LevelFile { pieces, nouns, requires, given, inert, spellable, decor, ..empty.clone() };
    let retreats: [&dyn Fn(&mut LevelFile); 4] = [
        &|_| {},
        &|file| (file.given, file.spellable) = (Vec::new(), Some(Vec::new())),
        &|file| file.pieces.retain(|piece| !piece.name.is_word()),
        &|file| file.clone_from(&empty),
    ];
    let level = retreats.iter().find_map(|retreat| {
        retreat(&mut shown);
        Level::compile(shown.clone(), ID, owner, catalog).ok()
    });
    (level.expect("an empty board loads").into(), unknown)
}
