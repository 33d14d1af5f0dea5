//! The ways to win, the one that is meant, and searching harder.

use egui::{Key, Modifiers};

use crate::support::{Desk, PATH};

/// The rock is WIN already, so the sentence is not needed.
const LEAKY: &str = r#"# Mine.
given = ["MIAU IS YOU", "ROCK IS WIN"]
map = """
miau FLAG . IS WIN
.    flag . .  rock
"""
"#;

/// Far too open for any search to see all of it.
const OPEN: &str = r#"
given = ["MIAU IS YOU", "FLAG IS WIN"]
width = 12
height = 9
map = """
miau flag . . .
.    ROCK . IS .
.    .    . .  PUSH
"""
"#;

fn tall(text: &str) -> Desk {
    let mut desk = Desk::with(text);
    desk.0.set_size([900.0, 1200.0].into());
    desk
}

#[test]
fn each_way_is_listed_and_plays_at_a_click() {
    let mut desk = tall(LEAKY);
    desk.wait_for("There is no other way");
    assert!(
        desk.shows("Form FLAG IS WIN, and reach FLAG as MIAU") && desk.shows("Change no rule, and reach ROCK as MIAU")
    );
    desk.wait_for("Difficulty: very easy");
    desk.click("▶ Play 5 moves");
    desk.0.run_steps(12);
    assert!(desk.editor().board().state().won() && desk.editor().board().inputs().len() == 5);
    desk.key(Key::Escape);
    assert!(desk.editor().board().inputs().is_empty());
}

#[test]
fn the_way_that_is_meant_is_saved_and_guarded_and_can_be_undone() {
    let mut desk = tall(LEAKY);
    desk.wait_for("There is no other way");
    desk.click_first("This is the one that I meant");
    assert!(desk.shows("✔ meant") && desk.shows("reach ROCK as MIAU"), "the list stays");
    desk.wait_for("it can be won without forming FLAG IS WIN: drrrr");
    desk.chord(Modifiers::COMMAND, Key::S);
    let saved = desk.file(PATH);
    assert!(saved.contains("# Mine.") && saved.contains(r#"intended = { forms = ["FLAG IS WIN"] }"#), "{saved}");

    desk.editor().workbench().document.edit(|draft| drop(draft.keys_mut().given.pop()));
    desk.wait_for("✔ proved");
    assert!(!desk.shows("reach ROCK as MIAU"));
    desk.chord(Modifiers::COMMAND, Key::Z);
    desk.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(desk.editor().draft().keys.intended, Default::default());
}

#[test]
fn a_harder_search_shows_its_progress_and_can_be_cancelled() {
    let mut desk = tall(OPEN);
    desk.wait_for("There may be other ways");
    desk.key(Key::F6);
    assert!(desk.shows("of 10 million states"));
    desk.click("Cancel");
    assert!(desk.shows("reach FLAG as MIAU") && desk.shows("Search harder") && !desk.shows("million states"));
}
