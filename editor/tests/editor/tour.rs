//! A walk through every panel and dialog, to see that each control has a name and that longer texts find room.

use egui::accesskit::Role;
use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::{Node, Queryable, by};
use miau_editor::RecoveredDraft;
use miau_engine::Name;
use miau_language::{Language, Translation, message};

use crate::pack_view::with_levels;
use crate::support::{Desk, WINNABLE, World, source};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// It has something for each row of the forms.
const FULL: &str = r##"
format = 2
requires = { spooky = "^1.0" }
given = ["MIAU IS YOU", "FLAG IS WIN"]
hints = ["Go right."]
inert = ["odd"]
spellable = ["win"]
nouns = { jelly = "🪼" }
legend = { "#" = "wall" }
options.clock = 30
counters.coins.max = 9
patterns.late = ["[you] -> [you]"]
intended.never = ["WALL IS STOP"]
map = "miau . flag blue rock"
initial = [{ effect = "move_exit", target = "flag", params.to = [2, 0] }]

[[hidden]]
trigger = "player_touch"
condition = { object = "blue", some = "rock", once = true }
effect = "nudge"
target = { is = "any", not = ["player"] }

[[hidden]]
trigger = "sentence_formed"
condition.sentence = "ROCK IS PUSH"
effect = "teleport_player"
params.dx = 1
"##;

const MAP: &str = "is_map = true\ncleared_at = 1\nmap = 'miau .'
    objects = [{ x = 0, y = 0, noun = 'rock', opens = 'a', gate = { wins = 2 } }]";

fn said(id: &str) -> String {
    message(id, &[])
}

/// As a screen reader does it, so that it need not be in view.
fn press(desk: &mut Desk, label: &str) {
    let is_button = |node: &Node| node.role() == Role::Button;
    desk.0.get_all_by_label(label).rfind(is_button).unwrap().click();
    desk.frames();
}

/// Shows one screen after another, and has `look` look at each.
fn tour(look: fn(&Desk, &str)) {
    level_panels(look);
    level_dialogs(look);
    pack_view(look);
}

fn level_panels(look: fn(&Desk, &str)) {
    let mut desk = Desk::with(FULL);
    desk.verdict();
    assert!(desk.editor().verdict().route().is_some(), "{:?}", desk.editor().preview().problems);
    for tab in ["editor-tab-check", "editor-tab-cell", "editor-tab-level", "editor-tab-hidden"] {
        press(&mut desk, &said(tab));
        look(&desk, tab);
    }
    // The one that is open has another sign.
    for entry in [0, 0, 1] {
        desk.0.get_all_by_label_contains("▸ ").nth(entry).unwrap().click();
        desk.frames();
        look(&desk, "a hidden rule");
    }
    desk.0.get_all_by_role(Role::ComboBox).next().unwrap().click();
    desk.frames();
    look(&desk, "a form's menu");
    desk.key(Key::Escape);
    press(&mut desk, &said("editor-menu-file"));
    look(&desk, "the File menu");

    let mut desk = Desk::with(MAP);
    for tab in ["editor-tab-check", "editor-tab-cell", "editor-tab-level"] {
        press(&mut desk, &said(tab));
        look(&desk, "a map's tab");
    }
}

fn level_dialogs(look: fn(&Desk, &str)) {
    let mut desk = Desk::with(WINNABLE);
    let visit = |desk: &mut Desk, title: &str| {
        assert!(desk.shows(&said(title)), "{title}");
        look(desk, title);
        desk.key(Key::Escape);
    };
    desk.verdict();
    desk.key(Key::F5);
    desk.editor().note_test_moves(Vec::new());
    miau_editor::Storage::create_pack(desk.disk(), "p").unwrap();
    for (modifiers, key, title) in [
        (Modifiers::NONE, Key::F1, "editor-help"),
        (Modifiers::NONE, Key::N, "editor-noun-for-level"),
        (Modifiers::NONE, Key::Escape, "editor-leave"),
        (CTRL, Key::G, "editor-generate"),
        (CTRL, Key::O, "editor-browse-open"),
        (CTRL_SHIFT, Key::O, "editor-from-game"),
        (CTRL_SHIFT, Key::S, "editor-browse-save"),
        (CTRL, Key::P, "editor-into-mod"),
        (CTRL, Key::T, "editor-test"),
        (CTRL_SHIFT, Key::B, "editor-packs"),
        (CTRL, Key::L, "editor-share-link"),
    ] {
        desk.chord(modifiers, key);
        visit(&mut desk, title);
    }
    desk.disk()
        .files
        .insert("levels/set.json".into(), r#"{ "levels": [{ "id": 1, "ascii": "___\n_b_\n___" }] }"#.into());
    desk.chord(CTRL, Key::K);
    press(&mut desk, "set.json");
    visit(&mut desk, "editor-import");
    desk.editor().offer(vec![RecoveredDraft { key: "a".into(), draft: source(WINNABLE), original: None, path: None }]);
    desk.frames();
    visit(&mut desk, "editor-recovery");
    desk.click_cell(1, 1);
    desk.chord(CTRL, Key::N);
    visit(&mut desk, "editor-unsaved");
}

fn pack_view(look: fn(&Desk, &str)) {
    let mut desk = with_levels(&["a", "b"]);
    look(&desk, "a pack");
    for (key, what) in [(Key::Home, "a selected level"), (Key::W, "a selected world"), (Key::W, "an empty world")] {
        desk.key(key);
        look(&desk, what);
    }
    desk.0.get_all_by_role(Role::ColorWell).next().unwrap().click();
    desk.frames();
    look(&desk, "the colour picker");
    let mut desk = with_levels(&["a"]);
    press(&mut desk, &said("editor-pack-picture"));
    look(&desk, "the pack's picture");
}

fn controls(desk: &Desk) -> impl Iterator<Item = Node<'_>> {
    desk.0.query_all(by().predicate(|node| node.is_focusable() && node.role() != Role::Window))
}

fn name_of(control: &Node) -> String {
    if control.role() == Role::Label { control.value() } else { control.label() }.unwrap_or_default()
}

#[test]
fn every_control_has_a_name() {
    tour(|desk, place| {
        let nameless = controls(desk).filter(|control| !name_of(control).contains(char::is_alphanumeric));
        let nameless = Vec::from_iter(nameless.map(|control| (control.role(), control.raw_bounds())));
        assert!(nameless.is_empty(), "in {place}: {nameless:?}");
    });
}

#[test]
fn the_cell_under_the_cursor_is_read_out() {
    let mut desk = Desk::with(WINNABLE);
    (0..3).for_each(|_| desk.key(Key::ArrowRight));
    assert!(desk.shows("The board, 4 by 2 cells") && desk.shows("(3, 0): flag"));
}

#[test]
fn in_english_the_smallest_window_has_every_tool() {
    let mut desk = Desk::new();
    desk.0.set_size(vec2(780.0, 480.0));
    desk.frames();
    assert!(desk.shows("Flip top to bottom"));
}

#[test]
fn a_failure_keeps_its_paragraphs() {
    let mut desk = Desk::new();
    desk.editor().report(miau_language::text!("editor-open-failed"), Err::<(), _>("No room.".into()));
    desk.frames();
    desk.0.get_by_label("No room.\n\nYour draft is as it was.");
}

/// A process has one language, so the test that calls this runs again in a process of its own. True in that one.
fn is_alone_with(test: &str, messages: &str) -> bool {
    const MARK: &str = "MIAU_TEST_IS_ALONE";
    if std::env::var_os(MARK).is_some() {
        Language::new("xx", &[Translation::new("xx", messages).unwrap()]).install();
        return true;
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.args(["--exact", test]).env(MARK, "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    false
}

/// Each English message of one line, with two fifths more letters and at least three.
fn longer_messages() -> String {
    let lengthened = |line: &str| match line.split_once(" = ") {
        Some((_, text)) if !line.starts_with('#') && !text.ends_with("->") => {
            let filler = "ende ".chars().cycle().take((text.len() * 2 / 5).max(3));
            format!("{line}{}\n", String::from_iter(filler))
        }
        _ => format!("{line}\n"),
    };
    include_str!("../../../locales/en/editor.ftl").lines().map(lengthened).collect()
}

#[test]
fn no_control_leaves_the_window_or_covers_another_in_a_longer_language() {
    if !is_alone_with("tour::no_control_leaves_the_window_or_covers_another_in_a_longer_language", &longer_messages()) {
        return;
    }
    tour(|desk, place| {
        let is_widget = |node: &Node| ![Role::ScrollBar, Role::ScrollView, Role::Unknown].contains(&node.role());
        let all = Vec::from_iter(controls(desk).filter(is_widget).map(|it| (name_of(&it), it.raw_bounds().unwrap())));
        let outside = Vec::from_iter(all.iter().filter(|(_, at)| at.x0 < 0.0 || at.x1 > 800.0 || at.width() < 12.0));
        assert!(outside.is_empty(), "in {place}: {outside:?}");
        let mut top_bar = Vec::from_iter(all.iter().filter(|(_, at)| at.y0 > 0.0 && at.y1 < 42.0));
        top_bar.sort_by(|(_, one), (_, other)| one.x0.total_cmp(&other.x0));
        assert!(top_bar.windows(2).all(|pair| pair[0].1.x1 <= pair[1].1.x0), "in {place}: {top_bar:?}");
    });
}

#[test]
fn words_are_shown_translated_and_found_by_either_name_and_saved_in_english() {
    let test = "tour::words_are_shown_translated_and_found_by_either_name_and_saved_in_english";
    if !is_alone_with(test, "word-rock = Fels\nword-flag = Fahne\nword-is = ist\nword-win = Sieg") {
        return;
    }
    let mut desk = Desk::with(WINNABLE);
    desk.0.set_size(vec2(1100.0, 720.0));
    desk.verdict();
    assert!(desk.shows("FAHNE IST SIEG") && desk.shows("Slot 3: Fels"));
    for (typed, name) in [("/sieg", Name::word("win")), ("/flag", Name::object("flag")), ("/fel", Name::object("rock"))]
    {
        desk.type_text(typed);
        desk.key(Key::Enter);
        assert_eq!(desk.editor().workbench().brush, name);
    }
    desk.click_cell(0, 1);
    let World { editor, disk, .. } = desk.0.state_mut();
    editor.save(None, disk);
    assert!(desk.file(crate::support::PATH).contains("rock"));
}
