//! Gamepads on Windows and macOS.

use gilrs::{Axis, EventType, Gilrs};

use super::{Button, Change};

pub(in crate::window) struct Devices(Option<Gilrs>);

impl Devices {
    pub fn open() -> Devices {
        Devices(Gilrs::new().ok())
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::iter::from_fn(|| self.0.as_mut()?.next_event()).filter_map(|event| change_of(event.event)).collect()
    }
}

fn change_of(event: EventType) -> Option<Change> {
    Some(match event {
        EventType::ButtonPressed(button, _) => Change::Button(button_of(button)?, true),
        EventType::ButtonReleased(button, _) => Change::Button(button_of(button)?, false),
        // gilrs counts upwards.
        EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Change::Axis(0, tilt),
        EventType::AxisChanged(Axis::LeftStickY, tilt, _) => Change::Axis(1, -tilt),
        EventType::AxisChanged(Axis::RightStickX, tilt, _) => Change::Axis(2, tilt),
        EventType::AxisChanged(Axis::RightStickY, tilt, _) => Change::Axis(3, -tilt),
        _ => return None,
    })
}

fn button_of(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        Select => Button::Select,
        Start => Button::Start,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        _ => return None,
    })
}
