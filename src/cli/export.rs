//! `miau export` and `miau build-player`.

use std::path::{Path, PathBuf};

use clap::Args;
use miau_content::link::Offer;
use miau_content::map;
use miau_content::site::is_sound_file_name;
use miau_engine::Problem;
use miau_engine::job::{Boxed, Job, NEVER};
use miau_language::tr;

use super::context::open_link;
use super::output::note;
use super::paths::{is_mod, levels_and_mods};
use super::{Context, Failure, Options, Outcome, say};
use crate::archive;
use crate::files::{self, has_extension};
use crate::mods::{level_warnings, mods_at, win_warnings};

use crate::platform::DataFolder;
use crate::share::{self, Edition, MARK, PAGE_FILE, Packer, Player, PlayerSource};

/// A build of the player says how far it is after every so many crates.
const CRATES_A_LINE: u64 = 10;

#[derive(Args)]
pub struct Export {
    /// Level files, level names, links, mods by path or id, or folders of those; with none, the built-in game
    #[arg(value_name = "LEVEL_OR_MOD")]
    paths: Vec<PathBuf>,
    /// NAME.html for one file that plays from the disk, NAME.zip for a host of games, or else a folder. Only an earlier
    /// export there is replaced
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Put the editor in too
    #[arg(long)]
    editor: bool,
    /// Offer to post daily results to the leaderboard at this address
    #[arg(long, value_name = "URL", value_parser = miau_content::leaderboard::clean_address)]
    leaderboard: Option<String>,
    /// The web player, in place of one that is found or built
    #[arg(long, value_name = "FILE", env = "MIAU_WEB_PLAYER")]
    player: Option<PathBuf>,
}

#[derive(Args)]
pub struct BuildPlayer {
    /// Build the one with the editor too
    #[arg(long)]
    editor: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    OneFile,
    Zip,
    Folder,
}

fn player_source(has_editor: bool, named: Option<PathBuf>, options: &Options) -> PlayerSource {
    let edition = if has_editor { Edition::WithEditor } else { Edition::PlayOnly };
    PlayerSource { edition, named, data_folder: DataFolder::new(options.data_dir.clone()).path("") }
}

/// Runs a job that may have to build the player, and tells how that goes.
fn with_progress<T>(mut job: Boxed<T>) -> T {
    let mut told = None;
    loop {
        let crates = job.progress();
        match told.replace(crates / CRATES_A_LINE) {
            None if crates > 0 => note(tr!("build-begun")),
            Some(before) if before < crates / CRATES_A_LINE => {
                note(format_args!("  {}", tr!("build-crates-done", count = crates)))
            }
            _ => {}
        }
        if let Some(output) = job.step(NEVER) {
            return output;
        }
    }
}

impl BuildPlayer {
    pub fn run(self, options: &Options) -> Outcome {
        let file = with_progress(player_source(self.editor, None, options).build())?;
        say(tr!("build-done", path = file.display()))
    }
}

impl Export {
    pub fn run(self, options: &Options) -> Outcome {
        let form = match () {
            () if self.out.is_dir() => Form::Folder,
            () if has_extension(&self.out, "html") || has_extension(&self.out, "htm") => Form::OneFile,
            () if has_extension(&self.out, "zip") => Form::Zip,
            () => Form::Folder,
        };
        let export = self.gather(options)?;
        if form != Form::Folder && self.out.symlink_metadata().is_ok() && !is_export(&self.out, form) {
            return Err(not_ours(&self.out).into());
        }
        let player = with_progress(player_source(self.editor, self.player.clone(), options).obtain())?;
        let advice = match form {
            Form::OneFile => files::write(&self.out, export.one_file(&player)).map(|()| tr!("cli-export-advice-file")),
            Form::Zip => {
                let zip = export.zip(&player).map_err(Problem::error);
                zip.and_then(|zip| files::write(&self.out, zip)).map(|()| tr!("cli-export-advice-zip"))
            }
            Form::Folder => write_folder(&self.out, &export, &player).map(|()| tr!("cli-export-advice-folder")),
        }?;
        let count = export.site().library().map_or(0, |library| library.levels().count());
        say(tr!("cli-export-done", count, path = self.out.display(), advice))
    }

    /// The levels that the paths name; or else those of `--mods`; or else the built-in game.
    fn gather(&self, options: &Options) -> Outcome<share::Export> {
        let is_whole_game = self.paths.is_empty() && options.mods.is_empty();
        let (mods, names): (Vec<_>, Vec<_>) =
            levels_and_mods(&self.paths, options)?.into_iter().partition(|path| is_mod(path));
        let mut context = match is_whole_game {
            true => Context::bare(options)?,
            false => Context::new(&Options { mods: [&mods[..], &options.mods].concat(), ..options.clone() })?,
        };
        context.settle_language()?;
        let played = Vec::from_iter(
            if self.paths.is_empty() { &options.mods } else { &mods }.iter().flat_map(|path| mods_at(path)),
        );
        let (mut packs, mut levels) = (Vec::new(), Vec::new());
        for status in context.mods.iter().filter(|status| status.forced) {
            if status.active.is_none() {
                return Err(Failure::unusable(tr!("cli-export-mod-broken", path = status.location)));
            }
            packs.push((status.id.clone(), played.iter().any(|location| location.is_same_as(&status.location))));
        }
        for name in &names {
            if let Some((guest, picked)) = open_link(name).transpose()? {
                context.library = guest.join(&context.library)?;
                if let (Offer::Pack(pack), None) = (guest.offer, picked) {
                    packs.push((pack.id.clone(), true));
                    continue;
                }
            }
            levels.push(context.find(name)?);
        }

        let (library, mut packer) = (&context.library, Packer::new(&context.library));
        if is_whole_game {
            packer.add_game()?;
        }
        for (id, is_played) in &packs {
            if *is_played { packer.add_pack(id)? } else { packer.need_mod(id) }
        }
        levels.iter().try_for_each(|found| packer.add(found.world.as_ref(), &found.source))?;
        if self.editor {
            packer.add_editor();
        }
        let sources = Vec::from_iter(packer.levels().map(|(source, _)| source.clone()));
        let of_levels = packer.levels().flat_map(|(source, level)| level_warnings(&library.catalog, source, level));
        let whole = packs.iter().filter(|pack| pack.1).filter_map(|(id, _)| library.catalog.get(id));
        let of_maps = whole.flat_map(|pack| map::warnings(pack, &library.catalog));
        of_levels.chain(win_warnings(library, &sources)).chain(of_maps).for_each(note);
        let mut site = packer.finish()?;
        (site.language, site.leaderboard) = (options.lang.clone(), self.leaderboard.clone());
        if site.leaderboard.is_some() && site.game.is_none() {
            note(Problem::warning(tr!("leaderboard-no-daily")));
        }
        Ok(share::Export::new(site, &library.catalog))
    }
}

fn is_export(path: &Path, form: Form) -> bool {
    let has_mark = |page: &[u8]| String::from_utf8_lossy(&page[..page.len().min(1000)]).contains(MARK);
    let read = |path: &Path| std::fs::read(path).unwrap_or_default();
    match form {
        Form::OneFile => has_mark(&read(path)),
        Form::Folder => has_mark(&read(&path.join(PAGE_FILE))),
        Form::Zip => {
            archive::unzip(&read(path)).is_ok_and(|all| all.iter().any(|it| it.0 == PAGE_FILE && has_mark(&it.1)))
        }
    }
}

fn not_ours(path: &Path) -> Problem {
    let message = tr!("cli-export-not-ours");
    Problem::error(message).in_file(path.display().to_string())
}

/// Refuses a folder in which a file of one of its names is not from an export.
fn write_folder(folder: &Path, export: &share::Export, player: &Player) -> Result<(), Problem> {
    if folder.exists() && !folder.is_dir() {
        let message = tr!("cli-export-out-is-file");
        return Err(Problem::error(message).in_file(folder.display().to_string()));
    }
    let (parts, was_export) = (export.files(player), is_export(folder, Form::Folder));
    let mut paths = parts.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.find(|path| !was_export && path.symlink_metadata().is_ok()) {
        return Err(not_ours(&taken));
    }
    parts.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))?;
    for path in files::entries_of(folder).into_iter().filter(|_| was_export) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_sound_file_name(&name) && parts.iter().all(|part| part.0 != name) {
            std::fs::remove_file(&path)
                .map_err(|error| files::problem_with(&path, files::Doing::RemoveOldSound, &error))?;
        }
    }
    Ok(())
}
