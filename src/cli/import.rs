//! `miau import`.

use std::path::PathBuf;

use clap::Args;
use miau_content::keke;
use miau_engine::Problem;

use super::output::say;
use super::{Context, Failure, Options, Outcome};
use crate::files;
use crate::narration::count;

#[derive(Args)]
pub struct Import {
    /// The set's JSON file
    file: PathBuf,
    /// The folder for the levels
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files that are there already and differ
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self, options: &Options) -> Outcome {
        let (levels, problems) =
            keke::read_set(&files::read_text(&self.file)?, &Context::bare(options)?.library.catalog);
        let mut problems: Vec<Problem> =
            problems.into_iter().map(|problem| problem.in_file(self.file.display().to_string())).collect();
        if levels.is_empty() && !problems.is_empty() {
            return Err(problems.into());
        }
        let (mut written, mut kept, mut lost) = (0, 0, 0);
        for level in &levels {
            let (path, text) = (self.out.join(format!("{}.toml", level.id)), level.file.to_toml());
            if !self.force && path.exists() && files::read_text(&path).ok().as_ref() != Some(&text) {
                problems.push(
                    Problem::error("this file is there already and differs; --force replaces it")
                        .in_file(path.display().to_string()),
                );
                continue;
            }
            files::write(&path, text)?;
            written += 1;
            kept += usize::from(level.file.solution.is_some());
            lost += usize::from(level.lost_solution);
        }
        say(format_args!("Wrote {} to {}.", count(written, "level"), self.out.display()))?;
        say(format_args!("Kept {}; dropped {lost} that did not win under MIAU's rules.", count(kept, "solution")))?;
        if problems.is_empty() { Ok(()) } else { Err(Failure::failed(problems)) }
    }
}
