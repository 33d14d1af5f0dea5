//! The Fluent files that are built into the program.

use crate::Translation;

/// One file of each built-in language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Common,
    Words,
    Rules,
    Problems,
    Narration,
    Game,
    Editor,
    /// The commands, and whatever else a browser never shows.
    Desktop,
    /// What the built-in levels and the generator say. Its English is in those.
    Levels,
}

macro_rules! files {
    ($tag:literal) => {
        [
            (Part::Common, include_str!(concat!("../", $tag, "/common.ftl"))),
            (Part::Words, include_str!(concat!("../", $tag, "/words.ftl"))),
            (Part::Rules, include_str!(concat!("../", $tag, "/rules.ftl"))),
            (Part::Problems, include_str!(concat!("../", $tag, "/problems.ftl"))),
            (Part::Narration, include_str!(concat!("../", $tag, "/narration.ftl"))),
            (Part::Game, include_str!(concat!("../", $tag, "/game.ftl"))),
            (Part::Editor, include_str!(concat!("../", $tag, "/editor.ftl"))),
            #[cfg(not(target_family = "wasm"))]
            (Part::Desktop, include_str!(concat!("../", $tag, "/desktop.ftl"))),
        ]
    };
}

impl Part {
    /// The program's own messages, with their comments, file by file.
    pub fn in_english() -> Vec<(Part, &'static str)> {
        files!("en").into()
    }
}

pub(crate) const ENGLISH: &str = "en";

pub(crate) fn english() -> impl Iterator<Item = Translation> {
    files!("en").into_iter().map(|(_, text)| Translation::trusted(ENGLISH, text))
}

/// Every file of the built-in languages but English. The web player never calls this, so it does without them, and takes
/// what it needs from its site.
pub fn built_in() -> Vec<(Part, Translation)> {
    let languages = [
        ("de", files!("de"), include_str!("../de/levels.ftl")),
        ("es", files!("es"), include_str!("../es/levels.ftl")),
        ("ja", files!("ja"), include_str!("../ja/levels.ftl")),
    ];
    let parts = languages.into_iter().flat_map(|(tag, files, levels)| {
        files
            .into_iter()
            .chain([(Part::Levels, levels)])
            .map(move |(part, text)| (part, Translation::trusted(tag, text)))
    });
    parts.collect()
}
