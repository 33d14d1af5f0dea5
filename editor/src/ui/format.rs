//! The level's format: the offer to upgrade, and the keys that only format 2 has.

use egui::Ui;
use miau_engine::words::{check_new_name, fold};
use miau_engine::{Format, LevelFile, Name};

use super::modal::question;
use super::widgets::{self, note, row, section};
use crate::editor::Editor;
use crate::model::SolutionFate;

pub fn upgrade_button(ui: &mut Ui) -> bool {
    ui.button(format!("Upgrade to format {}…", Format::NEWEST.number())).clicked()
}

/// The first answer is yes.
pub fn ask_to_upgrade(ui: &mut Ui, pinned: &[String], solution: SolutionFate, wanted: Option<&Name>) -> Option<usize> {
    let format = Format::NEWEST.number();
    let paragraphs = [
        wanted.map(|word| format!("{word} is a word of format {format}.")),
        Some(format!("Format {format} has many more words, and settles some details of a turn in another way.")),
        (!pinned.is_empty()).then(|| format!("These names keep their present meaning here: {}.", pinned.join(", "))),
        Some(String::from(match solution {
            SolutionFate::NoneToKeep => "The level has no winning solution to try. The solver will look at it again.",
            SolutionFate::StillWins => "✔ Its solution still wins.",
            SolutionFate::NoLongerWins => "✘ Its solution no longer wins. The solver will look for another.",
        })),
    ];
    let text = Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n");
    question(ui, &format!("Upgrade to format {format}?"), &text, &["Upgrade", "Cancel"])
}

pub fn form(editor: &mut Editor, keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, &format!("Format {}", keys.format.number()));
    if keys.format < Format::NEWEST {
        note(ui, "A newer format has more words. Saving leaves the format as it is.");
        if upgrade_button(ui) {
            editor.offer_upgrade(None);
        }
        return;
    }
    names(ui, "Inert", &mut keys.inert, "own properties", check_new_name);
    note(ui, "Properties of this level. They do nothing but what its patterns say, and FEELING can tell them.");
    for name in &keys.inert {
        let mut help = keys.help.remove(name);
        row(ui, &name.to_uppercase(), |ui| widgets::optional_text(ui, &mut help, "what players are told", 2));
        keys.help.extend(help.map(|help| (name.clone(), help)));
    }
    names(ui, "Paths", &mut keys.paths, "nouns", |_| Ok(()));
    note(ui, "What a cursor can walk on, besides levels.");
    let mut is_limited = keys.spellable.is_some();
    if widgets::checkbox(ui, &mut is_limited, "Letters spell only some words").changed() {
        keys.spellable = is_limited.then(Vec::new);
    }
    keys.spellable.iter_mut().for_each(|words| names(ui, "Spellable", words, "words", |_| Ok(())));
}

/// A list as one field, with spaces or commas between its names. A name that fails `check` is left out.
pub fn names(ui: &mut Ui, label: &str, list: &mut Vec<String>, hint: &str, check: fn(&str) -> Result<(), String>) {
    let split = |text: &str| -> Vec<String> { text.replace(',', " ").split_whitespace().map(fold).collect() };
    let sound = |text: &str| -> Vec<String> { split(text).into_iter().filter(|name| check(name).is_ok()).collect() };
    // What was typed stays as it is, spaces and slips included, for as long as it spells the list.
    let id = ui.id().with(("typed names", label));
    let typed = ui.data_mut(|data| data.get_temp::<String>(id)).filter(|typed| sound(typed) == *list);
    let mut text = typed.unwrap_or_else(|| list.join(" "));
    if row(ui, label, |ui| ui.add(widgets::line(ui, &mut text, hint).id_salt("names")).changed()) {
        *list = sound(&text);
    }
    split(&text).iter().find_map(|name| check(name).err()).into_iter().for_each(|reason| widgets::error(ui, reason));
    ui.data_mut(|data| data.insert_temp(id, text));
}
