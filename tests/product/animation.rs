//! Nouns with frames, with a picture for each direction, and with tiles that join.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use egui::{Color32, Pos2, vec2};
use miau::draw::{Audience, Camera, Scene, Stage, Style};
use miau_engine::{Game, LevelSource, parse_moves};
use resvg::tiny_skia::{self as skia, Pixmap};

use crate::content::library;
use crate::sandbox::Sandbox;
use crate::window::Window;

const CELL: u32 = 40;
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// Tiles of these colours, in rows of `across`, each 10 by 10.
fn svg(colors: &[[u8; 3]], across: usize) -> Vec<u8> {
    let tile = |(index, [r, g, b]): (usize, &[u8; 3])| {
        let (x, y) = (index % across * 10, index / across * 10);
        format!("<rect x='{x}' y='{y}' width='10' height='10' fill='rgb({r},{g},{b})'/>")
    };
    let (tiles, height): (String, _) = (colors.iter().enumerate().map(tile).collect(), colors.len() / across * 10);
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {height}'>{tiles}</svg>", across * 10).into()
}

fn png(colors: &[[u8; 3]], across: usize) -> Vec<u8> {
    let mut picture = Pixmap::new(across as u32 * 10, (colors.len() / across) as u32 * 10).unwrap();
    for (index, pixel) in picture.pixels_mut().iter_mut().enumerate() {
        let [r, g, b] = colors[index / (across * 100) * across + index % (across * 10) / 10];
        *pixel = skia::ColorU8::from_rgba(r, g, b, 255).premultiply();
    }
    picture.encode_png().unwrap()
}

/// The colour of the tile in this column and row of the sheets.
fn tile(column: u8, row: u8) -> [u8; 3] {
    [60 * column, 60 * row, 200]
}

fn files() -> BTreeMap<String, Arc<[u8]>> {
    let sheet: Vec<_> = (0..16).map(|index| tile(index % 4, index / 4)).collect();
    let files = [
        ("red.svg", svg(&[RED], 1)),
        ("green.png", png(&[GREEN], 1)),
        ("blue.svg", svg(&[BLUE], 1)),
        ("strip.svg", svg(&[RED, GREEN, BLUE], 3)),
        ("strip.png", png(&[RED, GREEN, BLUE], 3)),
        // Its top right quarter is red.
        ("corner.svg", svg(&[BLUE, RED, BLUE, BLUE], 2)),
        ("sheet.svg", svg(&sheet, 4)),
        ("sheet.png", png(&sheet, 4)),
    ];
    files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect()
}

fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    files().iter().for_each(|(name, bytes)| _ = sandbox.write(name, bytes));
    sandbox
}

fn level_text(noun: &str, given: &str, map: &str) -> String {
    format!("nouns.a = {{ {noun} }}\ngiven = ['{given}']\nmap = '''\n{map}'''")
}

/// A level with the noun `a`, after some moves.
struct Board(Stage);

impl Board {
    fn new(noun: &str, given: &str, map: &str, moves: &str) -> Board {
        let source = LevelSource::from_toml("a.toml", &level_text(noun, given, map), &files()).unwrap();
        let mut game = Game::new(library().load(&source, None).unwrap());
        assert_eq!(game.level().warnings, []);
        game.play_all(&parse_moves(moves).unwrap());
        Board(Stage::new(&game, Audience::Player))
    }

    fn draw(&self, scene: &mut Scene, cell: u32, now: f64, style: Style) {
        scene.begin(vec2(400.0, 400.0), Color32::BLACK);
        self.0.draw(scene, Camera { origin: Pos2::ZERO, cell: cell as f32 }, now, style);
    }

    /// The colour at a place, in cells.
    fn color_in(&self, (x, y): (f32, f32), now: f64, style: Style) -> [u8; 3] {
        let mut scene = Scene::default();
        self.draw(&mut scene, CELL, now, style);
        let pixel = scene.to_pixmap().pixel((x * CELL as f32) as u32, (y * CELL as f32) as u32).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }

    fn color(&self, place: (f32, f32), now: f64) -> [u8; 3] {
        self.color_in(place, now, Style::default())
    }
}

#[test]
fn what_is_you_blinks_dozes_and_reacts_unless_motion_is_reduced() {
    let noun = "image = 'red.svg', expressions = { blink = 'green.png', doze = 'blue.svg', blocked = 'blue.svg' }";
    let (middle, still) = ((0.5, 0.5), Style { reduced_motion: true, ..Style::default() });
    let awake = |given| Board(Board::new(noun, given, "a", "").0.awake(0.0));
    let mut board = awake("A IS YOU");
    assert_eq!([0.5, 6.1, 6.3, 40.0].map(|now| board.color(middle, now)), [RED, GREEN, RED, BLUE]);
    assert_eq!([6.1, 40.0].map(|now| board.color_in(middle, now, still)), [RED; 2]);
    assert_eq!(awake("A IS STOP").color(middle, 40.0), RED);
    assert_eq!([Style::default(), still].map(|style| board.0.next_change(40.0, style)), [None; 2]);

    let source = LevelSource::from_toml("a.toml", &level_text(noun, "A IS YOU", "a"), &files()).unwrap();
    let mut game = Game::new(library().load(&source, None).unwrap());
    let record = game.apply(parse_moves("r").unwrap()[0]);
    board.0.play(&game, &record, 50.0, Style::default());
    assert_eq!([50.6, 51.5].map(|now| board.color(middle, now)), [BLUE, RED]);
}

#[test]
fn frames_take_turns_by_the_clock_unless_motion_is_reduced() {
    let still = Style { reduced_motion: true, ..Style::default() };
    for frames in [
        "['red.svg', 'green.png', 'blue.svg']",
        "{ strip = 'strip.svg', count = 3 }",
        "{ strip = 'strip.png', count = 3 }",
    ] {
        let board = Board::new(&format!("frames = {frames}, frame_ms = 500"), "MIAU IS YOU", "a", "");
        assert_eq!([0.0, 0.49, 0.5, 1.2, 1.5].map(|now| board.color((0.5, 0.5), now)), [RED, RED, GREEN, BLUE, RED]);
        assert_eq!(board.0.next_change(0.6, Style::default()), Some(1.0));
        assert_eq!((board.color_in((0.5, 0.5), 0.6, still), board.0.next_change(0.6, still)), (RED, None));
    }
}

#[test]
fn a_board_asks_for_no_frame_unless_something_on_it_goes_by_the_clock() {
    let frames = "frames = ['red.svg', 'blue.svg']";
    let quiet = [
        (frames.to_owned(), "A miau"),
        (format!("{frames}, advance = 'turn'"), "a"),
        ("directions = { up = ['red.svg', 'blue.svg'], right = 'red.svg' }".into(), "a"),
    ];
    for (noun, map) in quiet {
        assert_eq!(Board::new(&noun, "MIAU IS YOU", map, "").0.next_change(0.0, Style::default()), None, "{noun}");
    }
}

#[test]
fn frames_go_by_turns_or_by_steps_and_an_undo_takes_one_back() {
    let shown = |advance: &str, moves: &str, x: f32| {
        let noun = format!("frames = {{ strip = 'strip.svg', count = 3 }}, advance = '{advance}'");
        Board::new(&noun, "A IS YOU", "a . . .", moves).color((x + 0.5, 0.5), 7.3)
    };
    assert_eq!(["", "w", "ww", "wwz"].map(|moves| shown("turn", moves, 0.0)), [RED, GREEN, BLUE, GREEN]);
    assert_eq!([shown("step", "ww", 0.0), shown("step", "r", 1.0), shown("step", "rwr", 2.0)], [RED, GREEN, BLUE]);
}

#[test]
fn a_long_animation_is_painted_only_once() {
    let frames = Vec::from_iter('🐀'..='🐋');
    let (board, mut scene) = (Board::new(&format!("frames = {frames:?}"), "MIAU IS YOU", "a", ""), Scene::default());
    (0..30).for_each(|frame| board.draw(&mut scene, 380, f64::from(frame) * 0.2, Style::default()));
    assert_eq!(scene.sprites.generation(), 0);
}

#[test]
fn a_thing_shows_the_picture_of_its_direction_and_left_mirrors_right() {
    let noun = "image = 'green.png', directions = { up = 'red.svg', right = 'corner.svg' }";
    let board = Board::new(noun, "MIAU IS YOU", "a^ a> a< a!", "");
    let top_corners = |x: f32| [0.3, 0.7].map(|across| board.color((x + across, 0.3), 0.0));
    assert_eq!([0.0, 1.0, 2.0, 3.0].map(top_corners), [[RED, RED], [BLUE, RED], [RED, BLUE], [GREEN, GREEN]]);
    assert_eq!(Board::new(noun, "A IS YOU", ".\na", "u").color((0.5, 0.5), 0.0), RED);
}

#[test]
fn a_board_that_is_laid_out_like_a_sheet_shows_each_of_its_tiles_from_edge_to_edge() {
    let map = "a a a . a\na a a . a\na a a . a\n. . . . .\na a a . a";
    for sheet in ["sheet.svg", "sheet.png"] {
        let board = Board::new(&format!("joins = '{sheet}'"), "MIAU IS YOU", map, "");
        for (column, row) in (0..16).map(|index| (index % 4, index / 4)) {
            let [x, y] = [column, row].map(|along| f32::from(along + along / 3));
            let corners = [0.01, 0.99].map(|inside| board.color((x + inside, y + inside), 0.0));
            assert_eq!(corners, [tile(column, row); 2], "{sheet} at {x}, {y}");
        }
    }
}

#[test]
fn tiles_join_over_terrain_and_to_the_nouns_that_they_name() {
    let board =
        Board::new("joins = 'sheet.png', joins_with = 'rock'", "MIAU IS YOU", "grass+a a+grass rock a ROCK", "");
    assert_eq!([0.5, 1.5, 3.5].map(|x| board.color((x, 0.5), 0.0)), [tile(0, 3), tile(1, 3), tile(2, 3)]);
}

#[test]
fn a_named_tile_is_turned_to_fit_and_one_that_is_missing_shows_the_plain_picture() {
    let board =
        Board::new("image = 'green.png', joins = { right_up = 'corner.svg' }", "MIAU IS YOU", "a a . a\na a", "");
    // Each of the four corners of the ring has its red quarter towards the middle.
    let quarters = [(0.75, 0.75), (1.25, 0.75), (0.75, 1.25), (1.25, 1.25), (0.25, 0.25), (1.75, 0.25), (3.5, 0.5)];
    assert_eq!(quarters.map(|place| board.color(place, 0.0)), [RED, RED, RED, RED, BLUE, BLUE, GREEN]);
}

#[test]
fn slips_in_the_keys_are_named() {
    let sandbox = with_files();
    let slips = [
        ("frames = []", 2, "nouns.a.frames: expected a picture, a list of 1 to 32 pictures"),
        ("frames = ['red.svg', 'gone.png']", 2, "nouns.a.frames[2]: cannot read `gone.png`"),
        ("frames = ['walk.gif']", 2, "expected the name of a .png or .svg file, found `walk.gif`"),
        ("frames = [['red.svg']]", 2, "nouns.a.frames[1]: expected an emoji, or the name of"),
        ("frames = { strip = 'strip.png', count = 0 }", 2, "count: expected a whole number from 1 to 32"),
        ("frames = 'red.svg', frame_ms = 5", 2, "from 50 to 60000"),
        ("joins = '🐟'", 2, "expected a sheet of 4 by 4 tiles"),
        ("joins = { up_left = 'red.svg', left_up = 'red.svg' }", 2, "joins.left_up: this tile is given twice"),
        ("frames = { strip = 'strip.png', count = 4 }", 0, "is 30 by 10, which cannot be cut into 4 by 1 equal tiles"),
        ("directions = { rihgt = 'red.svg' }", 0, "did you mean `right`?"),
        ("joins = { up_rigth = 'red.svg' }", 0, "did you mean `up_right`?"),
        ("joins = 'sheet.png', joins_with = 'rokc'", 0, "joins_with: unknown noun `rokc`; did you mean `rock`?"),
        ("joins = 'sheet.png', terrain = 'wall'", 0, "nouns.a.terrain: this is not used beside `joins`"),
        ("emoji = '🐟', frame_ms = 100", 0, "frame_ms: this is not used without frames"),
    ];
    for (noun, status, message) in slips {
        sandbox.write("a.toml", level_text(noun, "A IS YOU", "a a"));
        sandbox.miau(&["render", "a.toml", "--out", "a.png"]).expect(status, &["a.toml:1:", message]);
    }
}

#[test]
fn a_level_is_written_with_all_its_pictures_and_its_music_and_plays_the_same_without() {
    let nouns = "[nouns]
        a = { frames = ['red.svg', '🐟'], frame_ms = 90, directions.up = { strip = 'strip.png', count = 3 } }
        b = { joins = ['sheet.svg', 'sheet.png'], joins_with = ['a'], advance = 'turn' }
        c = { joins = { left_up = 'corner.svg', all = ['🐟', 'blue.svg'] } }";
    let load = |text: &str| library().load(&LevelSource::from_toml("a.toml", text, &files()).unwrap(), None).unwrap();
    let level = load(&format!("music = false\nmap = 'a b c'\n{nouns}"));
    assert_eq!(load(&level.file.to_toml()).file, level.file);
    assert_eq!(level.file.assets().count(), 6);
    assert_eq!(level.fingerprint(), load("map = 'a b c'\nnouns = { a = '🐟', b = '🐟', c = '🐟' }").fingerprint());
}

#[test]
fn a_gif_shows_every_frame() {
    let sandbox = with_files();
    sandbox.write("a.toml", level_text("frames = { strip = 'strip.png', count = 3 }", "A IS YOU", "a"));
    sandbox.miau(&["render", "a.toml", "--out", "a.gif"]).expect(0, &[]);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(std::fs::File::open(sandbox.path("a.gif")).unwrap()).unwrap().into_iter();
    let strongest = |frame: gif::Frame| {
        let middle = 4 * (usize::from(frame.height) / 2 * usize::from(frame.width) + usize::from(frame.width) / 2);
        (0..3).max_by_key(|channel| frame.buffer[middle + channel])
    };
    assert_eq!(frames.filter_map(|frame| strongest(frame.unwrap())).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn the_editor_keeps_these_keys_and_takes_their_files_along_to_another_folder() {
    let (sandbox, tune) = (with_files(), crate::sounds::wav(&[1; 99]));
    let keys = "music = 'tune.wav'\nnouns.a = { joins = { left_up = ['red.svg', 'green.png'] }, frame_ms = 90 }\n";
    sandbox.write("a.toml", format!("{keys}map = ['a miau', '. .']")).write("tune.wav", &tune).write("far/.keep", "");
    let Some(window) = Window::open(&sandbox, &["edit", "a.toml"]) else { return };
    window.wait_until("the board", |window| !window.screen()["board"].is_null());
    window.click_at(window.cell(0, 1));
    window.wait_for("(unsaved)");
    window.keys("ctrl+shift+s");
    window.wait_for("Cancel");
    window.keys("ctrl+a");
    window.xdotool(&["type", "--delay", "0", sandbox.path("far/b.toml").to_str().unwrap()]);
    window.keys("Return");
    window.wait_for_no("(unsaved)");
    assert!(sandbox.read("far/b.toml").starts_with(keys), "{}", sandbox.read("far/b.toml"));
    assert_eq!(sandbox.miau(&["run", "far/b.toml"]).expect(0, &[]).err, "");
    assert_eq!(std::fs::read(sandbox.path("far/tune.wav")).unwrap(), tune);
}

#[test]
fn a_window_animates_by_itself_and_shows_a_frame_that_is_saved_anew() {
    let sandbox = with_files();
    sandbox.write("a.toml", level_text("frames = ['red.svg', 'blue.svg'], frame_ms = 300", "MIAU IS YOU", "a miau"));
    let Some(window) = Window::open(&sandbox, &["play", "a.toml"]) else { return };
    let see = |color| window.wait_until("a frame", |window| window.color_of_cell(0, 0) == color);
    [RED, BLUE, RED].into_iter().for_each(see);
    sandbox.write("blue.svg", svg(&[GREEN], 1));
    see(GREEN);
}
