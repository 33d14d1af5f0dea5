//! The screens with no window, stepped frame by frame, for what turns on the frame in which a key comes.

use egui::{Event, Key, Modifiers, RawInput};
use miau::app::App;
use miau::cli::{Context, Options};

use crate::sandbox::Sandbox;

struct Stepped {
    ctx: egui::Context,
    app: App,
    time: f64,
}

impl Stepped {
    fn at_the_title(sandbox: &Sandbox) -> Stepped {
        let (ctx, options) =
            (egui::Context::default(), Options { data_dir: Some(sandbox.path("data")), ..Options::default() });
        App::prepare(&ctx);
        let app = App::new(Context::bare(&options).unwrap().into_env(&ctx), Vec::new());
        Stepped { ctx, app, time: 0.0 }
    }

    /// Runs a frame of 0.1 s with these keys, then `more` with none.
    fn press(&mut self, keys: &[Key], more: usize) {
        let event =
            |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        let mut events: Vec<Event> = keys.iter().flat_map(|&key| [event(key, true), event(key, false)]).collect();
        for _ in 0..=more {
            self.time += 0.1;
            let input = RawInput { events: std::mem::take(&mut events), time: Some(self.time), ..RawInput::default() };
            let _ = self.ctx.run(input, |ctx| self.app.frame(ctx, &[]));
        }
    }
}

#[test]
fn enter_leads_on_in_every_frame_after_a_win() {
    use Key::{ArrowRight as Right, ArrowUp as Up};
    for pause in 0..16 {
        let sandbox = Sandbox::new();
        let mut game = Stepped::at_the_title(&sandbox);
        game.press(&[], 2);
        game.press(&[Key::Enter], 2);
        game.press(&[Right, Right, Right, Right, Right, Up, Right], pause);
        game.press(&[Key::Enter], 0);
        let told = game.app.env.narration.last().unwrap();
        assert!(told.starts_with("Loose brick"), "after {pause} frames: {told}");
    }
}
