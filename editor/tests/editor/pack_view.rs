//! The view of a whole pack.

use std::path::Path;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use miau_editor::{Next, Pack, Parcel, Storage};
use miau_engine::catalog::Mod;
use serde_json::{Value, json};

use crate::support::{Desk, WINNABLE, World};

const CTRL: Modifiers = Modifiers::COMMAND;
const FILE: &str = "p/miau-pack.toml";

/// With the pack `p` in view. Its files are named from its folder.
fn viewing(manifest: Value, files: &[(String, String)]) -> Desk {
    let mut desk = Desk::new();
    let World { editor, disk, .. } = desk.0.state_mut();
    disk.files.extend(files.iter().map(|(name, text)| (Path::new("p").join(name), text.clone())));
    disk.packs.push(Pack { id: "p".into(), folder: "p".into(), manifest: manifest.into(), ..Pack::default() });
    editor.go(Next::Pack(disk.packs().remove(0).into()), disk);
    desk.frames();
    desk
}

pub fn with_levels(names: &[&str]) -> Desk {
    let entries = Vec::from_iter(names.iter().map(|name| format!("levels/{name}.toml")));
    let mut files = Vec::from_iter(entries.iter().map(|entry| (entry.clone(), WINNABLE.to_owned())));
    files.push(("miau-pack.toml".into(), format!("# Mine.\nodd = 1\n\n[pack]\nlevels = {entries:?}\n")));
    viewing(json!({ "id": "p", "version": "1.0.0" }), &files)
}

/// The pack as its files have it, once the last change has been written.
fn saved(desk: &mut Desk) -> Mod {
    desk.frames();
    let disk = desk.disk();
    disk.read_pack(&disk.packs[0])
}

fn ids(desk: &mut Desk) -> String {
    Vec::from_iter(saved(desk).levels.into_iter().map(|level| level.id)).join(" ")
}

#[test]
fn levels_are_ordered_by_keys_and_by_dragging() {
    let mut desk = with_levels(&["a", "b", "c"]);
    desk.click("a");
    desk.chord(CTRL, Key::ArrowRight);
    assert_eq!(ids(&mut desk), "b a c");
    let corner_of = |label: &str| {
        let bounds = desk.0.get_all_by_label(label).last().unwrap().raw_bounds().unwrap();
        egui::pos2(bounds.x0 as f32 + 10.0, bounds.y0 as f32 + 10.0)
    };
    let (from, to) = (corner_of("c"), corner_of("b"));
    desk.drag_points(from, to);
    assert_eq!(ids(&mut desk), "c b a");
    assert!(desk.file(FILE).starts_with("# Mine.\nodd = 1\n"));
}

#[test]
fn a_level_is_renamed_duplicated_and_removed_and_each_step_is_undone() {
    let mut desk = with_levels(&["a", "b"]);
    desk.click("a");
    desk.key(Key::F2);
    desk.type_text("Nap");
    desk.key(Key::Enter);
    assert_eq!(saved(&mut desk).levels[0].title(), "Nap");
    desk.click("Duplicate");
    assert_eq!(ids(&mut desk), "a nap-copy b");
    desk.click("b");
    desk.key(Key::Delete);
    assert_eq!(ids(&mut desk), "a nap-copy");
    assert_eq!(desk.file("p/levels/b.toml.bak"), WINNABLE);

    desk.chord(CTRL, Key::Z);
    assert_eq!((ids(&mut desk).as_str(), desk.file("p/levels/b.toml")), ("a nap-copy b", WINNABLE));
    desk.chord(CTRL, Key::Z);
    desk.chord(CTRL, Key::Z);
    assert_eq!(Vec::from_iter(saved(&mut desk).levels.iter().map(|level| level.title())), ["a", "b"]);
}

#[test]
fn a_level_that_the_lua_lists_is_left_out_and_keeps_its_file() {
    let manifest = json!({ "id": "p", "version": "1.0.0", "levels": ["a.toml", { "id": "built", "map": "miau" }] });
    let mut desk = viewing(manifest, &[("a.toml".into(), WINNABLE.into())]);
    desk.click("a");
    desk.key(Key::Delete);
    assert_eq!((ids(&mut desk).as_str(), desk.file("p/a.toml")), ("built", WINNABLE));
}

#[test]
fn a_first_world_takes_the_levels_and_a_new_map_leads_to_them() {
    let mut desk = with_levels(&["a", "b"]);
    desk.key(Key::M);
    desk.key(Key::W);
    let pack = saved(&mut desk);
    assert_eq!(pack.pack.worlds[0].levels, ["a", "b"]);
    assert_eq!(Vec::from_iter(&pack.pack.on_map), ["a", "b"]);
}

#[test]
fn sharing_first_warns_of_each_level_that_is_not_proved() {
    let mut desk = with_levels(&["a", "stuck"]);
    desk.disk().files.insert("p/levels/stuck.toml".into(), "map = 'miau'".into());
    desk.chord(CTRL, Key::L);
    desk.wait_for("“stuck” cannot be won");
    assert!(!desk.shows("“a”") && desk.disk().shared.is_empty());
    desk.click("One file");
    desk.wait_for("It is sent.");
    desk.click("Copy a link");
    assert_eq!(desk.disk().shared, [Parcel::Page]);
    assert_eq!(desk.0.state().clipboard, "https://example.org/#link");
}

#[test]
fn a_change_that_cannot_be_written_is_kept_until_it_can() {
    let mut desk = with_levels(&["a", "b"]);
    desk.disk().is_full = true;
    desk.click("a");
    desk.chord(CTRL, Key::ArrowRight);
    assert_eq!(ids(&mut desk), "a b");
    desk.disk().is_full = false;
    desk.0.run_steps(12);
    assert_eq!(ids(&mut desk), "b a");
}

#[test]
fn only_the_cards_in_view_are_drawn() {
    let names = Vec::from_iter((0..300).map(|number| format!("n{number}")));
    let mut desk = with_levels(&Vec::from_iter(names.iter().map(String::as_str)));
    desk.key(Key::End);
    let shown = &desk.0.state().shown.0;
    assert!(shown.len() < 20 && shown.last().unwrap().ends_with("n299.toml"), "{shown:?}");
}
