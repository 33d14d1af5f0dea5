//! Where the things of a kit lie, and the small changes that a climb tries.

use super::kit::Kit;
use crate::generate::Mulberry32;
use crate::level::Piece;
use crate::{Dir, LevelFile, Name, Pos, Size};

/// A board with at most one thing in a cell.
#[derive(Clone)]
pub(super) struct Layout {
    size: Size,
    cells: Vec<Option<Name>>,
}

impl Layout {
    /// A first guess: the goal behind the barrier in a corner, the sentences all but spelled, and the rest anywhere.
    pub fn scattered(kit: &Kit, size: Size, random: &mut Mulberry32) -> Layout {
        let mut layout = Layout { size, cells: vec![None; size.area()] };
        let corner = Pos::new(random.one_of([0, size.width as u8 - 1]), random.one_of([0, size.height as u8 - 1]));
        layout.put(corner, Name::object(kit.goal));
        let mut beside = Vec::from_iter(Dir::ALL.into_iter().filter_map(|dir| size.step(corner, dir)));
        let door = beside.swap_remove(random.below(2));
        if let Some(barrier) = kit.barrier {
            layout.put(door, Name::object(barrier));
            layout.put(beside[0], Name::object(if kit.spreads && random.one_in(2) { barrier } else { kit.wall }));
        }
        layout.spell(kit, random);
        let walls = std::iter::repeat_n(Name::object(kit.wall), size.area() / 7);
        for name in kit.things.iter().map(|noun| Name::object(noun)).chain(walls) {
            layout.drop_in(name, random);
        }
        layout
    }

    /// Lays the two sentences across each other at their IS, each with a word a step out of line unless it is to stand.
    fn spell(&mut self, kit: &Kit, random: &mut Mulberry32) {
        let Some(sentences) = &kit.sentences else { return };
        let inner = |side: u16, random: &mut Mulberry32| random.between(1, side as u8 - 2);
        let verb = Pos::new(inner(self.size.width, random), inner(self.size.height, random));
        let (mut spelled, mut left_over) = (Vec::new(), Vec::new());
        let dirs = random.one_of([[Dir::Right, Dir::Down], [Dir::Down, Dir::Right]]);
        let mut wanted = vec![("is", Some(verb))];
        for ((words, stands), dir) in
            [(sentences.first, sentences.first_stands), (sentences.last, false)].into_iter().zip(dirs)
        {
            let stray = if stands { 2 } else { random.below(2) };
            for (index, side) in [dir.opposite(), dir].into_iter().enumerate() {
                let away =
                    if index == stray { Some(random.one_of([side, side.turned(1), side.turned(3)])) } else { None };
                let cell = self.size.step(verb, side);
                wanted.push((words[index], away.map_or(cell, |away| self.size.step(cell?, away))));
            }
        }
        for (word, cell) in wanted {
            match cell.filter(|&cell| self.is_free(cell)) {
                _ if spelled.contains(&word) => {}
                Some(cell) => self.put(cell, Name::word(word)),
                None => left_over.push(word),
            }
            spelled.push(word);
        }
        left_over.into_iter().for_each(|word| self.drop_in(Name::word(word), random));
    }

    fn is_free(&self, cell: Pos) -> bool {
        self.cells[self.size.index(cell)].is_none()
    }

    fn put(&mut self, cell: Pos, name: Name) {
        self.cells[self.size.index(cell)] = Some(name);
    }

    fn drop_in(&mut self, name: Name, random: &mut Mulberry32) {
        let free = Vec::from_iter(self.size.cells().filter(|&cell| self.is_free(cell)));
        random.pick(&free).into_iter().for_each(|cell| self.put(cell, name.clone()));
    }

    /// The same with a thing moved, or a piece of terrain added or taken away.
    pub fn varied(&self, kit: &Kit, random: &mut Mulberry32) -> Layout {
        let (mut varied, cells) = (self.clone(), Vec::from_iter(self.size.cells()));
        let is_terrain = |name: &Name| !name.is_word() && kit.terrain().any(|noun| noun == name.text());
        let holds = |cell: Pos| &self.cells[self.size.index(cell)];
        let (things, ground): (Vec<Pos>, Vec<Pos>) =
            cells.iter().partition(|&&cell| holds(cell).as_ref().is_some_and(|name| !is_terrain(name)));
        if random.percent(40) {
            let (cell, nouns) = (ground[random.below(ground.len())], Vec::from_iter(kit.terrain()));
            let added = holds(cell).is_none().then(|| Name::object(nouns[random.below(nouns.len())]));
            varied.cells[self.size.index(cell)] = added;
        } else {
            let (from, anywhere) = (things[random.below(things.len())], cells[random.below(cells.len())]);
            let beside = self.size.step(from, random.one_of(Dir::ALL)).filter(|_| random.percent(60));
            varied.cells.swap(self.size.index(from), self.size.index(beside.unwrap_or(anywhere)));
        }
        varied
    }

    /// Walls up each empty cell that only walls and the edge are next to.
    pub fn tidied(mut self, kit: &Kit) -> Layout {
        let wall = Some(Name::object(kit.wall));
        for cell in self.size.cells() {
            let mut beside = Dir::ALL.into_iter().filter_map(|dir| self.size.step(cell, dir));
            if self.is_free(cell) && beside.all(|next| self.cells[self.size.index(next)] == wall) {
                self.put(cell, Name::object(kit.wall));
            }
        }
        self
    }

    /// How much terrain there is that has none of its kind beside it. Many such cells look like litter.
    pub fn specks(&self, kit: &Kit) -> usize {
        let is_speck = |&cell: &Pos| {
            let name = &self.cells[self.size.index(cell)];
            let mut beside = Dir::ALL.into_iter().filter_map(|dir| self.size.step(cell, dir));
            name.as_ref().is_some_and(|name| !name.is_word() && kit.terrain().any(|noun| noun == name.text()))
                && beside.all(|next| self.cells[self.size.index(next)] != *name)
        };
        self.size.cells().filter(is_speck).count()
    }

    pub fn file(&self, kit: &Kit) -> LevelFile {
        let pieces =
            self.size.cells().filter_map(|cell| Some(Piece::new(cell, self.cells[self.size.index(cell)].clone()?)));
        LevelFile { size: self.size, pieces: pieces.collect(), ..kit.file.clone() }
    }
}
