//! SVG pictures. A few bytes of SVG can ask for any amount of memory and time, and nothing can stop resvg once it has
//! begun, so a picture's cost is counted before it is built and again before it is drawn.

mod cost;
mod expansion;
mod style;

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use resvg::usvg::{self, ImageHrefResolver, roxmltree};

use expansion::Expansion;
use miau_language::{Text, tr};

/// An SVG that is safe to draw.
pub(super) struct Svg {
    pub tree: usvg::Tree,
    has_text: bool,
    /// A PNG, JPEG, GIF or WebP picture is embedded in it.
    #[cfg_attr(not(desktop), allow(dead_code))]
    pub has_bitmap: bool,
}

impl Svg {
    /// Reads a picture that will be drawn at most `side` pixels large. An error is worded to follow the file's name.
    pub fn parse(bytes: &[u8], side: f32) -> Result<Svg, String> {
        let unreadable = |error: &dyn std::fmt::Display| tr!("picture-bad-svg", error);
        let too_costly = |cause: Text| tr!("picture-too-costly", cause);
        let document = parse_xml(bytes).map_err(|error| unreadable(&error))?;
        let expansion = Mutex::new(Expansion::default());
        let fits = |document: &roxmltree::Document| expansion.lock().is_ok_and(|mut total| total.add(document));
        if !fits(&document) {
            return Err(too_costly(expansion::CAUSE));
        }
        let has_bitmap = AtomicBool::new(false);
        let resolve_embedded = ImageHrefResolver::default_data_resolver();
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|mime, data, options, resolvers| {
                let is_affordable = parse_xml(&data)
                    .inspect_err(|_| has_bitmap.store(true, Relaxed))
                    .ok()
                    .is_none_or(|embedded| fits(&embedded));
                is_affordable.then(|| resolve_embedded(mime, data, options, resolvers))?
            }),
            // By default an SVG can pull in any file on the disk.
            resolve_string: Box::new(|_, _, _| None),
        };
        let options = usvg::Options { max_depth: 64, ..usvg::Options::default() };
        let tree = usvg::Tree::from_xmltree(&document, &options, &usvg::Resolvers { image_href });
        let tree = tree.map_err(|error| unreadable(&error))?;
        if !expansion.lock().is_ok_and(|total| total.is_within_limit()) {
            return Err(too_costly(expansion::CAUSE));
        }
        cost::check(&tree, side).map_err(too_costly)?;
        let is_lettering = |node: roxmltree::Node| {
            node.is_text()
                && node.text().is_some_and(|text| !text.trim().is_empty())
                && node.ancestors().any(|parent| parent.tag_name().name() == "text")
        };
        Ok(Svg { tree, has_text: document.descendants().any(is_lettering), has_bitmap: has_bitmap.into_inner() })
    }

    /// Whether all that it holds is text, which cannot be drawn.
    pub fn is_only_text(&self) -> bool {
        self.has_text && !shows_something(self.tree.root())
    }

    /// What will not show, worded to follow the file's name.
    pub fn warning(&self) -> Option<String> {
        if self.is_only_text() {
            Some(tr!("picture-only-text"))
        } else if self.has_text {
            Some(tr!("picture-has-text"))
        } else if !shows_something(self.tree.root()) {
            Some(tr!("picture-draws-nothing"))
        } else {
            None
        }
    }
}

fn parse_xml(bytes: &[u8]) -> Result<roxmltree::Document<'_>, usvg::Error> {
    let text = std::str::from_utf8(bytes).map_err(|_| usvg::Error::NotAnUtf8Str)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(usvg::Error::ParsingFailed)
}

fn shows_something(group: &usvg::Group) -> bool {
    let shows = |node: &usvg::Node| match node {
        usvg::Node::Group(inner) => shows_something(inner),
        usvg::Node::Path(path) => path.is_visible(),
        usvg::Node::Image(image) => image.is_visible(),
        usvg::Node::Text(_) => false,
    };
    !group.filters().is_empty() || group.children().iter().any(shows)
}
