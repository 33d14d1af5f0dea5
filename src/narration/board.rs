//! A board as it stands.

use miau_engine::inference::Knowledge;
use miau_engine::level::{Piece, map};
use miau_engine::words::{Topic, fold};
use miau_engine::{BuiltIn, Dir, Game, Level, Noun, Pos, Properties, Property, RuleRecord, Word};
use rustc_hash::FxHashSet;

use super::phrases::{cell, clock, counters, some_of};
use crate::draw::MOODS;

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
    let line = |rule: &RuleRecord| format!("\n  {}{}", rule.text, if rule.overruled { " (overruled)" } else { "" });
    let things = explained_nouns(game.level())
        .map(|(noun, help)| format!("\n  {}: {help}", game.level().lexicon.noun(noun).name));
    match String::from_iter(game.rules().iter().map(line).chain(things)) {
        lines if lines.is_empty() => "Rules: none".into(),
        lines => format!("Rules:{lines}"),
    }
}

/// The nouns that the level begins with and that say what they do, by name.
pub fn explained_nouns(level: &Level) -> impl Iterator<Item = (Noun, &str)> {
    let mut explained = Vec::from_iter(
        level.lexicon.nouns().filter_map(|(noun, entry)| Some((&entry.name, noun, entry.look.help.as_deref()?))),
    );
    explained.retain(|&(name, ..)| level.file.pieces.iter().any(|piece| piece.name.text() == &**name));
    explained.sort_unstable();
    explained.into_iter().map(|(_, noun, help)| (noun, help))
}

/// The player's observations under a heading, if there are any.
pub fn observations(level: &Level, knowledge: &Knowledge) -> Option<String> {
    let lines = knowledge
        .observations(level)
        .into_iter()
        .map(|seen| format!("\n  {} {}", if seen.confirmed { "!" } else { "?" }, seen.text));
    let lines = lines.chain(knowledge.discoveries_elsewhere(level).into_iter().map(|text| format!("\n  ! {text}")));
    Some(lines.collect::<String>()).filter(|lines| !lines.is_empty()).map(|lines| format!("Your observations:{lines}"))
}

/// Where the player is, in a sentence; empty if nothing visible is YOU.
pub fn whereabouts(game: &Game) -> String {
    let (state, lexicon) = (game.state(), &game.level().lexicon);
    let [second, select] = [BuiltIn::You2, BuiltIn::Select].map(|word| lexicon.built_in_properties(|it| it == word));
    let steered = select.with(Properties::of(&[Property::YOU]));
    let yous =
        state.entities().filter(|(_, properties)| properties.meets(steered) && !properties.has(Property::HIDDEN));
    let told = yous.map(|(you, properties)| {
        let who = if properties.meets(second) { "YOU2 is" } else { "You are" };
        format!("{who} {} at {}.", lexicon.name(you.kind), cell(you.pos))
    });
    let wholes = [(state.level_itself().0, "the level"), (state.empty_cells(game.level()), "every empty cell")];
    let wholes = wholes.into_iter().filter(|whole| whole.0.has(Property::YOU));
    some_of(wholes.map(|whole| format!("You are {}.", whole.1)).chain(told)).join(" ")
}

/// A rule's words as they are written, each with what it is in the level. A note is no word of a level.
pub fn words_of<'a>(level: &'a Level, rule: &'a RuleRecord) -> impl Iterator<Item = (&'a str, Option<Word>)> {
    let note_at = (fold(&rule.verb) == BuiltIn::Play.name()).then(|| rule.text.split(' ').count() - 1);
    let word = move |(place, text)| (text, level.lexicon.word(&fold(text)).filter(|_| Some(place) != note_at));
    rule.text.split(' ').enumerate().map(word)
}

/// The words that can be seen, on the board or in the rules, each once. One letter stands for all that work alike.
pub fn words_in_view(game: &Game) -> Vec<Word> {
    let visible = game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let in_rules = game.rules().iter().flat_map(|rule| words_of(game.level(), rule)).filter_map(|(_, word)| word);
    let (mut words, mut letters) = (FxHashSet::default(), FxHashSet::default());
    let is_new = |word: &Word| word.as_letter().map_or_else(|| words.insert(*word), |it| letters.insert(it.help()));
    visible.filter_map(|(entity, _)| entity.kind.as_word()).chain(in_rules).filter(is_new).collect()
}

/// What the picture shows of these properties, as words that go before a noun: `red sleeping `.
fn looks(level: &Level, properties: Properties) -> String {
    let told = |property| {
        let word = level.lexicon.built_in(Word::Property(property))?;
        let mood = MOODS.iter().find(|mood| mood.0 == word).map(|mood| mood.2);
        Some(format!("{} ", mood.or((word.topic() == Topic::Colours).then(|| word.name()))?))
    };
    properties.within(Properties::SPELLED).iter().filter_map(told).collect()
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
            let word = match entity.kind.as_word() {
                Some(word) if word.as_letter().is_some() => "the letter ",
                Some(_) => "the word ",
                None => "",
            };
            let read = if entity.is_read() && !entity.kind.is_word() { " (read as a word)" } else { "" };
            let looks = looks(level, properties);
            let locked = if properties.has(Property::LOCKED) { "locked " } else { "" };
            let floating = if properties.has(Property::FLOAT) { "floating " } else { "" };
            let facing = level.facing_shows(entity.kind, properties).then(|| format!(" facing {}", entity.facing));
            format!(
                "{locked}{floating}{looks}{word}{}{read}{}",
                level.lexicon.name(entity.kind),
                facing.unwrap_or_default()
            )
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
    let numbers = String::from_iter(clock(game).into_iter().chain(counters(game, |_| true)).map(|it| format!(" {it}")));
    let facing = Some(game.state().level_itself().1).filter(|&facing| facing != Dir::Down);
    let facing = facing.map_or(String::new(), |facing| format!(" The level faces {facing}."));
    format!(
        "The board has {} columns and {} rows.{facing} {}{numbers}{rows}",
        size.width,
        size.height,
        whereabouts(game)
    )
}
