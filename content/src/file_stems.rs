//! Ids and names from anywhere as names for files.

use std::collections::BTreeSet;

/// `id` with only letters, digits, `_` and `-`, and not too long.
pub fn safe_stem(id: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '_' { c } else { '-' };
    let stem: String = id.trim().chars().take(60).map(safe).collect();
    if stem.is_empty() { "level".into() } else { stem }
}

/// The same, and different from all that is `taken` in any letter case. It is added to those.
pub fn unique_stem(id: &str, taken: &mut BTreeSet<String>) -> String {
    let stem = safe_stem(id);
    let mut candidate = stem.clone();
    for copy in 2.. {
        if taken.insert(candidate.to_lowercase()) {
            break;
        }
        candidate = format!("{stem}-{copy}");
    }
    candidate
}

/// The first words of a title in small letters, with `-` between them. It is empty if there are none.
pub fn stem_of_title(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words.take(8)).join("-").to_lowercase().chars().take(50).collect();
    stem.replace(|c: char| c != '-' && (!c.is_alphanumeric() || c.is_uppercase()), "")
}
