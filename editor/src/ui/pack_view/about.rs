//! The form for what a pack says of itself.

use std::collections::BTreeMap;

use egui::{Align2, FontId, Ui};
use miau_engine::Format;
use miau_engine::catalog::{Color, Mod, Palette, Vocabulary};

use crate::editor::Editor;
use crate::editor::open_pack::OpenPack;
use crate::host::Pictures;
use crate::model::PackDraft;
use crate::ui::widgets::{self, choice, note, optional_text, row, section};
use crate::ui::{level, noun};

/// The colours that a form offers, each with its label.
pub(super) const COLORS: [(&str, &str); 5] =
    [("accent", "Accent"), ("background", "Backdrop"), ("board", "Board"), ("panel", "Panels"), ("ink", "Text")];

pub(super) fn show(editor: &mut Editor, draft: &mut PackDraft, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let Some(pack) = &editor.pack else { return };
    let changes_picture = heading(draft, ui, pictures);
    row(ui, "About", |ui| optional_text(ui, &mut draft.description, "a line for its title screen", 2));
    ending(pack, draft, ui);

    section(ui, "Nouns of the whole pack");
    let all = draft.nouns.clone();
    let (from_lua, mut own): (BTreeMap<_, _>, _) =
        all.clone().into_iter().partition(|(name, _)| pack.is_from_lua(&["vocabulary", "nouns", name]));
    let edited = noun::list(&mut own, &Vocabulary::new(&editor.catalog, Format::NEWEST, &all, None, []), ui, pictures);
    if !from_lua.is_empty() {
        note(ui, format!("mod.lua defines {} more.", from_lua.len()));
    }
    draft.nouns = from_lua.into_iter().chain(own).collect();

    section(ui, "Colours");
    let usual = editor.catalog.palette();
    COLORS.into_iter().for_each(|(key, label)| row(ui, label, |ui| color(ui, &mut draft.palette, key, &usual)));

    let needs_the_pack =
        |other: &Mod| editor.catalog.required([other.id.as_str()]).iter().any(|it| it.id == pack.home.id);
    level::requires(&editor.catalog, &mut draft.requires, ui, false, |other| !needs_the_pack(other));
    note(ui, "Every level can use their words.");
    section(ui, "Files");
    note(ui, format!("Each change is saved at once, in {}.", pack.home.folder.display()));

    if changes_picture {
        editor.pick_pack_picture();
    }
    edited.into_iter().for_each(|name| editor.pick_noun(&name));
}

/// True if the picture was clicked.
fn heading(draft: &mut PackDraft, ui: &mut Ui, pictures: &mut dyn Pictures) -> bool {
    let columns = |ui: &mut Ui| {
        let tile = widgets::tile(ui, 54.0, false, "The pack's picture");
        match &draft.picture {
            Some(picture) => pictures.paint_picture(ui.painter(), tile.rect.shrink(3.0), picture),
            None => {
                ui.painter().rect_stroke(
                    tile.rect.shrink(1.0),
                    6,
                    (1.0, widgets::raised(ui, 0.3)),
                    egui::StrokeKind::Inside,
                );
                ui.painter().text(
                    tile.rect.center(),
                    Align2::CENTER_CENTER,
                    "Picture",
                    FontId::proportional(11.0),
                    widgets::faint(ui),
                );
            }
        }
        ui.vertical(|ui| {
            ui.add(widgets::line(ui, &mut draft.name, "The pack's name").id_salt("name"));
            optional_text(ui, &mut draft.author, "Its author", 1);
        });
        tile.on_hover_text("Choose the pack's picture").clicked()
    };
    ui.horizontal(columns).inner
}

fn ending(pack: &OpenPack, draft: &mut PackDraft, ui: &mut Ui) {
    section(ui, "Ending");
    row(ui, "Text", |ui| optional_text(ui, &mut draft.ending, "told when the game is won", 2));
    let puzzles = || pack.draft().puzzles().filter_map(|level| Some((&pack.source(&level.entry)?.id, &level.title)));
    let title = |last: &Option<String>| {
        puzzles().find(|(id, _)| Some(*id) == last.as_ref()).map_or("every level", |(_, title)| title.as_str())
    };
    let options = [None].into_iter().chain(puzzles().map(|(id, _)| Some(id.clone())));
    row(ui, "After", |ui| choice(ui, &mut draft.ends_after, options, title));
    row(ui, "Credits", |ui| optional_text(ui, &mut draft.credits, "who else had a part", 2));
}

pub(super) fn color(ui: &mut Ui, palette: &mut Palette, key: &str, usual: &Palette) {
    let mut chosen = palette.0.remove(key);
    widgets::optional_color(ui, &mut chosen, usual.get(key).unwrap_or(Color([128; 3])));
    palette.0.extend(chosen.map(|color| (key.to_owned(), color)));
}
