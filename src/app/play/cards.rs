//! Cards over the board. None of them takes the keys, so play goes on beneath.

use egui::{
    Align2, Area, Color32, Context, Frame, Id, Label, Order, Rect, RichText, ScrollArea, TextWrapMode, Ui, vec2,
};
use miau_engine::inference::News;
use miau_engine::{Problem, Property, TurnRecord};

use super::bars::labelled;
use super::hints::HintCard;
use super::session::Session;
use super::{Origin, Play};
use crate::app::{Env, Go, Screen, widgets};
use crate::draw::Theme;
use crate::store::Action;

const DISCOVERY_SECONDS: f64 = 6.0;
const DEATH_SECONDS: f64 = 2.5;

/// The room above and below the board that cards need.
const CARDS_HEIGHT: f32 = 130.0;

/// Lays something over one edge of an area.
fn overlay(ctx: &Context, name: &str, area: Rect, edge: Align2, takes_clicks: bool, contents: impl FnOnce(&mut Ui)) {
    let card = Area::new(Id::new(name)).order(Order::Middle).interactable(takes_clicks).pivot(edge);
    card.fixed_pos(edge.pos_in_rect(&area)).show(ctx, |ui| {
        ui.set_max_width(area.width().max(60.0));
        contents(ui);
    });
}

/// The middle of an area, as wide as a card may be.
fn column(area: Rect) -> Rect {
    Rect::from_center_size(area.center(), vec2((area.width() - 24.0).min(480.0), area.height() - 16.0))
}

/// The parts of the play screen, in points.
pub(super) struct Places {
    pub area: Rect,
    pub board: Rect,
    pub panel: Rect,
}

fn card(ui: &mut Ui, theme: &Theme, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    widgets::banner(theme, edge).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui);
    });
}

/// What is wrong with the level's newest version.
pub(super) fn faults(ctx: &Context, env: &Env, faults: &[Problem], area: Rect) {
    if faults.is_empty() {
        return;
    }
    overlay(ctx, "faults", column(area), Align2::CENTER_TOP, false, |ui| {
        widgets::banner(&env.theme, env.theme.danger).show(ui, |ui| {
            let heading = "The level has an error; its last good version is running";
            ui.label(widgets::strong(heading, 14.5).color(env.theme.danger));
            widgets::problems(ui, faults, 3);
        });
    });
}

/// Each card with the time at which it goes.
#[derive(Default)]
pub(super) struct Cards {
    discoveries: Vec<(String, f64)>,
    death: Option<f64>,
}

impl Cards {
    pub fn follow(&mut self, record: &TurnRecord, news: &[News], now: f64) {
        for news in news {
            if let News::Discovered(text) = news {
                self.discoveries.push((text.clone(), now + DISCOVERY_SECONDS));
            }
        }
        if record.accepted {
            self.death = record.died.then_some(now + DEATH_SECONDS);
        }
    }

    /// Cards hide none of the board: they go above and below it, or where there is no room, over the panel.
    pub fn show(
        &mut self,
        ctx: &Context,
        env: &Env,
        session: &Session,
        (hint, places): (Option<HintCard>, Places),
        clicked: &mut Vec<Action>,
    ) {
        let lasts = |until: f64| {
            ctx.request_repaint_after_secs((until - env.now).max(0.0) as f32);
            env.now < until
        };
        self.discoveries.retain(|card| lasts(card.1) && !session.origin.is_test());
        self.death = self.death.filter(|&until| lasts(until));
        let has_lost_control = session.game().state().control_lost();
        let has_news = has_lost_control || self.death.is_some() || !self.discoveries.is_empty();
        let mut news = |ui: &mut Ui| {
            clicked.extend(has_lost_control.then(|| lost_control(ui, env, session)).flatten());
            self.news(ui, &env.theme);
        };
        let advice = |ui: &mut Ui| hint.iter().for_each(|hint| hint_card(ui, &env.theme, hint));
        if places.board.top() - places.area.top() >= CARDS_HEIGHT {
            if has_news {
                overlay(ctx, "news", column(places.area), Align2::CENTER_TOP, has_lost_control, news);
            }
            if hint.is_some() {
                overlay(ctx, "hint", column(places.area), Align2::CENTER_BOTTOM, false, advice);
            }
        } else if has_news || hint.is_some() {
            let room = places.panel.height() - 12.0;
            overlay(ctx, "cards", places.panel, Align2::CENTER_BOTTOM, true, |ui| {
                Frame::new().fill(env.theme.side_panel()).inner_margin(6).show(ui, |ui| {
                    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
                        advice(ui);
                        news(ui);
                    })
                });
            });
        }
    }

    fn news(&self, ui: &mut Ui, theme: &Theme) {
        if !self.discoveries.is_empty() {
            card(ui, theme, theme.accent, |ui| {
                ui.label(widgets::strong("✦ Discovery", 17.0).color(theme.accent));
                self.discoveries.iter().rev().take(2).for_each(|(text, _)| _ = ui.add(Label::new(text).wrap()));
            });
        }
        if self.death.is_some() {
            card(ui, theme, theme.danger, |ui| {
                ui.label(widgets::strong("You died", 17.0));
                widgets::faint(ui, theme, "The board begins again. What you learned stays.");
            });
        }
    }
}

fn hint_card(ui: &mut Ui, theme: &Theme, hint: &HintCard) {
    card(ui, theme, theme.accent, |ui| {
        ui.add(Label::new(&hint.text).wrap());
        hint.sequel
            .iter()
            .for_each(|text| _ = ui.add(Label::new(RichText::new(text).small().color(theme.faint())).wrap()));
    });
}

fn lost_control(ui: &mut Ui, env: &Env, session: &Session) -> Option<Action> {
    let mut chosen = None;
    card(ui, &env.theme, env.theme.danger, |ui| {
        ui.add(Label::new(widgets::strong("Nothing is YOU", 17.0)).wrap());
        let shows_keys = ui.available_width() > 200.0 && !widgets::is_narrow(ui.ctx());
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            for (text, action) in [("Undo", Action::Undo), ("Restart", Action::Restart)] {
                chosen =
                    widgets::button(ui, labelled(env, text, action, shows_keys)).clicked().then_some(action).or(chosen);
            }
        });
        if session.game().state().entities().any(|(_, properties)| properties.has(Property::MOVE)) {
            widgets::faint(ui, &env.theme, "Things still move if you wait.");
        }
    });
    chosen
}

/// Stands in for a level that has never loaded, and gives way to it once it does.
pub(super) struct Unloadable {
    pub origin: Origin,
    pub problems: Vec<Problem>,
    pub is_stale: bool,
}

impl Screen for Unloadable {
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, "This level does not load", |_| {});
        widgets::page(ctx, 720.0, |ui| {
            widgets::card(&env.theme).show(ui, |ui| widgets::problems(ui, &self.problems, 30));
            widgets::faint(
                ui,
                &env.theme,
                "It opens by itself as soon as its file, or the mod that it needs, is mended.",
            );
        });
        back.or_else(|| self.is_stale.then(|| Go::Replace(Play::open(self.origin.clone(), env))))
    }

    fn content_changed(&mut self, _: &mut Env) {
        self.is_stale = true;
    }
}
