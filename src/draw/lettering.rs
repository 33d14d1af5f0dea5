//! Text as outlines, fitted to a box.

use std::sync::LazyLock;

use ab_glyph::FontRef;
use egui::{Rect, pos2, vec2};
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use crate::platform::fonts;
use crate::truetype::{Glyph, covers, kerning};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.73;
/// How far text is narrowed before it is made smaller.
const NARROWEST: f32 = 0.72;

/// Latin, Greek, Cyrillic, symbols, and the scripts of East Asia: each has one glyph, which follows the last.
fn stands_alone(character: char) -> bool {
    matches!(character, ..'\u{300}' | '\u{370}'..'\u{590}' | '\u{1E00}'..'\u{2000}' | '\u{2010}'..'\u{A000}' | '가'..='힣' | '！'..='ﾟ')
}

/// One line's outline in ems, with its baseline at 0. `None` if no font has its letters.
fn outline(text: &str) -> Option<Path> {
    static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
        [fonts::bold(), fonts::regular()].map(|data| FontRef::try_from_slice(data).expect("it is a font"))
    });
    let Some(font) = FONTS.iter().find(|font| covers(font, text)).filter(|_| text.chars().all(stands_alone)) else {
        return fonts::shaped(text);
    };
    let (mut line, mut advance, mut last) = (PathBuilder::new(), 0.0, ' ');
    for character in text.chars() {
        let glyph = Glyph::of(font, character).unwrap_or_default();
        advance += kerning(font, std::mem::replace(&mut last, character), character);
        glyph
            .outline
            .and_then(|path| path.transform(Transform::from_translate(advance, 0.0)))
            .inspect(|path| line.push_path(path));
        advance += glyph.advance;
    }
    line.finish()
}

/// A long word is broken, at a hyphen if it has one. A character of East Asia counts as two letters.
fn lines_of(text: &str, longest: usize) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let width = letters.len() + letters.iter().filter(|&&it| it >= '\u{2E80}').count();
    if width <= longest || letters.len() < 3 {
        return vec![text.into()];
    }
    let parts: Vec<String> = text.split(['_', '-', ' ']).filter(|part| !part.is_empty()).map(String::from).collect();
    if (2..=3).contains(&parts.len()) {
        return parts;
    }
    let lines = if width > 2 * longest + 2 { 3 } else { 2 };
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
