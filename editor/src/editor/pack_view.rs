//! What can be done in the view of a whole pack.

use std::sync::Arc;

use miau_content::map;
use miau_engine::catalog::Palette;
use miau_engine::{LevelSource, limits};
use miau_language::{text, tr};

use super::dialog::Dialog;
use super::forms::PackChoice;
use super::open_pack::{OpenPack, Selection, read_pack};
use super::state::{Editor, NEW_LEVEL};
use crate::host::{Next, Pack, Request, Storage};
use crate::model::{Draft, Original, PackDraft, Section, Spot};

/// What a button or a key of the pack view asks for. Those about a level are about the selected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackCommand {
    AddLevel,
    AddWorld,
    AddMap,
    Edit,
    Duplicate,
    Remove,
    Shift { later: bool },
    Undo,
    Redo,
    CheckAll,
    Play,
    Share,
    Packs,
    Leave,
}

impl Editor {
    /// The pack, while its view is up.
    pub(crate) fn viewed_pack(&self) -> Option<&OpenPack> {
        self.pack.as_ref().filter(|_| self.shows_pack)
    }

    /// The pack's colours while its view is up, and else the level's.
    pub fn palette(&self) -> Palette {
        let Some(pack) = self.viewed_pack() else { return self.board().level().palette.clone() };
        let mut palette = self.catalog.palette();
        palette.overlay(&pack.draft().palette, true);
        palette
    }

    pub fn shows_board(&self) -> bool {
        self.viewed_pack().is_none()
    }

    pub(super) fn choose_pack(&mut self, storage: &dyn Storage) {
        self.dialog = Some(Dialog::Packs(PackChoice { packs: storage.packs(), new_name: String::new(), error: None }));
    }

    /// The pack that the open level belongs to, if that can be edited.
    pub(crate) fn own_pack(&self, storage: &dyn Storage) -> Option<Pack> {
        let known = self.pack.iter().map(|pack| pack.home.clone());
        storage.packs().into_iter().chain(known).find(|pack| Some(&pack.id) == self.owner.as_ref())
    }

    pub(super) fn go_to_pack(&mut self, storage: &mut dyn Storage) {
        match self.own_pack(storage) {
            Some(pack) => self.go(Next::Pack(pack.into()), storage),
            None => self.choose_pack(storage),
        }
    }

    /// The history of the pack that was open last goes on, if it is this one.
    pub(super) fn view_pack(&mut self, home: Pack, storage: &dyn Storage) -> Result<(), String> {
        match self.pack.as_mut().filter(|pack| pack.home.folder == home.folder) {
            Some(pack) => pack.take_up(&read_pack(&home, storage)?),
            None => self.pack = Some(OpenPack::open(home, storage)?),
        }
        self.start(Original::unwritten(Draft::blank(NEW_LEVEL)));
        (self.shows_pack, self.notice, self.panels.reveals_selection) = (true, None, true);
        Ok(())
    }

    /// Writes what the pack has not written yet. If that fails for the first time, it says why and returns false.
    pub fn save_pack(&mut self, storage: &mut dyn Storage) -> bool {
        let Some(Err(reason)) = self.pack.as_mut().map(|pack| pack.save(storage)) else {
            self.was_told_of_failure = false;
            return true;
        };
        if std::mem::replace(&mut self.was_told_of_failure, true) {
            return true;
        }
        let text = tr!("editor-pack-save-failed.text", reason);
        self.dialog = Some(Dialog::Failure(text!("editor-pack-save-failed"), text));
        false
    }

    pub(crate) fn run_on_pack(&mut self, command: PackCommand, storage: &mut dyn Storage) {
        let (catalog, Some(pack)) = (self.catalog.clone(), &mut self.pack) else { return };
        self.panels.reveals_selection = true;
        let outcome = match command {
            PackCommand::AddLevel => pack.add_level(storage),
            PackCommand::AddMap => pack.add_map(storage),
            PackCommand::AddWorld => pack.add_world(),
            PackCommand::Duplicate => pack.duplicate(&catalog, storage),
            PackCommand::Remove => return pack.remove().into_iter().for_each(|notice| self.notify(notice)),
            PackCommand::Shift { later } => return pack.shift(later),
            PackCommand::Undo => return pack.document.undo(),
            PackCommand::Redo => return pack.document.redo(),
            PackCommand::CheckAll => return pack.audit.check_all(crate::analysis::Depth::Full),
            PackCommand::Edit => return self.edit_selected(storage),
            PackCommand::Play => return self.play_pack(storage),
            PackCommand::Share => return self.share_pack(storage),
            PackCommand::Packs => return self.choose_pack(storage),
            PackCommand::Leave => return self.go(Next::Leave, storage),
        };
        if self.report(text!("editor-add-failed"), outcome).is_some() && command == PackCommand::AddLevel {
            self.edit_selected(storage);
        }
    }

    fn edit_selected(&mut self, storage: &mut dyn Storage) {
        let Some((pack, level)) = self.pack.as_ref().and_then(|pack| Some((pack, pack.selected()?))) else { return };
        let file = level.path_in_mod.as_ref().map(|entry| Next::File(pack.home.folder.join(entry)));
        self.go(file.unwrap_or_else(|| Next::Copy(level.clone().into())), storage);
    }

    fn play_pack(&mut self, storage: &mut dyn Storage) {
        let Some(pack) = &self.pack else { return };
        let id = pack.home.id.clone();
        if pack.draft().listed().next().is_none() {
            self.notify(tr!("editor-pack-empty"));
        } else if self.save_pack(storage) {
            self.request = Some(Request::PlayPack(id));
        }
    }

    /// The levels and maps of the open level's pack, as far as they are known.
    pub(crate) fn siblings(&self) -> Vec<&LevelSource> {
        match self.pack.as_ref().filter(|pack| Some(&pack.home.id) == self.owner.as_ref()) {
            Some(pack) => pack.draft().listed().filter_map(|level| pack.source(&level.entry)).collect(),
            None => self.owner.iter().filter_map(|id| self.catalog.get(id)).flat_map(|pack| &pack.levels).collect(),
        }
    }
}

impl OpenPack {
    /// After the selected puzzle, or else at the end of the selected world or of the last.
    fn place_for_a_puzzle(&self) -> Spot {
        let draft = self.draft();
        let beside = match &self.selection {
            Some(Selection::Level(entry)) => draft.find(entry).map(|spot| Spot { index: spot.index + 1, ..spot }),
            Some(Selection::World(section)) => (*section < draft.sections.len()).then(|| draft.end_of(*section)),
            None => None,
        };
        beside.filter(|spot| spot.section != PackDraft::MAPS).unwrap_or_else(|| draft.end_of(draft.sections.len() - 1))
    }

    fn add_level(&mut self, storage: &dyn Storage) -> Result<(), String> {
        let title = format!("Level {}", self.draft().puzzles().count() + 1);
        self.add(&Draft::blank(NEW_LEVEL).to_file().to_toml(), &title, self.place_for_a_puzzle(), storage)
    }

    /// It leads to the puzzles that no map leads to yet: those of the selected world, or else all.
    fn add_map(&mut self, storage: &dyn Storage) -> Result<(), String> {
        let draft = self.draft();
        let maps = draft.sections[PackDraft::MAPS].levels.iter().filter_map(|map| self.source(&map.entry));
        let on_maps = std::collections::BTreeSet::from_iter(maps.flat_map(LevelSource::entrances));
        let world =
            if let Some(Selection::World(section)) = self.selection { draft.sections.get(section) } else { None };
        let wanted = world.map_or_else(|| Vec::from_iter(draft.puzzles()), |world| world.levels.iter().collect());
        let ids = wanted.iter().filter_map(|level| Some(self.source(&level.entry)?.id.clone()));
        let text = map::starter(&Vec::from_iter(ids.filter(|id| !on_maps.contains(id)))).to_toml();
        let at = draft.end_of(PackDraft::MAPS);
        let usual = if at.index == 0 { "The map".into() } else { format!("Map {}", at.index + 1) };
        self.add(&text, &world.map_or(usual, |world| world.name.clone()), at, storage)
    }

    /// The first takes the levels that are there already.
    fn add_world(&mut self) -> Result<(), String> {
        let section = self.draft().sections.len();
        let number = section - PackDraft::FIRST_WORLD + 1;
        if number > limits::WORLDS {
            return Err(tr!("editor-too-many-worlds", count = limits::WORLDS));
        }
        self.document.edit(|draft| {
            let loose = &mut draft.sections[PackDraft::LOOSE].levels;
            let levels = if number == 1 { std::mem::take(loose) } else { Vec::new() };
            draft.sections.push(Section { name: format!("World {number}"), levels, ..Section::default() });
        });
        self.selection = Some(Selection::World(section));
        Ok(())
    }

    fn duplicate(&mut self, catalog: &Arc<miau_engine::Catalog>, storage: &mut dyn Storage) -> Result<(), String> {
        // The copy is of the level as it is called now.
        self.save(storage)?;
        let Some((level, spot)) = self.selected().and_then(|it| Some((it, self.draft().find(it.entry())?))) else {
            return Ok(());
        };
        let built = || Some(level.read(catalog).0?.file.to_toml());
        let text =
            level.text.as_deref().map(String::from).or_else(built).ok_or_else(|| tr!("editor-level-unreadable"))?;
        self.add(&text, &format!("{} copy", level.title()), Spot { index: spot.index + 1, ..spot }, storage)
    }

    /// Returns a line for the author.
    fn remove(&mut self) -> Option<String> {
        let name = match self.selection.clone()? {
            Selection::World(section) => {
                let name = self.draft().sections.get(section)?.name.clone();
                self.document.edit(|draft| draft.remove_world(section));
                self.selection = None;
                name
            }
            Selection::Level(entry) => {
                let (spot, id) = (self.draft().find(&entry)?, self.source(&entry)?.id.clone());
                let removed = self.document.edit(|draft| {
                    draft.ends_after.take_if(|last| *last == id);
                    draft.remove(&entry)
                });
                let rest = &self.draft().sections[spot.section].levels;
                self.selection = rest.get(spot.index).or(rest.last()).map(|next| Selection::Level(next.entry.clone()));
                removed?.title
            }
        };
        Some(tr!("editor-removed", name))
    }

    fn shift(&mut self, later: bool) {
        match self.selection.clone() {
            Some(Selection::Level(entry)) => self.document.edit(|draft| draft.shift(&entry, later)),
            Some(Selection::World(section)) => {
                let (other, worlds) = (
                    if later { section + 1 } else { section - 1 },
                    PackDraft::FIRST_WORLD..self.draft().sections.len(),
                );
                if worlds.contains(&section) && worlds.contains(&other) {
                    self.document.edit(|draft| draft.sections.swap(section, other));
                    self.selection = Some(Selection::World(other));
                }
            }
            None => {}
        }
    }
}
