//! What to draw, as a list of tinted sprites. All measures are pixels.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use miau_engine::{Pos, Size};
use resvg::tiny_skia::{self as skia, FilterQuality, Paint, Pixmap, PixmapPaint, Transform};

use super::{Art, SpriteId, Sprites};

/// Where a board is: its top left corner, and the side of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub origin: Pos2,
    pub cell: f32,
}

impl Camera {
    /// The board as large as fits `area` with a margin, in whole pixels, with cells of at most `largest`.
    pub fn fit(size: Size, area: Rect, largest: f32) -> Camera {
        let cells = vec2(size.width.into(), size.height.into());
        let cell = (area.size() / (cells + Vec2::splat(0.5))).min_elem().clamp(0.1, largest.max(0.1));
        let cell = if cell >= 4.0 { cell.floor() } else { cell };
        Camera { origin: (area.center() - cells * cell / 2.0).round(), cell }
    }

    /// The middle of the cell at `place`, which may lie between cells.
    pub fn centre(&self, place: Vec2) -> Pos2 {
        self.origin + (place + Vec2::splat(0.5)) * self.cell
    }

    pub fn board(&self, size: Size) -> Rect {
        Rect::from_min_size(self.origin, vec2(size.width.into(), size.height.into()) * self.cell)
    }

    pub fn cell_at(&self, point: Pos2, size: Size) -> Option<Pos> {
        let place = ((point - self.origin) / self.cell).floor();
        size.cell(place.x as i32, place.y as i32)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Quad {
    pub sprite: SpriteId,
    pub rect: Rect,
    /// Multiplies the sprite; premultiplied like it.
    pub tint: Color32,
    /// Clockwise about the middle, in radians.
    pub angle: f32,
}

pub struct Scene {
    pub background: Color32,
    pub quads: Vec<Quad>,
    pub sprites: Sprites,
    /// What lies wholly outside this need not be drawn.
    pub viewport: Rect,
    /// The camera of the last board that was drawn in this frame.
    pub camera: Option<Camera>,
    solid: SpriteId,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            background: Color32::BLACK,
            quads: Vec::new(),
            sprites: Sprites::default(),
            viewport: Rect::NOTHING,
            camera: None,
            solid: SpriteId(0),
        }
    }
}

impl Scene {
    /// Empties the list for a new frame of this size.
    pub fn begin(&mut self, size: Vec2, background: Color32) {
        self.sprites.begin_frame();
        self.quads.clear();
        (self.background, self.viewport, self.camera) = (background, Rect::from_min_size(Pos2::ZERO, size), None);
        self.solid = self.sprites.get(Art::Solid, 4.0);
    }

    #[inline]
    pub fn put(&mut self, sprite: SpriteId, centre: Pos2, side: f32, tint: Color32, angle: f32) {
        self.quads.push(Quad { sprite, rect: Rect::from_center_size(centre, Vec2::splat(side)), tint, angle });
    }

    /// Draws art at a size that does not change from frame to frame.
    pub fn art(&mut self, art: Art, centre: Pos2, side: f32, tint: Color32) {
        let sprite = self.sprites.get(art, side);
        self.put(sprite, centre, side, tint, 0.0);
    }

    #[inline]
    pub fn fill(&mut self, rect: Rect, tint: Color32) {
        self.quads.push(Quad { sprite: self.solid, rect, tint, angle: 0.0 });
    }

    /// The same, but a square that carries on the last one's row and colour just makes that longer.
    #[inline]
    pub fn fill_joined(&mut self, rect: Rect, tint: Color32) {
        let carries_on = |last: &Rect| last.y_range() == rect.y_range() && (last.right() - rect.left()).abs() < 0.01;
        match self.quads.last_mut() {
            Some(last) if last.tint == tint && last.sprite == self.solid && carries_on(&last.rect) => {
                last.rect.max.x = rect.max.x
            }
            _ => self.fill(rect, tint),
        }
    }

    /// The parts overlap, so the colour has to be opaque.
    pub fn fill_rounded(&mut self, rect: Rect, radius: f32, color: Color32) {
        let (rect, radius) = (Rect::from_min_max(rect.min.round(), rect.max.round()), radius.round());
        let inner = rect.shrink(radius);
        for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
            self.art(Art::Disc, corner, 2.0 * radius, color);
        }
        self.fill(inner.expand2(vec2(radius, 0.0)), color);
        self.fill(Rect::from_min_max(pos2(inner.left(), rect.top()), inner.right_top()), color);
        self.fill(Rect::from_min_max(inner.left_bottom(), pos2(inner.right(), rect.bottom())), color);
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, tint: Color32) {
        let rect = Rect::from_center_size(from.lerp(to, 0.5), vec2(from.distance(to), width));
        self.quads.push(Quad { sprite: self.solid, rect, tint, angle: (to - from).angle() });
    }

    /// Draws the scene without a GPU.
    pub fn to_pixmap(&self) -> Pixmap {
        let size = self.viewport.size().max(Vec2::splat(1.0));
        let mut canvas = Pixmap::new(size.x as u32, size.y as u32).expect("a picture's size is bounded");
        canvas.fill(skia_color(self.background));
        for quad in &self.quads {
            let (rect, centre) = (quad.rect, quad.rect.center());
            let turn = Transform::from_rotate_at(quad.angle.to_degrees(), centre.x, centre.y);
            if quad.sprite == self.solid {
                let paint = Paint {
                    shader: skia::Shader::SolidColor(skia_color(quad.tint)),
                    anti_alias: quad.angle != 0.0,
                    ..Paint::default()
                };
                let rect = skia::Rect::from_ltrb(rect.left(), rect.top(), rect.right(), rect.bottom());
                rect.into_iter().for_each(|rect| canvas.fill_rect(rect, &paint, turn, None));
            } else if rect.width() > 0.5 {
                let sprite = tinted(self.sprites.pixmap(quad.sprite), quad.tint);
                let scale = rect.size() / sprite.width() as f32;
                let place = turn.pre_translate(rect.left(), rect.top()).pre_scale(scale.x, scale.y);
                canvas.draw_pixmap(
                    0,
                    0,
                    Pixmap::as_ref(&sprite),
                    &PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() },
                    place,
                    None,
                );
            }
        }
        canvas
    }
}

fn skia_color(color: Color32) -> skia::Color {
    let [r, g, b, a] = color.to_array().map(f32::from);
    let straight = |channel: f32| (channel / a.max(1.0)).min(1.0);
    skia::Color::from_rgba(straight(r), straight(g), straight(b), a / 255.0).unwrap_or(skia::Color::BLACK)
}

fn tinted(sprite: &Pixmap, tint: Color32) -> std::borrow::Cow<'_, Pixmap> {
    let mut sprite = std::borrow::Cow::Borrowed(sprite);
    if tint != Color32::WHITE {
        let channels = sprite.to_mut().data_mut().iter_mut().zip(tint.to_array().into_iter().cycle());
        channels.for_each(|(value, by)| *value = (u16::from(*value) * u16::from(by) / 255) as u8);
    }
    sprite
}
