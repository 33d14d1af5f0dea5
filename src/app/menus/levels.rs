//! World and level select.

use egui::{
    Align2, Color32, Context, FontId, Frame, Rect, Response, ScrollArea, Sense, SidePanel, Stroke, StrokeKind,
    TopBottomPanel, Ui, Vec2, pos2, vec2,
};
use miau_content::library::{World, WorldKind, notebook_progress_key};
use miau_engine::LevelSource;
use miau_language::{authored, tr};

use crate::app::accessibility::{self, named};
use crate::app::ending::EndingPage;
use crate::app::icons::{Icons, Thumbnail};
use crate::app::{Env, Go, Output, Screen, loading, widgets};
use crate::draw::{Art, Theme, mix};
use crate::session::Origin;

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
const GAP: f32 = 12.0;

#[derive(Default)]
pub struct LevelSelect {
    /// The id of the world that is shown; `None` for that of the level played last.
    chosen: Option<String>,
    /// The level that had been played last when the world was chosen. Once another is played, the choice is over.
    last_level: Option<String>,
    /// The id of the world that a phone's row of worlds was last scrolled to.
    centred: Option<String>,
    /// A screen to go on to at once, so that going back from it leads here.
    onwards: Option<Box<dyn Screen>>,
}

impl LevelSelect {
    /// At a pack's first world, and going on at once into the pack.
    pub fn into_pack(pack: &str, env: &Env, out: &mut Output) -> Option<LevelSelect> {
        let chosen = env.library.worlds.iter().find(|world| world.is_of(pack))?.id.clone();
        let onwards = env.campaign().way_into(pack).map(|origin| loading::open(origin, env, out));
        let last_level = env.progress().overview().last_level.clone();
        Some(LevelSelect { chosen: Some(chosen), last_level, centred: None, onwards })
    }

    fn world<'a>(&self, env: &'a Env) -> Option<&'a World> {
        let (library, last_level) = (&env.library, &env.progress().overview().last_level);
        let chosen = self.chosen.as_ref().filter(|_| self.last_level == *last_level);
        let chosen = library.worlds.iter().find(|world| Some(&world.id) == chosen);
        let last = || library.levels().find(|(world, level)| Some(world.progress_key(level)) == *last_level);
        chosen.or_else(|| Some(last()?.0)).or(library.worlds.first())
    }

    fn world_list(&mut self, ui: &mut Ui, env: &Env, icons: &mut Icons, shown: &World) {
        let (library, is_row) = (&env.library, ui.layout().is_horizontal());
        for (place, group) in library.worlds.chunk_by(|one, next| heading_of(one) == heading_of(next)).enumerate() {
            if !is_row {
                ui.add_space(if place == 0 { 2.0 } else { 11.0 });
                widgets::caption(ui, &env.theme, &heading_of(&group[0]));
            }
            for world in group {
                let width = if is_row { tab_width(ui, world) } else { ui.available_width() };
                let row = world_row(ui, env, icons, world, world.id == shown.id, width);
                if is_row && world.id == shown.id && self.centred.replace(world.id.clone()).as_ref() != Some(&world.id)
                {
                    row.scroll_to_me(Some(egui::Align::Center));
                }
                if row.clicked() {
                    self.chosen = Some(world.id.clone());
                    self.last_level.clone_from(&env.progress().overview().last_level);
                }
            }
        }
    }
}

impl Screen for LevelSelect {
    fn theme(&self, env: &Env) -> Theme {
        let world = self.world(env);
        world.map_or(env.usual_theme(), |world| env.theme_of(&env.library.tinted(env.palette.clone(), world)))
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        if let Some(onwards) = self.onwards.take() {
            return Some(Go::Push(onwards));
        }
        let (library, theme) = (&env.library, env.theme);
        let solved: usize = library.worlds.iter().map(|world| env.progress().solved_in(world)).sum();
        let back = widgets::header(ctx, &theme, &tr!("levels"), |ui| {
            _ = ui.colored_label(theme.faint(), tr!("levels-solved", solved, all = library.levels().count()))
        });
        let Some(world) = self.world(env) else { return back };
        let frame = Frame::new().fill(theme.side_panel()).inner_margin(10);
        if widgets::is_narrow(ctx) {
            let row = |ui: &mut Ui| {
                ScrollArea::horizontal()
                    .show(ui, |ui| ui.horizontal(|ui| self.world_list(ui, env, &mut out.icons, world)))
            };
            TopBottomPanel::top("worlds above").frame(frame).show_separator_line(false).show(ctx, row);
        } else {
            let column = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.world_list(ui, env, &mut out.icons, world))
            };
            SidePanel::left("worlds beside")
                .frame(frame)
                .exact_width(236.0)
                .resizable(false)
                .show_separator_line(false)
                .show(ctx, column);
        }
        let (of_pack, picked) = widgets::page_about(ctx, &world.id, 1080.0, |ui| {
            (world_heading(ui, env, out, world), level_grid(ui, env, &mut out.icons, world))
        });
        back.or(of_pack).or_else(|| Some(Go::Push(loading::open(Origin::listed(world, picked?), env, out))))
    }
}

/// What the list of worlds has above it. A pack with worlds of its own has its name there.
fn heading_of(world: &World) -> String {
    let pack_with_worlds = world.pack.as_ref().filter(|pack| !pack.pack.worlds.is_empty());
    match world.kind {
        WorldKind::Pack if world.maps().next().is_some() && !world.is_mapped() => tr!("levels-off-the-map"),
        WorldKind::Pack => pack_with_worlds.map_or_else(|| tr!("levels-from-mods"), |pack| authored(&pack.name)),
        WorldKind::Loose | WorldKind::Linked => tr!("levels-more"),
    }
}

/// The world's name and blurb, and the ways to its pack's map and ending.
fn world_heading(ui: &mut Ui, env: &Env, out: &mut Output, world: &World) -> Option<Go> {
    accessibility::heading(&ui.add(egui::Label::new(widgets::strong(authored(&world.name), 26.0)).wrap()), 2);
    if !world.blurb.is_empty() {
        widgets::faint(ui, &env.theme, authored(&world.blurb));
    }
    let map = world.maps().next().filter(|_| world.is_mapped());
    let finished = world.pack.as_ref().filter(|pack| env.campaign().has_finished(pack));
    if map.is_none() && finished.is_none() {
        return None;
    }
    let buttons = |ui: &mut Ui| {
        let size = vec2(170.0, widgets::BUTTON);
        let map = map.filter(|_| widgets::primary(ui, &env.theme, &tr!("levels-to-map"), size).clicked());
        let finished = finished.filter(|_| widgets::button(ui, tr!("levels-to-ending")).clicked());
        let to_map = map.map(|map| Go::Push(loading::open(Origin::listed(world, map), env, out)));
        to_map.or_else(|| Go::push(EndingPage::new(finished?.clone(), out)))
    };
    ui.add_space(6.0);
    let chosen = ui.horizontal_wrapped(buttons).inner;
    ui.add_space(6.0);
    chosen
}

/// Reserves a clickable tile, and paints its ground.
fn tile(ui: &mut Ui, theme: &Theme, size: Vec2, fill: Color32) -> Response {
    let response = widgets::reveal(ui.allocate_response(size, Sense::click()));
    let stroke = match () {
        () if response.has_focus() => Stroke::new(2.0, theme.accent),
        () if response.hovered() => Stroke::new(1.5, theme.raised(0.4)),
        () => Stroke::NONE,
    };
    ui.painter().rect(response.rect, 9, fill, stroke, StrokeKind::Inside);
    response
}

/// One line of text, cut short with an ellipsis where it is wider than `room`.
fn line(ui: &Ui, left_centre: egui::Pos2, room: f32, text: &str, font: FontId, color: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room);
    let galley = ui.fonts(|fonts| fonts.layout_job(job));
    ui.painter().galley(left_centre - vec2(0.0, galley.size().y / 2.0), galley, color);
}

/// Room for a world's name and its tally, so that a phone shows that there are more worlds to the side.
fn tab_width(ui: &Ui, world: &World) -> f32 {
    let name = ui.painter().layout_no_wrap(authored(&world.name), FontId::new(14.5, widgets::bold()), Color32::WHITE);
    (name.size().x + 60.0).min(240.0)
}

fn world_row(ui: &mut Ui, env: &Env, icons: &mut Icons, world: &World, is_shown: bool, width: f32) -> Response {
    let (theme, is_open) = (env.theme, env.campaign().is_open(world));
    let response = tile(
        ui,
        &theme,
        vec2(width, ui.spacing().interact_size.y.max(35.0)),
        if is_shown { mix(theme.panel, theme.accent, 0.2) } else { Color32::TRANSPARENT },
    );
    let (name, solved, all) = (authored(&world.name), env.progress().solved_in(world), world.levels.len());
    let inner = response.rect.shrink2(vec2(10.0, 0.0));
    line(
        ui,
        inner.left_center(),
        inner.width() - 36.0,
        &name,
        FontId::new(14.5, widgets::bold()),
        if is_open { theme.ink } else { theme.faint() },
    );
    if is_open {
        let (text, color) =
            if solved == all { ("✓".into(), theme.accent) } else { (format!("{solved}/{all}"), theme.faint()) };
        ui.painter().text(inner.right_center(), Align2::RIGHT_CENTER, text, FontId::proportional(12.5), color);
    } else {
        let lock = icons.texture(ui.ctx(), Art::emoji("🔒"), 20.0);
        ui.painter().image(
            lock,
            Rect::from_center_size(inner.right_center() - vec2(8.0, 0.0), Vec2::splat(20.0)),
            WHOLE,
            Color32::from_white_alpha(150),
        );
    }
    let status = if is_open { tr!("levels-solved", solved, all) } else { tr!("levels-locked") };
    accessibility::chosen(named(response, &tr!("name-and-status", name, status)), is_shown)
}

fn level_grid<'a>(ui: &mut Ui, env: &Env, icons: &mut Icons, world: &'a World) -> Option<&'a LevelSource> {
    let theme = env.theme;
    let lock = env.campaign().lock_on(world);
    if let Some((gate, lacking)) = lock {
        ui.colored_label(theme.accent, tr!("levels-lock", count = lacking, game = authored(gate)));
    }
    let is_open = lock.is_none();
    ui.add_space(4.0);
    let columns = ((ui.available_width() + GAP) / (if ui.available_width() > 760.0 { 215.0 } else { 160.0 } + GAP))
        .floor()
        .max(1.0);
    let width = ((ui.available_width() + GAP) / columns - GAP).floor();
    let first_unsolved =
        world.levels.iter().position(|level| !env.progress().is_solved(&world.progress_key(level))).unwrap_or(0);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let mut picked = None;
    ui.add_enabled_ui(is_open, |ui| {
        for (row, levels) in world.levels.chunks(columns as usize).enumerate() {
            ui.horizontal(|ui| {
                for (place, level) in (row * columns as usize..).zip(levels) {
                    let is_found = !env.campaign().is_still_to_be_found(world, level);
                    let card = ui.add_enabled_ui(is_found, |ui| level_card(ui, env, icons, world, place, width)).inner;
                    if place == first_unsolved {
                        widgets::focus_by_default(&card);
                    }
                    picked = card.clicked().then_some(level).or(picked);
                }
            });
        }
    });
    picked
}

fn level_card(ui: &mut Ui, env: &Env, icons: &mut Icons, world: &World, place: usize, width: f32) -> Response {
    let (theme, level, picture_size) =
        (env.theme, &world.levels[place], vec2(width - 12.0, ((width - 12.0) * 0.62).floor()));
    let response = tile(ui, &theme, vec2(width, picture_size.y + 56.0), theme.raised(0.04));
    let (title, (status, color)) = (format!("{}  {}", place + 1, level.shown_title()), status_of(env, world, level));
    let response = named(response, &tr!("name-and-status", name = title, status));
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let (key, style, library) = (world.progress_key(level), env.style(), &env.library);
    let picture = Rect::from_min_size(response.rect.min + Vec2::splat(6.0), picture_size);
    let thumbnail = |icons: &mut Icons| {
        icons.thumbnail(ui.ctx(), format!("{key} {}", level.file), picture_size, style, || {
            library.load(level, Some(world)).ok()
        })
    };
    // A level that is still to be found may be a secret.
    let is_unseen = env.campaign().is_still_to_be_found(world, level);
    match if is_unseen { Thumbnail::Waiting } else { thumbnail(icons) } {
        Thumbnail::Ready(texture) => egui::Image::new((texture, picture_size)).corner_radius(6).paint_at(ui, picture),
        Thumbnail::DoesNotLoad => {
            _ = ui.painter().text(
                picture.center(),
                Align2::CENTER_CENTER,
                tr!("levels-broken"),
                FontId::proportional(13.0),
                theme.danger,
            )
        }
        Thumbnail::Waiting if is_unseen => {
            let lock = Rect::from_center_size(picture.center(), Vec2::splat(36.0));
            icons.image(ui.ctx(), Art::emoji("🔒"), 36.0).paint_at(ui, lock);
        }
        Thumbnail::Waiting => {}
    }
    let (start, room) = (picture.left_bottom() + vec2(4.0, 0.0), picture.width() - 8.0);
    let needed = ui.painter().layout_no_wrap(title.clone(), FontId::new(14.0, widgets::bold()), theme.ink).size().x;
    let size = (27.0 * room / needed).floor().clamp(21.0, 28.0) / 2.0;
    line(
        ui,
        start + vec2(0.0, 15.0),
        room,
        &title,
        FontId::new(if needed > room { size } else { 14.0 }, widgets::bold()),
        theme.ink,
    );
    line(ui, start + vec2(0.0, 35.0), room, &status, FontId::proportional(12.0), color);
    response
}

/// The line under a level's name, and its colour.
fn status_of(env: &Env, world: &World, level: &LevelSource) -> (String, Color32) {
    let (key, theme) = (world.progress_key(level), env.theme);
    let progress = env.progress().level(&key);
    let (mut status, color) = match (progress.best_moves(), level.par()) {
        (Some(best), Some(par)) if best <= par => (tr!("levels-at-par", best), theme.accent),
        (Some(best), Some(par)) => (tr!("levels-over-par", best, par), theme.ink),
        (Some(best), None) => (format!("✓ {}", tr!("count-moves", count = best)), theme.ink),
        _ if progress.won_with_other_settings => (tr!("levels-other-settings"), theme.ink),
        _ if env.campaign().is_still_to_be_found(world, level) => (tr!("levels-unfound"), theme.faint()),
        _ if progress.unfinished.is_some() => (tr!("levels-begun"), theme.faint()),
        _ => (tr!("levels-unsolved"), theme.faint()),
    };
    if level.hidden_rules() > 0 {
        let notes = level.notebook().map_or(progress, |name| env.progress().level(&notebook_progress_key(&key, name)));
        let found = level.hidden_rule_ids().filter(|id| notes.knowledge.has_discovered(id)).count();
        status += &format!(" · ✦ {found}/{}", level.hidden_rules());
    }
    (status, color)
}
