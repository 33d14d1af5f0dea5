//! Finds fonts for whatever is on the screen, so that no script shows as boxes.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::epaint::{ClippedShape, Shape, TextShape};
use egui::{Context, FontData, FontFamily, FontId, LayerId, Rect};
use rustc_hash::FxHashSet;

use super::style::bold;
use crate::platform::fonts;

/// Finding a font can take a while, so a flood of strange characters is met over several frames.
const MOST_A_FRAME: usize = 64;

/// Calls `visit` with each text that this frame has painted so far and the area that it is cut to, from the bottom layer up.
pub fn visit_texts(ctx: &Context, visit: &mut dyn FnMut(&TextShape, Rect)) {
    fn walk(shape: &Shape, clip: Rect, visit: &mut dyn FnMut(&TextShape, Rect)) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| walk(shape, clip, visit)),
            Shape::Text(text) => visit(text, clip),
            _ => {}
        }
    }
    let mut layers: Vec<LayerId> =
        ctx.memory(|memory| memory.layer_ids().filter(|layer| *layer != LayerId::background()).collect());
    layers.sort_by_key(|layer| layer.order);
    ctx.graphics(|graphics| {
        let lists = std::iter::once(LayerId::background()).chain(layers).filter_map(|layer| graphics.get(layer));
        lists
            .flat_map(|list| list.all_entries())
            .for_each(|ClippedShape { clip_rect, shape }| walk(shape, *clip_rect, visit));
    });
}

#[derive(Default)]
pub(super) struct Glyphs {
    seen: FxHashSet<char>,
}

impl Glyphs {
    /// Call it last in a frame. The next one has the fonts that this one lacked.
    pub fn cover(&mut self, ctx: &Context) {
        let mut new = Vec::new();
        visit_texts(ctx, &mut |text, _| {
            new.extend(text.galley.text().chars().filter(|it| !it.is_ascii() && !self.seen.contains(it)))
        });
        let mut missing = String::new();
        for character in new {
            if missing.chars().count() < MOST_A_FRAME
                && self.seen.insert(character)
                && !ctx.fonts(|fonts| fonts.has_glyph(&FontId::default(), character))
            {
                missing.push(character);
            }
        }
        if missing.is_empty() {
            return;
        }
        // One font for all of them looks best.
        let one_by_one = || missing.chars().filter_map(|it| fonts::fallback(it.encode_utf8(&mut [0; 4]))).collect();
        for (data, index) in fonts::fallback(&missing).map_or_else(one_by_one, |font| vec![font]) {
            let families = [FontFamily::Proportional, FontFamily::Monospace, bold()]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            let (name, font) =
                (format!("fallback-{data:p}-{index}"), FontData { index, ..FontData::from_static(data) });
            ctx.add_font(FontInsert::new(&name, font, families.into()));
        }
        ctx.request_repaint();
    }
}
