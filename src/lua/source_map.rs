//! Finds the line on which a value of a manifest is written.
//!
//! Lua keeps no record of that. So the path is followed through the source as far as tables are written out, and what
//! a program computes is looked for by its key and its text.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use miau_engine::data::Segment;
use miau_engine::words::fold;
use miau_engine::{Pos, Problem};
use serde_json::Value;

use super::evaluation::{Place, module_paths};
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
        let parsed = |(name, text): (&String, &String)| Some((name.clone(), Chunk::parse(text.clone())?));
        let chunks = self.chunks.get_or_init(|| self.texts.iter().filter_map(parsed).collect());
        let finder = Finder { chunks, main: &self.main, manifest: &self.manifest, index: OnceCell::new() };
        move |problem| finder.place_of(problem)
    }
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
    by_text: BTreeMap<&'a str, Vec<Written<'a>>>,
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
                if let Some(text) = chunk.plain_string(value) {
                    index.by_text.entry(text.trim()).or_default().push(written);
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
        let path = &problem.path.0[..];
        let (mut nearest, mut depth) = (self.returned_by(self.main)?, 0);
        while let Some(inner) = path.get(depth).and_then(|segment| self.entry(nearest, segment)) {
            (nearest, depth) = (inner, depth + 1);
        }
        // A value that is written out may have been replaced later.
        let is_stale = self.agrees(self.definition(nearest), &path[..depth]) == Some(false);
        let lengths = (depth + usize::from(!is_stale)..=path.len()).rev();
        let found = lengths.filter_map(|length| self.search(&path[..length], nearest)).next().unwrap_or(nearest);
        let in_map = problem.cell.and_then(|cell| self.row_of(self.definition(found), cell));
        let (file, row) = in_map.unwrap_or((found.file, found.start.start_position().row));
        Some(Place { file: file.into(), line: row as u32 + 1 })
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

    /// Whether the manifest has this very text at `path`. `None` unless a plain string is written there.
    fn agrees(&self, written: Written, path: &[Segment]) -> Option<bool> {
        let text = written.chunk.plain_string(written.value)?;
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
