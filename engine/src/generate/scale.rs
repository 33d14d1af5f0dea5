//! What a difficulty asks for.

use std::ops::RangeInclusive;

use super::{Recipe, Style};

pub(super) struct Scale {
    /// Hidden rules, or sentences to change.
    pub rules: u8,
    /// The fewest rooms on the route.
    pub rooms: usize,
    pub side_rooms: usize,
    /// The least and the most cells along a room's side.
    pub room_sides: (u8, u8),
    /// Things and words that are of no use.
    pub decoys: u8,
    /// How many puzzles must be of the recipe's world before the first world's may join them.
    pub own_puzzles: usize,
    /// The most that the puzzles' loads may add up to.
    pub load: u8,
    pub par: RangeInclusive<usize>,
    /// The most positions that a survey may meet before it finds a win.
    pub positions: usize,
}

impl Scale {
    /// After `setbacks` candidates that failed their proof it asks for simpler ones, which cuts off the slow tail.
    pub fn of(recipe: &Recipe, setbacks: u16) -> Scale {
        let (own_puzzles, load) = if setbacks < 7 { (2, 4) } else { (1, 2) };
        let step = usize::from(recipe.difficulty) - 1;
        match recipe.style {
            Style::Hidden => {
                let usual = recipe.difficulty;
                let rules = recipe.rules.unwrap_or(usual);
                let (extra, lacking) =
                    (usize::from(rules.saturating_sub(usual)), usize::from(usual.saturating_sub(rules)));
                Scale {
                    rules,
                    own_puzzles,
                    load,
                    // World 2's puzzles send the player on few errands, so its routes are longer.
                    rooms: if recipe.world == 2 { [2, 3, 4, 5, 6] } else { [2, 3, 3, 4, 5] }[step],
                    side_rooms: [0, 0, 1, 1, 2][step],
                    room_sides: (3, 5),
                    decoys: [1, 1, 1, 2, 2][step],
                    par: [9, 16, 23, 31, 40][step] + 4 * extra - 2 * lacking..=[18, 28, 40, 54, 72][step] + 7 * extra,
                    positions: 3000,
                }
            }
            Style::Words => Scale {
                rules: [1, 2, 2, 3, 3][step],
                rooms: [2, 2, 3, 3, 4][step],
                side_rooms: 0,
                room_sides: (4, 5),
                decoys: if setbacks < 2 { [0, 1, 2, 1, 1][step] } else { 0 },
                own_puzzles,
                load,
                par: [8, 15, 22, 28, 36][step]..=[17, 26, 34, 44, 60][step],
                positions: [4000, 6000, 8000, 12_000, 15_000][step],
            },
        }
    }
}
