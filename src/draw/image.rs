//! Emoji and mods' own pictures, at any size.

use std::cell::RefCell;

use miau_engine::catalog::{Asset, Picture, Still};
use miau_language::tr;
use resvg::tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::svg::Svg;
#[cfg(not(desktop))]
pub use crate::platform::emoji_svg;

/// Sprites are painted no larger than this; the GPU stretches them beyond it.
pub(super) const LARGEST_SPRITE: f32 = 384.0;
/// Pixels along each side of a PNG.
const LARGEST_SIDE: u32 = 2048;

/// A site has a PNG in place of some SVG files, under the same name.
fn is_svg(path: &str, bytes: &[u8]) -> bool {
    path.to_lowercase().ends_with(".svg") && png_size(bytes).is_none()
}

/// An SVG with a bitmap in it as a PNG, which the web player can draw. `None` for any other file.
pub fn flattened(path: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    const SHORTER_SIDE: f32 = 512.0;
    let svg =
        is_svg(path, bytes).then(|| Svg::parse(bytes, LARGEST_SPRITE).ok()).flatten().filter(|svg| svg.has_bitmap)?;
    let (width, height) = (svg.tree.size().width(), svg.tree.size().height());
    let scale = f32::min(SHORTER_SIDE / width.min(height), LARGEST_SIDE as f32 / width.max(height));
    let mut picture = Pixmap::new((width * scale).round() as u32, (height * scale).round() as u32)?;
    resvg::render(&svg.tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    picture.encode_png().ok()
}

/// The width and the height that a PNG's header gives.
pub fn png_size(bytes: &[u8]) -> Option<[u32; 2]> {
    let side = |offset: usize| bytes.get(offset..)?.first_chunk().copied().map(u32::from_be_bytes);
    Some([side(16)?, side(20)?]).filter(|_| bytes.starts_with(b"\x89PNG"))
}

fn parse_png(bytes: &[u8]) -> Result<Pixmap, String> {
    match png_size(bytes) {
        Some([width, height]) if width.max(height) > LARGEST_SIDE => {
            Err(tr!("picture-too-many-pixels", width, height, most = LARGEST_SIDE))
        }
        _ => Pixmap::decode_png(bytes).map_err(|error| tr!("picture-bad-png", error)),
    }
}

/// Says why a picture file cannot be drawn, or gives a warning if a part of it will not show.
/// Both are worded to follow the file's name.
pub fn check_image(path: &str, bytes: &[u8]) -> Result<Option<String>, String> {
    if bytes.len() > miau_engine::limits::IMAGE_BYTES {
        Err(tr!("picture-too-large", megabytes = miau_engine::limits::IMAGE_BYTES >> 20))
    } else if is_svg(path, bytes) {
        Svg::parse(bytes, LARGEST_SPRITE).map(|svg| svg.warning())
    } else {
        parse_png(bytes).map(|_| None)
    }
}

/// The Twemoji picture of an emoji, as SVG.
#[cfg(desktop)]
pub fn emoji_svg(emoji: &str) -> Option<&'static str> {
    miau_engine::catalog::emoji_forms(emoji)
        .find_map(|form| twemoji_assets::svg::SvgTwemojiAsset::from_emoji(&form))
        .map(|asset| &**asset)
        .map(|svg| &**svg)
}

/// Draws a picture to fill the square at `(left, top)`. False if it cannot be drawn.
pub(super) fn paint_picture(still: &Still, canvas: &mut Pixmap, (left, top): (f32, f32), side: f32) -> bool {
    let fit = |width: f32, height: f32| {
        let scale = side / width.max(height);
        Transform::from_scale(scale, scale)
            .post_translate(left + (side - width * scale) / 2.0, top + (side - height * scale) / 2.0)
    };
    let svg = match &still.picture {
        Picture::File(image) if !is_svg(&image.path, &image.bytes) => {
            let Some(mut picture) = png_tile(image, still) else {
                return false;
            };
            // Filters look at few pixels, so a large picture is halved until it is near its size on the board.
            while picture.width().max(picture.height()) as f32 > 2.0 * side
                && let Some(half) = halved(&picture)
            {
                picture = half;
            }
            let transform = fit(picture.width() as f32, picture.height() as f32);
            let quality = if transform.sx >= 2.0 { FilterQuality::Nearest } else { FilterQuality::Bicubic };
            let paint = PixmapPaint { quality, ..PixmapPaint::default() };
            canvas.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
            return true;
        }
        Picture::File(image) => Some(&*image.bytes),
        Picture::Emoji(emoji) => emoji_svg(emoji).map(str::as_bytes),
    };
    let svg = svg.and_then(|svg| Svg::parse(svg, LARGEST_SPRITE).ok()).filter(|svg| !svg.is_only_text());
    let Some(Svg { tree, .. }) = svg else { return false };
    let ([columns, rows], [column, row]) = (still.grid.map(f32::from), still.tile.map(f32::from));
    let (width, height) = (tree.size().width() / columns, tree.size().height() / rows);
    let place = fit(width, height);
    if still.grid == [1, 1] {
        resvg::render(&tree, place, &mut canvas.as_mut());
    } else if let Some(mut tile) = Pixmap::new((width * place.sx).round() as u32, (height * place.sy).round() as u32) {
        // A pixmap of just the tile's size leaves its neighbours out.
        let scale = Transform::from_scale(tile.width() as f32 / width, tile.height() as f32 / height);
        resvg::render(&tree, scale.pre_translate(-column * width, -row * height), &mut tile.as_mut());
        let (x, y) = (place.tx.round() as i32, place.ty.round() as i32);
        canvas.draw_pixmap(x, y, tile.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
    true
}

fn png_tile(image: &Asset, still: &Still) -> Option<Pixmap> {
    thread_local! {
        /// By its fingerprint. The tiles of a sheet are asked for one after another, and a large one is slow to decode.
        static LAST_SHEET: RefCell<Option<(u64, Pixmap)>> = const { RefCell::new(None) };
    }
    if still.grid == [1, 1] {
        return parse_png(&image.bytes).ok();
    }
    LAST_SHEET.with_borrow_mut(|last| {
        let known = last.take().filter(|(fingerprint, _)| *fingerprint == image.fingerprint);
        *last = known.or_else(|| Some((image.fingerprint, parse_png(&image.bytes).ok()?)));
        tile_of(&last.as_ref()?.1, still)
    })
}

/// `None` if the picture has fewer pixels than tiles.
fn tile_of(whole: &Pixmap, still: &Still) -> Option<Pixmap> {
    let ([columns, rows], [column, row]) = (still.grid.map(u32::from), still.tile.map(u32::from));
    let (width, height) = (whole.width() / columns, whole.height() / rows);
    whole.clone_rect(IntRect::from_xywh((column * width) as i32, (row * height) as i32, width, height)?)
}

fn halved(picture: &Pixmap) -> Option<Pixmap> {
    let mut half = Pixmap::new(picture.width() / 2, picture.height() / 2)?;
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    half.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::from_scale(0.5, 0.5), None);
    Some(half)
}
