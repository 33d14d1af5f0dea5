//! The end of a pack, and its credits.

use std::sync::Arc;

use egui::{Context, Label, RichText, vec2};
use miau_engine::catalog::Mod;
use miau_language::{authored, tr};

use super::{Env, Go, Output, Screen, widgets};
use crate::draw::Theme;

fn text_of(pack: &Mod) -> String {
    pack.pack.ending.as_deref().map_or_else(|| tr!("end-usual-text"), authored)
}

pub(super) struct EndingPage(Arc<Mod>);

impl EndingPage {
    pub fn new(pack: Arc<Mod>, out: &mut Output) -> EndingPage {
        out.narration.push(tr!("end-told", text = text_of(&pack)));
        EndingPage(pack)
    }
}

impl Screen for EndingPage {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of_pack(&self.0)
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (pack, theme) = (&self.0, env.theme);
        let back = widgets::header(ctx, &theme, &authored(&pack.name), |_| {});
        let leaves = widgets::page(ctx, 560.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space((ctx.screen_rect().height() - 560.0).max(0.0) / 2.0);
                if !widgets::is_short(ctx) {
                    ui.add(out.icons.cover(ctx, pack, 120.0));
                }
                ui.label(widgets::strong(tr!("end-title"), 40.0).color(theme.accent));
                ui.add(Label::new(RichText::new(text_of(pack)).size(18.0)).wrap());
                ui.add_space(10.0);
                let (solved, all) = (env.campaign().solved_of(pack), pack.puzzles().count());
                widgets::faint(ui, &theme, tr!("end-tally", solved, all));
                ui.add_space(6.0);
                let leaves = widgets::primary(ui, &theme, &tr!("done"), vec2(240.0, widgets::BUTTON + 6.0)).clicked();
                ui.add_space(18.0);
                let by = pack.author.iter().map(|author| tr!("end-author", game = authored(&pack.name), author));
                for line in by
                    .chain(pack.pack.credits.as_deref().map(authored))
                    .chain([tr!("end-made-with", credit = tr!("art-credit"))])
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
