//! World 4: what you did earlier decides what happens later.

use super::parts::{about, act, send_exit, touching, turn_into, when};
use super::{COLOURS, Draft, Puzzle, TOKENS, toward};
use crate::Dir;
use crate::reaction::{Action, Condition, Effect, Selector, Trigger};

pub const PUZZLES: &[Puzzle] = &[
    Puzzle::door("Nesting", "Leave none behind.", clutch).once().load(2),
    Puzzle::door("Wired", "A step that costs nothing now may cost you later.", tripwire).once().load(1),
    Puzzle::door("Orderly", "First things first.", |draft, stage| gate_in_order(draft, stage, 2)).rules(2),
    Puzzle::door("Solemn", "Three things, and only one order.", |draft, stage| gate_in_order(draft, stage, 3)).rules(3),
    Puzzle::door("Budding", "One thing leads to another.", relay).rules(2),
    Puzzle::door("Shifting", "Opening the way changes where it leads.", echo).rules(2).moving_the_exit(),
    Puzzle::exit("Patient", "The lock remembers what you touched, and when.", exit_in_order).rules(2),
];

fn clutch(draft: &mut Draft, stage: usize) -> Option<()> {
    let gate = draft.shut_gate(stage)?;
    for _ in 0..draft.random.between(2, 3) {
        let cell = draft.nook_by(stage)?;
        draft.put(cell, "egg");
    }
    draft.fact("egg", "weak");
    let cause = when(Trigger::Destroyed, Condition { none: vec![Selector::named("egg")], ..about("egg") });
    draft.rule(cause, act(Effect::Disappear, gate), format!("Breaking the last egg removes the {gate}."));
    Some(())
}

/// The short way across arms the cells round the exit.
fn tripwire(draft: &mut Draft, stage: usize) -> Option<()> {
    let (wire, mine) = (draft.stripe(stage)?, draft.noun(COLOURS)?);
    for cell in Dir::ALL.map(|dir| toward(draft.exit, dir)) {
        if draft.floor.is_open(cell) {
            draft.put(cell, mine);
        }
    }
    draft.rule(
        touching(wire),
        act(Effect::BecomeDangerous, mine),
        format!("After you touch {wire}, {mine} is deadly."),
    );
    Some(())
}

/// Tokens that answer only in their order. Each but the last vanishes to show that it counted.
fn in_order(draft: &mut Draft, stage: usize, count: usize, reward: Action, outcome: &str) -> Option<()> {
    let mut previous: Option<(String, &str)> = None;
    for left in (0..count).rev() {
        let token = draft.token(stage)?;
        let mut cause = touching(token);
        let opening =
            previous.as_ref().map_or("Touching".into(), |(_, gone)| format!("Once the {gone} is gone, touching"));
        cause.condition.after.extend(previous.map(|(id, _)| id));
        let (action, outcome) =
            if left == 0 { (reward.clone(), outcome) } else { (act(Effect::Disappear, token), "takes it away") };
        previous = Some((draft.rule(cause, action, format!("{opening} the {token} {outcome}.")), token));
    }
    Some(())
}

fn gate_in_order(draft: &mut Draft, stage: usize, count: usize) -> Option<()> {
    let gate = draft.shut_gate(stage)?;
    in_order(draft, stage, count, act(Effect::Disappear, gate), &format!("removes the {gate}"))
}

fn exit_in_order(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.file.initial.push(act(Effect::Lock, "exit"));
    in_order(draft, stage, 2, act(Effect::Unlock, "exit"), "unlocks the exit")
}

/// The switch that matters does not exist until another has made it.
fn relay(draft: &mut Draft, stage: usize) -> Option<()> {
    let (river, first, bud) = (draft.deadly_river(stage)?, draft.token(stage)?, draft.token(stage)?);
    let bloom = draft.noun(TOKENS)?;
    draft.rule(touching(first), turn_into(bud, bloom), format!("Touching the {first} turns the {bud} into a {bloom}."));
    draft.rule(
        touching(bloom),
        turn_into(river, "tile"),
        format!("Touching the {bloom} turns the {river} into tiles."),
    );
    Some(())
}

fn echo(draft: &mut Draft, stage: usize) -> Option<()> {
    let (gate, token, refuge) = (draft.shut_gate(stage)?, draft.token(stage)?, draft.nook(draft.floor.links.len())?);
    let opening =
        draft.rule(touching(token), act(Effect::Disappear, gate), format!("Touching the {token} removes the {gate}."));
    let cause = when(Trigger::RuleFired, Condition { rule: Some(opening), ..Condition::default() });
    draft.rule(cause, send_exit(refuge), format!("When the {gate} goes, the exit moves."));
    Some(())
}
