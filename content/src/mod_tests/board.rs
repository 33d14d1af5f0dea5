//! A board by the names on it, and how one differs from another.

use std::collections::BTreeSet;
use std::fmt;

use miau_engine::level::map;
use miau_engine::{Catalog, Dir, Game, Level, Name, Pos, Problem, Size, limits};
use miau_language::tr;

/// In an expected map, these stand for anything or nothing.
const WILDCARDS: [&str; 2] = ["?", "*"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub name: Name,
    /// `None` where it does not matter.
    pub facing: Option<Dir>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub things: Vec<Thing>,
    /// Anything else may be there too.
    pub is_open: bool,
}

/// As a map spells it.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |Thing { name, facing }: &Thing| match facing {
            Some(facing) => format!("{name}{}", map::FACING_MARKS[*facing as usize]),
            None => name.to_string(),
        };
        let parts: Vec<String> = self.things.iter().map(spell).chain(self.is_open.then(|| "?".into())).collect();
        f.write_str(&if parts.is_empty() { ".".into() } else { parts.join("+") })
    }
}

impl Cell {
    /// Whether `actual` is what this asks for. The order of a stack does not count.
    fn admits(&self, actual: &Cell) -> bool {
        let mut left: Vec<&Thing> = actual.things.iter().collect();
        // Those with a facing choose first, as the others can do with any.
        let (faced, plain): (Vec<_>, Vec<_>) = self.things.iter().partition(|thing| thing.facing.is_some());
        let is_there = |wanted: &Thing| {
            let fits = |it: &&Thing| it.name == wanted.name && wanted.facing.is_none_or(|way| it.facing == Some(way));
            left.iter().position(fits).map(|place| left.swap_remove(place)).is_some()
        };
        faced.into_iter().chain(plain).all(is_there) && (self.is_open || left.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    /// In reading order.
    cells: Vec<Cell>,
}

impl Board {
    fn empty(size: Size) -> Board {
        Board { size, cells: vec![Cell::default(); size.area()] }
    }

    /// Reads an expected map, with the legend and the names of `level`. Its problems have cells, and no path yet.
    pub(super) fn parse(text: &str, level: &Level, owner: &str, catalog: &Catalog) -> Result<Board, Vec<Problem>> {
        let vocabulary = level.file.vocabulary_for_pieces(catalog, Some(owner));
        let parsed = map::parse(text, &level.file.legend, &vocabulary);
        let (mut board, mut problems) = (Board::empty(parsed.size), parsed.problems);
        problems.retain(Problem::is_error);
        for (piece, has_facing) in parsed.pieces.into_iter().zip(parsed.has_facing) {
            let (cell, name) = (&mut board.cells[parsed.size.index(piece.pos)], piece.name);
            if WILDCARDS.contains(&name.text()) {
                cell.is_open = true;
            } else if vocabulary.meaning_of(&name).is_some() {
                cell.things.push(Thing { name, facing: has_facing.then_some(piece.facing) });
            } else if problems.len() < limits::PROBLEMS {
                problems.push(Problem::error(vocabulary.unknown(name.text(), name.is_word())).in_cell(piece.pos));
            }
        }
        if problems.is_empty() { Ok(board) } else { Err(problems) }
    }

    /// All that is on the board, even what is hidden. A thing has its facing where the game shows that, or where
    /// `is_asked` says so of its name.
    pub(super) fn of(game: &Game, is_asked: impl Fn(&Name) -> bool) -> Board {
        let (level, mut board) = (game.level(), Board::empty(game.level().size()));
        for (entity, properties) in game.state().entities() {
            let name = level.lexicon.name(entity.kind);
            let facing = (is_asked(&name) || level.facing_shows(entity.kind, properties)).then_some(entity.facing);
            board.cells[board.size.index(entity.pos)].things.push(Thing { name, facing });
        }
        board
    }

    /// `None` off the board.
    pub fn cell(&self, pos: Pos) -> Option<&Cell> {
        self.size.cell(pos.x.into(), pos.y.into()).map(|pos| &self.cells[self.size.index(pos)])
    }

    /// It asks nothing of any cell.
    pub(super) fn is_all_open(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_open && cell.things.is_empty())
    }
}

/// As a map, with aligned columns.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&map::align(self.size, &self.cells.iter().map(Cell::to_string).collect::<Vec<_>>()))
    }
}

/// An expected board and the one that came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub expected: Board,
    pub actual: Board,
    /// In reading order. Only cells that both boards have are compared.
    pub differing: Vec<Pos>,
}

impl Comparison {
    pub(super) fn new(expected: Board, game: &Game) -> Comparison {
        let things = expected.cells.iter().flat_map(|cell| &cell.things);
        let faced: BTreeSet<&Name> = things.filter(|thing| thing.facing.is_some()).map(|thing| &thing.name).collect();
        let actual = Board::of(game, |name| faced.contains(name));
        let differs = |&pos: &Pos| expected.cell(pos).zip(actual.cell(pos)).is_some_and(|(one, it)| !one.admits(it));
        Comparison { differing: actual.size.cells().filter(differs).collect(), expected, actual }
    }

    /// A line for each difference.
    pub(super) fn differences(&self) -> Vec<String> {
        const MOST: usize = 8;
        const LONGEST: usize = 80;
        let (wanted, size) = (self.expected.size, self.actual.size);
        let sizes = (wanted != size).then(|| {
            tr!(
                "test-size",
                wanted_width = wanted.width,
                wanted_height = wanted.height,
                width = size.width,
                height = size.height
            )
        });
        let told = |board: &Board, pos| match board.cell(pos).filter(|cell| **cell != Cell::default()) {
            Some(cell) => shortened(cell, LONGEST),
            None => tr!("test-cell-empty"),
        };
        let line = |&pos: &Pos| {
            tr!("test-cell", cell = pos, wanted = told(&self.expected, pos), found = told(&self.actual, pos))
        };
        let more = (self.differing.len() > MOST).then(|| tr!("test-cells-differ", count = self.differing.len()));
        sizes.into_iter().chain(self.differing.iter().take(MOST).map(line)).chain(more).collect()
    }
}

/// A cell as a map spells it, in at most `most` characters.
pub(super) fn shortened(cell: &Cell, most: usize) -> String {
    let text = cell.to_string();
    if text.chars().count() > most { text.chars().take(most - 1).chain(['…']).collect() } else { text }
}
