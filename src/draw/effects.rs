//! Sparks, ripples and tells. They outlive their turn, and each has a still form for reduced motion.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Vec2, lerp};
use miau_engine::record::{DestroyCause, Firing, RuleChange, TurnKind};
use miau_engine::words::fold;
use miau_engine::{Dir, Kind, Level, TurnRecord, Word};

use super::Art;
use super::figures::{Brush, heading};
use super::layout::{Layout, place_of};
use super::motion::{Motion, fades};

/// Of one kind, for one turn. A whole wall that turns into water needs no more.
const MOST: usize = 48;
const MOST_FORMED: usize = 6;
/// The things that one new rule flies to.
const MOST_REACHED: usize = 16;
const FLAME: Color32 = Color32::from_rgb(255, 138, 61);

#[derive(Clone, Debug)]
enum EffectKind {
    /// Something transformed, or left the board for good.
    Shimmer,
    /// A sentence formed. It runs from its first word, which is given, to its last.
    Join(Vec2),
    /// One broke, and its bar falls apart.
    Snap(Vec2),
    /// A new rule flies from its sentence to a thing that it is about.
    Reach(Vec2),
    Ripple(Kind),
    Burst(Kind),
    Blast,
    /// A bonus was collected.
    Prize,
    /// From a cause, if one was seen, to an affected thing.
    Tell(Option<Vec2>),
    /// A hidden rule changed something that is not on the board.
    Tremor,
    Confetti,
    /// Only for reduced motion, where there is no bump and no travel to watch.
    Blocked(Dir),
    Trail(Vec2),
}

#[derive(Clone, Debug)]
pub(super) struct VisualEffect {
    kind: EffectKind,
    place: Vec2,
    /// On the stage's clock.
    start: f64,
}

impl VisualEffect {
    /// All that a turn sets off.
    pub fn of_turn(record: &TurnRecord, motion: &Motion, after: &Layout, now: f64, still: bool) -> Vec<VisualEffect> {
        let mut all = Vec::new();
        let timeline = motion.timeline;
        let mut add = |delay: f32, made: &mut dyn Iterator<Item = (EffectKind, Vec2)>| {
            all.extend(made.take(MOST).map(|(kind, place)| VisualEffect {
                kind,
                place,
                start: now + f64::from(delay),
            }));
        };
        let seen = |id: u32| motion.before.get(id);
        let transformed = record.transformations.iter().filter(|changed| seen(changed.id).is_some());
        add(timeline.change, &mut transformed.map(|changed| (EffectKind::Shimmer, place_of(changed.at))));
        add(
            timeline.destruction,
            &mut record.destructions.iter().filter_map(|gone| {
                let kind = seen(gone.id).filter(|_| !fades(gone, &motion.before))?.kind;
                let effect = match gone.cause {
                    DestroyCause::Sink => EffectKind::Ripple(kind),
                    DestroyCause::Boom => EffectKind::Blast,
                    DestroyCause::Bonus => EffectKind::Prize,
                    DestroyCause::Done => EffectKind::Shimmer,
                    DestroyCause::Level | DestroyCause::Crowded => return None,
                    _ => EffectKind::Burst(kind),
                };
                Some((effect, place_of(gone.at)))
            }),
        );
        for firing in record.reactions.iter().filter(|firing| firing.hidden_rule.is_some()).take(MOST) {
            let in_new_life = record.respawn_seq.is_some_and(|respawn| firing.seq >= respawn);
            add(if in_new_life { timeline.outcome } else { timeline.change.min(0.09) }, &mut tells(firing));
        }
        let winners = after.figures.iter().filter(|figure| figure.is_you && record.won && record.accepted).take(4);
        add(timeline.outcome, &mut winners.map(|figure| (EffectKind::Confetti, place_of(figure.pos))));
        if still {
            add(
                0.0,
                &mut record
                    .blocks
                    .iter()
                    .filter_map(|block| Some((EffectKind::Blocked(block.dir?), motion.last_place(block.id?)?))),
            );
            let moved = record.movements.iter().filter(|movement| seen(movement.id).is_some());
            add(0.0, &mut moved.map(|movement| (EffectKind::Trail(place_of(movement.from)), place_of(movement.to))));
        }
        all
    }

    /// What a turn sets off by forming and breaking sentences.
    pub fn of_sentences(
        record: &TurnRecord,
        motion: &Motion,
        after: &Layout,
        level: &Level,
        now: f64,
    ) -> Vec<VisualEffect> {
        if record.kind != TurnKind::Step || record.died {
            return Vec::new();
        }
        let ends = |change: &RuleChange, layout: &Layout| {
            let place = |id: &u32| Some(place_of(layout.get(*id)?.pos));
            place(change.rule.source_ids.first()?).zip(place(change.rule.source_ids.last()?))
        };
        let (mut all, formed_at) = (Vec::new(), now + f64::from(motion.timeline.change));
        for (first, place) in record.rules_removed.iter().take(MOST).filter_map(|change| ends(change, &motion.before)) {
            all.push(VisualEffect { kind: EffectKind::Snap(first), place, start: now });
        }
        for change in record.rules_added.iter().take(MOST_FORMED) {
            let Some((first, place)) = ends(change, after) else { continue };
            all.push(VisualEffect { kind: EffectKind::Join(first), place, start: formed_at });
            let Some(Word::Noun(subject)) = level.lexicon.word(&fold(&change.rule.subject)) else { continue };
            let is_plain = change.rule.conditions.is_empty() && !change.rule.overruled;
            let subjects =
                after.figures.iter().filter(|figure| is_plain && figure.kind.noun() == subject && !figure.hidden);
            all.extend(subjects.take(MOST_REACHED).map(|figure| VisualEffect {
                kind: EffectKind::Reach(first),
                place: place_of(figure.pos),
                start: formed_at + 0.1,
            }));
        }
        all
    }

    fn seconds(&self) -> f64 {
        match self.kind {
            EffectKind::Shimmer | EffectKind::Burst(_) | EffectKind::Blast | EffectKind::Join(_) => 0.45,
            EffectKind::Ripple(_) | EffectKind::Prize | EffectKind::Snap(_) | EffectKind::Reach(_) => 0.6,
            EffectKind::Tell(_) | EffectKind::Tremor => 0.9,
            EffectKind::Confetti => 1.1,
            EffectKind::Blocked(_) | EffectKind::Trail(_) => 0.0,
        }
    }

    pub fn end(&self) -> f64 {
        self.start + self.seconds()
    }

    pub fn draw(&self, brush: &mut Brush, board: egui::Rect, now: f64) {
        let share = ((now - self.start) / self.seconds()) as f32;
        if brush.style.reduced_motion {
            return self.draw_still(brush, board);
        } else if !(0.0..1.0).contains(&share) {
            return;
        }
        let (place, out, fade, theme) = (self.place, easing::cubic_out(share), 1.0 - share * share, brush.theme);
        let spray = |brush: &mut Brush, art: Art, count: u32, reach: f32, fall: f32, color: &dyn Fn(u32) -> Color32| {
            for index in 0..count {
                // The golden angle spreads any number of sparks evenly.
                let (angle, speed) = (index as f32 * 2.4 + place.x, 0.4 + 0.6 * (index as f32 * 0.755).fract());
                let at = place + Vec2::angled(angle) * reach * speed * out + Vec2::DOWN * fall * share * share;
                brush.shape(
                    art.clone(),
                    at,
                    0.32 * (1.0 - 0.6 * share) * speed.sqrt(),
                    color(index).gamma_multiply(fade),
                    angle + share * TAU / 2.0,
                );
            }
        };
        match self.kind {
            EffectKind::Shimmer => spray(brush, Art::Spark, 5, 0.75, 0.0, &|_| theme.ink),
            EffectKind::Join(first) => {
                let words = (place - first).length().round() as u32;
                for word in 0..=words {
                    // A wave of light runs through the words, and each frame swells as it passes.
                    let along = word as f32 / words.max(1) as f32;
                    let lit = ((share * 1.6 - 0.6 * along).clamp(0.0, 1.0) * TAU / 2.0).sin().max(0.0);
                    let at = lerp(first..=place, along);
                    brush.shape(Art::Glow, at, 1.5, theme.ink.gamma_multiply(0.35 * lit), 0.0);
                    brush.shape(Art::Frame, at, 1.05 + 0.25 * lit, theme.ink.gamma_multiply(lit), 0.0);
                }
                spray(brush, Art::Spark, 6, 0.85, 0.0, &|_| theme.ink);
            }
            EffectKind::Snap(first) => {
                let (middle, camera) = (lerp(first..=place, 0.5), brush.camera);
                for end in [first, place] {
                    let drop = Vec2::DOWN * 0.5 * share * share + (end - middle).normalized() * 0.25 * out;
                    let (inner, outer) = (lerp(middle..=end, 0.15 + 0.3 * out) + drop * 1.6, end + drop);
                    let color = theme.danger.gamma_multiply(fade);
                    brush.scene.line(camera.centre(inner), camera.centre(outer), camera.cell * 0.1, color);
                }
            }
            EffectKind::Reach(from) => {
                let flown = easing::quadratic_in_out((share / 0.6).min(1.0));
                if flown < 1.0 {
                    let at = lerp(from..=place, flown) + Vec2::UP * 2.4 * flown * (1.0 - flown);
                    brush.shape(Art::Spark, at, 0.34, theme.ink, share * TAU);
                } else {
                    brush.shape(Art::Glow, place, 1.5, theme.ink.gamma_multiply(1.2 * (1.0 - share)), 0.0);
                }
            }
            EffectKind::Burst(kind) => {
                let color = brush.color_of(kind);
                spray(brush, Art::Disc, 9, 0.85, 0.3, &|_| color);
            }
            EffectKind::Blast => {
                brush.shape(Art::Glow, place, 1.0 + 1.4 * out, FLAME.gamma_multiply(1.0 - share), 0.0);
                brush.shape(Art::Ring, place, 0.61 + 1.1 * out, FLAME.gamma_multiply(fade), 0.0);
                spray(brush, Art::Spark, 7, 1.1, 0.0, &|_| theme.accent);
            }
            EffectKind::Prize => spray(brush, Art::Spark, 12, 1.1, -0.6, &|_| theme.accent),
            EffectKind::Ripple(kind) => {
                let color = brush.color_of(kind).gamma_multiply(0.8 * fade);
                [1.3, 0.75]
                    .into_iter()
                    .for_each(|size| brush.shape(Art::Ring, place, 0.61 + size * out * 0.7, color, 0.0));
            }
            EffectKind::Confetti => {
                let colors =
                    [theme.accent, theme.ink, Color32::from_rgb(255, 138, 194), Color32::from_rgb(124, 196, 242)];
                brush.shape(
                    Art::Ring,
                    place,
                    0.7 + 2.2 * out,
                    theme.accent.gamma_multiply((1.0 - 2.0 * share).max(0.0)),
                    0.0,
                );
                spray(brush, Art::Spark, 44, 3.0, 1.0, &|index| colors[index as usize % colors.len()]);
            }
            EffectKind::Tell(cause) => {
                let travelled = if cause.is_some() { (share * 2.5).min(1.0) } else { 1.0 };
                if let Some(cause) = cause {
                    let head = lerp(cause..=place, easing::quadratic_in_out(travelled));
                    brush.scene.line(
                        brush.camera.centre(cause),
                        brush.camera.centre(head),
                        brush.camera.cell * 0.05,
                        theme.accent.gamma_multiply(0.6 * fade),
                    );
                    brush.shape(Art::Spark, head, 0.45, theme.accent.gamma_multiply(fade), share * TAU);
                }
                if travelled >= 1.0 {
                    brush.shape(Art::Ring, place, 0.8 + 0.7 * share, theme.accent.gamma_multiply(fade), 0.0);
                }
            }
            EffectKind::Tremor => {
                frame(brush, board.expand(brush.camera.cell * 0.2 * out), theme.accent.gamma_multiply(fade))
            }
            EffectKind::Blocked(_) | EffectKind::Trail(_) => {}
        }
    }

    /// It stays until the next turn.
    fn draw_still(&self, brush: &mut Brush, board: egui::Rect) {
        let (place, theme, camera) = (self.place, brush.theme, brush.camera);
        match self.kind {
            EffectKind::Shimmer | EffectKind::Join(_) | EffectKind::Reach(_) => {
                brush.shape(Art::Spark, place + Vec2::new(0.34, -0.34), 0.36, theme.ink, 0.0)
            }
            EffectKind::Snap(first) => brush.shape(Art::Cross, first + Vec2::new(0.36, -0.36), 0.3, theme.danger, 0.0),
            EffectKind::Burst(_) | EffectKind::Ripple(_) | EffectKind::Blast => {
                brush.shape(Art::Disc, place, 0.62, theme.background, 0.0);
                brush.shape(Art::Cross, place, 0.61, theme.ink, 0.0);
            }
            EffectKind::Confetti | EffectKind::Prize => (0..8).for_each(|ray| {
                brush.shape(Art::Spark, place + Vec2::angled(ray as f32 * TAU / 8.0) * 0.7, 0.3, theme.accent, 0.0)
            }),
            EffectKind::Tell(cause) => {
                cause.into_iter().for_each(|cause| {
                    brush.scene.line(camera.centre(cause), camera.centre(place), camera.cell * 0.04, theme.accent)
                });
                brush.shape(Art::Ring, place, 1.1, theme.accent, 0.0);
            }
            EffectKind::Tremor => frame(brush, board, theme.accent),
            EffectKind::Blocked(dir) => {
                let (edge, along) = (place + heading(dir) * 0.5, heading(dir).rot90() * 0.36);
                brush.scene.line(
                    camera.centre(edge - along),
                    camera.centre(edge + along),
                    camera.cell * 0.09,
                    theme.danger,
                );
            }
            EffectKind::Trail(from) => brush.shape(
                Art::Arrow,
                from + (place - from).normalized() * 0.35,
                0.36,
                Color32::WHITE.gamma_multiply(0.75),
                (place - from).angle(),
            ),
        }
    }
}

fn tells(firing: &Firing) -> impl Iterator<Item = (EffectKind, Vec2)> + '_ {
    firing.tell.iter().flat_map(|tell| {
        let cause = tell.cause.as_ref().map(|cause| place_of(cause.at));
        let at_cause = cause
            .map(|place| (EffectKind::Tell(None), place))
            .or(tell.affected.is_empty().then_some((EffectKind::Tremor, Vec2::ZERO)));
        let affected = tell.affected.iter().map(|sight| place_of(sight.at)).filter(move |&place| Some(place) != cause);
        at_cause.into_iter().chain(affected.map(move |place| (EffectKind::Tell(cause), place)))
    })
}

fn frame(brush: &mut Brush, rect: egui::Rect, color: Color32) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    corners.windows(2).for_each(|side| brush.scene.line(side[0], side[1], brush.camera.cell * 0.06, color));
}
