//! Nouns as manifests and levels define them.

use std::collections::BTreeMap;

use miau_language::{text, tr};
use serde::Serialize;
use strum::{Display, VariantArray};

use super::expression::read_expressions;
use super::picture::{read_emoji, read_image};
use super::{Animation, Asset, Color, Expression, Files, Picture, Sequence, Sides, Still};
use crate::Dir;
use crate::data::{Field, Severity};
use crate::pattern::Passes;
use crate::words::{check_new_name, fold};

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

/// A noun's look. With no picture it is drawn as a lettered tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct NounDef {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<Asset>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// One line on what its objects do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// The colour of its word and its terrain, unless a palette gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// The way that its picture points. If set, the picture is turned to the object's facing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Dir>,
    #[serde(flatten)]
    pub animation: Animation,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub expressions: BTreeMap<Expression, Picture>,
    /// What its objects do. It is all that is no part of the look.
    #[serde(flatten)]
    pub passes: Passes,
}

impl NounDef {
    pub fn with_emoji(emoji: &str) -> NounDef {
        NounDef { emoji: Some(emoji.into()), ..NounDef::default() }
    }

    /// The picture that `image` or `emoji` gives it.
    pub fn plain_picture(&self) -> Option<Picture> {
        self.image.clone().map(Picture::File).or_else(|| self.emoji.clone().map(Picture::Emoji))
    }

    /// What a thing that faces this way and has these neighbours shows, if not the [`NounDef::plain_picture`].
    pub fn sequence(&self, facing: Dir, sides: Sides) -> Option<Sequence<'_>> {
        let has_plain = self.image.is_some() || self.emoji.is_some();
        self.animation.fitting(facing, sides).or_else(|| self.animation.first().filter(|_| !has_plain))
    }

    /// The one picture that stands for it, as in a list.
    pub fn icon(&self) -> Option<Still> {
        let first = self.sequence(Dir::default(), Sides::default()).map(|sequence| sequence.get(0));
        first.or_else(|| self.plain_picture().map(Still::from))
    }

    /// Every picture file that it names.
    pub fn images(&self) -> impl Iterator<Item = &Asset> {
        self.image.iter().chain(self.further_pictures().filter_map(Picture::file))
    }

    fn further_pictures(&self) -> impl Iterator<Item = &Picture> {
        self.animation.pictures().chain(self.expressions.values())
    }

    pub fn images_mut(&mut self) -> impl Iterator<Item = &mut Asset> {
        let further = self.animation.pictures_mut().chain(self.expressions.values_mut());
        let files = further.filter_map(|it| if let Picture::File(file) = it { Some(file) } else { None });
        self.image.iter_mut().chain(files)
    }

    /// Every emoji that it can show.
    pub fn shown_emoji(&self) -> impl Iterator<Item = &String> {
        let further =
            self.further_pictures().filter_map(|it| if let Picture::Emoji(emoji) = it { Some(emoji) } else { None });
        self.emoji.iter().filter(|_| self.image.is_none()).chain(further)
    }

    fn read(field: &Field, files: &dyn Files) -> Option<NounDef> {
        if field.value.is_string() {
            return Some(NounDef { emoji: read_emoji(field), ..NounDef::default() });
        }
        if !field.value.is_object() {
            return field.expected(text!("wanted-look"));
        }
        let mut table = field.table()?;
        let noun = NounDef {
            emoji: table.get("emoji").and_then(|emoji| read_emoji(&emoji)),
            image: table.get("image").and_then(|image| read_image(&image, files)),
            label: table.text("label"),
            help: table.text("help"),
            color: table.get("color").and_then(|color| Color::read(&color)),
            terrain: table.choice("terrain"),
            points: table.choice("points"),
            animation: Animation::read(&mut table, files),
            expressions: table
                .newer("expressions", text!("wanted-expressions"), serde_json::Value::is_object)
                .map_or(BTreeMap::new(), |field| read_expressions(&field, files)),
            passes: Passes::read(&mut table),
        };
        table.finish(Severity::Warning);
        Some(noun)
    }
}

/// Reads a `nouns` table.
pub fn read_nouns(entries: Vec<(&str, Field)>, files: &dyn Files) -> BTreeMap<String, NounDef> {
    let mut nouns = BTreeMap::new();
    for (key, field) in entries {
        let name = fold(key);
        let named_well = field.check(check_new_name(&name));
        let noun = NounDef::read(&field, files).unwrap_or_default();
        if named_well.is_some() && nouns.insert(name, noun).is_some() {
            field.error(tr!("defined-twice-noun"));
        }
    }
    nouns
}
