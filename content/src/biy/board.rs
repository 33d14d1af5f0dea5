//! What starts on the board: the tiles of the `.l`, and the icons, paths and cursor of the `.ld`.

use std::collections::{BTreeSet, HashSet};

use miau_engine::level::{Gate, Tally, Waypoint};
use miau_engine::{Dir, Pos, Problem, Size};
use miau_language::tr;

use super::ini::{Ini, Item};
use super::layers::{Layers, facing};
use super::slots::{Role, Slots};

/// A name in a role, as the level's own files have it.
pub(super) type Term<'a> = (Role, &'a str);

const ICON: Term = (Role::Object, "level");
const CURSOR: Term = (Role::Object, "cursor");

#[derive(Clone)]
pub(super) struct Thing<'a> {
    pub term: Term<'a>,
    pub pos: Pos,
    pub facing: Dir,
    pub waypoint: Waypoint,
    layer: usize,
}

pub(super) struct Board<'a> {
    pub size: Size,
    things: Vec<Thing<'a>>,
    taken: HashSet<(Pos, usize)>,
    /// The numbers of the slots that its things come from.
    pub slots: BTreeSet<usize>,
    /// The objects that paths are made of.
    pub paths: BTreeSet<Term<'a>>,
}

impl<'a> Board<'a> {
    /// An error is about the `.l`.
    pub fn from_tiles(layers: &Layers, slots: &'a Slots) -> Result<Board<'a>, Problem> {
        let mut board = Board {
            size: layers.size,
            things: Vec::new(),
            taken: HashSet::new(),
            slots: BTreeSet::new(),
            paths: BTreeSet::new(),
        };
        for (layer, tiles) in layers.tiles.iter().enumerate() {
            for tile in tiles {
                let unknown =
                    || Problem::error(tr!("biy-unknown-tile", layer = layer + 1, code = format!("{:#06x}", tile.code)));
                let slot = &slots.all[slots.with_code(tile.code).ok_or_else(|| unknown().in_cell(tile.pos))?];
                board.slots.insert(slot.number);
                board.taken.insert((tile.pos, layer));
                let (term, waypoint) = ((slot.role, slot.name.as_str()), Waypoint::default());
                board.things.push(Thing { term, pos: tile.pos, facing: tile.facing, waypoint, layer });
            }
        }
        Ok(board)
    }

    /// Adds the paths, the level icons and the cursor. An error is about the `.ld`.
    ///
    /// Nothing is revealed by winning in a puzzle, so that has only what it begins with, and no waypoints.
    pub fn add_map_things(&mut self, settings: &Ini, slots: &'a Slots, is_map: bool) -> Result<(), Problem> {
        for path in settings.list("paths", "paths", 0)? {
            let slot = path.text("object").and_then(|object| slots.referred_to(object)).map(|slot| &slots.all[slot]);
            if let Some(slot) = slot
                && (is_map || path.number("style")? != 0)
            {
                self.slots.insert(slot.number);
                let waypoint = if is_map { waypoint_of_path(path)? } else { Waypoint::default() };
                self.add_item((slot.role, &slot.name), path, waypoint)?;
                self.paths.extend((slot.role == Role::Object).then_some((slot.role, slot.name.as_str())));
            }
        }
        for icon in settings.list("levels", "levels", 0)? {
            if is_map || icon.number("state")? != 0 {
                self.add_item(ICON, icon, if is_map { waypoint_of_icon(icon)? } else { Waypoint::default() })?;
            }
        }
        let general = settings.section("general");
        let [x, y] = [general.number("selectorx")?, general.number("selectory")?].map(Option::unwrap_or_default);
        let has_no_cursor = |pos: &Pos| !self.things.iter().any(|thing| thing.pos == *pos && thing.term == CURSOR);
        if let Some(pos) = self.cell(x, y).filter(has_no_cursor) {
            self.add(CURSOR, pos, Dir::Right, Waypoint::default());
        }
        if is_map {
            self.add_carried_levels(settings)?;
            self.add_missing_cursor();
        }
        Ok(())
    }

    /// A `level` special makes an entrance of the topmost object in its cell.
    fn add_carried_levels(&mut self, settings: &Ini) -> Result<(), Problem> {
        for special in settings.list("specials", "specials", 0)? {
            let stem = special.text("data").and_then(|data| data.strip_prefix("level,")?.split(',').next());
            let cell = self.cell(special.number("x")?, special.number("y")?);
            let is_it = |thing: &&mut Thing| {
                Some(thing.pos) == cell
                    && thing.term.0 == Role::Object
                    && thing.term != CURSOR
                    && thing.waypoint.opens.is_none()
            };
            if let Some(carrier) = self.things.iter_mut().rfind(is_it) {
                carrier.waypoint.opens = stem.map(String::from);
            }
        }
        Ok(())
    }

    /// A map without one would leave the player nothing to move.
    fn add_missing_cursor(&mut self) {
        let entrances = self.things.iter().filter(|thing| thing.waypoint.opens.is_some());
        let first = entrances.min_by_key(|thing| (!thing.waypoint.unlocked, thing.waypoint.secret)).map(|it| it.pos);
        if let Some(pos) = first.filter(|_| self.things.iter().all(|thing| thing.term != CURSOR)) {
            self.add(CURSOR, pos, Dir::Right, Waypoint::default());
        }
    }

    /// The `.ld` counts the ring.
    fn cell(&self, x: i64, y: i64) -> Option<Pos> {
        let [x, y] = [x, y].map(|along| i32::try_from(along.saturating_sub(1)).ok());
        self.size.cell(x?, y?)
    }

    fn add_item(&mut self, term: Term<'a>, item: Item, waypoint: Waypoint) -> Result<(), Problem> {
        if let Some(pos) = self.cell(item.number("x")?, item.number("y")?) {
            self.add(term, pos, facing(item.number("dir")?), waypoint);
        }
        Ok(())
    }

    /// Puts a thing on the lowest free layer of its cell. A cell that is fuller than any real one takes no more.
    fn add(&mut self, term: Term<'a>, pos: Pos, facing: Dir, waypoint: Waypoint) {
        const DEEPEST_CELL: usize = 32;
        if let Some(layer) = (0..DEEPEST_CELL).find(|&layer| self.taken.insert((pos, layer))) {
            self.things.push(Thing { term, pos, facing, waypoint, layer });
        }
    }

    /// Oldest first: layer by layer, and each column by column. Waypoints cannot be in a map's text, and so come last.
    pub fn things_by_age(&self) -> Vec<Thing<'a>> {
        let mut things = self.things.clone();
        things.sort_by_key(|thing| (thing.waypoint != Waypoint::default(), thing.layer, thing.pos.x, thing.pos.y));
        things
    }
}

fn waypoint_of_path(path: Item) -> Result<Waypoint, Problem> {
    let tallies = [Tally::Wins, Tally::Maps, Tally::Bonuses, Tally::WinsHere];
    let counts = usize::try_from(path.number("gate")?).ok().and_then(|kind| tallies.get(kind.checked_sub(1)?));
    let needs = path.number("requirement")?.clamp(0, Gate::MOST.into()) as u32;
    let gate = counts.map(|&counts| Gate { counts, needs });
    Ok(Waypoint { gate, secret: path.number("style")? == 0, ..Waypoint::default() })
}

fn waypoint_of_icon(icon: Item) -> Result<Waypoint, Problem> {
    let state = icon.number("state")?;
    Ok(Waypoint { opens: icon.text("file").map(String::from), unlocked: state >= 2, secret: state == 0, gate: None })
}
