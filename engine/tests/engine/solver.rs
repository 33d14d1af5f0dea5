//! The solver, held to a naive search on random levels, and tried on levels that need ideas.

use std::collections::HashSet;
use std::sync::Arc;

use miau_engine::check::check;
use miau_engine::job::Job;
use miau_engine::solver::{
    Answer, Budget, Difficulty, Goal, NEVER, Solver, Verdict, WaySearch, estimate_difficulty, solve,
};
use miau_engine::{Command, Format, Game, Input, Level, LevelFile, State};

use crate::properties::{sample, sample_with_patterns};
use crate::random::TRICKS;
use crate::support::level;

/// Breadth-first search by cloning, no deeper than `depth`. `None` if there are too many states to tell.
fn naive(level: &Level, depth: usize, key: impl Fn(&State) -> String) -> Option<Answer> {
    let mut layer = vec![(State::new(level), Vec::new())];
    let mut seen = HashSet::from([key(&layer[0].0)]);
    for _ in 0..depth {
        let mut next = Vec::new();
        for ((state, moves), input) in
            layer.iter().flat_map(|node| level.inputs().iter().map(move |&input| (node, input)))
        {
            let (mut state, moves) = (state.clone(), [moves.as_slice(), &[input]].concat());
            if !state.step(level, input).is_accepted() {
                continue;
            } else if state.won() {
                return Some(Answer::Solved { moves, optimal: true });
            } else if seen.len() > 1200 || state.entities().count() > 60 {
                return None;
            } else if seen.insert(key(&state)) {
                next.push((state, moves));
            }
        }
        layer = next;
    }
    Some(Answer::Unsolvable)
}

/// Holds the solver to the naive answer. Says whether the level can be won, if the naive search could tell.
fn agree(level: &Arc<Level>, goal: Goal, expected: Option<Answer>) -> Option<bool> {
    let expected = expected?;
    assert_eq!(solve(level, goal, Budget::states(100_000), NEVER), expected);
    Some(expected != Answer::Unsolvable)
}

fn assert_both_verdicts_are_common(verdicts: &[Option<bool>]) {
    let counts = [true, false].map(|verdict| verdicts.iter().filter(|&&each| each == Some(verdict)).count());
    assert!(counts.iter().all(|count| count * 20 > verdicts.len()), "won and lost: {counts:?}");
}

#[test]
fn the_solver_agrees_with_a_naive_search_under_word_rules() {
    assert_both_verdicts_are_common(&sample(300, 4, 0, |level, _| {
        let key = |state: &State| format!("{:?}", state.view(level).entities);
        // A state of format 2 has more in it than a view shows, so there the next test's search is used.
        if level.format() == Format::One {
            agree(level, Goal::shortest(), naive(level, 1200, key))
        } else {
            agree_within_8(level)
        }
    }));
}

/// Reactions read counters that no view shows, so this search keys on the whole state and is bounded in depth.
fn agree_within_8(level: &Arc<Level>) -> Option<bool> {
    agree(level, Goal::shortest().within(8), naive(level, 8, |state| format!("{:?}", state.snapshot(level))))
}

#[test]
fn the_solver_agrees_with_a_naive_search_under_reactions() {
    assert_both_verdicts_are_common(&sample(400, 4, 4, |level, _| agree_within_8(level)));
}

#[test]
fn the_solver_agrees_with_a_naive_search_under_patterns() {
    let within_5 = |level: &Arc<Level>, _: &[Command]| {
        agree(level, Goal::shortest().within(5), naive(level, 5, |state| format!("{:?}", state.snapshot(level))))
    };
    assert_both_verdicts_are_common(&sample_with_patterns(200, 4, within_5));
}

#[test]
fn a_limit_never_makes_a_level_unsolvable() {
    let gave_up = sample(200, 5, 2, |level, _| {
        let solvable = solve(level, Goal::any(), Budget::states(300), NEVER).moves().is_some();
        let limited = [Goal::any, Goal::shortest].map(|goal| {
            [
                solve(level, goal(), Budget::states(0), NEVER),
                solve(level, goal(), Budget::states(6), NEVER),
                solve(level, goal(), Budget { memory_bytes: 100, ..Budget::states(300) }, NEVER),
                solve(level, goal(), Budget::states(300), &|| true),
            ]
        });
        assert!(!(solvable && limited.as_flattened().contains(&Answer::Unsolvable)), "{limited:?}");
        solvable && limited.as_flattened().iter().all(|answer| matches!(answer, Answer::GaveUp(_)))
    });
    assert!(gave_up.contains(&true));
}

#[test]
fn the_number_of_threads_leaves_no_trace() {
    let level = level(
        r#"
        given = ["MIAU IS YOU", "ROCK IS PUSH"]
        map = """
        miau .    .    .  . .   .
        .    FLAG rock .  . .   .
        .    .    .    IS . .   .
        .    rock .    .  . WIN .
        .    .    .    .  . .   flag
        """
        "#,
    );
    for (goal, states) in [(Goal::shortest(), 12_000), (Goal::shortest(), 60_000), (Goal::any(), 60_000)] {
        let [one, two, three] = [1, 2, 3].map(|threads| {
            let mut solver =
                Solver::new(Game::new(level.clone()), goal.clone(), Budget { threads, ..Budget::states(states) });
            (solver.run(NEVER), solver.states())
        });
        assert!(one.1 > 10_000, "a search this small stays on one thread");
        assert_eq!([&two, &three], [&one; 2]);
    }
}

/// Runs `test` on small levels of each kind: with word rules alone, with hidden rules, and with patterns.
fn sample_all<T>(cases: u32, test: impl Fn(&Arc<Level>, &[Command]) -> T) -> Vec<T> {
    [sample(cases, 5, 0, &test), sample(cases, 5, 4, &test), sample_with_patterns(cases, 5, &test)]
        .into_iter()
        .flatten()
        .collect()
}

/// With budgets this small, breadth-first search soon gives way to the explorer and the searches by novelty.
#[test]
fn no_claim_of_the_quick_searches_goes_against_breadth_first_search() {
    let left_breadth_first = sample_all(120, |level, _| {
        let shortest = solve(level, Goal::shortest(), Budget::states(3000), NEVER);
        let answers = [8, 60, 1500].map(|states| solve(level, Goal::any(), Budget::states(states), NEVER));
        for answer in &answers {
            match (answer, &shortest) {
                (Answer::GaveUp(_), _) | (_, Answer::GaveUp(_)) => {}
                (Answer::Solved { moves, optimal }, Answer::Solved { moves: fewest, .. }) => {
                    assert!(moves.len() == fewest.len() || (moves.len() > fewest.len() && !optimal), "{answer:?}");
                }
                _ => assert_eq!(*answer, shortest),
            }
        }
        answers.iter().any(|answer| matches!(answer, Answer::Solved { optimal: false, .. }))
    });
    assert!(left_breadth_first.iter().filter(|&&it| it).count() >= 5, "the quick searches were hardly tried");
}

/// The sentences that some moves form, and those that they break, by the turn records.
fn changes(level: &Arc<Level>, moves: &[Input]) -> ([HashSet<String>; 2], bool) {
    let (mut game, mut changes) = (Game::new(level.clone()), [HashSet::new(), HashSet::new()]);
    for &input in moves {
        let record = game.apply(input.into());
        for (all, more) in changes.iter_mut().zip([record.rules_added, record.rules_removed]) {
            all.extend(more.into_iter().map(|change| change.rule.text));
        }
    }
    (changes, game.state().won())
}

/// Every winning sequence of up to four moves.
fn short_wins(level: &Arc<Level>) -> Vec<Vec<Input>> {
    let (mut layer, mut wins) = (vec![(State::new(level), Vec::new())], Vec::new());
    for _ in 0..4 {
        for (state, moves) in std::mem::take(&mut layer).into_iter().filter(|(state, _)| state.entities().count() < 60)
        {
            for input in Input::ALL {
                let (mut state, moves) = (state.clone(), [&moves[..], &[input]].concat());
                if state.step(level, input).is_accepted() {
                    if state.won() { wins.push(moves) } else { layer.push((state, moves)) }
                }
            }
        }
    }
    wins
}

#[test]
fn ways_win_differ_and_if_complete_cover_every_short_win() {
    let counts = sample_all(60, |level, _| {
        let found = WaySearch::new(level, &[], Budget::states(3000)).run(NEVER);
        for way in &found.ways {
            let told = [&way.forms, &way.breaks].map(|list| HashSet::from_iter(list.clone()));
            assert_eq!(changes(level, &way.moves), (told, true));
        }
        assert_eq!(HashSet::<&String>::from_iter(found.ways.iter().map(|way| &way.summary)).len(), found.ways.len());
        for moves in if found.is_complete { short_wins(level) } else { Vec::new() } {
            let ([formed, broken], _) = changes(level, &moves);
            let does = |list: &[String], done: &HashSet<String>| list.iter().all(|it| done.contains(it));
            assert!(found.ways.iter().any(|way| does(&way.forms, &formed) && does(&way.breaks, &broken)), "{moves:?}");
        }
        (found.ways.len(), found.is_complete)
    });
    assert!(
        counts.iter().any(|&(ways, _)| ways > 1) && counts.iter().any(|&(ways, is_complete)| ways > 0 && is_complete)
    );
}

#[test]
fn an_intention_is_proved_only_if_no_short_win_goes_against_it() {
    let verdicts = sample_all(60, |level, commands| {
        let wins = Vec::from_iter(short_wins(level).iter().take(60).map(|moves| changes(level, moves).0));
        let step = |command: &Command| if let Command::Step(input) = *command { Some(input) } else { None };
        let at_random = changes(level, &Vec::from_iter(commands.iter().filter_map(step))).0;
        let Some(sentence) = wins.iter().chain([&at_random]).flatten().flatten().min().filter(|_| !wins.is_empty())
        else {
            return Vec::new();
        };
        let mut file = LevelFile { plain_win: true, ..level.file.clone() };
        [file.intended.forms, file.intended.breaks, file.intended.never] = [(); 3].map(|()| vec![sentence.clone()]);
        let stated = Arc::new(Level::compile(file, "level", None, &TRICKS).unwrap());
        let intents = check(&stated, Budget::states(2000)).run(NEVER).intents;
        for (list, intent) in intents.iter().enumerate() {
            let goes_against = |changes: &[HashSet<String>; 2]| changes[list % 2].contains(sentence) == (list == 2);
            match &intent.moves {
                Some(moves) => assert!(changes(level, moves).1 && goes_against(&changes(level, moves).0)),
                None => assert!(intent.verdict == Verdict::Unknown || !wins.iter().any(goes_against), "{intent:?}"),
            }
        }
        intents.iter().map(|intent| intent.verdict).collect()
    });
    assert!([Verdict::Proved, Verdict::Refuted].iter().all(|verdict| verdicts.concat().contains(verdict)));
}

const LOOSE_WORDS: &str = r#"
    given = ["MIAU IS YOU"]
    map = """
    miau . .    . . . . .  . . .   . .
    .    . .    . . . . .  . . .   . .
    .    . FLAG . . . . .  . . .   . .
    .    . .    . . . . .  . . .   . .
    .    . .    . . . . .  . . .   . .
    .    . .    . . . . .  . . WIN . .
    .    . .    . . . . .  . . .   . .
    .    . .    . . . . IS . . .   . .
    .    . .    . . . . .  . . .   . flag
    """
"#;

/// The rock must be made PUSH, open the way over the water, and then be made WIN with the same two words.
const TWO_IDEAS: &str = r#"
    given = ["MIAU IS YOU", "WATER IS SINK", "WALL IS STOP"]
    map = """
    .    .    . .    . . .  . wall  . .   . .
    .    ROCK . .    . . .  . wall  . .   . .
    .    .    . rock . . IS . wall  . .   . .
    miau .    . .    . . .  . water . .   . .
    .    .    . rock . . .  . wall  . WIN . .
    .    PUSH . .    . . .  . wall  . .   . .
    .    .    . .    . . .  . wall  . .   . .
    """
"#;

#[test]
fn open_rooms_with_loose_words_take_few_states_in_both_formats() {
    for (text, format) in [LOOSE_WORDS, TWO_IDEAS].into_iter().flat_map(|text| [(text, 1), (text, 2)]) {
        let answer = solve(&level(&format!("format = {format}{text}")), Goal::any(), Budget::states(100_000), NEVER);
        assert!(answer.moves().is_some_and(|moves| moves.len() < 80), "{answer:?} for{text}");
    }
}

#[test]
fn a_solution_is_shortened_though_its_player_is_made_anew_on_the_way() {
    let level = level(
        r#"
        given = ["MIAU AND DOG AND FISH IS YOU", "MIAU HAS DOG", "DOG HAS FISH", "WATER IS SINK", "WALL IS STOP"]
        map = """
        wall wall  wall wall  . .    . . . . . .  . . .   . .
        miau water .    water . .    . . . . . .  . . .   . .
        wall wall  wall wall  . FLAG . . . . . .  . . .   . .
        .    .     .    .     . .    . . . . . .  . . .   . .
        .    .     .    .     . .    . . . . . .  . . WIN . .
        .    .     .    .     . .    . . . . . IS . . .   . .
        .    .     .    .     . .    . . . . . .  . . .   . flag
        """"#,
    );
    let answer = solve(&level, Goal::any(), Budget::states(200_000), NEVER);
    assert!(matches!(answer, Answer::Solved { optimal: false, .. }), "{answer:?}");
}

#[test]
fn the_explorer_gives_the_same_answer_on_any_number_of_threads() {
    let unwinnable = level(&TWO_IDEAS.replace("WIN", "HOT"));
    for level in [level(TWO_IDEAS), unwinnable] {
        let [one, two, three] = [1, 2, 3].map(|threads| {
            let mut solver = Solver::from_start(&level, Goal::any(), Budget { threads, ..Budget::states(120_000) });
            (solver.run(NEVER), solver.states())
        });
        assert_eq!([&two, &three], [&one; 2]);
    }
}

#[test]
fn a_board_too_large_to_sketch_is_solved_all_the_same() {
    let wide = level(&format!("width = 70\n{}", LOOSE_WORDS.replace("given = [", "given = [\"FLAG IS WIN\", ")));
    assert!(solve(&wide, Goal::any(), Budget::states(20_000), NEVER).moves().is_some());
    assert_eq!(estimate_difficulty(&wide).run(NEVER), None);
}

#[test]
fn difficulty_follows_the_ideas_and_not_the_room() {
    let [walk, loose, two] = [&LOOSE_WORDS.replace("given = [", "given = [\"FLAG IS WIN\", "), LOOSE_WORDS, TWO_IDEAS]
        .map(|text| estimate_difficulty(&level(text)).run(NEVER).unwrap());
    assert!(walk == Difficulty::VeryEasy && loose <= Difficulty::Easy && loose < two, "{walk}, {loose}, {two}");
}
