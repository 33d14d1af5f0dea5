//! What the panels remember between frames. None of it is part of the level.

use std::sync::Arc;

use egui::{Context, Id};
use miau_engine::reaction::Action;
use miau_engine::{Catalog, LevelFile, Name, Pos};
use miau_language::Watch;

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

/// A hidden rule's id field, while it is being typed in.
#[derive(Clone, PartialEq)]
pub struct TypedId {
    pub place: usize,
    /// The rule's id before the typing began.
    pub first: String,
    pub text: String,
}

/// Tiles of the palette under one heading.
pub struct Group {
    pub title: String,
    pub names: Vec<Name>,
    /// They are words of a newer format than the level's.
    pub needs_upgrade: bool,
}

#[derive(Default)]
pub struct Palette {
    pub search: String,
    pub sentence: String,
    /// Enter was pressed on a sentence that cannot be stamped. Why not is worked out anew on each frame.
    pub was_refused: bool,
    pub groups: Vec<Group>,
    /// What `groups` was made from.
    pub source: Option<(Arc<Catalog>, Arc<LevelFile>, String)>,
    pub language: Watch,
}

pub struct Panels {
    pub hidden: bool,
    pub has_open_menu: bool,
    pub shows_route: bool,
    pub tests_as_new_player: bool,
    /// In the pack view: the list is to scroll to what is selected.
    pub reveals_selection: bool,
    /// The entry of the card that the pointer holds, and where it took hold.
    pub dragged: Option<(String, egui::Pos2)>,
    pub hotbar: [Name; 10],
    /// The teleport that is waiting for a cell to be picked.
    pub aiming: Option<Place>,
    pub tab: Tab,
    /// The tab was chosen by a key, and is to take the focus.
    pub is_entered: bool,
    /// The rule whose form is open.
    pub unfolded: Option<Place>,
    pub typed_id: Option<TypedId>,
    /// The cell whose label is being typed, and what the rules still call it.
    pub named_as: Option<(Pos, String)>,
    pub palette: Palette,
    pub short_name: String,
}

impl Default for Panels {
    fn default() -> Panels {
        let [miau, wall, rock, flag, water] = ["miau", "wall", "rock", "flag", "water"].map(Name::object);
        let [is, you, win, stop, push] = ["is", "you", "win", "stop", "push"].map(Name::word);
        Panels {
            hidden: false,
            has_open_menu: false,
            shows_route: false,
            tests_as_new_player: false,
            reveals_selection: false,
            dragged: None,
            hotbar: [miau, wall, rock, flag, water, is, you, win, stop, push],
            aiming: None,
            tab: Tab::Check,
            is_entered: false,
            unfolded: None,
            typed_id: None,
            named_as: None,
            palette: Palette::default(),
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
