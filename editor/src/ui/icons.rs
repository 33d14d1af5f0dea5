//! Line drawings for the toolbar, on a grid of 16 by 16.

use egui::{Color32, Painter, Pos2, Shape, Stroke, emath::Rot2, vec2};
use miau_engine::Dir;

use crate::editor::commands::Command;
use crate::model::{Tool, Transform};

type Drawing = &'static [&'static [(i8, i8)]];

fn drawing(command: Command) -> Drawing {
    match command {
        Command::Use(Tool::Brush) => &[&[(1, 15), (2, 11), (12, 1), (15, 4), (5, 14), (1, 15)], &[(10, 3), (13, 6)]],
        Command::Use(Tool::Eraser) => &[&[(15, 14), (4, 14), (1, 11), (10, 2), (15, 7), (8, 14)], &[(5, 7), (10, 12)]],
        Command::Use(Tool::Line) => &[&[(1, 15), (15, 1)]],
        Command::Use(Tool::Rectangle) => &[&[(1, 3), (15, 3), (15, 13), (1, 13), (1, 3)]],
        Command::Use(Tool::Fill) => &[
            &[(4, 0), (12, 8), (6, 14), (0, 8), (6, 2)],
            &[(0, 8), (12, 8)],
            &[(14, 11), (16, 14), (14, 16), (12, 14), (14, 11)],
        ],
        Command::Use(Tool::Eyedropper) => &[
            &[(9, 4), (2, 11), (1, 15), (5, 14), (12, 7)],
            &[(7, 2), (14, 9)],
            &[(10, 4), (13, 1), (15, 3), (12, 6), (11, 5), (14, 2)],
        ],
        Command::Use(Tool::Select) => &[
            &[(1, 5), (1, 1), (5, 1)],
            &[(11, 1), (15, 1), (15, 5)],
            &[(15, 11), (15, 15), (11, 15)],
            &[(5, 15), (1, 15), (1, 11)],
        ],
        Command::Use(Tool::Pan) => &[
            &[(0, 8), (16, 8)],
            &[(8, 0), (8, 16)],
            &[(6, 2), (8, 0), (10, 2)],
            &[(6, 14), (8, 16), (10, 14)],
            &[(2, 6), (0, 8), (2, 10)],
            &[(14, 6), (16, 8), (14, 10)],
        ],
        Command::Stack => &[&[(8, 1), (15, 5), (8, 9), (1, 5), (8, 1)], &[(1, 10), (8, 14), (15, 10)]],
        Command::Face => &[&[(1, 8), (15, 8)], &[(10, 3), (15, 8), (10, 13)]],
        Command::Undo => &[&[(5, 2), (1, 6), (5, 10)], &[(1, 6), (11, 6), (14, 8), (14, 12), (11, 14), (6, 14)]],
        Command::Redo => &[&[(11, 2), (15, 6), (11, 10)], &[(15, 6), (5, 6), (2, 8), (2, 12), (5, 14), (10, 14)]],
        Command::Transform(Transform::Clockwise) => {
            &[&[(15, 6), (11, 2), (6, 2), (2, 6), (2, 11), (6, 15), (10, 15), (14, 12)], &[(15, 1), (15, 6), (10, 6)]]
        }
        Command::Transform(Transform::FlipAcross) => {
            &[&[(6, 2), (6, 14), (0, 14), (6, 2)], &[(10, 2), (10, 14), (16, 14), (10, 2)]]
        }
        Command::Transform(_) => &[&[(2, 6), (14, 6), (14, 0), (2, 6)], &[(2, 10), (14, 10), (14, 16), (2, 10)]],
        _ => &[],
    }
}

/// Draws a command's icon, turned from pointing right to `facing`.
pub fn paint(painter: &Painter, command: Command, centre: Pos2, facing: Dir, color: Color32) {
    let turn = Rot2::from_angle((facing as u8 as f32 - 1.0) * std::f32::consts::FRAC_PI_2);
    let point = |&(x, y): &(i8, i8)| centre + turn * vec2(f32::from(x - 8), f32::from(y - 8));
    for stroke in drawing(command) {
        painter.extend(
            stroke
                .windows(2)
                .map(|ends| Shape::line_segment([point(&ends[0]), point(&ends[1])], Stroke::new(1.5, color))),
        );
    }
}
