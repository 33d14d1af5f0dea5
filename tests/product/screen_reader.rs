//! The real window as a screen reader on Linux has it: through AT-SPI, on a bus of the test's own.

use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use zbus::blocking::{Connection, MessageIterator, Proxy, connection};
use zbus::zvariant::{OwnedObjectPath, Structure};

use crate::sandbox::Sandbox;
use crate::window::{Running, Window, bus_address, has_tools};

/// A program's name on the bus, and the path of one of its nodes.
type Node = (String, OwnedObjectPath);

fn proxy<'a>(bus: &Connection, (program, path): &'a Node, interface: &'a str) -> zbus::Result<Proxy<'a>> {
    Proxy::new(bus, program.as_str(), path.as_ref(), interface)
}

/// The first node with this name, at or below `node`.
fn find(bus: &Connection, node: Node, name: &str) -> Option<Node> {
    let accessible = proxy(bus, &node, "org.a11y.atspi.Accessible").ok()?;
    if accessible.get_property::<String>("Name").is_ok_and(|own| own == name) {
        return Some(node.clone());
    }
    accessible.call::<_, _, Vec<Node>>("GetChildren", &()).ok()?.into_iter().find_map(|child| find(bus, child, name))
}

#[test]
fn a_screen_reader_presses_a_button_reads_a_cell_and_hears_a_move() {
    let sandbox = Sandbox::new();
    if !has_tools(&["dbus-daemon"]) {
        return;
    }
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--session", "--nofork", "--print-address", "--address", &bus_address(&sandbox)]);
    daemon.env("XDG_RUNTIME_DIR", sandbox.path("")).env("GSETTINGS_BACKEND", "memory").env_remove("DISPLAY");
    let mut daemon = Running(daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    std::io::Read::read_exact(daemon.0.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    let connect = |address: &str| connection::Builder::address(address).unwrap().build().unwrap();
    let (session, launcher) =
        (connect(&bus_address(&sandbox)), ("org.a11y.Bus".into(), "/org/a11y/bus".try_into().unwrap()));
    let address: String = proxy(&session, &launcher, "org.a11y.Bus").unwrap().call("GetAddress", &()).unwrap();
    proxy(&session, &launcher, "org.a11y.Status").unwrap().set_property("IsEnabled", true).unwrap();
    let bus = connect(&address);

    let Some(window) = Window::open(&sandbox, &[]) else { return };
    let desktop = || ("org.a11y.atspi.Registry".into(), "/org/a11y/atspi/accessible/root".try_into().unwrap());
    let wait_for = |name: &str| {
        window.wait_until(name, |_| find(&bus, desktop(), name).is_some());
        find(&bus, desktop(), name).unwrap()
    };
    assert!(
        proxy(&bus, &wait_for("Play"), "org.a11y.atspi.Action").unwrap().call::<_, _, bool>("DoAction", &0).unwrap()
    );
    wait_for("Column 2, row 3: grass with flower.");

    let (sender, heard) = mpsc::channel();
    let announcements = MessageIterator::for_match_rule("type='signal',member='Announcement'", &bus, None).unwrap();
    std::thread::spawn(move || {
        announcements
            .flatten()
            .try_for_each(|message| sender.send(format!("{:?}", message.body().deserialize::<Structure>())))
    });
    window.play("r");
    let mut heard = std::iter::from_fn(|| heard.recv_timeout(Duration::from_secs(30)).ok());
    assert!(heard.any(|text| text.contains("miau moves to column")));
}
