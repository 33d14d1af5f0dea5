//! How what patterns do is shown: slides, leaps, beams and facings.

use egui::{Color32, Pos2, vec2};
use miau::draw::{Audience, Camera, Scene, Stage, Style};
use miau_engine::{Game, Level, parse_moves};

use crate::content::library;
use crate::sandbox::Sandbox;

const CAMERA: Camera = Camera { origin: Pos2::ZERO, cell: 40.0 };

/// The stage just as the last of `moves` is made.
fn stage(level: &str, moves: &str) -> Stage {
    let mut game = Game::new(Level::from_toml(level, &library().catalog).unwrap().into());
    let moves = parse_moves(moves).unwrap();
    let (&last, earlier) = moves.split_last().unwrap();
    game.play_all(earlier);
    let (mut stage, record) = (Stage::new(&game, Audience::Player), game.apply(last));
    stage.play(&game, &record, 0.0, Style::default());
    stage
}

fn pieces(stage: &Stage, time: f64) -> Scene {
    let mut scene = Scene::default();
    scene.begin(vec2(240.0, 240.0), Color32::BLACK);
    stage.draw_pieces(&mut scene, CAMERA, time, Style::default());
    scene
}

/// Where the rock is in each hundredth of a second, in cells, and how wide.
fn way_of_the_rock(pass: &str) -> Vec<(Pos2, f32)> {
    let stage = stage(&format!("width = 6\nheight = 6\nmap = 'rock'\npatterns.late = '{pass}'"), "w");
    let rock = |time| pieces(&stage, f64::from(time) / 100.0).quads.last().map(|quad| quad.rect / CAMERA.cell);
    (0..60).map(|time| rock(time).map_or((Pos2::ZERO, 0.0), |rect| (rect.center(), rect.width()))).collect()
}

#[test]
fn jumps_of_one_cell_slide() {
    let way = way_of_the_rock("repeat down [rock | ] -> [ | rock]");
    assert!(way.windows(2).all(|pair| (0.0..0.5).contains(&(pair[1].0.y - pair[0].0.y)) && pair[0].1 == pair[1].1));
    assert_eq!((way[59].0 - way[0].0).round(), vec2(0.0, 5.0));
}

#[test]
fn a_short_jump_is_an_arc_and_a_long_one_a_teleport() {
    let way = way_of_the_rock("right [rock | | ] -> [ | | rock]");
    assert!(way.iter().any(|(place, _)| (place.x - way[0].0.x - 1.0).abs() < 0.1 && place.y < way[0].0.y - 0.4));
    assert!(way.iter().all(|(_, width)| *width >= way[0].1));
    let way = way_of_the_rock("right [rock | | | | | ] -> [ | | | | | rock]");
    assert!(way.iter().any(|(_, width)| *width < 0.1));
}

#[test]
fn a_beam_that_is_made_afresh_does_not_flicker() {
    let level = "map = 'robot . .'\npatterns.late = ['[star] -> []', 'right [robot | ] -> [robot | new star]']";
    for moves in ["ww", "wwz"] {
        let stage = stage(level, moves);
        let at_rest = pieces(&stage, 9.0).to_pixmap();
        assert!([0.0, 0.05, 0.1, 0.2].iter().all(|&time| pieces(&stage, time).to_pixmap() == at_rest), "{moves}");
    }
}

#[test]
fn things_show_the_facing_that_a_pattern_reads() {
    for word in ["ONEWAY", "LAUNCH", "LASER", "MIRROR"] {
        let level = format!("requires.mechanics = '*'\ngiven = ['ROCK IS {word}', 'KEY IS LASER']\nmap = 'rock^ gem^'");
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", level).miau(&["run", "a.toml", "--mods", "mechanics"]).expect(0, &["rock^ gem\n"]);
    }
}
