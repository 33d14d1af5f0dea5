//! Word puzzles, by world: plain properties, hazards, what things are, and words or things that serve twice.

use super::{Draft, GATES, HAZARDS, Loose, Puzzle, TOKENS};

pub const WORLDS: [&[Puzzle]; 4] = [
    &[
        Puzzle::door("Bolted", "A rule holds only while its words stand in line.", unbar),
        Puzzle::door("Cluttered", "What stops you could be made to move.", shove),
        Puzzle::exit("Unfinished", "Nothing is WIN yet.", finish_win),
    ],
    &[
        Puzzle::door("Perilous", "It is only deadly because it says so.", disarm),
        Puzzle::door("Airy", "What floats does not touch what walks.", lift),
        Puzzle::door("Molten", "What is HOT can also MELT.", melt_away).once(),
        Puzzle::exit("Unfinished", "Nothing is WIN yet.", finish_win),
    ],
    &[
        Puzzle::door("Changing", "One thing can become another.", transform),
        Puzzle::door("Brittle", "Not all that stops you is strong.", weaken),
        Puzzle::door("Twinned", "You do not have to get there yourself.", stand_in).last(),
        Puzzle::exit("Gilded", "The flag is not the only thing that can be WIN.", other_prize),
    ],
    &[
        Puzzle::door("Locked", "A key is no use until it is OPEN.", unlock).once(),
        Puzzle::door("Turning", "One word can end a danger and make a prize.", turncoat).last(),
        Puzzle::door("Changing", "One thing can become another.", transform),
        Puzzle::exit("Borrowed", "Another sentence has the word that you need.", borrow_win),
    ],
];

/// Something that tempts the player to the wrong sentence: a spare word, or a second place to put one.
pub fn decoy(draft: &mut Draft, stage: usize) -> Option<()> {
    let (noun, property) =
        (draft.random.one_of([draft.hero, draft.goal]), draft.random.one_of(["stop", "defeat", "sink"]));
    let loose = draft.random.one_of([Loose::Subject, Loose::Value]);
    if draft.random.one_in(2) {
        return draft.unfinished(stage, [noun, "is", property], loose).map(drop);
    }
    let cell = draft.pushable_cell(stage, draft.ends(stage).1)?;
    draft.write(cell, if loose == Loose::Subject { draft.hero } else { property });
    Some(())
}

fn unbar(draft: &mut Draft, stage: usize) -> Option<()> {
    let gate = draft.gate(stage, GATES)?;
    draft.either_end(stage, [gate, "is", "stop"], Draft::breakable)
}

fn shove(draft: &mut Draft, stage: usize) -> Option<()> {
    let gate = draft.shut_gate(stage)?;
    draft.either_end(stage, [gate, "is", "push"], Draft::formable)
}

fn finish_win(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.has_own_win = true;
    draft.either_end(stage, [draft.goal, "is", "win"], Draft::formable)
}

fn disarm(draft: &mut Draft, stage: usize) -> Option<()> {
    let river = draft.river(stage, HAZARDS)?;
    draft.either_end(stage, [river, "is", if river == "water" { "sink" } else { "defeat" }], Draft::breakable)
}

fn lift(draft: &mut Draft, stage: usize) -> Option<()> {
    let river = draft.deadly_river(stage)?;
    draft.either_end(stage, [river, "is", "float"], Draft::formable)
}

/// The river is made to melt in its own heat.
fn melt_away(draft: &mut Draft, stage: usize) -> Option<()> {
    let river = draft.river(stage, &["lava", "fire"])?;
    draft.fact(river, "hot");
    draft.fact(draft.hero, "melt");
    draft.either_end(stage, [river, "is", "melt"], Draft::formable)
}

fn transform(draft: &mut Draft, stage: usize) -> Option<()> {
    let barrier = if draft.random.one_in(2) { draft.shut_gate(stage)? } else { draft.deadly_river(stage)? };
    let harmless = draft.noun(TOKENS)?;
    draft.either_end(stage, [barrier, "is", harmless], Draft::formable)
}

fn weaken(draft: &mut Draft, stage: usize) -> Option<()> {
    let gate = draft.shut_gate(stage)?;
    draft.either_end(stage, [gate, "is", "weak"], Draft::formable)
}

/// The last room has no door, but somebody is in it.
fn stand_in(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.seal(stage);
    let (double, cell) = (draft.random.one_of(["dog", "robot", "frog"]), draft.nook(stage + 1)?);
    draft.put(cell, double);
    draft.either_end(stage, [double, "is", "you"], Draft::formable)
}

/// The flag is a decoy: the prize lies back along the route.
fn other_prize(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.has_own_win = true;
    let (prize, cell) = (draft.noun(TOKENS)?, draft.nook(stage - 1)?);
    draft.put(cell, prize);
    draft.either_end(stage, [prize, "is", "win"], Draft::formable)
}

fn unlock(draft: &mut Draft, stage: usize) -> Option<()> {
    let gate = draft.shut_gate(stage)?;
    draft.fact(gate, "shut");
    draft.fact("key", "push");
    draft.either_end(stage, ["key", "is", "open"], Draft::formable)?;
    let cell = draft.pushable_cell(stage, draft.ends(stage).1)?;
    draft.put(cell, "key");
    Some(())
}

/// The river's noun leaves its DEFEAT for a WIN in the next room.
fn turncoat(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.has_own_win = true;
    let river = draft.river(stage, HAZARDS)?;
    draft.breakable(stage, [river, "is", "defeat"], Loose::Subject)?;
    draft.unfinished(stage + 1, [river, "is", "win"], Loose::Subject).map(drop)
}

fn borrow_win(draft: &mut Draft, stage: usize) -> Option<()> {
    draft.has_own_win = true;
    let absent = draft.noun(TOKENS)?;
    draft.breakable(stage - 1, [absent, "is", "win"], Loose::Value)?;
    draft.unfinished(stage, [draft.goal, "is", "win"], Loose::Value).map(drop)
}
