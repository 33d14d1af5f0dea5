//! The screens. They need an egui context and nothing else, so the same ones run in a window, a browser and a test.

mod controls;
#[cfg(desktop)]
mod desktop;
mod env;
mod focus;
mod icons;
pub mod menus;
mod notices;
pub mod play;
mod style;
mod task;
pub mod widgets;

use egui::{Context, Vec2};

pub use controls::PadEvent;
#[cfg(desktop)]
pub use desktop::Desktop;
pub use env::Env;
pub use icons::Icons;
pub use task::Task;

use crate::draw::Theme;
use crate::store::Action;
use controls::Controls;

/// The least that any screen needs, in points.
const PHONE: Vec2 = Vec2::splat(340.0);

/// One phase of the program. Only the top one of the stack is shown.
pub trait Screen {
    /// Lays out the panels, and draws any board into `env.scene`.
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go>;

    fn theme(&self, env: &Env) -> Theme {
        env.usual_theme()
    }

    /// The arrow keys are its own, and do not move the focus from button to button.
    fn takes_arrows(&self) -> bool {
        false
    }

    /// The points that it needs. The interface is scaled no further than leaves it those.
    fn least_size(&self) -> Vec2 {
        PHONE
    }

    /// Called on each frame in which another screen is on top.
    fn tick_beneath(&mut self, _: &Context, _: &mut Env) {}

    /// Mods or followed level files were reloaded. Every screen of the stack is told.
    fn content_changed(&mut self, _: &mut Env) {}

    /// The window is being closed. To return false is to stay, on top, and ask the user first.
    fn may_quit(&mut self, _: &mut Env) -> bool {
        true
    }

    /// Saves what would be lost. Called on leaving, on quitting, and after a panic.
    fn put_away(&mut self, _: &mut Env) {}
}

/// Where a screen sends the user.
pub enum Go {
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    /// Asks each screen first.
    Quit,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Option<Go> {
        Some(Go::Push(Box::new(screen)))
    }

    pub fn replace(screen: impl Screen + 'static) -> Option<Go> {
        Some(Go::Replace(Box::new(screen)))
    }
}

/// The phase machine.
pub struct App {
    pub env: Env,
    screens: Vec<Box<dyn Screen>>,
    controls: Controls,
    look: style::Look,
}

impl App {
    /// Starts at the title, with `above` on top of it in that order.
    pub fn new(env: Env, above: Vec<Box<dyn Screen>>) -> App {
        let title: Box<dyn Screen> = Box::new(menus::Title::default());
        App {
            env,
            screens: std::iter::once(title).chain(above).collect(),
            controls: Controls::default(),
            look: style::Look::default(),
        }
    }

    /// Sets fonts and options. Call it once, before the first frame.
    pub fn prepare(ctx: &Context) {
        style::install(ctx);
    }

    pub fn least_size(&self) -> Vec2 {
        self.screens.last().map_or(PHONE, |top| top.least_size())
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Runs one frame, in an egui pass. Afterwards `env` holds the scene, the sounds and the narration.
    pub fn frame(&mut self, ctx: &Context, pad: &[PadEvent]) {
        let env = &mut self.env;
        env.now = ctx.input(|input| input.time);
        #[cfg(desktop)]
        if env.take_new_content() {
            self.screens.iter_mut().for_each(|screen| screen.content_changed(env));
        }
        let Some((top, beneath)) = self.screens.split_last_mut() else { return };
        env.theme = top.theme(env);
        self.look.apply(ctx, env);
        env.scene.begin(ctx.screen_rect().size() * ctx.pixels_per_point(), env.theme.background);
        env.scene.limit_detail();
        env.icons.begin_frame();
        env.actions = self.controls.read(ctx, &env.settings, pad);
        if !top.takes_arrows() {
            focus::steer(ctx, pad);
        }

        beneath.iter_mut().for_each(|screen| screen.tick_beneath(ctx, env));
        let go = top.show(ctx, env);
        if env.actions.contains(&Action::FullScreen) {
            let on = !env.settings.full_screen;
            env.settings.update(move |settings| settings.full_screen = on);
        }
        notices::show(ctx, env);
        if let Some(go) = go {
            self.go(go);
            self.controls.release_all();
            focus::clear(ctx);
            ctx.request_repaint();
        }
    }

    pub fn go(&mut self, go: Go) {
        match go {
            Go::Push(screen) => self.screens.push(screen),
            Go::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Go::Back => self.close_top(),
            Go::Quit => {
                while self.screens.last_mut().is_some_and(|top| top.may_quit(&mut self.env)) {
                    self.close_top();
                }
                self.env.flush();
            }
        }
    }

    fn close_top(&mut self) {
        self.screens.pop().into_iter().for_each(|mut closed| closed.put_away(&mut self.env));
    }

    /// Saves all that would be lost, the lowest screen first: that is where a draft is while it is being tested.
    pub fn put_away(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.put_away(&mut self.env));
        self.env.flush();
    }
}
