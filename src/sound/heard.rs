//! What is heard in a level: the game's cues, and the sounds and the music that its mods give it.

use std::collections::BTreeSet;

use miau_content::library::Library;
use miau_engine::catalog::{Asset, Sound, Soundtrack};
use miau_engine::record::{Tell, TurnKind};
use miau_engine::words::fold;
use miau_engine::{Catalog, Ending, Game, Level, Name, Property, TurnRecord};
use rustc_hash::FxHashMap;

use super::Cue;
use super::cue::Voiced;

/// What stands before the colon in the key of one of the game's cues.
pub(super) const GAME: &str = "game";
/// What stands after it in the keys of a noun: for moving, for being made, and for being destroyed.
pub(super) const NOUN_EVENTS: [&str; 3] = ["move", "create", "destroy"];
/// The name that stands for all words.
pub(super) const TEXT: &str = "text";
/// A mod's sounds in one turn. More would be noise.
const MOST_SOUNDS: usize = 8;

/// One sound to be played once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    File(Asset),
}

fn soundtrack<'a>(level: &Level, catalog: &'a Catalog) -> Soundtrack<'a> {
    Soundtrack::new(catalog, level.id.split_once(':').map(|(owner, _)| owner), level.file.requires.keys())
}

pub fn music_of_level<'a>(level: &'a Level, catalog: &'a Catalog) -> Option<&'a Asset> {
    level.music.as_ref().or_else(|| soundtrack(level, catalog).music())?.file()
}

pub fn music_of_menus(library: &Library) -> Option<&Asset> {
    Soundtrack::new(&library.catalog, None, []).music().or_else(|| library.game()?.music.as_ref())?.file()
}

impl Effect {
    /// A cue, or what the level's mods have in its place.
    pub fn of_cue(cue: Cue, level: &Level, catalog: &Catalog) -> Option<Effect> {
        match cue.name().and_then(|name| soundtrack(level, catalog).sound(&format!("{GAME}:{name}"))) {
            Some(sound) => sound.file().cloned().map(Effect::File),
            None => Some(Effect::Cue(cue)),
        }
    }

    /// The sounds of the command that `game` has just carried out. `was_in_control` is whether anything was YOU before.
    pub fn of_turn(game: &Game, record: &TurnRecord, was_in_control: bool, catalog: &Catalog) -> Vec<Effect> {
        let mut events = Events { soundtrack: soundtrack(game.level(), catalog), files: Vec::new() };
        let mut voiced = Voiced::default();
        if record.kind == TurnKind::Step && record.accepted && events.soundtrack.has_sounds() {
            events.hear_rules(record);
            voiced = events.hear_nouns(game, record);
        }
        let cues = match record.accepted && game.state().ending() == Some(Ending::Transformed) {
            true => vec![Cue::Transform],
            false => Cue::of_turn(record, was_in_control, &voiced),
        };
        let cues = cues.into_iter().filter_map(|cue| Effect::of_cue(cue, game.level(), catalog));
        cues.chain(events.files.into_iter().cloned().map(Effect::File)).collect()
    }
}

/// Gathers the files that a turn sets off.
struct Events<'a> {
    soundtrack: Soundtrack<'a>,
    files: Vec<&'a Asset>,
}

impl Events<'_> {
    /// Whether a mod has a sound, or silence, for this key.
    fn hear(&mut self, key: &str) -> bool {
        let Some(sound) = self.soundtrack.sound(key) else { return false };
        if let Sound::File(file) = sound
            && self.files.len() < MOST_SOUNDS
            && !self.files.contains(&file)
        {
            self.files.push(file);
        }
        true
    }

    /// Of `hop:blocked:1`, `hop:blocked` and `hop`, the longest that has a sound is heard.
    fn hear_rules(&mut self, record: &TurnRecord) {
        let is_seen = |tell: &Tell| tell.cause.is_some() || !tell.affected.is_empty();
        let shown =
            record.reactions.iter().filter(|it| it.hidden_rule.is_none() && it.tell.as_ref().is_some_and(is_seen));
        for rule in shown.map(|firing| &*firing.rule).collect::<BTreeSet<_>>() {
            prefixes(&fold(rule)).any(|key| self.hear(key));
        }
    }

    /// What the player cannot see makes no sound, and nor does the start of a new life.
    fn hear_nouns(&mut self, game: &Game, record: &TurnRecord) -> Voiced {
        let [moves, is_made, is_destroyed] = NOUN_EVENTS;
        let mut known: FxHashMap<(Name, &str), bool> = FxHashMap::default();
        let mut hear = |name: &Name, event: &'static str| {
            let noun = if name.is_word() { TEXT } else { name.text() };
            *known.entry((name.clone(), event)).or_insert_with(|| self.hear(&format!("{noun}:{event}")))
        };
        let gone = || record.destructions.iter().filter(|gone| !gone.was_hidden && record.is_in_first_life(gone.seq));
        let destroyed = gone().filter(|gone| hear(&gone.name, is_destroyed)).map(|gone| gone.id).collect();
        for made in record.creations.iter().filter(|made| !made.entity.hidden && record.is_in_first_life(made.seq)) {
            hear(&made.entity.name, is_made);
        }

        // Each thing that moved or changed, by the name that it had at first, if it can be seen.
        let ids = record.movements.iter().map(|moved| moved.id).chain(record.transformations.iter().map(|it| it.id));
        let mut names: FxHashMap<u32, Option<Name>> = ids.map(|id| (id, None)).collect();
        let seen = game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
        for (entity, _) in seen {
            names.entry(entity.id).and_modify(|name| *name = Some(game.level().lexicon.name(entity.kind)));
        }
        gone().for_each(|gone| _ = names.entry(gone.id).and_modify(|name| *name = Some(gone.name.clone())));
        let mut voiced = Voiced { destroyed, ..Voiced::default() };
        for changed in record.transformations.iter().rev().filter(|changed| record.is_in_first_life(changed.seq)) {
            if let Some(Some(name)) = names.get_mut(&changed.id) {
                name.clone_from(&changed.from);
                voiced.transformed.extend(hear(&changed.to, is_made).then_some(changed.id));
            }
        }
        let moved = record.movements.iter().filter(|moved| record.is_in_first_life(moved.seq)).map(|moved| moved.id);
        voiced.moved.extend(moved.filter(|id| names[id].as_ref().is_some_and(|name| hear(name, moves))));
        voiced
    }
}

/// A rule's name, and then each shorter run of its parts.
pub(super) fn prefixes(rule: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(rule), |longer| Some(longer.rsplit_once(':')?.0))
}
