//! What a site carries of the built-in languages, and what its page says before the player has started.

use miau_content::site::{Site, SiteTranslation};
use miau_language::{Language, Part, Text, Translation, text};
use serde_json::{Map, Value};

use crate::platform;

/// By the names that `miau.js` knows them under.
const PAGE_TEXTS: [(&str, Text); 7] = [
    ("loading", text!("page-loading")),
    ("notStarted", text!("page-not-started")),
    ("stopped", text!("page-stopped")),
    ("noWebGl", text!("page-no-webgl")),
    ("graphicsLost", text!("page-graphics-lost")),
    ("missing", text!("page-missing")),
    ("needsServer", text!("page-needs-server")),
];

/// The files that the site can come to show, without their comments. Mods bring their own.
pub(super) fn translations_for(site: &Site) -> Vec<SiteTranslation> {
    let has_built_in_levels =
        site.game.is_some() || site.has_editor || site.worlds.iter().any(|world| world.pack.is_none());
    let is_needed = |part| match part {
        Part::Desktop => false,
        Part::Editor => site.has_editor,
        Part::Levels => has_built_in_levels,
        _ => true,
    };
    let needed = platform::translations().into_iter().filter(|(part, _)| is_needed(*part));
    let shipped = needed.map(|(part, file)| SiteTranslation {
        language: file.tag().into(),
        part: part.to_string(),
        text: file.text().split_inclusive('\n').filter(|line| !line.starts_with(['#', '\n'])).collect(),
    });
    shipped.collect()
}

/// JSON: the texts of the page by language.
pub(super) fn page_texts(available: &[Translation]) -> String {
    let texts = |tag: &str| {
        let language = Language::new(tag, available);
        Value::Object(
            PAGE_TEXTS.iter().map(|(name, text)| (name.to_string(), language.message(text.0, &[]).into())).collect(),
        )
    };
    Value::Object(Map::from_iter(Language::tags(available).into_iter().map(|tag| (tag.into(), texts(tag))))).to_string()
}
