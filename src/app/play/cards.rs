//! Cards over the board. None of them takes the keys, so play goes on beneath.

use egui::{Align2, Area, Context, Id, Order, Rect, Ui};
use miau_engine::inference::News;
use miau_engine::{Problem, Property, TurnRecord};

use super::bars::labelled;
use super::session::Session;
use super::{Origin, Play};
use crate::app::{Env, Go, Screen, widgets};
use crate::store::Action;

const DISCOVERY_SECONDS: f64 = 6.0;
const DEATH_SECONDS: f64 = 2.5;

/// The room above and below the board that a card needs.
const CARD_HEIGHT: f32 = 100.0;

/// Lays something over one edge of an area, and returns its height.
fn overlay(
    ctx: &Context,
    name: &str,
    area: Rect,
    edge: Align2,
    takes_clicks: bool,
    contents: impl FnOnce(&mut Ui),
) -> f32 {
    let place = edge.pos_in_rect(&area.shrink(8.0));
    let card = Area::new(Id::new(name)).order(Order::Middle).interactable(takes_clicks).pivot(edge).fixed_pos(place);
    let shown = card.show(ctx, |ui| {
        ui.set_max_width((area.width() - 16.0).clamp(60.0, 480.0));
        contents(ui);
    });
    shown.response.rect.height()
}

/// Where cards go so that they hide none of the board: above and below it, or else up from the foot of the side panel.
pub(super) struct Places {
    area: Rect,
    is_beside: bool,
}

impl Places {
    pub fn new(area: Rect, board: Rect, panel: Rect) -> Places {
        let is_beside = board.top() - area.top() < CARD_HEIGHT && panel.left() > area.center().x;
        Places { area: if is_beside { panel } else { area }, is_beside }
    }

    pub fn below(&mut self, ctx: &Context, name: &str, takes_clicks: bool, contents: impl FnOnce(&mut Ui)) {
        self.area.max.y -= overlay(ctx, name, self.area, Align2::CENTER_BOTTOM, takes_clicks, contents) + 8.0;
    }

    fn above(&mut self, ctx: &Context, name: &str, takes_clicks: bool, contents: impl FnOnce(&mut Ui)) {
        match self.is_beside {
            true => self.below(ctx, name, takes_clicks, contents),
            false => _ = overlay(ctx, name, self.area, Align2::CENTER_TOP, takes_clicks, contents),
        }
    }
}

/// What is wrong with the level's newest version.
pub(super) fn faults(ctx: &Context, env: &Env, faults: &[Problem], area: Rect) {
    if faults.is_empty() {
        return;
    }
    overlay(ctx, "faults", area, Align2::CENTER_TOP, false, |ui| {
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

    pub fn show(
        &mut self,
        ctx: &Context,
        env: &Env,
        session: &Session,
        places: &mut Places,
        clicked: &mut Vec<Action>,
    ) {
        let theme = env.theme;
        let lasts = |until: f64| {
            ctx.request_repaint_after_secs((until - env.now).max(0.0) as f32);
            env.now < until
        };
        self.discoveries.retain(|card| lasts(card.1) && !session.origin.is_test());
        self.death = self.death.filter(|&until| lasts(until));
        let has_lost_control = session.game().state().control_lost();
        if self.discoveries.is_empty() && self.death.is_none() && !has_lost_control {
            return;
        }
        places.above(ctx, "cards", has_lost_control, |ui| {
            if has_lost_control {
                widgets::banner(&theme, theme.danger).show(ui, |ui| {
                    let is_roomy = ui.available_width() > 330.0;
                    let heading = |ui: &mut Ui| ui.label(widgets::strong("Nothing is YOU", 17.0));
                    if !is_roomy {
                        heading(ui);
                    }
                    ui.horizontal(|ui| {
                        ui.set_height(widgets::TOUCH);
                        if is_roomy {
                            heading(ui);
                        }
                        for (text, action) in [("Undo", Action::Undo), ("Restart", Action::Restart)] {
                            clicked.extend(
                                widgets::button(ui, labelled(env, text, action, is_roomy && !widgets::is_narrow(ctx)))
                                    .clicked()
                                    .then_some(action),
                            );
                        }
                    });
                    if session.game().state().entities().any(|(_, properties)| properties.has(Property::MOVE)) {
                        widgets::faint(ui, &theme, "Things still move if you wait.");
                    }
                });
            }
            if self.death.is_some() {
                widgets::banner(&theme, theme.danger).show(ui, |ui| {
                    ui.label(widgets::strong("You died", 17.0));
                    widgets::faint(ui, &theme, "The board begins again. What you learned stays.");
                });
            }
            for (text, _) in self.discoveries.iter().rev().take(2) {
                widgets::banner(&theme, theme.accent).show(ui, |ui| {
                    ui.label(widgets::strong("✦ Discovery", 17.0).color(theme.accent));
                    ui.add(egui::Label::new(text).wrap());
                });
            }
        });
    }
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
