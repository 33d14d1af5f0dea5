//! The settings screen.

use std::ops::RangeInclusive;

use egui::{Button, Context, Event, Key, RichText, Ui};
use miau_language::tr;

use super::language::LanguageChoice;
use crate::app::accessibility::named;
use crate::app::controls::key_name;
use crate::app::field::Field;
use crate::app::leaderboard::BoardSettings;
use crate::app::{Env, Go, HostRequest, Output, Screen, widgets};
use crate::sound::{Cue, Effect};
use crate::store::{Action, Settings};

const SCALES: RangeInclusive<u32> = 70..=200;
const PERCENT_STEP: u32 = 10;

pub struct SettingsPage {
    /// The page keeps the scale that it was opened at, so that its buttons stay under the pointer.
    scale_percent: u32,
    /// The action, and which of its keys, that the next key press is for.
    rebinding: Option<(Action, usize)>,
    /// The path for a file of progress, where files have paths.
    progress_file: Option<String>,
    languages: LanguageChoice,
    leaderboard: BoardSettings,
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
        let back = widgets::header(ctx, &env.theme, &tr!("settings"), |_| {});
        let request = widgets::page(ctx, 900.0, |ui| {
            if ui.available_width() > 720.0 {
                ui.columns(2, |columns| {
                    self.general(&mut columns[0], env, out);
                    let request = self.progress(&mut columns[0], env);
                    self.keys(&mut columns[1], env, out);
                    self.leaderboard.show(&mut columns[1], env, out);
                    request
                })
            } else {
                self.general(ui, env, out);
                let request = self.progress(ui, env);
                self.leaderboard.show(ui, env, out);
                self.keys(ui, env, out);
                request
            }
        });
        back.or(request.map(Go::Host))
    }

    fn content_changed(&mut self, env: &Env, _: &mut Output) {
        self.languages = LanguageChoice::new(env);
    }
}

fn title_of(action: Action) -> String {
    match action.for_first() {
        Action::Up => tr!("action-up"),
        Action::Right => tr!("action-right"),
        Action::Down => tr!("action-down"),
        Action::Left | Action::Second(_) => tr!("action-left"),
        Action::Wait => tr!("action-wait"),
        Action::Undo => tr!("action-undo"),
        Action::Restart => tr!("action-restart"),
        Action::Hint => tr!("action-hint"),
        Action::Notebook => tr!("hypotheses"),
        Action::Edit => tr!("action-edit"),
        Action::Settings => tr!("settings"),
        Action::Mute => tr!("settings-mute"),
        Action::FullScreen => tr!("settings-full-screen"),
        Action::Why => tr!("action-why"),
        Action::Explore => tr!("action-explore"),
    }
}

fn switch(ui: &mut Ui, out: &mut Output, label: &str, mut is_on: bool, set: fn(&mut Settings, bool)) {
    if widgets::reveal(ui.checkbox(&mut is_on, label)).changed() {
        out.change_settings(move |settings| set(settings, is_on));
    }
}

/// For a percentage of which 0 means off.
fn percentage(ui: &mut Ui, label: &str, value: u32, range: RangeInclusive<u32>) -> Option<u32> {
    let shown = if value == 0 { tr!("settings-off") } else { tr!("settings-percent", value) };
    super::stepper::show(ui, label, &shown, value, range, PERCENT_STEP)
}

impl SettingsPage {
    pub fn new(env: &Env) -> SettingsPage {
        SettingsPage {
            scale_percent: env.settings.scale_percent,
            rebinding: None,
            progress_file: env.abilities.progress_file.clone(),
            languages: LanguageChoice::new(env),
            leaderboard: BoardSettings::new(env),
        }
    }

    fn general(&self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let (now, theme) = (&env.settings, env.theme);
        super::mod_settings::show(ui, env, out);
        self.languages.show(ui, env, out);
        widgets::group(ui, &theme, &tr!("settings-picture"), |ui| {
            self.scale(ui, env, out);
            switch(ui, out, &tr!("settings-full-screen"), now.full_screen, |settings, on| settings.full_screen = on);
            switch(ui, out, &tr!("settings-reduced-motion"), env.style().reduced_motion, |settings, on| {
                settings.reduced_motion = Some(on)
            });
            switch(ui, out, &tr!("settings-high-contrast"), now.high_contrast, |settings, on| {
                settings.high_contrast = on
            });
            switch(ui, out, &tr!("settings-labels"), now.labels, |settings, on| settings.labels = on);
        });
        widgets::group(ui, &theme, &tr!("settings-sound"), |ui| {
            if let Some(volume) = percentage(ui, &tr!("settings-volume"), now.volume_percent, 0..=100) {
                out.change_settings(move |settings| settings.volume_percent = volume);
                out.sound.effects.push(Effect::Cue(Cue::RuleMade));
            }
            if let Some(music) = percentage(ui, &tr!("settings-music"), now.music_percent, 0..=100) {
                out.change_settings(move |settings| settings.music_percent = music);
            }
            switch(ui, out, &tr!("settings-mute"), now.muted, |settings, on| settings.muted = on);
        });
        widgets::group(ui, &theme, &tr!("settings-play"), |ui| {
            let rate = now.repeat_rate;
            let shown = if rate == 0 { tr!("settings-off") } else { tr!("settings-rate", rate) };
            if let Some(rate) = super::stepper::show(ui, &tr!("settings-key-repeat"), &shown, rate, 0..=30, 2) {
                out.change_settings(move |settings| settings.repeat_rate = rate);
            }
            switch(ui, out, &tr!("settings-open-worlds"), now.all_worlds_open, |settings, on| {
                settings.all_worlds_open = on
            });
        });
    }

    fn progress(&mut self, ui: &mut Ui, env: &Env) -> Option<HostRequest> {
        widgets::group(ui, &env.theme, &tr!("settings-progress"), |ui| {
            widgets::faint(ui, &env.theme, tr!("settings-progress-help"));
            if let Some(path) = &mut self.progress_file {
                Field {
                    name: &tr!("settings-progress-file"),
                    placeholder: "",
                    width: f32::INFINITY,
                    longest: usize::MAX,
                }
                .show(ui, env, path);
            }
            let path = || self.progress_file.clone().unwrap_or_default();
            let buttons = |ui: &mut Ui| {
                let save = widgets::button(ui, tr!("settings-save-progress"))
                    .clicked()
                    .then(|| HostRequest::SaveProgress(path()));
                widgets::button(ui, tr!("settings-load-progress"))
                    .clicked()
                    .then(|| HostRequest::LoadProgress(path()))
                    .or(save)
            };
            ui.horizontal_wrapped(buttons).inner
        })
    }

    /// It counts only as far as the window has room, and shows the chosen size on a sample.
    fn scale(&self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let room = env.device.largest_scale_percent.unwrap_or(u32::MAX);
        let largest = (room / PERCENT_STEP * PERCENT_STEP).clamp(*SCALES.start(), *SCALES.end());
        let chosen = env.settings.scale_percent.min(largest);
        if let Some(scale) = percentage(ui, &tr!("settings-scale"), chosen, *SCALES.start()..=largest) {
            out.change_settings(move |settings| settings.scale_percent = scale);
        }
        if env.settings.scale_percent != self.scale_percent {
            let size = 14.5 * chosen as f32 / self.scale_percent.min(room).max(*SCALES.start()) as f32;
            ui.add(egui::Label::new(RichText::new(tr!("settings-scale-sample")).size(size)).wrap());
        }
        if chosen == largest && largest < *SCALES.end() {
            widgets::faint(ui, &env.theme, tr!("settings-scale-limit"));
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
            Some(key @ (Key::Enter | Key::Tab)) => out.notify(tr!("settings-key-kept", key = key.name())),
            Some(key) => {
                let former = env.settings.action_of(key).filter(|&former| former != action && env.offers(former));
                out.change_settings(move |settings| settings.bind(action, slot, key));
                if let Some(former) = former {
                    let (was_only, key, action) =
                        (env.settings.keys_of(former) == [key], key_name(key), title_of(former));
                    out.notify(match was_only {
                        true => tr!("settings-last-key-taken", key, action),
                        false => tr!("settings-key-taken", key, action),
                    });
                }
            }
        }
        self.rebinding.take_if(|_| key.is_some() || clicked);
    }

    fn keys(&mut self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let theme = env.theme;
        widgets::group(ui, &theme, &tr!("settings-keys"), |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for action in Action::BINDABLE.into_iter().filter(|&action| env.offers(action)) {
                let keys = env.settings.keys_of(action);
                widgets::row(ui, &title_of(action), |ui| {
                    for slot in 0..Settings::KEYS_PER_ACTION {
                        let is_waiting = self.rebinding == Some((action, slot));
                        let key = keys.get(slot).map(|&key| key_name(key));
                        let label =
                            if is_waiting { tr!("settings-press") } else { key.clone().unwrap_or("–".into()) };
                        let key = key.unwrap_or_else(|| tr!("no-key"));
                        let name = tr!("settings-key-button", action = title_of(action), number = slot + 1, key);
                        if named(
                            widgets::reveal(ui.add_sized([100.0, 26.0], Button::new(label).selected(is_waiting))),
                            &name,
                        )
                        .clicked()
                        {
                            self.rebinding = Some((action, slot));
                            out.narration.push(tr!("settings-press-told"));
                        }
                    }
                });
            }
            if widgets::reveal(ui.add_enabled(!env.settings.keys.is_empty(), Button::new(tr!("settings-usual-keys"))))
                .clicked()
            {
                out.change_settings(|settings| settings.keys.clear());
            }
        });
    }
}
