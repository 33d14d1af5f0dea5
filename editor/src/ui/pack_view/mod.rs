//! The view of a whole pack: what it says of itself on the left, its levels as cards, and the selected one below.

mod about;
mod cards;
mod keys;
mod selected;

use egui::{Align2, CentralPanel, Context, Frame, Margin, ScrollArea, SidePanel, TopBottomPanel, Ui, vec2};
use miau_language::{Text, text, tr};

use super::{access, canvas, widgets};
use crate::analysis::{Finding, POLL};
use crate::editor::Editor;
use crate::editor::open_pack::OpenPack;
use crate::editor::pack_view::PackCommand;
use crate::host::{Pictures, Storage};

pub fn show(editor: &mut Editor, ctx: &Context, frame: Frame, pictures: &mut dyn Pictures, storage: &mut dyn Storage) {
    let Some(before) = editor.pack.as_ref().map(|pack| pack.draft().clone()) else { return };
    let (mut draft, mut commands) = (before.clone(), Vec::new());
    // egui drops the focus for Escape before that key is seen here, so it is the last frame's focus that counts.
    let events = keys::take(editor, ctx);
    TopBottomPanel::top("pack tools").frame(frame.inner_margin(Margin::symmetric(8, 6))).show(ctx, |ui| {
        editor.pack.iter_mut().for_each(|pack| top(pack, ui, &mut commands));
    });
    let width = (ctx.screen_rect().width() * 0.27).clamp(248.0, 320.0);
    SidePanel::left("pack").exact_width(width).resizable(false).frame(frame).show(ctx, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 4.0);
            about::show(editor, &mut draft, ui, pictures);
            widgets::follow_focus(ui);
        });
    });
    let height = selected::height(ctx, frame.inner_margin.topf());
    TopBottomPanel::bottom("selected").exact_height(height).frame(frame).show(ctx, |ui| {
        editor.pack.iter().for_each(|pack| selected::show(pack, &mut draft, &editor.catalog, ui, &mut commands));
    });
    let in_view = CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
        keys::act(editor, &events, cards::columns(ui), ctx, &mut commands);
        let in_view = cards::show(editor, &mut draft, ui, pictures, &mut commands);
        let failure = editor.pack.as_ref().and_then(|pack| pack.failure.as_ref());
        let failure = failure.map(|reason| tr!("editor-pack-unsaved", reason));
        if let Some(line) = failure.as_ref().or(editor.notice.as_ref().map(|(line, _)| line)) {
            canvas::caption(ui, line, ui.max_rect().center_bottom() - vec2(0.0, 14.0), Align2::CENTER_BOTTOM);
            access::announce(ui, "notice", ui.max_rect(), line);
        }
        in_view
    });
    let Some(pack) = &mut editor.pack else { return };
    super::commit(&mut pack.document, (draft != before).then_some(draft), ctx);
    pack.follow_audit(&in_view.inner, &editor.catalog, &*editor.runner);
    if pack.audit.is_at_work() {
        ctx.request_repaint_after(POLL);
    }
    for command in commands {
        if !editor.shows_board() && editor.dialog.is_none() {
            editor.run_on_pack(command, storage);
        }
    }
}

fn button(ui: &mut Ui, label: Text, tip: Text, command: PackCommand, commands: &mut Vec<PackCommand>) {
    commands.extend(ui.button(label.to_string()).on_hover_text(keys::tip(tip, command)).clicked().then_some(command));
}

/// What is on the right goes into a second row if the first has no room for it.
fn top(pack: &mut OpenPack, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.x, spacing.button_padding) = (4.0, vec2(8.0, 5.0));
    let on_the_right = [tr!("editor-play"), tr!("editor-share"), tr!("editor-check-all")];
    let needed: f32 = on_the_right.iter().map(|label| widgets::button_width(ui, label)).sum();
    let first_row = ui.horizontal(|ui| {
        ui.set_height(30.0);
        button(ui, text!("editor-pack-close"), text!("editor-pack-close.tip"), PackCommand::Leave, commands);
        button(ui, text!("editor-pack-others"), text!("editor-pack-others.tip"), PackCommand::Packs, commands);
        ui.separator();
        let steps = [
            ("↶", text!("editor-undo"), PackCommand::Undo, pack.document.can_undo()),
            ("↷", text!("editor-redo"), PackCommand::Redo, pack.document.can_redo()),
        ];
        for (sign, label, command, is_possible) in steps {
            commands.extend(widgets::sign(ui, is_possible, sign, &label.to_string()).then_some(command));
        }
        ui.separator();
        button(ui, text!("editor-pack-add-level"), text!("editor-pack-add-level.tip"), PackCommand::AddLevel, commands);
        button(ui, text!("editor-pack-add-world"), text!("editor-pack-add-world.tip"), PackCommand::AddWorld, commands);
        button(ui, text!("editor-pack-add-map"), text!("editor-pack-add-map.tip"), PackCommand::AddMap, commands);
        let has_room = ui.available_width() >= needed;
        if has_room {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| top_right(pack, ui, commands));
        }
        has_room
    });
    if !first_row.inner {
        widgets::from_right(ui, |ui| top_right(pack, ui, commands));
    }
}

fn top_right(pack: &mut OpenPack, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    let play = widgets::primary(ui, &tr!("editor-play"))
        .on_hover_text(keys::tip(text!("editor-pack-play-tip"), PackCommand::Play));
    commands.extend(play.clicked().then_some(PackCommand::Play));
    button(ui, text!("editor-share"), text!("editor-pack-share-tip"), PackCommand::Share, commands);
    match pack.audit.progress() {
        Some((done, all))
            if ui.add(egui::Button::new(tr!("editor-check-all.stop", done, all)).truncate()).clicked() =>
        {
            pack.audit.cancel()
        }
        Some(_) => {}
        None => button(ui, text!("editor-check-all"), text!("editor-check-all.tip"), PackCommand::CheckAll, commands),
    }
    if ui.available_width() > 130.0 {
        tally(pack, ui);
    }
}

fn tally(pack: &OpenPack, ui: &mut Ui) {
    let findings = Vec::from_iter(pack.draft().puzzles().map(|level| pack.audit.finding(&level.entry)));
    let proved = findings.iter().flatten().filter(|finding| Finding::doubt(finding).is_none()).count();
    if !findings.is_empty() {
        let color = if proved == findings.len() { widgets::GOOD } else { widgets::faint(ui) };
        ui.add_space(6.0);
        let text = tr!("editor-pack-tally", proved, all = findings.len());
        ui.add(egui::Label::new(egui::RichText::new(text).color(color)).truncate());
    }
}
