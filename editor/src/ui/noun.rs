//! Adding a noun to the level, with an emoji or a picture file.

use egui::{ScrollArea, Ui};
use emojis::Emoji;
use miau_engine::catalog::Meaning;
use miau_engine::words::{check_new_name, fold};

use super::Purpose;
use super::dialogs::{Fate, answers, title};
use super::widgets::{self, by_default, row};
use crate::Editor;
use crate::host::{Pictures, Storage};

const TILE: f32 = 38.0;

#[derive(Default)]
pub struct NounPicker {
    name: String,
    /// While this is empty, the name is searched for.
    search: String,
    chosen: Option<&'static Emoji>,
    /// What was last searched for, and what that found.
    found: Option<(String, Vec<&'static Emoji>)>,
    complaint: Option<String>,
}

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
    /// For changing the picture of a noun that the level has.
    pub fn named(name: &str) -> NounPicker {
        NounPicker { name: name.into(), ..NounPicker::default() }
    }

    pub fn show(
        &mut self,
        editor: &mut Editor,
        ui: &mut Ui,
        pictures: &mut dyn Pictures,
        storage: &dyn Storage,
    ) -> Fate {
        title(ui, "A noun for this level");
        let name = by_default(row(ui, "Name", |ui| ui.add(widgets::line(ui, &mut self.name, "jelly"))));
        let query = row(ui, "Picture", |ui| ui.add(widgets::line(ui, &mut self.search, "Search the emoji")));
        let wanted = fold(if self.search.is_empty() { &self.name } else { &self.search }.trim());
        self.found.take_if(|(searched, _)| *searched != wanted);
        let (_, found) = self.found.get_or_insert_with(|| (wanted.clone(), search(&wanted)));
        let mut picture = self.chosen.or(found.first().copied());
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            let columns = ((ui.available_width() / TILE) as usize).max(1);
            let area = ScrollArea::vertical().auto_shrink(false).max_height(6.0 * TILE).min_scrolled_height(6.0 * TILE);
            area.show_rows(ui, TILE, found.len().div_ceil(columns), |ui, rows| {
                for line in found.chunks(columns).take(rows.end).skip(rows.start) {
                    ui.horizontal(|ui| {
                        for &emoji in line {
                            let tile = widgets::tile(ui, TILE, picture == Some(emoji), emoji.name());
                            pictures.paint_emoji(ui.painter(), tile.rect.shrink(2.0), emoji.as_str());
                            if tile.on_hover_text(emoji.name()).clicked() {
                                (self.chosen, picture) = (Some(emoji), Some(emoji));
                            }
                        }
                    });
                }
                widgets::follow_focus(ui);
            });
        });
        match &self.complaint {
            Some(complaint) => widgets::complaint(ui, complaint),
            None => widgets::note(
                ui,
                picture.map_or("No emoji is called that; the noun gets a lettered tile.", Emoji::name),
            ),
        }
        let is_entered = widgets::is_entered(&name) || widgets::is_entered(&query);
        let answer = answers(ui, &["Add", "Cancel", "Use a picture file…"], false).or(is_entered.then_some(0));
        let name = fold(self.name.trim());
        match answer.map(|answer| (answer, check_name(editor, &name))) {
            None => return Fate::Stays,
            Some((1, _)) => {}
            Some((_, Err(complaint))) => {
                self.complaint = Some(complaint);
                return Fate::Stays;
            }
            Some((0, Ok(()))) => editor.set_noun(&name, picture.map(|emoji| emoji.as_str().into()), None),
            Some((_, Ok(()))) => editor.browse(Purpose::Picture(name), storage),
        }
        Fate::Closes
    }
}

fn check_name(editor: &Editor, name: &str) -> Result<(), String> {
    check_new_name(name)?;
    let keys = &editor.draft().keys;
    let meaning = keys.vocabulary(&editor.catalog, editor.owner.as_deref()).get(name).map(|entry| entry.meaning);
    if matches!(meaning, Some(Meaning::Property(_))) || keys.legend.keys().any(|short| fold(short) == name) {
        return Err(format!("`{name}` is a property or in the legend; choose another name"));
    }
    Ok(())
}
