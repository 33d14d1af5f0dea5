//! The form for a level's keys. Hidden rules and `initial` have a tab of their own.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{DragValue, Label, Ui};
use miau_engine::catalog::{CORE, Mod};
use miau_engine::level::{Blocked, Demand, Gate, OnDeath, Sink, Tie};
use miau_engine::words::fold;
use miau_engine::{Catalog, Command, Dir, LevelFile, limits};
use strum::VariantArray;

use super::widgets::{self, choice, note, optional_text, removable, row, section, sign};
use crate::editor::Editor;
use crate::host::Pictures;
use crate::model::Draft;

pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui, pictures: &mut dyn Pictures) {
    about(draft.keys_mut(), ui);
    kind(draft, ui);
    board(draft, ui);
    let keys = draft.keys_mut();
    given(keys, ui);
    turns(keys, ui);
    super::patterns::show(keys, &Vec::from_iter(super::check::current_problems(editor)), ui);
    super::format::form(editor, keys, ui);
    intended(keys, ui);
    nouns(editor, keys, ui, pictures);
    requires(&editor.catalog, &mut keys.requires, ui, true, |_| true);
    note(ui, "Saving adds the mods whose words are used.");
    legend(editor, keys, ui);
    if let Some(generator) = &keys.generator {
        section(ui, "Generated from");
        note(ui, generator.iter().map(|(key, value)| format!("{key} {value}")).collect::<Vec<_>>().join(", "));
        keys.generator.take_if(|_| ui.button("Forget this").clicked());
    }
}

fn about(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, "About");
    row(ui, "Name", |ui| optional_text(ui, &mut keys.name, "the id", 1));
    row(ui, "Id", |ui| optional_text(ui, &mut keys.id, "the file's name", 1));
    row(ui, "Author", |ui| optional_text(ui, &mut keys.author, "", 1));
    row(ui, "Story", |ui| optional_text(ui, &mut keys.story, "told as it begins", 2));
    hints(&mut keys.hints, ui);
    if !keys.hidden.is_empty() {
        row(ui, "Notebook", |ui| optional_text(ui, &mut keys.notebook, "shared by name", 1));
    }
    row(ui, "Solution", |ui| optional_text(ui, &mut keys.solution, "u r d l w", 1));
    keys.solution.iter_mut().for_each(|moves| moves.retain(|c| c.is_whitespace() || Command::from_letter(c).is_some()));
    widgets::checkbox(ui, &mut keys.plain_win, "Needs no rule change")
        .on_hover_text("It is meant to be won with the rules as they start.");
}

/// There is always one more field than hints, for the next.
fn hints(hints: &mut Vec<String>, ui: &mut Ui) {
    let mut fields = Vec::from_iter(hints.iter().cloned().map(Some).chain([None]).take(limits::HINTS));
    for (number, field) in (1..).zip(&mut fields) {
        let (label, example) =
            if number == 1 { ("Hint".into(), "") } else { (format!("Hint {number}"), "a plainer one") };
        row(ui, &label, |ui| optional_text(ui, field, example, 2));
    }
    *hints = fields.into_iter().flatten().collect();
}

fn kind(draft: &mut Draft, ui: &mut Ui) {
    let mut is_map = draft.keys.is_map;
    if widgets::checkbox(ui, &mut is_map, "It is a map").on_hover_text("Players walk on it to choose levels.").changed()
    {
        draft.set_is_map(is_map);
    }
    if is_map {
        let cleared_at = &mut draft.keys_mut().cleared_at;
        row(ui, "Cleared at", |ui| widgets::optional_number(ui, cleared_at, 0..=Gate::MOST, 1, " wins"));
        note(ui, "Without a number, it takes all its levels.");
    }
}

fn board(draft: &mut Draft, ui: &mut Ui) {
    let size = draft.grid.size();
    section(ui, &format!("Board: {} × {}", size.width, size.height));
    for (edge, name) in [(Dir::Left, "Left"), (Dir::Right, "Right"), (Dir::Up, "Top"), (Dir::Down, "Bottom")] {
        let line = if matches!(edge, Dir::Left | Dir::Right) { "column" } else { "row" };
        let cells = row(ui, name, |ui| {
            let fewer = sign(ui, true, "−", &format!("Remove a {line}"));
            let more = sign(ui, true, "+", &format!("Add a {line}"));
            ui.label(format!("a {line}"));
            i32::from(more) - i32::from(fewer)
        });
        if cells != 0 {
            draft.resize(edge, cells);
        }
    }
    let (mut width, mut height) = (size.width, size.height);
    row(ui, "Size", |ui| {
        let side = |cells| DragValue::new(cells).range(1..=limits::BOARD_SIDE).update_while_editing(false);
        ui.add(side(&mut width).speed(0));
        ui.label("×");
        ui.add(side(&mut height).speed(0));
    });
    for (edge, new, old) in [(Dir::Right, width, size.width), (Dir::Down, height, size.height)] {
        if new != old {
            draft.resize(edge, i32::from(new) - i32::from(old));
        }
    }
}

/// A field for each sentence, and a button that adds `usual`.
fn sentences(list: &mut Vec<String>, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> bool, usual: &str) {
    // The sentence that was added on the last frame takes the keys, so that typing replaces it.
    let added = ui.id().with("added sentence");
    let (added_at, mut index) = (ui.data_mut(|data| data.remove_temp::<usize>(added)), 0);
    list.retain_mut(|sentence| {
        let keep = removable(ui, |ui| {
            let field = widgets::line(ui, sentence, "WALL IS STOP").show(ui);
            if added_at == Some(index) {
                field.response.request_focus();
                widgets::select_all(&field, sentence);
            }
        });
        index += 1;
        keep
    });
    if add(ui) {
        ui.data_mut(|data| data.insert_temp(added, list.len()));
        list.push(usual.into());
    }
}

fn given(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, "Given sentences");
    let usual = if keys.given.is_empty() { "MIAU IS YOU" } else { "WALL IS STOP" };
    let add = |ui: &mut Ui| ui.button("Add a sentence").on_hover_text("It holds without being on the board.").clicked();
    sentences(&mut keys.given, ui, add, usual);
}

fn intended(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, "Intended: every win");
    for &demand in Demand::VARIANTS {
        let (list, heading) = (keys.intended.list_mut(demand), super::ways::heading(demand));
        if !list.is_empty() {
            note(ui, heading);
        }
        let add = |ui: &mut Ui| ui.button(format!("{heading} a sentence…")).clicked();
        ui.push_id(heading, |ui| sentences(list, ui, add, "FLAG IS WIN"));
    }
}

fn turns(keys: &mut LevelFile, ui: &mut Ui) {
    fn either<T: VariantArray + Copy + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, names: [&str; 2]) {
        let name = |value: &T| names[usize::from(*value != T::VARIANTS[0])];
        row(ui, label, |ui| choice(ui, value, T::VARIANTS.iter().copied(), name));
    }
    section(ui, "Turns");
    let options = &mut keys.options;
    either::<Blocked>(ui, "Blocked", &mut options.blocked, ["is ignored", "is a wait"]);
    either::<Sink>(ui, "Sink", &mut options.sink, ["both go under", "the SINK stays"]);
    either::<Tie>(ui, "Tie", &mut options.tie, ["DEFEAT wins", "WIN wins"]);
    either::<OnDeath>(ui, "On death", &mut options.on_death, ["undo", "respawn"]);
    row(ui, "Clock", |ui| widgets::optional_number(ui, &mut options.clock, 0..=1_000_000, 30, " turns"));
    row(ui, "Auto wait", |ui| widgets::optional_number(ui, &mut keys.auto_wait_ms, 50..=600_000, 1000, " ms"));
}

fn nouns(editor: &mut Editor, keys: &mut LevelFile, ui: &mut Ui, pictures: &mut dyn Pictures) {
    section(ui, "This level's nouns");
    let known = editor.draft().keys.clone();
    let vocabulary = known.vocabulary_for_pieces(&editor.catalog, editor.owner.as_deref());
    super::noun::list(&mut keys.nouns, &vocabulary, ui, pictures).into_iter().for_each(|name| editor.pick_noun(&name));
    section(ui, "Decoration");
    super::format::names(ui, "Nouns", &mut keys.decor, "flower grass", |_| Ok(()));
    note(ui, "Objects of these nouns are only drawn. No rule knows of them.");
}

/// `may_offer` says which of the other mods can be added. A pack is saved as it is typed, and half a range would keep it from
/// loading, so only a level `has_ranges`.
pub fn requires(
    catalog: &Catalog,
    required: &mut BTreeMap<String, String>,
    ui: &mut Ui,
    has_ranges: bool,
    may_offer: impl Fn(&Mod) -> bool,
) {
    section(ui, "Required mods");
    required.retain(|id, range| {
        removable(ui, |ui| match has_ranges {
            true => drop(row(ui, id, |ui| ui.add(widgets::line(ui, range, "^1.0")))),
            false => drop(ui.add(Label::new(format!("{id} {range}")).truncate())),
        })
    });
    let is_other = |each: &&Arc<Mod>| each.id != CORE && !required.contains_key(&each.id) && may_offer(each);
    let others = Vec::from_iter(catalog.mods().iter().filter(is_other));
    if !others.is_empty() {
        widgets::menu(ui, "Add a mod", |ui| {
            let chosen = others.iter().filter(|each| widgets::option(ui, false, &each.name)).last();
            chosen.map(|each| required.insert(each.id.clone(), format!("^{}", each.version))).is_some()
        });
    }
}

fn legend(editor: &mut Editor, keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, "Legend");
    keys.legend
        .retain(|short, long| removable(ui, |ui| drop(ui.add(Label::new(format!("{short}  =  {long}")).truncate()))));
    let short = &mut editor.panels.short_name;
    let is_free = keys.vocabulary(&editor.catalog, editor.owner.as_deref()).get(&fold(short)).is_none();
    let is_fit = is_free && !short.is_empty() && !short.contains(|c: char| c.is_whitespace() || ".+[]^><!".contains(c));
    ui.horizontal(|ui| {
        ui.add(widgets::line(ui, short, "#").desired_width(30.0));
        let button = egui::Button::new(format!("Add for {}", editor.bench.brush)).truncate();
        if ui.add_enabled(is_fit, button).on_disabled_hover_text("Type a short name that is no word.").clicked() {
            keys.legend.insert(std::mem::take(short), editor.bench.brush.to_string());
        }
    });
    note(ui, "Short names for cells in the saved map.");
}
