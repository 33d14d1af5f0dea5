//! Links, with the art that the site which opens them may lack.

use std::collections::BTreeSet;

use miau_content::first_error;
use miau_content::link::Link;
use miau_engine::catalog::Mod;
use miau_engine::data::quoted;
use miau_engine::{Catalog, Level};
use miau_language::tr;

use super::contents::{drawn, emoji_in, emoji_of_cover, usual_emoji};

/// `owner` is the mod that the level belongs to.
pub fn link_to_level(level: &Level, owner: Option<&str>, catalog: &Catalog, site: &str) -> Result<String, String> {
    address(Link::of_level(level, owner, catalog), emoji_in(level), catalog, site)
}

pub fn link_to_pack(pack: &Mod, catalog: &Catalog, site: &str) -> Result<String, String> {
    let (mut emoji, mut used) = (BTreeSet::from_iter(emoji_of_cover(pack)), BTreeSet::new());
    for source in &pack.levels {
        let level = source.load(catalog).map_err(|problems| first_error(problems).headline())?;
        emoji.extend(emoji_in(&level));
        used.extend(level.mods.into_keys().chain(level.file.requires.into_keys()));
    }
    let link = Link::of_pack(pack, used.iter().map(String::as_str), catalog).map_err(|problem| problem.headline())?;
    address(link, emoji, catalog, site)
}

/// A site of the whole game has the core's emoji, so those stay out.
fn address(mut link: Link, mut emoji: BTreeSet<String>, catalog: &Catalog, site: &str) -> Result<String, String> {
    let site = site.trim();
    let has_scheme = |scheme: &&str| site.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
    if !["https://", "http://", "file://"].iter().any(has_scheme) || site.contains(char::is_control) {
        return Err(match site.is_empty() {
            true => tr!("link-needs-site"),
            false => tr!("link-bad-site", found = quoted(site)),
        });
    }
    usual_emoji(catalog).for_each(|usual| _ = emoji.remove(&usual));
    link.emoji = drawn(emoji);
    link.address(&site.replace(' ', "%20"))
}
