//! Nouns as manifests and levels define them.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use serde::Serialize;
use strum::{Display, VariantArray};

use super::Color;
use crate::data::{Field, Severity, quoted};
use crate::pattern::Passes;
use crate::words::{check_new_name, fold};
use crate::{Dir, limits};

/// The files beside a manifest or a level. The engine reads nothing itself.
pub trait Files {
    /// The bytes of `path`, which is relative and uses `/`, or the reason why not.
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String>;
}

/// For text that came from no folder.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        Err(format!("there is no file {}", quoted(path)))
    }
}

impl Files for BTreeMap<String, Arc<[u8]>> {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        self.get(path).map_or_else(|| NoFiles.read(path), |bytes| Ok(bytes.clone()))
    }
}

/// A PNG or SVG, not yet decoded.
#[derive(Clone, Debug, Eq)]
pub struct Image {
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// Changes when the bytes do; good within one run of the program.
    pub fingerprint: u64,
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, self.fingerprint) == (&other.path, other.fingerprint)
    }
}

impl std::hash::Hash for Image {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl Serialize for Image {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.path)
    }
}

impl Image {
    pub fn load(path: &str, files: &dyn Files) -> Result<Image, String> {
        if ![".png", ".svg"].iter().any(|ending| path.to_lowercase().ends_with(ending)) {
            return Err(format!("expected the name of a .png or .svg file, found {}", quoted(path)));
        }
        let bytes = files.read(path)?;
        if bytes.len() > limits::IMAGE_BYTES {
            return Err(format!("{} is over the limit of {} MB", quoted(path), limits::IMAGE_BYTES >> 20));
        }
        Ok(Image { path: path.into(), fingerprint: rustc_hash::FxBuildHasher.hash_one(&bytes), bytes })
    }
}

/// How neighbouring objects of one noun join into a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    Wall,
    Thicket,
    Liquid,
    Floor,
}

/// A noun's look. With neither emoji nor image it is drawn as a lettered tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct NounDef {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<Image>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The colour of its word and its terrain, unless a palette gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// The way that its picture points. If set, the picture is turned to the object's facing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Dir>,
    /// What its objects do. It is all that is no part of the look.
    #[serde(flatten)]
    pub passes: Passes,
}

impl NounDef {
    pub fn with_emoji(emoji: &str) -> NounDef {
        NounDef { emoji: Some(emoji.into()), ..NounDef::default() }
    }

    fn read(field: &Field, files: &dyn Files) -> Option<NounDef> {
        if field.value.is_string() {
            return Some(NounDef { emoji: read_emoji(field), ..NounDef::default() });
        }
        if !field.value.is_object() {
            return field.expected("an emoji, or a table with `emoji` or `image`");
        }
        let mut table = field.table()?;
        let noun = NounDef {
            emoji: table.get("emoji").and_then(|emoji| read_emoji(&emoji)),
            image: table.get("image").and_then(|image| image.check(Image::load(&image.text()?, files))),
            label: table.text("label"),
            color: table.get("color").and_then(|color| Color::read(&color)),
            terrain: table.choice("terrain"),
            points: table.choice("points"),
            passes: Passes::read(&mut table),
        };
        table.finish(Severity::Warning);
        Some(noun)
    }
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

fn read_emoji(field: &Field) -> Option<String> {
    let Some(text) = field.value.as_str().map(str::trim) else { return field.expected("an emoji such as \"👻\"") };
    // The export has given this warning, and the list of all emoji would add over 100 kB to a site.
    if !cfg!(target_family = "wasm") && !is_emoji(text) {
        let is_file = [".png", ".svg"].iter().any(|ending| text.ends_with(ending));
        let advice = if is_file { "; for a picture write { image = \"...\" }" } else { "" };
        field.warn(format!("{} is not one emoji, so the noun gets a lettered tile{advice}", quoted(text)));
    }
    Some(text.into())
}

/// Reads a `nouns` table.
pub fn read_nouns(entries: Vec<(&str, Field)>, files: &dyn Files) -> BTreeMap<String, NounDef> {
    let mut nouns = BTreeMap::new();
    for (key, field) in entries {
        let name = fold(key);
        let named_well = field.check(check_new_name(&name));
        let noun = NounDef::read(&field, files).unwrap_or_default();
        if named_well.is_some() && nouns.insert(name, noun).is_some() {
            field.error("this noun is defined twice; names are the same in any letter case");
        }
    }
    nouns
}
