//! The order in which the listed levels are played.

use std::sync::Arc;

use miau_content::library::{GAME, Library, World};
use miau_content::map::trail_to;
use miau_engine::catalog::Mod;
use miau_engine::{Ending, Game, LevelSource};

use super::Origin;
use crate::store::{LevelProgress, Progress};

/// The worlds, as far as one player has got through them.
#[derive(Clone, Copy)]
pub struct Campaign<'a> {
    pub library: &'a Library,
    pub progress: &'a Progress,
    pub all_worlds_open: bool,
}

/// Where a win leads.
pub enum Onwards {
    Level(Origin),
    /// The player chooses the next level on a map.
    Map,
    Ending(Arc<Mod>),
    Done,
}

impl<'a> Campaign<'a> {
    /// If `world` is not open yet: the name of what more levels have to be solved of, and how many.
    pub fn lock_on(self, world: &'a World) -> Option<(&'a str, usize)> {
        let pack = world.pack.as_ref().filter(|_| world.needs > 0)?;
        if self.all_worlds_open || self.progress.solved_in(world) > 0 {
            return None;
        }
        let lacking = (world.needs as usize).saturating_sub(self.solved_of(pack));
        (lacking > 0).then_some((pack.name.as_str(), lacking))
    }

    pub fn solved_of(self, pack: &Mod) -> usize {
        pack.puzzles().filter(|level| self.progress.is_solved(&level.full_id())).count()
    }

    /// A level that a map leads to has to be found there before the list offers it.
    pub fn is_still_to_be_found(self, world: &World, level: &LevelSource) -> bool {
        let is_known = |saved: Arc<LevelProgress>| saved.was_entered || saved.is_solved() || saved.unfinished.is_some();
        world.is_on_map(level) && !self.all_worlds_open && !is_known(self.progress.level(&world.progress_key(level)))
    }

    /// Whether the player has earned the pack's ending, if it has one.
    pub fn has_finished(self, pack: &Mod) -> bool {
        let is_last = |level: &&LevelSource| pack.pack.ends_after.as_ref().is_none_or(|id| *id == level.id);
        pack.pack.ending.is_some()
            && pack.puzzles().filter(is_last).all(|level| self.progress.is_solved(&level.full_id()))
    }

    /// Where the game that was just `won` leads. `is_first_win` says that its level was unsolved before.
    pub fn onwards(self, origin: &Origin, won: &Game, is_first_win: bool) -> Onwards {
        let place = origin.place(self.library);
        if let Some((world, level)) = place
            && let Some(pack) = &world.pack
        {
            let is_last = pack.pack.ends_after.as_ref().map_or(is_first_win, |id| *id == level.id);
            if won.state().ending() == Some(Ending::TheEnd) || (is_last && self.has_finished(pack)) {
                return Onwards::Ending(pack.clone());
            } else if world.is_on_map(level) {
                return Onwards::Map;
            }
        }
        let next = origin.generated().map_or_else(|| self.after(origin), |level| level.next().map(Origin::Generated));
        next.map_or(Onwards::Done, Onwards::Level)
    }

    /// Where a player of the pack is to go on: its first map, or else its first unsolved level.
    pub fn way_into(self, pack: &str) -> Option<Origin> {
        let worlds = || self.library.worlds.iter().filter(|world| world.is_of(pack) && self.is_open(world));
        let levels = || worlds().flat_map(|world| world.levels.iter().map(move |level| (world, level)));
        let map = worlds().find_map(|world| Some((world, world.maps().next()?)));
        let unsolved = || levels().find(|(world, level)| !self.progress.is_solved(&world.progress_key(level)));
        map.or_else(unsolved).or_else(|| levels().next()).map(|(world, level)| Origin::listed(world, level))
    }

    /// The maps through which a player comes to this level or map, the first one first.
    pub fn maps_before(self, origin: &Origin) -> Vec<Origin> {
        let Some((world, level)) = origin.place(self.library).filter(|(world, level)| world.is_on_map(level)) else {
            return Vec::new();
        };
        world.pack.iter().flat_map(|pack| trail_to(pack, &level.id)).map(|map| Origin::listed(world, map)).collect()
    }

    pub fn is_open(self, world: &'a World) -> bool {
        self.lock_on(world).is_none()
    }

    /// The names of the worlds that cannot be entered yet.
    pub fn locked_worlds(self) -> Vec<String> {
        self.library.worlds.iter().filter(|world| !self.is_open(world)).map(|world| world.name.clone()).collect()
    }

    /// The next level of its world, or else the first unsolved one of a later world that is open. Those on maps are left to the maps.
    pub fn after(self, origin: &Origin) -> Option<Origin> {
        let (world, level) = origin.place(self.library)?;
        let place = world.levels.iter().position(|other| std::ptr::eq(other, level))?;
        let later = self.library.worlds.iter().skip_while(|other| other.id != world.id).skip(1);
        let mut unsolved = later
            .filter(|other| other.kind == world.kind && other.is_of(GAME) == world.is_of(GAME) && self.is_open(other))
            .flat_map(|other| other.levels.iter().map(move |level| (other, level)))
            .filter(|(other, level)| !self.progress.is_solved(&other.progress_key(level)) && !other.is_on_map(level));
        let next = world.levels[place + 1..].iter().find(|level| !world.is_on_map(level)).map(|level| (world, level));
        next.or_else(|| unsolved.next()).map(|(world, level)| Origin::listed(world, level))
    }

    /// The level that was played last if it is unsolved or was left unfinished, or else its map, or else the first unsolved level from
    /// there on. A new player goes straight into the built-in game's first level, and onto the first map of any other pack.
    pub fn where_to_continue(self) -> Option<Origin> {
        let last = self.progress.overview().last_level.clone();
        let open = || self.library.levels().filter(|(world, _)| self.is_open(world));
        let from_last = || open().skip_while(|(world, level)| last != Some(world.progress_key(level)));
        let is_waiting = |(world, level): &(&World, &LevelSource)| {
            let key = world.progress_key(level);
            !self.progress.is_solved(&key) || (last.as_ref() == Some(&key) && self.progress.is_unfinished(&key))
        };
        let on_map = from_last().next().filter(|(world, level)| world.is_on_map(level));
        let (world, level) = on_map.or_else(|| from_last().chain(open()).find(is_waiting))?;
        let is_entered = on_map.as_ref().map_or(last.is_none() && world.is_of(GAME), is_waiting);
        let origin = Origin::listed(world, level);
        let mut maps = self.maps_before(&origin);
        maps.truncate(if on_map.is_some() { maps.len() } else { 1 });
        Some(maps.pop().filter(|_| !is_entered).unwrap_or(origin))
    }
}
