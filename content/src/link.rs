//! A level or a small pack in the fragment of an address: `https://example.org/miau/#miau1=…`.
//!
//! What follows the `=` is JSON, compressed with zlib and spelled in URL-safe Base64. It is a stranger's data, and goes
//! through the same checks as any file. It has no place for Lua.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use miau_engine::catalog::{AssetKind, CORE, Color, Files, Meaning, Mod, Palette};
use miau_engine::data::{decode_text, parse_json, quoted};
use miau_engine::{Catalog, Level, LevelFile, LevelSource, Problem, limits};
use miau_language::{Text, text, tr};
use serde::{Deserialize, Serialize};

use crate::file_stems::safe_stem;
use crate::library::{Library, World, WorldKind};
use crate::pack::{Portable, by_name, silent};
use crate::site::{Bundle, SiteMod};

const MARK: &str = "#miau";
/// Users hold links, so what one of this format means never changes.
const FORMAT: u32 = 1;
const DAMAGED: Text = text!("link-damaged");

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<LinkedLevel>,
    /// With no level, the last of these is the pack.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mods: Vec<SiteMod>,
    /// SVG for the emoji that a site may lack.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub emoji: BTreeMap<String, String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LinkedLevel {
    text: String,
    files: Bundle,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    palette: BTreeMap<String, String>,
}

/// What a link holds, checked.
#[derive(Clone, Debug)]
pub struct Guest {
    pub mods: Vec<Arc<Mod>>,
    pub offer: Offer,
}

#[derive(Clone, Debug)]
pub enum Offer {
    /// A world of one level.
    Level(Box<World>),
    Pack(Arc<Mod>),
}

impl Link {
    /// A level's file as it is outside the mod `owner`, with no sound. It requires only the mods that it must.
    pub fn level_alone(level: &Level, owner: Option<&str>, catalog: &Catalog) -> LevelFile {
        let id = owner.and_then(|owner| level.id.strip_prefix(owner)?.strip_prefix(':')).unwrap_or(&level.id);
        let mut file = LevelFile { id: Some(id.into()), ..silent(level.file.clone()) };
        if let Some(alone) = standing_alone(level, &file, owner, catalog) {
            return alone;
        }
        let used = level.mods.keys().map(String::as_str).chain(owner).filter(|id| *id != CORE);
        file.requires.extend(used.filter_map(|id| Some((id.into(), format!("^{}", catalog.get(id)?.version)))));
        file
    }

    /// `owner` is the mod that the level belongs to.
    pub fn of_level(level: &Level, owner: Option<&str>, catalog: &Catalog) -> Link {
        let file = Link::level_alone(level, owner, catalog);
        let mods = words_of(catalog.required(file.requires.keys().map(String::as_str)));
        let usual = catalog.get(CORE).map(|core| &core.palette);
        let colors = level.palette.0.iter().filter(|&(key, &color)| usual.and_then(|it| it.get(key)) != Some(color));
        let level = LinkedLevel {
            text: file.to_toml(),
            files: BTreeMap::from_iter(by_name(file.assets())).iter().collect(),
            palette: colors.map(|(key, color)| (key.clone(), color.to_string())).collect(),
        };
        Link { level: Some(level), mods, ..Link::default() }
    }

    /// `used` are the ids of the mods that its levels take names from.
    pub fn of_pack<'a>(
        pack: &'a Mod,
        used: impl Iterator<Item = &'a str>,
        catalog: &'a Catalog,
    ) -> Result<Link, Problem> {
        let mut mods = catalog.required(used.chain([pack.id.as_str()]));
        mods.retain(|each| each.id != pack.id);
        let mut mods = words_of(mods);
        mods.push(shipped(Portable::whole(pack, catalog)?));
        Ok(Link { mods, ..Link::default() })
    }

    /// The address that opens it on a site. It fails if that would be too long to open.
    pub fn address(&self, site: &str) -> Result<String, String> {
        let json = serde_json::to_vec(self).expect("a link is plain data");
        let mut packed = ZlibEncoder::new(Vec::new(), Compression::best());
        let packed = packed.write_all(&json).and_then(|()| packed.finish()).expect("memory takes any bytes");
        let site = site.split('#').next().unwrap_or_default();
        let address = format!("{site}{MARK}{FORMAT}={}", BASE64_URL_SAFE_NO_PAD.encode(packed));
        if address.len() > limits::LINK_CHARS || json.len() > limits::LINK_BYTES {
            return Err(tr!("link-too-large", characters = limits::LINK_CHARS, megabytes = limits::LINK_BYTES >> 20));
        }
        Ok(address)
    }

    /// Whether a text has something in it that begins like a link.
    pub fn is_in(text: &str) -> bool {
        split(text).is_some()
    }

    /// Reads the link in a text, and the id after it that picks one level of a pack, as in `LINK:first`.
    ///
    /// Mail and chat break long lines and put marks round an address, so that is put up with.
    pub fn read(text: &str) -> Result<(Link, Option<String>), String> {
        let (format, rest) = split(text).ok_or(text!("link-is-none"))?;
        if format != FORMAT.to_string() {
            return Err(tr!("link-too-new"));
        }
        let is_digit = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let (code, after) =
            rest.split_at(rest.find(|c: char| !is_digit(c) && !c.is_whitespace()).unwrap_or(rest.len()));
        let mut code: String = code.split_whitespace().collect();
        if code.len() > limits::LINK_CHARS {
            return Err(tr!("link-too-long", count = limits::LINK_CHARS));
        }
        // The stream knows its own end, so what follows it does no harm, and any length can be made one that decodes.
        code.extend(std::iter::repeat_n('A', code.len().wrapping_neg() % 4));
        let (packed, mut json) = (BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| DAMAGED)?, Vec::new());
        ZlibDecoder::new(&packed[..])
            .take(limits::LINK_BYTES as u64 + 1)
            .read_to_end(&mut json)
            .map_err(|_| DAMAGED)?;
        if json.len() > limits::LINK_BYTES {
            return Err(tr!("link-unpacks-too-large", megabytes = limits::LINK_BYTES >> 20));
        }
        let data = decode_text(&json).and_then(|text| parse_json(&text)).map_err(|_| DAMAGED)?;
        let picked = after.strip_prefix(':').map(|id| id.trim().to_owned()).filter(|id| !id.is_empty());
        Ok((serde_json::from_value(data).map_err(|_| DAMAGED)?, picked))
    }

    /// Checks its mods and reads its level, or gives the first fault.
    pub fn open(&self) -> Result<Guest, Problem> {
        let mods = self.mods.iter().map(|each| each.read(&Silent(&each.files))).collect::<Result<Vec<_>, _>>()?;
        if mods.iter().any(|each| each.id == CORE) {
            return Err(Problem::error(tr!("link-replaces-core")));
        }
        let offer = match (&self.level, mods.last()) {
            (Some(level), _) => Offer::Level(level.read()?.into()),
            (None, Some(pack)) if !pack.levels.is_empty() => Offer::Pack(pack.clone()),
            (None, _) => return Err(Problem::error(tr!("link-empty"))),
        };
        Ok(Guest { mods, offer })
    }
}

impl LinkedLevel {
    fn read(&self) -> Result<World, Problem> {
        let mut source = LevelSource::from_toml("level.toml", &self.text, &Silent(&self.files))?;
        source.file = format!("{}.toml", safe_stem(&source.id));
        let colors = self.palette.iter().filter_map(|(key, color)| Some((key.clone(), Color::parse(color)?)));
        Ok(World {
            id: "link".into(),
            kind: WorldKind::Linked,
            palette: Palette(colors.collect()),
            ..World::loose(&tr!("link-world"), vec![source])
        })
    }
}

impl Guest {
    /// `library` with what the link holds, which stands in for any mods of the same ids.
    pub fn join(&self, library: &Library) -> Result<Library, Problem> {
        let mut joined = library.with_mods(&self.mods)?;
        if let Offer::Level(world) = &self.offer {
            joined.worlds.push(World::clone(world));
        }
        Ok(joined)
    }

    /// Its worlds alone, with the core, so that it plays the same for everyone.
    pub fn library(&self) -> Result<Library, Problem> {
        self.join(&Library::new(Catalog::build(vec![crate::built_in::core()]).0, Vec::new()))
    }
}

/// The format's digits, and what follows them.
fn split(text: &str) -> Option<(&str, &str)> {
    let (format, rest) = text.split_once(MARK)?.1.split_once('=')?;
    (!format.is_empty() && format.bytes().all(|digit| digit.is_ascii_digit())).then_some((format, rest))
}

/// On a site a sound is the name of a file to fetch, and a link must not make a page fetch anything.
struct Silent<'a>(&'a Bundle);

impl Files for Silent<'_> {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        match AssetKind::Sound.fits(path) {
            true => Err(tr!("link-has-sound", path = quoted(path))),
            false => self.0.read(path),
        }
    }
}

fn shipped(Portable { manifest, files }: Portable) -> SiteMod {
    SiteMod { manifest: manifest.into(), files: files.iter().collect() }
}

fn words_of(mods: Vec<&Mod>) -> Vec<SiteMod> {
    mods.into_iter().rev().map(|each| shipped(Portable::words_of(each))).collect()
}

/// The level with its mods' nouns as its own, if it then needs no mod to play the same.
fn standing_alone(level: &Level, file: &LevelFile, owner: Option<&str>, catalog: &Catalog) -> Option<LevelFile> {
    let vocabulary = file.vocabulary(catalog, owner);
    let names = level.lexicon.nouns().map(|(_, noun)| &*noun.name).chain(file.decor.iter().map(String::as_str));
    let lent = names.filter_map(|name| {
        let entry = vocabulary.get(name).filter(|entry| entry.source.is_some_and(|source| source.id != CORE))?;
        if let Meaning::Noun(look) = entry.meaning { Some((name.to_owned(), look.clone())) } else { None }
    });
    let nouns = file.nouns.clone().into_iter().chain(lent).collect();
    let alone = LevelFile { nouns, requires: BTreeMap::new(), ..file.clone() };
    let core = Catalog::build(vec![catalog.get(CORE)?.clone()]).0;
    let compiled = Level::compile(alone, "", None, &core).ok()?;
    (compiled.fingerprint() == level.fingerprint()).then_some(compiled.file)
}
