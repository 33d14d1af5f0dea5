//! One visit to a pack's map, and what that saves.

use std::collections::BTreeSet;
use std::sync::Arc;

use miau_content::library::Library;
use miau_content::map::{MapWalk, Place, Record, Standing};
use miau_engine::catalog::Mod;
use miau_engine::level::Tally;
use miau_engine::{Command, Level, LevelSource, Pos, Problem, TurnRecord};

use super::Origin;
use crate::store::{LevelProgress, Product, ProgressWriter, Run};

pub struct MapVisit {
    origin: Origin,
    pub map: Arc<Level>,
    pub pack: Arc<Mod>,
    pub walk: MapWalk,
    /// In the whole pack.
    pub wins: u32,
    pub bonuses: u32,
    /// The player had not been here before.
    pub is_first: bool,
    ledger: Ledger,
}

/// Where it is written down what the player has done.
#[derive(Clone)]
enum Ledger {
    Saved(ProgressWriter),
    /// An author who tests a map wins a level by entering it. These are their ids, and the entrance that was used last.
    Pretended(BTreeSet<String>, Option<Pos>),
}

impl Ledger {
    fn record(&self, level: &LevelSource) -> Record {
        match self {
            Ledger::Pretended(won, _) => {
                let is_won = won.contains(&level.id);
                Record { is_won, bonuses: is_won.into(), became: Vec::new() }
            }
            Ledger::Saved(progress) => {
                let saved = progress.level(&level.full_id());
                let became = saved.became.iter().map(Product::name).collect();
                Record { is_won: saved.is_solved(), bonuses: saved.bonuses, became }
            }
        }
    }

    fn place_on(&self, map: &Level) -> Option<Pos> {
        match self {
            Ledger::Pretended(_, place) => *place,
            Ledger::Saved(progress) => progress.level(&map.id).place.map(|[x, y]| Pos::new(x, y)),
        }
    }

    /// Writes only what changes something.
    fn note(&self, key: &str, change: impl Fn(&mut LevelProgress) + Send + 'static) {
        let Ledger::Saved(progress) = self else { return };
        let mut changed = LevelProgress::clone(&progress.level(key));
        change(&mut changed);
        if changed != *progress.level(key) {
            progress.update_level(key, change);
        }
    }
}

impl MapVisit {
    /// The player stands at the entrance that they used last.
    pub fn start(
        map: Arc<Level>,
        origin: Origin,
        library: &Library,
        progress: ProgressWriter,
    ) -> Result<MapVisit, Vec<Problem>> {
        let is_first = origin.is_test() || !progress.level(&map.id).was_entered;
        let ledger = if origin.is_test() { Ledger::Pretended(BTreeSet::new(), None) } else { Ledger::Saved(progress) };
        ledger.note(&map.id, |saved| saved.was_entered = true);
        let at = ledger.place_on(&map);
        Ok(MapVisit { is_first, ..MapVisit::build(map, origin, library, ledger, at)? })
    }

    fn build(
        map: Arc<Level>,
        origin: Origin,
        library: &Library,
        ledger: Ledger,
        at: Option<Pos>,
    ) -> Result<MapVisit, Vec<Problem>> {
        let (pack, owner) = match (&origin, origin.place(library)) {
            (Origin::Test { owner, .. }, _) => {
                (owner.as_ref().and_then(|id| library.catalog.get(id)), owner.as_deref())
            }
            (_, Some((world, source))) => (world.pack.as_ref(), source.owner.as_deref()),
            (_, None) => (None, None),
        };
        let pack = pack.cloned().unwrap_or_else(|| Mod::empty("").into());
        let standing = Standing::new(&pack, |level| ledger.record(level));
        let walk = MapWalk::open(&map, &standing, &library.catalog, owner, at)?;
        let [wins, bonuses] = [Tally::Wins, Tally::Bonuses].map(|counts| standing.tally(counts, &[]));
        Ok(MapVisit { origin, map, pack, walk, wins, bonuses, is_first: false, ledger })
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Lays the map out again, as its file and the player's progress now are. With `from_start`, the player goes back there.
    pub fn renew(&mut self, library: &Library, from_start: bool) -> Result<(), Vec<Problem>> {
        let map = self.origin.load(library).unwrap_or(Err(Vec::new()))?;
        let at = self.ledger.place_on(&map).filter(|_| !from_start);
        *self = MapVisit::build(map, self.origin.clone(), library, self.ledger.clone(), at)?;
        Ok(())
    }

    /// A map can be won, be turned into something and have bonuses, as any level can.
    pub fn apply(&mut self, command: Command) -> TurnRecord {
        let record = self.walk.game.apply(command);
        let game = &self.walk.game;
        let (bonuses, became, win) =
            (game.state().bonus(), Product::all_of(game), game.state().won().then(|| Run::of(game, 0)));
        self.ledger.note(&self.map.id, move |saved| {
            saved.bonuses = saved.bonuses.max(bonuses);
            saved.best = saved.best.take().or(win.clone());
            if !became.is_empty() {
                saved.became.clone_from(&became);
            }
        });
        record
    }

    /// The level or map whose entrance the player stands on, with whether that entrance has been changed.
    pub fn underfoot(&self) -> Option<(&LevelSource, bool)> {
        let Place::Entrance { level, is_changed, .. } = &self.walk.underfoot()?.place else { return None };
        Some((self.pack.level(level)?, *is_changed))
    }

    /// Notes that the player goes in where they stand, and says where that leads. In a test it leads nowhere.
    pub fn enter(&mut self, library: &Library) -> Option<Origin> {
        let (home, level) = (self.walk.underfoot()?.home, self.underfoot()?.0.clone());
        if let Ledger::Pretended(won, place) = &mut self.ledger {
            *place = Some(home);
            if !won.remove(&level.id) {
                won.insert(level.id);
            }
            return None;
        }
        self.note_place(home);
        if !level.is_map() {
            self.ledger.note(&level.full_id(), |saved| saved.was_entered = true);
        }
        library.find(&level.full_id()).ok().map(|(world, level)| Origin::listed(world, level))
    }

    /// Gives the entrance underfoot its own shape again.
    pub fn restore(&mut self) {
        if let Some((home, (level, _))) = self.walk.underfoot().map(|marker| marker.home).zip(self.underfoot()) {
            self.ledger.note(&level.full_id(), |saved| saved.became.clear());
            self.note_place(home);
        }
    }

    /// For a level or map that is opened without a walk: the player comes back to its entrance.
    pub fn note_passage_to(&self, id: &str) {
        let leads_there = |place: &Place| matches!(place, Place::Entrance { level, .. } if level == id);
        self.walk.markers.iter().filter(|it| leads_there(&it.place)).take(1).for_each(|it| self.note_place(it.home));
    }

    fn note_place(&self, cell: Pos) {
        self.ledger.note(&self.map.id, move |saved| saved.place = Some([cell.x, cell.y]));
    }
}
