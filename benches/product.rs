//! The whole program: launch, idling, hot reload, drawing, saving and many mods. It needs the real-window tests' tools.
//!
//! `docs/performance.md` has the figures.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/product/sandbox.rs"]
mod sandbox;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/product/window.rs"]
mod window;

use std::time::{Duration, Instant};

use egui::{Color32, Pos2, Rect, vec2};
use miau::draw::{Audience, Camera, Scene, Stage, Style};
use miau::mods::Registry;
use miau_engine::{Game, Level};
use sandbox::{PROGRAM, Sandbox};
use window::Window;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

/// The median and the slowest.
fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!("median {:.2} ms, slowest {:.2} ms, of {}", times[times.len() / 2], times[times.len() - 1], times.len())
}

fn of_process(window: &Window, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", window.process_id())).unwrap_or_default()
}

/// Of all the game's threads, the software GL driver's included.
fn cpu_seconds(window: &Window) -> f64 {
    let stat = of_process(window, "stat");
    stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / 100.0
}

fn resident_megabytes(window: &Window) -> f64 {
    of_process(window, "statm").split(' ').nth(1).and_then(|pages| pages.parse::<f64>().ok()).unwrap_or(0.0) * 4096.0
        / 1e6
}

fn launch_and_idle() -> Option<()> {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, &[])?;
    println!(
        "launch to first frame: {}",
        spread((0..10).map(|_| milliseconds(|| window.kill_and_reopen(&sandbox, &[]))).collect())
    );
    window.kill_and_reopen(&sandbox, &["play", "first-steps"]);
    std::thread::sleep(Duration::from_secs(2));
    let before = cpu_seconds(&window);
    std::thread::sleep(Duration::from_secs(10));
    println!("a still level: {:.1}% of a core", (cpu_seconds(&window) - before) * 10.0);
    let answer = |moves: u32| {
        std::thread::sleep(Duration::from_millis(900));
        milliseconds(|| {
            window.play("w");
            window.wait_for(&format!("{moves} move"));
        })
    };
    println!("key to frame from stillness, starting xdotool included: {}", spread((1..=8).map(answer).collect()));
    Some(())
}

fn hot_reload() -> Option<()> {
    let sandbox = Sandbox::new();
    let save = |name: &str, text: String| {
        miau::files::write(&sandbox.path(name), text).expect("the scratch folder is writable")
    };
    let level = |round: usize| format!("name = 'level {round}.'\nmap = 'CREST IS YOU crest ghost'");
    let picture = |round: usize| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2' fill='#{round:06}'/></svg>")
    };
    let manifest = |round: usize| {
        let emoji = emojis::iter().nth(round).map_or("👻", emojis::Emoji::as_str);
        let nouns = format!("ghost = '{emoji}', crest = {{ image = 'crest.svg' }}");
        format!(
            "return {{ id = 'm', vocabulary = {{ nouns = {{ {nouns} }} }}, levels = {{ 'a.toml', {{ id = 'b', name = 'lua {round}.', map = 'ghost' }} }} }}"
        )
    };
    [("m/a.toml", level(0)), ("m/crest.svg", picture(0)), ("m/mod.lua", manifest(0))]
        .into_iter()
        .for_each(|(name, text)| save(name, text));
    let mut window = Window::open(&sandbox, &["play", "m:a", "--mods", "m"])?;
    let timed = |window: &Window, name: &str, text: String, shown: String| {
        milliseconds(|| {
            save(name, text);
            window.wait_for(&shown);
        })
    };
    let times = (1..=30).map(|round| timed(&window, "m/a.toml", level(round), format!("level {round}.")));
    println!("saving a level to its frame: {}", spread(times.collect()));
    let new_sprite = |round: usize| {
        let before = window.screen();
        milliseconds(|| {
            save("m/crest.svg", picture(round));
            window.wait_until("a new sprite", |window| window.screen() != before);
        })
    };
    println!("saving a picture to its frame: {}", spread((1..=30).map(new_sprite).collect()));

    window.kill_and_reopen(&sandbox, &["play", "m:b", "--mods", "m"]);
    let mut times = Vec::new();
    for round in 1..=500 {
        times.push(timed(&window, "m/mod.lua", manifest(round), format!("lua {round}.")));
        if round % 100 == 0 {
            let screen = window.screen();
            println!(
                "  after {round} reloads: {:.0} MB, {} sprites, {} textures",
                resident_megabytes(&window),
                screen["sprites"],
                screen["textures"]
            );
        }
    }
    println!("saving Lua with a new emoji to its frame: {}", spread(times));
    Some(())
}

/// The example mod with its tiles, frames and sounds, and in place of its music a file of nearly the largest size.
fn a_lively_mod() -> Option<()> {
    let sandbox = Sandbox::new();
    let files = miau_content::built_in::files_in(miau::embedded::MODS.get_dir("haunted")?);
    files.iter().for_each(|(name, bytes)| _ = sandbox.write(&format!("m/{name}"), bytes));
    sandbox.write("m/sounds/night.ogg", [&files["sounds/night.ogg"][..], &vec![0; 11 << 20]].concat());
    let window = Window::open(&sandbox, &["play", "haunted:night-watch", "--mods", "m"])?;
    std::thread::sleep(Duration::from_secs(2));
    let before = cpu_seconds(&window);
    std::thread::sleep(Duration::from_secs(10));
    println!("a level with music and four frames a second: {:.1}% of a core", (cpu_seconds(&window) - before) * 10.0);
    let (sheet, level) = (sandbox.read("m/pictures/fence.svg"), sandbox.read("m/levels/night-watch.toml"));
    let reload = |round: usize| {
        milliseconds(|| {
            sandbox.write("m/pictures/fence.svg", sheet.replace("#aab4c8", &format!("#aab4{round:02}")));
            sandbox.write("m/levels/night-watch.toml", level.replace("Night watch", &format!("level {round}.")));
            window.wait_for(&format!("level {round}."));
        })
    };
    println!("saving its sheet of tiles and its level to their frame: {}", spread((1..=30).map(reload).collect()));
    Some(())
}

fn drawing_and_saving() {
    let (catalog, sandbox) = (Registry::new(PROGRAM.into(), None, Vec::new()).catalog().0, Sandbox::new());
    for side in [81, 256] {
        let cell =
            |index: usize| ["wall", ".", ".", "rock", ".", ".", "water", ".", ".", ".", "KEY", ".", "."][index % 13];
        let rows: Vec<String> =
            (0..side).map(|y| (0..side).map(|x| cell(y * side + x)).collect::<Vec<_>>().join(" ")).collect();
        let level = Level::from_toml(&format!("map = {rows:?}"), &catalog).expect("the board loads");
        let (game, mut scene, window) = (Game::new(level.clone().into()), Scene::default(), vec2(1920.0, 1080.0));
        let camera = Camera::fit(level.size(), Rect::from_min_size(Pos2::ZERO, window), 100.0);
        let mut draw = || {
            scene.begin(window, Color32::BLACK);
            Stage::new(&game, Audience::Player).draw(&mut scene, camera, 0.0, Style::default());
        };
        draw();
        let name = format!("{side} by {side}, {} entities", level.file.pieces.len());
        println!("{name}, laying out and drawing: {}", spread((0..30).map(|_| milliseconds(&mut draw)).collect()));
        let save = || {
            miau::files::write(&sandbox.path("a.toml"), level.file.to_toml()).expect("the scratch folder is writable")
        };
        println!("{name}, saving: {}", spread((0..10).map(|_| milliseconds(save)).collect()));
    }
}

/// Runs `miau` under GNU time, and returns its seconds and peak memory.
fn cost(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let mut timed = std::process::Command::new("time");
    timed.args(["-f", "%e s, %M kB", PROGRAM, "--data-dir", "data"]).args(arguments).current_dir(sandbox.path(""));
    let said =
        timed.output().map_or("needs GNU time".into(), |output| String::from_utf8_lossy(&output.stderr).into_owned());
    said.lines().last().unwrap_or_default().into()
}

fn many_mods() {
    for mods in [10, 100] {
        let sandbox = Sandbox::new();
        for id in 0..mods {
            let nouns: String = (0..100).map(|noun| format!("n{id}x{noun} = '🐟', ")).collect();
            sandbox.write(
                &format!("mods/m{id}.lua"),
                format!("return {{ id = 'm{id}', vocabulary = {{ nouns = {{ {nouns} }} }} }}"),
            );
        }
        println!(
            "{mods} mods of 100 nouns, loaded for one command: {}",
            cost(&sandbox, &["run", "first-steps", "--mods", "mods"])
        );
    }
}

fn refusals() {
    let sandbox = Sandbox::new();
    let towers = format!("given = ['ROCK IS MELT', 'LAVA IS HOT']\nmap = 'lava {}rock'", "rock+".repeat(200_000));
    let inputs = [
        ("a 100 MB file", "#".repeat(100 << 20)),
        ("3 million entities", format!("map = '{}rock'", "rock+".repeat(3_000_000))),
        ("a map of 8 million cells", format!("map = '{}'", ". ".repeat(8_000_000))),
        ("a list of 7 million numbers", format!("given = [{}]", "1,".repeat(7_000_000))),
        ("300,000 listed objects", format!("objects = [{}]", "{x=0,y=0,noun='rock'},".repeat(300_000))),
        ("2 million dotted keys", (0..249_000).map(|n| format!("k{n}.a.b.c.d.e.f.g=1\n")).collect()),
        ("6 million bad escapes", format!("name = \"{}\"", "\\q".repeat(6_000_000))),
        ("a million brackets", format!("x = {}", "[".repeat(1_000_000))),
        ("2^40 readings", format!("map = '{}'", "ROCK+IS ".repeat(40))),
        ("a turn on a stack of 200,000", towers),
    ];
    for (name, text) in inputs {
        println!("refusing {name}: {}", cost(sandbox.write("a.toml", text), &["run", "a.toml", "--moves", "w"]));
    }
}

fn main() {
    refusals();
    many_mods();
    drawing_and_saving();
    launch_and_idle();
    hot_reload();
    a_lively_mod();
}
