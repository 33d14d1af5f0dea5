//! A few screens in a real window, compared with the pictures in `tests/screenshots`.
//!
//! After a change of look that is meant, renew the pictures and look at them:
//!
//!     MIAU_RENEW_SCREENSHOTS=1 cargo test --test product screenshots

use std::path::{Path, PathBuf};

use resvg::tiny_skia::Pixmap;

use crate::sandbox::{Sandbox, in_repository};
use crate::window::Window;

const RENEW: &str = "MIAU_RENEW_SCREENSHOTS";
/// Pictures are compared by the average colours of squares of this side. Graphics drivers smooth edges in their own
/// ways, which hardly moves an average, while one wrong letter does.
const SQUARE: u32 = 6;
/// Out of 255, in each of red, green and blue.
const TOLERANCE: u32 = 14;
const TRIES: usize = 20;

/// The corner of the first square in which two pictures differ.
fn first_difference(one: &Pixmap, other: &Pixmap) -> Option<(u32, u32)> {
    let sums = |picture: &Pixmap, (left, top): (u32, u32)| {
        let pixels = (0..SQUARE * SQUARE).filter_map(|at| picture.pixel(left + at % SQUARE, top + at / SQUARE));
        pixels.fold([0; 3], |[r, g, b], it| {
            [r + u32::from(it.red()), g + u32::from(it.green()), b + u32::from(it.blue())]
        })
    };
    let starts = |length: u32| (0..length).step_by(SQUARE as usize);
    let (width, height) = (one.width().max(other.width()), one.height().max(other.height()));
    starts(height).flat_map(|top| starts(width).map(move |left| (left, top))).find(|&corner| {
        let mut channels = sums(one, corner).into_iter().zip(sums(other, corner));
        channels.any(|(one, other)| one.abs_diff(other) > TOLERANCE * SQUARE * SQUARE)
    })
}

fn stored(name: &str) -> PathBuf {
    in_repository(&format!("tests/screenshots/{name}.png"))
}

fn screenshot(window: &Window, path: &Path) -> Pixmap {
    window.tool("import", &["-silent", "-window", "root", "-strip", &format!("png24:{}", path.display())]);
    Pixmap::load_png(path).unwrap()
}

#[track_caller]
fn assert_looks_like(window: &Window, name: &str) {
    if std::env::var_os(RENEW).is_some() {
        // Panels take a few frames to find their places.
        std::thread::sleep(std::time::Duration::from_secs(2));
        screenshot(window, &stored(name));
    }
    let (expected, seen) = (Pixmap::load_png(stored(name)).unwrap(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let seen = seen.join(format!("{name}.png"));
    let tries = (0..TRIES).map(|_| first_difference(&screenshot(window, &seen), &expected));
    if let Some(corners) = tries.collect::<Option<Vec<_>>>() {
        panic!("{} differs from the stored picture at {:?}; if it should, set {RENEW}", seen.display(), corners.last());
    }
}

#[test]
fn the_title_a_level_and_the_notebook_look_as_they_did() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", r#"{ "reduced_motion": true, "repeat_rate": 0 }"#);
    let Some(mut window) = Window::open(&sandbox, &[]) else { return };
    window.wait_for("Play");
    assert_looks_like(&window, "title");
    window.keys("Return");
    window.wait_for("0 moves");
    assert_looks_like(&window, "level");

    window.kill_and_reopen(&sandbox, &["play", "out-of-the-blue"]);
    window.play("rr");
    window.keys("n");
    window.click("Add “blue is safe”");
    window.wait_for("touched blue and lived");
    window.point_at((550, 2));
    assert_looks_like(&window, "notebook");
}

/// German is the longest of the built-in languages.
#[test]
fn the_screens_look_as_they_did_in_german_and_a_level_in_japanese() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", r#"{ "reduced_motion": true, "repeat_rate": 0 }"#);
    let Some(mut window) = Window::open(&sandbox, &["play", "loose-brick", "--lang", "de"]) else { return };
    window.keys("h");
    assert_looks_like(&window, "level-de");
    window.keys("o");
    window.wait_for("RANGLISTE");
    assert_looks_like(&window, "settings-de");
    window.kill_and_reopen(&sandbox, &["edit", "out-of-the-blue", "--lang", "de"]);
    window.wait_for("bewiesen");
    window.point_at((550, 700));
    window.wait_for("keinen anderen Weg");
    assert_looks_like(&window, "editor-de");
    window.kill_and_reopen(&sandbox, &["play", "loose-brick", "--lang", "ja"]);
    window.keys("h");
    assert_looks_like(&window, "level-ja");
}

#[test]
fn the_comparison_passes_a_slight_tint_and_catches_a_small_mark() {
    let picture = Pixmap::load_png(stored("title")).unwrap();
    let (mut tinted, mut marked) = (picture.clone(), picture.clone());
    tinted.data_mut().iter_mut().for_each(|channel| *channel = channel.saturating_add(6));
    marked.data_mut()[..4 * SQUARE as usize].fill(255);
    assert_eq!((first_difference(&picture, &tinted), first_difference(&picture, &marked)), (None, Some((0, 0))));
}
