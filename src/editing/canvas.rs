//! The editor's board, drawn by the game's renderer.

use std::sync::Arc;

use egui::Context;
use miau_editor::analysis::SMALL_BOARD;
use miau_engine::job::{self, Task};
use miau_engine::{Game, Level};

use crate::app::Env;
use crate::draw::{Audience, Camera, Scene, Stage};

#[derive(Default)]
pub struct Canvas {
    stage: Option<Stage>,
    /// The level and the number of moves of the newest stage, built or being built.
    source: Option<(Arc<Level>, usize)>,
    building: Option<Task<Stage>>,
}

impl Canvas {
    /// A large board is laid out off the frame's thread, and the last one is drawn until that is done.
    pub fn draw(&mut self, ctx: &Context, game: &Game, camera: miau_editor::Camera, env: &Env, scene: &mut Scene) {
        if let Some(stage) = self.building.as_ref().and_then(Task::poll) {
            (self.stage, self.building) = (Some(stage), None);
        }
        let (level, moves) = (game.level(), game.inputs());
        let is_current =
            self.source.as_ref().is_some_and(|(old, played)| Arc::ptr_eq(old, level) && *played == moves.len());
        if !is_current && self.building.is_none() {
            self.source = Some((level.clone(), moves.len()));
            if level.size().area() <= SMALL_BOARD {
                self.stage = Some(Stage::new(game, Audience::Author));
            } else {
                let (level, moves) = (level.clone(), moves.to_vec());
                let build = move || {
                    let mut game = Game::new(level.clone());
                    game.play_all(&moves);
                    Stage::new(&game, Audience::Author)
                };
                self.building = Some(Task::start(&*env.runner, job::once(build)));
            }
        }
        let (scale, style) = (ctx.pixels_per_point(), env.style());
        let camera = Camera { origin: camera.origin * scale, cell: camera.cell * scale };
        let Some(stage) = &self.stage else { return };
        stage.draw(scene, camera, env.now, style);
        stage.next_change(env.now, style).into_iter().for_each(|change| env.wake_at(ctx, change));
    }
}
