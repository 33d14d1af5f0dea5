//! What holds for every level and every move string. The property tests and the fuzz targets both assert these.

use std::sync::Arc;

use miau_content::replay::Replay;
use miau_engine::level::{OnDeath, Piece};
use miau_engine::why::Question;
use miau_engine::{Catalog, Command, Format, Game, Input, Level, LevelFile, Properties, State, StateView, TurnRecord};

/// All that can be seen of a state: its view, and the properties of each entity.
pub fn seen(state: &State, level: &Level) -> (StateView, Vec<Properties>) {
    (state.view(level), state.entities().map(|(_, properties)| properties).collect())
}

/// Plays the commands on a game and, beside it, on a stack of cloned states that keep no record. They must agree after
/// each one, so an undo is exact, a refused turn changes nothing, and a record makes no difference.
pub fn play_is_exact(level: &Arc<Level>, commands: &[Command]) {
    let mut game = Game::new(level.clone());
    let mut stack = vec![State::new(level)];
    for (place, &command) in commands.iter().enumerate() {
        let record = game.apply(command);
        let accepted = match command {
            Command::Step(input) => {
                let mut next = stack.last().unwrap().clone();
                let accepted = next.step(level, input).is_accepted();
                stack.extend(accepted.then_some(next));
                accepted
            }
            Command::Undo => stack.len() > 1 && stack.pop().is_some(),
            Command::Reset => {
                stack.truncate(1);
                true
            }
        };
        let expected = stack.last().unwrap();
        assert_eq!(record.accepted, accepted, "command {place}");
        assert_eq!(seen(game.state(), level), seen(expected, level), "command {place}");
        assert_eq!(game.state().snapshot(level), expected.snapshot(level), "command {place}");
        assert_eq!(game.rules()[..], expected.rules(level), "command {place}");
        record_is_ordered(&record);
        // Reactions can double the board on every turn.
        if expected.entities().count() > 300 {
            return;
        }
    }
}

/// A turn leans on indexes and caches that earlier turns kept up. So after each command the state is built again from
/// nothing, and every input must do the same there.
pub fn a_rebuilt_state_plays_alike(level: &Arc<Level>, commands: &[Command], catalog: &Catalog) {
    let mut game = Game::new(level.clone());
    for (place, &command) in commands.iter().enumerate() {
        game.apply(command);
        if game.state().won() || game.state().entities().count() > 300 {
            return;
        }
        let as_level = as_a_level_of_its_own(&game, catalog);
        for input in Input::ALL {
            let (mut reached, mut restored) = (game.state().clone(), State::new(level));
            restored.restore(level, &reached.snapshot(level));
            let outcome = reached.step(level, input);
            assert_eq!(restored.step(level, input), outcome, "{input} after command {place}");
            assert_eq!(seen(&restored, level), seen(&reached, level), "{input} after command {place}");
            let Some(other) = &as_level else { continue };
            let mut fresh = State::new(other);
            assert_eq!(fresh.step(other, input), outcome, "{input} after command {place}");
            assert_eq!(
                (pieces(&fresh, other), fresh.won()),
                (pieces(&reached, level), reached.won()),
                "{input} after command {place}"
            );
        }
    }
}

fn pieces(state: &State, level: &Level) -> Vec<Piece> {
    let piece = |(entity, _): (&miau_engine::Entity, _)| Piece {
        facing: entity.facing,
        ..Piece::new(entity.pos, level.lexicon.name(entity.kind))
    };
    state.entities().map(piece).collect()
}

/// The board as a new level, if nothing but the board decides how it goes on.
fn as_a_level_of_its_own(game: &Game, catalog: &Catalog) -> Option<Level> {
    let (level, file) = (game.level(), &game.level().file);
    let is_plain = file.format == Format::One
        && file.hidden.is_empty()
        && file.initial.is_empty()
        && level.pattern_rules().next().is_none()
        && file.options.on_death == OnDeath::Undo
        && level.mods.keys().all(|id| id == "core")
        && level.lexicon.word("all").is_none();
    let file = is_plain.then(|| LevelFile { pieces: pieces(game.state(), level), ..file.clone() })?;
    Some(Level::compile(file, "rebuilt", None, catalog).unwrap())
}

/// Each list ascends by `seq`, and no two entries share one.
fn record_is_ordered(record: &TurnRecord) {
    let lists: [Vec<u32>; 8] = [
        record.movements.iter().map(|entry| entry.seq).collect(),
        record.blocks.iter().map(|entry| entry.seq).collect(),
        record.transformations.iter().map(|entry| entry.seq).collect(),
        record.creations.iter().map(|entry| entry.seq).collect(),
        record.reactions.iter().map(|entry| entry.seq).collect(),
        record.destructions.iter().map(|entry| entry.seq).collect(),
        record.rules_added.iter().map(|entry| entry.seq).collect(),
        record.rules_removed.iter().map(|entry| entry.seq).collect(),
    ];
    let mut all = lists.concat();
    all.sort_unstable();
    assert!(lists.iter().all(|list| list.is_sorted()) && all.is_sorted_by(|one, next| one < next), "{record:#?}");
}

/// Asking why plays the turn again with the same result, whatever is asked, and each of its steps can be shown.
pub fn a_trace_changes_nothing(level: &Arc<Level>, commands: &[Command]) {
    let (mut game, rules) = (Game::new(level.clone()), Vec::from_iter(level.pattern_rules()));
    for (place, &command) in commands.iter().enumerate().take(12) {
        let record = game.apply(command);
        if game.state().won() || game.state().ending().is_some() || game.state().entities().count() > 100 {
            return;
        }
        let cell = level.size().cells().nth(place % level.size().area()).unwrap();
        let question = rules.get(place % rules.len().max(1)).map(|rule| Question { rule: rule.index, cell });
        let (Command::Step(_), Some(why)) = (command, game.why(question)) else { continue };
        assert_eq!((why.outcome, &why.record.movements), (game.last_outcome(), &record.movements), "command {place}");
        assert_eq!(why.answer.is_some(), question.is_some());
        (0..why.steps.len().min(4)).for_each(|step| _ = why.state_after(level, step));
    }
}

/// The same commands give the same records, and their replay survives its file and verifies.
pub fn replay_is_exact(level: &Arc<Level>, commands: &[Command]) {
    let (mut one, mut another) = (Game::new(level.clone()), Game::new(level.clone()));
    let mut played = 0;
    while played < commands.len() && one.state().entities().count() <= 300 {
        assert_eq!(one.apply(commands[played]), another.apply(commands[played]));
        played += 1;
    }
    let replay = Replay::from_json(&Replay::record(level, &commands[..played]).to_json()).unwrap();
    assert_eq!(seen(replay.verify(level).unwrap().state(), level), seen(one.state(), level));
}

/// A level that is written out and read again is the same level, though its legend may be shorter.
pub fn writing_loses_nothing(level: &Level, catalog: &Catalog) {
    let text = level.file.to_toml();
    let again = Level::from_toml(&text, catalog).unwrap_or_else(|problems| panic!("{}\n{text}", problems[0]));
    assert_eq!(LevelFile { legend: level.file.legend.clone(), ..again.file }, level.file, "{text}");
}
