//! What a screen reader is told besides the texts of labels and buttons. Nothing here runs while none listens.

use egui::accesskit::{Live, Role};
use egui::{Context, Id, LayerId, Rect, Response, Sense, Ui, WidgetInfo, WidgetRect, WidgetType};
use miau_language::tr;

pub fn is_read(ctx: &Context) -> bool {
    ctx.viewport(|viewport| viewport.this_pass.accesskit_state.is_some())
}

/// Names a control that shows no name of its own.
pub fn named(control: Response, name: &str) -> Response {
    control.ctx.accesskit_node_builder(control.id, |node| node.set_label(name));
    control
}

/// Names each control that `contents` adds, also in popups. One that has a name gets this as its description.
pub fn naming<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let before = (!name.is_empty() && is_read(ui.ctx())).then(|| widgets_so_far(ui.ctx()));
    let result = contents(ui);
    before.into_iter().for_each(|before| name_controls(ui.ctx(), &before, name));
    result
}

fn name_controls(ctx: &Context, before: &[(LayerId, usize)], name: &str) {
    for control in controls_since(ctx, before) {
        ctx.accesskit_node_builder(control.id, |node| match node.label() {
            None | Some("") => node.set_label(name),
            Some(own) if own != name && node.description().is_none() => node.set_description(name),
            Some(_) => {}
        });
    }
}

/// How many each layer has in this frame.
fn widgets_so_far(ctx: &Context) -> Vec<(LayerId, usize)> {
    ctx.viewport(|viewport| viewport.this_pass.widgets.layers().map(|(layer, all)| (*layer, all.len())).collect())
}

fn controls_since(ctx: &Context, before: &[(LayerId, usize)]) -> Vec<WidgetRect> {
    let earlier = |layer: &LayerId| before.iter().find(|(other, _)| other == layer).map_or(0, |(_, count)| *count);
    ctx.viewport(|viewport| {
        let added = viewport.this_pass.widgets.layers().flat_map(|(layer, all)| all.iter().skip(earlier(layer)));
        added.filter(|widget| widget.sense.is_focusable()).copied().collect()
    })
}

/// Some parts of egui's own widgets take the focus and say nothing of themselves. Call this last in a frame.
pub fn name_parts_of_egui(ctx: &Context) {
    if !is_read(ctx) {
        return;
    }
    for WidgetRect { id, sense, .. } in controls_since(ctx, &[]) {
        ctx.accesskit_node_builder(id, |node| {
            let (role, name) = match (node.role(), node.label()) {
                (Role::Button, Some("📋")) => (Role::Button, tr!("editor-copy-colour")),
                (Role::Unknown, None) if sense == Sense::click_and_drag() => {
                    (Role::ScrollBar, tr!("editor-scroll-bar"))
                }
                (Role::Unknown, None) if sense == Sense::drag() => (Role::ScrollView, tr!("editor-scroll-area")),
                _ => return,
            };
            node.set_role(role);
            node.set_label(name);
        });
    }
}

/// Has a text that is only painted, or not shown at all, read out whenever it changes.
pub fn announce(ui: &Ui, id: &str, rect: Rect, text: &str) {
    if is_read(ui.ctx()) {
        let response = ui.interact(rect, Id::new(id), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}
