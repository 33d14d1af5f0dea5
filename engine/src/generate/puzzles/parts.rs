//! Short ways to write the two halves of a hidden rule.

use crate::Pos;
use crate::reaction::{Action, Condition, Destination, Effect, Params, Reaction, Selector, Trigger};

pub fn when(trigger: Trigger, condition: Condition) -> Reaction {
    Reaction { trigger, condition, ..Reaction::default() }
}

pub fn about(noun: &str) -> Condition {
    Condition { object: Some(Selector::named(noun)), ..Condition::default() }
}

pub fn touching(noun: &str) -> Reaction {
    when(Trigger::PlayerTouch, about(noun))
}

pub fn act(effect: Effect, target: &str) -> Action {
    Action { target: Some(Selector::named(target)), effect, params: Params::default() }
}

pub fn turn_into(target: &str, noun: &str) -> Action {
    Action { params: Params { noun: Some(noun.into()), ..Params::default() }, ..act(Effect::Become, target) }
}

pub fn send_player(to: Destination) -> Action {
    Action { params: Params { to: Some(to), ..Params::default() }, ..act(Effect::TeleportPlayer, "player") }
}

pub fn send_exit(to: Pos) -> Action {
    let params = Params { to: Some(Destination::Cell(to)), ..Params::default() };
    Action { params, ..act(Effect::MoveExit, "exit") }
}
