//! The bars above and below the board.

use egui::text::LayoutJob;
use egui::{Align, Button, Context, FontId, Response, TextFormat, TopBottomPanel, vec2};

use crate::app::controls::{Repeat, repeats};
use crate::app::widgets::{self, TOUCH};
use crate::app::{Env, Go};
use crate::narration::{self, count};
use crate::session::Session;
use crate::store::Action;

/// `keeps_as_test` is set if the author of a test run asks to save it as a test.
pub(super) fn top(
    ctx: &Context,
    env: &Env,
    session: &Session,
    clicked: &mut Vec<Action>,
    keeps_as_test: &mut bool,
) -> Option<Go> {
    let (theme, level) = (env.theme, session.level());
    let is_narrow = widgets::is_narrow(ctx);
    let title = if session.origin().is_test() { format!("Testing: {}", level.name) } else { level.name.clone() };
    widgets::header(ctx, &theme, &title, |ui| {
        if widgets::button(ui, "⚙").on_hover_text("Settings").clicked() {
            clicked.push(Action::Settings);
        }
        if env.offers(Action::Edit)
            && !is_narrow
            && widgets::button(ui, labelled(env, "Edit", Action::Edit, true)).clicked()
        {
            clicked.push(Action::Edit);
        }
        if session.origin().is_test() && env.abilities.is_desktop && !is_narrow {
            let tip = "Keeps the moves so far, and the board as it is now, as one of a mod's tests.";
            *keeps_as_test = widgets::button(ui, "Save as a test").on_hover_text(tip).clicked();
        }
        ui.add_space(4.0);
        if let Some(par) = level.par().filter(|_| !is_narrow) {
            ui.colored_label(theme.faint(), format!("par {par}"));
        }
        ui.label(widgets::strong(tally(session), 16.0));
    })
}

/// `3 moves`, and the deaths and bonuses if there are any.
fn tally(session: &Session) -> String {
    let state = session.game().state();
    let deaths = (state.deaths() > 0).then(|| format!(" · {}", count(state.deaths() as usize, "death")));
    let bonus = narration::bonus(session.game()).map(|bonus| format!(" · {bonus}"));
    count(state.moves() as usize, "move") + &deaths.unwrap_or_default() + &bonus.unwrap_or_default()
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

/// The buttons below the board. Undo and Wait repeat while they are held, as their keys do.
#[derive(Default)]
pub(super) struct Buttons {
    held: Option<Hold>,
}

struct Hold {
    action: Action,
    repeat: Repeat,
    has_repeated: bool,
}

impl Buttons {
    pub fn show(&mut self, ctx: &Context, env: &Env, session: &Session, clicked: &mut Vec<Action>) {
        let has_moved = session.game().undoable() > 0;
        let buttons = [
            ("↶ Undo", Action::Undo, session.can_undo()),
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
                    clicked.extend(self.acts(&button.inner, action, env, has_moved).then_some(action));
                }
            });
        });
    }

    fn acts(&mut self, button: &Response, action: Action, env: &Env, has_moved: bool) -> bool {
        let (is_down, is_new) = button.ctx.input(|input| {
            let is_on_it = input.pointer.interact_pos().is_some_and(|pos| button.rect.contains(pos));
            (input.pointer.primary_down() && is_on_it, input.pointer.primary_pressed())
        });
        if is_new && repeats(action) && button.is_pointer_button_down_on() {
            self.held = Some(Hold { action, repeat: Repeat::after_touch(env.now), has_repeated: false });
        }
        let ended = self.held.take_if(|hold| hold.action == action && !is_down);
        // A hold stops at the start, and does not go on to take a restart back.
        let may_repeat = has_moved || action != Action::Undo;
        match self.held.as_mut().filter(|hold| hold.action == action && may_repeat) {
            Some(hold) => {
                let is_due = hold.repeat.is_due(&button.ctx, &env.settings);
                hold.has_repeated |= is_due;
                is_due
            }
            None => button.clicked() && !ended.is_some_and(|hold| hold.has_repeated),
        }
    }
}
