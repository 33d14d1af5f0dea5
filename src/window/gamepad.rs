//! Gamepads, with the `gamepad` feature.

use egui::Key;
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::app::PadEvent;
use crate::store::Action;

/// A stick counts as pushed past the first tilt, and as let go under the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;

pub(super) struct Gamepads {
    gilrs: Option<Gilrs>,
    /// What the left stick holds, across and down, and then the right one.
    stick: [Option<Action>; 4],
    pub events: Vec<PadEvent>,
}

fn action_of(button: Button) -> Option<Action> {
    Some(match button {
        Button::DPadUp => Action::Up,
        Button::DPadRight => Action::Right,
        Button::DPadDown => Action::Down,
        Button::DPadLeft => Action::Left,
        Button::RightTrigger => Action::Wait,
        Button::West | Button::LeftTrigger => Action::Undo,
        Button::North => Action::Restart,
        Button::Select => Action::Hint,
        Button::Start => Action::Notebook,
        _ => return None,
    })
}

impl Gamepads {
    pub fn new() -> Gamepads {
        Gamepads { gilrs: Gilrs::new().ok(), stick: [None; 4], events: Vec::new() }
    }

    /// Adds to `events` what has happened since the last call.
    pub fn poll(&mut self) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(Button::South, _) => self.events.push(PadEvent::Key(Key::Enter)),
                EventType::ButtonPressed(Button::East, _) => self.events.push(PadEvent::Key(Key::Escape)),
                EventType::ButtonPressed(button, _) => self.events.extend(action_of(button).map(PadEvent::Pressed)),
                EventType::ButtonReleased(button, _) => self.events.extend(action_of(button).map(PadEvent::Released)),
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => self.tilt(0, tilt, [Action::Left, Action::Right]),
                EventType::AxisChanged(Axis::LeftStickY, tilt, _) => self.tilt(1, tilt, [Action::Down, Action::Up]),
                EventType::AxisChanged(Axis::RightStickX, tilt, _) => {
                    self.tilt(2, tilt, [Action::Left, Action::Right].map(Action::for_second))
                }
                EventType::AxisChanged(Axis::RightStickY, tilt, _) => {
                    self.tilt(3, tilt, [Action::Down, Action::Up].map(Action::for_second))
                }
                _ => {}
            }
        }
    }

    fn tilt(&mut self, axis: usize, tilt: f32, sides: [Action; 2]) {
        let side = sides[usize::from(tilt > 0.0)];
        let threshold = if self.stick[axis] == Some(side) { LET_GO } else { PUSHED };
        let held = (tilt.abs() > threshold).then_some(side);
        if held != self.stick[axis] {
            self.events.extend(std::mem::replace(&mut self.stick[axis], held).map(PadEvent::Released));
            self.events.extend(held.map(PadEvent::Pressed));
        }
    }
}
