//! All that an exported site plays, as plain data. The player checks it again, as the desktop checks files.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use miau_engine::catalog::{Color, Files, NoFiles, Palette};
use miau_engine::data::{decode_text, quoted};
use miau_engine::{Catalog, LevelSource, Problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;

use crate::library::{Library, World, WorldKind};

/// What a player, its page and its data must agree on. Raise the format when this file or the player's `bridge.rs` changes shape.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (site format 2)");

#[derive(Serialize, Deserialize)]
pub struct Site {
    pub version: String,
    /// The page's title.
    pub title: String,
    pub mods: Vec<SiteMod>,
    pub worlds: Vec<SiteWorld>,
    /// SVG, by the emoji as nouns spell it.
    pub emoji: BTreeMap<String, String>,
}

/// The table that a mod's Lua returned, and the files that it names.
#[derive(Serialize, Deserialize)]
pub struct SiteMod {
    pub manifest: Value,
    pub files: Bundle,
}

#[derive(Serialize, Deserialize)]
pub struct SiteWorld {
    pub id: String,
    pub name: String,
    pub blurb: String,
    pub kind: String,
    pub palette: BTreeMap<String, String>,
    pub levels: Vec<SiteLevel>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteLevel {
    File { name: String, text: String, pictures: Bundle },
    InMod { owner: String, id: String },
}

/// Files by name. Text stays text, which compresses better than Base64, and becomes UTF-8, which is all that the
/// player reads.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bundle(BTreeMap<String, Contents>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Contents {
    Text(String),
    Base64(String),
}

impl<'a> FromIterator<(&'a String, &'a Arc<[u8]>)> for Bundle {
    fn from_iter<T: IntoIterator<Item = (&'a String, &'a Arc<[u8]>)>>(files: T) -> Bundle {
        let contents = |bytes: &[u8]| match str::from_utf8(bytes) {
            Ok(text) => Contents::Text(text.into()),
            Err(_) => {
                decode_text(bytes).map_or_else(|_| Contents::Base64(BASE64_STANDARD.encode(bytes)), Contents::Text)
            }
        };
        Bundle(files.into_iter().map(|(name, bytes)| (name.clone(), contents(bytes))).collect())
    }
}

impl Files for Bundle {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        match self.0.get(path) {
            Some(Contents::Text(text)) => Ok(text.as_bytes().into()),
            Some(Contents::Base64(code)) => {
                BASE64_STANDARD.decode(code).map(Arc::from).map_err(|_| format!("{} is damaged", quoted(path)))
            }
            None => NoFiles.read(path),
        }
    }
}

impl Site {
    pub fn parse(json: &[u8]) -> Result<Site, String> {
        let site: Site = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        if site.version != VERSION {
            return Err(format!("it is for MIAU {}, and the player is {VERSION}", site.version));
        }
        Ok(site)
    }

    /// Checks the mods and reads the levels, or gives the first fault.
    pub fn library(&self) -> Result<Library, String> {
        let first =
            |problems: &[Problem]| problems.iter().filter(|p| p.is_error()).take(1).map(Problem::to_string).collect();
        let read = |shipped: &SiteMod| {
            let (read, problems) = crate::manifest::read(&shipped.manifest, "mod.lua", "", &shipped.files);
            read.map(Arc::new).ok_or_else(|| first(&problems))
        };
        let (catalog, rejections) = Catalog::build(self.mods.iter().map(read).collect::<Result<_, String>>()?);
        if let Some(rejection) = rejections.first() {
            return Err(first(&rejection.problems));
        }
        let worlds = self.worlds.iter().map(|world| world.read(&catalog)).collect::<Result<_, _>>()?;
        Ok(Library { catalog, worlds })
    }
}

impl SiteWorld {
    /// With no levels yet.
    pub fn like(world: &World) -> SiteWorld {
        SiteWorld {
            id: world.id.clone(),
            name: world.name.clone(),
            blurb: world.blurb.clone(),
            kind: world.kind.to_string(),
            palette: world.palette.0.iter().map(|(key, color)| (key.clone(), color.to_string())).collect(),
            levels: Vec::new(),
        }
    }

    fn read(&self, catalog: &Catalog) -> Result<World, String> {
        let kind = WorldKind::VARIANTS.iter().find(|kind| kind.to_string() == self.kind);
        let colors = self.palette.iter().filter_map(|(key, color)| Some((key.clone(), Color::parse(color)?)));
        Ok(World {
            id: self.id.clone(),
            name: self.name.clone(),
            blurb: self.blurb.clone(),
            kind: *kind.ok_or_else(|| format!("{} is no kind of world", quoted(&self.kind)))?,
            palette: Palette(colors.collect()),
            levels: self.levels.iter().map(|level| level.read(catalog)).collect::<Result<_, _>>()?,
        })
    }
}

impl SiteLevel {
    fn read(&self, catalog: &Catalog) -> Result<LevelSource, String> {
        match self {
            SiteLevel::File { name, text, pictures } => {
                LevelSource::from_toml(name, text, pictures).map_err(|problem| problem.to_string())
            }
            SiteLevel::InMod { owner, id } => {
                let level = catalog.get(owner).and_then(|owner| owner.level(id));
                level.cloned().ok_or_else(|| format!("the level {owner}:{id} is missing"))
            }
        }
    }
}
