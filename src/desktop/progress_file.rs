//! Saving progress to a path, and loading it from one. Each gives a line for the player.

use std::path::Path;

use miau_engine::Problem;
use miau_language::tr;

use crate::files::{self, Doing, problem_with};
use crate::store::ProgressWriter;

const LARGEST_FILE: usize = 256 << 20;

/// A file of progress that is there already may have wins from elsewhere, so it is kept as `.bak`. Any other is left alone.
pub fn save_progress(progress: &ProgressWriter, path: &Path) -> Result<String, Problem> {
    if path.exists() {
        let old = read(path)?;
        if !ProgressWriter::is_file(&old) {
            let message = tr!("desktop-not-progress");
            return Err(Problem::error(message).in_file(path.display().to_string()));
        }
        files::write(&path.with_added_extension("bak"), old)?;
    }
    files::write(path, progress.to_file()).map(|()| tr!("desktop-saved", path = path.display()))
}

pub fn load_progress(progress: &ProgressWriter, path: &Path) -> Result<String, Problem> {
    progress.load_file(&read(path)?).map_err(|message| Problem::error(message).in_file(path.display().to_string()))
}

fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    files::read_up_to(path, LARGEST_FILE).map_err(|error| problem_with(path, Doing::Read, &error))
}
