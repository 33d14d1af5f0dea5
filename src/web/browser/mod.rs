//! The shell in a browser.

mod drafts;
mod files;
mod host;
mod workspace;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Context, Key};
use macroquad::miniquad::date;
use miau_content::library::Library;
use miau_content::link::{Guest, Link};
use miau_content::site::{Site, VERSION};
use miau_engine::catalog::{Sound, Tune};
use miau_engine::job::Queue;

use crate::app::menus::{BrokenLink, LinkPage};
use crate::app::{App, Env, Go, PadEvent};
use crate::platform::bridge::{self, Channel, Condition, Part, SoundUse};
use crate::platform::{EMOJI, LocalStorage};
use crate::sound::{Cue, Effect, Order, SAMPLE_RATE, Studio};
use crate::window::{self, Platform};
use host::{BrowserHost, Editor};
pub use workspace::editor;

/// `miau export` reads this section, to refuse a player of another version.
#[used]
#[unsafe(link_section = "miau-version")]
static STAMP: [u8; VERSION.len()] = *VERSION.as_bytes().first_chunk().unwrap();

/// The longest wait between frames. The clock of a level runs on them.
const STILL_SECONDS: f64 = 0.5;
/// What jobs may take after each frame. The player has only one thread, and someone who waits for a hint or a level minds a
/// long wait more than a few dropped frames.
const JOB_SECONDS: f64 = 0.03;

struct Browser {
    ctx: Context,
    jobs: Arc<Queue>,
    sounds: BTreeMap<Cue, Vec<f32>>,
    studio: Studio,
    is_touched: bool,
}

impl Browser {
    /// egui takes a finger for a mouse that stays where it was lifted. That would keep a button lit, and count the way
    /// to the next touch as a drag. So it is forgotten, but for a tap on no widget, which asks what is in a cell.
    fn lift_finger(&mut self) {
        let has_ended = self.is_touched && !self.ctx.input(|input| input.pointer.any_down());
        let used_widget = self.ctx.interaction_snapshot(|last| last.clicked.or(last.drag_stopped).is_some());
        let has_begun = bridge::is(Condition::NewlyTouched);
        if has_begun || (has_ended && used_widget) {
            self.ctx.input_mut(|input| input.pointer = Default::default());
        }
        self.is_touched = has_begun || (self.is_touched && !has_ended);
    }
}

impl Platform for Browser {
    fn before(&mut self, app: &mut App) -> Vec<PadEvent> {
        app.env.device.reduces_motion = bridge::is(Condition::ReducingMotion);
        app.env.device.uses_touch = bridge::is(Condition::UsingTouch);
        self.lift_finger();
        if bridge::is(Condition::LeftFullScreen) && app.env.settings.full_screen {
            app.env.settings.update(|settings| settings.full_screen = false);
        }
        Vec::from_iter(bridge::is(Condition::WentBack).then_some(PadEvent::Key(Key::Escape)))
    }

    fn after(&mut self, app: &mut App) {
        // The page runs one frame as it is hidden or closed, and there may be no other.
        if bridge::is(Condition::Hidden) {
            app.save();
        }
        app.out.narration.drain(..).for_each(|line| bridge::tell(Channel::Narration, &line));
        for order in app.take_sound() {
            // On a site, what a sound holds is the name of its file.
            match order {
                Order::Play(Effect::Cue(cue), loudness) => {
                    bridge::play(self.sounds.entry(cue).or_insert_with(|| cue.samples()), SAMPLE_RATE, loudness)
                }
                Order::Play(Effect::File(file), loudness) => bridge::sound(SoundUse::Play, &file.bytes, loudness),
                Order::Music(Some(tune), loudness) if Tune::is_name_of_one(&tune.path) => {
                    let recording = self.studio.recording_of(&tune);
                    recording
                        .iter()
                        .for_each(|wav| bridge::loop_recording(&wav.bytes, wav.fingerprint as u32, loudness));
                }
                Order::Music(music, loudness) => {
                    bridge::sound(SoundUse::Loop, music.as_ref().map_or(&[], |music| &music.bytes), loudness)
                }
            }
        }
        bridge::set_depth(app.depth());
        bridge::tell(Channel::TakeShortcuts, if app.takes_shortcuts() { "yes" } else { "" });
        // A job that ends here still needs a frame to show its result.
        let (has_jobs, deadline) = (self.jobs.work_while(|| false), date::now() + JOB_SECONDS);
        self.jobs.work_while(|| date::now() < deadline);
        bridge::wake_in(if has_jobs { 0.0 } else { STILL_SECONDS });
    }

    fn report(&mut self, screen: &str) {
        bridge::tell(Channel::Screen, screen);
    }

    fn is_probed(&self) -> bool {
        bridge::is(Condition::Probed)
    }
}

/// What the page's address holds, if it is a link. Its emoji are added to those that the site lacks.
fn open_link(site: &mut Site, library: &Library) -> Option<Result<Guest, String>> {
    let address = bridge::text_part(Part::Address).filter(|address| Link::is_in(address))?;
    Some(Link::read(&address).and_then(|(link, _)| {
        let guest = link.open().and_then(|guest| guest.join(library).map(|_| guest));
        link.emoji.into_iter().for_each(|(emoji, svg)| _ = site.emoji.entry(emoji).or_insert(svg));
        guest.map_err(|problem| problem.detail())
    }))
}

/// Starts the game on the page's canvas, or has the page say why not. `editor` gives the editor, if this player has one and
/// the site offers it.
pub fn start(editor: fn(&Site, &Library) -> Option<Box<dyn Editor>>) {
    std::panic::set_hook(Box::new(|panic| bridge::tell(Channel::Failure, &panic.to_string())));
    let (library, mut site) =
        match Site::parse(&bridge::part(Part::Site).unwrap_or_default()).and_then(|site| Ok((site.library()?, site))) {
            Ok(read) => read,
            Err(fault) => return bridge::tell(Channel::Failure, &format!("miau-site.json cannot be used: {fault}")),
        };
    bridge::tell(Channel::Title, &site.title);
    let (link, editor) = (open_link(&mut site, &library), editor(&site, &library));
    EMOJI.get_or_init(|| site.emoji);
    let sounds = library.catalog.mods().iter().flat_map(|each| each.sounds.values()).filter_map(Sound::file);
    sounds.for_each(|file| bridge::sound(SoundUse::Prepare, &file.bytes, 0.0));
    let game = window::run(|ctx| {
        ctx.set_request_repaint_callback(|request| bridge::wake_in(request.delay.as_secs_f64()));
        let jobs = Arc::new(Queue::default());
        let mut env = Env::new(Arc::new(library), Default::default(), Arc::new(LocalStorage), jobs.clone());
        env.device.ask_for_text = Some(bridge::ask);
        env.feature(site.featured);
        env.welcome(link.clone().and_then(Result::ok));
        let mut app = App::new(env, Box::new(BrowserHost { editor, wants_progress: false }));
        match link {
            Some(Ok(_)) => app.go(Go::Push(Box::new(LinkPage))),
            Some(Err(reason)) => app.go(Go::Push(Box::new(BrokenLink(reason)))),
            None => {}
        }
        (app, Browser { ctx: ctx.clone(), jobs, sounds: BTreeMap::new(), studio: Studio::default(), is_touched: false })
    });
    let mut configuration = window::configuration();
    // The page asks for each frame, so that a still screen spares the battery.
    configuration.miniquad_conf.platform.blocking_event_loop = true;
    macroquad::Window::from_config(configuration, game);
}
