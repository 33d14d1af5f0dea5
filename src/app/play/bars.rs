//! The bars above and below the board.

use egui::text::LayoutJob;
use egui::{Align, Button, Context, FontId, TextFormat, TopBottomPanel, vec2};

use super::session::Session;
use crate::app::widgets::{self, TOUCH};
use crate::app::{Env, Go};
use crate::store::Action;

pub(super) fn top(ctx: &Context, env: &Env, session: &Session, clicked: &mut Vec<Action>) -> Option<Go> {
    let (theme, level) = (env.theme, session.level());
    let is_narrow = widgets::is_narrow(ctx);
    let title = if session.origin.is_test() { format!("Testing: {}", level.name) } else { level.name.clone() };
    widgets::header(ctx, &theme, &title, |ui| {
        if widgets::button(ui, "⚙").on_hover_text("Settings").clicked() {
            clicked.push(Action::Settings);
        }
        if cfg!(desktop) && !is_narrow && widgets::button(ui, labelled(env, "Edit", Action::Edit, true)).clicked() {
            clicked.push(Action::Edit);
        }
        ui.add_space(4.0);
        if let Some(par) = level.par().filter(|_| !is_narrow) {
            ui.colored_label(theme.faint(), format!("par {par}"));
        }
        ui.label(widgets::strong(session.tally(), 16.0));
    })
}

/// A button's label with its key after it, where there is room.
pub(super) fn labelled(env: &Env, text: &str, action: Action, has_room: bool) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format =
        |size, color| TextFormat { valign: Align::Center, ..TextFormat::simple(FontId::proportional(size), color) };
    job.append(text, 0.0, format(14.5, env.theme.ink));
    if let Some(key) = env.key_name(action).filter(|_| has_room) {
        job.append(key, 8.0, format(11.5, env.theme.faint()));
    }
    job
}

pub(super) fn bottom(ctx: &Context, env: &Env, session: &Session, clicked: &mut Vec<Action>) {
    let has_moved = session.game().undoable() > 0;
    let buttons = [
        ("↶ Undo", Action::Undo, has_moved),
        ("Wait", Action::Wait, true),
        ("↻ Restart", Action::Restart, has_moved),
        ("Hint", Action::Hint, true),
    ];
    let is_narrow = widgets::is_narrow(ctx);
    TopBottomPanel::bottom("buttons").frame(widgets::bar(&env.theme)).show_separator_line(false).show(ctx, |ui| {
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).min(128.0);
        ui.spacing_mut().button_padding.x = 2.0;
        ui.horizontal(|ui| {
            ui.add_space(((ui.available_width() + gap - (width + gap) * buttons.len() as f32) / 2.0).max(0.0));
            for (text, action, is_enabled) in buttons {
                let size = vec2(width, if is_narrow { TOUCH + 10.0 } else { TOUCH });
                let button = ui.add_enabled_ui(is_enabled, |ui| {
                    ui.add_sized(size, Button::new(labelled(env, text, action, !is_narrow)))
                });
                clicked.extend(button.inner.clicked().then_some(action));
            }
        });
    });
}
