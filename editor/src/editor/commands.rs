//! Everything that a key or a menu can ask for. The menus, the tooltips and the help all read these tables.

use egui::{Context, Event, Key, KeyboardShortcut, ModifierNames, Modifiers};
use miau_engine::generate::{Recipe, Style};
use miau_engine::{Dir, Name};

use super::browser::Purpose;
use super::dialog::Dialog;
use super::panels::{Field, Tab};
use super::state::Editor;
use crate::host::{Next, Request, Storage};
use crate::model::{Tool, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    OpenFromGame,
    Generate,
    Import,
    Save,
    SaveAs,
    SaveIntoMod,
    SaveTest,
    Pack,
    Packs,
    Share,
    ExportPng,
    ExportGif,
    Leave,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Move,
    Transform(Transform),
    Use(Tool),
    Solid,
    Stack,
    Face,
    OtherForm,
    Focus(Field),
    AddNoun,
    Test,
    AsNewPlayer,
    Zoom { inwards: bool },
    Fit,
    Panels,
    Show(Tab),
    Route,
    Walk { forwards: bool },
    SearchHarder,
    Help,
}

/// Letters are keys, which follow the layout. Signs are whatever types them.
#[derive(Clone, Copy)]
enum Chord {
    Key(Modifiers, Key),
    Sign(&'static str),
}

pub struct Binding {
    pub command: Command,
    pub label: &'static str,
    chords: &'static [Chord],
}

const fn bind(command: Command, label: &'static str, chords: &'static [Chord]) -> Binding {
    Binding { command, label, chords }
}

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// Each menu's entries, in groups.
pub const MENUS: [(&str, &[&[Binding]]); 4] = [("File", FILE), ("Edit", EDIT), ("Tools", TOOLS), ("View", VIEW)];

const FILE: &[&[Binding]] = &[
    &[
        bind(Command::New, "New level", &[Chord::Key(CTRL, Key::N)]),
        bind(Command::Generate, "Generate a starting point…", &[Chord::Key(CTRL, Key::G)]),
        bind(Command::Open, "Open…", &[Chord::Key(CTRL, Key::O)]),
        bind(Command::OpenFromGame, "Open from the game…", &[Chord::Key(CTRL_SHIFT, Key::O)]),
        bind(Command::Import, "Import a Keke set…", &[Chord::Key(CTRL, Key::K)]),
    ],
    &[
        bind(Command::Save, "Save", &[Chord::Key(CTRL, Key::S)]),
        bind(Command::SaveAs, "Save as…", &[Chord::Key(CTRL_SHIFT, Key::S)]),
        bind(Command::SaveIntoMod, "Save into a mod…", &[Chord::Key(CTRL, Key::P)]),
        bind(Command::SaveTest, "Save the last run as a test…", &[Chord::Key(CTRL, Key::T)]),
        bind(Command::ExportPng, "Export a picture…", &[Chord::Key(CTRL, Key::E)]),
        bind(Command::ExportGif, "Export a solution GIF…", &[Chord::Key(CTRL_SHIFT, Key::E)]),
    ],
    &[
        bind(Command::Pack, "This level's pack", &[Chord::Key(CTRL, Key::B)]),
        bind(Command::Packs, "Open or make a pack…", &[Chord::Key(CTRL_SHIFT, Key::B)]),
        bind(Command::Share, "Share this level…", &[Chord::Key(CTRL, Key::L)]),
    ],
    &[bind(Command::Leave, "Close the editor", &[Chord::Key(CTRL, Key::W)])],
];

const EDIT: &[&[Binding]] = &[
    &[
        bind(Command::Undo, "Undo", &[Chord::Key(CTRL, Key::Z)]),
        bind(Command::Redo, "Redo", &[Chord::Key(CTRL, Key::Y), Chord::Key(CTRL_SHIFT, Key::Z)]),
    ],
    &[
        bind(Command::Cut, "Cut", &[Chord::Key(CTRL, Key::X)]),
        bind(Command::Copy, "Copy as map text", &[Chord::Key(CTRL, Key::C)]),
        bind(Command::Paste, "Paste", &[Chord::Key(CTRL, Key::V)]),
        bind(Command::Delete, "Delete", &[Chord::Key(NONE, Key::Delete), Chord::Key(NONE, Key::Backspace)]),
        bind(Command::SelectAll, "Select all", &[Chord::Key(CTRL, Key::A)]),
    ],
    &[
        bind(Command::Move, "Move", &[Chord::Key(NONE, Key::M)]),
        bind(Command::Transform(Transform::Clockwise), "Rotate", &[Chord::Key(NONE, Key::O)]),
        bind(Command::Transform(Transform::FlipAcross), "Flip left to right", &[Chord::Key(NONE, Key::X)]),
        bind(Command::Transform(Transform::FlipDown), "Flip top to bottom", &[Chord::Key(NONE, Key::Y)]),
    ],
];

const TOOLS: &[&[Binding]] = &[
    &[
        bind(Command::Use(Tool::Brush), "Brush", &[Chord::Key(NONE, Key::B)]),
        bind(Command::Use(Tool::Eraser), "Eraser", &[Chord::Key(NONE, Key::E)]),
        bind(Command::Use(Tool::Line), "Line", &[Chord::Key(NONE, Key::L)]),
        bind(Command::Use(Tool::Rectangle), "Rectangle", &[Chord::Key(NONE, Key::R)]),
        bind(Command::Use(Tool::Fill), "Fill", &[Chord::Key(NONE, Key::G)]),
        bind(Command::Use(Tool::Eyedropper), "Eyedropper", &[Chord::Key(NONE, Key::I)]),
        bind(Command::Use(Tool::Select), "Select", &[Chord::Key(NONE, Key::S)]),
        bind(Command::Use(Tool::Pan), "Pan", &[Chord::Key(NONE, Key::H)]),
    ],
    &[
        bind(Command::Stack, "Stack or replace", &[Chord::Key(NONE, Key::K)]),
        bind(Command::Solid, "Solid rectangles", &[Chord::Key(SHIFT, Key::R)]),
        bind(Command::Face, "Turn the facing", &[Chord::Key(NONE, Key::F)]),
        bind(Command::OtherForm, "Word or object", &[Chord::Key(NONE, Key::W)]),
    ],
    &[
        bind(Command::Focus(Field::Sentence), "Type a sentence", &[Chord::Key(NONE, Key::T)]),
        bind(Command::Focus(Field::Search), "Search the palette", &[Chord::Key(CTRL, Key::F), Chord::Sign("/")]),
        bind(Command::AddNoun, "Add a noun…", &[Chord::Key(NONE, Key::N)]),
    ],
];

const VIEW: &[&[Binding]] = &[
    &[
        bind(Command::Test, "Play, and back", &[Chord::Key(NONE, Key::F5)]),
        bind(Command::AsNewPlayer, "Play as a new player would", &[Chord::Key(SHIFT, Key::N)]),
        bind(Command::Route, "Draw the solution", &[Chord::Key(NONE, Key::V)]),
        bind(Command::Walk { forwards: true }, "Solution: next move", &[Chord::Sign(".")]),
        bind(Command::Walk { forwards: false }, "Solution: move back", &[Chord::Sign(",")]),
        bind(Command::SearchHarder, "Search harder", &[Chord::Key(NONE, Key::F6)]),
    ],
    &[
        bind(Command::Zoom { inwards: true }, "Zoom in", &[Chord::Sign("+"), Chord::Sign("=")]),
        bind(Command::Zoom { inwards: false }, "Zoom out", &[Chord::Sign("-")]),
        bind(Command::Fit, "Fit the board", &[Chord::Key(NONE, Key::Home)]),
        bind(Command::Panels, "Hide or show the panels", &[Chord::Key(NONE, Key::P)]),
    ],
    &[
        bind(Command::Show(Tab::Check), "Rules and problems", &[Chord::Key(SHIFT, Key::P)]),
        bind(Command::Show(Tab::Cell), "The cursor's cell", &[Chord::Key(SHIFT, Key::C)]),
        bind(Command::Show(Tab::Level), "The level's keys", &[Chord::Key(SHIFT, Key::L)]),
        bind(Command::Show(Tab::Hidden), "Hidden rules", &[Chord::Key(SHIFT, Key::H)]),
    ],
    &[bind(Command::Help, "All keys", &[Chord::Key(NONE, Key::F1), Chord::Sign("?")])],
];

fn bindings() -> impl Iterator<Item = &'static Binding> {
    MENUS.iter().flat_map(|(_, groups)| *groups).flat_map(|group| *group)
}

impl Binding {
    /// Its first shortcut, as this platform writes it.
    pub fn keys(&self) -> String {
        self.chords.first().map_or(String::new(), |chord| match *chord {
            Chord::Key(modifiers, key) => {
                KeyboardShortcut::new(modifiers, key).format(&ModifierNames::NAMES, cfg!(target_os = "macos"))
            }
            Chord::Sign(sign) => sign.into(),
        })
    }
}

impl Command {
    pub fn binding(self) -> &'static Binding {
        bindings().find(|binding| binding.command == self).expect("every command that is shown is in a menu")
    }

    /// Whether its key, pressed with these modifiers, still works while a text field has the focus.
    pub fn works_in_fields(self, modifiers: Modifiers) -> bool {
        use Command::*;
        match self {
            Undo | Redo | Cut | Copy | Paste | SelectAll => false,
            Test | Help => true,
            _ => modifiers.command,
        }
    }

    pub fn of(event: &Event) -> Option<Command> {
        let is_it = |chord: &Chord| match (chord, event) {
            (Chord::Key(wanted, its), Event::Key { key, modifiers, pressed: true, .. }) => {
                key == its && modifiers.matches_exact(*wanted)
            }
            (Chord::Sign(sign), Event::Text(text)) => text == sign,
            _ => false,
        };
        match event {
            Event::Copy => Some(Command::Copy),
            Event::Cut => Some(Command::Cut),
            _ => bindings().find(|binding| binding.chords.iter().any(is_it)).map(|binding| binding.command),
        }
    }
}

impl Editor {
    pub(crate) fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.bench.document.can_undo(),
            Command::Redo => self.bench.document.can_redo(),
            Command::ExportGif | Command::Walk { .. } => self.route().is_some(),
            Command::SaveTest => !self.is_in_browser,
            Command::SearchHarder => self.analysis.can_search_harder(),
            _ => true,
        }
    }

    /// Whether the command stands for a choice that is now made.
    pub(crate) fn is_on(&self, command: Command) -> bool {
        match command {
            Command::Use(tool) => self.bench.tool == tool,
            Command::Stack => self.bench.stack,
            Command::Solid => self.bench.filled,
            Command::Route => self.panels.shows_route,
            Command::AsNewPlayer => self.panels.tests_as_new_player,
            _ => false,
        }
    }

    pub(crate) fn run(&mut self, command: Command, ctx: &Context, storage: &mut dyn Storage) {
        if !matches!(command, Command::Undo | Command::Zoom { .. } | Command::Transform(_) | Command::Face) {
            self.bench.release();
        }
        let bench = &mut self.bench;
        match command {
            Command::New => self.go(Next::New, storage),
            Command::Open => self.browse(Purpose::Open, storage),
            Command::OpenFromGame => self.dialog = Some(Dialog::Worlds(storage.worlds(), String::new())),
            Command::Generate => self.dialog = Some(Dialog::Generate(recipe_at(self.now))),
            Command::Import => self.browse(Purpose::Import, storage),
            Command::Save => self.save(None, storage),
            Command::SaveAs => self.browse(Purpose::Save(None), storage),
            Command::SaveIntoMod => self.open_pack_form(storage),
            Command::SaveTest => self.open_test_form(storage),
            Command::Pack => self.go_to_pack(storage),
            Command::Packs => self.choose_pack(storage),
            Command::Share => self.share_level(storage),
            Command::ExportPng | Command::ExportGif => self.export(command == Command::ExportGif),
            Command::Leave => self.go(Next::Leave, storage),
            Command::Undo => bench.undo(),
            Command::Redo => bench.redo(),
            Command::Cut => {
                self.copy(ctx);
                self.bench.delete();
            }
            Command::Copy => {
                self.copy(ctx);
                self.notify("Copied as map text.");
            }
            Command::Paste => self.request = Some(Request::Paste),
            Command::Delete => bench.delete(),
            Command::SelectAll => {
                bench.choose_tool(Tool::Select);
                bench.select(Some(bench.grid().whole()));
            }
            Command::Move => bench.lift(),
            Command::Transform(turn) => {
                let directed = self.analysis.preview().directed();
                bench.turn(turn, &|name| directed.contains(name));
            }
            Command::Use(tool) => bench.choose_tool(tool),
            Command::Solid => {
                bench.filled ^= true;
                bench.choose_tool(Tool::Rectangle);
            }
            Command::Stack => bench.stack ^= true,
            Command::Face => bench.facing = Dir::ALL[(bench.facing as usize + 1) % 4],
            Command::OtherForm => self.take_other_form(),
            Command::Focus(field) => self.panels.focus(field, ctx),
            Command::AddNoun => self.pick_noun(""),
            Command::Test => self.test(),
            Command::AsNewPlayer => {
                self.panels.tests_as_new_player ^= true;
                let how =
                    if self.panels.tests_as_new_player { "keep hidden rules hidden" } else { "show hidden rules" };
                self.notify(format!("Test runs now {how}."));
            }
            Command::Zoom { inwards } => {
                let cursor = self.camera().cell_rect(self.bench.cursor()).center();
                self.zoom(if inwards { 1.0 } else { -1.0 }, self.canvas.clamp(cursor));
            }
            Command::Fit => self.camera = None,
            Command::Panels => self.panels.hidden ^= true,
            Command::Show(tab) => self.panels.enter(tab),
            Command::Route => self.panels.shows_route ^= true,
            Command::Walk { forwards } => {
                self.walk_to(self.walked().saturating_add_signed(if forwards { 1 } else { -1 }))
            }
            Command::SearchHarder => {
                self.analysis.search_harder(&*self.runner);
                self.panels.reveal(Tab::Check);
            }
            Command::Help => self.dialog = Some(Dialog::Help),
        }
    }

    fn take_other_form(&mut self) {
        let text = self.bench.brush.text();
        let has_object =
            !self.draft().keys.vocabulary_for_pieces(&self.catalog, self.owner.as_deref()).is_only_a_word(text);
        let other = if self.bench.brush.is_word() && has_object { Name::object(text) } else { Name::word(text) };
        self.bench.choose_brush(other);
    }
}

/// A recipe whose seed differs from one time to the next.
fn recipe_at(time: f64) -> Recipe {
    Recipe {
        seed: (time * 1000.0) as u32 % 100_000,
        style: Style::Words,
        world: Recipe::WORLDS,
        difficulty: 2,
        ..Recipe::newest()
    }
}
