//! The level's format: the offer to upgrade, and the keys that only format 2 has.

use egui::Ui;
use miau_engine::words::{check_new_name, fold};
use miau_engine::{Format, LevelFile, Name};
use miau_language::{Text, text, tr};

use super::modal::question;
use super::widgets::{self, note, row, section};
use crate::editor::Editor;
use crate::model::SolutionFate;

pub fn upgrade_button(ui: &mut Ui) -> bool {
    ui.button(tr!("editor-upgrade-button", format = Format::NEWEST.number())).clicked()
}

/// The first answer is yes.
pub fn ask_to_upgrade(ui: &mut Ui, pinned: &[String], solution: SolutionFate, wanted: Option<&Name>) -> Option<usize> {
    let format = Format::NEWEST.number();
    let paragraphs = [
        wanted.map(|word| tr!("editor-upgrade.word", word = word.shown(), format)),
        Some(tr!("editor-upgrade.text", format)),
        (!pinned.is_empty()).then(|| tr!("editor-upgrade.pinned", names = miau_language::list(pinned))),
        Some(match solution {
            SolutionFate::NoneToKeep => tr!("editor-upgrade.no-solution"),
            SolutionFate::StillWins => tr!("editor-upgrade.still-wins"),
            SolutionFate::NoLongerWins => tr!("editor-upgrade.no-longer-wins"),
        }),
    ];
    let text = Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n");
    question(ui, &tr!("editor-upgrade", format), &text, &[text!("editor-upgrade.yes"), text!("editor-cancel")])
}

pub fn form(editor: &mut Editor, keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, &tr!("editor-format", format = keys.format.number()));
    if keys.format < Format::NEWEST {
        note(ui, tr!("editor-format-is-old"));
        if upgrade_button(ui) {
            editor.offer_upgrade(None);
        }
        return;
    }
    names(ui, text!("editor-inert"), &mut keys.inert, &tr!("editor-inert.hint"), check_new_name);
    note(ui, tr!("editor-inert.note"));
    for name in &keys.inert {
        let mut help = keys.help.remove(name);
        widgets::row_for(ui, name, &name.to_uppercase(), |ui| {
            widgets::optional_text(ui, &mut help, &tr!("editor-inert.help-hint"), 2)
        });
        keys.help.extend(help.map(|help| (name.clone(), help)));
    }
    names(ui, text!("editor-paths"), &mut keys.paths, &tr!("editor-paths.hint"), |_| Ok(()));
    note(ui, tr!("editor-paths.note"));
    let mut is_limited = keys.spellable.is_some();
    if widgets::checkbox(ui, &mut is_limited, &tr!("editor-spellable.switch")).changed() {
        keys.spellable = is_limited.then(Vec::new);
    }
    keys.spellable
        .iter_mut()
        .for_each(|words| names(ui, text!("editor-spellable"), words, &tr!("editor-spellable.hint"), |_| Ok(())));
}

/// A list as one field, with spaces or commas between its names. A name that fails `check` is left out.
pub fn names(ui: &mut Ui, label: Text, list: &mut Vec<String>, hint: &str, check: fn(&str) -> Result<(), String>) {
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
