//! Everything that a sprite can show, and how each is painted. Shapes are given in a unit square.

use std::sync::Arc;

use egui::{Color32, Rect, pos2, vec2};
use miau_engine::catalog::{NounDef, Picture, Still};
use miau_engine::{Dir, Level, Word};
use resvg::tiny_skia::{self as skia, Pixmap};

use super::canvas::{Canvas, circle, line, polygon, rounded, square};
use super::caption::Caption;
use super::lettering;
use super::terrain::TerrainTile;
use super::theme::{Theme, WordClass, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WordState {
    Idle,
    /// All the rules that it is part of are overruled.
    Overruled,
    Live,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A noun's picture, or a tile with its first letters.
    Object {
        name: Arc<str>,
        picture: Option<Still>,
        color: Color32,
    },
    /// A picture that fills its cell, so that it meets its neighbours.
    Tile {
        picture: Still,
        color: Color32,
    },
    /// `picture` stands in for the text where no font has its letters.
    Word {
        text: Arc<str>,
        class: WordClass,
        state: WordState,
        picture: Option<Still>,
        color: Color32,
        ground: Color32,
        high_contrast: bool,
    },
    Terrain(TerrainTile),
    /// A picture in the shades of one colour.
    Dyed(Box<Art>, Color32),
    /// A small plate along the bottom of a cell.
    Label(Arc<str>),
    /// A number in a disc.
    Badge(u8),
    /// Points right.
    Arrow,
    // The rest are white, to be tinted.
    Solid,
    Disc,
    Glow,
    Ring,
    /// The outline of a noun's tile.
    Frame,
    Spark,
    Cross,
}

impl Art {
    pub fn emoji(emoji: &str) -> Art {
        Art::picture(Picture::Emoji(emoji.into()))
    }

    pub fn picture(picture: Picture) -> Art {
        Art::Object { name: "?".into(), picture: Some(picture.into()), color: Color32::GRAY }
    }

    pub fn word(
        text: &str,
        class: WordClass,
        state: WordState,
        look: Option<&NounDef>,
        color: Color32,
        theme: &Theme,
    ) -> Art {
        Art::Word {
            text: text.to_uppercase().into(),
            class,
            state,
            picture: look.and_then(NounDef::icon),
            color,
            ground: theme.board,
            high_contrast: theme.high_contrast,
        }
    }

    /// A noun's object on its own.
    pub fn object(name: &str, look: &NounDef, color: Color32, theme: &Theme) -> Art {
        match (look.icon(), look.terrain) {
            (Some(picture), _) if look.animation.has_joins() => Art::Tile { picture, color },
            (picture, Some(terrain)) => Art::Terrain(TerrainTile::alone(terrain, name, picture, color, theme.board)),
            (picture, None) => Art::Object { name: name.into(), picture, color },
        }
    }

    /// An entity of one level, on its own.
    pub fn of(level: &Level, kind: miau_engine::Kind, state: WordState, theme: &Theme) -> Art {
        let word = kind.as_word().unwrap_or(Word::Noun(kind.noun()));
        let look = if let Word::Noun(noun) = word { Some(&level.lexicon.noun(noun).look) } else { None };
        let name = level.lexicon.spell(word);
        let color = theme.word(&level.palette, name, word.into(), look);
        match look.filter(|_| !kind.is_word()) {
            Some(look) => Art::object(name, look, color, theme),
            None => Art::word(name, word.into(), state, look, color, theme),
        }
    }

    /// An object with another of its noun's pictures.
    pub(super) fn showing(mut self, still: Still) -> Art {
        match &mut self {
            Art::Object { picture, .. } | Art::Terrain(TerrainTile { picture, .. }) => *picture = Some(still),
            Art::Tile { picture, .. } => *picture = still,
            _ => {}
        }
        self
    }

    /// The same in the colour of a colour word, if it has one.
    pub(super) fn colored(mut self, paint: Option<Color32>) -> Art {
        let Some(paint) = paint else { return self };
        // Black has to be seen on a dark board.
        let paint = if is_dark(paint) { mix(paint, Color32::WHITE, 0.24) } else { paint };
        match &mut self {
            Art::Word { color, .. } | Art::Terrain(TerrainTile { color, .. }) => *color = paint,
            _ => return Art::Dyed(self.into(), paint),
        }
        self
    }

    /// The one colour that stands for it where a cell is only a few pixels.
    pub fn color(&self) -> Color32 {
        match *self {
            Art::Terrain(TerrainTile { color, ground, .. }) => mix(ground, color, 0.5),
            Art::Object { color, .. } | Art::Tile { color, .. } | Art::Word { color, .. } | Art::Dyed(_, color) => {
                color
            }
            _ => Color32::WHITE,
        }
    }

    /// A square picture with premultiplied alpha.
    pub fn paint(&self, side: u16) -> Pixmap {
        let mut canvas = Canvas::new(side);
        let (white, dark, middle) = (Color32::WHITE, Color32::from_rgb(14, 15, 22), pos2(0.5, 0.5));
        match self {
            Art::Object { name, picture, color } => paint_object(&mut canvas, name, picture.as_ref(), *color),
            Art::Tile { picture, .. } => _ = canvas.picture(Some(picture), square(0.0)),
            Art::Word { .. } => paint_word(&mut canvas, self),
            Art::Terrain(tile) => tile.paint(&mut canvas),
            Art::Dyed(art, color) => canvas.pixmap = dye(art.paint(side), *color),
            Art::Label(text) => {
                let plate = Rect::from_min_max(pos2(0.04, 0.72), pos2(0.96, 0.98));
                canvas.fill(rounded(plate, 0.08), dark.gamma_multiply(0.88));
                let text = &miau_language::word(text);
                canvas.fill(lettering::fit(text, plate.shrink2(vec2(0.05, 0.0)), 0.17, usize::MAX), white);
            }
            Art::Badge(number) => {
                canvas.fill(circle(middle, 0.5), white);
                let text = if *number > 9 { "9+".into() } else { number.to_string() };
                canvas.fill(lettering::fit(&text, square(0.16), 0.52, 2), dark);
            }
            Art::Arrow => {
                let head = || polygon(&[(0.26, 0.16), (0.82, 0.5), (0.26, 0.84)]);
                canvas.stroke(head(), dark, 0.26);
                canvas.fill(head(), white);
            }
            Art::Solid => canvas.pixmap.fill(skia::Color::WHITE),
            Art::Disc => canvas.fill(circle(middle, 0.5), white),
            Art::Glow => (1..=24)
                .for_each(|ring| canvas.fill(circle(middle, 0.14 + 0.015 * ring as f32), white.gamma_multiply(0.05))),
            Art::Ring => canvas.stroke(circle(middle, 0.45), white, 0.06),
            Art::Frame => canvas.stroke(rounded(square(0.09), 0.12), white, 0.045),
            Art::Spark => {
                let points = [
                    (0.5, 0.0),
                    (0.62, 0.38),
                    (1.0, 0.5),
                    (0.62, 0.62),
                    (0.5, 1.0),
                    (0.38, 0.62),
                    (0.0, 0.5),
                    (0.38, 0.38),
                ];
                canvas.fill(polygon(&points), white);
            }
            Art::Cross => [(0.2, 0.8), (0.8, 0.2)]
                .into_iter()
                .for_each(|(from, to)| canvas.stroke(line(&[(from, 0.2), (to, 0.8)]), white, 0.14)),
        }
        canvas.pixmap
    }
}

fn is_dark(color: Color32) -> bool {
    egui::Rgba::from(color).intensity() < 0.05
}

/// Keeps the picture's light and shade.
fn dye(mut picture: Pixmap, color: Color32) -> Pixmap {
    for pixel in picture.pixels_mut() {
        let own = pixel.demultiply();
        let light = (0.3 * f32::from(own.red()) + 0.59 * f32::from(own.green()) + 0.11 * f32::from(own.blue())) / 255.0;
        let dyed = match light < 0.75 {
            true => mix(Color32::BLACK, color, 0.3 + 0.7 * light / 0.75),
            false => mix(color, Color32::WHITE, light - 0.75),
        };
        *pixel = skia::ColorU8::from_rgba(dyed.r(), dyed.g(), dyed.b(), own.alpha()).premultiply();
    }
    picture
}

/// In the lower half of a tile.
fn paint_arrow(canvas: &mut Canvas, dir: Dir, ink: Color32) {
    let ahead = vec2(dir.offset().0 as f32, dir.offset().1 as f32);
    let point = |along: f32, across: f32| (pos2(0.5, 0.665) + ahead * along + ahead.rot90() * across).into();
    let tail = if ahead.y == 0.0 { 0.17 } else { 0.11 };
    canvas.stroke(line(&[point(-tail, 0.0), point(0.02, 0.0)]), ink, 0.085);
    canvas.fill(polygon(&[point(tail - 0.12, -0.135), point(tail + 0.05, 0.0), point(tail - 0.12, 0.135)]), ink);
}

fn paint_object(canvas: &mut Canvas, name: &str, picture: Option<&Still>, color: Color32) {
    if !canvas.picture(picture, square(0.1)) {
        canvas.fill(circle(pos2(0.5, 0.5), 0.4), color);
        canvas.stroke(circle(pos2(0.5, 0.5), 0.38), mix(color, Color32::BLACK, 0.35), 0.04);
        canvas.initials(&miau_language::word(name), square(0.24), mix(color, Color32::BLACK, 0.82));
    }
}

fn paint_word(canvas: &mut Canvas, word: &Art) {
    let &Art::Word { ref text, class, state, ref picture, color, ground, high_contrast } = word else { return };
    let live = state == WordState::Live;
    let color = if live { color } else { mix(ground, color, if high_contrast { 0.72 } else { 0.58 }) };
    let tile = square(0.07);
    let ink = match class {
        WordClass::Noun => {
            canvas.fill(rounded(tile, 0.14), mix(mix(ground, Color32::BLACK, 0.25), color, 0.13));
            canvas.stroke(rounded(tile.shrink(0.02), 0.12), color, if live { 0.045 } else { 0.03 });
            mix(color, Color32::WHITE, if live { 0.2 } else { 0.08 })
        }
        WordClass::Operator => {
            canvas.fill(circle(tile.center(), 0.43), mix(ground, color, if live { 0.24 } else { 0.18 }));
            color
        }
        WordClass::Property => {
            let (near, far, cut) = (0.07, 0.93, 0.16);
            let corners = [
                (near + cut, near),
                (far - cut, near),
                (far, near + cut),
                (far, far - cut),
                (far - cut, far),
                (near + cut, far),
                (near, far - cut),
                (near, near + cut),
            ];
            canvas.fill(polygon(&corners), color);
            if is_dark(color) { Color32::WHITE } else { mix(Color32::BLACK, color, 0.1) }
        }
        WordClass::Letter => {
            canvas.fill(rounded(square(if live { 0.04 } else { 0.1 }), 0.14), mix(ground, color, 0.22));
            color
        }
    };
    let margin = if class == WordClass::Property { 0.12 } else { 0.145 };
    let (caption, lines) =
        (Caption::of(text, class), |top, bottom| Rect::from_min_max(pos2(margin, top), pos2(1.0 - margin, bottom)));
    let letters = match caption.arrow {
        Some(_) => lettering::fit(&caption.text, lines(0.22, 0.48), 0.24, 6),
        None => lettering::fit(&caption.text, lines(0.2, 0.8), if class == WordClass::Letter { 0.52 } else { 0.3 }, 6),
    };
    caption.arrow.into_iter().for_each(|dir| paint_arrow(canvas, dir, ink));
    if letters.is_some() || !canvas.picture(picture.as_ref(), square(0.26)) {
        canvas.fill(letters.or_else(|| lettering::fit("?", square(0.3), 0.3, 1)), ink);
    }
    if state == WordState::Overruled {
        canvas.stroke(line(&[(0.1, 0.78), (0.9, 0.22)]), Color32::from_black_alpha(200), 0.1);
        canvas.stroke(line(&[(0.1, 0.78), (0.9, 0.22)]), Color32::from_rgb(255, 96, 106), 0.055);
    }
}
