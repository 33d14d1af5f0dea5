//! `miau import`.

use std::path::PathBuf;

use clap::Args;
use miau_content::biy::{Pack, Standing};
use miau_content::keke;
use miau_engine::Problem;
use miau_language::tr;
use serde_json::json;

use super::output::{say, say_json};
use super::{Context, Failure, Options, Outcome};
use crate::files;
use crate::mods::PackFiles;
use crate::mods::import::import_into;

#[derive(Args)]
pub struct Import {
    /// A pack's folder or zip, one .l file, or a Keke set's JSON file
    #[arg(value_name = "PACK")]
    file: PathBuf,
    /// The folder for the mod, or for the set's levels
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files that are there already and differ
    #[arg(long)]
    force: bool,
    /// Print the account as JSON
    #[arg(long)]
    json: bool,
}

impl Import {
    pub fn run(self, options: &Options) -> Outcome {
        match PackFiles::find(&self.file)? {
            Some(files) => self.pack(&files.pack()),
            None if self.file.is_dir() || files::has_extension(&self.file, "zip") => {
                let problem = Problem::error(tr!("cli-import-no-pack"));
                Err(problem.in_file(self.file.display().to_string()).into())
            }
            None => self.keke_set(options),
        }
    }

    fn pack(&self, pack: &Pack) -> Outcome {
        let account = import_into(pack, &self.out, self.force)?;
        if self.json {
            say_json(&account)?;
        } else {
            let folder = self.out.display();
            say(format_args!("{}\n\n{account}", tr!("cli-import-wrote-mod", id = account.id, folder)))?;
        }
        Failure::ending(account.with(Standing::Unreadable).next().is_some().into())
    }

    fn keke_set(&self, options: &Options) -> Outcome {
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
                problems.push(Problem::error(tr!("cli-import-differs")).in_file(path.display().to_string()));
                continue;
            }
            files::write(&path, text)?;
            written += 1;
            kept += usize::from(level.file.solution.is_some());
            lost += usize::from(level.lost_solution);
        }
        if self.json {
            say_json(
                &json!({ "written": written, "solutionsKept": kept, "solutionsDropped": lost, "problems": problems }),
            )?;
        } else {
            say(tr!("cli-import-wrote-levels", count = written, folder = self.out.display()))?;
            say(tr!("cli-import-kept", count = kept, lost))?;
        }
        if problems.is_empty() { Ok(()) } else { Err(Failure::failed(problems)) }
    }
}
