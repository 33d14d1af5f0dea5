//! Keys and gamepad buttons to actions, in order, with hold-to-repeat.

use egui::{Context, Event, Key, Modifiers};
use miau_language::tr;

use crate::store::{Action, Settings};

/// How long a key is held before it repeats.
const REPEAT_DELAY: f64 = 0.22;

/// What a gamepad did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed(Action),
    Released(Action),
    /// A button that stands for Enter or Escape.
    Key(Key),
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Pad(Action),
}

pub fn key_name(key: Key) -> String {
    match key {
        Key::ArrowUp => "↑".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowDown => "↓".into(),
        Key::ArrowLeft => "←".into(),
        Key::Space => tr!("key-space"),
        Key::Period => tr!("key-period"),
        Key::Backspace => tr!("key-backspace"),
        _ => key.name().into(),
    }
}

/// When something that is held, be it a key or a button on the screen, acts again.
#[derive(Default)]
pub(super) struct Repeat {
    next: f64,
}

impl Repeat {
    pub fn after_press(now: f64) -> Repeat {
        Repeat { next: now + REPEAT_DELAY }
    }

    /// A finger rests on a button for longer than on a key.
    pub fn after_touch(now: f64) -> Repeat {
        Repeat { next: now + 2.0 * REPEAT_DELAY }
    }

    /// Call it in each frame of the hold.
    pub fn is_due(&mut self, ctx: &Context, settings: &Settings) -> bool {
        if settings.repeat_rate == 0 {
            return false;
        }
        let (now, gap) = (ctx.input(|input| input.time), 1.0 / f64::from(settings.repeat_rate.min(60)));
        let is_due = now >= self.next;
        if is_due {
            // After a slow frame, the missed repeats are not made up.
            self.next = (self.next + gap).max(now + gap / 2.0);
        }
        ctx.request_repaint_after_secs((self.next - now) as f32);
        is_due
    }
}

#[derive(Default)]
pub(super) struct Controls {
    /// The latest last. Only that one repeats.
    held: Vec<(Source, Action)>,
    repeat: Repeat,
}

impl Controls {
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Also says whether the action is the repeat of a held key. A press puts that off, so then it is the only one.
    pub fn read(&mut self, ctx: &Context, settings: &Settings, pad: &[PadEvent]) -> (Vec<Action>, bool) {
        let (now, mut actions) = (ctx.input(|input| input.time), Vec::new());
        let of_its_player = |action: Action, key: Key| {
            Some(action.for_second()).filter(|&second| settings.keys_of(second).contains(&key)).unwrap_or(action)
        };
        let bound = |key: Key, modifiers: Modifiers| match key {
            Key::Z if modifiers.command => Some(Action::Undo),
            _ => settings
                .action_of(key)
                .filter(|_| !modifiers.command && !modifiers.alt)
                .map(|it| of_its_player(it, key)),
        };
        let of_key = |event: &Event| match *event {
            // The system's own repeats are left out: their rate is not the player's setting.
            Event::Key { key, pressed, repeat: false, modifiers, .. } => {
                Some((Source::Key(key), bound(key, modifiers).filter(|_| pressed)))
            }
            _ => None,
        };
        let mut changes: Vec<(Source, Option<Action>)> =
            ctx.input(|input| input.events.iter().filter_map(of_key).collect());
        for event in pad {
            match *event {
                PadEvent::Pressed(action) => changes.push((Source::Pad(action), Some(action))),
                PadEvent::Released(action) => changes.push((Source::Pad(action), None)),
                PadEvent::Key(key) => {
                    let press = Event::Key {
                        key,
                        physical_key: None,
                        pressed: true,
                        repeat: false,
                        modifiers: Modifiers::NONE,
                    };
                    ctx.input_mut(|input| input.events.push(press));
                }
            }
        }
        for (source, pressed) in changes {
            self.held.retain(|held| held.0 != source);
            self.held.extend(pressed.filter(|action| repeats(*action)).map(|action| (source, action)));
            actions.extend(pressed);
            self.repeat = Repeat::after_press(now);
        }
        let repeated = self.held.last().filter(|_| self.repeat.is_due(ctx, settings)).map(|held| held.1);
        actions.extend(repeated);
        (actions, repeated.is_some())
    }
}

pub(super) fn repeats(action: Action) -> bool {
    matches!(action.for_first(), Action::Up | Action::Right | Action::Down | Action::Left | Action::Wait | Action::Undo)
}
