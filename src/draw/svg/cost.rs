//! An estimate of the work of drawing an SVG, which follows the steps that resvg takes.
//!
//! A unit of work is about a nanosecond. Each pixel of a buffer costs tens of them, so memory is bounded too.

use miau_language::{Text, text};
use resvg::tiny_skia::Point;
use resvg::usvg::filter::Filter;
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{ClipPath, Group, Image, ImageKind, Mask, Node, Paint, Path, Rect, Transform, Tree};

const LIMIT: f32 = 1.5e9;
const NODE: f32 = 1000.0;
const SEGMENT: f32 = 200.0;
/// For each pixel along an outline.
const OUTLINE_PIXEL: f32 = 15.0;
/// For each pixel of a layer, a pattern's tile or an embedded picture.
const BUFFER_PIXEL: f32 = 25.0;
/// How many times the picture's own area a filter's layer can be.
const FILTER_OVERHANG: f32 = 25.0;

/// What made a picture too costly, in words for its author.
type Cause = Text;

/// Checks that `tree` can be drawn `side` pixels large within the limit.
pub(super) fn check(tree: &Tree, side: f32) -> Result<(), Cause> {
    let scale = side / tree.size().width().max(tree.size().height());
    let surface = Surface { transform: Transform::from_scale(scale, scale), area: side * side };
    Meter { spent: 0.0, picture_area: surface.area }.group(tree.root(), surface)
}

/// The buffer that is being drawn into.
#[derive(Clone, Copy)]
struct Surface {
    transform: Transform,
    /// In pixels.
    area: f32,
}

impl Surface {
    fn through(self, transform: Transform) -> Surface {
        Surface { transform: self.transform.pre_concat(transform), ..self }
    }

    /// Pixels to a unit, along each of the drawing's axes.
    fn scale(self) -> (f32, f32) {
        (self.transform.sx.hypot(self.transform.ky), self.transform.kx.hypot(self.transform.sy))
    }

    /// The pixels of a shape with these bounds, as far as they fit the buffer.
    fn covered(self, bounds: Option<Rect>) -> f32 {
        let bounds = bounds.and_then(|bounds| bounds.transform(self.transform));
        bounds.map_or(0.0, |bounds| (bounds.width() * bounds.height()).min(self.area))
    }
}

struct Meter {
    spent: f64,
    picture_area: f32,
}

impl Meter {
    fn spend(&mut self, work: f32, cause: Cause) -> Result<(), Cause> {
        self.spent += f64::from(work);
        if self.spent <= LIMIT.into() { Ok(()) } else { Err(cause) }
    }

    fn group(&mut self, group: &Group, surface: Surface) -> Result<(), Cause> {
        let mut surface = surface.through(group.transform());
        if group.should_isolate() {
            surface.area = self.layer_area(group, surface);
            self.spend(BUFFER_PIXEL * surface.area, text!("costly-groups"))?;
        }
        group.filters().iter().try_for_each(|filter| self.filter(filter, surface))?;
        for clip in std::iter::successors(group.clip_path(), |clip| ClipPath::clip_path(clip)) {
            self.spend(0.2 * BUFFER_PIXEL * surface.area, text!("costly-clips"))?;
            self.group(clip.root(), surface.through(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| Mask::mask(mask)) {
            self.spend(BUFFER_PIXEL * surface.area, text!("costly-masks"))?;
            self.group(mask.root(), surface)?;
        }
        group.children().iter().try_for_each(|node| {
            self.spend(NODE, text!("costly-shapes"))?;
            match node {
                Node::Group(inner) => self.group(inner, surface),
                Node::Path(path) => self.path(path, surface),
                Node::Image(image) => self.image(image, surface),
                Node::Text(_) => Ok(()),
            }
        })
    }

    fn layer_area(&self, group: &Group, surface: Surface) -> f32 {
        let bounds = group.layer_bounding_box().map(|bounds| bounds.to_rect());
        let Some(bounds) = bounds.filter(|_| !group.filters().is_empty()) else { return surface.covered(bounds) };
        // A filter works on an upright layer, which is the larger the more the group is slanted.
        let ((across, down), Transform { sx, kx, ky, sy, .. }) = (surface.scale(), surface.transform);
        let slant = across * down / (sx * sy - kx * ky).abs();
        (bounds.width() * across * bounds.height() * down).min(FILTER_OVERHANG * self.picture_area * slant * slant)
    }

    fn filter(&mut self, filter: &Filter, surface: Surface) -> Result<(), Cause> {
        for step in filter.nodes() {
            let passes = match &step.primitive {
                Primitive::Turbulence(noise) => noise.num_octaves.max(1) as f32,
                Primitive::ConvolveMatrix(matrix) => 1.0 + matrix.kernel.len() as f32 / 8.0,
                Primitive::Image(picture) => self.group(picture, surface).map(|()| 1.0)?,
                _ => step.inputs.len().max(1) as f32,
            };
            self.spend(NODE + passes * BUFFER_PIXEL * surface.area, text!("costly-filters"))?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, surface: Surface) -> Result<(), Cause> {
        const CAUSE: Cause = text!("costly-points");
        let (points, side) = (path.data().points(), surface.area.sqrt().max(1.0));
        let scale = surface.scale().0.max(surface.scale().1);
        let steps = || points.windows(2).map(|pair: &[Point]| pair[0].distance(pair[1]));
        let pixels: f32 = steps().map(|step| (step * scale).min(2.0 * side)).sum();
        // Edges are kept in order row by row, so long ones also cost something for each that they may cross.
        let outline =
            |segments: f32, pixels: f32| SEGMENT * segments + OUTLINE_PIXEL * pixels + (pixels / side).powi(2);
        if let Some(fill) = path.fill() {
            self.spend(outline(points.len() as f32, pixels), CAUSE)?;
            self.paint(fill.paint(), surface.covered(path.bounding_box()), surface)?;
        }
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let width = (stroke.width().get() * scale).min(side);
        self.spend(outline(3.0 * points.len() as f32, 2.0 * pixels + width * points.len() as f32), CAUSE)?;
        if let Some(pattern) = stroke.dasharray() {
            // A closed path has one more side than its points show, which is no longer than the rest together.
            let ends = 2.0 * steps().sum::<f32>() / pattern.iter().sum::<f32>() * pattern.len() as f32;
            self.spend(outline(3.0 * ends, width * ends), text!("costly-dashes"))?;
        }
        self.paint(stroke.paint(), surface.covered(path.stroke_bounding_box()).min(2.0 * pixels * width), surface)
    }

    fn paint(&mut self, paint: &Paint, pixels: f32, surface: Surface) -> Result<(), Cause> {
        let per_pixel = match paint {
            Paint::Color(_) => 1.0,
            Paint::LinearGradient(gradient) => 5.0 + gradient.stops().len() as f32,
            Paint::RadialGradient(gradient) => 8.0 + gradient.stops().len() as f32,
            Paint::Pattern(pattern) => {
                let (across, down) = surface.through(pattern.transform()).transform.get_scale();
                let area = (pattern.rect().width() * across).ceil() * (pattern.rect().height() * down).ceil();
                self.spend(BUFFER_PIXEL * area, text!("costly-pattern"))?;
                self.group(pattern.root(), Surface { transform: Transform::from_scale(across, down), area })?;
                4.0 * BUFFER_PIXEL
            }
        };
        self.spend(per_pixel * pixels, text!("costly-large-shapes"))
    }

    fn image(&mut self, image: &Image, surface: Surface) -> Result<(), Cause> {
        const CAUSE: Cause = text!("costly-embedded");
        if let ImageKind::SVG(tree) = image.kind() {
            self.spend(BUFFER_PIXEL * surface.area, CAUSE)?;
            return self.group(tree.root(), surface);
        }
        let decoded = image.size().width() * image.size().height();
        self.spend(BUFFER_PIXEL * (decoded + 4.0 * surface.covered(Some(image.bounding_box()))), CAUSE)
    }
}
