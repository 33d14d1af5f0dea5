//! No way through the editor loses work.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use miau_editor::{Next, RecoveredDraft, Request};
use miau_engine::{Dir, Input, Name};

use crate::support::{Desk, PATH, WINNABLE, core, original, picture, source, stroke, with_spooky};

const CTRL: Modifiers = Modifiers::COMMAND;
const DRAWN: &str = "miau . . flag / wall . . .";

fn with_a_wall_drawn() -> Desk {
    let mut desk = Desk::with(WINNABLE);
    desk.click_cell(0, 1);
    desk
}

fn on_disk(desk: &Desk, path: &str) -> String {
    picture(&original(desk.file(path)).draft)
}

#[test]
fn two_quick_saves_leave_the_later_and_are_no_conflict() {
    let mut desk = with_a_wall_drawn();
    let keys = [(CTRL, Key::S), (Modifiers::NONE, Key::ArrowRight), (Modifiers::NONE, Key::Space), (CTRL, Key::S)];
    desk.send(keys.into_iter().flat_map(|(modifiers, key)| stroke(modifiers, key)));
    assert_eq!(on_disk(&desk, PATH), "miau . . flag / wall wall . .");
    assert!(!desk.editor().is_unsaved() && !desk.shows("changed on disk"));
}

#[test]
fn closing_asks_first_and_a_failed_save_says_why_and_stays() {
    let mut desk = with_a_wall_drawn();
    desk.disk().is_full = true;
    desk.key(Key::Escape);
    desk.key(Key::Enter);
    assert!(desk.shows("no space left") && desk.0.state().requests.is_empty());
    assert_eq!((desk.picture().as_str(), desk.file(PATH)), (DRAWN, WINNABLE));

    desk.disk().is_full = false;
    [Key::Enter, Key::Escape, Key::Enter].into_iter().for_each(|key| desk.key(key));
    assert!(matches!(desk.0.state().requests[..], [Request::Leave]));
    assert_eq!(on_disk(&desk, PATH), DRAWN);
}

#[test]
fn save_as_asks_before_it_replaces_another_file() {
    let mut desk = with_a_wall_drawn();
    desk.disk().files.insert("levels/b.toml".into(), "map = 'rock'".into());
    desk.chord(CTRL | Modifiers::SHIFT, Key::S);
    desk.type_text("b");
    desk.key(Key::Enter);
    assert_eq!(on_disk(&desk, "levels/b.toml"), "rock");
    desk.click("Replace");
    assert_eq!((on_disk(&desk, "levels/b.toml").as_str(), desk.file(PATH)), (DRAWN, WINNABLE));
}

#[test]
fn a_file_that_changes_is_reloaded_if_the_draft_is_clean_and_asked_about_if_not() {
    let mut desk = Desk::with(WINNABLE);
    desk.disk().files.insert(PATH.into(), "map = 'rock .'".into());
    desk.frames();
    assert_eq!(desk.picture(), "rock .");

    desk.click_cell(1, 0);
    desk.disk().files.insert(PATH.into(), "# Theirs.\nmap = 'flag .'".into());
    desk.chord(CTRL, Key::S);
    assert_eq!(on_disk(&desk, PATH), "flag .");
    desk.click("Keep my draft");
    desk.chord(CTRL, Key::S);
    assert_eq!(on_disk(&desk, PATH), "rock wall");
    assert!(desk.file(PATH).starts_with("# Theirs."));
}

#[test]
fn a_file_that_is_deleted_or_broken_leaves_the_draft() {
    let mut desk = Desk::with(WINNABLE);
    let before = desk.picture();
    desk.disk().files.insert(PATH.into(), "map = ".into());
    desk.frames();
    desk.disk().files.clear();
    desk.frames();
    assert!(desk.picture() == before && desk.editor().is_unsaved());
}

#[test]
fn a_win_that_is_kept_becomes_the_solution_of_the_untouched_draft() {
    let mut desk = with_a_wall_drawn();
    desk.key(Key::F5);
    assert!(matches!(desk.0.state().requests[..], [Request::Test(_)]));
    desk.editor().end_test(Some(&[Input::Move(Dir::Right); 3]));
    assert_eq!(desk.editor().draft().keys.solution.as_deref(), Some("rrr"));
    assert_eq!(desk.picture(), DRAWN);
}

#[test]
fn a_level_that_is_opened_while_another_is_tested_does_not_get_its_win() {
    let mut desk = Desk::with(WINNABLE);
    desk.key(Key::F5);
    desk.open("levels/b.toml", "map = 'rock'");
    desk.editor().end_test(Some(&[Input::Move(Dir::Right); 3]));
    desk.frames();
    assert!(!desk.editor().is_unsaved());
    assert_eq!(desk.picture(), "rock");
}

#[test]
fn a_noun_that_disappears_stays_as_a_placeholder_and_is_saved_intact() {
    let mut desk = Desk::with("map = 'ghost^ HEAVY .'");
    desk.editor().set_catalog(&core());
    assert_eq!(desk.verdict(), "Does not load");
    assert_eq!(desk.editor().preview().unknown.len(), 2);
    assert_eq!(desk.editor().board().state().entities().count(), 2);
    desk.click_cell(2, 0);
    desk.chord(CTRL, Key::S);
    assert_eq!(on_disk(&desk, PATH), "ghost^ HEAVY wall");
    desk.editor().set_catalog(&with_spooky());
    assert_eq!(desk.verdict(), "Not finished yet");
}

#[test]
fn saving_fills_in_requires_from_the_words_used() {
    let mut desk = Desk::with(WINNABLE);
    desk.editor().workbench().choose_brush(Name::word("heavy"));
    desk.click_cell(0, 1);
    desk.chord(CTRL, Key::S);
    assert!(desk.file(PATH).contains("requires = { spooky = \"^1.2.0\" }"), "{}", desk.file(PATH));
    assert!(!desk.editor().is_unsaved());
}

#[test]
fn a_built_in_level_opens_as_a_copy_without_its_id() {
    let mut desk = Desk::new();
    desk.chord(CTRL | Modifiers::SHIFT, Key::O);
    desk.click("Stroll");
    desk.chord(CTRL, Key::S);
    desk.key(Key::Enter);
    assert_eq!(desk.file("levels/stroll.toml"), format!("# Kept.\nname = \"Stroll\"\n{WINNABLE}"));
}

#[test]
fn a_recovered_draft_comes_back_unsaved_and_notices_a_file_that_has_changed_since() {
    let mut desk = Desk::new();
    desk.disk().files.insert(PATH.into(), "map = 'flag .'".into());
    let (draft, original) = (source("map = 'rock wall'"), Some(source("map = 'rock .'")));
    desk.editor().offer(vec![RecoveredDraft { key: "draft".into(), draft, original, path: Some(PATH.into()) }]);
    desk.frames();
    desk.key(Key::Enter);
    assert!(desk.picture() == "rock wall" && desk.editor().is_unsaved() && desk.shows("changed on disk"));
    assert_eq!(desk.disk().settled, [true]);
}

#[test]
fn a_level_of_a_keke_set_is_imported() {
    let mut desk = Desk::new();
    let set = r#"{"levels": [{"id": 7, "name": "Hi", "ascii": "_____\n_B12_\n_b.f_\n_____"}]}"#;
    desk.disk().files.insert("levels/set.json".into(), set.into());
    desk.chord(CTRL, Key::K);
    desk.click("set.json");
    desk.click("7  ·  Hi  ·  3 × 2");
    assert_eq!(desk.picture(), "MIAU IS YOU / miau . flag");
}

#[test]
fn a_save_asks_before_it_drops_a_cell_that_could_not_be_read() {
    let text = "map = 'Rock . miau'";
    let mut desk = Desk::with(text);
    desk.click_cell(1, 0);
    desk.chord(CTRL, Key::S);
    assert!(desk.shows("mixed case") && desk.shows("Drop what could not be read?") && desk.file(PATH) == text);
    desk.click("Save all the same");
    assert!(desk.file(PATH).contains(". wall miau"));
}

#[test]
fn a_whole_keke_set_becomes_a_mod() {
    let mut desk = Desk::new();
    let set = r#"{"levels": [{"id": 7, "ascii": "___\n_b_\n___"}, {"id": "x", "ascii": "___\n_f_\n___"}]}"#;
    desk.disk().files.insert("levels/set.json".into(), set.into());
    desk.chord(CTRL, Key::K);
    desk.click("set.json");
    desk.click("Save all as a mod");
    assert_eq!(desk.listed(), ["levels/7.toml", "levels/x.toml"]);
    assert!(desk.file("set/levels/7.toml").contains("miau") && desk.file("set/levels/x.toml").contains("flag"));
}

#[test]
fn a_noun_takes_its_picture_from_a_file() {
    let mut desk = Desk::with(WINNABLE);
    desk.disk().files.insert("levels/arms.svg".into(), "<svg/>".into());
    desk.key(Key::N);
    desk.type_text("crest");
    desk.click("Use a picture file…");
    desk.click("arms.svg");
    assert!(desk.0.state().shown.0.contains(&"arms.svg".into()), "the dialog shows the picture");
    desk.key(Key::Enter);
    desk.click("Level");
    desk.0.get_by_label("Change the picture").click();
    desk.frames();
    assert!(desk.shows("arms.svg"));
    desk.key(Key::Enter);
    desk.chord(CTRL, Key::S);
    assert!(desk.file(PATH).contains("crest = { image = \"arms.svg\" }"), "{}", desk.file(PATH));
}

#[test]
fn a_generated_level_does_not_replace_unsaved_work_unasked() {
    let mut desk = with_a_wall_drawn();
    desk.chord(CTRL, Key::G);
    desk.key(Key::Enter);
    desk.wait_for("Save first?");
    assert_eq!(desk.picture(), DRAWN);
    desk.click("Discard the changes");
    assert!(desk.editor().draft().keys.generator.is_some());
}

#[test]
fn a_file_with_no_board_that_can_be_read_is_refused() {
    let mut desk = Desk::with(WINNABLE);
    desk.open("levels/new.toml", "format = 99\nmap = 'rock'");
    assert!(desk.shows("newer version") && desk.picture().starts_with("miau"));
    let world = desk.0.state_mut();
    world.editor.go(Next::Quit, &mut world.disk);
    desk.frames();
    assert!(matches!(desk.0.state().requests[..], [Request::Quit]));
}
