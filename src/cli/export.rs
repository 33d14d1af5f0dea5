//! `miau export`.

mod contents;
mod fonts;
mod player;

use std::path::{Path, PathBuf};

use clap::Args;
use miau_content::site::is_sound_file_name;
use miau_engine::Problem;

use super::{Failure, Options, Outcome, say};
use crate::narration::count;
use crate::{draw, files};
use player::Player;

const PAGE: &str = include_str!("../../web/page/index.html");
const SCRIPT: &str = include_str!("../../web/page/miau.js");
/// Tells an exported page from anyone else's.
const MARK: &str = r#"<meta name="generator" content="miau export">"#;

#[derive(Args)]
pub struct Export {
    /// Level files, level names, mods by path or id, or folders of those; with none, the built-in game
    #[arg(value_name = "LEVEL_OR_MOD")]
    paths: Vec<PathBuf>,
    /// The site's folder. An earlier export there is replaced, and other files are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The web player, as web/build makes it
    #[arg(long, value_name = "FILE", env = "MIAU_WEB_PLAYER")]
    player: Option<PathBuf>,
}

impl Export {
    pub fn run(self, options: &Options) -> Outcome {
        let site = contents::gather(&self.paths, options)?;
        let mut player = Player::find(self.player.as_deref(), options)?;
        fonts::slim(&mut player.module);
        let data = serde_json::to_vec(&site).map_err(|error| Failure::unusable(error.to_string()))?;
        // The page is first, so that an export that was cut short is still known for one.
        let parts: [(&str, &[u8]); 6] = [
            ("index.html", PAGE.as_bytes()),
            ("miau.js", SCRIPT.as_bytes()),
            ("miau-glue.js", &player.glue),
            ("miau-icon.svg", draw::emoji_svg(contents::MASCOT).unwrap_or_default().as_bytes()),
            (player::FILE, &player.module),
            ("miau-site.json", &data),
        ];
        let sounds = site.sound_files();
        let parts = Vec::from_iter(parts.into_iter().chain(sounds.clone()));
        let was_export = is_export(&self.out);
        check_room(&self.out, &Vec::from_iter(parts.iter().map(|(name, _)| *name)))?;
        for (name, bytes) in parts {
            files::write(&self.out.join(name), bytes)?;
        }
        for path in files::entries_of(&self.out).into_iter().filter(|_| was_export) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if is_sound_file_name(&name) && !sounds.contains_key(&*name) {
                std::fs::remove_file(&path)
                    .map_err(|error| files::problem_with(&path, "remove this old sound", &error))?;
            }
        }
        let levels = count(site.worlds.iter().map(|world| world.levels.len()).sum(), "level");
        say(format_args!("Exported {levels} to {}. Put that folder on any web host.", self.out.display()))
    }
}

fn is_export(folder: &Path) -> bool {
    files::read_text(&folder.join("index.html")).is_ok_and(|page| page.contains(MARK))
}

/// Refuses a folder in which a file of one of these names is not from an export.
fn check_room(folder: &Path, names: &[&str]) -> Result<(), Problem> {
    let fault = |path: &Path, message: &str| Err(Problem::error(message).in_file(path.display().to_string()));
    if folder.exists() && !folder.is_dir() {
        return fault(folder, "--out: this is a file; expected a folder");
    }
    let is_export = is_export(folder);
    match names.iter().map(|name| folder.join(name)).find(|path| !is_export && path.symlink_metadata().is_ok()) {
        Some(path) => fault(&path, "this file is not from `miau export`, so it is left alone; choose another --out"),
        None => Ok(()),
    }
}
