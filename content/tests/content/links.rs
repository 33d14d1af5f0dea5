//! Levels and packs in addresses.

use std::io::Write;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miau_content::built_in;
use miau_content::library::Library;
use miau_content::link::Link;
use miau_engine::{Catalog, limits};
use serde_json::json;

use crate::packs::{WALK, pack};

const SITE: &str = "https://example.org/miau/";

fn open(address: &str) -> Result<Library, String> {
    Link::read(address)?.0.open().and_then(|guest| guest.library()).map_err(|problem| problem.to_string())
}

fn hashes(library: &Library) -> Vec<String> {
    library.levels().map(|(world, level)| library.load(level, Some(world)).unwrap().fingerprint()).collect()
}

fn address_of(json: &str) -> String {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(json.as_bytes()).unwrap();
    format!("{SITE}#miau1={}", BASE64_URL_SAFE_NO_PAD.encode(packed.finish().unwrap()))
}

fn first_level() -> String {
    let library = built_in::library();
    let (world, source) = library.levels().next().unwrap();
    Link::of_level(&library.load(source, Some(world)).unwrap(), None, &library.catalog).address(SITE).unwrap()
}

#[test]
fn every_built_in_level_plays_the_same_from_its_link() {
    let library = built_in::library();
    for (world, source) in library.levels() {
        let level = library.load(source, Some(world)).unwrap();
        let address = Link::of_level(&level, None, &library.catalog).address(SITE).unwrap();
        assert_eq!(hashes(&open(&address).unwrap()), [level.fingerprint()]);
    }
}

#[test]
fn a_pack_keeps_its_nouns_worlds_and_ending() {
    let keys = json!({
        "vocabulary": { "nouns": { "bee": "🐝" } },
        "levels": [{ "id": "hive", "map": "miau bee" }],
        "pack": { "ending": "Home.", "worlds": [{ "name": "Far", "needs": 1, "levels": ["b.toml"] }] },
    });
    let pack = pack(keys, &[("b.toml", WALK)]);
    let own = Library::new(Catalog::build(vec![built_in::core(), pack.clone()]).0, Vec::new());
    let linked = open(&Link::of_pack(&pack, [].into_iter(), &own.catalog).unwrap().address(SITE).unwrap()).unwrap();
    assert_eq!(hashes(&linked), hashes(&own));
    let copy = &linked.catalog.get("p").unwrap().pack;
    assert_eq!((&copy.worlds, &copy.ending), (&pack.pack.worlds, &pack.pack.ending));
}

#[test]
fn a_link_outlives_what_mail_and_chat_do_to_it() {
    let address = first_level();
    let (start, end) = address.split_at(90);
    for text in [
        format!("<{address}>"),
        format!("Try {address}. Fun!"),
        format!("{start}\r\n  {end}\n"),
        format!("{address} bye"),
    ] {
        assert_eq!(hashes(&open(&text).unwrap()), hashes(&open(&address).unwrap()));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let address = first_level();
    for end in SITE.len() + "#miau1=".len()..address.len() - 8 {
        assert!(open(&address[..end]).unwrap_err().contains("cut short"), "at {end}");
    }
}

#[test]
fn a_strangers_link_is_held_to_the_limits() {
    let level = |text: &str| address_of(&json!({ "level": { "text": text } }).to_string());
    let with_mod = |manifest| address_of(&json!({ "mods": [{ "manifest": manifest, "files": {} }] }).to_string());
    for (address, cause) in [
        (format!("{SITE}#miau1={}", "A".repeat(limits::LINK_CHARS + 1)), "over the limit"),
        (address_of(&" ".repeat(limits::LINK_BYTES + 1)), "unpacks to more"),
        (address_of(&"[".repeat(100_000)), "damaged"),
        (format!("{SITE}#miau2=AAAA"), "newer version"),
        (address_of("{}"), "no level"),
        (with_mod(json!({ "id": "core", "version": "9.0.0", "levels": [{ "id": "a", "map": "." }] })), "core"),
        (with_mod(json!({ "id": "loud", "version": "1.0.0", "music": "a.ogg" })), "cannot hold a sound"),
    ] {
        assert!(open(&address).is_err_and(|error| error.contains(cause)), "{cause}: {:?}", open(&address).err());
    }
    let wide = open(&level("width = 300\nmap = 'miau'")).unwrap();
    assert!(wide.load(&wide.worlds[0].levels[0], None).unwrap_err()[0].message.contains("256"));
}
