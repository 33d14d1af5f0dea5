//! `--set`.

use miau_engine::Catalog;
use miau_engine::catalog::SettingValues;
use miau_engine::data::{did_you_mean, quoted};
use miau_engine::words::fold;

use super::{Failure, Outcome};

/// Reads each `MOD:NAME=VALUE`. Of two for one setting, the later counts.
pub(super) fn read(given: &[String], catalog: &Catalog) -> Outcome<SettingValues> {
    let fault = |text: &str, cause| Failure::unusable(format!("--set {}: {cause}", quoted(text)));
    given.iter().map(|text| read_one(text, catalog).map_err(|cause| fault(text, cause))).collect()
}

fn read_one(text: &str, catalog: &Catalog) -> Result<((String, String), u16), String> {
    let parts = text.split_once('=').and_then(|(key, value)| Some((key.split_once(':')?, value)));
    let ((id, name), value) = parts.ok_or("expected MOD:NAME=VALUE, such as weather:wind=on")?;
    let (id, name) = (id.trim(), fold(name.trim()));
    let source = catalog.get(id).ok_or_else(|| {
        let guess = Some(did_you_mean(id, catalog.mods().iter().map(|each| &each.id))).filter(|it| !it.is_empty());
        let advice = guess.unwrap_or_else(|| "; enable it, or name it with --mods".into());
        format!("the mod {} is not loaded{advice}", quoted(id))
    })?;
    let setting = source.settings.get(&name).ok_or_else(|| {
        let names = Vec::from_iter(source.settings.keys().map(String::as_str)).join(", ");
        let known = if names.is_empty() { "it has none".into() } else { format!("it has {names}") };
        format!("the mod has no setting {}; {known}", quoted(&name))
    })?;
    Ok(((id.into(), name), setting.parse(value)?))
}
