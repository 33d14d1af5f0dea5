//! The options that come with any command.

use std::path::PathBuf;

use clap::Args;

/// What every command takes.
#[derive(Args, Clone, Default)]
pub struct Options {
    /// Load a mod by its path or id, or a folder of mods, as well as those that are enabled (repeatable)
    #[arg(long, global = true, value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// Give a mod's setting a value for this command alone; for play, run, solve, check and render (repeatable)
    #[arg(long, global = true, value_name = "MOD:NAME=VALUE")]
    pub set: Vec<String>,
    /// Keep saves, settings and installed mods here
    #[arg(long, global = true, value_name = "DIR", env = "MIAU_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// Speak this language, such as de, in place of the one in Settings or the system's
    #[arg(long, global = true, value_name = "TAG", env = "MIAU_LANG")]
    pub lang: Option<String>,
    /// The command has `--json`, so all that it says is in English.
    #[arg(skip)]
    pub is_for_programs: bool,
}
