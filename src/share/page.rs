//! The page round the web player, and the three forms that a site can take.

use std::borrow::Cow;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::GzEncoder;
use html_escape::encode_quoted_attribute;
use miau_content::site::Site;
use miau_engine::Catalog;
use miau_engine::catalog::{Mod, Picture};
use miau_engine::digest::Digest;

use super::contents::MASCOT;
use crate::archive;
use crate::draw::{Art, emoji_svg};

const PAGE: &str = include_str!("../../web/page/index.html");
const SCRIPT: &str = include_str!("../../web/page/miau.js");
/// Tells an exported page from anyone else's.
pub const MARK: &str = r#"<meta name="generator" content="miau export">"#;

pub const PAGE_FILE: &str = "index.html";
pub(super) const PLAYER_FILE: &str = "miau-player.wasm";
const GLUE_FILE: &str = "miau-glue.js";
const SCRIPT_FILE: &str = "miau.js";
const ICON_FILE: &str = "miau-icon.svg";
const DATA_FILE: &str = "miau-site.json";
const ICON_PIXELS: u16 = 192;

pub struct Player {
    pub module: Vec<u8>,
    /// The JavaScript that its crates need.
    pub glue: Vec<u8>,
}

/// A site with all that its page says of it.
pub struct Export {
    site: Site,
    icon: String,
    credits: String,
    /// Background, text and links.
    colors: [String; 3],
    /// What a page with no address of its own keeps its saves under.
    name_of_saves: String,
}

impl Export {
    /// `catalog` is the one that the site was packed from.
    pub fn new(site: Site, catalog: &Catalog) -> Export {
        let pack = site.featured.as_ref().and_then(|id| catalog.get(id)).map(|pack| &**pack);
        let mut palette = catalog.palette();
        pack.iter().for_each(|pack| palette.overlay(&pack.palette, true));
        let author = pack.and_then(|pack| pack.author.as_ref());
        let credits =
            author.map(|author| format!("By {author}.")).into_iter().chain(pack.and_then(|it| it.pack.credits.clone()));
        let identity = serde_json::json!([site.featured.as_ref().unwrap_or(&site.title), author]);
        Export {
            icon: icon(pack),
            credits: Vec::from_iter(credits).join(" "),
            colors: ["background", "ink", "accent"]
                .map(|key| palette.get(key).map_or("gray".into(), |it| it.to_string())),
            name_of_saves: Digest::default().with(&identity).finish(),
            site,
        }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// By name. The page is first, so that an export that was cut short is still known for one.
    pub fn files<'a>(&'a self, player: &'a Player) -> Vec<(&'a str, Cow<'a, [u8]>)> {
        let scripts = [GLUE_FILE, SCRIPT_FILE].map(|name| format!("<script src=\"{name}\"></script>")).join("\n  ");
        let page = (PAGE_FILE, self.page(ICON_FILE, "", &scripts).into_bytes().into());
        let beside = [(SCRIPT_FILE, SCRIPT.as_bytes()), (GLUE_FILE, &player.glue), (ICON_FILE, self.icon.as_bytes())];
        [page].into_iter().chain(beside.map(|(name, bytes)| (name, bytes.into()))).chain(self.fetched(player)).collect()
    }

    pub fn zip(&self, player: &Player) -> Result<Vec<u8>, String> {
        archive::zip(self.files(player).into_iter())
    }

    /// A page that has in it, compressed, what it would otherwise fetch.
    pub fn one_file(&self, player: &Player) -> Vec<u8> {
        let part = |(name, bytes): (&str, Cow<[u8]>)| {
            let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::default());
            let packed = packed.write_all(&bytes).and_then(|()| packed.finish()).expect("memory takes any bytes");
            format!("<script type=\"application/gzip\" id=\"{name}\">{}</script>", BASE64_STANDARD.encode(packed))
        };
        let code = [(GLUE_FILE, &*String::from_utf8_lossy(&player.glue)), (SCRIPT_FILE, SCRIPT)]
            .map(|(name, code)| format!("<script id=\"{name}\">{}</script>", code.replace("</script", "<\\/script")));
        let scripts = Vec::from_iter(self.fetched(player).map(part).chain(code)).join("\n  ");
        let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(&self.icon));
        self.page(&icon, &self.name_of_saves, &scripts).into_bytes()
    }

    /// What the page's script loads.
    fn fetched<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = (&'a str, Cow<'a, [u8]>)> {
        let data = serde_json::to_vec(&self.site).expect("a site is plain data");
        let sounds = self.site.sound_files().into_iter().map(|(name, bytes)| (name, bytes.into()));
        [(PLAYER_FILE, player.module[..].into()), (DATA_FILE, data.into())].into_iter().chain(sounds)
    }

    /// The gaps are filled in one pass, so that no text of an author's is taken for another gap.
    fn page(&self, icon: &str, name_of_saves: &str, scripts: &str) -> String {
        let [background, ink, accent] = &self.colors;
        let texts: [(&str, &str); 7] = [
            ("title", &self.site.title),
            ("credits", &self.credits),
            ("icon", icon),
            ("saves", name_of_saves),
            ("background", background),
            ("ink", ink),
            ("accent", accent),
        ];
        let fill = |part: &str| match part.split_once("}}") {
            Some(("scripts", rest)) => format!("{scripts}{rest}"),
            Some((gap, rest)) => {
                let text = texts.iter().find(|text| text.0 == gap).map_or("", |text| text.1);
                format!("{}{rest}", encode_quoted_attribute(text))
            }
            None => part.into(),
        };
        PAGE.split("{{").map(fill).collect()
    }
}

/// An author's own picture goes in as pixels, since an SVG could bring a script to whoever hosts it.
fn icon(pack: Option<&Mod>) -> String {
    let own = match pack.and_then(|pack| pack.pack.picture.as_ref()) {
        Some(Picture::Emoji(emoji)) => emoji_svg(emoji).map(String::from),
        Some(picture) => Art::picture(picture.clone()).paint(ICON_PIXELS).encode_png().ok().map(|png| {
            let (svg, png) = ("http://www.w3.org/2000/svg", BASE64_STANDARD.encode(png));
            format!(r#"<svg xmlns="{svg}" viewBox="0 0 1 1"><image width="1" height="1" href="data:image/png;base64,{png}"/></svg>"#)
        }),
        None => None,
    };
    own.unwrap_or_else(|| emoji_svg(MASCOT).unwrap_or_default().into())
}
