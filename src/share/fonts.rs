//! Blanks what the player never reads of its fonts: the names of glyphs and their hinting. Zeros compress to nothing, which
//! takes about 100 kB off a site's download. No length changes, so every address in the module stays good.

use std::ops::Range;

/// A module that does not hold one of the fonts whole keeps it as it is.
pub(super) fn slim(module: &mut [u8]) {
    for font in [dejavu::sans::regular(), dejavu::sans_condensed::bold()] {
        if let Some(start) = module.windows(font.len()).position(|there| there[0] == font[0] && there == font) {
            blank_unread(&mut module[start..][..font.len()]);
        }
    }
}

/// The big-endian number in so many bytes.
fn number(font: &[u8], offset: usize, bytes: usize) -> usize {
    font[offset..][..bytes].iter().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

fn table(font: &[u8], tag: &[u8; 4]) -> Range<usize> {
    let record = (0..number(font, 4, 2)).map(|index| 12 + 16 * index).find(|&record| font[record..].starts_with(tag));
    record
        .map_or(0..0, |record| number(font, record + 8, 4)..number(font, record + 8, 4) + number(font, record + 12, 4))
}

/// For a TrueType font whose `loca` has long offsets, as both of ours do.
fn blank_unread(font: &mut [u8]) {
    // Version 3 of this table is its first 32 bytes, and has no names.
    let post = table(font, b"post");
    font[post.start..][..4].copy_from_slice(&[0, 3, 0, 0]);
    font[post.start + 32..post.end].fill(0);

    let glyphs = table(font, b"glyf").start;
    let starts = Vec::from_iter(table(font, b"loca").step_by(4).map(|entry| glyphs + number(font, entry, 4)));
    for glyph in starts.windows(2).filter(|pair| pair[0] < pair[1]).map(|pair| pair[0]) {
        // A glyph that is made of others has a negative number of contours.
        let contours = number(font, glyph, 2);
        if contours < 0x8000 {
            let hinting = glyph + 10 + 2 * contours;
            let length = number(font, hinting, 2);
            font[hinting + 2..][..length].fill(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use ab_glyph::{Font, FontRef, GlyphId};

    #[test]
    fn every_glyph_keeps_its_outline_and_its_width() {
        for font in [dejavu::sans::regular(), dejavu::sans_condensed::bold()] {
            let mut module = [b"before", font, b"after"].concat();
            super::slim(&mut module);
            let slimmed = module.strip_prefix(b"before").and_then(|rest| rest.strip_suffix(b"after")).unwrap();
            assert!(slimmed.iter().zip(font).filter(|(now, was)| now != was).count() > 50_000);
            let [old, new] = [font, slimmed].map(|bytes| FontRef::try_from_slice(bytes).unwrap());
            for id in (0..old.glyph_count() as u16).map(GlyphId) {
                let shape = |font: &FontRef| format!("{:?} {}", font.outline(id), font.h_advance_unscaled(id));
                assert_eq!(shape(&old), shape(&new));
            }
        }
    }
}
