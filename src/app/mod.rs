//! The screens. They need an egui context and nothing else, so the same ones run in a window, a browser and a test.

pub mod accessibility;
mod controls;
mod double_click;
mod ending;
mod env;
mod field;
mod focus;
mod glyphs;
mod host;
mod icons;
mod leaderboard;
pub mod loading;
pub mod menus;
mod notices;
mod output;
pub mod play;
mod screen;
mod story;
mod style;
pub mod widgets;

use std::path::Path;

use egui::{Context, Id, Vec2};

pub use controls::PadEvent;
pub use env::Env;
pub use glyphs::visit_texts;
pub use host::{Abilities, Host, NewContent};
pub use icons::{Icons, Thumbnail};
pub use output::Output;
pub use screen::{Go, HostRequest, Music, PHONE, Screen, WorkshopRequest};

use crate::store::Action;
use crate::{calendar, sound};
use controls::Controls;
use double_click::DoubleClickGuard;
use focus::Focus;

/// The phase machine.
pub struct App {
    pub env: Env,
    pub out: Output,
    host: Box<dyn Host>,
    /// Each with an id that no other screen has had, under which its scroll positions are kept.
    screens: Vec<(Id, Box<dyn Screen>)>,
    screens_opened: u64,
    controls: Controls,
    focus: Focus,
    double_click: DoubleClickGuard,
    look: style::Look,
    glyphs: glyphs::Glyphs,
}

impl App {
    /// Starts at the title.
    pub fn new(mut env: Env, host: Box<dyn Host>) -> App {
        env.abilities = host.abilities();
        let mut app = App {
            env,
            out: Output::default(),
            host,
            screens: Vec::new(),
            screens_opened: 0,
            controls: Controls::default(),
            focus: Focus::default(),
            double_click: DoubleClickGuard::default(),
            look: style::Look::default(),
            glyphs: glyphs::Glyphs::default(),
        };
        app.open(Box::new(menus::Title::default()));
        app
    }

    /// Sets fonts and options. Call it once, before the first frame.
    pub fn prepare(ctx: &Context) {
        style::install(ctx);
    }

    /// The points that the screen needs.
    pub fn least_size(&self) -> Vec2 {
        self.screens.last().map_or(PHONE, |(_, top)| top.least_size())
    }

    /// The interface scale that the screen is to be drawn at.
    pub fn scale_percent(&self) -> u32 {
        self.screens.last().and_then(|(_, top)| top.scale_percent()).unwrap_or(self.env.settings.scale_percent)
    }

    /// See [`Screen::takes_shortcuts`].
    pub fn takes_shortcuts(&self) -> bool {
        self.screens.iter().any(|(_, screen)| screen.takes_shortcuts())
    }

    /// How many screens lie above the title.
    pub fn depth(&self) -> usize {
        self.screens.len().saturating_sub(1)
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Runs one frame, in an egui pass. Afterwards `out` holds the scene, the sounds and the narration.
    pub fn frame(&mut self, ctx: &Context, pad: &[PadEvent]) {
        self.env.now = ctx.input(|input| input.time);
        self.take_new_content();
        self.prepare_frame(ctx, pad);
        let from_bar = self.host.show_bar(ctx, &self.env);
        let bottom = ctx.available_rect().bottom();
        let go = self.show_top(ctx).or(from_bar);
        self.change_settings(ctx);
        self.tend_leaderboard(ctx);
        let untold = self.env.progress.take_notices().into_iter().chain(self.env.settings.take_notice());
        let untold = untold.chain(self.env.leaderboard.take_notices());
        untold.for_each(|line| self.out.notify(line));
        notices::show(ctx, &mut self.out.notices, &self.env.theme, self.env.now, bottom);
        let top = self.screens.last().map(|(id, _)| *id);
        go.into_iter().for_each(|go| self.go(go));
        if self.screens.last().map(|(id, _)| *id) != top {
            self.controls.release_all();
            self.focus = Focus::default();
            focus::clear(ctx);
            self.double_click.arm(ctx);
            ctx.request_repaint();
        }
        self.double_click.guard(ctx);
        self.glyphs.cover(ctx);
    }

    /// What the platform has to play after a frame, at the volumes that the player has chosen.
    pub fn take_sound(&mut self) -> Vec<sound::Order> {
        let (library, settings) = (&self.env.library, &self.env.settings);
        let music = match self.screens.iter().rev().find_map(|(_, screen)| screen.music()) {
            Some(Music::Off) => None,
            Some(Music::Of(level)) => sound::music_of_level(level, &library.catalog),
            None => sound::music_of_menus(library),
        };
        self.out.sound.take_orders(settings.loudness(), music, settings.music_loudness())
    }

    fn take_new_content(&mut self) {
        let (env, out) = (&mut self.env, &mut self.out);
        let Some(content) = self.host.poll(env, out) else { return };
        env.level_files = content.level_files;
        env.set_library(content.library);
        self.tell_of_new_content();
    }

    fn tell_of_new_content(&mut self) {
        let (env, out) = (&mut self.env, &mut self.out);
        out.icons.renew_thumbnails();
        self.screens.iter_mut().for_each(|(_, screen)| screen.content_changed(env, out));
    }

    /// Sets the look and the input up for the top screen, and lays out the errors of mods below it.
    fn prepare_frame(&mut self, ctx: &Context, pad: &[PadEvent]) {
        let (env, out) = (&mut self.env, &mut self.out);
        let Some((id, top)) = self.screens.last() else { return };
        env.theme = top.theme(env);
        // The editor has too many controls to give each a finger's room.
        self.look.apply(ctx, env, top.least_size() == PHONE && (env.device.uses_touch || widgets::is_small(ctx)));
        out.scene.begin(ctx.screen_rect().size() * ctx.pixels_per_point(), env.theme.background);
        out.scene.limit_detail();
        out.icons.begin_frame();
        (env.actions, env.is_repeat) = self.controls.read(ctx, &env.settings, pad);
        if top.takes_any_key() || focus::is_typing(ctx) {
            env.actions.clear();
        }
        if !top.takes_arrows() {
            self.focus.steer(ctx, pad);
        }
        widgets::begin_screen(ctx, *id);
        let errors = self.host.errors();
        widgets::error_panel(ctx, egui::TopBottomPanel::bottom("mod errors"), &env.theme, &errors);
    }

    fn show_top(&mut self, ctx: &Context) -> Option<Go> {
        let ((_, top), beneath) = self.screens.split_last_mut()?;
        beneath.iter_mut().for_each(|(_, screen)| screen.tick_beneath(ctx, &self.env));
        top.show(ctx, &self.env, &mut self.out)
    }

    fn tend_leaderboard(&mut self, ctx: &Context) {
        let (env, wishes) = (&mut self.env, std::mem::take(&mut self.out.wishes));
        let due = env.leaderboard.tick(
            env.settings.leaderboard.as_deref(),
            wishes,
            &env.progress,
            (calendar::today(), env.now),
        );
        due.into_iter().for_each(|time| env.wake_at(ctx, time));
    }

    fn change_settings(&mut self, ctx: &Context) {
        if self.env.actions.contains(&Action::FullScreen) {
            let on = !self.env.settings.full_screen;
            self.out.change_settings(move |settings| settings.full_screen = on);
        }
        for change in std::mem::take(&mut self.out.settings_changes) {
            let of_mods = self.env.settings.mods.clone();
            self.env.settings.update(change);
            if std::mem::take(&mut self.out.has_chosen_language) {
                self.env.languages.forced = None;
                self.env.settle_language();
            }
            if self.env.settings.mods != of_mods {
                self.env.settle_library();
                self.tell_of_new_content();
            }
            ctx.request_repaint();
        }
    }

    pub fn go(&mut self, go: Go) {
        match go {
            Go::Push(screen) => self.open(screen),
            Go::Replace(screen) => {
                self.close_top();
                self.open(screen);
            }
            Go::NextLevel(origin) => {
                let screen = loading::open(*origin, &self.env, &mut self.out);
                self.go(Go::Replace(screen));
            }
            Go::Back => {
                self.close_top();
                // A menu should also show what another window or tab has saved meanwhile.
                self.env.progress.reload();
            }
            Go::Several(steps) => steps.into_iter().for_each(|step| self.go(step)),
            Go::Settings => self.open(Box::new(menus::SettingsPage::new(&self.env))),
            Go::Host(request) => {
                let onwards = self.host.carry_out(request, &self.env, &mut self.out);
                onwards.into_iter().for_each(|go| self.go(go));
                if std::mem::take(&mut self.out.dismisses_guest) {
                    self.env.welcome(None);
                    self.tell_of_new_content();
                }
            }
            Go::Quit => {
                while self.screens.last_mut().is_some_and(|(_, top)| top.may_quit()) {
                    self.close_top();
                }
                self.flush();
            }
        }
    }

    /// Acts on a file that was dropped on the window.
    pub fn take_dropped(&mut self, path: &Path) {
        self.go(Go::Host(HostRequest::Open(path.into())));
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        self.screens_opened += 1;
        self.screens.push((Id::new(("screen", self.screens_opened)), screen));
    }

    fn close_top(&mut self) {
        self.screens.pop().into_iter().for_each(|(_, mut closed)| closed.save());
    }

    /// Saves all that would be lost, the lowest screen first: that is where a draft is while it is being tested.
    pub fn save(&mut self) {
        self.screens.iter_mut().for_each(|(_, screen)| screen.save());
        self.flush();
    }

    /// Tries once more to save what a full or locked disk refused.
    fn flush(&mut self) {
        self.env.progress.flush();
        self.env.settings.flush();
    }
}
