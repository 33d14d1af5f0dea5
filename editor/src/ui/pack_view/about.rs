//! The form for what a pack says of itself.

use std::collections::BTreeMap;

use egui::{FontId, Id, Ui};
use miau_engine::Format;
use miau_engine::catalog::{Color, Mod, Palette, Vocabulary};
use miau_language::{Text, text, tr};

use crate::editor::Editor;
use crate::editor::open_pack::OpenPack;
use crate::host::Pictures;
use crate::model::PackDraft;
use crate::ui::access::naming;
use crate::ui::widgets::{self, choice, note, optional_text, row, section};
use crate::ui::{level, noun};

/// The colours that a form offers, each with its label.
pub(super) const COLORS: [(&str, Text); 5] = [
    ("accent", text!("editor-colour-accent")),
    ("background", text!("editor-colour-background")),
    ("board", text!("editor-colour-board")),
    ("panel", text!("editor-colour-panel")),
    ("ink", text!("editor-colour-ink")),
];

pub(super) fn show(editor: &mut Editor, draft: &mut PackDraft, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let Some(pack) = &editor.pack else { return };
    let changes_picture = heading(draft, ui, pictures);
    row(ui, text!("editor-pack-about"), |ui| {
        optional_text(ui, &mut draft.description, &tr!("editor-pack-about.hint"), 2)
    });
    ending(pack, draft, ui);

    section(ui, &tr!("editor-pack-nouns"));
    let all = draft.nouns.clone();
    let (from_lua, mut own): (BTreeMap<_, _>, _) =
        all.clone().into_iter().partition(|(name, _)| pack.is_from_lua(&["vocabulary", "nouns", name]));
    let edited = noun::list(&mut own, &Vocabulary::new(&editor.catalog, Format::NEWEST, &all, None, []), ui, pictures);
    if !from_lua.is_empty() {
        note(ui, tr!("editor-pack-nouns-from-lua", count = from_lua.len()));
    }
    draft.nouns = from_lua.into_iter().chain(own).collect();

    section(ui, &tr!("editor-colours"));
    let usual = editor.catalog.palette();
    COLORS.into_iter().for_each(|(key, label)| row(ui, label, |ui| color(ui, &mut draft.palette, key, &usual)));

    let needs_the_pack =
        |other: &Mod| editor.catalog.required([other.id.as_str()]).iter().any(|it| it.id == pack.home.id);
    level::requires(&editor.catalog, &mut draft.requires, ui, false, |other| !needs_the_pack(other));
    note(ui, tr!("editor-pack-requires-note"));
    section(ui, &tr!("editor-pack-files"));
    note(ui, tr!("editor-pack-files.note", folder = pack.home.folder.display()));

    if changes_picture {
        editor.pick_pack_picture();
    }
    edited.into_iter().for_each(|name| editor.pick_noun(&name));
}

/// True if the picture was clicked.
fn heading(draft: &mut PackDraft, ui: &mut Ui, pictures: &mut dyn Pictures) -> bool {
    let columns = |ui: &mut Ui| {
        let tile = widgets::tile(ui, 54.0, false, &tr!("editor-pack-picture"));
        match &draft.picture {
            Some(picture) => pictures.paint_picture(ui.painter(), tile.rect.shrink(3.0), picture),
            None => {
                ui.painter().rect_stroke(
                    tile.rect.shrink(1.0),
                    6,
                    (1.0, widgets::raised(ui, 0.3)),
                    egui::StrokeKind::Inside,
                );
                let (font, color) = (FontId::proportional(11.0), widgets::faint(ui));
                let text = widgets::cut_to(ui, &tr!("editor-pack-no-picture"), font, color, tile.rect.width() - 4.0);
                ui.painter().galley(tile.rect.center() - text.size() / 2.0, text, color);
            }
        }
        ui.vertical(|ui| {
            widgets::lone_line(ui, Id::new("pack's name"), &mut draft.name, &tr!("editor-pack-name"));
            let hint = tr!("editor-pack-author");
            naming(ui, &hint, |ui| optional_text(ui, &mut draft.author, &hint, 1));
        });
        tile.on_hover_text(tr!("editor-pack-no-picture.tip")).clicked()
    };
    ui.horizontal(columns).inner
}

fn ending(pack: &OpenPack, draft: &mut PackDraft, ui: &mut Ui) {
    section(ui, &tr!("editor-ending"));
    row(ui, text!("editor-ending-text"), |ui| optional_text(ui, &mut draft.ending, &tr!("editor-ending-text.hint"), 2));
    let puzzles = || pack.draft().puzzles().filter_map(|level| Some((&pack.source(&level.entry)?.id, &level.title)));
    let title = |last: &Option<String>| {
        puzzles()
            .find(|(id, _)| Some(*id) == last.as_ref())
            .map_or(tr!("editor-ending-after.all"), |(_, title)| title.clone())
    };
    let options = [None].into_iter().chain(puzzles().map(|(id, _)| Some(id.clone())));
    row(ui, text!("editor-ending-after"), |ui| choice(ui, &mut draft.ends_after, options, title));
    row(ui, text!("editor-credits"), |ui| optional_text(ui, &mut draft.credits, &tr!("editor-credits.hint"), 2));
}

pub(super) fn color(ui: &mut Ui, palette: &mut Palette, key: &str, usual: &Palette) {
    let mut chosen = palette.0.remove(key);
    widgets::optional_color(ui, &mut chosen, usual.get(key).unwrap_or(Color([128; 3])));
    palette.0.extend(chosen.map(|color| (key.to_owned(), color)));
}
