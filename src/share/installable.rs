//! The files that let a browser install a site as an app, and play it offline.

use std::borrow::Cow;
use std::hash::BuildHasher;

use serde_json::json;

const WORKER: &str = include_str!("../../web/page/miau-offline.js");
pub(super) const WORKER_FILE: &str = "miau-offline.js";
pub(super) const MANIFEST_FILE: &str = "miau-app.webmanifest";
pub(super) const ICON_FILE: &str = "miau-icon.svg";
/// For systems that take no SVG.
pub(super) const BITMAP_ICON_FILE: &str = "miau-icon.png";
pub(super) const ICON_PIXELS: u16 = 192;

pub(super) fn manifest(title: &str, background: &str) -> String {
    let icons = json!([
        { "src": ICON_FILE, "sizes": "any", "type": "image/svg+xml" },
        { "src": BITMAP_ICON_FILE, "sizes": format!("{ICON_PIXELS}x{ICON_PIXELS}"), "type": "image/png" },
    ]);
    json!({
        "name": title, "start_url": "./", "scope": "./", "display": "standalone",
        "background_color": background, "theme_color": background, "icons": icons,
    })
    .to_string()
}

/// A service worker that keeps these files. It differs whenever one of them does, which is how a browser learns of a new export.
pub(super) fn worker(files: &[(&str, Cow<[u8]>)]) -> String {
    let edition = format!("{:x}", rustc_hash::FxBuildHasher.hash_one(files));
    let names = Vec::from_iter(files.iter().map(|file| file.0));
    format!("const SITE = {};\n{WORKER}", json!({ "edition": edition, "files": names }))
}
