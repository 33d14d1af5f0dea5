//! How the nouns of one level look.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use miau_engine::catalog::{Asset, Color, Mod, NounDef};
use miau_engine::{BuiltIn, Dir, Format, Problem};

use super::emoji;
use super::pack::Pack;
use super::pictures::Palette;
use super::slots::{Role, Slot};
use crate::built_in;

pub(super) static CORE: LazyLock<Arc<Mod>> = LazyLock::new(built_in::core);

const WHITE: Color = Color([u8::MAX; 3]);
/// The values of `tiling` for a sprite that turns with its object.
const TURNING: [&str; 2] = ["0", "3"];

/// The look that a name suggests: the core's noun, or else an emoji.
fn usual_look(name: &str) -> Option<NounDef> {
    CORE.nouns.get(name).cloned().or_else(|| emoji::look_for(name))
}

pub(super) struct Looks<'a> {
    pack: &'a Pack<'a>,
    /// Of two that have one name, the first gives the look.
    slots: Vec<&'a Slot<'a>>,
    /// `None` where the level has one of the game's own.
    palette: Option<Palette>,
    /// The emoji that the level's nouns have so far.
    taken: BTreeSet<String>,
    pub warnings: Vec<Problem>,
}

impl<'a> Looks<'a> {
    pub fn new<'n>(
        pack: &'a Pack,
        palette: Option<&str>,
        slots: Vec<&'a Slot>,
        nouns: impl Iterator<Item = &'n str>,
    ) -> Looks<'a> {
        let mut warnings = Vec::new();
        let file = palette.and_then(|name| pack.find(&format!("Palettes/{}", name.trim())));
        let palette = file.and_then(|file| pack.palette(file).map_err(|warning| warnings.push(warning)).ok());
        let taken = nouns.filter_map(|noun| usual_look(noun)?.emoji).collect();
        Looks { pack, slots, palette, taken, warnings }
    }

    /// The look of the noun that the level calls `name` and MIAU `new_name`. `None` if the core's noun serves.
    pub fn of(&mut self, name: &str, new_name: &str) -> Option<NounDef> {
        let slot = |role| self.slots.iter().copied().find(|slot| slot.role == role && slot.name == name);
        let (object, word) = (slot(Role::Object), slot(Role::Noun));
        let palette = self.palette.unwrap_or(Palette::STAND_IN);
        let color = |slot: Option<&Slot>, field| palette.color(slot?.field(field)?);
        let (object_color, word_color) = (color(object, "colour"), color(word, "activecolour"));

        let usual = usual_look(name).or_else(|| self.guess(name, object));
        let look = match (object.and_then(|object| self.sprite(object, object_color)), usual) {
            (Some((image, tint)), _) => {
                let turns = object.and_then(|it| it.field("tiling")).is_some_and(|it| TURNING.contains(&it.trim()));
                let (color, points) = (Some(readable(word_color.unwrap_or(tint))), turns.then_some(Dir::Right));
                NounDef { image: Some(image), color, points, ..NounDef::default() }
            }
            // The stand-in palette is only a guess, and a colour that suits the emoji is better than that.
            (None, Some(usual)) if usual.color.is_some() && self.palette.is_none() => usual,
            (None, usual) => {
                let usual = usual.unwrap_or_default();
                NounDef { color: word_color.or(object_color).map(readable).or(usual.color), ..usual }
            }
        };
        // RED is the colour in a level that has no noun of its own by that name.
        let is_the_cores = CORE.nouns.get(new_name) == Some(&look) && BuiltIn::named(new_name, Format::Two).is_none();
        (!is_the_cores).then_some(look)
    }

    /// A look by the object's picture or by a part of its name, unless another noun would then look the same.
    fn guess(&mut self, name: &str, object: Option<&Slot>) -> Option<NounDef> {
        let by_picture = object.and_then(|object| usual_look(&object.picture().to_lowercase()));
        let mut guesses = by_picture.into_iter().chain(emoji::look_for_part_of(name));
        guesses.find(|look| look.emoji.clone().is_none_or(|emoji| self.taken.insert(emoji)))
    }

    /// The first frame of the pack's own sprite for an object, and the colour that it was given.
    fn sprite(&mut self, object: &Slot, color: Option<Color>) -> Option<(Asset, Color)> {
        // `root` is 1 for the game's own sprites, which a slot has until its picture is changed.
        object.field("root").map_or(object.field("image").is_some(), |root| root.trim() != "1").then_some(())?;
        let picture = object.picture();
        let file = self.pack.find(&format!("Sprites/{picture}_0_1.png"))?;
        let tint = color.or_else(|| usual_look(object.default_name)?.color).unwrap_or(WHITE);
        let image = self.pack.sprite(file, picture, tint).map_err(|warning| self.warnings.push(warning)).ok()?;
        Some((image, tint))
    }
}

/// The colour, mixed with as much white as a word needs to be read on a dark board.
fn readable(Color(color): Color) -> Color {
    const LEAST_LUMA: f32 = 135.0;
    let luma: f32 = color.into_iter().zip([0.299, 0.587, 0.114]).map(|(part, weight)| f32::from(part) * weight).sum();
    let white = if luma < LEAST_LUMA { (LEAST_LUMA - luma) / (255.0 - luma) } else { 0.0 };
    Color(color.map(|part| part + (f32::from(u8::MAX - part) * white) as u8))
}
