//! Hypotheses: built from menus, and judged by what the player saw.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Button, Color32, Context, RichText, Ui};
use miau_engine::inference::{Claim, Hypothesis, Standing, Witness};
use miau_language::tr;
use strum::VariantArray;

use super::side::marked;
use crate::app::{accessibility, widgets};
use crate::draw::{Theme, mix};
use crate::narration;
use crate::session::{GuessEdit, Session};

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
        let nouns = narration::nouns_seen(session.game(), &session.knowledge().witness);
        let first = nouns.first().cloned().unwrap_or_default();
        Notebook {
            draft: Hypothesis { subject: first.clone(), object: first, ..Hypothesis::default() },
            revised: None,
            nouns,
        }
    }

    /// True once it is closed.
    pub fn show(&mut self, ctx: &Context, theme: &Theme, session: &mut Session) -> bool {
        let (witness, mut edit) = (&session.knowledge().witness, None);
        let (done, dismissed) = widgets::dialog(ctx, "notebook", 560.0, |ui| {
            laws(ui, theme, session);
            widgets::title(ui, RichText::new(tr!("hypotheses")).heading());
            widgets::faint(ui, theme, tr!("notebook-help"));
            edit = self.composer(ui, theme, witness);
            for hypothesis in &witness.hypotheses {
                match entry(ui, theme, witness, hypothesis) {
                    Some(Decision::Confirm) => edit = Some(GuessEdit::Confirm(hypothesis.clone())),
                    Some(Decision::Drop) => edit = Some(GuessEdit::Drop(hypothesis.clone())),
                    Some(Decision::Revise) => {
                        self.draft = Hypothesis { confirmed: false, ..hypothesis.clone() };
                        self.revised = Some(hypothesis.clone());
                    }
                    None => {}
                }
            }
            widgets::button(ui, tr!("notebook-close")).clicked()
        });
        edit.into_iter().for_each(|edit| session.edit_guesses(edit));
        done || dismissed
    }

    /// Every choice is in view, so that one click or a few arrow keys reach it.
    fn composer(&mut self, ui: &mut Ui, theme: &Theme, witness: &Witness) -> Option<GuessEdit> {
        let (draft, nouns) = (&mut self.draft, &self.nouns);
        let offered = || nouns.iter().map(|noun| (noun.clone(), miau_language::word(noun)));
        let claims = Claim::VARIANTS.iter().map(|&claim| (claim, phrase(claim)));
        widgets::card(theme).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            choices(ui, theme, &tr!("notebook-subject"), &mut draft.subject, offered());
            choices(ui, theme, &tr!("notebook-claim"), &mut draft.claim, claims);
            if draft.claim.has_object() {
                choices(ui, theme, &tr!("notebook-object"), &mut draft.object, offered());
            }
        });
        self.revised.take_if(|old| !witness.hypotheses.contains(old));
        let label = if self.revised.is_some() { tr!("notebook-change", draft) } else { tr!("notebook-add", draft) };
        let is_clicked = widgets::reveal(ui.add_enabled(!nouns.is_empty(), Button::new(label).wrap())).clicked();
        is_clicked.then(|| match self.revised.take() {
            Some(old) => GuessEdit::Replace { old, new: draft.clone() },
            None => GuessEdit::Add(draft.clone()),
        })
    }
}

fn phrase(claim: Claim) -> String {
    match claim {
        Claim::IsSafe => tr!("notebook-is-safe"),
        Claim::IsDangerous => tr!("notebook-is-dangerous"),
        Claim::Teleports => tr!("notebook-teleports"),
        Claim::MakesDangerous => tr!("notebook-makes-dangerous"),
        Claim::MakesSafe => tr!("notebook-makes-safe"),
        Claim::Removes => tr!("notebook-removes"),
        Claim::Affects => tr!("notebook-affects"),
    }
}

/// All that has been discovered, where the notebook is shared with other levels.
fn laws(ui: &mut Ui, theme: &Theme, session: &Session) {
    let (knowledge, level) = (session.knowledge(), session.level());
    if level.file.notebook.is_none() {
        return;
    }
    let here = knowledge.observations(level).into_iter().filter(|seen| seen.confirmed).map(|seen| seen.text);
    let all = Vec::from_iter(knowledge.discoveries_elsewhere(level).into_iter().chain(here));
    if !all.is_empty() {
        widgets::title(ui, RichText::new(tr!("notebook-laws")).heading());
        all.into_iter().for_each(|law| marked(ui, "✓", theme.accent, &law));
        ui.add_space(6.0);
    }
}

/// Only the chosen one is filled. The ring of the focus starts on it, and follows a click.
fn choices<T: PartialEq>(
    ui: &mut Ui,
    theme: &Theme,
    heading: &str,
    chosen: &mut T,
    offered: impl Iterator<Item = (T, String)>,
) {
    widgets::caption(ui, theme, heading);
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (value, label) in offered {
            let (fill, ink) = match value == *chosen {
                true => (theme.accent, mix(theme.accent, Color32::BLACK, 0.88)),
                false => (Color32::TRANSPARENT, theme.ink),
            };
            let button = Button::new(RichText::new(label).color(ink)).fill(fill).min_size(ui.spacing().interact_size);
            let button = accessibility::chosen(widgets::reveal(ui.add(button)), value == *chosen);
            if button.clicked() {
                button.request_focus();
                *chosen = value;
            } else if value == *chosen {
                widgets::focus_by_default(&button);
            }
        }
    };
    accessibility::within(&ui.ctx().clone(), ui.id().with(heading), Role::Group, heading, || {
        ui.horizontal_wrapped(buttons)
    });
}

fn entry(ui: &mut Ui, theme: &Theme, witness: &Witness, hypothesis: &Hypothesis) -> Option<Decision> {
    let trials = witness.trials(hypothesis);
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
            (tr!("notebook-confirm"), Decision::Confirm, can_confirm),
            (tr!("notebook-revise"), Decision::Revise, true),
            (tr!("notebook-drop"), Decision::Drop, true),
        ];
        let chosen = |ui: &mut Ui| {
            choices
                .into_iter()
                .filter(|choice| widgets::reveal(ui.add_enabled(choice.2, Button::new(&choice.0))).clicked())
                .last()
        };
        ui.horizontal_wrapped(chosen).inner.map(|choice| choice.1)
    };
    widgets::card(theme).show(ui, contents).inner
}
