//! Keys and gamepad buttons to actions, in order, with hold-to-repeat.

use egui::{Context, Event, Key, Modifiers};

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

#[derive(Default)]
pub(super) struct Controls {
    /// The latest last. Only that one repeats.
    held: Vec<(Source, Action)>,
    next_repeat: f64,
}

impl Controls {
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn read(&mut self, ctx: &Context, settings: &Settings, pad: &[PadEvent]) -> Vec<Action> {
        let (now, mut actions) = (ctx.input(|input| input.time), Vec::new());
        let bound = |key: Key, modifiers: Modifiers| match key {
            Key::Z if modifiers.command => Some(Action::Undo),
            _ => settings.action_of(key).filter(|_| !modifiers.command && !modifiers.alt),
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
            self.next_repeat = now + REPEAT_DELAY;
        }
        if let Some(&(_, action)) = self.held.last().filter(|_| settings.repeat_rate > 0) {
            if now >= self.next_repeat {
                actions.push(action);
                let gap = 1.0 / f64::from(settings.repeat_rate.min(60));
                // After a slow frame, the missed repeats are not made up.
                self.next_repeat = (self.next_repeat + gap).max(now + gap / 2.0);
            }
            ctx.request_repaint_after_secs((self.next_repeat - now) as f32);
        }
        actions
    }
}

fn repeats(action: Action) -> bool {
    matches!(action, Action::Up | Action::Right | Action::Down | Action::Left | Action::Wait | Action::Undo)
}
