//! The part of the settings screen that names a leaderboard.

use egui::{Label, RichText, Ui};
use miau_content::leaderboard::clean_address;
use miau_language::tr;

use crate::app::field::{Field, Typing};
use crate::app::{Env, Output, widgets};
use crate::leaderboard::Wish;
use crate::store::Consent;

const LONGEST_ADDRESS: usize = 300;

pub(in crate::app) struct BoardSettings {
    typed: String,
    fault: Option<String>,
    /// Deleting has been asked for once.
    is_warned: bool,
}

/// Why this is neither an address nor empty.
fn fault_of(typed: &str) -> Option<String> {
    clean_address(typed).err().filter(|_| !typed.trim().is_empty())
}

impl BoardSettings {
    pub fn new(env: &Env) -> BoardSettings {
        let typed = env.settings.leaderboard.clone().or(env.leaderboard.usual_address.clone()).unwrap_or_default();
        BoardSettings { fault: fault_of(&typed), typed, is_warned: false }
    }

    pub fn show(&mut self, ui: &mut Ui, env: &Env, out: &mut Output) {
        if env.library.game().is_none() {
            return;
        }
        widgets::group(ui, &env.theme, &tr!("leaderboard-title"), |ui| {
            widgets::faint(ui, &env.theme, tr!("leaderboard-help"));
            let name = tr!("leaderboard-address");
            let field = Field { name: &name, placeholder: &name, width: f32::INFINITY, longest: LONGEST_ADDRESS };
            if field.show(ui, env, &mut self.typed) != Typing::NotOver {
                self.fault = fault_of(&self.typed);
                out.narration.extend(self.fault.clone());
                let typed = Some(self.typed.trim().to_owned())
                    .filter(|typed| *typed != env.leaderboard.usual_address.clone().unwrap_or_default());
                out.change_settings(move |settings| settings.leaderboard = typed.clone());
            }
            self.fault
                .iter()
                .for_each(|fault| _ = ui.add(Label::new(RichText::new(fault).color(env.theme.danger)).wrap()));
            if env.leaderboard.address().is_some() {
                self.account(ui, env, out);
            }
        });
    }

    fn account(&mut self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let name = env.leaderboard.account().map_or("", |account| &account.name);
        let (line, button) = match env.leaderboard.consent() {
            Consent::NotAsked => (tr!("leaderboard-will-ask"), None),
            Consent::Declined => (tr!("leaderboard-declined"), Some((tr!("leaderboard-ask-again"), Wish::AskAgain))),
            Consent::Withdrawn => (tr!("leaderboard-leaving"), None),
            Consent::Given => {
                let label = if self.is_warned { tr!("leaderboard-leave-really") } else { tr!("leaderboard-leave") };
                (tr!("leaderboard-posting-as", name), Some((label, Wish::Leave)))
            }
        };
        ui.add(Label::new(line).wrap());
        let Some((_, wish)) = button.filter(|(label, _)| widgets::button(ui, label).clicked()) else { return };
        self.is_warned = matches!(wish, Wish::Leave) && !self.is_warned;
        out.wishes.extend((!self.is_warned).then_some(wish));
    }
}
