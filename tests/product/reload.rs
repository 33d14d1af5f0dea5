//! The thread that follows files, with no window.

use std::time::Duration;

use miau::mods::{Content, ModChoices, Registry, Reloader};

use crate::commands::PUSH_LEVEL;
use crate::sandbox::{PROGRAM, Sandbox};

fn manifest(id: &str, emoji: &str) -> String {
    format!(
        "return {{ id = '{id}', vocabulary = {{ nouns = {{ {id} = '{emoji}' }} }}, levels = {{ 'levels/a.toml' }} }}"
    )
}

fn write_mod(sandbox: &Sandbox, id: &str, emoji: &str) {
    sandbox
        .write(&format!("mods/{id}/levels/a.toml"), PUSH_LEVEL)
        .write(&format!("mods/{id}/mod.lua"), manifest(id, emoji));
}

/// Follows the mods `one` and `two`, once they have loaded.
fn follow(sandbox: &Sandbox) -> Reloader {
    write_mod(sandbox, "one", "🐶");
    write_mod(sandbox, "two", "🐶");
    let registry = Registry::new(PROGRAM.into(), None, vec![sandbox.path("mods")]);
    let reloader = Reloader::start(registry, ModChoices::default(), Some(sandbox.path("own")), || {});
    wait(&reloader, |content| emoji_of(content, "two").is_some());
    reloader
}

#[track_caller]
fn wait(reloader: &Reloader, holds: impl Fn(&Content) -> bool) -> Content {
    std::iter::from_fn(|| reloader.wait(Duration::from_secs(20))).find(holds).expect("the change never showed")
}

fn emoji_of<'a>(content: &'a Content, id: &str) -> Option<&'a str> {
    content.library.catalog.get(id)?.nouns[id].emoji.as_deref()
}

#[test]
fn saves_in_place_by_rename_and_in_bursts_all_show() {
    let sandbox = Sandbox::new();
    let reloader = follow(&sandbox);
    for emoji in ["🐭", "🐟", "🐸"] {
        sandbox.write("mods/one/.mod.lua.swp", manifest("one", emoji));
        std::fs::rename(sandbox.path("mods/one/.mod.lua.swp"), sandbox.path("mods/one/mod.lua")).unwrap();
        wait(&reloader, |content| emoji_of(content, "one") == Some(emoji));
    }
    for emoji in ["🐭", "🐟"].repeat(30).into_iter().chain(["🐝"]) {
        sandbox.write("mods/one/mod.lua", manifest("one", emoji));
    }
    wait(&reloader, |content| emoji_of(content, "one") == Some("🐝"));
}

#[test]
fn a_folder_that_is_deleted_and_made_again_is_still_followed() {
    let sandbox = Sandbox::new();
    let reloader = follow(&sandbox);
    for (folder, emoji) in [("mods/one", "🐭"), ("mods", "🐟")] {
        std::fs::remove_dir_all(sandbox.path(folder)).unwrap();
        let gone =
            wait(&reloader, |content| content.mods.iter().any(|status| status.id == "one" && status.is_broken()));
        assert!(emoji_of(&gone, "one").is_some(), "the last good version stays");
        write_mod(&sandbox, "one", emoji);
        wait(&reloader, |content| emoji_of(content, "one") == Some(emoji));
        sandbox.write("mods/one/levels/a.toml", PUSH_LEVEL.replace("Push", emoji));
        wait(&reloader, |content| content.library.find("one:a").unwrap().1.title() == emoji);
    }
}

#[test]
fn only_the_lua_that_changed_runs_again() {
    let sandbox = Sandbox::new();
    let reloader = follow(&sandbox);
    let runs =
        |content: &Content| ["one", "two"].map(|id| content.mods.iter().find(|status| status.id == id).unwrap().runs);
    let save = |name: &str, text: String| miau::files::write(&sandbox.path(name), text).unwrap();
    save("mods/one/levels/a.toml", PUSH_LEVEL.replace("Push", "Renamed"));
    assert_eq!(runs(&wait(&reloader, |content| content.library.find("one:a").unwrap().1.title() == "Renamed")), [1, 1]);
    save("mods/two/mod.lua", manifest("two", "🐟"));
    assert_eq!(runs(&wait(&reloader, |content| emoji_of(content, "two") == Some("🐟"))), [1, 2]);
    assert!(reloader.wait(Duration::from_millis(300)).is_none(), "reading the files must not set off another reload");
}

#[test]
fn new_mods_own_levels_and_loose_files_show() {
    let sandbox = Sandbox::new();
    let reloader = follow(&sandbox);
    write_mod(&sandbox, "three", "🐝");
    wait(&reloader, |content| emoji_of(content, "three").is_some());
    sandbox.write("own/mine.toml", PUSH_LEVEL);
    wait(&reloader, |content| content.library.find("mine").is_ok());
    let loose = sandbox.write("elsewhere/loose.toml", PUSH_LEVEL).path("elsewhere/loose.toml");
    reloader.follow(&loose);
    wait(&reloader, |content| content.files.get(&loose).is_some_and(Result::is_ok));
    sandbox.write("elsewhere/loose.toml", "map = ");
    wait(&reloader, |content| content.files[&loose].is_err());
}

#[test]
fn a_change_that_sends_no_event_shows_too() {
    let (sandbox, unwatched) = (Sandbox::new(), Sandbox::new());
    // A write through a hard link is reported only to the link's own folder.
    write_mod(&sandbox, "one", "🐶");
    std::fs::hard_link(sandbox.path("mods/one/mod.lua"), unwatched.write("a/b", "").path("a/link")).unwrap();
    let reloader = follow(&sandbox);
    for emoji in ["🐭", "🐟"] {
        unwatched.write("a/link", manifest("one", emoji));
        wait(&reloader, |content| emoji_of(content, "one") == Some(emoji));
    }
}

#[test]
fn a_fault_in_a_pattern_or_a_reaction_leaves_the_last_good_version_playing() {
    let sandbox = Sandbox::new();
    let reloader = follow(&sandbox);
    let with = |emoji: &str, glow: &str| {
        manifest("one", emoji).replace("nouns", &format!("properties = {{ glow = {{ {glow} }} }}, nouns"))
    };
    for (glow, cause) in
        [("late = '[slef] -> []'", "did you mean `self`?"), ("implies = 'stpo'", "did you mean `STOP`?")]
    {
        sandbox.write("mods/one/mod.lua", with("🐭", glow));
        let is_told = |content: &Content| {
            content.mods.iter().flat_map(|each| &each.problems).any(|it| it.message.contains(cause))
        };
        assert_eq!(emoji_of(&wait(&reloader, is_told), "one"), Some("🐶"));
    }
    sandbox.write("mods/one/mod.lua", with("🐭", "late = '[self] -> []'"));
    wait(&reloader, |content| emoji_of(content, "one") == Some("🐭"));
}
