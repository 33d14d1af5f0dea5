//! Adding a noun to the level, with an emoji or a picture file.

use std::collections::BTreeMap;

use egui::{Label, ScrollArea, Sense, Ui, Vec2};
use emojis::Emoji;
use miau_engine::Name;
use miau_engine::catalog::{Picture, Vocabulary};
use miau_engine::words::fold;

use super::modal::{DialogState, answers, title};
use super::widgets::{self, by_default, row};
use crate::editor::Editor;
use crate::editor::browser::Purpose;
use crate::editor::forms::NounPicker;
use crate::host::{Pictures, Storage};

const TILE: f32 = 38.0;

/// Whole names first, then whole words, then parts of words.
fn search(wanted: &str) -> Vec<&'static Emoji> {
    let rank = |emoji: &Emoji| {
        let names = || emoji.shortcodes().chain([emoji.name()]);
        let has_word =
            || names().any(|name| name.split([' ', '_', '-']).any(|word| !word.is_empty() && word == wanted));
        let is_whole = emoji.as_str() == wanted || names().any(|name| name == wanted);
        [is_whole, has_word(), names().any(|name| name.contains(wanted))].iter().position(|&holds| holds)
    };
    let mut found: Vec<_> = emojis::iter().filter_map(|emoji| Some((rank(emoji)?, emoji))).collect();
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
        title(ui, "A noun for this level");
        let named = by_default(row(ui, "Name", |ui| ui.add(widgets::line(ui, &mut self.name, "jelly"))));
        let query = row(ui, "Picture", |ui| ui.add(widgets::line(ui, &mut self.search, "Search the emoji")));
        self.chosen.take_if(|_| query.changed());
        let (name, picture) = (fold(self.name.trim()), self.emoji_grid(ui, pictures));
        preview(editor, &name, picture.clone(), ui, pictures);
        let name_error = editor.check_noun_name(&name).err();
        self.was_refused &= name_error.is_some();
        self.file_error.take_if(|_| query.changed());
        for error in name_error.iter().filter(|_| self.was_refused).chain(&self.file_error) {
            widgets::error(ui, error);
        }
        let verb = if editor.draft().keys.nouns.contains_key(&name) { "Change" } else { "Add" };
        let is_entered = widgets::is_entered(&named) || widgets::is_entered(&query);
        match answers(ui, &[verb, "Cancel", "Use a picture file…"], false).or(is_entered.then_some(0)) {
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

    /// Returns the picture that the noun would get.
    fn emoji_grid(&mut self, ui: &mut Ui, pictures: &mut dyn Pictures) -> Option<Picture> {
        let wanted = fold(if self.search.is_empty() { &self.name } else { &self.search }.trim());
        self.found.take_if(|(searched, _)| *searched != wanted);
        let (_, found) = self.found.get_or_insert_with(|| (wanted.clone(), search(&wanted)));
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
                            pictures.paint_emoji(ui.painter(), tile.rect.shrink(2.0), emoji.as_str());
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
        None => "No emoji is called that; the noun gets a lettered tile.".into(),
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
