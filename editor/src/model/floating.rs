//! What is in hand.

use std::collections::BTreeMap;

use miau_engine::catalog::NounDef;
use miau_engine::level::Waypoint;
use miau_engine::{BuiltIn, Dir, Name, Pos, Size};

use super::{Grid, Region, Thing, Transform};

/// A piece of a board that follows the cursor until it is put down. The draft does not change before that.
#[derive(Clone, Debug)]
pub struct Floating {
    pub piece: Grid,
    /// The nouns that the level gains with it.
    pub nouns: BTreeMap<String, NounDef>,
    /// Where it is being moved from.
    pub source: Option<Region>,
    pub is_sentence: bool,
    /// The cell of the piece that is under the cursor.
    pub(super) grip: Pos,
    /// What has been done to it since it was taken up.
    pub(super) turns: Vec<Transform>,
}

impl Floating {
    pub(super) fn new(piece: Grid, source: Option<Region>) -> Floating {
        Floating { piece, nouns: BTreeMap::new(), source, is_sentence: false, grip: Pos::default(), turns: Vec::new() }
    }

    /// An entrance to a level of the pack.
    pub fn entrance(level: &str) -> Floating {
        let mut thing = Thing::new(Name::object(BuiltIn::Level.name()), Dir::default());
        thing.waypoint = Waypoint { opens: Some(level.into()), ..Waypoint::default() }.unless_plain();
        let mut piece = Grid::new(Size::new(1, 1));
        piece.set(Pos::default(), vec![thing]);
        Floating::new(piece, None)
    }

    pub fn sentence(words: Grid) -> Floating {
        Floating { is_sentence: true, ..Floating::new(words, None) }
    }

    pub(super) fn turn(&mut self, turn: Transform, is_directed: &dyn Fn(&Name) -> bool) {
        self.piece = self.piece.turned(turn, is_directed);
        self.grip = self.piece.nearest((self.grip.x.into(), self.grip.y.into()));
        self.turns.push(turn);
    }

    /// Where a cell of the board goes when the piece lands.
    pub(super) fn carry(&self, cell: Pos, landing: Region) -> Pos {
        let Some(source) = self.source.filter(|source| source.contains(cell)) else { return cell };
        let (mut pos, mut size) = (Pos::new(cell.x - source.min.x, cell.y - source.min.y), source.size());
        for turn in &self.turns {
            (pos, size) = (turn.cell(pos, size), turn.size(size));
        }
        Pos::new(landing.min.x + pos.x, landing.min.y + pos.y)
    }
}
