//! The bar for the level or the world that is selected.

use egui::{Color32, Context, DragValue, Id, Label, RichText, Ui};
use miau_engine::Catalog;
use miau_engine::level::Gate;
use miau_language::{Text, text, tr};

use super::{about, button, keys};
use crate::editor::open_pack::{OpenPack, Selection};
use crate::editor::pack_view::PackCommand;
use crate::model::{PackDraft, Section};
use crate::ui::access::{named, naming};
use crate::ui::widgets::{self, faint, from_right, note, rest};

/// The name's field, and the key in egui's memory that asks for it to take the keys.
pub(super) const NAME_FIELD: &str = "name of the selected";

const ADVICE: [Text; 2] = [text!("editor-pack-advice-pointer"), text!("editor-pack-advice-keys")];

/// It has room for the advice whatever is selected, so that the cards stay where they are.
pub(super) fn height(ctx: &Context, margin: f32) -> f32 {
    let (room, gap) = (ctx.available_rect().width() - 2.0 * margin, ctx.style().spacing.item_spacing.y);
    let height =
        |text: Text| ctx.fonts(|it| it.layout(text.into(), widgets::SMALL, Color32::PLACEHOLDER, room).size().y);
    (margin + gap + ADVICE.map(height).iter().sum::<f32>()).max(72.0)
}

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
        _ => ADVICE.into_iter().for_each(|advice| note(ui, advice)),
    }
}

fn name_field(ui: &mut Ui, name: &mut String, is_enabled: bool) {
    let hint = tr!("editor-its-name");
    let field =
        ui.add_enabled_ui(is_enabled, |ui| widgets::line(ui, name, &hint).id(Id::new(NAME_FIELD)).show(ui)).inner;
    widgets::hinted(ui, field.response.clone(), &hint);
    if ui.data_mut(|data| data.remove_temp::<bool>(NAME_FIELD.into())).is_some() && is_enabled {
        field.response.request_focus();
        widgets::select_all(&field, name);
    }
}

fn arrows(ui: &mut Ui, signs: [&str; 2], commands: &mut Vec<PackCommand>) {
    for (sign, label, later) in [(signs[1], text!("editor-later"), true), (signs[0], text!("editor-earlier"), false)] {
        let command = PackCommand::Shift { later };
        commands.extend(widgets::sign(ui, true, sign, &keys::tip(label, command)).then_some(command));
    }
}

fn level(pack: &OpenPack, draft: &mut PackDraft, entry: &str, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    let has_file = pack.source(entry).is_some_and(|source| source.text.is_some());
    from_right(ui, |ui| {
        button(ui, text!("editor-remove"), text!("editor-selected-remove-level-tip"), PackCommand::Remove, commands);
        button(
            ui,
            text!("editor-selected-duplicate"),
            text!("editor-selected-duplicate.tip"),
            PackCommand::Duplicate,
            commands,
        );
        button(ui, text!("editor-selected-edit"), text!("editor-selected-edit.tip"), PackCommand::Edit, commands);
        arrows(ui, ["◀", "▶"], commands);
        rest(ui, |ui| draft.get_mut(entry).map(|listed| name_field(ui, &mut listed.title, has_file)));
    });
    let (text, color) = match pack.audit.finding(entry).and_then(|finding| finding.doubt()) {
        Some(doubt) => (tr!("editor-doubt-about-selected", doubt), ui.visuals().warn_fg_color),
        None if has_file => (entry.into(), faint(ui)),
        None => (tr!("editor-selected-built-by-lua"), faint(ui)),
    };
    ui.add(Label::new(RichText::new(text).size(12.0).color(color)).truncate());
}

fn world(world: &mut Section, usual: &miau_engine::catalog::Palette, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    from_right(ui, |ui| {
        button(ui, text!("editor-remove"), text!("editor-selected-remove-world-tip"), PackCommand::Remove, commands);
        arrows(ui, ["▲", "▼"], commands);
        let (before, after) = (tr!("editor-world-needs.before"), tr!("editor-world-needs.after", count = world.needs));
        let needs = DragValue::new(&mut world.needs).range(0..=Gate::MOST).speed(0.1).prefix(before).suffix(after);
        named(ui.add(needs), &tr!("editor-world-needs"));
        rest(ui, |ui| name_field(ui, &mut world.name, true));
    });
    from_right(ui, |ui| {
        for (key, label) in about::COLORS.into_iter().take(3).rev() {
            let color = |ui: &mut Ui| about::color(ui, &mut world.palette, key, usual);
            ui.push_id(key, |ui| naming(ui, &label.to_string(), color));
            ui.label(RichText::new(label).size(12.0).color(faint(ui)));
        }
        rest(ui, |ui| widgets::lone_line(ui, Id::new("world's blurb"), &mut world.blurb, &tr!("editor-world-blurb")));
    });
}
