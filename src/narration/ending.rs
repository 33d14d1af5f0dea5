//! How a level stands, and the ways in which it can end other than by a plain win.

use miau_engine::{Ending, Game};

use super::phrases::{MORE, bonus, clock, count, counters, some_of};

pub struct EndingText {
    pub title: String,
    /// One sentence on what happened.
    pub cause: &'static str,
}

impl std::fmt::Display for EndingText {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}. {}", self.title, self.cause)
    }
}

/// How the level has ended, if it has.
pub fn ending(game: &Game) -> Option<EndingText> {
    let (title, cause) = match game.state().ending()? {
        Ending::TheEnd => ("The end".into(), "This win ends the game."),
        Ending::InfiniteLoop => ("Infinite loop".into(), "The rules never came to rest."),
        Ending::TooComplex => ("Too complex".into(), "There were more things or rules than a level can hold."),
        Ending::Destroyed => ("The level is destroyed".into(), "A rule about LEVEL took everything with it."),
        Ending::Transformed => (format!("The level turned into {}", became(game)), "It is over, but it is not won."),
    };
    Some(EndingText { title, cause })
}

fn became(game: &Game) -> String {
    let mut seen = std::collections::BTreeSet::new();
    let kinds = game.state().became().iter().filter(|&&kind| seen.insert(kind));
    let names = kinds
        .map(|&kind| format!("{}{}", if kind.is_word() { "the word " } else { "" }, game.level().lexicon.name(kind)));
    some_of(names).join(" and ").replace(MORE, "more")
}

/// How the game stands, in one line.
pub fn standing(game: &Game) -> String {
    let state = game.state();
    let moves = count(state.moves() as usize, "move");
    let mut line = if state.won() { format!("Won in {moves}.") } else { format!("Not won after {moves}.") };
    match ending(game) {
        Some(ending) => line += &format!(" {ending}"),
        None if state.control_lost() && !state.won() => line += " Nothing is YOU.",
        None => {}
    }
    line.extend(bonus(game).map(|bonus| format!(" {bonus} collected.")));
    line.extend((state.deaths() > 0).then(|| format!(" {}.", count(state.deaths() as usize, "death"))));
    line.extend(clock(game).map(|clock| format!(" {clock}")));
    line.extend(counters(game, |_| true).map(|counters| format!(" {counters}")));
    line
}
