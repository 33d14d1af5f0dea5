//! Every word and object that can be placed, and the field for whole sentences.

use std::sync::Arc;

use egui::{Id, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use miau_engine::catalog::{Meaning, Vocabulary};
use miau_engine::level::Piece;
use miau_engine::words::{BuiltIn, Class, fold};
use miau_engine::{Catalog, LevelFile, Name, Pos, Size, limits};

use super::widgets::{self, section};
use crate::editor::Editor;
use crate::editor::panels::{Field, Palette};
use crate::host::Pictures;
use crate::model::{Floating, Grid};

/// The smallest tile.
const TILE: f32 = 36.0;

fn help<'a>(name: &Name, vocabulary: &Vocabulary<'a>) -> &'a str {
    match vocabulary.get(name.text()).map(|entry| entry.meaning) {
        Some(Meaning::BuiltIn(word)) => word.help(),
        Some(Meaning::Property(property)) => &property.help,
        Some(Meaning::Noun(_)) if name.is_word() => "A noun. In a sentence it stands for all its objects.",
        Some(Meaning::Noun(_)) => "An object. It does only what the rules say of it.",
        None => "No enabled mod has this name. It is kept, and saved as it is.",
    }
}

/// A name's tooltip.
pub fn describe(ui: &mut Ui, name: &Name, vocabulary: &Vocabulary) {
    ui.strong(name.to_string());
    ui.label(help(name, vocabulary));
}

/// Each name under the source that the level would take it from. A search looks at names, then at help.
fn groups(vocabulary: &Vocabulary, keys: &LevelFile, search: &str) -> Vec<(String, Vec<Name>)> {
    let built_in = |properties: bool| {
        let words = BuiltIn::all(keys.format).filter(|word| (word.class() == Class::Property) == properties);
        words.map(|word| Name::word(word.name())).collect()
    };
    let both = |noun: &String| [Name::object(noun), Name::word(noun)];
    let mut groups: Vec<(String, Vec<Name>)> = vec![("This level".into(), keys.nouns.keys().flat_map(both).collect())];
    groups.extend([("Grammar".into(), built_in(false)), ("Properties".into(), built_in(true))]);
    for each in vocabulary.catalog().mods() {
        let is_its =
            |name: &&String| vocabulary.get(name).and_then(|entry| entry.source).is_some_and(|it| it.id == each.id);
        let properties = each.properties.keys().filter(is_its).map(|name| Name::word(name));
        groups.push((each.name.clone(), each.nouns.keys().filter(is_its).flat_map(both).chain(properties).collect()));
    }
    let wanted = fold(search.trim());
    let by_name = groups.iter().flat_map(|(_, names)| names).any(|name| name.text().contains(&wanted));
    let is_wanted = |name: &Name| match by_name {
        true => name.text().contains(&wanted),
        false => vocabulary.is_only_a_word(name.text()) && fold(help(name, vocabulary)).contains(&wanted),
    };
    groups.iter_mut().for_each(|(_, names)| names.retain(is_wanted));
    groups.retain(|(_, names)| !names.is_empty());
    groups
}

impl Palette {
    /// What Enter in the search field takes: the name as a map would read it, or else the first that is listed.
    fn best_match(&self) -> Option<&Name> {
        let (typed, names) = (self.search.trim(), || self.groups.iter().flat_map(|(_, names)| names));
        let spelled = || names().find(|name| name.to_string() == typed);
        let named = || names().find(|name| name.text() == fold(typed));
        let begun = || names().find(|name| name.to_string().starts_with(typed));
        spelled().or_else(named).or_else(begun).or_else(|| names().next())
    }
}

fn read_sentence(text: &str, vocabulary: &Vocabulary) -> Result<Grid, String> {
    let words: Vec<Name> = text.split_whitespace().map(Name::word).collect();
    if let Some(unknown) = words.iter().find(|word| vocabulary.get(word.text()).is_none()) {
        return Err(vocabulary.unknown(unknown.text(), true));
    }
    if !(1..=limits::BOARD_SIDE).contains(&words.len()) {
        return Err(format!("type 1 to {} words, such as: wall is stop", limits::BOARD_SIDE));
    }
    let pieces: Vec<Piece> =
        words.into_iter().zip(0..=u8::MAX).map(|(word, x)| Piece::new(Pos::new(x, 0), word)).collect();
    Ok(Grid::from_pieces(Size::new(pieces.len() as u16, 1), &pieces, Default::default(), 0))
}

pub fn show(editor: &mut Editor, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let (keys, catalog, owner) = (editor.draft().keys.clone(), editor.catalog.clone(), editor.owner.clone());
    let vocabulary = keys.vocabulary(&catalog, owner.as_deref());
    let (palette, bench) = (&mut editor.panels.palette, &mut editor.bench);

    let field = ui.add(widgets::line(ui, &mut palette.sentence, "Type a sentence (T)").id(Id::new(Field::Sentence)));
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
            if is_entered {
                field.request_focus();
            }
        }
        _ => palette.was_refused = false,
    }

    let mut adds_noun = false;
    let field = widgets::from_right(ui, |ui| {
        adds_noun = widgets::sign(ui, true, "+", "Add a noun (N)");
        ui.add(widgets::line(ui, &mut palette.search, "Search (/)").id(Id::new(Field::Search)))
    });
    let is_current = |(old, old_keys, search): &(Arc<Catalog>, Arc<LevelFile>, String)| {
        Arc::ptr_eq(old, &catalog) && *old_keys == keys && *search == palette.search
    };
    if !palette.source.as_ref().is_some_and(is_current) {
        palette.groups = groups(&vocabulary, &keys, &palette.search);
        palette.source = Some((catalog.clone(), keys.clone(), palette.search.clone()));
    }
    if let Some(name) = palette.best_match().filter(|_| widgets::is_entered(&field) && !palette.search.is_empty()) {
        bench.choose_brush(name.clone());
        palette.search.clear();
    }

    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (title, names) in &palette.groups {
            section(ui, title);
            tiles(ui, names, &bench.brush, &vocabulary, pictures).into_iter().for_each(|name| bench.choose_brush(name));
        }
        if palette.groups.is_empty() {
            widgets::note(ui, "No word is called that. Add it as a noun with +.");
        }
        widgets::follow_focus(ui);
    });
    if adds_noun {
        editor.pick_noun("");
    }
}

/// An even number of columns keeps each object beside its word. Only the tiles near the view are made.
fn tiles(
    ui: &mut Ui,
    names: &[Name],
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
            let response = ui.interact(rect, Id::new(("tile", name)), Sense::click());
            widgets::paint_tile(ui, &response, name == brush, &name.to_string());
            pictures.paint(ui.painter(), rect.shrink(2.0), name, vocabulary);
            if response.on_hover_ui(|ui| describe(ui, name, vocabulary)).clicked() {
                ui.memory_mut(|memory| memory.stop_text_input());
                chosen = Some(name.clone());
            }
        }
    }
    chosen
}
