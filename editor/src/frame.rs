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
        self.is_in_browser = storage.is_in_browser();
        self.notice.take_if(|(_, until)| *until < self.now);
        self.take_generated(storage);
        self.watch_file(storage);
        // What a widget changes shows in the others on the next frame.
        if ctx.input(|input| input.events.iter().any(|event| !matches!(event, Event::PointerMoved(_)))) {
            ctx.request_repaint();
        }
        if let Some(pack) = &mut self.pack {
            let wait = pack.keep_up(self.now, ctx.wants_keyboard_input(), &self.catalog, storage);
            wait.into_iter().for_each(|seconds| ctx.request_repaint_after_secs(seconds as f32));
        }
        if self.shows_board() {
            self.take_input(ctx, storage);
        }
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
