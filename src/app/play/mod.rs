//! Playing a level, and watching a replay of one. [`Play`] is the view of a [`Session`] in a window or a browser.

mod bars;
mod board_view;
mod cards;
mod clock;
mod explorer;
mod map;
mod notebook;
mod pointer;
mod replay;
mod result;
mod rule_list;
mod side;
mod signposts;
mod test_run;
mod why;

use std::sync::Arc;

use egui::{Context, Key, TopBottomPanel};
use miau_engine::inference::News;
use miau_engine::{Command, Dir, Ending, Input, Level, Problem, parse_moves};
use miau_language::{Text, authored, text, tr};

pub(super) use map::MapScreen;
pub use replay::Watch;
pub use test_run::{Keep, SharedTestRun};

use super::ending::EndingPage;
use super::leaderboard::Standing;
use super::widgets::{self, ErrorList};
use super::{Env, Go, Music, Output, Screen, WorkshopRequest, focus, loading, story};
use crate::draw::{Audience, Theme};
use crate::narration;
use crate::narration::why::NO_TURN;
use crate::session::{Onwards, Origin, Session, ShownHint};
use crate::sound::{Cue, Effect};
use crate::store::Action;
use board_view::BoardView;
use cards::Cards;
use explorer::Explorer;
use notebook::Notebook;
use result::Choice;
use why::WhyPanel;

/// How long a win is left to be seen before the result comes.
const WIN_PAUSE: f64 = 0.75;
const SPOILER: Text = text!("play-spoiler");
const CHANGED: Text = text!("play-entrance-changed");

pub struct Play {
    session: Session,
    board: BoardView,
    clock: clock::Clock,
    cards: Cards,
    explorer: Explorer,
    swipe: pointer::Swipe,
    /// A swipe moves what is YOU2.
    swipes_second: bool,
    buttons: bars::Buttons,
    notebook: Option<Notebook>,
    /// While it is open, it takes the place of the board and of the panel beside that.
    why: Option<WhyPanel>,
    won_at: f64,
    shows_result: bool,
    standing: Standing,
    shows_story: bool,
    /// Words that are explained beside the board, as they are the level's own or the player has not yet won with them.
    new_words: Vec<String>,
    /// The names of the worlds that were locked before this level was won.
    locked_worlds: Vec<String>,
    /// The last action asked for the editor, and was told what that gives away.
    was_warned: bool,
    /// What is wrong with the level's newest version, while the last good one is played.
    errors: Option<ErrorList>,
    /// A notice that holds until the next move, and one that holds until the level changes again.
    opening_notice: Option<String>,
    reload_notice: Option<String>,
    test_run: SharedTestRun,
    /// The screen beneath is the map that leads here.
    is_over_map: bool,
}

impl Play {
    /// Picks up where the player left off, if they did.
    pub fn new(level: Arc<Level>, origin: Origin, env: &Env, out: &mut Output) -> Play {
        let session = env.start_session(level, origin);
        let (game, level, is_test) = (session.game(), session.level(), session.origin().is_test());
        let shows_story =
            level.file.story.is_some() && game.inputs().is_empty() && !session.earlier_records().is_solved();
        out.narration.extend(level.file.story.as_deref().map(authored).filter(|_| shows_story));
        let rules = narration::rules(game).replace("\n ", "");
        out.narration.push(tr!(
            "play-opening",
            name = authored(&level.name),
            rules,
            whereabouts = narration::whereabouts(game)
        ));
        if session.has_second_player() {
            out.narration.push(side::keys_of_two_players(env, " "));
        }
        let best = session.earlier_records().best_moves().filter(|_| !game.inputs().is_empty());
        let opening_notice = best.map(|count| tr!("play-solved-before", count));
        opening_notice.iter().for_each(|notice| out.notify(notice));
        let overview = env.progress().overview();
        let explained = narration::words_in_view(game).into_iter().filter(|&word| level.lexicon.help(word).is_some());
        let spelled = explained.map(|word| level.lexicon.spell(word).to_owned());
        let is_new = |word: &String| !is_test && !overview.seen_words.contains(word);
        Play {
            board: BoardView::new(
                game,
                if session.origin().is_for_author() { Audience::Author } else { Audience::Player },
                env.now,
            ),
            new_words: spelled.filter(|word| level.file.help.contains_key(word) || is_new(word)).collect(),
            locked_worlds: env.campaign().locked_worlds(),
            clock: Default::default(),
            cards: Cards::default(),
            explorer: Explorer::default(),
            opening_notice,
            reload_notice: None,
            swipe: Default::default(),
            swipes_second: false,
            buttons: Default::default(),
            notebook: None,
            why: None,
            won_at: 0.0,
            shows_result: false,
            standing: Standing::default(),
            shows_story,
            was_warned: false,
            errors: None,
            test_run: SharedTestRun::default(),
            is_over_map: false,
            session,
        }
    }

    /// Has a test run go on from the moves of the last.
    pub fn go_on_from(&mut self, moves: Vec<Input>, env: &Env, out: &mut Output) {
        let wanted = moves.len();
        self.session.go_on_from(moves);
        let game = self.session.game();
        (self.board, self.won_at) = (BoardView::new(game, self.board.audience, env.now), env.now);
        self.shows_story &= game.inputs().is_empty();
        self.opening_notice = match game.inputs().len() {
            0 => None,
            count if count == wanted => Some(tr!("play-resumed", count)),
            played => Some(tr!("play-partly-resumed", played, wanted)),
        };
        self.opening_notice.iter().for_each(|notice| out.notify(notice));
    }

    /// For a test run: where its moves will be, once this screen has closed.
    pub fn test_run(&self) -> SharedTestRun {
        self.test_run.clone()
    }

    fn keep_as_test(&mut self) -> Option<Go> {
        self.test_run.borrow_mut().keep = Some(Keep::Test);
        Some(Go::Back)
    }

    fn act(&mut self, action: Action, env: &Env, out: &mut Output) -> Option<Go> {
        let was_warned = std::mem::take(&mut self.was_warned);
        out.retract(&SPOILER.to_string());
        let game = self.session.game();
        if self.why.is_none() && self.explorer.act(action, game, &|cell| narration::cell_contents(game, cell), out) {
            return None;
        }
        if self.why.as_mut().is_some_and(|why| why.act(action, &self.session, out)) {
            return None;
        }
        self.why.take_if(|_| matches!(action, Action::Wait | Action::Undo | Action::Restart | Action::Hint));
        let step = |dir| Command::Step(Input::Move(dir));
        match action {
            Action::Up => self.play(step(Dir::Up), env, out),
            Action::Right => self.play(step(Dir::Right), env, out),
            Action::Down => self.play(step(Dir::Down), env, out),
            Action::Left => self.play(step(Dir::Left), env, out),
            Action::Second(dir) if self.session.has_second_player() => self.play(Input::Second(dir).into(), env, out),
            Action::Second(dir) => self.play(step(dir), env, out),
            Action::Wait => self.play(Input::Wait.into(), env, out),
            Action::Undo => self.undo(env, out),
            Action::Restart => self.play(Command::Reset, env, out),
            Action::Edit if !env.offers(action) => {}
            Action::Edit if self.session.origin().is_test() => return Some(Go::Back),
            Action::Edit if self.session.secrets().next().is_some() && !was_warned => {
                self.was_warned = true;
                out.notify(SPOILER);
            }
            Action::Edit => {
                let (origin, level) = (self.session.origin().clone().into(), self.session.level().clone());
                return Go::workshop(WorkshopRequest::Edit { origin, level });
            }
            Action::Settings => return Some(Go::Settings),
            Action::Hint => match self.session.hint() {
                Some(ShownHint::Advice(_)) => self.session.hide_hint(),
                _ => self.session.ask_for_hint(),
            },
            Action::Notebook => {
                let opens = self.notebook.is_none() && self.session.has_hidden_rules();
                self.notebook = opens.then(|| Notebook::new(&self.session));
            }
            Action::Why if self.why.is_some() => self.why = None,
            Action::Why => {
                self.why = WhyPanel::new(&self.session, self.board.audience, out);
                if self.why.is_none() {
                    out.notify(NO_TURN);
                }
            }
            Action::Mute => toggle_sound(env, out),
            Action::FullScreen | Action::Explore => {}
        }
        None
    }

    fn undo(&mut self, env: &Env, out: &mut Output) {
        // A held key stops at the start, and does not go on to take a restart back.
        if env.is_repeat || !self.session.undo_restart() {
            return self.play(Command::Undo, env, out);
        }
        self.board = BoardView::new(self.session.game(), self.board.audience, env.now);
        self.clock.note_command(env.now);
        out.narration.push(narration::restart_undone(self.session.game()));
    }

    fn play(&mut self, command: Command, env: &Env, out: &mut Output) {
        if self.session.is_won() && matches!(command, Command::Step(_)) {
            return;
        }
        let turn = self.session.apply(command);
        let game = self.session.game();
        let refused =
            if let (Command::Step(input), false) = (command, turn.record.accepted) { Some(input) } else { None };
        self.test_run.borrow_mut().follow(game, refused);
        self.board.show_turn(game, &turn.record, env, out);
        self.cards.follow(&turn, env.now);
        self.clock.note_command(env.now);
        self.opening_notice
            .take()
            .into_iter()
            .chain([CHANGED.into(), NO_TURN.into()])
            .for_each(|notice| out.retract(&notice));
        let place = self.session.origin().place(&env.library);
        let is_on_map = place.is_some_and(|(world, level)| world.is_on_map(level));
        if is_on_map && game.state().ending() == Some(Ending::Transformed) {
            out.notify(CHANGED);
        }
        out.narration.push(narration::turn(game, &turn.record, &turn.news));
        if turn.news.iter().any(|news| matches!(news, News::Discovered(_))) {
            out.sound.effects.extend(Effect::of_cue(Cue::Discovery, game.level(), &env.library.catalog));
        }
        if let Some(cause) = game.why_too_complex() {
            out.notify(tr!("play-too-complex", cause));
        }
        if turn.record.accepted && turn.record.won {
            self.won_at = env.now;
            self.session.note_words_learnt(&self.new_words);
            let still_locked = env.campaign().locked_worlds();
            for opened in self.locked_worlds.extract_if(.., |world| !still_locked.contains(world)) {
                if !env.settings.all_worlds_open {
                    out.notify(tr!("play-world-open", name = authored(&opened)));
                }
            }
        }
    }

    fn onwards(&self, env: &Env) -> Onwards {
        env.campaign().onwards(self.session.origin(), self.session.game(), !self.session.earlier_records().is_solved())
    }

    fn show_result(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Choice> {
        let (onwards, daily) = (self.onwards(env), self.session.origin().generated().and_then(|level| level.daily));
        result::show(ctx, env, &self.session, &onwards, |ui| {
            daily.into_iter().for_each(|date| self.standing.show(ui, env, out, date, false))
        })
    }

    fn choose(&mut self, choice: Choice, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (level, inputs) = (self.session.level().clone(), self.session.game().inputs());
        let moves: Vec<Command> = inputs.iter().map(|&input| input.into()).collect();
        match choice {
            Choice::Onwards => {
                self.test_run.borrow_mut().keep = Some(Keep::Solution);
                match self.onwards(env) {
                    Onwards::Level(next) => Some(Go::NextLevel(next.into())),
                    Onwards::Ending(pack) => Go::replace(EndingPage::new(pack, out)),
                    Onwards::Map if !self.is_over_map => {
                        let map = env.campaign().maps_before(self.session.origin()).pop()?;
                        let screens = loading::open_over_maps(map, env, out).into_iter().map(Go::Push);
                        Some(Go::Several([Go::Back].into_iter().chain(screens).collect()))
                    }
                    Onwards::Map | Onwards::Done => Some(Go::Back),
                }
            }
            Choice::KeepAsTest => self.keep_as_test(),
            Choice::Again => self.act(Action::Restart, env, out),
            Choice::Undo => self.act(Action::Undo, env, out),
            Choice::Watch => Go::push(Watch::new(level, moves)),
            Choice::WatchBest => {
                Go::push(Watch::new(level, parse_moves(&self.session.earlier_records().best.as_ref()?.moves).ok()?))
            }
            Choice::Leave => Some(Go::Back),
            Choice::Copy => {
                out.copy_result(ctx, self.session.result_line()?);
                None
            }
            Choice::SavePng => Go::workshop(WorkshopRequest::SavePicture { level, moves: None }),
            Choice::SaveGif => Go::workshop(WorkshopRequest::SavePicture { level, moves: Some(moves) }),
        }
    }

    /// Lays out all but the dialogs. What is clicked goes to `clicked`.
    fn show_level(&mut self, ctx: &Context, env: &Env, out: &mut Output, clicked: &mut Vec<Action>) -> Option<Go> {
        self.cards.update(ctx, env, &mut self.session, out);
        self.why.take_if(|_| self.notebook.is_none() && WhyPanel::is_dismissed(ctx));
        self.explorer.end_on_escape(ctx, out);
        let (session, size) = (&self.session, self.session.level().size());
        let mut keeps_as_test = false;
        let back = bars::top(ctx, env, session, clicked, &mut keeps_as_test);
        let go = if keeps_as_test { self.keep_as_test() } else { back };
        let session = &self.session;
        widgets::error_panel(ctx, TopBottomPanel::top("level errors"), &env.theme, self.errors.as_slice());
        if let Some(why) = &mut self.why {
            why.show(ctx, env, session, out, clicked);
            return go;
        }
        self.buttons.show(ctx, env, session, clicked);
        side::panel(ctx, &env.theme, size, |ui| {
            self.cards.show_in_panel(ui, env, session, clicked);
            let view = side::LevelPanel { session, board: &self.board, new_words: &self.new_words };
            side::scrolling(ui, |ui| {
                if session.has_second_player() {
                    side::two_players(ui, env, &mut self.swipes_second);
                }
                view.show(ui, env, &mut out.icons, clicked);
            });
        });
        self.board.advise(session.advised_input(), env);
        let (area, camera) = self.board.draw(ctx, env, &mut out.scene, size);
        self.swipe.place_on(area, camera);
        let game = session.game();
        self.board.describe(ctx, env, game, camera, &|cell| narration::cell_contents(game, cell));
        self.explorer.draw(ctx, &env.theme, camera);
        if !self.swipe.has_just_ended(ctx) {
            pointer::describe_cell(ctx, env, &mut out.icons, (session.game(), &self.board), area, camera);
        }
        let board = camera.board(size) / ctx.pixels_per_point();
        self.cards.show_round_board(ctx, env, session, (area, board), clicked);
        go
    }
}

fn toggle_sound(env: &Env, out: &mut Output) {
    let muted = !env.settings.muted;
    out.change_settings(move |settings| settings.muted = muted);
    out.notify(if muted { tr!("play-sound-off") } else { tr!("play-sound-on") });
}

impl Screen for Play {
    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.session.level().palette)
    }

    fn music(&self) -> Option<Music<'_>> {
        Some(Music::Of(self.session.level()))
    }

    fn takes_arrows(&self) -> bool {
        self.notebook.is_none() && !self.shows_result && !self.shows_story
    }

    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let mut go = None;
        let is_paused = self.notebook.is_some() || self.why.is_some() || self.shows_story || self.explorer.is_on();
        let is_wait_due = self.clock.tick(ctx, env.now, &mut self.session, is_paused);
        // A swipe is read before the board is drawn, so that this very frame shows its move.
        let swiped = if self.why.is_none() { self.swipe.read(ctx) } else { Vec::new() };
        let swiped = Vec::from_iter(
            swiped.into_iter().map(|action| if self.swipes_second { action.for_second() } else { action }),
        );
        for action in env.actions.iter().copied().chain(swiped).chain(is_wait_due.then_some(Action::Wait)) {
            if (self.notebook.is_none() || action == Action::Notebook) && !self.shows_story {
                go = go.or_else(|| self.act(action, env, out));
            }
        }
        if self.takes_arrows() {
            focus::yield_to_board(ctx, &env.actions);
        }
        // The result waits while the winning turn is being explained.
        let is_won = self.session.is_won() && self.why.is_none();
        let result_time = self.board.outcome_time().max(self.won_at) + WIN_PAUSE;
        self.shows_result = is_won && env.now >= result_time;
        if is_won && !self.shows_result {
            ctx.request_repaint_after_secs((result_time - env.now) as f32);
        }
        // Until the result's button has the focus, which is some frames after it appears, Enter stands for it.
        if is_won && ctx.memory(|memory| memory.focused().is_none()) && widgets::pressed(ctx, Key::Enter) {
            go = go.or_else(|| self.choose(Choice::Onwards, ctx, env, out));
        }

        let mut clicked = Vec::from_iter(widgets::pressed(ctx, Key::F5).then_some(Action::Edit));
        go = go.or(self.show_level(ctx, env, out, &mut clicked));
        if self.shows_story && story::show(ctx, env, self.session.level()) {
            self.shows_story = false;
            ctx.request_repaint();
        }
        self.notebook.take_if(|notebook| notebook.show(ctx, &env.theme, &mut self.session));
        if self.shows_result
            && let Some(choice) = self.show_result(ctx, env, out)
        {
            go = go.or_else(|| self.choose(choice, ctx, env, out));
            ctx.request_repaint();
        }
        for action in clicked {
            go = go.or_else(|| self.act(action, env, out));
            ctx.request_repaint();
        }
        go
    }

    fn content_changed(&mut self, env: &Env, out: &mut Output) {
        self.session.refresh_origin(&env.level_files);
        match self.session.origin().load(&env.library) {
            Some(Ok(level))
                if env.library.catalog.changed_settings(&level.settings) != *self.session.changed_settings() =>
            {
                self.session.save();
                *self =
                    Play { is_over_map: self.is_over_map, ..Play::new(level, self.session.origin().clone(), env, out) };
            }
            Some(Ok(level)) => {
                let reload = self.session.change_level(level);
                self.board.change_game(self.session.game(), reload.plays_differently);
                self.why = self.why.take().and_then(|why| why.renewed(&self.session, out));
                self.errors = None;
                if reload.plays_differently {
                    self.won_at = env.now;
                    self.reload_notice.take().into_iter().for_each(|notice| out.retract(&notice));
                }
                if let Some(reason) = reload.stopped {
                    out.notify(&*self.reload_notice.insert(tr!("play-stopped", reason)));
                }
            }
            Some(Err(problems)) => {
                let heading = tr!("play-level-error");
                let problems = problems.into_iter().filter(Problem::is_error).collect();
                self.errors = Some(ErrorList { heading, problems });
            }
            None => {}
        }
    }

    fn tick_beneath(&mut self, ctx: &Context, env: &Env) {
        self.clock.tick(ctx, env.now, &mut self.session, true);
    }

    fn save(&mut self) {
        self.session.save();
        let mut run = self.test_run.borrow_mut();
        (run.inputs, run.is_won) = (self.session.game().inputs().into(), self.session.is_won());
    }
}
