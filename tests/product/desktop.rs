//! What comes from the desktop round the window: keys on other layouts, modifiers, the wheel, the clipboard and drops.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, SelectionNotifyEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::sandbox::Sandbox;
use crate::window::Window;

const STROLL: &str = "given = [\"MIAU IS YOU\", \"FLAG IS WIN\"]\nmap = \"\"\"\nmiau . . flag\n. . . .\n\"\"\"\n";

fn editing(sandbox: &Sandbox) -> Option<Window> {
    let window = Window::open(sandbox.write("a.toml", STROLL), &["edit", "a.toml"])?;
    window.wait_for("Solvable in 3");
    Some(window)
}

#[track_caller]
fn wait_for_saved(window: &Window, sandbox: &Sandbox, text: &str) {
    let saved = || sandbox.read("a.toml").split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    window.wait_until(&format!("{text:?} in the file"), |_| saved().contains(text));
}

fn cell_size(window: &Window) -> f64 {
    window.screen()["board"]["cell"].as_f64().unwrap()
}

#[test]
fn a_click_has_the_modifiers_that_are_held_and_no_others() {
    let sandbox = Sandbox::new();
    let Some(window) = editing(&sandbox) else { return };
    window.point_at(window.cell(3, 0));
    window.xdotool(&["keydown", "alt", "click", "1", "keyup", "alt"]);
    window.click_at(window.cell(0, 1));
    window.keys("ctrl+s");
    wait_for_saved(&window, &sandbox, "miau . . flag\nflag . . .");

    let before = cell_size(&window);
    window.xdotool(&["click", "5"]);
    window.wait_until("one notch of zoom", |window| cell_size(window) == (before / 1.2).round());
    let before = window.find("GRAMMAR");
    window.point_at((before.0, before.1 + 200));
    window.xdotool(&["click", "--repeat", "5", "5"]);
    window.wait_for_no("GRAMMAR");
}

/// Keys are pressed by their X11 key codes, which stand for positions: 25 is W on a US keyboard, 29 is Y, 39 is S
/// and 52 is Z.
#[test]
fn shortcuts_follow_the_letter_or_else_the_position() {
    let sandbox = Sandbox::new();
    let Some(window) = editing(&sandbox) else { return };
    window.keys("Down");
    let steps =
        [("de", "ctrl+29", "wall . . ."), ("fr", "ctrl+25", "wall wall . ."), ("ru", "ctrl+52", "wall wall wall .")];
    for (layout, undo, row) in steps {
        window.tool("setxkbmap", &[layout]);
        window.keys(&format!("space Right space {undo} ctrl+39"));
        wait_for_saved(&window, &sandbox, row);
    }
    for (layout, undo) in [("ru", "52"), ("il", "52"), ("de", "29"), ("fr", "25")] {
        window.tool("setxkbmap", &[layout]);
        window.keys("F5");
        window.wait_for_no("Solvable in");
        window.keys(&format!("Left 40 {undo} 40 40 40"));
        window.click("Keep as the solution");
        window.wait_for("Par is 3");
        window.keys("ctrl+39");
        window.wait_for("Saved");
        window.keys(&format!("ctrl+{undo}"));
    }
}

#[test]
fn dead_keys_and_other_scripts_type_into_a_field() {
    let sandbox = Sandbox::new();
    let Some(window) = editing(&sandbox) else { return };
    window.keys("t");
    // ´ then e, ^ then Shift+a, and ´ then an x that it does not go on.
    for (layout, keys, typed) in
        [("de", "21 26", "é"), ("fr", "34 shift+24", "éÂ"), ("de", "21 53", "éÂx"), ("ru", "52", "éÂxя")]
    {
        window.tool("setxkbmap", &[layout]);
        window.keys(keys);
        window.wait_for(typed);
    }
}

#[test]
fn wayland_is_used_when_there_is_no_x_display() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", STROLL);
    let Some(window) = Window::open_on_wayland(&sandbox, &["edit", "a.toml"]) else { return };
    window.wait_for("Solvable in 3");
    window.keys("Down space Right space ctrl+z ctrl+s");
    wait_for_saved(&window, &sandbox, "wall . . .");
    let before = cell_size(&window);
    window.point_at(window.cell(1, 1));
    window.xdotool(&["click", "5"]);
    window.wait_until("a notch of zoom", |window| (0.8..0.9).contains(&(cell_size(window) / before)));
}

#[test]
fn a_level_is_won_on_wayland() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open_on_wayland(&sandbox, &[]) else { return };
    window.click("Play");
    window.wait_for("0 moves");
    window.play(sandbox.miau(&["solve", "first-steps", "--json"]).json()["moves"].as_str().unwrap());
    window.wait_for("Solved at par!");
    window.wait_until("the replay", |_| sandbox.path("data/replays/first-steps.json").exists());
    sandbox.miau(&["replay", "data/replays/first-steps.json", "--verify"]).expect(0, &["Verified"]);
}

/// Another program on the window's display.
struct Neighbour {
    x11: RustConnection,
    window: xproto::Window,
    game: xproto::Window,
}

impl Neighbour {
    fn new(game: &Window) -> Neighbour {
        let (x11, screen) = x11rb::connect(Some(game.display())).unwrap();
        let (root, window) = (x11.setup().roots[screen].root, x11.generate_id().unwrap());
        x11.create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default()).unwrap();
        let game = x11.query_pointer(root).unwrap().reply().unwrap().child;
        Neighbour { x11, window, game }
    }

    fn atom(&self, name: &str) -> u32 {
        self.x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn next_event(&self, window: &Window) -> Event {
        self.x11.flush().unwrap();
        let event = std::cell::Cell::new(None);
        window.wait_until("an answer", |_| self.x11.poll_for_event().unwrap().map(|it| event.set(Some(it))).is_some());
        event.take().unwrap()
    }

    fn read_clipboard(&self, window: &Window, format: &str) -> xproto::GetPropertyReply {
        let (clipboard, format) = (self.atom("CLIPBOARD"), self.atom(format));
        self.x11.convert_selection(self.window, clipboard, format, format, x11rb::CURRENT_TIME).unwrap();
        self.next_event(window);
        self.x11.get_property(true, self.window, format, AtomEnum::ANY, 0, 1000).unwrap().reply().unwrap()
    }

    /// Drops `text` on the game, as a file manager that offers only `format` would.
    fn drop_on(&self, window: &Window, format: &str, text: &str) {
        let (format, copy) = (self.atom(format), self.atom("XdndActionCopy"));
        self.x11.set_selection_owner(self.window, self.atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
        let send = |kind: &str, data: [u32; 4]| {
            let data = [self.window, data[0], data[1], data[2], data[3]];
            let message = ClientMessageEvent::new(32, self.game, self.atom(kind), data);
            self.x11.send_event(false, self.game, EventMask::NO_EVENT, message).unwrap();
        };
        send("XdndEnter", [5 << 24, format, 0, 0]);
        send("XdndPosition", [0, 0, 0, copy]);
        loop {
            match self.next_event(window) {
                Event::ClientMessage(status) if status.type_ == self.atom("XdndStatus") => {
                    assert_eq!(status.data.as_data32()[1] & 1, 1, "the drop is refused");
                    send("XdndDrop", [0; 4]);
                }
                Event::ClientMessage(_) => return,
                Event::SelectionRequest(xproto::SelectionRequestEvent {
                    time,
                    requestor,
                    selection,
                    target,
                    property,
                    ..
                }) => {
                    self.x11.change_property8(PropMode::REPLACE, requestor, property, format, text.as_bytes()).unwrap();
                    let (response_type, property) =
                        (xproto::SELECTION_NOTIFY_EVENT, if target == format { property } else { 0 });
                    let answer = SelectionNotifyEvent {
                        response_type,
                        sequence: 0,
                        time,
                        requestor,
                        selection,
                        target,
                        property,
                    };
                    self.x11.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
                }
                _ => {}
            }
        }
    }
}

#[test]
fn copied_text_is_offered_to_other_programs_with_its_formats() {
    let sandbox = Sandbox::new();
    let Some(window) = editing(&sandbox) else { return };
    window.keys("ctrl+c");
    window.wait_for("Copied");
    let neighbour = Neighbour::new(&window);
    let owner = || neighbour.x11.get_selection_owner(neighbour.atom("CLIPBOARD")).unwrap().reply().unwrap().owner;
    window.wait_until("the clipboard to have an owner", |_| owner() != x11rb::NONE);
    let formats: Vec<u32> = neighbour.read_clipboard(&window, "TARGETS").value32().unwrap().collect();
    assert!(formats.contains(&neighbour.atom("UTF8_STRING")));
    assert_eq!(neighbour.read_clipboard(&window, "UTF8_STRING").value.trim_ascii(), b"miau");
}

#[test]
fn dropped_addresses_paths_and_folders_are_taken() {
    let sandbox = Sandbox::new();
    sandbox.write("my levels/café 100%.toml", format!("name = 'By address'\n{STROLL}"));
    sandbox.write("plain.toml", format!("name = 'By path'\n{STROLL}"));
    sandbox.write("spooky/mod.lua", "return { id = 'spooky', version = '1.0.0' }");
    let Some(window) = Window::open(&sandbox, &[]) else { return };
    let (neighbour, folder) = (Neighbour::new(&window), sandbox.path("").display().to_string());
    let list = format!("# A comment.\r\nfile://localhost{folder}my%20levels/caf%C3%A9%20100%25.toml\r\n");
    neighbour.drop_on(&window, "text/uri-list", &list);
    window.wait_for("By address");
    neighbour.drop_on(&window, "UTF8_STRING", &format!("{folder}plain.toml"));
    window.wait_for("By path");
    neighbour.drop_on(&window, "text/uri-list", &format!("file://{folder}spooky/\r\n"));
    window.wait_until("the mod to be added", |_| sandbox.miau(&["mod", "list"]).out.contains("spooky"));
}

#[test]
fn a_dropped_pack_is_imported_once_and_a_dropped_level_of_one_is_played() {
    let sandbox = crate::import::sandbox_with_pack();
    let Some(window) = Window::open(&sandbox, &[]) else { return };
    let neighbour = Neighbour::new(&window);
    let drop = |name: &str| neighbour.drop_on(&window, "UTF8_STRING", &sandbox.path(name).display().to_string());
    drop("pack.zip");
    window.wait_for("2 of 2 levels play.");
    sandbox.miau(&["solve", "wugs-error:1level"]).expect(0, &["rr"]);
    drop("pack");
    drop("pack/2 level.l");
    window.wait_for("Plain");
    window.wait_for_no("Reading");
    assert_eq!(miau::files::entries_of(&sandbox.path("data/mods")).len(), 1);
}
