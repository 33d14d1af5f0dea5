//! The game in words, for terminals and screen readers. It tells nothing that the picture would not show.

use std::collections::{BTreeMap, BTreeSet};

use miau_engine::catalog::Mod;
use miau_engine::inference::{Knowledge, News};
use miau_engine::level::{Piece, map};
use miau_engine::record::{DestroyCause, MoveCause, Tell, TurnKind};
use miau_engine::replay::ResultCode;
use miau_engine::solver::Hint;
use miau_engine::words::fold;
use miau_engine::{Game, Input, Level, Name, Outcome, Pos, Property, TurnRecord, Word};

const NO_YOU: &str = "Nothing is YOU. You can undo, restart or wait.";
/// Things of one sort that a sentence names before it says "and more".
const MOST_TOLD: usize = 6;

/// `1 move`, `2 moves`.
pub fn count(number: usize, thing: &str) -> String {
    match (number, thing.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o']))) {
        (1, _) => format!("1 {thing}"),
        (_, Some(stem)) => format!("{number} {stem}ies"),
        _ => format!("{number} {thing}s"),
    }
}

/// What a mod adds, such as `3 nouns, 1 level`.
pub fn contents(added: &Mod) -> String {
    let counts = [
        (added.nouns.len(), "noun"),
        (added.properties.len(), "property"),
        (added.palette.0.len(), "colour"),
        (added.levels.len(), "level"),
    ];
    let parts: Vec<String> =
        counts.iter().filter(|(number, _)| *number > 0).map(|&(number, thing)| count(number, thing)).collect();
    if parts.is_empty() { "nothing".into() } else { parts.join(", ") }
}

/// The visible entities as map text.
pub fn board(game: &Game) -> String {
    let level = game.level();
    let visible = game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let piece = |(entity, properties): (&miau_engine::Entity, _)| Piece {
        facing: if level.facing_shows(entity.kind, properties) { entity.facing } else { Default::default() },
        ..Piece::new(entity.pos, level.lexicon.name(entity.kind))
    };
    map::format(level.size(), &visible.map(piece).collect::<Vec<_>>(), &Default::default())
}

pub fn rules(game: &Game) -> String {
    let line = |rule: &miau_engine::RuleRecord| {
        format!("\n  {}{}", rule.text, if rule.overruled { " (overruled)" } else { "" })
    };
    if game.rules().is_empty() {
        "Rules: none".into()
    } else {
        format!("Rules:{}", game.rules().iter().map(line).collect::<String>())
    }
}

/// The player's observations under a heading, if there are any.
pub fn observations(level: &Level, knowledge: &Knowledge) -> Option<String> {
    let lines = knowledge
        .observations(level)
        .into_iter()
        .map(|seen| format!("\n  {} {}", if seen.confirmed { "!" } else { "?" }, seen.text));
    Some(lines.collect::<String>()).filter(|lines| !lines.is_empty()).map(|lines| format!("Your observations:{lines}"))
}

/// How the game stands, in one line.
pub fn standing(game: &Game) -> String {
    let state = game.state();
    let moves = count(state.moves() as usize, "move");
    let mut line = match (state.won(), state.control_lost()) {
        (true, _) => format!("Won in {moves}."),
        (_, true) => format!("Not won after {moves}. Nothing is YOU."),
        _ => format!("Not won after {moves}."),
    };
    line.extend((state.deaths() > 0).then(|| format!(" {}.", count(state.deaths() as usize, "death"))));
    line.extend(state.clock().map(|left| format!(" The clock is at {left}.")));
    line
}

/// A cell as people count, from 1.
pub fn cell(pos: Pos) -> String {
    format!("column {}, row {}", u32::from(pos.x) + 1, u32::from(pos.y) + 1)
}

/// What the command that `game` has just carried out did.
pub fn turn(game: &Game, record: &TurnRecord, news: &[News]) -> String {
    let mut told = match (record.kind, record.accepted) {
        (TurnKind::Step, true) => events(game, record),
        (TurnKind::Step, false) => vec![refusal(game, record)],
        (TurnKind::Undo, true) => vec![format!("Undone. {}", whereabouts(game)).trim().into()],
        (TurnKind::Undo, false) => vec!["There is nothing to undo.".into()],
        (TurnKind::Reset, _) => vec![format!("The level begins again. {}", whereabouts(game)).trim().into()],
    };
    told.extend(some_of(record.rules_removed.iter().map(|change| format!("Rule broken: {}.", change.rule.text))));
    told.extend(some_of(record.rules_added.iter().map(|change| format!("New rule: {}.", change.rule.text))));
    told.extend(news.iter().map(|news| match news {
        News::Observed(text) => text.clone(),
        News::Discovered(text) => format!("Discovery: {text}"),
    }));
    told.extend(record.died.then(|| format!("You died, and begin again. {}", whereabouts(game))));
    told.extend((record.control_lost && record.accepted).then(|| NO_YOU.into()));
    told.extend((record.won && record.accepted).then(|| standing(game)));
    told.join(" ")
}

/// Where the player is, in a sentence; empty if nothing visible is YOU.
pub fn whereabouts(game: &Game) -> String {
    let yous = game
        .state()
        .entities()
        .filter(|(_, properties)| properties.has(Property::YOU) && !properties.has(Property::HIDDEN));
    let told = yous.map(|(you, _)| format!("You are {} at {}.", game.level().lexicon.name(you.kind), cell(you.pos)));
    some_of(told).join(" ")
}

fn some_of(sentences: impl Iterator<Item = String>) -> Vec<String> {
    let mut some: Vec<String> = sentences.take(MOST_TOLD + 1).collect();
    if some.len() > MOST_TOLD {
        some[MOST_TOLD] = "And more.".into();
    }
    some
}

/// The visible entities that a record can name: those on the board, and those that it destroyed.
fn names(game: &Game, record: &TurnRecord) -> BTreeMap<u32, Name> {
    let visible = game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let standing = visible.map(|(entity, _)| (entity.id, game.level().lexicon.name(entity.kind)));
    let gone = record.destructions.iter().filter(|gone| !gone.was_hidden).map(|gone| (gone.id, gone.name.clone()));
    let mut names: BTreeMap<u32, Name> = standing.chain(gone).collect();
    for changed in record.transformations.iter().rev() {
        names.entry(changed.id).and_modify(|name| *name = changed.from.clone());
    }
    names
}

fn refusal(game: &Game, record: &TurnRecord) -> String {
    match (game.last_outcome(), record.blocks.first()) {
        (Outcome::TooComplex(limit), _) => format!("That move is too complex: {limit}."),
        (Outcome::AlreadyWon, _) => "The level is won already.".into(),
        (_, None) => NO_YOU.into(),
        (_, Some(block)) => match block.blocker_id.map(|id| names(game, record).remove(&id)) {
            Some(name) => format!("Blocked by {}.", name.map_or("something".into(), |name| name.to_string())),
            None => "Blocked by the edge.".into(),
        },
    }
}

fn events(game: &Game, record: &TurnRecord) -> Vec<String> {
    let names = names(game, record);
    let mut told = some_of(record.movements.iter().filter_map(|movement| {
        let verb = match movement.cause {
            MoveCause::Push => "is pushed",
            MoveCause::Pull => "is pulled",
            MoveCause::Shift => "is carried",
            MoveCause::Swap => "is swapped",
            MoveCause::Tele | MoveCause::Teleport => "jumps",
            MoveCause::You | MoveCause::Move | MoveCause::Nudge => "moves",
        };
        Some(format!("{} {verb} to {}.", names.get(&movement.id)?, cell(movement.to)))
    }));
    let transformations = record.transformations.iter().filter(|changed| names.contains_key(&changed.id));
    told.extend(some_of(transformations.map(|changed| format!("{} becomes {}.", changed.from, changed.to))));
    let creations = record.creations.iter().filter(|made| names.contains_key(&made.entity.id));
    told.extend(some_of(creations.map(|made| format!("{} appears at {}.", made.entity.name, cell(made.entity.pos)))));
    told.extend(some_of(record.destructions.iter().filter(|gone| !gone.was_hidden).map(|gone| {
        let fate = match gone.cause {
            DestroyCause::Sink => "sinks",
            DestroyCause::Weak => "breaks",
            DestroyCause::Melt => "melts",
            DestroyCause::Defeat => "is defeated",
            DestroyCause::Unlock => "is used up",
            DestroyCause::Transform | DestroyCause::Reaction => "vanishes",
        };
        format!("{} {fate}.", gone.name)
    })));
    let tells = record.reactions.iter().filter_map(|firing| firing.hidden_rule.and(firing.tell.as_ref()));
    told.extend(some_of(tells.map(|tell| format!("There is {}.", pulse(tell)))));
    if told.is_empty() { vec!["A turn passes.".into()] } else { told }
}

/// What a tell showed.
pub fn pulse(tell: &Tell) -> String {
    let affected: BTreeSet<String> = tell.affected.iter().map(|sight| sight.name.to_string()).collect();
    let affected = Vec::from_iter(affected).join(", ");
    match tell.cause.as_ref().map(|cause| cause.name.to_string()) {
        Some(cause) if !affected.is_empty() && cause != affected => format!("a pulse from {cause} to {affected}"),
        Some(cause) => format!("a pulse at {cause}"),
        None if affected.is_empty() => "a pulse all round".into(),
        None => format!("a pulse at {affected}"),
    }
}

/// The score of a won game, such as `23 moves, par 21, 1 death`. A shell takes it as it is.
pub fn score(game: &Game) -> String {
    let (state, par) = (game.state(), game.level().par().map_or(String::new(), |par| format!(", par {par}")));
    format!("{}{par}, {}", count(state.moves() as usize, "move"), count(state.deaths() as usize, "death"))
}

/// A won game as one line to share, with the code that proves it.
pub fn result_line(game: &Game, daily: Option<jiff::civil::Date>) -> String {
    format!(
        "MIAU {}: {} {}",
        daily.map_or("endless".into(), |date| format!("daily {date}")),
        score(game),
        ResultCode::of(game)
    )
}

/// `keeps_secrets` says that the search stayed clear of hidden rules that the player has not discovered.
pub fn advice(hint: &Hint, keeps_secrets: bool) -> String {
    match hint {
        Hint::Play(moves) => match moves.first() {
            Some(Input::Move(dir)) => format!("Next move: {dir} {}", ["↑", "→", "↓", "←"][*dir as usize]),
            _ => "Next move: wait".into(),
        },
        Hint::Undo { moves, .. } if keeps_secrets => {
            format!("With what you know, there is no way on from here. Experiment, or undo {}.", count(*moves, "move"))
        }
        Hint::Undo { moves, proved: true } => format!("This can no longer be won: undo {}.", count(*moves, "move")),
        Hint::Undo { moves, .. } => {
            format!("No way to win was found from here. There is one if you undo {}.", count(*moves, "move"))
        }
        Hint::Nothing if keeps_secrets => "The way on needs a rule that you have not discovered. Experiment.".into(),
        Hint::Nothing => "No way to win this level was found.".into(),
    }
}

/// The words that can be seen, on the board or in the rules, each once.
pub fn words_in_view(game: &Game) -> Vec<Word> {
    let visible = game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let in_rules = game
        .rules()
        .iter()
        .flat_map(|rule| rule.text.split(' '))
        .filter_map(|text| game.level().lexicon.word(&fold(text)));
    let mut seen = rustc_hash::FxHashSet::default();
    visible.filter_map(|(entity, _)| entity.kind.as_word()).chain(in_rules).filter(|&word| seen.insert(word)).collect()
}

/// What each word in view does, a line each.
pub fn word_help(game: &Game) -> String {
    let lexicon = &game.level().lexicon;
    let line = |word| Some(format!("{}: {}", lexicon.spell(word).to_uppercase(), lexicon.help(word)?));
    words_in_view(game).into_iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

/// The board row by row, in sentences. Like things side by side are told together.
pub fn survey(game: &Game) -> String {
    let (level, size) = (game.level(), game.level().size());
    let contents = |pos: Pos| {
        let visible = game.state().entities_at(pos).filter(|(_, properties)| !properties.has(Property::HIDDEN));
        let told = visible.map(|(entity, properties)| {
            let word = if entity.kind.is_word() { "the word " } else { "" };
            let locked = if properties.has(Property::LOCKED) { "locked " } else { "" };
            let facing = level.facing_shows(entity.kind, properties).then(|| format!(" facing {}", entity.facing));
            format!("{locked}{word}{}{}", level.lexicon.name(entity.kind), facing.unwrap_or_default())
        });
        (u32::from(pos.x) + 1, told.collect::<Vec<_>>().join(" with "))
    };
    let cells: Vec<(u32, String)> = size.cells().map(contents).collect();
    let stretch = |like: &[(u32, String)]| match like {
        [(column, what)] => format!("{what} at {column}"),
        _ => format!("{} from {} to {}", like[0].1, like[0].0, like[like.len() - 1].0),
    };
    let row = |(cells, number): (&[(u32, String)], u32)| {
        let things: Vec<String> =
            cells.chunk_by(|one, next| one.1 == next.1).filter(|like| !like[0].1.is_empty()).map(stretch).collect();
        format!("\nRow {number}: {}.", if things.is_empty() { "empty".into() } else { things.join("; ") })
    };
    let rows: String = cells.chunks(size.width.into()).zip(1..).map(row).collect();
    format!("The board has {} columns and {} rows. {}{rows}", size.width, size.height, whereabouts(game))
}
