//! The first screen.

use egui::{Align, Button, Context, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use miau_content::library::WorldKind;
use miau_engine::generate::Recipe;
use miau_engine::{Dir, Game, Input, Level};

use super::{Generating, LevelSelect, SettingsPage, glossary::Glossary, is_open};
use crate::app::play::{Origin, Play};
use crate::app::widgets::{self, TOUCH};
use crate::app::{Env, Go, Screen};
use crate::draw::{Audience, Camera, Stage};

/// The logo is a level: a moment after it appears, the cat pushes the last word into place.
const LOGO: &str = "given = ['MIAU IS YOU']\nmap = 'MIAU IS . YOU miau'";
const LOGO_DELAY: f64 = 0.5;
const CREDIT: &str = "Emoji art: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0. Type: DejaVu.";
const GENERATED: &str = "Daily, Endless";
const MENU_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Title {
    /// With the time at which it appeared.
    logo: Option<(Game, Stage, f64)>,
}

type Opener = fn(&mut Env) -> Option<Go>;

/// The level that was left unfinished, or else the first unsolved one from there on.
fn where_to_go_on(env: &Env) -> Option<Origin> {
    let open = || env.library.levels().filter(|(world, _)| is_open(world, env));
    let from_last =
        open().skip_while(|(world, level)| env.progress.last_level.as_ref() != Some(&world.progress_key(level)));
    let is_waiting = |key: &str| !env.progress.is_solved(key) || env.progress.is_unfinished(key);
    from_last
        .chain(open())
        .find(|(world, level)| is_waiting(&world.progress_key(level)))
        .map(|(world, level)| Origin::listed(world, level))
}

impl Title {
    fn draw_logo(&mut self, ctx: &Context, env: &mut Env, area: Rect) {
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
        stage.draw_pieces(&mut env.scene, camera, env.now, crate::draw::Style { labels: false, ..style });
    }

    fn menu(ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (theme, mut go) = (env.theme, None);
        let generated = env.progress.last_generated.as_ref().filter(|id| env.progress.is_unfinished(id));
        let generated = generated.and_then(|id| Recipe::from_id(id));
        let label = if env.progress.last_level.is_some() || generated.is_some() { "Continue" } else { "Play" };
        if widgets::primary(ui, &theme, label, vec2(MENU_WIDTH, TOUCH + 10.0)).clicked() {
            go = match generated {
                Some(recipe) => Go::push(Generating::new(recipe)),
                None => Go::push(LevelSelect::leading_to(where_to_go_on(env).map(|origin| Play::open(origin, env)))),
            };
        }
        ui.add_space(4.0);
        let entries: &[(&str, Opener)] = &[
            ("Levels", |_| Go::push(LevelSelect::default())),
            (GENERATED, |_| Go::push(super::daily::DailyPage::default())),
            #[cfg(desktop)]
            ("Editor", |env| Some(Go::Push(crate::editing::open(crate::editing::Subject::New, env)))),
            #[cfg(desktop)]
            ("Mods", |_| Go::push(super::mods::ModsPage::default())),
            ("Glossary", |_| Go::push(Glossary)),
            ("Settings", |_| Go::push(SettingsPage::default())),
            #[cfg(desktop)]
            ("Quit", |_| Some(Go::Quit)),
        ];
        // A site of chosen levels plays just those, and lacks the pictures of generated ones.
        let is_whole_game = env.library.worlds.iter().any(|world| world.kind == WorldKind::Hidden);
        let entries: Vec<_> = entries.iter().filter(|entry| is_whole_game || entry.0 != GENERATED).collect();
        for row in entries.chunks(2) {
            ui.columns(row.len(), |columns| {
                for (ui, (label, open)) in columns.iter_mut().zip(row) {
                    if ui.add_sized([ui.available_width(), TOUCH], Button::new(*label)).clicked() {
                        go = open(env);
                    }
                }
            });
        }
        go
    }
}

impl Screen for Title {
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        const MENU_HEIGHT: f32 = if cfg!(desktop) { 280.0 } else { 190.0 };
        let screen = ctx.screen_rect();
        let logo_height = (screen.height() - MENU_HEIGHT - 50.0).clamp(30.0, 190.0).min(screen.width() / 3.2);
        let top = ((screen.height() - logo_height - MENU_HEIGHT - 30.0) * 0.45).max(0.0);
        let logo = Rect::from_min_size(egui::pos2(0.0, top), vec2(screen.width(), logo_height));
        self.draw_logo(ctx, env, logo);
        let contents = |ui: &mut Ui| {
            let centred = |rect: Rect, layout: Layout| UiBuilder::new().max_rect(rect).layout(layout);
            let below =
                Rect::from_x_y_ranges(screen.x_range(), logo.bottom()..=screen.bottom()).shrink2(vec2(10.0, 0.0));
            ui.scope_builder(centred(below.shrink(6.0), Layout::bottom_up(Align::Center)), |ui| {
                let credit = if widgets::is_narrow(ctx) { CREDIT.replace(" CC", "\nCC") } else { CREDIT.into() };
                ui.label(RichText::new(credit).size(11.0).color(env.theme.faint()))
            });
            ui.scope_builder(centred(below, Layout::top_down(Align::Center)), |ui| {
                ui.label(RichText::new("Push the words. Change the rules.").size(17.0).color(env.theme.faint()))
            });
            let menu = Rect::from_min_size(
                logo.center_bottom() + vec2(-MENU_WIDTH / 2.0, 42.0),
                vec2(MENU_WIDTH, MENU_HEIGHT),
            );
            ui.scope_builder(UiBuilder::new().max_rect(menu), |ui| Title::menu(ui, env)).inner
        };
        widgets::clear_panel().show(ctx, contents).inner
    }

    fn content_changed(&mut self, _: &mut Env) {
        self.logo.take_if(|(game, ..)| !game.inputs().is_empty());
    }
}
