//! All that an exported site plays, as plain data. The player checks it again, as the desktop checks files.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use miau_engine::catalog::{AssetKind, Color, Files, Mod, NoFiles, Palette};
use miau_engine::data::{decode_text, quoted};
use miau_engine::digest::Digest;
use miau_engine::{Catalog, LevelSource, Problem};
use miau_language::{Part, Translation, tr};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;

use crate::library::{Library, World, WorldKind};
use crate::pack::MANIFEST;
use crate::{built_in, first_error};

/// What a player, its page and its data must agree on. Raise the format when this file or the player's `bridge.rs` changes shape.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (site format 6)");

/// The name of a site's sound file is this, and then so many digits of a hash.
const SOUND_FILE_PREFIX: &str = "miau-sound-";
const SOUND_FILE_DIGITS: usize = 16;

/// Whether an export could have given a sound this name.
pub fn is_sound_file_name(name: &str) -> bool {
    let hash = name.strip_prefix(SOUND_FILE_PREFIX).and_then(|rest| rest.split_once('.')).map_or("", |(hash, _)| hash);
    hash.len() == SOUND_FILE_DIGITS
        && hash.chars().all(|digit| digit.is_ascii_hexdigit())
        && AssetKind::Sound.fits(name)
}

#[derive(Default, Serialize, Deserialize)]
pub struct Site {
    pub version: String,
    /// The page's title.
    pub title: String,
    /// The id of the pack that the site is, which then has the title screen.
    pub featured: Option<String>,
    pub has_editor: bool,
    pub mods: Vec<SiteMod>,
    /// The files of the built-in game, if the site has the whole of that. Its worlds come before the others.
    pub game: Option<Bundle>,
    pub worlds: Vec<SiteWorld>,
    /// SVG, by the emoji as nouns spell it.
    pub emoji: BTreeMap<String, String>,
    /// The language that it starts in, whatever the browser's is.
    pub language: Option<String>,
    pub translations: Vec<SiteTranslation>,
    /// The address of the leaderboard that it offers.
    pub leaderboard: Option<String>,
}

/// A Fluent file of a built-in language.
#[derive(Serialize, Deserialize)]
pub struct SiteTranslation {
    pub language: String,
    pub part: String,
    pub text: String,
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
    /// The id of its pack, if the site has the whole of that.
    pub pack: Option<String>,
    pub needs: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteLevel {
    File { name: String, text: String, files: Bundle },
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
    /// A sound stays a file of its own, which the page fetches and the browser decodes. In place of its bytes the
    /// player has that file's name.
    Beside {
        name: String,
        #[serde(skip)]
        bytes: Arc<[u8]>,
    },
}

impl Contents {
    fn of(path: &str, bytes: &Arc<[u8]>) -> Contents {
        if AssetKind::Sound.fits(path) {
            // Named after what it holds, so that levels share it and a browser's cache is never out of date.
            let hash = Digest::default().with(&BASE64_STANDARD.encode(bytes).into()).finish();
            let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
            return Contents::Beside {
                name: format!("{SOUND_FILE_PREFIX}{}.{ending}", &hash[..SOUND_FILE_DIGITS]),
                bytes: bytes.clone(),
            };
        }
        match str::from_utf8(bytes) {
            Ok(text) => Contents::Text(text.into()),
            Err(_) => {
                decode_text(bytes).map_or_else(|_| Contents::Base64(BASE64_STANDARD.encode(bytes)), Contents::Text)
            }
        }
    }
}

impl<'a> FromIterator<(&'a String, &'a Arc<[u8]>)> for Bundle {
    fn from_iter<T: IntoIterator<Item = (&'a String, &'a Arc<[u8]>)>>(files: T) -> Bundle {
        Bundle(files.into_iter().map(|(name, bytes)| (name.clone(), Contents::of(name, bytes))).collect())
    }
}

impl Files for Bundle {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        match self.0.get(path) {
            Some(Contents::Text(text)) => Ok(text.as_bytes().into()),
            Some(Contents::Base64(code)) => {
                BASE64_STANDARD.decode(code).map(Arc::from).map_err(|_| tr!("site-damaged-file", file = quoted(path)))
            }
            Some(Contents::Beside { name, .. }) => Ok(name.as_bytes().into()),
            None => NoFiles.read(path),
        }
    }
}

impl SiteMod {
    pub(crate) fn read(&self, files: &dyn Files) -> Result<Arc<Mod>, Problem> {
        let (read, problems) = crate::manifest::read(&self.manifest, MANIFEST, "", files);
        read.map(Arc::new).ok_or_else(|| first_error(problems))
    }
}

impl Site {
    pub fn parse(json: &[u8]) -> Result<Site, String> {
        let site: Site = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        if site.version != VERSION {
            return Err(tr!("site-other-version", version = site.version, player = VERSION));
        }
        Ok(site)
    }

    /// One that is damaged is passed over, and English shows in its place.
    pub fn checked_translations(&self) -> impl Iterator<Item = (Part, Translation)> {
        self.translations
            .iter()
            .filter_map(|it| Some((it.part.parse().ok()?, Translation::new(&it.language, &it.text).ok()?)))
    }

    /// The files that have to lie beside the site's data, by name. A site that was parsed has only their names.
    pub fn sound_files(&self) -> BTreeMap<&str, &[u8]> {
        let levels = self.worlds.iter().flat_map(|world| &world.levels);
        let loose =
            levels.filter_map(|level| if let SiteLevel::File { files, .. } = level { Some(files) } else { None });
        let all = self.mods.iter().map(|each| &each.files).chain(loose).flat_map(|bundle| bundle.0.values());
        all.filter_map(|it| if let Contents::Beside { name, bytes } = it { Some((&**name, &**bytes)) } else { None })
            .collect()
    }

    /// Checks the mods and reads the levels, or gives the first fault.
    pub fn library(&self) -> Result<Library, String> {
        let mods = self.mods.iter().map(|shipped| shipped.read(&shipped.files)).collect::<Result<Vec<_>, _>>();
        let library = mods.and_then(|mods| Library::default().with_mods(&mods));
        let catalog = library.map_err(|problem| problem.to_string())?.catalog;
        let mut worlds = match self.game.as_ref().map(|files| built_in::read_game(files)) {
            Some((Some(game), _)) => World::of_pack(&game.into()),
            Some((None, problems)) => return Err(first_error(problems).to_string()),
            None => Vec::new(),
        };
        for world in &self.worlds {
            worlds.push(world.read(&catalog)?);
        }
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
            pack: None,
            needs: 0,
        }
    }

    fn read(&self, catalog: &Catalog) -> Result<World, String> {
        let kind = WorldKind::VARIANTS.iter().find(|kind| kind.to_string() == self.kind);
        let colors = self.palette.iter().filter_map(|(key, color)| Some((key.clone(), Color::parse(color)?)));
        let pack = self.pack.as_ref().and_then(|id| catalog.get(id));
        let in_pack = pack.into_iter().flat_map(World::of_pack).find(|world| world.id == self.id);
        Ok(World {
            id: self.id.clone(),
            name: self.name.clone(),
            blurb: self.blurb.clone(),
            kind: *kind.ok_or_else(|| tr!("site-unknown-world", kind = quoted(&self.kind)))?,
            palette: Palette(colors.collect()),
            levels: self.levels.iter().map(|level| level.read(catalog)).collect::<Result<_, _>>()?,
            music: in_pack.and_then(|world| world.music),
            pack: pack.cloned(),
            needs: self.needs,
        })
    }
}

impl SiteLevel {
    fn read(&self, catalog: &Catalog) -> Result<LevelSource, String> {
        match self {
            SiteLevel::File { name, text, files } => {
                LevelSource::from_toml(name, text, files).map_err(|problem| problem.to_string())
            }
            SiteLevel::InMod { owner, id } => {
                let level = catalog.get(owner).and_then(|owner| owner.level(id));
                level.cloned().ok_or_else(|| tr!("site-missing-level", owner, id))
            }
        }
    }
}
