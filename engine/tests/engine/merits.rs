//! The four marks of a good level.

use std::sync::Arc;

use miau_engine::merits::Merits;
use miau_engine::{Command, Level, parse_moves};

fn merits(map: &str, moves: &str) -> Merits {
    let text = format!("given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = '''\n{map}'''");
    let level = Arc::new(Level::from_toml(&text, &miau_content::built_in::library().catalog).unwrap());
    let input = |command| if let Command::Step(input) = command { input } else { panic!("{command:?}") };
    Merits::of(&level, &Vec::from_iter(parse_moves(moves).unwrap().into_iter().map(input)))
}

#[test]
fn a_plain_walk_has_only_the_mark_for_its_states() {
    let walk = merits("miau . . flag", "rrr");
    assert_eq!((walk.rule_changes, walk.has_reversal, walk.tail, walk.walking), (0, false, 3, 3));
    assert_eq!([4999, 5000].map(|states| walk.marks(states)), [0, 1]);
}

#[test]
fn a_sentence_that_is_made_and_broken_again_is_a_reversal() {
    let map = ". . miau\n. . STOP\nROCK IS .\n. . . flag";
    let made = merits(map, "d");
    assert_eq!((made.rule_changes, made.has_reversal), (1, false));
    let broken = merits(map, "ddrd");
    assert_eq!((broken.rule_changes, broken.has_reversal, broken.tail, broken.walking), (2, true, 2, 2));
    assert_eq!([broken.marks(5000), merits(map, "dd").marks(5000)], [3, 4]);
}
