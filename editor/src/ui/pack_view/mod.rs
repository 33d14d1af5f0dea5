//! The view of a whole pack: what it says of itself on the left, its levels as cards, and the selected one below.

mod about;
mod cards;
mod keys;
mod selected;

use egui::{
    Align, Align2, CentralPanel, Context, Frame, Layout, Margin, ScrollArea, SidePanel, TopBottomPanel, Ui, vec2,
};

use super::{canvas, widgets};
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
    TopBottomPanel::bottom("selected").exact_height(72.0).frame(frame).show(ctx, |ui| {
        editor.pack.iter().for_each(|pack| selected::show(pack, &mut draft, &editor.catalog, ui, &mut commands));
    });
    let in_view = CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| {
        keys::act(editor, &events, cards::columns(ui), ctx, &mut commands);
        let in_view = cards::show(editor, &mut draft, ui, pictures, &mut commands);
        let failure = editor.pack.as_ref().and_then(|pack| pack.failure.as_ref());
        let failure = failure.map(|reason| format!("The pack is not saved: {reason}"));
        if let Some(line) = failure.as_ref().or(editor.notice.as_ref().map(|(line, _)| line)) {
            canvas::caption(ui, line, ui.max_rect().center_bottom() - vec2(0.0, 14.0), Align2::CENTER_BOTTOM);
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

fn button(ui: &mut Ui, label: &str, tip: &str, command: PackCommand, commands: &mut Vec<PackCommand>) {
    commands.extend(ui.button(label).on_hover_text(keys::tip(tip, command)).clicked().then_some(command));
}

fn top(pack: &mut OpenPack, ui: &mut Ui, commands: &mut Vec<PackCommand>) {
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = vec2(8.0, 5.0);
        button(ui, "‹ Close", "Close the editor", PackCommand::Leave, commands);
        button(ui, "Packs…", "Open or make another pack", PackCommand::Packs, commands);
        ui.separator();
        let steps = [
            ("↶", "Undo", PackCommand::Undo, pack.document.can_undo()),
            ("↷", "Redo", PackCommand::Redo, pack.document.can_redo()),
        ];
        for (sign, label, command, is_possible) in steps {
            commands.extend(widgets::sign(ui, is_possible, sign, label).then_some(command));
        }
        ui.separator();
        button(ui, "+ Level", "Add a level, and edit it", PackCommand::AddLevel, commands);
        button(ui, "+ World", "Add a world to group levels in", PackCommand::AddWorld, commands);
        button(
            ui,
            "+ Map",
            "Add a map that leads to the levels which have no entrance yet",
            PackCommand::AddMap,
            commands,
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let play = widgets::primary(ui, "▶ Play").on_hover_text(keys::tip("Play the pack", PackCommand::Play));
            commands.extend(play.clicked().then_some(PackCommand::Play));
            button(ui, "Share", "Make a file or a link for others", PackCommand::Share, commands);
            match pack.audit.progress() {
                Some((done, all)) if ui.button(format!("Stop at {done} of {all}")).clicked() => pack.audit.cancel(),
                Some(_) => {}
                None => button(ui, "Check all", "Look for a solution to every level", PackCommand::CheckAll, commands),
            }
            if ui.available_width() > 130.0 {
                tally(pack, ui);
            }
        });
    });
}

fn tally(pack: &OpenPack, ui: &mut Ui) {
    let findings = Vec::from_iter(pack.draft().puzzles().map(|level| pack.audit.finding(&level.entry)));
    let proved = findings.iter().flatten().filter(|finding| Finding::doubt(finding).is_none()).count();
    if !findings.is_empty() {
        let color = if proved == findings.len() { widgets::GOOD } else { widgets::faint(ui) };
        ui.add_space(6.0);
        ui.colored_label(color, format!("{proved} of {} proved", findings.len()));
    }
}
