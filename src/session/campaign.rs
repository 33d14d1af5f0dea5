//! The order in which the listed levels are played.

use miau_content::library::{Library, World};

use super::Origin;
use crate::store::Progress;

/// The worlds, as far as one player has got through them.
#[derive(Clone, Copy)]
pub struct Campaign<'a> {
    pub library: &'a Library,
    pub progress: &'a Progress,
    pub all_worlds_open: bool,
}

impl<'a> Campaign<'a> {
    /// If `world` is not open yet: the world before it, and how many more of its levels have to be solved.
    pub fn lock_on(self, world: &World) -> Option<(&'a World, usize)> {
        self.progress.lock_on(world, self.library).filter(|_| !self.all_worlds_open)
    }

    pub fn is_open(self, world: &World) -> bool {
        self.lock_on(world).is_none()
    }

    /// The names of the worlds that cannot be entered yet.
    pub fn locked_worlds(self) -> Vec<String> {
        self.library.worlds.iter().filter(|world| !self.is_open(world)).map(|world| world.name.clone()).collect()
    }

    /// The next level of its world, or else the first unsolved one of a later world that is open.
    pub fn after(self, origin: &Origin) -> Option<Origin> {
        let (world, place) = origin.place(self.library)?;
        let later = self.library.worlds.iter().skip_while(|other| other.id != world.id).skip(1);
        let mut unsolved = later
            .filter(|other| other.kind == world.kind && self.is_open(other))
            .flat_map(|other| other.levels.iter().map(move |level| (other, level)))
            .filter(|(other, level)| !self.progress.is_solved(&other.progress_key(level)));
        let next = world.levels.get(place + 1).map(|level| (world, level));
        next.or_else(|| unsolved.next()).map(|(world, level)| Origin::listed(world, level))
    }

    /// The level that was played last if it was left unfinished, or else the first unsolved one from there on.
    pub fn where_to_continue(self) -> Option<Origin> {
        let last = self.progress.overview().last_level.clone();
        let open = || self.library.levels().filter(|(world, _)| self.is_open(world));
        let from_last = open().skip_while(|(world, level)| last != Some(world.progress_key(level)));
        let is_waiting = |key: &str| {
            !self.progress.is_solved(key) || (last.as_deref() == Some(key) && self.progress.is_unfinished(key))
        };
        let found = from_last.chain(open()).find(|(world, level)| is_waiting(&world.progress_key(level)));
        found.map(|(world, level)| Origin::listed(world, level))
    }
}
