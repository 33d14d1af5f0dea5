//! Draws a [`Scene`] without a GPU.

use egui::{Color32, Vec2};
use resvg::tiny_skia::{self as skia, FilterQuality, Paint, Pixmap, PixmapPaint, PixmapRef, Transform};

use super::{Mosaic, Quad, Scene};

impl Scene {
    pub fn to_pixmap(&self) -> Pixmap {
        let size = self.viewport.size().max(Vec2::splat(1.0));
        let mut canvas = Pixmap::new(size.x as u32, size.y as u32).expect("a picture's size is bounded");
        canvas.fill(skia_color(self.background));
        let (under, over) = self.layers();
        under.iter().for_each(|quad| self.paint(quad, &mut canvas));
        self.mosaic.iter().for_each(|mosaic| paint_mosaic(mosaic, &mut canvas));
        over.iter().for_each(|quad| self.paint(quad, &mut canvas));
        canvas
    }

    fn paint(&self, quad: &Quad, canvas: &mut Pixmap) {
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
            let (scale, origin) = (quad.signed_size() / sprite.width() as f32, centre - quad.signed_size() / 2.0);
            let place = turn.pre_translate(origin.x, origin.y).pre_scale(scale.x, scale.y);
            let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            canvas.draw_pixmap(0, 0, Pixmap::as_ref(&sprite), &paint, place, None);
        }
    }
}

fn paint_mosaic(mosaic: &Mosaic, canvas: &mut Pixmap) {
    let (bytes, size) = (mosaic.bytes(), mosaic.size);
    let cell = mosaic.rect.width() / f32::from(size.width);
    let place = Transform::from_translate(mosaic.rect.left(), mosaic.rect.top()).pre_scale(cell, cell);
    let pixels = PixmapRef::from_bytes(&bytes, size.width.into(), size.height.into());
    pixels.into_iter().for_each(|pixels| canvas.draw_pixmap(0, 0, pixels, &PixmapPaint::default(), place, None));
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
