//! What a player's standing makes of a map.

use std::sync::Arc;

use miau_content::map::{self, Access, MapWalk, Place, Record, Standing};
use miau_engine::catalog::Mod;
use miau_engine::{Catalog, Name, Pos, parse_moves};
use serde_json::json;

use crate::packs::{WALK, pack};
use crate::support::core;

/// The levels `a`, `b` and `c` along a path, with a gate before the last.
fn road(gate: &str) -> String {
    format!(
        "format = 2\nis_map = true\ngiven = ['MIAU IS SELECT']\npaths = ['tile']\nmap = 'tile+miau tile tile tile tile tile'
        objects = [
            {{ x = 1, y = 0, noun = 'level', opens = 'a' }},
            {{ x = 3, y = 0, noun = 'level', opens = 'b' }},
            {{ x = 4, y = 0, noun = 'door', gate = {{ {gate} }} }},
            {{ x = 5, y = 0, noun = 'level', opens = 'c', secret = true }},
        ]"
    )
}

fn with_map(text: &str) -> (Arc<Mod>, Catalog) {
    let files = [("map.toml", text), ("a.toml", WALK), ("b.toml", WALK), ("c.toml", WALK)];
    let pack = pack(json!({ "levels": files.map(|file| file.0) }), &files);
    (pack.clone(), Catalog::build(vec![core(), pack]).0)
}

fn walk(text: &str, record: impl Fn(&str) -> Record, moves: &str) -> MapWalk {
    let (pack, catalog) = with_map(text);
    let (map, standing) = (pack.levels[0].load(&catalog).unwrap(), Standing::new(&pack, |level| record(&level.id)));
    let mut walk = MapWalk::open(&map, &standing, &catalog, Some("p"), None).unwrap();
    walk.game.play_all(&parse_moves(moves).unwrap());
    walk
}

fn winner_of(ids: &str) -> impl Fn(&str) -> Record {
    move |id| Record { is_won: ids.contains(id), ..Record::default() }
}

fn warnings(text: &str) -> Vec<String> {
    let (pack, catalog) = with_map(text);
    map::warnings(&pack, &catalog).into_iter().map(|warning| warning.message).collect()
}

#[test]
fn the_way_opens_one_level_at_a_time() {
    for (won, furthest) in [("", 2), ("a", 3), ("ab", 5)] {
        assert_eq!(walk(&road("wins = 2"), winner_of(won), "rrrrrr").walker(), Some(Pos::new(furthest, 0)), "{won}");
    }
}

#[test]
fn a_gate_says_how_many_the_player_has_and_opens_at_enough() {
    let with_bonuses = |bonuses| move |_: &str| Record { is_won: true, bonuses, became: Vec::new() };
    let closed = walk(&road("bonuses = 5"), with_bonuses(1), "rrrrr");
    assert!(closed.markers.iter().any(|marker| matches!(marker.place, Place::Gate { has: 4, .. })));
    assert_eq!(closed.walker(), Some(Pos::new(3, 0)));
    assert_eq!(walk(&road("bonuses = 5"), with_bonuses(2), "rrrrr").walker(), Some(Pos::new(5, 0)));
}

#[test]
fn a_secret_is_not_there_until_the_way_to_it_is_won() {
    let has_c = |won| {
        let walk = walk(&road("wins = 2"), winner_of(won), "");
        walk.markers.iter().any(|marker| matches!(&marker.place, Place::Entrance { level, .. } if level == "c"))
    };
    assert!(!has_c("a") && has_c("ab"));
}

#[test]
fn a_level_that_became_something_is_that_on_the_map_and_can_still_be_entered() {
    let became =
        |id: &str| Record { became: Vec::from_iter((id == "a").then(|| Name::object("flag"))), ..Record::default() };
    let walk = walk(&road("wins = 2"), became, "r");
    let (level, state) = (walk.game.level(), walk.game.state());
    let flag = level.lexicon.nouns().find(|(_, noun)| &*noun.name == "flag").unwrap().0;
    assert!(state.entities().any(|(entity, _)| entity.kind.noun() == flag && entity.pos == Pos::new(1, 0)));
    assert!(matches!(walk.underfoot().unwrap().place, Place::Entrance { access: Access::Open, is_changed: true, .. }));
}

#[test]
fn a_first_map_leads_to_every_level_in_turn() {
    let text = map::starter(&["a", "b", "c"].map(String::from)).to_toml();
    let text = format!("nouns = {{ flower = '🌼', mushroom = '🍄' }}\n{text}");
    assert_eq!(warnings(&text), [""; 0]);
    let last = walk(&text, winner_of("ab"), "rrrrrr");
    assert!(matches!(&last.underfoot().unwrap().place, Place::Entrance { level, number: Some(3), .. } if level == "c"));
}

#[test]
fn an_author_hears_of_levels_that_no_player_can_get_to() {
    assert_eq!(warnings(&road("wins = 2")), [""; 0]);
    assert!(warnings(&road("wins = 3"))[0].starts_with("no player can get to `c`"));
    let misspelt = warnings(&road("wins = 1").replace("'b'", "'bb'"));
    assert!(
        misspelt[0].contains("`bb`, which the pack lacks") && misspelt[1].starts_with("no map has an entrance to `b`")
    );
}
