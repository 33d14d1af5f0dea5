//! Each limit, from just inside and just outside.

use miau_engine::level::Piece;
use miau_engine::record::BlockReason;
use miau_engine::{Catalog, Command, Game, Level, LevelFile, Limit, Name, Outcome, Pos, Size, parse_moves};
use serde_json::json;

use crate::laws::seen;
use crate::support::{CATALOG, checked_mod, level, played};

fn assert_too_complex(game: &mut Game, letter: &str, limit: Limit) {
    let (before, undoable) = (seen(game.state(), game.level()), game.undoable());
    let record = game.apply(parse_moves(letter).unwrap()[0]);
    assert_eq!(game.last_outcome(), Outcome::TooComplex(limit));
    assert!(!record.accepted && record.movements.is_empty() && record.creations.is_empty());
    assert_eq!(record.blocks.iter().map(|block| block.reason).collect::<Vec<_>>(), [BlockReason::TooComplex]);
    assert!(seen(game.state(), game.level()) == before && game.undoable() == undoable);
}

fn refusal(text: &str) -> String {
    Level::from_toml(text, &CATALOG).map(drop).unwrap_err()[0].message.clone()
}

#[test]
fn a_run_may_have_4096_readings() {
    let text = |gap| format!("given = 'MIAU IS YOU'\nmap = 'miau IS+AND {gap} {}'", "ROCK+FLAG ".repeat(12));
    assert_too_complex(&mut played(&text("."), "w"), "r", Limit::Readings);
    assert_eq!(refusal(&text("")), "the level starts past a limit: a run of stacked words has more than 4096 readings");
}

#[test]
fn the_table_may_hold_10000_rules() {
    let names: Vec<String> = (0..100).map(|number| format!("n{number}")).collect();
    let has = |(place, name)| format!("{name} HAS {}", names[usize::from(place == 0)..].join(" AND "));
    let given: Vec<String> = names.iter().enumerate().map(has).chain(["MIAU IS YOU".into()]).collect();
    let nouns: String = names.iter().map(|name| format!("{name} = '🐱'\n")).collect();
    let text = |gap| format!("given = {given:?}\nmap = 'miau ROCK {gap} IS PUSH . MIAU IS YOU'\n[nouns]\n{nouns}");
    let mut game = played(&text("."), "");
    assert_eq!(game.rules().len(), 10_000);
    assert_too_complex(&mut game, "r", Limit::Rules);
    assert_eq!(refusal(&text("")), "the level starts past a limit: there are more than 10000 rules");
}

#[test]
fn a_board_may_hold_250000_entities() {
    let crowd = |count: usize| {
        let rock = |n: usize| Piece::new(Pos::new(n as u8, 1 + (n / 256 % 255) as u8), Name::object("rock"));
        let pieces = (1..count).map(rock).chain([Piece::new(Pos::new(0, 0), Name::object("miau"))]).collect();
        let given = vec!["MIAU IS YOU".into(), "MIAU MAKE FISH".into()];
        let file = LevelFile { size: Size::new(256, 256), pieces, given, ..LevelFile::default() };
        Level::compile(file, "crowd", None, &CATALOG)
    };
    let mut game = Game::new(crowd(249_999).unwrap().into());
    game.play_all(&parse_moves("r").unwrap());
    assert_eq!(game.state().entities().count(), 250_000);
    assert_too_complex(&mut game, "r", Limit::Entities);
    assert_eq!(crowd(250_001).map(drop).unwrap_err()[0].message, "the level has more than 250000 entities");
}

#[test]
fn one_firing_may_clear_a_full_board() {
    let rows = format!("{}\n", "rock+rock ".repeat(256)).repeat(256);
    let text = format!("map = '''{rows}'''\nhidden = [{{ trigger = 'turn', target = 'rock', effect = 'disappear' }}]");
    let record = played(&text, "").apply(parse_moves("w").unwrap()[0]);
    assert_eq!(record.reactions[0].tell.as_ref().unwrap().affected.len(), 2 * 256 * 256);
}

#[test]
fn a_turn_may_take_64_rounds() {
    let slide = |cells| {
        format!(
            "given = 'MIAU IS YOU'\nmap = 'miau {} .'
            hidden = [{{ trigger = 'player_touch', condition.object = 'ice', target = 'other', effect = 'nudge' }}]",
            "ice ".repeat(cells)
        )
    };
    assert_eq!(played(&slide(64), "r").state().entities().next().unwrap().0.pos, Pos::new(65, 0));
    assert_too_complex(&mut played(&slide(65), ""), "r", Limit::Rounds);
}

#[test]
fn a_towering_stack_runs_out_of_effort() {
    let text = |rule| format!("given = ['LAVA IS HOT', '{rule}']\nmap = 'lava {}'", ["rock"; 12_000].join("+"));
    assert_too_complex(&mut played(&text("ROCK IS MELT"), ""), "w", Limit::Effort);
    assert_eq!(
        refusal(&text("ROCK ON LAVA IS PUSH")),
        "the level starts past a limit: it takes more than 50000000 steps to work out"
    );
}

#[test]
fn a_crowd_that_slides_a_long_way_runs_out_of_effort() {
    let rule = "[[hidden]]\ntrigger = 'turn'\ntarget = 'rock'\neffect = 'nudge'\nparams = { repeat = true }";
    let text = format!("width = 256\nmap = '{}'\n{rule}", ["rock"; 30_000].join("+"));
    assert_too_complex(&mut played(&text, ""), "w", Limit::Effort);
}

#[test]
fn what_a_turn_makes_and_destroys_over_and_over_counts_towards_its_limits() {
    let churn = |target: &str| {
        format!(
            "given = ['MIAU IS YOU', 'MIAU HAS ALL']\nmap = 'miau rock miau exit miau'\nhidden = [
            {{ trigger = 'destroyed', condition.object = 'miau', target = {target}, effect = 'disappear' }},
            {{ trigger = 'turn', target = 'any', effect = 'disappear' }}]"
        )
    };
    for target in ["'any'", "'player'", "{ not = 'blue' }"] {
        assert_too_complex(&mut played(&churn(target), ""), "w", Limit::Effort);
    }
    let crowd = ["miau"; 1000].join("+");
    assert_too_complex(
        &mut played(&churn("{ at = 'here' }").replace("'miau rock", &format!("'{crowd} rock")), ""),
        "w",
        Limit::Entities,
    );
}

#[test]
fn a_level_may_use_a_thousand_nouns() {
    let text = |count: usize| {
        let names: Vec<String> = (0..count).map(|noun| format!("n{noun}")).collect();
        format!("nouns = {{ {} = {{}} }}\nmap = '{}'", names.join(" = {}, "), names.join("+"))
    };
    assert_eq!(level(&text(1000)).lexicon.nouns().count(), 1000);
    assert_eq!(refusal(&text(1001)), "a level may use at most 1000 nouns");
}

#[test]
fn a_board_may_be_256_by_256() {
    let map = |width, height| format!("map = '''\n{}'''", format!("{}\n", ". ".repeat(width)).repeat(height));
    assert_eq!(level(&map(256, 256)).size(), Size::new(256, 256));
    assert_eq!(refusal(&map(257, 1)), "the map is 257 by 1; the limit is 256 by 256");
    assert_eq!(refusal(&map(1, 257)), "the map is 1 by 257; the limit is 256 by 256");
    assert_eq!(refusal("width = 257\nheight = 1"), "expected a whole number from 1 to 256, found 257");
}

#[test]
fn a_push_may_span_the_widest_board() {
    let text = format!("given = ['MIAU IS YOU', 'ROCK IS PUSH']\nmap = 'miau {} .'", "rock ".repeat(254));
    let game = played(&text, "rr");
    assert_eq!(game.state().moves(), 1);
    assert!(game.state().entities().all(|(entity, _)| u32::from(entity.pos.x) == entity.id + 1));
}

#[test]
fn the_newest_10000_turns_can_be_undone() {
    let text = "given = 'MIAU IS YOU'\nmap = 'miau . . .'";
    let mut game = played(text, &format!("rr{}", "rl".repeat(5010)));
    let undone = std::iter::repeat_with(|| game.apply(Command::Undo)).take_while(|record| record.accepted).count();
    assert_eq!(undone, 10_000);
    let expected = played(text, &format!("rr{}", "rl".repeat(10)));
    assert_eq!(seen(game.state(), game.level()), seen(expected.state(), expected.level()));
}

#[test]
fn a_level_may_have_256_reactions() {
    let text =
        |rules| format!("map = 'miau'\n{}", "[[hidden]]\ntrigger='turn'\neffect='reverse_gravity'\n".repeat(rules));
    let game = played(&text(256), "w");
    assert_eq!(game.state().view(game.level()).fired.len(), 256);
    assert_eq!(refusal(&text(257)), "there are 257 reactions; the limit is 256");
}

#[test]
fn a_file_with_millions_of_entries_is_refused_before_it_is_parsed() {
    let message = "the file has more than 250000 keys and listed values, besides its objects";
    assert_eq!(refusal(&format!("given = [{}]", "'ab',".repeat(2_400_000))), message);
    assert_eq!(refusal(&format!("objects = [{}]", format!("[{}],", "1,".repeat(9)).repeat(200_000))), message);
    assert_eq!(refusal(&format!("[nouns]\n{}", String::from_iter((0..300_000).map(|n| format!("n{n}=1\n"))))), message);
    assert_eq!(refusal(&format!("objects = [{}]", "{a=1,b=1,c=1,d=1},".repeat(200_000))), message);
    assert_eq!(refusal(&format!("given = [{}]", "'ab' ".repeat(300_000))), message);
    for debris in ["]", "}", "=", "x=1\n"] {
        assert_eq!(refusal(&debris.repeat(300_000)), message, "{debris}");
    }
    let dotted = String::from_iter((0..40_000).map(|n| format!("n{n}.a.b.c.d.e.f.g=1\n")));
    assert!(refusal(&dotted).starts_with("the file has more than 252000 tables"));
}

#[test]
fn the_keys_of_objects_do_not_count_as_entries() {
    let object = "[[objects]]\nx = 0.0\ny = 0\nkind = 'object'\n'noun' = 'rock'\nfacing = 'up'\n";
    let data = miau_engine::data::parse_toml(&object.repeat(130_000)).unwrap();
    assert_eq!(data["objects"].as_array().unwrap().len(), 130_000);
}

#[test]
fn json_with_millions_of_values_is_refused_before_it_is_parsed() {
    use miau_engine::data::parse_json;
    let values = "1,".repeat(1_000_001);
    assert_eq!(parse_json(&format!("[{values}1]")).unwrap_err().message, "the file has more than 1000000 values");
    assert_eq!(parse_json(&format!(r#"["\\", "\"{values}"]"#)).unwrap(), json!(["\\", format!("\"{values}")]));
}

#[test]
fn a_board_full_of_blocked_movers_is_played_within_the_effort_of_a_turn() {
    // Were each to plan the whole queue ahead of it, this would take over a hundred million steps.
    let rows = format!("{}\n", format!("{} ", ["rock"; 7].join("+")).repeat(256)).repeat(128);
    assert_eq!(played(&format!("given = 'ROCK IS MOVE AND PUSH'\nmap = '''{rows}'''"), "w").state().moves(), 1);
}

#[test]
fn a_level_may_use_59_properties() {
    let load = |count: usize| {
        let names: Vec<String> = (0..count).map(|number| format!("p{number}")).collect();
        let properties: serde_json::Map<_, _> = names.iter().map(|name| (name.clone(), json!({}))).collect();
        let many = checked_mod(&json!({ "id": "many", "vocabulary": { "properties": properties } }));
        Level::from_toml(
            &format!("requires.many = '*'\nmap = 'YOU SINK {}'", names.join(" ")),
            &Catalog::build(vec![many]).0,
        )
    };
    assert!(load(53).is_ok());
    assert_eq!(load(54).unwrap_err()[0].message, "a level may use at most 59 different properties");
}
