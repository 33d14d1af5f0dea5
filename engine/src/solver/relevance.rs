//! Whether a level's hidden rules change its shortest length, or spoil a shortest solution of the level without them.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::expand::Worker;
use super::stages::Solver;
use super::terms::{Answer, Budget, Goal, Verdict};
use super::walk::{Meter, slice_of};
use crate::job::{Boxed, Job, Stop, done, then};
use crate::{Input, Level};

/// `solved` is the answer of a search for a solution to `level`.
pub(super) fn rules_matter(level: &Arc<Level>, solved: &Answer, budget: Budget) -> Boxed<Verdict> {
    let (real, plain, solved) = (level.clone(), Arc::new(level.without_hidden_rules()), solved.clone());
    let known = solved.moves().map(<[Input]>::len);
    let goal = known.map_or(Goal::shortest(), |moves| Goal::shortest().within(moves));
    let is_shortest = matches!(solved, Answer::Solved { optimal: true, .. });
    then(Solver::from_start(&plain, goal, budget), move |without| match (without, solved) {
        (Answer::GaveUp(_), _) | (Answer::Unsolvable, Answer::GaveUp(_)) => done(Verdict::Unknown),
        (Answer::Unsolvable, Answer::Unsolvable) => done(Verdict::Refuted),
        (Answer::Unsolvable, _) | (_, Answer::Unsolvable) => done(Verdict::Proved),
        (Answer::Solved { moves, .. }, _) if is_shortest && Some(moves.len()) != known => done(Verdict::Proved),
        (Answer::Solved { moves, .. }, _) => then(SideBySide::new(plain, real, moves.len(), budget), move |differs| {
            done(if differs == Verdict::Refuted && !is_shortest { Verdict::Unknown } else { differs })
        }),
    })
}

/// The packed states of the level without its hidden rules, and with them.
type Pair = (Vec<u8>, Vec<u8>);

/// Plays every shortest way through the plain level on both levels at once. It proves that they differ if such a way
/// fails on the real level, or wins it sooner.
struct SideBySide {
    plain: (Arc<Level>, Worker),
    real: (Arc<Level>, Worker),
    /// Of a shortest solution to the plain level.
    length: usize,
    meter: Meter,
    /// The fewest moves that lead to each plain state.
    depths: FxHashMap<Vec<u8>, usize>,
    queue: VecDeque<(Pair, usize)>,
    seen: FxHashSet<Pair>,
}

impl SideBySide {
    fn new(plain: Arc<Level>, real: Arc<Level>, length: usize, budget: Budget) -> SideBySide {
        let (on_plain, on_real) = (Worker::new(&plain), Worker::new(&real));
        let start = (on_plain.codec.key(&plain, &on_plain.state), on_real.codec.key(&real, &on_real.state));
        SideBySide {
            plain: (plain, on_plain),
            real: (real, on_real),
            length,
            meter: Meter::new(budget),
            depths: FxHashMap::from_iter([(start.0.clone(), 0)]),
            queue: [(start, 0)].into(),
            seen: FxHashSet::default(),
        }
    }

    fn try_input(&mut self, from: &Pair, input: Input, depth: usize) -> Option<Verdict> {
        let ((plain, on_plain), (real, on_real)) = (&mut self.plain, &mut self.real);
        on_plain.codec.unpack(plain, &from.0, &mut on_plain.state);
        on_plain.state.step(plain, input).is_accepted().then_some(())?;
        let plain_key = on_plain.codec.key(plain, &on_plain.state);
        if !on_plain.state.won() && *self.depths.entry(plain_key.clone()).or_insert(depth) < depth {
            return None;
        }
        on_real.codec.unpack(real, &from.1, &mut on_real.state);
        on_real.state.step(real, input);
        let (wins_plain, wins_real) = (on_plain.state.won(), on_real.state.won());
        if (wins_plain && !wins_real) || (wins_real && depth < self.length) {
            return Some(Verdict::Proved);
        }
        let pair = (plain_key, on_real.codec.key(real, &on_real.state));
        if depth < self.length && self.seen.insert(pair.clone()) {
            if self.meter.charge(pair.0.len() + pair.1.len()).is_none() {
                return Some(Verdict::Unknown);
            }
            self.queue.push_back((pair, depth));
        }
        None
    }
}

impl Job for SideBySide {
    type Output = Verdict;

    fn step(&mut self, stop: Stop) -> Option<Verdict> {
        (0..slice_of(&self.real.0)).find_map(|_| {
            let Some((pair, depth)) = self.queue.pop_front() else { return Some(Verdict::Refuted) };
            let tried = || self.real.0.inputs().iter().find_map(|&input| self.try_input(&pair, input, depth + 1));
            stop().then_some(Verdict::Unknown).or_else(tried)
        })
    }

    fn progress(&self) -> u64 {
        self.meter.states
    }
}
