//! A pack's palettes and sprites. Sprites are drawn in white and grey, and the game multiplies them by a colour.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::sync::Arc;

use miau_engine::catalog::{Asset, AssetKind, Color, Files};
use miau_language::tr;

use crate::file_stems::unique_stem;

/// Pixels along each side of a sprite. The game's own have 24.
const LARGEST_SIDE: u32 = 512;
/// Pixels in all the pictures that are decoded for one pack. It bounds the time that a pack can take.
const PIXEL_BUDGET: usize = 32 << 20;
const COLUMNS: usize = 7;
const ROWS: usize = 5;

/// The colours that `column,row` stands for in a level.
#[derive(Clone, Copy)]
pub(super) struct Palette([u32; COLUMNS * ROWS]);

impl Palette {
    /// Stands in for the game's own palettes, which no pack holds. Its columns are grey, teal, red, violet, pink, green
    /// and brown, as theirs mostly are, in shades that show on MIAU's board.
    #[rustfmt::skip]
    pub const STAND_IN: Palette = Palette([
        0x4a4d5c, 0x39415a, 0x74403a, 0x7b55ad, 0x944a72, 0x4c6340, 0x5e5040,
        0x8a8fa3, 0x4f5f80, 0xb5483f, 0xb08ad9, 0xf25c8e, 0x62853f, 0xb08558,
        0xc9cedb, 0x559db0, 0xff6f5c, 0x6478d9, 0xf7a8d8, 0x74b356, 0xdbb35c,
        0xffffff, 0x6cb6f5, 0xff9f52, 0x7395f5, 0x4a68b8, 0xb5cf5a, 0x7d6442,
        0x33364a, 0x9ad9f0, 0xffe27a, 0xffbf47, 0x8fb8ff, 0xc5e86a, 0x363a4d,
    ]);

    pub fn color(&self, place: &str) -> Option<Color> {
        let (column, row) = place.split_once(',')?;
        let (column, row): (usize, usize) = (column.trim().parse().ok()?, row.trim().parse().ok()?);
        let [_, red, green, blue] =
            (column < COLUMNS && row < ROWS).then(|| self.0[row * COLUMNS + column])?.to_be_bytes();
        Some(Color([red, green, blue]))
    }
}

/// What has been made of a pack's pictures so far, as its levels share most of them.
#[derive(Default)]
pub(super) struct Pictures(RefCell<Made>);

#[derive(Default)]
struct Made {
    palettes: BTreeMap<String, Result<Palette, String>>,
    sprites: BTreeMap<(String, [u8; 3]), Result<Asset, String>>,
    stems: BTreeSet<String>,
    pixels: usize,
}

impl Pictures {
    /// The palette in the file `path`.
    pub fn palette(&self, files: &dyn Files, path: &str) -> Result<Palette, String> {
        let Made { palettes, pixels, .. } = &mut *self.0.borrow_mut();
        let read = || {
            let picture = Pictures::decode(files, path, pixels)?;
            let (width, height) = (picture.width as usize, picture.height as usize);
            if width < COLUMNS || height < ROWS {
                return Err(tr!("biy-palette-size", columns = COLUMNS, rows = ROWS, width, height));
            }
            Ok(Palette(std::array::from_fn(|index| {
                let [red, green, blue, _] = picture.pixels[index / COLUMNS * width + index % COLUMNS];
                u32::from_be_bytes([0, red, green, blue])
            })))
        };
        palettes.entry(path.into()).or_insert_with(read).clone()
    }

    /// The sprite in the file `path` in one colour, as a picture called after `name`.
    pub fn sprite(&self, files: &dyn Files, path: &str, name: &str, tint: Color) -> Result<Asset, String> {
        let Made { sprites, stems, pixels, .. } = &mut *self.0.borrow_mut();
        let make = || {
            let bytes =
                Pictures::decode(files, path, pixels)?.tinted(tint).encode().map_err(|error| error.to_string())?;
            let path = format!("sprites/{}.png", unique_stem(&format!("{name}-{}", &tint.to_string()[1..]), stems));
            Asset::load(AssetKind::Picture, &path, &BTreeMap::from([(path.clone(), Arc::from(bytes))]))
        };
        sprites.entry((path.into(), tint.0)).or_insert_with(make).clone()
    }

    fn decode(files: &dyn Files, path: &str, pixels_so_far: &mut usize) -> Result<Picture, String> {
        if *pixels_so_far > PIXEL_BUDGET {
            return Err(tr!("biy-too-many-pixels", millions = PIXEL_BUDGET >> 20));
        }
        let picture = Picture::decode(&files.read(path)?)?;
        *pixels_so_far += picture.pixels.len();
        Ok(picture)
    }
}

struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    fn decode(bytes: &[u8]) -> Result<Picture, String> {
        let unreadable = |error: png::DecodingError| tr!("biy-bad-png", cause = error);
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        if width.max(height) > LARGEST_SIDE {
            return Err(tr!("biy-picture-size", width, height, side = LARGEST_SIDE));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
        // In a picture that has no transparency of its own, the game takes black for it.
        let opaque = |red, green, blue| [red, green, blue, if [red, green, blue] == [0; 3] { 0 } else { u8::MAX }];
        let pixel = |samples: &[u8]| match *samples {
            [grey] => opaque(grey, grey, grey),
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => opaque(red, green, blue),
            _ => samples.as_chunks().0[0],
        };
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(pixel).collect();
        Ok(Picture { width: frame.width, height: frame.height, pixels })
    }

    fn tinted(mut self, Color(tint): Color) -> Picture {
        for (sample, tint) in self.pixels.iter_mut().flat_map(|pixel| pixel.iter_mut().zip(tint)) {
            *sample = (u16::from(*sample) * u16::from(tint) / 255) as u8;
        }
        self
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
