//! The settings screen.

use std::ops::RangeInclusive;

use egui::{Button, Context, Event, Key, Ui};
use strum::VariantArray;

use crate::app::{Env, Go, Screen, widgets};
use crate::sound::Cue;
use crate::store::{Action, Settings};

#[derive(Default)]
pub struct SettingsPage {
    /// The action, and which of its keys, that the next key press is for.
    rebinding: Option<(Action, usize)>,
}

impl Screen for SettingsPage {
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        self.catch_key(ctx, env);
        let back = widgets::header(ctx, &env.theme, "Settings", |_| {});
        widgets::page(ctx, 900.0, |ui| {
            if ui.available_width() > 720.0 {
                ui.columns(2, |columns| {
                    general(&mut columns[0], env);
                    self.keys(&mut columns[1], env);
                });
            } else {
                general(ui, env);
                self.keys(ui, env);
            }
        });
        back
    }
}

fn title_of(action: Action) -> String {
    let name = action.to_string().replace('_', " ");
    name[..1].to_uppercase() + &name[1..]
}

fn switch(ui: &mut Ui, env: &mut Env, label: &str, mut is_on: bool, set: fn(&mut Settings, bool)) {
    if widgets::reveal(ui.checkbox(&mut is_on, label)).changed() {
        env.settings.update(move |settings| set(settings, is_on));
    }
}

/// Two buttons, where a slider would trap the arrow keys and move under the pointer as the scale changes.
fn stepper(
    ui: &mut Ui,
    env: &mut Env,
    label: &str,
    (range, step, unit): (RangeInclusive<u32>, i32, &str),
    field: fn(&mut Settings) -> &mut u32,
) -> bool {
    let (value, mut change) = (*field(&mut env.settings.clone()), 0);
    widgets::row(ui, label, |ui| {
        let mut button = |ui: &mut Ui, sign: &str, by: i32| {
            change += by * i32::from(widgets::reveal(ui.add_sized([36.0, 28.0], Button::new(sign))).clicked())
        };
        button(ui, "−", -step);
        ui.add_sized([84.0, 28.0], egui::Label::new(if value == 0 { "off".into() } else { format!("{value}{unit}") }));
        button(ui, "+", step);
    });
    let new = value.saturating_add_signed(change).clamp(*range.start(), *range.end());
    if change != 0 {
        env.settings.update(move |settings| *field(settings) = new);
    }
    change != 0
}

fn general(ui: &mut Ui, env: &mut Env) {
    let (now, theme) = (env.settings.clone(), env.theme);
    widgets::group(ui, &theme, "Picture", |ui| {
        stepper(ui, env, "Interface scale", (70..=200, 10, "%"), |settings| &mut settings.scale_percent);
        switch(ui, env, "Full screen", now.full_screen, |settings, on| settings.full_screen = on);
        switch(ui, env, "Reduced motion", env.style().reduced_motion, |settings, on| {
            settings.reduced_motion = Some(on)
        });
        switch(ui, env, "High contrast", now.high_contrast, |settings, on| settings.high_contrast = on);
        switch(ui, env, "Name every object", now.labels, |settings, on| settings.labels = on);
    });
    widgets::group(ui, &theme, "Sound", |ui| {
        if stepper(ui, env, "Volume", (0..=100, 10, "%"), |settings| &mut settings.volume_percent) {
            env.cues.push(Cue::RuleMade);
        }
        switch(ui, env, "Mute", now.muted, |settings, on| settings.muted = on);
    });
    widgets::group(ui, &theme, "Play", |ui| {
        stepper(ui, env, "Key repeat", (0..=30, 2, " a second"), |settings| &mut settings.repeat_rate);
        switch(ui, env, "Open every world", now.all_worlds_open, |settings, on| settings.all_worlds_open = on);
    });
}

impl SettingsPage {
    /// Takes the next key for itself while one is being chosen. Escape, Enter and Tab cannot be bound.
    fn catch_key(&mut self, ctx: &Context, env: &mut Env) {
        let Some((action, slot)) = self.rebinding else { return };
        let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
        let press = ctx.input_mut(|input| Some(input.events.remove(input.events.iter().position(is_press)?)));
        let key = if let Some(Event::Key { key, .. }) = press { Some(key) } else { None };
        let clicked = ctx.input(|input| input.pointer.any_pressed());
        env.actions.clear();
        match key {
            None | Some(Key::Escape) => {}
            Some(key @ (Key::Enter | Key::Tab)) => env.notify(format!("{} is kept for the menus.", key.name())),
            Some(key) => {
                let former = env.settings.action_of(key).filter(|&former| former != action);
                env.settings.update(move |settings| settings.bind(action, slot, key));
                if let Some(former) = former {
                    let left = if env.settings.keys_of(former).is_empty() { ", which now has no key" } else { "" };
                    env.notify(format!("{} was taken from {}{left}.", widgets::key_name(key), title_of(former)));
                }
            }
        }
        self.rebinding.take_if(|_| key.is_some() || clicked);
    }

    fn keys(&mut self, ui: &mut Ui, env: &mut Env) {
        let theme = env.theme;
        widgets::group(ui, &theme, "Keys", |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for &action in Action::VARIANTS.iter().filter(|&&action| cfg!(desktop) || action != Action::Edit) {
                let keys = env.settings.keys_of(action);
                widgets::row(ui, &title_of(action), |ui| {
                    for slot in 0..Settings::KEYS_PER_ACTION {
                        let is_waiting = self.rebinding == Some((action, slot));
                        let label = if is_waiting {
                            "press…"
                        } else {
                            keys.get(slot).map_or("–", |&key| widgets::key_name(key))
                        };
                        if widgets::reveal(ui.add_sized([100.0, 26.0], Button::new(label).selected(is_waiting)))
                            .clicked()
                        {
                            self.rebinding = Some((action, slot));
                        }
                    }
                });
            }
            if widgets::reveal(ui.add_enabled(!env.settings.keys.is_empty(), Button::new("Use the usual keys")))
                .clicked()
            {
                env.settings.update(|settings| settings.keys.clear());
            }
        });
    }
}
