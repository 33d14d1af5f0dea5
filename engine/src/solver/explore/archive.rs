//! The states that are worth going back to, and the moves that lead to them.

use std::ops::Range;

use super::excursion::{Report, Sighting};
use super::niches::{Candidate, NicheId, Niches, ROOT, make_room};
use super::traits::{Listed, Traits, mix};
use crate::Input;
use crate::random::Mulberry32;

/// The first is the search's start.
pub(super) type NodeId = u32;

struct Node {
    parent: NodeId,
    /// Where its moves from the parent, and its packed state, end.
    moves: u32,
    packed: u32,
    /// The tactics that led here.
    depth: u16,
    is_restless: bool,
}

/// A state to set out from.
#[derive(Default)]
pub(super) struct Choice {
    pub node: NodeId,
    pub packed: Vec<u8>,
    pub depth: u16,
    pub is_restless: bool,
    pub seed: u32,
    /// The niches that it was chosen by, which pay for the excursion.
    pub path: Vec<NicheId>,
}

#[derive(Default)]
pub(super) struct Archive {
    nodes: Vec<Node>,
    moves: Vec<Input>,
    bytes: Vec<u8>,
    niches: Niches,
}

impl Archive {
    fn span(&self, id: NodeId, end: fn(&Node) -> u32) -> Range<usize> {
        let start = id.checked_sub(1).map_or(0, |before| end(&self.nodes[before as usize]));
        start as usize..end(&self.nodes[id as usize]) as usize
    }

    pub fn moves_to(&self, id: NodeId) -> Vec<Input> {
        let trail = std::iter::successors(Some(id), |&id| (id > 0).then(|| self.nodes[id as usize].parent));
        let stretches = Vec::from_iter(trail.map(|id| &self.moves[self.span(id, |node| node.moves)]));
        stretches.into_iter().rev().flatten().copied().collect()
    }

    pub fn choose(&mut self, dice: &mut Mulberry32) -> Choice {
        let mut path = Vec::with_capacity(6);
        let mut node = self.niches.choose(dice, &mut path);
        // What led to a good state may lead to a better one.
        while dice.percent(40) {
            node = self.nodes[node as usize].parent;
        }
        // Paying something at once keeps a batch from going to one niche.
        self.niches.charge(&path, 2);
        let Node { depth, is_restless, .. } = self.nodes[node as usize];
        let packed = self.bytes[self.span(node, |node| node.packed)].to_vec();
        Choice { node, packed, depth, is_restless, seed: dice.next_u32(), path }
    }

    /// Keeps each new state of a report that some niche takes.
    pub fn file(&mut self, report: &Report) {
        for excursion in &report.excursions {
            self.niches.charge(&excursion.from.path, excursion.work);
            let (mut parent, mut first_move) = (excursion.from.node, excursion.first_move);
            for sighting in report.sightings[excursion.sightings.clone()].iter().filter(|sighting| sighting.is_new) {
                let node = self.nodes.len() as NodeId;
                (self.niches.newcomer, self.niches.is_taken) = (Candidate { node, cost: sighting.cost }, false);
                offer(&mut self.niches, &sighting.traits, &report.features);
                if self.niches.is_taken {
                    let moves = &report.moves[first_move..sighting.moves];
                    self.add(parent, moves, &report.bytes[sighting.packed.clone()], sighting);
                    (parent, first_move) = (node, sighting.moves);
                }
            }
        }
    }

    fn add(&mut self, parent: NodeId, moves: &[Input], packed: &[u8], &Sighting { depth, is_restless, .. }: &Sighting) {
        make_room(&mut self.moves, moves.len());
        make_room(&mut self.bytes, packed.len());
        make_room(&mut self.nodes, 1);
        self.moves.extend_from_slice(moves);
        self.bytes.extend_from_slice(packed);
        let (moves, packed) = (self.moves.len() as u32, self.bytes.len() as u32);
        self.nodes.push(Node { parent, moves, packed, depth, is_restless });
    }

    /// Past 4 GB in one list its places would not fit, so that counts as more than any limit.
    pub fn bytes(&self) -> u64 {
        if self.moves.len().max(self.bytes.len()) > i32::MAX as usize {
            return u64::MAX >> 8;
        }
        let lists = self.nodes.capacity() * size_of::<Node>() + self.moves.capacity() * size_of::<Input>();
        (lists + self.bytes.capacity()) as u64 + self.niches.bytes()
    }
}

/// Files a state in each tree. They ask the same questions in different orders, so each favours another kind of progress.
fn offer(niches: &mut Niches, traits: &Traits, features: &[u64]) {
    let listed = |list: Listed| features[traits.listed(list)].iter().copied();
    let Traits { rules, live_rules, setting, placement, zones, pairs, .. } = *traits;
    let layout = mix(setting, placement);

    let by_rules = niches.file_path(ROOT, 1, [live_rules, setting]);
    let by_layout = niches.file_path(ROOT, 2, [layout, live_rules]);
    niches.file_path(by_rules, 1, [pairs]);
    niches.file_path(by_rules, 2, [placement]);
    niches.file_path(ROOT, 3, [mix(rules, layout), zones]);
    for moved in listed(Listed::JustMoved) {
        niches.file_path(by_rules, 3, [moved]);
        niches.file_path(by_layout, 1, [moved]);
    }

    // The rest file by one thing at a time, so that what was hard to bring about is held on to while all else varies.
    listed(Listed::Displaced).for_each(|thing| _ = niches.file_path(ROOT, 4, [thing, live_rules]));
    listed(Listed::ChangedRules).for_each(|rule| _ = niches.file_path(ROOT, 5, [rule, layout, pairs]));
    for moved in listed(Listed::JustMoved).take(2) {
        listed(Listed::Strayed).for_each(|thing| _ = niches.file_path(ROOT, 6, [thing, moved]));
        listed(Listed::ChangedRules).take(3).for_each(|rule| _ = niches.file_path(ROOT, 7, [rule, moved]));
    }
}
