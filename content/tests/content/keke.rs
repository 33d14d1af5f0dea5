//! The reader of Keke AI Competition sets.

use miau_content::keke::{Imported, read_set};
use miau_engine::level::{Blocked, map};
use serde_json::json;

use crate::support::{CATALOG, played};

const SET: &str = r#"{"levels": [
    // The way is clear.
    {"id": 1, "name": null, "author": "a // b", "ascii": "______\n_B12._\n_b f._\n_F13._\n______", "solution": "sRrll"},
    {"id": "two", "name": "Two", "author": "", "ascii": "_____\n_B12_\n_b.f_\n_____", "solution": "rr"},
    {"id": 3, "ascii": "___\n_b_\n___", "solution": ""}
]}"#;

fn read(text: &str) -> (Vec<Imported>, Vec<String>) {
    let (levels, problems) = read_set(text, &CATALOG);
    (levels, problems.iter().map(|problem| problem.detail()).collect())
}

fn cells(imported: &Imported) -> String {
    let text = map::format(imported.file.size, &imported.file.pieces, &Default::default());
    text.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join(" / ")
}

#[test]
fn a_level_loses_its_frame_and_keeps_its_author() {
    let (levels, problems) = read(SET);
    assert_eq!((levels.len(), problems.len()), (3, 0));
    let file = &levels[0].file;
    assert_eq!(cells(&levels[0]), "MIAU IS YOU . / miau . flag . / FLAG IS WIN .");
    assert_eq!((file.id.as_deref(), file.name.as_deref(), file.author.as_deref()), (Some("1"), None, Some("a // b")));
    assert_eq!((file.options.blocked, levels[1].file.name.as_deref()), (Blocked::Wait, Some("Two")));
}

#[test]
fn a_solution_is_kept_as_far_as_it_wins() {
    let (levels, _) = read(SET);
    let kept: Vec<_> = levels.iter().map(|each| (each.file.solution.as_deref(), each.lost_solution)).collect();
    assert_eq!(kept, [(Some("wrr"), false), (None, true), (None, false)]);
    assert!(played(&levels[0].file.to_toml(), "wrr").state().won());
}

#[test]
fn every_symbol_has_its_meaning() {
    let (levels, _) = read(&json!({ "levels": [{ "ascii": "bkfrwslgaov\nBKFRWSLGAOV\n1234567890." }] }).to_string());
    let objects = "miau dog flag rock wall skull lava water grass tile heart";
    let words = "IS YOU WIN DEFEAT PUSH STOP MOVE HOT MELT SINK .";
    assert_eq!(cells(&levels[0]), format!("{objects} / {} / {words}", objects.to_uppercase()));
}

#[test]
fn ids_become_safe_and_distinct_file_names() {
    let levels = ["../up", "A", "a", "a", ""].map(|id| json!({ "id": id, "ascii": "b" }));
    let (levels, _) = read(&json!({ "levels": levels }).to_string());
    assert_eq!(levels.iter().map(|each| &each.id).collect::<Vec<_>>(), ["---up", "A", "a-2", "a-3", "5"]);
}

#[test]
fn a_bad_level_is_reported_and_the_others_stay() {
    let set = json!({ "levels": [{ "ascii": "b?" }, { "id": 2 }, { "ascii": "" }, 7, { "ascii": "b" }] });
    let (levels, problems) = read(&set.to_string());
    assert_eq!(levels.len(), 1);
    let expected = [
        "levels[1].ascii: cell (1, 0): `?` is no Keke symbol",
        "levels[2]: the key `ascii` is missing",
        "levels[3].ascii: the board is 0 by 0; expected 1 by 1 to 256 by 256",
        "levels[4]: expected a table, found 7",
    ];
    assert_eq!(problems, expected);
}

#[test]
fn a_file_that_is_no_set_says_so() {
    assert_eq!(read("{}").1, ["the key `levels` is missing"]);
    assert_eq!(read_set("{\"levels\": [\n// fine\n{,}]}", &CATALOG).1[0].line, Some(3));
}
