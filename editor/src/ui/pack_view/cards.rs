//! A pack's levels as cards. Only those in view are drawn, so a frame costs the same however many there are.

use egui::{
    Align2, Color32, CursorIcon, Event, FontId, PointerButton, Pos2, Rect, Response, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use miau_language::{Text, text, tr};

use crate::analysis::Finding;
use crate::editor::Editor;
use crate::editor::open_pack::{OpenPack, Selection};
use crate::editor::pack_view::PackCommand;
use crate::host::Pictures;
use crate::model::{Listed, PackDraft, Spot};
use crate::ui::widgets::{self, GOOD, accent, faint, raised};

const MARGIN: f32 = 14.0;
const GAP: f32 = 10.0;
const LEAST_WIDTH: f32 = 156.0;
const HEADING: f32 = 36.0;
/// The two lines under a card's picture.
const CAPTION: f32 = 44.0;
/// A card that is dragged this near the top or the bottom scrolls the list.
const EDGE: f32 = 44.0;
/// A press that strays less than this is a click.
const SLACK: f32 = 8.0;

pub(super) fn columns(ui: &Ui) -> usize {
    (((ui.available_width() - 2.0 * MARGIN + GAP) / (LEAST_WIDTH + GAP)) as usize).max(1)
}

/// Where everything is, on the screen.
struct Sheet {
    left: f32,
    columns: usize,
    card: Vec2,
    /// Each section that is shown, with the top of its heading.
    tops: Vec<(usize, f32)>,
    height: f32,
}

impl Sheet {
    fn new(draft: &PackDraft, corner: Pos2, width: f32, columns: usize) -> Sheet {
        let width = ((width - 2.0 * MARGIN + GAP) / columns as f32 - GAP).floor();
        let card = vec2(width, (width * 0.6).floor() + CAPTION);
        let (mut tops, mut top) = (Vec::new(), corner.y + 4.0);
        for (section, within) in draft.sections.iter().enumerate() {
            let has_worlds = draft.sections.len() > PackDraft::FIRST_WORLD;
            if !within.levels.is_empty()
                || section >= PackDraft::FIRST_WORLD
                || (section == PackDraft::LOOSE && !has_worlds)
            {
                tops.push((section, top));
                top += HEADING + within.levels.len().div_ceil(columns).max(1) as f32 * (card.y + GAP);
            }
        }
        Sheet { left: corner.x + MARGIN, columns, card, tops, height: top - corner.y + MARGIN }
    }

    fn top_of(&self, section: usize) -> f32 {
        self.tops.iter().find(|(shown, _)| *shown == section).map_or(0.0, |(_, top)| *top)
    }

    fn heading(&self, section: usize) -> Rect {
        let width = self.columns as f32 * (self.card.x + GAP) - GAP;
        Rect::from_min_size(pos2(self.left, self.top_of(section) + 3.0), vec2(width, HEADING - 8.0))
    }

    fn rect(&self, Spot { section, index }: Spot) -> Rect {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32) * (self.card + Vec2::splat(GAP));
        Rect::from_min_size(pos2(self.left, self.top_of(section) + HEADING) + cell, self.card)
    }

    /// The indices of a section's cards that lie between two heights, however many it has.
    fn between(&self, section: usize, from: f32, to: f32) -> std::ops::Range<usize> {
        let row = |y: f32| (y - self.top_of(section) - HEADING) / (self.card.y + GAP);
        row(from).floor().max(0.0) as usize * self.columns..row(to).ceil().max(0.0) as usize * self.columns
    }

    /// The place that a card dropped here would take, and the line that shows it.
    fn landing(&self, draft: &PackDraft, at: Pos2) -> Option<(Spot, Rect)> {
        let &(section, _) = self.tops.iter().rfind(|(_, top)| *top <= at.y).or(self.tops.first())?;
        let column = (((at.x - self.left) / (self.card.x + GAP)).round().max(0.0) as usize).min(self.columns);
        let index = (self.between(section, at.y, at.y).start + column).min(draft.sections[section].levels.len());
        let is_after = index > 0 && (column == self.columns || index == draft.sections[section].levels.len());
        let beside = self.rect(Spot { section, index: index - usize::from(is_after) });
        let x = if is_after { beside.right() + GAP / 2.0 } else { beside.left() - GAP / 2.0 };
        Some((Spot { section, index }, Rect::from_x_y_ranges(x - 1.5..=x + 1.5, beside.y_range())))
    }
}

/// Returns the entries of the levels that are in view.
pub(super) fn show(
    editor: &mut Editor,
    draft: &mut PackDraft,
    ui: &mut Ui,
    pictures: &mut dyn Pictures,
    commands: &mut Vec<PackCommand>,
) -> Vec<String> {
    let (columns, width, mut in_view) = (columns(ui), ui.available_width(), Vec::new());
    ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
        let (sheet, clip) = (Sheet::new(draft, ui.cursor().min, width, columns), ui.clip_rect());
        ui.allocate_space(vec2(width, sheet.height));
        let Some(pack) = &mut editor.pack else { return };
        let (press, mut number) = (press_on(ui).filter(|_| editor.dialog.is_none()), 0);
        for &(section, _) in &sheet.tops {
            heading(pack, draft, section, sheet.heading(section), ui);
            let levels = &draft.sections[section].levels;
            if levels.is_empty() {
                commands.extend(empty_section(pack, section, sheet.rect(Spot { section, index: 0 }), ui));
            }
            let shown = sheet.between(section, clip.top(), clip.bottom());
            for (index, level) in levels.iter().enumerate().take(shown.end).skip(shown.start) {
                let rect = sheet.rect(Spot { section, index });
                let response = ui.interact(rect, ui.id().with(&level.entry), Sense::CLICK | Sense::DRAG);
                let grip = press.filter(|&at| rect.intersect(clip).contains(at));
                if response.clicked() || grip.is_some() {
                    pack.selection = Some(Selection::Level(level.entry.clone()));
                    ui.memory_mut(|memory| memory.stop_text_input());
                }
                if let Some(at) = grip {
                    editor.panels.dragged = Some((level.entry.clone(), at));
                }
                commands.extend(response.double_clicked().then_some(PackCommand::Edit));
                let number = (section != PackDraft::MAPS).then_some(number + index + 1);
                let card = Card { level, number, is_start: section == PackDraft::MAPS && index == 0 };
                card.paint(pack, &editor.catalog, response, ui, pictures);
                in_view.push(level.entry.clone());
            }
            number += if section == PackDraft::MAPS { 0 } else { levels.len() };
        }
        // A command's result is laid out on the frame after it.
        if commands.is_empty() && std::mem::take(&mut editor.panels.reveals_selection) {
            let rect = match &pack.selection {
                Some(Selection::Level(entry)) => draft.find(entry).map(|spot| sheet.rect(spot)),
                Some(Selection::World(section)) => Some(sheet.heading(*section)),
                None => None,
            };
            rect.into_iter().for_each(|rect| ui.scroll_to_rect(rect.expand2(vec2(0.0, HEADING)), None));
        }
        drag(&mut editor.panels.dragged, draft, &sheet, ui);
    });
    in_view
}

fn heading(pack: &mut OpenPack, draft: &PackDraft, section: usize, rect: Rect, ui: &Ui) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (within, is_world) = (&draft.sections[section], section >= PackDraft::FIRST_WORLD);
    let name = &[text!("editor-cards-maps"), text!("editor-cards-levels")]
        .get(section)
        .map_or_else(|| within.name.clone(), Text::to_string);
    if is_world {
        let response = ui.interact(rect, ui.id().with(("world", section)), Sense::click());
        widgets::paint_tile(ui, &response, pack.selection == Some(Selection::World(section)), name);
        if response.clicked() {
            pack.selection = Some(Selection::World(section));
        }
    }
    let color = ui.visuals().strong_text_color();
    let count = match within.needs {
        0 => within.levels.len().to_string(),
        count => tr!("editor-world-size-and-needs", levels = within.levels.len(), count),
    };
    let room = rect.width() - (widgets::width_of(ui, &count, widgets::SMALL) + 20.0).max(170.0);
    let title = widgets::cut_to(ui, name, FontId::proportional(15.0), color, room);
    let (start, width) = (rect.left_center() + vec2(6.0, 0.0), title.size().x);
    ui.painter().galley(start - vec2(0.0, title.size().y / 2.0), title, color);
    ui.painter().text(
        start + vec2(width + 10.0, 1.0),
        Align2::LEFT_CENTER,
        count,
        FontId::proportional(12.0),
        faint(ui),
    );
}

fn empty_section(pack: &mut OpenPack, section: usize, rect: Rect, ui: &Ui) -> Option<PackCommand> {
    let response = ui.interact(rect, ui.id().with(("empty", section)), Sense::click());
    widgets::paint_tile(ui, &response, false, &tr!("editor-card-add.name"));
    ui.painter().rect_stroke(rect, 8, (1.0, raised(ui, 0.25)), StrokeKind::Inside);
    let text = ui.painter().layout(tr!("editor-card-add"), FontId::proportional(13.0), faint(ui), rect.width() - 16.0);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, faint(ui));
    response.clicked().then(|| {
        pack.selection = (section >= PackDraft::FIRST_WORLD).then_some(Selection::World(section));
        PackCommand::AddLevel
    })
}

/// Where the button went down in this frame. egui's own drags miss one that is over within a slow frame or two.
fn press_on(ui: &Ui) -> Option<Pos2> {
    let place = |event: &Event| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => Some(pos),
        _ => None,
    };
    let press = ui.input(|input| input.events.iter().find_map(place));
    press.filter(|&at| ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id()))
}

fn drag(dragged: &mut Option<(String, Pos2)>, draft: &mut PackDraft, sheet: &Sheet, ui: &Ui) {
    let (pointer, is_held) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.any_down()));
    let Some(((entry, grip), at)) = if is_held { dragged.clone() } else { dragged.take() }.zip(pointer) else { return };
    let Some(from) = draft.find(&entry).filter(|_| grip.distance(at) > SLACK) else { return };
    let is_map = |spot: Spot| spot.section == PackDraft::MAPS;
    let landing = sheet.landing(draft, at).filter(|(to, _)| is_map(*to) == is_map(from));
    if !is_held {
        return landing.into_iter().for_each(|(to, _)| draft.move_to(&entry, to));
    }
    ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    ui.painter().rect_filled(sheet.rect(from), 8, Color32::from_black_alpha(140));
    landing.into_iter().for_each(|(_, line)| _ = ui.painter().rect_filled(line, 2, accent(ui)));
    crate::ui::canvas::caption(
        ui,
        &draft.sections[from.section].levels[from.index].title,
        at + vec2(18.0, 16.0),
        Align2::LEFT_TOP,
    );
    let clip = ui.clip_rect();
    let beyond = (clip.top() + EDGE - at.y).max(0.0) - (at.y - clip.bottom() + EDGE).max(0.0);
    if beyond != 0.0 {
        ui.scroll_with_delta(vec2(0.0, beyond * ui.input(|input| input.stable_dt).min(0.1) * 25.0));
        ui.ctx().request_repaint();
    }
}

struct Card<'a> {
    level: &'a Listed,
    /// Maps have none.
    number: Option<usize>,
    is_start: bool,
}

impl Card<'_> {
    fn paint(
        &self,
        pack: &OpenPack,
        catalog: &miau_engine::Catalog,
        response: Response,
        ui: &Ui,
        pictures: &mut dyn Pictures,
    ) {
        let (painter, entry, rect) = (ui.painter(), &self.level.entry, response.rect);
        let is_selected = matches!(&pack.selection, Some(Selection::Level(selected)) if selected == entry);
        let outline = match () {
            () if is_selected => Stroke::new(2.0, accent(ui)),
            () if response.hovered() => Stroke::new(1.5, raised(ui, 0.4)),
            () => Stroke::NONE,
        };
        painter.rect(rect, 8, raised(ui, 0.045), outline, StrokeKind::Inside);
        let picture = Rect::from_min_max(rect.min + Vec2::splat(5.0), rect.max - vec2(5.0, CAPTION));
        let load = || pack.source(entry)?.load(catalog).ok();
        pictures.paint_level(painter, picture, format!("{}/{entry}", pack.home.folder.display()), &load);

        let (start, room, ink) =
            (picture.left_bottom() + vec2(3.0, 5.0), picture.width() - 6.0, ui.visuals().strong_text_color());
        let title = self.number.map_or(self.level.title.clone(), |number| format!("{number}  {}", self.level.title));
        painter.galley(start, widgets::cut_to(ui, &title, FontId::proportional(13.0), ink, room), ink);
        let finding = pack.audit.finding(entry);
        let (status, color) = self.status(finding.as_ref(), ui);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, &self.level.title));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(&*status));
        let line = widgets::cut_to(ui, &status, FontId::proportional(11.5), color, room);
        if line.elided {
            response.on_hover_text(status);
        }
        painter.galley(start + vec2(0.0, 19.0), line, color);
    }

    fn status(&self, finding: Option<&Finding>, ui: &Ui) -> (String, Color32) {
        let (bad, unsure) = (ui.visuals().error_fg_color, ui.visuals().warn_fg_color);
        match finding {
            None => (tr!("editor-card-checking"), faint(ui)),
            Some(Finding::Broken(_)) => (tr!("editor-card-broken"), bad),
            Some(Finding::Map) => {
                (if self.is_start { tr!("editor-card-first-map") } else { tr!("editor-card-map") }, faint(ui))
            }
            Some(Finding::Puzzle { proof, .. }) if proof.is_unsolvable => (tr!("editor-card-unsolvable"), bad),
            Some(Finding::Puzzle { proof, difficulty }) => match proof.moves {
                None => (tr!("editor-card-unproved"), unsure),
                Some(_) if proof.is_misstated => (tr!("editor-card-misstated"), unsure),
                Some(count) => match difficulty {
                    Some(difficulty) => (tr!("editor-card-proved-and-graded", count, difficulty), GOOD),
                    None => (tr!("editor-card-proved", count), GOOD),
                },
            },
        }
    }
}
