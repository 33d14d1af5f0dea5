//! The egui side: bars, panels, the canvas's overlays and the dialogs.

mod access;
mod bars;
mod browser;
mod canvas;
mod cell;
mod check;
mod dialogs;
mod format;
mod generate;
mod help;
mod hidden;
mod icons;
mod import;
mod level;
mod map;
mod modal;
mod noun;
mod pack;
mod pack_view;
mod palette;
mod patterns;
mod recording;
mod selector;
mod share;
mod terms;
mod ways;
mod widgets;

use egui::{Context, Frame, Margin, ScrollArea, SidePanel, Ui};
use miau_language::text;

use crate::editor::Editor;
use crate::editor::panels::Tab;
use crate::host::{Pictures, Storage};
use crate::model::Document;

pub fn show(editor: &mut Editor, ctx: &Context, pictures: &mut dyn Pictures, storage: &mut dyn Storage) {
    let games_style = ctx.style();
    ctx.set_style(widgets::compact(&games_style));
    let frame = Frame::new().fill(games_style.visuals.panel_fill).inner_margin(Margin::same(8));
    if editor.shows_board() {
        level_view(editor, ctx, frame, pictures, storage);
    } else {
        pack_view::show(editor, ctx, frame, pictures, storage);
    }
    dialogs::show(editor, ctx, pictures, storage);
    access::name_parts_of_egui(ctx);
    ctx.set_style(games_style);
}

fn level_view(
    editor: &mut Editor,
    ctx: &Context,
    frame: Frame,
    pictures: &mut dyn Pictures,
    storage: &mut dyn Storage,
) {
    let width = ctx.screen_rect().width();
    bars::top(editor, ctx, frame, storage);
    bars::status(editor, ctx, frame);
    if !editor.panels.hidden {
        let left = SidePanel::left("palette").exact_width(if width < 1360.0 { 196.0 } else { 268.0 });
        left.resizable(false).frame(frame).show(ctx, |ui| palette::show(editor, ui, pictures));
        let right = SidePanel::right("details").exact_width((width * 0.26).clamp(248.0, 340.0));
        right.resizable(false).frame(frame).show(ctx, |ui| details(editor, ui, pictures));
    }
    bars::hotbar(editor, ctx, frame, pictures);
    egui::CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| canvas::show(editor, ui, pictures));
}

fn details(editor: &mut Editor, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let tabs = [
        (Tab::Check, text!("editor-tab-check")),
        (Tab::Cell, text!("editor-tab-cell")),
        (Tab::Level, text!("editor-tab-level")),
        (Tab::Hidden, text!("editor-tab-hidden")),
    ];
    let panels = &mut editor.panels;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let labels = tabs.map(|(_, label)| label.to_string());
        for (((tab, _), label), width) in tabs.into_iter().zip(&labels).zip(widgets::tab_widths(ui, &labels)) {
            let response = widgets::tab(ui, label, width, panels.tab == tab);
            if response.clicked() {
                panels.tab = tab;
            } else if panels.tab == tab && std::mem::take(&mut panels.is_entered) {
                response.request_focus();
            }
        }
    });
    ScrollArea::vertical().id_salt(editor.panels.tab as u8).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 4.0);
        let mut draft = editor.draft().clone();
        let before = draft.clone();
        match editor.panels.tab {
            Tab::Check if draft.keys.is_map => map::show(editor, &mut draft, ui),
            Tab::Check => check::show(editor, &mut draft, ui),
            Tab::Cell => cell::show(editor, &mut draft, ui, pictures),
            Tab::Level => level::show(editor, &mut draft, ui, pictures),
            Tab::Hidden => hidden::show(editor, &mut draft, ui),
        }
        if draft != before || !editor.bench.is_in_gesture() {
            commit(&mut editor.bench.document, (draft != before).then_some(draft), ui.ctx());
        }
        widgets::follow_focus(ui);
    });
}

/// Makes what a form changed a step. All that is typed into one field, or dragged in one go, is one step.
fn commit<D: Clone + PartialEq>(document: &mut Document<D>, changed: Option<D>, ctx: &Context) {
    let typed_in = ctx.memory(|memory| memory.focused()).filter(|&id| egui::TextEdit::load_state(ctx, id).is_some());
    match (changed, typed_in.or(ctx.dragged_id())) {
        (Some(changed), Some(field)) => document.extend(field.value(), |draft, _| *draft = changed),
        (Some(changed), None) => document.edit(|draft| *draft = changed),
        (None, None) => document.seal(),
        (None, Some(_)) => {}
    }
}
