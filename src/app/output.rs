//! What screens make in a frame.

use egui::Context;

use super::icons::Icons;
use super::notices::Notices;
use crate::draw::Scene;
use crate::sound::Cue;
use crate::store::Settings;

pub(super) type SettingsChange = Box<dyn Fn(&mut Settings) + Send>;

#[derive(Default)]
pub struct Output {
    /// What is drawn under the panels.
    pub scene: Scene,
    pub icons: Icons,
    /// Sounds, and what is said to a screen reader. The platform takes both.
    pub cues: Vec<Cue>,
    pub narration: Vec<String>,
    /// Asks the platform for the clipboard, which then comes as a paste.
    pub wants_paste: bool,
    pub(super) notices: Notices,
    pub(super) settings_changes: Vec<SettingsChange>,
}

impl Output {
    /// Shows a line over the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.narration.push(text.clone());
        self.notices.add(text);
    }

    /// Takes down the notices that begin so, now that they no longer hold.
    pub fn retract(&mut self, beginning: &str) {
        self.notices.retract(beginning);
    }

    /// The change is made, and saved, at the end of the frame.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings_changes.push(Box::new(change));
    }

    /// Puts a result's line on the clipboard.
    pub fn copy_result(&mut self, ctx: &Context, line: String) {
        ctx.copy_text(line);
        self.notify("Copied. A friend can check it by pasting it after: miau replay --verify");
    }
}
