//! A session's time as frames bring it: what counts towards the run, when to save, and when a level waits by itself.

use egui::Context;

use crate::session::Session;

/// A place in a level is saved once the player has been still this long.
const SAVE_DELAY: f64 = 0.6;
/// While the player thinks, the time is saved this often, so that a crash loses little of it.
const TIME_SAVE_INTERVAL: f64 = 20.0;
/// After a longer gap between frames, the screen was not up or the machine was asleep.
const LONGEST_GAP: f64 = 5.0;

#[derive(Default)]
pub(super) struct Clock {
    last_tick: Option<f64>,
    last_command: f64,
    last_save: f64,
}

impl Clock {
    pub fn note_command(&mut self, now: f64) {
        self.last_command = now;
    }

    /// Lets time pass, and saves when that is due. True if the level enters a wait by itself now.
    pub fn tick(&mut self, ctx: &Context, now: f64, session: &mut Session, is_paused: bool) -> bool {
        let is_running = !is_paused && !session.is_won();
        let passed = self.last_tick.replace(now).map(|last| now - last);
        match passed.filter(|&passed| is_running && passed <= LONGEST_GAP) {
            Some(passed) => session.pass_time(passed),
            None if session.has_unsaved_moves() => {}
            None => self.last_command = now,
        }
        let is_due = |delay: f64| {
            let left = self.last_command + delay - now;
            ctx.request_repaint_after_secs(left.max(0.0) as f32);
            left <= 0.0
        };
        let is_in_control = !session.game().state().control_lost();
        let patience = session.auto_wait_ms().filter(|_| is_running && is_in_control);
        let waits = patience.is_some_and(|milliseconds| is_due(f64::from(milliseconds) / 1000.0));
        let has_rested = session.has_unsaved_moves() && is_due(SAVE_DELAY);
        if is_paused || has_rested || now - self.last_save >= TIME_SAVE_INTERVAL {
            self.last_save = now;
            session.save();
        }
        waits
    }
}
