//! Which thing a follower picks, and which way that is.

use crate::board::{Board, Slot};
use crate::{Dir, Noun, Pos};

#[derive(Clone, Copy)]
pub(super) struct Target {
    noun: Noun,
    pos: Pos,
    /// `None` for an empty cell.
    pub slot: Option<Slot>,
}

/// Everything of these nouns, from the oldest to the youngest.
pub(super) fn targets(board: &Board, nouns: &[Noun]) -> Vec<Target> {
    if nouns.is_empty() {
        return Vec::new();
    }
    board.spend_on_walk(1);
    let entities =
        by_age(board, board.slots().filter(|&slot| nouns.contains(&board[slot].kind.noun())).collect()).into_iter();
    let cells = nouns.contains(&Noun::EMPTY).then(|| board.size.cells().filter(|&pos| board.is_empty(pos)));
    entities.chain(cells.into_iter().flatten().map(|pos| Target { noun: Noun::EMPTY, pos, slot: None })).collect()
}

/// The targets in the nearest ring of cells round `from` that has any, if that is found sooner than `budget` cells.
pub(super) fn nearby_targets(board: &Board, nouns: &[Noun], from: Pos, budget: usize) -> Option<Vec<Target>> {
    (1..=(budget / 2).isqrt() as i32).find_map(|distance| {
        board.spend(4 * distance as u64);
        let quarters = |along: i32| {
            [
                (along, along - distance),
                (distance - along, along),
                (-along, distance - along),
                (along - distance, -along),
            ]
        };
        let ring = (0..distance).flat_map(quarters).filter_map(|offset| board.size.shift(from, offset));
        let found = ring.flat_map(|cell| board.at(cell)).filter(|&slot| nouns.contains(&board[slot].kind.noun()));
        Some(by_age(board, found.collect())).filter(|found| !found.is_empty())
    })
}

fn by_age(board: &Board, mut slots: Vec<Slot>) -> Vec<Target> {
    slots.sort_by_key(|&slot| board[slot].age);
    slots
        .into_iter()
        .map(|slot| Target { noun: board[slot].kind.noun(), pos: board[slot].pos, slot: Some(slot) })
        .collect()
}

/// The nearest target of one of `nouns`, outside the follower's own cell. Of equally near ones it is the last, but among
/// those next to it the `former` choice comes first, and then ahead, left, right and back.
pub(super) fn nearest(
    targets: &[Target],
    nouns: &[Noun],
    from: Pos,
    facing: Dir,
    former: Option<Slot>,
) -> Option<(Target, Dir)> {
    let rated = |target: &Target| {
        let (dx, dy) = (i32::from(target.pos.x) - i32::from(from.x), i32::from(target.pos.y) - i32::from(from.y));
        let dir = match dy.abs() >= dx.abs() {
            true => {
                if dy < 0 {
                    Dir::Up
                } else {
                    Dir::Down
                }
            }
            false => {
                if dx < 0 {
                    Dir::Left
                } else {
                    Dir::Right
                }
            }
        };
        let distance = dx.abs() + dy.abs();
        let liking = match distance {
            1 if former.is_some() && target.slot == former => 5,
            1 => [4, 2, 1, 3][(4 + dir as usize - facing as usize) % 4],
            _ => 0,
        };
        (distance > 0).then_some(((-distance, liking), (*target, dir)))
    };
    let in_order = nouns.iter().flat_map(|&noun| targets.iter().filter(move |target| target.noun == noun));
    in_order.filter_map(rated).max_by_key(|(rating, _)| *rating).map(|(_, choice)| choice)
}
