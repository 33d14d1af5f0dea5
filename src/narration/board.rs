//! A board as it stands.

use miau_engine::inference::Knowledge;
use miau_engine::level::map::FACING_MARKS;
use miau_engine::words::{Topic, fold};
use miau_engine::{BuiltIn, Dir, Entity, Game, Level, Noun, Pos, Properties, Property, RuleRecord, Word};
use miau_language::{authored, sentence, text, tr};
use rustc_hash::FxHashSet;

use super::columns::aligned;
use super::phrases::{cell, clock, counters, labelled, some_of};

/// The visible entities, laid out like map text. In English it is map text.
pub fn board(game: &Game) -> String {
    let (level, size) = (game.level(), game.level().size());
    let mut cells = vec![String::new(); size.area()];
    for (entity, properties) in game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN)) {
        let cell = &mut cells[size.index(entity.pos)];
        cell.extend((!cell.is_empty()).then_some('+'));
        cell.push_str(&level.lexicon.name(entity.kind).shown());
        let is_marked = entity.facing != Dir::default() && level.facing_shows(entity.kind, properties);
        cell.extend(is_marked.then(|| FACING_MARKS[entity.facing as usize]));
    }
    cells.iter_mut().filter(|cell| cell.is_empty()).for_each(|cell| cell.push('.'));
    aligned(&cells, size.width.into())
}

pub fn rules(game: &Game) -> String {
    let line = |record: &RuleRecord| match sentence(&record.text) {
        rule if record.overruled => tr!("board-overruled", rule),
        rule => rule,
    };
    let things = explained_nouns(game.level())
        .map(|(noun, help)| labelled(&miau_language::word(&game.level().lexicon.noun(noun).name), &authored(help)));
    match String::from_iter(game.rules().iter().map(line).chain(things).map(|line| format!("\n  {line}"))) {
        lines if lines.is_empty() => tr!("board-no-rules"),
        lines => tr!("board-rules") + &lines,
    }
}

/// The nouns that the level begins with and that say what they do, by name. The help is as it was written.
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
    Some(lines.collect::<String>()).filter(|lines| !lines.is_empty()).map(|lines| tr!("board-observations") + &lines)
}

/// The visible things that the player moves.
fn players(game: &Game) -> impl Iterator<Item = (&miau_engine::Entity, Properties)> {
    let select = game.level().lexicon.built_in_properties(|it| it == BuiltIn::Select);
    let steered = select.with(Properties::of(&[Property::YOU]));
    game.state()
        .entities()
        .filter(move |(_, properties)| properties.meets(steered) && !properties.has(Property::HIDDEN))
}

/// The cell of the first thing that [`whereabouts`] tells of.
pub fn player_cell(game: &Game) -> Option<Pos> {
    players(game).next().map(|(entity, _)| entity.pos)
}

/// Where the player is, in a sentence; empty if nothing visible is YOU.
pub fn whereabouts(game: &Game) -> String {
    let (state, lexicon) = (game.state(), &game.level().lexicon);
    let second = lexicon.built_in_properties(|it| it == BuiltIn::You2);
    let told = players(game).map(|(you, properties)| {
        let (thing, cell) = (lexicon.name(you.kind).shown(), cell(you.pos));
        if properties.meets(second) { tr!("board-second-is", thing, cell) } else { tr!("board-you-are", thing, cell) }
    });
    let wholes = [
        (state.level_itself().0, text!("board-you-are-level")),
        (state.empty_cells(game.level()), text!("board-you-are-empty")),
    ];
    let wholes = wholes.into_iter().filter(|whole| whole.0.has(Property::YOU));
    some_of(wholes.map(|whole| whole.1.to_string()).chain(told)).join(" ")
}

pub(super) fn and_whereabouts(sentence: String, game: &Game) -> String {
    format!("{sentence} {}", whereabouts(game)).trim().into()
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

/// The thing with what the picture shows of one of its properties, such as `sleeping rock`.
fn with_look(thing: String, property: BuiltIn) -> String {
    match property {
        BuiltIn::Sleep => tr!("thing-sleeping", thing),
        BuiltIn::Best => tr!("thing-sparkling", thing),
        BuiltIn::Sad => tr!("thing-weeping", thing),
        BuiltIn::Wonder => tr!("thing-marvelling", thing),
        BuiltIn::Party => tr!("thing-celebrating", thing),
        BuiltIn::Pet => tr!("thing-petted", thing),
        _ if property.topic() == Topic::Colours => {
            tr!("thing-coloured", colour = miau_language::word(property.name()), thing)
        }
        _ => thing,
    }
}

/// Such as `locked red rock facing up`.
fn thing(level: &Level, entity: &Entity, properties: Properties) -> String {
    let name = level.lexicon.name(entity.kind).shown();
    let mut thing = match entity.kind.as_word() {
        Some(word) if word.as_letter().is_some() => tr!("thing-letter", name),
        Some(_) => tr!("thing-word", name),
        None if entity.is_read() => tr!("thing-read", name),
        None => name,
    };
    let spelled = properties.within(Properties::SPELLED).iter();
    let looks = Vec::from_iter(spelled.filter_map(|property| level.lexicon.built_in(Word::Property(property))));
    thing = looks.into_iter().rfold(thing, with_look);
    if properties.has(Property::FLOAT) {
        thing = tr!("thing-floating", thing);
    }
    if properties.has(Property::LOCKED) {
        thing = tr!("thing-locked", thing);
    }
    if level.facing_shows(entity.kind, properties) {
        thing = tr!("thing-facing", thing, direction = entity.facing.shown());
    }
    thing
}

/// All that can be seen in a cell, if there is anything.
fn stack(game: &Game, pos: Pos) -> Option<String> {
    let visible = game.state().entities_at(pos).filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let told = visible.map(|(entity, properties)| thing(game.level(), entity, properties));
    told.reduce(|things, thing| tr!("thing-with", things, thing))
}

/// Such as `Column 3, row 2: rock with the word WIN.`
pub fn cell_contents(game: &Game, pos: Pos) -> String {
    let things = stack(game, pos).unwrap_or_else(|| tr!("board-empty"));
    tr!("board-cell", column = u32::from(pos.x) + 1, row = u32::from(pos.y) + 1, things)
}

/// What each word in view does, a line each. Letters spell English, so where there are any, a word has that name too.
pub fn word_help(game: &Game) -> String {
    let (lexicon, words) = (&game.level().lexicon, words_in_view(game));
    let has_letters = words.iter().any(|word| word.as_letter().is_some());
    let line = |&word: &Word| {
        let (help, name) = (lexicon.help(word)?, lexicon.spell(word));
        let (shown, english) = (miau_language::tile(name), name.to_uppercase());
        let label = if has_letters && shown != english { tr!("board-with-english", shown, english) } else { shown };
        Some(labelled(&label, &help))
    };
    words.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

/// The board row by row, in sentences. Like things side by side are told together.
pub fn survey(game: &Game) -> String {
    let size = game.level().size();
    let cells = Vec::from_iter(size.cells().map(|pos| (u32::from(pos.x) + 1, stack(game, pos))));
    let stretch = |like: &[(u32, Option<String>)]| {
        let (things, first, last) = (like[0].1.as_ref()?, like[0].0, like[like.len() - 1].0);
        Some(match first == last {
            true => tr!("board-at", things, column = first),
            false => tr!("board-from-to", things, first, last),
        })
    };
    let row = |(cells, row): (&[(u32, Option<String>)], u32)| {
        let stretches = cells.chunk_by(|one, next| one.1 == next.1).filter_map(stretch);
        let things = stretches.reduce(|before, next| tr!("board-then", before, next));
        format!("\n{}", tr!("board-row", row, things = things.unwrap_or_else(|| tr!("board-empty"))))
    };
    let rows: String = cells.chunks(size.width.into()).zip(1..).map(row).collect();
    let facing = Some(game.state().level_itself().1).filter(|&facing| facing != Dir::Down);
    let mut told = vec![tr!("board-size", columns = size.width, rows = size.height)];
    told.extend(facing.map(|facing| tr!("board-faces", direction = facing.shown())));
    told.push(whereabouts(game));
    told.extend(clock(game));
    told.extend(counters(game, |_| true));
    told.join(" ") + &rows
}
