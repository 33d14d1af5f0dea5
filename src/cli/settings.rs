//! `--set`.

use miau_engine::Catalog;
use miau_engine::catalog::SettingValues;
use miau_engine::data::{did_you_mean, quoted};
use miau_engine::words::fold;
use miau_language::tr;

use super::{Failure, Outcome};

/// Reads each `MOD:NAME=VALUE`. Of two for one setting, the later counts.
pub(super) fn read(given: &[String], catalog: &Catalog) -> Outcome<SettingValues> {
    let fault = |text: &str, cause| Failure::unusable(format!("--set {}: {cause}", quoted(text)));
    given.iter().map(|text| read_one(text, catalog).map_err(|cause| fault(text, cause))).collect()
}

fn read_one(text: &str, catalog: &Catalog) -> Result<((String, String), u16), String> {
    let parts = text.split_once('=').and_then(|(key, value)| Some((key.split_once(':')?, value)));
    let ((id, name), value) = parts.ok_or_else(|| tr!("set-expected"))?;
    let (id, name) = (id.trim(), fold(name.trim()));
    let source = catalog.get(id).ok_or_else(|| {
        let guess = Some(did_you_mean(id, catalog.mods().iter().map(|each| &each.id))).filter(|it| !it.is_empty());
        let id = quoted(id);
        guess.map_or_else(|| tr!("set-mod-not-loaded", id), |guess| tr!("set-mod-misspelt", id, guess))
    })?;
    let setting = source.settings.get(&name).ok_or_else(|| match source.settings.is_empty() {
        true => tr!("set-no-settings", name = quoted(&name)),
        false => tr!("set-unknown", name = quoted(&name), names = miau_language::list(source.settings.keys())),
    })?;
    Ok(((id.into(), name), setting.parse(value)?))
}
