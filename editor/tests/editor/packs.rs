//! Saving into a mod.

use std::path::Path;

use egui::{Key, Modifiers};

use crate::support::{Desk, PATH, WINNABLE};

const CTRL: Modifiers = Modifiers::COMMAND;

/// With the levels `a` and `b` in the mod `pack`, and the dialog open on `b`.
fn with_a_pack() -> Desk {
    let mut desk = Desk::with(WINNABLE);
    desk.chord(CTRL, Key::P);
    desk.type_text("pack");
    desk.click("Save a copy");
    desk.key(Key::Escape);
    desk.open("levels/b.toml", "map = 'rock'");
    desk.chord(CTRL, Key::P);
    desk.click("Move the level in");
    desk
}

fn has_file(desk: &mut Desk, path: &str) -> bool {
    desk.disk().files.contains_key(Path::new(path))
}

#[test]
fn levels_are_copied_or_moved_into_a_pack_and_reordered() {
    let mut desk = with_a_pack();
    desk.click("Play levels/b.toml earlier");
    assert_eq!(desk.disk().packs[0].levels, ["levels/b.toml", "levels/a.toml"]);
    assert_eq!([desk.file("pack/levels/a.toml"), desk.file(PATH)], [WINNABLE; 2]);
    assert_eq!([desk.file("pack/levels/b.toml"), desk.file("levels/b.toml.bak")], ["map = 'rock'"; 2]);
    assert!(!has_file(&mut desk, "levels/b.toml"));
}

#[test]
fn an_earlier_copy_is_replaced_after_a_question() {
    let mut desk = with_a_pack();
    desk.key(Key::Escape);
    desk.open(PATH, "map = 'flag'");
    desk.chord(CTRL, Key::P);
    desk.click("Save a copy");
    assert_eq!(desk.file("pack/levels/a.toml"), WINNABLE);
    desk.click("Replace it");
    assert_eq!(desk.file("pack/levels/a.toml"), "map = 'flag'");
    assert_eq!(desk.disk().packs[0].levels, ["levels/a.toml", "levels/b.toml"]);
}

#[test]
fn a_renamed_level_keeps_its_place_and_leaves_no_duplicate() {
    let mut desk = with_a_pack();
    desk.click("Play levels/b.toml earlier");
    desk.type_text("2");
    desk.click("Rename the level");
    assert_eq!(desk.disk().packs[0].levels, ["levels/b2.toml", "levels/a.toml"]);
    assert!(has_file(&mut desk, "pack/levels/b2.toml") && !has_file(&mut desk, "pack/levels/b.toml"));
}

#[test]
fn a_level_is_removed_after_a_question_and_the_open_one_stays_as_unsaved_work() {
    let mut desk = with_a_pack();
    desk.click("Remove levels/a.toml");
    desk.click("Cancel");
    desk.click("Remove levels/b.toml");
    desk.click("Remove it");
    assert_eq!(desk.disk().packs[0].levels, ["levels/a.toml"]);
    assert!(has_file(&mut desk, "pack/levels/b.toml.bak") && desk.editor().is_unsaved());
}

#[test]
fn a_pack_with_warnings_is_zipped_only_after_a_question() {
    let mut desk = with_a_pack();
    desk.disk().warnings = vec!["b cannot be won".into()];
    desk.click("Pack as a zip");
    desk.wait_for("b cannot be won");
    assert!(!has_file(&mut desk, "levels/pack.zip"));
    desk.click("Pack it all the same");
    assert!(has_file(&mut desk, "levels/pack.zip"));
}

#[test]
fn saving_into_a_mod_takes_no_table_levels_id_and_drops_nothing_unread() {
    let mut desk = Desk::with(WINNABLE);
    let pack =
        miau_editor::Pack { id: "m".into(), name: "M".into(), table_ids: vec!["a".into()], ..Default::default() };
    desk.disk().packs = vec![pack.clone()];
    desk.chord(CTRL, Key::P);
    desk.click("Save the level");
    assert!(desk.shows("has a level with the id `a` already"));

    let mut desk = Desk::with("map = 'Rock . miau'");
    desk.disk().packs = vec![miau_editor::Pack { levels: vec![PATH.into()], table_ids: Vec::new(), ..pack }];
    desk.click_cell(1, 0);
    desk.chord(CTRL, Key::P);
    desk.click("Save the level");
    assert!(desk.shows("could not be read") && desk.file(PATH).contains("Rock"));
}
