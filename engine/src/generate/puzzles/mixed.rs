//! World 3: sentences set off hidden rules, and hidden rules change what the sentences do.

use super::parts::{act, touching, turn_into, when};
use super::{Draft, GATES, HAZARDS, Puzzle, TOKENS};
use crate::reaction::{Condition, Effect, Reaction, Trigger};

pub const PUZZLES: &[Puzzle] = &[
    Puzzle::door("Enchanted", "A sentence may do more than it says.", spell).load(3),
    Puzzle::door("Whispering", "Even an idle sentence holds something up.", counterspell).load(3),
    Puzzle::door("Faded", "You cannot push the words in the wall, but they can still go.", eraser),
    Puzzle::door("Borrowed", "Read who else is YOU.", disguise).once(),
    Puzzle::door("Brittle", "One sentence is about something that is not here yet.", transmute).once(),
    Puzzle::exit("Unspoken", "Finish the sentence, and watch the exit.", password).load(3),
];

fn on_sentence(trigger: Trigger, words: [&str; 3]) -> (Reaction, String) {
    let sentence = words.join(" ").to_uppercase();
    (when(trigger, Condition { sentence: Some(sentence.clone()), ..Condition::default() }), sentence)
}

/// A sentence whose plain meaning is of no use, about something that stands in the stage.
fn idle_sentence(draft: &mut Draft, stage: usize) -> Option<[&'static str; 3]> {
    let (noun, cell) = (draft.noun(TOKENS)?, draft.nook(stage)?);
    draft.put(cell, noun);
    Some([noun, "is", draft.random.one_of(["open", "float", "shut"])])
}

fn spell(draft: &mut Draft, stage: usize) -> Option<()> {
    let (gate, words) = (draft.shut_gate(stage)?, idle_sentence(draft, stage)?);
    draft.either_end(stage, words, Draft::formable)?;
    let (cause, sentence) = on_sentence(Trigger::SentenceFormed, words);
    draft.rule(cause, act(Effect::Disappear, gate), format!("Forming {sentence} removes the {gate}."));
    Some(())
}

fn counterspell(draft: &mut Draft, stage: usize) -> Option<()> {
    let (river, words) = (draft.deadly_river(stage)?, idle_sentence(draft, stage)?);
    draft.either_end(stage, words, Draft::breakable)?;
    let (cause, sentence) = on_sentence(Trigger::SentenceBroken, words);
    draft.rule(cause, turn_into(river, "tile"), format!("Breaking {sentence} turns the {river} into tiles."));
    Some(())
}

fn eraser(draft: &mut Draft, stage: usize) -> Option<()> {
    let (barrier, property) = match draft.random.one_in(2) {
        true => (draft.gate(stage, GATES)?, "stop"),
        false => (draft.river(stage, HAZARDS)?, "defeat"),
    };
    draft.inscribe([barrier, "is", property])?;
    let label = format!("{barrier}-{property}");
    draft.file.pieces.last_mut()?.label = Some(label.clone());
    let (token, sentence) = (draft.token(stage)?, format!("{barrier} is {property}").to_uppercase());
    let description = format!("Touching the {token} erases the last word of {sentence}.");
    draft.rule(touching(token), act(Effect::Disappear, &format!("#{label}")), description);
    Some(())
}

fn disguise(draft: &mut Draft, stage: usize) -> Option<()> {
    let (river, token) = (draft.river(stage, &["lava", "fire"])?, draft.token(stage)?);
    let body = draft.noun(&["dog", "fish", "frog"])?;
    draft.fact(body, "you");
    draft.fact(river, "hot");
    draft.fact(draft.hero, "melt");
    let description = format!("Touching the {token} turns you into a {body}, which does not melt.");
    draft.rule(touching(token), turn_into("player", body), description);
    Some(())
}

fn transmute(draft: &mut Draft, stage: usize) -> Option<()> {
    let (gate, token, frail) = (draft.shut_gate(stage)?, draft.token(stage)?, draft.noun(GATES)?);
    draft.fact(frail, "weak");
    draft.rule(
        touching(token),
        turn_into(gate, frail),
        format!("Touching the {token} turns the {gate} into a {frail}."),
    );
    Some(())
}

fn password(draft: &mut Draft, stage: usize) -> Option<()> {
    let words = ["exit", "is", "open"];
    draft.either_end(stage, words, Draft::formable)?;
    draft.file.initial.push(act(Effect::Lock, "exit"));
    let (cause, sentence) = on_sentence(Trigger::SentenceFormed, words);
    draft.rule(cause, act(Effect::Unlock, "exit"), format!("Forming {sentence} unlocks the exit."));
    Some(())
}
