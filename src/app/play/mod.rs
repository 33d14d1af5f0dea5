//! Playing a level, and watching a replay of one.

mod bars;
mod cards;
mod hints;
mod notebook;
mod origin;
mod pointer;
mod replay;
mod result;
mod session;
mod side;
mod table;

use std::sync::Arc;

use egui::{Context, Key};
use miau_engine::{Command, Dir, Input, Level, Problem};

pub use origin::{Origin, TestResult};
pub use replay::Watch;

use super::{Env, Go, Screen, menus, widgets};
use crate::draw::Theme;
use crate::store::Action;
use cards::Cards;
use hints::Hints;
use notebook::Notebook;
use session::Session;

/// How long a win is left to be seen before the result comes.
const WIN_PAUSE: f64 = 0.75;
const SPOILER: &str = "The editor shows this level's hidden rules. Ask for it again to go there.";

pub struct Play {
    session: Session,
    hints: Hints,
    cards: Cards,
    notebook: Option<Notebook>,
    shows_result: bool,
    swipe: pointer::Swipe,
    /// The last action asked for the editor, and was told what that gives away.
    was_warned: bool,
    /// What is wrong with the level's newest version, while the last good one is played.
    faults: Vec<Problem>,
}

impl Play {
    /// The level that `origin` names, or a screen that says why it does not load until it does.
    pub fn open(origin: Origin, env: &mut Env) -> Box<dyn Screen> {
        match origin.load(env) {
            Some(Ok(level)) => Box::new(Play::new(level, origin, env)),
            faulty => Box::new(cards::Unloadable {
                problems: faulty.and_then(Result::err).unwrap_or_default(),
                origin,
                is_stale: false,
            }),
        }
    }

    /// Picks up where the player left off, if they did.
    pub fn new(level: Arc<Level>, origin: Origin, env: &mut Env) -> Play {
        let session = Session::new(level, origin, env);
        Play {
            session,
            hints: Hints::default(),
            cards: Cards::default(),
            notebook: None,
            shows_result: false,
            swipe: Default::default(),
            was_warned: false,
            faults: Vec::new(),
        }
    }

    fn act(&mut self, action: Action, ctx: &Context, env: &mut Env) -> Option<Go> {
        let was_warned = std::mem::take(&mut self.was_warned);
        env.notices.retract(SPOILER);
        let step = |dir| Command::Step(Input::Move(dir));
        let command = match action {
            Action::Up => step(Dir::Up),
            Action::Right => step(Dir::Right),
            Action::Down => step(Dir::Down),
            Action::Left => step(Dir::Left),
            Action::Wait => Input::Wait.into(),
            Action::Undo => Command::Undo,
            Action::Restart => Command::Reset,
            Action::Edit if self.session.secrets().next().is_some() && !was_warned && cfg!(desktop) => {
                self.was_warned = true;
                env.notify(SPOILER);
                return None;
            }
            Action::Edit => return self.session.origin.edit(self.session.level(), env),
            Action::Settings => return Go::push(menus::SettingsPage::default()),
            Action::Hint => {
                self.hints.ask(ctx, &self.session);
                return None;
            }
            Action::Notebook => {
                self.notebook = self.session.has_secrets().then(|| Notebook::new(&self.session));
                return None;
            }
            Action::Mute => {
                let muted = !env.settings.muted;
                env.settings.update(move |settings| settings.muted = muted);
                env.notify(if muted { "Sound is off." } else { "Sound is on." });
                return None;
            }
            Action::FullScreen => return None,
        };
        if !(self.session.is_won() && matches!(command, Command::Step(_))) {
            let (record, news) = self.session.apply(command, env);
            self.hints.follow(command, &record);
            self.cards.follow(&record, &news, env.now);
        }
        None
    }
}

impl Screen for Play {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.session.level().palette)
    }

    fn takes_arrows(&self) -> bool {
        self.notebook.is_none() && !self.shows_result
    }

    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        let mut go = None;
        let is_paused = self.notebook.is_some();
        let due_wait = self.session.tick(ctx, env, is_paused).then_some(Action::Wait);
        for action in env.actions.clone().into_iter().chain(due_wait).filter(|_| !is_paused) {
            go = go.or_else(|| self.act(action, ctx, env));
        }
        if self.takes_arrows() {
            super::focus::clear(ctx);
        }
        let result_time = self.session.table.stage.outcome_time().max(self.session.won_at) + WIN_PAUSE;
        self.shows_result = self.session.is_won() && env.now >= result_time;
        if self.session.is_won() && !self.shows_result {
            ctx.request_repaint_after_secs((result_time - env.now) as f32);
        }
        // Until the result's button has the focus, which is some frames after it appears, Enter stands for it.
        if self.session.is_won() && ctx.memory(|memory| memory.focused().is_none()) && widgets::pressed(ctx, Key::Enter)
        {
            go = go.or_else(|| result::onwards(&self.session, env));
        }

        let mut clicked = Vec::from_iter(widgets::pressed(ctx, Key::F5).then_some(Action::Edit));
        go = go.or(bars::top(ctx, env, &self.session, &mut clicked));
        bars::bottom(ctx, env, &self.session, &mut clicked);
        let panel = side::show(ctx, env, &self.session, &mut clicked);
        let (area, camera) = self.session.table.draw(ctx, env);
        clicked.extend(self.swipe.read(ctx, area, camera));
        if !self.swipe.has_just_ended(ctx) {
            pointer::describe_cell(ctx, env, &self.session.table, area, camera);
        }
        let board = camera.board(self.session.level().size()) / ctx.pixels_per_point();
        let hint = self.hints.card(ctx, env, &self.session);
        self.cards.show(ctx, env, &self.session, (hint, cards::Places { area, board, panel }), &mut clicked);
        cards::faults(ctx, env, &self.faults, area);
        self.notebook.take_if(|notebook| notebook.show(ctx, env, &mut self.session));
        if self.shows_result {
            go = go.or(result::show(ctx, env, &self.session, &mut clicked));
        }
        for action in clicked {
            go = go.or_else(|| self.act(action, ctx, env));
            ctx.request_repaint();
        }
        go
    }

    fn content_changed(&mut self, env: &mut Env) {
        match self.session.origin.load(env) {
            Some(Ok(level)) => {
                self.faults.clear();
                if self.session.change_level(level, env) {
                    self.hints = Hints::default();
                }
            }
            Some(Err(problems)) => self.faults = problems.into_iter().filter(Problem::is_error).collect(),
            None => {}
        }
    }

    fn tick_beneath(&mut self, ctx: &Context, env: &mut Env) {
        self.session.tick(ctx, env, true);
    }

    fn put_away(&mut self, env: &mut Env) {
        self.session.save(env);
    }
}
