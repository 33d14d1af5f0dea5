//! The cell index: who stands where, and which cells hold words.

use super::entity::Slot;
use crate::words::set_bits;
use crate::{Pos, Size};

#[derive(Clone, Copy, Debug, Default)]
struct Stack {
    /// Meaningless while `count` is 0.
    first: Slot,
    count: u32,
    words: u32,
}

/// Each stack is a ring in the order of ids, so that the first and the last are both one step away.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    next: Slot,
    previous: Slot,
}

/// Cells are numbered with an empty row above and below the board and an empty column beside it, so that a walk
/// along a run needs no bounds check.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    stride: usize,
    stacks: Vec<Stack>,
    links: Vec<Link>,
    /// One bit a cell.
    word_cells: Vec<u64>,
    /// Words that are not the first in their cell.
    stacked_words: u32,
    tallest_ever: u32,
}

impl Grid {
    pub fn new(size: Size) -> Grid {
        let stride = usize::from(size.width) + 1;
        let cells = stride * (usize::from(size.height) + 2) + 1;
        Grid {
            stride,
            stacks: vec![Stack::default(); cells],
            links: Vec::new(),
            word_cells: vec![0; cells.div_ceil(64)],
            stacked_words: 0,
            tallest_ever: 1,
        }
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> usize {
        (usize::from(pos.y) + 1) * self.stride + usize::from(pos.x) + 1
    }

    /// The step from a cell to the one below it.
    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    pub fn count(&self, cell: usize) -> u32 {
        self.stacks[cell].count
    }

    #[inline]
    pub fn has_word(&self, cell: usize) -> bool {
        self.stacks[cell].words != 0
    }

    /// No stack is taller than this.
    pub fn tallest_ever(&self) -> u32 {
        self.tallest_ever
    }

    pub fn has_word_stacks(&self) -> bool {
        self.stacked_words != 0
    }

    /// The cells that hold a word, in reading order.
    #[inline]
    pub fn word_cells(&self) -> impl Iterator<Item = usize> {
        self.word_cells.iter().enumerate().flat_map(|(block, &bits)| set_bits(bits).map(move |bit| block * 64 + bit))
    }

    /// Whether a word in `cell` could be part of a sentence, or of a run with too many readings.
    #[inline]
    pub fn is_in_a_run(&self, cell: usize) -> bool {
        let long_run = |stride: usize| match (self.has_word(cell - stride), self.has_word(cell + stride)) {
            (true, true) => true,
            (true, false) => self.has_word(cell - 2 * stride),
            (false, true) => self.has_word(cell + 2 * stride),
            (false, false) => false,
        };
        self.has_word_stacks() || long_run(1) || long_run(self.stride)
    }

    /// The first of a cell's entities and their number; [`Grid::next`] gives the rest.
    #[inline]
    pub fn stack(&self, cell: usize) -> (Slot, u32) {
        let stack = self.stacks[cell];
        (stack.first, stack.count)
    }

    #[inline]
    pub fn next(&self, slot: Slot) -> Slot {
        self.links[slot.index()].next
    }

    pub fn make_room_for(&mut self, slot: Slot) {
        self.links.resize(self.links.len().max(slot.index() + 1), Link::default());
    }

    #[inline(always)]
    pub fn insert_word(&mut self, cell: usize) {
        let words = &mut self.stacks[cell].words;
        self.stacked_words += u32::from(*words != 0);
        *words += 1;
        self.word_cells[cell / 64] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub fn remove_word(&mut self, cell: usize) {
        let words = &mut self.stacks[cell].words;
        *words -= 1;
        self.stacked_words -= u32::from(*words != 0);
        self.word_cells[cell / 64] &= !(u64::from(*words == 0) << (cell % 64));
    }

    /// Returns how many entities it had to step over.
    #[inline(always)]
    pub fn insert(&mut self, slot: Slot, cell: usize) -> u64 {
        let stack = &mut self.stacks[cell];
        stack.count += 1;
        if stack.count == 1 {
            stack.first = slot;
            self.links[slot.index()] = Link { next: slot, previous: slot };
            return 0;
        }
        self.tallest_ever = self.tallest_ever.max(stack.count);
        let (mut previous, mut steps) = (self.links[stack.first.index()].previous, 0);
        if slot < stack.first {
            stack.first = slot;
        } else {
            while previous > slot {
                previous = self.links[previous.index()].previous;
                steps += 1;
            }
        }
        let next = std::mem::replace(&mut self.links[previous.index()].next, slot);
        self.links[next.index()].previous = slot;
        self.links[slot.index()] = Link { next, previous };
        steps
    }

    #[inline(always)]
    pub fn remove(&mut self, slot: Slot, cell: usize) {
        let stack = &mut self.stacks[cell];
        stack.count -= 1;
        if stack.count != 0 {
            let Link { next, previous } = self.links[slot.index()];
            if stack.first == slot {
                stack.first = next;
            }
            self.links[previous.index()].next = next;
            self.links[next.index()].previous = previous;
        }
    }
}
