//! Small pieces that the panels share. Every colour comes from the game's theme.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Align2, Button, Color32, ComboBox, DragValue, FontId, Id, Key, Label, LayerId, Layout, Response, RichText,
    Sense, Stroke, StrokeKind, Style, TextEdit, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use miau_engine::catalog::Color;
use miau_language::{Text, tr};

use super::access::{named, naming};

pub const GOOD: Color32 = Color32::from_rgb(0x7f, 0xd9, 0x96);
/// The least width of a form's labels, and the most of a row that they may take.
const LABELS: f32 = 60.0;
const LABELS_SHARE: f32 = 0.4;
/// How far a label may reach into the gap before its field.
const OVERHANG: f32 = 4.0;
/// For labels and notes.
pub const SMALL: FontId = FontId::proportional(12.0);

/// The game's style, at the density of a tool.
pub fn compact(style: &Style) -> Style {
    let mut style = style.clone();
    for (kind, font) in &mut style.text_styles {
        font.size = match kind {
            TextStyle::Heading => 17.0,
            TextStyle::Small => 11.0,
            _ => 13.0,
        };
    }
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 5.0), vec2(8.0, 4.0));
    (spacing.interact_size, spacing.combo_height, spacing.tooltip_width) = (vec2(24.0, 24.0), 380.0, 280.0);
    (spacing.icon_width, spacing.icon_width_inner, spacing.indent) = (15.0, 9.0, 12.0);
    style.interaction.selectable_labels = false;
    style
}

pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().hyperlink_color
}

pub fn faint(ui: &Ui) -> Color32 {
    ui.visuals().panel_fill.lerp_to_gamma(ui.visuals().strong_text_color(), 0.6)
}

/// The panel's colour, lifted towards the text's.
pub fn raised(ui: &Ui, share: f32) -> Color32 {
    ui.visuals().panel_fill.lerp_to_gamma(ui.visuals().strong_text_color(), share)
}

pub fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.fonts(|fonts| fonts.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x)
}

pub fn body_width(ui: &Ui, text: &str) -> f32 {
    width_of(ui, text, TextStyle::Body.resolve(ui.style()))
}

/// The room that a button takes in a row, with the gap beside it.
pub fn button_width(ui: &Ui, label: &str) -> f32 {
    let (text, spacing) = (width_of(ui, label, TextStyle::Button.resolve(ui.style())), ui.spacing());
    text + 2.0 * spacing.button_padding.x + spacing.item_spacing.x
}

/// Gives a widget its text as a tooltip if that is wider than `room`.
fn tip_if_cut(ui: &Ui, widget: Response, text: &str, room: f32) -> Response {
    if widget.hovered() && body_width(ui, text) > room { widget.on_hover_text(text) } else { widget }
}

/// Gives a widget that shows a translated word or sentence a tooltip with how files spell that.
pub fn tip_if_translated(widget: Response, shown: &str, in_files: &str) -> Response {
    if shown == in_files { widget } else { widget.on_hover_ui(|ui| _ = ui.label(spelling(in_files))) }
}

pub fn spelling(in_files: &str) -> String {
    tr!("editor-in-files", name = in_files)
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(7.0);
    let title = RichText::new(title.to_uppercase()).small().extra_letter_spacing(0.8).color(faint(ui));
    ui.add(Label::new(title).truncate());
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(12.0).color(faint(ui))).wrap());
}

pub fn error(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).color(ui.visuals().error_fg_color)).wrap());
}

pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = egui::Frame::new().fill(raised(ui, 0.045)).corner_radius(7).inner_margin(7);
    let fill_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, fill_width).inner
}

/// A square button for the caller to draw on.
pub fn tile(ui: &mut Ui, side: f32, selected: bool, label: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    paint_tile(ui, &response, selected, label);
    response
}

pub fn paint_tile(ui: &Ui, response: &Response, selected: bool, label: &str) {
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), selected, label));
    let fill = match (selected, response.hovered()) {
        (true, _) => ui.visuals().panel_fill.lerp_to_gamma(accent(ui), 0.2),
        (false, true) => raised(ui, 0.12),
        (false, false) => Color32::TRANSPARENT,
    };
    let outline = match (response.has_focus(), selected) {
        (true, _) => Stroke::new(2.0, ui.visuals().strong_text_color()),
        (false, true) => Stroke::new(1.5, accent(ui)),
        (false, false) => Stroke::NONE,
    };
    ui.painter().rect(response.rect, 6, fill, outline, StrokeKind::Inside);
}

/// A small button that shows a sign and is named by `label`.
pub fn sign(ui: &mut Ui, enabled: bool, sign: &str, label: &str) -> bool {
    let button = |ui: &mut Ui| {
        let response = tile(ui, 22.0, false, label);
        let font = TextStyle::Body.resolve(ui.style());
        ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, sign, font, ui.visuals().text_color());
        response
    };
    ui.add_enabled(enabled, button).on_hover_text(label).clicked()
}

/// Tabs share a row evenly if each has room for its label then, and else by their labels' lengths.
pub fn tab_widths<const N: usize>(ui: &Ui, labels: &[String; N]) -> [f32; N] {
    let (room, needs) = (ui.available_width(), labels.each_ref().map(|label| body_width(ui, label) + OVERHANG));
    let (even, all) = (room / N as f32, needs.iter().sum::<f32>());
    if needs.iter().all(|&need| need <= even) { [even; N] } else { needs.map(|need| need * room / all) }
}

pub fn tab(ui: &mut Ui, label: &str, width: f32, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 28.0), Sense::click());
    paint_tile(ui, &response, false, label);
    if selected {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(egui::accesskit::Toggled::True));
    }
    let color = if selected { ui.visuals().strong_text_color() } else { faint(ui) };
    let text = cut_to(ui, label, TextStyle::Body.resolve(ui.style()), color, width);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, color);
    let line = if selected { Stroke::new(2.0, accent(ui)) } else { Stroke::new(1.0, raised(ui, 0.14)) };
    ui.painter().hline(rect.x_range(), rect.bottom(), line);
    tip_if_cut(ui, response, label, width)
}

/// The button that a dialog is there for.
pub fn primary(ui: &mut Ui, label: &str) -> Response {
    let response = ui.add(Button::new(RichText::new(label).color(ui.visuals().panel_fill)).fill(accent(ui)));
    if response.has_focus() {
        let ring = Stroke::new(1.5, ui.visuals().strong_text_color());
        ui.painter().rect_stroke(response.rect.expand(1.5), 8, ring, StrokeKind::Outside);
    }
    response
}

/// Gives `response` the focus while nothing else has it.
pub fn by_default(response: Response) -> Response {
    let is_entered = response.lost_focus() || response.ctx.input(|input| input.key_pressed(Key::Tab));
    if !is_entered && response.ctx.memory(|memory| memory.focused().is_none() && !memory.any_popup_open()) {
        response.request_focus();
    }
    response
}

/// Whether Enter was just pressed in this field.
pub fn is_entered(field: &Response) -> bool {
    // A field that gets the focus, its text and Enter all in one frame is never seen to lose the focus.
    (field.lost_focus() || field.changed()) && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Scrolls to the widget that the keys have just moved the focus to. Call it last inside a scroll area.
pub fn follow_focus(ui: &Ui) {
    let (focused, key) = (ui.memory(|memory| memory.focused()), ui.id().with("followed"));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, None), focused)) != focused {
        let widget = focused.and_then(|id| ui.ctx().read_response(id));
        let inside =
            widget.filter(|it| it.layer_id == ui.layer_id() && ui.min_rect().expand(4.0).contains_rect(it.rect));
        inside.into_iter().for_each(|widget| ui.scroll_to_rect(widget.rect.expand(24.0), None));
    }
}

/// A row whose contents are added from the right.
pub fn from_right<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents).inner).inner
}

/// Inside [`from_right`]: the room that is left, filled from the left.
pub fn rest<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
}

/// Where egui's memory has the width of the widest label that the panels, or one dialog, have shown in this language.
fn widest_label(ui: &Ui) -> Id {
    Id::new(("widest label", ui.layer_id(), miau_language::current().tag()))
}

fn make_room_for(ui: &Ui, label: &str) {
    let (key, width) = (widest_label(ui), width_of(ui, label, SMALL) - OVERHANG);
    if width > ui.data(|data| data.get_temp(key)).unwrap_or(LABELS) {
        ui.data_mut(|data| data.insert_temp(key, width));
        ui.ctx().request_repaint();
    }
}

fn row_label(ui: &mut Ui, label: &str) {
    let key = widest_label(ui);
    let widest = ui.data(|data| data.get_temp(key)).unwrap_or(LABELS);
    let width = widest.min(ui.available_width() * LABELS_SHARE).max(LABELS).ceil();
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    let text = cut_to(ui, label, SMALL, faint(ui), width + OVERHANG);
    if text.elided {
        response.on_hover_text(label.trim());
    }
    ui.painter().galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, faint(ui));
}

/// A row of a form. Its label names the controls in it.
pub fn row<T>(ui: &mut Ui, label: Text, field: impl FnOnce(&mut Ui) -> T) -> T {
    let text = label.to_string();
    make_room_for(ui, &text);
    row_for(ui, label, &text, field)
}

/// A row whose label is made up as it goes. The other rows make no room for that.
pub fn row_for<T>(ui: &mut Ui, id: impl Hash, label: &str, field: impl FnOnce(&mut Ui) -> T) -> T {
    let labelled = |ui: &mut Ui| {
        row_label(ui, label);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        naming(ui, label.trim(), |ui| ui.push_id(id, field).inner)
    };
    ui.horizontal(labelled).inner
}

/// A row for a control that shows its own name.
pub fn unlabelled<T>(ui: &mut Ui, field: impl FnOnce(&mut Ui) -> T) -> T {
    row_for(ui, "unlabelled", "", field)
}

/// A one-line field as wide as the room that is left.
pub fn line<'t>(ui: &Ui, text: &'t mut String, hint: &str) -> TextEdit<'t> {
    let hint = RichText::new(hint).color(raised(ui, 0.42));
    TextEdit::singleline(text).hint_text(hint).margin(vec2(6.0, 4.0)).desired_width(ui.available_width() - 12.0)
}

/// For a [`line`] that has no label: its hint is its name.
pub fn hinted(ui: &Ui, field: Response, hint: &str) -> Response {
    let room = field.rect.width();
    tip_if_cut(ui, named(field, hint), hint, room)
}

/// A [`line`] that has no label.
pub fn lone_line(ui: &mut Ui, id: Id, text: &mut String, hint: &str) -> Response {
    let field = ui.add(line(ui, text, hint).id(id));
    hinted(ui, field, hint)
}

/// Selects a field's whole text, so that typing replaces it.
pub fn select_all(field: &TextEditOutput, text: &str) {
    let mut state = field.state.clone();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(&field.response.ctx, field.response.id);
}

/// A text that is left out of the file while it is empty.
pub fn optional_text(ui: &mut Ui, value: &mut Option<String>, hint: &str, rows: usize) {
    let mut text = value.clone().unwrap_or_default();
    let field = match rows {
        1 => line(ui, &mut text, hint),
        _ => TextEdit::multiline(&mut text)
            .hint_text(RichText::new(hint).color(raised(ui, 0.42)))
            .margin(vec2(6.0, 4.0))
            .desired_width(ui.available_width() - 12.0)
            .desired_rows(rows),
    };
    // Its own id keeps the focus in it while rows come and go above.
    let field = ui.add(field.id_salt("text"));
    let room = if rows == 1 && value.is_none() { field.rect.width() } else { f32::INFINITY };
    if tip_if_cut(ui, field, hint, room).changed() {
        *value = (!text.is_empty()).then_some(text);
    }
}

/// Square and outlined, which a button's style at this size is not.
pub fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let outline = Stroke::new(1.0, raised(ui, 0.35));
    let add = |ui: &mut Ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.bg_stroke = outline;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.corner_radius = 3.into();
        }
        ui.checkbox(on, label)
    };
    ui.scope(add).inner
}

/// A number that can be switched off. It starts at `usual`, and `unit` gives what follows it.
pub fn optional_number(
    ui: &mut Ui,
    value: &mut Option<u32>,
    range: RangeInclusive<u32>,
    usual: u32,
    unit: fn(u32) -> String,
) {
    let mut on = value.is_some();
    if checkbox(ui, &mut on, "").changed() {
        *value = on.then_some(usual);
    }
    if let Some(number) = value {
        let unit = unit(*number);
        ui.add(DragValue::new(number).range(range).suffix(unit));
    }
}

/// A menu as wide as the room that is left. It closes when `entries` returns true.
pub fn menu(ui: &mut Ui, shown: impl Into<String>, entries: impl FnOnce(&mut Ui) -> bool) -> Response {
    let (salt, text) = (ui.next_auto_id(), shown.into());
    let menu = ComboBox::from_id_salt(salt).selected_text(&text).width(ui.available_width()).truncate();
    let shown = menu.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // A press that is let go in the same frame raises the dialog too.
        ui.ctx().move_to_top(ui.layer_id());
        let chosen = entries(ui);
        follow_focus(ui);
        // Or the arrow keys would stray to the widgets under the menu.
        if !chosen && focused_layer(ui) == Some(ui.layer_id()) {
            ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        }
        chosen
    });
    shown
        .response
        .widget_info(|| WidgetInfo { current_text_value: Some(text.clone()), ..WidgetInfo::new(WidgetType::ComboBox) });
    if shown.inner == Some(true) {
        ui.memory_mut(|memory| memory.close_popup());
        if ui.input(|input| !input.pointer.any_released()) {
            shown.response.request_focus();
        }
    }
    let spacing = ui.spacing();
    let room = shown.response.rect.width() - 2.0 * spacing.button_padding.x - spacing.icon_spacing - spacing.icon_width;
    tip_if_cut(ui, shown.response, &text, room)
}

/// A [`menu`] outside a form's rows, which always shows its name.
pub fn lone_menu(ui: &mut Ui, name: &str, entries: impl FnOnce(&mut Ui) -> bool) {
    naming(ui, name, |ui| menu(ui, name, entries));
}

fn focused_layer(ui: &Ui) -> Option<LayerId> {
    Some(ui.ctx().read_response(ui.memory(|memory| memory.focused())?)?.layer_id)
}

/// An entry of a [`menu`]. If a key opened that, the first entry takes the focus.
pub fn option(ui: &mut Ui, selected: bool, text: impl Into<egui::WidgetText>) -> bool {
    add_option(ui, selected, text.into()).clicked()
}

/// An [`option`] for a word, which files may spell in another way.
pub fn word_option(ui: &mut Ui, selected: bool, shown: &str, in_files: &str) -> bool {
    tip_if_translated(add_option(ui, selected, shown.into()), shown, in_files).clicked()
}

fn add_option(ui: &mut Ui, selected: bool, text: egui::WidgetText) -> Response {
    let response = ui.selectable_label(selected, text);
    if ui.is_enabled() && focused_layer(ui).is_some_and(|layer| layer != ui.layer_id()) {
        response.request_focus();
    }
    response
}

/// A menu of values, each shown by `name`. True if another one was chosen.
pub fn choice<T: Clone + PartialEq, S: Display>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> S,
) -> bool {
    let before = value.clone();
    menu(ui, name(value).to_string(), |ui| {
        let offer = |each: &T| option(ui, *each == before, name(each).to_string());
        let chosen = options.into_iter().filter(offer).last();
        chosen.map(|chosen| *value = chosen).is_some()
    });
    *value != before
}

/// A button as wide as its list, with its text on the left.
pub fn entry(ui: &mut Ui, selected: bool, text: impl Into<egui::WidgetText>) -> Response {
    let add = |ui: &mut Ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        ui.selectable_label(selected, text)
    };
    ui.with_layout(Layout::top_down_justified(Align::LEFT), add).inner
}

/// One line of text, cut short with an ellipsis where it is wider than `room`.
pub fn cut_to(ui: &Ui, text: &str, font: FontId, color: Color32, room: f32) -> std::sync::Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room);
    ui.fonts(|fonts| fonts.layout_job(job))
}

/// A row with a button that removes its entry. Returns whether to keep that.
pub fn removable(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
    from_right(ui, |ui| {
        let keep = !sign(ui, true, "✕", &tr!("editor-remove"));
        rest(ui, contents);
        keep
    })
}

/// A colour that is `usual` unless one is chosen.
pub fn optional_color(ui: &mut Ui, value: &mut Option<Color>, usual: Color) {
    let mut color = value.unwrap_or(usual).0;
    if ui.color_edit_button_srgb(&mut color).changed() {
        *value = Some(Color(color));
    }
    value.take_if(|_| sign(ui, true, "✕", &tr!("editor-usual-colour")));
}
