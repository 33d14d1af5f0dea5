//! The cost of a frame while a full 256 by 256 level is edited, and in the view of a pack of 500 levels:
//! `cargo bench --bench editor`.
//!
//! A frame is all that the window's thread does before the GL calls: input, edits, panels, the board's list of
//! sprites, their triangles and egui's. The preview, the solver and the autosave run beside it on their own threads, as they
//! do in the game. It fails if more than one frame in twenty of any kind is over the target.

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use macroquad::models::{Mesh, Vertex};
use miau::app::{App, Go};
use miau::cli::{Context, Options};
use miau::desktop::DesktopWorkspace;
use miau::draw::Mosaic;
use miau::editing::{self, Subject};
use miau::mods::Registry;
use miau::window::gpu;
use miau_engine::level::Piece;
use miau_engine::{LevelFile, Name, Size};

const TARGET: Duration = Duration::from_millis(8);
const PACK_LEVELS: usize = 500;
const PACK_OPENS_IN: Duration = Duration::from_secs(1);
/// Thumbnails are drawn while a pack scrolls, so its frames may take as long as a screen gives them.
const SCROLL_TARGET: Duration = FRAME_GAP;
const FRAMES: usize = 180;
const FRAME_GAP: Duration = Duration::from_millis(16);
const MIDDLE: Pos2 = pos2(620.0, 340.0);

/// Something in every cell, with no two neighbours in a row alike, and a sentence on every eighth row.
fn full_level() -> LevelFile {
    let size = Size::new(256, 256);
    let name = |x: u8, y: u8| match (x, y % 8) {
        (0..3, 0) => Name::word(["wall", "is", "stop"][usize::from(x)]),
        (5, _) if y == 5 => Name::object("miau"),
        _ => Name::object(["grass", "wall", "rock", "water", "tile"][(usize::from(x) + usize::from(y / 2)) % 5]),
    };
    let pieces = size.cells().map(|pos| Piece::new(pos, name(pos.x, pos.y))).collect();
    LevelFile { size, pieces, given: vec!["MIAU IS YOU".into()], ..LevelFile::default() }
}

/// The CPU time of this thread, where the system tells it.
fn thread_time() -> Option<Duration> {
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(stats.split(' ').next()?.parse().ok()?)).filter(|time| !time.is_zero())
}

struct Rig {
    ctx: egui::Context,
    app: App,
    began: Instant,
    mesh: Mesh,
    /// Stands for macroquad's batch, into which it copies each mesh.
    batched: Vec<Vertex>,
}

impl Rig {
    /// With the mods that are in `data`'s folder `pack` loaded.
    fn new(data: &Path, subject: Subject) -> Rig {
        let options = Options { data_dir: Some(data.into()), lang: Some("en".into()), ..Options::default() };
        let Ok(mut context) = Context::bare(&options) else { panic!("the core does not load") };
        let pack = Vec::from_iter(Some(data.join("pack")).filter(|folder| folder.exists()));
        context.registry = Registry::new(env!("CARGO_BIN_EXE_miau").into(), None, pack);
        context.load_mods(&Default::default());
        let ctx = egui::Context::default();
        App::prepare(&ctx);
        ctx.set_pixels_per_point(1.5);
        let (mut app, desktop) = context.start(&ctx);
        app.go(Go::Push(editing::open(subject, Rc::new(DesktopWorkspace(desktop)), &app.env)));
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Rig { ctx, app, began: Instant::now(), mesh, batched: Vec::new() }
    }

    /// One frame of a 1920 by 1080 window, and its CPU time or else its time by the clock.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input =
            RawInput { events, screen_rect, time: Some(self.began.elapsed().as_secs_f64()), ..RawInput::default() };
        let (cpu, clock) = (thread_time(), Instant::now());
        let output = self.ctx.run(input, |ctx| self.app.frame(ctx, &[]));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        self.batched.clear();
        for quads in self.app.out.scene.quads.chunks(gpu::QUADS_A_CALL) {
            gpu::fill_mesh(&mut self.mesh, quads, |_| std::hint::black_box(gpu::Place::default()), 1.0);
            self.batched.extend_from_slice(&self.mesh.vertices);
        }
        std::hint::black_box(self.app.out.scene.mosaic.as_ref().map(Mosaic::bytes));
        let elapsed = clock.elapsed();
        // Sleeping also brings the system's count up to date.
        std::thread::sleep(FRAME_GAP);
        thread_time().zip(cpu).map_or(elapsed, |(after, before)| after - before)
    }

    /// Prints the times of frames with these events, after one with `first`. Returns the time that 95% are within.
    fn measure(&mut self, name: &str, first: Vec<Event>, events: impl Fn(usize) -> Vec<Event>) -> Duration {
        self.frame([vec![button(false)], first].concat());
        let mut times: Vec<Duration> = (0..FRAMES).map(|frame| self.frame(events(frame))).collect();
        times.sort();
        let [median, high, worst] = [FRAMES / 2, FRAMES * 95 / 100, FRAMES - 1].map(|at| times[at].as_secs_f64() * 1e3);
        println!("{name:<30}{median:>8.2}{high:>8.2}{worst:>8.2}{:>9}", self.app.out.scene.quads.len());
        times[FRAMES * 95 / 100]
    }
}

fn button(pressed: bool) -> Event {
    Event::PointerButton { pos: MIDDLE, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn key(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

fn spiral(frame: usize) -> Vec<Event> {
    vec![Event::PointerMoved(MIDDLE + egui::Vec2::angled(frame as f32 * 0.1) * (60.0 + frame as f32))]
}

fn edit_a_full_level(data: &Path) -> bool {
    let mut rig = Rig::new(data, Subject::Unsaved(full_level().into()));
    while rig.app.out.scene.mosaic.is_none() {
        rig.frame(Vec::new());
    }

    let tool = |letter| vec![key(Modifiers::NONE, letter), button(true)];
    let undo_and_redo = |frame: usize| vec![key(Modifiers::COMMAND, [Key::Z, Key::Y][frame % 2])];
    let mut times = vec![
        rig.measure("pointing, whole board", Vec::new(), spiral),
        rig.measure("brush stroke, whole board", tool(Key::B), spiral),
        rig.measure("rectangle, whole board", tool(Key::R), spiral),
        rig.measure("undo and redo, whole board", Vec::new(), undo_and_redo),
    ];
    while rig.app.out.scene.mosaic.is_some() {
        rig.frame(vec![Event::Text("+".into())]);
    }
    times.push(rig.measure("rectangle, smallest pictures", tool(Key::R), spiral));
    times.push(rig.measure("eraser, smallest pictures", tool(Key::E), spiral));
    times.iter().all(|&time| time < TARGET)
}

/// The built-in levels over and over, each with a name of its own.
fn write_pack(folder: &Path) {
    let write = |name: &str, text: String| miau::files::write(&folder.join(name), text).expect("the folder is new");
    let library = miau_content::built_in::library();
    let levels = Vec::from_iter(library.levels().filter_map(|(_, level)| level.load(&library.catalog).ok()));
    let entries = Vec::from_iter((0..PACK_LEVELS).map(|number| format!("levels/{number}.toml")));
    for (entry, level) in entries.iter().zip(levels.iter().cycle()) {
        write(entry, LevelFile { id: None, name: Some(entry.clone()), ..level.file.clone() }.to_toml());
    }
    write("miau-pack.toml", format!("pack.levels = {entries:?}"));
    write("mod.lua", miau_content::pack::bare_manifest_lua("pack"));
}

fn view_a_pack(data: &Path) -> bool {
    write_pack(&data.join("pack"));
    let began = Instant::now();
    let mut rig = Rig::new(data, Subject::Pack("pack".into()));
    rig.frame(Vec::new());
    let opening = began.elapsed();
    let wheel = |_| {
        let (unit, delta) = (egui::MouseWheelUnit::Point, vec2(0.0, -80.0));
        vec![Event::PointerMoved(MIDDLE), Event::MouseWheel { unit, delta, modifiers: Modifiers::NONE }]
    };
    let scrolling = rig.measure("scrolling a pack", Vec::new(), wheel);
    println!("Loading the pack and showing its first frame took {} ms.", opening.as_millis());
    opening < PACK_OPENS_IN && scrolling < SCROLL_TARGET
}

fn main() -> ExitCode {
    let data = tempfile::tempdir().expect("a folder for the autosave");
    println!("{:<30}{:>8}{:>8}{:>8}{:>9}", "ms a frame", "median", "95%", "worst", "sprites");
    if edit_a_full_level(data.path()) & view_a_pack(data.path()) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
