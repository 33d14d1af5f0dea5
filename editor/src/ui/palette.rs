//! Every word and object that can be placed, and the field for whole sentences.

use std::sync::Arc;

use egui::{Id, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use miau_engine::catalog::{Meaning, Vocabulary};
use miau_engine::level::Piece;
use miau_engine::words::{BuiltIn, Class, Topic, fold};
use miau_engine::{Catalog, Format, LevelFile, Name, Pos, Size, limits};
use miau_language::{authored, tr};
use strum::VariantArray;

use super::format::upgrade_button;
use super::widgets::{self, section};
use crate::editor::Editor;
use crate::editor::panels::{Field, Group, Palette};
use crate::host::Pictures;
use crate::model::{Floating, Grid};

/// The smallest tile.
const TILE: f32 = 36.0;

fn help(name: &Name, vocabulary: &Vocabulary) -> String {
    match vocabulary.meaning_of(name) {
        Some(Meaning::BuiltIn(BuiltIn::Level)) if !name.is_word() => tr!("editor-about-level-icon"),
        Some(Meaning::BuiltIn(word)) => word.help_in(vocabulary.format()),
        Some(Meaning::Property(property)) => authored(&property.help),
        Some(Meaning::Verb(verb)) => authored(&verb.help),
        Some(Meaning::Condition(condition)) => authored(&condition.help),
        Some(Meaning::Noun(_)) if name.is_word() => tr!("editor-about-noun"),
        Some(Meaning::Noun(_)) => tr!("editor-about-object"),
        None => tr!("editor-about-unknown"),
    }
}

/// A name's tooltip.
pub fn describe(ui: &mut Ui, name: &Name, vocabulary: &Vocabulary) {
    let (shown, in_files) = (name.shown(), name.to_string());
    ui.strong(&shown);
    if shown != in_files {
        widgets::note(ui, widgets::spelling(&in_files));
    }
    ui.label(help(name, vocabulary));
}

/// The names that the level would have in the newest format.
fn newest_vocabulary<'a>(keys: &'a LevelFile, catalog: &'a Catalog, owner: Option<&str>) -> Vocabulary<'a> {
    Vocabulary::new(catalog, Format::NEWEST, &keys.nouns, owner, keys.requires.keys())
}

fn object_and_word(noun: &str) -> [Name; 2] {
    [Name::object(noun), Name::word(noun)]
}

/// The words that format 2 added, by topic, but for those whose names mean something else in this level.
fn later_groups(vocabulary: &Vocabulary) -> impl Iterator<Item = Group> {
    let is_free =
        |word: &BuiltIn| vocabulary.get(word.name()).is_none_or(|it| matches!(it.meaning, Meaning::BuiltIn(_)));
    Topic::VARIANTS.iter().map(move |&topic| {
        let words = BuiltIn::all(Format::NEWEST).filter(|word| word.since() > Format::One && word.topic() == topic);
        let (with_objects, others): (Vec<_>, Vec<_>) = words.filter(is_free).partition(|word| word.emoji().is_some());
        let pairs = with_objects.iter().flat_map(|word| object_and_word(word.name()));
        let names = pairs.chain(others.iter().map(|word| Name::word(word.name()))).collect();
        Group { title: topic.to_string(), names, needs_upgrade: vocabulary.format() < Format::NEWEST }
    })
}

/// Folded, as [`Name::text`] is.
fn translated(name: &Name) -> String {
    fold(&miau_language::word(name.text()))
}

/// Each name under the source that the level would take it from. A search looks at names, translated or not, then at help.
fn groups(keys: &LevelFile, catalog: &Catalog, owner: Option<&str>, search: &str) -> Vec<Group> {
    let (for_words, for_objects) = (keys.vocabulary(catalog, owner), keys.vocabulary_for_pieces(catalog, owner));
    let group = |title, names| Group { title, names, needs_upgrade: false };
    let built_in = |properties: bool| {
        let words = BuiltIn::all(Format::One).filter(|word| (word.class() == Class::Property) == properties);
        words.map(|word| Name::word(word.name())).collect()
    };
    let own = keys.nouns.keys().flat_map(|noun| object_and_word(noun));
    let mut groups = vec![
        group(tr!("editor-palette-this-level"), own.chain(keys.inert.iter().map(|name| Name::word(name))).collect()),
        group(tr!("editor-palette-grammar"), built_in(false)),
        group(tr!("editor-palette-properties"), built_in(true)),
    ];
    for each in catalog.mods() {
        let is_its =
            |name: &&String| for_objects.get(name).and_then(|entry| entry.source).is_some_and(|it| it.id == each.id);
        let nouns = each.nouns.keys().filter(is_its).flat_map(|noun| object_and_word(noun));
        let words = each.words().skip(each.nouns.len()).filter(is_its).map(|name| Name::word(name));
        groups.push(group(authored(&each.name), nouns.chain(words).collect()));
    }
    groups.extend(later_groups(&for_words));
    let (wanted, newest) = (fold(search.trim().trim_matches(['[', ']'])), newest_vocabulary(keys, catalog, owner));
    let is_called = |name: &Name| name.text().contains(&wanted) || translated(name).contains(&wanted);
    let by_name = groups.iter().flat_map(|group| &group.names).any(is_called);
    for Group { names, needs_upgrade, .. } in &mut groups {
        let vocabulary = if *needs_upgrade { &newest } else { &for_words };
        names.retain(|name| match by_name {
            true => is_called(name),
            false => vocabulary.is_only_a_word(name.text()) && fold(&help(name, vocabulary)).contains(&wanted),
        });
    }
    groups.retain(|group| !group.names.is_empty());
    groups
}

impl Palette {
    /// What Enter in the search field takes: the name as a map or the board would have it, or else the first that is listed.
    fn best_match(&self) -> Option<&Name> {
        let (typed, names) = (self.search.trim(), || self.groups.iter().flat_map(|group| &group.names));
        let spelled = || names().find(|name| name.to_string() == typed || name.shown() == typed);
        let named = || names().find(|name| name.text() == fold(typed) || translated(name) == fold(typed));
        let begun = || names().find(|name| name.to_string().starts_with(typed) || name.shown().starts_with(typed));
        spelled().or_else(named).or_else(begun).or_else(|| names().next())
    }
}

/// Whether the level would know this word after an upgrade, and does not now.
fn needs_upgrade(name: &str, vocabulary: &Vocabulary) -> bool {
    vocabulary.get(name).is_none() && BuiltIn::named(name, Format::NEWEST).is_some()
}

/// A word is typed as its tile has it, or else as files do.
fn read_sentence(text: &str, vocabulary: &Vocabulary) -> Result<Grid, String> {
    let names = vocabulary.names();
    let on_tile = |typed: &str| names.iter().copied().find(|name| fold(&miau_language::word(name)) == fold(typed));
    let words: Vec<Name> = text.split_whitespace().map(|typed| Name::word(on_tile(typed).unwrap_or(typed))).collect();
    if let Some(unknown) = words.iter().find(|word| vocabulary.get(word.text()).is_none()) {
        return Err(match BuiltIn::named(unknown.text(), Format::NEWEST) {
            Some(word) => tr!("editor-sentence-needs-format", word = unknown, format = word.since().number()),
            None => vocabulary.unknown(unknown.text(), true),
        });
    }
    if !(1..=limits::BOARD_SIDE).contains(&words.len()) {
        return Err(tr!("editor-sentence-length", most = limits::BOARD_SIDE));
    }
    let pieces: Vec<Piece> =
        words.into_iter().zip(0..=u8::MAX).map(|(word, x)| Piece::new(Pos::new(x, 0), word)).collect();
    Ok(Grid::from_pieces(Size::new(pieces.len() as u16, 1), &pieces, Default::default(), 0))
}

pub fn show(editor: &mut Editor, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let (keys, catalog, owner) = (editor.draft().keys.clone(), editor.catalog.clone(), editor.owner.clone());
    let vocabulary = editor.preview().vocabulary(&keys, &catalog, owner.as_deref());
    let (mut chosen, mut upgrades) = (None, false);
    let (palette, bench) = (&mut editor.panels.palette, &mut editor.bench);

    let field =
        widgets::lone_line(ui, Id::new(Field::Sentence), &mut palette.sentence, &tr!("editor-palette-sentence"));
    palette.was_refused &= !field.changed();
    let is_entered = widgets::is_entered(&field);
    match (is_entered || palette.was_refused).then(|| read_sentence(&palette.sentence, &vocabulary)) {
        Some(Ok(sentence)) if is_entered => {
            bench.hold(Floating::sentence(sentence));
            (palette.sentence, palette.was_refused) = (String::new(), false);
        }
        Some(Err(reason)) => {
            palette.was_refused = true;
            widgets::error(ui, reason);
            if palette.sentence.split_whitespace().any(|word| needs_upgrade(&fold(word), &vocabulary)) {
                upgrades = upgrade_button(ui);
            }
            if is_entered {
                field.request_focus();
            }
        }
        _ => palette.was_refused = false,
    }

    let mut adds_noun = false;
    let field = widgets::from_right(ui, |ui| {
        adds_noun = widgets::sign(ui, true, "+", &tr!("editor-palette-add-noun"));
        widgets::lone_line(ui, Id::new(Field::Search), &mut palette.search, &tr!("editor-palette-search"))
    });
    let is_current = |(old, old_keys, search): &(Arc<Catalog>, Arc<LevelFile>, String)| {
        Arc::ptr_eq(old, &catalog) && *old_keys == keys && *search == palette.search
    };
    if palette.language.has_changed() || !palette.source.as_ref().is_some_and(is_current) {
        palette.groups = groups(&keys, &catalog, owner.as_deref(), &palette.search);
        palette.source = Some((catalog.clone(), keys.clone(), palette.search.clone()));
    }
    if let Some(name) = palette.best_match().filter(|_| widgets::is_entered(&field) && !palette.search.is_empty()) {
        chosen = Some(name.clone());
        palette.search.clear();
    }

    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let newest = newest_vocabulary(&keys, &catalog, owner.as_deref());
        let first_later = palette.groups.iter().position(|group| group.needs_upgrade);
        for (place, group) in palette.groups.iter().enumerate() {
            if Some(place) == first_later {
                ui.add_space(10.0);
                widgets::note(ui, tr!("editor-palette-needs-upgrade", format = keys.format.number()));
                upgrades |= upgrade_button(ui);
            }
            section(ui, &group.title);
            let vocabulary = if group.needs_upgrade { &newest } else { &vocabulary };
            chosen = tiles(ui, place, group, &bench.brush, vocabulary, pictures).or(chosen.take());
        }
        if palette.groups.is_empty() {
            widgets::note(ui, tr!("editor-palette-nothing-found"));
        }
        widgets::follow_focus(ui);
    });
    match chosen {
        Some(name) if needs_upgrade(name.text(), &vocabulary) => editor.offer_upgrade(Some(name)),
        Some(name) => editor.bench.choose_brush(name),
        None if upgrades => editor.offer_upgrade(None),
        None if adds_noun => editor.pick_noun(""),
        None => {}
    }
}

/// An even number of columns keeps each object beside its word. Only the tiles near the view are made.
fn tiles(
    ui: &mut Ui,
    place: usize,
    Group { names, needs_upgrade, .. }: &Group,
    brush: &Name,
    vocabulary: &Vocabulary,
    pictures: &mut dyn Pictures,
) -> Option<Name> {
    let width = ui.available_width() - 4.0;
    let columns = ((width / TILE) as usize / 2 * 2).clamp(2, 6);
    let side = (width / columns as f32).floor();
    let (_, area) = ui.allocate_space(vec2(width, side * names.len().div_ceil(columns) as f32));
    let mut chosen = None;
    for (index, name) in names.iter().enumerate() {
        let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * side;
        let rect = Rect::from_min_size(corner, Vec2::splat(side));
        if ui.clip_rect().expand(2.0 * side).intersects(rect) {
            let response = ui.interact(rect, Id::new(("tile", place, name)), Sense::click());
            widgets::paint_tile(ui, &response, name == brush, &name.shown());
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if *needs_upgrade { 0.55 } else { 1.0 });
            pictures.paint(&painter, rect.shrink(2.0), name, vocabulary);
            if response.on_hover_ui(|ui| describe(ui, name, vocabulary)).clicked() {
                ui.memory_mut(|memory| memory.stop_text_input());
                chosen = Some(name.clone());
            }
        }
    }
    chosen
}
