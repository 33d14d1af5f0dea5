//! A solution as a way across the board.

use std::ops::Range;
use std::sync::Arc;

use miau_engine::{Game, Input, Level, Pos, Property};

/// Moves that are drawn at once.
const MOST_ARROWS: usize = 16;

/// A solution, and where it takes the player.
#[derive(Debug)]
pub struct Route {
    pub level: Arc<Level>,
    pub moves: Vec<Input>,
    /// The cell of the first YOU, before any move and after each.
    trail: Vec<Option<Pos>>,
}

impl Route {
    pub fn new(level: &Arc<Level>, moves: &[Input]) -> Route {
        let mut game = Game::new(level.clone());
        let you = |game: &Game| game.state().entities().find(|(_, has)| has.has(Property::YOU)).map(|(you, _)| you.pos);
        let mut trail = vec![you(&game)];
        for &input in moves {
            game.apply(input.into());
            trail.push(you(&game));
        }
        Route { level: level.clone(), moves: moves.into(), trail }
    }

    /// The cells that a move leads from and to, if something is YOU before and after it.
    pub fn leg(&self, index: usize) -> Option<(Pos, Pos)> {
        self.trail[index].zip(self.trail[index + 1])
    }

    /// The moves from `first` on that can be drawn without a tangle: they end once one crosses the way of the others.
    pub fn next_moves(&self, first: usize) -> Range<usize> {
        let last = self.moves.len().min(first + MOST_ARROWS);
        // Stepping straight back, as after a push, crosses nothing.
        let crosses =
            |&index: &usize| self.trail[first..index.saturating_sub(1).max(first)].contains(&self.trail[index + 1]);
        first..(first..last).find(crosses).map_or(last, |index| index + 1)
    }
}
