//! The hint key: first the level's own hint, then the solver's advice.

use egui::Context;
use miau_engine::solver::{Goal, Hint, HintSearch};
use miau_engine::{Command, TurnRecord};

use super::session::Session;
use crate::app::{Env, Task, widgets};
use crate::narration;
use crate::store::Action;

#[derive(Default)]
enum Showing {
    #[default]
    Nothing,
    Text,
    Thinking(Task<Hint>),
    Advice,
}

pub(super) struct HintCard {
    pub text: String,
    /// What asking again will bring.
    pub sequel: Option<String>,
}

#[derive(Default)]
pub(super) struct Hints {
    showing: Showing,
    text_was_shown: bool,
    /// It holds for as long as the player follows it, so that one hint never undoes the last.
    advice: Option<Hint>,
    announced: String,
}

impl Hints {
    pub fn ask(&mut self, ctx: &Context, session: &Session) {
        self.showing = match self.showing {
            Showing::Thinking(_) => return,
            Showing::Advice => Showing::Nothing,
            _ if session.is_won() => Showing::Nothing,
            _ if session.level().file.hint.is_some() && !std::mem::replace(&mut self.text_was_shown, true) => {
                Showing::Text
            }
            _ if self.advice.is_some() => Showing::Advice,
            _ => {
                let goal = Goal::any().avoiding(session.secrets());
                let (game, mut search) = (session.game().clone(), None);
                Showing::Thinking(Task::start(ctx, move |stop| {
                    search.get_or_insert_with(|| HintSearch::new(&game, goal)).advance(stop)
                }))
            }
        };
    }

    /// Keeps the advice in step with a command that was just carried out.
    pub fn follow(&mut self, command: Command, record: &TurnRecord) {
        if !record.accepted {
            return;
        }
        self.advice = match self.advice.take() {
            Some(Hint::Play(moves)) if moves.len() > 1 && command == moves[0].into() => {
                Some(Hint::Play(moves[1..].to_vec()))
            }
            Some(Hint::Undo { moves, proved }) if moves > 1 && command == Command::Undo => {
                Some(Hint::Undo { moves: moves - 1, proved })
            }
            _ => None,
        };
        let counts_down = matches!((&self.showing, &self.advice), (Showing::Advice, Some(Hint::Undo { .. })));
        if !counts_down {
            self.showing = Showing::Nothing;
        }
        self.text_was_shown &= command != Command::Reset;
    }

    /// What there is to show now. It is also told, once.
    pub fn card(&mut self, ctx: &Context, env: &mut Env, session: &Session) -> Option<HintCard> {
        if let Showing::Thinking(task) = &mut self.showing
            && let Some(hint) = task.poll()
        {
            (self.showing, self.advice) = (Showing::Advice, Some(hint));
        }
        let text = match (&self.showing, &self.advice) {
            (Showing::Text, _) => session.level().file.hint.clone().unwrap_or_default(),
            (Showing::Thinking(_), _) => "Thinking…".into(),
            (Showing::Advice, Some(hint)) => narration::advice(hint, session.secrets().next().is_some()),
            _ => {
                self.announced.clear();
                return None;
            }
        };
        if self.announced != text {
            self.announced.clone_from(&text);
            env.narration.push(format!("Hint: {text}"));
        }
        let key = env.key_name(Action::Hint).filter(|_| !widgets::is_narrow(ctx));
        let key = key.map_or(String::new(), |key| format!(" ({key})"));
        let sequel = matches!(self.showing, Showing::Text).then(|| format!("Ask again{key} for the next move."));
        Some(HintCard { text, sequel })
    }
}
