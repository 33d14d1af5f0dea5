//! The panel beside the board: the rules, new words, and what the player has observed.

use egui::text::LayoutJob;
use egui::{Context, FontId, Frame, Label, Margin, RichText, SidePanel, Stroke, TextFormat, TopBottomPanel, Ui};
use miau_engine::words::fold;
use miau_engine::{Game, Kind, Level, RuleRecord, Size, State, Word};

use super::board_view::BoardView;
use crate::app::{Env, Icons, widgets};
use crate::draw::{Art, Theme, WordState, mix};
use crate::narration;
use crate::session::Session;
use crate::store::Action;

const MOST_RULES: usize = 60;
const LOG_LINES: usize = 6;

/// Beside a board of this size, or where the window is upright, in the room that it leaves below.
pub(super) fn panel(ctx: &Context, theme: &Theme, board: Size, contents: impl FnOnce(&mut Ui)) {
    let screen = ctx.screen_rect().size();
    let spare = ctx.available_rect().height() - screen.x * (f32::from(board.height) + 1.0) / f32::from(board.width);
    let (width, height) = ((screen.x * 0.27).clamp(150.0, 264.0), spare.clamp(screen.y * 0.25, screen.y * 0.42));
    sized_panel(ctx, theme, width, height, contents);
}

/// The same, with room for the text of a pattern.
pub(super) fn wide_panel(ctx: &Context, theme: &Theme, contents: impl FnOnce(&mut Ui)) {
    let screen = ctx.screen_rect().size();
    sized_panel(ctx, theme, (screen.x * 0.4).clamp(150.0, 460.0), screen.y * 0.45, contents);
}

/// It has `width` beside the board, or `height` below it.
fn sized_panel(ctx: &Context, theme: &Theme, width: f32, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (screen, frame) = (ctx.screen_rect().size(), Frame::new().fill(theme.side_panel()).inner_margin(12));
    if screen.x < screen.y {
        let panel = TopBottomPanel::bottom("rules below").exact_height(height);
        panel.frame(frame).show_separator_line(false).show(ctx, contents);
    } else {
        let panel = SidePanel::right("rules beside").exact_width(width);
        panel.frame(frame).resizable(false).show_separator_line(false).show(ctx, contents);
    }
}

/// Fills what is left of the panel.
pub(super) fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::scroll_area(ui, "side").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        contents(ui);
        widgets::scroll_by_keys(ui);
    });
}

/// What the panel holds while a level is played.
pub(super) struct LevelPanel<'a> {
    pub session: &'a Session,
    pub board: &'a BoardView,
    pub new_words: &'a [String],
}

impl LevelPanel<'_> {
    pub fn show(&self, ui: &mut Ui, env: &Env, icons: &mut Icons, clicked: &mut Vec<Action>) {
        let (session, level, theme) = (self.session, self.session.level(), &env.theme);
        if let Some(generated) = session.origin().generated() {
            let what = generated.describe();
            let line = if generated.daily.is_some() { format!("This is {what}") } else { format!("Made from {what}") };
            ui.add(Label::new(RichText::new(line).small().color(theme.faint())).wrap());
        }
        let observations_first = ui.ctx().screen_rect().aspect_ratio() < 1.0 && session.has_hidden_rules();
        if observations_first {
            hidden_rules(ui, env, session, clicked);
        }
        rules(ui, theme, icons, session.game(), self.board);
        if session.has_hidden_rules() && !observations_first {
            hidden_rules(ui, env, session, clicked);
        }
        // The key works in any level, but most have nothing to explain that the board does not show.
        if session.origin().is_for_author() || level.pattern_rules().any(|rule| !rule.is_hidden) {
            let label = super::bars::labelled(env, "Why?", Action::Why, !widgets::is_narrow(ui.ctx()));
            let button = ui.button(label).on_hover_text("Go through the last turn step by step.");
            clicked.extend(button.clicked().then_some(Action::Why));
            ui.add_space(8.0);
        }
        if !env.progress().overview().has_won && !session.origin().is_test() && !session.has_second_player() {
            how_to_move(ui, env);
        }
        let new_words: Vec<Word> = self.new_words.iter().filter_map(|word| level.lexicon.word(word)).take(12).collect();
        if !new_words.is_empty() {
            widgets::caption(ui, theme, "New words");
            new_words.into_iter().for_each(|word| explain(ui, theme, icons, level, word));
        }
        if let Some(author) = &level.file.author {
            widgets::faint(ui, theme, format!("A level by {author}"));
        }
    }
}

/// The keys that move one player, in the order of W A S D.
fn move_keys(env: &Env, player: fn(Action) -> Action) -> String {
    let actions = [Action::Up, Action::Left, Action::Down, Action::Right].map(player);
    actions.map(|action| env.key_name(action).unwrap_or("–")).join(" ")
}

pub(super) fn keys_of_two_players(env: &Env) -> String {
    match env.device.uses_touch {
        true => "Choose whom a swipe moves.".into(),
        false => {
            format!("{} move YOU. {} move YOU2.", move_keys(env, Action::for_first), move_keys(env, Action::for_second))
        }
    }
}

pub(super) fn two_players(ui: &mut Ui, env: &Env, swipes_second: &mut bool) {
    widgets::caption(ui, &env.theme, "Two players");
    if !env.device.uses_touch {
        ui.add(Label::new(RichText::new(keys_of_two_players(env).replace(". ", ".\n")).size(13.5)).wrap());
    }
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.label(RichText::new("Swipe").size(13.5));
        for (label, is_second) in [("YOU", false), ("YOU2", true)] {
            if widgets::choice(ui, label, *swipes_second == is_second).clicked() {
                *swipes_second = is_second;
            }
        }
    });
    ui.add_space(8.0);
}

fn how_to_move(ui: &mut Ui, env: &Env) {
    widgets::caption(ui, &env.theme, "How to move");
    let text = match env.device.uses_touch {
        true => "Swipe the board.".into(),
        false => format!("Press {}, or swipe the board.", move_keys(env, Action::for_first)),
    };
    ui.add(Label::new(RichText::new(text).size(12.5)).wrap());
    ui.add_space(8.0);
}

fn explain(ui: &mut Ui, theme: &Theme, icons: &mut Icons, level: &Level, word: Word) {
    ui.horizontal(|ui| {
        let art = Art::of(level, Kind::word(word), WordState::Live, theme);
        ui.add(icons.image(ui.ctx(), art, 36.0));
        ui.add(Label::new(RichText::new(level.lexicon.help(word).unwrap_or_default()).size(12.5)).wrap());
    });
}

pub(super) fn counters(ui: &mut Ui, theme: &Theme, icons: &mut Icons, level: &Level, state: &State) {
    for (_, counter, text) in narration::shown_counters(level, state) {
        if !text.is_ascii() {
            crate::app::style::cover(ui.ctx(), &text);
        }
        ui.horizontal(|ui| {
            counter.emoji.iter().for_each(|emoji| _ = ui.add(icons.image(ui.ctx(), Art::emoji(emoji), 26.0)));
            ui.add(Label::new(widgets::strong(text, 17.0).color(theme.accent)).wrap());
        });
    }
}

pub(super) fn rules(ui: &mut Ui, theme: &Theme, icons: &mut Icons, game: &Game, board: &BoardView) {
    let (theme, state, rules) = (*theme, game.state(), game.rules());
    if let Some(left) = state.clock() {
        ui.label(widgets::strong(format!("Clock: {left}"), 17.0).color(theme.accent));
    }
    counters(ui, &theme, icons, game.level(), state);
    widgets::caption(ui, &theme, "Rules");
    let mut nouns = narration::explained_nouns(game.level()).take(MOST_RULES).peekable();
    if rules.is_empty() && nouns.peek().is_none() {
        widgets::faint(ui, &theme, "No sentence is on the board.");
    }
    for (noun, help) in nouns {
        if !help.is_ascii() {
            crate::app::style::cover(ui.ctx(), help);
        }
        ui.horizontal_top(|ui| {
            ui.add(icons.image(ui.ctx(), Art::of(game.level(), Kind::object(noun), WordState::Live, &theme), 26.0));
            ui.add(Label::new(RichText::new(help).size(12.5)).wrap());
        });
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for rule in rules.iter().take(MOST_RULES) {
            let is_new = board.rules_added.contains(&rule.text);
            let note = [(rule.overruled, "overruled"), (is_new, "new")]
                .into_iter()
                .find_map(|(holds, note)| holds.then_some(note));
            rule_row(ui, theme, icons, game.level(), rule, note, rule.overruled);
        }
        board
            .rules_removed
            .iter()
            .take(MOST_RULES)
            .for_each(|rule| rule_row(ui, theme, icons, game.level(), rule, Some("broken"), true));
    });
    if rules.len() > MOST_RULES {
        widgets::faint(ui, &theme, format!("and {} more", rules.len() - MOST_RULES));
    }
    ui.add_space(8.0);
}

fn rule_row(
    ui: &mut Ui,
    theme: Theme,
    icons: &mut Icons,
    level: &Level,
    rule: &RuleRecord,
    note: Option<&str>,
    is_struck: bool,
) {
    let mut job = LayoutJob::default();
    for (text, word) in narration::words_of(level, rule) {
        let color = word.map_or(theme.ink, |word| Art::of(level, Kind::word(word), WordState::Live, &theme).color());
        // BLACK would be lost on the panel.
        let color = if egui::Rgba::from(color).intensity() < 0.1 { theme.faint() } else { color };
        let mut format = TextFormat::simple(
            FontId::new(14.5, widgets::bold()),
            if is_struck { mix(theme.panel, color, 0.6) } else { color },
        );
        format.strikethrough = if is_struck { Stroke::new(1.5, theme.danger) } else { Stroke::NONE };
        job.append(&format!("{}{text}", if job.is_empty() { "" } else { " " }), 0.0, format);
    }
    if let Some(note) = note {
        let format =
            TextFormat::simple(FontId::proportional(11.0), if is_struck { theme.faint() } else { theme.accent });
        job.append(&format!(" {note}"), 3.0, TextFormat { valign: egui::Align::Center, ..format });
    }
    if !rule.text.is_ascii() {
        crate::app::style::cover(ui.ctx(), &rule.text);
    }
    let fill = if note == Some("new") { mix(theme.panel, theme.accent, 0.16) } else { egui::Color32::TRANSPARENT };
    Frame::new().fill(fill).corner_radius(7).inner_margin(Margin::symmetric(4, 0)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            let subject = level.lexicon.word(&fold(&rule.subject));
            match level.lexicon.nouns().find(|(noun, _)| subject == Some(Word::Noun(*noun))) {
                Some((noun, _)) => {
                    _ = ui.add(icons.image(ui.ctx(), Art::of(level, Kind::object(noun), WordState::Live, &theme), 22.0))
                }
                None => _ = ui.allocate_space(egui::Vec2::splat(22.0)),
            }
            ui.add(Label::new(job).wrap());
        });
    });
}

fn hidden_rules(ui: &mut Ui, env: &Env, session: &Session, clicked: &mut Vec<Action>) {
    let (theme, hidden) = (env.theme, &session.level().file.hidden);
    if session.origin().is_for_author() {
        widgets::caption(ui, &theme, "Hidden rules");
        hidden
            .iter()
            .for_each(|rule| marked(ui, "•", theme.accent, &format!("{}: {}", rule.id, rule.describe(hidden))));
    } else {
        widgets::caption(ui, &theme, "Your observations");
        let observations = session.knowledge().observations(session.level());
        if observations.is_empty() {
            widgets::faint(ui, &theme, "Nothing yet. Try things, and watch for a pulse.");
        }
        for seen in observations {
            let (mark, color) = if seen.confirmed { ("✓", theme.accent) } else { ("?", theme.faint()) };
            marked(ui, mark, color, &seen.text);
        }
        let witness = &session.knowledge().witness;
        for hypothesis in &witness.hypotheses {
            widgets::faint(ui, &theme, format!("“{hypothesis}”: {}", narration::verdict(witness, hypothesis)));
        }
        let name = if session.level().file.notebook.is_some() { "Notebook" } else { "Hypotheses" };
        let label = super::bars::labelled(env, name, Action::Notebook, !widgets::is_narrow(ui.ctx()));
        clicked.extend(ui.button(label).clicked().then_some(Action::Notebook));
    }
    ui.add_space(8.0);
    if session.this_life().next().is_some() {
        widgets::caption(ui, &theme, "This life");
        for (turn, line) in session.this_life().take(LOG_LINES) {
            ui.add(Label::new(RichText::new(format!("Move {turn}: {line}")).size(12.5).color(theme.faint())).wrap());
        }
        ui.add_space(8.0);
    }
}

/// A line of text behind a mark of its own.
pub(super) fn marked(ui: &mut Ui, mark: &str, color: egui::Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.add_sized([14.0, 16.0], Label::new(widgets::strong(mark, 15.0).color(color)));
        ui.add(Label::new(RichText::new(text).size(13.5)).wrap());
    });
}
