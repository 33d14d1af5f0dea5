//! The picture and the sounds of a game. Playing and watching a replay both use it.

use egui::{Context, Rect};
use miau_engine::record::TurnKind;
use miau_engine::{Game, Input, RuleRecord, Size, TurnRecord};

use crate::app::{Env, Output, widgets};
use crate::draw::{Audience, Camera, Scene, Stage};
use crate::sound::Effect;

/// The largest side of a cell, in points.
const LARGEST_CELL: f32 = 104.0;
/// For how many turns the rule panel marks a change.
const TURNS_MARKED: u32 = 3;

/// `area` is in points.
pub(super) fn camera_for(ctx: &Context, size: Size, area: Rect) -> Camera {
    Camera::fit(size, Env::pixels(ctx, area), LARGEST_CELL * ctx.pixels_per_point())
}

pub(super) struct BoardView {
    stage: Stage,
    pub audience: Audience,
    /// The latest change to the rules, while it is still fresh.
    pub rules_added: Vec<String>,
    pub rules_removed: Vec<RuleRecord>,
    /// The time of the last turn, or before the first, of the opening.
    pub last_turn_at: f64,
    turns_since_change: u32,
    is_in_control: bool,
}

impl BoardView {
    pub fn new(game: &Game, audience: Audience, now: f64) -> BoardView {
        BoardView {
            stage: Stage::new(game, audience).awake(now),
            is_in_control: !game.state().control_lost(),
            audience,
            rules_added: Vec::new(),
            rules_removed: Vec::new(),
            last_turn_at: now,
            turns_since_change: 0,
        }
    }

    /// When the last turn's animation has shown what came of it.
    pub fn outcome_time(&self) -> f64 {
        self.stage.outcome_time()
    }

    /// Shows the game on a reloaded level. What the rule panel marks stays, unless the level `plays_differently`.
    pub fn change_game(&mut self, game: &Game, plays_differently: bool) {
        if plays_differently {
            *self = BoardView::new(game, self.audience, self.last_turn_at);
        } else {
            self.stage = Stage::new(game, self.audience).awake(self.last_turn_at);
        }
    }

    /// Takes in the record of the command that `game` has just carried out.
    pub fn show_turn(&mut self, game: &Game, record: &TurnRecord, env: &Env, out: &mut Output) {
        self.stage.play(game, record, env.now, env.style());
        self.last_turn_at = env.now;
        let was_in_control = std::mem::replace(&mut self.is_in_control, !record.control_lost);
        out.sound.effects.extend(Effect::of_turn(game, record, was_in_control, &env.library.catalog));
        let changed = !(record.rules_added.is_empty() && record.rules_removed.is_empty());
        self.turns_since_change = if changed { 0 } else { self.turns_since_change + u32::from(record.accepted) };
        if changed || record.kind == TurnKind::Reset || self.turns_since_change >= TURNS_MARKED {
            let told = record.kind != TurnKind::Reset;
            self.rules_added =
                record.rules_added.iter().filter(|_| told).map(|change| change.rule.text.clone()).collect();
            self.rules_removed =
                record.rules_removed.iter().filter(|_| told).map(|change| change.rule.clone()).collect();
        }
    }

    pub fn advise(&mut self, input: Option<Input>, env: &Env) {
        self.stage.advise(input, env.now);
    }

    /// Draws the board in what is left of the window. Returns that area, in points, and the camera.
    pub fn draw(&self, ctx: &Context, env: &Env, scene: &mut Scene, size: Size) -> (Rect, Camera) {
        let area = widgets::clear_panel().show(ctx, |ui| ui.max_rect()).inner;
        let camera = camera_for(ctx, size, area.shrink(4.0));
        self.stage.draw(scene, camera, env.now, env.style());
        if env.now < self.stage.still_time() && !env.style().reduced_motion {
            ctx.request_repaint();
        } else if let Some(change) = self.stage.next_change(env.now, env.style()) {
            env.wake_at(ctx, change);
        }
        (area, camera)
    }
}
