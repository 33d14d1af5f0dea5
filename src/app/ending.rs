//! The end of a pack, and its credits.

use std::sync::Arc;

use egui::{Context, Label, RichText, vec2};
use miau_engine::catalog::Mod;

use super::{Env, Go, Output, Screen, widgets};
use crate::draw::Theme;

const USUAL_TEXT: &str = "You have come to the end.";

pub(super) struct EndingPage(Arc<Mod>);

impl EndingPage {
    pub fn new(pack: Arc<Mod>, out: &mut Output) -> EndingPage {
        out.narration.push(format!("The end. {}", pack.pack.ending.as_deref().unwrap_or(USUAL_TEXT)));
        EndingPage(pack)
    }
}

impl Screen for EndingPage {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of_pack(&self.0)
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (pack, theme) = (&self.0, env.theme);
        let back = widgets::header(ctx, &theme, &pack.name, |_| {});
        let leaves = widgets::page(ctx, 560.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space((ctx.screen_rect().height() - 560.0).max(0.0) / 2.0);
                ui.add(out.icons.cover(ctx, pack, 120.0));
                ui.label(widgets::strong("The end", 40.0).color(theme.accent));
                ui.add(Label::new(RichText::new(pack.pack.ending.as_deref().unwrap_or(USUAL_TEXT)).size(18.0)).wrap());
                ui.add_space(10.0);
                let (solved, all) = (env.campaign().solved_of(pack), pack.puzzles().count());
                widgets::faint(ui, &theme, format!("You have solved {solved} of {all} levels."));
                ui.add_space(6.0);
                let leaves = widgets::primary(ui, &theme, "Done", vec2(240.0, widgets::TOUCH + 6.0)).clicked();
                ui.add_space(18.0);
                let by = pack.author.iter().map(|author| format!("{} is by {author}.", pack.name));
                for line in
                    by.chain(pack.pack.credits.clone()).chain([format!("Made with MIAU. {}", widgets::ART_CREDIT)])
                {
                    ui.add(Label::new(RichText::new(line).size(13.0).color(theme.faint())).wrap());
                }
                leaves
            })
            .inner
        });
        back.or(leaves.then_some(Go::Back))
    }
}
