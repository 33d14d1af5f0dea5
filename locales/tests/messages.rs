//! Holds the source, the English files and the translations to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use miau_language::Translation;
use proc_macro2::{Spacing, TokenStream, TokenTree};

const TRANSLATED: [&str; 3] = ["de", "es", "ja"];
const HERE: &str = env!("CARGO_MANIFEST_DIR");

type Variables = BTreeSet<String>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn add_variables(pattern: &Pattern<&str>, found: &mut Variables) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = found.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the built-in files use only variables, choices and quoted text: {other:?}"),
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_variables(&variant.value, found));
        }
    }
}

/// Each message as `id`, and each attribute as `id.name`.
fn messages(tag: &str) -> BTreeMap<String, Variables> {
    let mut all = BTreeMap::new();
    for path in files_in(&Path::new(HERE).join(tag)) {
        let text = fs::read_to_string(&path).unwrap();
        Translation::new(tag, &text).unwrap_or_else(|fault| panic!("{}: {fault:?}", path.display()));
        for entry in fluent_syntax::parser::parse_runtime(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let attributes =
                message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
            for (id, pattern) in
                message.value.iter().map(|value| (message.id.name.to_string(), value)).chain(attributes)
            {
                let mut variables = Variables::new();
                add_variables(pattern, &mut variables);
                assert!(all.insert(id.clone(), variables).is_none(), "{tag} has {id} twice");
            }
        }
    }
    all
}

fn add_uses(tokens: TokenStream, uses: &mut Vec<(String, Variables)>) {
    let tokens = Vec::from_iter(tokens);
    let is = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(it) if it.as_char() == sign);
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        add_uses(group.stream(), uses);
        let [.., TokenTree::Ident(name), bang] = &tokens[..place] else { continue };
        let inside = Vec::from_iter(group.stream());
        let Some(TokenTree::Literal(id)) = inside.first().filter(|_| is(bang, '!') && (name == "tr" || name == "text"))
        else {
            continue;
        };
        let variables = inside.split(|token| is(token, ',')).filter_map(|argument| match argument {
            [TokenTree::Ident(name)] => Some(name.to_string()),
            [TokenTree::Ident(name), TokenTree::Punct(sign), ..]
                if sign.as_char() == '=' && sign.spacing() == Spacing::Alone =>
            {
                Some(name.to_string())
            }
            _ => None,
        });
        uses.push((id.to_string().trim_matches('"').into(), variables.collect()));
    }
}

fn uses() -> Vec<(String, Variables)> {
    let mut uses = Vec::from(["language-name", "list-separator"].map(|id| (id.to_string(), Variables::new())));
    for folder in ["src", "../engine/src", "../content/src", "../editor/src", "../src"] {
        for path in
            files_in(&Path::new(HERE).join(folder)).iter().filter(|path| path.extension().is_some_and(|it| it == "rs"))
        {
            add_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
        }
    }
    uses
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn each_message_that_the_source_uses_is_in_english_and_gets_its_variables() {
    let english = messages("en");
    assert_none(uses().into_iter().filter_map(|(id, given)| match english.get(&id) {
        None => Some(format!("{id} is missing")),
        Some(needed) => (*needed != given).then(|| format!("{id} has {needed:?}, and is given {given:?}")),
    }));
}

#[test]
fn each_english_message_is_used() {
    let used = BTreeSet::from_iter(uses().into_iter().map(|(id, _)| id));
    assert_none(messages("en").into_keys().filter(|id| !used.contains(id) && !id.starts_with("word-")));
}

#[test]
fn each_language_has_each_message_and_no_other() {
    let english = messages("en");
    for tag in TRANSLATED {
        let own = messages(tag);
        let missing = english.keys().filter(|id| !own.contains_key(*id)).map(|id| format!("{tag} lacks {id}"));
        let unfit =
            own.iter().filter_map(|(id, variables)| match english.get(id).or(own.get(&format!("{id}.source"))) {
                None if id.ends_with(".source") || id.ends_with(".tile") => None,
                None => Some(format!("{tag} has {id}, which English has not")),
                // A language may have no need of what only chooses a form, and the files say which variables do.
                Some(offered)
                    if variables.is_subset(offered)
                        && offered.difference(variables).all(|it| it.starts_with("is_") || it == "count") =>
                {
                    None
                }
                Some(offered) => Some(format!("{tag}'s {id} has {variables:?}; expected {offered:?}")),
            });
        assert_none(missing.chain(unfit));
    }
}
