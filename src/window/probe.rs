//! What is on the screen, as data, so that a test or another program can read it and find where to click.

use egui::epaint::{ClippedShape, Shape};
use egui::{Context, LayerId, Rect};
use serde_json::{Value, json};

use crate::draw::Scene;

/// One line of JSON: each visible text with its middle, the board's place, and how many pictures are held. In pixels.
pub(super) fn describe(ctx: &Context, scene: &Scene) -> String {
    let mut layers: Vec<LayerId> =
        ctx.memory(|memory| memory.layer_ids().filter(|layer| *layer != LayerId::background()).collect());
    layers.sort_by_key(|layer| layer.order);
    let (mut texts, scale) = (Vec::new(), ctx.pixels_per_point());
    ctx.graphics(|graphics| {
        let lists = std::iter::once(LayerId::background()).chain(layers).filter_map(|layer| graphics.get(layer));
        for ClippedShape { clip_rect, shape } in lists.flat_map(|list| list.all_entries()) {
            collect(shape, *clip_rect, scale, &mut texts);
        }
    });
    let board = scene.camera.map(|camera| json!({ "x": camera.origin.x, "y": camera.origin.y, "cell": camera.cell }));
    let textures = ctx.tex_manager().read().num_allocated();
    json!({ "texts": texts, "board": board, "sprites": scene.sprites.count(), "textures": textures }).to_string()
}

fn collect(shape: &Shape, clip: Rect, scale: f32, texts: &mut Vec<Value>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, scale, texts)),
        Shape::Text(text) => {
            let middle = text.galley.rect.center() + text.pos.to_vec2();
            if clip.contains(middle) && !text.galley.is_empty() {
                texts.push(json!({ "text": text.galley.text(), "x": (middle.x * scale) as i32, "y": (middle.y * scale) as i32 }));
            }
        }
        _ => {}
    }
}
