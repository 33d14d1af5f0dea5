//! The part of the settings screen that chooses the language.

use egui::{TextWrapMode, Ui};
use miau_language::{Language, tr};

use crate::app::{Env, Output, widgets};

/// Each language's tag, and what it calls itself.
pub(super) struct LanguageChoice(Vec<(String, String)>);

impl LanguageChoice {
    pub fn new(env: &Env) -> LanguageChoice {
        let available = env.languages.available(&env.library.catalog);
        LanguageChoice(
            Language::tags(&available)
                .into_iter()
                .map(|tag| (tag.into(), Language::new(tag, &available).name()))
                .collect(),
        )
    }

    pub fn show(&self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let current = miau_language::current();
        let is_own_choice = env.languages.forced.is_some() || env.settings.language.is_some();
        let chosen = is_own_choice.then_some(current.tag());
        widgets::group(ui, &env.theme, &tr!("settings-language"), |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                let named = self.0.iter().map(|(tag, name)| (Some(tag.as_str()), name.clone()));
                for (tag, name) in [(None, tr!("settings-language-automatic"))].into_iter().chain(named) {
                    if widgets::choice(ui, name, tag == chosen).clicked() {
                        out.choose_language(tag.map(String::from));
                    }
                }
            });
            if env.languages.shipped.iter().any(|file| file.tag() == current.tag()) {
                widgets::faint(ui, &env.theme, tr!("settings-model-translated"));
            }
        });
    }
}
