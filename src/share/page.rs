//! The page round the web player, and the three forms that a site can take.

use std::borrow::Cow;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::GzEncoder;
use html_escape::encode_quoted_attribute;
use miau_content::site::Site;
use miau_engine::Catalog;
use miau_engine::catalog::Picture;
use miau_engine::digest::Digest;
use miau_language::tr;

use super::contents::MASCOT;
use super::installable::{self, BITMAP_ICON_FILE, ICON_FILE, ICON_PIXELS, MANIFEST_FILE, WORKER_FILE};
use super::{fonts, languages};
use crate::archive;
use crate::draw::{Art, emoji_svg};

const PAGE: &str = include_str!("../../web/page/index.html");
/// The last one starts the player, with what the others define.
const SCRIPT: &str = concat!(
    include_str!("../../web/page/screen-reader.js"),
    include_str!("../../web/page/gamepads.js"),
    include_str!("../../web/page/tracing.js"),
    include_str!("../../web/page/requests.js"),
    include_str!("../../web/page/miau.js"),
);
/// Tells an exported page from anyone else's.
pub const MARK: &str = r#"<meta name="generator" content="miau export">"#;

pub const PAGE_FILE: &str = "index.html";
pub(super) const PLAYER_FILE: &str = "miau-player.wasm";
const GLUE_FILE: &str = "miau-glue.js";
const SCRIPT_FILE: &str = "miau.js";
const FONT_FILES: [&str; 2] = ["miau-font.ttf", "miau-font-bold.ttf"];
const DATA_FILE: &str = "miau-site.json";

pub struct Player {
    pub module: Vec<u8>,
    /// The JavaScript that its crates need.
    pub glue: Vec<u8>,
}

/// A site with all that its page says of it.
pub struct Export {
    site: Site,
    /// The same as JSON.
    data: String,
    fonts: [Vec<u8>; 2],
    /// As SVG, and as PNG.
    icon: String,
    bitmap_icon: Vec<u8>,
    /// JSON.
    page_texts: String,
    credits: String,
    /// Background, text and links.
    colors: [String; 3],
    /// What a page with no address of its own keeps its saves under.
    name_of_saves: String,
}

impl Export {
    /// `catalog` is the one that the site was packed from.
    pub fn new(mut site: Site, catalog: &Catalog) -> Export {
        site.translations = languages::translations_for(&site);
        let data = serde_json::to_string(&site).expect("a site is plain data");
        let available =
            Vec::from_iter(site.checked_translations().map(|(_, file)| file).chain(catalog.translations().cloned()));
        let pack = site.featured.as_ref().and_then(|id| catalog.get(id)).map(|pack| &**pack);
        let mut palette = catalog.palette();
        pack.iter().for_each(|pack| palette.overlay(&pack.palette, true));
        let author = pack.and_then(|pack| pack.author.as_ref());
        let by = author.map(|author| tr!("page-by", author));
        let credits = by.into_iter().chain(pack.and_then(|it| it.pack.credits.clone()));
        let identity = serde_json::json!([site.featured.as_ref().unwrap_or(&site.title), author]);
        let picture = pack.and_then(|pack| pack.pack.picture.clone()).unwrap_or(Picture::Emoji(MASCOT.into()));
        let bitmap_icon = Art::picture(picture.clone()).paint(ICON_PIXELS).encode_png().unwrap_or_default();
        Export {
            fonts: fonts::for_texts(&data),
            data,
            icon: icon(&picture, &bitmap_icon),
            bitmap_icon,
            page_texts: languages::page_texts(&available),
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
        let links = format!(
            "<link rel=\"manifest\" href=\"{MANIFEST_FILE}\">\n  <link rel=\"apple-touch-icon\" href=\"{BITMAP_ICON_FILE}\">"
        );
        let manifest = installable::manifest(&self.site.title, &self.colors[0]);
        let mut files: Vec<(&str, Cow<[u8]>)> = vec![
            (PAGE_FILE, self.page(ICON_FILE, "", &links, &scripts).into_bytes().into()),
            (SCRIPT_FILE, SCRIPT.as_bytes().into()),
            (GLUE_FILE, player.glue[..].into()),
            (ICON_FILE, self.icon.as_bytes().into()),
            (BITMAP_ICON_FILE, self.bitmap_icon[..].into()),
            (MANIFEST_FILE, manifest.into_bytes().into()),
        ];
        files.extend(self.fetched(player));
        files.push((WORKER_FILE, installable::worker(&files).into_bytes().into()));
        files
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
        self.page(&icon, &self.name_of_saves, "", &scripts).into_bytes()
    }

    /// What the page's script loads.
    fn fetched<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = (&'a str, Cow<'a, [u8]>)> {
        let fonts = FONT_FILES.into_iter().zip(self.fonts.iter().map(Vec::as_slice));
        let always = [(PLAYER_FILE, &player.module[..]), (DATA_FILE, self.data.as_bytes())].into_iter().chain(fonts);
        always.chain(self.site.sound_files()).map(|(name, bytes)| (name, bytes.into()))
    }

    /// The gaps are filled in one pass, so that no text of an author's is taken for another gap.
    fn page(&self, icon: &str, name_of_saves: &str, links: &str, scripts: &str) -> String {
        let [background, ink, accent] = &self.colors;
        let texts: [(&str, &str); 9] = [
            ("language", self.site.language.as_deref().unwrap_or_default()),
            ("texts", &self.page_texts),
            ("title", &self.site.title),
            ("credits", &self.credits),
            ("icon", icon),
            ("saves", name_of_saves),
            ("background", background),
            ("ink", ink),
            ("accent", accent),
        ];
        let fill = |part: &str| match part.split_once("}}") {
            Some(("links", rest)) => format!("{links}{rest}"),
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
fn icon(picture: &Picture, png: &[u8]) -> String {
    let emoji = if let Picture::Emoji(emoji) = picture { emoji_svg(emoji).or(emoji_svg(MASCOT)) } else { None };
    emoji.map(String::from).unwrap_or_else(|| {
        let (svg, png) = ("http://www.w3.org/2000/svg", BASE64_STANDARD.encode(png));
        format!(r#"<svg xmlns="{svg}" viewBox="0 0 1 1"><image width="1" height="1" href="data:image/png;base64,{png}"/></svg>"#)
    })
}
