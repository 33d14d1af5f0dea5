//! A day on the leaderboard: the question before the first post, and then the rank.

use egui::{Label, RichText, Ui, vec2};
use jiff::civil::Date;
use miau_content::leaderboard::{LONGEST_NAME, Standings, clean_name, rank};
use miau_language::tr;

use super::histogram;
use crate::app::field::{Field, Typing};
use crate::app::widgets::{self, BUTTON};
use crate::app::{Env, Output};
use crate::calendar;
use crate::leaderboard::{Status, Wish};

#[derive(Default)]
pub(in crate::app) struct Standing {
    name: String,
    /// Why the name that was typed will not do.
    fault: Option<String>,
    /// What a screen reader was told last.
    told: String,
}

impl Standing {
    pub fn show(&mut self, ui: &mut Ui, env: &Env, out: &mut Output, date: Date, lists_leaders: bool) {
        let (status, theme) = (env.leaderboard.status(date, calendar::today(), env.progress()), &env.theme);
        let line = match status {
            Status::Off => return,
            Status::Ask(_) => {
                let board = env.leaderboard.address().and_then(|it| it.split_once("://")).unwrap_or_default().1;
                tr!("leaderboard-question", board)
            }
            Status::Sending => tr!("leaderboard-sending"),
            Status::Unreachable if env.progress().daily(date).is_none() => tr!("leaderboard-down"),
            Status::Unreachable => tr!("leaderboard-later"),
            Status::Refused(reason) => tr!("leaderboard-refused", reason),
            Status::Known(day, Some(moves)) => tr!(
                "leaderboard-rank",
                rank = rank(&day.histogram, moves),
                players = day.players,
                moves = tr!("count-moves", count = moves)
            ),
            Status::Known(day, None) => tr!("leaderboard-players", count = day.players),
        };
        if !matches!(status, Status::Sending) && std::mem::replace(&mut self.told, line.clone()) != line {
            out.narration.push(line.clone());
        }
        out.wishes.push(Wish::Standings(date));
        // On a sideways phone it has a column of its own.
        if !widgets::is_short(ui.ctx()) {
            ui.separator();
        }
        match status {
            Status::Known(day, own_moves) => {
                ui.vertical_centered(|ui| ui.add(Label::new(widgets::strong(line, 16.0)).wrap()));
                histogram::show(ui, theme, &day.histogram, own_moves);
                lists_leaders.then(|| leaders(ui, env, day));
            }
            Status::Ask(fault) => {
                let fault = self.fault.as_deref().or(fault).map(|fault| RichText::new(fault).color(theme.danger));
                ui.add(Label::new(fault.unwrap_or(line.into()).size(13.5)).wrap());
                self.ask_for_name(ui, env, out);
            }
            _ => _ = widgets::faint(ui, theme, line),
        }
    }

    fn ask_for_name(&mut self, ui: &mut Ui, env: &Env, out: &mut Output) {
        let (name, size) = (tr!("leaderboard-name"), vec2(78.0, BUTTON - 4.0));
        ui.horizontal(|ui| {
            let width = ui.available_width() - 2.0 * (size.x + ui.spacing().item_spacing.x) - 18.0;
            let typing =
                Field { name: &name, placeholder: &name, width, longest: LONGEST_NAME }.show(ui, env, &mut self.name);
            if widgets::fitted_button(ui, size, tr!("leaderboard-post")).clicked() || typing == Typing::Entered {
                let name = clean_name(&self.name);
                self.fault = name.as_ref().err().map(|cause| tr!("leaderboard-name-fault", cause));
                out.narration.extend(self.fault.clone());
                out.wishes.extend(name.map(Wish::Join));
            }
            out.wishes.extend(
                widgets::fitted_button(ui, size, tr!("leaderboard-decline")).clicked().then_some(Wish::Decline),
            );
        });
    }
}

/// The names are a stranger's server's word, so they are held to the rules again.
fn leaders(ui: &mut Ui, env: &Env, day: &Standings) {
    for score in day.scores.iter().take(10) {
        let name = clean_name(&score.name).unwrap_or("?".into());
        let color = if env.leaderboard.account().is_some_and(|own| own.name == name) {
            env.theme.accent
        } else {
            env.theme.ink
        };
        let line = format!("{}.  {name}  ·  {}", score.rank, tr!("count-moves", count = score.moves));
        ui.add(Label::new(RichText::new(line).color(color)).wrap());
    }
    ui.separator();
}
