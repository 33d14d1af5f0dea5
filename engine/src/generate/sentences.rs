//! Sentences on the board. Each has at most one word that can be moved, which keeps searches small.

use super::draft::Draft;
use super::floor::{Ground, across, distance, line, toward};
use crate::level::Piece;
use crate::{Dir, Name, Pos};

type Words = [&'static str; 3];

/// The word of a sentence that can be moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loose {
    Subject,
    Value,
}

impl Loose {
    /// The directions that lead from the sentence's fixed end to this word.
    fn directions(self) -> [Dir; 2] {
        if self == Loose::Value { [Dir::Right, Dir::Down] } else { [Dir::Left, Dir::Up] }
    }

    /// The words from the fixed end to this one.
    fn order(self, [subject, verb, value]: Words) -> Words {
        if self == Loose::Value { [subject, verb, value] } else { [value, verb, subject] }
    }
}

impl Draft {
    pub fn write(&mut self, cell: Pos, word: &str) {
        self.place(Piece::new(cell, Name::word(word)));
    }

    /// Sets a sentence into the outer wall, where no push can move it. Its last word is the newest piece.
    pub fn inscribe(&mut self, words: Words) -> Option<()> {
        let size = self.floor.size;
        let (right, bottom) = (size.width as u8 - 1, size.height as u8 - 1);
        let is_apart =
            |cell: Pos| self.file.pieces.iter().all(|piece| !piece.name.is_word() || distance(piece.pos, cell) > 1);
        let rows = [0, bottom].into_iter().flat_map(|y| (1..right - 2).map(move |x| (Pos::new(x, y), Dir::Right)));
        let columns = [0, right].into_iter().flat_map(|x| (1..bottom - 2).map(move |y| (Pos::new(x, y), Dir::Down)));
        let fits = |&(cells, dir): &([Pos; 3], Dir)| {
            let ends = [toward(cells[0], dir.opposite()), toward(cells[2], dir)];
            ends.iter().chain(&cells).all(|&cell| self.floor.is_wall(cell)) && cells.into_iter().all(is_apart)
        };
        let sites = rows.chain(columns).map(|(first, dir)| (line(first, dir), dir)).filter(fits);
        // Rows are easier to read.
        let sites: Vec<_> = sites.map(|(cells, dir)| (cells, 2 * u32::from(dir == Dir::Right))).collect();
        let cells = self.random.best(sites, 1)?;
        cells.into_iter().zip(words).for_each(|(cell, word)| self.write(cell, word));
        Some(())
    }

    /// Wedges all of a sentence but its loose word into a corner of the stage's room. Returns the gap.
    pub fn unfinished(&mut self, stage: usize, words: Words, loose: Loose) -> Option<Pos> {
        let room = self.floor.rooms[stage];
        let fits = |&(cells, dir): &([Pos; 3], Dir)| {
            let is_backed = |side: Dir| cells[..2].iter().all(|&cell| self.floor.is_wall(toward(cell, side)));
            cells.iter().all(|&cell| self.floor.is_free(cell))
                && self.floor.is_wall(toward(cells[0], dir.opposite()))
                && across(dir).into_iter().any(is_backed)
        };
        let sites =
            room.corners().into_iter().flat_map(|corner| loose.directions().map(|dir| (line(corner, dir), dir)));
        let (cells, _) = self.random.pick(&sites.filter(fits).collect::<Vec<_>>())?;
        cells.into_iter().zip(loose.order(words)).take(2).for_each(|(cell, word)| self.write(cell, word));
        self.floor.set(cells[2], Ground::Passage);
        self.workshops.push(stage);
        Some(cells[2])
    }

    /// An unfinished sentence, with its missing word some pushes away.
    pub fn formable(&mut self, stage: usize, words: Words, loose: Loose) -> Option<()> {
        let gap = self.unfinished(stage, words, loose)?;
        let cell = self.pushable_cell(stage, gap)?;
        self.write(cell, loose.order(words)[2]);
        Some(())
    }

    /// A cell clear of the room's walls, and rather far from where the thing on it has to go.
    pub fn pushable_cell(&mut self, stage: usize, target: Pos) -> Option<Pos> {
        let cells = self.floor.free_cells(self.floor.rooms[stage].middle());
        self.workshops.push(stage);
        self.random.best(cells.into_iter().map(|cell| (cell, distance(cell, target))), 2)
    }

    /// A whole sentence that juts out of the outer wall. A pillar pins its IS, so only the tip can be pushed away.
    pub fn breakable(&mut self, stage: usize, words: Words, loose: Loose) -> Option<()> {
        let room = self.floor.rooms[stage];
        let mut sites = Vec::new();
        for dir in loose.directions() {
            for verb in room.side(dir.opposite()).cells() {
                let cells = line(toward(verb, dir.opposite()), dir);
                let fits = self.floor.size.step(cells[0], dir.opposite()).is_none()
                    && self.floor.is_wall(cells[0])
                    && cells[1..].iter().all(|&cell| self.floor.is_free(cell))
                    && across(dir).into_iter().all(|side| self.floor.is_open(toward(cells[2], side)));
                let pillars = across(dir).map(|side| toward(verb, side));
                sites.extend(pillars.into_iter().filter(|&at| fits && self.floor.is_free(at)).map(|at| (cells, at)));
            }
        }
        let (cells, pillar) = self.random.pick(&sites)?;
        cells.into_iter().zip(loose.order(words)).for_each(|(cell, word)| self.write(cell, word));
        self.floor.set(pillar, Ground::Wall);
        self.workshops.push(stage);
        Some(())
    }

    /// Tries `site` with either end of the sentence loose, in a random order.
    pub fn either_end(
        &mut self,
        stage: usize,
        words: Words,
        site: fn(&mut Draft, usize, Words, Loose) -> Option<()>,
    ) -> Option<()> {
        let ends = self.random.one_of([[Loose::Subject, Loose::Value], [Loose::Value, Loose::Subject]]);
        ends.into_iter().find_map(|loose| site(self, stage, words, loose))
    }
}
