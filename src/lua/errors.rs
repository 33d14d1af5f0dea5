//! Lua's errors, and globals that have no value, as messages with a place and a likely cause.

use miau_engine::data::{did_you_mean, quoted, syntax_problem};
use miau_language::tr;

use super::evaluation::{Diagnostic, MEMORY_LIMIT, Place};
use super::syntax::Chunk;

const LONGEST_MESSAGE: usize = 500;
const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while",
];
/// Globals that other Lua programs have.
const WITHHELD: [&str; 4] = ["io", "os", "dofile", "loadfile"];

/// Explains why a manifest stopped. `last_seen` is where it was last seen running.
pub(super) fn runtime_error(error: &mlua::Error, last_seen: Option<Place>) -> Diagnostic {
    let text = match error {
        mlua::Error::CallbackError { cause, .. } => return runtime_error(cause, last_seen),
        mlua::Error::MemoryError(_) => {
            let message = tr!("lua-out-of-memory", megabytes = MEMORY_LIMIT >> 20);
            return Diagnostic { place: last_seen, message };
        }
        mlua::Error::RuntimeError(message) => message.clone(),
        other => other.to_string(),
    };
    let (message, traceback) = text.split_once("\nstack traceback:").unwrap_or((&text, ""));
    let (place, message) = match split_place(message) {
        Some((place, rest)) => (Some(place), rest),
        None => (traceback.lines().find_map(|frame| Some(split_place(frame.trim())?.0)), without_own_place(message)),
    };
    let advice = if WITHHELD.iter().any(|name| blames_global(message, name)) {
        Some(tr!("lua-advice-withheld"))
    } else {
        message.contains("stack overflow").then(|| tr!("lua-advice-recursion"))
    };
    let message: String = message.chars().take(LONGEST_MESSAGE).map(|c| if c.is_control() { ' ' } else { c }).collect();
    Diagnostic { place, message: with_advice(message, advice) }
}

fn with_advice(message: String, advice: Option<String>) -> String {
    match advice {
        Some(advice) => tr!("lua-with-advice", message, advice),
        None => message,
    }
}

/// Explains why the file `path`, which holds `text`, does not compile. The form is Lua's own, `file:line: message`.
pub(super) fn syntax_error(error: &mlua::Error, path: &str, text: &str) -> String {
    let mlua::Error::SyntaxError { message, .. } = error else { return runtime_error(error, None).message };
    let Some((Place { line, .. }, message)) = split_place(message) else { return message.clone() };
    let explained = syntax_problem(text, message, (line, 1)).message;
    let advice = syntax_advice(line_of(text, line), message).filter(|_| explained == message);
    format!("{path}:{line}: {}", with_advice(explained, advice))
}

/// The likely cause of a syntax error on this line, where that is one of the usual slips in a table.
fn syntax_advice(line: &str, message: &str) -> Option<String> {
    let is_near = |token: &str| message.ends_with(&format!("near '{token}'"));
    let has_hyphenated_key = || {
        let keys = line.rsplit('=').skip(1).filter_map(|before| before.rsplit(['{', ',']).next());
        keys.map(str::trim).any(|key| key.contains('-') && key.chars().all(|c| is_in_name(c) || c == '-'))
    };
    let advice = if let Some(keyword) = keyword_as_key(line, message) {
        if keyword == "not" { tr!("lua-advice-not-as-key") } else { tr!("lua-advice-keyword-as-key", keyword) }
    } else if message.contains("near '<\\") && !line.is_ascii() {
        tr!("lua-advice-letters")
    } else if is_near("=") && has_hyphenated_key() {
        tr!("lua-advice-hyphen")
    } else if message.starts_with("invalid escape sequence") {
        tr!("lua-advice-backslash")
    } else if is_near("[") {
        tr!("lua-advice-list")
    } else if is_near(":") || (message.starts_with("<name> expected") && line.contains(':')) {
        tr!("lua-advice-entry")
    } else if message.starts_with("'}' expected") && !message.ends_with("<eof>") {
        tr!("lua-advice-comma")
    } else {
        return None;
    };
    Some(advice)
}

/// The keyword before an `=` on this line, if Lua's message is about one of the two.
fn keyword_as_key(line: &str, message: &str) -> Option<&'static str> {
    let assigned = line.split('=').map(|before| before.trim_end().rsplit(|c| !is_in_name(c)).next());
    let keywords =
        assigned.take(line.matches('=').count()).filter_map(|name| KEYWORDS.iter().find(|it| Some(**it) == name));
    let is_blamed = |keyword: &&str| {
        message.ends_with(&format!("near '{keyword}'")) || (*keyword == "not" && message.ends_with("near '='"))
    };
    keywords.copied().find(is_blamed)
}

/// Whether an error's message names this global as its cause.
pub(super) fn blames_global(message: &str, name: &str) -> bool {
    message.contains(&format!("(global '{name}')"))
}

/// The warning for a global that was read at `place` while it had no value. `chunk` is that file, if it was parsed.
///
/// There is none for `name = name or ...`, which is how Lua gives a default.
pub(super) fn undefined_global(
    name: &str,
    place: Place,
    chunk: Option<&Chunk>,
    globals: &[String],
) -> Option<Diagnostic> {
    let line = chunk.map_or("", |chunk| line_of(chunk.text(), place.line));
    if line.replace(char::is_whitespace, "").contains(&format!("{name}={name}or")) {
        return None;
    }
    let declared = chunk.into_iter().flat_map(Chunk::declared_names);
    let others = declared.chain(globals.iter().map(String::as_str)).chain(["true", "false", "nil"]);
    let (advice, guess) = match did_you_mean(name, others.filter(|other| *other != name)) {
        _ if WITHHELD.contains(&name) => (Some(tr!("lua-advice-withheld")), String::new()),
        guess => (guess.is_empty().then(|| tr!("lua-advice-undefined")), guess),
    };
    Some(Diagnostic {
        place: Some(place),
        message: with_advice(tr!("lua-undefined", name = quoted(name), guess), advice),
    })
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn line_of(text: &str, line: u32) -> &str {
    text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default()
}

/// Splits `file.lua:12: message`.
fn split_place(text: &str) -> Option<(Place, &str)> {
    let (stem, rest) = text.split_once(".lua:")?;
    let (line, message) = rest.split_once(':')?;
    Some((Place { file: format!("{stem}.lua"), line: line.parse().ok()? }, message.trim()))
}

/// A line of the prelude means nothing to a mod's author.
fn without_own_place(message: &str) -> &str {
    message.strip_prefix("prelude:").and_then(|rest| rest.split_once(": ")).map_or(message, |(_, rest)| rest)
}
