//! Hypotheses: built from menus, and judged by what the player saw.

use std::collections::BTreeSet;

use egui::{Context, Ui};
use miau_engine::inference::{Claim, Hypothesis, Standing, Witness};
use strum::VariantArray;

use super::session::Session;
use super::side::marked;
use crate::app::{Env, widgets};
use crate::narration;

const TRIALS_SHOWN: usize = 6;

pub(super) struct Notebook {
    nouns: BTreeSet<String>,
    draft: Hypothesis,
    /// The hypothesis that the draft is to replace.
    revised: Option<Hypothesis>,
}

enum Decision {
    Confirm,
    Revise,
    Drop,
}

impl Notebook {
    pub fn new(session: &Session) -> Notebook {
        let nouns = narration::nouns_seen(session.game(), &session.knowledge.witness);
        let first = nouns.first().cloned().unwrap_or_default();
        Notebook {
            draft: Hypothesis { subject: first.clone(), object: first, ..Hypothesis::default() },
            revised: None,
            nouns,
        }
    }

    /// True once it is closed.
    pub fn show(&mut self, ctx: &Context, env: &Env, session: &mut Session) -> bool {
        let witness = &mut session.knowledge.witness;
        let before = witness.hypotheses.clone();
        let (done, dismissed) = widgets::dialog(ctx, "notebook", 560.0, |ui| {
            ui.heading("Hypotheses");
            widgets::faint(ui, &env.theme, "Make a guess at what a touch does. Only what you have seen counts.");
            self.composer(ui, env, witness);
            let decisions = witness
                .hypotheses
                .iter()
                .enumerate()
                .filter_map(|(place, hypothesis)| Some((place, entry(ui, env, witness, hypothesis)?)));
            match decisions.last() {
                Some((place, Decision::Confirm)) => witness.hypotheses[place].confirmed = true,
                Some((place, Decision::Revise)) => {
                    let revised = self.revised.insert(witness.hypotheses[place].clone());
                    self.draft = Hypothesis { confirmed: false, ..revised.clone() };
                }
                Some((place, Decision::Drop)) => _ = witness.hypotheses.remove(place),
                None => {}
            }
            widgets::button(ui, "Back to the board").clicked()
        });
        if witness.hypotheses != before {
            session.mark_unsaved();
        }
        done || dismissed
    }

    /// Every choice is in view, so that one click or a few arrow keys reach it.
    fn composer(&mut self, ui: &mut Ui, env: &Env, witness: &mut Witness) {
        let (draft, nouns) = (&mut self.draft, &self.nouns);
        let offered = || nouns.iter().map(|noun| (noun.clone(), noun.clone()));
        let phrase = |claim: Claim| claim.sentence("it", "…").replace("it is", "is").replace("touching it ", "");
        let claims = Claim::VARIANTS.iter().map(|&claim| (claim, phrase(claim)));
        widgets::card(&env.theme).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            choices(ui, &mut draft.subject, offered());
            ui.separator();
            choices(ui, &mut draft.claim, claims);
            if draft.claim.has_object() {
                ui.separator();
                choices(ui, &mut draft.object, offered());
            }
        });
        let place = self.revised.as_ref().and_then(|old| witness.hypotheses.iter().position(|known| known == old));
        let label = format!("{} “{draft}”", if place.is_some() { "Change it to" } else { "Add" });
        if widgets::reveal(ui.add_enabled(!nouns.is_empty(), egui::Button::new(label).wrap())).clicked() {
            place.into_iter().for_each(|place| _ = witness.hypotheses.remove(place));
            witness.propose(draft.clone());
            self.revised = None;
        }
    }
}

fn choices<T: PartialEq>(ui: &mut Ui, chosen: &mut T, offered: impl Iterator<Item = (T, String)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (value, label) in offered {
            widgets::focus_by_default(&widgets::reveal(ui.selectable_value(chosen, value, label)));
        }
    });
}

fn entry(ui: &mut Ui, env: &Env, witness: &Witness, hypothesis: &Hypothesis) -> Option<Decision> {
    let (theme, trials) = (env.theme, witness.trials(hypothesis));
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::strong(hypothesis.to_string(), 15.5));
            let standing = witness.standing(hypothesis);
            ui.colored_label(
                [theme.faint(), theme.accent, theme.danger][standing as usize],
                narration::verdict(witness, hypothesis),
            );
        });
        let (supporting, against): (Vec<_>, Vec<_>) = trials.iter().rev().partition(|trial| trial.supports);
        for trial in against.into_iter().take(TRIALS_SHOWN / 2).chain(supporting).take(TRIALS_SHOWN) {
            let (mark, color) = if trial.supports { ("✓", theme.accent) } else { ("✗", theme.danger) };
            marked(ui, mark, color, &narration::trial(trial));
        }
        let can_confirm = !hypothesis.confirmed && witness.standing(hypothesis) == Standing::Supported;
        let choices = [
            ("Confirm", Decision::Confirm, can_confirm),
            ("Revise", Decision::Revise, true),
            ("Drop", Decision::Drop, true),
        ];
        let chosen = |ui: &mut Ui| {
            choices
                .into_iter()
                .filter(|choice| widgets::reveal(ui.add_enabled(choice.2, egui::Button::new(choice.0))).clicked())
                .last()
        };
        ui.horizontal(chosen).inner.map(|choice| choice.1)
    };
    widgets::card(&theme).show(ui, contents).inner
}
