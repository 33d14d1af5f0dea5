//! Watching a replay.

use std::sync::Arc;

use egui::{Context, Key, Slider, TopBottomPanel};
use miau_engine::{Command, Game, Level};

use super::table::Table;
use super::{pointer, side};
use crate::app::{Env, Go, Screen, widgets};
use crate::draw::{Audience, Theme};
use crate::narration;
use crate::store::Action;

/// Seconds a move at normal speed.
const PACE: f64 = 0.32;
const SPEEDS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub struct Watch {
    table: Table,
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
        Watch {
            table: Table::new(Game::new(level), Audience::Player, 0.0),
            commands,
            place: 0,
            is_playing: true,
            speed: 1,
            last_step: None,
        }
    }

    fn seek(&mut self, place: usize, env: &mut Env) {
        let place = place.min(self.commands.len());
        // Where every command so far was an accepted step, going back by one is an undo, and is animated as one.
        let can_undo = place + 1 == self.place && self.table.game.undoable() == self.place;
        if place == self.place + 1 || can_undo {
            let record = self.table.apply(if can_undo { Command::Undo } else { self.commands[self.place] }, env);
            env.narration.push(narration::turn(&self.table.game, &record, &[]));
        } else if place != self.place {
            let (mut game, from) = if place > self.place {
                (self.table.game.clone(), self.place)
            } else {
                (Game::new(self.table.level().clone()), 0)
            };
            game.play_all(&self.commands[from..place]);
            self.table = Table::new(game, Audience::Player, env.now);
        }
        (self.place, self.last_step) = (place, Some(env.now));
    }

    fn act(&mut self, action: Action, env: &mut Env) {
        match action {
            Action::Left | Action::Undo | Action::Right => {
                self.is_playing = false;
                self.seek(if action == Action::Right { self.place + 1 } else { self.place.saturating_sub(1) }, env);
            }
            Action::Wait if self.place < self.commands.len() => self.is_playing = !self.is_playing,
            Action::Wait | Action::Restart => {
                self.is_playing = true;
                self.seek(0, env);
            }
            Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn controls(&mut self, ui: &mut egui::Ui, env: &mut Env) {
        ui.horizontal(|ui| {
            ui.set_height(widgets::TOUCH);
            let buttons = [
                ("◀", Action::Left, "Step back"),
                (if self.is_playing { "Pause" } else { "Play" }, Action::Wait, "Pause or play"),
                ("▶", Action::Right, "Step on"),
            ];
            for (label, action, help) in buttons {
                let size = [if action == Action::Wait { 66.0 } else { 40.0 }, widgets::TOUCH];
                if ui
                    .add_sized(size, egui::Button::new(label))
                    .on_hover_text(format!("{help} ({})", env.key_name(action).unwrap_or("no key")))
                    .clicked()
                {
                    self.act(action, env);
                }
            }
            if ui
                .add_sized([58.0, widgets::TOUCH], egui::Button::new(format!("{}×", SPEEDS[self.speed])))
                .on_hover_text("Speed (↑ and ↓)")
                .clicked()
            {
                self.speed = (self.speed + 1) % SPEEDS.len();
            }
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
            let mut place = self.place;
            let bar = ui.add(Slider::new(&mut place, 0..=self.commands.len()).show_value(false));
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
                self.seek(place, env);
            }
        });
    }
}

impl Screen for Watch {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.table.level().palette)
    }

    fn takes_arrows(&self) -> bool {
        true
    }

    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        crate::app::focus::clear(ctx);
        env.actions.clone().into_iter().for_each(|action| self.act(action, env));
        for (_, place) in
            [(Key::Home, 0), (Key::End, usize::MAX)].into_iter().filter(|(key, _)| widgets::pressed(ctx, *key))
        {
            self.is_playing = false;
            self.seek(place, env);
        }
        let gap = PACE / SPEEDS[self.speed];
        if self.is_playing && env.now >= *self.last_step.get_or_insert(env.now + PACE) + gap {
            self.seek(self.place + 1, env);
        }
        self.is_playing &= self.place < self.commands.len();
        if let Some(last) = self.last_step.filter(|_| self.is_playing) {
            ctx.request_repaint_after_secs((last + gap - env.now) as f32);
        }

        let title = format!("Replay: {}", self.table.level().name);
        let back = widgets::header(ctx, &env.theme, &title, |ui| {
            _ = ui.label(widgets::strong(format!("{} of {}", self.place, self.commands.len()), 16.0))
        });
        TopBottomPanel::bottom("replay")
            .frame(widgets::bar(&env.theme))
            .show_separator_line(false)
            .show(ctx, |ui| self.controls(ui, env));
        side::panel(ctx, env, self.table.level().size(), |ui, env| side::rules(ui, env, &self.table));
        let (area, camera) = self.table.draw(ctx, env);
        pointer::describe_cell(ctx, env, &self.table, area, camera);
        back
    }
}
