//! A seeded monkey at the real screens, with no window: nothing panics, and memory stays flat.

use std::collections::BTreeSet;

use egui::epaint::Shape;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use miau::app::App;
use miau::cli::{Context, Options};
use miau::store::Settings;
use miau_engine::generate::Mulberry32;
use miau_engine::{Command, Input};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const INPUTS: usize = 100_000;
const SIZES: [(f32, f32); 4] = [(1100.0, 720.0), (800.0, 600.0), (390.0, 844.0), (340.0, 340.0)];
/// One text of each screen. The monkey has to come across them all.
const LANDMARKS: [&str; 12] = [
    "Twemoji",
    " solved",
    "RULES",
    "YOUR OBSERVATIONS",
    "Make a guess",
    "Play again",
    "Replay:",
    "Streak",
    "CONSOLE",
    "Interface scale",
    "Every word can be pushed",
    "Type a sentence",
];
/// Where the monkey is let loose, round after round.
const ROUTES: [&[&str]; 9] = [
    &["Levels", "First Words", "First steps", "WIN!"],
    &["Editor"],
    &["Levels", "Elsewhere", "Out of the blue", "Hypotheses"],
    &["Daily"],
    &["Levels", "First Words", "Loose brick", "WIN!", "Watch replay"],
    &["Mods"],
    &["Levels", "The Kitchen", "1  ", "Edit"],
    &["Glossary"],
    &["Settings"],
];
const ARROWS: [Key; 5] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::Space];

struct Monkey {
    ctx: egui::Context,
    app: App,
    options: Options,
    random: Mulberry32,
    size: (f32, f32),
    time: f64,
    inputs: usize,
    /// What the last frame showed, with the middle of each.
    texts: Vec<(String, Pos2)>,
    seen: BTreeSet<&'static str>,
}

fn start(ctx: &egui::Context, options: &Options) -> App {
    Context::bare(options).unwrap().start(ctx).0
}

fn tap(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.time += 0.2;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(self.size.0, self.size.1)));
        let input = RawInput { events, screen_rect, time: Some(self.time), ..RawInput::default() };
        let output = self.ctx.run(input, |ctx| self.app.frame(ctx, &[]));
        (self.app.out.sound, self.app.out.narration) = Default::default();
        let text = |shape: Shape| {
            if let Shape::Text(text) = shape {
                Some((text.galley.text().to_owned(), text.pos + text.galley.rect.center().to_vec2()))
            } else {
                None
            }
        };
        self.texts = output.shapes.into_iter().filter_map(|clipped| text(clipped.shape)).collect();
        let seen: Vec<_> = LANDMARKS.into_iter().filter(|landmark| self.shows(landmark)).collect();
        self.seen.extend(seen);
        if self.app.has_quit() {
            self.app = start(&self.ctx, &self.options);
            self.frame(Vec::new());
        }
    }

    fn shows(&self, text: &str) -> bool {
        self.texts.iter().any(|shown| shown.0.contains(text))
    }

    fn keys(&mut self, keys: &[(Key, Modifiers)]) {
        self.inputs += keys.len();
        self.frame(keys.iter().flat_map(|&(key, modifiers)| tap(key, modifiers)).collect());
    }

    fn anywhere(&mut self) -> Pos2 {
        pos2(self.below(self.size.0 as usize) as f32, self.below(self.size.1 as usize) as f32)
    }

    fn press_and_release(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        self.inputs += 1;
        for (pos, pressed) in [(from, true), (to, false)] {
            self.frame(vec![
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE },
            ]);
        }
    }

    /// Chance alone would hardly ever see a result.
    fn win_if_possible(&mut self) {
        let library = self.app.env.library.clone();
        let level = library.levels().find(|(_, level)| self.texts.iter().any(|shown| shown.0 == level.title()));
        let solution = level.and_then(|(_, level)| level.load(&library.catalog).ok()?.solution()).unwrap_or_default();
        let key = |command: Command| ARROWS[Input::ALL.iter().position(|&input| command == input.into()).unwrap_or(0)];
        let keys: Vec<_> =
            std::iter::once(Key::R).chain(solution.into_iter().map(key)).map(|key| (key, Modifiers::NONE)).collect();
        self.keys(&keys);
        self.time += 2.0;
    }

    fn act(&mut self) {
        // A dialog with a path in it leads out of the scratch folder, so the monkey only ever closes those.
        let is_modal = self.ctx.memory(|memory| memory.top_modal_layer().is_some());
        if is_modal
            && (self.shows(std::path::MAIN_SEPARATOR_STR) || self.shows(" a level") || self.shows("the level as"))
        {
            self.keys(&[(Key::Escape, Modifiers::NONE)]);
            return self.frame(Vec::new());
        }
        let button = if self.below(8) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
        match self.below(100) {
            0..35 => {
                let walk: Vec<_> = (0..=self.below(40)).map(|_| (ARROWS[self.below(5)], Modifiers::NONE)).collect();
                self.keys(&walk);
            }
            35..50 => {
                let key = (
                    Key::ALL[self.below(Key::ALL.len())],
                    [Modifiers::NONE, Modifiers::NONE, Modifiers::COMMAND, Modifiers::SHIFT][self.below(4)],
                );
                self.keys(&[key]);
            }
            50..62 => {
                let key =
                    [Key::Escape, Key::Escape, Key::Escape, Key::Enter, Key::Enter, Key::Tab, Key::Z, Key::N, Key::F5]
                        [self.below(9)];
                self.keys(&[(key, Modifiers::NONE)]);
            }
            62..84 if !self.texts.is_empty() => {
                let text = self.below(self.texts.len());
                self.press_and_release(self.texts[text].1, self.texts[text].1, button);
            }
            84..94 => {
                let (from, to) = (self.anywhere(), self.anywhere());
                self.press_and_release(from, to, button);
            }
            94..97 => {
                let text = ["7", "rock is win", "é猫🙂", "-1", "\"", "ROCK+wall IS"][self.below(6)].to_owned();
                let event = if self.below(2) == 0 { Event::Text(text) } else { Event::Paste(text) };
                self.frame(vec![event]);
            }
            97..99 => self.win_if_possible(),
            _ if self.below(8) == 0 => self.size = SIZES[self.below(SIZES.len())],
            _ => self.reset_settings(),
        }
    }

    /// Keys that were bound at random would soon leave nothing playable.
    fn reset_settings(&mut self) {
        self.app.env.settings.update(|settings| *settings = Settings { all_worlds_open: true, ..Settings::default() });
    }

    /// Clicks each text in turn; `WIN!` plays the solution.
    fn follow(&mut self, route: &[&str]) {
        for &step in route {
            (0..3).for_each(|_| self.frame(Vec::new()));
            match self.texts.iter().rfind(|shown| shown.0.contains(step)) {
                Some(&(_, place)) => self.press_and_release(place, place, PointerButton::Primary),
                None if step == "WIN!" => self.win_if_possible(),
                None => {}
            }
        }
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    /// The heap at its lowest over the next inputs, which leaves out searches that happen to be running.
    fn lowest_heap_until(&mut self, inputs: usize) -> usize {
        let mut lowest = usize::MAX;
        while self.inputs < inputs {
            self.act();
            lowest = lowest.min(HEAP.current_usage());
        }
        lowest
    }
}

#[test]
fn a_hundred_thousand_random_inputs_leave_no_panic_and_flat_memory() {
    // In memory where that can be had: there are thousands of saves, and each waits for the disk.
    let scratch = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    std::env::set_current_dir(scratch.path()).unwrap();
    let (ctx, options) = (
        egui::Context::default(),
        Options { data_dir: Some(scratch.path().join("data")), lang: Some("en".into()), ..Options::default() },
    );
    App::prepare(&ctx);
    let (app, random) = (start(&ctx, &options), Mulberry32::new(2027));
    let mut monkey = Monkey {
        ctx,
        app,
        options,
        random,
        size: SIZES[0],
        time: 0.0,
        inputs: 0,
        texts: Vec::new(),
        seen: BTreeSet::new(),
    };
    let mut quarters = Vec::new();
    for round in 1..=40 {
        // Some screens are hard to leave by chance, so each round begins at the title.
        monkey.size = SIZES[0];
        monkey.reset_settings();
        monkey.frame(Vec::new());
        while !monkey.shows("Twemoji") {
            monkey.app.go(miau::app::Go::Back);
            monkey.frame(Vec::new());
        }
        monkey.follow(ROUTES[round % ROUTES.len()]);
        quarters.push(monkey.lowest_heap_until(round * INPUTS / 40));
    }
    let quarters: Vec<usize> = quarters.chunks(10).map(|rounds| rounds.iter().min().unwrap() >> 20).collect();
    println!("lowest heap in each quarter, in MB: {quarters:?}");
    assert!(quarters[3] <= quarters[1] + 16, "{quarters:?}");
    assert_eq!(LANDMARKS.into_iter().filter(|landmark| !monkey.seen.contains(landmark)).collect::<Vec<_>>(), [""; 0]);
}
