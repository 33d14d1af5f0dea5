//! Word puzzles. Each has one IS for two jobs: to get past a barrier, and to make something WIN.

use super::kit::{Kit, Sentences};
use crate::generate::draft::{CREATURES, GATES, HAZARDS, Noun};
use crate::generate::{Mulberry32, Recipe};

const GOALS: &[Noun] = &["flag", "fish", "star", "gem", "bell", "heart"];
const TOOLS: &[Noun] = &["rock", "box", "vase", "egg", "balloon"];

/// Puts in the barrier and its rules, and returns the sentence that deals with it.
type Obstacle = fn(&mut Kit, &mut Mulberry32) -> [&'static str; 2];

struct Idea {
    title: &'static str,
    hint: &'static str,
    obstacle: Obstacle,
    /// The obstacle's sentence has to be broken, and not formed.
    stands: bool,
}

const fn form(title: &'static str, hint: &'static str, obstacle: Obstacle) -> Idea {
    Idea { title, hint, obstacle, stands: false }
}

const fn undo(title: &'static str, hint: &'static str, obstacle: Obstacle) -> Idea {
    Idea { title, hint, obstacle, stands: true }
}

const WORLDS: [&[Idea]; 4] = [
    &[
        undo("Barred", "What stops you is only a sentence.", |kit, random| [barrier(kit, GATES, "", random), "stop"]),
        form("Cluttered", "What stops you could give way.", |kit, random| [gate(kit, random), "push"]),
        form("Tugging", "What cannot be pushed might follow.", |kit, random| [gate(kit, random), "pull"]),
        form("Turning", "Two things can trade places.", |kit, random| [gate(kit, random), "swap"]),
        form("Nimble", "You could trade places with anything.", |kit, random| {
            gate(kit, random);
            ["miau", "swap"]
        }),
    ],
    &[
        undo("Grim", "The danger is only a sentence.", |kit, random| [river(kit, HAZARDS, "", random), "defeat"]),
        form("Airy", "Danger cannot touch what is above it.", |kit, random| [deadly(kit, random), "float"]),
        form("Lofty", "Danger cannot touch what is above it.", |kit, random| {
            deadly(kit, random);
            ["miau", "float"]
        }),
        form("Shifted", "Even a danger can be moved aside.", |kit, random| [deadly(kit, random), "push"]),
        form("Molten", "What is hot can melt itself.", |kit, random| {
            kit.give("miau", "is melt");
            [river(kit, &["lava", "fire"], "is hot", random), "melt"]
        }),
        form("Flooded", "Every word is needed, so something else has to go under.", |kit, random| {
            river(kit, &["water"], "is sink", random);
            [kit.thing(TOOLS, 1, random), "push"]
        }),
    ],
    &[
        form("Changeling", "What is in the way could be something else.", |kit, random| [gate(kit, random), kit.goal]),
        form("Brittle", "What stops you could break.", |kit, random| [gate(kit, random), "weak"]),
        form("Hatching", "What you need is inside something else.", |kit, _| {
            let prize = std::mem::replace(&mut kit.goal, "egg");
            kit.give("egg", &format!("has {prize}"));
            ["egg", "weak"]
        }),
        form("Twinned", "You need not be the only one.", |kit, random| {
            deadly(kit, random);
            [kit.thing(CREATURES, 1, random), "you"]
        }),
        form("Cloven", "The barrier could be you.", |kit, random| [gate(kit, random), "miau"]),
    ],
    &[
        form("Locked", "The key does not open anything yet.", |kit, random| {
            barrier(kit, &["door"], "is stop and shut", random);
            let key = kit.thing(&["key"], 1, random);
            kit.give(key, "is push");
            [key, "open"]
        }),
        form("Rusted", "The key would fit, if it moved.", |kit, random| {
            barrier(kit, &["door"], "is stop and shut", random);
            let key = kit.thing(&["key"], 1, random);
            kit.give(key, "is open");
            [key, "push"]
        }),
        form("Unhinged", "A door can be its own key.", |kit, random| {
            [barrier(kit, &["door"], "is stop and shut", random), "open"]
        }),
        form("Forged", "A key can be made of anything.", |kit, random| {
            barrier(kit, &["door"], "is stop and shut", random);
            kit.give("key", "is push and open");
            [kit.thing(TOOLS, 1, random), "key"]
        }),
        form("Keyed", "You could be the key, if you could spare yourself.", |kit, random| {
            barrier(kit, &["door"], "is stop and shut", random);
            kit.give("miau", "has miau");
            ["miau", "open"]
        }),
    ],
];

fn barrier(kit: &mut Kit, pool: &[Noun], rule: &str, random: &mut Mulberry32) -> Noun {
    let noun = kit.noun(pool, random);
    kit.barrier = Some(noun);
    if !rule.is_empty() {
        kit.give(noun, rule);
    }
    noun
}

fn gate(kit: &mut Kit, random: &mut Mulberry32) -> Noun {
    barrier(kit, GATES, "is stop", random)
}

fn river(kit: &mut Kit, pool: &[Noun], rule: &str, random: &mut Mulberry32) -> Noun {
    kit.spreads = true;
    barrier(kit, pool, rule, random)
}

fn deadly(kit: &mut Kit, random: &mut Mulberry32) -> Noun {
    river(kit, HAZARDS, "is defeat", random)
}

pub(super) fn kit(recipe: &Recipe, random: &mut Mulberry32) -> Kit {
    let ideas = WORLDS.get(usize::from(recipe.world) - 1).copied().unwrap_or_else(|| random.one_of(WORLDS));
    let (idea, goal) = (&ideas[random.below(ideas.len())], GOALS[random.below(GOALS.len())]);
    let mut kit = Kit::new("miau", goal, random);
    let first = (idea.obstacle)(&mut kit, random);
    kit.sentences = Some(Sentences { first, first_stands: idea.stands, last: [goal, "win"] });
    kit.name(idea.title, random);
    kit.file.hints = vec![idea.hint.into()];
    kit
}
