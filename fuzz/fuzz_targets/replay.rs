//! Text as a replay file, as a message with a result code in it, and as the moves of a run to record.
#![no_main]

use std::sync::{Arc, LazyLock};

use miau_content::replay::{Replay, ResultCode};
use miau_engine::{Command, Dir, Input, Level};
use miau_fuzz::support;

static LEVEL: LazyLock<Arc<Level>> =
    LazyLock::new(|| support::level("given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = 'miau . flag'"));
const FLAG: u8 = 2;

/// Whether the commands win `LEVEL`, worked out without the engine.
fn wins<T: Copy + Into<Command>>(commands: &[T]) -> bool {
    let mut columns = vec![0];
    for &command in commands {
        match (command.into(), columns[columns.len() - 1]) {
            (Command::Reset, _) => columns.truncate(1),
            (Command::Undo, _) => columns.truncate(columns.len().max(2) - 1),
            (_, FLAG) => {}
            (Command::Step(Input::Wait), column) => columns.push(column),
            (Command::Step(Input::Move(Dir::Right)), column) => columns.push(column + 1),
            (Command::Step(Input::Move(Dir::Left)), column @ 1..) => columns.push(column - 1),
            (Command::Step(_), _) => {}
        }
    }
    columns.last() == Some(&FLAG)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = Replay::from_json(text) {
        assert_eq!(Replay::from_json(&replay.to_json()), Ok(replay));
    }
    if let Some(Ok(code)) = ResultCode::find(text) {
        assert!(code.verify(&LEVEL).is_err() || wins(&code.inputs));
        assert_eq!(ResultCode::find(&code.to_string()), Some(Ok(code)));
    }

    let moves: String = text.chars().filter(|&letter| "urdlwzx".contains(letter)).take(200).collect();
    let commands = miau_engine::parse_moves(&moves).unwrap();
    let mut replay = Replay::from_json(&Replay::record(&LEVEL, &commands).to_json()).unwrap();
    let game = replay.verify(&LEVEL).unwrap();
    assert_eq!(game.state().won(), wins(&commands));
    assert_eq!(ResultCode::of(&game).verify(&LEVEL).is_ok(), wins(&commands));
    replay.inputs.push(Command::Undo);
    assert!(replay.verify(&LEVEL).is_err(), "an altered replay is noticed");
});
