//! `miau link`.

use std::path::PathBuf;

use clap::Args;
use miau_content::link::Offer;
use miau_language::tr;

use super::context::open_link;
use super::output::{note, say};
use super::paths::{is_mod, levels_and_mods};
use super::{Context, Failure, Options, Outcome};
use crate::mods::win_warnings;
use crate::share::{link_to_level, link_to_pack};

#[derive(Args)]
pub struct MakeLink {
    /// A level, or a small pack by its path or id
    #[arg(value_name = "LEVEL")]
    level: PathBuf,
    /// The address of an exported site, on which the link opens
    #[arg(long, value_name = "URL", env = "MIAU_SITE")]
    site: String,
}

impl MakeLink {
    pub fn run(self, options: &Options) -> Outcome {
        let paths = levels_and_mods(std::slice::from_ref(&self.level), options)?;
        let [path] = &paths[..] else {
            return Err(Failure::unusable(tr!(
                "cli-link-expected-one",
                path = self.level.display(),
                count = paths.len()
            )));
        };
        let named = is_mod(path).then(|| path.clone());
        let mut context =
            Context::new(&Options { mods: named.iter().chain(&options.mods).cloned().collect(), ..options.clone() })?;
        let pack = match (named, open_link(path).transpose()?) {
            (Some(path), _) => {
                let active = context.mod_at(&path).and_then(|status| status.active.clone());
                Some(active.ok_or_else(|| Failure::unusable(tr!("cli-link-mod-broken", path = path.display())))?)
            }
            (None, Some((guest, picked))) => {
                context.library = guest.library()?;
                if let (Offer::Pack(pack), None) = (guest.offer, picked) { Some(pack) } else { None }
            }
            (None, None) => None,
        };
        let (library, catalog) = (&context.library, &context.library.catalog);
        let (link, levels) = match pack {
            Some(pack) if pack.levels.is_empty() => {
                return Err(Failure::unusable(tr!("cli-link-no-levels", id = pack.id)));
            }
            Some(pack) => (link_to_pack(&pack, catalog, &self.site), pack.levels.clone()),
            None => {
                let found = context.find(path)?;
                let level = context.load(&found)?;
                (link_to_level(&level, found.source.owner.as_deref(), catalog, &self.site), vec![found.source])
            }
        };
        let link = link.map_err(Failure::unusable)?;
        win_warnings(library, &levels).iter().for_each(note);
        say(link)
    }
}
