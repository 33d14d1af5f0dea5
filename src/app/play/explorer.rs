//! Exploring the board cell by cell with the keys, for a player who cannot see it or point at it.

use egui::{Context, Key, LayerId, Rect, StrokeKind, Vec2, vec2};
use miau_engine::{Dir, Game, Pos};
use miau_language::tr;

use crate::app::{Output, widgets};
use crate::draw::{Camera, Theme};
use crate::narration;
use crate::store::Action;

#[derive(Default)]
pub(super) struct Explorer {
    cursor: Option<Pos>,
    /// The notice that is up.
    told: Option<String>,
}

impl Explorer {
    pub fn is_on(&self) -> bool {
        self.cursor.is_some()
    }

    pub fn cursor(&self) -> Option<Pos> {
        self.cursor
    }

    /// False for an action that is not its own. Such an action ends the exploring.
    pub fn act(&mut self, action: Action, game: &Game, contents: &dyn Fn(Pos) -> String, out: &mut Output) -> bool {
        let size = game.level().size();
        let direction = Dir::ALL.into_iter().find(|&dir| Action::DIRECTIONS[dir as usize] == action.for_first());
        // A reload may have made the board smaller.
        let cursor = self.cursor.map(|cell| size.cell(cell.x.into(), cell.y.into()).unwrap_or(Pos { x: 0, y: 0 }));
        match (cursor, action, direction) {
            (None, Action::Explore, _) => {
                let start = narration::player_cell(game).unwrap_or(Pos { x: 0, y: 0 });
                self.point_at(start, tr!("explore-begun", cell = contents(start)), out);
            }
            (None, ..) => return false,
            (Some(cell), _, Some(dir)) => match size.step(cell, dir) {
                Some(next) => self.point_at(next, contents(next), out),
                None => self.point_at(cell, tr!("explore-edge", cell = contents(cell)), out),
            },
            (Some(_), Action::Wait, _) => out.narration.push(narration::survey(game)),
            (Some(_), ..) => {
                self.end(out);
                return action == Action::Explore;
            }
        }
        true
    }

    fn point_at(&mut self, cell: Pos, text: String, out: &mut Output) {
        self.told.replace(text.clone()).inspect(|old| out.retract(old));
        self.cursor = Some(cell);
        out.notify(text);
    }

    pub fn end(&mut self, out: &mut Output) {
        if let Some(told) = std::mem::take(self).told {
            out.retract(&told);
            out.narration.push(tr!("explore-ended"));
        }
    }

    /// Call it before the top bar, which would take Escape to leave the screen.
    pub fn end_on_escape(&mut self, ctx: &Context, out: &mut Output) {
        if self.is_on() && widgets::pressed(ctx, Key::Escape) {
            self.end(out);
        }
    }

    pub fn draw(&self, ctx: &Context, theme: &Theme, camera: Camera) {
        let Some(cell) = self.cursor else { return };
        let rect = Rect::from_center_size(camera.centre(vec2(cell.x.into(), cell.y.into())), Vec2::splat(camera.cell));
        let painter = ctx.layer_painter(LayerId::background());
        painter.rect_stroke(rect / ctx.pixels_per_point(), 5, (3.0, theme.ink), StrokeKind::Outside);
    }
}
