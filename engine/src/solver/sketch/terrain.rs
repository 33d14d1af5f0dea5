//! A board as one player would see it: where to walk, what to push, and what to keep off.

use super::cells::{Cell, Cells};
use crate::board::{Board, PropertyKey, Slot};
use crate::words::{BuiltIn, set_bits};
use crate::{Dir, Kind, Level, Noun, Properties, Property, State, Word};

/// What a cell can be, each as a place among the layers of a [`Terrain`].
#[derive(Clone, Copy)]
enum Mark {
    Wall,
    Piece,
    Deadly,
    Lively,
    TakesWords,
    TakesObjects,
    Lock,
    Goal,
    Notable,
}

/// Something that can be pushed or pulled.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub slot: Slot,
    pub cell: Cell,
    pub kind: Kind,
    pub word: Option<Word>,
    pub is_pushed: bool,
    pub is_pulled: bool,
}

/// The things of one noun that the level begins with. While none has changed, they are surveyed as one.
#[derive(Clone, Default)]
struct Kin {
    slots: Vec<Slot>,
    cells: Cells,
    has_changed: bool,
    /// Some word, hidden rule or pattern of the level may be about the noun.
    is_notable: bool,
    /// The marks that its things last gave, and what those followed from.
    judged: Option<(Properties, Viewpoint, u64)>,
}

/// What a thing's marks depend on besides the thing.
#[derive(Clone, Copy, PartialEq)]
struct Viewpoint {
    player: Properties,
    words_float: bool,
}

pub struct Terrain {
    pub board: Cells,
    /// By noun.
    kin: Vec<Kin>,
    layers: [Cells; Mark::Notable as usize + 1],
    /// Where a step does nothing else.
    pub floor: Cells,
    pub players: Cells,
    /// The words come first.
    pub pieces: Vec<Piece>,
}

impl Terrain {
    /// `None` for a board that is too large to sketch.
    pub fn new(level: &Level) -> Option<Terrain> {
        let (board, none) = (Cells::of_board(level.size())?, Cells::default());
        let mut kin = vec![Kin { is_notable: level.is_scripted(), ..Kin::default() }; level.lexicon.nouns.len()];
        for entity in &level.start {
            let own = &mut kin[entity.kind.noun().index()];
            own.slots.push(Slot(entity.id));
            own.cells.add(Cell::at(entity.pos));
        }
        let in_given = level.given.iter().flat_map(|rule| &rule.conditions).filter_map(|each| each.argument);
        for word in level.start.iter().filter_map(|entity| entity.kind.as_word()).chain(in_given) {
            if let Word::Noun(noun) = word {
                kin[noun.index()].is_notable = true;
            }
        }
        kin[Noun::TEXT.index()].is_notable = false;
        Some(Terrain { board, kin, layers: Default::default(), floor: none, players: none, pieces: Vec::new() })
    }

    /// Looks at the state with the eyes of the first thing that is YOU.
    pub fn survey(&mut self, level: &Level, state: &State) {
        let board = &state.world.board;
        let player = board.holders(Property::YOU).next();
        let a_word = board.grid().word_cells().next().and_then(|cell| board.in_cell(cell).last());
        let viewpoint = Viewpoint {
            player: player.map_or(Properties::NONE, |slot| board.properties(slot)),
            words_float: a_word.is_some_and(|slot| board.is(slot, Property::FLOAT)),
        };
        self.layers.fill(Cells::default());
        self.players = Cells::default();
        self.pieces.clear();
        board.edited().for_each(|slot| self.kin[level.start[slot.index()].kind.noun().index()].has_changed = true);
        for noun in 0..self.kin.len() {
            let Some(&first) = self.kin[noun].slots.first() else { continue };
            let may_differ = std::mem::take(&mut self.kin[noun].has_changed)
                || level.has_marks
                || board.properties(first).meets(Properties::of(&[Property::CONDITIONAL, Property::YOU]));
            match (!may_differ).then(|| self.marks_of(board, first, viewpoint)) {
                Some(marks) if marks & 1 << Mark::Piece as u8 == 0 => {
                    set_bits(marks).for_each(|mark| self.layers[mark] = self.layers[mark] | self.kin[noun].cells);
                }
                _ => (0..self.kin[noun].slots.len()).for_each(|n| self.add(board, self.kin[noun].slots[n], viewpoint)),
            }
        }
        board.made_slots().for_each(|slot| self.add(board, slot, viewpoint));
        if let Some(player) = player.filter(|_| state.world.table.has_conditions) {
            self.mark_conditions(state, board[player].kind.noun());
        }
        self.floor = self.unwalled() - *self.deadly() - *self.lively() - *self.piece_cells();
    }

    #[inline]
    fn add(&mut self, board: &Board, slot: Slot, viewpoint: Viewpoint) {
        let (entity, cell) = (&board[slot], Cell::at(board[slot].pos));
        if board.is(slot, Property::YOU) {
            return self.players.add(cell);
        }
        let marks = if entity.alive { self.marks_of(board, slot, viewpoint) } else { 0 };
        set_bits(marks).for_each(|mark| self.layers[mark].add(cell));
        if marks & 1 << Mark::Piece as u8 != 0 {
            let (is_pushed, is_pulled) = (board.is(slot, Property::PUSH), board.is(slot, BuiltIn::Pull));
            self.pieces.push(Piece { slot, cell, kind: entity.kind, word: entity.read_as(), is_pushed, is_pulled });
        }
    }

    /// One bit for each [`Mark`] that a thing gives its cell.
    #[inline]
    fn marks_of(&mut self, board: &Board, slot: Slot, viewpoint: Viewpoint) -> u64 {
        let (kin, properties) = (&mut self.kin[board[slot].kind.noun().index()], board.properties(slot));
        let known = kin.judged.filter(|judged| (judged.0, judged.1) == (properties, viewpoint));
        let marks = known.map_or_else(|| viewpoint.judge(board, properties), |judged| judged.2);
        kin.judged = Some((properties, viewpoint, marks));
        marks | u64::from(kin.is_notable) << Mark::Notable as u8
    }

    /// A step is lively if it ends on or near a thing that some condition joins with the player.
    fn mark_conditions(&mut self, state: &State, player: Noun) {
        let board = &state.world.board;
        for rule in &state.world.table.rules {
            for condition in &rule.conditions {
                let other = match condition.argument {
                    Some(Word::Noun(noun)) if rule.subject == player => noun,
                    Some(Word::Noun(noun)) if noun == player => rule.subject,
                    _ => continue,
                };
                let is_other = |&slot: &Slot| board[slot].kind.noun() == other && !board.is(slot, Property::YOU);
                let cells = Cells::from_iter(board.slots().filter(is_other).map(|slot| Cell::at(board[slot].pos)));
                let row = cells | cells.moved(Dir::Left) | cells.moved(Dir::Right);
                let concerned = match condition.word.built_in() {
                    Some(BuiltIn::On) => cells,
                    Some(BuiltIn::Near) => row | row.moved(Dir::Up) | row.moved(Dir::Down),
                    Some(BuiltIn::Facing | BuiltIn::NextTo) => cells.grown(),
                    _ => continue,
                };
                self.layers[Mark::Lively as usize] = *self.lively() | concerned & self.unwalled();
            }
        }
    }

    pub fn walls(&self) -> &Cells {
        &self.layers[Mark::Wall as usize]
    }

    pub fn unwalled(&self) -> Cells {
        self.board - *self.walls()
    }

    pub fn piece_cells(&self) -> &Cells {
        &self.layers[Mark::Piece as usize]
    }

    pub fn deadly(&self) -> &Cells {
        &self.layers[Mark::Deadly as usize]
    }

    /// Where a step may do something that is not simply deadly.
    pub fn lively(&self) -> &Cells {
        &self.layers[Mark::Lively as usize]
    }

    /// Where a word, or else an object, is lost or carried off.
    pub fn takers(&self, of_words: bool) -> &Cells {
        &self.layers[if of_words { Mark::TakesWords } else { Mark::TakesObjects } as usize]
    }

    /// What may give way to the right piece, even if it is a wall.
    pub fn locks(&self) -> &Cells {
        &self.layers[Mark::Lock as usize]
    }

    pub fn goals(&self) -> &Cells {
        &self.layers[Mark::Goal as usize]
    }

    /// The objects that some word, hidden rule or pattern of the level may be about.
    pub fn notable(&self) -> &Cells {
        &self.layers[Mark::Notable as usize]
    }
}

impl Viewpoint {
    #[cold]
    fn judge(self, board: &Board, thing: Properties) -> u64 {
        use BuiltIn::*;
        let is = |word: BuiltIn| thing.meets(word.as_set(board));
        let player_is = |word: BuiltIn| self.player.meets(word.as_set(board));
        let is_piece = (is(Push) || is(Pull)) && !is(Still) && !is(Phantom);
        let is_solid = (is(Push) || is(Pull) || is(Stop)) && !is(Phantom) && !player_is(Phantom);
        let swaps = is(Swap) || (is_solid && player_is(Swap));
        let unlocks = (is(Shut) && player_is(Open)) || (is(Open) && player_is(Shut));
        let is_touched = is(Float) == player_is(Float);
        let (is_goal, carries) = (is(Win) || is(End), is(Shift) || is(Tele));
        let marks = [
            (Mark::Wall, is_solid && !is_piece && !swaps),
            (Mark::Piece, is_piece),
            (Mark::Deadly, is_touched && !is_piece && (is(Defeat) || is(Sink) || (is(Hot) && player_is(Melt)))),
            (Mark::Lively, swaps || unlocks || is_touched && (is_goal || carries || is(Weak) || is(Bonus) || is(Hold))),
            (Mark::TakesWords, (is(Sink) || carries) && is(Float) == self.words_float),
            (Mark::TakesObjects, (is(Sink) || carries) && !is(Float)),
            (Mark::Lock, is(Shut) || is(Open) || is(Weak)),
            (Mark::Goal, is_touched && is_goal),
        ];
        marks.into_iter().fold(0, |all, (mark, applies)| all | u64::from(applies) << mark as u8)
    }
}
