//! The binary `.l` file: which tile is in which cell.

use std::io::Read;

use flate2::bufread::ZlibDecoder;
use miau_engine::{Dir, Pos, Problem, Size, limits};
use miau_language::{Text, text, tr};

const SIGNATURE: &[u8] = b"ACHTUNG!";
const MOST_LAYERS: u16 = 3;
/// Cells along each side of a layer, with the ring round the board.
const SIDES: std::ops::RangeInclusive<usize> = 3..=limits::BOARD_SIDE + 2;
const DRAWING_SETTINGS_BYTES: usize = 32;
const NOTHING: u16 = 0xFFFF;
const BORDER: u16 = 0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub pos: Pos,
    pub code: u16,
    pub facing: Dir,
}

/// The board inside the ring.
pub(super) struct Layers {
    pub size: Size,
    /// The tiles of each layer, column by column.
    pub tiles: Vec<Vec<Tile>>,
}

/// A facing by its number in either file.
pub(super) fn facing(number: i64) -> Dir {
    [Dir::Right, Dir::Up, Dir::Left, Dir::Down][number.rem_euclid(4) as usize]
}

pub(super) fn read(bytes: &[u8]) -> Result<Layers, Problem> {
    if !SIGNATURE.starts_with(&bytes[..bytes.len().min(SIGNATURE.len())]) {
        return Err(Problem::error(tr!("biy-bad-signature")));
    }
    let mut reader = Reader { bytes, offset: 0, field_start: 0, layer: None };
    reader.take(SIGNATURE.len() + 2)?;
    reader.tag("MAP ")?;
    reader.take(6)?;
    reader.tag("LAYR")?;
    // The block's length, which the game often writes wrongly.
    reader.take(4)?;
    let count = u16::from_le_bytes(reader.array()?);
    if !(1..=MOST_LAYERS).contains(&count) {
        return Err(reader.fault(tr!("biy-layer-count", most = MOST_LAYERS, count)));
    }
    let mut layers = Layers { size: Size::default(), tiles: Vec::new() };
    for number in 1..=count {
        reader.layer = Some(number);
        let sides = reader.array::<8>()?;
        let [width, height] = [0, 1].map(|side| u32::from_le_bytes(sides.as_chunks().0[side]) as usize);
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            let (least, most) = SIDES.into_inner();
            return Err(reader.fault(tr!("biy-bad-size", width, height, least, most)));
        }
        let size = Size::new(width as u16 - 2, height as u16 - 2);
        if number > 1 && size != layers.size {
            return Err(reader.fault(tr!("biy-sizes-differ", width, height)));
        }
        layers.size = size;
        layers.tiles.push(read_tiles(&mut reader, width, height)?);
    }
    Ok(layers)
}

fn read_tiles(reader: &mut Reader, width: usize, height: usize) -> Result<Vec<Tile>, Problem> {
    reader.take(DRAWING_SETTINGS_BYTES)?;
    let [parts] = reader.array()?;
    if !(1..=2).contains(&parts) {
        return Err(reader.fault(tr!("biy-part-count", parts)));
    }
    reader.tag("MAIN")?;
    let codes = reader.inflate(text!("biy-tiles"), 2 * width * height)?;
    if codes.len() < 2 * width * height {
        return Err(reader.fault(tr!("biy-tile-count", wanted = width * height, found = codes.len() / 2)));
    }
    let mut facings = Vec::new();
    if parts == 2 {
        reader.tag("DATA")?;
        reader.take(5)?;
        // The game leaves this array at an older size when a level is resized.
        facings = reader.inflate(text!("biy-facings"), SIDES.end().pow(2))?;
    }
    let tile = |(x, y): (usize, usize)| Tile {
        pos: Pos::new((x - 1) as u8, (y - 1) as u8),
        code: u16::from_le_bytes(codes.as_chunks().0[y * width + x]),
        facing: facing(facings.get(y * width + x).copied().unwrap_or(0).into()),
    };
    let inside_ring = (1..width - 1).flat_map(|x| (1..height - 1).map(move |y| (x, y)));
    Ok(inside_ring.map(tile).filter(|tile| ![NOTHING, BORDER].contains(&tile.code)).collect())
}

struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Where the field that was read last begins, and the layer that it is in, unless that is the header.
    field_start: usize,
    layer: Option<u16>,
}

impl<'a> Reader<'a> {
    fn fault(&self, cause: String) -> Problem {
        Problem::error(match self.layer {
            None => tr!("biy-in-header", offset = self.field_start, cause),
            Some(layer) => tr!("biy-in-layer", offset = self.field_start, layer, cause),
        })
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Problem> {
        self.field_start = self.offset;
        let field = self.bytes[self.offset..].get(..length);
        let field = field.ok_or_else(|| self.fault(tr!("biy-cut-short", count = self.bytes.len())))?;
        self.offset += length;
        Ok(field)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        self.take(N).map(|field| field.as_chunks().0[0])
    }

    fn tag(&mut self, tag: &str) -> Result<(), Problem> {
        match self.take(tag.len())? {
            found if found == tag.as_bytes() => Ok(()),
            found => Err(self.fault(tr!("biy-bad-tag", tag, found = found.escape_ascii()))),
        }
    }

    /// A length and a zlib stream. No more than `limit` bytes are ever unpacked.
    fn inflate(&mut self, what: Text, limit: usize) -> Result<Vec<u8>, Problem> {
        let length = u32::from_le_bytes(self.array()?);
        let mut unpacked = Vec::new();
        match ZlibDecoder::new(self.take(length as usize)?).take(limit as u64 + 1).read_to_end(&mut unpacked) {
            Err(error) => Err(self.fault(tr!("biy-data-damaged", what, cause = error))),
            Ok(length) if length > limit => Err(self.fault(tr!("biy-data-too-large", what, count = limit))),
            Ok(_) => Ok(unpacked),
        }
    }
}
