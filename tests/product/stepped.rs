//! The screens with no window, stepped frame by frame on a clock of the test's own.

use egui::accesskit::{Action, Role};
use egui::epaint::{ClippedShape, Shape};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use miau::app::{App, accessibility};
use miau::cli::{Context, Options};
use miau::mods::Registry;

use crate::sandbox::{PROGRAM, Ran, Sandbox};

/// A process has one language, so a test in another runs in a process of its own, which finds the tag here.
const LANGUAGE_VARIABLE: &str = "MIAU_TEST_LANGUAGE";

pub fn language() -> String {
    std::env::var(LANGUAGE_VARIABLE).unwrap_or("en".into())
}

/// Runs the calling test again in each of these languages, unless this is such a run.
pub fn repeat_in(languages: &[&str]) {
    let test = std::thread::current().name().unwrap().to_owned();
    for tag in languages.iter().filter(|_| std::env::var_os(LANGUAGE_VARIABLE).is_none()) {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        Ran::of(again.args(["--exact", &test]).env(LANGUAGE_VARIABLE, tag)).expect(0, &["1 passed"]);
    }
}

/// Something that a screen reader is told of.
#[derive(Debug)]
pub struct Widget {
    pub role: Role,
    pub name: String,
    pub takes_clicks: bool,
    pub rect: Rect,
    /// The part of it that is not scrolled away or cut off.
    pub visible: Rect,
}

fn widgets(ctx: &egui::Context) -> Vec<Widget> {
    let placed = ctx.viewport(|it| Vec::from_iter(it.this_pass.widgets.layers().flat_map(|(_, layer)| layer).copied()));
    let nodes = accessibility::tree(ctx).into_iter().flat_map(|tree| tree.nodes);
    let widgets = nodes.filter_map(|(id, node)| {
        let placed = placed.iter().find(|it| it.id.value() == id.0)?;
        Some(Widget {
            role: node.role(),
            name: node.label().or(node.value()).unwrap_or_default().into(),
            takes_clicks: node.supports_action(Action::Click),
            rect: placed.rect,
            visible: placed.interact_rect.intersect(ctx.screen_rect()),
        })
    });
    widgets.collect()
}

pub struct Stepped {
    pub app: App,
    /// The window's size in points.
    pub size: Vec2,
    ctx: egui::Context,
    time: f64,
    /// What the last frame showed, from the bottom layer to the top. Texts that are cut off are left out.
    pub texts: Vec<(String, Rect)>,
    /// The texts that end in an ellipsis for want of room.
    pub elided: Vec<String>,
    pub widgets: Vec<Widget>,
}

impl Stepped {
    pub fn at_the_title(sandbox: &Sandbox) -> Stepped {
        let (ctx, options) = (
            egui::Context::default(),
            Options { data_dir: Some(sandbox.path("data")), lang: Some(language()), ..Options::default() },
        );
        App::prepare(&ctx);
        ctx.enable_accesskit();
        let mut context = Context::bare(&options).unwrap();
        // This program is the test's, which cannot run a mod's Lua.
        context.registry = Registry::new(PROGRAM.into(), context.data.mods(), Vec::new());
        let (app, _) = context.start(&ctx);
        Stepped {
            ctx,
            app,
            size: vec2(1100.0, 720.0),
            time: 0.0,
            texts: Vec::new(),
            elided: Vec::new(),
            widgets: Vec::new(),
        }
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
            let output = self.ctx.run(input, |ctx| {
                self.app.frame(ctx, &[]);
                self.widgets = widgets(ctx);
            });
            let elided = |it: &ClippedShape| match &it.shape {
                Shape::Text(text) if text.galley.elided => Some(text.galley.text().to_owned()),
                _ => None,
            };
            self.elided = output.shapes.iter().filter_map(elided).collect();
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
