//! One turn as an animation: movement, then transformation, then destruction, and last a new life or the win.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Vec2, lerp};
use miau_engine::record::{Block, DestroyCause, Destruction, MoveCause, TurnKind};
use miau_engine::{Dir, TurnRecord};
use rustc_hash::{FxHashMap, FxHashSet};

use super::figures::{Pose, heading};
use super::layout::{Figure, Layout, Placement, place_of};

const STEP: f32 = 0.09;
/// Each step after the first.
const FURTHER_STEP: f32 = 0.055;
const JUMP: f32 = 0.22;
const LEAP: f32 = 0.24;
/// A pattern's jump in a straight line is a leap up to this many cells. Beyond that it is shown as a teleport.
const LONGEST_LEAP: f32 = 4.0;
const LEAP_HEIGHT: f32 = 0.55;
const LONGEST_WAY: f32 = 0.5;
const BUMP: f32 = 0.13;
pub(super) const CHANGE: f32 = 0.2;
pub(super) const DESTRUCTION: f32 = 0.32;

/// When each part of a turn begins, in seconds from its start.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timeline {
    pub change: f32,
    pub destruction: f32,
    /// The board is put back for a new life, or the win is shown.
    pub outcome: f32,
    pub end: f32,
}

#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Vec2,
    to: Vec2,
    gait: Gait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gait {
    Step,
    Jump,
    /// In an arc over the cells between.
    Leap,
    /// Over any number of cells, and ever faster.
    Fall,
}

impl Gait {
    fn of(cause: MoveCause, way: Vec2) -> Gait {
        let (cells, is_straight) = (way.abs().max_elem(), way.x == 0.0 || way.y == 0.0);
        match cause {
            MoveCause::Fall => Gait::Fall,
            MoveCause::Jump if cells <= 1.0 => Gait::Step,
            MoveCause::Jump if is_straight && cells <= LONGEST_LEAP => Gait::Leap,
            _ if cause.is_jump() => Gait::Jump,
            _ => Gait::Step,
        }
    }
}

impl Leg {
    fn falls_on_into(&self, next: &Leg) -> bool {
        [self.gait, next.gait] == [Gait::Fall; 2] && (self.to - self.from).dot(next.to - next.from) > 0.0
    }

    fn seconds(&self, index: usize) -> f32 {
        match (self.gait, index) {
            (Gait::Jump, _) => JUMP,
            (Gait::Leap, _) => LEAP,
            (Gait::Fall, _) => STEP * (self.to - self.from).length().sqrt(),
            (Gait::Step, 0) => STEP,
            (Gait::Step, _) => FURTHER_STEP,
        }
    }
}

/// The way from one layout to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Motion {
    pub before: Layout,
    pub timeline: Timeline,
    ways: FxHashMap<u32, Vec<Leg>>,
    /// Each with whether it comes at the end of the way, as it does after a slide.
    bumps: FxHashMap<u32, (Dir, bool)>,
    destroyed: FxHashMap<u32, DestroyCause>,
    /// The layout after is a fresh start, and not where the figures went.
    restarts: bool,
}

fn progress(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

impl Motion {
    pub fn new(mut before: Layout, after: &Layout, record: &TurnRecord) -> Motion {
        let in_this_life = |seq: u32| record.respawn_seq.is_none_or(|respawn| seq < respawn);
        let mut ways: FxHashMap<u32, Vec<Leg>> = FxHashMap::default();
        if record.kind == TurnKind::Step {
            for movement in record.movements.iter().filter(|movement| in_this_life(movement.seq)) {
                let (from, to) = (place_of(movement.from), place_of(movement.to));
                let leg = Leg { from, to, gait: Gait::of(movement.cause, to - from) };
                let way = ways.entry(movement.id).or_default();
                match way.last_mut() {
                    Some(last) if last.falls_on_into(&leg) => last.to = leg.to,
                    _ => way.push(leg),
                }
            }
        } else {
            let moved = after
                .figures
                .iter()
                .filter_map(|figure| Some((figure, before.get(figure.id).filter(|was| was.pos != figure.pos)?)));
            ways.extend(moved.map(|(now, was)| {
                (now.id, vec![Leg { from: place_of(was.pos), to: place_of(now.pos), gait: Gait::Step }])
            }));
        }
        let bump = |block: &Block| {
            let moves = || record.movements.iter().filter(|movement| Some(movement.id) == block.id);
            let turned_round = moves().any(|movement| movement.cause == MoveCause::Move);
            let got_past = moves().any(|movement| movement.cause == MoveCause::Jump && movement.seq > block.seq);
            let is_last = moves().next_back().is_some_and(|movement| movement.seq < block.seq);
            Some((block.id?, (block.dir?, is_last))).filter(|_| !turned_round && !got_past)
        };
        let bumps = record.blocks.iter().take(256).filter_map(bump).collect();
        let redrawn = FxHashSet::from_iter(record.redrawn.as_flattened());
        if record.kind != TurnKind::Step || !redrawn.is_empty() {
            before.match_ids(after, |id| record.kind != TurnKind::Step || redrawn.contains(&id));
        }
        let destroyed: FxHashMap<_, _> = record
            .destructions
            .iter()
            .filter(|gone| in_this_life(gone.seq) && !fades(gone, &before))
            .map(|gone| (gone.id, gone.cause))
            .collect();

        let seen = ways.iter().filter(|(id, _)| before.get(**id).is_some());
        let change = seen.map(|(_, way)| seconds_of(way)).fold(STEP, f32::max).min(LONGEST_WAY);
        let destruction = change + if record.transformations.is_empty() { 0.0 } else { CHANGE };
        let outcome = destruction + if destroyed.is_empty() { 0.0 } else { DESTRUCTION };
        let timeline = Timeline { change, destruction, outcome, end: outcome + CHANGE };
        Motion { before, timeline, ways, bumps, destroyed, restarts: record.died }
    }

    /// Where the figure with this id came to rest in this life.
    pub fn last_place(&self, id: u32) -> Option<Vec2> {
        let moved = self.ways.get(&id).and_then(|way| way.last()).map(|leg| leg.to);
        moved.or_else(|| self.before.get(id).map(|figure| place_of(figure.pos)))
    }

    /// Whether the words still spell the sentences of before.
    pub fn shows_old_sentences(&self, time: f32) -> bool {
        time < if self.restarts { self.timeline.outcome } else { self.timeline.change }
    }

    /// A figure of before, on its way.
    pub fn travelling(&self, figure: &Figure, time: f32) -> Pose {
        let mut pose = Pose::of(figure);
        if let Some(way) = self.ways.get(&figure.id) {
            let whole = seconds_of(way);
            let mut left = time * (whole / self.timeline.change).max(1.0);
            for (index, leg) in way.iter().enumerate() {
                let share = progress(left, 0.0, leg.seconds(index));
                if leg.gait == Gait::Jump {
                    pose.place = if share < 0.5 { leg.from } else { leg.to };
                    (pose.placement.scale, pose.angle) =
                        (pose.placement.scale * (2.0 * share - 1.0).abs(), (share * 2.0 * PI) % (2.0 * PI));
                } else if leg.gait == Gait::Leap {
                    let height = 4.0 * share * (1.0 - share);
                    pose.place = lerp(leg.from..=leg.to, share) + Vec2::UP * LEAP_HEIGHT * height;
                    pose.placement.scale *= 1.0 + 0.18 * height;
                } else if leg.gait == Gait::Fall {
                    pose.place = lerp(leg.from..=leg.to, easing::quadratic_in(share));
                } else {
                    pose.place = lerp(
                        leg.from..=leg.to,
                        if index + 1 == way.len() { easing::quadratic_out(share) } else { share },
                    );
                }
                left -= leg.seconds(index);
                if left <= 0.0 {
                    break;
                }
            }
        }
        if let Some(&(dir, is_last)) = self.bumps.get(&figure.id) {
            let way = self.ways.get(&figure.id).filter(|_| is_last);
            let start = way.map_or(0.0, |way| seconds_of(way).min(self.timeline.change));
            pose.place += heading(dir) * 0.13 * (progress(time, start, BUMP) * PI).sin();
        }
        pose
    }

    /// Calls `show` for each figure at `time`, in the order of drawing, first for the ground or else for the rest.
    pub fn pose_all(&self, after: &Layout, time: f32, ground: bool, mut show: impl FnMut(&Figure, Pose)) {
        let Timeline { change, destruction, outcome, .. } = self.timeline;
        if self.restarts && time >= outcome {
            for figure in after.figures.iter().filter(|figure| figure.is_ground == ground) {
                let stayed = self.last_place(figure.id) == Some(place_of(figure.pos))
                    && !self.destroyed.contains_key(&figure.id);
                show(
                    figure,
                    Pose::of(figure).scaled(if stayed {
                        1.0
                    } else {
                        easing::back_out(progress(time, outcome, CHANGE))
                    }),
                );
            }
            return;
        }
        let goes_on = |id: u32| !self.restarts && after.get(id).is_some();
        for figure in self.before.figures.iter().filter(|figure| figure.is_ground == ground && !goes_on(figure.id)) {
            let pose = self.travelling(figure, time);
            match self.destroyed.get(&figure.id) {
                Some(&cause) => show(figure, vanishing(pose, cause, progress(time, destruction, DESTRUCTION))),
                None if self.restarts => show(figure, pose),
                None => show(figure, Pose { opacity: 1.0 - progress(time, change - STEP, CHANGE), ..pose }),
            }
        }
        for figure in after.figures.iter().filter(|figure| figure.is_ground == ground && !self.restarts) {
            let Some(was) = self.before.get(figure.id) else {
                let appears =
                    if self.destroyed.is_empty() { change - STEP / 2.0 } else { destruction + DESTRUCTION / 2.0 };
                show(figure, Pose::of(figure).scaled(easing::back_out(progress(time, appears, CHANGE))));
                continue;
            };
            let settled = progress(time, 0.0, STEP);
            let placement = Placement {
                offset: lerp(was.placement.offset..=figure.placement.offset, settled),
                scale: lerp(was.placement.scale..=figure.placement.scale, settled),
            };
            let pose = self.travelling(&Figure { placement, ..*was }, time);
            let changed = if was.kind == figure.kind { 1.0 } else { 2.0 * progress(time, change, CHANGE) - 1.0 };
            if changed < 0.0 {
                show(was, pose.scaled(-changed));
            } else {
                let early = time < change;
                let joins =
                    if time < destruction + DESTRUCTION / 2.0 && !self.destroyed.is_empty() && was.pos == figure.pos {
                        was.joins
                    } else {
                        figure.joins
                    };
                show(
                    &Figure { word_state: if early { was.word_state } else { figure.word_state }, joins, ..*figure },
                    pose.scaled(easing::back_out(changed)),
                );
            }
        }
    }
}

/// What lies flat and is taken away by a pattern, as a beam is when it is cut off, goes quietly.
pub(super) fn fades(gone: &Destruction, before: &Layout) -> bool {
    gone.cause == DestroyCause::Pattern && before.get(gone.id).is_some_and(|figure| figure.is_ground)
}

fn seconds_of(way: &[Leg]) -> f32 {
    way.iter().enumerate().map(|(index, leg)| leg.seconds(index)).sum()
}

fn vanishing(pose: Pose, cause: DestroyCause, share: f32) -> Pose {
    let fading = Pose { opacity: 1.0 - share * share, ..pose };
    match cause {
        DestroyCause::Sink | DestroyCause::Melt => {
            Pose { place: pose.place + Vec2::DOWN * 0.22 * share, ..fading.scaled(1.0 - 0.7 * share) }
        }
        DestroyCause::Defeat => Pose { angle: share * 1.2, ..fading.scaled(1.0 - 0.5 * share) },
        DestroyCause::Weak | DestroyCause::Unlock | DestroyCause::Boom => fading.scaled(1.0 + 0.35 * share),
        DestroyCause::Bonus | DestroyCause::Done => {
            Pose { place: pose.place + Vec2::UP * 0.7 * easing::quadratic_out(share), ..fading }
        }
        DestroyCause::Transform
        | DestroyCause::Reaction
        | DestroyCause::Pattern
        | DestroyCause::Eat
        | DestroyCause::Edge
        | DestroyCause::Crowded
        | DestroyCause::Level => fading.scaled(1.0 - share),
    }
}
