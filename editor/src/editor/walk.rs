//! A solution, stepped through on the editor's board.

use std::sync::Arc;
use std::time::Duration;

use miau_engine::{Game, Input};

use super::state::Editor;
use crate::analysis::Route;

/// Between two moves of a way that plays by itself.
const PACE: Duration = Duration::from_millis(140);

#[derive(Default)]
pub struct Walk {
    /// The way that the author has picked, in place of the verdict's solution.
    way: Option<Arc<Route>>,
    /// The route, played some way in.
    pub game: Option<Game>,
    /// While it plays by itself: the time of its next move.
    next_move_at: Option<f64>,
}

impl Walk {
    /// Goes back to the level's start. False if that was shown already.
    pub fn end(&mut self) -> bool {
        self.next_move_at.take().is_some() | self.game.take().is_some()
    }
}

impl Editor {
    /// The solution that is shown.
    pub(crate) fn route(&self) -> Option<&Arc<Route>> {
        self.walk.way.as_ref().or(self.verdict().route())
    }

    /// Shows the board after this many moves of the route, and stays there.
    pub(crate) fn walk_to(&mut self, step: usize) {
        let Some(route) = self.route().cloned() else { return };
        let step = step.min(route.moves.len());
        let earlier = self.walk.game.take().filter(|game| game.inputs().len() <= step);
        let mut game = earlier.unwrap_or_else(|| Game::new(route.level.clone()));
        game.play_all(&route.moves[game.inputs().len()..step]);
        let way = if step > 0 { Some(route) } else { self.walk.way.take() };
        self.walk = Walk { game: (step > 0).then_some(game), way, next_move_at: None };
    }

    pub(crate) fn walked(&self) -> usize {
        self.walk.game.as_ref().map_or(0, |game| game.inputs().len())
    }

    /// Plays these moves from the start, one after another.
    pub(crate) fn play_way(&mut self, moves: &[Input]) {
        let way = self.preview().playable.as_ref().map(|level| Route::new(level, moves).into());
        self.walk = Walk { way, game: None, next_move_at: Some(self.now + 3.0 * PACE.as_secs_f64()) };
    }

    /// Makes the next move of a way that plays, if it is due. Returns how soon to call again.
    pub(crate) fn keep_walking(&mut self) -> Option<Duration> {
        if self.now >= self.walk.next_move_at? {
            self.walk_to(self.walked() + 1);
            let goes_on = self.walked() < self.route()?.moves.len();
            self.walk.next_move_at = goes_on.then(|| self.now + PACE.as_secs_f64());
        }
        Some(Duration::from_secs_f64(self.walk.next_move_at? - self.now))
    }
}
