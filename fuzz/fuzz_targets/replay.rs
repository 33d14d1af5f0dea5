//! Text as a replay file, and as a message with a result code in it.
#![no_main]

use std::sync::{Arc, LazyLock};

use miau_content::replay::{Replay, ResultCode};
use miau_engine::Level;
use miau_fuzz::support;

static LEVEL: LazyLock<Arc<Level>> =
    LazyLock::new(|| support::level("given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = 'miau . flag'"));

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mut replay) = Replay::from_json(text) {
        assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(&replay));
        replay.hash = LEVEL.fingerprint();
        assert_eq!(replay.verify(&LEVEL).is_ok(), replay.digest == Replay::record(&LEVEL, &replay.inputs).digest);
    }
    if let Some(Ok(code)) = ResultCode::find(text) {
        assert!(code.verify(&LEVEL).ok().is_none_or(|game| game.state().won()));
        assert_eq!(ResultCode::find(&code.to_string()), Some(Ok(code)));
    }
});
