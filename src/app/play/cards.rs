//! Cards that come and go in play: a hint, a discovery, a death, the loss of control, and the end of a level.
//!
//! None of them takes the keys or covers anything. They go above and below the board, or where there is no room, into
//! the side panel.

use egui::{Align2, Area, Color32, Context, Id, Label, Order, Rect, RichText, TextWrapMode, Ui, vec2};
use miau_engine::Ending;
use miau_engine::inference::News;
use miau_language::tr;

use super::bars::keyed_button;
use crate::app::{Env, Output, widgets};
use crate::draw::Theme;
use crate::narration;
use crate::session::{Session, ShownHint, Turn};
use crate::store::Action;

const DISCOVERY_SECONDS: f64 = 6.0;
const DEATH_SECONDS: f64 = 2.5;
/// Seconds between two looks at how far a hint's search has got.
const SEARCH_REFRESH: f32 = 0.2;
/// The room above and below the board that cards need.
const CARDS_HEIGHT: f32 = 130.0;
/// What cards leave of the side panel, unless it is too small even for one of them.
const PANEL_LEFT_OVER: f32 = 60.0;

#[derive(Default)]
pub(super) struct Cards {
    /// Each with the time at which it goes.
    discoveries: Vec<(String, f64)>,
    death: Option<f64>,
    hint: Option<ShownHint>,
    /// As of the last frame: the panel is laid out before the board.
    fit_round_board: bool,
}

impl Cards {
    pub fn follow(&mut self, turn: &Turn, now: f64) {
        for news in &turn.news {
            if let News::Discovered(text) = news {
                self.discoveries.push((text.clone(), now + DISCOVERY_SECONDS));
            }
        }
        if turn.record.accepted {
            self.death = turn.record.died.then_some(now + DEATH_SECONDS);
        }
    }

    /// Drops the cards whose time is over, and takes up the session's hint. A new hint is also told.
    pub fn update(&mut self, ctx: &Context, env: &Env, session: &mut Session, out: &mut Output) {
        let lasts = |until: f64| {
            ctx.request_repaint_after_secs((until - env.now).max(0.0) as f32);
            env.now < until
        };
        self.discoveries.retain(|card| lasts(card.1) && !session.origin().is_for_author());
        self.death = self.death.filter(|&until| lasts(until));
        let before = std::mem::replace(&mut self.hint, session.hint());
        let is_search = |hint: &Option<ShownHint>| matches!(hint, Some(ShownHint::Searching { .. }));
        if is_search(&self.hint) {
            ctx.request_repaint_after_secs(SEARCH_REFRESH);
        }
        if before != self.hint && !(is_search(&before) && is_search(&self.hint)) {
            out.narration.extend(self.hint.as_ref().map(|hint| tr!("hint-told", text = text_of(hint))));
        }
    }

    fn has_news(&self, session: &Session) -> bool {
        session.game().state().control_lost() || self.death.is_some() || !self.discoveries.is_empty()
    }

    /// Call it first in the side panel, whose other contents then follow below.
    pub fn show_in_panel(&self, ui: &mut Ui, env: &Env, session: &Session, clicked: &mut Vec<Action>) {
        if self.fit_round_board || !(self.has_news(session) || self.hint.is_some()) {
            return;
        }
        let room = (ui.available_height() - PANEL_LEFT_OVER).max(ui.available_height().min(CARDS_HEIGHT));
        widgets::scroll_area(ui, "cards").max_height(room).min_scrolled_height(0.0).show(ui, |ui| {
            // What was asked for comes first, but for the card that has buttons.
            clicked.extend(lost_control(ui, env, session));
            self.hint(ui, env);
            self.news(ui, &env.theme);
        });
    }

    /// `area` is where the board is drawn, and `board` the part of that which it fills.
    pub fn show_round_board(
        &mut self,
        ctx: &Context,
        env: &Env,
        session: &Session,
        (area, board): (Rect, Rect),
        clicked: &mut Vec<Action>,
    ) {
        let fit = board.top() - area.top() >= CARDS_HEIGHT;
        if std::mem::replace(&mut self.fit_round_board, fit) != fit {
            return ctx.request_repaint();
        }
        let column =
            Rect::from_center_size(area.center(), vec2((area.width() - 24.0).min(480.0), area.height() - 16.0));
        if fit && self.has_news(session) {
            overlay(ctx, "news", column, Align2::CENTER_TOP, session.game().state().control_lost(), |ui| {
                clicked.extend(lost_control(ui, env, session));
                self.news(ui, &env.theme);
            });
        }
        if fit && self.hint.is_some() {
            overlay(ctx, "hint", column, Align2::CENTER_BOTTOM, false, |ui| self.hint(ui, env));
        }
    }

    fn news(&self, ui: &mut Ui, theme: &Theme) {
        if !self.discoveries.is_empty() {
            card(ui, theme, theme.accent, |ui| {
                ui.label(widgets::strong(tr!("card-discovery"), 17.0).color(theme.accent));
                self.discoveries.iter().rev().take(2).for_each(|(text, _)| _ = ui.add(Label::new(text).wrap()));
            });
        }
        if self.death.is_some() {
            card(ui, theme, theme.danger, |ui| {
                ui.label(widgets::strong(tr!("card-died"), 17.0));
                widgets::faint(ui, theme, tr!("card-died-help"));
            });
        }
    }

    fn hint(&self, ui: &mut Ui, env: &Env) {
        let Some(hint) = &self.hint else { return };
        let key = env.key_name(Action::Hint).filter(|_| !widgets::is_narrow(ui.ctx()));
        let key = key.map_or(String::new(), |key| format!(" ({key})"));
        let footnote = match hint {
            ShownHint::Authors { is_last: true, .. } => Some(tr!("hint-ask-for-move", key)),
            ShownHint::Authors { .. } => Some(tr!("hint-ask-for-more", key)),
            ShownHint::Searching { .. } => Some(tr!("hint-searching")),
            ShownHint::Advice(_) => None,
        };
        card(ui, &env.theme, env.theme.accent, |ui| {
            ui.add(Label::new(text_of(hint)).wrap());
            if let Some(footnote) = footnote {
                ui.add(Label::new(RichText::new(footnote).small().color(env.theme.faint())).wrap());
            }
        });
    }
}

fn text_of(hint: &ShownHint) -> String {
    match hint {
        ShownHint::Authors { text, .. } | ShownHint::Advice(text) => text.clone(),
        ShownHint::Searching { positions } => narration::search_progress(*positions),
    }
}

/// Lays something over one edge of an area.
fn overlay(ctx: &Context, name: &str, area: Rect, edge: Align2, takes_clicks: bool, contents: impl FnOnce(&mut Ui)) {
    let card = Area::new(Id::new(name)).order(Order::Middle).interactable(takes_clicks).pivot(edge);
    card.fixed_pos(edge.pos_in_rect(&area)).show(ctx, |ui| {
        ui.set_max_width(area.width().max(60.0));
        contents(ui);
    });
}

fn card(ui: &mut Ui, theme: &Theme, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    widgets::banner(theme, edge).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui);
    });
}

/// Shows the card if nothing is YOU or the level has ended unwon, and returns the button that is clicked.
fn lost_control(ui: &mut Ui, env: &Env, session: &Session) -> Option<Action> {
    let (state, mut chosen) = (session.game().state(), None);
    if !state.control_lost() {
        return None;
    }
    let ending = narration::ending(session.game());
    let edge = if state.ending() == Some(Ending::Transformed) { env.theme.accent } else { env.theme.danger };
    card(ui, &env.theme, edge, |ui| {
        let title = ending.as_ref().map_or_else(|| tr!("card-no-you"), |ending| ending.title.clone());
        ui.add(Label::new(widgets::strong(title, 17.0)).wrap());
        let shows_keys = ui.available_width() > 200.0 && !widgets::is_narrow(ui.ctx());
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            for (text, action) in [(tr!("action-undo"), Action::Undo), (tr!("action-restart"), Action::Restart)] {
                chosen = keyed_button(ui, env, &text, action, shows_keys).clicked().then_some(action).or(chosen);
            }
        });
        if let Some(ending) = &ending {
            widgets::faint(ui, &env.theme, &ending.cause);
        } else if state.moves_by_itself() {
            widgets::faint(ui, &env.theme, tr!("card-still-moving"));
        }
    });
    chosen
}
