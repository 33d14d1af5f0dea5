//! Where on a board a hidden rule's causes and targets are, for an author to see.

use super::play::State;
use crate::board::Slot;
use crate::program::{Change, Finder, Landing, Match, Select, When};
use crate::{Level, Pos};

/// More cells than this at either end would bury the board in arrows.
const MOST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub causes: Vec<Pos>,
    /// What the rule acts on, or where it teleports to.
    pub targets: Vec<Pos>,
}

impl State {
    /// The link of the hidden rule at this place in the level's list, on the board as it stands.
    pub fn link(&self, level: &Level, place: usize) -> Link {
        let (board, rules) = (&self.world.board, &level.program.rules);
        let rule = &rules[place];
        let followed = |cause: &&crate::program::Compiled| match cause.when {
            When::Fired(earlier) if cause.object.is_none() => Some(&rules[earlier]),
            _ => None,
        };
        let cause = std::iter::successors(Some(rule), followed).take(rules.len()).last().unwrap_or(rule);
        let matching = |select: Option<&Select>, subject: Option<Slot>| {
            let mut slots = Vec::new();
            select.inspect(|select| Finder { board, found: Match { subject, other: None } }.gather(select, &mut slots));
            slots.into_iter().take(MOST)
        };
        let subjects: Vec<Slot> = matching(cause.object.as_ref(), None).collect();
        let seen_from_subjects = |select: Option<&Select>| -> Vec<Pos> {
            let select = match (select, &cause.when) {
                (Some(Select::Other), When::Touch { other }) => Some(other),
                _ => select,
            };
            let from = subjects.iter().map(|&slot| Some(slot)).chain(subjects.is_empty().then_some(None));
            from.flat_map(|subject| matching(select, subject)).map(|slot| board[slot].pos).collect()
        };
        let causes: Vec<Pos> = subjects.iter().map(|&slot| board[slot].pos).collect();
        let mut targets = match &rule.act.change {
            Change::Teleport(Landing::Cell(pos)) => vec![*pos],
            Change::Teleport(Landing::Next(select)) => seen_from_subjects(Some(select)),
            &Change::Teleport(Landing::Offset(dx, dy)) => {
                causes.iter().filter_map(|&pos| board.size.shift(pos, (dx, dy))).collect()
            }
            _ => seen_from_subjects(rule.act.target.as_ref()),
        };
        targets.sort_unstable();
        targets.dedup();
        targets.truncate(MOST);
        Link { causes, targets }
    }
}
