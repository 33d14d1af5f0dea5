//! The built-in game: its levels, its laws and its maps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_content::built_in;
use miau_content::library::Library;
use miau_content::map::{self, Access, MapWalk, Place, Record, Standing};
use miau_content::pack::notebook_warnings;
use miau_engine::job::Job;
use miau_engine::merits::Merits;
use miau_engine::solver::{Budget, Goal, NEVER, Solver};
use miau_engine::{BuiltIn, Format, Game, Level, Pos, parse_moves};
use serde_json::Value;

use crate::content::library;
use crate::sandbox::Sandbox;

fn json_lines(arguments: &[&str]) -> Vec<Value> {
    Sandbox::new().miau(arguments).expect(0, &[]).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn levels(library: &Library) -> Vec<Arc<Level>> {
    library.levels().map(|(world, source)| library.load(source, Some(world)).unwrap()).collect()
}

fn solved(level: &Arc<Level>) -> Game {
    let mut game = Game::new(level.clone());
    game.play_all(&level.solution().unwrap());
    game
}

/// Whether a shortest-first search stores so many states.
fn takes(level: &Arc<Level>, states: u64) -> bool {
    let mut solver = Solver::from_start(level, Goal::shortest(), Budget::states(states));
    solver.run(NEVER);
    solver.states() >= states
}

#[test]
fn the_game_is_a_faultless_pack_that_uses_each_of_its_files() {
    let (files, library) = (built_in::files_in(&built_in::LEVELS), library());
    let (game, problems) = built_in::read_game(&files);
    let game = game.unwrap();
    assert_eq!([problems, notebook_warnings(&game, &library.catalog)].concat(), []);
    assert_eq!(Vec::from_iter(files.keys().filter(|name| !game.written.files.contains_key(*name))), [""; 0]);
    assert!(game.maps().all(|map| map.load(&library.catalog).unwrap().warnings.is_empty()));
    let warnings = map::warnings(&game, &library.catalog);
    assert!(
        matches!(&warnings[..], [retired] if retired.message.starts_with("no map has an entrance")),
        "{warnings:?}"
    );
}

#[test]
fn all_that_is_built_in_passes_its_check_with_no_warning_and_is_fair() {
    let lines = json_lines(&["check", "--json"]);
    assert_eq!(
        Vec::from_iter(lines.iter().filter(|line| line["problems"] != serde_json::json!([]))),
        [&Value::Null; 0]
    );
    assert_eq!(lines.iter().filter(|line| line["mod"].is_string()).count(), 6);

    let levels = levels(&library());
    let line_of = |level: &Level| lines.iter().find(|line| line["level"] == *level.id).unwrap();
    let mut blind_routes_in_the_garden = Vec::new();
    for level in levels.iter().filter(|level| !level.file.hidden.is_empty()) {
        let fairness = &line_of(level)["fairness"];
        let is_proved = |verdict| fairness[verdict] == "proved";
        assert!(["solvable", "discoverable", "rulesMatter"].into_iter().all(is_proved), "{}", line_of(level));
        match level.file.notebook {
            Some(_) => blind_routes_in_the_garden.push(fairness["blindRoute"].as_str().unwrap()),
            None => assert!(is_proved("blindRoute"), "{}", line_of(level)),
        }
    }
    assert!(blind_routes_in_the_garden.len() >= 20 && blind_routes_in_the_garden[..3] == ["proved"; 3]);
    assert!(blind_routes_in_the_garden.iter().filter(|verdict| **verdict == "refuted").count() >= 12);
    let unproved = Vec::from_iter(levels.iter().filter(|level| line_of(level)["optimal"] == false));
    assert!(unproved.iter().all(|level| level.format() == Format::Two), "a level of format 1 is proved shortest");
    assert_eq!(unproved.into_iter().filter(|level| takes(level, 1_000_000)).take(15).count(), 15);
}

#[test]
fn every_level_has_a_nudge_and_an_idea_and_most_of_format_2_have_three_marks() {
    let levels = levels(&library());
    assert_eq!(Vec::from_iter(levels.iter().filter(|level| level.file.hints.len() != 2).map(|it| &it.id)), [""; 0]);
    let new = Vec::from_iter(levels.iter().filter(|it| it.format() == Format::Two && it.file.hidden.is_empty()));
    assert!(new.len() >= 60 && new.iter().all(|level| level.file.intended != Default::default()));
    let marks =
        |level: &Arc<Level>| Merits::of(level, solved(level).inputs()).marks(if takes(level, 5000) { 5000 } else { 0 });
    assert!(new.iter().filter(|level| marks(level) >= 3).count() >= 45);
}

#[test]
fn every_basic_word_is_on_some_board_and_only_the_first_level_needs_no_rule_changed() {
    let levels = levels(&library());
    let pieces = levels.iter().flat_map(|level| &level.file.pieces);
    let on_boards = BTreeSet::from_iter(pieces.filter(|piece| piece.name.is_word()).map(|piece| piece.name.text()));
    let missing = BuiltIn::all(Format::One).map(BuiltIn::name).filter(|word| !on_boards.contains(word));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
    assert_eq!(Vec::from_iter(levels.iter().filter(|level| level.file.plain_win).map(|it| &*it.id)), ["first-steps"]);
}

#[test]
fn the_list_of_levels_is_in_the_order_of_the_map_and_keeps_the_retired_ones() {
    let lines = json_lines(&["levels", "--json"]);
    let first = serde_json::json!({ "id": "first-steps", "name": "First steps", "world": "First Words", "kind": "words", "on_map": true });
    assert_eq!(lines[0], first);
    assert!(lines.is_sorted_by_key(|line| line["on_map"] == false));
    let retired = lines.iter().find(|line| line["id"] == "hot-words").unwrap();
    assert_eq!((&retired["kind"], &retired["on_map"]), (&"hidden".into(), &false.into()));
    Sandbox::new().miau(&["solve", "hot-words"]).expect(0, &[]);
}

/// The levels and maps that are open to a player who wins all that they come to, except `unsolved`.
fn open_without(library: &Library, unsolved: &BTreeSet<&str>) -> BTreeSet<String> {
    let game = built_in::game();
    let maps = BTreeMap::from_iter(game.maps().map(|map| (map.id.clone(), map.load(&library.catalog).unwrap())));
    let mut open = BTreeSet::from(["home".to_owned()]);
    loop {
        let is_won = |id: &str| open.contains(id) && !unsolved.contains(id) && !maps.contains_key(id);
        let standing = Standing::new(&game, |level| Record { is_won: is_won(&level.id), ..Record::default() });
        let walks =
            open.iter().filter_map(|id| MapWalk::open(maps.get(id)?, &standing, &library.catalog, None, None).ok());
        let entered = walks.flat_map(|walk| walk.markers).filter_map(|marker| match marker.place {
            Place::Entrance { level, access: Access::Open | Access::Done, .. } => Some(level),
            _ => None,
        });
        let further = BTreeSet::from_iter(entered.chain(open.clone()));
        if std::mem::replace(&mut open, further).len() == open.len() {
            return open;
        }
    }
}

#[test]
fn the_last_level_is_open_to_a_player_who_leaves_out_every_hard_one() {
    let library = library();
    let (levels, game) = (levels(&library), built_in::game());
    let hard = BTreeSet::from_iter(levels.iter().filter(|level| takes(level, 60_000)).map(|level| &*level.id));
    assert!(open_without(&library, &hard).contains(game.pack.ends_after.as_ref().unwrap()));
    assert!(open_without(&library, &BTreeSet::new()).is_superset(&game.pack.on_map));
}

#[test]
fn the_last_map_is_solved_with_what_its_levels_are_turned_into() {
    let (library, game) = (library(), built_in::game());
    let load = |id: &str| game.level(id).unwrap().load(&library.catalog).unwrap();
    let play = |level: Arc<Level>, moves: &str| {
        let mut played = Game::new(level);
        played.play_all(&parse_moves(moves).unwrap());
        played
    };
    let changes = [
        ("paper-boat", "uu"),
        ("the-floor-is-lava", "uldrdlll"),
        ("out-of-body", "luulur"),
        ("by-a-thread", "ddldluuurull"),
    ];
    let became = BTreeMap::from_iter(changes.map(|(id, moves)| {
        let ended = play(load(id).into(), moves);
        (id, Vec::from_iter(ended.state().became().iter().map(|&kind| ended.level().lexicon.name(kind))))
    }));
    let entrance_at_the_end = |left_out: &str| {
        let became = |id: &str| became.get(id).filter(|_| id != left_out).cloned().unwrap_or_default();
        let standing = Standing::new(&game, |level| Record { became: became(&level.id), ..Record::default() });
        let mut walk =
            MapWalk::open(&load("off-the-map"), &standing, &library.catalog, None, Some(Pos::new(4, 5))).unwrap();
        walk.game = play(walk.game.level().clone(), "rllrruuldlluuurdrdlrddddlluuurrddldlududluruurrrrr");
        let Place::Entrance { level, .. } = &walk.underfoot()?.place else { return None };
        Some(level.clone())
    };
    assert_eq!(entrance_at_the_end(""), game.pack.ends_after);
    assert!(changes.iter().all(|(id, _)| entrance_at_the_end(id) != game.pack.ends_after));
}
