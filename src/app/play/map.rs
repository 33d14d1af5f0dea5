//! Walking on a pack's map.

use std::collections::VecDeque;
use std::sync::Arc;

use egui::{Align, Context, Key, Label, Layout, RichText, TopBottomPanel, Ui, vec2};
use miau_content::map::{Access, Place};
use miau_engine::{Command, Dir, Ending, Input, Level, Pos, Problem};
use miau_language::{authored, tr};

use super::board_view::BoardView;
use super::explorer::Explorer;
use super::pointer::Swipe;
use super::{bars, signposts};
use crate::app::ending::EndingPage;
use crate::app::widgets::{self, BUTTON};
use crate::app::{Env, Go, Music, Output, Screen, WorkshopRequest, focus, story};
use crate::draw::{Audience, Theme};
use crate::narration;
use crate::session::{MapVisit, Origin};
use crate::store::Action;

/// Seconds from one step to the next, on the way to a cell that was clicked.
const PACE: f64 = 0.08;

pub struct MapScreen {
    visit: MapVisit,
    /// The ids of the maps that were come through. An entrance to one of those leads back.
    trail: Vec<String>,
    board: BoardView,
    explorer: Explorer,
    swipe: Swipe,
    /// What is left of the way to a cell that was clicked.
    way: VecDeque<Input>,
    goal: Option<Pos>,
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
    /// Walk to the next entrance, or with `false` to the one before.
    Onward(bool),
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
        out.narration.extend(visit.map.file.story.as_deref().map(authored).filter(|_| shows_story));
        let board = BoardView::new(&visit.walk.game, Audience::Player, env.now);
        let screen = MapScreen {
            visit,
            trail,
            board,
            explorer: Explorer::default(),
            swipe: Swipe::default(),
            way: VecDeque::new(),
            goal: None,
            shows_story,
            hints_told: 0,
            is_stale: false,
        };
        out.narration.push(tr!(
            "walk-opening",
            name = authored(&screen.visit.map.name),
            surroundings = screen.surroundings(env)
        ));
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
        out.retract(&super::CHANGED.to_string());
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
        if self.way.is_empty() {
            out.narration.push(self.surroundings(env));
        }
        match game.state().ending() {
            Some(Ending::TheEnd) => Go::replace(EndingPage::new(self.visit.pack.clone(), out)),
            ending if game.state().won() || ending == Some(Ending::Transformed) => {
                out.notify(narration::ending(game).map_or_else(|| tr!("walk-won"), |ending| ending.title));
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
        let (visit, goal) = (&self.visit, self.goal.take().filter(|_| !self.way.is_empty()));
        self.way.clear();
        match choice {
            Choice::Act(action)
                if self.explorer.act(action, &visit.walk.game, &|cell| signposts::contents(visit, cell), out) =>
            {
                return None;
            }
            Choice::Enter if let Some(cell) = self.explorer.cursor() => {
                self.explorer.end(out);
                return self.click(cell, env, out);
            }
            _ => {}
        }
        let step = |dir| Command::Step(Input::Move(dir));
        let command = match choice {
            Choice::Enter => return self.enter(env, out),
            Choice::Act(Action::Wait) if self.visit.underfoot().is_some() && !env.is_repeat => {
                return self.enter(env, out);
            }
            Choice::Onward(is_forward) => {
                let (goal, way) = signposts::next_entrance(&self.visit, goal, is_forward)?;
                (self.goal, self.way) = (Some(goal), way.into());
                return None;
            }
            Choice::Restore => {
                self.visit.restore();
                return self.renew(env, out, false);
            }
            Choice::Act(Action::Hint) => {
                let hints = Vec::from_iter(self.visit.map.file.hints.iter().map(|hint| authored(hint)));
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
            None => signposts::closed_at(&self.visit, cell).into_iter().for_each(|reason| out.notify(reason)),
        }
        None
    }

    /// A heading and a line, for where the player stands.
    fn whereabouts(&self, env: &Env) -> (String, String) {
        let (walk, is_test) = (&self.visit.walk, self.visit.origin().is_test());
        if let Some(ending) = narration::ending(&walk.game) {
            return (ending.title, tr!("walk-ended"));
        }
        let beside =
            walk.walker().into_iter().flat_map(|cell| Dir::ALL.map(|dir| self.visit.map.size().step(cell, dir)));
        let Some(((level, _), marker)) = self.visit.underfoot().zip(walk.underfoot()) else {
            let how = if env.device.uses_touch { tr!("walk-by-touch") } else { tr!("walk-by-keys") };
            return (
                String::new(),
                beside.flatten().find_map(|cell| signposts::closed_at(&self.visit, cell)).unwrap_or(how),
            );
        };
        let (number, is_done) = match marker.place {
            Place::Entrance { number, access, .. } => (number, access == Access::Done),
            Place::Gate { .. } => (None, false),
        };
        let best = env.progress().level(&level.full_id()).best_moves();
        let status = match (level.is_map(), is_done, best) {
            _ if is_test => tr!("walk-in-test"),
            (true, true, _) => tr!("walk-cleared-map"),
            (true, false, _) => tr!("walk-map"),
            (false, _, Some(best)) => tr!("walk-solved-in", count = best),
            (false, true, None) => tr!("walk-solved"),
            (false, false, None) => tr!("walk-unsolved"),
        };
        (number.map_or(level.shown_title(), |number| format!("{number}  {}", level.shown_title())), status)
    }

    fn surroundings(&self, env: &Env) -> String {
        let (heading, line) = self.whereabouts(env);
        let walk = &self.visit.walk;
        match walk.walker().filter(|_| heading.is_empty()) {
            Some(cell) => format!("{} {line}", narration::cell_contents(&walk.game, cell)),
            None if heading.is_empty() => line,
            None => tr!("walk-underfoot", name = heading, status = line),
        }
    }

    fn top(&self, ctx: &Context, env: &Env, chosen: &mut Vec<Choice>) -> Option<Go> {
        let visit = &self.visit;
        widgets::header(ctx, &env.theme, &bars::title(&visit.map, visit.origin()), |ui| {
            let settings = widgets::symbol_button(ui, "⚙", &tr!("settings"));
            chosen.extend(settings.clicked().then_some(Choice::Act(Action::Settings)));
            ui.add_space(4.0);
            let (solved, all) = (visit.wins, visit.pack.puzzles().count());
            let mut tally = if widgets::is_narrow(ctx) && visit.bonuses > 0 {
                format!("{solved}/{all}")
            } else {
                tr!("levels-solved", solved, all)
            };
            tally.extend((visit.bonuses > 0).then(|| format!(" · {}", tr!("count-bonuses", count = visit.bonuses))));
            ui.colored_label(env.theme.faint(), tally);
        })
    }

    /// On an upright phone the words have a line of their own.
    fn bottom(&self, ctx: &Context, env: &Env, chosen: &mut Vec<Choice>) {
        let bar = TopBottomPanel::bottom("entrance").frame(widgets::bar(&env.theme)).show_separator_line(false);
        let from_right = Layout::right_to_left(Align::Center);
        if widgets::is_narrow(ctx) && !widgets::is_short(ctx) {
            bar.exact_height(2.0 * BUTTON + 64.0).show(ctx, |ui| {
                ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    ui.allocate_ui_with_layout(vec2(ui.available_width(), BUTTON + 10.0), from_right, |ui| {
                        self.buttons(ui, env, chosen)
                    });
                    self.legend(ui, env);
                })
            });
        } else {
            bar.exact_height(BUTTON + 26.0).show(ctx, |ui| {
                ui.with_layout(from_right, |ui| {
                    self.buttons(ui, env, chosen);
                    self.legend(ui, env);
                })
            });
        }
    }

    fn buttons(&self, ui: &mut Ui, env: &Env, chosen: &mut Vec<Choice>) {
        let underfoot = self.visit.underfoot();
        let label = if underfoot.is_some_and(|(level, _)| level.is_map()) { tr!("walk-enter") } else { tr!("play") };
        let enter = ui.add_enabled_ui(underfoot.is_some(), |ui| {
            widgets::accented(ui, &env.theme, &label, vec2(96.0, BUTTON + 6.0))
        });
        chosen.extend(enter.inner.clicked().then_some(Choice::Enter));
        // Only a map with words on it can be got into a state that is worth taking back.
        let has_words = self.visit.walk.game.state().entities().any(|(entity, _)| entity.kind.is_word());
        let others = [
            (tr!("walk-restore"), tr!("walk-restore-tip"), Choice::Restore, underfoot.is_some_and(|it| it.1)),
            ("?".into(), tr!("action-hint"), Choice::Act(Action::Hint), !self.visit.map.file.hints.is_empty()),
            ("↻".into(), tr!("walk-restart"), Choice::Act(Action::Restart), has_words),
            ("↶".into(), tr!("action-undo"), Choice::Act(Action::Undo), has_words),
            // A map with words is a puzzle, and has no room for these.
            ("▶".into(), tr!("walk-next"), Choice::Onward(true), !has_words),
            ("◀".into(), tr!("walk-previous"), Choice::Onward(false), !has_words),
        ];
        for (label, name, choice, _) in others.into_iter().filter(|other| other.3) {
            chosen.extend(widgets::symbol_button(ui, &label, &name).clicked().then_some(choice));
        }
    }

    fn legend(&self, ui: &mut Ui, env: &Env) {
        let (heading, line) = self.whereabouts(env);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            match heading.is_empty() {
                true => ui.add_space(if widgets::is_small(ui.ctx()) { 6.0 } else { 15.0 }),
                false => {
                    _ = ui.add(
                        Label::new(widgets::fitted(ui, widgets::strong(heading, 19.0).into(), ui.available_width()))
                            .truncate(),
                    )
                }
            }
            ui.add(Label::new(RichText::new(line).size(14.0).color(env.theme.faint())).wrap());
        });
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
            focus::yield_to_board(ctx, &env.actions);
            self.explorer.end_on_escape(ctx, out);
            chosen.extend(env.actions.iter().copied().map(Choice::Act));
            let is_on_button = ctx.memory(|memory| memory.focused().is_some());
            chosen.extend((!is_on_button && widgets::pressed(ctx, Key::Enter)).then_some(Choice::Enter));
            chosen.extend(widgets::pressed(ctx, Key::PageDown).then_some(Choice::Onward(true)));
            chosen.extend(widgets::pressed(ctx, Key::PageUp).then_some(Choice::Onward(false)));
            chosen.extend(widgets::pressed(ctx, Key::F5).then_some(Choice::Act(Action::Edit)));
        }
        let mut go = self.top(ctx, env, &mut chosen);
        self.bottom(ctx, env, &mut chosen);
        let size = self.visit.map.size();
        let (area, camera) = self.board.draw(ctx, env, &mut out.scene, size);
        let visit = &self.visit;
        signposts::draw_badges(ctx, visit, &env.theme, area, camera);
        self.board.describe(ctx, env, &visit.walk.game, camera, &|cell| signposts::contents(visit, cell));
        self.explorer.draw(ctx, &env.theme, camera);
        self.swipe.place_on(area, camera);
        chosen.extend(self.swipe.read(ctx).into_iter().map(Choice::Act));
        let clicked = self.swipe.tap(ctx, area).and_then(|point| signposts::cell_meant(ctx, env, visit, camera, point));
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
