//! The Daily Challenge and Endless mode.

use egui::{Context, Ui, vec2};
use miau_engine::generate::{Recipe, Style};
use miau_language::{authored, tr};

use crate::app::field::{Field, Typing};
use crate::app::leaderboard::Standing;
use crate::app::widgets::{self, BUTTON};
use crate::app::{Env, Go, Output, Screen, loading};
use crate::calendar;
use crate::session::{Generated, Origin};

const DAYS_LISTED: usize = 14;
const UNFINISHED_LISTED: usize = 3;
const SEED_LETTERS: usize = 40;

pub(super) struct DailyPage {
    seed: String,
    endless: Recipe,
    standing: Standing,
}

impl Default for DailyPage {
    fn default() -> DailyPage {
        let endless =
            Recipe { seed: 0, style: Style::Hidden, world: Recipe::WORLDS, difficulty: 2, ..Recipe::newest() };
        DailyPage { seed: fresh_seed(), endless, standing: Standing::default() }
    }
}

fn fresh_seed() -> String {
    (calendar::now().as_millisecond() % 1_000_000).to_string()
}

/// A number is its own seed, and any other text is hashed to one (FNV-1a), so that "fish" can be shared too.
fn seed_of(text: &str) -> u32 {
    let hashed = || {
        text.trim()
            .to_lowercase()
            .bytes()
            .fold(0x811C_9DC5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    text.trim().parse().unwrap_or_else(|_| hashed())
}

impl Screen for DailyPage {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, &tr!("daily-title"), |_| {});
        let chosen = widgets::page(ctx, 860.0, |ui| {
            if ui.available_width() > 700.0 {
                ui.columns(2, |columns| {
                    daily(&mut columns[0], env, out, &mut self.standing).or(self.endless(&mut columns[1], env))
                })
            } else {
                daily(ui, env, out, &mut self.standing).or(self.endless(ui, env))
            }
        });
        back.or_else(|| Some(Go::Push(loading::open(Origin::Generated(chosen?), env, out))))
    }
}

fn daily(ui: &mut Ui, env: &Env, out: &mut Output, standing: &mut Standing) -> Option<Generated> {
    let (theme, today) = (env.theme, calendar::today());
    widgets::group(ui, &theme, &tr!("daily"), |ui| {
        ui.label(widgets::strong(
            tr!(
                "daily-date",
                weekday = today.weekday().to_monday_one_offset(),
                day = today.day(),
                month = today.month(),
                year = today.year()
            ),
            20.0,
        ));
        widgets::faint(
            ui,
            &theme,
            match calendar::recipe_for(today).style {
                Style::Hidden => tr!("daily-about-hidden"),
                Style::Words => tr!("daily-about-words"),
            },
        );
        let (result, streak) = (env.progress().daily(today), env.progress().streak(today));
        let label = if result.is_some() { tr!("daily-again") } else { tr!("daily-play") };
        let is_chosen = widgets::primary(ui, &theme, &label, vec2(ui.available_width(), BUTTON + 4.0)).clicked();
        let earlier = unfinished(ui, env, |level| level.daily.is_some_and(|date| date != today));
        ui.add_space(2.0);
        standing.show(ui, env, out, today, true);
        ui.label(tr!("daily-streak", count = streak));
        for (date, result) in env.progress().latest_dailies(DAYS_LISTED) {
            let mark = if result.moves <= result.par { "★" } else { "✓" };
            widgets::row(
                ui,
                &tr!("daily-result", mark, date, moves = tr!("count-moves", count = result.moves), par = result.par),
                |ui| {
                    if widgets::reveal(ui.button(tr!("daily-copy"))).on_hover_text(tr!("daily-copy-tip")).clicked() {
                        out.copy_result(ui.ctx(), result.line.clone());
                    }
                },
            );
        }
        is_chosen.then(|| Generated::daily(today)).or(earlier)
    })
}

impl DailyPage {
    fn endless(&mut self, ui: &mut Ui, env: &Env) -> Option<Generated> {
        let theme = env.theme;
        widgets::group(ui, &theme, &tr!("endless"), |ui| {
            widgets::faint(ui, &theme, tr!("endless-help"));
            let mut is_entered = false;
            widgets::row(ui, &tr!("endless-seed"), |ui| {
                is_entered = self.seed_field(ui, env);
                if widgets::reveal(ui.button(tr!("endless-new-seed"))).clicked() {
                    self.seed = fresh_seed();
                }
            });
            let recipe = &mut self.endless;
            widgets::row(ui, &tr!("endless-kind"), |ui| {
                for (style, label) in [(Style::Hidden, tr!("hidden-rules")), (Style::Words, tr!("endless-words"))] {
                    option(ui, &mut recipe.style, style, label);
                }
            });
            widgets::row(ui, &tr!("endless-board"), |ui| {
                for (version, label) in [(2, tr!("endless-compact")), (1, tr!("endless-rooms"))] {
                    option(ui, &mut recipe.version, version, label);
                }
            });
            numbers(ui, &tr!("endless-world"), &mut recipe.world, Recipe::WORLDS);
            widgets::faint(ui, &theme, authored(&recipe.theme()));
            numbers(ui, &tr!("endless-difficulty"), &mut recipe.difficulty, Recipe::DIFFICULTIES);
            let start =
                widgets::reveal(ui.add_sized([ui.available_width(), BUTTON], egui::Button::new(tr!("endless-make"))));
            let made = (start.clicked() || is_entered).then(|| self.chosen_level(env));
            unfinished(ui, env, |level| level.daily.is_none()).or(made)
        })
    }

    fn chosen_level(&self, env: &Env) -> Generated {
        let (typed, seed) = (self.seed.trim(), seed_of(&self.seed));
        let seed_word = (typed.parse::<u32>().is_err() && !typed.is_empty()).then(|| typed.to_owned());
        Generated { seed_word, ..Generated::of(Recipe { seed, ..self.endless }, env.progress()) }
    }

    /// True if Enter was pressed in it.
    fn seed_field(&mut self, ui: &mut Ui, env: &Env) -> bool {
        let field = Field { name: &tr!("endless-seed-question"), placeholder: "", width: 140.0, longest: SEED_LETTERS };
        field.show(ui, env, &mut self.seed) == Typing::Entered
    }
}

fn option<T: PartialEq>(ui: &mut Ui, chosen: &mut T, value: T, label: String) {
    if widgets::choice(ui, label, *chosen == value).clicked() {
        *chosen = value;
    }
}

fn numbers(ui: &mut Ui, label: &str, value: &mut u8, most: u8) {
    widgets::row(ui, label, |ui| (1..=most).for_each(|number| option(ui, value, number, number.to_string())));
}

/// Offers the half-played levels that are `listed`, and returns the one that is chosen.
fn unfinished(ui: &mut Ui, env: &Env, listed: impl Fn(&Generated) -> bool) -> Option<Generated> {
    let is_chosen = |level: &Generated| {
        widgets::reveal(ui.add(egui::Button::new(tr!("endless-go-on", level = level.describe())).wrap())).clicked()
    };
    Generated::unfinished(env.progress()).into_iter().filter(listed).take(UNFINISHED_LISTED).filter(is_chosen).last()
}
