//! Hypotheses: built from menus, and judged by what the player saw.

use std::collections::BTreeSet;

use egui::{ComboBox, Context, Ui};
use miau_engine::Property;
use miau_engine::inference::{Claim, Hypothesis, Standing, Witness};
use strum::VariantArray;

use super::session::Session;
use super::side::marked;
use crate::app::{Env, widgets};

const TRIALS_SHOWN: usize = 6;

#[derive(Default)]
pub(super) struct Notebook {
    draft: Hypothesis,
}

enum Decision {
    Confirm,
    Revise,
    Drop,
}

/// Such as `supported` or `confirmed by you, but contradicted`.
pub(super) fn verdict(witness: &Witness, hypothesis: &Hypothesis) -> String {
    match (hypothesis.confirmed, witness.standing(hypothesis)) {
        (true, Standing::Contradicted) => "confirmed by you, but contradicted".into(),
        (true, _) => "confirmed by you".into(),
        (false, standing) => standing.to_string(),
    }
}

impl Notebook {
    /// True once it is closed.
    pub fn show(&mut self, ctx: &Context, env: &Env, session: &mut Session) -> bool {
        let nouns = nouns_in_view(session);
        let witness = &mut session.knowledge.witness;
        let before = witness.hypotheses.clone();
        let (done, dismissed) = widgets::dialog(ctx, "notebook", 560.0, |ui| {
            ui.heading("Hypotheses");
            widgets::faint(
                ui,
                &env.theme,
                "Make a guess, then test it on the board. It is judged only by what you have seen.",
            );
            self.composer(ui, &nouns, witness);
            let decisions = witness
                .hypotheses
                .iter()
                .enumerate()
                .filter_map(|(place, hypothesis)| Some((place, entry(ui, env, witness, hypothesis)?)));
            match decisions.last() {
                Some((place, Decision::Confirm)) => witness.hypotheses[place].confirmed = true,
                Some((place, Decision::Revise)) => {
                    self.draft = Hypothesis { confirmed: false, ..witness.hypotheses.remove(place) }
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

    fn composer(&mut self, ui: &mut Ui, nouns: &BTreeSet<String>, witness: &mut Witness) {
        let draft = &mut self.draft;
        let noun_menu = |ui: &mut Ui, name: &str, chosen: &mut String| {
            if chosen.is_empty() {
                *chosen = nouns.first().cloned().unwrap_or_default();
            }
            ComboBox::from_id_salt(name).width(84.0).selected_text(chosen.as_str()).show_ui(ui, |ui| {
                nouns.iter().for_each(|noun| close_on_pick(ui.selectable_value(chosen, noun.clone(), noun)));
            })
        };
        ui.horizontal_wrapped(|ui| {
            widgets::focus_by_default(&noun_menu(ui, "subject", &mut draft.subject).response);
            let phrase =
                |claim: Claim| claim.sentence("it", "…").replace("it is", "is").replace("touching it", "when touched,");
            ComboBox::from_id_salt("claim").selected_text(phrase(draft.claim)).show_ui(ui, |ui| {
                Claim::VARIANTS
                    .iter()
                    .for_each(|&claim| close_on_pick(ui.selectable_value(&mut draft.claim, claim, phrase(claim))));
            });
            if draft.claim.has_object() {
                noun_menu(ui, "object", &mut draft.object);
            }
        });
        if ui.add_enabled(!nouns.is_empty(), egui::Button::new(format!("Add “{draft}”"))).clicked() {
            witness.propose(draft.clone());
        }
    }
}

/// egui closes a menu on a click, but not on Enter.
fn close_on_pick(response: egui::Response) {
    if widgets::reveal(response.clone()).clicked() {
        response.ctx.memory_mut(|memory| memory.close_popup());
    }
}

/// Only what the player can see, or has touched, is offered: a menu must not name a hidden thing.
fn nouns_in_view(session: &Session) -> BTreeSet<String> {
    let visible = session.game().state().entities().filter(|(entity, properties)| {
        !entity.kind.is_word() && !properties.has(Property::HIDDEN) && !properties.has(Property::YOU)
    });
    visible
        .map(|(entity, _)| session.level().lexicon.name(entity.kind).to_string())
        .chain(session.knowledge.witness.touched().cloned())
        .collect()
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
                verdict(witness, hypothesis),
            );
        });
        let (supporting, against): (Vec<_>, Vec<_>) = trials.iter().rev().partition(|trial| trial.supports);
        for trial in against.into_iter().take(TRIALS_SHOWN / 2).chain(supporting).take(TRIALS_SHOWN) {
            let (mark, side, color) =
                if trial.supports { ("✓", "For", theme.accent) } else { ("✗", "Against", theme.danger) };
            marked(ui, mark, color, &format!("{side}: life {}, move {}, {}", trial.life, trial.turn, trial.seen));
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
