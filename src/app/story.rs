//! The card that tells a level's story as it begins.

use egui::{Context, Label, RichText, vec2};
use miau_engine::Level;

use super::{Env, widgets};

/// True once the player has read it.
pub(super) fn show(ctx: &Context, env: &Env, level: &Level) -> bool {
    let Some(story) = &level.file.story else { return true };
    let (goes_on, closes) = widgets::dialog(ctx, "story", 440.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.add(Label::new(widgets::strong(&level.name, 24.0).color(env.theme.accent)).wrap())
        });
        ui.add_space(4.0);
        ui.add(Label::new(RichText::new(story).size(16.0)).wrap());
        ui.add_space(10.0);
        let size = vec2(ui.available_width() - 10.0, widgets::TOUCH + 6.0);
        let button = ui.vertical_centered(|ui| widgets::primary(ui, &env.theme, "Begin", size)).inner;
        ui.add_space(4.0);
        button.clicked()
    });
    goes_on || closes
}
