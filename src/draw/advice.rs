//! A hint's move, shown on the board.

use egui::emath::easing;
use egui::{Color32, Vec2};
use miau_engine::{BuiltIn, Input, Level, Property};

use super::Art;
use super::figures::{Brush, heading};
use super::layout::{Layout, place_of};

const PULSE_SECONDS: f64 = 0.7;
/// After these it rests, so that a hint which is left open costs no frames.
const PULSES: f64 = 3.0;
const MOST_FIGURES: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub input: Input,
    pub since: f64,
}

impl Advice {
    pub fn end(&self) -> f64 {
        self.since + PULSES * PULSE_SECONDS
    }

    /// An arrow leaves each figure that the move would steer. For a wait, a ring closes round it.
    pub fn draw(&self, brush: &mut Brush, level: &Level, layout: &Layout, now: f64) {
        let is_at_rest = brush.style.reduced_motion || now >= self.end();
        let share =
            if is_at_rest { 1.0 } else { easing::cubic_out(((now - self.since) / PULSE_SECONDS).fract() as f32) };
        let second = level.lexicon.built_in_properties(|word| word == BuiltIn::You2);
        let steered = layout.figures.iter().filter(|figure| match self.input {
            Input::Second(_) => figure.properties.meets(second),
            _ => figure.properties.has(Property::YOU) && !figure.properties.meets(second),
        });
        let color = brush.theme.accent;
        for place in steered.take(MOST_FIGURES).map(|figure| place_of(figure.pos)) {
            let (Input::Move(dir) | Input::Second(dir)) = self.input else {
                brush.shape(Art::Ring, place, 1.9 - 0.7 * share, color, 0.0);
                continue;
            };
            let way: Vec2 = heading(dir);
            brush.shape(Art::Glow, place + way * 0.72, 1.0, color.gamma_multiply(0.6 * share), 0.0);
            brush.shape(Art::Arrow, place + way * (0.2 + 0.52 * share), 0.62, Color32::WHITE, way.angle());
        }
    }
}
