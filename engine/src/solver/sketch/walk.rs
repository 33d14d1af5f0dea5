//! Shortest walks.

use super::cells::{Cell, Cells};
use crate::{Dir, Input};

#[derive(Default)]
pub struct Walker {
    /// Of equally good steps it takes the first, clockwise from this one.
    pub leaning: Dir,
    /// The cells within each number of steps from the goal.
    rings: Vec<Cells>,
}

impl Walker {
    /// Appends the steps over `floor`. False if there is no way.
    pub fn walk(&mut self, floor: &Cells, mut from: Cell, to: Cell, moves: &mut Vec<Input>) -> bool {
        let (mut floor, mut near) = (*floor, Cells::only(to));
        floor.add(from);
        self.rings.clear();
        while !near.has(from) {
            self.rings.push(near);
            let further = near.grown() & floor;
            if (further - near).is_empty() {
                return false;
            }
            near = further;
        }
        for ring in self.rings.iter().rev() {
            let mut ways = (0..4).map(|quarters| self.leaning.turned(quarters));
            let Some(dir) = ways.find(|&dir| ring.has(from.next(dir))) else { return false };
            moves.push(Input::Move(dir));
            from = from.next(dir);
        }
        true
    }
}
