//! The screens with no window, stepped frame by frame on a clock of the test's own.

use egui::epaint::{ClippedShape, Shape};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use miau::app::App;
use miau::cli::{Context, Options};
use miau::mods::Registry;

use crate::sandbox::{PROGRAM, Sandbox};

pub struct Stepped {
    pub app: App,
    /// The window's size in points.
    pub size: Vec2,
    ctx: egui::Context,
    time: f64,
    /// What the last frame showed, from the bottom layer to the top. Texts that are cut off are left out.
    pub texts: Vec<(String, Rect)>,
}

impl Stepped {
    pub fn at_the_title(sandbox: &Sandbox) -> Stepped {
        let (ctx, options) =
            (egui::Context::default(), Options { data_dir: Some(sandbox.path("data")), ..Options::default() });
        App::prepare(&ctx);
        let mut context = Context::bare(&options).unwrap();
        // This program is the test's, which cannot run a mod's Lua.
        context.registry = Registry::new(PROGRAM.into(), context.data.mods(), Vec::new());
        let (app, _) = context.start(&ctx);
        Stepped { ctx, app, size: vec2(1100.0, 720.0), time: 0.0, texts: Vec::new() }
    }

    /// Runs a frame of 0.1 s with these keys, then `more` with none.
    pub fn press(&mut self, keys: &[Key], more: usize) {
        let event =
            |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.send(keys.iter().flat_map(|&key| [event(key, true), event(key, false)]).collect(), more);
    }

    pub fn send(&mut self, mut events: Vec<Event>, more: usize) {
        let text = |clipped: ClippedShape| {
            let Shape::Text(text) = clipped.shape else { return None };
            let rect = text.galley.rect.translate(text.pos.to_vec2());
            clipped.clip_rect.expand(2.0).contains_rect(rect).then(|| (text.galley.text().into(), rect))
        };
        for _ in 0..=more {
            self.time += 0.1;
            let (events, screen_rect) = (std::mem::take(&mut events), Some(Rect::from_min_size(Pos2::ZERO, self.size)));
            let input = RawInput { events, screen_rect, time: Some(self.time), ..RawInput::default() };
            let output = self.ctx.run(input, |ctx| self.app.frame(ctx, &[]));
            self.texts = output.shapes.into_iter().filter_map(text).collect();
        }
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts.iter().any(|shown| shown.0.contains(text))
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |game| game.shows(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Stepped) -> bool) {
        for _ in 0..3000 {
            self.send(Vec::new(), 2);
            if holds(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("waited in vain for {what}; the screen has {:?}", self.texts);
    }

    /// The place of the last text that is `text`, or else holds it.
    #[track_caller]
    pub fn rect_of(&self, text: &str) -> Rect {
        let exact = self.texts.iter().rfind(|shown| shown.0 == text);
        match exact.or(self.texts.iter().rfind(|shown| shown.0.contains(text))) {
            Some(found) => found.1,
            None => panic!("{text} is not in {:?}", self.texts),
        }
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Pos2 {
        self.rect_of(text).center()
    }

    /// The text on the widget that has the focus.
    pub fn focused(&self) -> Option<&str> {
        let rect = self.ctx.read_response(self.ctx.memory(|memory| memory.focused())?)?.rect;
        self.texts.iter().rfind(|shown| rect.contains(shown.1.center())).map(|shown| shown.0.as_str())
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.wait_for(text);
        self.tap(self.find(text));
    }

    /// It begins and ends within one frame.
    pub fn tap(&mut self, pos: Pos2) {
        self.send([button(pos, true), button(pos, false)].concat(), 4);
    }
}

/// Presses or releases the pointer's button at a place.
pub fn button(pos: Pos2, pressed: bool) -> Vec<Event> {
    let modifiers = Modifiers::NONE;
    vec![Event::PointerMoved(pos), Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers }]
}
