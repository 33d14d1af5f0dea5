//! The parts that screens are made of.

use egui::accesskit::Role;
use egui::text::{CCursor, LayoutJob};
use egui::{
    Align, Align2, Button, CentralPanel, Color32, Context, CornerRadius, FontId, Frame, Id, Key, Layout, Margin,
    Modifiers, Response, RichText, ScrollArea, Stroke, StrokeKind, TextStyle, TopBottomPanel, Ui, UiBuilder, Vec2,
    vec2,
};
use miau_engine::Problem;
use miau_engine::data::Excerpt;
use miau_language::tr;

use super::accessibility::{self, named};
use super::screen::Go;
pub use super::style::{FINGER, bold};
use crate::draw::{Theme, mix};

/// The height of a button. Where fingers are used, the style raises every control to [`FINGER`].
pub const BUTTON: f32 = 38.0;
pub const HEADER_HEIGHT: f32 = BUTTON + 14.0;

/// A label is made no smaller than this part of its size to fit its button.
const SMALLEST_LABEL: f32 = 0.72;

/// Keys into egui's memory.
const SCREEN: &str = "screen";
const DIALOG_TOP: &str = "dialog top";

/// Says which screen the widgets of this frame belong to.
pub(super) fn begin_screen(ctx: &Context, screen: Id) {
    ctx.data_mut(|data| data.insert_temp(Id::new(SCREEN), screen));
}

/// A vertical scroll area with a position of its own for each opening of a screen, and for each `topic` in that.
pub fn scroll_area(ui: &Ui, topic: &str) -> ScrollArea {
    ScrollArea::vertical().id_salt(id_in_screen(ui.ctx(), topic))
}

/// A phone held upright, or a window as narrow.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.screen_rect().width() < 640.0
}

/// A phone held sideways, or a window as low.
pub fn is_short(ctx: &Context) -> bool {
    ctx.screen_rect().height() < 480.0 && ctx.screen_rect().aspect_ratio() > 1.0
}

pub fn is_small(ctx: &Context) -> bool {
    is_narrow(ctx) || is_short(ctx)
}

/// An id that differs for each opening of a screen.
pub fn id_in_screen(ctx: &Context, topic: &str) -> Id {
    Id::new((ctx.data(|data| data.get_temp::<Id>(Id::new(SCREEN))), topic))
}

/// Takes a press of `key` out of this frame's input.
pub fn pressed(ctx: &Context, key: Key) -> bool {
    let is_fresh = |event: &egui::Event| matches!(event, egui::Event::Key { key: found, pressed: true, repeat: false, .. } if *found == key);
    ctx.input_mut(|input| input.events.iter().any(is_fresh) && input.consume_key(Modifiers::NONE, key))
}

/// `1:05`.
pub fn clock_time(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(FontId::new(size, bold()))
}

/// A small heading in a panel.
pub fn caption(ui: &mut Ui, theme: &Theme, text: &str) {
    let label = ui
        .add(egui::Label::new(strong(text.to_uppercase(), 12.0).extra_letter_spacing(1.0).color(theme.faint())).wrap());
    accessibility::heading(&label, 2);
    named(label, text);
}

/// The name of a dialog, or of a screen that has no header.
pub fn title(ui: &mut Ui, text: RichText) {
    accessibility::heading(&ui.add(egui::Label::new(text).wrap()), 1);
}

pub fn faint(ui: &mut Ui, theme: &Theme, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).color(theme.faint())).wrap())
}

/// Keeps what the keyboard has just reached in view.
pub fn reveal(response: Response) -> Response {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

pub fn button(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    reveal(ui.add(Button::new(text).min_size(ui.spacing().interact_size.max(Vec2::splat(BUTTON)))))
}

/// A button with only a symbol on it.
pub fn symbol_button(ui: &mut Ui, symbol: &str, name: &str) -> Response {
    named(button(ui, symbol), name).on_hover_text(name)
}

/// A button of a given size, whose label is made smaller, and then broken, if it would not fit.
pub fn fitted_button(ui: &mut Ui, size: Vec2, label: impl Into<egui::WidgetText>) -> Response {
    let label = fitted(ui, label.into(), size.x - 8.0);
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(2.0, 2.0));
    let response = ui.add_sized(size.max(ui.spacing().interact_size), Button::new(label).wrap());
    ui.spacing_mut().button_padding = padding;
    reveal(response)
}

pub fn fitted(ui: &Ui, label: egui::WidgetText, width: f32) -> LayoutJob {
    let mut job = label.into_layout_job(ui.style(), TextStyle::Button.into(), Align::Center);
    let scale = (width / ui.fonts(|fonts| fonts.layout_job(job.clone())).size().x).max(SMALLEST_LABEL);
    if scale < 1.0 {
        // Each size takes room of its own among the glyphs, so there are few.
        job.sections.iter_mut().for_each(|it| it.format.font_id.size = (it.format.font_id.size * scale).floor());
    }
    job
}

/// One of several buttons, of which one is chosen.
pub fn choice(ui: &mut Ui, text: impl Into<egui::WidgetText>, is_chosen: bool) -> Response {
    let (corners, least) = (ui.visuals().widgets.inactive.corner_radius, ui.spacing().interact_size);
    let button = Button::new(text).selected(is_chosen).corner_radius(corners).min_size(least);
    accessibility::chosen(reveal(ui.add(button)), is_chosen)
}

/// The button that a screen leads to. It takes the focus while nothing has it.
pub fn primary(ui: &mut Ui, theme: &Theme, text: &str, size: Vec2) -> Response {
    let response = accented(ui, theme, text, size);
    focus_by_default(&response);
    response
}

/// It looks like the [`primary`] button, and leaves the focus alone.
pub fn accented(ui: &mut Ui, theme: &Theme, text: &str, size: Vec2) -> Response {
    let label = strong(text, 17.0).color(mix(theme.accent, Color32::BLACK, 0.88));
    let label = fitted(ui, label.into(), size.x - 2.0 * ui.spacing().button_padding.x - 2.0);
    let response = reveal(ui.add_sized(size, Button::new(label).fill(theme.accent).stroke(Stroke::NONE)));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect.expand(2.0), 9, Stroke::new(1.5, theme.ink), StrokeKind::Outside);
    }
    response
}

pub fn focus_by_default(response: &Response) {
    if response.enabled()
        && response.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(response.layer_id))
    {
        response.request_focus();
    }
}

/// A box within a page.
pub fn card(theme: &Theme) -> Frame {
    Frame::new().fill(theme.panel).stroke(Stroke::new(1.0, theme.raised(0.08))).corner_radius(12).inner_margin(14)
}

/// A card of full width, with a caption.
pub fn group<R>(ui: &mut Ui, theme: &Theme, heading: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let column = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        caption(ui, theme, heading);
        contents(ui)
    };
    card(theme).show(ui, |ui| ui.with_layout(Layout::top_down(Align::Min), column).inner).inner
}

/// A label, and widgets that end at the right, on a line of their own if need be. They are added from the left, which is the
/// order that Tab takes.
pub fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    let (ctx, key) = (ui.ctx().clone(), ui.next_auto_id().with("row"));
    let known: f32 = ui.data(|data| data.get_temp(key)).unwrap_or(0.0);
    let text = ui.painter().layout_no_wrap(label.into(), TextStyle::Body.resolve(ui.style()), Color32::WHITE);
    let is_stacked = text.size().x + ui.spacing().item_spacing.x + known > ui.available_width();
    let line = |ui: &mut Ui| {
        // It is there in either case, so that the widgets keep their ids.
        accessibility::unread(&if is_stacked {
            ui.allocate_response(Vec2::ZERO, egui::Sense::hover())
        } else {
            ui.label(label)
        });
        // Until their width is known, they are only measured.
        let builder = if known > 0.0 { UiBuilder::new() } else { UiBuilder::new().invisible() };
        ui.add_space(if known > 0.0 { (ui.available_width() - known).max(0.0) } else { 0.0 });
        let width = accessibility::within(&ctx, key, Role::Group, label, || {
            ui.scope_builder(builder, contents).response.rect.width()
        });
        if (width - known).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(key, width));
            ctx.request_repaint();
        }
    };
    match is_stacked {
        true => accessibility::unread(&ui.add(egui::Label::new(label).wrap())),
        false => ui.skip_ahead_auto_ids(1),
    }
    ui.horizontal(line);
}

/// A box over the board.
pub fn banner(theme: &Theme, edge: Color32) -> Frame {
    Frame::new()
        .fill(theme.raised(0.05))
        .stroke(Stroke::new(1.5, edge))
        .corner_radius(CornerRadius::same(11))
        .inner_margin(Margin::symmetric(14, 9))
}

pub fn bar(theme: &Theme) -> Frame {
    Frame::new().fill(theme.panel).inner_margin(Margin::symmetric(10, 7))
}

/// Lists the first `most` problems.
pub fn problems(ui: &mut Ui, problems: &[Problem], most: usize) {
    for problem in problems.iter().take(most) {
        ui.add(egui::Label::new(RichText::new(problem.headline()).monospace()).wrap());
        problem.excerpt.iter().for_each(|line| excerpt(ui, line));
    }
    if problems.len() > most {
        ui.weak(tr!("and-more", count = problems.len() - most));
    }
}

/// A line of a file, cut to fit, with a caret under the character that is at fault.
fn excerpt(ui: &mut Ui, excerpt: &Excerpt) {
    let (font, margin) = (TextStyle::Monospace.resolve(ui.style()), excerpt.margin());
    let columns = (ui.available_width() / ui.fonts(|fonts| fonts.glyph_width(&font, 'm'))) as usize;
    let Excerpt { before, rest, .. } = excerpt.fitted(columns.saturating_sub(margin.len() + 1));
    let galley =
        ui.painter().layout_no_wrap(format!("{margin}{before}{rest}"), font.clone(), ui.visuals().text_color());
    let fault = galley.pos_from_ccursor(CCursor::new(margin.len() + before.chars().count()));
    let corner = ui.label(galley).rect.min;
    let caret = corner + vec2(fault.left(), fault.bottom() - 2.0);
    ui.painter().text(caret, Align2::LEFT_TOP, "^", font, ui.visuals().error_fg_color);
    ui.add_space(fault.height() / 2.0);
}

/// The errors of one mod or level.
pub struct ErrorList {
    pub heading: String,
    pub problems: Vec<Problem>,
}

/// Errors stay up until they are mended, so they take room of their own and cover nothing.
pub fn error_panel(ctx: &Context, panel: TopBottomPanel, theme: &Theme, errors: &[ErrorList]) {
    if errors.is_empty() {
        return;
    }
    let room = ctx.screen_rect().height() * 0.2;
    let frame = bar(theme).fill(mix(theme.panel, theme.danger, 0.12));
    panel.frame(frame).show_separator_line(false).show(ctx, |ui| {
        scroll_area(ui, "errors").max_height(room).min_scrolled_height(room).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for list in errors {
                    ui.add(egui::Label::new(strong(&list.heading, 14.5).color(theme.danger)).wrap());
                    problems(ui, &list.problems, 3);
                }
            },
        );
    });
}

/// The bar at the top of a screen. `trailing` fills it from the right. Escape, or its first button, goes back.
pub fn header(ctx: &Context, theme: &Theme, title: &str, trailing: impl FnOnce(&mut Ui)) -> Option<Go> {
    let row = |ui: &mut Ui| {
        let back = tr!("back");
        let back = named(button(ui, if is_narrow(ctx) { "‹".into() } else { format!("‹ {back}") }), &back).clicked();
        // It is laid out last, but is read first.
        let heading = id_in_screen(ctx, "title");
        accessibility::add(ctx, heading, Role::Heading, title, Some(ui.max_rect()));
        ctx.accesskit_node_builder(heading, |node| node.set_level(1));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            trailing(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let mut title = fitted(
                    ui,
                    strong(title, if is_narrow(ctx) { 17.0 } else { 21.0 }).into(),
                    ui.available_width() - 2.0,
                );
                (title.wrap.max_width, title.wrap.max_rows) = (ui.available_width(), 2);
                accessibility::unread(&ui.label(ui.fonts(|fonts| fonts.layout_job(title))));
            });
        });
        back
    };
    let margin = (HEADER_HEIGHT - ctx.style().spacing.interact_size.y.max(BUTTON)) as i8 / 2;
    let frame = bar(theme).inner_margin(Margin::symmetric(10, margin));
    let panel = TopBottomPanel::top("header").frame(frame).exact_height(HEADER_HEIGHT).show_separator_line(false);
    let clicked = panel.show(ctx, |ui| ui.horizontal_centered(row).inner).inner;
    let is_covered = ctx.memory(|memory| memory.top_modal_layer().is_some() || memory.any_popup_open());
    (clicked || (!is_covered && pressed(ctx, Key::Escape))).then_some(Go::Back)
}

/// The rest of the window, see-through, so that the scene shows.
pub fn clear_panel() -> CentralPanel {
    CentralPanel::default().frame(Frame::NONE)
}

/// A scrolling column in the middle of the window.
pub fn page<R>(ctx: &Context, widest: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    page_about(ctx, "", widest, contents)
}

/// A [`page`] whose contents change with a `topic`, each of which is scrolled by itself.
pub fn page_about<R>(ctx: &Context, topic: &str, widest: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let column = |ui: &mut Ui| {
        let side = ((ui.available_width() - widest) / 2.0).max(10.0);
        let mut column = ui.available_rect_before_wrap().shrink2(vec2(side, 0.0));
        column.min.y += 16.0;
        let shown = ui.scope_builder(UiBuilder::new().max_rect(column), contents).inner;
        ui.add_space(16.0);
        scroll_by_keys(ui);
        shown
    };
    clear_panel().show(ctx, |ui| scroll_area(ui, topic).auto_shrink(false).show(ui, column).inner).inner
}

/// Call it last inside a scroll area.
pub fn scroll_by_keys(ui: &Ui) {
    let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}

/// From the next frame on, a dialog leaves so many points free at the top of the window.
pub(super) fn keep_dialogs_below(ctx: &Context, top: f32) {
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new(DIALOG_TOP), 0.0), top)) != top {
        ctx.request_repaint();
    }
}

/// A card over everything else. The second result is whether Escape, or a click beside it, asks to close it.
pub fn dialog<R>(ctx: &Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let (id, screen) = (Id::new(name), ctx.screen_rect().size());
    let top: f32 = ctx.data(|data| data.get_temp(Id::new(DIALOG_TOP))).unwrap_or(0.0);
    let height = ctx.memory(|memory| memory.area_rect(id)).map_or(0.0, |rect| rect.height());
    let lowered = (top - (screen.y - height) / 2.0).max(0.0);
    let margin: i8 = if is_small(ctx) { 10 } else { 16 };
    let modal = egui::Modal::new(id)
        .area(egui::Modal::default_area(id).anchor(Align2::CENTER_CENTER, vec2(0.0, lowered)))
        .frame(Frame::window(&ctx.style()).inner_margin(margin))
        .backdrop_color(Color32::from_black_alpha(130));
    let shown = modal.show(ctx, |ui| {
        let room = (screen.y - 2.0 * f32::from(margin) - 14.0 - top.max(margin.into())).max(2.0 * BUTTON);
        ui.set_width(width.min(screen.x - 2.0 * f32::from(margin) - 20.0));
        let page = scroll_area(ui, name).max_height(room).min_scrolled_height(room);
        accessibility::within(ctx, id.with("dialog"), Role::Dialog, "", || page.show(ui, contents).inner)
    });
    let closes = shown.should_close();
    (shown.inner, closes)
}
