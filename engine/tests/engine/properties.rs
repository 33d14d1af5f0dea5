//! Seeded property tests on random levels.

use std::cell::RefCell;
use std::sync::Arc;

use miau_engine::words::Class;
use miau_engine::{BuiltIn, Catalog, Command, Format, Game, Level, spell_moves};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::laws;
use crate::random::{Dice, TRICKS};
use crate::support::CATALOG;

/// So many cases of each format. `MIAU_MORE_CASES` multiplies that, for a long run.
pub fn sample<T>(cases: u32, side: usize, reactions: usize, test: impl Fn(&Arc<Level>, &[Command]) -> T) -> Vec<T> {
    sample_from(cases, &CATALOG, |dice| dice.level(side, reactions), test)
}

pub fn sample_with_patterns<T>(cases: u32, side: usize, test: impl Fn(&Arc<Level>, &[Command]) -> T) -> Vec<T> {
    sample_from(cases, &TRICKS, |dice| dice.level_with_patterns(side, 2), test)
}

fn sample_from<T>(
    cases: u32,
    catalog: &Catalog,
    draw: impl Fn(&mut Dice) -> String,
    test: impl Fn(&Arc<Level>, &[Command]) -> T,
) -> Vec<T> {
    let cases = cases * std::env::var("MIAU_MORE_CASES").map_or(1, |times| times.parse().unwrap());
    [Format::One, Format::Two].into_iter().flat_map(|format| sample_of(format, cases, catalog, &draw, &test)).collect()
}

/// Runs `test` on random levels, each with random commands, and returns what it said of them.
fn sample_of<T>(
    format: Format,
    cases: u32,
    catalog: &Catalog,
    draw: impl Fn(&mut Dice) -> String,
    test: impl Fn(&Arc<Level>, &[Command]) -> T,
) -> Vec<T> {
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 300, ..Config::default() };
    let (results, failing) = (RefCell::new(Vec::new()), RefCell::new(String::new()));
    let outcome = TestRunner::new(config).run(&(vec(any::<u8>(), 250), vec(any::<u8>(), 0..60)), |(board, moves)| {
        let (text, commands) = (draw(&mut Dice::new(&board, format)), Dice::new(&moves, format).commands());
        if let Ok(level) = Level::from_toml(&text, catalog) {
            let last_failure = failing.replace(format!("# moves: {}\n{text}", spell_moves(&commands)));
            let result = test(&level.into(), &commands);
            results.borrow_mut().push(result);
            failing.replace(last_failure);
        }
        Ok(())
    });
    assert!(outcome.is_ok(), "it fails on this level:\n{}", failing.borrow());
    assert!(results.borrow().len() * 10 > cases as usize * 8, "too few of the levels load");
    results.into_inner()
}

#[test]
fn undo_refusal_and_records_are_exact_under_word_rules() {
    sample(600, 6, 0, laws::play_is_exact);
}

#[test]
fn undo_refusal_and_records_are_exact_under_reactions() {
    sample(1000, 5, 5, laws::play_is_exact);
}

#[test]
fn a_state_rebuilt_from_scratch_plays_like_one_reached_by_moves() {
    for reactions in [0, 5] {
        sample(200, 6, reactions, |level, commands| laws::a_rebuilt_state_plays_alike(level, commands, &CATALOG));
    }
}

#[test]
fn the_same_moves_give_the_same_records() {
    sample(150, 6, 0, laws::replay_is_exact);
    sample(300, 5, 5, laws::replay_is_exact);
}

#[test]
fn any_level_survives_being_written() {
    sample(300, 6, 5, |level, _| laws::writing_loses_nothing(level, &CATALOG));
}

#[test]
fn undo_refusal_records_and_traces_are_exact_under_patterns() {
    sample_with_patterns(400, 5, |level, commands| {
        let commands = &commands[..commands.len().min(20)];
        laws::play_is_exact(level, commands);
        laws::a_rebuilt_state_plays_alike(level, &commands[..commands.len() / 2], &TRICKS);
        laws::a_trace_changes_nothing(level, commands);
        laws::writing_loses_nothing(level, &TRICKS);
    });
}

/// With such rules, moves take the long way through the rule sets.
#[test]
fn patterns_that_match_nothing_change_no_move() {
    sample(1000, 6, 0, |level, commands| {
        // Under rules of `step`, what a pulled thing of format 2 pushes passes over the puller, which is in the plan.
        if level.format() == Format::Two && level.lexicon.numbered(BuiltIn::Pull).is_some() {
            return;
        }
        let idle = "'[> heart | heart] -> [halt heart | heart]'";
        // Any other pass has conditions judged once more.
        let has_conditions = BuiltIn::all(level.format()).any(|word| {
            matches!(word.class(), Class::Prefix | Class::Infix(_)) && level.lexicon.numbered(word).is_some()
        });
        let moments = &["step", "intent", "blocked", "moved"][..if has_conditions { 1 } else { 4 }];
        let passes = String::from_iter(moments.iter().map(|moment| format!("{moment} = {idle}\n")));
        let text = format!("{}[patterns]\n{passes}", level.file.to_toml());
        let (mut plain, mut patterned) = (Game::new(level.clone()), Game::new(crate::support::level(&text)));
        for &command in commands.iter().take(20) {
            assert_eq!(plain.apply(command).accepted, patterned.apply(command).accepted);
            assert_eq!(plain.state().view(level).entities, patterned.state().view(patterned.level()).entities);
            if plain.state().entities().count() > 100 {
                break;
            }
        }
    });
}
