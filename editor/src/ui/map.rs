//! What only a map has: entrances and gates.

use std::collections::BTreeSet;

use egui::{Align2, DragValue, FontId, Label, Ui, vec2};
use miau_engine::LevelSource;
use miau_engine::level::{Gate, Tally, Waypoint};
use miau_language::{Text, text, tr};
use strum::VariantArray;

use super::check;
use super::widgets::{self, accent, choice, note, row, section};
use crate::editor::Editor;
use crate::model::{Draft, Floating};

/// Levels without an entrance that are listed.
const MOST_LEVELS: usize = 30;

/// The Check tab of a map.
pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) {
    ui.add_space(4.0);
    widgets::card(ui, |ui| {
        check::verdict(editor.verdict(), ui);
        note(ui, tr!("editor-map-note"));
    });
    let own = BTreeSet::from_iter(waypoints(draft).filter_map(|(_, waypoint)| waypoint.opens.clone()));
    let (siblings, open) = (editor.siblings(), editor.stem());
    let is_open_map = |level: &&LevelSource| level.id == *draft.keys.id.as_ref().unwrap_or(&open);
    let elsewhere = BTreeSet::from_iter(siblings.iter().filter(|it| !is_open_map(it)).flat_map(|map| map.entrances()));
    let first_map = siblings.iter().find(|level| level.is_map()).map(|map| &map.id);
    let lacks_entrance = |level: &&&LevelSource| {
        !own.contains(&level.id)
            && !elsewhere.contains(&level.id)
            && Some(&level.id) != first_map
            && !is_open_map(level)
    };

    section(ui, &tr!("editor-map-without-entrance"));
    let mut placed = None;
    let lacking = Vec::from_iter(siblings.iter().filter(lacks_entrance));
    for level in lacking.iter().take(MOST_LEVELS) {
        widgets::from_right(ui, |ui| {
            if ui.button(tr!("editor-map-place")).on_hover_text(tr!("editor-map-place.tip")).clicked() {
                placed = Some(level.id.clone());
            }
            widgets::rest(ui, |ui| ui.add(Label::new(level.title()).truncate()));
        });
    }
    match lacking.len() {
        0 if editor.owner.is_none() => note(ui, tr!("editor-map-no-pack")),
        0 => note(ui, tr!("editor-map-all-entered")),
        all if all > MOST_LEVELS => note(ui, tr!("editor-and-more", count = all - MOST_LEVELS)),
        _ => {}
    }
    let mut pointed_at = None;
    for (cell, id) in waypoints(draft).filter_map(|(cell, waypoint)| Some((cell, waypoint.opens.as_ref()?))) {
        let problem = miau_engine::Problem::warning("").in_cell(cell);
        if siblings.iter().all(|level| level.id != *id)
            && check::problem(ui, &problem, tr!("editor-map-unknown-level", cell, id))
        {
            pointed_at = Some(cell);
        }
    }
    placed.into_iter().for_each(|id| editor.bench.hold(Floating::entrance(&id)));
    check::problems_and_rules(editor, draft, pointed_at, ui);
}

fn waypoints(draft: &Draft) -> impl Iterator<Item = (miau_engine::Pos, &Waypoint)> {
    draft.grid.things().filter_map(|(cell, thing)| Some((cell, thing.waypoint.as_deref()?)))
}

fn title_of(id: &str, siblings: &[&LevelSource]) -> String {
    siblings.iter().find(|level| level.id == id).map_or_else(|| format!("{id}?"), |level| level.title())
}

fn counted(tally: Tally) -> Text {
    match tally {
        Tally::Wins => text!("editor-gate-for.wins"),
        Tally::WinsHere => text!("editor-gate-for.wins-here"),
        Tally::Bonuses => text!("editor-gate-for.bonuses"),
        Tally::Maps => text!("editor-gate-for.maps"),
    }
}

fn badge(Gate { counts, needs: count }: Gate) -> String {
    match counts {
        Tally::Wins => tr!("editor-gate-wins", count),
        Tally::WinsHere => tr!("editor-gate-wins-here", count),
        Tally::Bonuses => tr!("editor-gate-bonuses", count),
        Tally::Maps => tr!("editor-gate-maps", count),
    }
}

/// The rows that a thing has in the Cell tab.
pub fn waypoint(editor: &Editor, held: &mut Option<Box<Waypoint>>, ui: &mut Ui) {
    let (mut waypoint, siblings) = (held.as_deref().cloned().unwrap_or_default(), editor.siblings());
    let ids = [None].into_iter().chain(siblings.iter().map(|level| Some(level.id.clone())));
    let title = |id: &Option<String>| id.as_ref().map_or(tr!("editor-map-opens.nothing"), |id| title_of(id, &siblings));
    row(ui, text!("editor-map-opens"), |ui| choice(ui, &mut waypoint.opens, ids, title));

    let mut counts = waypoint.gate.map(|gate| gate.counts);
    let tallies = [None].into_iter().chain(Tally::VARIANTS.iter().copied().map(Some));
    row(ui, text!("editor-gate-for"), |ui| {
        choice(ui, &mut counts, tallies, |tally| tally.map_or(text!("editor-gate-for.none"), counted))
    });
    waypoint.gate = counts.map(|counts| Gate { counts, needs: waypoint.gate.map_or(1, |gate| gate.needs) });
    if let Some(gate) = &mut waypoint.gate {
        row(ui, text!("editor-gate-needs"), |ui| {
            ui.add(DragValue::new(&mut gate.needs).range(0..=Gate::MOST).speed(0.1))
        });
    }
    if waypoint.opens.is_some() || waypoint.unlocked {
        widgets::checkbox(ui, &mut waypoint.unlocked, &tr!("editor-map-unlocked"));
    }
    widgets::checkbox(ui, &mut waypoint.secret, &tr!("editor-map-secret")).on_hover_text(tr!("editor-map-secret.tip"));
    *held = waypoint.unless_plain();
}

/// Says on the board where each entrance leads and what each gate needs.
pub fn badges(editor: &Editor, ui: &Ui) {
    let camera = editor.camera();
    if !editor.draft().keys.is_map || camera.cell < 16.0 {
        return;
    }
    let (siblings, painter) = (editor.siblings(), ui.painter());
    for (cell, waypoint) in
        waypoints(editor.draft()).filter(|(cell, _)| editor.canvas.intersects(camera.cell_rect(*cell)))
    {
        let rect = camera.cell_rect(cell);
        if waypoint.secret {
            painter.extend(egui::Shape::dashed_line(
                &[rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()],
                (1.5, accent(ui)),
                4.0,
                4.0,
            ));
        }
        let gate = waypoint.gate.map(badge);
        let Some(text) = gate.or_else(|| Some(title_of(waypoint.opens.as_ref()?, &siblings))) else { continue };
        let ink = ui.visuals().panel_fill;
        let galley = widgets::cut_to(ui, &text, FontId::proportional(10.5), ink, camera.cell * 1.7);
        let label = Align2::CENTER_CENTER.anchor_size(rect.center_bottom(), galley.size());
        painter.rect_filled(label.expand2(vec2(4.0, 1.0)), 4, accent(ui));
        painter.galley(label.min, galley, ink);
    }
}
