//! Painting in a unit square, and the shapes that are painted.

use egui::{Color32, Pos2, Rect, pos2, vec2};
use miau_engine::catalog::Still;
use resvg::tiny_skia::{
    self as skia, FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::image::paint_picture;
use super::lettering;

/// A square pixmap that is drawn on in unit coordinates.
pub(super) struct Canvas {
    pub pixmap: Pixmap,
    side: f32,
    clip: Option<Mask>,
}

impl Canvas {
    pub fn new(side: u16) -> Canvas {
        let side = side.max(1);
        Canvas {
            pixmap: Pixmap::new(side.into(), side.into()).expect("the side is not 0"),
            side: side.into(),
            clip: None,
        }
    }

    fn paint_of(color: Color32) -> Paint<'static> {
        let [r, g, b, a] = color.to_srgba_unmultiplied();
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, if color.is_opaque() { 255 } else { a });
        paint
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.side, self.side)
    }

    pub fn fill(&mut self, path: Option<Path>, color: Color32) {
        let Some(path) = path else { return };
        self.pixmap.fill_path(&path, &Self::paint_of(color), FillRule::Winding, self.scale(), self.clip.as_ref());
    }

    pub fn stroke(&mut self, path: Option<Path>, color: Color32, width: f32) {
        let Some(path) = path else { return };
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &Self::paint_of(color), &stroke, self.scale(), self.clip.as_ref());
    }

    /// Later fills and strokes stay inside `path`.
    pub fn clip_to(&mut self, path: Option<Path>) {
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height());
        mask.iter_mut().zip(&path).for_each(|(mask, path)| mask.fill_path(path, FillRule::Winding, true, self.scale()));
        self.clip = mask;
    }

    /// False if there is none, or none that can be drawn.
    pub fn picture(&mut self, picture: Option<&Still>, area: Rect) -> bool {
        let area = area * self.side;
        picture.is_some_and(|picture| paint_picture(picture, &mut self.pixmap, area.min.into(), area.width()))
    }

    /// The first two letters of a name, for a noun that has no picture.
    pub fn initials(&mut self, name: &str, area: Rect, color: Color32) {
        let mut letters = name.chars();
        let initials: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters.next()).collect();
        let fit = |text: &str| lettering::fit(text, area, 0.62 * area.height(), 3);
        self.fill(fit(&initials).or_else(|| fit("?")), color);
    }

    /// The noun's picture, see-through.
    pub fn faint_picture(&mut self, picture: Option<&Still>, area: Rect, opacity: f32) {
        let mut layer = Canvas::new(self.side as u16);
        layer.picture(picture, area);
        let paint = skia::PixmapPaint { opacity, ..Default::default() };
        self.pixmap.draw_pixmap(0, 0, layer.pixmap.as_ref(), &paint, Transform::identity(), None);
    }
}

pub(super) fn square(inset: f32) -> Rect {
    Rect::from_min_max(pos2(inset, inset), pos2(1.0 - inset, 1.0 - inset))
}

pub(super) fn circle(centre: Pos2, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(centre.x, centre.y, radius)
}

pub(super) fn line(points: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points.first()?.0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}

pub(super) fn polygon(points: &[(f32, f32)]) -> Option<Path> {
    line(&[points, &points[..2]].concat())
}

/// Clockwise, so that several in one path add up.
pub(super) fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let corners = [rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    let headings = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0), vec2(1.0, 0.0)];
    let mut path = PathBuilder::new();
    path.move_to(rect.left() + radius, rect.top());
    for (corner, turn) in corners.into_iter().zip(headings.windows(2)) {
        let (from, to) = (corner - turn[0] * radius, corner + turn[1] * radius);
        path.line_to(from.x, from.y);
        path.quad_to(corner.x, corner.y, to.x, to.y);
    }
    path.close();
    path.finish()
}
