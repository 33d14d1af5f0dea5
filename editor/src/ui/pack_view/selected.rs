//! The bar for the level or the world that is selected.

use egui::{DragValue, Id, Label, RichText, Ui};
use miau_engine::Catalog;
use miau_engine::level::Gate;

use super::{about, button, keys};
use crate::editor::open_pack::{OpenPack, Selection};
use crate::editor::pack_view::PackCommand;
use crate::model::{PackDraft, Section};
use crate::ui::widgets::{self, faint, from_right, note, rest};

/// The name's field, and the key in egui's memory that asks for it to take the keys.
pub(super) const NAME_FIELD: &str = "name of the selected";

pub(super) fn show(
    pack: &OpenPack,
    draft: &mut PackDraft,
    catalog: &Catalog,
    ui: &mut Ui,
    commands: &mut Vec<PackCommand>,
) {
    let mut usual = catalog.palette();
    usual.overlay(&draft.palette, true);
    match &pack.selection {
        Some(Selection::World(section)) if *section < draft.sections.len() => {
            world(&mut draft.sections[*section], &usual, ui, commands)
        }
        Some(Selection::Level(entry)) if draft.find(entry).is_some() => level(pack, draft, entry, ui, commands),
        _ => {
            note(
                ui,
                "Click a level to rename, duplicate or remove it, and double-click to edit it. Drag it to another place.",
            );
            note(ui, "The arrow keys select, and with Ctrl they move what is selected. Enter edits, and F2 renames.");
        }
    }
}

fn name_field(ui: &mut Ui, name: &mut String, is_enabled: bool) {
    let field =
        ui.add_enabled_ui(is_enabled, |ui| widgets::line(ui, name, "Its name").id(Id::new(NAME_FIELD)).show(ui)).inner;
    if ui.data_mut(|data| data.remove_temp::<bool>(NAME_FIELD.into())).is_some() && is_enabled {
        field.response.request_focus();
        widgets::select_all(&field, name);
    }
}

fn arrows(ui: &mut Ui, signs: [&str; 2], commands: &mut Vec<PackCommand>) {
    for (sign, label, later) in [(signs[1], "Later", true), (signs[0], "Earlier", false)] {
        let command = PackCommand::Shift { later };
        commands.extend(widgets::sign(ui, true, sign, &keys::tip(label, command)).then_some(command));
    }
}

fn level(pack: &OpenPack, draft: &mut PackDraft, entry: &str, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    let has_file = pack.source(entry).is_some_and(|source| source.text.is_some());
    from_right(ui, |ui| {
        button(ui, "Remove", "Take it out of the pack", PackCommand::Remove, commands);
        button(ui, "Duplicate", "Add a copy after it", PackCommand::Duplicate, commands);
        button(ui, "Edit", "Open it in the level editor", PackCommand::Edit, commands);
        arrows(ui, ["◀", "▶"], commands);
        rest(ui, |ui| draft.get_mut(entry).map(|listed| name_field(ui, &mut listed.title, has_file)));
    });
    let (text, color) = match pack.audit.finding(entry).and_then(|finding| finding.doubt()) {
        Some(doubt) => (format!("It {doubt}."), ui.visuals().warn_fg_color),
        None if has_file => (entry.into(), faint(ui)),
        None => ("mod.lua builds this level, so it opens as a copy.".into(), faint(ui)),
    };
    ui.add(Label::new(RichText::new(text).size(12.0).color(color)).truncate());
}

fn world(world: &mut Section, usual: &miau_engine::catalog::Palette, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    from_right(ui, |ui| {
        button(ui, "Remove", "Remove the world, and keep its levels", PackCommand::Remove, commands);
        arrows(ui, ["▲", "▼"], commands);
        ui.add(DragValue::new(&mut world.needs).range(0..=Gate::MOST).speed(0.1).prefix("opens at ").suffix(" wins"));
        rest(ui, |ui| name_field(ui, &mut world.name, true));
    });
    from_right(ui, |ui| {
        for (key, label) in about::COLORS.into_iter().take(3).rev() {
            ui.push_id(key, |ui| about::color(ui, &mut world.palette, key, usual));
            ui.label(RichText::new(label).size(12.0).color(faint(ui)));
        }
        rest(ui, |ui| ui.add(widgets::line(ui, &mut world.blurb, "A line about it").id_salt("blurb")));
    });
}
