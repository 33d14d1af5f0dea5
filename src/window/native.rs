//! The shell on a desktop.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use egui::Context;

use super::frame_loop::{Platform, configuration, run};
use super::pace::Pace;
use super::system;
use crate::app::{App, PadEvent};
use crate::sound::Speaker;

/// With this variable set, each change of the screen is printed as a line of JSON.
const PROBE_VARIABLE: &str = "MIAU_PROBE";
const NO_DISPLAY: &str = "MIAU could not open a window, because there is no display or it has no OpenGL; \
    `miau play LEVEL --text` plays in this terminal";

struct Native {
    pace: Pace,
    speaker: Speaker,
    is_probed: bool,
    #[cfg(feature = "gamepad")]
    gamepads: super::gamepad::Gamepads,
}

impl Platform for Native {
    fn before(&mut self, app: &mut App) -> Vec<PadEvent> {
        system::current().take_dropped().iter().for_each(|path| app.take_dropped(path));
        #[cfg(feature = "gamepad")]
        {
            self.gamepads.poll();
            std::mem::take(&mut self.gamepads.events)
        }
        #[cfg(not(feature = "gamepad"))]
        Vec::new()
    }

    fn after(&mut self, app: &mut App) {
        app.out.narration.clear();
        app.take_sound().into_iter().for_each(|order| self.speaker.send(order));
    }

    fn rest(&mut self) {
        #[cfg(feature = "gamepad")]
        self.pace.rest(|| {
            self.gamepads.poll();
            !self.gamepads.events.is_empty()
        });
        #[cfg(not(feature = "gamepad"))]
        self.pace.rest(|| false);
    }

    fn report(&mut self, screen: &str) {
        self.is_probed = writeln!(std::io::stdout(), "{screen}").is_ok();
    }

    fn is_probed(&self) -> bool {
        self.is_probed
    }
}

/// Opens the window and runs the game in it, or says why there can be none.
pub fn open(start: impl FnOnce(&Context) -> App + 'static) -> Result<(), &'static str> {
    let mut configuration = configuration();
    if !system::prepare(&mut configuration.miniquad_conf.platform) {
        return Err(NO_DISPLAY);
    }
    // miniquad panics when it cannot open a window. Until one is open, a panic is taken to mean that.
    let (is_open, usual_hook) = (Arc::new(AtomicBool::new(false)), panic::take_hook());
    let (seen_by_hook, set_by_game) = (is_open.clone(), is_open.clone());
    panic::set_hook(Box::new(move |info| {
        if seen_by_hook.load(Relaxed) {
            usual_hook(info);
        }
    }));
    let game = run(move |ctx| {
        set_by_game.store(true, Relaxed);
        let native = Native {
            pace: Pace::new(ctx),
            speaker: Speaker::start(),
            is_probed: std::env::var_os(PROBE_VARIABLE).is_some_and(|value| !value.is_empty()),
            #[cfg(feature = "gamepad")]
            gamepads: super::gamepad::Gamepads::new(),
        };
        (start(ctx), native)
    });
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(configuration, game))) {
        _ if !is_open.load(Relaxed) => Err(NO_DISPLAY),
        ended => ended.map_err(|panic| panic::resume_unwind(panic)),
    }
}
