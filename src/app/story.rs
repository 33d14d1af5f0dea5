//! The card that tells a level's story as it begins.

use egui::{Context, Label, RichText, vec2};
use miau_engine::Level;
use miau_language::{authored, tr};

use super::{Env, widgets};

/// True once the player has read it.
pub(super) fn show(ctx: &Context, env: &Env, level: &Level) -> bool {
    let Some(story) = &level.file.story else { return true };
    let (goes_on, closes) = widgets::dialog(ctx, "story", if widgets::is_short(ctx) { 620.0 } else { 440.0 }, |ui| {
        ui.vertical_centered(|ui| {
            widgets::title(ui, widgets::strong(authored(&level.name), 24.0).color(env.theme.accent))
        });
        ui.add_space(4.0);
        ui.add(
            Label::new(RichText::new(authored(story)).size(if widgets::is_small(ctx) { 15.0 } else { 16.0 })).wrap(),
        );
        ui.add_space(10.0);
        let size = vec2(ui.available_width() - 10.0, widgets::BUTTON + 6.0);
        let button = ui.vertical_centered(|ui| widgets::primary(ui, &env.theme, &tr!("story-begin"), size)).inner;
        ui.add_space(4.0);
        button.clicked()
    });
    goes_on || closes
}
