//! A desktop's fonts: those that are built in, and behind them the system's.

use std::sync::{LazyLock, Mutex};

use ab_glyph::{Font, FontRef, GlyphId};
use harfrust::{Buffer, ShapeOptions, ShaperFont};
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use crate::truetype::{covers, outline};

static JAPANESE: &[u8] = include_bytes!("../../../fonts/mplus1-subset.ttf");

pub fn regular() -> &'static [u8] {
    dejavu::sans::regular()
}

pub fn bold() -> &'static [u8] {
    dejavu::sans_condensed::bold()
}

/// The font of error messages and the console.
pub fn monospace() -> &'static [u8] {
    dejavu::sans_mono::regular()
}

/// A font that has all of these characters, as its file and its place in that.
pub fn fallback(characters: &str) -> Option<(&'static [u8], u32)> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        fonts
    });
    static IN_USE: Mutex<Vec<(&'static [u8], u32)>> = Mutex::new(Vec::new());
    // The fonts that have emoji have them as pictures, so the search would be long and in vain.
    if characters.chars().any(|it| emojis::get(it.encode_utf8(&mut [0; 4])).is_some()) {
        return None;
    }
    let is_drawn =
        |font: &FontRef| characters.chars().any(|it| font.outline(font.glyph_id(it)).is_some() || it.is_whitespace());
    let fits = |data: &[u8], index: u32| {
        FontRef::try_from_slice_and_index(data, index).is_ok_and(|font| covers(&font, characters) && is_drawn(&font))
    };
    let mut in_use = IN_USE.lock().ok()?;
    let known = [(JAPANESE, 0)].iter().chain(in_use.iter()).copied().find(|&(data, index)| fits(data, index));
    known.or_else(|| {
        let keep = |data: &[u8], index| fits(data, index).then(|| (&*data.to_vec().leak(), index));
        let found = SYSTEM.faces().find_map(|face| SYSTEM.with_face_data(face.id, keep)?)?;
        in_use.push(found);
        Some(found)
    })
}

/// A line of bold text in a script whose letters join or change places. `None` if no font has them.
pub fn shaped(text: &str) -> Option<Path> {
    let is_in_bold = FontRef::try_from_slice(bold()).is_ok_and(|font| covers(&font, text));
    let (data, index) = if is_in_bold { (bold(), 0) } else { fallback(text)? };
    let (font, mut buffer) = (FontRef::try_from_slice_and_index(data, index).ok()?, Buffer::new());
    buffer.push_str(text);
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&harfrust::Font::new(data, index)?), &mut buffer, ShapeOptions::new()).ok()?;
    let (mut line, mut advance, em) = (PathBuilder::new(), 0, font.units_per_em()?);
    for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let shift = Transform::from_translate((advance + place.x_offset) as f32 / em, -place.y_offset as f32 / em);
        outline(&font, GlyphId(glyph.glyph_id as u16))
            .and_then(|path| path.transform(shift))
            .inspect(|path| line.push_path(path));
        advance += place.x_advance;
    }
    line.finish()
}
