//! The `mod.lua` of an imported pack. All of the pack's text goes in as string literals.

use std::collections::BTreeMap;

use miau_engine::catalog::NounDef;
use serde_json::Value;

use super::account::Account;

pub(super) fn write(account: &Account, nouns: &BTreeMap<String, NounDef>) -> String {
    let by = account.author.as_ref().map_or(String::new(), |author| format!(" by {author}"));
    let description = format!("A pack for Baba Is You{by}.");
    let texts = [
        ("id", Some(account.id.as_str())),
        ("name", Some(&account.name)),
        ("version", Some("1.0.0")),
        ("author", account.author.as_deref()),
        ("description", Some(&description)),
    ];
    let mut lines = vec!["---@type miau.Manifest".to_owned(), "return {".into()];
    lines.extend(texts.into_iter().filter_map(|(key, text)| Some(format!("  {key} = {},", literal(text?)))));
    if !nouns.is_empty() {
        lines.extend(["  vocabulary = {".into(), "    nouns = {".into()]);
        lines.extend(nouns.iter().map(|(name, noun)| format!("      [{}] = {{ {} }},", literal(name), fields(noun))));
        lines.extend(["    },".into(), "  },".into()]);
    }
    lines.push("  levels = {".into());
    let listed = account.levels.iter().filter(|entry| entry.is_listed()).flat_map(|entry| &entry.file);
    lines.extend(listed.map(|file| format!("    {},", literal(file))));
    lines.extend(["  },".into(), "}\n".into()]);
    lines.join("\n")
}

/// Every field of a noun is text.
fn fields(noun: &NounDef) -> String {
    let table = serde_json::to_value(noun).unwrap_or_default();
    let field = |(key, value): (&String, &Value)| Some(format!("{key} = {}", literal(value.as_str()?)));
    table.as_object().into_iter().flatten().filter_map(field).collect::<Vec<_>>().join(", ")
}

fn literal(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => c.escape_unicode().to_string(),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
