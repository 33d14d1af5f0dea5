//! Keys and pointer on the canvas. Events are taken one by one, in order, so that a slow frame loses none.

use egui::{Context, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Vec2, vec2};
use miau_engine::reaction::Destination;
use miau_engine::{Dir, Pos};
use miau_language::tr;

use super::commands::Command;
use super::controls::{Drag, Focus};
use super::dialog::Dialog;
use super::state::Editor;
use crate::camera::Camera;
use crate::host::{Next, Storage};
use crate::model::{Draft, Tool};

/// How far a touchpad scrolls to zoom as much as one notch of a wheel does.
const POINTS_A_NOTCH: f32 = 40.0;
const HOTBAR_KEYS: [Key; 10] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];

fn direction_of(key: Key) -> Option<Dir> {
    let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    arrows.iter().position(|&arrow| arrow == key).map(|place| Dir::ALL[place])
}

fn outwards(dir: Dir) -> Vec2 {
    vec2(dir.offset().0 as f32, dir.offset().1 as f32)
}

impl Editor {
    pub(crate) fn note_focus(&mut self, ctx: &Context) {
        let has_popup = self.panels.has_open_menu || ctx.memory(|memory| memory.any_popup_open());
        self.controls.focus = match ctx.memory(|memory| memory.focused()) {
            _ if self.dialog.is_some() || has_popup => Focus::Popup,
            Some(id) if egui::TextEdit::load_state(ctx, id).is_some() => Focus::Text,
            Some(_) => Focus::Widget,
            None => Focus::Canvas,
        };
    }

    /// Acts on the events that are the canvas's, and leaves the rest for the widgets.
    pub(crate) fn take_input(&mut self, ctx: &Context, storage: &mut dyn Storage) {
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let (mut left, mut events) = (Vec::new(), events.into_iter().peekable());
        while let Some(event) = events.next() {
            if self.dialog.is_some() {
                self.controls.focus = Focus::Popup;
            }
            self.point(&event, ctx);
            let is_press = matches!(event, Event::Key { pressed: true, .. });
            let is_text = |event: &Event| matches!(event, Event::Text(_));
            let takes_no_text = matches!(self.controls.focus, Focus::Canvas | Focus::Widget);
            // A key that types a shortcut's sign is that sign, as Shift+7 is `/` on a German keyboard.
            if is_press
                && takes_no_text
                && events.peek().is_some_and(|next| is_text(next) && Command::of(next).is_some())
            {
                continue;
            }
            if self.request.is_none() && self.key(&event, ctx, storage) {
                // A shortcut must not type its letter into the field that it opens.
                events.next_if(|next| is_press && is_text(next));
            } else if !(takes_no_text && is_text(&event)) {
                left.push(event);
            }
        }
        ctx.input_mut(|input| input.events = left);
    }

    /// The grip for dragging an edge of the board.
    pub(crate) fn handle(&self, edge: Dir) -> Rect {
        let board = self.camera().rect(self.bench.grid().whole());
        let size = if outwards(edge).x == 0.0 { vec2(56.0, 16.0) } else { vec2(16.0, 56.0) };
        let rim = (self.camera().cell * 0.14).min(8.0);
        Rect::from_center_size(board.center() + outwards(edge) * (board.size() / 2.0 + Vec2::splat(9.0 + rim)), size)
    }

    /// The edge that is being dragged, or whose grip is under the pointer.
    pub(crate) fn touched_edge(&self) -> Option<Dir> {
        match self.controls.drag {
            Some((_, Drag::Edge { edge, .. })) => Some(edge),
            Some(_) => None,
            None => Dir::ALL
                .into_iter()
                .find(|&edge| self.controls.pointer.is_some_and(|at| self.handle(edge).contains(at))),
        }
    }

    pub(crate) fn hovered_cell(&self) -> Option<Pos> {
        let (x, y) = self.camera().spot(self.controls.pointer?);
        self.bench.grid().size().cell(x, y)
    }

    fn point(&mut self, event: &Event, ctx: &Context) {
        match *event {
            Event::PointerMoved(at) => self.pointer_moved(at),
            Event::PointerGone => self.controls.pointer = None,
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.pointer_moved(pos);
                if self.controls.pointer.is_some() && self.controls.drag.is_none() {
                    ctx.memory_mut(|memory| memory.stop_text_input());
                    self.controls.focus = Focus::Canvas;
                    self.controls.drag = self.begin_drag(pos, button, modifiers).map(|drag| (button, drag));
                }
            }
            Event::PointerButton { button, pressed: false, .. } => {
                if let Some((_, drag)) = self.controls.drag.take_if(|(held, _)| *held == button) {
                    self.camera.take_if(|_| matches!(drag, Drag::Edge { fitted: true, .. }));
                    self.bench.release();
                }
            }
            Event::MouseWheel { unit, delta, .. } if self.controls.drag.is_none() => {
                let Some(at) = self.controls.pointer else { return };
                self.controls.notches += if unit == MouseWheelUnit::Point { delta.y / POINTS_A_NOTCH } else { delta.y };
                if self.zoom(self.controls.notches, at) {
                    self.controls.notches = 0.0;
                }
            }
            _ => {}
        }
    }

    fn pointer_moved(&mut self, at: Pos2) {
        let is_ours = self.controls.drag.is_some() || (self.canvas.contains(at) && self.controls.focus != Focus::Popup);
        let before = std::mem::replace(&mut self.controls.pointer, is_ours.then_some(at));
        let spot = self.camera().spot(at);
        match self.controls.drag.map(|(_, drag)| drag) {
            Some(Drag::Pan) => self.pan(at - before.unwrap_or(at)),
            Some(Drag::Edge { edge, camera, from, .. }) => {
                let wanted = ((at - from).dot(outwards(edge)) / camera.cell).round() as i32;
                let (dx, dy) = Draft::shift(edge, self.bench.drag_edge(edge, wanted));
                self.camera =
                    Some(Camera { origin: camera.origin - vec2(dx as f32, dy as f32) * camera.cell, ..camera });
            }
            Some(Drag::Tool) if before.map(|before| self.camera().spot(before)) != Some(spot) => {
                self.bench.move_to(spot)
            }
            // The inspector's cell must stay put while the pointer travels to its panel.
            None if self.hovered_cell().is_some() => {
                self.controls.on_keys = false;
                if self.bench.floating.is_some() || self.bench.is_in_gesture() || self.bench.tool != Tool::Select {
                    self.bench.move_to(spot);
                }
            }
            _ => {}
        }
    }

    fn begin_drag(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers) -> Option<Drag> {
        let (camera, erase) = (self.camera(), button == PointerButton::Secondary);
        if let Some(edge) = self.touched_edge().filter(|_| button == PointerButton::Primary) {
            self.bench.release();
            return Some(Drag::Edge { edge, camera, from: at, fitted: self.camera.is_none() });
        }
        let is_aimed = self.bench.floating.is_some() || self.panels.aiming.is_some();
        let pans = button == PointerButton::Middle || (self.bench.tool == Tool::Pan && !is_aimed);
        if pans || self.hovered_cell().is_none() {
            return Some(Drag::Pan);
        }
        self.bench.move_to(camera.spot(at));
        if erase && is_aimed {
            self.escape();
        } else if modifiers.alt {
            self.bench.pick();
        } else {
            self.press(erase);
        }
        self.bench.is_in_gesture().then_some(Drag::Tool)
    }

    /// Uses the tool at the cursor, unless a form is waiting for a cell or the board shows a later turn.
    fn press(&mut self, erase: bool) {
        let cursor = self.bench.cursor();
        if let Some(place) = self.panels.aiming.take() {
            self.bench.document.edit(|draft| {
                if let Some(action) = place.action(draft.keys_mut()).filter(|it| it.effect.keys().contains(&"to")) {
                    (action.params.to, action.params.dx, action.params.dy) =
                        (Some(Destination::Cell(cursor)), None, None);
                }
            });
        } else if !self.walk.end() {
            self.bench.press(erase);
        }
    }

    /// Backs out of one thing. False if there was none.
    fn escape(&mut self) -> bool {
        if let Some((_, Drag::Edge { camera, fitted, .. })) = self.controls.drag.take() {
            self.camera = (!fitted).then_some(camera);
        }
        let selection = self.bench.selection();
        self.panels.aiming.take().is_some() || self.bench.cancel() || self.walk.end() || {
            self.bench.select(None);
            selection.is_some()
        }
    }

    /// True if the event was used.
    fn key(&mut self, event: &Event, ctx: &Context, storage: &mut dyn Storage) -> bool {
        let command = Command::of(event);
        let is_never_typed =
            matches!(event, Event::Key { modifiers, .. } if command.is_some_and(|it| it.works_in_fields(*modifiers)));
        match (self.controls.focus, command, event) {
            (Focus::Popup, ..) => return false,
            (Focus::Text, ..) if !is_never_typed => return false,
            (_, Some(command), _) => {
                self.run(command, ctx, storage);
                if self.dialog.is_some() {
                    ctx.memory_mut(|memory| memory.stop_text_input());
                }
                self.controls.focus =
                    if matches!(command, Command::Focus(_)) { Focus::Text } else { self.controls.focus };
            }
            (_, _, Event::Paste(text)) => self.paste(text, ctx),
            (Focus::Canvas, _, &Event::Key { key, pressed: true, repeat, modifiers, .. }) => {
                return self.key_on_canvas(key, modifiers, repeat, storage);
            }
            (Focus::Canvas, _, Event::Key { key: Key::Space | Key::Enter, pressed: false, .. }) => {
                if matches!(self.bench.tool, Tool::Brush | Tool::Eraser) {
                    self.bench.release();
                }
            }
            _ => return false,
        }
        true
    }

    fn key_on_canvas(&mut self, key: Key, modifiers: Modifiers, repeat: bool, storage: &mut dyn Storage) -> bool {
        let slot = HOTBAR_KEYS.iter().position(|&number| number == key);
        match (key, direction_of(key), slot) {
            (_, Some(edge), _) if modifiers.command && modifiers.shift => self.resize(edge.opposite(), -1),
            (_, Some(edge), _) if modifiers.command => self.resize(edge, 1),
            (_, Some(dir), _) if modifiers.alt => self.pan(outwards(dir) * -80.0),
            (_, Some(dir), _) => {
                self.bench.step(dir, modifiers.shift);
                self.controls.on_keys = true;
                self.reveal(self.bench.cursor());
            }
            (_, _, Some(slot)) if modifiers.command => self.panels.hotbar[slot] = self.bench.brush.clone(),
            (_, _, Some(slot)) => self.bench.choose_brush(self.panels.hotbar[slot].clone()),
            (Key::Space | Key::Enter | Key::Escape, ..) if repeat => {}
            (Key::Space | Key::Enter, ..) if self.bench.is_in_gesture() => self.bench.release(),
            (Key::Space | Key::Enter, ..) => {
                self.controls.on_keys = true;
                self.press(modifiers.shift);
            }
            (Key::Escape, ..) if self.escape() => {}
            (Key::Escape, ..) if self.pack.as_ref().is_some_and(|pack| Some(&pack.home.id) == self.owner.as_ref()) => {
                self.go_to_pack(storage)
            }
            // It always asks, and Escape answers no, so that one press too many does no harm.
            (Key::Escape, ..) if self.is_unsaved() => self.go(Next::Leave, storage),
            (Key::Escape, ..) => self.dialog = Some(Dialog::Leave),
            _ => return false,
        }
        true
    }

    pub(crate) fn resize(&mut self, edge: Dir, cells: i32) {
        self.bench.release();
        if self.bench.drag_edge(edge, cells) != cells {
            self.notify(tr!("editor-board-limit", most = miau_engine::limits::BOARD_SIDE));
        }
        self.bench.release();
    }
}
