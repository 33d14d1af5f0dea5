//! A piece of a level on its way through the clipboard.

use std::collections::BTreeMap;

use miau_engine::catalog::{Entry, Meaning, NoFiles, NounDef};
use miau_engine::data::Segment;
use miau_engine::level::{Order, map};
use miau_engine::{Catalog, LevelFile, LevelSource, Problem};
use miau_language::tr;

use super::{Draft, Grid, Region};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    pub piece: Grid,
    /// Those of its level's own nouns that the piece uses.
    pub nouns: BTreeMap<String, NounDef>,
}

impl Clip {
    pub fn of(draft: &Draft, region: Region) -> Clip {
        Clip::new(draft.grid.copy(region), draft.keys.nouns.clone())
    }

    fn new(piece: Grid, mut nouns: BTreeMap<String, NounDef>) -> Clip {
        nouns.retain(|noun, _| piece.things().any(|(_, thing)| thing.name.text() == noun));
        Clip { piece, nouns }
    }

    /// Map text, or a small level file if there are nouns to carry. Text holds no labels, and no picture's bytes.
    pub fn to_text(&self) -> String {
        if self.nouns.is_empty() {
            return self.piece.to_text();
        }
        let keys = LevelFile { nouns: self.nouns.clone(), ..LevelFile::default() };
        Draft { grid: self.piece.unlabelled(), keys: keys.into() }.to_file().to_toml()
    }

    /// Reads a level file's board, or map text as the level `into` would. A chat's code fences are skipped.
    pub fn parse(text: &str, into: &LevelFile, catalog: &Catalog, owner: Option<&str>) -> Result<Clip, String> {
        let text = text.lines().filter(|row| !row.trim().starts_with("```")).collect::<Vec<_>>().join("\n");
        if let Ok(source) = LevelSource::from_toml("", &text, &NoFiles)
            && let (Some(read), problems) = source.read(catalog)
            && read.file.size.area() > 0
        {
            let is_in_board =
                |problem: &&Problem| matches!(problem.path.0.first(), Some(Segment::Key(key)) if key == "map");
            let LevelFile { size, pieces, order, nouns, .. } = read.file;
            return match problems.iter().filter(is_in_board).find(|problem| problem.is_error()) {
                Some(problem) => Err(problem.detail()),
                None => Ok(Clip::new(Grid::from_pieces(size, &pieces, order, 0).unlabelled(), nouns)),
            };
        }
        // A part of a level file may be no TOML, and still hold a whole map.
        let rows = text.split("\"\"\"").nth(1).unwrap_or(&text);
        let parsed = map::parse_pasted(rows, &into.legend, &into.vocabulary_for_pieces(catalog, owner));
        match parsed.problems.iter().find(|problem| problem.is_error()) {
            Some(problem) => Err(problem.detail()),
            None if parsed.size.area() == 0 => Err(tr!("editor-paste-empty")),
            None => Ok(Clip::new(Grid::from_pieces(parsed.size, &parsed.pieces, Order::Rows, 0), BTreeMap::new())),
        }
    }

    /// Drops the nouns whose names mean something in this level already, and renames pictures whose names are taken.
    pub fn fit_to(&mut self, level: &LevelFile, catalog: &Catalog, owner: Option<&str>) {
        let vocabulary = level.vocabulary_for_pieces(catalog, owner);
        // A level's own noun may have the name of a later format's word.
        let gives_way = |entry: Entry| entry.borrowed || matches!(entry.meaning, Meaning::BuiltIn(_));
        self.nouns.retain(|name, _| vocabulary.get(name).is_none_or(gives_way));
        let own = || level.nouns.values().flat_map(NounDef::images);
        for image in self.nouns.values_mut().flat_map(NounDef::images_mut) {
            while own().any(|other| other.path == image.path && other != image) {
                image.path.insert_str(image.path.rfind('.').unwrap_or(0), "-2");
            }
        }
    }
}
