//! What screens make in a frame.

use egui::Context;

use super::icons::Icons;
use crate::draw::Scene;
use crate::sound;
use crate::store::Settings;

const MOST_NOTICES: usize = 3;

pub(super) type SettingsChange = Box<dyn Fn(&mut Settings) + Send>;

pub(super) struct Notice {
    pub text: String,
    /// The time at which it goes, once it has been seen.
    pub until: Option<f64>,
}

#[derive(Default)]
pub struct Output {
    /// What is drawn under the panels.
    pub scene: Scene,
    pub icons: Icons,
    /// Sounds, and what is said to a screen reader. The platform takes both.
    pub sound: sound::Queue,
    pub narration: Vec<String>,
    /// Asks the platform for the clipboard, which then comes as a paste.
    pub wants_paste: bool,
    /// What the link held has become the user's own, so it must no longer stand in for that.
    pub dismisses_guest: bool,
    pub(super) notices: Vec<Notice>,
    pub wishes: Vec<crate::leaderboard::Wish>,
    pub(super) has_chosen_language: bool,
    pub(super) settings_changes: Vec<SettingsChange>,
}

impl Output {
    /// Shows a line over the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.narration.push(text.clone());
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, until: None });
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    /// Takes down the notices that begin so, now that they no longer hold.
    pub fn retract(&mut self, beginning: &str) {
        self.notices.retain(|notice| !notice.text.starts_with(beginning));
    }

    /// The change is made, and saved, at the end of the frame.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings_changes.push(Box::new(change));
    }

    /// The choice also ends that of the command line. `None` follows the system.
    pub fn choose_language(&mut self, tag: Option<String>) {
        self.has_chosen_language = true;
        self.change_settings(move |settings| settings.language = tag.clone());
    }

    /// Puts a result's line on the clipboard.
    pub fn copy_result(&mut self, ctx: &Context, line: String) {
        ctx.copy_text(line);
        self.notify(miau_language::tr!("result-copied"));
    }
}
