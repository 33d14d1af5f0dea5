//! World 1: touching something changes something.

use super::parts::{act, send_exit, send_player, touching};
use super::{Draft, Ground, Puzzle, across, toward};
use crate::reaction::{Destination, Effect, Selector};

pub const PUZZLES: &[Puzzle] = &[
    Puzzle::door("Bolted", "Something here works as a switch.", switch),
    Puzzle::door("Perilous", "What is deadly need not stay so.", tame),
    Puzzle::door("Folded", "Not every room has a door.", portals).once(),
    Puzzle::door("Painted", "Two colours, and only one of them is kind.", trap),
    Puzzle::door("Frozen", "Plan where you will stop.", rink).once(),
    Puzzle::exit("Veiled", "The exit is there, though you cannot see it yet.", hidden_exit),
    Puzzle::exit("Padlocked", "The key does not look like a key.", locked_exit),
    Puzzle::exit("Restless", "Reaching the exit is only half of it.", shy_exit),
];

fn switch(draft: &mut Draft, stage: usize) -> Option<()> {
    let (gate, token) = (draft.shut_gate(stage)?, draft.token(stage)?);
    draft.rule(touching(token), act(Effect::Disappear, gate), format!("Touching the {token} removes the {gate}."));
    Some(())
}

fn tame(draft: &mut Draft, stage: usize) -> Option<()> {
    let (river, token) = (draft.deadly_river(stage)?, draft.token(stage)?);
    draft.rule(
        touching(token),
        act(Effect::BecomeSafe, river),
        format!("Touching the {token} makes the {river} safe."),
    );
    Some(())
}

fn portals(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.seal(stage);
    for side in [stage, stage + 1] {
        let cell = draft.nook(side)?;
        draft.put(cell, "portal");
    }
    let jump = send_player(Destination::Next(Selector::named("portal")));
    draft.rule(touching("portal"), jump, "Each portal leads to the other.".into());
    Some(())
}

fn trap(draft: &mut Draft, stage: usize) -> Option<()> {
    let colour = draft.stripe(stage)?;
    let (action, outcome) = match draft.random.one_in(2) {
        true => (act(Effect::BecomeDangerous, colour), "is deadly"),
        false => (send_player(Destination::Cell(draft.start)), "sends you back to the start"),
    };
    draft.rule(touching(colour), action, format!("Touching {colour} {outcome}."));
    Some(())
}

/// A room of ice. One pillar stops a slide in front of the door, and another is there to mislead or to help.
fn rink(draft: &mut Draft, stage: usize) -> Option<()> {
    let (room, link) = (draft.floor.rooms[stage], &draft.floor.links[stage]);
    let beside_door = across(link.dir).map(|side| toward(toward(link.door, link.dir.opposite()), side));
    if beside_door.iter().all(|&cell| draft.floor.is_free(cell)) {
        draft.floor.set(draft.random.one_of(beside_door), Ground::Wall);
    }
    let pillar = draft.random.pick(&draft.floor.free_cells(room))?;
    draft.floor.set(pillar, Ground::Wall);
    for cell in room.cells() {
        if draft.floor.is_open(cell) {
            draft.put(cell, "ice");
        }
    }
    draft.rule(touching("ice"), act(Effect::Nudge, "player"), "You slide on ice until something stops you.".into());
    Some(())
}

fn hidden_exit(draft: &mut Draft, stage: usize) -> Option<()> {
    let token = draft.token(stage)?;
    draft.file.initial.push(act(Effect::HideExit, "exit"));
    draft.rule(touching(token), act(Effect::RevealExit, "exit"), format!("Touching the {token} reveals the exit."));
    Some(())
}

fn locked_exit(draft: &mut Draft, stage: usize) -> Option<()> {
    let token = draft.token(stage)?;
    draft.file.initial.push(act(Effect::Lock, "exit"));
    draft.rule(touching(token), act(Effect::Unlock, "exit"), format!("Touching the {token} unlocks the exit."));
    Some(())
}

fn shy_exit(draft: &mut Draft, stage: usize) -> Option<()> {
    let refuge = draft.nook(stage - 1)?;
    draft.put(refuge, "tile");

    draft.rule(touching("exit"), send_exit(refuge), "When you reach the exit, it flees to the tile.".into());
    Some(())
}
