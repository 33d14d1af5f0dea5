//! Glyphs as paths, and a small TrueType font made of paths. A path is in ems, with its baseline at 0 and y downwards.
//!
//! The font has only what `ab_glyph` reads. Subsetting crates drop the table of characters, and cannot merge fonts.

use std::collections::BTreeMap;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};
use resvg::tiny_skia::{Path, PathBuilder, PathSegment, Point, Transform};

/// Fine enough for the largest text, and coarse enough that a step between two points fits a byte.
const UNITS: f32 = 256.0;
/// Those of DejaVu Sans, so that baselines meet.
const ASCENT: f32 = 0.928;
const DESCENT: f32 = -0.236;

#[derive(Clone, Default)]
pub struct Glyph {
    pub advance: f32,
    pub outline: Option<Path>,
}

impl Glyph {
    /// `None` if the font lacks the character.
    pub fn of(font: &FontRef, character: char) -> Option<Glyph> {
        let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
        Some(Glyph { advance: font.h_advance_unscaled(id) / font.units_per_em()?, outline: outline(font, id) })
    }
}

pub fn covers(font: &FontRef, text: &str) -> bool {
    text.chars().all(|it| it.is_whitespace() || font.glyph_id(it).0 != 0)
}

/// How much further apart two characters go, in ems.
pub fn kerning(font: &FontRef, left: char, right: char) -> f32 {
    font.kern_unscaled(font.glyph_id(left), font.glyph_id(right)) / font.units_per_em().unwrap_or(f32::MAX)
}

pub fn outline(font: &FontRef, glyph: GlyphId) -> Option<Path> {
    let mut path = PathBuilder::new();
    for curve in font.outline(glyph)?.curves {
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
    let scale = 1.0 / font.units_per_em()?;
    path.finish()?.transform(Transform::from_scale(scale, -scale))
}

/// Each point with whether it lies on the curve. TrueType has only quadratic curves, so a cubic one becomes two.
fn contours(path: &Path) -> Vec<Vec<(Point, bool)>> {
    let between = |from: Point, to: Point, part: f32| {
        Point::from_xy(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part)
    };
    let mut all: Vec<Vec<(Point, bool)>> = Vec::new();
    for segment in path.segments() {
        match (segment, all.last_mut()) {
            (PathSegment::MoveTo(to), _) => all.push(vec![(to, true)]),
            (PathSegment::LineTo(to), Some(points)) => points.push((to, true)),
            (PathSegment::QuadTo(by, to), Some(points)) => points.extend([(by, false), (to, true)]),
            (PathSegment::CubicTo(first, second, to), Some(points)) => {
                let from = points[points.len() - 1].0;
                points.extend([(between(from, first, 0.75), false), (between(to, second, 0.75), false), (to, true)]);
            }
            _ => {}
        }
    }
    for points in &mut all {
        // The way back to the start goes without saying, and so does a point halfway between two controls.
        let start = points[0];
        points.pop_if(|last| *last == start);
        let is_implied = |place: usize| match points.get(place.wrapping_sub(1)..place + 2) {
            Some(&[(before, false), (point, true), (after, false)]) => {
                between(before, after, 0.5).distance(point) < 0.5 / UNITS
            }
            _ => false,
        };
        *points = (0..points.len()).filter(|&place| !is_implied(place)).map(|place| points[place]).collect();
    }
    all.retain(|points| points.len() > 1);
    all
}

fn units(ems: f32) -> i32 {
    (ems * UNITS).round() as i32
}

fn shorts(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_be_bytes()).collect()
}

fn longs(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u32).to_be_bytes()).collect()
}

/// An entry of `glyf`. Its bounds are left at 0, as the reader works them out.
fn glyph_entry(path: &Path) -> Vec<u8> {
    const SHORT: u8 = 0x02;
    const SAME_OR_POSITIVE: u8 = 0x10;
    let contours = contours(path);
    let (mut head, mut flags, mut steps) =
        (vec![contours.len() as i32, 0, 0, 0, 0], Vec::new(), [Vec::new(), Vec::new()]);
    let mut last = [0, 0];
    for points in &contours {
        for &(point, is_on_curve) in points {
            let mut flag = u8::from(is_on_curve);
            for (axis, place) in [units(point.x), units(-point.y)].into_iter().enumerate() {
                let step = place - std::mem::replace(&mut last[axis], place);
                match u8::try_from(step.abs()) {
                    Ok(0) => flag |= SAME_OR_POSITIVE << axis,
                    Ok(length) => {
                        flag |= (SHORT | if step > 0 { SAME_OR_POSITIVE } else { 0 }) << axis;
                        steps[axis].push(length);
                    }
                    Err(_) => steps[axis].extend(shorts(&[step])),
                }
            }
            flags.push(flag);
        }
        head.push(flags.len() as i32 - 1);
    }
    // There is no hinting.
    head.push(0);
    [shorts(&head), flags, steps.concat()].concat()
}

/// A font of these glyphs, or of as many as a font can hold. `kerning` is asked about pairs of Latin letters.
pub fn write(glyphs: &BTreeMap<char, Glyph>, kerning: &dyn Fn(char, char) -> f32) -> Vec<u8> {
    let numbered = || (1..0xFFFE).zip(glyphs);
    let (mut glyf, mut starts, mut metrics) = (Vec::new(), vec![0, 0], vec![0, 0]);
    // Each is the first and the last of a run of characters, and the first one's glyph.
    let mut runs: Vec<[usize; 3]> = Vec::new();
    for (number, (&character, glyph)) in numbered() {
        glyf.extend(glyph.outline.iter().flat_map(glyph_entry));
        starts.push(glyf.len());
        metrics.extend([units(glyph.advance), 0]);
        match runs.last_mut().filter(|run| run[1] + 1 == character as usize) {
            Some(run) => run[1] += 1,
            None => runs.push([character as usize, character as usize, number as usize]),
        }
    }
    let latin = || numbered().take_while(|(_, (character, _))| **character < 'Ā');
    let pairs =
        latin().flat_map(|left| latin().map(move |right| [left.0, right.0, units(kerning(*left.1.0, *right.1.0))]));
    let pairs = Vec::from_iter(pairs.filter(|pair| pair[2] != 0));
    let (count, kerned) = (starts.len() as i32 - 1, pairs.len() as i32);
    let cmap = [
        shorts(&[0, 1, 0, 4, 0, 12, 12, 0]),
        longs(&[16 + 12 * runs.len(), 0, runs.len()]),
        longs(runs.as_flattened()),
    ];
    let tables: [(&[u8; 4], Vec<u8>); 8] = [
        (b"cmap", cmap.concat()),
        (b"glyf", glyf),
        (b"head", shorts(&[&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, UNITS as i32][..], &[0; 15], &[1, 0]].concat())),
        (b"hhea", shorts(&[&[1, 0, units(ASCENT), units(DESCENT)][..], &[0; 13], &[count]].concat())),
        (b"hmtx", shorts(&metrics)),
        (b"kern", shorts(&[&[0, 1, 0, 14 + 6 * kerned, 1, kerned, 0, 0, 0], pairs.as_flattened()].concat())),
        (b"loca", longs(&starts)),
        (b"maxp", shorts(&[0, 0x5000, count])),
    ];
    let (mut directory, mut contents) = (shorts(&[1, 0, tables.len() as i32, 0, 0, 0]), Vec::new());
    for (tag, table) in &tables {
        directory.extend([tag.to_vec(), longs(&[0, 12 + 16 * tables.len() + contents.len(), table.len()])].concat());
        contents.extend_from_slice(table);
    }
    [directory, contents].concat()
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::{FillRule, Mask, Rect};

    use super::*;

    fn coverage(path: &Path) -> Vec<u8> {
        let mut mask = Mask::new(48, 48).unwrap();
        mask.fill_path(path, FillRule::Winding, true, Transform::from_scale(32.0, 32.0).post_translate(4.0, 36.0));
        mask.data().into()
    }

    #[test]
    fn a_written_font_has_the_shapes_widths_and_kerning_that_went_in() {
        let source = FontRef::try_from_slice(dejavu::sans::regular()).unwrap();
        let mut glyphs = BTreeMap::from_iter("AV éßЖ★😀".chars().map(|it| (it, Glyph::of(&source, it).unwrap())));
        let mut cubic = PathBuilder::new();
        cubic.move_to(0.0, 0.0);
        cubic.cubic_to(0.0, -0.4, 0.3, -0.7, 0.7, -0.7);
        cubic.push_rect(Rect::from_ltrb(0.0, 0.1, 1.3, 0.2).unwrap());
        glyphs.insert('猫', Glyph { advance: 1.3, outline: cubic.finish() });
        let bytes = write(&glyphs, &|left, right| kerning(&source, left, right));
        let font = FontRef::try_from_slice(&bytes).unwrap();
        for (&character, glyph) in &glyphs {
            let read = Glyph::of(&font, character).unwrap();
            assert!((read.advance - glyph.advance).abs() < 0.003, "{character}");
            let [was, is] = [glyph, &read].map(|it| it.outline.as_ref().map_or(Vec::new(), coverage));
            assert!(was.len() == is.len() && was.iter().zip(is).all(|(was, is)| was.abs_diff(is) < 100), "{character}");
        }
        assert!(!covers(&font, "B"));
        assert!(
            (kerning(&font, 'A', 'V') - kerning(&source, 'A', 'V')).abs() < 0.003 && kerning(&font, 'A', 'V') < -0.01
        );
    }
}
