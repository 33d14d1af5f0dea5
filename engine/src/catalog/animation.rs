//! The pictures of a noun that change with time, with the way that it faces, or with its neighbours.

use miau_language::{Text, text, tr};
use serde::Serialize;
use serde::ser::SerializeMap;
use strum::{Display, VariantArray};

use super::{Asset, Files, Frames, Picture, Still};
use crate::Dir;
use crate::data::{Field, Severity, Table, did_you_mean, quoted};
use crate::words::fold;

const USUAL_FRAME_MS: u16 = 200;
const FACINGS: [&str; 4] = ["up", "right", "down", "left"];
/// The key of each tile, by its [`Sides`].
const TILES: [&str; 16] = [
    "alone",
    "up",
    "right",
    "up_right",
    "down",
    "up_down",
    "right_down",
    "up_right_down",
    "left",
    "up_left",
    "right_left",
    "up_right_left",
    "down_left",
    "up_down_left",
    "right_down_left",
    "all",
];

/// What brings the next frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Advance {
    #[default]
    Time,
    Turn,
    /// A step of the thing itself.
    Step,
}

/// The sides on which a thing has a neighbour that it joins: a bit for each, in the order of [`Dir::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    pub fn of(has: impl Fn(Dir) -> bool) -> Sides {
        Sides(Dir::ALL.into_iter().filter(|&dir| has(dir)).map(|dir| 1 << dir as u8).sum())
    }

    fn has(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }

    /// Its column and row in a sheet, which is laid out so that its tiles join one another.
    fn tile(self) -> [u8; 2] {
        let along = |before, after| [[3, 0], [2, 1]][usize::from(self.has(before))][usize::from(self.has(after))];
        [along(Dir::Left, Dir::Right), along(Dir::Up, Dir::Down)]
    }
}

/// Frames under fixed keys, each of which may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Keyed {
    keys: &'static [&'static str],
    frames: Vec<Option<Frames>>,
}

impl Keyed {
    fn all(&self) -> impl Iterator<Item = &Frames> {
        self.frames.iter().flatten()
    }
}

impl Serialize for Keyed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (key, frames) in self.keys.iter().zip(&self.frames).filter(|(_, frames)| frames.is_some()) {
            map.serialize_entry(key, frames)?;
        }
        map.end()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
enum Joins {
    /// Each frame holds four rows of four tiles.
    Sheets(Frames),
    Tiles(Keyed),
}

/// The frames that a thing shows, and how they are put on the board.
#[derive(Clone, Copy, Debug)]
pub struct Sequence<'a> {
    frames: &'a Frames,
    /// Its place in each frame, if those are sheets.
    tile: Option<[u8; 2]>,
    /// Clockwise.
    pub quarter_turns: u8,
    pub is_mirrored: bool,
}

impl<'a> Sequence<'a> {
    fn of(frames: &'a Frames) -> Sequence<'a> {
        Sequence { frames, tile: None, quarter_turns: 0, is_mirrored: false }
    }

    pub fn count(self) -> usize {
        self.frames.count()
    }

    /// After the last comes the first again.
    pub fn get(self, frame: usize) -> Still {
        let still = self.frames.get(frame);
        let Some([column, row]) = self.tile else { return still };
        Still { grid: [4 * still.grid[0], 4], tile: [4 * still.tile[0] + column, row], ..still }
    }
}

/// The keys of a noun that give it more than one picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Animation {
    #[serde(skip_serializing_if = "Option::is_none")]
    frames: Option<Frames>,
    #[serde(skip_serializing_if = "Option::is_none")]
    directions: Option<Keyed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joins: Option<Joins>,
    /// The other nouns that it joins, besides its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub joins_with: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_ms: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advance: Option<Advance>,
}

impl Animation {
    /// The keys under which it names pictures.
    pub const PICTURE_KEYS: [&str; 3] = ["frames", "directions", "joins"];

    pub(super) fn read(table: &mut Table, files: &dyn Files) -> Animation {
        let read = Animation {
            frames: table.get("frames").and_then(|field| Frames::read(&field, files)),
            directions: table.get("directions").and_then(|field| read_directions(&field, files)),
            joins: table.get("joins").and_then(|field| read_joins(&field, files)),
            joins_with: table.each("joins_with", |name| Some(fold(name.text()?.trim()))),
            frame_ms: table.integer("frame_ms", 50..=60_000),
            advance: table.choice("advance"),
        };
        let (has_joins, no_frames) =
            (!table.lacks("joins"), Animation::PICTURE_KEYS.iter().all(|key| table.lacks(key)));
        let unused: [(bool, &[&'static str], Text); 5] = [
            (has_joins, &["frames", "directions", "terrain", "points"], text!("unused-beside-joins")),
            (!has_joins && !table.lacks("directions"), &["points"], text!("unused-beside-directions")),
            (!has_joins, &["joins_with"], text!("unused-without-joins")),
            (no_frames, &["frame_ms", "advance"], text!("unused-without-frames")),
            (!no_frames && read.advance() != Advance::Time, &["frame_ms"], text!("unused-beside-advance")),
        ];
        for (_, keys, reason) in unused.into_iter().filter(|entry| entry.0) {
            keys.iter().filter_map(|key| table.get(key)).for_each(|field| field.warn(reason));
        }
        read
    }

    pub fn is_empty(&self) -> bool {
        self.all_frames().next().is_none()
    }

    pub fn has_joins(&self) -> bool {
        self.joins.is_some()
    }

    /// Whether it chooses or turns its own pictures, so that `points` has no say.
    pub fn is_oriented(&self) -> bool {
        self.has_joins() || self.directions.is_some()
    }

    /// Whether a player can tell from the picture that a thing faces this way.
    pub fn shows_facing(&self, facing: Dir) -> bool {
        !self.has_joins() && self.facing(facing).is_some()
    }

    pub fn advance(&self) -> Advance {
        self.advance.unwrap_or_default()
    }

    pub fn frame_seconds(&self) -> f64 {
        f64::from(self.frame_ms.unwrap_or(USUAL_FRAME_MS)) / 1000.0
    }

    /// The frames that were given for such a thing, or that can be mirrored or turned to fit it.
    pub(super) fn fitting(&self, facing: Dir, sides: Sides) -> Option<Sequence<'_>> {
        match &self.joins {
            Some(Joins::Sheets(sheets)) => Some(Sequence { tile: Some(sides.tile()), ..Sequence::of(sheets) }),
            Some(Joins::Tiles(tiles)) => (0..4).find_map(|quarter_turns| {
                let unturned = Sides::of(|dir| sides.has(dir.turned(quarter_turns.into())));
                Some(Sequence { quarter_turns, ..Sequence::of(tiles.frames[usize::from(unturned.0)].as_ref()?) })
            }),
            None => self.facing(facing).or(self.frames.as_ref().map(Sequence::of)),
        }
    }

    /// For a thing that none of them fits.
    pub(super) fn first(&self) -> Option<Sequence<'_>> {
        self.all_frames().next().map(Sequence::of)
    }

    fn facing(&self, facing: Dir) -> Option<Sequence<'_>> {
        let own = |dir: Dir| self.directions.as_ref()?.frames[dir as usize].as_ref().map(Sequence::of);
        let mirrored = own(facing.opposite()).filter(|_| matches!(facing, Dir::Left | Dir::Right));
        own(facing).or(mirrored.map(|other| Sequence { is_mirrored: true, ..other }))
    }

    /// The files that are cut into tiles, each with how many there are across and down.
    pub fn sheets(&self) -> impl Iterator<Item = (&Asset, [u8; 2])> {
        let tile = matches!(self.joins, Some(Joins::Sheets(_))).then_some([0, 0]);
        self.all_frames().flat_map(move |frames| {
            let grid = Sequence { tile, ..Sequence::of(frames) }.get(0).grid;
            frames.pictures().iter().filter_map(Picture::file).map(move |file| (file, grid)).filter(|it| it.1 != [1, 1])
        })
    }

    fn all_frames(&self) -> impl Iterator<Item = &Frames> {
        let (sheets, tiles) = match &self.joins {
            Some(Joins::Sheets(sheets)) => (Some(sheets), None),
            Some(Joins::Tiles(tiles)) => (None, Some(tiles)),
            None => (None, None),
        };
        sheets.into_iter().chain(tiles.into_iter().chain(&self.directions).flat_map(Keyed::all)).chain(&self.frames)
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.all_frames().flat_map(Frames::pictures)
    }

    pub(super) fn pictures_mut(&mut self) -> impl Iterator<Item = &mut Picture> {
        let (sheets, tiles) = match &mut self.joins {
            Some(Joins::Sheets(sheets)) => (Some(sheets), None),
            Some(Joins::Tiles(tiles)) => (None, Some(tiles)),
            None => (None, None),
        };
        let keyed = tiles.into_iter().chain(&mut self.directions).flat_map(|keyed| keyed.frames.iter_mut().flatten());
        sheets.into_iter().chain(keyed).chain(&mut self.frames).flat_map(Frames::pictures_mut)
    }
}

fn read_directions(field: &Field, files: &dyn Files) -> Option<Keyed> {
    let mut table = field.table()?;
    let frames = FACINGS.iter().map(|key| Frames::read(&table.get(key)?, files)).collect();
    table.finish(Severity::Warning);
    Some(Keyed { keys: &FACINGS, frames }).filter(|keyed| keyed.all().next().is_some())
}

fn read_joins(field: &Field, files: &dyn Files) -> Option<Joins> {
    if !field.value.is_object() || field.value.get("strip").is_some() {
        let sheets = Frames::read(field, files)?;
        let has_emoji = sheets.pictures().iter().any(|sheet| matches!(sheet, Picture::Emoji(_)));
        return if has_emoji { field.expected(text!("wanted-sheet")) } else { Some(Joins::Sheets(sheets)) };
    }
    let mut tiles = Keyed { keys: &TILES, frames: vec![None; TILES.len()] };
    for (key, entry) in field.entries() {
        // The sides of a key may come in any order.
        let side = |name| FACINGS.iter().position(|side| *side == name);
        let spelled = key.split('_').try_fold(0, |sides: usize, name| Some(sides | 1 << side(name)?));
        match spelled.or_else(|| TILES.iter().position(|tile| *tile == key)) {
            Some(sides) if tiles.frames[sides].is_some() => entry.error(tr!("tile-twice")),
            Some(sides) => tiles.frames[sides] = Frames::read(&entry, files),
            None => entry.warn(tr!("tile-unknown", name = quoted(key), guess = did_you_mean(key, TILES))),
        }
    }
    Some(tiles).filter(|tiles| tiles.all().next().is_some()).map(Joins::Tiles)
}
