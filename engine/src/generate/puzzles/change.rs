//! World 2: the rules turn on deaths, time, direction and things that move.

use super::parts::{act, send_exit, send_player, touching, turn_into, when};
use super::{COLOURS, CREATURES, Draft, Ground, HAZARDS, Puzzle, across, distance, toward};
use crate::level::Piece;
use crate::reaction::{Action, Condition, Destination, Effect, Heading, Reach, Reaction, Selector, Trigger};
use crate::{Dir, Name};

pub const PUZZLES: &[Puzzle] = &[
    Puzzle::door("Haunted", "A mistake may be worth making.", martyr).once().load(1),
    Puzzle::door("Tidal", "Keep an eye on the clock.", tide).first().load(1),
    Puzzle::door("Fleeting", "One thing here will not wait for you.", wandering_exit).first().moving_the_exit().load(1),
    Puzzle::door("Flickering", "Count your steps.", flicker).once().rules(2).load(2),
    Puzzle::door("Windy", "It matters which way you came.", weathervane).rules(2).load(1),
    Puzzle::door("Contrary", "Try coming at it from the other side.", sidestep),
    Puzzle::door("Guarded", "Watch the guards before you cross.", patrol).once().load(3),
    Puzzle::door("Upturned", "Do not trust your sense of direction.", somersault).once().load(1),
];

fn counting(trigger: Trigger, count: u32) -> Reaction {
    when(trigger, Condition { count: Some(count), ..Condition::default() })
}

fn moving(dir: Dir) -> Reaction {
    let heading = [Heading::Up, Heading::Right, Heading::Down, Heading::Left][dir as usize];
    when(Trigger::MoveDirection, Condition { direction: Some(heading), ..Condition::default() })
}

/// Moves the stage's door to where it can be come at from both sides. Returns the direction of the nearer way.
fn centre_door(draft: &mut Draft, stage: usize) -> Option<Dir> {
    let link = draft.floor.links[stage].clone();
    let centre = draft.random.pick(&link.wall[1..link.wall.len() - 1])?;
    draft.seal(stage);
    draft.floor.open(centre, link.dir);
    draft.floor.links[stage].door = centre;
    let (from, door) = draft.ends(stage);
    across(link.dir).into_iter().min_by_key(|&dir| distance(toward(from, dir), door))
}

fn martyr(draft: &mut Draft, stage: usize) -> Option<()> {
    let river = draft.deadly_river(stage)?;
    let description = format!("Once you have died, the {river} is safe.");
    draft.rule(counting(Trigger::DeathCount, 1), act(Effect::BecomeSafe, river), description);
    Some(())
}

fn tide(draft: &mut Draft, stage: usize) -> Option<()> {
    let (river, (from, to)) = (draft.deadly_river(stage)?, draft.ends(stage));
    draft.file.options.clock = Some(distance(from, to) + u32::from(draft.random.between(1, 3)));
    let description = format!("When the clock runs out, the {river} turns into tiles.");
    draft.rule(counting(Trigger::TimerBelow, 1), turn_into(river, "tile"), description);
    Some(())
}

/// The clock runs out before anyone could be at the exit.
fn wandering_exit(draft: &mut Draft, stage: usize) -> Option<()> {
    let (from, to) = draft.ends(stage);
    draft.file.options.clock = Some(distance(from, to) + 2);
    let refuge = draft.nook_by(draft.floor.links.len())?;
    let description = "When the clock runs out, the exit moves.".into();
    draft.rule(counting(Trigger::TimerBelow, 1), send_exit(refuge), description);
    Some(())
}

fn flicker(draft: &mut Draft, stage: usize) -> Option<()> {
    let (river, period) = (draft.deadly_river(stage)?, draft.random.between(3, 4));
    let every = |turns: u8| when(Trigger::Turn, Condition { every: Some(turns.into()), ..Condition::default() });
    let description = format!("The {river} never stays safe for more than a turn.");
    draft.rule(every(1), act(Effect::BecomeDangerous, river), description);
    draft.rule(every(period), act(Effect::BecomeSafe, river), format!("Every {period} turns, the {river} is safe."));
    Some(())
}

/// The doorway is safe only to a player who last moved along its wall in the right direction.
fn weathervane(draft: &mut Draft, stage: usize) -> Option<()> {
    let (natural, hazard) = (centre_door(draft, stage)?, draft.gate(stage, HAZARDS)?);
    draft.fact(hazard, "defeat");
    let calm = natural.opposite();
    draft.rule(moving(calm), act(Effect::BecomeSafe, hazard), format!("Moving {calm} makes the {hazard} safe."));
    let description = format!("Moving {natural} makes the {hazard} deadly again.");
    draft.rule(moving(natural), act(Effect::BecomeDangerous, hazard), description);
    Some(())
}

/// The gate gives way to a player who walks past it and comes back.
fn sidestep(draft: &mut Draft, stage: usize) -> Option<()> {
    let (dir, gate) = (centre_door(draft, stage)?.opposite(), draft.shut_gate(stage)?);
    let mut cause = moving(dir);
    let beside =
        Selector::Filter { is: Some(Selector::named("player").into()), not: vec![], at: Some(Reach::Adjacent) };
    (cause.condition.object, cause.condition.some) = (Some(Selector::named(gate)), vec![beside]);
    let description = format!("Moving {dir} to stand beside the {gate} removes it.");
    draft.rule(cause, act(Effect::Disappear, gate), description);
    Some(())
}

/// Guards pace up and down where the wall was.
fn patrol(draft: &mut Draft, stage: usize) -> Option<()> {
    let (guard, link) = (draft.noun(CREATURES)?, draft.floor.links[stage].clone());
    draft.fact(guard, "move");
    let (gap, facing) = (draft.random.pick(&link.wall)?, draft.random.one_of(across(link.dir)));
    for cell in link.wall {
        draft.floor.set(cell, Ground::Passage);
        if cell != gap {
            draft.place(Piece { facing, ..Piece::new(cell, Name::object(guard)) });
        }
    }
    let (action, outcome) = match draft.random.one_in(2) {
        true => (act(Effect::BecomeDangerous, guard), "is deadly"),
        false => (send_player(Destination::Cell(draft.start)), "sends you back to the start"),
    };
    draft.rule(touching(guard), action, format!("Meeting a {guard} {outcome}."));
    Some(())
}

fn somersault(draft: &mut Draft, stage: usize) -> Option<()> {
    let colour = draft.gate(stage, COLOURS)?;
    let flip = Action { effect: Effect::ReverseGravity, ..Action::default() };
    draft.rule(touching(colour), flip, format!("Touching {colour} swaps up and down."));
    Some(())
}
