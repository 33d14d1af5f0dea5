//! The options that come with any command.

use std::path::PathBuf;

use clap::Args;

/// What every command takes.
#[derive(Args, Clone, Default)]
pub struct Options {
    /// Load a mod by its path or id, or a folder of mods, as well as those that are enabled (repeatable)
    #[arg(long, global = true, value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// Keep saves, settings and installed mods here
    #[arg(long, global = true, value_name = "DIR", env = "MIAU_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
}
