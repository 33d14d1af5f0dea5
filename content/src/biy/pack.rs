//! A folder of levels, and what its `world_data.txt` says.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_engine::Problem;
use miau_engine::catalog::{Asset, Color, Files};
use miau_language::tr;

use super::ini::Ini;
use super::pictures::{Palette, Pictures};

const WORLD_DATA: &str = "world_data.txt";

/// Whether a file has the ending of a level's tiles. The `._` twins that macOS leaves in archives do not count.
pub fn is_level_file(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, ending)| ending.eq_ignore_ascii_case("l") && !stem.starts_with("._"))
}

pub struct Pack<'a> {
    files: &'a dyn Files,
    names: Vec<String>,
    /// The places in `names` by their lower case, as the game's usual file systems ignore case.
    places: BTreeMap<String, usize>,
    /// Goes before a file's name in messages.
    prefix: String,
    pub name: String,
    pub author: Option<String>,
    /// The game would run scripts for it, whether or not they came along.
    pub is_scripted: bool,
    /// What is wrong with its `world_data.txt`, which it can do without.
    pub problems: Vec<Problem>,
    /// The stems of the level that a new game opens with, and of the main map.
    pub(super) starts: Vec<String>,
    /// There, letters spell the word of any slot.
    pub(super) is_original_campaign: bool,
    pictures: Pictures,
}

impl<'a> Pack<'a> {
    /// `names` are the paths of its files, with `/`, and `folder` the name of its folder. `prefix` is put before those
    /// paths in messages.
    pub fn open(folder: &str, prefix: &str, mut names: Vec<String>, files: &'a dyn Files) -> Pack<'a> {
        names.sort();
        let mut pack = Pack {
            files,
            places: names.iter().map(|name| name.to_lowercase()).zip(0..).collect(),
            names,
            prefix: prefix.into(),
            name: folder.into(),
            author: None,
            is_scripted: false,
            problems: Vec::new(),
            starts: Vec::new(),
            is_original_campaign: folder == "baba",
            pictures: Pictures::default(),
        };
        let read =
            |name| pack.read(name).and_then(|bytes| Ini::read(&bytes)).map_err(|it| it.in_file(pack.shown(name)));
        let data = pack.find(WORLD_DATA).map(read).transpose().unwrap_or_else(|problem| {
            pack.problems.push(problem);
            None
        });
        let data = data.unwrap_or_default();
        let general = data.section("general");
        pack.name = general.prose("name").unwrap_or(pack.name);
        pack.author = general.prose("author");
        pack.starts = ["firstlevel", "start"].into_iter().filter_map(|key| Some(general.text(key)?.into())).collect();
        let has_scripts = pack.scripts().next().is_some();
        pack.is_scripted = general.text("mods").map_or(has_scripts, |flag| flag.trim() == "1");
        pack
    }

    /// The names of its `.l` files.
    pub fn level_files(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str).filter(|name| !name.contains('/') && is_level_file(name))
    }

    /// The paths of its Lua files, which are never read.
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        let is_script = |name: String| name.starts_with("lua/") && name.ends_with(".lua");
        self.names.iter().map(String::as_str).filter(move |name| is_script(name.to_lowercase()))
    }

    /// The file with this path, or else with this path in another letter case.
    pub fn find(&self, path: &str) -> Option<&str> {
        let exact = self.names.binary_search_by(|name| name.as_str().cmp(path)).ok();
        exact.or_else(|| self.places.get(&path.to_lowercase()).copied()).map(|place| self.names[place].as_str())
    }

    /// One of its files, as messages name it.
    pub fn shown(&self, path: &str) -> String {
        format!("{}{path}", self.prefix)
    }

    /// A failure is a warning.
    pub(super) fn palette(&self, path: &str) -> Result<Palette, Problem> {
        self.pictures.palette(self.files, path).map_err(|cause| self.left_out(path, &cause))
    }

    /// See [`Pictures::sprite`]. A failure is a warning.
    pub(super) fn sprite(&self, path: &str, name: &str, tint: Color) -> Result<Asset, Problem> {
        self.pictures.sprite(self.files, path, name, tint).map_err(|cause| self.left_out(path, &cause))
    }

    fn left_out(&self, picture: &str, cause: &str) -> Problem {
        Problem::warning(tr!("biy-picture-left-out", cause)).in_file(self.shown(picture))
    }

    pub(super) fn read(&self, path: &str) -> Result<Arc<[u8]>, Problem> {
        self.files.read(path).map_err(Problem::error)
    }
}
