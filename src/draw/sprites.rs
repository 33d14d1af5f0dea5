//! Painted art, kept for as long as it is in use.

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::Art;
use super::image::LARGEST_SPRITE;

/// When this many pixels went unused in a frame, the store starts afresh.
const STALE_PIXELS: usize = 1 << 20;
/// What a sprite counts for at least, so that tiny ones are dropped in the end too.
const LEAST_PIXELS: usize = 1024;

/// Good until the next [`Sprites::begin_frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteId(pub usize);

#[derive(Default)]
pub struct Sprites {
    ids: FxHashMap<(Art, u16), SpriteId>,
    /// Each with whether this frame has used it.
    painted: Vec<(Pixmap, bool)>,
    generation: u64,
    language: miau_language::Watch,
}

fn pixels(side: f32) -> u16 {
    side.clamp(1.0, LARGEST_SPRITE).round() as u16
}

impl Sprites {
    pub fn begin_frame(&mut self) {
        let stale =
            self.painted.iter().filter(|(_, used)| !used).map(|(pixmap, _)| pixmap.pixels().len().max(LEAST_PIXELS));
        if stale.sum::<usize>() > STALE_PIXELS || self.language.has_changed() {
            *self = Sprites { generation: self.generation + 1, ..Sprites::default() };
        }
        self.painted.iter_mut().for_each(|(_, used)| *used = false);
    }

    pub fn get(&mut self, art: Art, side: f32) -> SpriteId {
        let side = pixels(side);
        let id = *self.ids.entry((art, side)).or_insert_with_key(|(art, _)| {
            self.painted.push((art.paint(side), true));
            SpriteId(self.painted.len() - 1)
        });
        self.painted[id.0].1 = true;
        id
    }

    /// Counts a sprite as used, if it has been painted. That spares the frames of an animation that are not on show.
    pub fn keep(&mut self, art: Art, side: f32) {
        self.ids.get(&(art, pixels(side))).into_iter().for_each(|id| self.painted[id.0].1 = true);
    }

    pub fn pixmap(&self, id: SpriteId) -> &Pixmap {
        &self.painted[id.0].0
    }

    /// Ids count up from 0 within one generation.
    pub fn count(&self) -> usize {
        self.painted.len()
    }

    /// Changes when the store starts afresh.
    pub fn generation(&self) -> u64 {
        self.generation
    }
}
