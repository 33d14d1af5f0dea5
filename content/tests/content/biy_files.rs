//! Small levels in the file format of Baba Is You.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub const NOTHING: u16 = 0xFFFF;

/// A tile code and a facing for each cell, ring included, row by row.
pub type Layer = Vec<(u16, u8)>;

pub fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    let stream = encoder.finish().unwrap();
    [&(stream.len() as u32).to_le_bytes(), &stream[..]].concat()
}

/// A `.l` file whose layers have these tile codes and facings, which need not fit its size.
pub fn tiles_file(width: u32, height: u32, layers: &[(Vec<u8>, Vec<u8>)]) -> Vec<u8> {
    let mut file = [&b"ACHTUNG!\x05\x01MAP \x02\0\0\0\0\0LAYR\x02\0\0\0"[..], &[layers.len() as u8, 0]].concat();
    for (codes, facings) in layers {
        file.extend([width, height].map(u32::to_le_bytes).as_flattened());
        file.extend([0; 32]);
        file.extend([&b"\x02MAIN"[..], &packed(codes), b"DATA\x01\0\0\0\0", &packed(facings)].concat());
    }
    file
}

/// The `.l` and the `.ld` of a level whose rows are parted by `/`. `settings` goes on from the `[general]` section.
///
/// `rock` is an object and `ROCK` its word. Another word has its type after it, as in `IS:1`, though IS and a few
/// properties need none. `a+b` is a stack, in which `.` leaves a layer out, and `^`, `<` or `!` after a name is a
/// facing. Each name takes a spare slot, from `object120` on, in the order in which the rows have them.
pub fn level_files(rows: &str, settings: &str) -> (Vec<u8>, String) {
    let rows: Vec<Vec<&str>> = rows.split('/').map(|row| row.split_whitespace().collect()).collect();
    let (width, height) = (rows.iter().map(Vec::len).max().unwrap() + 2, rows.len() + 2);
    let (mut layers, mut names): (Vec<Layer>, Vec<&str>) = (vec![vec![(NOTHING, 0); width * height]; 3], Vec::new());
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            for (layer, part) in cell.split('+').enumerate().filter(|(_, part)| *part != ".") {
                let name = part.trim_end_matches(['^', '<', '!']);
                names.extend((!names.contains(&name)).then_some(name));
                let slot = names.iter().position(|each| *each == name).unwrap() as u16;
                let code = if slot < 13 { 0x0C00 + slot } else { 0x0D00 + slot - 13 };
                let facing = ["", "^", "<", "!"].iter().position(|mark| *mark == &part[name.len()..]).unwrap();
                layers[layer][(y + 1) * width + x + 1] = (code, facing as u8);
            }
        }
    }
    let arrays = |layer: &Layer| {
        (layer.iter().flat_map(|cell| cell.0.to_le_bytes()).collect(), layer.iter().map(|cell| cell.1).collect())
    };
    let tiles = tiles_file(width as u32, height as u32, &layers.iter().map(arrays).collect::<Vec<_>>());
    let slots: String = names.iter().zip(120..).map(|(name, slot)| slot_keys(slot, name)).collect();
    (tiles, format!("[tiles]\n{slots}[general]\n{settings}\n"))
}

fn slot_keys(slot: u32, name: &str) -> String {
    let usual_type = match name {
        "IS" => "1",
        "YOU" | "WIN" | "PUSH" | "STOP" => "2",
        _ => "0",
    };
    let (text, kind) = name.split_once(':').unwrap_or((name, usual_type));
    let (prefix, unit) = if text == text.to_lowercase() { ("", "object") } else { ("text_", "text") };
    let name = text.to_lowercase();
    format!("object{slot}_name={prefix}{name}\nobject{slot}_unittype={unit}\nobject{slot}_type={kind}\n")
}

/// Two steps to the right win it.
pub const STROLL: &str = "BABA IS YOU / FLAG IS WIN / baba . flag";

/// A PNG of one colour, with no transparency.
pub fn picture(width: u32, height: u32, color: [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&color.repeat((width * height) as usize)).unwrap();
    bytes
}
