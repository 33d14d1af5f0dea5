//! Finds the line on which a value of a manifest is written, and the column of a character of it.
//!
//! Lua keeps no record of that. So the path is followed through the source as far as tables are written out, and what
//! a program computes is looked for by its key and its text.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use miau_engine::data::{Excerpt, Segment, line_and_column};
use miau_engine::words::fold;
use miau_engine::{Pos, Problem};
use serde_json::Value;

use super::evaluation::{Place, module_paths};
use super::literal::{self, Literal};
use super::syntax::{Chunk, Node, assignments, bare_value, is_table, parts};

/// Places with the right key or text that are compared for one value.
const MOST_CANDIDATES: usize = 100;

/// The Lua files of one mod, and the table that they made. The files are parsed when the first line is asked for.
pub struct SourceMap {
    texts: BTreeMap<String, String>,
    chunks: OnceLock<BTreeMap<String, Chunk>>,
    main: String,
    manifest: Value,
}

impl SourceMap {
    /// `texts` are by file name. `main` is the file that returned `manifest`.
    pub fn new(texts: BTreeMap<String, String>, main: &str, manifest: Value) -> SourceMap {
        SourceMap { texts, chunks: OnceLock::new(), main: main.into(), manifest }
    }

    /// A function that gives the place of a problem's value, or else that of the nearest table round it.
    pub fn finder(&self) -> impl Fn(&Problem) -> Option<Place> {
        let finder = self.new_finder();
        move |problem| finder.place_of(problem)
    }

    /// Gives each problem that place, with `folder` before its file. One about a character of a text also gets the
    /// column and an excerpt; where that character is computed, the excerpt is of the text itself.
    pub fn locate<'p>(&self, folder: &str, problems: impl Iterator<Item = &'p mut Problem>) {
        let finder = std::cell::LazyCell::new(|| self.new_finder());
        for problem in problems {
            let fault = problem.character.and_then(|character| finder.fault_at(&problem.path.0, character));
            if let Some((written, offset)) = fault.as_ref().and_then(|fault| finder.character_of(fault)) {
                let text = written.chunk.text();
                problem.point_at(text, offset, line_and_column(text, offset));
                problem.file = format!("{folder}{}", written.file);
                continue;
            }
            problem.excerpt = fault.map(|fault| Excerpt::new(fault.text, fault.index, None).into());
            if let Some(place) = finder.place_of(problem) {
                (problem.file, problem.line) = (format!("{folder}{}", place.file), Some(place.line));
            }
        }
    }

    fn new_finder(&self) -> Finder<'_> {
        let parsed = |(name, text): (&String, &String)| Some((name.clone(), Chunk::parse(text.clone())?));
        let chunks = self.chunks.get_or_init(|| self.texts.iter().filter_map(parsed).collect());
        Finder { chunks, main: &self.main, manifest: &self.manifest, index: OnceCell::new() }
    }
}

/// A byte of a text in the manifest.
struct Fault<'a> {
    /// As the manifest has it.
    path: Vec<Segment>,
    text: &'a str,
    index: usize,
}

/// What a string says.
fn text_of<'a>(chunk: &'a Chunk, node: Node) -> Option<Cow<'a, str>> {
    let unescaped = || String::from_utf8(Literal::read(chunk, node)?.bytes).ok().map(Cow::Owned);
    chunk.plain_string(node).map(Cow::Borrowed).or_else(unescaped)
}

/// A value in the source.
#[derive(Clone, Copy)]
struct Written<'a> {
    file: &'a str,
    chunk: &'a Chunk,
    value: Node<'a>,
    /// Its key, or else itself.
    start: Node<'a>,
}

/// Every entry of a table, assignment and string.
#[derive(Default)]
struct Index<'a> {
    by_key: BTreeMap<String, Vec<Written<'a>>>,
    by_text: BTreeMap<String, Vec<Written<'a>>>,
}

impl<'a> Index<'a> {
    fn of(chunks: &'a BTreeMap<String, Chunk>) -> Index<'a> {
        let mut index = Index::default();
        for (file, chunk) in chunks {
            let pairs = chunk.nodes().flat_map(|node| match node.kind() {
                "field" => node.child_by_field_name("value").map(|value| (node, value)).into_iter().collect(),
                "string" => vec![(node, node)],
                _ => assignments(node),
            });
            for (start, value) in pairs {
                let written = Written { file, chunk, value, start };
                if let Some(key) = chunk.key_of(start) {
                    index.by_key.entry(fold(key)).or_default().push(written);
                }
                if let Some(text) = text_of(chunk, value) {
                    index.by_text.entry(text.trim().into()).or_default().push(written);
                }
            }
        }
        index
    }
}

struct Finder<'a> {
    chunks: &'a BTreeMap<String, Chunk>,
    main: &'a str,
    manifest: &'a Value,
    index: OnceCell<Index<'a>>,
}

impl<'a> Finder<'a> {
    fn place_of(&self, problem: &Problem) -> Option<Place> {
        let found = self.find(&problem.path.0)?;
        let in_map = problem.cell.and_then(|cell| self.row_of(self.definition(found), cell));
        let (file, row) = in_map.unwrap_or((found.file, found.start.start_position().row));
        Some(Place { file: file.into(), line: row as u32 + 1 })
    }

    /// The text that a checked path names. Checking folds names, and takes a list of one and a lone value alike.
    fn fault_at(&self, checked: &[Segment], character: usize) -> Option<Fault<'a>> {
        let (mut value, mut path) = (self.manifest, Vec::new());
        for segment in checked.iter().chain([&Segment::Index(0)]) {
            let (step, inner) = match (segment, value) {
                (Segment::Key(key), Value::Object(entries)) => {
                    let folded = || entries.iter().find(|(it, _)| fold(it) == *key);
                    let (key, inner) = entries.get_key_value(key).or_else(folded)?;
                    (Segment::Key(key.clone()), inner)
                }
                (Segment::Index(index), Value::Array(items)) => (segment.clone(), items.get(*index)?),
                (Segment::Index(0), _) => continue,
                _ => return None,
            };
            path.push(step);
            value = inner;
        }
        let text = value.as_str()?;
        Some(Fault { path, text, index: text.char_indices().nth(character).map_or(text.len(), |(index, _)| index) })
    }

    /// The file that spells out the fault's character, and its offset there.
    fn character_of(&self, fault: &Fault) -> Option<(Written<'a>, usize)> {
        let written = self.definition(self.find(&fault.path)?);
        Some((written, literal::offset_of(written.chunk, written.value, fault.text, fault.index)?))
    }

    fn find(&self, path: &[Segment]) -> Option<Written<'a>> {
        let (mut nearest, mut depth) = (self.returned_by(self.main)?, 0);
        while let Some(inner) = path.get(depth).and_then(|segment| self.entry(nearest, segment)) {
            (nearest, depth) = (inner, depth + 1);
        }
        // A value that is written out may have been replaced later.
        let is_stale = self.agrees(self.definition(nearest), &path[..depth]) == Some(false);
        let lengths = (depth + usize::from(!is_stale)..=path.len()).rev();
        Some(lengths.filter_map(|length| self.search(&path[..length], nearest)).next().unwrap_or(nearest))
    }

    fn returned_by(&self, file: &str) -> Option<Written<'a>> {
        let (file, chunk) = self.chunks.get_key_value(file)?;
        chunk.returned().map(|value| Written { file, chunk, value, start: value })
    }

    /// What is behind any variables and `require`s.
    fn definition(&self, mut written: Written<'a>) -> Written<'a> {
        for _ in 0..self.chunks.len() {
            written.value = written.chunk.definition(written.value);
            let paths = written.chunk.required_module(written.value).map(module_paths);
            let Some(module) = paths.iter().flatten().find_map(|path| self.returned_by(path)) else { break };
            written = module;
        }
        written
    }

    fn entry(&self, table: Written<'a>, segment: &Segment) -> Option<Written<'a>> {
        let table = Some(self.definition(table)).filter(|table| is_table(table.value))?;
        let mut entries = parts(table.value).into_iter();
        let entry = match segment {
            Segment::Key(key) => {
                let written = |entry: &Node| table.chunk.key_of(*entry);
                let exact = entries.clone().rfind(|entry| written(entry) == Some(key));
                exact.or_else(|| entries.rfind(|entry| written(entry).is_some_and(|it| fold(it) == *key)))?
            }
            Segment::Index(index) => entries.filter(|&entry| bare_value(entry).is_some()).nth(*index)?,
        };
        Some(Written { value: entry.child_by_field_name("value")?, start: entry, ..table })
    }

    /// Whether the manifest has this very text at `path`. `None` unless a string is written there.
    fn agrees(&self, written: Written, path: &[Segment]) -> Option<bool> {
        let text = text_of(written.chunk, written.value)?;
        Some(self.value_at(path)?.as_str().is_some_and(|value| value.trim() == text.trim()))
    }

    fn value_at(&self, path: &[Segment]) -> Option<&'a Value> {
        path.iter().try_fold(self.manifest, |value, segment| match segment {
            Segment::Key(key) => value.get(key),
            Segment::Index(index) => value.get(index),
        })
    }

    /// The likeliest place of a computed value: one with its text, then with its key, then inside `near`, and then
    /// with the most of the path's other keys round it.
    fn search(&self, path: &[Segment], near: Written<'a>) -> Option<Written<'a>> {
        let is_key = |segment: &Segment, key: &str| matches!(segment, Segment::Key(it) if fold(it) == fold(key));
        let rank = |written: &Written| {
            let has_key = written.chunk.key_of(written.start).zip(path.last()).is_some_and(|(key, it)| is_key(it, key));
            let has_text =
                self.agrees(*written, path).map_or(has_key.then_some(false), |agrees| agrees.then_some(true))?;
            let is_near = written.file == near.file && near.value.byte_range().contains(&written.value.start_byte());
            let outer = std::iter::successors(written.start.parent(), Node::parent).take(2 * path.len());
            let inner = std::iter::successors(Some(written.start), |it| it.child_by_field_name("table")).skip(1);
            let keys = outer.chain(inner).filter_map(|node| written.chunk.key_of(node));
            Some((has_text, has_key, is_near, keys.filter(|key| path.iter().any(|it| is_key(it, key))).count()))
        };
        let index = self.index.get_or_init(|| Index::of(self.chunks));
        let with_text = self.value_at(path).and_then(Value::as_str).and_then(|text| index.by_text.get(text.trim()));
        let with_key = if let Some(Segment::Key(key)) = path.last() { index.by_key.get(&fold(key)) } else { None };
        let candidates = with_text.into_iter().chain(with_key).flat_map(|list| list.iter().take(MOST_CANDIDATES));
        let ranked = candidates.filter_map(|written| Some((rank(written)?, *written)));
        ranked.min_by_key(|(rank, _)| std::cmp::Reverse(*rank)).map(|(_, written)| written)
    }

    /// The file and row of a cell in a map that is written out as a string.
    fn row_of(&self, map: Written<'a>, cell: Pos) -> Option<(&'a str, usize)> {
        let text = map.chunk.plain_string(map.value)?;
        let row = miau_engine::data::Layout::Spaced.rows(text).nth(cell.y.into())?;
        let lines_after = text[row.as_ptr() as usize - text.as_ptr() as usize..].matches('\n').count();
        Some((map.file, map.value.end_position().row.checked_sub(lines_after)?))
    }
}
