//! Gamepads on Linux, read from the kernel's devices. That needs no library, and so no development package.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

use evdev::{AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};
use notify::{RecursiveMode, Watcher};

use super::{Button, Change};

const FOLDER: &str = "/dev/input";
/// Sony's and Nintendo's drivers name the upper and the left button by their places. Others go by an Xbox pad's letters.
const VENDORS_BY_PLACE: [u16; 2] = [0x054C, 0x057E];
const STICKS: [AbsoluteAxisCode; 4] =
    [AbsoluteAxisCode::ABS_X, AbsoluteAxisCode::ABS_Y, AbsoluteAxisCode::ABS_RX, AbsoluteAxisCode::ABS_RY];

pub(in crate::window) struct Devices(Receiver<Change>);

impl Devices {
    /// Each pad that is there, or is plugged in later, gets a thread that sleeps until the pad does something.
    pub fn open() -> Devices {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let (news, changed) = channel();
            let watcher = notify::recommended_watcher(news);
            let _watcher =
                watcher.and_then(|mut it| it.watch(Path::new(FOLDER), RecursiveMode::NonRecursive).map(|()| it));
            // A new device may be read only once its owner has been set, which is a change of its own.
            let later =
                changed.into_iter().flatten().filter(|it: &notify::Event| it.kind.is_create() || it.kind.is_modify());
            let open = Arc::default();
            for path in crate::files::entries_of(Path::new(FOLDER)).into_iter().chain(later.flat_map(|it| it.paths)) {
                follow(path, &open, &sender);
            }
        });
        Devices(receiver)
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.0.try_iter().collect()
    }
}

/// Starts to read a device, if it is a gamepad and is not `open` already.
fn follow(path: PathBuf, open: &Arc<Mutex<BTreeSet<PathBuf>>>, sender: &Sender<Change>) {
    let is_pad = |device: &Device| device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
    let Some(mut device) = Device::open(&path).ok().filter(is_pad) else { return };
    if !open.lock().unwrap_or_else(PoisonError::into_inner).insert(path.clone()) {
        return;
    }
    let ranges = device.get_absinfo().into_iter().flatten().map(|(axis, it)| (axis.0, (it.minimum(), it.maximum())));
    let layout =
        Layout { ranges: ranges.collect(), is_by_place: VENDORS_BY_PLACE.contains(&device.input_id().vendor()) };
    let (open, sender) = (open.clone(), sender.clone());
    std::thread::spawn(move || {
        while let Ok(events) = device.fetch_events() {
            events.flat_map(|event| layout.changes_of(event)).for_each(|change| _ = sender.send(change));
        }
        // A pad that is pulled out lets go of all that it held.
        let buttons = (0..16).filter_map(Button::from_repr).map(|button| Change::Button(button, false));
        buttons.chain((0..STICKS.len()).map(|axis| Change::Axis(axis, 0.0))).for_each(|change| _ = sender.send(change));
        open.lock().unwrap_or_else(PoisonError::into_inner).remove(&path);
    });
}

struct Layout {
    /// The least and the greatest value of each axis.
    ranges: BTreeMap<u16, (i32, i32)>,
    is_by_place: bool,
}

impl Layout {
    fn changes_of(&self, event: InputEvent) -> Vec<Change> {
        let cross = |value: i32, less, more| vec![Change::Button(less, value < 0), Change::Button(more, value > 0)];
        match event.destructure() {
            // 2 is the kernel's repeat.
            EventSummary::Key(_, key, state @ (0 | 1)) => {
                Vec::from_iter(self.button_of(key).map(|it| Change::Button(it, state == 1)))
            }
            EventSummary::AbsoluteAxis(_, AbsoluteAxisCode::ABS_HAT0X, value) => {
                cross(value, Button::Left, Button::Right)
            }
            EventSummary::AbsoluteAxis(_, AbsoluteAxisCode::ABS_HAT0Y, value) => cross(value, Button::Up, Button::Down),
            EventSummary::AbsoluteAxis(_, axis, value) => Vec::from_iter(self.tilt(axis, value)),
            _ => Vec::new(),
        }
    }

    fn tilt(&self, axis: AbsoluteAxisCode, value: i32) -> Option<Change> {
        let &(least, most) = self.ranges.get(&axis.0).filter(|(least, most)| least < most)?;
        let tilt = egui::remap(value as f32, least as f32..=most as f32, -1.0..=1.0);
        Some(Change::Axis(STICKS.iter().position(|&it| it == axis)?, tilt))
    }

    fn button_of(&self, key: KeyCode) -> Option<Button> {
        Some(match key {
            KeyCode::BTN_SOUTH => Button::South,
            KeyCode::BTN_EAST => Button::East,
            KeyCode::BTN_NORTH | KeyCode::BTN_WEST if (key == KeyCode::BTN_NORTH) == self.is_by_place => Button::North,
            KeyCode::BTN_NORTH | KeyCode::BTN_WEST => Button::West,
            KeyCode::BTN_TL => Button::LeftShoulder,
            KeyCode::BTN_TR => Button::RightShoulder,
            KeyCode::BTN_SELECT => Button::Select,
            KeyCode::BTN_START => Button::Start,
            KeyCode::BTN_DPAD_UP => Button::Up,
            KeyCode::BTN_DPAD_DOWN => Button::Down,
            KeyCode::BTN_DPAD_LEFT => Button::Left,
            KeyCode::BTN_DPAD_RIGHT => Button::Right,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;
    use crate::app::PadEvent::{Pressed, Released};
    use crate::store::Action;
    use crate::window::gamepad::Gamepad;

    #[test]
    fn the_kernels_events_become_actions() {
        let actions = |is_by_place, events: &[(EventType, u16, i32)]| {
            let layout = Layout { ranges: [(AbsoluteAxisCode::ABS_Y.0, (0, 255))].into(), is_by_place };
            let changes =
                events.iter().flat_map(|&(kind, code, value)| layout.changes_of(InputEvent::new(kind.0, code, value)));
            Gamepad::default().events(changes)
        };
        let x_or_triangle = [1, 2].map(|state| (EventType::KEY, KeyCode::BTN_NORTH.0, state));
        assert_eq!(actions(false, &x_or_triangle), [Pressed(Action::Undo)]);
        assert_eq!(actions(true, &x_or_triangle), [Pressed(Action::Restart)]);
        let stick = [128, 0, 127].map(|value| (EventType::ABSOLUTE, AbsoluteAxisCode::ABS_Y.0, value));
        assert_eq!(actions(true, &stick), [Pressed(Action::Up), Released(Action::Up)]);
        let cross = [(EventType::ABSOLUTE, AbsoluteAxisCode::ABS_HAT0X.0, 1)];
        assert_eq!(actions(true, &cross), [Released(Action::Left), Pressed(Action::Right)]);
    }
}
