//! Walking on a pack's map.

use std::collections::VecDeque;
use std::sync::Arc;

use egui::{
    Align, Align2, Color32, Context, FontId, Key, Label, LayerId, Layout, Rect, RichText, TopBottomPanel, Ui, vec2,
};
use miau_content::map::{Access, Place};
use miau_engine::level::Tally;
use miau_engine::{Command, Dir, Ending, Input, Level, Pos, Problem};

use super::board_view::BoardView;
use super::pointer::Swipe;
use crate::app::ending::EndingPage;
use crate::app::widgets::{self, TOUCH};
use crate::app::{Env, Go, Music, Output, Screen, WorkshopRequest, focus, story};
use crate::draw::{Audience, Camera, Theme, mix};
use crate::narration::{self, count};
use crate::session::{MapVisit, Origin};
use crate::store::Action;

/// Seconds from one step to the next, on the way to a cell that was clicked.
const PACE: f64 = 0.08;

pub struct MapScreen {
    visit: MapVisit,
    /// The ids of the maps that were come through. An entrance to one of those leads back.
    trail: Vec<String>,
    board: BoardView,
    swipe: Swipe,
    /// What is left of the way to a cell that was clicked.
    way: VecDeque<Input>,
    shows_story: bool,
    hints_told: usize,
    /// A level has been played since it was laid out, or its file has changed.
    is_stale: bool,
}

/// What the bar below the map asks for.
#[derive(Clone, Copy)]
enum Choice {
    Enter,
    Restore,
    Act(Action),
}

impl MapScreen {
    pub fn new(
        map: Arc<Level>,
        origin: Origin,
        trail: Vec<String>,
        env: &Env,
        out: &mut Output,
    ) -> Result<MapScreen, Vec<Problem>> {
        let visit = MapVisit::start(map, origin, &env.library, env.progress_writer().clone())?;
        let shows_story = visit.is_first && visit.map.file.story.is_some();
        out.narration.extend(visit.map.file.story.clone().filter(|_| shows_story));
        let board = BoardView::new(&visit.walk.game, Audience::Player, env.now);
        let screen = MapScreen {
            visit,
            trail,
            board,
            swipe: Swipe::default(),
            way: VecDeque::new(),
            shows_story,
            hints_told: 0,
            is_stale: false,
        };
        out.narration.push(format!("{}, a map. {}", screen.visit.map.name, screen.surroundings(env)));
        Ok(screen)
    }

    /// The same screen, for lying beneath that of the level or map `id`.
    pub fn leading_to(self, id: &str) -> MapScreen {
        self.visit.note_passage_to(id);
        MapScreen { is_stale: true, ..self }
    }

    /// The screen of a level or a map that is entered from the last map of `trail`.
    pub fn beyond(
        level: Arc<Level>,
        origin: Origin,
        trail: Vec<String>,
        env: &Env,
        out: &mut Output,
    ) -> Result<Box<dyn Screen>, Vec<Problem>> {
        Ok(match level.file.is_map {
            true => Box::new(MapScreen::new(level, origin, trail, env, out)?),
            false => Box::new(super::Play { is_over_map: true, ..super::Play::new(level, origin, env, out) }),
        })
    }

    /// Leaves the screen if the map no longer loads.
    fn renew(&mut self, env: &Env, out: &mut Output, from_start: bool) -> Option<Go> {
        self.is_stale = false;
        self.way.clear();
        out.retract(super::CHANGED);
        if let Err(problems) = self.visit.renew(&env.library, from_start) {
            problems.iter().filter(|it| it.is_error()).take(1).for_each(|problem| out.notify(problem.headline()));
            return Some(Go::Back);
        }
        self.board = BoardView::new(&self.visit.walk.game, Audience::Player, env.now);
        out.narration.push(self.surroundings(env));
        None
    }

    fn play(&mut self, command: Command, env: &Env, out: &mut Output) -> Option<Go> {
        let record = self.visit.apply(command);
        let game = &self.visit.walk.game;
        self.board.show_turn(game, &record, env, out);
        out.narration.push(self.surroundings(env));
        match game.state().ending() {
            Some(Ending::TheEnd) => Go::replace(EndingPage::new(self.visit.pack.clone(), out)),
            ending if game.state().won() || ending == Some(Ending::Transformed) => {
                out.notify(
                    narration::ending(game).map_or("You have won the map itself.".into(), |ending| ending.title),
                );
                Some(Go::Back)
            }
            _ => None,
        }
    }

    fn enter(&mut self, env: &Env, out: &mut Output) -> Option<Go> {
        let id = self.visit.underfoot()?.0.full_id();
        if self.trail.contains(&id) {
            return Some(Go::Back);
        }
        let Some(origin) = self.visit.enter(&env.library) else { return self.renew(env, out, false) };
        let trail = [&self.trail[..], std::slice::from_ref(&self.visit.map.id)].concat();
        let screen = origin.load(&env.library)?.and_then(|level| MapScreen::beyond(level, origin, trail, env, out));
        screen.map(Go::Push).map_err(|problems| out.notify(miau_content::first_error(problems).headline())).ok()
    }

    fn choose(&mut self, choice: Choice, env: &Env, out: &mut Output) -> Option<Go> {
        self.way.clear();
        let step = |dir| Command::Step(Input::Move(dir));
        let command = match choice {
            Choice::Enter => return self.enter(env, out),
            Choice::Act(Action::Wait) if self.visit.underfoot().is_some() && !env.is_repeat => {
                return self.enter(env, out);
            }
            Choice::Restore => {
                self.visit.restore();
                return self.renew(env, out, false);
            }
            Choice::Act(Action::Hint) => {
                let hints = &self.visit.map.file.hints;
                hints.iter().for_each(|hint| out.retract(hint));
                hints.iter().cycle().nth(self.hints_told).into_iter().for_each(|hint| out.notify(hint.clone()));
                self.hints_told += 1;
                return None;
            }
            Choice::Act(Action::Restart) => return self.renew(env, out, true),
            Choice::Act(Action::Settings) => return Some(Go::Settings),
            Choice::Act(Action::Edit) if self.visit.origin().is_test() => return Some(Go::Back),
            Choice::Act(Action::Edit) if env.offers(Action::Edit) => {
                let (origin, level) = (self.visit.origin().clone().into(), self.visit.map.clone());
                return Go::workshop(WorkshopRequest::Edit { origin, level });
            }
            Choice::Act(Action::Mute) => {
                super::toggle_sound(env, out);
                return None;
            }
            Choice::Act(Action::Up) => step(Dir::Up),
            Choice::Act(Action::Right) => step(Dir::Right),
            Choice::Act(Action::Down) => step(Dir::Down),
            Choice::Act(Action::Left) => step(Dir::Left),
            Choice::Act(Action::Second(dir)) if self.visit.map.inputs().len() > Input::ALL.len() => {
                Input::Second(dir).into()
            }
            Choice::Act(Action::Second(dir)) => step(dir),
            Choice::Act(Action::Wait) => Input::Wait.into(),
            Choice::Act(Action::Undo) => Command::Undo,
            Choice::Act(_) => return None,
        };
        self.play(command, env, out)
    }

    /// A click on the entrance underfoot goes in, and one on another cell walks there.
    fn click(&mut self, cell: Pos, env: &Env, out: &mut Output) -> Option<Go> {
        if self.visit.walk.walker() == Some(cell) {
            return self.enter(env, out);
        }
        match self.visit.walk.way_to(cell) {
            Some(way) => self.way = way.into(),
            None => self.closed_at(cell).into_iter().for_each(|reason| out.notify(reason)),
        }
        None
    }

    /// Why the player cannot go to a cell, if there is a lock on it.
    fn closed_at(&self, cell: Pos) -> Option<String> {
        self.visit.walk.markers.iter().filter(|marker| marker.home == cell).find_map(|marker| match &marker.place {
            Place::Gate { gate, has } => {
                let things = match gate.counts {
                    Tally::Wins | Tally::WinsHere => count(gate.needs as usize, "win"),
                    Tally::Bonuses => count(gate.needs as usize, "bonus"),
                    Tally::Maps => count(gate.needs as usize, "cleared map"),
                };
                let here = if gate.counts == Tally::WinsHere { " on this map" } else { "" };
                Some(format!("A gate opens at {things}{here}. You have {has}."))
            }
            Place::Entrance { access: Access::Closed, .. } => {
                Some("A level is closed until one on the way to it is won.".into())
            }
            Place::Entrance { .. } => None,
        })
    }

    /// A heading and a line, for where the player stands.
    fn whereabouts(&self, env: &Env) -> (String, String) {
        let (walk, is_test) = (&self.visit.walk, self.visit.origin().is_test());
        if let Some(ending) = narration::ending(&walk.game) {
            return (ending.title, "Undo, or start the map again.".into());
        }
        let beside =
            walk.walker().into_iter().flat_map(|cell| Dir::ALL.map(|dir| self.visit.map.size().step(cell, dir)));
        let Some(((level, _), marker)) = self.visit.underfoot().zip(walk.underfoot()) else {
            let how = if env.device.uses_touch {
                "Tap a level to walk there."
            } else {
                "Walk with the arrow keys, or click a level."
            };
            return (String::new(), beside.flatten().find_map(|cell| self.closed_at(cell)).unwrap_or(how.into()));
        };
        let (number, is_done) = match marker.place {
            Place::Entrance { number, access, .. } => (number, access == Access::Done),
            Place::Gate { .. } => (None, false),
        };
        let best = env.progress().level(&level.full_id()).best_moves();
        let status = match (level.is_map(), is_done, best) {
            _ if is_test => "In this test, entering a level counts as a win and a bonus.".into(),
            (true, true, _) => "A map, cleared.".into(),
            (true, false, _) => "A map.".into(),
            (false, _, Some(best)) => format!("Solved in {}.", count(best, "move")),
            (false, true, None) => "Solved.".into(),
            (false, false, None) => "Unsolved.".into(),
        };
        (number.map_or(level.title(), |number| format!("{number}  {}", level.title())), status)
    }

    fn surroundings(&self, env: &Env) -> String {
        let (heading, line) = self.whereabouts(env);
        if heading.is_empty() { line } else { format!("{heading}. {line}") }
    }

    fn top(&self, ctx: &Context, env: &Env, chosen: &mut Vec<Choice>) -> Option<Go> {
        let (visit, testing) = (&self.visit, if self.visit.origin().is_test() { "Testing: " } else { "" });
        widgets::header(ctx, &env.theme, &format!("{testing}{}", visit.map.name), |ui| {
            chosen.extend(
                widgets::button(ui, "⚙").on_hover_text("Settings").clicked().then_some(Choice::Act(Action::Settings)),
            );
            ui.add_space(4.0);
            let bonuses = if visit.bonuses > 0 {
                format!(" · {}", count(visit.bonuses as usize, "bonus"))
            } else {
                String::new()
            };
            ui.colored_label(
                env.theme.faint(),
                format!("{} of {} solved{bonuses}", visit.wins, visit.pack.puzzles().count()),
            );
        })
    }

    fn bottom(&self, ui: &mut Ui, env: &Env, chosen: &mut Vec<Choice>) {
        let (underfoot, (heading, line)) = (self.visit.underfoot(), self.whereabouts(env));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = if underfoot.is_some_and(|(level, _)| level.is_map()) { "Enter" } else { "Play" };
            let enter = ui.add_enabled_ui(underfoot.is_some(), |ui| {
                widgets::primary(ui, &env.theme, label, vec2(96.0, TOUCH + 6.0))
            });
            chosen.extend(enter.inner.clicked().then_some(Choice::Enter));
            // Only a map with words on it can be got into a state that is worth taking back.
            let has_words = self.visit.walk.game.state().entities().any(|(entity, _)| entity.kind.is_word());
            let others = [
                (
                    "Restore",
                    "Give this entrance its own shape again",
                    Choice::Restore,
                    underfoot.is_some_and(|it| it.1),
                ),
                ("?", "Hint", Choice::Act(Action::Hint), !self.visit.map.file.hints.is_empty()),
                ("↻", "Start the map again", Choice::Act(Action::Restart), has_words),
                ("↶", "Undo", Choice::Act(Action::Undo), has_words),
            ];
            for (label, tip, choice, _) in others.into_iter().filter(|other| other.3) {
                chosen.extend(widgets::button(ui, label).on_hover_text(tip).clicked().then_some(choice));
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                match heading.is_empty() {
                    true => ui.add_space(if widgets::is_narrow(ui.ctx()) { 6.0 } else { 15.0 }),
                    false => _ = ui.add(Label::new(widgets::strong(heading, 19.0)).truncate()),
                }
                ui.add(Label::new(RichText::new(line).size(14.0).color(env.theme.faint())).wrap());
            });
        });
    }

    /// A number on each entrance, which is filled once that is won, and on each gate how far the player has got.
    fn badges(&self, ctx: &Context, theme: &Theme, area: Rect, camera: Camera) {
        let (painter, cell) =
            (ctx.layer_painter(LayerId::background()).with_clip_rect(area), camera.cell / ctx.pixels_per_point());
        let font = FontId::new((cell * 0.22).clamp(9.0, 16.0), widgets::bold());
        for (pos, marker) in self.visit.walk.shown().into_iter().filter(|_| cell >= 14.0) {
            let (text, is_done) = match &marker.place {
                Place::Gate { gate, has } => (format!("{has}/{}", gate.needs), false),
                Place::Entrance { number, access, .. } => {
                    let tick = if *access == Access::Done { "✓" } else { "" };
                    (number.map_or(format!("{tick}→"), |number| format!("{tick}{number}")), *access == Access::Done)
                }
            };
            let (fill, ink) = if is_done {
                (theme.accent, mix(theme.accent, Color32::BLACK, 0.88))
            } else {
                (theme.raised(0.16), theme.ink)
            };
            let foot = camera.centre(vec2(pos.x.into(), f32::from(pos.y) + 0.5)) / ctx.pixels_per_point();
            let galley = painter.layout_no_wrap(text, font.clone(), ink);
            let label = Align2::CENTER_CENTER.anchor_size(foot, galley.size());
            painter.rect(
                label.expand2(vec2(font.size * 0.45, 1.0)),
                40,
                fill,
                (1.5, theme.board),
                egui::StrokeKind::Outside,
            );
            painter.galley(label.min, galley, ink);
        }
    }
}

impl Screen for MapScreen {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.visit.map.palette)
    }

    fn music(&self) -> Option<Music<'_>> {
        Some(Music::Of(&self.visit.map))
    }

    fn takes_arrows(&self) -> bool {
        !self.shows_story
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        if self.is_stale
            && let Some(go) = self.renew(env, out, false)
        {
            return Some(go);
        }
        let mut chosen = Vec::new();
        if !self.shows_story {
            focus::clear(ctx);
            chosen.extend(env.actions.iter().copied().map(Choice::Act));
            chosen.extend(widgets::pressed(ctx, Key::Enter).then_some(Choice::Enter));
            chosen.extend(widgets::pressed(ctx, Key::F5).then_some(Choice::Act(Action::Edit)));
        }
        let mut go = self.top(ctx, env, &mut chosen);
        let bar = TopBottomPanel::bottom("entrance").frame(widgets::bar(&env.theme)).show_separator_line(false);
        bar.exact_height(TOUCH + 26.0).show(ctx, |ui| self.bottom(ui, env, &mut chosen));
        let size = self.visit.map.size();
        let (area, camera) = self.board.draw(ctx, env, &mut out.scene, size);
        self.badges(ctx, &env.theme, area, camera);
        chosen.extend(self.swipe.read(ctx, area, camera).into_iter().map(Choice::Act));
        let clicked = self.swipe.tap(ctx, area).and_then(|point| camera.cell_at(point * ctx.pixels_per_point(), size));
        if self.shows_story {
            if story::show(ctx, env, &self.visit.map) {
                self.shows_story = false;
                ctx.request_repaint();
            }
            return go;
        }
        if clicked.is_some() || !chosen.is_empty() || !self.way.is_empty() {
            ctx.request_repaint();
        }
        go = go.or_else(|| self.click(clicked?, env, out));
        for choice in chosen {
            go = go.or_else(|| self.choose(choice, env, out));
        }
        let is_due = env.now >= self.board.last_turn_at + PACE;
        go.or_else(|| {
            let step = self.way.pop_front_if(|_| is_due)?;
            self.play(step.into(), env, out)
        })
    }

    fn tick_beneath(&mut self, _: &Context, _: &Env) {
        self.is_stale = true;
    }

    fn content_changed(&mut self, _: &Env, _: &mut Output) {
        self.is_stale = true;
    }
}
