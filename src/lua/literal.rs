//! What a string in a Lua file says, and where each part of that is written.

use super::syntax::{Chunk, Node};

/// Operands of `..` that are looked at for one text. Variables can double their number at each step.
const MOST_OPERANDS: usize = 1000;

/// A string literal.
pub struct Literal {
    pub bytes: Vec<u8>,
    /// For each of the bytes, and then for the closing quote, its offset in the file.
    offsets: Vec<usize>,
}

impl Literal {
    pub fn read(chunk: &Chunk, node: Node) -> Option<Literal> {
        let source = Some(chunk.text_of(node).as_bytes()).filter(|_| node.kind() == "string")?;
        let is_long = *source.first()? == b'[';
        let quote = if is_long { source[1..].iter().position(|&byte| byte == b'[')? + 2 } else { 1 };
        let inside = &source[..source.len().checked_sub(quote)?];
        let mut at = quote + usize::from(is_long && inside.get(quote) == Some(&b'\n'));
        let mut literal = Literal { bytes: Vec::new(), offsets: Vec::new() };
        while let Some(&byte) = inside.get(at) {
            let length = match byte {
                b'\\' if !is_long => 1 + unescape(&inside[at + 1..], &mut literal.bytes)?,
                _ => {
                    literal.bytes.push(byte);
                    1
                }
            };
            literal.offsets.resize(literal.bytes.len(), node.start_byte() + at);
            at += length;
        }
        literal.offsets.push(node.start_byte() + inside.len());
        Some(literal)
    }
}

/// Adds what the escape after a backslash stands for to `bytes`, and returns its length.
fn unescape(escape: &[u8], bytes: &mut Vec<u8>) -> Option<usize> {
    let number = |digits: &[u8], radix| u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    let (byte, length) = match *escape.first()? {
        b'z' => return Some(1 + escape[1..].iter().take_while(|byte| b" \t\n\x0B\x0C".contains(byte)).count()),
        b'u' => {
            let end = escape.iter().position(|&byte| byte == b'}')?;
            bytes.extend(char::from_u32(number(escape.get(2..end)?, 16)?)?.encode_utf8(&mut [0; 4]).bytes());
            return Some(end + 1);
        }
        b'x' => (number(escape.get(1..3)?, 16)?, 3),
        b'0'..=b'9' => {
            let digits = escape.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
            (number(&escape[..digits], 10)?, digits)
        }
        // These letters stand for the codes from 7 on.
        other => (b"abtnvfr".iter().zip(7..).find(|pair| *pair.0 == other).map_or(other.into(), |pair| pair.1), 1),
    };
    bytes.push(byte.try_into().ok()?);
    Some(length)
}

/// Where the byte at `index` of `value` is written, if `expression` made `value` and spells that part of it out.
///
/// The expression may join literals and variables with `..`. Before its first computed part, and after its last, the
/// literals are matched with the two ends of `value`.
pub fn offset_of(chunk: &Chunk, expression: Node, value: &str, index: usize) -> Option<usize> {
    let (operands, value) = (operands(chunk, expression)?, value.as_bytes());
    let mut start = 0;
    for literal in operands.iter().map_while(Option::as_ref) {
        if !value[start..].starts_with(&literal.bytes) {
            break;
        }
        if index < start + literal.bytes.len() {
            return Some(literal.offsets[index - start]);
        }
        start += literal.bytes.len();
    }
    let mut end = value.len();
    for literal in operands.iter().rev().map_while(Option::as_ref) {
        end = value[..end].strip_suffix(&literal.bytes[..])?.len();
        if index >= end {
            return literal.offsets.get(index - end).copied();
        }
    }
    None
}

/// What `..` joins, in order. An operand that is computed is `None`.
fn operands(chunk: &Chunk, expression: Node) -> Option<Vec<Option<Literal>>> {
    let (mut pending, mut operands) = (vec![expression], Vec::new());
    while let Some(node) = pending.pop().map(|node| chunk.definition(node)) {
        match node.child_by_field_name("operator").filter(|&operator| chunk.text_of(operator) == "..") {
            Some(_) => pending.extend([node.child_by_field_name("right")?, node.child_by_field_name("left")?]),
            None => operands.push(Literal::read(chunk, node)),
        }
        if pending.len() + operands.len() > MOST_OPERANDS {
            return None;
        }
    }
    Some(operands)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The file's text from where the `?` of the string that it returns is written, or else that string's end.
    fn from_the_mark(lua: &str) -> Option<String> {
        let value: String = mlua::Lua::new().load(lua).eval().unwrap();
        let chunk = Chunk::parse(lua.into()).unwrap();
        let index = value.find('?').unwrap_or(value.len());
        offset_of(&chunk, chunk.returned().unwrap(), &value, index).map(|offset| lua[offset..].into())
    }

    #[test]
    fn a_character_is_found_as_lua_itself_reads_the_string() {
        let cases = [
            (r#"return "a\t\"\\\65\0651\x41\u{1F989}猫?b""#, "?b\""),
            ("return 'a\\\nb\\z  \n  ?b'", "?b'"),
            (r"return 'a\x3Fb'", r"\x3Fb'"),
            ("return [==[\n\n a\\n]] ?b]==]", "?b]==]"),
            ("local arrow = ' -> '\nreturn ('[a]' .. arrow) -- so\n  .. '' .. [[?b]]", "?b]]"),
            ("local bad = 'a?b' return 'a' .. bad", "?b' return 'a' .. bad"),
            ("return 'a?b' .. 5", "?b' .. 5"),
            ("return 'a' .. ('b'):rep(3) .. 'c?d' .. 'e'", "?d' .. 'e'"),
            ("return 'a' .. 'it ends'", "'"),
        ];
        for (lua, rest) in cases {
            assert_eq!(from_the_mark(lua).as_deref(), Some(rest), "{lua}");
        }
    }

    #[test]
    fn a_character_that_is_computed_has_no_place() {
        let changed = "local s = 'a!b' if s then s = 'c?d' end return s";
        for lua in ["return ('a%sb'):format('?')", "return 'a' .. string.char(63) .. 'b'", changed] {
            assert_eq!(from_the_mark(lua), None, "{lua}");
        }
    }
}
