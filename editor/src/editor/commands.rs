//! Everything that a key or a menu can ask for. The menus, the tooltips and the help all read these tables.

use egui::{Context, Event, Key, ModifierNames, Modifiers};
use miau_engine::generate::{Recipe, Style};
use miau_engine::{Dir, Name};
use miau_language::{Text, text, tr};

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
    pub name: Text,
    /// It opens a dialog.
    asks: bool,
    chords: &'static [Chord],
}

const fn bind(command: Command, name: Text, chords: &'static [Chord]) -> Binding {
    Binding { command, name, asks: false, chords }
}

const fn ask(command: Command, name: Text, chords: &'static [Chord]) -> Binding {
    Binding { command, name, asks: true, chords }
}

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// Each menu's entries, in groups.
pub const MENUS: [(Text, &[&[Binding]]); 4] = [
    (text!("editor-menu-file"), FILE),
    (text!("editor-menu-edit"), EDIT),
    (text!("editor-menu-tools"), TOOLS),
    (text!("editor-menu-view"), VIEW),
];

const FILE: &[&[Binding]] = &[
    &[
        bind(Command::New, text!("editor-command-new"), &[Chord::Key(CTRL, Key::N)]),
        ask(Command::Generate, text!("editor-command-generate"), &[Chord::Key(CTRL, Key::G)]),
        ask(Command::Open, text!("editor-command-open"), &[Chord::Key(CTRL, Key::O)]),
        ask(Command::OpenFromGame, text!("editor-command-open-from-game"), &[Chord::Key(CTRL_SHIFT, Key::O)]),
        ask(Command::Import, text!("editor-command-import"), &[Chord::Key(CTRL, Key::K)]),
    ],
    &[
        bind(Command::Save, text!("editor-save"), &[Chord::Key(CTRL, Key::S)]),
        ask(Command::SaveAs, text!("editor-command-save-as"), &[Chord::Key(CTRL_SHIFT, Key::S)]),
        ask(Command::SaveIntoMod, text!("editor-command-save-into-mod"), &[Chord::Key(CTRL, Key::P)]),
        ask(Command::SaveTest, text!("editor-command-save-test"), &[Chord::Key(CTRL, Key::T)]),
        ask(Command::ExportPng, text!("editor-command-export-picture"), &[Chord::Key(CTRL, Key::E)]),
        ask(Command::ExportGif, text!("editor-command-export-gif"), &[Chord::Key(CTRL_SHIFT, Key::E)]),
    ],
    &[
        bind(Command::Pack, text!("editor-command-pack"), &[Chord::Key(CTRL, Key::B)]),
        ask(Command::Packs, text!("editor-command-packs"), &[Chord::Key(CTRL_SHIFT, Key::B)]),
        ask(Command::Share, text!("editor-command-share"), &[Chord::Key(CTRL, Key::L)]),
    ],
    &[bind(Command::Leave, text!("editor-command-leave"), &[Chord::Key(CTRL, Key::W)])],
];

const EDIT: &[&[Binding]] = &[
    &[
        bind(Command::Undo, text!("editor-undo"), &[Chord::Key(CTRL, Key::Z)]),
        bind(Command::Redo, text!("editor-redo"), &[Chord::Key(CTRL, Key::Y), Chord::Key(CTRL_SHIFT, Key::Z)]),
    ],
    &[
        bind(Command::Cut, text!("editor-command-cut"), &[Chord::Key(CTRL, Key::X)]),
        bind(Command::Copy, text!("editor-command-copy"), &[Chord::Key(CTRL, Key::C)]),
        bind(Command::Paste, text!("editor-command-paste"), &[Chord::Key(CTRL, Key::V)]),
        bind(
            Command::Delete,
            text!("editor-command-delete"),
            &[Chord::Key(NONE, Key::Delete), Chord::Key(NONE, Key::Backspace)],
        ),
        bind(Command::SelectAll, text!("editor-command-select-all"), &[Chord::Key(CTRL, Key::A)]),
    ],
    &[
        bind(Command::Move, text!("editor-command-move"), &[Chord::Key(NONE, Key::M)]),
        bind(Command::Transform(Transform::Clockwise), text!("editor-command-rotate"), &[Chord::Key(NONE, Key::O)]),
        bind(
            Command::Transform(Transform::FlipAcross),
            text!("editor-command-flip-across"),
            &[Chord::Key(NONE, Key::X)],
        ),
        bind(Command::Transform(Transform::FlipDown), text!("editor-command-flip-down"), &[Chord::Key(NONE, Key::Y)]),
    ],
];

const TOOLS: &[&[Binding]] = &[
    &[
        bind(Command::Use(Tool::Brush), text!("editor-tool-brush"), &[Chord::Key(NONE, Key::B)]),
        bind(Command::Use(Tool::Eraser), text!("editor-tool-eraser"), &[Chord::Key(NONE, Key::E)]),
        bind(Command::Use(Tool::Line), text!("editor-tool-line"), &[Chord::Key(NONE, Key::L)]),
        bind(Command::Use(Tool::Rectangle), text!("editor-tool-rectangle"), &[Chord::Key(NONE, Key::R)]),
        bind(Command::Use(Tool::Fill), text!("editor-tool-fill"), &[Chord::Key(NONE, Key::G)]),
        bind(Command::Use(Tool::Eyedropper), text!("editor-tool-eyedropper"), &[Chord::Key(NONE, Key::I)]),
        bind(Command::Use(Tool::Select), text!("editor-tool-select"), &[Chord::Key(NONE, Key::S)]),
        bind(Command::Use(Tool::Pan), text!("editor-tool-pan"), &[Chord::Key(NONE, Key::H)]),
    ],
    &[
        bind(Command::Stack, text!("editor-command-stack"), &[Chord::Key(NONE, Key::K)]),
        bind(Command::Solid, text!("editor-command-solid"), &[Chord::Key(SHIFT, Key::R)]),
        bind(Command::Face, text!("editor-command-face"), &[Chord::Key(NONE, Key::F)]),
        bind(Command::OtherForm, text!("editor-command-other-form"), &[Chord::Key(NONE, Key::W)]),
    ],
    &[
        bind(Command::Focus(Field::Sentence), text!("editor-command-sentence"), &[Chord::Key(NONE, Key::T)]),
        bind(
            Command::Focus(Field::Search),
            text!("editor-command-search"),
            &[Chord::Key(CTRL, Key::F), Chord::Sign("/")],
        ),
        ask(Command::AddNoun, text!("editor-command-add-noun"), &[Chord::Key(NONE, Key::N)]),
    ],
];

const VIEW: &[&[Binding]] = &[
    &[
        bind(Command::Test, text!("editor-command-test"), &[Chord::Key(NONE, Key::F5)]),
        bind(Command::AsNewPlayer, text!("editor-command-as-new-player"), &[Chord::Key(SHIFT, Key::N)]),
        bind(Command::Route, text!("editor-command-route"), &[Chord::Key(NONE, Key::V)]),
        bind(Command::Walk { forwards: true }, text!("editor-command-walk-on"), &[Chord::Sign(".")]),
        bind(Command::Walk { forwards: false }, text!("editor-command-walk-back"), &[Chord::Sign(",")]),
        bind(Command::SearchHarder, text!("editor-search-harder"), &[Chord::Key(NONE, Key::F6)]),
    ],
    &[
        bind(Command::Zoom { inwards: true }, text!("editor-command-zoom-in"), &[Chord::Sign("+"), Chord::Sign("=")]),
        bind(Command::Zoom { inwards: false }, text!("editor-command-zoom-out"), &[Chord::Sign("-")]),
        bind(Command::Fit, text!("editor-command-fit"), &[Chord::Key(NONE, Key::Home)]),
        bind(Command::Panels, text!("editor-command-panels"), &[Chord::Key(NONE, Key::P)]),
    ],
    &[
        bind(Command::Show(Tab::Check), text!("editor-command-show-check"), &[Chord::Key(SHIFT, Key::P)]),
        bind(Command::Show(Tab::Cell), text!("editor-command-show-cell"), &[Chord::Key(SHIFT, Key::C)]),
        bind(Command::Show(Tab::Level), text!("editor-command-show-level"), &[Chord::Key(SHIFT, Key::L)]),
        bind(Command::Show(Tab::Hidden), text!("editor-command-show-hidden"), &[Chord::Key(SHIFT, Key::H)]),
    ],
    &[bind(Command::Help, text!("editor-command-help"), &[Chord::Key(NONE, Key::F1), Chord::Sign("?")])],
];

fn bindings() -> impl Iterator<Item = &'static Binding> {
    MENUS.iter().flat_map(|(_, groups)| *groups).flat_map(|group| *group)
}

/// A key with its modifiers, as this platform and this language write it.
pub fn shortcut(modifiers: Modifiers, key: Key) -> String {
    let (ctrl, shift) = (tr!("editor-key-ctrl"), tr!("editor-key-shift"));
    let names = ModifierNames { ctrl: &ctrl, shift: &shift, ..ModifierNames::NAMES };
    let key = match key {
        Key::Delete => tr!("editor-key-delete"),
        Key::Home => tr!("editor-key-home"),
        Key::Enter => tr!("editor-key-enter"),
        Key::ArrowLeft => tr!("editor-key-left"),
        Key::ArrowRight => tr!("editor-key-right"),
        other => other.name().into(),
    };
    let held = names.format(&modifiers, cfg!(target_os = "macos"));
    if held.is_empty() { key } else { [held, key].join(names.concat) }
}

impl Binding {
    /// What its menu calls it.
    pub fn label(&self) -> String {
        if self.asks { tr!("editor-command-that-asks", command = self.name) } else { self.name.into() }
    }

    /// Its first shortcut, as this platform writes it.
    pub fn keys(&self) -> String {
        self.chords.first().map_or(String::new(), |chord| match *chord {
            Chord::Key(modifiers, key) => shortcut(modifiers, key),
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
                self.notify(tr!("editor-copied"));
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
                self.notify(match self.panels.tests_as_new_player {
                    true => tr!("editor-tests-hide-rules"),
                    false => tr!("editor-tests-show-rules"),
                });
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
