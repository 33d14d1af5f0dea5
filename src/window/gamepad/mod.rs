//! Gamepads. Each platform tells what happened in the terms of the web's standard layout, and that is turned into actions here.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(windows, target_os = "macos"))]
mod with_gilrs;

use egui::Key;
#[cfg(target_os = "linux")]
pub(super) use linux::Devices;
#[cfg(any(windows, target_os = "macos"))]
pub(super) use with_gilrs::Devices;

use crate::app::PadEvent;
use crate::store::Action;

/// A stick counts as pushed past the first tilt, and as let go under the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;

/// Each with its number in the standard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Button {
    South = 0,
    East = 1,
    West = 2,
    North = 3,
    LeftShoulder = 4,
    RightShoulder = 5,
    Select = 8,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Button(Button, bool),
    /// The left stick across and down, and then the right one, each from -1 to 1.
    Axis(usize, f32),
}

/// All gamepads as one.
#[derive(Default)]
pub struct Gamepad {
    /// What each axis holds.
    sticks: [Option<Action>; 4],
}

impl Gamepad {
    pub fn events(&mut self, changes: impl IntoIterator<Item = Change>) -> Vec<PadEvent> {
        let events = changes.into_iter().flat_map(|change| match change {
            Change::Button(button, is_down) => [press(button, is_down), None],
            Change::Axis(axis, tilt) => self.tilt(axis % self.sticks.len(), tilt),
        });
        events.flatten().collect()
    }

    fn tilt(&mut self, axis: usize, tilt: f32) -> [Option<PadEvent>; 2] {
        let side = [[Action::Left, Action::Right], [Action::Up, Action::Down]][axis % 2][usize::from(tilt > 0.0)];
        let side = if axis < 2 { side } else { side.for_second() };
        let threshold = if self.sticks[axis] == Some(side) { LET_GO } else { PUSHED };
        let held = (tilt.abs() > threshold).then_some(side);
        match std::mem::replace(&mut self.sticks[axis], held) {
            before if before == held => [None, None],
            before => [before.map(PadEvent::Released), held.map(PadEvent::Pressed)],
        }
    }
}

fn press(button: Button, is_down: bool) -> Option<PadEvent> {
    let action = match button {
        Button::South => return is_down.then_some(PadEvent::Key(Key::Enter)),
        Button::East => return is_down.then_some(PadEvent::Key(Key::Escape)),
        Button::Up => Action::Up,
        Button::Right => Action::Right,
        Button::Down => Action::Down,
        Button::Left => Action::Left,
        Button::RightShoulder => Action::Wait,
        Button::West | Button::LeftShoulder => Action::Undo,
        Button::North => Action::Restart,
        Button::Select => Action::Hint,
        Button::Start => Action::Notebook,
    };
    Some(if is_down { PadEvent::Pressed(action) } else { PadEvent::Released(action) })
}

/// Other systems have no gamepads.
#[cfg(all(desktop, not(any(target_os = "linux", windows, target_os = "macos"))))]
pub(super) struct Devices;

#[cfg(all(desktop, not(any(target_os = "linux", windows, target_os = "macos"))))]
impl Devices {
    pub fn open() -> Devices {
        Devices
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        Vec::new()
    }
}

#[test]
fn a_stick_that_trembles_at_its_threshold_presses_once() {
    let tilts = [0.5, 0.62, 0.58, 0.63, 0.4, -0.9, -0.2].map(|tilt| Change::Axis(0, tilt));
    let expected = [Action::Right, Action::Left].map(|side| [PadEvent::Pressed(side), PadEvent::Released(side)]);
    assert_eq!(Gamepad::default().events(tilts), expected.as_flattened());
}
