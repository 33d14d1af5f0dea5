//! What a player might try next, as a few moves with one purpose: push that, bring this there, spell a sentence.

use super::spelling::{Part, choose_sentence};
use crate::board::Slot;
use crate::random::Mulberry32;
use crate::solver::sketch::{Cell, Cells, Haul, Piece, Terrain, Walker};
use crate::words::set_bits;
use crate::{Dir, Input, Level, Property, State};

#[derive(Clone, Copy)]
enum Tactic {
    /// Walk up to a piece, and push or pull it straight on.
    Shove,
    /// Bring a piece to some place.
    Haul,
    /// Bring words into a line.
    Spell,
    /// Line pieces up behind another, and push them all.
    Train,
    /// Step on something.
    Visit,
    /// Press a key, with no picture of what it does.
    Fidget,
}

/// A part of a tactic, which is planned when its turn comes.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    Bring(Slot, Cell),
    PushFrom(Cell, Dir),
}

/// The terrain as it bears on one player. A set of pieces is one bit for each of the first 64 that matter.
pub(super) struct View<'a> {
    terrain: &'a Terrain,
    player: Cell,
    /// Where the player can walk.
    region: Cells,
    pub unwalled: Cells,
    /// All words, and the objects that are nearby.
    pieces: &'a [Piece],
    pub in_reach: u64,
    /// Those in reach, and those that lie a little behind them.
    pub nearby: u64,
    objects: u64,
    by_part: [u64; Part::ALL.len()],
}

impl<'a> View<'a> {
    fn new(terrain: &'a Terrain, player: Cell, pieces: &'a mut Vec<Piece>) -> View<'a> {
        let region = Cells::only(player).flooded(&terrain.floor);
        let reach = region.grown();
        let near = reach.grown().grown();
        pieces.clear();
        pieces.extend(terrain.pieces.iter().filter(|piece| piece.word.is_some() || near.has(piece.cell)));
        if pieces.len() > u64::BITS as usize {
            pieces.sort_by_key(|piece| (!near.has(piece.cell), piece.word.is_none()));
            pieces.truncate(u64::BITS as usize);
        }
        let (mut in_reach, mut nearby, mut objects, mut by_part) = (0, 0, 0, [0; Part::ALL.len()]);
        for (place, piece) in pieces.iter().enumerate() {
            let note = |set: &mut u64, is_in: bool| *set |= u64::from(is_in) << place;
            note(&mut in_reach, reach.has(piece.cell));
            note(&mut nearby, near.has(piece.cell));
            note(&mut objects, piece.word.is_none());
            Part::ALL.into_iter().for_each(|part| note(&mut by_part[part as usize], part.fits(piece.word)));
        }
        View { terrain, player, region, unwalled: terrain.unwalled(), pieces, in_reach, nearby, objects, by_part }
    }

    pub fn fitting(&self, part: Part) -> u64 {
        self.by_part[part as usize]
    }

    pub fn pieces_at(&self, cell: Cell) -> u64 {
        let pieces = if self.terrain.piece_cells().has(cell) { self.pieces } else { &[] };
        pieces.iter().enumerate().fold(0, |set, (place, piece)| set | u64::from(piece.cell == cell) << place)
    }

    pub fn choose(&self, mut among: u64, dice: &mut Mulberry32) -> Option<Piece> {
        self.take(&mut among, u64::MAX, dice)
    }

    /// Draws one of the `wanted` pieces out of `free`.
    pub fn take(&self, free: &mut u64, wanted: u64, dice: &mut Mulberry32) -> Option<Piece> {
        let place = set_bits(*free & wanted).nth(dice.below((*free & wanted).count_ones() as usize))?;
        *free &= !(1 << place);
        Some(self.pieces[place])
    }

    /// The first cell from `cell` on that holds no piece.
    fn end_of_line(&self, cell: Cell, dir: Dir) -> Cell {
        cell.ray(dir).find(|&cell| !self.terrain.piece_cells().has(cell)).unwrap_or(cell)
    }

    fn plan_haul(&self, piece: Piece, goal: Option<Cell>, dice: &mut Mulberry32) -> Haul {
        let is_pulled = piece.is_pulled && !(piece.is_pushed && dice.one_in(2));
        Haul::plan(self.terrain, &self.region, piece, is_pulled, goal)
    }
}

#[derive(Default)]
pub(super) struct Planner {
    /// The plan. The moves before `lead_in` only get things into place.
    pub moves: Vec<Input>,
    pub lead_in: usize,
    /// What is left of the tactic, last first.
    errands: Vec<Errand>,
    /// Which of the players the tactic is for.
    player: usize,
    walker: Walker,
    pieces: Vec<Piece>,
}

impl Planner {
    pub fn begin(&mut self) {
        self.errands.clear();
    }

    pub fn has_errands(&self) -> bool {
        !self.errands.is_empty()
    }

    /// Plans at least one move. With `to_goal` that is a step on something that is WIN, if there is one in reach.
    pub fn plan(
        &mut self,
        level: &Level,
        state: &State,
        terrain: &Terrain,
        is_restless: bool,
        to_goal: bool,
        dice: &mut Mulberry32,
    ) {
        let board = &state.world.board;
        let players = board.holder_count(Property::YOU) as usize;
        if self.errands.is_empty() {
            self.player = dice.below(players);
        }
        self.walker.leaning = dice.one_of(Dir::ALL);
        let mut pieces = std::mem::take(&mut self.pieces);
        let is_planned = board.holders(Property::YOU).nth(self.player).is_some_and(|player| {
            let view = View::new(terrain, Cell::at(board[player].pos), &mut pieces);
            self.moves.clear();
            (to_goal && self.step_on(&view, terrain.goals(), dice).is_some())
                || self.run_errand(&view, dice).is_some()
                || self.choose_tactic(&view, is_restless || players > 1, dice)
        });
        self.pieces = pieces;
        if !is_planned {
            self.fidget(level, is_restless, dice);
        }
    }

    /// False for a fidget. `is_unruly` says that the picture is likely to be wrong.
    fn choose_tactic(&mut self, view: &View, is_unruly: bool, dice: &mut Mulberry32) -> bool {
        // Most sentences and trains that are drawn cannot be made, so they are drawn more often.
        let weights = [
            (Tactic::Shove, 55),
            (Tactic::Haul, 22),
            (Tactic::Spell, 400),
            (Tactic::Train, 90),
            (Tactic::Visit, 8),
            (Tactic::Fidget, if is_unruly { 60 } else { 2 }),
        ];
        loop {
            self.moves.clear();
            let planned = match dice.weighted(&weights) {
                Tactic::Shove => self.shove(view, dice),
                Tactic::Haul => self.haul(view, dice),
                Tactic::Spell => choose_sentence(view, dice).and_then(|errands| self.take_on(errands, view, dice)),
                Tactic::Train => choose_train(view, dice).and_then(|errands| self.take_on(errands, view, dice)),
                Tactic::Visit => self.visit(view, dice),
                Tactic::Fidget => return false,
            };
            if planned.is_some() {
                return true;
            }
        }
    }

    fn fidget(&mut self, level: &Level, is_restless: bool, dice: &mut Mulberry32) {
        let inputs = level.inputs();
        let input = if is_restless && dice.one_in(4) { Input::Wait } else { inputs[dice.below(inputs.len())] };
        self.errands.clear();
        self.moves.clear();
        self.go(input, if dice.one_in(2) { 1 } else { 1 + dice.below(12) });
    }

    fn go(&mut self, input: Input, times: usize) {
        self.lead_in = self.moves.len();
        self.moves.extend(std::iter::repeat_n(input, times));
    }

    fn walk_and_go(&mut self, view: &View, stand: Cell, dir: Dir, steps: usize) -> Option<()> {
        let arrives = view.region.has(stand) && self.walker.walk(&view.region, view.player, stand, &mut self.moves);
        arrives.then(|| self.go(Input::Move(dir), steps))
    }

    fn shove(&mut self, view: &View, dice: &mut Mulberry32) -> Option<()> {
        let (piece, dir) = (view.choose(view.in_reach, dice)?, dice.one_of(Dir::ALL));
        let is_pulled = piece.is_pulled && !(piece.is_pushed && dice.one_in(2));
        let stand = piece.cell.next(if is_pulled { dir } else { dir.opposite() });
        let end = if is_pulled { stand.next(dir) } else { view.end_of_line(piece.cell, dir) };
        (view.unwalled.has(end) || view.terrain.locks().has(end) || dice.one_in(16)).then_some(())?;
        self.walk_and_go(view, stand, dir, if dice.one_in(2) { 1 } else { 1 + dice.below(8) })
    }

    fn visit(&mut self, view: &View, dice: &mut Mulberry32) -> Option<()> {
        let terrain = view.terrain;
        let deadly = *terrain.deadly() & view.unwalled;
        let places = [(terrain.lively(), 6), (&deadly, 1), (terrain.notable(), 1), (&view.unwalled, 1)];
        self.step_on(view, dice.weighted(&places), dice)
    }

    fn step_on(&mut self, view: &View, places: &Cells, dice: &mut Mulberry32) -> Option<()> {
        let (to, first) = (choose_cell(&(*places & view.region.grown()), dice)?, dice.one_of(Dir::ALL));
        let dir = (0..4).map(|quarters| first.turned(quarters)).find(|dir| view.region.has(to.next(dir.opposite())))?;
        self.walk_and_go(view, to.next(dir.opposite()), dir, if dice.one_in(3) { 1 + dice.below(6) } else { 1 })
    }

    fn haul(&mut self, view: &View, dice: &mut Mulberry32) -> Option<()> {
        let objects = view.in_reach & view.objects;
        let piece = view.choose(if objects != 0 && dice.one_in(3) { objects } else { view.in_reach }, dice)?;
        let (haul, terrain) = (view.plan_haul(piece, None, dice), view.terrain);
        let others = *terrain.piece_cells() - Cells::only(piece.cell);
        let in_the_open = || haul.rests - terrain.walls().grown();
        let where_things_happen = || (haul.meetings - others) | haul.rests & (*terrain.deadly() | *terrain.lively());
        let aims: [(&dyn Fn() -> Cells, usize); 5] = [
            (&in_the_open, 3),
            (&where_things_happen, 3),
            (&|| haul.rests & others.grown(), 2),
            (&|| haul.rests & *terrain.notable(), 1),
            (&|| haul.rests | haul.meetings, 2),
        ];
        self.bring(view, &haul, choose_cell(&dice.weighted(&aims)(), dice)?)
    }

    fn bring(&mut self, view: &View, haul: &Haul, goal: Cell) -> Option<()> {
        haul.trace(&mut self.walker, view.player, goal, &mut self.moves).then_some(())?;
        self.lead_in = self.moves.len().checked_sub(1)?;
        Some(())
    }

    fn take_on(&mut self, errands: Vec<Errand>, view: &View, dice: &mut Mulberry32) -> Option<()> {
        self.errands = errands;
        self.run_errand(view, dice)
    }

    /// If the next errand cannot be done, the rest are dropped.
    fn run_errand(&mut self, view: &View, dice: &mut Mulberry32) -> Option<()> {
        self.moves.clear();
        let planned = match self.errands.pop()? {
            Errand::PushFrom(stand, dir) => self.walk_and_go(view, stand, dir, 1 + dice.below(10)),
            Errand::Bring(slot, cell) => {
                let piece = view.pieces.iter().find(|piece| piece.slot == slot);
                let haul = piece.map(|&piece| view.plan_haul(piece, Some(cell), dice));
                let haul = haul.filter(|haul| haul.rests.has(cell) || haul.meetings.has(cell));
                haul.and_then(|haul| self.bring(view, &haul, cell))
            }
        };
        planned.or_else(|| {
            self.errands.clear();
            None
        })
    }
}

/// The errands for a line of pieces behind one that stays, and for pushing them all.
fn choose_train(view: &View, dice: &mut Mulberry32) -> Option<Vec<Errand>> {
    let (head, dir) = (view.choose(view.nearby, dice)?.cell, dice.one_of(Dir::ALL));
    let (ahead, back) = (view.end_of_line(head, dir), dir.opposite());
    // A train is of most use where the player cannot follow.
    (view.unwalled.has(ahead) && (!view.region.has(ahead) || dice.one_in(4))).then_some(())?;
    let line = ahead.ray(back).take(8);
    let mut free = view.in_reach & !line.fold(0, |pieces, cell| pieces | view.pieces_at(cell));
    let (mut errands, mut tail) = (Vec::new(), view.end_of_line(head, back));
    for _ in 0..1 + dice.below(3) {
        view.unwalled.has(tail).then_some(())?;
        errands.push(Errand::Bring(view.take(&mut free, u64::MAX, dice)?.slot, tail));
        tail = view.end_of_line(tail.next(back), back);
    }
    view.terrain.floor.has(tail).then_some(())?;
    errands.push(Errand::PushFrom(tail, dir));
    errands.reverse();
    Some(errands)
}

fn choose_cell(cells: &Cells, dice: &mut Mulberry32) -> Option<Cell> {
    cells.nth(dice.below(cells.len()))
}
