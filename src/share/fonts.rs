//! Blanks what the player can do without in its fonts: the names of glyphs, their hinting, and some tables and symbols. Zeros
//! compress to nothing, which takes about 270 kB off a site's download. No length changes, so every address in the module stays good.

use std::ops::Range;

const PRIVATE_USE: Range<usize> = 0xE000..0xF900;
/// Ancient scripts, the alphabets of mathematics, dominoes and playing cards.
const RARE: Range<usize> = 0x1_0000..0x1_F300;
/// Phonetic signs, symbols, hexagrams and emoji. Bold text takes these from the regular font instead.
const SYMBOLS: [Range<usize>; 4] = [0x1D00..0x1E00, 0x2100..0x2C00, 0x4DC0..0x4E00, 0x1_F300..0x2_0000];

struct Cut {
    font: &'static [u8],
    characters: Vec<Range<usize>>,
    tables: &'static [&'static [u8; 4]],
}

/// Only the words on tiles are shaped, and they are bold.
fn cuts() -> [Cut; 2] {
    let of_both = [PRIVATE_USE, RARE];
    [
        Cut {
            font: dejavu::sans::regular(),
            characters: of_both.to_vec(),
            tables: &[b"GDEF", b"GPOS", b"GSUB", b"MATH"],
        },
        Cut { font: dejavu::sans_condensed::bold(), characters: [&of_both[..], &SYMBOLS].concat(), tables: &[] },
    ]
}

/// A module that does not hold one of the fonts whole keeps it as it is.
pub(super) fn slim(module: &mut [u8]) {
    for Cut { font: whole, characters, tables } in cuts() {
        if let Some(start) = module.windows(whole.len()).position(|there| there[0] == whole[0] && there == whole) {
            let font = &mut module[start..][..whole.len()];
            tables.iter().for_each(|tag| font[table(whole, tag)].fill(0));
            blank_unread(font);
            drop_characters(font, &characters);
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

/// Where each glyph lies, in a TrueType font whose `loca` has long offsets, as both of ours do.
fn glyphs(font: &[u8]) -> Vec<Range<usize>> {
    let first = table(font, b"glyf").start;
    let starts = Vec::from_iter(table(font, b"loca").step_by(4).map(|entry| first + number(font, entry, 4)));
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn blank_unread(font: &mut [u8]) {
    // Version 3 of this table is its first 32 bytes, and has no names.
    let post = table(font, b"post");
    font[post.start..][..4].copy_from_slice(&[0, 3, 0, 0]);
    font[post.start + 32..post.end].fill(0);

    for glyph in glyphs(font).into_iter().filter(|glyph| !glyph.is_empty()).map(|glyph| glyph.start) {
        // A glyph that is made of others has a negative number of contours.
        let contours = number(font, glyph, 2);
        if contours < 0x8000 {
            let hinting = glyph + 10 + 2 * contours;
            let length = number(font, hinting, 2);
            font[hinting + 2..][..length].fill(0);
        }
    }
}

/// For a font whose last `cmap` subtable lists runs of characters (format 12). That becomes its only one.
fn drop_characters(font: &mut [u8], dropped: &[Range<usize>]) {
    let (Range { start: cmap, end: cmap_end }, glyphs) = (table(font, b"cmap"), glyphs(font));
    let last_record = cmap + 8 * number(font, cmap + 2, 2) - 4;
    font.copy_within(last_record..last_record + 8, cmap + 4);
    font[cmap + 2..][..2].copy_from_slice(&[0, 1]);
    let runs = cmap + number(font, cmap + 8, 4) + 16;
    let (mut kept, mut blanked) = (0u32, Vec::new());
    for run in (0..number(font, runs - 4, 4)).map(|index| runs + 12 * index) {
        let [first, last, glyph] = [0, 4, 8].map(|field| number(font, run + field, 4));
        if dropped.iter().any(|range| range.contains(&first) && range.contains(&last)) {
            blanked.extend(glyph..=glyph + last - first);
        } else {
            font.copy_within(run..run + 12, runs + 12 * kept as usize);
            kept += 1;
        }
    }
    font[runs - 4..runs].copy_from_slice(&kept.to_be_bytes());
    font[cmap + 12..runs - 16].fill(0);
    font[runs + 12 * kept as usize..cmap_end].fill(0);
    let others = (0..glyphs.len()).filter(|glyph| !blanked.contains(glyph));
    let parts = Vec::from_iter(others.flat_map(|glyph| parts_of(&font[glyphs[glyph].clone()])));
    blanked.into_iter().filter(|glyph| !parts.contains(glyph)).for_each(|glyph| font[glyphs[glyph].clone()].fill(0));
}

/// The glyphs that this one is made of.
fn parts_of(glyph: &[u8]) -> Vec<usize> {
    const LONG_OFFSETS: usize = 1;
    const MORE_PARTS: usize = 0x20;
    /// The flag of each kind of scaling, with its bytes.
    const SCALES: [(usize, usize); 3] = [(0x08, 2), (0x40, 4), (0x80, 8)];
    let next = |&part: &usize| {
        let flags = number(glyph, part, 2);
        let scale: usize = SCALES.iter().filter(|(flag, _)| flags & flag != 0).map(|(_, bytes)| bytes).sum();
        (flags & MORE_PARTS != 0).then_some(part + 6 + 2 * (flags & LONG_OFFSETS) + scale)
    };
    let first = glyph.first().is_some_and(|&sign| sign >= 0x80).then_some(10);
    std::iter::successors(first, next).map(|part| number(glyph, part + 2, 2)).collect()
}

#[cfg(test)]
mod tests {
    use ab_glyph::{Font, FontRef, GlyphId};

    #[test]
    fn a_character_keeps_its_outline_and_its_width_or_else_is_known_to_be_missing() {
        for super::Cut { font, characters: dropped, .. } in super::cuts() {
            let mut module = [b"before", font, b"after"].concat();
            super::slim(&mut module);
            let slimmed = module.strip_prefix(b"before").and_then(|rest| rest.strip_suffix(b"after")).unwrap();
            assert!(slimmed.iter().zip(font).filter(|(now, was)| now != was).count() > 50_000);
            let [old, new] = [font, slimmed].map(|bytes| FontRef::try_from_slice(bytes).unwrap());
            let shape = |font: &FontRef, id| format!("{:?} {}", font.outline(id), font.h_advance_unscaled(id));
            let mut spelled = vec![false; old.glyph_count()];
            for (id, character) in old.codepoint_ids() {
                spelled[usize::from(id.0)] = true;
                let may_go = dropped.iter().any(|range| range.contains(&(character as usize)));
                if !may_go || new.glyph_id(character) != GlyphId(0) {
                    assert_eq!((new.glyph_id(character), shape(&new, id)), (id, shape(&old, id)), "{character}");
                }
            }
            // Only shaping leads to these.
            let mut others = (0..).zip(spelled).filter(|(_, is_spelled)| !is_spelled).map(|(id, _)| GlyphId(id));
            assert!(others.all(|id| shape(&old, id) == shape(&new, id)));
        }
    }
}
