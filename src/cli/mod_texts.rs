//! `miau mod texts`.

use std::path::PathBuf;

use clap::Args;
use miau_content::built_in;
use miau_language::{Part, tr};

use super::context::tell_about;
use super::output::say;
use super::paths::{existing_mods_at, with_ids_resolved};
use super::{Context, Failure, Options, Outcome};
use crate::mods::texts;

#[derive(Args)]
pub struct ModTexts {
    /// A mod's folder, zip, .lua file or id, or a folder of mods; with none, the built-in game
    #[arg(value_name = "MOD")]
    name: Option<PathBuf>,
    /// Print the program's own messages, to start a new language from
    #[arg(long, conflicts_with = "name")]
    program: bool,
}

impl ModTexts {
    pub fn run(self, options: &Options) -> Outcome {
        let paths = with_ids_resolved(self.name.as_slice(), options)?;
        let targets = paths.first().map(|path| existing_mods_at(path)).transpose()?;
        let mut context = Context::bare(&Options { mods: [&paths[..], &options.mods].concat(), ..options.clone() })?;
        context.load_enabled_mods()?;
        if self.program {
            return say(Vec::from_iter(Part::in_english().into_iter().map(|(_, file)| file.trim_end())).join("\n\n"));
        }
        let Some(targets) = targets else {
            return say(texts::as_fluent(&texts::of_library(&built_in::library())?).trim_end());
        };
        let mut mods = Vec::new();
        for status in context.mods.iter().filter(|it| targets.iter().any(|target| target.is_same_as(&it.location))) {
            tell_about(status);
            let broken = || Failure::unusable(tr!("mod-texts-broken", path = status.location));
            mods.push(status.active.as_deref().ok_or_else(broken)?);
        }
        say(texts::as_fluent(&texts::of_mods(&mods, &context.library.catalog)?).trim_end())
    }
}
