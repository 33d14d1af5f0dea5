//! PNG and GIF files of a board, drawn without a display.

use std::sync::Arc;

use egui::{Pos2, Rect, Vec2, vec2};
use miau_engine::{Command, Game, Level};
use miau_language::tr;
use resvg::tiny_skia::Pixmap;

use super::{Audience, Camera, Scene, Stage, Style, Theme};

/// Pixels along the longer side of a PNG, and of a GIF.
const LARGEST_PNG: f32 = 8192.0;
const LARGEST_GIF: f32 = 1024.0;
/// Moves in one GIF.
pub const MOST_MOVES: usize = 500;
/// In hundredths of a second, as GIFs count.
const FRAME: u16 = 4;
const PAUSE: u16 = 10;
const LAST_PAUSE: u16 = 150;

/// Draws one board again and again, at one size.
struct Renderer {
    scene: Scene,
    size: Vec2,
    camera: Camera,
    theme: Theme,
    style: Style,
}

impl Renderer {
    fn new(level: &Level, cell: u16, largest: f32, style: Style) -> Renderer {
        let cells = vec2(level.size().width.into(), level.size().height.into()) + Vec2::splat(1.0);
        let cell = f32::from(cell).min(largest / cells.max_elem()).floor();
        let camera = Camera::fit(level.size(), Rect::from_min_size(Pos2::ZERO, cells * cell), cell);
        Renderer {
            scene: Scene::default(),
            size: cells * cell,
            camera,
            theme: Theme::new(&level.palette, style.high_contrast),
            style,
        }
    }

    fn render(&mut self, stage: &Stage, now: f64) -> Pixmap {
        self.scene.begin(self.size, self.theme.background);
        stage.draw(&mut self.scene, self.camera, now, self.style);
        self.scene.to_pixmap()
    }

    /// Adds a pause between moves, in which animations go on.
    fn rest(&mut self, stage: &Stage, now: &mut f64, pause: u16, writer: &mut GifWriter) -> Result<(), String> {
        if stage.next_change(*now, self.style).is_none() {
            writer.hold(pause);
            return Ok(());
        }
        (0..pause / FRAME).try_for_each(|_| {
            *now += f64::from(FRAME) / 100.0;
            writer.add(self.render(stage, *now))
        })
    }
}

/// The board as a player sees it now, with cells of `cell` pixels or as many as the size limit allows.
pub fn png(game: &Game, cell: u16, style: Style) -> Result<Vec<u8>, String> {
    let picture =
        Renderer::new(game.level(), cell, LARGEST_PNG, style).render(&Stage::new(game, Audience::Player), 0.0);
    picture.encode_png().map_err(|error| error.to_string())
}

/// The moves played from the level's start, as a GIF that loops.
pub fn gif(level: &Arc<Level>, moves: &[Command], cell: u16, style: Style) -> Result<Vec<u8>, String> {
    if moves.len() > MOST_MOVES {
        return Err(tr!("gif-too-many-moves", most = MOST_MOVES, count = moves.len()));
    }
    let (mut game, mut renderer) = (Game::new(level.clone()), Renderer::new(level, cell, LARGEST_GIF, style));
    let (mut stage, mut now) = (Stage::new(&game, Audience::Player), 0.0);
    let mut writer = GifWriter::new(renderer.render(&stage, now))?;
    renderer.rest(&stage, &mut now, 6 * PAUSE, &mut writer)?;
    for &command in moves {
        let record = game.apply(command);
        stage.play(&game, &record, now, style);
        loop {
            now += f64::from(FRAME) / 100.0;
            writer.add(renderer.render(&stage, now))?;
            if now >= stage.still_time() {
                break;
            }
        }
        writer.hold(if style.reduced_motion { 3 * PAUSE } else { 0 });
    }
    renderer.rest(&stage, &mut now, LAST_PAUSE, &mut writer)?;
    writer.finish()
}

/// Writes of each frame only the part that changed.
struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Pixmap,
    /// It is written once its delay is known.
    pending: gif::Frame<'static>,
}

impl GifWriter {
    fn new(first: Pixmap) -> Result<GifWriter, String> {
        let (width, height) = (first.width() as usize, first.height() as usize);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(|error| error.to_string())?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|error| error.to_string())?;
        Ok(GifWriter { encoder, pending: crop(&first, 0..width, 0..height), shown: first })
    }

    fn hold(&mut self, delay: u16) {
        self.pending.delay += delay;
    }

    fn add(&mut self, next: Pixmap) -> Result<(), String> {
        let width = next.width() as usize;
        let changed = self.shown.pixels().iter().zip(next.pixels()).enumerate().filter(|(_, (old, new))| old != new);
        let bounds = changed.map(|(index, _)| [index % width, index / width, index % width, index / width]);
        match bounds.reduce(|all, one| [all[0].min(one[0]), all[1], all[2].max(one[2]), one[3]]) {
            None => self.hold(FRAME),
            Some([left, top, right, bottom]) => {
                self.encoder.write_frame(&self.pending).map_err(|error| error.to_string())?;
                (self.pending, self.shown) = (crop(&next, left..right + 1, top..bottom + 1), next);
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<u8>, String> {
        self.encoder
            .write_frame(&self.pending)
            .and_then(|()| self.encoder.into_inner())
            .map_err(|error| error.to_string())
    }
}

fn crop(picture: &Pixmap, columns: std::ops::Range<usize>, rows: std::ops::Range<usize>) -> gif::Frame<'static> {
    let lines = picture.data().chunks(4 * picture.width() as usize).skip(rows.start).take(rows.len());
    let mut pixels: Vec<u8> = lines.flat_map(|line| &line[4 * columns.start..4 * columns.end]).copied().collect();
    let frame = gif::Frame::from_rgba_speed(columns.len() as u16, rows.len() as u16, &mut pixels, 6);
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        delay: FRAME,
        dispose: gif::DisposalMethod::Keep,
        ..frame
    }
}
