//! The part of the settings screen that mods add.

use egui::accesskit::Role;
use egui::{Checkbox, Ui};
use miau_engine::catalog::{Mod, SettingDef};
use miau_language::{authored, tr};

use crate::app::{Env, Output, accessibility, widgets};
use crate::narration::{setting_label, setting_value};

/// A number's buttons cross its whole range in about this many presses, or fewer.
const MOST_PRESSES: u16 = 100;

/// A card for each mod that has settings.
pub(super) fn show(ui: &mut Ui, env: &Env, out: &mut Output) {
    for source in env.library.catalog.mods().iter().filter(|each| !each.settings.is_empty()) {
        widgets::group(ui, &env.theme, &authored(&source.name), |ui| show_mod(ui, env, out, source));
    }
}

fn show_mod(ui: &mut Ui, env: &Env, out: &mut Output, source: &Mod) {
    for (name, setting) in &source.settings {
        let key = (source.id.clone(), name.clone());
        let is_fixed = env.fixed_settings.contains_key(&key);
        let chosen = ui.add_enabled_ui(!is_fixed, |ui| control(ui, &setting_label(name, setting), setting)).inner;
        let help = if is_fixed { tr!("settings-fixed") } else { authored(&setting.help) };
        if !help.is_empty() {
            widgets::faint(ui, &env.theme, help);
        }
        ui.add_space(8.0);
        if let Some(value) = chosen {
            let setting = setting.clone();
            out.change_settings(move |settings| settings.choose_for_mod(&key, &setting, value));
        }
    }
    // It only looks disabled, so that it keeps the focus.
    let label = egui::RichText::new(tr!("settings-usual"));
    let label = if env.settings.mods.contains_key(&source.id) { label } else { label.weak() };
    if widgets::reveal(ui.button(label)).clicked() {
        let id = source.id.clone();
        out.change_settings(move |settings| _ = settings.mods.remove(&id));
    }
}

/// Returns the new value, if one was chosen.
fn control(ui: &mut Ui, label: &str, setting: &SettingDef) -> Option<u16> {
    let mut is_on = setting.value == 1;
    if setting.is_switch() {
        return widgets::reveal(ui.add(Checkbox::new(&mut is_on, label))).changed().then_some(is_on.into());
    }
    if setting.choices.is_empty() {
        let (range, step) =
            (setting.min.into()..=setting.max.into(), (setting.max - setting.min).div_ceil(MOST_PRESSES));
        let shown = setting_value(setting, setting.value);
        return super::stepper::show(ui, label, &shown, setting.value.into(), range, step.into())?.try_into().ok();
    }
    ui.add(egui::Label::new(label).wrap());
    let choices = |ui: &mut Ui| {
        let clicked = (0..=setting.max)
            .filter(|&it| widgets::choice(ui, setting_value(setting, it), it == setting.value).clicked());
        clicked.fold(None, |_, value| Some(value))
    };
    let ctx = ui.ctx().clone();
    accessibility::within(&ctx, ui.next_auto_id().with(label), Role::Group, label, || {
        ui.horizontal_wrapped(choices).inner
    })
}
