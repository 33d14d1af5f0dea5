//! Saving into a mod.

use std::path::Path;

use egui::{Key, Modifiers};
use serde_json::json;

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
fn levels_are_copied_or_moved_into_a_pack() {
    let mut desk = with_a_pack();
    assert_eq!(desk.listed(), ["levels/a.toml", "levels/b.toml"]);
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
    assert_eq!(desk.listed(), ["levels/a.toml", "levels/b.toml"]);
}

#[test]
fn a_renamed_level_keeps_its_place_and_leaves_no_duplicate() {
    let mut desk = with_a_pack();
    desk.key(Key::Escape);
    desk.open("pack/levels/a.toml", WINNABLE);
    desk.chord(CTRL, Key::P);
    desk.type_text("2");
    desk.click("Rename the level");
    assert_eq!(desk.listed(), ["levels/a2.toml", "levels/b.toml"]);
    assert!(has_file(&mut desk, "pack/levels/a2.toml") && !has_file(&mut desk, "pack/levels/a.toml"));
}

#[test]
fn saving_into_a_mod_takes_no_table_levels_id_and_drops_nothing_unread() {
    let mut desk = Desk::with(WINNABLE);
    let pack = |level| {
        let manifest = json!({ "id": "m", "version": "1.0.0", "levels": [level] }).into();
        vec![miau_editor::Pack { id: "m".into(), name: "M".into(), manifest, ..Default::default() }]
    };
    desk.disk().packs = pack(json!({ "id": "a", "map": "miau" }));
    desk.chord(CTRL, Key::P);
    desk.click("Save the level");
    assert!(desk.shows("has a level with the id `a` already"));

    let mut desk = Desk::with("map = 'Rock . miau'");
    desk.disk().packs = pack(json!(PATH));
    desk.click_cell(1, 0);
    desk.chord(CTRL, Key::P);
    desk.click("Save the level");
    assert!(desk.shows("could not be read") && desk.file(PATH).contains("Rock"));
}
