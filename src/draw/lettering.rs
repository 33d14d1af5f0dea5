//! Text as outlines, fitted to a box.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};
use egui::{Rect, pos2, vec2};
use harfrust::{Buffer, ShapeOptions, ShaperFont};
use resvg::tiny_skia::{Path, PathBuilder, Point, Transform};

static BOLD: LazyLock<Face> = LazyLock::new(|| Face::new(dejavu::sans_condensed::bold(), 0).expect("DejaVu is a font"));

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.73;
/// How far text is narrowed before it is made smaller.
const NARROWEST: f32 = 0.72;

/// One font: harfrust chooses and places its glyphs, and ab_glyph, which egui brings along, has their outlines.
struct Face {
    layout: harfrust::Font,
    glyphs: FontRef<'static>,
}

impl Face {
    fn new(data: &'static [u8], index: u32) -> Option<Face> {
        let glyphs = FontRef::try_from_slice_and_index(data, index).ok()?;
        Some(Face { layout: harfrust::Font::new(data, index)?, glyphs })
    }

    /// In the font's own units, with y upwards.
    fn glyph_path(&self, glyph: GlyphId) -> Option<Path> {
        let mut path = PathBuilder::new();
        for curve in self.glyphs.outline(glyph)?.curves {
            let (OutlineCurve::Line(from, _) | OutlineCurve::Quad(from, ..) | OutlineCurve::Cubic(from, ..)) = curve;
            if path.last_point() != Some(Point::from_xy(from.x, from.y)) {
                path.move_to(from.x, from.y);
            }
            match curve {
                OutlineCurve::Line(_, to) => path.line_to(to.x, to.y),
                OutlineCurve::Quad(_, by, to) => path.quad_to(by.x, by.y, to.x, to.y),
                OutlineCurve::Cubic(_, first, second, to) => {
                    path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
                }
            }
        }
        path.finish()
    }
}

fn covers(font: &FontRef, text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || font.glyph_id(c) != GlyphId(0))
}

/// A system font, as its file and its place in that, for text in a script that the built-in font lacks.
#[cfg(desktop)]
pub fn fallback_font(text: &str) -> Option<(&'static [u8], u32)> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        fonts
    });
    static IN_USE: std::sync::Mutex<Vec<(&'static [u8], u32)>> = std::sync::Mutex::new(Vec::new());
    let missing: String =
        text.chars().filter(|&c| c.is_alphabetic() && BOLD.glyphs.glyph_id(c) == GlyphId(0)).collect();
    if missing.is_empty() {
        return None;
    }
    let fits = |data: &[u8], index: u32| {
        FontRef::try_from_slice_and_index(data, index).is_ok_and(|font| covers(&font, &missing))
    };
    let mut in_use = IN_USE.lock().ok()?;
    in_use.iter().copied().find(|&(data, index)| fits(data, index)).or_else(|| {
        let keep = |data: &[u8], index| fits(data, index).then(|| (&*data.to_vec().leak(), index));
        let found = SYSTEM.faces().find_map(|face| SYSTEM.with_face_data(face.id, keep)?)?;
        in_use.push(found);
        Some(found)
    })
}

/// A browser does not hand out its fonts.
#[cfg(not(desktop))]
pub fn fallback_font(_: &str) -> Option<(&'static [u8], u32)> {
    None
}

/// One line's outline in ems, with its baseline at 0. `None` if no font has its letters.
fn outline(text: &str) -> Option<Path> {
    let fallback = fallback_font(text).and_then(|(data, index)| Face::new(data, index));
    let face = Some(fallback.as_ref().unwrap_or(&BOLD)).filter(|face| covers(&face.glyphs, text))?;
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&face.layout), &mut buffer, ShapeOptions::new()).ok()?;
    let (mut line, mut advance) = (PathBuilder::new(), 0);
    for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let shift = Transform::from_translate((advance + place.x_offset) as f32, place.y_offset as f32);
        if let Some(path) = face.glyph_path(GlyphId(glyph.glyph_id as u16)).and_then(|path| path.transform(shift)) {
            line.push_path(&path);
        }
        advance += place.x_advance;
    }
    let scale = 1.0 / face.glyphs.units_per_em()?;
    line.finish()?.transform(Transform::from_scale(scale, -scale))
}

/// A long word is broken, at a hyphen if it has one.
fn lines_of(text: &str, longest: usize) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() <= longest {
        return vec![text.into()];
    }
    let parts: Vec<String> = text.split(['_', '-']).filter(|part| !part.is_empty()).map(String::from).collect();
    if (2..=3).contains(&parts.len()) {
        return parts;
    }
    let lines = if letters.len() > 2 * longest + 2 { 3 } else { 2 };
    letters.chunks(letters.len().div_ceil(lines)).map(String::from_iter).collect()
}

/// `text` centred in `area`, with capitals at most `tallest` high, on more lines if it has over `longest` letters.
pub(super) fn fit(text: &str, area: Rect, tallest: f32, longest: usize) -> Option<Path> {
    const LEADING: f32 = 0.26;
    let lines: Vec<Path> = lines_of(text, longest).iter().map(|line| outline(line)).collect::<Option<_>>()?;
    let widest = lines.iter().map(|line| line.bounds().width()).fold(0.1, f32::max);
    let block = lines.len() as f32 * (CAPITAL + LEADING) - LEADING;
    let height = (tallest / CAPITAL).min(area.height() / block).min(area.width() / widest / NARROWEST);
    let scale = vec2(height.min(area.width() / widest), height);
    let mut whole = PathBuilder::new();
    for (row, line) in lines.into_iter().enumerate() {
        let baseline = area.center().y + (row as f32 * (CAPITAL + LEADING) + CAPITAL - block / 2.0) * height;
        let origin = pos2(area.center().x - (line.bounds().left() + line.bounds().right()) / 2.0 * scale.x, baseline);
        whole.push_path(&line.transform(Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y))?);
    }
    whole.finish()
}
