//! The inspector: one cell's stack.

use egui::{Label, Sense, Ui, Vec2};
use miau_engine::{Dir, Pos};
use miau_language::{text, tr};

use super::palette::describe;
use super::widgets::{self, note, row, section, sign};
use crate::editor::Editor;
use crate::host::Pictures;
use crate::model::Draft;

/// Things that are listed, from the top of a stack.
const MOST_THINGS: usize = 50;

pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let (keys, pos) = (draft.keys.clone(), editor.bench.cursor());
    let vocabulary = editor.preview().vocabulary(&keys, &editor.catalog, editor.owner.as_deref());
    let mut stack = draft.grid.at(pos).to_vec();
    section(ui, &tr!("editor-cell", cell = pos));
    let (mut swapped, mut removed, mut relabelled) = (None, None, None);
    let can_swap = |lower: usize| draft.grid.at(pos).get(lower + 1).is_some_and(|upper| !upper.is_listed());
    for (index, thing) in stack.iter_mut().enumerate().rev().take(MOST_THINGS) {
        let form = |ui: &mut Ui| {
            widgets::from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                removed = sign(ui, true, "✕", &tr!("editor-remove")).then_some(index).or(removed);
                swapped = sign(ui, index > 0 && can_swap(index - 1), "▼", &tr!("editor-cell-lower"))
                    .then(|| index - 1)
                    .or(swapped);
                swapped = sign(ui, can_swap(index), "▲", &tr!("editor-cell-raise")).then_some(index).or(swapped);
                widgets::rest(ui, |ui| {
                    let (rect, picture) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::hover());
                    pictures.paint(ui.painter(), rect, &thing.name, &vocabulary);
                    picture.on_hover_ui(|ui| describe(ui, &thing.name, &vocabulary));
                    ui.add_space(4.0);
                    let shown = thing.name.shown();
                    widgets::tip_if_translated(ui.add(Label::new(&shown).truncate()), &shown, &thing.name.to_string());
                });
            });
            row(ui, text!("editor-cell-facing"), |ui| {
                widgets::choice(ui, &mut thing.facing, Dir::ALL, |dir| dir.shown())
            });
            if keys.is_map {
                super::map::waypoint(editor, &mut thing.waypoint, ui);
            }
            let before = thing.label.clone();
            row(ui, text!("editor-cell-label"), |ui| {
                widgets::optional_text(ui, &mut thing.label, &tr!("editor-cell-label.hint"), 1)
            });
            relabelled = (thing.label != before).then(|| (before, thing.label.clone())).or(relabelled.take());
        };
        // By name, so that a field keeps the focus when a label moves its thing to the top.
        let twins = draft.grid.at(pos)[..index].iter().filter(|below| below.name == draft.grid.at(pos)[index].name);
        ui.push_id((&draft.grid.at(pos)[index].name, twins.count()), |ui| widgets::card(ui, form));
    }
    for problem in editor.preview().problems.iter().filter(|problem| problem.cell == Some(pos)) {
        super::check::problem(ui, problem, problem.message.clone());
    }
    if stack.is_empty() {
        note(ui, tr!("editor-cell-empty"));
    }
    note(ui, tr!("editor-cell-note"));
    swapped.into_iter().for_each(|lower| stack.swap(lower, lower + 1));
    removed.into_iter().for_each(|index| drop(stack.remove(index)));
    draft.grid.set(pos, stack);
    if let Some((before, now)) = relabelled {
        follow_label(&mut editor.panels.named_as, (pos, before), now, draft);
    }
}

/// Keeps the rules naming a thing as its label is typed. While that is empty or another's, they keep the name that
/// they had, and `named_as` remembers it.
fn follow_label(
    named_as: &mut Option<(Pos, String)>,
    (pos, before): (Pos, Option<String>),
    now: Option<String>,
    draft: &mut Draft,
) {
    let bearers = |label: &String| draft.grid.things().filter(|(_, thing)| thing.label.as_ref() == Some(label)).count();
    let remembered = named_as.take().filter(|(place, _)| *place == pos).map(|(_, label)| label);
    let old = remembered.into_iter().chain(before).find(|label| bearers(label) == 0);
    match (old, now.filter(|label| bearers(label) == 1)) {
        (Some(old), Some(new)) => draft.follow_label(&old, &new),
        (old, _) => *named_as = old.map(|old| (pos, old)),
    }
}
