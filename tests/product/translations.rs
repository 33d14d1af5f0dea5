//! The built-in languages say all that the built-in game does, in letters that the game has.

use std::collections::{BTreeMap, BTreeSet};

use ab_glyph::FontRef;
use miau::mods::texts;
use miau::platform::fonts;
use miau::truetype::covers;
use miau_engine::generate::{Generator, Recipe, Style};
use miau_engine::job::{Job, NEVER};
use miau_engine::{BuiltIn, Format};
use miau_language::Language;

use crate::sandbox::in_repository;

fn languages() -> Vec<Language> {
    let files = Vec::from_iter(miau_language::built_in().into_iter().map(|(_, file)| file));
    Language::tags(&files)[1..].iter().map(|tag| Language::new(tag, &files)).collect()
}

#[test]
fn each_text_and_word_of_the_built_in_game_is_translated() {
    let wanted = texts::of_library(&miau_content::built_in::library()).unwrap();
    assert!(wanted.len() > 600);
    for language in languages() {
        let is_known = |it: &&texts::Message| {
            if it.is_word { language.caption(&it.text) } else { language.known_text(&it.text) }.is_some()
        };
        let missing = Vec::from_iter(wanted.iter().filter(|it| !is_known(it) && it.text != "MIAU").map(|it| &it.text));
        assert!(missing.is_empty(), "{} lacks {missing:#?}", language.tag());
        let own = wanted.iter().filter(|it| it.is_word).map(|it| it.text.to_lowercase());
        let mut names = BTreeMap::new();
        for name in BTreeSet::from_iter(own.chain(BuiltIn::all(Format::NEWEST).map(|it| it.name().into()))) {
            assert_eq!(
                names.insert(language.word(&name).to_uppercase(), name.clone()),
                None,
                "{} has one word for {name} and",
                language.tag()
            );
        }
    }
}

#[test]
fn the_texts_of_generated_levels_are_translated() {
    let (languages, mut missing) = (languages(), BTreeSet::new());
    // The first version has the most kinds of hidden rules, and is quick.
    let kinds =
        [(1, Style::Hidden, 120, 5), (1, Style::Words, 20, 3), (2, Style::Hidden, 15, 2), (2, Style::Words, 10, 1)];
    for ((version, style, _, hardest), seed) in
        kinds.into_iter().flat_map(|kind| (0..kind.2).map(move |seed: u8| (kind, seed)))
    {
        let (world, difficulty) = (seed % Recipe::WORLDS + 1, seed / Recipe::WORLDS % hardest + 1);
        let recipe = Recipe { version, seed: seed.into(), style, world, difficulty, rules: None };
        let level = Generator::new(recipe).run(NEVER);
        let descriptions = level.hidden.iter().filter_map(|rule| rule.description.clone());
        for text in level.name.iter().chain(&level.hints).cloned().chain(descriptions) {
            missing.extend(
                languages.iter().filter(|it| it.known_text(&text).is_none()).map(|it| format!("{}: {text}", it.tag())),
            );
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn the_built_in_fonts_have_every_character_of_the_built_in_languages() {
    let japanese = std::fs::read(in_repository("fonts/mplus1-subset.ttf")).unwrap();
    let fonts = [fonts::regular(), &japanese].map(|data| FontRef::try_from_slice(data).unwrap());
    let texts = String::from_iter(miau_language::built_in().iter().map(|(_, file)| file.text()));
    let lacking =
        BTreeSet::from_iter(texts.chars().filter(|it| !fonts.iter().any(|font| covers(font, &it.to_string()))));
    assert!(lacking.iter().all(|it| emojis::get(&it.to_string()).is_some()), "{lacking:?}");
}

#[test]
fn a_site_carries_every_symbol_that_the_screens_draw() {
    fn sources(folder: &std::path::Path) -> String {
        let read = |path: std::path::PathBuf| {
            if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }
        };
        std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }
    let all = String::from_iter(
        ["src/app", "src/narration", "editor/src", "locales/en"].map(|it| sources(&in_repository(it))),
    );
    let regular = FontRef::try_from_slice(fonts::regular()).unwrap();
    let is_symbol = |it: &char| ('•'..='⯿').contains(it) && covers(&regular, &it.to_string());
    let drawn =
        all.lines().filter(|line| !line.trim_start().starts_with(['#', '/'])).flat_map(str::chars).filter(is_symbol);
    let lacking = BTreeSet::from_iter(
        drawn.filter(|&it| !miau::share::SYMBOLS.contains(it) && emojis::get(&it.to_string()).is_none()),
    );
    assert!(lacking.is_empty(), "{lacking:?}");
}
