//! The first screen.

use egui::accesskit::Role;
use egui::{Align, Context, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use miau_engine::catalog::Mod;
use miau_engine::{Dir, Game, Input, Level};
use miau_language::{Text, authored, text, tr};

use super::daily::DailyPage;
use super::glossary::Glossary;
use super::levels::LevelSelect;
use crate::app::widgets::{self, BUTTON};
use crate::app::{Env, Go, HostRequest, Output, Screen, WorkshopRequest, accessibility, loading};
use crate::draw::{Audience, Camera, Scene, Stage};
use crate::session::{Generated, Origin};

/// The logo is a level: a moment after it appears, the cat pushes the last word into place.
const LOGO: &str = "given = ['MIAU IS YOU']\nmap = 'MIAU IS . YOU miau'";
const LOGO_DELAY: f64 = 0.5;
const MENU_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Title {
    /// With the time at which it appeared.
    logo: Option<(Game, Stage, f64)>,
}

type Opener = fn() -> Option<Go>;

impl Title {
    fn draw_logo(&mut self, ctx: &Context, env: &Env, scene: &mut Scene, area: Rect) {
        if self.logo.is_none() {
            let game = Level::from_toml(LOGO, &env.library.catalog).ok().map(|level| Game::new(level.into()));
            self.logo = game.map(|game| (game.clone(), Stage::new(&game, Audience::Player), env.now));
        }
        let Some((game, stage, since)) = &mut self.logo else { return };
        let (style, wait) = (env.style(), *since + LOGO_DELAY - env.now);
        if game.inputs().is_empty() && (wait <= 0.0 || style.reduced_motion) {
            let record = game.apply(Input::Move(Dir::Left).into());
            if style.reduced_motion {
                *stage = Stage::new(game, Audience::Player);
            } else {
                stage.play(game, &record, env.now, style);
            }
        }
        if game.inputs().is_empty() || env.now < stage.still_time() {
            ctx.request_repaint_after_secs(wait.max(0.0) as f32);
        }
        // The cell that the cat leaves stays empty, so it is left out of the centring.
        let mut camera = Camera::fit(game.level().size(), Env::pixels(ctx, area), f32::MAX);
        camera.origin.x += (camera.cell / 2.0).round();
        stage.draw_pieces(scene, camera, env.now, crate::draw::Style { labels: false, ..style });
    }

    /// A pack's picture, its name and its author, in place of the logo.
    fn draw_cover(ui: &mut Ui, env: &Env, out: &mut Output, pack: &Mod, area: Rect) {
        let (name_size, has_room) = ((area.height() * 0.2).clamp(20.0, 38.0), area.height() > 100.0);
        let builder = UiBuilder::new().max_rect(area.shrink2(vec2(10.0, 0.0))).layout(Layout::bottom_up(Align::Center));
        ui.scope_builder(builder, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(6.0);
            if let Some(author) = &pack.author {
                ui.add(Label::new(RichText::new(tr!("by-author", author)).size(14.0)).truncate());
            }
            let name = widgets::strong(authored(&pack.name), name_size).color(env.theme.accent);
            accessibility::heading(
                &ui.add(Label::new(widgets::fitted(ui, name.into(), ui.available_width())).truncate()),
                1,
            );
            if has_room {
                ui.add(out.icons.cover(ui.ctx(), pack, (area.height() - name_size - 44.0).floor()));
            }
        });
    }

    /// Going back from a level leads to its map, or if it has none, to the list.
    fn go_on(env: &Env, out: &mut Output) -> Go {
        let into_featured = || env.campaign().way_into(&env.featured()?.id);
        let origin = env.campaign().where_to_continue().or_else(into_featured);
        let place = origin.as_ref().and_then(|origin| origin.place(&env.library));
        let has_map = place.is_some_and(|(world, level)| level.is_map() || world.is_on_map(level));
        let list = (!has_map).then(|| Box::new(LevelSelect::default()) as Box<dyn Screen>);
        let screens = origin.map_or(Vec::new(), |origin| loading::open_over_maps(origin, env, out));
        Go::Several(list.into_iter().chain(screens).map(Go::Push).collect())
    }

    fn menu(ui: &mut Ui, env: &Env, out: &mut Output) -> Option<Go> {
        let (overview, mut go) = (env.progress().overview(), None);
        let latest = Generated::unfinished(env.progress()).into_iter().next();
        let generated = latest.filter(|level| overview.last_generated == Some(level.recipe.id()));
        let label =
            if overview.last_level.is_some() || generated.is_some() { tr!("title-continue") } else { tr!("play") };
        if widgets::primary(ui, &env.theme, &label, vec2(MENU_WIDTH, BUTTON + 10.0)).clicked() {
            go = Some(match generated {
                Some(level) => Go::Push(loading::open(Origin::Generated(level), env, out)),
                None => Title::go_on(env, out),
            });
        }
        ui.add_space(4.0);
        // A site of chosen levels plays just those, and lacks the pictures of generated ones.
        let is_whole_game = env.library.game().is_some();
        let entries: [(Text, bool, Opener); 7] = [
            (text!("levels"), true, || Go::push(LevelSelect::default())),
            (text!("title-daily"), is_whole_game, || Go::push(DailyPage::default())),
            (text!("title-editor"), env.abilities.has_editor, || Go::workshop(WorkshopRequest::NewLevel)),
            (text!("title-mods"), env.abilities.is_desktop, || Some(Go::Host(HostRequest::Mods))),
            (text!("glossary"), true, || Go::push(Glossary::default())),
            (text!("settings"), true, || Some(Go::Settings)),
            (text!("title-quit"), env.abilities.is_desktop, || Some(Go::Quit)),
        ];
        let offered: Vec<_> = entries.iter().filter(|entry| entry.1).collect();
        for row in offered.chunks(2) {
            ui.columns(row.len(), |columns| {
                for (ui, (label, _, open)) in columns.iter_mut().zip(row) {
                    if widgets::fitted_button(ui, vec2(ui.available_width(), BUTTON), label.to_string()).clicked() {
                        go = open();
                    }
                }
            });
        }
        go
    }
}

impl Screen for Title {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let menu_height = match (env.abilities.is_desktop, env.abilities.has_editor) {
            (false, true) if widgets::is_short(ctx) => 222.0,
            (_, true) => 280.0,
            _ => 190.0,
        };
        let screen = ctx.available_rect();
        let logo_height = (screen.height() - menu_height - 50.0).clamp(30.0, 190.0).min(screen.width() / 3.2);
        let top = ((screen.height() - logo_height - menu_height - 30.0) * 0.45).max(0.0);
        let logo = Rect::from_min_size(egui::pos2(0.0, top), vec2(screen.width(), logo_height));
        let featured = env.featured();
        if featured.is_none() {
            self.draw_logo(ctx, env, &mut out.scene, logo);
            accessibility::add(ctx, egui::Id::new("logo"), Role::Heading, "MIAU", Some(logo));
        }
        let contents = |ui: &mut Ui| {
            featured.iter().for_each(|pack| Title::draw_cover(ui, env, out, pack, logo));
            let centred = |rect: Rect, layout: Layout| UiBuilder::new().max_rect(rect).layout(layout);
            let below =
                Rect::from_x_y_ranges(screen.x_range(), logo.bottom()..=screen.bottom()).shrink2(vec2(10.0, 0.0));
            ui.scope_builder(centred(below, Layout::top_down(Align::Center)), |ui| {
                let own = featured.map(|pack| authored(pack.description.as_deref().unwrap_or_default()));
                let motto = RichText::new(own.unwrap_or_else(|| tr!("title-motto"))).size(17.0);
                ui.add(
                    Label::new(widgets::fitted(ui, motto.color(env.theme.faint()).into(), ui.available_width()))
                        .truncate(),
                )
            });
            let menu = Rect::from_min_size(
                logo.center_bottom() + vec2(-MENU_WIDTH / 2.0, 42.0),
                vec2(MENU_WIDTH, menu_height),
            );
            let go = ui.scope_builder(UiBuilder::new().max_rect(menu), |ui| Title::menu(ui, env, out)).inner;
            ui.scope_builder(centred(below.shrink(6.0), Layout::bottom_up(Align::Center)), |ui| {
                ui.add(Label::new(RichText::new(tr!("art-credit")).size(11.0).color(env.theme.faint())).wrap())
            });
            go
        };
        widgets::clear_panel().show(ctx, contents).inner
    }

    fn content_changed(&mut self, _: &Env, _: &mut Output) {
        self.logo.take_if(|(game, ..)| !game.inputs().is_empty());
    }
}
