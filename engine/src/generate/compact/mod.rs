//! Version 2: one small board, varied a little at a time for as long as that makes a better puzzle of it.

mod census;
mod kit;
mod laws;
mod layout;
mod words;

use super::proof::{compile, wins, without_rule};
use super::{Mulberry32, Recipe, Style};
use crate::merits::Merits;
use crate::{Game, Input, LevelFile, Size};
use census::Census;
use kit::Kit;
use layout::Layout;

/// What it costs to set a board up and to weigh its solution, in positions.
const OVERHEAD: usize = 120;
/// The positions that a first guess may have.
const FIRST_POSITIONS: usize = 1200;
/// A kit is given up if no guess can be won for this share of the effort.
const SHARE_FOR_GUESSES: usize = 4;
/// A board that is worse by less than this is still taken, which gets a climb off a small peak.
const SLACK: i32 = 25;

/// What a difficulty asks for.
struct Aim {
    size: Size,
    /// More than these earn nothing.
    positions: usize,
    rule_changes: usize,
    moves: usize,
    /// The positions that all censuses together may meet.
    effort: usize,
}

impl Aim {
    /// Each kit that has come to nothing leaves less effort for the next.
    fn of(recipe: &Recipe, laws: u8, attempt: u16) -> Aim {
        let step = usize::from(recipe.difficulty) - 1;
        let (width, height) = match recipe.style {
            Style::Words => [(6, 5), (6, 5), (6, 5), (6, 5), (6, 6)][step],
            Style::Hidden => [(6, 5), (7, 5), (7, 6), (8, 6), (8, 7)][step.max(usize::from(laws) - 1)],
        };
        let (positions, effort) = match recipe.style {
            Style::Words => [(300, 40_000), (1500, 100_000), (4000, 220_000), (7000, 420_000), (11_000, 550_000)][step],
            Style::Hidden => [(60, 40_000), (200, 80_000), (600, 120_000), (1200, 160_000), (2500, 190_000)][step],
        };
        Aim {
            size: Size::new(width, height),
            positions,
            rule_changes: [2, 3, 4, 5, 6][step],
            moves: [10, 15, 20, 26, 34][step],
            effort: (effort / (1 + usize::from(attempt))).max(40_000),
        }
    }
}

/// A layout that can be won, and how good a puzzle it is.
#[derive(Clone)]
struct Rated {
    layout: Layout,
    score: i32,
    positions: usize,
    moves: usize,
    /// Its solution needs every hidden rule, or changes the sentences at least twice.
    is_sound: bool,
}

pub(super) struct Climb {
    random: Mulberry32,
    kit: Kit,
    aim: Aim,
    spent: usize,
    trial: Option<(Layout, Census)>,
    current: Option<Rated>,
    best: Option<Rated>,
}

impl Climb {
    pub fn new(recipe: &Recipe, attempt: u16) -> Climb {
        // Version 1 has the streams below these.
        let mut random = recipe.random(1024 + attempt);
        let laws = recipe.rules.unwrap_or([1, 2, 2, 3, 3][usize::from(recipe.difficulty) - 1]);
        let kit = match recipe.style {
            Style::Words => words::kit(recipe, &mut random),
            Style::Hidden => laws::kit(recipe, laws, &mut random),
        };
        Climb { random, kit, aim: Aim::of(recipe, laws, attempt), spent: 0, trial: None, current: None, best: None }
    }

    /// In the end it gives the best level with the length of its solution, if the kit has come to anything.
    pub fn advance(&mut self) -> Option<Option<(LevelFile, usize)>> {
        let Some((_, census)) = &mut self.trial else {
            let effort = if self.current.is_some() { self.aim.effort } else { self.aim.effort / SHARE_FOR_GUESSES };
            if self.spent >= effort {
                let best = self.best.take().filter(|best| best.is_sound);
                return Some(best.map(|best| (best.layout.tidied(&self.kit).file(&self.kit), best.moves)));
            }
            self.spent += OVERHEAD;
            self.trial = self.next_trial();
            return None;
        };
        let solution = census.advance()?;
        let (layout, census) = self.trial.take()?;
        self.spent += census.positions();
        let rated = self.rate(layout, &census, &solution?);
        if self.best.as_ref().is_none_or(|best| (rated.is_sound, rated.score) > (best.is_sound, best.score)) {
            self.best = Some(rated.clone());
        }
        if self.current.as_ref().is_none_or(|current| rated.score + SLACK >= current.score) {
            self.current = Some(rated);
        }
        None
    }

    fn next_trial(&mut self) -> Option<(Layout, Census)> {
        let (kit, random) = (&self.kit, &mut self.random);
        let (layout, most_positions) = match &self.current {
            None => (Layout::scattered(kit, self.aim.size, random), FIRST_POSITIONS),
            Some(current) => {
                let once = current.layout.varied(kit, random);
                let layout = if random.one_in(3) { once.varied(kit, random) } else { once };
                (layout, (2 * current.positions + 500).min(self.aim.positions * 8 / 5 + 500))
            }
        };
        let level = compile(layout.file(kit));
        let start = Game::new(level.clone());
        // With nothing WIN at first, no win can leave the rules as they are.
        let is_fit = kit.sentences.as_ref().is_none_or(|sentences| {
            let on_board = || start.rules().iter().filter(|rule| rule.axis.is_some());
            let is_first = |rule: &&crate::RuleRecord| {
                [&rule.subject, &rule.predicate]
                    .iter()
                    .zip(sentences.first)
                    .all(|(own, word)| own.eq_ignore_ascii_case(word))
            };
            on_board().all(|rule| is_first(&rule)) && on_board().count() == usize::from(sentences.first_stands)
        });
        is_fit.then(|| (layout, Census::new(level, most_positions)))
    }

    fn rate(&self, layout: Layout, census: &Census, solution: &[Input]) -> Rated {
        let (level, aim, positions) = (&census.level, &self.aim, census.positions());
        let merits = Merits::of(level, solution);
        let laws = 0..level.file.hidden.len();
        let idle_laws = laws.clone().filter(|&law| wins(&without_rule(level, law), solution)).count();
        // In eighths of a doubling.
        let size = (positions.min(aim.positions) as u128).pow(8).ilog2() as i32;
        let percent = |moves: usize| (100 * moves / merits.moves) as i32;
        let score = 3 * size
            + 45 * merits.rule_changes.min(aim.rule_changes) as i32
            + 70 * i32::from(merits.has_reversal)
            + 5 * merits.moves.min(aim.moves) as i32
            - 6 * merits.moves.saturating_sub(aim.moves) as i32
            - 2 * percent(merits.walking)
            - 3 * (percent(merits.tail) - 15).max(0)
            - 150 * idle_laws as i32
            - 4 * layout.specks(&self.kit) as i32;
        let is_sound = if laws.is_empty() { merits.rule_changes >= 2 } else { idle_laws == 0 };
        Rated { layout, score, positions, moves: merits.moves, is_sound }
    }
}
