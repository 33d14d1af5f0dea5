//! One picture, and a run of them.

use miau_language::{text, tr};
use serde::Serialize;

use super::{Asset, AssetKind, Files};
use crate::data::{Field, Severity, quoted};
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Picture {
    Emoji(String),
    File(Asset),
}

impl Picture {
    pub fn file(&self) -> Option<&Asset> {
        if let Picture::File(file) = self { Some(file) } else { None }
    }

    /// No emoji has a dot in it, so whatever has one is the name of a file.
    pub fn read(field: &Field, files: &dyn Files) -> Option<Picture> {
        match field.value.as_str() {
            Some(text) if text.contains('.') => read_image(field, files).map(Picture::File),
            Some(_) => read_emoji(field).map(Picture::Emoji),
            None => field.expected(text!("wanted-picture")),
        }
    }
}

/// What a thing shows at one moment: a picture, or one of its equal tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Still {
    pub picture: Picture,
    /// How many tiles the picture has across and down.
    pub grid: [u8; 2],
    /// The column and the row of this one, from 0.
    pub tile: [u8; 2],
}

impl From<Picture> for Still {
    fn from(picture: Picture) -> Still {
        Still { picture, grid: [1, 1], tile: [0, 0] }
    }
}

/// Pictures that take turns. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Frames {
    One(Picture),
    List(Vec<Picture>),
    /// One file that has them side by side.
    Strip {
        strip: Picture,
        count: u8,
    },
}

impl Frames {
    pub(super) fn read(field: &Field, files: &dyn Files) -> Option<Frames> {
        match field.value.as_array().map(Vec::len) {
            Some(1..=limits::FRAMES) => {
                let pictures = field.each(|item| Picture::read(item, files));
                (!pictures.is_empty()).then_some(Frames::List(pictures))
            }
            None if !field.value.is_object() => Picture::read(field, files).map(Frames::One),
            None if field.value.get("strip").is_some() => {
                let mut table = field.table()?;
                let strip = table.get("strip").and_then(|strip| read_image(&strip, files));
                let count = table.require("count").and_then(|count| count.integer(1..=limits::FRAMES as i64));
                table.finish(Severity::Warning);
                Some(Frames::Strip { strip: Picture::File(strip?), count: count? })
            }
            _ => field.expected(tr!("wanted-frames", count = limits::FRAMES)),
        }
    }

    pub fn count(&self) -> usize {
        if let Frames::Strip { count, .. } = self { usize::from(*count) } else { self.pictures().len() }
    }

    /// After the last comes the first again.
    pub fn get(&self, frame: usize) -> Still {
        let frame = frame % self.count();
        match self {
            Frames::Strip { strip, count } => {
                Still { picture: strip.clone(), grid: [*count, 1], tile: [frame as u8, 0] }
            }
            _ => self.pictures()[frame].clone().into(),
        }
    }

    pub(super) fn pictures(&self) -> &[Picture] {
        match self {
            Frames::One(picture) | Frames::Strip { strip: picture, .. } => std::slice::from_ref(picture),
            Frames::List(pictures) => pictures,
        }
    }

    pub(super) fn pictures_mut(&mut self) -> &mut [Picture] {
        match self {
            Frames::One(picture) | Frames::Strip { strip: picture, .. } => std::slice::from_mut(picture),
            Frames::List(pictures) => pictures,
        }
    }
}

pub(super) fn read_image(field: &Field, files: &dyn Files) -> Option<Asset> {
    field.check(Asset::load(AssetKind::Picture, &field.text()?, files))
}

/// The spellings under which an emoji may be filed: as given, without U+FE0F, and fully qualified.
pub fn emoji_forms(emoji: &str) -> impl Iterator<Item = String> {
    let bare = emoji.replace('\u{FE0F}', "");
    let qualified = emojis::get(emoji).or_else(|| emojis::get(&bare)).map(|found| found.as_str().to_owned());
    [emoji.to_owned(), bare].into_iter().chain(qualified)
}

pub fn is_emoji(text: &str) -> bool {
    emoji_forms(text).any(|form| emojis::get(&form).is_some())
}

pub(super) fn read_emoji(field: &Field) -> Option<String> {
    let Some(text) = field.value.as_str().map(str::trim) else { return field.expected(text!("wanted-emoji")) };
    // The export has given this warning, and the list of all emoji would add over 100 kB to a site.
    if !cfg!(target_family = "wasm") && !is_emoji(text) {
        let shown = quoted(text);
        field.warn(match AssetKind::Picture.fits(text) {
            true => tr!("emoji-is-file", text = shown),
            false => tr!("emoji-not-one", text = shown),
        });
    }
    Some(text.into())
}
