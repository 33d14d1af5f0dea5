//! A game with its picture, sound and narration. Playing and watching a replay both go through it.

use std::sync::Arc;

use egui::{Context, Rect};
use miau_engine::{Command, Game, Level, RuleRecord, TurnRecord};

use crate::app::{Env, widgets};
use crate::draw::{Audience, Camera, Stage};
use crate::sound::Cue;

/// The largest side of a cell, in points.
const LARGEST_CELL: f32 = 104.0;
/// For how many turns the rule panel marks a change.
const TURNS_MARKED: u32 = 3;

pub(super) struct Table {
    pub game: Game,
    pub stage: Stage,
    pub audience: Audience,
    /// The latest change to the rules, while it is still fresh.
    pub rules_added: Vec<String>,
    pub rules_removed: Vec<RuleRecord>,
    /// The time of the last turn, or before the first, of the opening.
    pub last_turn_at: f64,
    turns_since_change: u32,
}

impl Table {
    pub fn new(game: Game, audience: Audience, now: f64) -> Table {
        Table {
            stage: Stage::new(&game, audience),
            game,
            audience,
            rules_added: Vec::new(),
            rules_removed: Vec::new(),
            last_turn_at: now,
            turns_since_change: 0,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        self.game.level()
    }

    /// Shows the game on a reloaded level. What the rule panel marks stays, unless the level `plays_differently`.
    pub fn change_game(&mut self, game: Game, plays_differently: bool) {
        if plays_differently {
            *self = Table::new(game, self.audience, self.last_turn_at);
        } else {
            (self.stage, self.game) = (Stage::new(&game, self.audience), game);
        }
    }

    pub fn apply(&mut self, command: Command, env: &mut Env) -> TurnRecord {
        let was_in_control = !self.game.state().control_lost();
        let record = self.game.apply(command);
        self.stage.play(&self.game, &record, env.now, env.style());
        self.last_turn_at = env.now;
        env.cues.extend(Cue::of_turn(&record, was_in_control));
        let changed = !(record.rules_added.is_empty() && record.rules_removed.is_empty());
        self.turns_since_change = if changed { 0 } else { self.turns_since_change + u32::from(record.accepted) };
        if changed || command == Command::Reset || self.turns_since_change >= TURNS_MARKED {
            let told = command != Command::Reset;
            self.rules_added =
                record.rules_added.iter().filter(|_| told).map(|change| change.rule.text.clone()).collect();
            self.rules_removed =
                record.rules_removed.iter().filter(|_| told).map(|change| change.rule.clone()).collect();
        }
        record
    }

    /// Draws the board in what is left of the window. Returns that area, in points, and the camera.
    pub fn draw(&self, ctx: &Context, env: &mut Env) -> (Rect, Camera) {
        let area = widgets::clear_panel().show(ctx, |ui| ui.max_rect()).inner;
        let camera =
            Camera::fit(self.level().size(), Env::pixels(ctx, area.shrink(4.0)), LARGEST_CELL * ctx.pixels_per_point());
        let style = env.style();
        self.stage.draw(&mut env.scene, camera, env.now, style);
        if env.now < self.stage.still_time() {
            ctx.request_repaint();
        }
        (area, camera)
    }
}
