//! A page's fonts: those of its site, and behind them what the browser can draw.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use resvg::tiny_skia::{Path, PathBuilder, Rect};

use super::bridge::{self, Part};
use crate::truetype::{self, Glyph};

/// The size at which the browser draws a text for tracing, and the rows above its baseline. The page has the same numbers.
const EM_PIXELS: f32 = 96.0;
const ROWS_ABOVE: f32 = 120.0;

pub fn regular() -> &'static [u8] {
    static FONT: LazyLock<Vec<u8>> = LazyLock::new(|| bridge::part(Part::Font).unwrap_or_default());
    &FONT
}

pub fn bold() -> &'static [u8] {
    static FONT: LazyLock<Vec<u8>> = LazyLock::new(|| bridge::part(Part::BoldFont).unwrap_or_default());
    &FONT
}

/// A font of fixed width is not worth its download.
pub fn monospace() -> &'static [u8] {
    regular()
}

/// A browser does not hand out its fonts, so it draws the text, and each run of ink in a row becomes a rectangle.
fn trace(text: &str, is_bold: bool) -> Option<Glyph> {
    let (width, runs) = bridge::trace(text, is_bold)?;
    let mut path = PathBuilder::new();
    let rect = |[row, from, to]: [f32; 3]| {
        Rect::from_xywh(from / EM_PIXELS, (row - ROWS_ABOVE) / EM_PIXELS, (to - from) / EM_PIXELS, 1.0 / EM_PIXELS)
    };
    runs.into_iter().filter_map(rect).for_each(|rect| path.push_rect(rect));
    Some(Glyph { advance: width / EM_PIXELS, outline: path.finish() })
}

/// A new font that has all of these characters, for text that came with a link or was typed.
pub fn fallback(characters: &str) -> Option<(&'static [u8], u32)> {
    let glyphs = characters.chars().map(|it| Some((it, trace(it.encode_utf8(&mut [0; 4]), false)?)));
    Some((truetype::write(&glyphs.collect::<Option<BTreeMap<_, _>>>()?, &|_, _| 0.0).leak(), 0))
}

/// A line of bold text in a script whose letters join or change places, or that the site has no glyphs for.
pub fn shaped(text: &str) -> Option<Path> {
    trace(text, true)?.outline
}
