//! Whether a level's hidden rules are fair, by search on the real engine. Budgets count states, never seconds.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::expand::Worker;
use super::{Answer, Budget, Goal, Stop, solve};
use crate::reaction::RuleSet;
use crate::{Input, Level, Outcome};

/// Bytes that these searches spend on a state besides its packed form.
const OVERHEAD: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Proved,
    Refuted,
    Unknown,
}

impl From<&Answer> for Verdict {
    fn from(answer: &Answer) -> Verdict {
        match answer {
            Answer::Solved { .. } => Verdict::Proved,
            Answer::Unsolvable => Verdict::Refuted,
            Answer::GaveUp(_) => Verdict::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fairness {
    /// Some input sequence wins.
    pub solvable: Verdict,
    /// Every hidden rule can give two pieces of evidence without the level being won.
    pub discoverable: Verdict,
    /// Some sequence wins with no hidden rule firing.
    pub blind_route: Verdict,
    /// Without the hidden rules the shortest length differs, or a shortest solution then fails on the real level.
    pub rules_matter: Verdict,
    /// The length of the shortest blind route.
    pub blind_moves: Option<usize>,
    /// The places of the rules that cannot be discovered, and of those that can never fire, where that is proved.
    #[serde(skip)]
    pub undiscoverable: Vec<usize>,
    #[serde(skip)]
    pub never_fire: Vec<usize>,
    /// The places of the rules that fired in a turn which was refused as too complex.
    #[serde(skip)]
    pub runaway: Vec<usize>,
}

/// All four verdicts. `solved` is the answer of a search for a solution to `level`.
pub fn fairness(level: &Arc<Level>, solved: &Answer, budget: Budget, stop: Stop) -> Fairness {
    let evidence = Evidence::gather(level, budget, stop);
    let proved_of = |is_lacking: &dyn Fn(usize) -> bool| {
        (0..level.program.hidden).filter(|&rule| evidence.complete && is_lacking(rule)).collect()
    };
    let blind = blind_route(level, budget, stop);
    Fairness {
        solvable: solved.into(),
        discoverable: evidence.verdict(),
        blind_route: (&blind).into(),
        rules_matter: rules_matter(level, solved, budget, stop),
        blind_moves: blind.moves().map(<[Input]>::len),
        undiscoverable: proved_of(&|rule| evidence.pieces[rule] < 2),
        never_fire: proved_of(&|rule| !evidence.fired.has(rule)),
        runaway: evidence.runaway.iter().filter(|&rule| rule < level.program.hidden).collect(),
    }
}

/// A shortest solution in which no hidden rule fires.
pub fn blind_route(level: &Arc<Level>, budget: Budget, stop: Stop) -> Answer {
    solve(level, Goal::shortest().avoiding(0..level.program.hidden), budget, stop)
}

/// Whether every hidden rule can give two pieces of evidence without the level being won.
pub fn discoverable(level: &Level, budget: Budget, stop: Stop) -> Verdict {
    Evidence::gather(level, budget, stop).verdict()
}

/// Counts stored states against a budget.
struct Meter<'a> {
    left: Budget,
    stop: Stop<'a>,
}

impl Meter<'_> {
    /// `None` once the budget is spent.
    fn charge(&mut self, packed_bytes: usize) -> Option<()> {
        self.left.states = self.left.states.checked_sub(1)?;
        self.left.memory_bytes = self.left.memory_bytes.checked_sub((2 * packed_bytes + OVERHEAD) as u64)?;
        (!(self.stop)()).then_some(())
    }
}

struct Evidence {
    /// For each hidden rule, how many different move histories end in its tell, up to 2.
    pieces: Vec<u8>,
    fired: RuleSet,
    runaway: RuleSet,
    /// Every history was accounted for.
    complete: bool,
}

impl Evidence {
    fn verdict(&self) -> Verdict {
        match self.pieces.iter().all(|&pieces| pieces >= 2) {
            true => Verdict::Proved,
            false if self.complete => Verdict::Refuted,
            false => Verdict::Unknown,
        }
    }

    /// A breadth-first search that expands each state twice, once for each of the first two histories that reach it.
    fn gather(level: &Level, budget: Budget, stop: Stop) -> Evidence {
        let Worker { mut state, mut codec } = Worker::new(level);
        let mut evidence = Evidence {
            pieces: vec![0; level.program.hidden],
            fired: state.counters.life.fired,
            runaway: RuleSet::default(),
            complete: false,
        };
        let mut meter = Meter { left: budget, stop };
        let mut visits = FxHashMap::from_iter([(codec.key(level, &state), 1)]);
        let mut queue = VecDeque::from([codec.key(level, &state)]);
        while let Some(packed) = queue.pop_front() {
            codec.unpack(level, &packed, &mut state);
            for input in Input::ALL {
                let outcome = state.step(level, input);
                if let Outcome::TooComplex(_) = outcome {
                    state.scratch.reactions.fired.iter().for_each(|rule| evidence.runaway.add(rule));
                }
                if !outcome.is_accepted() {
                    continue;
                }
                state.scratch.reactions.fired.iter().for_each(|rule| evidence.fired.add(rule));
                if !state.won() {
                    for rule in state.scratch.reactions.told.iter().filter(|&rule| rule < level.program.hidden) {
                        evidence.pieces[rule] = (evidence.pieces[rule] + 1).min(2);
                    }
                    let key = codec.key(level, &state);
                    let seen = visits.get(&key).copied().unwrap_or(0);
                    if evidence.verdict() == Verdict::Proved || (seen == 0 && meter.charge(key.len()).is_none()) {
                        return evidence;
                    }
                    if seen < 2 {
                        visits.insert(key.clone(), seen + 1);
                        queue.push_back(key);
                    }
                }
                state.take_back(level);
            }
        }
        Evidence { complete: true, ..evidence }
    }
}

/// Whether the hidden rules change the shortest length, or spoil a shortest solution of the level without them.
///
/// `solved` is the answer of a search for a solution to `level`.
pub fn rules_matter(level: &Arc<Level>, solved: &Answer, budget: Budget, stop: Stop) -> Verdict {
    let plain = Arc::new(level.without_hidden_rules());
    let known = solved.moves().map(<[Input]>::len);
    let goal = known.map_or(Goal::shortest(), |moves| Goal::shortest().within(moves));
    let is_shortest = matches!(solved, Answer::Solved { optimal: true, .. });
    match (solve(&plain, goal, budget, stop), solved) {
        (Answer::GaveUp(_), _) | (Answer::Unsolvable, Answer::GaveUp(_)) => Verdict::Unknown,
        (Answer::Unsolvable, Answer::Unsolvable) => Verdict::Refuted,
        (Answer::Unsolvable, _) | (_, Answer::Unsolvable) => Verdict::Proved,
        (Answer::Solved { moves, .. }, _) if is_shortest && Some(moves.len()) != known => Verdict::Proved,
        (Answer::Solved { moves, .. }, _) => {
            match some_shortest_fails(&plain, moves.len(), level, Meter { left: budget, stop }) {
                Some(true) => Verdict::Proved,
                Some(false) if is_shortest => Verdict::Refuted,
                _ => Verdict::Unknown,
            }
        }
    }
}

/// Plays every shortest way through `plain`, which takes `length` moves, on both levels at once.
///
/// True also if that wins the real one sooner. `None` if the budget runs out.
fn some_shortest_fails(plain: &Level, length: usize, real: &Level, mut meter: Meter) -> Option<bool> {
    let (mut on_plain, mut on_real) = (Worker::new(plain), Worker::new(real));
    let start = (on_plain.codec.key(plain, &on_plain.state), on_real.codec.key(real, &on_real.state));
    let mut depths = FxHashMap::from_iter([(start.0.clone(), 0)]);
    let mut layer = vec![start];
    for depth in 1..=length {
        let (mut next, mut seen) = (Vec::new(), FxHashSet::default());
        for ((plain_packed, real_packed), input) in layer.iter().flat_map(|pair| Input::ALL.map(|input| (pair, input)))
        {
            on_plain.codec.unpack(plain, plain_packed, &mut on_plain.state);
            if !on_plain.state.step(plain, input).is_accepted() {
                continue;
            }
            let plain_key = on_plain.codec.key(plain, &on_plain.state);
            if !on_plain.state.won() && *depths.entry(plain_key.clone()).or_insert(depth) < depth {
                continue;
            }
            on_real.codec.unpack(real, real_packed, &mut on_real.state);
            on_real.state.step(real, input);
            let (wins_plain, wins_real) = (on_plain.state.won(), on_real.state.won());
            if (wins_plain && !wins_real) || (wins_real && depth < length) {
                return Some(true);
            }
            let pair = (plain_key, on_real.codec.key(real, &on_real.state));
            if depth < length && seen.insert(pair.clone()) {
                meter.charge(pair.0.len() + pair.1.len())?;
                next.push(pair);
            }
        }
        layer = next;
    }
    Some(false)
}
