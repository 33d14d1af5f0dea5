//! The binary `.l` file: which tile is in which cell.

use std::io::Read;

use flate2::bufread::ZlibDecoder;
use miau_engine::{Dir, Pos, Problem, Size, limits};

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
        return Err(Problem::error("this is not a level file of Baba Is You, which begins with `ACHTUNG!`"));
    }
    let mut reader = Reader { bytes, offset: 0, field_start: 0, part: "the header".into() };
    reader.take(SIGNATURE.len() + 2)?;
    reader.tag("MAP ")?;
    reader.take(6)?;
    reader.tag("LAYR")?;
    // The block's length, which the game often writes wrongly.
    reader.take(4)?;
    let count = u16::from_le_bytes(reader.array()?);
    if !(1..=MOST_LAYERS).contains(&count) {
        return Err(reader.fault(format!("expected 1 to {MOST_LAYERS} layers, found {count}")));
    }
    let mut layers = Layers { size: Size::default(), tiles: Vec::new() };
    for number in 1..=count {
        reader.part = format!("layer {number}");
        let sides = reader.array::<8>()?;
        let [width, height] = [0, 1].map(|side| u32::from_le_bytes(sides.as_chunks().0[side]) as usize);
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            let (least, most) = SIDES.into_inner();
            let limit = format!("with its ring a board is from {least} by {least} to {most} by {most}");
            return Err(reader.fault(format!("the size is {width} by {height}; {limit}")));
        }
        let size = Size::new(width as u16 - 2, height as u16 - 2);
        if number > 1 && size != layers.size {
            return Err(reader.fault(format!("the size is {width} by {height}, which is not that of layer 1")));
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
        return Err(reader.fault(format!("expected 1 or 2 parts, found {parts}")));
    }
    reader.tag("MAIN")?;
    let codes = reader.inflate("tiles", 2 * width * height)?;
    if codes.len() < 2 * width * height {
        return Err(reader.fault(format!("expected {} tiles, found {}", width * height, codes.len() / 2)));
    }
    let mut facings = Vec::new();
    if parts == 2 {
        reader.tag("DATA")?;
        reader.take(5)?;
        // The game leaves this array at an older size when a level is resized.
        facings = reader.inflate("facings", SIDES.end().pow(2))?;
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
    /// Where the field that was read last begins, and the part of the file that it is in.
    field_start: usize,
    part: String,
}

impl<'a> Reader<'a> {
    fn fault(&self, cause: String) -> Problem {
        Problem::error(format!("byte {}, in {}: {cause}", self.field_start, self.part))
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Problem> {
        self.field_start = self.offset;
        let field = self.bytes[self.offset..].get(..length);
        let field = field.ok_or_else(|| self.fault(format!("the file is cut short at {} bytes", self.bytes.len())))?;
        self.offset += length;
        Ok(field)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        self.take(N).map(|field| field.as_chunks().0[0])
    }

    fn tag(&mut self, tag: &str) -> Result<(), Problem> {
        match self.take(tag.len())? {
            found if found == tag.as_bytes() => Ok(()),
            found => Err(self.fault(format!("expected `{tag}`, found `{}`", found.escape_ascii()))),
        }
    }

    /// A length and a zlib stream. No more than `limit` bytes are ever unpacked.
    fn inflate(&mut self, what: &str, limit: usize) -> Result<Vec<u8>, Problem> {
        let length = u32::from_le_bytes(self.array()?);
        let mut unpacked = Vec::new();
        match ZlibDecoder::new(self.take(length as usize)?).take(limit as u64 + 1).read_to_end(&mut unpacked) {
            Err(error) => Err(self.fault(format!("the {what} are damaged: {error}"))),
            Ok(length) if length > limit => Err(self.fault(format!("the {what} unpack to more than {limit} bytes"))),
            Ok(_) => Ok(unpacked),
        }
    }
}
