//! The log, on standard error. It never has an address or a token in it.

use std::io::Write;
use std::sync::mpsc::{SyncSender, sync_channel};

/// Lines beyond these are dropped, so that a log that nobody reads holds up no request.
const MOST_WAITING: usize = 4096;

pub struct Log(SyncSender<String>);

impl Log {
    pub fn start() -> Log {
        let (sender, lines) = sync_channel::<String>(MOST_WAITING);
        std::thread::spawn(move || lines.iter().for_each(|line| _ = std::io::stderr().write_all(line.as_bytes())));
        Log(sender)
    }

    /// Put a name in with `{:?}`, which quotes it and escapes whatever could steer a terminal.
    pub fn note(&self, line: std::fmt::Arguments) {
        let _ = self.0.try_send(format!("{:.0} {line}\n", jiff::Timestamp::now()));
    }
}
