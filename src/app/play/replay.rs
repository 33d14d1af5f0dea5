//! Watching a replay.

use std::sync::Arc;

use egui::{Context, Key, Slider, TopBottomPanel, vec2};
use miau_engine::{Command, Game, Level};
use miau_language::{authored, tr};

use super::board_view::BoardView;
use super::{pointer, side};
use crate::app::accessibility::named;
use crate::app::{Env, Go, Music, Output, Screen, widgets};
use crate::draw::{Audience, Theme};
use crate::narration;
use crate::store::Action;

/// Seconds a move at normal speed.
const PACE: f64 = 0.32;
const SPEEDS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub struct Watch {
    game: Game,
    board: BoardView,
    commands: Vec<Command>,
    /// How many of them have been played.
    place: usize,
    is_playing: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    last_step: Option<f64>,
}

impl Watch {
    pub fn new(level: Arc<Level>, commands: Vec<Command>) -> Watch {
        let game = Game::new(level);
        Watch {
            board: BoardView::new(&game, Audience::Player, 0.0),
            game,
            commands,
            place: 0,
            is_playing: true,
            speed: 1,
            last_step: None,
        }
    }

    fn seek(&mut self, place: usize, env: &Env, out: &mut Output) {
        let place = place.min(self.commands.len());
        // Where every command so far was an accepted step, going back by one is an undo, and is animated as one.
        let can_undo = place + 1 == self.place && self.game.undoable() == self.place;
        if place == self.place + 1 || can_undo {
            let record = self.game.apply(if can_undo { Command::Undo } else { self.commands[self.place] });
            self.board.show_turn(&self.game, &record, env, out);
            out.narration.push(narration::turn(&self.game, &record, &[]));
        } else if place != self.place {
            if place < self.place {
                (self.game, self.place) = (Game::new(self.game.level().clone()), 0);
            }
            self.game.play_all(&self.commands[self.place..place]);
            self.board = BoardView::new(&self.game, Audience::Player, env.now);
        }
        (self.place, self.last_step) = (place, Some(env.now));
    }

    fn act(&mut self, action: Action, env: &Env, out: &mut Output) {
        match action {
            Action::Left | Action::Undo | Action::Right => {
                self.is_playing = false;
                self.seek(
                    if action == Action::Right { self.place + 1 } else { self.place.saturating_sub(1) },
                    env,
                    out,
                );
            }
            Action::Wait if self.place < self.commands.len() => self.is_playing = !self.is_playing,
            Action::Wait | Action::Restart => {
                self.is_playing = true;
                self.seek(0, env, out);
            }
            Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn controls(&mut self, ui: &mut egui::Ui, env: &Env, out: &mut Output) {
        ui.horizontal(|ui| {
            ui.set_height(widgets::BUTTON);
            let state = if self.is_playing { tr!("replay-pause") } else { tr!("replay-play") };
            let buttons = [
                ("◀".into(), Action::Left, tr!("replay-back")),
                (state.clone(), Action::Wait, state),
                ("▶".into(), Action::Right, tr!("replay-on")),
            ];
            for (label, action, name) in buttons {
                let size = vec2(if action == Action::Wait { 66.0 } else { 40.0 }, widgets::BUTTON);
                let tip = env.key_name(action).map_or(name.clone(), |key| format!("{name} ({key})"));
                if named(widgets::fitted_button(ui, size, label), &name).on_hover_text(tip).clicked() {
                    self.act(action, env, out);
                }
            }
            let speed = widgets::fitted_button(ui, vec2(50.0, widgets::BUTTON), format!("{}×", SPEEDS[self.speed]));
            let name = tr!("replay-speed", speed = SPEEDS[self.speed]);
            if named(speed, &name).on_hover_text(name).clicked() {
                self.speed = (self.speed + 1) % SPEEDS.len();
            }
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
            let mut place = self.place;
            let bar =
                named(ui.add(Slider::new(&mut place, 0..=self.commands.len()).show_value(false)), &tr!("replay-place"));
            // The slider misses a tap that begins and ends within one frame.
            let tap = ui.input(|input| {
                input
                    .pointer
                    .interact_pos()
                    .filter(|_| input.pointer.primary_pressed() && input.pointer.primary_released())
            });
            if let Some(tap) = tap.filter(|&tap| bar.rect.contains(tap)) {
                place = egui::remap(tap.x, bar.rect.x_range(), 0.0..=self.commands.len() as f32).round() as usize;
            }
            if place != self.place {
                self.is_playing = false;
                self.seek(place, env, out);
            }
        });
    }
}

impl Screen for Watch {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.game.level().palette)
    }

    fn music(&self) -> Option<Music<'_>> {
        Some(Music::Of(self.game.level()))
    }

    fn takes_arrows(&self) -> bool {
        true
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        crate::app::focus::yield_to_board(ctx, &env.actions);
        env.actions.iter().for_each(|&action| self.act(action.for_first(), env, out));
        for (_, place) in
            [(Key::Home, 0), (Key::End, usize::MAX)].into_iter().filter(|(key, _)| widgets::pressed(ctx, *key))
        {
            self.is_playing = false;
            self.seek(place, env, out);
        }
        let gap = PACE / SPEEDS[self.speed];
        if self.is_playing && env.now >= *self.last_step.get_or_insert(env.now + PACE) + gap {
            self.seek(self.place + 1, env, out);
        }
        self.is_playing &= self.place < self.commands.len();
        if let Some(last) = self.last_step.filter(|_| self.is_playing) {
            ctx.request_repaint_after_secs((last + gap - env.now) as f32);
        }

        let title = tr!("replay-title", name = authored(&self.game.level().name));
        let back = widgets::header(ctx, &env.theme, &title, |ui| {
            _ = ui.label(widgets::strong(tr!("replay-tally", played = self.place, all = self.commands.len()), 16.0))
        });
        TopBottomPanel::bottom("replay")
            .frame(widgets::bar(&env.theme))
            .show_separator_line(false)
            .show(ctx, |ui| self.controls(ui, env, out));
        let size = self.game.level().size();
        side::panel(ctx, &env.theme, size, |ui| {
            side::scrolling(ui, |ui| side::rules(ui, &env.theme, &mut out.icons, &self.game, &self.board));
        });
        let (area, camera) = self.board.draw(ctx, env, &mut out.scene, size);
        self.board.describe(ctx, env, &self.game, camera, &|cell| narration::cell_contents(&self.game, cell));
        pointer::describe_cell(ctx, env, &mut out.icons, (&self.game, &self.board), area, camera);
        back
    }
}
