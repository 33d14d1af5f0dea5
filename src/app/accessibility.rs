//! The screen as a screen reader has it: an AccessKit tree, which a desktop hands to the system and a page mirrors in elements.
//!
//! egui makes a node for each widget, while that is switched on. The screens add what it cannot know: names for symbols,
//! headings, groups, and the board.

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Rect as Bounds, Role, Toggled, Tree, TreeUpdate};
use egui::{Context, Event, Id, Order, Rect, Response};
use rustc_hash::FxHashMap;

/// Gives a widget a name in place of what is written on it.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_label(name);
        if node.role() == Role::Unknown {
            node.set_role(if response.sense.senses_click() { Role::Button } else { Role::Image });
        }
    });
    response
}

/// Says whether a button is the chosen one of several.
pub fn chosen(response: Response, is_chosen: bool) -> Response {
    let state = if is_chosen { Toggled::True } else { Toggled::False };
    response.ctx.accesskit_node_builder(response.id, |node| node.set_toggled(state));
    response
}

/// Makes a label a heading. Level 1 is the screen's or the dialog's title.
pub fn heading(label: &Response, level: usize) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(node.value().unwrap_or_default().to_owned());
        node.clear_value();
        node.set_level(level);
    });
}

/// Leaves out a label that only decorates, or that a control's name repeats.
pub fn unread(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, Node::set_hidden);
}

/// The widgets of `contents` belong together, under this name. A dialog may go without, and takes that of its first heading.
pub fn within<R>(ctx: &Context, id: Id, role: Role, name: &str, contents: impl FnOnce() -> R) -> R {
    add(ctx, id, role, name, None);
    ctx.with_accessibility_parent(id, contents)
}

/// Adds something that is only painted. False if no screen reader is listening.
pub fn add(ctx: &Context, id: Id, role: Role, name: &str, place: Option<Rect>) -> bool {
    let fill = |node: &mut Node| {
        node.set_role(role);
        if role == Role::Label {
            node.set_value(name)
        } else {
            node.set_label(name)
        }
        if let Some(Rect { min, max }) = place {
            node.set_bounds(Bounds { x0: min.x.into(), y0: min.y.into(), x1: max.x.into(), y1: max.y.into() });
        }
    };
    ctx.accesskit_node_builder(id, fill).is_some()
}

/// Does what a screen reader has asked for. Call it before the screen is laid out.
pub fn carry_out(ctx: &Context, request: ActionRequest) {
    let widget = ctx.viewport(|viewport| {
        let mut all = viewport.prev_pass.widgets.layers().flat_map(|(_, layer)| layer);
        all.find(|widget| widget.id.value() == request.target.0).copied()
    });
    let Some(widget) = widget.filter(|it| ctx.memory(|memory| memory.allows_interaction(it.layer_id))) else { return };
    match request.action {
        Action::Focus => ctx.memory_mut(|memory| memory.request_focus(widget.id)),
        _ => ctx.input_mut(|input| input.events.push(Event::AccessKitActionRequest(request))),
    }
    ctx.request_repaint();
}

/// The tree of the frame that is being laid out, root first, if egui is making nodes. What a dialog covers is left out.
pub fn tree(ctx: &Context) -> Option<TreeUpdate> {
    let (made, layers) = ctx.viewport(|viewport| {
        let made = viewport.this_pass.accesskit_state.as_ref()?.nodes.clone();
        let layers =
            Vec::from_iter(made.keys().filter_map(|&id| Some((id, viewport.this_pass.widgets.get(id)?.layer_id))));
        Some((made, layers))
    })?;
    let mut all = FxHashMap::from_iter(made.into_iter().map(|(id, node)| (NodeId(id.value()), node)));
    layers
        .iter()
        .filter(|(_, layer)| layer.order == Order::Tooltip)
        .for_each(|(id, _)| _ = all.remove(&NodeId(id.value())));
    let root = NodeId(egui::accesskit_root_id().value());
    let mut children = all.get(&root)?.children().to_vec();
    if let Some(modal) = ctx.memory(|memory| memory.top_modal_layer()) {
        let is_dialog = |id: &NodeId| all.get(id).is_some_and(|node| node.role() == Role::Dialog);
        let is_open = |id: &NodeId| layers.iter().any(|it| it.0.value() == id.0 && it.1.order >= modal.order);
        children.retain(|id| is_dialog(id) || is_open(id));
    }
    all.get_mut(&root)?.set_children(children);
    all.get_mut(&root)?.set_label("MIAU");
    let mut nodes = Vec::new();
    gather(&all, root, &mut nodes);
    let first = |role| nodes.iter().find(|(_, node)| node.role() == role).map(|it| it.0);
    let focused = ctx.memory(|memory| memory.focused()).map(|id| NodeId(id.value()));
    let focus =
        focused.filter(|id| nodes.iter().any(|it| it.0 == *id)).or(first(Role::Application)).or(first(Role::Heading));
    Some(TreeUpdate { focus: focus.unwrap_or(root), nodes, tree: Some(Tree::new(root)) })
}

/// Adds a node and then all below it, and says whether it did. Scroll bars, backdrops and empty labels are left out.
fn gather(all: &FxHashMap<NodeId, Node>, id: NodeId, kept: &mut Vec<(NodeId, Node)>) -> bool {
    let is_told = |node: &&Node| match node.role() {
        Role::Unknown => false,
        Role::Label => node.value().is_some_and(|text| !text.trim().is_empty()),
        Role::Image => node.label().is_some(),
        _ => true,
    };
    let Some(node) = all.get(&id).filter(is_told).filter(|node| !node.is_hidden()) else { return false };
    let place = kept.len();
    kept.push((id, node.clone()));
    let children = Vec::from_iter(node.children().iter().copied().filter(|&child| gather(all, child, kept)));
    let label = node.labelled_by().iter().find_map(|label| all.get(label)?.value());
    let title = children.iter().filter_map(|child| all.get(child)).find(|child| child.role() == Role::Heading);
    let name = label.or(title.and_then(Node::label).filter(|_| node.role() == Role::Dialog));
    let node = &mut kept[place].1;
    name.into_iter().for_each(|name| node.set_label(name));
    node.clear_labelled_by();
    node.set_children(children);
    true
}
