//! 900 random boards, with the results that a separate model of the word rules gave.

use serde_json::{Value, json};

use crate::support::played;

#[test]
fn every_board_ends_as_the_model_says() {
    let cases: Vec<Value> =
        include_str!("../cases/words.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 900);
    let is_wrong = |case: &&Value| {
        let game = played(case["level"].as_str().unwrap(), case["moves"].as_str().unwrap());
        let entities = game.state().view(game.level()).entities;
        let mut board: Vec<_> = entities
            .iter()
            .map(|each| (each.pos.x, each.pos.y, each.name.to_string(), each.facing.to_string()))
            .collect();
        board.sort();
        json!([board, game.state().moves(), game.state().won()])
            != json!([case["board"], case["accepted"], case["won"]])
    };
    let wrong: Vec<&Value> = cases.iter().filter(is_wrong).map(|case| &case["name"]).collect();
    assert!(wrong.is_empty(), "{} wrong: {wrong:?}", wrong.len());
}
