//! The nouns of a level or a pack, and adding one with an emoji or a picture file.

use std::collections::BTreeMap;

use egui::{Label, ScrollArea, Sense, Ui, Vec2};
use emojis::Emoji;
use miau_engine::catalog::{Color, NounDef, Picture, Terrain, Vocabulary};
use miau_engine::words::fold;
use miau_engine::{Dir, Name};
use miau_language::{text, tr};
use strum::VariantArray;

use super::modal::{DialogState, answers, title};
use super::terms;
use super::widgets::{self, by_default, choice, optional_text, removable, row};
use crate::editor::Editor;
use crate::editor::browser::Purpose;
use crate::editor::forms::NounPicker;
use crate::host::{Pictures, Storage};

const TILE: f32 = 38.0;

/// Whole names first, then whole words, then parts of words.
fn search(wanted: &str, pictures: &dyn Pictures) -> Vec<&'static Emoji> {
    let rank = |emoji: &Emoji| {
        let names = || emoji.shortcodes().chain([emoji.name()]);
        let has_word =
            || names().any(|name| name.split([' ', '_', '-']).any(|word| !word.is_empty() && word == wanted));
        let is_whole = emoji.as_str() == wanted || names().any(|name| name == wanted);
        [is_whole, has_word(), names().any(|name| name.contains(wanted))].iter().position(|&holds| holds)
    };
    let mut found: Vec<_> = emojis::iter()
        .filter(|emoji| pictures.has_emoji(emoji.as_str()))
        .filter_map(|emoji| Some((rank(emoji)?, emoji)))
        .collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, emoji)| emoji).collect()
}

impl NounPicker {
    pub fn show(
        &mut self,
        editor: &mut Editor,
        ui: &mut Ui,
        pictures: &mut dyn Pictures,
        storage: &dyn Storage,
    ) -> DialogState {
        if self.is_for_pack {
            return self.show_for_pack(editor, ui, pictures, storage);
        }
        title(ui, &if editor.shows_board() { tr!("editor-noun-for-level") } else { tr!("editor-noun-for-pack") });
        let named =
            by_default(row(ui, text!("editor-field-name"), |ui| ui.add(widgets::line(ui, &mut self.name, "jelly"))));
        let query = row(ui, text!("editor-noun-picture"), |ui| {
            ui.add(widgets::line(ui, &mut self.search, &tr!("editor-emoji-search")))
        });
        self.chosen.take_if(|_| query.changed());
        let (name, picture) = (fold(self.name.trim()), self.emoji_grid(ui, pictures));
        preview(editor, &name, picture.clone(), ui, pictures);
        let name_error = editor.check_noun_name(&name).err();
        self.was_refused &= name_error.is_some();
        self.file_error.take_if(|_| query.changed());
        for error in name_error.iter().filter(|_| self.was_refused).chain(&self.file_error) {
            widgets::error(ui, error);
        }
        let verb = if editor.own_nouns().contains_key(&name) {
            text!("editor-noun-confirm-change")
        } else {
            text!("editor-noun-confirm-add")
        };
        let is_entered = widgets::is_entered(&named) || widgets::is_entered(&query);
        match answers(ui, &[verb, text!("editor-cancel"), text!("editor-use-picture-file")], false)
            .or(is_entered.then_some(0))
        {
            None => return DialogState::Open,
            Some(0) if name_error.is_some() => {
                self.was_refused = true;
                return DialogState::Open;
            }
            Some(0) => editor.set_noun(&name, editor.look_with(&name, picture)),
            Some(1) => {}
            Some(_) => editor.browse(Purpose::Picture(std::mem::take(self)), storage),
        }
        DialogState::Closed
    }

    fn show_for_pack(
        &mut self,
        editor: &mut Editor,
        ui: &mut Ui,
        pictures: &mut dyn Pictures,
        storage: &dyn Storage,
    ) -> DialogState {
        title(ui, &tr!("editor-pack-picture"));
        let query = by_default(widgets::lone_line(
            ui,
            egui::Id::new("emoji search"),
            &mut self.search,
            &tr!("editor-emoji-search"),
        ));
        self.chosen.take_if(|_| query.changed());
        let picture = self.emoji_grid(ui, pictures);
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::hover());
        picture.iter().for_each(|picture| pictures.paint_picture(ui.painter(), rect, picture));
        self.file_error.iter().for_each(|error| widgets::error(ui, error));
        match answers(
            ui,
            &[text!("editor-use-picture"), text!("editor-cancel"), text!("editor-use-picture-file")],
            false,
        )
        .or(widgets::is_entered(&query).then_some(0))
        {
            None => return DialogState::Open,
            Some(0) => editor.set_pack_picture(picture),
            Some(1) => {}
            Some(_) => editor.browse(Purpose::Picture(std::mem::take(self)), storage),
        }
        DialogState::Closed
    }

    /// Returns the picture that the noun would get.
    fn emoji_grid(&mut self, ui: &mut Ui, pictures: &mut dyn Pictures) -> Option<Picture> {
        let wanted = fold(if self.search.is_empty() { &self.name } else { &self.search }.trim());
        self.found.take_if(|(searched, _)| *searched != wanted);
        let (_, found) = self.found.get_or_insert_with(|| (wanted.clone(), search(&wanted, pictures)));
        let picture_of = |emoji: &Emoji| Picture::Emoji(emoji.as_str().into());
        let picture = self.chosen.clone().or(found.first().map(|emoji| picture_of(emoji)));
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let columns = ((ui.available_width() / TILE) as usize).max(1);
            let area = ScrollArea::vertical().auto_shrink(false).max_height(5.0 * TILE).min_scrolled_height(5.0 * TILE);
            area.show_rows(ui, TILE, found.len().div_ceil(columns), |ui, rows| {
                for line in found.chunks(columns).take(rows.end).skip(rows.start) {
                    ui.horizontal(|ui| {
                        for &emoji in line {
                            let tile = widgets::tile(ui, TILE, picture == Some(picture_of(emoji)), emoji.name());
                            pictures.paint_picture(ui.painter(), tile.rect.shrink(2.0), &picture_of(emoji));
                            if tile.on_hover_text(emoji.name()).clicked() {
                                (self.chosen, self.file_error) = (Some(picture_of(emoji)), None);
                            }
                        }
                    });
                }
                widgets::follow_focus(ui);
            });
        });
        picture
    }
}

/// The object and its word, as the board would show them.
fn preview(editor: &Editor, name: &str, picture: Option<Picture>, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let caption = match &picture {
        Some(Picture::Emoji(emoji)) => emojis::get(emoji).map_or("", Emoji::name).to_owned(),
        Some(Picture::File(image)) => image.path.clone(),
        None => tr!("editor-emoji-not-found"),
    };
    let name = if name.is_empty() { "?" } else { name };
    let nouns = BTreeMap::from([(name.to_owned(), editor.look_with(name, picture))]);
    let vocabulary = Vocabulary::new(&editor.catalog, editor.draft().keys.format, &nouns, None, []);
    ui.horizontal(|ui| {
        for form in [Name::object(name), Name::word(name)] {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::hover());
            pictures.paint(ui.painter(), rect, &form, &vocabulary);
        }
        ui.add(Label::new(caption).wrap());
    });
}

/// A card for each noun. Returns the name of one whose picture is to be changed, which is empty for a new noun.
pub fn list(
    nouns: &mut BTreeMap<String, NounDef>,
    vocabulary: &Vocabulary,
    ui: &mut Ui,
    pictures: &mut dyn Pictures,
) -> Option<String> {
    let terrain = |terrain: &Option<Terrain>| terrain.as_ref().map_or(text!("editor-terrain-none"), terms::terrain);
    let way = |way: &Option<Dir>| way.map_or_else(|| tr!("editor-noun-points.none"), |way| way.shown());
    let mut edited = None;
    nouns.retain(|name, look| {
        let form = |ui: &mut Ui| {
            let keep = removable(ui, |ui| {
                let picture = widgets::tile(ui, 30.0, false, &tr!("editor-noun-change-picture"));
                pictures.paint(ui.painter(), picture.rect, &Name::object(name), vocabulary);
                if picture.on_hover_text(tr!("editor-noun-change-picture")).clicked() {
                    edited = Some(name.clone());
                }
                ui.add(Label::new(name).truncate());
            });
            row(ui, text!("editor-noun-label"), |ui| optional_text(ui, &mut look.label, name, 1));
            row(ui, text!("editor-noun-colour"), |ui| {
                widgets::optional_color(ui, &mut look.color, Color([0xcd, 0xd3, 0xee]))
            });
            let terrains = [None].into_iter().chain(Terrain::VARIANTS.iter().copied().map(Some));
            row(ui, text!("editor-noun-terrain"), |ui| choice(ui, &mut look.terrain, terrains, terrain));
            row(ui, text!("editor-noun-points"), |ui| {
                choice(ui, &mut look.points, [None].into_iter().chain(Dir::ALL.map(Some)), way)
            });
            if !look.animation.is_empty() {
                ui.add(Label::new(egui::RichText::new(tr!("editor-noun-animated")).weak()).wrap());
            }
            keep
        };
        ui.push_id(name, |ui| widgets::card(ui, form)).inner
    });
    if ui.button(tr!("editor-noun-add")).clicked() {
        edited = Some(String::new());
    }
    edited
}
