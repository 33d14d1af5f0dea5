//! A Lua file's syntax tree, for finding where something is written. Nothing here runs Lua.

use std::ops::ControlFlow;

pub use tree_sitter::Node;
use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

/// The parser reports every hundred steps, and is stopped after this many reports. That is about 1 MB of tables.
const MOST_REPORTS: usize = 10_000;

/// A parsed file. One with syntax errors still has its sound parts.
pub struct Chunk {
    text: String,
    tree: Tree,
}

/// The parts of a node, without its punctuation and comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|part| !part.is_extra() || part.is_error()).collect()
}

pub fn is_table(node: Node) -> bool {
    node.kind() == "table_constructor"
}

/// The value of a table's entry that has no key.
pub fn bare_value(entry: Node<'_>) -> Option<Node<'_>> {
    entry.child_by_field_name("value").filter(|_| entry.child_by_field_name("name").is_none())
}

/// The targets of an assignment, with or without `local`, each with its value.
pub fn assignments(statement: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    match (statement.kind(), parts(statement).as_slice()) {
        ("variable_declaration", &[assignment]) => assignments(assignment),
        ("assignment_statement", &[targets, values]) => {
            parts(targets).into_iter().filter(|target| target.kind() != "attribute").zip(parts(values)).collect()
        }
        _ => Vec::new(),
    }
}

impl Chunk {
    /// `None` if the file is too large.
    pub fn parse(text: String) -> Option<Chunk> {
        let (mut parser, mut reports) = (Parser::new(), 0);
        parser.set_language(&tree_sitter_lua::LANGUAGE.into()).ok()?;
        let mut count = |_: &ParseState| {
            reports += 1;
            if reports > MOST_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
        let tree =
            parser.parse_with_options(&mut read, None, Some(ParseOptions::new().progress_callback(&mut count)))?;
        Some(Chunk { text, tree })
    }

    pub fn has_errors(&self) -> bool {
        self.tree.root_node().has_error()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn text_of(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let mut pending = vec![self.tree.root_node()];
        std::iter::from_fn(move || pending.pop().inspect(|&node| pending.extend(parts(node).into_iter().rev())))
    }

    /// The names of its variables, functions and parameters.
    pub fn declared_names(&self) -> impl Iterator<Item = &str> {
        let declares = |node: &Node| matches!(node.kind(), "variable_list" | "parameters" | "function_declaration");
        let names = self.nodes().filter(declares).flat_map(parts).filter(|part| part.kind() == "identifier");
        names.map(|name| self.text_of(name))
    }

    /// What a string says, unless it has escapes.
    pub fn plain_string(&self, node: Node) -> Option<&str> {
        let content = node.child_by_field_name("content");
        let is_plain = node.kind() == "string" && content.is_none_or(|content| content.child_count() == 0);
        is_plain.then(|| content.map_or("", |content| self.text_of(content)))
    }

    /// The key in `key = value` or `["key"] = value` inside a table, or in `table.key` or `table["key"]`.
    pub fn key_of(&self, node: Node) -> Option<&str> {
        let (key, is_bracketed) = match node.kind() {
            "field" => (node.child_by_field_name("name")?, self.text_of(node).starts_with('[')),
            "dot_index_expression" => (node.child_by_field_name("field")?, false),
            "bracket_index_expression" => (node.child_by_field_name("field")?, true),
            _ => return None,
        };
        if is_bracketed { self.plain_string(key) } else { Some(self.text_of(key)) }
    }

    /// The value that a table is written with for `key`.
    pub fn value_of<'a>(&self, table: Node<'a>, key: &str) -> Option<Node<'a>> {
        parts(table).into_iter().rfind(|&entry| self.key_of(entry) == Some(key))?.child_by_field_name("value")
    }

    /// The expression that the file ends by returning.
    pub fn returned(&self) -> Option<Node<'_>> {
        let statement = parts(self.tree.root_node()).pop().filter(|last| last.kind() == "return_statement")?;
        parts(*parts(statement).first()?).first().copied()
    }

    /// The table that the file ends by returning, if that is written out in it.
    pub fn returned_table(&self) -> Option<Node<'_>> {
        Some(self.definition(self.returned()?)).filter(|&node| is_table(node))
    }

    /// The expression behind any brackets and variables. A variable is taken to hold what the file's top level last
    /// gave it before this use.
    pub fn definition<'a>(&'a self, mut expression: Node<'a>) -> Node<'a> {
        let statements = parts(self.tree.root_node());
        let mut earlier = statements.iter().rev().flat_map(|&statement| assignments(statement));
        loop {
            let behind = match expression.kind() {
                "parenthesized_expression" => parts(expression).pop(),
                "identifier" => {
                    let defines = |(target, value): &(Node, Node)| {
                        value.end_byte() <= expression.start_byte() && self.text_of(*target) == self.text_of(expression)
                    };
                    earlier.find(defines).map(|(_, value)| value)
                }
                _ => None,
            };
            let Some(behind) = behind else { return expression };
            expression = behind;
        }
    }

    /// The name in `require("name")`.
    pub fn required_module(&self, call: Node) -> Option<&str> {
        call.child_by_field_name("name").filter(|&name| self.text_of(name) == "require")?;
        self.plain_string(*parts(call.child_by_field_name("arguments")?).first()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(lua: &str) -> Option<String> {
        let chunk = Chunk::parse(lua.into())?;
        Some(chunk.plain_string(chunk.value_of(chunk.returned_table()?, "id")?)?.to_owned())
    }

    #[test]
    fn a_key_is_taken_from_the_returned_table_and_from_no_table_inside_it() {
        let table = "{ levels = { { id = 'level' } }, -- id = 'old'\n f = function() return 1 end; id = 'mod' }";
        for lua in ["return TABLE", "return (TABLE); -- end", "local m <const> = TABLE\nlocal m = m\nreturn m"] {
            assert_eq!(id(&lua.replace("TABLE", table)).as_deref(), Some("mod"), "{lua}");
        }
        assert_eq!(id("return { ['id'] = [==[mod]==], [id] = 'other' }").as_deref(), Some("mod"));
        assert_eq!([id("return make()"), id("return { id = 'a\\98' }"), id("")], [None, None, None]);
    }

    #[test]
    fn a_file_of_any_depth_or_size_is_parsed_or_given_up() {
        let nested = |depth| format!("return {{ id = 'deep', {}{} }}", "{".repeat(depth), "}".repeat(depth));
        assert_eq!(id(&nested(50_000)).as_deref(), Some("deep"));
        assert_eq!(id(&nested(5_000_000)), None);
    }
}
