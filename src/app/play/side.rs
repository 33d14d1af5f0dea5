//! The panel beside the board: the rules, new words, and what the player has observed.

use egui::{Context, FontId, Frame, Label, RichText, SidePanel, TopBottomPanel, Ui};
use miau_engine::{Game, Kind, Level, RuleRecord, Size, State, Word};
use miau_language::{authored, tr};

use super::bars::small_keyed_button;
use super::board_view::BoardView;
use super::rule_list::{self, RuleState};
use crate::app::{Env, Icons, accessibility, widgets};
use crate::draw::{Art, Theme, WordState};
use crate::narration;
use crate::session::Session;
use crate::store::Action;

const MOST_RULES: usize = 60;
const MOST_NEW_WORDS: usize = 12;
const LOG_LINES: usize = 6;
/// A key into egui's memory.
const NEEDED_HEIGHT: &str = "height of the side panel";

/// Beside a board of this size, or where the window is upright, in the room that it leaves below.
pub(super) fn panel(ctx: &Context, theme: &Theme, board: Size, contents: impl FnOnce(&mut Ui)) {
    let screen = ctx.screen_rect().size();
    let spare = ctx.available_rect().height() - screen.x * (f32::from(board.height) + 1.0) / f32::from(board.width);
    // It grows for what it has to hold, and then stays, so that the board does not jump about.
    let key = widgets::id_in_screen(ctx, NEEDED_HEIGHT);
    let needed = ctx.data(|data| data.get_temp(key)).unwrap_or(0.0_f32);
    let height =
        spare.clamp(screen.y * 0.25, screen.y * 0.42).max((needed + 2.0 * margin(ctx)).min(spare.max(screen.y * 0.4)));
    let width = (screen.x * if widgets::is_short(ctx) { 0.34 } else { 0.27 }).clamp(150.0, 264.0);
    sized_panel(ctx, theme, width, height, contents);
}

fn margin(ctx: &Context) -> f32 {
    if widgets::is_small(ctx) { 8.0 } else { 12.0 }
}

/// The same, with room for the text of a pattern.
pub(super) fn wide_panel(ctx: &Context, theme: &Theme, contents: impl FnOnce(&mut Ui)) {
    let screen = ctx.screen_rect().size();
    sized_panel(ctx, theme, (screen.x * 0.4).clamp(150.0, 460.0), screen.y * 0.45, contents);
}

/// It has `width` beside the board, or `height` below it.
fn sized_panel(ctx: &Context, theme: &Theme, width: f32, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (screen, frame) = (ctx.screen_rect().size(), Frame::new().fill(theme.side_panel()).inner_margin(margin(ctx)));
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
    let shown = widgets::scroll_area(ui, "side").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        if widgets::is_small(ui.ctx()) {
            ui.spacing_mut().item_spacing.y = 3.0;
        }
        contents(ui);
        widgets::scroll_by_keys(ui);
    });
    ask_for_height(ui, shown.content_size.y);
}

/// A panel below the board grows to hold this much, if it may.
fn ask_for_height(ui: &Ui, height: f32) {
    let key = widgets::id_in_screen(ui.ctx(), NEEDED_HEIGHT);
    if ui.ctx().screen_rect().aspect_ratio() < 1.0 && ui.data(|data| data.get_temp(key)).unwrap_or(0.0) < height {
        ui.data_mut(|data| data.insert_temp(key, height));
        ui.ctx().request_repaint();
    }
}

/// A row that is only as high as what it shows. One with controls is as high as those.
fn low_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let least = if widgets::is_small(ui.ctx()) { 16.0 } else { 26.0 };
    let usual = std::mem::replace(&mut ui.spacing_mut().interact_size.y, least);
    ui.horizontal(contents);
    ui.spacing_mut().interact_size.y = usual;
}

/// Ends a part of the panel.
fn gap(ui: &mut Ui) {
    ui.add_space(if widgets::is_small(ui.ctx()) { 3.0 } else { 8.0 });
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
            let line = if generated.daily.is_some() { tr!("side-daily", what) } else { tr!("side-generated", what) };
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
            let button = small_keyed_button(ui, env, &tr!("side-why"), Action::Why).on_hover_text(tr!("side-why-tip"));
            clicked.extend(button.clicked().then_some(Action::Why));
            gap(ui);
        }
        if !env.progress().overview().has_won && !session.origin().is_test() && !session.has_second_player() {
            how_to_move(ui, env);
        }
        if let Some(author) = &level.file.author {
            widgets::faint(ui, theme, tr!("side-author", author));
        }
        let new_words = self.new_words.iter().filter_map(|word| level.lexicon.word(word));
        explain_words(ui, theme, icons, level, new_words.take(MOST_NEW_WORDS).collect());
    }
}

/// The keys that move one player, in the order of W A S D.
fn move_keys(env: &Env, player: fn(Action) -> Action) -> String {
    let actions = [Action::Up, Action::Left, Action::Down, Action::Right].map(player);
    actions.map(|action| env.key_name(action).unwrap_or("–".into())).join(" ")
}

pub(super) fn keys_of_two_players(env: &Env, separator: &str) -> String {
    match env.device.uses_touch {
        true => tr!("side-choose-swiped"),
        false => {
            let (first, second) = (move_keys(env, Action::for_first), move_keys(env, Action::for_second));
            [tr!("side-keys-of-you", keys = first), tr!("side-keys-of-you2", keys = second)].join(separator)
        }
    }
}

pub(super) fn two_players(ui: &mut Ui, env: &Env, swipes_second: &mut bool) {
    widgets::caption(ui, &env.theme, &tr!("side-two-players"));
    if !env.device.uses_touch {
        ui.add(Label::new(RichText::new(keys_of_two_players(env, "\n")).size(13.5)).wrap());
    }
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.label(RichText::new(tr!("side-swipe")).size(13.5));
        for (label, is_second) in [("YOU", false), ("YOU2", true)] {
            if widgets::choice(ui, miau_language::tile(label), *swipes_second == is_second).clicked() {
                *swipes_second = is_second;
            }
        }
    });
    gap(ui);
}

fn how_to_move(ui: &mut Ui, env: &Env) {
    widgets::caption(ui, &env.theme, &tr!("side-how-to-move"));
    let text = match env.device.uses_touch {
        true => tr!("side-move-by-touch"),
        false => tr!("side-move-by-keys", keys = move_keys(env, Action::for_first)),
    };
    ui.add(Label::new(RichText::new(text).size(12.5)).wrap());
    gap(ui);
}

/// A phone shows only as many as it has room for, and the rarest first. A tap on a word's tile explains the others.
fn explain_words(ui: &mut Ui, theme: &Theme, icons: &mut Icons, level: &Level, mut words: Vec<Word>) {
    const CAPTION_HEIGHT: f32 = 18.0;
    let is_small = widgets::is_small(ui.ctx());
    let side = if is_small { 30.0 } else { 36.0 };
    if is_small {
        words.sort_by_key(|&word| level.lexicon.built_in(word).map(std::cmp::Reverse));
    }
    for (place, word) in words.into_iter().enumerate() {
        let (help, width) =
            (level.lexicon.help(word).unwrap_or_default(), ui.available_width() - side - ui.spacing().item_spacing.x);
        let help = ui.painter().layout(help, FontId::proportional(12.5), theme.ink, width);
        let bottom = ui.cursor().top() + help.size().y.max(side) + if place == 0 { CAPTION_HEIGHT } else { 0.0 };
        if is_small && bottom > ui.max_rect().bottom() {
            return ask_for_height(ui, bottom - ui.max_rect().top() + 1.0);
        }
        if place == 0 {
            widgets::caption(ui, theme, &tr!("side-new-words"));
        }
        low_row(ui, |ui| {
            let tile = icons.image(ui.ctx(), Art::of(level, Kind::word(word), WordState::Live, theme), side);
            accessibility::named(ui.add(tile), &miau_language::tile(level.lexicon.spell(word)));
            ui.label(help);
        });
    }
}

pub(super) fn counters(ui: &mut Ui, theme: &Theme, icons: &mut Icons, level: &Level, state: &State) {
    for (_, counter, text) in narration::shown_counters(level, state) {
        low_row(ui, |ui| {
            counter.emoji.iter().for_each(|emoji| _ = ui.add(icons.image(ui.ctx(), Art::emoji(emoji), 26.0)));
            ui.add(Label::new(widgets::strong(text, 17.0).color(theme.accent)).wrap());
        });
    }
}

pub(super) fn rules(ui: &mut Ui, theme: &Theme, icons: &mut Icons, game: &Game, board: &BoardView) {
    let (theme, state, rules) = (*theme, game.state(), game.rules());
    if let Some(left) = state.clock() {
        ui.label(widgets::strong(tr!("side-clock", left), 17.0).color(theme.accent));
    }
    counters(ui, &theme, icons, game.level(), state);
    widgets::caption(ui, &theme, &tr!("side-rules"));
    let mut nouns = narration::explained_nouns(game.level()).take(MOST_RULES).peekable();
    if rules.is_empty() && nouns.peek().is_none() {
        widgets::faint(ui, &theme, tr!("side-no-rules"));
    }
    for (noun, help) in nouns {
        ui.horizontal_top(|ui| {
            let picture =
                icons.image(ui.ctx(), Art::of(game.level(), Kind::object(noun), WordState::Live, &theme), 26.0);
            accessibility::named(ui.add(picture), &game.level().lexicon.name(Kind::object(noun)).shown());
            ui.add(Label::new(RichText::new(authored(help)).size(12.5)).wrap());
        });
    }
    let standing = |rule: &RuleRecord| match () {
        () if rule.overruled => RuleState::Overruled,
        () if board.rules_added.contains(&rule.text) => RuleState::New,
        () => RuleState::Holding,
    };
    let broken = board.rules_removed.iter().take(MOST_RULES).map(|rule| (rule, RuleState::Broken));
    let all = rules.iter().take(MOST_RULES).map(|rule| (rule, standing(rule))).chain(broken);
    match widgets::is_small(ui.ctx()) {
        true => rule_list::flowing(ui, &theme, game.level(), all),
        false => rule_list::in_rows(ui, &theme, icons, game.level(), all),
    }
    if rules.len() > MOST_RULES {
        widgets::faint(ui, &theme, tr!("and-more", count = rules.len() - MOST_RULES));
    }
    gap(ui);
}

fn hidden_rules(ui: &mut Ui, env: &Env, session: &Session, clicked: &mut Vec<Action>) {
    let (theme, hidden) = (env.theme, &session.level().file.hidden);
    if session.origin().is_for_author() {
        widgets::caption(ui, &theme, &tr!("hidden-rules"));
        hidden
            .iter()
            .for_each(|rule| marked(ui, "•", theme.accent, &format!("{}: {}", rule.id, rule.describe(hidden))));
    } else {
        widgets::caption(ui, &theme, &tr!("side-observations"));
        let observations = session.knowledge().observations(session.level());
        if observations.is_empty() {
            widgets::faint(ui, &theme, tr!("side-no-observations"));
        }
        for seen in observations {
            let (mark, color) = if seen.confirmed { ("✓", theme.accent) } else { ("?", theme.faint()) };
            marked(ui, mark, color, &seen.text);
        }
        let witness = &session.knowledge().witness;
        for hypothesis in &witness.hypotheses {
            widgets::faint(
                ui,
                &theme,
                tr!("side-hypothesis", hypothesis, verdict = narration::verdict(witness, hypothesis)),
            );
        }
        let name = if session.level().file.notebook.is_some() { tr!("side-notebook") } else { tr!("hypotheses") };
        clicked.extend(small_keyed_button(ui, env, &name, Action::Notebook).clicked().then_some(Action::Notebook));
    }
    gap(ui);
    if session.this_life().next().is_some() {
        widgets::caption(ui, &theme, &tr!("side-this-life"));
        for (turn, line) in session.this_life().take(if widgets::is_small(ui.ctx()) { 2 } else { LOG_LINES }) {
            ui.add(Label::new(RichText::new(tr!("side-log-line", turn, line)).size(12.5).color(theme.faint())).wrap());
        }
        gap(ui);
    }
}

/// A line of text behind a mark of its own.
pub(super) fn marked(ui: &mut Ui, mark: &str, color: egui::Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.add_sized([14.0, 16.0], Label::new(widgets::strong(mark, 15.0).color(color)));
        ui.add(Label::new(RichText::new(text).size(13.5)).wrap());
    });
}
