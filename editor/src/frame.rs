//! One frame of the editor: news from outside, then input, then the panels.

use egui::{Context, Event};

use crate::analysis::POLL;
use crate::editor::Editor;
use crate::host::{Pictures, Request, Storage};
use crate::ui;

impl Editor {
    /// One frame. Draw [`Editor::board`] with [`Editor::camera`] under what this paints.
    pub fn show(&mut self, ctx: &Context, pictures: &mut dyn Pictures, storage: &mut dyn Storage) -> Option<Request> {
        self.now = ctx.input(|input| input.time);
        self.notice.take_if(|(_, until)| *until < self.now);
        self.take_generated(storage);
        self.watch_file(storage);
        // What a widget changes shows in the others on the next frame.
        if ctx.input(|input| input.events.iter().any(|event| !matches!(event, Event::PointerMoved(_)))) {
            ctx.request_repaint();
        }
        self.take_input(ctx, storage);
        self.follow_draft();
        let next_move = self.keep_walking();
        ui::show(self, ctx, pictures, storage);
        self.note_focus(ctx);
        let waits = [next_move, self.analysis.next_news(), self.generating.as_ref().map(|_| POLL)];
        if let Some(wait) = waits.into_iter().flatten().min() {
            ctx.request_repaint_after(wait);
        }
        self.request.take()
    }
}
