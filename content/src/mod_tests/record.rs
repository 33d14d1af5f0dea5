//! Writes a run of a level down as a test file.

use miau_engine::catalog::CORE;
use miau_engine::{Catalog, Input, Level, LevelFile, Problem, limits, spell_moves};
use miau_language::tr;
use toml::{Table, Value};

use super::board::Board;
use super::outcome::Outcome;
use super::playthrough::Playthrough;

/// A test that expects just what its moves do now.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The board after the moves, as a map.
    pub board: String,
    /// Such as `won`.
    pub outcome: String,
    level: LevelFile,
    keys: Table,
    expected: Table,
}

/// Plays `moves` on the level as a test of the mod `owner` would. The test has its own copy of the level, without what
/// has no bearing on play.
pub fn record(level: &LevelFile, moves: &[Input], owner: &str, catalog: &Catalog) -> Result<Recording, Vec<Problem>> {
    if moves.len() > limits::TEST_MOVES {
        return Err(vec![Problem::error(tr!("test-too-many-moves", count = limits::TEST_MOVES))]);
    }
    let mut file = LevelFile {
        id: None,
        name: None,
        author: None,
        hints: Vec::new(),
        story: None,
        solution: None,
        plain_win: false,
        intended: Default::default(),
        generator: None,
        auto_wait_ms: None,
        music: None,
        // A short name could take the place of a word that only the expected map has.
        legend: Default::default(),
        ..level.clone()
    };
    file.requires.remove(owner);
    // The pictures lie beside the level, and a test has no use for them.
    file.nouns.values_mut().for_each(|noun| (noun.image, noun.animation) = Default::default());
    let level = Level::compile(file.clone(), "test", Some(owner), catalog)?;
    for (id, version) in level.mods.iter().filter(|(id, _)| ![owner, CORE].contains(&id.as_str())) {
        file.requires.entry(id.clone()).or_insert_with(|| format!("^{version}"));
    }

    let setting = |(key @ (id, name), &value): (&(String, String), &u16)| {
        let (setting, name) = (catalog.setting(key)?, if id == owner { name.clone() } else { format!("{id}:{name}") });
        Some((name, if setting.choices.is_empty() { u32::from(value).into() } else { setting.spell(value).into() }))
    };
    let settings = filled(level.settings.iter().filter_map(setting).collect());

    let mut run = Playthrough::new(level.into());
    moves.iter().for_each(|&input| run.play(input.into()));
    let (board, outcome) = (Board::of(&run.game, |_| false).to_string(), Outcome::of(&run).to_string());
    let entry = |key: &str, value: Value| (key.to_owned(), value);
    let mut keys = Table::from_iter([entry("moves", spell_moves(moves).into())]);
    keys.extend(settings.map(|settings| entry("settings", settings)));
    let mut expected = Table::from_iter([entry("outcome", outcome.as_str().into())]);
    let deaths = run.game.state().deaths();
    expected.extend((deaths > 0).then(|| entry("deaths", deaths.into())));
    let counters =
        run.game.state().counters(run.game.level()).map(|(name, _, value)| entry(name, u32::from(value).into()));
    expected.extend(filled(counters.collect()).map(|counters| entry("counters", counters)));
    expected.extend([entry("map", board.as_str().into())]);
    Ok(Recording { board, outcome, level: file, keys, expected })
}

fn filled(table: Table) -> Option<Value> {
    (!table.is_empty()).then(|| table.into())
}

impl Recording {
    /// The text of its file.
    pub fn to_toml(&self, name: &str) -> String {
        let lines = |table: &Table| table.iter().map(|(key, value)| format!("{key} = {value}\n")).collect::<String>();
        let (name, level) = (Value::from(name), self.level.to_toml());
        format!("name = {name}\n{}{level}\n[expect]\n{}", lines(&self.keys), lines(&self.expected))
    }
}
