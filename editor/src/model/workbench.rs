//! The tools, and what is in hand. Pointer and keyboard drive the same few gestures.

use miau_engine::{Dir, Name, Pos, Size};

use super::{Clip, Document, Draft, Floating, Grid, Region, Thing, Transform, shapes};

/// The tag of a gesture's undo step.
const GESTURE: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Eyedropper,
    Select,
    Pan,
}

#[derive(Clone, Copy, Debug)]
enum Gesture {
    Stroke { last: (i32, i32), erase: bool },
    Shape { anchor: Pos, erase: bool },
    Select { anchor: Pos },
    Carry,
    Resize,
}

#[derive(Clone, Debug)]
pub struct Workbench {
    pub document: Document,
    pub tool: Tool,
    pub brush: Name,
    pub facing: Dir,
    /// Placing adds to a cell and erasing takes its top, where they would otherwise replace and clear it.
    pub stack: bool,
    /// Rectangles are solid.
    pub filled: bool,
    pub floating: Option<Floating>,
    cursor: Pos,
    selection: Option<Region>,
    gesture: Option<Gesture>,
}

impl Workbench {
    pub fn new(draft: Draft) -> Workbench {
        Workbench {
            document: Document::new(draft),
            tool: Tool::Brush,
            brush: Name::object("wall"),
            facing: Dir::default(),
            stack: false,
            filled: false,
            floating: None,
            cursor: Pos::default(),
            selection: None,
            gesture: None,
        }
    }

    /// Starts on another level with the same tools.
    pub fn open(&mut self, draft: Draft) {
        self.cancel();
        (self.document, self.selection, self.cursor) = (Document::new(draft), None, Pos::default());
    }

    pub fn draft(&self) -> &Draft {
        self.document.draft()
    }

    pub fn grid(&self) -> &Grid {
        &self.draft().grid
    }

    /// Always on the board, whatever undo has done to that.
    pub fn cursor(&self) -> Pos {
        self.grid().nearest(spot(self.cursor))
    }

    pub fn selection(&self) -> Option<Region> {
        self.selection.filter(|region| self.grid().whole().contains(region.max))
    }

    pub fn select(&mut self, region: Option<Region>) {
        self.selection = region;
    }

    /// The selection, or else the cursor's cell.
    pub fn target(&self) -> Region {
        self.selection().unwrap_or(Region::between(self.cursor(), self.cursor()))
    }

    pub fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.release();
        (self.tool, self.floating) = (tool, None);
    }

    /// Takes up a name, and a tool that places it.
    pub fn choose_brush(&mut self, name: Name) {
        self.brush = name;
        let places = matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Fill);
        self.choose_tool(if places { self.tool } else { Tool::Brush });
    }

    /// Takes up the top of the cursor's cell; again, the next thing down.
    pub fn pick(&mut self) {
        let stack = self.grid().at(self.cursor());
        let held = stack.iter().position(|thing| thing.name == self.brush);
        if let Some(thing) = stack[..held.unwrap_or(0)].last().or(stack.last()).cloned() {
            self.facing = thing.facing;
            self.choose_brush(thing.name);
        }
    }

    /// Starts the tool's gesture at the cursor. With `erase`, a tool that places takes away instead.
    pub fn press(&mut self, erase: bool) {
        self.release();
        self.document.seal();
        let (cursor, erase) = (self.cursor(), erase || self.tool == Tool::Eraser);
        if self.floating.is_some() {
            return self.put_down();
        }
        let inside = self.selection().filter(|region| region.contains(cursor));
        match self.tool {
            Tool::Brush | Tool::Eraser => self.gesture = Some(Gesture::Stroke { last: spot(cursor), erase }),
            Tool::Line | Tool::Rectangle => self.gesture = Some(Gesture::Shape { anchor: cursor, erase }),
            Tool::Fill => {
                let cells = shapes::flood(self.grid(), cursor, inside.unwrap_or(self.grid().whole()));
                self.paint(cells.into_iter(), erase);
                self.document.seal();
            }
            Tool::Eyedropper => self.pick(),
            Tool::Select if inside.is_some() => {
                self.lift();
                self.gesture = Some(Gesture::Carry);
            }
            Tool::Select => self.gesture = Some(Gesture::Select { anchor: cursor }),
            Tool::Pan => {}
        }
        self.move_to(spot(cursor));
    }

    /// Moves the cursor as near to `to` as the board allows, and carries on the gesture.
    pub fn move_to(&mut self, to: (i32, i32)) {
        let (cursor, size) = (self.grid().nearest(to), self.grid().size());
        self.cursor = cursor;
        let on_board = |(x, y)| size.cell(x, y);
        match self.gesture {
            Some(Gesture::Stroke { last, erase }) => {
                self.gesture = Some(Gesture::Stroke { last: to, erase });
                self.paint(shapes::line(last, to).filter_map(on_board), erase);
            }
            Some(Gesture::Shape { anchor, erase }) => {
                self.document.abandon();
                // A form may have made the board smaller since the shape was begun.
                let anchor = self.grid().nearest(spot(anchor));
                match self.tool {
                    Tool::Line => self.paint(shapes::line(spot(anchor), spot(cursor)).filter_map(on_board), erase),
                    _ => self.paint(shapes::rectangle(Region::between(anchor, cursor), self.filled || erase), erase),
                }
            }
            Some(Gesture::Select { anchor }) => self.selection = Some(Region::between(anchor, cursor)),
            Some(Gesture::Carry | Gesture::Resize) | None => {}
        }
    }

    /// Moves the cursor one cell. With `selecting`, the selection's corner goes with it.
    pub fn step(&mut self, dir: Dir, selecting: bool) {
        let from = self.cursor();
        let to = self.grid().size().step(from, dir).unwrap_or(from);
        self.move_to(spot(to));
        if selecting && self.gesture.is_none() && self.floating.is_none() {
            let held = self.selection().filter(|region| region.contains(from));
            let Region { min, max } = held.unwrap_or(Region::between(from, from));
            let far = |at: u8, low: u8, high: u8| if at == low { high } else { low };
            let anchor = Pos::new(far(from.x, min.x, max.x), far(from.y, min.y, max.y));
            self.selection = Some(Region::between(anchor, to));
        }
    }

    /// Ends the gesture, as one undo step.
    pub fn release(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Carry) => self.put_down(),
            Some(_) => self.document.seal(),
            None => {}
        }
    }

    /// Gives up the gesture and what is in hand. False if there was neither.
    pub fn cancel(&mut self) -> bool {
        let gesture = self.gesture.take();
        if gesture.is_some() {
            self.document.abandon();
        }
        self.floating.take().is_some() || gesture.is_some()
    }

    /// Gives up what is half done, or else takes back the last step.
    pub fn undo(&mut self) {
        if !self.cancel() {
            self.document.undo();
        }
    }

    pub fn redo(&mut self) {
        self.cancel();
        self.document.redo();
    }

    fn paint(&mut self, cells: impl Iterator<Item = Pos>, erase: bool) {
        let (brush, facing, stack) = (&self.brush, self.facing, self.stack);
        let change = |old: &[Thing]| {
            let mut new = old.to_vec();
            if erase {
                new.truncate(if stack { old.len().saturating_sub(1) } else { 0 });
                return new;
            }
            new.retain(|thing| stack || thing.name == *brush);
            match new.iter_mut().find(|thing| thing.name == *brush) {
                Some(there) => there.facing = facing,
                None => new.push(Thing::new(brush.clone(), facing)),
            }
            new
        };
        self.document.extend(GESTURE, |draft, before| draft.grid.repaint(&before.grid, cells, change));
    }

    /// Holds an edge `cells` further out than when this gesture began, and returns how far out it really is.
    pub fn drag_edge(&mut self, edge: Dir, cells: i32) -> i32 {
        (self.gesture, self.selection, self.floating) = (Some(Gesture::Resize), None, None);
        self.document.extend(GESTURE, |draft, before| {
            draft.clone_from(before);
            draft.resize(edge, cells)
        })
    }

    /// Takes a piece in hand, by its top left.
    pub fn hold(&mut self, floating: Floating) {
        self.cancel();
        self.selection = None;
        self.floating = Some(floating);
    }

    /// Takes the [`Workbench::target`] in hand, to move it.
    pub fn lift(&mut self) {
        self.cancel();
        let source = self.target();
        self.cursor = Some(self.cursor()).filter(|&cursor| source.contains(cursor)).unwrap_or(source.min);
        let grip = Pos::new(self.cursor.x - source.min.x, self.cursor.y - source.min.y);
        self.floating = Some(Floating { grip, ..Floating::new(self.grid().copy(source), Some(source)) });
    }

    /// Where what is in hand would land. It is kept from hanging over an edge, so none of it is lost.
    pub fn landing(&self) -> Option<Region> {
        let Floating { piece, grip, .. } = self.floating.as_ref()?;
        let cursor = self.cursor();
        let corner = Pos::new(cursor.x.saturating_sub(grip.x), cursor.y.saturating_sub(grip.y));
        Some(fitted(corner, piece.size(), self.grid().size()))
    }

    fn put_down(&mut self) {
        let Some((landing, floating)) = self.landing().zip(self.floating.take()) else { return };
        self.lay(&floating, landing);
        self.selection = (!floating.is_sentence).then_some(landing);
    }

    /// The board grows where the piece is larger than it. Teleports that led into its source follow it.
    fn lay(&mut self, floating: &Floating, landing: Region) {
        let (stack, Floating { piece, source, .. }) = (self.stack, floating);
        self.document.edit(|draft| {
            let size = draft.grid.size();
            let needed = Size::new(size.width.max(piece.size().width), size.height.max(piece.size().height));
            if needed != size {
                draft.grid = draft.grid.window((0, 0), needed);
            }
            source.iter().for_each(|&source| draft.grid.clear(source));
            draft.move_destinations(|cell| floating.carry(cell, landing));
            draft.grid.stamp(landing.min, piece, stack);
            for (name, look) in &floating.nouns {
                draft.keys_mut().nouns.entry(name.clone()).or_insert_with(|| look.clone());
            }
        });
    }

    /// Turns what is in hand, or else the [`Workbench::target`]. A sentence goes from across to down and back.
    pub fn turn(&mut self, turn: Transform, is_directed: &dyn Fn(&Name) -> bool) {
        if let Some(floating) = &mut self.floating {
            let keeps_reading = floating.is_sentence && turn == Transform::Clockwise;
            return floating.turn(if keeps_reading { Transform::Transpose } else { turn }, is_directed);
        }
        self.release();
        let source = self.target();
        let mut floating = Floating::new(self.grid().copy(source), Some(source));
        floating.turn(turn, is_directed);
        let landing = fitted(source.min, floating.piece.size(), self.grid().size());
        self.lay(&floating, landing);
        self.selection = self.selection.and(Some(landing));
    }

    /// The [`Workbench::target`], for the clipboard.
    pub fn copy(&self) -> Clip {
        Clip::of(self.draft(), self.target())
    }

    /// Takes a piece from the clipboard in hand. It keeps its labels if the board has none of them, as after a cut.
    pub fn paste(&mut self, Clip { piece, nouns }: Clip) {
        let labels = |grid: &Grid| grid.things().filter_map(|(_, thing)| thing.label.clone()).collect::<Vec<_>>();
        let (own, taken) = (labels(&piece), labels(self.grid()));
        let keeps_labels = !own.is_empty() && own.iter().all(|label| !taken.contains(label));
        self.hold(Floating { nouns, ..Floating::new(if keeps_labels { piece } else { piece.unlabelled() }, None) });
    }

    /// Empties the [`Workbench::target`].
    pub fn delete(&mut self) {
        self.cancel();
        let target = self.target();
        self.document.edit(|draft| draft.grid.clear(target));
    }
}

fn spot(pos: Pos) -> (i32, i32) {
    (pos.x.into(), pos.y.into())
}

fn fitted(corner: Pos, piece: Size, board: Size) -> Region {
    let room = |board: u16, piece: u16| board.saturating_sub(piece) as u8;
    let (x, y) = (corner.x.min(room(board.width, piece.width)), corner.y.min(room(board.height, piece.height)));
    Region::at(Pos::new(x, y), piece)
}
