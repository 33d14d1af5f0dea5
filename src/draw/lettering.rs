//! Text as outlines, fitted to a box.

use std::sync::LazyLock;

use egui::{Rect, pos2, vec2};
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Face, UnicodeBuffer};

static BOLD: LazyLock<Face> =
    LazyLock::new(|| Face::from_slice(dejavu::sans_condensed::bold(), 0).expect("DejaVu is a font"));

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.73;
/// How far text is narrowed before it is made smaller.
const NARROWEST: f32 = 0.72;

fn covers(face: &Face, text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || face.glyph_index(c).is_some())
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
    let missing: String = text.chars().filter(|&c| c.is_alphabetic() && BOLD.glyph_index(c).is_none()).collect();
    if missing.is_empty() {
        return None;
    }
    let fits = |data: &[u8], index: u32| Face::from_slice(data, index).is_some_and(|face| covers(&face, &missing));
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

struct Pen {
    path: PathBuilder,
    origin: (f32, f32),
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        ((self.origin.0 + x) * self.scale, -(self.origin.1 + y) * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// One line's outline in ems, with its baseline at 0. `None` if no font has its letters.
fn outline(text: &str) -> Option<Path> {
    let fallback = fallback_font(text).and_then(|(data, index)| Face::from_slice(data, index));
    let face = Some(fallback.as_ref().unwrap_or(&BOLD)).filter(|face| covers(face, text))?;
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    let shaped = rustybuzz::shape(face, &[], buffer);
    let (mut pen, mut advance) =
        (Pen { path: PathBuilder::new(), origin: (0.0, 0.0), scale: 1.0 / face.units_per_em() as f32 }, 0);
    for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        pen.origin = ((advance + place.x_offset) as f32, place.y_offset as f32);
        face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut pen);
        advance += place.x_advance;
    }
    pen.path.finish()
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
