//! The board renderer. The game, the editor, thumbnails and pictures all draw through a [`Stage`].

use std::sync::Arc;

use egui::Rect;
use miau_engine::{Game, Input, Level, State, TurnRecord};

use super::advice::Advice;
use super::animated::{Clock, next_tick};
use super::demeanour::Demeanour;
use super::effects::VisualEffect;
use super::figures::{Brush, Pose};
use super::layout::{Audience, Layout, place_of};
use super::motion::Motion;
use super::{Camera, Scene, Style, floor, mix};

/// Effects that may be in the air at once.
const MOST_EFFECTS: usize = 400;

/// A game's board, and the animation of its last turn. The picture depends on nothing but the time that is passed in.
pub struct Stage {
    level: Arc<Level>,
    audience: Audience,
    layout: Layout,
    /// With the time at which it began.
    motion: Option<(Motion, f64)>,
    effects: Vec<VisualEffect>,
    /// `None` on a board that nobody plays on, such as a thumbnail.
    demeanour: Option<Demeanour>,
    advice: Option<Advice>,
}

impl Stage {
    /// The board as `game` stands, at rest.
    pub fn new(game: &Game, audience: Audience) -> Stage {
        Stage::of_layout(game.level(), Layout::new(game, audience), audience)
    }

    fn of_layout(level: &Arc<Level>, layout: Layout, audience: Audience) -> Stage {
        Stage {
            level: level.clone(),
            audience,
            layout,
            motion: None,
            effects: Vec::new(),
            demeanour: None,
            advice: None,
        }
    }

    /// The same with somebody playing from `now` on, so that the player's figure comes to life.
    pub fn awake(self, now: f64) -> Stage {
        Stage { demeanour: Some(Demeanour::calm(now)), ..self }
    }

    /// Shows a move that a hint advises, or stops doing so.
    pub fn advise(&mut self, input: Option<Input>, now: f64) {
        if self.advice.map(|advice| advice.input) != input {
            self.advice = input.map(|input| Advice { input, since: now });
        }
    }

    /// A board that no game stands at, such as one in the middle of a turn.
    pub fn of_state(level: &Arc<Level>, state: &State, audience: Audience) -> Stage {
        Stage::of_layout(level, Layout::of_state(level, state, &state.rules(level), audience), audience)
    }

    /// Begins to show the command that `game` has just carried out. Any earlier movement jumps to its end.
    pub fn play(&mut self, game: &Game, record: &TurnRecord, now: f64, style: Style) {
        let before = std::mem::replace(&mut self.layout, Layout::new(game, self.audience));
        let motion = Motion::new(before, &self.layout, record);
        self.effects.retain(|effect| effect.end() > now && !style.reduced_motion);
        self.effects.extend(VisualEffect::of_turn(record, &motion, &self.layout, now, style.reduced_motion));
        self.effects.extend(VisualEffect::of_sentences(record, &motion, &self.layout, &self.level, now));
        self.effects.drain(..self.effects.len().saturating_sub(MOST_EFFECTS));
        self.motion = (!style.reduced_motion).then_some((motion, now));
        (self.demeanour, self.advice) = (Some(Demeanour::after(record, now)), None);
    }

    /// When the last turn has shown all but its outcome.
    pub fn outcome_time(&self) -> f64 {
        self.motion.as_ref().map_or(0.0, |(motion, start)| start + f64::from(motion.timeline.outcome))
    }

    /// When a board at rest next looks different, because a thing takes its next frame, colour or expression.
    pub fn next_change(&self, now: f64, style: Style) -> Option<f64> {
        let periods =
            self.layout.frame_times.iter().copied().chain(self.layout.has_changing_colors.then_some(Clock::BEAT));
        let ticks = periods.filter(|_| !style.reduced_motion).map(|period| next_tick(now, period));
        let expressive = self.demeanour.filter(|_| self.layout.has_expressive_player);
        ticks.chain(expressive.and_then(|demeanour| demeanour.next_change(now, style))).min_by(f64::total_cmp)
    }

    fn brush<'a>(&'a self, scene: &'a mut Scene, camera: Camera, now: f64, style: Style) -> Brush<'a> {
        let clock = Clock::new(now, self.layout.moves, style);
        let mut brush = Brush::new(scene, camera, &self.level, style, clock, self.layout.level_itself);
        brush.bearing = self.demeanour.map(|demeanour| demeanour.bearing(now, style)).unwrap_or_default();
        brush
    }

    /// From when on nothing moves.
    pub fn still_time(&self) -> f64 {
        let motion_end = self.motion.as_ref().map(|(motion, start)| start + f64::from(motion.timeline.end));
        let end = motion_end.map_or(0.0, |end| self.effects.iter().map(VisualEffect::end).fold(end, f64::max));
        self.advice.map_or(end, |advice| end.max(advice.end()))
    }

    pub fn draw(&self, scene: &mut Scene, camera: Camera, now: f64, style: Style) {
        floor::draw(&mut self.brush(scene, camera, now, style), &self.level, &self.layout);
        self.draw_pieces(scene, camera, now, style);
    }

    /// All but the floor.
    pub fn draw_pieces(&self, scene: &mut Scene, camera: Camera, now: f64, style: Style) {
        scene.camera = Some(camera);
        let (mut brush, board) = (self.brush(scene, camera, now, style), camera.board(self.level.size()));
        if camera.cell < brush.scene.smallest_cell {
            brush.mosaic(&self.layout.figures);
        } else {
            self.draw_figures(&mut brush, now);
        }
        self.effects.iter().for_each(|effect| effect.draw(&mut brush, board, now));
        self.advice.iter().for_each(|advice| advice.draw(&mut brush, &self.level, &self.layout, now));
    }

    fn draw_figures(&self, brush: &mut Brush, now: f64) {
        let moving = self
            .motion
            .as_ref()
            .map(|(motion, start)| (motion, (now - start) as f32))
            .filter(|(motion, time)| *time < motion.timeline.end);
        for ground in [true, false] {
            match moving {
                Some((motion, time)) => {
                    motion.pose_all(&self.layout, time, ground, |figure, pose| brush.figure(figure, pose))
                }
                None => self
                    .layout
                    .figures
                    .iter()
                    .filter(|figure| figure.is_ground == ground)
                    .for_each(|figure| brush.figure(figure, Pose::of(figure))),
            }
            if ground {
                self.draw_sentences(brush, moving);
            }
        }
    }

    /// A band behind each sentence, and a bright bar that joins its words.
    fn draw_sentences(&self, brush: &mut Brush, moving: Option<(&Motion, f32)>) {
        let early = moving.filter(|(motion, time)| motion.shows_old_sentences(*time));
        let layout = early.map_or(&self.layout, |(motion, _)| &motion.before);
        let (camera, theme) = (brush.camera, brush.theme);
        let centre = |id: &u32| {
            let figure = layout.get(*id)?;
            Some(
                camera
                    .centre(early.map_or(place_of(figure.pos), |(motion, time)| motion.travelling(figure, time).place)),
            )
        };
        // One that this turn breaks is dropped at once: its bar would bend.
        let lasting: rustc_hash::FxHashSet<_> = early.iter().flat_map(|_| &self.layout.sentences).collect();
        let shown = layout.sentences.iter().filter(|ids| early.is_none() || lasting.contains(ids));
        let spans = shown.filter_map(|ids| {
            Some(Rect::from_two_pos(ids.iter().find_map(centre)?, ids.iter().rev().find_map(centre)?))
        });
        let spans: Vec<Rect> =
            spans.filter(|span| brush.scene.viewport.expand(camera.cell).intersects(*span)).collect();
        for span in &spans {
            brush.scene.fill_rounded(
                span.expand(camera.cell * 0.5),
                camera.cell * 0.2,
                mix(theme.board, theme.ink, 0.11),
            );
        }
        for span in &spans {
            brush.scene.fill(span.expand((camera.cell * 0.06).max(0.5)), mix(theme.board, theme.ink, 0.85));
        }
    }
}
