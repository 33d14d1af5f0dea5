//! What to draw, as a list of tinted sprites. All measures are pixels.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use miau_engine::{Pos, Size};

use super::{Art, SpriteId, Sprites};

/// The least side of a cell in which a picture can be made out.
const SMALLEST_CELL: f32 = 6.0;
/// The most cells with pictures along the shorter side of a window.
const MOST_CELLS_ACROSS: f32 = 120.0;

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
    /// Left and right are swapped before it is turned.
    pub mirrored: bool,
}

impl Quad {
    #[inline]
    pub fn new(sprite: SpriteId, rect: Rect, tint: Color32) -> Quad {
        Quad { sprite, rect, tint, angle: 0.0, mirrored: false }
    }

    /// Its width and height. The width is negative if it is mirrored.
    #[inline]
    pub fn signed_size(&self) -> Vec2 {
        self.rect.size() * vec2(if self.mirrored { -1.0 } else { 1.0 }, 1.0)
    }
}

/// A board whose cells are too small for pictures, as one colour a cell.
pub struct Mosaic {
    pub rect: Rect,
    pub size: Size,
    /// In reading order, and premultiplied.
    pub colors: Vec<Color32>,
    /// How many of the scene's quads lie under it.
    pub covered: usize,
}

impl Mosaic {
    /// Red, green, blue and alpha for each cell.
    pub fn bytes(&self) -> Vec<u8> {
        self.colors.iter().map(Color32::to_array).collect::<Vec<_>>().into_flattened()
    }
}

pub struct Scene {
    pub background: Color32,
    pub quads: Vec<Quad>,
    pub mosaic: Option<Mosaic>,
    /// A board with smaller cells than this becomes the mosaic.
    pub(super) smallest_cell: f32,
    pub sprites: Sprites,
    /// What lies wholly outside this need not be drawn.
    pub viewport: Rect,
    /// The camera of the last board that was drawn in this frame.
    pub camera: Option<Camera>,
    pub(super) solid: SpriteId,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            background: Color32::BLACK,
            quads: Vec::new(),
            mosaic: None,
            smallest_cell: SMALLEST_CELL,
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
        self.mosaic = None;
        (self.background, self.viewport, self.camera) = (background, Rect::from_min_size(Pos2::ZERO, size), None);
        self.solid = self.sprites.get(Art::Solid, 4.0);
    }

    /// Bounds the cost of a frame, whatever the window's size. A picture in a file needs no such bound.
    pub fn limit_detail(&mut self) {
        self.smallest_cell = (self.viewport.size().min_elem() / MOST_CELLS_ACROSS).max(SMALLEST_CELL);
    }

    #[inline]
    pub fn put(&mut self, sprite: SpriteId, centre: Pos2, side: f32, tint: Color32, angle: f32) {
        self.quads.push(Quad { angle, ..Quad::new(sprite, Rect::from_center_size(centre, Vec2::splat(side)), tint) });
    }

    /// Draws art at a size that does not change from frame to frame.
    pub fn art(&mut self, art: Art, centre: Pos2, side: f32, tint: Color32) {
        let sprite = self.sprites.get(art, side);
        self.put(sprite, centre, side, tint, 0.0);
    }

    #[inline]
    pub fn fill(&mut self, rect: Rect, tint: Color32) {
        self.quads.push(Quad::new(self.solid, rect, tint));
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
        self.quads.push(Quad { angle: (to - from).angle(), ..Quad::new(self.solid, rect, tint) });
    }

    /// The quads under the mosaic, and those over it.
    pub fn layers(&self) -> (&[Quad], &[Quad]) {
        self.quads.split_at(self.mosaic.as_ref().map_or(0, |mosaic| mosaic.covered))
    }
}
