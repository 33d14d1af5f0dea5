//! What the menus call the values that a file spells in English.

use miau_engine::catalog::Terrain;
use miau_engine::pattern::Moment;
use miau_engine::reaction::{Effect, Reach, Trigger};
use miau_language::{Text, text};

pub fn trigger(trigger: &Trigger) -> Text {
    match trigger {
        Trigger::PlayerTouch => text!("editor-trigger-player-touch"),
        Trigger::ObjectTouch => text!("editor-trigger-object-touch"),
        Trigger::DeathCount => text!("editor-trigger-death-count"),
        Trigger::MoveDirection => text!("editor-trigger-move-direction"),
        Trigger::TimerBelow => text!("editor-trigger-timer-below"),
        Trigger::Turn => text!("editor-trigger-turn"),
        Trigger::Destroyed => text!("editor-trigger-destroyed"),
        Trigger::RuleFired => text!("editor-trigger-rule-fired"),
        Trigger::SentenceFormed => text!("editor-trigger-sentence-formed"),
        Trigger::SentenceBroken => text!("editor-trigger-sentence-broken"),
        Trigger::While => text!("editor-trigger-while"),
    }
}

pub fn effect(effect: &Effect) -> Text {
    match effect {
        Effect::Grant => text!("editor-effect-grant"),
        Effect::Revoke => text!("editor-effect-revoke"),
        Effect::BecomeDangerous => text!("editor-effect-become-dangerous"),
        Effect::BecomeSafe => text!("editor-effect-become-safe"),
        Effect::Disappear => text!("editor-effect-disappear"),
        Effect::Become => text!("editor-effect-become"),
        Effect::Spawn => text!("editor-effect-spawn"),
        Effect::TeleportPlayer => text!("editor-effect-teleport-player"),
        Effect::MoveExit => text!("editor-effect-move-exit"),
        Effect::Nudge => text!("editor-effect-nudge"),
        Effect::HideExit => text!("editor-effect-hide-exit"),
        Effect::RevealExit => text!("editor-effect-reveal-exit"),
        Effect::Lock => text!("editor-effect-lock"),
        Effect::Unlock => text!("editor-effect-unlock"),
        Effect::ReverseGravity => text!("editor-effect-reverse-gravity"),
    }
}

pub fn moment(moment: &Moment) -> Text {
    match moment {
        Moment::Start => text!("editor-moment-start"),
        Moment::Intent => text!("editor-moment-intent"),
        Moment::Step => text!("editor-moment-step"),
        Moment::Blocked => text!("editor-moment-blocked"),
        Moment::Moved => text!("editor-moment-moved"),
        Moment::Act => text!("editor-moment-act"),
        Moment::Late => text!("editor-moment-late"),
    }
}

pub fn reach(reach: &Reach) -> Text {
    match reach {
        Reach::Here => text!("editor-reach-here"),
        Reach::Ahead => text!("editor-reach-ahead"),
        Reach::Adjacent => text!("editor-reach-adjacent"),
        Reach::Around => text!("editor-reach-around"),
    }
}

pub fn terrain(terrain: &Terrain) -> Text {
    match terrain {
        Terrain::Wall => text!("editor-terrain-wall"),
        Terrain::Thicket => text!("editor-terrain-thicket"),
        Terrain::Liquid => text!("editor-terrain-liquid"),
        Terrain::Floor => text!("editor-terrain-floor"),
    }
}
