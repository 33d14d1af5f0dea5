//! The egui side: bars, panels, the canvas's overlays and the dialogs.

mod bars;
mod browser;
mod canvas;
mod cell;
mod check;
mod dialogs;
mod generate;
mod help;
mod hidden;
mod icons;
mod import;
mod level;
mod noun;
mod pack;
mod palette;
mod selector;
mod widgets;

use egui::{Context, Frame, Id, Margin, ScrollArea, SidePanel, Ui};
use miau_engine::reaction::Action;
use miau_engine::{LevelFile, Name, Pos};

pub use browser::{Browser, Purpose};
pub use dialogs::Dialog;
pub use generate::recipe_at;
pub use import::ImportForm;
pub use noun::NounPicker;
pub use pack::PackForm;

use crate::Editor;
use crate::host::{Pictures, Storage};
use crate::model::Draft;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Check,
    Cell,
    Level,
    Hidden,
}

/// A field that a key leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Search,
    Sentence,
}

/// A hidden rule, or an entry of `initial`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Hidden(usize),
    Initial(usize),
}

impl Place {
    pub fn action(self, keys: &mut LevelFile) -> Option<&mut Action> {
        match self {
            Place::Hidden(index) => keys.hidden.get_mut(index).map(|rule| &mut rule.action),
            Place::Initial(index) => keys.initial.get_mut(index),
        }
    }
}

/// What the panels remember between frames. None of it is part of the level.
pub struct Panels {
    pub hidden: bool,
    pub has_open_menu: bool,
    pub shows_route: bool,
    pub hotbar: [Name; 10],
    /// The teleport that is waiting for a cell to be picked.
    pub aiming: Option<Place>,
    tab: Tab,
    /// The tab was chosen by a key, and is to take the focus.
    is_entered: bool,
    /// The rule whose form is open.
    unfolded: Option<Place>,
    typed_id: Option<hidden::TypedId>,
    /// The cell whose label is being typed, and what the rules still call it.
    named_as: Option<(Pos, String)>,
    palette: palette::Palette,
    short_name: String,
}

impl Default for Panels {
    fn default() -> Panels {
        let [miau, wall, rock, flag, water] = ["miau", "wall", "rock", "flag", "water"].map(Name::object);
        let [is, you, win, stop, push] = ["is", "you", "win", "stop", "push"].map(Name::word);
        Panels {
            hidden: false,
            has_open_menu: false,
            shows_route: false,
            hotbar: [miau, wall, rock, flag, water, is, you, win, stop, push],
            aiming: None,
            tab: Tab::Check,
            is_entered: false,
            unfolded: None,
            typed_id: None,
            named_as: None,
            palette: palette::Palette::default(),
            short_name: String::new(),
        }
    }
}

impl Panels {
    pub fn reveal(&mut self, tab: Tab) {
        (self.tab, self.hidden) = (tab, false);
    }

    pub fn enter(&mut self, tab: Tab) {
        self.reveal(tab);
        self.is_entered = true;
    }

    pub fn focus(&mut self, field: Field, ctx: &Context) {
        self.hidden = false;
        ctx.memory_mut(|memory| memory.request_focus(Id::new(field)));
    }

    pub fn forget_level(&mut self) {
        (self.aiming, self.unfolded, self.named_as) = (None, None, None);
    }
}

pub fn show(editor: &mut Editor, ctx: &Context, pictures: &mut dyn Pictures, storage: &mut dyn Storage) {
    let games_style = ctx.style();
    ctx.set_style(widgets::compact(&games_style));
    let frame = Frame::new().fill(games_style.visuals.panel_fill).inner_margin(Margin::same(8));
    let width = ctx.screen_rect().width();
    bars::top(editor, ctx, frame, storage);
    bars::status(editor, ctx, frame);
    if !editor.panels.hidden {
        let left = SidePanel::left("palette").exact_width(if width < 1360.0 { 196.0 } else { 268.0 });
        left.resizable(false).frame(frame).show(ctx, |ui| palette::show(editor, ui, pictures));
        let right = SidePanel::right("details").exact_width((width * 0.26).clamp(248.0, 340.0));
        right.resizable(false).frame(frame).show(ctx, |ui| details(editor, ui, pictures));
    }
    bars::hotbar(editor, ctx, frame, pictures);
    egui::CentralPanel::default().frame(Frame::NONE).show(ctx, |ui| canvas::show(editor, ui, pictures));
    dialogs::show(editor, ctx, pictures, storage);
    ctx.set_style(games_style);
}

fn details(editor: &mut Editor, ui: &mut Ui, pictures: &mut dyn Pictures) {
    let tabs = [(Tab::Check, "Check"), (Tab::Cell, "Cell"), (Tab::Level, "Level"), (Tab::Hidden, "Hidden")];
    let panels = &mut editor.panels;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = ui.available_width() / tabs.len() as f32;
        for (tab, label) in tabs {
            let response = widgets::tab(ui, label, width, panels.tab == tab);
            if response.clicked() {
                panels.tab = tab;
            } else if panels.tab == tab && std::mem::take(&mut panels.is_entered) {
                response.request_focus();
            }
        }
    });
    ScrollArea::vertical().id_salt(editor.panels.tab as u8).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 4.0);
        let mut draft = editor.draft().clone();
        let before = draft.clone();
        match editor.panels.tab {
            Tab::Check => check::show(editor, &mut draft, ui),
            Tab::Cell => cell::show(editor, &mut draft, ui, pictures),
            Tab::Level => level::show(editor, &mut draft, ui, pictures),
            Tab::Hidden => hidden::show(editor, &mut draft, ui),
        }
        commit(editor, (draft != before).then_some(draft), ui.ctx());
        widgets::follow_focus(ui);
    });
}

/// Makes what a form changed a step. All that is typed into one field, or dragged in one go, is one step.
fn commit(editor: &mut Editor, changed: Option<Draft>, ctx: &Context) {
    let typed_in = ctx.memory(|memory| memory.focused()).filter(|&id| egui::TextEdit::load_state(ctx, id).is_some());
    match (changed, typed_in.or(ctx.dragged_id())) {
        (Some(changed), Some(field)) => editor.bench.document.extend(field.value(), |draft, _| *draft = changed),
        (Some(changed), None) => editor.bench.document.edit(|draft| *draft = changed),
        (None, None) if !editor.bench.is_in_gesture() => editor.bench.document.seal(),
        (None, _) => {}
    }
}
