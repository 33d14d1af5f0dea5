//! The shell on a desktop.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use egui::Context;
use egui::accesskit::{ActionRequest, TreeUpdate};
use miau_language::tr;

use super::frame_loop::{Platform, configuration, run};
use super::gamepad::{Devices, Gamepad};
use super::pace::Pace;
use super::screen_reader::ScreenReader;
use super::system;
use crate::app::{App, PadEvent};
use crate::sound::Speaker;

/// With this variable set, each change of the screen is printed as a line of JSON.
const PROBE_VARIABLE: &str = "MIAU_PROBE";

struct Native {
    pace: Pace,
    speaker: Speaker,
    is_probed: bool,
    screen_reader: ScreenReader,
    devices: Devices,
    gamepad: Gamepad,
    /// What the gamepad has done since the last frame.
    pad_events: Vec<PadEvent>,
}

impl Platform for Native {
    fn before(&mut self, app: &mut App) -> Vec<PadEvent> {
        system::current().take_dropped().iter().for_each(|path| app.take_dropped(path));
        self.pad_events.extend(self.gamepad.events(self.devices.take_changes()));
        std::mem::take(&mut self.pad_events)
    }

    fn wants_tree(&mut self) -> bool {
        self.screen_reader.is_listening()
    }

    fn take_requests(&mut self) -> Vec<ActionRequest> {
        self.screen_reader.take_requests()
    }

    fn show_tree(&mut self, tree: TreeUpdate, narration: &[String], has_keys: bool) {
        self.screen_reader.show(tree, narration, has_keys);
    }

    fn after(&mut self, app: &mut App) {
        app.out.narration.clear();
        app.take_sound().into_iter().for_each(|order| self.speaker.send(order));
    }

    fn rest(&mut self) {
        self.pace.rest(|| {
            self.pad_events.extend(self.gamepad.events(self.devices.take_changes()));
            !self.pad_events.is_empty()
        });
    }

    fn report(&mut self, screen: &str) {
        self.is_probed = writeln!(std::io::stdout(), "{screen}").is_ok();
    }

    fn is_probed(&self) -> bool {
        self.is_probed
    }
}

/// Opens the window and runs the game in it, or says why there can be none.
pub fn open(start: impl FnOnce(&Context) -> App + 'static) -> Result<(), String> {
    let mut configuration = configuration();
    if !system::prepare(&mut configuration.miniquad_conf.platform) {
        return Err(tr!("window-no-display"));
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
            screen_reader: ScreenReader::join(ctx),
            devices: Devices::open(),
            gamepad: Gamepad::default(),
            pad_events: Vec::new(),
        };
        (start(ctx), native)
    });
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(configuration, game))) {
        _ if !is_open.load(Relaxed) => Err(tr!("window-no-display")),
        ended => ended.map_err(|panic| panic::resume_unwind(panic)),
    }
}
