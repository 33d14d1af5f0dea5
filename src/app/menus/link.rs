//! What a link holds, to be played or remixed.

use egui::{Context, Label, Ui, vec2};
use miau_content::link::Offer;
use miau_language::{authored, tr};

use crate::app::icons::Thumbnail;
use crate::app::widgets::{self, BUTTON};
use crate::app::{Env, Go, Output, Screen, WorkshopRequest, loading};
use crate::draw::Theme;
use crate::session::Origin;

pub struct LinkPage;

impl LinkPage {
    /// Shows the picture, and returns the name and the lines under that.
    fn cover(ui: &mut Ui, env: &Env, out: &mut Output, offer: &Offer) -> (String, Vec<String>) {
        let by = |author: &String| tr!("by-author", author);
        match offer {
            Offer::Pack(pack) => {
                ui.add(out.icons.cover(ui.ctx(), pack, if widgets::is_short(ui.ctx()) { 48.0 } else { 120.0 }));
                let lines = pack.author.iter().map(by).chain(pack.description.as_deref().map(authored));
                (authored(&pack.name), lines.chain([tr!("count-levels", count = pack.puzzles().count())]).collect())
            }
            Offer::Level(world) => {
                let width = ui
                    .available_width()
                    .min(ui.ctx().screen_rect().height() * if widgets::is_short(ui.ctx()) { 0.4 } else { 0.7 })
                    .floor();
                let (source, size) = (&world.levels[0], vec2(width, (width * 0.62).floor()));
                let load = || env.library.load(source, Some(world)).ok();
                match out.icons.thumbnail(ui.ctx(), "link".into(), size, env.style(), load) {
                    Thumbnail::Ready(texture) => _ = ui.add(egui::Image::new((texture, size)).corner_radius(10)),
                    Thumbnail::Waiting | Thumbnail::DoesNotLoad => ui.add_space(size.y),
                }
                (source.shown_title(), source.author().iter().map(by).collect())
            }
        }
    }
}

impl Screen for LinkPage {
    fn theme(&self, env: &Env) -> Theme {
        match env.guest().map(|guest| &guest.offer) {
            Some(Offer::Pack(pack)) => env.theme_of_pack(pack),
            Some(Offer::Level(world)) => env.theme_of(&env.library.tinted(env.palette.clone(), world)),
            None => env.usual_theme(),
        }
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let Some(guest) = env.guest() else { return Some(Go::Back) };
        let back = widgets::header(ctx, &env.theme, &tr!("link-title"), |_| {});
        let column = |ui: &mut Ui| {
            ui.add_space((ctx.screen_rect().height() - 640.0).max(0.0) / 2.0);
            let (name, lines) = LinkPage::cover(ui, env, out, &guest.offer);
            ui.add(Label::new(widgets::strong(name, 28.0).color(env.theme.accent)).wrap());
            lines.into_iter().for_each(|line| _ = widgets::faint(ui, &env.theme, line));
            ui.add_space(8.0);
            let size = vec2(ui.available_width().min(280.0), BUTTON + 8.0);
            let plays = widgets::primary(ui, &env.theme, &tr!("play"), size).clicked();
            let remix = env
                .abilities
                .has_editor
                .then(|| widgets::reveal(ui.add_sized([size.x, BUTTON], egui::Button::new(tr!("link-remix")))));
            (plays, remix.is_some_and(|button| button.on_hover_text(tr!("link-remix-tip")).clicked()))
        };
        match widgets::page(ctx, 480.0, |ui| ui.vertical_centered(column).inner) {
            (true, _) => {
                let origin = match &guest.offer {
                    Offer::Pack(pack) => env.campaign().way_into(&pack.id)?,
                    Offer::Level(world) => Origin::listed(world, &world.levels[0]),
                };
                Some(Go::Push(loading::open(origin, env, out)))
            }
            (_, true) => Go::workshop(WorkshopRequest::Remix),
            _ => back,
        }
    }
}

/// Says why a link cannot be opened.
pub struct BrokenLink(pub String);

impl Screen for BrokenLink {
    fn show(&mut self, ctx: &Context, env: &Env, _: &mut Output) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, &tr!("link-broken"), |_| {});
        widgets::page(ctx, 560.0, |ui| {
            widgets::group(ui, &env.theme, &tr!("link-reason"), |ui| ui.add(Label::new(&self.0).wrap()))
        });
        back
    }
}
