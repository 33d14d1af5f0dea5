//! Art and level thumbnails as egui textures.

use std::sync::Arc;

use egui::{ColorImage, Context, Image, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Vec2};
use miau_engine::catalog::Mod;
use miau_engine::{Game, Level};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use crate::draw::{Art, Audience, Camera, Scene, Stage, Style, Theme};

/// Above this many textures of one sort, those that the last frame did not use are dropped.
const KEPT: usize = 128;
const THUMBNAILS_A_FRAME: u32 = 2;

/// Each value with whether this frame has used it.
type Cache<K, V> = FxHashMap<K, (V, bool)>;
/// A thumbnail, which a level that does not load lacks, and the `version` that it was drawn at.
type Drawn = (Option<TextureHandle>, u64);

#[derive(Default)]
pub struct Icons {
    art: Cache<(Art, u16), TextureHandle>,
    thumbnails: Cache<(String, [u32; 2], Style), Drawn>,
    version: u64,
    thumbnails_left: u32,
    scene: Scene,
    language: miau_language::Watch,
}

pub enum Thumbnail {
    Waiting,
    DoesNotLoad,
    Ready(TextureId),
}

fn upload(ctx: &Context, pixmap: &Pixmap) -> TextureHandle {
    let size = [pixmap.width() as usize, pixmap.height() as usize];
    ctx.load_texture("icon", ColorImage::from_rgba_premultiplied(size, pixmap.data()), TextureOptions::LINEAR)
}

fn sweep<K, V>(textures: &mut Cache<K, V>) {
    let is_crowded = textures.len() > KEPT;
    textures.retain(|_, (_, used)| std::mem::take(used) || !is_crowded);
}

impl Icons {
    pub(super) fn begin_frame(&mut self) {
        if self.language.has_changed() {
            self.art.clear();
            self.renew_thumbnails();
        }
        sweep(&mut self.art);
        sweep(&mut self.thumbnails);
        self.thumbnails_left = THUMBNAILS_A_FRAME;
    }

    /// Each stays in view until it has been drawn again.
    pub(super) fn renew_thumbnails(&mut self) {
        self.version += 1;
    }

    /// A square texture that is sharp at `points`. It is good for this frame.
    pub fn texture(&mut self, ctx: &Context, art: Art, points: f32) -> TextureId {
        let side = (points * ctx.pixels_per_point()).round().min(512.0) as u16;
        let (texture, used) =
            self.art.entry((art, side)).or_insert_with_key(|(art, _)| (upload(ctx, &art.paint(side)), true));
        *used = true;
        texture.id()
    }

    pub fn image(&mut self, ctx: &Context, art: Art, points: f32) -> Image<'static> {
        Image::new((self.texture(ctx, art, points), Vec2::splat(points)))
    }

    /// A pack's own picture, or else the cat.
    pub fn cover(&mut self, ctx: &Context, pack: &Mod, points: f32) -> Image<'static> {
        self.image(ctx, pack.pack.picture.clone().map_or_else(|| Art::emoji("🐱"), Art::picture), points)
    }

    /// A level's start, drawn to fill `points`. Only a few are drawn in each frame.
    pub fn thumbnail(
        &mut self,
        ctx: &Context,
        key: String,
        points: Vec2,
        style: Style,
        load: impl FnOnce() -> Option<Arc<Level>>,
    ) -> Thumbnail {
        let size = (points * ctx.pixels_per_point()).round();
        let key = (key, [size.x as u32, size.y as u32], style);
        let is_current = self.thumbnails.get(&key).is_some_and(|((_, version), _)| *version == self.version);
        if !is_current {
            ctx.request_repaint();
        }
        if !is_current && self.thumbnails_left > 0 {
            self.thumbnails_left -= 1;
            let texture = load().map(|level| {
                self.scene.begin(size, Theme::new(&level.palette, style.high_contrast).board);
                let camera = Camera::fit(level.size(), Rect::from_min_size(Pos2::ZERO, size), size.y / 4.0);
                Stage::new(&Game::new(level), Audience::Player).draw(
                    &mut self.scene,
                    camera,
                    0.0,
                    Style { labels: false, ..style },
                );
                upload(ctx, &self.scene.to_pixmap())
            });
            self.thumbnails.insert(key.clone(), ((texture, self.version), true));
        }
        let Some(((texture, _), used)) = self.thumbnails.get_mut(&key) else { return Thumbnail::Waiting };
        *used = true;
        texture.as_ref().map_or(Thumbnail::DoesNotLoad, |texture| Thumbnail::Ready(texture.id()))
    }
}
