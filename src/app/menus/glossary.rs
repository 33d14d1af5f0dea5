//! Every word, and what it does.

use egui::{Context, Label, RichText, Sense, Ui};
use miau_engine::words::Topic;
use miau_engine::{BuiltIn, Format};
use miau_language::{authored, tr};
use strum::VariantArray;

use crate::app::{Env, Go, Icons, Output, Screen, accessibility, widgets};
use crate::draw::{Art, WordClass, WordState};

#[derive(Default)]
pub(super) struct Glossary {
    /// The heading of the one group that is shown, or `None` for all of them.
    chosen: Option<String>,
}

struct Entry<'a> {
    /// The word on its tile.
    name: &'a str,
    title: String,
    class: WordClass,
    help: String,
    since: Format,
}

impl From<BuiltIn> for Entry<'_> {
    fn from(word: BuiltIn) -> Self {
        let (name, class) = (word.name(), word.class().into());
        Entry { name, title: title_of(name), class, help: word.help_in(Format::NEWEST), since: word.since() }
    }
}

/// A translated word is followed by its name in files, which is also what letter tiles spell.
fn title_of(name: &str) -> String {
    let (shown, name) = (miau_language::tile(name), name.to_uppercase());
    if shown == name { name } else { format!("{shown} ({name})") }
}

/// The built-in words by topic, and then each mod's properties, verbs and conditions.
fn groups(env: &Env) -> Vec<(String, Vec<Entry<'_>>)> {
    let entries = |topic| match topic {
        Topic::Letters => {
            vec![Entry { title: tr!("glossary-letters"), help: tr!("glossary-letters-help"), ..BuiltIn::A.into() }]
        }
        _ => BuiltIn::all(Format::NEWEST).filter(|word| word.topic() == topic).map(Entry::from).collect(),
    };
    let mut groups: Vec<_> = Topic::VARIANTS.iter().map(|&topic| (topic.to_string(), entries(topic))).collect();
    for inventor in env.library.catalog.mods() {
        let properties = inventor.properties.iter().map(|(name, it)| (name, WordClass::Property, &it.help));
        let verbs = inventor.verbs.iter().map(|(name, it)| (name, WordClass::Operator, &it.help));
        let conditions = inventor.conditions.iter().map(|(name, it)| (name, WordClass::Operator, &it.help));
        let entries = properties.chain(verbs).chain(conditions).map(|(name, class, help)| Entry {
            name,
            title: title_of(name),
            class,
            help: authored(help),
            since: Format::One,
        });
        groups.push((tr!("glossary-from-mod", name = authored(&inventor.name)), entries.collect()));
    }
    groups.retain(|(_, entries)| !entries.is_empty());
    groups
}

impl Screen for Glossary {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (back, groups) = (widgets::header(ctx, &env.theme, &tr!("glossary"), |_| {}), groups(env));
        self.chosen.take_if(|chosen| groups.iter().all(|(heading, _)| heading != chosen));
        widgets::page(ctx, 900.0, |ui| {
            widgets::faint(ui, &env.theme, tr!("glossary-introduction"));
            self.choose(ui, groups.iter().map(|(heading, _)| heading));
            for (heading, entries) in &groups {
                if self.chosen.as_ref().is_none_or(|chosen| chosen == heading) {
                    section(ui, env, &mut out.icons, heading, entries);
                }
            }
        });
        back
    }
}

impl Glossary {
    fn choose<'a>(&mut self, ui: &mut Ui, headings: impl Iterator<Item = &'a String>) {
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
            ui.spacing_mut().button_padding.x = 9.0;
            for heading in [None].into_iter().chain(headings.map(Some)) {
                let label = RichText::new(heading.cloned().unwrap_or_else(|| tr!("glossary-all"))).size(13.0);
                if widgets::choice(ui, label, self.chosen.as_ref() == heading).clicked() {
                    self.chosen = heading.cloned();
                }
            }
        });
    }
}

fn section(ui: &mut Ui, env: &Env, icons: &mut Icons, heading: &str, entries: &[Entry]) {
    ui.add_space(10.0);
    widgets::caption(ui, &env.theme, heading);
    let columns = if ui.available_width() > 620.0 { 2 } else { 1 };
    for row in entries.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, entry) in cells.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    tile(ui, env, icons, entry);
                    ui.vertical(|ui| describe(ui, env, entry));
                });
            }
        });
    }
}

/// It can take the focus, so that the arrow keys scroll through the list.
fn tile(ui: &mut Ui, env: &Env, icons: &mut Icons, entry: &Entry) {
    let tile = widgets::reveal(ui.allocate_response(egui::Vec2::splat(46.0), Sense::focusable_noninteractive()));
    let tile = accessibility::named(tile, &format!("{}: {}", entry.title, entry.help));
    if ui.is_rect_visible(tile.rect) {
        let color = env.theme.word(&env.palette, entry.name, entry.class, None);
        let art = Art::word(entry.name, entry.class, WordState::Live, None, color, &env.theme);
        icons.image(ui.ctx(), art, 46.0).paint_at(ui, tile.rect);
    }
    if tile.has_focus() {
        ui.painter().rect_stroke(tile.rect, 9, (2.0, env.theme.accent), egui::StrokeKind::Outside);
    }
}

fn describe(ui: &mut Ui, env: &Env, entry: &Entry) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 18.0);
    ui.horizontal(|ui| {
        accessibility::unread(&ui.add(Label::new(widgets::strong(&entry.title, 13.0)).truncate()));
        if entry.since > Format::One {
            ui.label(
                RichText::new(tr!("glossary-format", number = entry.since.number()))
                    .size(11.0)
                    .color(env.theme.faint()),
            );
        }
    });
    accessibility::unread(&ui.add(Label::new(RichText::new(&entry.help).size(13.5)).wrap()));
}
