//! The Why panel: the last turn step by step, and why a rule did not match at a cell.

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, ComboBox, Context, FontId, Frame, Key, Label, Layout, Rect, RichText, Sense, StrokeKind,
    TextFormat, Ui, Vec2, vec2,
};
use miau_engine::why::Explanation;
use miau_engine::{Pos, State};
use miau_language::tr;

use super::bars::button_bar;
use super::{board_view, side};
use crate::app::widgets;
use crate::app::{Env, Output};
use crate::draw::{Audience, Camera, Stage, Theme, mix};
use crate::narration::why::{Finding, NamedRule, Step, Story, marked_lines};
use crate::session::Session;
use crate::store::Action;

/// The room round the board for the numbers of its rows and columns.
const RULER: f32 = 20.0;

pub(super) struct WhyPanel {
    explanation: Explanation,
    story: Story,
    audience: Audience,
    /// 0 is before the turn. Then comes each step, and last the turn's end.
    page: usize,
    state: State,
    stage: Stage,
    rules: Vec<NamedRule>,
    /// A place in `rules`.
    asked: usize,
    finding: Option<Finding>,
}

impl WhyPanel {
    /// Opens on the first step of a pattern or a reaction, or else on the first of all. `None` before the first move.
    pub fn new(session: &Session, audience: Audience, out: &mut Output) -> Option<WhyPanel> {
        let (game, reader) = (session.game(), session.reader());
        let explanation = game.why(None)?;
        let (story, rules) = (Story::new(game, &explanation, &reader), reader.rules(game.level()));
        let first = story.steps.iter().position(|step| step.rule.is_some()).unwrap_or(0);
        let matched = story.steps.get(first).and_then(|step| step.matches[0].rule);
        let asked = rules.iter().position(|it| Some(it.rule.index) == matched).unwrap_or(0);
        out.narration.push(story.to_string());
        let (state, stage) = (game.state().clone(), Stage::new(game, audience));
        let mut panel = WhyPanel { explanation, story, audience, page: 0, state, stage, rules, asked, finding: None };
        panel.turn_to(first + 1, session);
        Some(panel)
    }

    /// The same page and question, on a level that was reloaded.
    pub fn renewed(self, session: &Session, out: &mut Output) -> Option<WhyPanel> {
        let mut panel = WhyPanel::new(session, self.audience, out)?;
        panel.turn_to(self.page, session);
        let name = self.rules.get(self.asked).map(|it| &it.name);
        if let Some(asked) = panel.rules.iter().position(|it| Some(&it.name) == name) {
            panel.ask(asked, self.finding.map(|finding| finding.at), session, out);
        }
        Some(panel)
    }

    fn last_page(&self) -> usize {
        self.story.steps.len() + 1
    }

    fn step(&self) -> Option<&Step> {
        self.story.steps.get(self.page.checked_sub(1)?)
    }

    fn turn_to(&mut self, page: usize, session: &Session) {
        self.page = page.min(self.last_page());
        let state = match self.step() {
            Some(step) => self.explanation.state_after(session.level(), step.place),
            None => (self.page > 0).then(|| session.game().state().clone()),
        };
        self.state = state.unwrap_or_else(|| self.explanation.before.clone());
        self.stage = Stage::of_state(session.level(), &self.state, self.audience);
    }

    fn ask(&mut self, asked: usize, cell: Option<Pos>, session: &Session, out: &mut Output) {
        let Some(rule) = self.rules.get(asked) else { return };
        (self.asked, self.finding) = (asked, cell.and_then(|cell| Finding::new(session.game(), rule, cell)));
        out.narration.extend(self.finding.iter().map(|it| format!("{}. {}", it.title(), it.answer.reason)));
    }

    fn choose_rule(&mut self, asked: usize, session: &Session, out: &mut Output) {
        self.ask(asked, self.finding.as_ref().map(|finding| finding.at), session, out);
    }

    /// Left and right go through the steps, and up and down through the rules. False for an action that is not its own.
    pub fn act(&mut self, action: Action, session: &Session, out: &mut Output) -> bool {
        match action.for_first() {
            Action::Left => self.turn_to(self.page.saturating_sub(1), session),
            Action::Right => self.turn_to(self.page + 1, session),
            Action::Up => self.choose_rule(self.asked.saturating_sub(1), session, out),
            Action::Down => self.choose_rule(self.asked + 1, session, out),
            _ => return false,
        }
        true
    }

    /// Call it before the top bar, which would take Escape to leave the level.
    pub fn is_dismissed(ctx: &Context) -> bool {
        !ctx.memory(|memory| memory.any_popup_open()) && widgets::pressed(ctx, Key::Escape)
    }

    /// Fills the window below the top bar. What is clicked goes to `clicked`.
    pub fn show(&mut self, ctx: &Context, env: &Env, session: &Session, out: &mut Output, clicked: &mut Vec<Action>) {
        let (size, mut asked) = (session.level().size(), self.asked);
        self.buttons(ctx, env, clicked);
        side::wide_panel(ctx, &env.theme, |ui| {
            widgets::scroll_area(ui, "why").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                // An answer is what was asked for last, so it must not be below the fold.
                if self.finding.is_some() {
                    self.question(ui, &env.theme, &mut asked);
                    ui.separator();
                }
                self.page(ui, &env.theme);
                side::counters(ui, &env.theme, &mut out.icons, session.level(), &self.state);
                if self.finding.is_none() && !self.rules.is_empty() {
                    ui.separator();
                    self.question(ui, &env.theme, &mut asked);
                }
                widgets::scroll_by_keys(ui);
            });
        });
        if asked != self.asked {
            self.choose_rule(asked, session, out);
            ctx.request_repaint();
        }
        widgets::clear_panel().show(ctx, |ui| {
            let (area, scale) = (ui.max_rect(), ctx.pixels_per_point());
            let camera = board_view::camera_for(ctx, size, area.shrink(RULER));
            self.stage.draw(&mut out.scene, camera, 0.0, env.style());
            self.mark_board(ui, &env.theme, camera, size);
            let click = ui.allocate_rect(area, Sense::CLICK);
            if let Some(point) = click.interact_pointer_pos().filter(|_| click.clicked()) {
                self.ask(self.asked, camera.cell_at(point * scale, size), session, out);
                ctx.request_repaint();
            }
        });
    }

    fn buttons(&self, ctx: &Context, env: &Env, clicked: &mut Vec<Action>) {
        let offers = [
            ("", tr!("panel-why-earlier"), Action::Left, self.page > 0),
            ("", tr!("panel-why-later"), Action::Right, self.page < self.last_page()),
            ("", tr!("panel-why-close"), Action::Why, true),
        ];
        let buttons = button_bar(ctx, env, &offers);
        clicked.extend(buttons.iter().zip(offers).filter(|(button, _)| button.clicked()).map(|(_, offer)| offer.2));
    }

    fn page(&self, ui: &mut Ui, theme: &Theme) {
        let (story, steps) = (&self.story, self.story.steps.len());
        ui.horizontal(|ui| {
            widgets::caption(ui, theme, &story.title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.step().inspect(|_| widgets::caption(ui, theme, &tr!("panel-why-step", step = self.page, steps)));
            });
        });
        let ends = if self.page == 0 { tr!("panel-why-before") } else { tr!("panel-why-after") };
        ui.add(Label::new(widgets::strong(self.step().map_or(ends, Step::title), 17.0)).wrap());
        for (text, matches) in self.step().into_iter().flat_map(Step::by_rule) {
            text.inspect(|text| rule_text(ui, theme, text, None));
            for found in matches {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    found.heading().inspect(|heading| line(ui, heading, theme.faint()));
                    let color = if found.skipped.is_some() { theme.faint() } else { theme.ink };
                    found.lines().iter().for_each(|text| line(ui, text, color));
                });
            }
        }
        self.step().and_then(Step::shortfall).inspect(|text| line(ui, text, theme.faint()));
        if self.page == self.last_page() {
            story.shortfall().inspect(|text| line(ui, text, theme.faint()));
        }
        if self.page == self.last_page() || !story.accepted {
            line(ui, &story.outcome, if story.accepted { theme.ink } else { theme.danger });
        }
    }

    fn question(&self, ui: &mut Ui, theme: &Theme, asked: &mut usize) {
        let chosen = &self.rules[self.asked];
        widgets::caption(ui, theme, &tr!("panel-why-ask"));
        let menu = ComboBox::from_id_salt("asked rule").selected_text(&chosen.name).truncate();
        let menu = menu.width(ui.available_width()).height(320.0).show_ui(ui, |ui| {
            self.rules.iter().enumerate().for_each(|(place, it)| _ = ui.selectable_value(asked, place, &it.name));
        });
        crate::app::accessibility::named(menu.response, &tr!("panel-why-ask"));
        rule_text(ui, theme, &chosen.rule.text, self.finding.as_ref().and_then(|it| it.answer.part.clone()));
        match &self.finding {
            Some(Finding { at, answer, .. }) => {
                let (verdict, color) = if answer.matched {
                    (tr!("panel-why-match", at), theme.accent)
                } else {
                    (tr!("panel-why-no-match", at), theme.danger)
                };
                ui.label(widgets::strong(verdict, 14.5).color(color));
                line(ui, &answer.reason, theme.ink);
            }
            None => line(ui, &tr!("panel-why-help"), theme.faint()),
        }
    }

    /// Numbers the rows and columns, and outlines the cells that the panel speaks of.
    fn mark_board(&self, ui: &Ui, theme: &Theme, camera: Camera, size: miau_engine::Size) {
        let (painter, scale) = (ui.painter(), ui.ctx().pixels_per_point());
        let (side, corner) = (camera.cell / scale, camera.origin / scale);
        let number = |place: Vec2, align, number: u16| {
            painter.text(corner + place, align, number, FontId::proportional(11.0), theme.faint());
        };
        let middles =
            |count: u16| (0..count).step_by((24.0 / side).ceil() as usize).map(|it| (it, (f32::from(it) + 0.5) * side));
        middles(size.width).for_each(|(x, middle)| number(vec2(middle, -0.12 * side - 3.0), Align2::CENTER_BOTTOM, x));
        middles(size.height).for_each(|(y, middle)| number(vec2(-0.12 * side - 4.0, middle), Align2::RIGHT_CENTER, y));
        let rect =
            |cell: Pos| Rect::from_min_size(corner + vec2(cell.x.into(), cell.y.into()) * side, Vec2::splat(side));
        let outline = |cell: Pos, inset: f32, color: Color32| {
            let width = (side * 0.045).clamp(1.0, 3.0);
            painter.rect_stroke(rect(cell).shrink(inset * width), side * 0.12, (width, color), StrokeKind::Inside);
        };
        for is_skipped in [true, false] {
            let matches = self.step().into_iter().flat_map(|step| &step.matches);
            let cells = matches.filter(|found| found.skipped.is_some() == is_skipped).flat_map(|found| &found.cells);
            cells.for_each(|&cell| outline(cell, 0.3, if is_skipped { theme.faint() } else { theme.accent }));
        }
        if let Some(finding) = &self.finding {
            outline(finding.at, 1.6, theme.ink);
            if let Some(cell) = finding.answer.cell {
                painter.rect_filled(rect(cell), side * 0.12, theme.danger.gamma_multiply(0.25));
                outline(cell, 0.3, theme.danger);
            }
        }
    }
}

fn line(ui: &mut Ui, text: &str, color: Color32) {
    ui.add(Label::new(RichText::new(text).size(13.5).color(color)).wrap());
}

/// A rule as it is written, with the part that failed in red.
fn rule_text(ui: &mut Ui, theme: &Theme, text: &str, part: Option<std::ops::Range<usize>>) {
    let plain = TextFormat::simple(FontId::monospace(13.0), theme.ink);
    let failed = TextFormat {
        background: mix(theme.panel, theme.danger, 0.4),
        underline: (1.5, theme.danger).into(),
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    for [before, marked, after] in marked_lines(text, part) {
        job.append(&format!("{}{before}", if job.is_empty() { "" } else { "\n" }), 0.0, plain.clone());
        job.append(marked, 0.0, failed.clone());
        job.append(after, 0.0, plain.clone());
    }
    Frame::new().fill(theme.raised(0.06)).corner_radius(7).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(job).wrap());
    });
}
