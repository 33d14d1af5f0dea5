//! The frame loop, which a desktop and a browser share.

use egui::Context;
use egui::accesskit::{ActionRequest, TreeUpdate};
use macroquad::input::{is_quit_requested, prevent_quit, simulate_mouse_with_touch};
use macroquad::miniquad::{conf, window};

use super::clipboard::Clipboard;
use super::{gpu, input, probe};
use crate::app::{App, Go, PHONE, PadEvent, accessibility};

/// What differs between a desktop and a browser.
pub trait Platform {
    /// Before a frame: hands over what has arrived, and returns what a gamepad did.
    fn before(&mut self, app: &mut App) -> Vec<PadEvent>;

    /// Whether the coming frame is to be described to a screen reader.
    fn wants_tree(&mut self) -> bool;

    /// What a screen reader has asked for since the last call.
    fn take_requests(&mut self) -> Vec<ActionRequest>;

    /// Takes the description of a frame, with what that frame has to say.
    fn show_tree(&mut self, tree: TreeUpdate, narration: &[String], has_keys: bool);

    /// After a frame: plays its sounds and tells its narration.
    fn after(&mut self, app: &mut App);

    /// Returns when the next frame is due.
    fn rest(&mut self) {}

    /// Takes what is on the screen, if [`Platform::is_probed`].
    fn report(&mut self, screen: &str);

    /// Whether a test or another program is reading the screen.
    fn is_probed(&self) -> bool;
}

pub fn configuration() -> macroquad::conf::Conf {
    let icon = |side| crate::draw::Art::emoji("🐱").paint(side).take_demultiplied();
    let icon = || {
        Some(conf::Icon {
            small: icon(16).try_into().ok()?,
            medium: icon(32).try_into().ok()?,
            big: icon(64).try_into().ok()?,
        })
    };
    let platform = conf::Platform { linux_wm_class: "miau", ..Default::default() };
    let miniquad_conf = conf::Conf {
        window_title: "MIAU".into(),
        window_width: 1100,
        window_height: 720,
        high_dpi: true,
        icon: icon(),
        platform,
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 4 * gpu::QUADS_A_CALL + 4,
        draw_call_index_capacity: 6 * gpu::QUADS_A_CALL + 6,
        ..Default::default()
    }
}

/// Runs the game until it quits. `start` is called once there is an egui context.
pub async fn run<P: Platform>(start: impl FnOnce(&Context) -> (App, P)) {
    // egui-macroquad turns touches into pointer events itself; with this on, each would come twice.
    simulate_mouse_with_touch(false);
    prevent_quit();
    let (mut input, mut gpu, mut ctx) = (input::Input::subscribe(), gpu::Gpu::new(), Context::default());
    let mut clipboard = Clipboard::open();
    egui_macroquad::cfg(|own| ctx = own.clone());
    App::prepare(&ctx);
    let (mut app, mut platform) = start(&ctx);
    let (mut is_full_screen, mut reported) = (false, String::new());
    while !app.has_quit() {
        let pad = platform.before(&mut app);
        fit_scale(&ctx, &mut app);
        if platform.wants_tree() {
            ctx.enable_accesskit()
        } else {
            ctx.disable_accesskit()
        }
        let has_keys = input.has_keys;
        let frame = std::panic::AssertUnwindSafe(|| {
            input.frame(&ctx, &mut clipboard, |ctx| {
                platform.take_requests().into_iter().for_each(|request| accessibility::carry_out(ctx, request));
                app.frame(ctx, &pad);
                if let Some(tree) = accessibility::tree(ctx) {
                    platform.show_tree(tree, &app.out.narration, has_keys);
                }
                let screen = platform.is_probed().then(|| probe::describe(ctx, &app.out.scene));
                if let Some(screen) = screen.filter(|screen| *screen != reported) {
                    platform.report(&screen);
                    reported = screen;
                }
            });
            gpu.draw(&app.out.scene);
            egui_macroquad::draw();
        });
        if let Err(panic) = std::panic::catch_unwind(frame) {
            app.save();
            std::panic::resume_unwind(panic);
        }
        platform.after(&mut app);
        if std::mem::take(&mut app.out.wants_paste) {
            input.paste();
            ctx.request_repaint();
        }
        if std::mem::replace(&mut is_full_screen, app.env.settings.full_screen) != is_full_screen {
            window::set_fullscreen(is_full_screen);
        }
        if is_quit_requested() {
            app.go(Go::Quit);
            ctx.request_repaint();
        }
        macroquad::window::next_frame().await;
        platform.rest();
    }
}

/// Panels grow with the window, in steps, and never so far that the screen has fewer points than it needs.
fn fit_scale(ctx: &Context, app: &mut App) {
    let ((width, height), density) = (window::screen_size(), window::dpi_scale());
    let roomy = ((width / 1200.0).min(height / 720.0) / density).clamp(1.0, 2.0);
    let usual = density * (roomy * 8.0).floor() / 8.0;
    let largest = |least: egui::Vec2| ((width / least.x).min(height / least.y) * 8.0).floor() / 8.0;
    app.env.device.largest_scale_percent = Some((100.0 * largest(PHONE) / usual) as u32);
    let wanted = usual * app.scale_percent().clamp(50, 300) as f32 / 100.0;
    ctx.set_pixels_per_point(wanted.min(largest(app.least_size())).max(0.5));
}
