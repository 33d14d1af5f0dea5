//! Draws single figures, each wherever an animation has put it.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Rect, Vec2, vec2};
use miau_engine::catalog::Sides;
use miau_engine::{Dir, Kind, Level, Properties, Property};
use rustc_hash::FxHashMap;

use super::animated::{self, Clock};
use super::demeanour::Bearing;
use super::layout::{Figure, Placement, place_of};
use super::looks::Looks;
use super::{Art, Camera, Mosaic, Quad, Scene, SpriteId, Style, Theme, WordState, mix, terrain};

/// Below this many pixels a cell, arrows, locks and labels are left out.
const SMALLEST_DETAIL: f32 = 14.0;
/// Where the signs of a figure's moods go, from its middle.
const SIGN_PLACES: [Vec2; 6] =
    [vec2(0.32, -0.32), vec2(-0.32, -0.32), vec2(-0.32, 0.32), vec2(0.32, 0.32), vec2(0.0, -0.4), vec2(0.0, 0.4)];

/// How a figure is shown at one moment, in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub place: Vec2,
    pub placement: Placement,
    pub opacity: f32,
    pub angle: f32,
}

impl Pose {
    pub fn of(figure: &Figure) -> Pose {
        Pose { place: place_of(figure.pos), placement: figure.placement, opacity: 1.0, angle: 0.0 }
    }

    pub fn scaled(mut self, by: f32) -> Pose {
        self.placement.scale *= by;
        self
    }
}

pub(super) fn heading(dir: Dir) -> Vec2 {
    vec2(dir.offset().0 as f32, dir.offset().1 as f32)
}

/// The angle to turn a picture by, and whether to mirror it, so that it points to `facing`.
/// One that is seen from the side is mirrored to look back, as half a turn would stand it on its head.
fn orientation(points: Dir, facing: Dir) -> (f32, bool) {
    match (points, facing) {
        (Dir::Right, Dir::Left) | (Dir::Left, Dir::Right) => (0.0, true),
        _ => ((facing as i32 - points as i32) as f32 * FRAC_PI_2, false),
    }
}

/// What figures that have the same sprite have in common.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    kind: Kind,
    word_state: WordState,
    joins: u8,
    pattern: u8,
    color: Option<Property>,
    frame: Option<(Dir, Sides, usize)>,
    has_face: bool,
}

/// Draws for one frame.
pub(super) struct Brush<'a> {
    pub scene: &'a mut Scene,
    pub camera: Camera,
    pub theme: Theme,
    pub style: Style,
    pub looks: Looks<'a>,
    /// That of the figures which the player steers.
    pub bearing: Bearing,
    level: &'a Level,
    clock: Clock,
    /// Spares each of many like figures from building its [`Art`] again.
    known: FxHashMap<Likeness, SpriteId>,
}

impl<'a> Brush<'a> {
    /// A colour among the properties of `level_itself` tints the floor.
    pub fn new(
        scene: &'a mut Scene,
        camera: Camera,
        level: &'a Level,
        style: Style,
        clock: Clock,
        level_itself: Properties,
    ) -> Brush<'a> {
        let (mut theme, looks) = (Theme::new(&level.palette, style.high_contrast), Looks::new(level));
        if let Some(color) = looks.color(level_itself, clock.beat) {
            theme.board = mix(theme.board, looks.paint_of(color, &theme), 0.16);
        }
        Brush {
            scene,
            camera,
            theme,
            style,
            looks,
            bearing: Bearing::default(),
            level,
            clock,
            known: FxHashMap::default(),
        }
    }

    pub fn color_of(&self, kind: Kind) -> Color32 {
        match Art::of(self.level, kind, WordState::Live, &self.theme) {
            Art::Terrain(tile) => tile.color,
            art => art.color(),
        }
    }

    /// Draws a white shape, `side` cells large. One sprite serves every size.
    pub fn shape(&mut self, art: Art, place: Vec2, side: f32, tint: Color32, angle: f32) {
        let sprite = self.scene.sprites.get(art, self.camera.cell * if side > 0.6 { 1.0 } else { 0.4 });
        self.scene.put(sprite, self.camera.centre(place), side * self.camera.cell, tint, angle);
    }

    fn sprite(&mut self, figure: &Figure) -> SpriteId {
        let pattern = if figure.joins == 0 { 0 } else { terrain::pattern_at(figure.pos) };
        let color = self.looks.color(figure.properties, self.clock.beat);
        let frame = figure.is_animated.then(|| (figure.faces, figure.sides, self.clock.frame(self.level, figure)));
        let Figure { kind, word_state, joins, .. } = *figure;
        let face = self.bearing.expression.and_then(|expression| figure.expressions(self.level)?.get(&expression));
        *self
            .known
            .entry(Likeness { kind, word_state, joins, pattern, color, frame, has_face: face.is_some() })
            .or_insert_with(|| {
                let art = match Art::of(self.level, figure.kind, figure.word_state, &self.theme) {
                    Art::Terrain(tile) => {
                        let has_twin =
                            self.level.lexicon.nouns().filter(|(_, it)| tile.resembles(&it.look)).count() > 1;
                        Art::Terrain(tile.joined(figure.joins, pattern, has_twin))
                    }
                    art => art,
                };
                let paint = color.map(|it| self.looks.paint_of(it, &self.theme));
                let (sprites, side) = (&mut self.scene.sprites, self.camera.cell);
                if let Some(face) = face {
                    sprites.keep(art.clone().colored(paint), side);
                    return sprites.get(art.showing(face.clone().into()).colored(paint), side);
                }
                let Some((sequence, (.., frame))) = animated::sequence_of(self.level, figure).zip(frame) else {
                    let plain =
                        self.level.lexicon.noun(kind.noun()).look.plain_picture().filter(|_| figure.is_animated);
                    return sprites
                        .get(plain.into_iter().fold(art, |art, it| art.showing(it.into())).colored(paint), side);
                };
                let art_of = |frame| art.clone().showing(sequence.get(frame)).colored(paint);
                (0..sequence.count()).for_each(|other| sprites.keep(art_of(other), side));
                sprites.get(art_of(frame), side)
            })
    }

    /// Draws a whole board as the colour of the last figure in each cell.
    pub fn mosaic(&mut self, figures: &[Figure]) {
        let size = self.level.size();
        let (mut colors, mut known) = (vec![Color32::TRANSPARENT; size.area()], FxHashMap::default());
        for figure in figures {
            let color = self.looks.color(figure.properties, self.clock.beat);
            colors[size.index(figure.pos)] =
                *known.entry((figure.kind, figure.word_state, figure.hidden, color)).or_insert_with(|| {
                    let art = Art::of(self.level, figure.kind, figure.word_state, &self.theme);
                    color
                        .map_or(art.color(), |it| self.looks.paint_of(it, &self.theme))
                        .gamma_multiply(figure.opacity())
                });
        }
        self.scene.mosaic =
            Some(Mosaic { rect: self.camera.board(size), size, colors, covered: self.scene.quads.len() });
    }

    #[inline]
    pub fn figure(&mut self, figure: &Figure, pose: Pose) {
        let cell = self.camera.cell;
        let lift = if figure.floats && !figure.is_ground { vec2(0.0, -0.09) } else { Vec2::ZERO };
        let place = pose.place + pose.placement.offset + lift;
        let (centre, side) = (self.camera.centre(place), cell * pose.placement.scale);
        if !self.scene.viewport.expand(cell).contains(centre) {
            return;
        }
        let (opacity, sprite) = (pose.opacity * figure.opacity(), self.sprite(figure));
        let tint = Color32::WHITE.gamma_multiply(opacity);
        if figure.is_you && !figure.is_ground {
            self.shape(
                Art::Glow,
                place,
                1.5 * pose.placement.scale,
                self.theme.accent.gamma_multiply(0.5 * opacity),
                0.0,
            );
        }
        if lift != Vec2::ZERO {
            let shadow = Rect::from_center_size(centre + vec2(0.0, 0.5 * side), vec2(0.6, 0.12) * side);
            let sprite = self.scene.sprites.get(Art::Disc, cell);
            self.scene.quads.push(Quad::new(sprite, shadow, self.theme.ink.gamma_multiply(0.22 * opacity)));
        }
        if figure.is_read && !figure.is_ground {
            let strength = if figure.word_state == WordState::Live { 1.0 } else { 0.4 };
            let sprite = self.scene.sprites.get(Art::Frame, cell);
            self.scene.put(
                sprite,
                centre,
                side * 1.1,
                self.color_of(figure.kind).gamma_multiply(strength * opacity),
                0.0,
            );
        }
        let (turn, mirrored) = self.orientation(figure);
        let rect = Rect::from_center_size(centre, Vec2::splat(side));
        let tilt = figure.expressions(self.level).map_or(0.0, |_| self.bearing.tilt);
        self.scene.quads.push(Quad { angle: pose.angle + turn + tilt, mirrored, ..Quad::new(sprite, rect, tint) });
        if cell >= SMALLEST_DETAIL {
            self.details(figure, place, pose.placement.scale, tint);
        }
    }

    /// The angle to turn its sprite by, and whether to mirror that.
    #[inline]
    fn orientation(&self, figure: &Figure) -> (f32, bool) {
        let look = &self.level.lexicon.noun(figure.kind.noun()).look;
        if look.animation.is_oriented() {
            let sequence = animated::sequence_of(self.level, figure);
            return sequence.map_or((0.0, false), |it| (f32::from(it.quarter_turns) * FRAC_PI_2, it.is_mirrored));
        }
        look.points.map_or((0.0, false), |points| orientation(points, figure.faces))
    }

    fn details(&mut self, figure: &Figure, place: Vec2, scale: f32, tint: Color32) {
        let noun = self.level.lexicon.noun(figure.kind.noun());
        let corner = |x: f32, y: f32| place + vec2(x, y) * scale;
        if figure.is_you && (self.style.high_contrast || figure.is_ground) {
            self.shape(
                Art::Ring,
                place,
                scale * if figure.is_ground { 0.4 } else { 1.1 },
                self.theme.accent * tint,
                0.0,
            );
        }
        let is_plain_to_see = || match noun.look.animation.is_oriented() {
            true => figure.is_animated && noun.look.animation.shows_facing(figure.faces),
            false => noun.look.points.is_some(),
        };
        if figure.shows_facing && !is_plain_to_see() {
            let ahead = heading(figure.faces);
            self.shape(Art::Arrow, place + ahead * 0.42 * scale, 0.26 * scale, tint, ahead.angle());
        }
        if self.style.labels && !figure.kind.is_word() {
            let sprite = self.scene.sprites.get(Art::Label(noun.name.clone()), self.camera.cell);
            self.scene.put(sprite, self.camera.centre(place), self.camera.cell * scale, tint, 0.0);
        }
        for (sign, place) in self.looks.signs(figure.properties).zip(SIGN_PLACES) {
            let sprite = self.scene.sprites.get(Art::emoji(sign), self.camera.cell * 0.5);
            let centre = self.camera.centre(corner(place.x, place.y));
            self.scene.put(sprite, centre, self.camera.cell * 0.5 * scale, tint, 0.0);
        }
        if figure.locked {
            let sprite = self.scene.sprites.get(Art::emoji("🔒"), self.camera.cell * 0.6);
            self.scene.put(sprite, self.camera.centre(corner(0.22, 0.2)), self.camera.cell * 0.6 * scale, tint, 0.0);
        }
        if let Some(height) = figure.badge {
            self.shape(Art::Badge(height), corner(0.36, 0.36), 0.34, tint, 0.0);
        }
    }
}
