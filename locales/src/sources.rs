//! Finds the message that translates an author's text, by its `.source` attribute.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use rustc_hash::FxHashMap;

/// Message ids by the texts that they translate. Spaces and line breaks are all alike in those.
#[derive(Default)]
pub(crate) struct Sources {
    exact: FxHashMap<String, String>,
    templates: Vec<Template>,
}

/// A source with variables, such as `Touching { $thing } hurts.`
struct Template {
    id: String,
    start: String,
    /// Each variable, with the text that follows it.
    gaps: Vec<(String, String)>,
}

/// Each run of white space becomes one space.
fn evenly_spaced(text: &str) -> String {
    let mut even = Vec::from_iter(text.chars().map(|it| if it.is_whitespace() { ' ' } else { it }));
    even.dedup_by(|one, other| (*one, *other) == (' ', ' '));
    String::from_iter(even)
}

impl Sources {
    pub fn add(&mut self, resource: &FluentResource) {
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let Some(source) = message.attributes.iter().find(|it| it.id.name == "source") else { continue };
            let mut template = Template { id: message.id.name.into(), start: String::new(), gaps: Vec::new() };
            for element in &source.value.elements {
                let fixed = template.gaps.last_mut().map_or(&mut template.start, |gap| &mut gap.1);
                match element {
                    PatternElement::TextElement { value }
                    | PatternElement::Placeable {
                        expression: Expression::Inline(InlineExpression::StringLiteral { value }),
                    } => *fixed = evenly_spaced(&format!("{fixed}{value}")),
                    PatternElement::Placeable {
                        expression: Expression::Inline(InlineExpression::VariableReference { id }),
                    } => template.gaps.push((id.name.into(), String::new())),
                    PatternElement::Placeable { .. } => {}
                }
            }
            match template.gaps.is_empty() {
                true => _ = self.exact.insert(template.start, template.id),
                false => self.templates.push(template),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.exact.is_empty() && self.templates.is_empty()
    }

    pub fn exact(&self, text: &str) -> Option<&str> {
        self.exact.get(&evenly_spaced(text.trim())).map(String::as_str)
    }

    /// The last template that fits `text`, with what `translate` makes of each gap. It fits only if all gaps translate.
    pub fn fill(&self, text: &str, translate: impl Fn(&str) -> Option<String>) -> Option<(&str, Vec<(&str, String)>)> {
        let text = evenly_spaced(text.trim());
        self.templates.iter().rev().find_map(|template| {
            let (mut rest, mut values) = (text.strip_prefix(&template.start)?, Vec::new());
            for (place, (name, after)) in template.gaps.iter().enumerate() {
                let is_last = place + 1 == template.gaps.len();
                let (gap, more) = if is_last { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
                values.push((name.as_str(), translate(gap)?));
                rest = more;
            }
            Some((template.id.as_str(), values))
        })
    }
}
