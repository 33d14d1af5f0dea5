//! Folders and archives that are dropped on the window. A level pack is imported, and anything else taken for a mod.

use std::path::{Path, PathBuf};

use miau_content::biy::{Account, Standing};
use miau_engine::Problem;
use miau_engine::job::{self, Runner, Task};
use miau_language::{Text, text, tr};

use super::mods_page;
use super::state::Desktop;
use crate::app::Output;
use crate::files;
use crate::mods::import::{ACCOUNT_FILE, install};
use crate::mods::{ModChoices, PackFiles};

const READING: Text = text!("drop-reading");

enum Dropped {
    Imported { folder: PathBuf, account: Box<Account> },
    Failed(Vec<Problem>),
    NoPack(PathBuf),
}

/// The drops that are being read.
#[derive(Default)]
pub struct Drops(Vec<Task<Dropped>>);

impl Drops {
    pub fn start(&mut self, path: PathBuf, desktop: &mut Desktop, runner: &dyn Runner, out: &mut Output) {
        if !path.is_dir() && !files::has_extension(&path, "zip") {
            mods_page::add(&path, desktop, out);
            return;
        }
        let installed = desktop.data.mods();
        let taken: Vec<String> = desktop.content.mods.iter().map(|status| status.id.clone()).collect();
        self.0.push(Task::start(runner, job::once(move || read(path, installed.as_deref(), &taken))));
        out.notify(READING.to_string());
    }

    pub fn poll(&mut self, desktop: &mut Desktop, out: &mut Output) {
        self.0.retain(|task| task.poll().map(|dropped| finish(dropped, desktop, out)).is_none());
    }
}

fn read(path: PathBuf, installed: Option<&Path>, taken: &[String]) -> Dropped {
    let imported = match (PackFiles::find(&path), installed) {
        (Ok(None), _) => return Dropped::NoPack(path),
        (Ok(Some(files)), Some(installed)) => install(&files.pack(), installed, taken),
        (Ok(Some(_)), None) => Err(vec![Problem::error(tr!("drop-no-data-folder"))]),
        (Err(problem), _) => Err(vec![problem]),
    };
    imported.map_or_else(Dropped::Failed, |(folder, account)| Dropped::Imported { folder, account: account.into() })
}

fn finish(dropped: Dropped, desktop: &mut Desktop, out: &mut Output) {
    out.retract(&READING.to_string());
    match dropped {
        Dropped::NoPack(path) => drop(mods_page::add(&path, desktop, out)),
        Dropped::Failed(problems) => {
            problems.iter().take(1).for_each(|it| out.notify(tr!("drop-failed", problem = it)))
        }
        Dropped::Imported { folder, account } => {
            // MIAU wrote its manifest, which holds nothing but data, so it is safe to switch on.
            let key = ModChoices::installed_key(&folder);
            desktop.choose_mods(move |choices| choices.switch(&key, None, true));
            out.notify(tr!("drop-imported", name = account.name, summary = account.summary()));
            let is_whole = account.levels.iter().all(|entry| matches!(entry.status, Standing::Plays | Standing::Map));
            if !is_whole || account.scripted {
                out.notify(tr!("drop-see-account", file = folder.join(ACCOUNT_FILE).display()));
            }
        }
    }
}
