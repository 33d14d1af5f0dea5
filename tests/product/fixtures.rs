//! What each version of each format stored still opens whole. The files in `tests/fixtures` never change.

use miau::store::{Action, Progress, Saved, Settings};
use miau_engine::inference::Standing;

use crate::sandbox::{Sandbox, in_repository};
use crate::saves::open;
use crate::window::Window;

fn version_1() -> Sandbox {
    fn copy(sandbox: &Sandbox, name: &str) {
        let path = in_repository("tests/fixtures/v1").join(name);
        if path.is_file() {
            sandbox.write(name, std::fs::read(&path).unwrap());
        }
        miau::files::entries_of(&path)
            .iter()
            .for_each(|entry| copy(sandbox, &format!("{name}/{}", entry.file_name().unwrap().display())));
    }
    let sandbox = Sandbox::new();
    copy(&sandbox, ".");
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
    let line = open::<Progress>(&sandbox).daily["2026-12-25"].line.clone();
    sandbox.miau(&["replay", &line, "--verify"]).expect(0, &["46 moves"]);
}

#[test]
fn progress_and_settings_of_format_1_open_whole() {
    let sandbox = version_1();
    let (mut progress, mut settings): (Saved<Progress>, Saved<Settings>) = (open(&sandbox), open(&sandbox));
    assert_eq!((progress.take_notice(), settings.take_notice()), (None, None));
    assert_eq!(progress.levels["file/every-key"].best_moves(), Some(3));
    assert_eq!(progress.last_generated.as_deref(), Some("g1-h3d4-20261225"));
    let begun = &progress.levels["out-of-the-blue"];
    assert_eq!(begun.unfinished.as_ref().unwrap().moves, "rr");
    let witness = &begun.knowledge.witness;
    assert_eq!(witness.standing(&witness.hypotheses[0]), Standing::Supported);
    assert!(settings.high_contrast && settings.action_of(egui::Key::Q) == Some(Action::Wait));

    let stored = |name: &str| serde_json::from_str::<serde_json::Value>(&sandbox.read(name)).unwrap();
    let before = stored("data/progress.json");
    assert!(progress.update(|_| {}));
    assert_eq!(stored("data/progress.json"), before, "saving again loses nothing");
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
