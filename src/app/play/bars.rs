//! The bars above and below the board.

use egui::text::LayoutJob;
use egui::{Align, Context, FontId, Margin, Response, SidePanel, TextFormat, TopBottomPanel, Ui, vec2};
use miau_engine::Level;
use miau_language::{authored, tr};

use crate::app::accessibility::named;
use crate::app::controls::{Repeat, repeats};
use crate::app::widgets::{self, BUTTON};
use crate::app::{Env, Go};
use crate::narration;
use crate::session::{Origin, Session};
use crate::store::Action;

const COLUMN_WIDTH: f32 = 88.0;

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
    widgets::header(ctx, &theme, &title(level, session.origin()), |ui| {
        if widgets::symbol_button(ui, "⚙", &tr!("settings")).clicked() {
            clicked.push(Action::Settings);
        }
        if env.offers(Action::Edit)
            && !is_narrow
            && keyed_button(ui, env, &tr!("action-edit"), Action::Edit, true).clicked()
        {
            clicked.push(Action::Edit);
        }
        if session.origin().is_test() && env.abilities.is_desktop && !is_narrow {
            let tip = tr!("play-keep-as-test-tip");
            *keeps_as_test = widgets::button(ui, tr!("play-keep-as-test")).on_hover_text(tip).clicked();
        }
        ui.add_space(4.0);
        if let Some(par) = level.par().filter(|_| !is_narrow) {
            ui.colored_label(theme.faint(), tr!("par", par));
        }
        ui.label(widgets::strong(tally(session), 16.0));
    })
}

pub(super) fn title(level: &Level, origin: &Origin) -> String {
    let name = authored(&level.name);
    if origin.is_test() { tr!("play-testing", name) } else { name }
}

/// `3 moves`, and the deaths and bonuses if there are any.
fn tally(session: &Session) -> String {
    let state = session.game().state();
    let deaths = (state.deaths() > 0).then(|| tr!("count-deaths", count = state.deaths()));
    let all = [Some(tr!("count-moves", count = state.moves())), deaths, narration::bonus(session.game())];
    Vec::from_iter(all.into_iter().flatten()).join(" · ")
}

/// A button that shows its key, where there is room.
pub(super) fn keyed_button(ui: &mut Ui, env: &Env, text: &str, action: Action, has_room: bool) -> Response {
    named(widgets::button(ui, labelled(env, text, action, has_room)), text)
}

/// The same at the height of small controls.
pub(super) fn small_keyed_button(ui: &mut Ui, env: &Env, text: &str, action: Action) -> Response {
    named(ui.button(labelled(env, text, action, !widgets::is_narrow(ui.ctx()))), text)
}

/// Each is a symbol that may go before the label, the label, the action and whether it is offered.
pub(super) type Offer = (&'static str, String, Action, bool);

/// Buttons of one size below the board, or on a sideways phone beside it, where they leave it more room.
pub(super) fn button_bar(ctx: &Context, env: &Env, offers: &[Offer]) -> Vec<Response> {
    let (is_small, gap) = (widgets::is_small(ctx), ctx.style().spacing.item_spacing.x);
    let buttons = |ui: &mut Ui, size: egui::Vec2| {
        let has_symbols = !is_small || offers.iter().all(|offer| offer.1.chars().count() < 8);
        let button = |(symbol, text, action, is_offered): &Offer| {
            let label = if has_symbols && !symbol.is_empty() { format!("{symbol} {text}") } else { text.clone() };
            let add = |ui: &mut Ui| widgets::fitted_button(ui, size, labelled(env, &label, *action, !is_small));
            named(ui.add_enabled_ui(*is_offered, add).inner, text)
        };
        Vec::from_iter(offers.iter().map(button))
    };
    let (frame, count) = (widgets::bar(&env.theme), offers.len() as f32);
    if widgets::is_short(ctx) {
        let panel = SidePanel::left("buttons beside").exact_width(COLUMN_WIDTH + 12.0).resizable(false);
        let panel = panel.frame(frame.inner_margin(Margin::same(6))).show_separator_line(false);
        let height = |ui: &Ui| ((ui.available_height() + gap) / count - gap).floor().min(72.0);
        return panel.show(ctx, |ui| buttons(ui, vec2(COLUMN_WIDTH, height(ui)))).inner;
    }
    let row = |ui: &mut Ui| {
        let width = ((ui.available_width() + gap) / count - gap).min(128.0);
        ui.add_space(((ui.available_width() + gap - (width + gap) * count) / 2.0).max(0.0));
        buttons(ui, vec2(width, if is_small { BUTTON + 10.0 } else { BUTTON }))
    };
    TopBottomPanel::bottom("buttons")
        .frame(frame)
        .show_separator_line(false)
        .show(ctx, |ui| ui.horizontal(row).inner)
        .inner
}

/// A button's label with its key after it, where there is room.
fn labelled(env: &Env, text: &str, action: Action, has_room: bool) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format =
        |size, color| TextFormat { valign: Align::Center, ..TextFormat::simple(FontId::proportional(size), color) };
    job.append(text, 0.0, format(14.5, env.theme.ink));
    if let Some(key) = env.key_name(action).filter(|_| has_room) {
        job.append(&key, 8.0, format(11.5, env.theme.faint()));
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
        let offers = [
            ("↶", tr!("action-undo"), Action::Undo, session.can_undo()),
            ("", tr!("action-wait"), Action::Wait, true),
            ("↻", tr!("action-restart"), Action::Restart, has_moved),
            ("", tr!("action-hint"), Action::Hint, true),
        ];
        for (button, &(.., action, _)) in button_bar(ctx, env, &offers).iter().zip(&offers) {
            clicked.extend(self.acts(button, action, env, has_moved).then_some(action));
        }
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
