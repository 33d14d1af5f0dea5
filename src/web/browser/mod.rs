//! The shell in a browser.

mod drafts;
mod files;
mod host;
mod outline;
mod workspace;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::accesskit::{ActionRequest, TreeUpdate};
use egui::{Context, Key};
use macroquad::miniquad::date;
use miau_content::library::Library;
use miau_content::link::{Guest, Link};
use miau_content::site::{Site, VERSION};
use miau_engine::catalog::{Sound, Tune};
use miau_engine::job::Queue;
use miau_language::{Watch, tr};

use crate::app::menus::{BrokenLink, LinkPage};
use crate::app::{App, Env, Go, PadEvent};
use crate::language::Languages;
use crate::platform::bridge::{self, Channel, Condition, Part, SoundUse};
use crate::platform::{EMOJI, LocalStorage, TRANSLATIONS};
use crate::sound::{Cue, Effect, Order, SAMPLE_RATE, Studio};
use crate::window::gamepad::{Button, Change, Gamepad};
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
/// A page cannot tell whether a screen reader is listening, so it always has the outline, but not of every frame of a motion.
const OUTLINE_SECONDS: f64 = 0.1;

struct Browser {
    ctx: Context,
    jobs: Arc<Queue>,
    sounds: BTreeMap<Cue, Vec<f32>>,
    studio: Studio,
    is_touched: bool,
    gamepad: Gamepad,
    language: Watch,
    outline: String,
    outlined_at: f64,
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
        let mut events = self.gamepad.events(gamepad_changes());
        events.extend(bridge::is(Condition::WentBack).then_some(PadEvent::Key(Key::Escape)));
        events
    }

    fn wants_tree(&mut self) -> bool {
        let wait = self.outlined_at + OUTLINE_SECONDS - date::now();
        // The clock may have been put back.
        let is_due = !(0.0..=OUTLINE_SECONDS).contains(&wait);
        if !is_due {
            bridge::wake_in(wait);
        }
        is_due
    }

    fn take_requests(&mut self) -> Vec<ActionRequest> {
        std::iter::from_fn(|| bridge::text_part(Part::Request)).filter_map(|text| outline::request(&text)).collect()
    }

    fn show_tree(&mut self, tree: TreeUpdate, _: &[String], _: bool) {
        let outline = outline::to_json(&tree, self.ctx.pixels_per_point().into());
        if outline != self.outline {
            bridge::tell(Channel::Outline, &outline);
        }
        (self.outline, self.outlined_at) = (outline, date::now());
    }

    fn after(&mut self, app: &mut App) {
        // The page runs one frame as it is hidden or closed, and there may be no other.
        if bridge::is(Condition::Hidden) {
            app.save();
        }
        if self.language.has_changed() {
            bridge::tell(Channel::Language, miau_language::current().tag());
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

fn gamepad_changes() -> impl Iterator<Item = Change> {
    let changes: Option<Vec<(bool, u8, f32)>> =
        bridge::part(Part::Gamepads).and_then(|it| serde_json::from_slice(&it).ok());
    changes.into_iter().flatten().filter_map(|(is_axis, place, value)| match is_axis {
        true => Some(Change::Axis(place.into(), value)),
        false => Some(Change::Button(Button::from_repr(place)?, value > 0.0)),
    })
}

/// Takes the site's languages in, and speaks the browser's until the settings have been read.
fn open_languages(site: &Site, library: &Library) -> Languages {
    TRANSLATIONS.get_or_init(|| site.checked_translations().collect());
    let asked = bridge::text_part(Part::Languages).unwrap_or_default();
    let mut tags = asked.split(',').map(String::from);
    let languages = Languages::new(tags.next().filter(|tag| !tag.is_empty()), tags.collect());
    languages.apply(None, &library.catalog);
    bridge::tell(Channel::Language, miau_language::current().tag());
    languages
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
            Err(fault) => return bridge::tell(Channel::Failure, &tr!("site-unusable", fault)),
        };
    let languages = open_languages(&site, &library);
    bridge::tell(Channel::Title, &miau_language::authored(&site.title));
    let (link, editor) = (open_link(&mut site, &library), editor(&site, &library));
    EMOJI.get_or_init(|| site.emoji);
    let sounds = library.catalog.mods().iter().flat_map(|each| each.sounds.values()).filter_map(Sound::file);
    sounds.for_each(|file| bridge::sound(SoundUse::Prepare, &file.bytes, 0.0));
    let game = window::run(|ctx| {
        ctx.set_request_repaint_callback(|request| bridge::wake_in(request.delay.as_secs_f64()));
        let (jobs, language) = (Arc::new(Queue::default()), Watch::default());
        let mut env = Env::new(Arc::new(library), Default::default(), Arc::new(LocalStorage), jobs.clone(), languages);
        env.device.ask_for_text = Some(bridge::ask);
        env.leaderboard.usual_address = site.leaderboard;
        env.feature(site.featured);
        env.welcome(link.clone().and_then(Result::ok));
        let mut app = App::new(env, Box::new(BrowserHost { editor, wants_progress: false }));
        match link {
            Some(Ok(_)) => app.go(Go::Push(Box::new(LinkPage))),
            Some(Err(reason)) => app.go(Go::Push(Box::new(BrokenLink(reason)))),
            None => {}
        }
        let browser = Browser {
            ctx: ctx.clone(),
            jobs,
            sounds: BTreeMap::new(),
            studio: Studio::default(),
            is_touched: false,
            gamepad: Gamepad::default(),
            language,
            outline: String::new(),
            outlined_at: 0.0,
        };
        (app, browser)
    });
    let mut configuration = window::configuration();
    // The page asks for each frame, so that a still screen spares the battery.
    configuration.miniquad_conf.platform.blocking_event_loop = true;
    macroquad::Window::from_config(configuration, game);
}
