//! An SVG's style sheets. Every rule is tried on every element, so the work of matching them is counted.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, Element, PseudoClass, StyleSheet};

/// Comparisons of a selector's part with an element. Each takes some tens of nanoseconds.
const MOST_STEPS: usize = 30_000_000;

/// The text of each `<style>` element.
pub(super) fn sheet_texts(document: &Document) -> Vec<String> {
    let styles = document.descendants().filter(|node| node.tag_name().name() == "style");
    styles.map(|style| style.children().filter(Node::is_text).filter_map(|part| part.text()).collect()).collect()
}

pub(super) struct Styles<'a> {
    sheet: StyleSheet<'a>,
    steps: &'a Cell<usize>,
}

impl<'a> Styles<'a> {
    /// `steps` counts the work. `None` if that is over the limit.
    pub fn parse(texts: &'a [String], steps: &'a Cell<usize>) -> Option<Styles<'a>> {
        let mut sheet = StyleSheet::new();
        for text in texts {
            // The parser counts lines from the start of the text for each rule, and sorts all rules for each sheet.
            spend(steps, text.matches('{').count().saturating_mul(text.len() / 40).saturating_add(sheet.rules.len()))?;
            sheet.parse_more(text);
        }
        Some(Styles { sheet, steps })
    }

    /// The properties and values that the sheets give an element. `None` once the work is over the limit.
    pub fn of(&self, node: Node) -> Option<Vec<(&'a str, &'a str)>> {
        let element = Counted { node, steps: self.steps };
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&element));
        let declared: Vec<_> = rules.flat_map(|rule| &rule.declarations).map(|it| (it.name, it.value)).collect();
        spend(self.steps, self.sheet.rules.len() + declared.len()).map(|()| declared)
    }
}

fn spend(steps: &Cell<usize>, more: usize) -> Option<()> {
    steps.set(steps.get().saturating_add(more));
    (steps.get() <= MOST_STEPS).then_some(())
}

/// An element that has no relatives once the limit is passed, which ends any match.
#[derive(Clone, Copy)]
struct Counted<'a> {
    node: Node<'a, 'a>,
    steps: &'a Cell<usize>,
}

impl Element for Counted<'_> {
    fn parent_element(&self) -> Option<Self> {
        spend(self.steps, 1).and(self.node.parent_element()).map(|node| Counted { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        spend(self.steps, 1).and(self.node.prev_sibling_element()).map(|node| Counted { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let is_affordable = |value: &&str| spend(self.steps, 1 + value.len() / 16).is_some();
        self.node.attribute(name).filter(is_affordable).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
