//! One version of a pack: what it says of itself, and the order of its levels. The levels' own contents are no part of it.

use std::collections::{BTreeMap, HashMap};

use miau_engine::LevelSource;
use miau_engine::catalog::{Asset, Mod, NounDef, Palette, Picture, Sound, WorldDef};

/// A level in a pack's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// See [`LevelSource::entry`].
    pub entry: String,
    pub title: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    pub blurb: String,
    pub palette: Palette,
    pub music: Option<Sound>,
    pub needs: u32,
    pub levels: Vec<Listed>,
}

/// A place in a section's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub section: usize,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackDraft {
    pub name: String,
    pub author: Option<String>,
    pub description: Option<String>,
    pub picture: Option<Picture>,
    pub credits: Option<String>,
    pub ending: Option<String>,
    /// A level's id.
    pub ends_after: Option<String>,
    pub palette: Palette,
    pub nouns: BTreeMap<String, NounDef>,
    pub requires: BTreeMap<String, String>,
    /// The maps, the levels that are in no world, and then each world.
    pub sections: Vec<Section>,
}

impl Listed {
    pub fn of(source: &LevelSource) -> Listed {
        Listed { entry: source.entry().into(), title: source.title() }
    }
}

impl PackDraft {
    pub const MAPS: usize = 0;
    pub const LOOSE: usize = 1;
    pub const FIRST_WORLD: usize = 2;

    pub fn of(pack: &Mod) -> PackDraft {
        let mut waiting: HashMap<&str, &LevelSource> = pack.puzzles().map(|level| (level.id.as_str(), level)).collect();
        let world = |WorldDef { name, blurb, palette, music, needs, levels }: &WorldDef| Section {
            name: name.clone(),
            blurb: blurb.clone(),
            palette: palette.clone(),
            music: music.clone(),
            needs: *needs,
            levels: levels.iter().filter_map(|id| waiting.remove(id.as_str())).map(Listed::of).collect(),
        };
        let worlds = Vec::from_iter(pack.pack.worlds.iter().map(world));
        let loose = pack.puzzles().filter(|level| waiting.contains_key(level.id.as_str())).map(Listed::of).collect();
        let unnamed =
            [pack.maps().map(Listed::of).collect(), loose].map(|levels| Section { levels, ..Section::default() });
        PackDraft {
            name: pack.name.clone(),
            author: pack.author.clone(),
            description: pack.description.clone(),
            picture: pack.pack.picture.clone(),
            credits: pack.pack.credits.clone(),
            ending: pack.pack.ending.clone(),
            ends_after: pack.pack.ends_after.clone(),
            palette: pack.palette.clone(),
            nouns: pack.nouns.clone(),
            requires: pack.requires.iter().map(|(id, range)| (id.clone(), range.to_string())).collect(),
            sections: unnamed.into_iter().chain(worlds).collect(),
        }
    }

    /// Its maps, and then its puzzles.
    pub fn listed(&self) -> impl Iterator<Item = &Listed> {
        self.sections.iter().flat_map(|section| &section.levels)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Listed> {
        self.sections[PackDraft::LOOSE..].iter().flat_map(|section| &section.levels)
    }

    pub fn assets(&self) -> impl Iterator<Item = &Asset> {
        self.nouns.values().flat_map(NounDef::images).chain(self.picture.iter().filter_map(Picture::file))
    }

    pub fn find(&self, entry: &str) -> Option<Spot> {
        self.sections.iter().enumerate().find_map(|(section, within)| {
            Some(Spot { section, index: within.levels.iter().position(|level| level.entry == entry)? })
        })
    }

    pub fn get_mut(&mut self, entry: &str) -> Option<&mut Listed> {
        self.find(entry).map(|Spot { section, index }| &mut self.sections[section].levels[index])
    }

    /// The place after the last of a section.
    pub fn end_of(&self, section: usize) -> Spot {
        Spot { section, index: self.sections[section].levels.len() }
    }

    pub fn insert(&mut self, Spot { section, index }: Spot, level: Listed) {
        self.sections[section].levels.insert(index, level);
    }

    pub fn remove(&mut self, entry: &str) -> Option<Listed> {
        self.find(entry).map(|Spot { section, index }| self.sections[section].levels.remove(index))
    }

    /// Puts a level before the one that is now at `to`. Maps and puzzles keep to their own sections.
    pub fn move_to(&mut self, entry: &str, mut to: Spot) {
        let is_map = |spot: Spot| spot.section == PackDraft::MAPS;
        let Some(from) = self.find(entry).filter(|&from| is_map(from) == is_map(to)) else { return };
        to.index -= usize::from(from.section == to.section && from.index < to.index);
        let level = self.sections[from.section].levels.remove(from.index);
        self.insert(to, level);
    }

    /// Moves a level by one place, which from the end of a world is into the next.
    pub fn shift(&mut self, entry: &str, later: bool) {
        let Some(Spot { section, index }) = self.find(entry) else { return };
        let to = match later {
            true if index + 1 < self.sections[section].levels.len() => Spot { section, index: index + 2 },
            true if section + 1 < self.sections.len() => Spot { section: section + 1, index: 0 },
            false if index > 0 => Spot { section, index: index - 1 },
            false if section > 0 => self.end_of(section - 1),
            _ => return,
        };
        self.move_to(entry, to);
    }

    /// Its levels stay, at the end of the section before.
    pub fn remove_world(&mut self, section: usize) {
        let world = self.sections.remove(section);
        self.sections[section - 1].levels.extend(world.levels);
    }
}
