//! One level, from its two files to a [`LevelFile`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_engine::level::{Blocked, Gate, LevelFile, Options, Order, Piece};
use miau_engine::{Format, LevelSource, Problem};
use miau_language::tr;

use super::board::{Board, Term, Thing};
use super::ini::{Ini, prose};
use super::layers;
use super::looks::Looks;
use super::names::{Names, is_built_in};
use super::pack::Pack;
use super::route;
use super::slots::{Role, Slots, WORD_PREFIX};
use crate::file_stems::safe_stem;

/// A level of a pack. It needs no mod but the core.
#[derive(Clone, Debug)]
pub struct Converted {
    pub file: LevelFile,
    /// The words, in capitals, that MIAU lacks and that the level depends on. They are there, but do nothing.
    pub needs: Vec<String>,
    /// The made-up properties, in capitals, which do nothing in Baba Is You either.
    pub made_up: Vec<String>,
    /// What is wrong with its pictures.
    pub warnings: Vec<Problem>,
    /// The stems of the levels that its icons open, in the order of their labels.
    pub(super) leads_to: Vec<String>,
}

impl Converted {
    /// The pictures that its nouns name.
    pub fn pictures(&self) -> BTreeMap<String, Arc<[u8]>> {
        self.file.assets().map(|image| (image.path.clone(), image.bytes.clone())).collect()
    }

    /// The level as if it had been read from a TOML file called `shown`.
    pub fn source(&self, shown: &str) -> Result<LevelSource, Problem> {
        LevelSource::from_toml(shown, &self.file.to_toml(), &self.pictures())
    }
}

impl Pack<'_> {
    /// Converts the `.l` file with this name, and the `.ld` beside it.
    pub fn level(&self, name: &str) -> Result<Converted, Problem> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let settings_name = self.find(&format!("{stem}.ld"));
        let in_tiles = |problem: Problem| problem.in_file(self.shown(name));
        let in_settings = |problem: Problem| problem.in_file(self.shown(settings_name.unwrap_or_default()));

        let layers = self.read(name).and_then(|bytes| layers::read(&bytes)).map_err(in_tiles)?;
        let missing = || Problem::error(tr!("biy-settings-missing", stem));
        let settings = self.read(settings_name.ok_or_else(missing).map_err(in_tiles)?);
        let settings = settings.and_then(|bytes| read_settings(&bytes)).map_err(in_settings)?;
        let slots = Slots::read(&settings).map_err(in_settings)?;
        let board = Board::from_tiles(&layers, &slots).map_err(in_tiles)?;
        self.convert(stem, &settings, &slots, board).map_err(in_settings)
    }

    fn convert<'a>(&self, stem: &str, ld: &Ini, slots: &'a Slots, mut board: Board<'a>) -> Result<Converted, Problem> {
        let general = ld.section("general");
        let is_map = general.number("leveltype")? == Some(1);
        let cleared_at = if is_map { general.number("unlockcount")?.filter(|&wins| wins > 0) } else { None };
        board.add_map_things(ld, slots, is_map)?;
        let things = board.things_by_age();
        let terms: BTreeSet<Term> = things.iter().map(|thing| thing.term).collect();
        let mut names = Names::of(&terms);
        let spellable = self.spellable(&terms, ld, slots, &mut names)?;

        let (nouns, inert): (Vec<_>, Vec<_>) = names.own().partition(|((role, _), _)| *role <= Role::Noun);
        let used_first = board.slots.iter().map(|&slot| &slots.all[slot]).chain(&slots.all).collect();
        let mut looks = Looks::new(self, general.text("palette"), used_first, nouns.iter().map(|((_, name), _)| *name));
        let look = |&((_, old), new): &(Term, &str)| Some((new.to_owned(), looks.of(old, new)?));
        let piece = |thing: &Thing| Piece {
            facing: thing.facing,
            waypoint: thing.waypoint.clone().unless_plain(),
            ..Piece::new(thing.pos, names.name(thing.term))
        };
        let paths = board.paths.iter().filter(|path| terms.contains(path));
        let file = LevelFile {
            format: Format::Two,
            id: Some(safe_stem(stem)),
            name: general.prose("name"),
            author: general.prose("author").or_else(|| self.author.clone()),
            hints: Vec::from_iter(hint(ld)?),
            is_map,
            cleared_at: cleared_at.map(|wins| wins.min(Gate::MOST.into()) as u32),
            size: board.size,
            order: Order::Columns,
            pieces: things.iter().map(piece).collect(),
            nouns: nouns.iter().filter_map(look).collect(),
            inert: inert.iter().map(|(_, name)| name.to_string()).collect(),
            spellable,
            paths: paths.map(|&path| names.name(path).text().into()).collect(),
            options: Options { blocked: Blocked::Wait, ..Options::default() },
            ..LevelFile::default()
        };

        let unknown = || terms.iter().filter(|&&term| term.0 != Role::Object && !is_built_in(term));
        let capitals = |(_, name): &Term| name.to_uppercase();
        let is_needed = |term: &&Term| self.gives_meaning_to(**term, slots);
        Ok(Converted {
            file,
            needs: unknown().filter(is_needed).map(capitals).collect(),
            made_up: unknown().filter(|term| term.0 == Role::Property && !is_needed(term)).map(capitals).collect(),
            warnings: looks.warnings,
            leads_to: route::exits(ld)?,
        })
    }

    /// Whether a word that MIAU lacks has an effect where the pack was made, as far as that can be told.
    fn gives_meaning_to(&self, (role, name): Term, slots: &Slots) -> bool {
        match role {
            Role::Property => self.is_scripted,
            Role::Noun if slots.all.iter().any(|slot| slot.role == Role::Object && slot.name == name) => false,
            Role::Noun => self.is_scripted || name.starts_with(WORD_PREFIX) || name.starts_with("group"),
            _ => true,
        }
    }

    /// The words of the level's palette that its letters could spell. `None` if it has no letters.
    fn spellable<'a>(
        &self,
        terms: &BTreeSet<Term>,
        settings: &Ini,
        slots: &'a Slots,
        names: &mut Names<'a>,
    ) -> Result<Option<Vec<String>>, Problem> {
        let letters: String = terms.iter().filter(|(role, _)| *role == Role::Letter).map(|(_, name)| *name).collect();
        if letters.is_empty() {
            return Ok(None);
        }
        let entries = settings.list("currobjlist", "currobjlist_total", 1)?;
        let mut palette: Vec<_> = entries.iter().filter_map(|entry| slots.referred_to(entry.text("object")?)).collect();
        if palette.is_empty() || self.is_original_campaign {
            palette = (0..slots.all.len()).collect();
        }
        let words = palette.into_iter().map(|slot| (slots.all[slot].role, slots.all[slot].name.as_str()));
        let words = words.filter(|(role, name)| {
            ![Role::Object, Role::Letter].contains(role) && name.chars().all(|letter| letters.contains(letter))
        });
        let spellable: BTreeSet<&str> = words.filter(|&word| names.add_as_spelt(word)).map(|(_, name)| name).collect();
        Ok(Some(spellable.into_iter().map(String::from).collect()))
    }
}

fn read_settings(bytes: &[u8]) -> Result<Ini, Problem> {
    let settings = Some(Ini::read(bytes)?).filter(|settings| settings.has("general"));
    settings.ok_or_else(|| Problem::error(tr!("biy-no-general")))
}

/// The level's subtitle, and what its signs say.
fn hint(settings: &Ini) -> Result<Option<String>, Problem> {
    let specials = settings.list("specials", "specials", 0)?;
    let signs = specials.iter().filter_map(|special| special.text("data")?.strip_prefix("sign="));
    let signs = signs.filter_map(|lines| prose(&lines.replace('=', " ")));
    let texts: Vec<String> = settings.section("general").prose("subtitle").into_iter().chain(signs).collect();
    Ok((!texts.is_empty()).then(|| texts.join(" · ")))
}
