//! A fitting emoji for a noun that has no picture.

use std::collections::HashMap;
use std::sync::LazyLock;

use miau_engine::Dir;
use miau_engine::catalog::Terrain::{self, *};
use miau_engine::catalog::{Color, NounDef};

use self::Shape::*;

/// The newest version of Unicode's emoji that MIAU has pictures for.
const NEWEST_DRAWN: emojis::UnicodeVersion = emojis::UnicodeVersion::new(15, 0);

#[derive(Clone, Copy)]
enum Shape {
    Thing,
    /// Its emoji points to the right.
    Pointing,
    Joined(Terrain),
}

/// The look of one of the game's usual nouns, or else the emoji that has this name.
pub(super) fn look_for(name: &str) -> Option<NounDef> {
    let usual = USUAL.iter().find(|(usual, ..)| *usual == name).map(|&(_, emoji, color, shape)| NounDef {
        emoji: (!emoji.is_empty()).then(|| emoji.into()),
        color: Color::parse(color),
        terrain: if let Joined(terrain) = shape { Some(terrain) } else { None },
        points: matches!(shape, Pointing).then_some(Dir::Right),
        ..NounDef::default()
    });
    let code = name.replace([' ', '-'], "_");
    let named = || emojis::get_by_shortcode(&code).filter(is_drawn).or_else(|| BY_NAME.get(name).copied());
    usual.or_else(|| named().map(|emoji| NounDef::with_emoji(emoji.as_str())))
}

/// A look for a name such as `red gem`, `gem2` or `gems`, by the last word in it that has one.
pub(super) fn look_for_part_of(name: &str) -> Option<NounDef> {
    let mut words = name.rsplit(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.find_map(|word| look_for(word).or_else(|| look_for(word.strip_suffix('s')?)))
}

fn is_drawn(emoji: &&emojis::Emoji) -> bool {
    emoji.unicode_version() <= NEWEST_DRAWN && emoji.group() != emojis::Group::Flags
}

/// Emoji by their names, and then by the last words of those: `carrot`, and `hat` of `top hat`.
static BY_NAME: LazyLock<HashMap<&str, &emojis::Emoji>> = LazyLock::new(|| {
    let drawn: Vec<_> = emojis::iter().filter(is_drawn).collect();
    let things = drawn.iter().rev().filter(|emoji| emoji.group() > emojis::Group::PeopleAndBody);
    let by_last_word = things.filter_map(|&emoji| Some((emoji.name().rsplit(' ').next()?, emoji)));
    by_last_word.chain(drawn.iter().map(|&emoji| (emoji.name(), emoji))).collect()
});

/// The nouns that packs use most and the core lacks, each with an emoji and a colour that suits it.
#[rustfmt::skip]
const USUAL: &[(&str, &str, &str, Shape)] = &[
    ("algae", "🪸", "7fd6a0", Thing), ("anni", "🐧", "b9c7e8", Thing),
    ("arrow", "➡️", "8fb8ff", Pointing), ("baba", "🐇", "f5f0f7", Thing),
    ("badbad", "🐺", "9fb6e0", Thing), ("banana", "🍌", "ffe066", Thing),
    ("bat", "🦇", "b79af0", Thing), ("bed", "🛏️", "f08a9b", Thing),
    ("blob", "🫠", "ffd166", Thing), ("blossom", "🌼", "ffe9a8", Thing),
    ("boba", "🧋", "e0b98f", Thing), ("bog", "🐊", "7fa653", Joined(Liquid)),
    ("bolt", "⚡", "ffdf5e", Thing), ("bomb", "💣", "b4bac9", Thing),
    ("book", "📕", "ff8080", Thing), ("border", "", "7d86a6", Joined(Wall)),
    ("bottle", "🍾", "9fd68a", Thing), ("brick", "", "c98a6b", Joined(Floor)),
    ("bubble", "🫧", "a8dcff", Thing), ("bucket", "🪣", "8fb8e8", Thing),
    ("bug", "🐞", "ff8a7a", Thing), ("bulb", "💡", "ffe27a", Thing),
    ("bunny", "🐰", "f0c9d6", Thing), ("burger", "🍔", "f0b45a", Thing),
    ("cactus", "🌵", "86cf6f", Thing), ("cake", "🍰", "ffc2d1", Thing),
    ("car", "🚗", "ff7d7d", Thing), ("cart", "🛒", "c3cdd6", Thing),
    ("cash", "💵", "9fd68a", Thing), ("cat", "🐈", "ffb866", Thing),
    ("chair", "🪑", "d9a06e", Thing), ("circle", "🟣", "c79af0", Thing),
    ("cliff", "⛰️", "b08d6a", Joined(Wall)), ("clock", "⏰", "ff8f8f", Thing),
    ("cog", "⚙️", "b4bfcc", Thing), ("crystal", "🔮", "c9a0f5", Thing),
    ("cup", "☕", "e0c9b0", Thing), ("donut", "🍩", "e0a080", Thing),
    ("dot", "⚪", "dfe6ec", Thing), ("drink", "🍹", "ffa86b", Thing),
    ("drum", "🥁", "ff8f80", Thing), ("dust", "✨", "e8d49a", Thing),
    ("ear", "👂", "ffd48f", Thing), ("edge", "", "6f7794", Joined(Wall)),
    ("eye", "👁️", "d6c9f5", Thing), ("fence", "🚧", "c9a36b", Joined(Wall)),
    ("fofo", "🐨", "9fd6b5", Thing), ("foliage", "🍂", "d9924f", Joined(Thicket)),
    ("foot", "🦶", "ffd48f", Thing), ("fort", "🏰", "aab2c9", Joined(Wall)),
    ("fruit", "🍎", "ff7878", Thing), ("fungi", "🫘", "e0a87a", Thing),
    ("fungus", "🍄", "ff9a8a", Thing), ("gate", "⛩️", "ff8575", Thing),
    ("ghost", "👻", "f2b8de", Thing), ("guitar", "🎸", "ff8f70", Thing),
    ("hand", "👉", "ffd48f", Pointing), ("house", "🏠", "e8b98a", Thing),
    ("husk", "🪹", "c49a6c", Thing), ("husks", "🥀", "b08f70", Thing),
    ("it", "👾", "b99af0", Thing), ("jelly", "🪼", "9fc4ff", Thing),
    ("jiji", "🐻", "e0a070", Thing), ("keke", "🦊", "ff9a5c", Thing),
    ("knight", "🐴", "d9b08f", Thing), ("ladder", "🪜", "d9a06e", Thing),
    ("lamp", "🏮", "ff9080", Thing), ("leaf", "🍃", "9fd66f", Thing),
    ("lever", "🕹️", "c3cdd6", Thing), ("lift", "🛗", "8fb8ff", Thing),
    ("lily", "🪷", "f7b2d4", Thing), ("line", "", "8f9ac4", Joined(Floor)),
    ("lizard", "🦎", "9fd66f", Thing), ("lock", "🔒", "f0c060", Thing),
    ("love", "💗", "ff8ac2", Thing), ("me", "🙂", "d9a8f5", Thing),
    ("mirror", "🪞", "b8dcf0", Thing), ("monitor", "🖥️", "9fc4e8", Thing),
    ("monster", "👹", "ff7d7d", Thing), ("nail", "📌", "ff8a8a", Thing),
    ("nose", "👃", "ffd48f", Thing), ("orb", "🔴", "ff7d8f", Thing),
    ("pants", "👖", "80aee8", Thing), ("paper", "📄", "e6ebf2", Thing),
    ("pawn", "♟️", "b4bac9", Thing), ("piano", "🎹", "dfe6ec", Thing),
    ("pillar", "🏛️", "c3c9d9", Thing), ("pipe", "🔧", "7f9cb5", Joined(Wall)),
    ("pixel", "⬜", "e6ebf2", Thing), ("plane", "✈️", "a8ccf0", Thing),
    ("planet", "🪐", "f0c98a", Thing), ("plank", "", "b58f5f", Joined(Floor)),
    ("plus", "➕", "c3cdd6", Thing), ("pumpkin", "🎃", "ff9a3c", Thing),
    ("reed", "🌾", "d9c470", Thing), ("ring", "💍", "a8dcff", Thing),
    ("road", "", "7d8294", Joined(Floor)), ("rocket", "🚀", "9fc4f0", Thing),
    ("rose", "🌹", "ff6f80", Thing), ("rubble", "", "a8a29a", Joined(Floor)),
    ("sand", "", "d9c48a", Joined(Floor)), ("sax", "🎷", "ffcf5e", Thing),
    ("seed", "🌰", "d9a06e", Thing), ("shell", "🐚", "e6d9e0", Thing),
    ("shirt", "👕", "80c4f0", Thing), ("shovel", "⛏️", "c3cdd6", Thing),
    ("sign", "🪧", "d9b37c", Thing), ("spike", "🔱", "ffc466", Thing),
    ("sprout", "🌱", "9fe06f", Thing), ("square", "🟪", "c79af0", Thing),
    ("statue", "🗿", "b8c2cc", Thing), ("stick", "🥢", "d99a70", Thing),
    ("stump", "🪵", "d9a878", Thing), ("sun", "☀️", "ffcf4d", Thing),
    ("sword", "🗡️", "c3cdd6", Thing), ("table", "🍽️", "d9b37c", Thing),
    ("teeth", "🦷", "eef2f7", Thing), ("tower", "🗼", "ff8f80", Thing),
    ("track", "🛤️", "b0a08f", Thing), ("train", "🚂", "ff8a7a", Thing),
    ("tree", "🌲", "6fbf7a", Thing), ("trees", "🌳", "7fcf63", Thing),
    ("triangle", "🔺", "ff7a85", Thing), ("turnip", "🧅", "e0b0d0", Thing),
    ("ufo", "🛸", "9fd0e8", Thing), ("vine", "🎋", "86cf6f", Thing),
    ("violet", "🪻", "b9a0f5", Thing), ("virus", "🦠", "9fd66f", Thing),
    ("wand", "🪄", "d9b8ff", Thing), ("what", "❓", "ff8a8a", Thing),
    ("wind", "💨", "b8dcf5", Thing), ("worm", "🪱", "f0a0a0", Thing),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_nouns_have_colours_and_emoji_of_their_own() {
        let mut seen = std::collections::HashSet::new();
        for (name, emoji, color, _) in USUAL {
            assert!(Color::parse(color).is_some(), "{name}");
            assert!(
                emoji.is_empty() || (emojis::get(emoji).filter(is_drawn).is_some() && seen.insert(emoji)),
                "{name}"
            );
        }
    }
}
