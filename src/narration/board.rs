//! A board as it stands.

use miau_engine::inference::Knowledge;
use miau_engine::level::{Piece, map};
use miau_engine::words::fold;
use miau_engine::{Game, Level, Pos, Property, Word};

use super::phrases::{cell, clock, some_of};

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

/// Where the player is, in a sentence; empty if nothing visible is YOU.
pub fn whereabouts(game: &Game) -> String {
    let yous = game
        .state()
        .entities()
        .filter(|(_, properties)| properties.has(Property::YOU) && !properties.has(Property::HIDDEN));
    let told = yous.map(|(you, _)| format!("You are {} at {}.", game.level().lexicon.name(you.kind), cell(you.pos)));
    some_of(told).join(" ")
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
            let floating = if properties.has(Property::FLOAT) { "floating " } else { "" };
            let facing = level.facing_shows(entity.kind, properties).then(|| format!(" facing {}", entity.facing));
            format!("{locked}{floating}{word}{}{}", level.lexicon.name(entity.kind), facing.unwrap_or_default())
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
    let clock = clock(game).map_or(String::new(), |clock| format!(" {clock}"));
    format!("The board has {} columns and {} rows. {}{clock}{rows}", size.width, size.height, whereabouts(game))
}
