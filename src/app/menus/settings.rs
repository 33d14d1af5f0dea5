//! The settings screen.

use std::ops::RangeInclusive;

use egui::{Button, Context, Event, Key, RichText, Ui};

use crate::app::controls::key_name;
use crate::app::{Env, Go, HostRequest, Output, Screen, widgets};
use crate::sound::{Cue, Effect};
use crate::store::{Action, Settings};

const SCALES: RangeInclusive<u32> = 70..=200;
const SCALE_STEP: u32 = 10;

pub struct SettingsPage {
    /// The page keeps the scale that it was opened at, so that its buttons stay under the pointer.
    scale_percent: u32,
    /// The action, and which of its keys, that the next key press is for.
    rebinding: Option<(Action, usize)>,
    /// The path for a file of progress, where files have paths.
    progress_file: Option<String>,
}

impl Screen for SettingsPage {
    fn scale_percent(&self) -> Option<u32> {
        Some(self.scale_percent)
    }

    fn takes_any_key(&self) -> bool {
        self.rebinding.is_some()
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        self.catch_key(ctx, env, out);
        let back = widgets::header(ctx, &env.theme, "Settings", |_| {});
        let request = widgets::page(ctx, 900.0, |ui| {
            if ui.available_width() > 720.0 {
                ui.columns(2, |columns| {
                    self.general(&mut columns[0], env, out);
                    let request = self.progress(&mut columns[0], env);
                    self.keys(&mut columns[1], env, out);
                    request
                })
            } else {
                self.general(ui, env, out);
                let request = self.progress(ui, env);
                self.keys(ui, env, out);
                request
            }
        });
        back.or(request.map(Go::Host))
    }
}

fn title_of(action: Action) -> String {
    let name = action.to_string().replace('_', " ");
    name[..1].to_uppercase() + &name[1..]
}

fn switch(ui: &mut Ui, out: &mut Output, label: &str, mut is_on: bool, set: fn(&mut Settings, bool)) {
    if widgets::reveal(ui.checkbox(&mut is_on, label)).changed() {
        out.change_settings(move |settings| set(settings, is_on));
    }
}

/// For a number of which 0 means off.
fn stepper(ui: &mut Ui, label: &str, value: u32, range: RangeInclusive<u32>, step: u32, unit: &str) -> Option<u32> {
    let shown = if value == 0 { "off".into() } else { format!("{value}{unit}") };
    super::stepper::show(ui, label, &shown, value, range, step)
}

impl SettingsPage {
    pub fn new(env: &Env) -> SettingsPage {
        SettingsPage {
            scale_percent: env.settings.scale_percent,
            rebinding: None,
            progress_file: env.abilities.progress_file.clone(),
        }
    }

    fn general(&self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let (now, theme) = (&env.settings, env.theme);
        super::mod_settings::show(ui, env, out);
        widgets::group(ui, &theme, "Picture", |ui| {
            self.scale(ui, env, out);
            switch(ui, out, "Full screen", now.full_screen, |settings, on| settings.full_screen = on);
            switch(ui, out, "Reduced motion", env.style().reduced_motion, |settings, on| {
                settings.reduced_motion = Some(on)
            });
            switch(ui, out, "High contrast", now.high_contrast, |settings, on| settings.high_contrast = on);
            switch(ui, out, "Name every object", now.labels, |settings, on| settings.labels = on);
        });
        widgets::group(ui, &theme, "Sound", |ui| {
            if let Some(volume) = stepper(ui, "Volume", now.volume_percent, 0..=100, 10, "%") {
                out.change_settings(move |settings| settings.volume_percent = volume);
                out.sound.effects.push(Effect::Cue(Cue::RuleMade));
            }
            if let Some(music) = stepper(ui, "Music", now.music_percent, 0..=100, 10, "%") {
                out.change_settings(move |settings| settings.music_percent = music);
            }
            switch(ui, out, "Mute", now.muted, |settings, on| settings.muted = on);
        });
        widgets::group(ui, &theme, "Play", |ui| {
            if let Some(rate) = stepper(ui, "Key repeat", now.repeat_rate, 0..=30, 2, " a second") {
                out.change_settings(move |settings| settings.repeat_rate = rate);
            }
            switch(ui, out, "Open every world", now.all_worlds_open, |settings, on| settings.all_worlds_open = on);
        });
    }

    fn progress(&mut self, ui: &mut Ui, env: &Env) -> Option<HostRequest> {
        widgets::group(ui, &env.theme, "Progress", |ui| {
            widgets::faint(
                ui,
                &env.theme,
                "Take it to another browser or computer. Loading adds to what you have, and loses no win.",
            );
            if let Some(path) = &mut self.progress_file {
                widgets::reveal(
                    ui.add(egui::TextEdit::singleline(path).desired_width(f32::INFINITY).margin(egui::vec2(8.0, 6.0))),
                );
            }
            let path = || self.progress_file.clone().unwrap_or_default();
            let buttons = |ui: &mut Ui| {
                let save = widgets::button(ui, "Save to a file").clicked().then(|| HostRequest::SaveProgress(path()));
                widgets::button(ui, "Load from a file").clicked().then(|| HostRequest::LoadProgress(path())).or(save)
            };
            ui.horizontal_wrapped(buttons).inner
        })
    }

    /// It counts only as far as the window has room, and shows the chosen size on a sample.
    fn scale(&self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let room = env.device.largest_scale_percent.unwrap_or(u32::MAX);
        let largest = (room / SCALE_STEP * SCALE_STEP).clamp(*SCALES.start(), *SCALES.end());
        let chosen = env.settings.scale_percent.min(largest);
        if let Some(scale) = stepper(ui, "Interface scale", chosen, *SCALES.start()..=largest, SCALE_STEP, "%") {
            out.change_settings(move |settings| settings.scale_percent = scale);
        }
        if env.settings.scale_percent != self.scale_percent {
            let size = 14.5 * chosen as f32 / self.scale_percent.min(room).max(*SCALES.start()) as f32;
            ui.add(egui::Label::new(RichText::new("Text will be this size when you go back.").size(size)).wrap());
        }
        if chosen == largest && largest < *SCALES.end() {
            widgets::faint(ui, &env.theme, "This window has no room for more.");
        }
    }

    /// Takes the next key for itself while one is being chosen. Escape, Enter and Tab cannot be bound.
    fn catch_key(&mut self, ctx: &Context, env: &Env, out: &mut Output) {
        let Some((action, slot)) = self.rebinding else { return };
        let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
        let press = ctx.input_mut(|input| Some(input.events.remove(input.events.iter().position(is_press)?)));
        let key = if let Some(Event::Key { key, .. }) = press { Some(key) } else { None };
        let clicked = ctx.input(|input| input.pointer.any_pressed());
        match key {
            None | Some(Key::Escape) => {}
            Some(key @ (Key::Enter | Key::Tab)) => out.notify(format!("{} is kept for the menus.", key.name())),
            Some(key) => {
                let former = env.settings.action_of(key).filter(|&former| former != action && env.offers(former));
                out.change_settings(move |settings| settings.bind(action, slot, key));
                if let Some(former) = former {
                    let left = if env.settings.keys_of(former) == [key] { ", which now has no key" } else { "" };
                    out.notify(format!("{} was taken from {}{left}.", key_name(key), title_of(former)));
                }
            }
        }
        self.rebinding.take_if(|_| key.is_some() || clicked);
    }

    fn keys(&mut self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let theme = env.theme;
        widgets::group(ui, &theme, "Keys", |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for action in Action::BINDABLE.into_iter().filter(|&action| env.offers(action)) {
                let keys = env.settings.keys_of(action);
                widgets::row(ui, &title_of(action), |ui| {
                    for slot in 0..Settings::KEYS_PER_ACTION {
                        let is_waiting = self.rebinding == Some((action, slot));
                        let label =
                            if is_waiting { "press…" } else { keys.get(slot).map_or("–", |&key| key_name(key)) };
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
                out.change_settings(|settings| settings.keys.clear());
            }
        });
    }
}
