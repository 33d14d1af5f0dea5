//! Plain data to a [`LevelFile`].

use std::collections::{BTreeMap, BTreeSet};

use miau_language::{text, tr};
use serde_json::Value;
use strum::{Display, VariantArray};

use super::map::{self, Legend};
use super::{Gate, Intended, LevelFile, Options, Piece, Waypoint};
use crate::catalog::{AssetKind, Catalog, CounterDef, Files, Sound, read_definitions, read_nouns, read_requires};
use crate::data::{Field, Layout, Path, Severity, Table, did_you_mean, quoted};
use crate::pattern::Passes;
use crate::reaction::{Owner, read_initial, read_reactions};
use crate::words::{check_new_name, fold};
use crate::{Format, Name, Pos, Size, limits, parse_moves};

const LAST_CELL: i64 = limits::BOARD_SIDE as i64 - 1;

/// As much of a level as could be read.
#[derive(Clone, Debug)]
pub struct Read {
    pub file: LevelFile,
    /// How many of its pieces the map gave; the rest came from `objects`.
    pub mapped: usize,
    /// The entries of lists that are not in `file`, because of an error.
    pub left_out: Vec<Path>,
}

pub(crate) fn read_level(root: &Field, catalog: &Catalog, owner: Option<&str>, files: &dyn Files) -> Option<Read> {
    let mut table = root.table()?;
    let mut file = LevelFile {
        format: table.level_format()?,
        id: table.text("id"),
        name: table.text("name"),
        author: table.text("author"),
        hints: table.get("hint").map_or(Vec::new(), |field| read_hints(&field)),
        story: table.newer("story", text!("wanted-text"), Value::is_string).and_then(|field| field.text()),
        solution: table
            .get("solution")
            .and_then(|field| field.text().filter(|text| field.check(parse_moves(text)).is_some())),
        music: table.get("music").and_then(|field| Sound::read(&field, AssetKind::Music, files)),
        plain_win: table.flag("plain_win"),
        intended: Intended::read(&mut table),
        is_map: table
            .newer("is_map", text!("wanted-flag"), Value::is_boolean)
            .is_some_and(|field| *field.value == true),
        decor: table
            .newer("decor", text!("wanted-nouns"), is_list_of_texts)
            .map_or(Vec::new(), |list| read_decor(&list)),
        generator: table.get("generator").and_then(|field| field.table().and(field.value.as_object().cloned())),
        legend: read_legend(table.entries("legend")),
        given: table.each("given", Field::text),
        nouns: read_nouns(table.entries("nouns"), files),
        requires: read_requires(table.entries("requires"), |_, written| written),
        options: Options {
            blocked: table.choice("blocked").unwrap_or_default(),
            sink: table.choice("sink").unwrap_or_default(),
            tie: table.choice("tie").unwrap_or_default(),
            on_death: table.choice("on_death").unwrap_or_default(),
            clock: table.integer("clock", 0..=1_000_000),
        },
        auto_wait_ms: table.integer("auto_wait_ms", 50..=600_000),
        patterns: table.get("patterns").and_then(|field| read_patterns(&field)).unwrap_or_default(),
        counters: read_definitions(table.entries("counters"), text!("defined-twice-counter"), CounterDef::read),
        initial: table.each("initial", read_initial),
        hidden: table.get("hidden").map_or(Vec::new(), |list| read_reactions(&list, Owner::Level)),
        notebook: table.newer("notebook", text!("wanted-name"), Value::is_string).and_then(|field| field.text()),
        ..LevelFile::default()
    };
    if file.is_map {
        file.cleared_at = table.integer("cleared_at", 0..=Gate::MOST.into());
    }
    if file.format >= Format::Two {
        file.inert =
            table.each("inert", |field| name(field).filter(|name| field.check(check_new_name(name)).is_some()));
        let help = table.newer("help", text!("wanted-help"), Value::is_object);
        file.help = help.map_or(BTreeMap::new(), |help| read_help(&help, &file.inert));
        file.spellable = table.get("spellable").map(|list| list.each(name));
        file.paths = table.each("paths", name);
        file.order = table.choice("order").unwrap_or_default();
    }
    let mapped = read_board(&mut table, &mut file, catalog, owner);
    warn_of_strays_in_legend(&mut table, &file.legend);
    table.explain_strays();
    table.finish(Severity::Warning);
    Some(Read { file, mapped, left_out: root.report.take_left_out() })
}

fn name(field: &Field) -> Option<String> {
    field.text().map(|text| fold(text.trim()))
}

fn is_list_of_texts(value: &Value) -> bool {
    let is_lua_list = value.as_object().is_some_and(|entries| entries.is_empty());
    is_lua_list || value.as_array().is_some_and(|items| items.iter().all(Value::is_string))
}

fn read_hints(field: &Field) -> Vec<String> {
    let hints = field.each(Field::text);
    if hints.len() > limits::HINTS {
        field.error(tr!("level-too-many-hints", count = limits::HINTS));
    }
    hints
}

fn read_help(table: &Field, inert: &[String]) -> BTreeMap<String, String> {
    let read = |(key, field): &(&str, Field)| {
        let name = fold(key);
        if !inert.contains(&name) {
            field.warn(tr!("level-help-not-inert", name = quoted(key), guess = did_you_mean(key, inert)));
            return None;
        }
        Some((name, field.text()?))
    };
    table.entries().iter().filter_map(read).collect()
}

fn read_decor(list: &Field) -> Vec<String> {
    let mut nouns = list.each(name);
    if nouns.len() > limits::DECOR_NOUNS {
        list.error(tr!("level-too-much-decor", count = limits::DECOR_NOUNS));
        nouns.clear();
    }
    nouns
}

fn read_patterns(field: &Field) -> Option<Passes> {
    let mut table = field.table()?;
    let passes = Passes::read(&mut table);
    table.finish(Severity::Error);
    Some(passes)
}

fn read_legend(entries: Vec<(&str, Field)>) -> Legend {
    let read = |(short, field): &(&str, Field)| {
        let long = field.text()?;
        let is_one_cell = Layout::Spaced.cells(short).eq([*short]) && Layout::Spaced.cells(&long).count() == 1;
        let entry = is_one_cell.then(|| (short.to_string(), long));
        field.check(entry.ok_or(text!("legend-bad-entry")))
    };
    entries.iter().filter_map(read).collect()
}

/// A level's key below `[legend]` can pass for a short name, and would then be lost without a word.
fn warn_of_strays_in_legend(table: &mut Table, legend: &Legend) {
    for (short, field) in table.entries("legend") {
        let is_in_map = || table.field.value["map"].to_string().contains(short);
        if table.lacks(short) && legend.contains_key(short) && !is_in_map() {
            field.warn(tr!("legend-unused"));
        }
    }
}

/// Fills in the size and the pieces, and returns how many of those the map gave.
fn read_board(table: &mut Table, file: &mut LevelFile, catalog: &Catalog, owner: Option<&str>) -> usize {
    let mut parsed = map::ParsedMap::default();
    let map_field = table.get("map");
    if let Some(field) = &map_field {
        let text = field.each(Field::text).join("\n");
        parsed = map::parse(&text, &file.legend, &file.vocabulary_for_pieces(catalog, owner));
        parsed.problems.drain(..).for_each(|problem| field.report.add(problem.at(field.path.clone())));
    }
    let objects = table.get("objects").map_or(Vec::new(), |list| list.items());
    let listed: Vec<(&Field, Piece)> =
        objects.iter().filter_map(|field| Some((field, field.kept(read_object(field, file.is_map))?))).collect();

    let mut side = |key: &'static str, of_map: u16, along: fn(Pos) -> u8| {
        let reach = || listed.iter().map(|(_, piece)| u16::from(along(piece.pos)) + 1).max().unwrap_or(0);
        let Some(field) = table.get(key) else { return if map_field.is_some() { of_map } else { reach() } };
        let stated = field.integer(1..=LAST_CELL + 1).unwrap_or(of_map);
        if stated < of_map {
            field.error(match key {
                "width" => tr!("level-map-wider", actual = of_map, stated),
                _ => tr!("level-map-higher", actual = of_map, stated),
            });
        }
        stated.max(of_map)
    };
    file.size =
        Size::new(side("width", parsed.size.width, |pos| pos.x), side("height", parsed.size.height, |pos| pos.y));
    if file.size.area() == 0 && !table.field.report.has_errors() {
        table.field.error(tr!("level-no-board"));
    }

    let mapped = parsed.pieces.len();
    file.pieces = file.order.arrange(parsed.layers.into_iter().zip(parsed.pieces).collect());
    let mut labels = BTreeSet::new();
    for (field, piece) in listed {
        if let Some(label) = piece.label.as_ref().filter(|&label| !labels.insert(label.clone())) {
            field.error(tr!("object-id-taken", id = quoted(label)));
        }
        if field.kept(file.size.cell(piece.pos.x.into(), piece.pos.y.into())).is_some() {
            file.pieces.push(piece);
        } else {
            field.error(tr!("cell-off-board", cell = piece.pos, width = file.size.width, height = file.size.height));
        }
    }
    mapped
}

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Class {
    Word,
    Object,
}

fn read_object(field: &Field, is_on_map: bool) -> Option<Piece> {
    let mut table = field.table()?;
    let [x, y] = ["x", "y"].map(|key| table.require(key)?.integer(0..=LAST_CELL));
    let name = match (table.choice("kind"), table.text("text"), table.text("noun")) {
        (Some(Class::Word) | None, Some(text), None) => Some(Name::word(text.trim())),
        (Some(Class::Object) | None, None, Some(noun)) => Some(Name::object(noun.trim())),
        _ => field.check(Err(tr!("object-bad-kind"))),
    };
    let (facing, label) = (table.choice("facing").unwrap_or_default(), table.text("id"));
    let waypoint = is_on_map.then(|| Waypoint::read(&mut table)).flatten();
    table.finish(Severity::Warning);
    Some(Piece { pos: Pos::new(x?, y?), name: name?, facing, label, waypoint })
}
