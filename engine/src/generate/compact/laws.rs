//! Hidden-rule levels: a few laws that act on one another on one small board.

use super::kit::Kit;
use crate::generate::draft::{COLOURS, CREATURES, GATES, HAZARDS, Noun, TOKENS};
use crate::generate::puzzles::parts::{about, act, send_player, touching, turn_into, when};
use crate::generate::{Mulberry32, Recipe};
use crate::reaction::{Action, Condition, Destination, Effect, Heading, Params, Reach, Reaction, Selector, Trigger};

/// Puts in the law's things, and returns its cause, its action and what the player is told of it.
type Build = fn(&mut Kit, &mut Mulberry32) -> (Reaction, Action, String);

#[derive(Clone, Copy)]
struct Law {
    title: &'static str,
    hint: &'static str,
    build: Build,
}

const fn law(title: &'static str, hint: &'static str, build: Build) -> Law {
    Law { title, hint, build }
}

/// One of these opens the way to the exit. They go by world, as the others do.
const OPENERS: [&[Law]; 4] = [
    &[
        law("Bolted", "Something here works as a switch.", switch),
        law("Perilous", "What is deadly need not stay so.", tame),
    ],
    &[
        law("Veiled", "The exit is there, though you cannot see it yet.", reveal),
        law("Gilded", "What you push need not stay what it is.", forge),
    ],
    &[
        law("Weighted", "Something has to stay where it is put.", plate),
        law("Gilded", "What you push need not stay what it is.", forge),
    ],
    &[
        law("Weighted", "Something has to stay where it is put.", plate),
        law("Hungry", "Something here wants feeding.", feed),
    ],
];

/// These move things about, or bring one more to push.
const MOVERS: [Build; 7] = [portals, ice, spring, petrify, gust, rock_slide, rock_portals];
/// The places there of those that each world takes first.
const MOVERS_OF_WORLDS: [[usize; 3]; 4] = [[0, 1, 2], [3, 1, 2], [4, 5, 6], [4, 0, 5]];

fn gate(kit: &mut Kit, random: &mut Mulberry32) -> Noun {
    let gate = kit.noun(&GATES[2..], random);
    kit.barrier = Some(gate);
    kit.give(gate, "is stop");
    gate
}

/// Gives the level its one rock, if it has none yet.
fn rock(kit: &mut Kit) -> Noun {
    if !kit.things.contains(&"rock") {
        kit.things.push("rock");
        kit.give("rock", "is push");
    }
    "rock"
}

fn rock_touching(kit: &mut Kit, noun: Noun) -> Reaction {
    when(Trigger::ObjectTouch, Condition { other: Some(Selector::named(rock(kit))), ..about(noun) })
}

fn nudge(target: &str, direction: Option<Heading>) -> Action {
    Action { params: Params { direction, repeat: true, ..Params::default() }, ..act(Effect::Nudge, target) }
}

fn switch(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (gate, token) = (gate(kit, random), kit.thing(TOKENS, 1, random));
    (touching(token), act(Effect::Disappear, gate), format!("Touching the {token} removes the {gate}."))
}

fn tame(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (river, token) = (kit.noun(HAZARDS, random), kit.thing(TOKENS, 1, random));
    (kit.barrier, kit.spreads) = (Some(river), true);
    kit.give(river, "is defeat");
    (touching(token), act(Effect::BecomeSafe, river), format!("Touching the {token} makes the {river} safe."))
}

fn reveal(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let token = kit.thing(TOKENS, 1, random);
    kit.file.initial.push(act(Effect::HideExit, "exit"));
    (rock_touching(kit, token), act(Effect::RevealExit, "exit"), format!("A rock on the {token} reveals the exit."))
}

fn forge(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let token = kit.thing(TOKENS, 1, random);
    kit.barrier = Some("door");
    kit.give("door", "is stop and shut");
    kit.give("key", "is push and open");
    (rock_touching(kit, token), turn_into("other", "key"), format!("The {token} turns a rock into a key."))
}

fn plate(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (gate, token) = (gate(kit, random), kit.thing(TOKENS, 1, random));
    let weight =
        Selector::Filter { is: Some(Selector::named(rock(kit)).into()), not: Vec::new(), at: Some(Reach::Here) };
    let opens =
        Action { params: Params { property: Some("stop".into()), ..Params::default() }, ..act(Effect::Revoke, gate) };
    let cause = when(Trigger::While, Condition { some: vec![weight], ..about(token) });
    (cause, opens, format!("The {gate} lets you through while a rock lies on the {token}."))
}

fn feed(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (gate, pit) = (gate(kit, random), kit.thing(&["water"], 1, random));
    kit.give(pit, "is sink");
    let cause = when(Trigger::Destroyed, about(rock(kit)));
    (cause, act(Effect::Disappear, gate), format!("When the rock is lost, the {gate} goes too."))
}

fn portals(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let portal = kit.thing(&["portal"], 2, random);
    (
        touching(portal),
        send_player(Destination::Next(Selector::named(portal))),
        "Each portal leads to the other.".into(),
    )
}

fn rock_portals(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let colour = kit.thing(COLOURS, 2, random);
    let jump = send_player(Destination::Next(Selector::named(colour)));
    let told = format!("A rock that comes onto {colour} jumps to the other {colour}.");
    (rock_touching(kit, colour), Action { target: Some(Selector::named("other")), ..jump }, told)
}

fn ice(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let ice = kit.thing(&["ice"], 2, random);
    kit.ground.push(ice);
    (touching(ice), nudge("other", None), "Ice sends you sliding until something stops you.".into())
}

fn rock_slide(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let colour = kit.thing(COLOURS, 1, random);
    let told = format!("A rock that comes onto {colour} slides on until something stops it.");
    (rock_touching(kit, colour), nudge("other", None), told)
}

fn spring(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (colour, way) = (kit.thing(COLOURS, 1, random), heading(random));
    (touching(colour), nudge("other", Some(way)), format!("Touching {colour} throws you {way} as far as you can go."))
}

fn gust(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (token, way, rock) = (kit.thing(TOKENS, 1, random), heading(random), rock(kit));
    (touching(token), nudge(rock, Some(way)), format!("Touching the {token} blows the rock {way} as far as it can go."))
}

fn petrify(kit: &mut Kit, random: &mut Mulberry32) -> (Reaction, Action, String) {
    let (token, creature) = (kit.thing(TOKENS, 1, random), kit.thing(CREATURES, 1, random));
    kit.give(creature, "is stop");
    let told = format!("Touching the {token} turns the {creature} into a rock.");
    (touching(token), turn_into(creature, rock(kit)), told)
}

fn heading(random: &mut Mulberry32) -> Heading {
    random.one_of([Heading::Up, Heading::Right, Heading::Down, Heading::Left])
}

pub(super) fn kit(recipe: &Recipe, laws: u8, random: &mut Mulberry32) -> Kit {
    let world = |random: &mut Mulberry32| {
        if recipe.world == Recipe::WORLDS { random.below(4) } else { usize::from(recipe.world) - 1 }
    };
    let mut kit = Kit::new("robot", "exit", random);
    kit.give("exit", "is win");
    let openers = OPENERS[world(random)];
    let opener = openers[random.below(openers.len())];
    let (own, mut chosen) = (MOVERS_OF_WORLDS[world(random)], Vec::new());
    for _ in 1..laws {
        let unused = (0..MOVERS.len()).filter(|mover| !chosen.contains(mover));
        let next = random.best(unused.map(|mover| (mover, 2 * u32::from(own.contains(&mover)))), 1);
        chosen.extend(next);
    }
    let builds = [opener.build].into_iter().chain(chosen.into_iter().map(|mover| MOVERS[mover]));
    for (number, build) in (1..).zip(builds) {
        let (cause, action, description) = build(&mut kit, random);
        kit.file.hidden.push(Reaction {
            id: format!("rule-{number}"),
            action,
            description: Some(description),
            ..cause
        });
    }
    kit.name(opener.title, random);
    kit.file.hints = vec![opener.hint.into()];
    kit
}
