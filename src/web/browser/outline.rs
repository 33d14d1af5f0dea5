//! The accessibility tree as the elements that `web/page/screen-reader.js` is to keep.

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeUpdate};
use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};

/// `scale` is the pixels of a point.
pub(super) fn to_json(tree: &TreeUpdate, scale: f64) -> String {
    let all = FxHashMap::from_iter(tree.nodes.iter().map(|(id, node)| (*id, node)));
    let board = tree.nodes.iter().find(|(_, node)| node.role() == Role::Application).and_then(|(_, node)| node.label());
    json!({ "nodes": children(&all, &tree.nodes[0].1, scale), "focus": tree.focus.0.to_string(), "board": board })
        .to_string()
}

fn children(all: &FxHashMap<NodeId, &Node>, parent: &Node, scale: f64) -> Vec<Value> {
    parent.children().iter().filter_map(|id| element(all, *id, scale)).collect()
}

fn element(all: &FxHashMap<NodeId, &Node>, id: NodeId, scale: f64) -> Option<Value> {
    let node = all.get(&id)?;
    let role = match node.role() {
        // The canvas itself stands for the board.
        Role::Application => return None,
        Role::TextRun | Role::ScrollBar | Role::ScrollView => return None,
        Role::Button | Role::ColorWell | Role::ComboBox => "button",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::Link => "link",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::ProgressIndicator => "progressbar",
        Role::Image => "img",
        Role::Heading => "heading",
        Role::Dialog => "dialog",
        Role::Table => "table",
        Role::Row => "row",
        Role::Cell => "cell",
        Role::Label => "paragraph",
        _ => "group",
    };
    let is_box = matches!(role, "group" | "dialog" | "table" | "row");
    // What a screen reader reads as it goes down the page is the text; a name is for what has other contents.
    let is_named = is_box || matches!(role, "textbox" | "slider" | "spinbutton" | "progressbar" | "img");
    let (label, text) = match (node.label(), node.value()) {
        (Some(label), Some(value)) if !is_named => (None, Some(format!("{label}: {value}"))),
        (label, value) if !is_named => (None, label.or(value).map(String::from)),
        (label, value) => (label.filter(|it| !it.is_empty()), value.map(String::from)),
    };
    let bounds = node.bounds().map(|it| [it.x0, it.y0, it.width(), it.height()].map(|points| (points * scale) as i32));
    let fields = [
        ("id", json!(id.0.to_string())),
        ("role", json!(role)),
        ("label", json!(label)),
        ("text", json!(text)),
        ("box", json!(bounds)),
        ("focusable", json!((node.supports_action(Action::Focus) || role == "heading").then_some(true))),
        ("disabled", json!(node.is_disabled().then_some(true))),
        (if role == "button" { "pressed" } else { "checked" }, json!(node.toggled().map(|it| it == Toggled::True))),
        ("modal", json!((role == "dialog").then_some(true))),
        ("multiline", json!((node.role() == Role::MultilineTextInput).then_some(true))),
        ("live", json!(node.live().map(|_| "polite"))),
        ("level", json!(node.level())),
        ("valuenow", json!(node.numeric_value())),
        ("valuemin", json!(node.min_numeric_value())),
        ("valuemax", json!(node.max_numeric_value())),
        ("children", json!(is_box.then(|| children(all, node, scale)))),
    ];
    Some(
        Map::from_iter(fields.into_iter().filter(|field| !field.1.is_null()).map(|(key, value)| (key.into(), value)))
            .into(),
    )
}

/// Reads `click ID` or `focus ID`.
pub(super) fn request(text: &str) -> Option<ActionRequest> {
    let (action, id) = text.split_once(' ')?;
    let action = if action == "click" { Action::Click } else { Action::Focus };
    Some(ActionRequest { action, target: NodeId(id.parse().ok()?), data: None })
}
