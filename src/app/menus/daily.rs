//! The Daily Challenge and Endless mode.

use egui::{Context, Key, TextEdit, Ui, vec2};
use miau_engine::generate::{Generator, Recipe, Style};
use miau_engine::{Level, LevelFile};

use crate::app::play::{Origin, Play};
use crate::app::widgets::{self, TOUCH};
use crate::app::{Env, Go, Screen, Task};
use crate::calendar;
use crate::narration::{self, count};

const DAYS_LISTED: usize = 14;
const UNFINISHED_LISTED: usize = 3;
const HIDDEN_WORLDS: [&str; Recipe::WORLDS as usize] = [
    "Things do something when touched.",
    "Rules change after you act.",
    "Words and hidden rules act on each other.",
    "Earlier acts decide later ones.",
    "Something from every world.",
];
const WORD_WORLDS: [&str; Recipe::WORLDS as usize] = [
    "Break a sentence, and build one.",
    "Hazards.",
    "Things become other things.",
    "Keys, and borrowed words.",
    HIDDEN_WORLDS[4],
];
const SEED_LETTERS: usize = 40;

pub(super) struct DailyPage {
    seed: String,
    endless: Recipe,
}

impl Default for DailyPage {
    fn default() -> DailyPage {
        let endless = Recipe { seed: 0, style: Style::Hidden, world: Recipe::WORLDS, difficulty: 2, rules: None };
        DailyPage { seed: fresh_seed(), endless }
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
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, "Daily and Endless", |_| {});
        let chosen = widgets::page(ctx, 860.0, |ui| {
            if ui.available_width() > 700.0 {
                ui.columns(2, |columns| daily(&mut columns[0], env).or(self.endless(&mut columns[1], env)))
            } else {
                daily(ui, env).or(self.endless(ui, env))
            }
        });
        back.or_else(|| Go::push(chosen?))
    }
}

fn daily(ui: &mut Ui, env: &mut Env) -> Option<Generating> {
    let (theme, today) = (env.theme, calendar::today());
    widgets::group(ui, &theme, "Daily Challenge", |ui| {
        ui.label(widgets::strong(today.strftime("%A, %-d %B %Y").to_string(), 20.0));
        widgets::faint(ui, &theme, "One hidden-rule level, the same for everyone. A new one comes at midnight, UTC.");
        let (result, streak) = (env.progress.daily.get(&today.to_string()).cloned(), env.progress.streak(today));
        let label = if result.is_some() { "Play it again" } else { "Play today's level" };
        let is_chosen = widgets::primary(ui, &theme, label, vec2(ui.available_width(), TOUCH + 4.0)).clicked();
        ui.add_space(2.0);
        ui.label(format!("Streak: {}", count(streak, "day")));
        for (date, result) in env.progress.daily.clone().iter().rev().take(DAYS_LISTED) {
            let mark = if result.moves <= result.par { "★" } else { "✓" };
            widgets::row(ui, &format!("{mark} {date}: {}, par {}", count(result.moves, "move"), result.par), |ui| {
                if widgets::reveal(ui.button("Copy"))
                    .on_hover_text("Copies this result with a code that proves it.")
                    .clicked()
                {
                    env.copy_result(ui.ctx(), result.line.clone());
                }
            });
        }
        is_chosen.then(|| Generating::new(calendar::recipe_for(today)))
    })
}

impl DailyPage {
    fn endless(&mut self, ui: &mut Ui, env: &Env) -> Option<Generating> {
        let theme = env.theme;
        widgets::group(ui, &theme, "Endless", |ui| {
            widgets::faint(
                ui,
                &theme,
                "A level for every seed. The same seed and choices give a friend the same level.",
            );
            let mut is_entered = false;
            widgets::row(ui, "Seed", |ui| {
                is_entered = self.seed_field(ui, env);
                if widgets::reveal(ui.button("New")).clicked() {
                    self.seed = fresh_seed();
                }
            });
            let recipe = &mut self.endless;
            widgets::row(ui, "Kind", |ui| {
                for (style, label) in [(Style::Hidden, "Hidden rules"), (Style::Words, "Words")] {
                    widgets::reveal(ui.selectable_value(&mut recipe.style, style, label));
                }
            });
            numbers(ui, "World", &mut recipe.world, Recipe::WORLDS);
            let themes = if recipe.style == Style::Hidden { HIDDEN_WORLDS } else { WORD_WORLDS };
            widgets::faint(ui, &theme, themes[usize::from(recipe.world) - 1]);
            numbers(ui, "Difficulty", &mut recipe.difficulty, Recipe::DIFFICULTIES);
            let start = widgets::reveal(ui.add_sized([ui.available_width(), TOUCH], egui::Button::new("Make a level")));
            let made = (start.clicked() || is_entered).then(|| Recipe { seed: seed_of(&self.seed), ..self.endless });
            unfinished(ui, env).or(made).map(Generating::new)
        })
    }

    /// True if Enter was pressed in it.
    fn seed_field(&mut self, ui: &mut Ui, env: &Env) -> bool {
        let field = TextEdit::singleline(&mut self.seed).char_limit(SEED_LETTERS);
        let field = widgets::reveal(ui.add(field.desired_width(140.0).margin(vec2(8.0, 5.0))));
        let ask = env.ask_for_text.filter(|_| field.clicked());
        if let Some(seed) = ask.and_then(|ask| ask("Seed: a number or a word", &self.seed)) {
            self.seed = seed.chars().take(SEED_LETTERS).collect();
            ui.ctx().request_repaint();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

fn numbers(ui: &mut Ui, label: &str, value: &mut u8, most: u8) {
    widgets::row(ui, label, |ui| {
        (1..=most).for_each(|number| _ = widgets::reveal(ui.selectable_value(value, number, number.to_string())))
    });
}

/// Lists the generated levels that were left half played, and returns the one that is chosen.
fn unfinished(ui: &mut Ui, env: &Env) -> Option<Recipe> {
    let ids = env.progress.last_generated.iter();
    let ids = ids.chain(env.progress.levels.keys().filter(|id| Some(*id) != env.progress.last_generated.as_ref()));
    let recipes = ids.filter(|id| env.progress.is_unfinished(id)).filter_map(|id| Recipe::from_id(id));
    let is_chosen = |recipe: &Recipe| {
        let label = format!("Go on with {}", narration::recipe(recipe));
        widgets::reveal(ui.add(egui::Button::new(label).wrap())).clicked()
    };
    recipes.filter(|recipe| calendar::day_of(&recipe.id()).is_none()).take(UNFINISHED_LISTED).filter(is_chosen).last()
}

/// Stands in for a level while it is being made.
pub(in crate::app) struct Generating {
    recipe: Recipe,
    task: Option<Task<LevelFile>>,
}

impl Generating {
    pub fn new(recipe: Recipe) -> Generating {
        Generating { recipe, task: None }
    }
}

impl Screen for Generating {
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, "Making a level, and proving it fair…", |_| {});
        let mut generator = Generator::new(self.recipe);
        let Some(file) = self.task.get_or_insert_with(|| Task::start(ctx, move |_| generator.advance())).poll() else {
            return back;
        };
        match Level::compile(file, "", None, &env.library.catalog) {
            Ok(level) => {
                let origin = Origin::generated(&level.id);
                Go::replace(Play::new(level.into(), origin, env))
            }
            Err(problems) => {
                problems.iter().take(1).for_each(|problem| env.notify(problem.to_string()));
                Some(Go::Back)
            }
        }
    }
}
