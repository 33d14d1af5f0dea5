//! How the words of format 2 look, sound, are told and are played.

use egui::{Event, Key, vec2};
use miau::draw::{Art, Theme, WordState};
use miau::sound::{Cue, Effect};
use miau_engine::{BuiltIn, Format};

use crate::commands::typed_into;
use crate::content::library;
use crate::pictures::{CELL, render};
use crate::sandbox::Sandbox;
use crate::screens::{SIZES, at_file};
use crate::stepped::{Stepped, button};

/// A level in which the cat is YOU. Commas part the other sentences that are `given`.
fn level(given: &str, map: &str) -> String {
    let given: String = given.split(',').filter(|it| !it.is_empty()).map(|it| format!(", '{it}'")).collect();
    format!("format = 2\ngiven = ['MIAU IS YOU'{given}]\nmap = \"\"\"\n{map}\"\"\"\n")
}

/// Each with the title that a step to the right brings.
fn endings() -> [(String, &'static str); 5] {
    let completing = |value: &str| level("", &format!(". . LEVEL\nmiau IS .\n. . {value}"));
    [
        (level("", ". . MIAU\nmiau IS .\n. . CRASH"), "Infinite loop"),
        (level("", &format!("{0}miau AND .\n{0}", ". . ROCK+KEY+AND+IS\n".repeat(4))), "Too complex"),
        (completing("WEAK"), "The level is destroyed"),
        (completing("FLAG"), "The level turned into flag"),
        (level("FLAG IS END", "miau flag"), "The end"),
    ]
}

#[test]
fn each_ending_is_named_in_text() {
    let sandbox = Sandbox::new();
    for (level, title) in endings() {
        let run = sandbox.write("a.toml", level).miau(&["run", "a.toml", "--moves", "r"]).expect(0, &[title]);
        let told = typed_into(&sandbox, "a.toml", "r\nr\nz\n").expect(0, &[title]);
        assert!(!run.out.contains("Nothing is YOU") && !told.out.contains("Nothing is YOU"), "{title}");
        if title != "The end" {
            told.expect(0, &["You can undo or restart.", "The level is over.", "Undone. You are miau"]);
        }
    }
}

#[test]
fn each_ending_has_a_card_that_leads_back() {
    for ((level, title), size) in endings().into_iter().zip(SIZES.into_iter().cycle()) {
        let sandbox = Sandbox::new();
        let mut game = at_file(&sandbox, &level, size);
        game.press(&[Key::ArrowRight], 1);
        game.wait_for(title);
        assert!(!game.shows("Nothing is YOU"));
        game.click("Undo");
        assert!(game.shows("0 moves") && !game.shows(title), "{title}");
    }
}

#[test]
fn the_new_events_and_looks_are_told() {
    let sandbox = Sandbox::new();
    let expected = [
        ("GEM IS BONUS", "miau gem gem", "rr", "gem is collected. You have 2 bonuses."),
        ("ROCK IS FALL", "miau rock\n. .\n. .", "w", "rock falls to column 2, row 3."),
        ("ROCK IS BOOM", "miau rock", "w", "rock is blown up."),
        ("ROCK IS MORE", "miau . rock", "w", "rock spreads to column 2, row 1."),
        ("", "miau MIAU PLAY C SHARP 4", "w", "The note C♯4 sounds."),
        ("ROCK IS PINK,ROCK IS SAD", "miau rock A", "look", "pink weeping rock at 2; the letter A at 3"),
        ("ROCK IS WORD", "miau rock", "look", "rock (read as a word) at 2"),
        ("LEVEL IS LEFT,EMPTY IS YOU", "miau .", "w\nlook", "The level faces left. You are every empty cell."),
        ("DOG IS YOU2", "miau . .\ndog . .", "6\nlook", "You are miau at column 1, row 1. YOU2 is dog at column 2"),
        ("DOG IS YOU2,FLAG IS WIN,WALL IS STOP", "miau wall dog flag", "hint", "Next move: YOU2 right"),
        ("FLAG IS WIN", ". . LEVEL .\nmiau IS . .\n. . WEAK flag", "r\nhint", "undo 1 move"),
    ];
    for (given, map, typed, told) in expected {
        typed_into(sandbox.write("a.toml", level(given, map)), "a.toml", &format!("{typed}\n")).expect(0, &[told]);
    }
    sandbox.write("a.toml", level("GEM IS BONUS", "miau gem A B C"));
    sandbox.miau(&["run", "a.toml", "--moves", "r"]).expect(0, &["1 bonus collected."]);
    assert_eq!(typed_into(&sandbox, "a.toml", "words\n").out.matches("A letter.").count(), 1);
}

#[test]
fn you2_follows_the_second_keys_and_a_swipe_follows_the_choice() {
    let sandbox = Sandbox::new();
    let mut game = at_file(&sandbox, &level("DOG IS YOU2", "miau . . .\ndog . . ."), SIZES[0]);
    assert!(game.shows("W A S D move YOU2"));
    let told_after = |game: &mut Stepped, act: &dyn Fn(&mut Stepped)| {
        game.app.out.narration.clear();
        act(game);
        game.app.out.narration.join(" ")
    };
    let swipe = |game: &mut Stepped| {
        let (from, to) = (egui::pos2(300.0, 300.0), egui::pos2(400.0, 300.0));
        game.send([button(from, true), vec![Event::PointerMoved(to)], button(to, false)].concat(), 5);
    };
    assert_eq!(told_after(&mut game, &|game| game.press(&[Key::D], 1)), "dog moves to column 2, row 2.");
    assert_eq!(told_after(&mut game, &|game| game.press(&[Key::ArrowRight], 1)), "miau moves to column 2, row 1.");
    assert_eq!(told_after(&mut game, &swipe), "miau moves to column 3, row 1.");
    game.click("YOU2");
    assert_eq!(told_after(&mut game, &swipe), "dog moves to column 3, row 2.");
}

#[test]
fn turns_come_by_the_clock_only_while_the_level_is_auto() {
    let sandbox = Sandbox::new();
    let mut game = at_file(&sandbox, &level("", ". . LEVEL\nmiau IS .\n. . AUTO"), SIZES[0]);
    game.press(&[], 20);
    assert!(game.shows("0 moves"));
    game.press(&[Key::ArrowRight], 13);
    assert!(game.shows("3 moves"), "{:?}", game.texts);
}

#[test]
fn play_sounds_its_note_and_a_bonus_is_counted() {
    let sandbox = Sandbox::new();
    let mut game = at_file(&sandbox, &level("GEM IS BONUS", "miau gem MIAU PLAY A 4"), SIZES[0]);
    game.press(&[Key::ArrowRight], 1);
    assert_eq!(game.app.out.sound.effects, [Cue::Bonus, Cue::Note(9)].map(Effect::Cue));
    assert!(game.shows("1 move · 1 bonus") && game.shows("MIAU PLAY A4"));
    let samples = &Cue::Note(9).samples()[4410..][..4410];
    let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert_eq!(cycles, 44, "a tenth of a second at 440 Hz");
}

#[test]
fn each_property_that_has_a_look_changes_the_picture_in_its_own_way() {
    let sandbox = Sandbox::new();
    let picture = |given: &str| render(&sandbox, &level(given, "miau rock .")).take();
    let of_rocks = ["PUSH", "HIDE", "WORD", "PINK", "CYAN", "BLACK", "SLEEP", "BEST", "SAD", "WONDER", "PARTY", "PET"];
    let others = ["EMPTY IS YOU", "EMPTY IS STOP", "LEVEL IS YOU", "LEVEL IS HIDE", "LEVEL IS PINK", "LEVEL IS DOWN"];
    let sentences = of_rocks.map(|word| format!("ROCK IS {word}")).into_iter().chain(others.map(String::from));
    let mut seen = std::collections::HashSet::new();
    sentences.for_each(|sentence| assert!(seen.insert(picture(&sentence)), "{sentence}"));
    assert!(picture("ROCK IS HIDE") == render(&sandbox, &level("", "miau . .")).take());
    let dyed = render(&sandbox, &level("ROCK IS RED", "miau rock .")).pixel(2 * CELL, CELL).unwrap();
    assert!(dyed.red() / 2 > dyed.blue(), "{dyed:?}");
}

#[test]
fn every_word_has_a_tile_of_its_own_and_a_colour_that_no_noun_of_its_name_takes() {
    let palette = library().catalog.palette();
    let (theme, mut seen) = (Theme::new(&palette, false), std::collections::HashSet::new());
    for word in BuiltIn::all(Format::NEWEST) {
        let (name, class) = (word.name(), word.class().into());
        let tile = Art::word(name, class, WordState::Live, None, egui::Color32::WHITE, &theme).paint(48);
        assert!(seen.insert(tile.take()), "{name}");
    }
    let sandbox = Sandbox::new();
    let own = |name: &str| format!("nouns = {{ {name} = {{ terrain = 'wall' }} }}\nmap = '{name}'");
    assert!(render(&sandbox, &own("orange")) == render(&sandbox, &own("orangery")));
}

#[test]
fn the_glossary_of_a_phone_goes_straight_to_a_topic() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.size = vec2(360.0, 640.0);
    game.click("Glossary");
    game.click("Letters");
    assert!(game.shows("Letter tiles") && game.shows("spell a note") && game.texts.iter().any(|it| it.0 == "format 2"));
    game.click("Turning");
    assert!(game.shows("Faces up.") && !game.shows("Letter tiles"));
}

#[test]
fn a_manifest_gives_its_format_to_the_tables_that_name_none_and_the_template_is_format_2() {
    let sandbox = Sandbox::new();
    let manifest = |format: u8, own: &str| {
        format!("return {{ id = 'm', format = {format}, levels = {{ {{ id = 'l', {own} map = 'ROCK IS FALL' }} }} }}")
    };
    let run = |manifest| sandbox.write("m/mod.lua", manifest).miau(&["run", "m:l", "--mods", "m"]);
    run(manifest(2, "")).expect(0, &["ROCK IS FALL"]);
    for manifest in [manifest(1, ""), manifest(2, "format = 1,")] {
        run(manifest).expect(2, &["FALL is a word of format 2"]);
    }
    sandbox.write("m/mod.lua", manifest(3, "")).miau(&["check", "m"]).expect(1, &["needs a newer version"]);
    sandbox.miau(&["mod", "new", "fresh"]).expect(0, &[]);
    assert!(sandbox.read("fresh/levels/first.toml").starts_with("format = 2"));
    sandbox.miau(&["check", "fresh"]).expect(0, &[]);
}
