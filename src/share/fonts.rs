//! The fonts that a site carries: the letters of Europe, and each further glyph that its texts need.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use ab_glyph::FontRef;

use crate::platform::fonts;
use crate::truetype::{self, Glyph, kerning};

/// What a link or a player is most likely to bring. A browser has to draw anything else itself, which is less sharp.
const USUAL_LETTERS: [RangeInclusive<char>; 6] =
    [' '..='~', '\u{A0}'..='ſ', 'Ș'..='ț', 'Ά'..='ώ', 'Ѐ'..='џ', '‐'..='„'];
/// What the screens and the editor draw besides their messages.
pub const SYMBOLS: &str = "•…‹›←↑→↓↶↷↻−⋯▲▶▸▼▾◀●◻★♭♯⚙⚠✓✔✕✗✘✦";

/// The regular font, and the bold one. Whatever the bold one lacks is taken from the regular.
pub(super) fn for_texts(texts: &str) -> [Vec<u8>; 2] {
    let used = BTreeSet::from_iter(texts.chars().filter(|it| !it.is_ascii()));
    // Tiles and captions are in capitals.
    let used = used.into_iter().flat_map(|it| it.to_uppercase().chain(it.to_lowercase()).chain([it]));
    let wanted = BTreeSet::from_iter(USUAL_LETTERS.into_iter().flatten().chain(SYMBOLS.chars()).chain(used));
    let from_elsewhere = |character: char| {
        let (data, index) = fonts::fallback(character.encode_utf8(&mut [0; 4]))?;
        Glyph::of(&FontRef::try_from_slice_and_index(data, index).ok()?, character)
    };
    [(fonts::regular(), true), (fonts::bold(), false)].map(|(data, is_last_resort)| {
        let font = FontRef::try_from_slice(data).expect("it is a font");
        let is_usual = |character| USUAL_LETTERS.iter().any(|range| range.contains(&character));
        let glyph =
            |it| Glyph::of(&font, it).or_else(|| (is_last_resort && !is_usual(it)).then(|| from_elsewhere(it))?);
        let glyphs = BTreeMap::from_iter(wanted.iter().filter_map(|&it| Some((it, glyph(it)?))));
        truetype::write(&glyphs, &|left, right| kerning(&font, left, right))
    })
}
