//! Hints after a few random moves in each built-in level, on one thread. `docs/performance.md` has the figures.

use std::sync::Arc;
use std::time::Instant;

use miau_content::built_in;
use miau_engine::generate::Mulberry32;
use miau_engine::inference::Knowledge;
use miau_engine::job::{Job, NEVER};
use miau_engine::solver::{Goal, Hint, HintSearch};
use miau_engine::{Game, Input, Level};

const TRIES: usize = 3;
const MOST_MOVES: u32 = 20;

/// A game after some random moves, and the goal that keeps a hint off the rules that those have not shown.
fn wander(level: &Arc<Level>, dice: &mut Mulberry32) -> (Game, Goal) {
    let (mut game, mut knowledge) = (Game::new(level.clone()), Knowledge::default());
    for _ in 0..=dice.next_u32() % MOST_MOVES {
        let record = game.apply(Input::ALL[dice.next_u32() as usize % Input::ALL.len()].into());
        knowledge.learn(&game, &record);
    }
    (game, Goal::any().avoiding(knowledge.undiscovered(level)))
}

fn main() {
    let (library, mut dice) = (built_in::library(), Mulberry32::new(1));
    let sources = built_in::worlds().into_iter().flat_map(|world| world.levels);
    let levels = Vec::from_iter(sources.filter_map(|source| source.load(&library.catalog).ok()).map(Arc::new));
    let (mut seconds, mut slowest_step, mut unsure) = (Vec::new(), 0f64, 0);
    for level in levels.iter().flat_map(|level| std::iter::repeat_n(level, TRIES)) {
        let (game, goal) = wander(level, &mut dice);
        let began = Instant::now();
        let mut search = HintSearch::new(&game, goal);
        let hint = loop {
            let step = Instant::now();
            let hint = search.step(NEVER);
            slowest_step = slowest_step.max(step.elapsed().as_secs_f64());
            if let Some(hint) = hint {
                break hint;
            }
        };
        seconds.push(began.elapsed().as_secs_f64());
        unsure += usize::from(matches!(hint, Hint::Undo { proved: false, .. } | Hint::Nothing));
    }
    seconds.sort_by(f64::total_cmp);
    let [median, most, slowest] = [50, 95, 100].map(|percent| 1000.0 * seconds[(seconds.len() - 1) * percent / 100]);
    println!("{} hints: median {median:.1} ms, 95% within {most:.0} ms, slowest {slowest:.0} ms", seconds.len());
    println!("The slowest step took {:.0} ms.", 1000.0 * slowest_step);
    println!("{unsure} gave no next move and no proof.");
}
