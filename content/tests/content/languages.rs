//! A manifest's `languages`.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_content::link::Link;
use miau_content::pack::Portable;
use miau_content::{built_in, manifest};
use miau_engine::catalog::Mod;
use miau_engine::{Catalog, Problem, limits};
use serde_json::{Map, Value, json};

use crate::packs::{WALK, pack, read};

const GERMAN: &str = "word-rock = Fels\n";

fn texts(read: &Mod) -> Vec<(&str, &str)> {
    read.translations.iter().map(|it| (it.tag(), it.text())).collect()
}

fn only_problem(languages: Value, files: &[(&str, &str)]) -> Problem {
    let (read, problems) = read(json!({ "languages": languages }), files);
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    assert_eq!(read.is_none(), problem.is_error());
    problem.clone()
}

#[test]
fn the_lua_and_the_pack_file_both_add_languages() {
    let files = [("locales/de.ftl", GERMAN), ("pt.ftl", ""), ("miau-pack.toml", "languages.pt-br = 'pt.ftl'")];
    let read = pack(json!({ "languages": { "de": "locales/de.ftl" } }), &files);
    assert_eq!(texts(&read), [("de", GERMAN), ("pt-BR", "")]);
    assert!(read.written.files.contains_key("locales/de.ftl"));
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let text = "\u{FEFF}word-rock = Fels\r\n";
    for bytes in [text.into(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        let files = BTreeMap::from([("de.ftl".to_owned(), Arc::from(bytes))]);
        let (read, _) = manifest::read(&json!({ "id": "p", "languages": { "de": "de.ftl" } }), "mod.lua", "", &files);
        assert_eq!(texts(&read.unwrap()), [("de", GERMAN)]);
    }
}

#[test]
fn a_fault_in_the_text_has_its_file_and_line() {
    let problem = only_problem(json!({ "de": "de.ftl" }), &[("de.ftl", "a = 1\n\nword rock = Fels\n")]);
    assert!(problem.to_string().starts_with("de.ftl:3: error: expected a message"), "{problem}");
}

#[test]
fn a_bad_tag_a_missing_file_and_too_many_languages_are_faults_of_the_manifest() {
    let tag = |number: u8| String::from_iter([b'a' + number / 26, b'a' + number % 26].map(char::from));
    let many = Map::from_iter((0..=limits::MOD_LANGUAGES as u8).map(|number| (tag(number), "de.ftl".into())));
    for (languages, start) in [
        (json!({ "german": "de.ftl" }), "mod.lua: error: languages.german: expected the tag"),
        (json!({ "fr": "fr.ftl" }), "mod.lua: error: languages.fr: there is no file"),
        (many.into(), "mod.lua: error: languages: a mod may have at most 50"),
    ] {
        let problem = only_problem(languages, &[("de.ftl", GERMAN)]);
        assert!(problem.to_string().starts_with(start), "{problem}");
    }
}

#[test]
fn a_mod_that_has_the_key_for_a_use_of_its_own_still_loads() {
    for note in [json!("English"), json!(["en", "de"]), json!({ "en": "English" })] {
        assert!(!only_problem(note, &[]).is_error());
    }
}

#[test]
fn the_catalog_has_translations_in_load_order() {
    let with = |id: &str, requires: Value| {
        let files = BTreeMap::from([("de.ftl".to_owned(), Arc::from(format!("a = {id}").as_bytes()))]);
        let keys = json!({ "id": id, "requires": requires, "languages": { "de": "de.ftl" } });
        Arc::new(manifest::read(&keys, "mod.lua", "", &files).0.unwrap())
    };
    let (catalog, _) = Catalog::build(vec![with("a", json!({ "b": "*" })), with("b", json!({}))]);
    assert_eq!(Vec::from_iter(catalog.translations().map(|it| it.text())), ["a = b", "a = a"]);
}

#[test]
fn a_copy_of_a_pack_and_a_link_to_it_keep_its_languages() {
    let keys = json!({ "levels": ["a.toml"], "languages": { "de": "locales/de.ftl" } });
    let source = pack(keys, &[("a.toml", WALK), ("locales/de.ftl", GERMAN)]);
    let (catalog, _) = Catalog::build(vec![built_in::core(), source.clone()]);

    let mut copy = Portable::whole(&source, &catalog).unwrap();
    copy.files.insert("miau-pack.toml".into(), copy.to_pack_file().into_bytes().into());
    let (read, _) = manifest::read(&json!({ "id": "copy" }), "mod.lua", "", &copy.files);
    assert_eq!(texts(&read.unwrap()), [("de", GERMAN)]);

    let address = Link::of_pack(&source, std::iter::empty(), &catalog).unwrap().address("").unwrap();
    let guest = Link::read(&address).unwrap().0.open().unwrap();
    assert_eq!(texts(&guest.mods[0]), [("de", GERMAN)]);
}
