//! What each version of each format stored still opens whole. The files in `tests/fixtures` never change.

use jiff::civil::date;
use miau::store::{Action, Saved, Settings};
use miau_engine::inference::Standing;

use crate::sandbox::{Sandbox, in_repository};
use crate::saves::{open, progress};
use crate::window::Window;

fn version_1() -> Sandbox {
    copy_of("tests/fixtures/v1")
}

fn copy_of(folder: &str) -> Sandbox {
    fn copy(sandbox: &Sandbox, folder: &str, name: &str) {
        let path = in_repository(folder).join(name);
        if path.is_file() {
            sandbox.write(name, std::fs::read(&path).unwrap());
        }
        miau::files::entries_of(&path)
            .iter()
            .for_each(|entry| copy(sandbox, folder, &format!("{name}/{}", entry.file_name().unwrap().display())));
    }
    let sandbox = Sandbox::new();
    copy(&sandbox, folder, ".");
    sandbox
}

#[test]
fn a_level_and_a_mod_of_format_1_load_and_are_won() {
    let sandbox = version_1();
    sandbox.miau(&["run", "level.toml", "--moves", "rrw"]).expect(0, &["Won in 3 moves"]);
    sandbox.miau(&["run", "relic:cellar", "--moves", "r"]).expect(0, &["Won in 1 move"]);
    let checked = sandbox.miau(&["check", "mod", "level.toml"]).expect(0, &["4 checked, 0 failed"]);
    assert!(!checked.err.contains("unknown key") && !checked.err.contains("error"), "{}", checked.err);
}

#[test]
fn replays_and_a_result_code_of_format_1_verify() {
    let sandbox = version_1();
    sandbox.miau(&["replay", "replay.json", "--verify"]).expect(0, &["every-key is won in 3 moves"]);
    sandbox.miau(&["replay", "data/replays/g1-h3d4-20261225.json", "--verify"]).expect(0, &["46 moves"]);
    let line = progress(&sandbox).daily(date(2026, 12, 25)).unwrap().line;
    sandbox.miau(&["replay", &line, "--verify"]).expect(0, &["46 moves"]);
}

#[test]
fn replays_of_the_example_mods_of_format_1_verify() {
    let sandbox = version_1();
    let replays = miau::files::entries_of(&sandbox.path("example-replays"));
    assert_eq!(replays.len(), 10);
    for replay in replays {
        let arguments = ["replay", replay.to_str().unwrap(), "--verify", "--mods", "gadgets", "--mods", "haunted"];
        sandbox.miau(&arguments).expect(0, &["is won"]);
    }
}

#[test]
fn replays_of_format_2_and_of_patterns_verify() {
    let sandbox = copy_of("tests/fixtures/v2");
    let replays = miau::files::entries_of(&sandbox.path("example-replays"));
    assert_eq!(replays.len(), 6);
    for replay in replays {
        let arguments = ["replay", replay.to_str().unwrap(), "--verify", "--mods", "mechanics", "--mods", "achoo"];
        sandbox.miau(&arguments).expect(0, &["is won"]);
    }
}

#[test]
fn progress_and_settings_of_format_1_open_whole() {
    let sandbox = version_1();
    let (before, old) = (sandbox.read("data/progress.json"), progress(&sandbox));
    let mut settings: Saved<Settings> = open(&sandbox);
    assert_eq!((old.take_notices(), settings.take_notice()), (vec![], None));
    assert!(settings.high_contrast && settings.action_of(egui::Key::Q) == Some(Action::Wait));

    // The first save of each part moves it to a file of format 2, which has to hold all of it by itself.
    let keys = ["file/every-key", "out-of-the-blue", "g1-h3d4-20261225"];
    keys.iter().for_each(|key| assert!(old.update_level(key, |_| {})));
    old.note_daily(date(2026, 12, 25), miau::store::DailyResult { moves: 99, ..Default::default() });
    old.update_overview(|overview| _ = overview.seen_words.insert("new".into()));
    assert_eq!(sandbox.read("data/progress.json"), before);
    std::fs::remove_file(sandbox.path("data/progress.json")).unwrap();
    let new = progress(&sandbox);
    keys.iter().for_each(|key| assert_eq!(new.level(key), progress(&version_1()).level(key)));
    assert_eq!(new.level("file/every-key").best_moves(), Some(3));
    assert_eq!(new.overview().last_generated.as_deref(), Some("g1-h3d4-20261225"));
    assert_eq!(new.daily(date(2026, 12, 25)).unwrap().moves, 46);
    let begun = new.level("out-of-the-blue");
    assert_eq!(begun.unfinished.as_ref().unwrap().moves, "rr");
    let witness = &begun.knowledge.witness;
    assert_eq!(witness.standing(&witness.hypotheses[0]), Standing::Supported);
}

#[test]
fn progress_of_format_2_opens_whole() {
    let sandbox = copy_of("tests/fixtures/v2");
    let progress = progress(&sandbox);
    let (first, begun) = (progress.level("first-steps"), progress.level("out-of-the-blue"));
    assert_eq!((first.best_moves(), first.before_restart.as_ref().unwrap().moves.as_str()), (Some(7), "rr"));
    assert_eq!(begun.unfinished.as_ref().unwrap().moves, "rr");
    let witness = &begun.knowledge.witness;
    assert_eq!(witness.standing(&witness.hypotheses[0]), Standing::Supported);
    assert_eq!(progress.level("g1-h3d4-20261225").daily.as_deref(), Some("2026-12-25"));
    assert_eq!(progress.daily(date(2026, 12, 25)).unwrap().moves, 46);
    let unfinished = Vec::from_iter(miau::session::Generated::unfinished(&progress).iter().map(|it| it.describe()));
    assert_eq!(unfinished, ["seed “fish”: hidden rules, world 5, difficulty 2"]);
    assert!(progress.overview().has_won && progress.take_notices().is_empty());
}

#[test]
fn a_pack_with_a_map_and_a_tune_and_a_link_to_it_open_whole() {
    let sandbox = copy_of("tests/fixtures/v2");
    sandbox.miau(&["check", "pack"]).expect(0, &["isle:shore: a map", "4 checked, 0 failed, 0 warnings"]);
    let link = sandbox.read("link.txt");
    sandbox.miau(&["check", link.trim()]).expect(0, &["isle:shore: a map", "3 checked, 0 failed, 0 warnings"]);
    sandbox.miau(&["run", &format!("{}:last", link.trim()), "--moves", "rrr"]).expect(0, &["Won in 3 moves"]);
}

#[test]
fn a_file_of_progress_of_format_1_loads_whole() {
    let sandbox = Sandbox::new();
    let file = in_repository("tests/fixtures/v2/progress-file.json");
    sandbox.miau(&["progress", "load", file.to_str().unwrap()]).expect(0, &[]);
    let progress = progress(&sandbox);
    assert_eq!(progress.level("first-steps").best_moves(), Some(7));
    assert_eq!(progress.daily(date(2026, 12, 25)).unwrap().moves, 46);
    assert!(progress.level("notebook/night-garden").knowledge.has_discovered("mushroom-springs"));
}

#[test]
fn the_editors_draft_and_recent_files_of_format_1_are_offered() {
    let sandbox = version_1();
    let Some(window) = Window::open(&sandbox, &["edit"]) else { return };
    window.click("Restore");
    window.wait_for("unsaved");
    window.keys("ctrl+o");
    window.wait_for("level.toml");
}
