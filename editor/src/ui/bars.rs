//! The menus and tools along the top, and the hotbar and status along the bottom.

use egui::{Align2, Button, Color32, Context, FontId, Frame, Label, Margin, RichText, TopBottomPanel, Ui, vec2};
use miau_engine::Dir;
use miau_engine::solver::Answer;
use miau_language::{Text, text, tr};

use super::widgets::{self, GOOD, faint};
use super::{icons, palette};
use crate::analysis::Verdict;
use crate::editor::Editor;
use crate::editor::commands::{Binding, Command, MENUS};
use crate::host::{Pictures, Storage};
use crate::model::{Tool, Transform};

/// The side of a tool's button.
const TOOL: f32 = 28.0;
/// What the Play button's wider padding and the help sign take.
const BESIDE_PLAY: f32 = 30.0;

const TOOLBAR: [&[Command]; 4] = [
    &[Command::Undo, Command::Redo],
    &[
        Command::Use(Tool::Brush),
        Command::Use(Tool::Eraser),
        Command::Use(Tool::Line),
        Command::Use(Tool::Rectangle),
        Command::Use(Tool::Fill),
        Command::Use(Tool::Eyedropper),
        Command::Use(Tool::Select),
        Command::Use(Tool::Pan),
    ],
    &[Command::Stack, Command::Face],
    &[
        Command::Transform(Transform::Clockwise),
        Command::Transform(Transform::FlipAcross),
        Command::Transform(Transform::FlipDown),
    ],
];

pub fn top(editor: &mut Editor, ctx: &Context, frame: Frame, storage: &mut dyn Storage) {
    let mut chosen = None;
    TopBottomPanel::top("tools").frame(frame.inner_margin(Margin::symmetric(8, 6))).show(ctx, |ui| {
        egui::menu::bar(ui, |ui| {
            ui.set_height(30.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding = vec2(6.0, 4.0);
            editor.panels.has_open_menu = false;
            for (title, groups) in MENUS {
                ui.menu_button(title.to_string(), |ui| {
                    chosen = menu(editor, ui, groups);
                    editor.panels.has_open_menu = chosen.is_none() && !close_if_tapped_beside(ui);
                });
            }
            let play = tr!("editor-play");
            let (reserved, gap) = (widgets::button_width(ui, &play) + BESIDE_PLAY, ui.spacing().item_spacing.x);
            for group in TOOLBAR {
                // The menus have every tool too.
                if ui.available_width() < reserved + 6.0 + gap + group.len() as f32 * (TOOL + gap) {
                    break;
                }
                ui.separator();
                group.iter().filter(|&&command| tool_button(editor, ui, command)).for_each(|&it| chosen = Some(it));
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.spacing_mut().button_padding = vec2(10.0, 5.0);
                if widgets::primary(ui, &play).on_hover_text(tip(Command::Test.binding())).clicked() {
                    chosen = Some(Command::Test);
                }
                if widgets::sign(ui, true, "?", &tip(Command::Help.binding())) {
                    chosen = Some(Command::Help);
                }
                ui.spacing_mut().item_spacing.x = 4.0;
                // In a narrow window the File menu has to do.
                for (label, command) in [(text!("editor-share"), Command::Share), (text!("editor-pack"), Command::Pack)]
                {
                    let label = label.to_string();
                    let has_room = ui.available_width() > widgets::button_width(ui, &label).max(72.0);
                    if has_room && ui.button(label).on_hover_text(tip(command.binding())).clicked() {
                        chosen = Some(command);
                    }
                }
            });
        });
    });
    chosen.into_iter().for_each(|command| editor.run(command, ctx, storage));
}

/// egui misses a press that ends within its frame, as a touchpad's does.
fn close_if_tapped_beside(ui: &mut Ui) -> bool {
    let tap = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed()));
    let is_beside = tap.is_some_and(|at| at.y > ui.min_rect().top() && ui.ctx().layer_id_at(at) != Some(ui.layer_id()));
    if is_beside {
        ui.close_menu();
    }
    is_beside
}

fn tip(binding: &Binding) -> String {
    tr!("editor-tip-with-keys", text = binding.label(), keys = binding.keys())
}

fn menu(editor: &Editor, ui: &mut Ui, groups: &[&[Binding]]) -> Option<Command> {
    let mut chosen = None;
    ui.set_min_width(290.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for binding in *group {
            let keys = RichText::new(binding.keys()).color(faint(ui));
            let button = Button::new(binding.label()).shortcut_text(keys).selected(editor.is_on(binding.command));
            if ui.add_enabled(editor.can(binding.command), button).clicked() {
                chosen = Some(binding.command);
                ui.close_menu();
            }
        }
    }
    chosen
}

fn tool_button(editor: &Editor, ui: &mut Ui, command: Command) -> bool {
    let (binding, is_on) = (command.binding(), editor.is_on(command));
    let button = |ui: &mut Ui| {
        let response = widgets::tile(ui, TOOL, is_on, &binding.label());
        let (centre, color) =
            (response.rect.center(), if is_on { widgets::accent(ui) } else { ui.visuals().text_color() });
        let facing = if command == Command::Face { editor.bench.facing } else { Dir::Right };
        icons::paint(ui.painter(), command, centre, facing, color);
        if command == Command::Use(Tool::Rectangle) && editor.bench.filled {
            ui.painter().rect_filled(egui::Rect::from_center_size(centre, vec2(14.0, 10.0)), 0, color);
        }
        response
    };
    ui.add_enabled(editor.can(command), button).on_hover_text(tip(binding)).clicked()
}

pub fn verdict_color(ui: &Ui, verdict: &Verdict) -> Color32 {
    match verdict {
        Verdict::Searching | Verdict::Map | Verdict::Unfinished(_) => faint(ui),
        Verdict::Answered { answer: Answer::Solved { .. }, .. } => GOOD,
        Verdict::Answered { answer: Answer::GaveUp(_), .. } => ui.visuals().warn_fg_color,
        Verdict::Answered { .. } | Verdict::Invalid => ui.visuals().error_fg_color,
    }
}

pub fn status(editor: &Editor, ctx: &Context, frame: Frame) {
    TopBottomPanel::bottom("status").frame(frame.inner_margin(Margin::symmetric(10, 1))).show(ctx, |ui| {
        widgets::from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            let (size, verdict) = (editor.bench.grid().size(), editor.verdict());
            ui.label(RichText::new(format!("● {verdict}")).color(verdict_color(ui, verdict)));
            let cursor = editor.hovered_cell().filter(|_| !editor.controls.on_keys).unwrap_or(editor.bench.cursor());
            ui.label(
                RichText::new(tr!("editor-status-cursor", cursor, width = size.width, height = size.height))
                    .size(12.0)
                    .color(faint(ui)),
            );
            widgets::rest(ui, |ui| {
                let title: String = editor.title().chars().take(28).collect();
                let title = ui.label(if editor.is_unsaved() { tr!("editor-status-unsaved", title) } else { title });
                editor.path.iter().for_each(|path| drop(title.clone().on_hover_text(path.display().to_string())));
                ui.add(Label::new(RichText::new(advice(editor)).size(12.0).color(faint(ui))).truncate());
            });
        });
    });
}

/// What the next click or key will do.
fn advice(editor: &Editor) -> Text {
    match (&editor.bench.floating, editor.bench.tool) {
        _ if editor.panels.aiming.is_some() => text!("editor-advice-aiming"),
        _ if editor.walk.game.is_some() => text!("editor-advice-walking"),
        (Some(floating), _) if floating.is_sentence => text!("editor-advice-sentence"),
        (Some(_), _) => text!("editor-advice-floating"),
        (_, Tool::Brush | Tool::Line | Tool::Fill) => text!("editor-advice-brush"),
        (_, Tool::Rectangle) => text!("editor-advice-rectangle"),
        (_, Tool::Eraser) if editor.bench.stack => text!("editor-advice-eraser-of-stacks"),
        (_, Tool::Eraser) => text!("editor-advice-eraser"),
        (_, Tool::Eyedropper) => text!("editor-advice-eyedropper"),
        (_, Tool::Select) => text!("editor-advice-select"),
        (_, Tool::Pan) => text!("editor-advice-pan"),
    }
}

pub fn hotbar(editor: &mut Editor, ctx: &Context, frame: Frame, pictures: &mut dyn Pictures) {
    let frame = frame.inner_margin(Margin::same(5));
    TopBottomPanel::bottom("hotbar").frame(frame).show(ctx, |ui| {
        let (keys, catalog, owner) = (editor.draft().keys.clone(), editor.catalog.clone(), editor.owner.clone());
        let vocabulary = editor.preview().vocabulary(&keys, &catalog, owner.as_deref());
        let slots = editor.panels.hotbar.len() as f32;
        let side = (ui.available_width() / slots).floor().clamp(8.0, 52.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.add_space(((ui.available_width() - side * slots) / 2.0).floor());
            for (slot, name) in editor.panels.hotbar.iter_mut().enumerate() {
                let digit = (slot + 1) % 10;
                let label = tr!("editor-hotbar-slot", digit, name = name.shown());
                let response = widgets::tile(ui, side, *name == editor.bench.brush, &label);
                pictures.paint(ui.painter(), response.rect.shrink(3.0), name, &vocabulary);
                let corner = response.rect.left_top() + vec2(8.0, 8.0);
                ui.painter().circle_filled(corner, 6.0, ui.visuals().panel_fill);
                ui.painter().text(corner, Align2::CENTER_CENTER, digit, FontId::proportional(10.0), faint(ui));
                let response = response.on_hover_ui(|ui| {
                    palette::describe(ui, name, &vocabulary);
                    widgets::note(ui, tr!("editor-hotbar-slot.tip", digit));
                });
                if response.clicked() {
                    editor.bench.choose_brush(name.clone());
                } else if response.secondary_clicked() {
                    *name = editor.bench.brush.clone();
                }
            }
        });
    });
}
