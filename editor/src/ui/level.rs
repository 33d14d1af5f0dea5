//! The form for a level's keys. Hidden rules and `initial` have a tab of their own.

use egui::{DragValue, Label, Ui};
use miau_engine::catalog::{CORE, Color, Terrain};
use miau_engine::level::{Blocked, Demand, OnDeath, Sink, Tie};
use miau_engine::words::fold;
use miau_engine::{Command, Dir, LevelFile, Name};
use strum::VariantArray;

use super::widgets::{self, choice, from_right, note, optional_text, rest, row, section, sign};
use crate::editor::Editor;
use crate::host::Pictures;
use crate::model::Draft;

pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui, pictures: &mut dyn Pictures) {
    about(draft.keys_mut(), ui);
    board(draft, ui);
    let keys = draft.keys_mut();
    given(keys, ui);
    turns(keys, ui);
    super::patterns::show(keys, &Vec::from_iter(super::check::current_problems(editor)), ui);
    super::format::form(editor, keys, ui);
    intended(keys, ui);
    nouns(editor, keys, ui, pictures);
    requires(editor, keys, ui);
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
    row(ui, "Hint", |ui| optional_text(ui, &mut keys.hint, "", 2));
    row(ui, "Solution", |ui| optional_text(ui, &mut keys.solution, "u r d l w", 1));
    keys.solution.iter_mut().for_each(|moves| moves.retain(|c| c.is_whitespace() || Command::from_letter(c).is_some()));
    widgets::checkbox(ui, &mut keys.plain_win, "Needs no rule change")
        .on_hover_text("It is meant to be won with the rules as they start.");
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
        let side = |cells| DragValue::new(cells).range(1..=miau_engine::limits::BOARD_SIDE).update_while_editing(false);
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

/// A row for each entry, with a button that removes it. Returns whether to keep the entry.
fn removable(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
    from_right(ui, |ui| {
        let keep = !sign(ui, true, "✕", "Remove");
        rest(ui, contents);
        keep
    })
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
    fn or_none(value: &Option<impl ToString>) -> String {
        value.as_ref().map_or("none".into(), ToString::to_string)
    }
    let mut edited = None;
    keys.nouns.retain(|name, look| {
        let form = |ui: &mut Ui| {
            let keep = removable(ui, |ui| {
                let picture = widgets::tile(ui, 30.0, false, "Change the picture");
                pictures.paint(ui.painter(), picture.rect, &Name::object(name), &vocabulary);
                if picture.on_hover_text("Change the picture").clicked() {
                    edited = Some(name.clone());
                }
                ui.add(Label::new(name).truncate());
            });
            row(ui, "Label", |ui| optional_text(ui, &mut look.label, name, 1));
            row(ui, "Colour", |ui| {
                let mut color = look.color.map_or([0xcd, 0xd3, 0xee], |color| color.0);
                if ui.color_edit_button_srgb(&mut color).changed() {
                    look.color = Some(Color(color));
                }
                look.color.take_if(|_| sign(ui, true, "✕", "Use the usual colour"));
            });
            let terrains = [None].into_iter().chain(Terrain::VARIANTS.iter().copied().map(Some));
            row(ui, "Terrain", |ui| choice(ui, &mut look.terrain, terrains, or_none));
            row(ui, "Points", |ui| choice(ui, &mut look.points, [None].into_iter().chain(Dir::ALL.map(Some)), or_none));
            if !look.animation.is_empty() {
                ui.add(
                    Label::new(
                        egui::RichText::new("It has several pictures, which are set in the level's file.").weak(),
                    )
                    .wrap(),
                );
            }
            keep
        };
        ui.push_id(name, |ui| widgets::card(ui, form)).inner
    });
    if ui.button("Add a noun…").clicked() {
        edited = Some(String::new());
    }
    edited.into_iter().for_each(|name| editor.pick_noun(&name));
}

fn requires(editor: &Editor, keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, "Required mods");
    keys.requires
        .retain(|id, range| removable(ui, |ui| drop(row(ui, id, |ui| ui.add(widgets::line(ui, range, "^1.0"))))));
    let others: Vec<_> =
        editor.catalog.mods().iter().filter(|it| it.id != CORE && !keys.requires.contains_key(&it.id)).collect();
    if !others.is_empty() {
        widgets::menu(ui, "Add a mod", |ui| {
            let chosen = others.iter().filter(|each| widgets::option(ui, false, &each.name)).last();
            chosen.map(|each| keys.requires.insert(each.id.clone(), format!("^{}", each.version))).is_some()
        });
    }
    note(ui, "Saving adds the mods whose words are used.");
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
