//! How large an SVG becomes when each `<use>`, marker and other link is replaced by a copy of what it names.

use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;

pub(super) const CAUSE: &str = "its <use> elements or markers repeat its parts too often";

/// Sizes are roughly bytes of memory.
const LIMIT: usize = 200 << 20;
const ELEMENT: usize = 500;
/// Elements and links that lead one into another.
const DEEPEST: usize = 256;

/// The size so far of a picture and of the pictures that are embedded in it.
#[derive(Default)]
pub(super) struct Expansion(usize);

impl Expansion {
    /// Counts a document, and returns whether the total is still within the limit.
    pub fn add(&mut self, document: &Document) -> bool {
        let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        let mut walk = Walk { by_id, open: Vec::new(), size: self.0 };
        self.0 = walk.element(document.root_element(), &[], 1).map_or(usize::MAX, |()| walk.size);
        self.is_within_limit()
    }

    pub fn is_within_limit(&self) -> bool {
        self.0 <= LIMIT
    }
}

#[derive(Clone, Copy)]
struct Marker<'a> {
    element: Node<'a, 'a>,
    is_at_each_corner: bool,
}

struct Walk<'a> {
    by_id: FxHashMap<&'a str, Node<'a, 'a>>,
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
        for (property, id) in links(node) {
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
fn links<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let styled = node.attribute("style").into_iter().flat_map(|style| style.split(';'));
    let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
    let properties = attributes.filter(|(name, _)| *name != "style").chain(styled.filter_map(|it| it.split_once(':')));
    properties.filter_map(|(name, value)| {
        let target = if name == "href" { value } else { value.split_once("url(")?.1.split_once(')')?.0 };
        Some((name.trim(), target.trim_matches([' ', '"', '\'']).strip_prefix('#')?))
    })
}
