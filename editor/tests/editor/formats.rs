//! The words and keys of format 2, and the upgrade to it.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use miau_editor::model::{SolutionFate, Upgrade};
use miau_engine::{BuiltIn, Format, Name};

use crate::support::{Desk, PATH, WINNABLE, original, saved_over, with_spooky};

const CTRL: Modifiers = Modifiers::COMMAND;

fn upgrade(text: &str) -> Upgrade {
    Upgrade::of(&original(text).draft, &with_spooky(), None)
}

/// Takes what the palette's search finds first.
fn take(desk: &mut Desk, name: &str) {
    desk.type_text(&format!("/{name}"));
    desk.key(Key::Enter);
}

#[test]
fn a_new_level_has_every_word_in_its_palette() {
    let mut desk = Desk::new();
    assert_eq!(desk.editor().draft().keys.format, Format::Two);
    let words = BuiltIn::all(Format::Two).map(|word| Name::word(word.name()));
    for name in words.chain(["level", "cursor", "red"].map(Name::object)) {
        take(&mut desk, &name.to_string());
        assert_eq!(desk.editor().workbench().brush, name);
    }
}

#[test]
fn icons_letters_and_red_objects_are_no_placeholders() {
    let hidden = "initial = [{ effect = 'lock', target = 'rock' }]";
    let mut desk =
        Desk::with(&format!("format = 2\ninert = ['odd']\n{hidden}\nmap = 'level cursor red RED A ODD rock'"));
    assert_eq!((desk.editor().preview().unknown.len(), desk.editor().board().state().entities().count()), (0, 7));
}

#[test]
fn a_goal_that_letters_spell_or_that_is_end_counts_as_one() {
    for map in ["miau flag FLAG IS W I N", "miau flag FLAG IS END"] {
        let mut desk = Desk::with(&format!("format = 2\ngiven = ['MIAU IS YOU']\nmap = '{map}'"));
        assert_eq!(desk.verdict(), "Solvable in 1");
    }
}

#[test]
fn an_old_level_stays_format_1_until_a_new_word_is_chosen_and_the_upgrade_is_one_step() {
    let mut desk = Desk::with(&format!("# Mine.\nsolution = 'rrr'\n{WINNABLE}"));
    desk.click_cell(1, 1);
    desk.chord(CTRL, Key::S);
    assert!(!desk.file(PATH).contains("format"));
    let before = desk.editor().draft().clone();

    take(&mut desk, "FALL");
    assert!(desk.shows("FALL is a word of format 2") && desk.shows("Its solution still wins"));
    desk.click("Cancel");
    assert_eq!(*desk.editor().draft(), before);
    take(&mut desk, "FALL");
    desk.click("Upgrade");
    assert_eq!(desk.editor().workbench().brush, Name::word("fall"));
    desk.chord(CTRL, Key::S);
    assert!(desk.file(PATH).contains("format = 2") && desk.file(PATH).starts_with("# Mine."), "{}", desk.file(PATH));
    desk.chord(CTRL, Key::Z);
    assert_eq!(*desk.editor().draft(), before);
}

#[test]
fn an_upgrade_pins_the_names_that_would_change_their_meaning() {
    let Upgrade { draft, pinned, .. } = upgrade("nouns = { bonus = '🎁' }\nmap = 'RED IS SLEEP blue BLUE bonus'");
    assert_eq!(pinned, ["red", "sleep"]);
    assert_eq!(Vec::from_iter(draft.keys.nouns.keys()), ["bonus", "red"]);
    assert_eq!(draft.keys.requires["spooky"], "^1.2.0");
    let level = miau_engine::Level::compile(draft.to_file(), "a", None, &with_spooky()).unwrap();
    assert_eq!([BuiltIn::Red, BuiltIn::Sleep, BuiltIn::Blue].map(|word| level.lexicon.numbered(word)), [None; 3]);
}

#[test]
fn an_upgrade_says_what_becomes_of_the_solution() {
    // A rule that is given twice moves a thing twice only in format 2, so the flag passes the cat.
    let twice = "given = ['MIAU IS YOU', 'FLAG IS WIN', 'FLAG IS MOVE', 'FLAG IS MOVE']\nmap = 'flag miau . . .'";
    assert_eq!(upgrade(&format!("solution = 'w'\n{twice}")).solution, SolutionFate::NoLongerWins);
    assert_eq!(upgrade(&format!("solution = 'rrr'\n{WINNABLE}")).solution, SolutionFate::StillWins);
    assert_eq!(upgrade(&format!("solution = 'r'\n{WINNABLE}")).solution, SolutionFate::NoneToKeep);
    assert_eq!(upgrade(WINNABLE).solution, SolutionFate::NoneToKeep);
}

#[test]
fn the_lists_of_format_2_outlast_an_edit_and_can_be_typed() {
    let text = "format = 2\ninert = ['odd']\nspellable = []\npaths = ['water']\nmap = 'miau . A'\n";
    let mut draft = original(text).draft;
    draft.resize(miau_engine::Dir::Down, 1);
    assert!(saved_over(text, draft).starts_with(text.split("map").next().unwrap()));

    let mut desk = Desk::with(text);
    desk.0.set_size(egui::vec2(1000.0, 1600.0));
    desk.frames();
    desk.click("Level");
    desk.0.query_all_by_value("odd").next().unwrap().focus();
    desk.frames();
    desk.key(Key::End);
    desk.type_text(" Even, push");
    assert!(desk.shows("PUSH is a built-in word"));
    desk.click("Letters spell only some words");
    let keys = desk.editor().draft().keys.clone();
    assert_eq!(
        (keys.inert.join(" "), &keys.spellable, keys.paths.join(" ")),
        ("odd even".into(), &None, "water".into())
    );
}
