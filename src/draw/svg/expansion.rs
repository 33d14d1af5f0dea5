//! How large an SVG becomes when each `<use>`, marker and other link is replaced by a copy of what it names.

use std::cell::Cell;

use miau_language::{Text, text};
use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;

use super::style::{Styles, sheet_texts};

pub(super) const CAUSE: Text = text!("costly-repeats");

/// Sizes are roughly bytes of memory.
const LIMIT: usize = 200 << 20;
const ELEMENT: usize = 500;
/// Elements and links that lead one into another.
const DEEPEST: usize = 256;

/// The size so far of a picture and of the pictures that are embedded in it.
#[derive(Default)]
pub(super) struct Expansion {
    size: usize,
    style_steps: Cell<usize>,
}

impl Expansion {
    /// Counts a document, and returns whether the total is still within the limit.
    pub fn add(&mut self, document: &Document) -> bool {
        let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        let texts = sheet_texts(document);
        let size = Styles::parse(&texts, &self.style_steps).and_then(|styles| {
            let mut walk = Walk { by_id, styles, open: Vec::new(), size: self.size };
            walk.element(document.root_element(), &[], 1).map(|()| walk.size)
        });
        self.size = size.unwrap_or(usize::MAX);
        self.is_within_limit()
    }

    pub fn is_within_limit(&self) -> bool {
        self.size <= LIMIT
    }
}

#[derive(Clone, Copy)]
struct Marker<'a> {
    element: Node<'a, 'a>,
    is_at_each_corner: bool,
}

struct Walk<'a> {
    by_id: FxHashMap<&'a str, Node<'a, 'a>>,
    styles: Styles<'a>,
    /// The elements that led here. A link back to one of them is dropped.
    open: Vec<Node<'a, 'a>>,
    size: usize,
}

impl<'a> Walk<'a> {
    /// Counts `copies` of an element. `None` once the limit is passed.
    fn element(&mut self, node: Node<'a, 'a>, inherited: &[Marker<'a>], copies: usize) -> Option<()> {
        let own_size = ELEMENT + node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        self.size = self.size.checked_add(own_size.checked_mul(copies)?).filter(|&size| size <= LIMIT)?;
        if self.open.contains(&node) {
            return Some(());
        }
        (self.open.len() < DEEPEST).then(|| self.open.push(node))?;
        let mut markers = inherited.to_vec();
        for (property, id) in links(node, self.styles.of(node)?) {
            let Some(&element) = self.by_id.get(id) else { continue };
            match property {
                "marker" | "marker-mid" => markers.push(Marker { element, is_at_each_corner: true }),
                "marker-start" | "marker-end" => markers.push(Marker { element, is_at_each_corner: false }),
                "href" => self.element(element, &markers, copies)?,
                _ => self.element(element, &[], copies)?,
            }
        }
        if let Some(outline) = node.attribute("d").or(node.attribute("points")) {
            for marker in &markers {
                // A corner takes two characters at the least, as in `h1`.
                let corners = if marker.is_at_each_corner { outline.len() / 2 + 1 } else { 1 };
                self.element(marker.element, &[], copies.checked_mul(corners)?)?;
            }
        }
        node.children().filter(Node::is_element).try_for_each(|child| self.element(child, &markers, copies))?;
        self.open.pop().map(drop)
    }
}

/// The properties of an element that name another element, each with that one's id.
fn links<'a>(node: Node<'a, 'a>, from_sheets: Vec<(&'a str, &'a str)>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let styled = node.attribute("style").into_iter().flat_map(|style| style.split(';'));
    let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
    let properties = attributes.filter(|(name, _)| *name != "style").chain(styled.filter_map(|it| it.split_once(':')));
    properties.chain(from_sheets).filter_map(|(name, value)| {
        let target = if name == "href" { value } else { value.split_once("url(")?.1.split_once(')')?.0 };
        Some((name.trim(), target.trim_matches([' ', '"', '\'']).strip_prefix('#')?))
    })
}
