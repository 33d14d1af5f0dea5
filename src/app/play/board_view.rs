//! The picture and the sounds of a game. Playing and watching a replay both use it.

use egui::accesskit::Role;
use egui::{Context, Id, Rect, Vec2, vec2};
use miau_engine::record::TurnKind;
use miau_engine::{Game, Input, Pos, RuleRecord, Size, TurnRecord};
use miau_language::{Watch, authored, tr};

use crate::app::{Env, Output, accessibility, widgets};
use crate::draw::{Audience, Camera, Scene, Stage};
use crate::sound::Effect;
use crate::store::Action;

/// The largest side of a cell, in points.
const LARGEST_CELL: f32 = 104.0;
/// For how many turns the rule panel marks a change.
const TURNS_MARKED: u32 = 3;
/// A larger board is no table for a screen reader, and can still be explored with the keys.
const MOST_CELLS_TOLD: usize = 1600;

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
    /// What is in each cell, in words, once a screen reader has wanted that.
    cells: Option<Vec<String>>,
    language: Watch,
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
            cells: None,
            language: Watch::default(),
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
            self.cells = None;
        }
    }

    /// Takes in the record of the command that `game` has just carried out.
    pub fn show_turn(&mut self, game: &Game, record: &TurnRecord, env: &Env, out: &mut Output) {
        self.stage.play(game, record, env.now, env.style());
        (self.last_turn_at, self.cells) = (env.now, None);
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

    /// Gives a screen reader the board twice: as the place where the keys play, and as a table to read.
    pub fn describe(
        &mut self,
        ctx: &Context,
        env: &Env,
        game: &Game,
        camera: Camera,
        contents: &dyn Fn(Pos) -> String,
    ) {
        let (size, scale, id) = (game.level().size(), ctx.pixels_per_point(), Id::new("board"));
        if !accessibility::add(ctx, id, Role::Application, "", Some(camera.board(size) / scale)) {
            return;
        }
        let key = |action| env.key_name(action).unwrap_or_else(|| tr!("no-key"));
        let name = tr!(
            "board-name",
            name = authored(&game.level().name),
            undo = key(Action::Undo),
            restart = key(Action::Restart),
            hint = key(Action::Hint),
            explore = key(Action::Explore)
        );
        accessibility::add(ctx, id, Role::Application, &name, None);
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        if width * height > MOST_CELLS_TOLD {
            return;
        }
        self.cells.take_if(|_| self.language.has_changed());
        let cells = self.cells.get_or_insert_with(|| size.cells().map(contents).collect());
        let add_row = |(y, row): (usize, &[String])| {
            accessibility::within(ctx, id.with(("row", y)), Role::Row, "", || {
                for (x, text) in row.iter().enumerate() {
                    let place =
                        Rect::from_center_size(camera.centre(vec2(x as f32, y as f32)), Vec2::splat(camera.cell));
                    accessibility::add(ctx, id.with((x, y)), Role::Cell, text, Some(place / scale));
                }
            })
        };
        accessibility::within(ctx, id.with("table"), Role::Table, &tr!("board-table"), || {
            cells.chunks(width).enumerate().for_each(add_row)
        });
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
