//! What is on the screen, as data, so that a test or another program can read it and find where to click.

use egui::Context;
use serde_json::json;

use crate::app::visit_texts;
use crate::draw::Scene;

/// One line of JSON: each visible text with its middle, the board's place, and how many pictures are held. In pixels.
pub(super) fn describe(ctx: &Context, scene: &Scene) -> String {
    let (mut texts, scale) = (Vec::new(), ctx.pixels_per_point());
    visit_texts(ctx, &mut |text, clip| {
        let middle = text.galley.rect.center() + text.pos.to_vec2();
        if clip.contains(middle) && !text.galley.is_empty() {
            texts.push(
                json!({ "text": text.galley.text(), "x": (middle.x * scale) as i32, "y": (middle.y * scale) as i32 }),
            );
        }
    });
    let board = scene.camera.map(|camera| json!({ "x": camera.origin.x, "y": camera.origin.y, "cell": camera.cell }));
    let textures = ctx.tex_manager().read().num_allocated();
    json!({ "texts": texts, "board": board, "sprites": scene.sprites.count(), "textures": textures }).to_string()
}
