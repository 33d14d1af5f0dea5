//! The screens with no window, stepped frame by frame, for what turns on the frame in which a key comes.

use egui::epaint::{ClippedShape, Shape};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use miau::app::App;
use miau::cli::{Context, Options};

use crate::sandbox::Sandbox;

struct Stepped {
    ctx: egui::Context,
    app: App,
    time: f64,
    /// What the last frame showed, with the middle of each.
    texts: Vec<(String, Pos2)>,
}

impl Stepped {
    fn at_the_title(sandbox: &Sandbox) -> Stepped {
        let (ctx, options) =
            (egui::Context::default(), Options { data_dir: Some(sandbox.path("data")), ..Options::default() });
        App::prepare(&ctx);
        let app = App::new(Context::bare(&options).unwrap().into_env(&ctx), Vec::new());
        Stepped { ctx, app, time: 0.0, texts: Vec::new() }
    }

    /// Runs a frame of 0.1 s with these keys, then `more` with none.
    fn press(&mut self, keys: &[Key], more: usize) {
        let event =
            |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.send(keys.iter().flat_map(|&key| [event(key, true), event(key, false)]).collect(), more);
    }

    fn send(&mut self, mut events: Vec<Event>, more: usize) {
        let text = |clipped: ClippedShape| match clipped.shape {
            Shape::Text(text) => Some((text.galley.text().into(), text.pos + text.galley.rect.center().to_vec2())),
            _ => None,
        };
        for _ in 0..=more {
            self.time += 0.1;
            let (events, screen_rect) =
                (std::mem::take(&mut events), Some(Rect::from_min_size(Pos2::ZERO, vec2(1100.0, 720.0))));
            let input = RawInput { events, screen_rect, time: Some(self.time), ..RawInput::default() };
            let output = self.ctx.run(input, |ctx| self.app.frame(ctx, &[]));
            self.texts = output.shapes.into_iter().filter_map(text).collect();
        }
    }

    fn shows(&self, text: &str) -> bool {
        self.texts.iter().any(|shown| shown.0.contains(text))
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        for _ in 0..3000 {
            self.send(Vec::new(), 2);
            if self.shows(text) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("{text} is not in {:?}", self.texts);
    }

    /// The last text that is `text`, or else holds it.
    fn find(&self, text: &str) -> Pos2 {
        let exact = self.texts.iter().rfind(|shown| shown.0 == text);
        exact.or(self.texts.iter().rfind(|shown| shown.0.contains(text))).unwrap().1
    }

    fn click(&mut self, text: &str) {
        self.wait_for(text);
        self.tap(self.find(text));
    }

    /// It begins and ends within one frame.
    fn tap(&mut self, pos: Pos2) {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.send(vec![Event::PointerMoved(pos), button(true), button(false)], 3);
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

#[test]
fn the_editor_asks_twice_before_it_shows_a_hidden_rule() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(sandbox.write("data/progress.json", r#"{ "last_level": "out-of-the-blue" }"#));
    game.press(&[], 2);
    game.press(&[Key::Enter], 2);
    game.press(&[Key::E, Key::Space, Key::E], 2);
    assert!(game.shows("The editor shows") && game.shows("YOUR OBSERVATIONS"));
    game.press(&[Key::E], 2);
    assert!(game.shows("Type a sentence"));
}

#[test]
fn continue_resumes_an_endless_level() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Endless");
    game.tap(game.find("New") - vec2(60.0, 0.0));
    game.press(&[Key::Backspace; 6], 0);
    game.send(vec![Event::Text("77".into())], 0);
    game.press(&[Key::Enter], 0);
    game.wait_for("Made from seed 77");
    game.press(&[Key::Space, Key::Space], 0);
    game.press(&[Key::Escape], 2);
    assert!(game.shows("Go on with seed"));
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Continue");
    game.wait_for("2 moves");
}

#[test]
fn a_guess_outlasts_an_abandoned_revision_and_can_name_what_has_vanished() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(sandbox.write("data/progress.json", r#"{ "last_level": "now-you-see-it" }"#));
    game.click("Continue");
    game.press(&[Key::ArrowRight; 3], 2);
    ["Hypotheses", "exit", "Add “exit is safe”", "Revise", "is dangerous", "Back to the board"]
        .into_iter()
        .for_each(|text| game.click(text));
    assert!(game.shows("“exit is safe”: untested"));
    ["Hypotheses", "Revise", "is dangerous", "Change it to"].into_iter().for_each(|text| game.click(text));
    assert!(game.shows("“exit is dangerous”: untested") && !game.shows("exit is safe"));
}

#[test]
fn the_arrows_stay_within_a_dialog() {
    use Key::{ArrowDown as Down, ArrowRight as Right, ArrowUp as Up};
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Play");
    game.press(&[Right, Right, Right, Right, Right, Up, Right], 20);
    // From Leave, the nearest button downwards is one of the play screen's.
    [Down, Right, Down, Up, Key::Enter].into_iter().for_each(|key| game.press(&[key], 2));
    assert!(game.shows("Replay: First steps"), "{:?}", game.texts);
}
