//! `miau progress`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Subcommand;

use super::output::{note, say};
use super::{Options, Outcome};
use crate::desktop::{load_progress, save_progress};
use crate::platform::DataFolder;
use crate::store::ProgressWriter;

#[derive(Subcommand)]
pub enum ProgressCommand {
    /// Write all your progress to one file
    Save { file: PathBuf },
    /// Add the progress in such a file to yours. No win is lost
    Load { file: PathBuf },
}

impl ProgressCommand {
    pub fn run(self, options: &Options) -> Outcome {
        let progress = ProgressWriter::open(Arc::new(DataFolder::new(options.data_dir.clone())));
        let outcome = match self {
            ProgressCommand::Save { file } => save_progress(&progress, &file),
            ProgressCommand::Load { file } => load_progress(&progress, &file),
        };
        progress.take_notices().into_iter().for_each(note);
        say(outcome?)
    }
}
