//! A manifest's `tests` to checked tests.

use miau_engine::catalog::{Files, Mod};
use miau_engine::data::{
    Field, Layout, Locator, Path, Report, Segment, Severity, Table, decode_text, did_you_mean, locate, parse_toml,
    quoted,
};
use miau_engine::{Command, LevelSource, Problem, limits, parse_moves};
use miau_language::{text, tr};
use serde_json::{Map, Value};

use super::expected::Expected;

/// The keys that a test has besides those of a level and of what it expects.
const OWN_KEYS: [&str; 4] = ["name", "moves", "level", "settings"];

/// One test. One that could not be read has errors, and fails with them when it is run.
#[derive(Clone, Debug, PartialEq)]
pub struct ModTest {
    pub name: String,
    /// Its file's name in the manifest, unless it is a table there.
    pub path_in_mod: Option<String>,
    pub(super) owner: String,
    /// Their paths start at the test.
    pub(super) problems: Vec<Problem>,
    pub(super) plan: Option<Plan>,
    file: String,
    /// Where it stands in that file.
    place: Path,
    locator: Locator,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plan {
    pub start: Start,
    pub moves: Vec<Command>,
    pub expected: Expected,
    /// As it is written. It is read once the mods are known.
    pub settings: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Start {
    /// One of a mod's levels.
    Listed(String),
    Own(Box<OwnLevel>),
}

/// A level that the test spells out.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OwnLevel {
    pub source: LevelSource,
    /// Where its keys stand in the test, and what its map is called there.
    place: Path,
    map_key: &'static str,
    /// The keys of a test, which a misspelt one may have been meant for.
    other_keys: Vec<&'static str>,
}

/// Reads the tests of the mod `owner` from the table that its manifest returned, and from the files that this names.
///
/// `folder` is put before those files' names in messages, and `locator` finds lines in the manifest.
pub fn read(manifest: &Value, owner: &Mod, folder: &str, locator: &Locator, files: &dyn Files) -> Vec<ModTest> {
    let Some(list) = manifest.get("tests") else { return Vec::new() };
    let whole = Path::of("tests");
    let blank = |name: String, place: Path| ModTest {
        name,
        path_in_mod: None,
        owner: owner.id.clone(),
        problems: Vec::new(),
        plan: None,
        file: owner.file.clone(),
        place,
        locator: locator.clone(),
    };
    let entries: Vec<(String, Path, &Value)> = match list {
        Value::Array(items) => {
            (0..).zip(items).map(|(index, item)| (format!("test {}", index + 1), whole.index(index), item)).collect()
        }
        // A table of tests by name. A lone test always has a key whose value is no table.
        Value::Object(named) if named.values().all(Value::is_object) => {
            named.iter().map(|(name, item)| (name.clone(), whole.key(name), item)).collect()
        }
        lone => vec![("test 1".into(), whole.clone(), lone)],
    };
    if entries.len() > limits::MOD_TESTS {
        let problem = Problem::error(tr!("mod-too-many-tests", count = limits::MOD_TESTS));
        return vec![ModTest { problems: vec![problem], ..blank("tests".into(), whole) }];
    }
    let read = |(name, place, entry): (String, Path, &Value)| match entry {
        Value::String(path) => blank(name, place).with_file(path, folder, files),
        _ => blank(name, place).with_data(entry, manifest.get("format"), Report::for_lua(), files),
    };
    entries.into_iter().map(read).collect()
}

impl ModTest {
    fn with_file(self, path: &str, folder: &str, files: &dyn Files) -> ModTest {
        let stem = std::path::Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into();
        let test = ModTest { name: stem, path_in_mod: Some(path.into()), ..self };
        let bytes = match files.read(path) {
            Ok(bytes) => bytes,
            Err(message) => return ModTest { problems: vec![Problem::error(message)], ..test },
        };
        let test =
            ModTest { file: format!("{folder}{path}"), place: Path::default(), locator: Locator::default(), ..test };
        match decode_text(&bytes).and_then(|text| Ok((parse_toml(&text)?, text))) {
            Ok((data, text)) => {
                let locator = Locator::new(move |problems| locate(&text, Layout::Spaced, problems));
                ModTest { locator, ..test }.with_data(&data, None, Report::default(), files)
            }
            Err(problem) => ModTest { problems: vec![problem], ..test },
        }
    }

    /// `format` is that of a level which names none.
    fn with_data(mut self, data: &Value, format: Option<&Value>, report: Report, files: &dyn Files) -> ModTest {
        let root = report.root(data);
        let table = if data.is_object() { root.table() } else { root.expected(text!("wanted-test")) };
        if let Some(mut table) = table {
            self.name = table.text("name").unwrap_or(self.name);
            self.plan = read_plan(table, &self.owner, format, files);
        }
        ModTest { problems: report.into_problems(), ..self }
    }

    /// Gives problems whose paths start at this test their file and their lines.
    pub(super) fn placed(&self, problems: Vec<Problem>) -> Vec<Problem> {
        let place = |problem: Problem| Problem { path: self.place.then(&problem.path), ..problem.in_file(&self.file) };
        let mut problems: Vec<Problem> = problems.into_iter().map(place).collect();
        self.locator.locate(&mut problems);
        problems
    }

    /// The file and the line where it is written. A test that a function builds is found by its name.
    pub(super) fn position(&self) -> (String, Option<u32>) {
        let found = self.placed(vec![Problem::warning("").at(Path::of("name"))]).remove(0);
        (found.file, found.line.or(self.place.0.is_empty().then_some(1)))
    }
}

fn read_plan(mut table: Table, owner: &str, format: Option<&Value>, files: &dyn Files) -> Option<Plan> {
    let moves = table.get("moves").map_or(Some(Vec::new()), |field| read_moves(&field));
    let settings = table.get("settings").map(|field| field.value.clone());
    let (expected, mut keys) = Expected::read(&mut table);
    keys.extend(OWN_KEYS);
    let (test, level) = (table.field.clone(), table.get("level"));
    if expected == Expected::default() && !test.report.has_errors() {
        test.error(tr!("test-expects-nothing"));
    }
    table.explain_strays();
    let start = match level {
        Some(level) => {
            for key in ["map", "board", "given", "format"] {
                table.get(key).inspect(|field| field.error(tr!("test-key-beside-level")));
            }
            table.finish(Severity::Error);
            match level.value.as_object() {
                Some(entries) => OwnLevel::read(entries.clone(), &level, Vec::new(), format, owner, files)?,
                None => Start::Listed(level.text()?),
            }
        }
        None => {
            let mut entries = test.value.as_object()?.clone();
            entries.retain(|key, _| !keys.contains(&key.as_str()));
            OwnLevel::read(entries, &test, keys, format, owner, files)?
        }
    };
    Some(Plan { start, moves: moves?, expected, settings })
}

/// Letters as everywhere, or whole words, in one text or a list.
fn read_moves(field: &Field) -> Option<Vec<Command>> {
    const WORDS: [(&str, &str); 8] = [
        ("up", "u"),
        ("right", "r"),
        ("down", "d"),
        ("left", "l"),
        ("wait", "w"),
        ("undo", "z"),
        ("restart", "x"),
        ("reset", "x"),
    ];
    let text = field.each(Field::text).join(" ");
    let letters = |part| WORDS.iter().find(|word| word.0.eq_ignore_ascii_case(part)).map_or(part, |word| word.1);
    let moves = field.check(parse_moves(&text.split([' ', ',', '\n', '\t']).map(letters).collect::<String>()))?;
    let too_many = || tr!("test-too-many-moves", count = limits::TEST_MOVES);
    field.check((moves.len() <= limits::TEST_MOVES).then_some(moves).ok_or_else(too_many))
}

impl OwnLevel {
    fn read(
        mut entries: Map<String, Value>,
        field: &Field,
        other_keys: Vec<&'static str>,
        format: Option<&Value>,
        owner: &str,
        files: &dyn Files,
    ) -> Option<Start> {
        let board = if entries.contains_key("map") { None } else { entries.shift_remove("board") };
        let map_key = if board.is_some() { "board" } else { "map" };
        entries.extend(board.map(|board| ("map".into(), board)));
        if !["map", "objects", "width"].iter().any(|key| entries.contains_key(*key)) {
            return field.check(Err(tr!("test-no-board")));
        }
        format.inspect(|&format| _ = entries.entry("format").or_insert(format.clone()));
        let mut source = LevelSource::from_table("", Path::default(), "test", entries.into(), files);
        source.owner = Some(owner.into());
        Some(Start::Own(OwnLevel { source, place: field.path.clone(), map_key, other_keys }.into()))
    }

    /// A problem of the level as one of the test.
    pub fn in_test(&self, mut problem: Problem) -> Problem {
        match &mut problem.path.0[..] {
            [Segment::Key(key), ..] if key == "map" => *key = self.map_key.into(),
            // It may be an expectation, which must not pass unchecked.
            [Segment::Key(key)] if problem.is_unknown_key => {
                let guess = match did_you_mean(key, &self.other_keys) {
                    _ if key == "rules" => tr!("suggestion-given"),
                    guess => guess,
                };
                if !guess.is_empty() {
                    problem.message = tr!("key-unknown", key = quoted(key), guess);
                }
                problem.severity = Severity::Error;
            }
            _ => {}
        }
        Problem { path: self.place.then(&problem.path), ..problem }
    }
}
