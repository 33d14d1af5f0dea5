//! A level's own patterns and counters, and hidden rules that are patterns.

use egui::{Key, Modifiers};
use miau_engine::Name;
use miau_engine::pattern::Moment;

use crate::support::{Desk, original, saved_over, with_spooky};

const ICE: &str = r##"given = ["MIAU IS YOU"]
map = "miau ice ."
nouns.ice = "🧊"

[counters]
cracks = { label = "Cracks" } # shown

[patterns]
# It breaks.
moved = "[ice | > you] -> [ice is water | you] cracks += 1"
late = "[you] if cracks == 1 -> win"

[[hidden]]
id = "skid"
moved = "[> you + ice] -> [> you + ice]" # whee
"##;

#[test]
fn patterns_survive_a_save_and_change_in_place() {
    let mut draft = original(ICE).draft;
    draft.keys_mut().name = Some("Ice".into());
    assert_eq!(saved_over(ICE, draft.clone()).replace("name = \"Ice\"\n", ""), ICE);
    assert_eq!(original(&draft.to_file().to_toml()).draft.to_file(), draft.to_file());

    let mut draft = original(ICE).draft;
    let keys = draft.keys_mut();
    keys.patterns.by_moment.insert(Moment::Late, vec!["[you] -> win".into()]);
    keys.hidden[0].pass.as_mut().unwrap().text = "[> you] -> [> you]".into();
    let expected = ICE.replace(" if cracks == 1", "").replace("[> you + ice]", "[> you]");
    assert_eq!(saved_over(ICE, draft), expected);
}

#[test]
fn a_first_pattern_gets_a_section_of_its_own() {
    let text = "# Mine.\nmap = \"miau\"\n";
    let mut draft = original(text).draft;
    draft.keys_mut().patterns.by_moment.insert(Moment::Late, vec!["[you] -> win".into()]);
    assert_eq!(saved_over(text, draft), format!("{text}\n[patterns]\nlate = \"[you] -> win\"\n"));
}

#[test]
fn a_word_in_a_pattern_requires_its_mod() {
    for keys in ["patterns.late = '[ghost] -> []'", "hidden = [{ late = '[any is heavy] -> []' }]"] {
        let mut draft = original(&format!("map = 'miau'\n{keys}")).draft;
        draft.fill_requires(&with_spooky(), None);
        assert_eq!(Vec::from_iter(draft.keys.requires.keys()), ["spooky"], "{keys}");
    }
}

#[test]
fn a_pattern_follows_a_label_that_is_renamed() {
    let mut draft = original("map = 'miau'\npatterns.late = '[#a | #ab] -> [#a | ]'").draft;
    draft.follow_label("a", "door");
    assert_eq!(draft.keys.patterns.by_moment[&Moment::Late], ["[#door | #ab] -> [#door | ]"]);
}

#[test]
fn a_level_that_only_a_pattern_wins_is_solved() {
    assert!(Desk::with(ICE).verdict().contains("Solvable in 1"));
}

#[test]
fn a_broken_pattern_is_named_and_the_level_can_still_be_drawn_on() {
    let mut desk = Desk::with(&ICE.replace("[ice | > you]", "[icce | > you]"));
    desk.chord(Modifiers::SHIFT, Key::L);
    assert!(desk.shows("level:moved:1") && desk.shows("did you mean `ice`?"));
    desk.editor().workbench().choose_brush(Name::object("rock"));
    desk.click_cell(2, 0);
    assert_eq!(desk.picture(), "miau ice rock");
}

#[test]
fn a_hidden_pattern_is_added_typed_over_and_undone() {
    let mut desk = Desk::with(ICE);
    desk.chord(Modifiers::SHIFT, Key::H);
    assert!(desk.shows("When something has stepped, the pattern skid runs."));
    desk.click("Add a hidden pattern");
    desk.click("The pattern");
    desk.type_text("?");
    desk.wait_for("`?` means nothing here");
    desk.key(Key::Escape);
    desk.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(desk.editor().draft().keys.hidden[1].pass.as_ref().unwrap().text, "[> you] -> [you]");
}
