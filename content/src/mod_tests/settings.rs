//! The settings that a test is played with. What the player has chosen never counts.

use miau_engine::catalog::SettingValues;
use miau_engine::data::{Field, Path, Report, did_you_mean, quoted};
use miau_engine::words::fold;
use miau_engine::{Catalog, Problem};
use miau_language::tr;
use serde_json::Value;

/// `catalog` with the values that a test's `settings` names, and every other setting at its default.
pub(super) fn choose(written: Option<&Value>, owner: &str, catalog: &Catalog) -> Result<Catalog, Vec<Problem>> {
    let report = Report::default();
    let entries =
        written.map_or(Vec::new(), |value| Field { value, path: Path::of("settings"), report: &report }.entries());
    let read = |(name, field): &(&str, Field)| {
        let key = field.check(find(name, owner, catalog))?;
        Some((key.clone(), catalog.setting(&key)?.read_value(field)?))
    };
    let values: SettingValues = entries.iter().filter_map(read).collect();
    if report.has_errors() { Err(report.into_problems()) } else { Ok(catalog.with_settings(&values)) }
}

/// A setting of the mod `owner` or of one that it requires, or any mod's as `MOD:NAME`.
fn find(written: &str, owner: &str, catalog: &Catalog) -> Result<(String, String), String> {
    let (id, name) = written.split_once(':').unwrap_or((owner, written));
    let (mods, name) = (catalog.required([id]), fold(name.trim()));
    let found = mods.iter().find(|each| each.settings.contains_key(&name));
    found.map(|found| (found.id.clone(), name.clone())).ok_or_else(|| {
        let guess = did_you_mean(&name, mods.iter().flat_map(|each| each.settings.keys()));
        tr!("test-unknown-setting", id = quoted(id), name = quoted(&name), guess)
    })
}
