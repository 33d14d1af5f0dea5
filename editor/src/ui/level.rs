//! The form for a level's keys. Hidden rules and `initial` have a tab of their own.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{DragValue, Label, Ui};
use miau_engine::catalog::{CORE, Mod};
use miau_engine::level::{Blocked, Demand, Gate, OnDeath, Sink, Tie};
use miau_engine::words::fold;
use miau_engine::{Catalog, Command, Dir, LevelFile, limits};
use miau_language::{Text, authored, text, tr};
use strum::VariantArray;

use super::access::named;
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
    note(ui, tr!("editor-requires.note"));
    legend(editor, keys, ui);
    if let Some(generator) = &keys.generator {
        section(ui, &tr!("editor-generated-from"));
        note(ui, miau_language::list(generator.iter().map(|(key, value)| format!("{key} {value}"))));
        keys.generator.take_if(|_| ui.button(tr!("editor-generated-from.forget")).clicked());
    }
}

fn about(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, &tr!("editor-level-about"));
    row(ui, text!("editor-field-name"), |ui| optional_text(ui, &mut keys.name, &tr!("editor-level-name-hint"), 1));
    row(ui, text!("editor-field-id"), |ui| optional_text(ui, &mut keys.id, &tr!("editor-level-id-hint"), 1));
    row(ui, text!("editor-level-author"), |ui| optional_text(ui, &mut keys.author, "", 1));
    row(ui, text!("editor-level-story"), |ui| optional_text(ui, &mut keys.story, &tr!("editor-level-story.hint"), 2));
    hints(&mut keys.hints, ui);
    if !keys.hidden.is_empty() {
        row(ui, text!("editor-level-notebook"), |ui| {
            optional_text(ui, &mut keys.notebook, &tr!("editor-level-notebook.hint"), 1)
        });
    }
    row(ui, text!("editor-level-solution"), |ui| optional_text(ui, &mut keys.solution, "u r d l w", 1));
    keys.solution.iter_mut().for_each(|moves| moves.retain(|c| c.is_whitespace() || Command::from_letter(c).is_some()));
    widgets::checkbox(ui, &mut keys.plain_win, &tr!("editor-level-plain-win"))
        .on_hover_text(tr!("editor-level-plain-win.tip"));
}

/// There is always one more field than hints, for the next.
fn hints(hints: &mut Vec<String>, ui: &mut Ui) {
    let mut fields = Vec::from_iter(hints.iter().cloned().map(Some).chain([None]).take(limits::HINTS));
    for (number, field) in (1..).zip(&mut fields) {
        if number == 1 {
            row(ui, text!("editor-level-hint"), |ui| optional_text(ui, field, "", 2));
        } else {
            let label = tr!("editor-level-further-hint", number);
            widgets::row_for(ui, ("hint", number), &label, |ui| {
                optional_text(ui, field, &tr!("editor-level-further-hint.hint"), 2)
            });
        }
    }
    *hints = fields.into_iter().flatten().collect();
}

fn kind(draft: &mut Draft, ui: &mut Ui) {
    let mut is_map = draft.keys.is_map;
    if widgets::checkbox(ui, &mut is_map, &tr!("editor-level-is-map"))
        .on_hover_text(tr!("editor-level-is-map.tip"))
        .changed()
    {
        draft.set_is_map(is_map);
    }
    if is_map {
        let cleared_at = &mut draft.keys_mut().cleared_at;
        row(ui, text!("editor-level-cleared-at"), |ui| {
            widgets::optional_number(ui, cleared_at, 0..=Gate::MOST, 1, |count| tr!("editor-unit-wins", count))
        });
        note(ui, tr!("editor-level-cleared-at.note"));
    }
}

fn board(draft: &mut Draft, ui: &mut Ui) {
    let size = draft.grid.size();
    section(ui, &tr!("editor-level-board", width = size.width, height = size.height));
    for (edge, name) in [
        (Dir::Left, text!("editor-edge-left")),
        (Dir::Right, text!("editor-edge-right")),
        (Dir::Up, text!("editor-edge-top")),
        (Dir::Down, text!("editor-edge-bottom")),
    ] {
        let (remove, add, line) = match edge {
            Dir::Left | Dir::Right => (tr!("editor-column.remove"), tr!("editor-column.add"), tr!("editor-column")),
            Dir::Up | Dir::Down => (tr!("editor-row.remove"), tr!("editor-row.add"), tr!("editor-row")),
        };
        let cells = row(ui, name, |ui| {
            let (fewer, more) = (sign(ui, true, "−", &remove), sign(ui, true, "+", &add));
            ui.label(line);
            i32::from(more) - i32::from(fewer)
        });
        if cells != 0 {
            draft.resize(edge, cells);
        }
    }
    let (mut width, mut height) = (size.width, size.height);
    row(ui, text!("editor-level-size"), |ui| {
        let side = |cells| DragValue::new(cells).range(1..=limits::BOARD_SIDE).update_while_editing(false);
        named(ui.add(side(&mut width).speed(0)), &tr!("editor-width"));
        ui.label("×");
        named(ui.add(side(&mut height).speed(0)), &tr!("editor-height"));
    });
    for (edge, new, old) in [(Dir::Right, width, size.width), (Dir::Down, height, size.height)] {
        if new != old {
            draft.resize(edge, i32::from(new) - i32::from(old));
        }
    }
}

/// A field called `name` for each sentence, and a button that adds `usual`.
fn sentences(list: &mut Vec<String>, name: &str, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> bool, usual: &str) {
    // The sentence that was added on the last frame takes the keys, so that typing replaces it.
    let added = ui.id().with("added sentence");
    let (added_at, mut index) = (ui.data_mut(|data| data.remove_temp::<usize>(added)), 0);
    list.retain_mut(|sentence| {
        let keep = removable(ui, |ui| {
            let field = widgets::line(ui, sentence, "WALL IS STOP").show(ui);
            named(field.response.clone(), name);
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
    section(ui, &tr!("editor-given"));
    let usual = if keys.given.is_empty() { "MIAU IS YOU" } else { "WALL IS STOP" };
    let add = |ui: &mut Ui| ui.button(tr!("editor-given-add")).on_hover_text(tr!("editor-given-add.tip")).clicked();
    sentences(&mut keys.given, &tr!("editor-given.field"), ui, add, usual);
}

fn intended(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, &tr!("editor-intended"));
    for &demand in Demand::VARIANTS {
        let list = keys.intended.list_mut(demand);
        let (heading, label) = match demand {
            Demand::Forms => (tr!("editor-intended-forms"), tr!("editor-intended-forms.add")),
            Demand::Breaks => (tr!("editor-intended-breaks"), tr!("editor-intended-breaks.add")),
            Demand::Never => (tr!("editor-intended-never"), tr!("editor-intended-never.add")),
        };
        if !list.is_empty() {
            note(ui, &heading);
        }
        let add = |ui: &mut Ui| ui.button(label).clicked();
        ui.push_id(("intended", demand as u8), |ui| sentences(list, &heading, ui, add, "FLAG IS WIN"));
    }
}

fn turns(keys: &mut LevelFile, ui: &mut Ui) {
    fn either<T: VariantArray + Copy + PartialEq>(ui: &mut Ui, label: Text, value: &mut T, names: [Text; 2]) {
        let name = |value: &T| names[usize::from(*value != T::VARIANTS[0])];
        row(ui, label, |ui| choice(ui, value, T::VARIANTS.iter().copied(), name));
    }
    section(ui, &tr!("editor-turns"));
    let options = &mut keys.options;
    either::<Blocked>(
        ui,
        text!("editor-option-blocked"),
        &mut options.blocked,
        [text!("editor-option-blocked.ignored"), text!("editor-option-blocked.wait")],
    );
    either::<Sink>(
        ui,
        text!("editor-option-sink"),
        &mut options.sink,
        [text!("editor-option-sink.both"), text!("editor-option-sink.stays")],
    );
    either::<Tie>(
        ui,
        text!("editor-option-tie"),
        &mut options.tie,
        [text!("editor-option-tie.defeat"), text!("editor-option-tie.win")],
    );
    either::<OnDeath>(
        ui,
        text!("editor-option-on-death"),
        &mut options.on_death,
        [text!("editor-option-on-death.undo"), text!("editor-option-on-death.respawn")],
    );
    row(ui, text!("editor-option-clock"), |ui| {
        widgets::optional_number(ui, &mut options.clock, 0..=1_000_000, 30, |count| tr!("editor-unit-turns", count))
    });
    row(ui, text!("editor-option-auto-wait"), |ui| {
        widgets::optional_number(ui, &mut keys.auto_wait_ms, 50..=600_000, 1000, |_| tr!("editor-unit-ms"))
    });
}

fn nouns(editor: &mut Editor, keys: &mut LevelFile, ui: &mut Ui, pictures: &mut dyn Pictures) {
    section(ui, &tr!("editor-level-nouns"));
    let known = editor.draft().keys.clone();
    let vocabulary = known.vocabulary_for_pieces(&editor.catalog, editor.owner.as_deref());
    super::noun::list(&mut keys.nouns, &vocabulary, ui, pictures).into_iter().for_each(|name| editor.pick_noun(&name));
    section(ui, &tr!("editor-decoration"));
    super::format::names(ui, text!("editor-decoration.nouns"), &mut keys.decor, "flower grass", |_| Ok(()));
    note(ui, tr!("editor-decoration.note"));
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
    section(ui, &tr!("editor-requires"));
    required.retain(|id, range| {
        removable(ui, |ui| match has_ranges {
            true => drop(widgets::row_for(ui, id, id, |ui| ui.add(widgets::line(ui, range, "^1.0")))),
            false => drop(ui.add(Label::new(format!("{id} {range}")).truncate())),
        })
    });
    let is_other = |each: &&Arc<Mod>| each.id != CORE && !required.contains_key(&each.id) && may_offer(each);
    let others = Vec::from_iter(catalog.mods().iter().filter(is_other));
    if !others.is_empty() {
        widgets::lone_menu(ui, &tr!("editor-requires.add"), |ui| {
            let chosen = others.iter().filter(|each| widgets::option(ui, false, authored(&each.name))).last();
            chosen.map(|each| required.insert(each.id.clone(), format!("^{}", each.version))).is_some()
        });
    }
}

fn legend(editor: &mut Editor, keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, &tr!("editor-legend"));
    keys.legend
        .retain(|short, long| removable(ui, |ui| drop(ui.add(Label::new(format!("{short}  =  {long}")).truncate()))));
    let short = &mut editor.panels.short_name;
    let is_free = keys.vocabulary(&editor.catalog, editor.owner.as_deref()).get(&fold(short)).is_none();
    let is_fit = is_free && !short.is_empty() && !short.contains(|c: char| c.is_whitespace() || ".+[]^><!".contains(c));
    ui.horizontal(|ui| {
        named(ui.add(widgets::line(ui, short, "#").desired_width(30.0)), &tr!("editor-legend-short-name"));
        let button = egui::Button::new(tr!("editor-legend-add", name = editor.bench.brush.shown())).truncate();
        if ui.add_enabled(is_fit, button).on_disabled_hover_text(tr!("editor-legend-add.disabled")).clicked() {
            keys.legend.insert(std::mem::take(short), editor.bench.brush.to_string());
        }
    });
    note(ui, tr!("editor-legend.note"));
}
