//! The generator: its random numbers, its ids, its guarantees, and the bytes that its version stands for.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use miau_engine::check::check;
use miau_engine::generate::{Generator, Mulberry32, Recipe, Style, generate};
use miau_engine::job::Job;
use miau_engine::reaction::Trigger;
use miau_engine::solver::{Answer, Budget, Goal, NEVER, Verdict, solve};
use miau_engine::{Catalog, Game, Level, LevelFile};
use serde_json::json;
use sha2::{Digest, Sha256};

const BUDGET: Budget = Budget::states(1_000_000);

static CORE: LazyLock<Catalog> = LazyLock::new(|| miau_content::built_in::library().catalog);

fn recipe(seed: u32, style: Style, world: u8, difficulty: u8) -> Recipe {
    Recipe { seed, style, world, difficulty, ..Recipe::default() }
}

fn every_world_and_difficulty(style: Style) -> impl Iterator<Item = Recipe> {
    (0..25).map(move |index| recipe(9000 + u32::from(index), style, 1 + index % 5, 1 + index / 5))
}

/// Loads the printed file, and holds it to all that a generated level promises.
fn checked(file: &LevelFile) -> Arc<Level> {
    let text = file.to_toml();
    let level = Arc::new(Level::from_toml(&text, &CORE).unwrap_or_else(|problems| panic!("{problems:?}\n{text}")));
    assert_eq!(level.file, *file, "printing loses nothing");
    assert_eq!(level.warnings, [], "{text}");
    let findings = check(&level, BUDGET).run(NEVER);
    assert_eq!(findings.problems_in_file(), [], "{text}");
    assert!(matches!(findings.answer, Answer::Solved { optimal: true, .. }), "{text}");
    if let Some(fairness) = findings.fairness {
        assert_eq!([fairness.discoverable, fairness.rules_matter], [Verdict::Proved; 2], "{text}");
    }
    assert!(file.name.is_some() && file.hints.len() == 1 && file.hidden.iter().all(|rule| rule.description.is_some()));
    assert!(!file.generator.as_ref().unwrap().contains_key("fallback"), "{text}");
    level
}

#[test]
fn mulberry32_agrees_with_its_javascript_form() {
    // Printed by Node.js, with `Math.imul` and `>>>`.
    let expected = [
        (0, [1144304738, 1416247, 958946056, 627933444]),
        (1, [2693262067, 11749833, 2265367787, 4213581821]),
        (42, [2581720956, 1925393290, 3661312704, 2876485805]),
        (u32::MAX, [3850105811, 813802916, 3073704848, 4054706436]),
    ];
    for (seed, values) in expected {
        let mut random = Mulberry32::new(seed);
        assert_eq!(values.map(|_| random.next_u32()), values, "seed {seed}");
    }
}

#[test]
fn golden_levels_keep_their_bytes() {
    for (id, text) in [
        ("g1-h5d4-1", include_str!("../golden/g1-h5d4-1.toml")),
        ("g1-w5d3-1", include_str!("../golden/g1-w5d3-1.toml")),
        ("g2-h5d4-1", include_str!("../golden/g2-h5d4-1.toml")),
        ("g2-w5d4-1", include_str!("../golden/g2-w5d4-1.toml")),
    ] {
        assert_eq!(generate(Recipe::from_id(id).unwrap()).to_toml(), text);
    }
    let digests = include_str!("../golden/digests.txt");
    assert!(digests.lines().count() >= 100);
    for (digest, id) in digests.lines().map(|line| line.split_once(' ').unwrap()) {
        let text = generate(Recipe::from_id(id).unwrap()).to_toml();
        let found: String = Sha256::digest(&text).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(found, digest, "{id} has changed, but a released recipe keeps its level:\n{text}");
    }
}

#[test]
fn hidden_rule_levels_are_fair_in_every_world() {
    for recipe in every_world_and_difficulty(Style::Hidden) {
        assert_eq!(checked(&generate(recipe)).file.hidden.len(), usize::from(recipe.difficulty));
    }
}

#[test]
fn word_puzzles_cannot_be_won_without_changing_a_rule() {
    for recipe in every_world_and_difficulty(Style::Words) {
        let level = checked(&generate(recipe));
        assert!(level.file.hidden.is_empty() && level.file.given.is_empty());
        assert_eq!(solve(&level, Goal::shortest().keeping_rules(), BUDGET, NEVER), Answer::Unsolvable);
    }
}

#[test]
fn compact_levels_are_small_and_proved_in_every_world() {
    for (style, world) in [Style::Hidden, Style::Words].into_iter().flat_map(|style| (1..=5).map(move |it| (style, it)))
    {
        let level = checked(&generate(Recipe { version: 2, ..recipe(40, style, world, 1 + world % 3) }));
        assert!(level.size().area() <= 56);
        assert_eq!(level.file.hidden.is_empty(), style == Style::Words);
        let starts_with_a_goal = Game::new(level).rules().iter().any(|rule| rule.predicate == "WIN");
        assert_eq!(starts_with_a_goal, style == Style::Hidden, "a word puzzle cannot be won as its rules stand");
    }
    let most = Recipe { version: 2, rules: Some(Recipe::MOST_RULES), ..recipe(1, Style::Hidden, 5, 2) };
    assert_eq!(checked(&generate(most)).file.hidden.len(), usize::from(Recipe::MOST_RULES));
}

#[test]
fn the_number_of_rules_is_as_asked_at_any_difficulty() {
    for (world, rules) in (1..=5).flat_map(|world| (1..=Recipe::MOST_RULES).map(move |rules| (world, rules))) {
        let recipe = Recipe { rules: Some(rules), ..recipe(u32::MAX, Style::Hidden, world, 6 - rules) };
        assert_eq!(checked(&generate(recipe)).file.hidden.len(), usize::from(rules));
    }
}

#[test]
fn worlds_differ_in_kind() {
    let levels = |world| (0..40).map(move |seed| generate(recipe(seed, Style::Hidden, world, 2)));
    let triggers = |world| -> BTreeSet<String> {
        levels(world).flat_map(|file| file.hidden).map(|rule| rule.trigger.to_string()).collect()
    };
    let has_all = |world, wanted: &[Trigger]| {
        BTreeSet::from_iter(wanted.iter().map(Trigger::to_string)).is_subset(&triggers(world))
    };
    assert_eq!(triggers(1), [Trigger::PlayerTouch.to_string()].into());
    assert!(has_all(2, &[Trigger::DeathCount, Trigger::TimerBelow, Trigger::MoveDirection]));
    assert!(levels(2).any(|file| file.given.iter().any(|sentence| sentence.ends_with("IS MOVE"))));
    assert!(levels(3).all(|file| file.pieces.iter().any(|piece| piece.name.is_word())));
    assert!(has_all(3, &[Trigger::SentenceFormed, Trigger::SentenceBroken]));
    assert!(levels(4).any(|file| file.hidden.iter().any(|rule| !rule.condition.after.is_empty())));
    assert!(has_all(5, &[Trigger::PlayerTouch, Trigger::DeathCount, Trigger::SentenceFormed, Trigger::Destroyed]));
}

#[test]
fn a_level_records_its_version_and_inputs() {
    let recipe = Recipe { rules: Some(2), ..recipe(77, Style::Hidden, 3, 1) };
    let file = generate(recipe);
    assert_eq!(file.id.as_deref(), Some("g1-h3d1r2-77"));
    let table = json!({ "version": 1, "kind": "hidden", "seed": 77, "world": 3, "difficulty": 1, "rules": 2 });
    assert_eq!(file.generator.as_ref(), table.as_object());
}

#[test]
fn work_comes_in_pieces_and_a_finished_generator_starts_over() {
    let recipe = recipe(3, Style::Words, 2, 3);
    let mut generator = Generator::new(recipe);
    let mut run = || (1..).find_map(|calls| Some((calls, generator.step(NEVER)?))).unwrap();
    let (calls, file) = run();
    assert!(calls > 10);
    assert_eq!(file, generate(recipe));
    assert_eq!(run(), (calls, file));
}

#[test]
fn an_id_names_one_recipe_and_nothing_else_is_an_id() {
    for recipe in [Style::Hidden, Style::Words].into_iter().flat_map(every_world_and_difficulty) {
        assert_eq!(Recipe::from_id(&recipe.id()), Some(recipe));
    }
    let full = Recipe { rules: Some(5), ..recipe(u32::MAX, Style::Hidden, 5, 5) };
    assert_eq!(Recipe::from_id("g1-h5d5r5-4294967295"), Some(full));
    let others = "first-steps g3-h1d1-1 g1-h6d1-1 g1-h1d0-1 g1-w1d1r1-1 g1-x1d1-1 g1-h1d1-01 g1-h1d1-+1 g1-h1d1- \
                  g1-h1d1-4294967296 g1-h1d1r-1 g1-é1d1-1 --";
    for id in others.split_whitespace() {
        assert_eq!(Recipe::from_id(id), None, "{id}");
    }
}

#[test]
fn inputs_out_of_range_are_named_and_never_panic() {
    let good = recipe(1, Style::Hidden, 5, 1);
    assert_eq!(good.check(), Ok(()));
    for (bad, message) in [
        (Recipe { world: 6, ..good }, "the world must be from 1 to 5, not 6"),
        (Recipe { difficulty: 0, ..good }, "the difficulty must be from 1 to 5, not 0"),
        (Recipe { rules: Some(9), ..good }, "the number of hidden rules must be from 1 to 5, not 9"),
        (
            Recipe { rules: Some(1), style: Style::Words, ..good },
            "a word puzzle has no hidden rules; leave their number out",
        ),
    ] {
        assert_eq!(bad.check(), Err(message.into()));
        assert!(Recipe::from_id(&generate(bad).id.unwrap()).is_some());
    }
}

#[test]
fn dailies_follow_the_calendar() {
    // 21 December 2026 is a Monday.
    let week = [21, 22, 23, 24, 25, 26, 27].map(|day| Recipe::daily(2026, 12, day));
    assert_eq!(week.map(|daily| daily.difficulty), [2, 2, 3, 3, 4, 4, 5]);
    assert_eq!(week[4].seed, 20_261_225);
    for days in [[(2026, 12, 31), (2027, 1, 1)], [(2028, 2, 29), (2028, 3, 1)], [(2100, 2, 28), (2100, 3, 1)]] {
        let [before, after] = days.map(|(year, month, day)| Recipe::daily(year, month, day));
        assert_eq!(after.world, before.world % 5 + 1, "{days:?}");
    }
    for (year, month, day) in [(i32::MIN, 0, 0), (i32::MAX, 255, 255)] {
        assert_eq!(Recipe::daily(year, month, day).check(), Ok(()));
    }
}

#[test]
fn from_february_2027_the_dailies_are_compact_and_take_turns_in_kind() {
    let last_old = Recipe::daily(2027, 1, 31);
    assert_eq!((last_old.version, last_old.style), (1, Style::Hidden));
    // 1 February 2027 is a Monday.
    let days = Vec::from_iter((1..=14).map(|day| Recipe::daily(2027, 2, day)));
    assert!(days.iter().all(|daily| daily.version == 2) && days.windows(2).all(|pair| pair[0].style != pair[1].style));
    assert!(days.chunks(7).all(|week| week.iter().map(|daily| daily.difficulty).eq([2, 2, 3, 3, 4, 4, 5])));
}
