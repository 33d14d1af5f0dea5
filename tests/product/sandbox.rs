//! A scratch folder in which the real binary runs, with a data folder of its own.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_miau");

/// A file of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The program then speaks English, whatever the machine does.
pub fn in_english(command: &mut Command) -> &mut Command {
    ["MIAU_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().fold(command, Command::env_remove)
}

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The first line of output.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.out.lines().next().unwrap_or_default())
            .unwrap_or_else(|_| panic!("no JSON: {self:#?}"))
    }

    /// Asserts the exit status, and that each text is somewhere in what was printed.
    #[track_caller]
    pub fn expect(self, status: i32, texts: &[&str]) -> Ran {
        assert_eq!(self.status, status, "{self:#?}");
        for text in texts {
            assert!(self.out.contains(text) || self.err.contains(text), "{text:?} is not in {self:#?}");
        }
        self
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(tempfile::tempdir().unwrap())
    }

    /// The data folder is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and makes its folders.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// `miau`, with no display.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments).current_dir(self.0.path()).env("MIAU_DATA_DIR", self.path("data"));
        in_english(&mut command).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn miau(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}
