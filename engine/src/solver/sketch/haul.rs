//! The pushes or pulls that bring one piece to a cell while the others stay.

use super::cells::{Cell, Cells};
use super::terrain::{Piece, Terrain};
use super::walk::Walker;
use crate::{Dir, Input};

/// Where one piece can be brought, and how.
pub struct Haul {
    home: Cell,
    is_pulled: bool,
    /// Where the player can walk once the piece has left.
    floor: Cells,
    /// By direction, the cells that the piece can be moved into, whether or not it can go on from there.
    entered: [Cells; 4],
    /// The ways that it can go first.
    sets_off: [bool; 4],
    /// The cells that it can rest on after each number of straight runs, from none.
    runs: Vec<Cells>,
    /// The cells that it can rest on in the end, and those in which it meets something.
    pub rests: Cells,
    pub meetings: Cells,
}

impl Haul {
    /// `region` is where the player can walk. The plan goes no further than `goal`.
    pub fn plan(terrain: &Terrain, region: &Cells, piece: Piece, is_pulled: bool, goal: Option<Cell>) -> Haul {
        let home = Cells::only(piece.cell);
        let floor = (*region | home).flooded(&terrain.floor);
        let restful = (terrain.unwalled() - *terrain.piece_cells() - *terrain.takers(piece.word.is_some())) | home;
        let open = terrain.unwalled() | *terrain.locks();
        let entered = Dir::ALL.map(|dir| match is_pulled {
            true => floor & floor.moved(dir.opposite()),
            false => floor.moved(dir).moved(dir) & open,
        });
        let sets_off = Dir::ALL.map(|dir| region.has(piece.cell.next(if is_pulled { dir } else { dir.opposite() })));
        let (mut runs, mut reached, mut met) = (Vec::with_capacity(5), home, Cells::default());
        while runs.last() != Some(&reached) && !goal.is_some_and(|goal| met.has(goal)) {
            runs.push(reached);
            let before = reached;
            for dir in Dir::ALL {
                let from = if sets_off[dir as usize] { before } else { before - home };
                let slid = from.slid(dir, &(entered[dir as usize] & restful));
                (reached, met) = (reached | slid, met | slid.moved(dir) & entered[dir as usize]);
            }
        }
        runs.push(reached);
        let (rests, meetings) = (reached - home, met - restful);
        Haul { home: piece.cell, is_pulled, floor, entered, sets_off, runs, rests, meetings }
    }

    /// Appends the moves that bring the piece to `goal`. False if the player cannot get round it, or the plan has no way.
    pub fn trace(&self, walker: &mut Walker, mut player: Cell, goal: Cell, moves: &mut Vec<Input>) -> bool {
        let (mut runs, mut end) = (Vec::new(), goal);
        while end != self.home {
            let Some((_, steps, dir)) = Dir::ALL.into_iter().filter_map(|dir| self.best_run(end, dir)).min() else {
                return false;
            };
            if runs.len() == self.runs.len() {
                return false;
            }
            runs.push((dir, steps));
            end = end.ahead(dir.opposite(), steps);
        }
        let mut piece = self.home;
        for &(dir, steps) in runs.iter().rev() {
            let stand = piece.next(if self.is_pulled { dir } else { dir.opposite() });
            if !walker.walk(&(self.floor - Cells::only(piece)), player, stand, moves) {
                return false;
            }
            moves.extend(std::iter::repeat_n(Input::Move(dir), steps));
            (piece, player) = (piece.ahead(dir, steps), stand.ahead(dir, steps));
        }
        true
    }

    /// Of the straight runs this way that end at `end`, the one with the fewest before it: their number, and its steps.
    fn best_run(&self, end: Cell, dir: Dir) -> Option<(usize, usize, Dir)> {
        let line = end.ray(dir.opposite()).take_while(|&cell| self.entered[dir as usize].has(cell));
        let starts = line.map(|cell| cell.next(dir.opposite()));
        let starts = starts.take_while(|&cell| cell == self.home || self.rests.has(cell)).zip(1..);
        let starts = starts.filter(|&(cell, _)| cell != self.home || self.sets_off[dir as usize]);
        starts.map(|(cell, steps)| (self.runs.partition_point(|run| !run.has(cell)), steps, dir)).min()
    }
}
