//! How nouns are drawn, and the pictures that mods bring.

use resvg::tiny_skia::Pixmap;

use crate::mods::SQUARE_SVG;
use crate::sandbox::{Ran, Sandbox};

/// A rendered board has cells of this side, and half a cell of margin.
pub const CELL: u32 = 64;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>"#)
}

pub fn render(sandbox: &Sandbox, level: &str) -> Pixmap {
    sandbox.write("l.toml", level).miau(&["render", "l.toml", "--out", "l.png"]).expect(0, &[]);
    Pixmap::decode_png(&std::fs::read(sandbox.path("l.png")).unwrap()).unwrap()
}

/// Checks a mod whose one noun has this picture.
fn check_svg(body: &str) -> Ran {
    let manifest = "return { id = 'm', vocabulary = { nouns = {\n a = { image = 'a.svg' } } } }";
    Sandbox::new().write("m/a.svg", svg(body)).write("m/mod.lua", manifest).miau(&["check", "m"])
}

#[test]
fn pictures_names_and_palettes_reach_the_board() {
    let sandbox = Sandbox::new();
    let mut blue = resvg::tiny_skia::Pixmap::new(600, 600).unwrap();
    blue.fill(resvg::tiny_skia::Color::from_rgba8(0, 0, 255, 255));
    sandbox.write("m/a.svg", SQUARE_SVG).write("m/b.png", blue.encode_png().unwrap());
    let manifest = r##"return { id = "m", palette = { background = "#ff0000" },
        vocabulary = { nouns = { ["猫"] = { image = "a.svg" }, ["Ёж"] = { image = "b.png" } } },
        levels = { { id = "l", map = "猫 ёж [猫] IS YOU ЁЖ" } } }"##;
    sandbox.write("m/mod.lua", manifest).miau(&["run", "m:l", "--mods", "m"]).expect(0, &["猫 IS YOU"]);
    sandbox.miau(&["render", "m:l", "--mods", "m", "--out", "l.png"]).expect(0, &[]);
    let picture = resvg::tiny_skia::Pixmap::decode_png(&std::fs::read(sandbox.path("l.png")).unwrap()).unwrap();
    let color = |x, y| picture.pixel(x, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap();
    assert_eq!([color(1, 1), color(64, 64), color(128, 64)], [[255, 0, 0], [0, 255, 0], [0, 0, 255]]);
    sandbox.write("m/b.png", "not a picture").miau(&["check", "m"]).expect(1, &["`b.png` is not a readable PNG"]);
}

#[test]
fn an_svg_that_would_take_too_much_to_draw_is_refused() {
    let doubled =
        |depth: usize| format!(r##"<g id="g{}"><use href="#g{depth}"/><use href="#g{depth}"/></g>"##, depth + 1);
    let marker = format!(r#"<marker id="m">{}</marker>"#, r#"<circle r="1"/>"#.repeat(3000));
    let costly = [
        (format!("<style>{}</style>", "a { fill: red }".repeat(100_000)), "style rules"),
        (format!(r#"<style>.a {{ marker-mid: url(#m) }}</style>{marker}<path class="a" d="M0 0{}"/>"#, "h1v1".repeat(3000)), "markers"),
        (format!("<style>{}</style>{}", "g a { fill: red }".repeat(2000), "<rect/>".repeat(20_000)), "style rules"),
        (format!("<style>a {} {{ fill: red }}</style>{}{}", "g ".repeat(25), "<g>".repeat(50), "</g>".repeat(50)), "style rules"),
        (
            r#"<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse"><rect width="5" height="5"/></pattern>
            <rect width="10" height="10" fill="url(#p)"/>"#.to_owned(),
            "<pattern>",
        ),
        (r#"<path d="M0 0L10 10" stroke="red" stroke-dasharray="0.00002"/>"#.repeat(50), "stroke-dasharray"),
        (
            r#"<filter id="f"><feTurbulence baseFrequency="1" numOctaves="100000"/></filter>
            <rect width="10" height="10" filter="url(#f)"/>"#.to_owned(),
            "filters",
        ),
        (format!(r#"<rect id="g0" width="1" height="1"/>{}"#, (0..25).map(doubled).collect::<String>()), "<use>"),
        (r#"<g opacity="0.5"><rect width="10" height="10"/><circle r="9"/></g>"#.repeat(5000), "too many"),
    ];
    for (body, cause) in costly {
        check_svg(&body).expect(1, &["m/mod.lua:2: error:", "`a.svg` would take too long", cause]);
    }
    let ordinary = r#"<pattern id="p" width="2" height="2" patternUnits="userSpaceOnUse"><circle r="1"/></pattern>
        <style>svg .a { fill: url(#p) }</style><circle class="a" r="3"/>
        <filter id="f"><feGaussianBlur stdDeviation="0.5"/></filter>
        <rect width="9" height="9" fill="url(#p)" stroke="red" stroke-dasharray="0.1" filter="url(#f)"/>"#;
    check_svg(ordinary).expect(0, &["0 warnings"]);
}

#[test]
fn every_emoji_is_within_the_limit_on_pictures() {
    for (emoji, svg) in emojis::iter().filter_map(|emoji| Some((emoji, miau::draw::emoji_svg(emoji.as_str())?))) {
        assert_eq!(miau::draw::check_image("emoji.svg", svg.as_bytes()), Ok(None), "{emoji}");
    }
}

#[test]
fn text_in_an_svg_is_warned_of_and_the_noun_still_shows() {
    let text = r#"<text y="8">A</text>"#;
    check_svg(text).expect(0, &["mod.lua:2: warning: vocabulary.nouns.a.image: `a.svg` holds only <text>"]);
    check_svg(&format!(r#"<circle r="5"/>{text}"#)).expect(0, &["has <text>, which is not drawn"]);
    check_svg(r#"<image href="photo.png" width="9" height="9"/>"#).expect(0, &["draws nothing"]);
    let sandbox = Sandbox::new();
    let drawn = render(sandbox.write("a.svg", svg(text)), "map = 'owl'\nnouns = { owl = { image = 'a.svg' } }");
    sandbox.miau(&["run", "l.toml"]).expect(0, &["l.toml:2:", "holds only <text>"]);
    assert!(drawn == render(&sandbox, "map = 'owl'\nnouns = { owl = {} }"), "it has a lettered tile");
}

#[test]
fn a_picture_that_points_sideways_is_mirrored_to_face_the_other_way() {
    let sandbox = Sandbox::new();
    sandbox.write("a.svg", svg(r#"<rect x="5" width="5" height="5" fill="lime"/>"#));
    let green_corner = |points: &str, facing: &str| {
        let level = format!("map = 'fin{facing}'\nnouns = {{ fin = {{ image = 'a.svg', points = '{points}' }} }}");
        let picture = render(&sandbox, &level);
        let (near, far) = (CELL - 12, CELL + 12);
        let corners = [
            ("top left", near, near),
            ("top right", far, near),
            ("bottom left", near, far),
            ("bottom right", far, far),
        ];
        corners.into_iter().find(|&(_, x, y)| picture.pixel(x, y).unwrap().green() == 255).unwrap().0
    };
    let facing = |points| [">", "<", "!", "^"].map(|facing| green_corner(points, facing));
    assert_eq!(facing("right"), ["top right", "top left", "bottom right", "top left"]);
    assert_eq!(facing("left"), ["top left", "top right", "top left", "bottom right"]);
    assert_eq!(facing("up"), ["bottom right", "top left", "bottom left", "top right"]);
}

#[test]
fn two_nouns_of_one_terrain_differ_in_more_than_colour() {
    let sandbox = Sandbox::new();
    for terrain in ["liquid", "wall", "thicket", "floor"] {
        let noun = |emoji: &str| format!("{{ emoji = '{emoji}', color = '#909090', terrain = '{terrain}' }}");
        let pools = |rows: &str| {
            render(
                &sandbox,
                &format!("map = ['{rows}', '{rows}']\nnouns = {{ tea = {}, jam = {} }}", noun("🍵"), noun("🍓")),
            )
        };
        assert!(pools("tea tea . jam jam") != pools("jam jam . tea tea"), "{terrain}");
    }
}

#[test]
fn a_picture_that_points_is_not_marked_like_ground_when_it_is_you() {
    let level = "given = ['FIN IS YOU']\nmap = 'fin'\nnouns = { fin = { image = 'a.svg', points = 'right' } }";
    let picture = render(Sandbox::new().write("a.svg", SQUARE_SVG), level);
    assert!((CELL - 20..CELL + 20).all(|x| picture.pixel(x, CELL).unwrap().red() == 0));
}
