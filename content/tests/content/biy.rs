//! The reader of Baba Is You's levels and packs.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_content::biy::{Converted, Import, Pack, Standing, import};
use miau_content::built_in;
use miau_engine::catalog::{Color, is_emoji};
use miau_engine::level::Blocked;
use miau_engine::{Dir, Format, Game, Level, Problem, parse_moves};

use crate::biy_files::{NOTHING, STROLL, level_files, picture, tiles_file};

#[derive(Default)]
struct Folder(BTreeMap<String, Arc<[u8]>>);

impl Folder {
    fn file(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Folder {
        self.0.insert(name.into(), bytes.as_ref().into());
        self
    }

    fn level(self, stem: &str, rows: &str, settings: &str) -> Folder {
        let (tiles, settings) = level_files(rows, settings);
        self.file(&format!("{stem}.l"), tiles).file(&format!("{stem}.ld"), settings)
    }

    fn pack(&self) -> Pack<'_> {
        Pack::open("pack", "pack/", self.0.keys().cloned().collect(), &self.0)
    }

    fn import(&self) -> Import {
        import(&self.pack(), "pack").unwrap()
    }
}

fn converted(rows: &str, settings: &str) -> Converted {
    Folder::default().level("a", rows, settings).pack().level("a.l").unwrap()
}

fn from_bytes(tiles: &[u8], settings: &str) -> Result<Converted, Problem> {
    Folder::default().file("a.l", tiles).file("a.ld", settings).pack().level("a.l")
}

/// By way of its TOML, which must lose nothing.
fn loaded(level: &Converted) -> Arc<Level> {
    let loaded = level.source("a.l").unwrap().load(&built_in::library().catalog).unwrap();
    assert_eq!((&loaded.file, &loaded.warnings[..]), (&level.file, &[][..]));
    loaded.into()
}

fn wins(level: &Converted, moves: &str) -> bool {
    let mut game = Game::new(loaded(level));
    game.play_all(&parse_moves(moves).unwrap());
    game.state().won()
}

/// Oldest first.
fn names(level: &Converted) -> String {
    loaded(level).file.pieces.iter().map(|piece| piece.name.to_string()).collect::<Vec<_>>().join(" ")
}

fn text_of<'a>(import: &'a Import, path: &str) -> &'a str {
    str::from_utf8(&import.files.iter().find(|(name, _)| name == path).expect(path).1).unwrap()
}

#[test]
fn default_slots_are_read_without_the_ring() {
    // BABA IS YOU over a baba that faces left, with a rock on the ring.
    let rows = [[0, 0, 0x0003, 0, 0], [0, 0x0109, 0x0301, 0x040B, 0], [0, NOTHING, 0x0001, NOTHING, 0], [0; 5]];
    let codes = rows.as_flattened().iter().flat_map(|code| code.to_le_bytes()).collect();
    let short_facings = [vec![0; 12], vec![2]].concat();
    let level = from_bytes(&tiles_file(5, 4, &[(codes, short_facings)]), "[general]\r\nNAME=a = b\r\n").unwrap();
    assert!(level.file.to_toml().ends_with("BABA IS    YOU\n.    baba< .\n\"\"\"\n"), "{}", level.file.to_toml());
    assert_eq!((level.file.format, level.file.options.blocked), (Format::Two, Blocked::Wait));
    assert_eq!(level.file.name.as_deref(), Some("a = b"));
}

#[test]
fn a_level_plays() {
    let level = converted(STROLL, "subtitle=$2,2Go $0,3right\nspecials=1\n[specials]\n0data=sign=Two=steps");
    assert!(wins(&level, "rr") && !wins(&level, "r"));
    assert_eq!(level.file.hints, ["Go right · Two steps"]);
}

#[test]
fn ages_go_by_layer_and_then_by_column_in_an_ordinary_map() {
    let level = converted(".+key rock / wall+box .+.+door^ / . flag", "");
    assert_eq!(names(&level), "wall rock flag key box door");
    assert_eq!(level.file.pieces[5].facing, Dir::Up);
    assert!(!level.file.to_toml().contains("objects"));
}

#[test]
fn each_field_of_a_slot_changes_on_its_own() {
    let codes = [NOTHING, NOTHING, NOTHING, NOTHING, 0x0300, NOTHING, NOTHING, NOTHING, NOTHING];
    let ice_word = tiles_file(3, 3, &[(codes.map(u16::to_le_bytes).concat(), Vec::new())]);
    let with = |keys: &str| from_bytes(&ice_word, &format!("[general]\n[tiles]\n{keys}")).unwrap();
    assert!(with("object035_name=text_still").file.nouns.contains_key("still"));
    assert_eq!(with("object035_type=2").file.inert, ["ice"]);
    assert_eq!(names(&with("object035_name=rock")), "ROCK");
    assert_eq!(names(&with("object035_name=rock\nobject035_unittype=object")), "rock");
}

#[test]
fn a_name_that_is_taken_or_unfit_gets_one_like_it() {
    let level = converted("STILL still STILL:2 / player PLAYER win / EAT:2 empty EMPTY / a#b a-b E:5 / e", "");
    assert_eq!(names(&level), "STILL_ player_ EAT_ a-b_ e_ still_ PLAYER_ empty_ a-b STILL win_ EMPTY E");
    assert_eq!((level.made_up, level.needs), (vec!["EAT".into()], vec![]));
}

#[test]
fn a_noun_may_have_the_name_of_a_later_word() {
    assert!(wins(&converted("STILL IS YOU / RED IS WIN / still . red", ""), "rr"));
}

#[test]
fn letters_spell_the_words_of_the_palette() {
    let rows = "BABA IS YOU / FLAG IS W:5 I:5 N:5 / baba . flag";
    assert!(wins(&converted(rows, ""), "rr"));
    // Slot 45 is WIN. An entry past the length is a leftover.
    let palette = |length| format!("currobjlist_total={length}\n[currobjlist]\n1object=object000\n2object=object045");
    assert!(wins(&converted(rows, &palette(2)), "rr") && !wins(&converted(rows, &palette(1)), "rr"));
    assert_eq!(converted(STROLL, "").file.spellable, None);
}

#[test]
fn a_map_has_its_cursor_paths_and_icons() {
    let lists = "selectorX=1\nselectorY=1\npaths=2\nlevels=1\n\
                 [paths]\n0X=2\n0Y=1\n0object=object117\n0style=0\n1X=99\n1Y=1\n1object=object117\n1style=1\n\
                 [levels]\n0X=3\n0Y=1\n0state=1\n0file=b\n1X=1\n1Y=1\n1state=2";
    let map = converted(". . .", &format!("leveltype=1\n{lists}"));
    assert_eq!(
        (names(&map), map.file.is_map, &map.file.paths),
        ("cursor line level".into(), true, &vec!["line".into()])
    );
    assert_eq!(names(&converted(". . .", lists)), "cursor level");
}

#[test]
fn every_cut_of_a_file_is_an_error_with_its_place() {
    let (tiles, settings) = level_files(STROLL, "");
    for length in 0..tiles.len() {
        let problem = from_bytes(&tiles[..length], &settings).unwrap_err();
        assert_eq!(problem.file, "pack/a.l");
        assert!(problem.message.starts_with("byte ") && problem.message.contains("cut short"), "{problem}");
    }
}

#[test]
fn damage_is_an_error_with_its_cause() {
    let error = |tiles: &[u8], settings: &str| from_bytes(tiles, settings).unwrap_err().to_string();
    let one_layer = |side: u32, codes: Vec<u8>| error(&tiles_file(side, side, &[(codes, Vec::new())]), "[general]");
    assert!(
        one_layer(u32::MAX, Vec::new()).starts_with("pack/a.l: error: byte 30, in layer 1: the size is 4294967295")
    );
    assert!(one_layer(3, vec![0; 1 << 20]).ends_with("the tiles unpack to more than 18 bytes"));
    assert!(one_layer(3, vec![0; 16]).ends_with("expected 9 tiles, found 8"));
    assert!(one_layer(3, vec![0x77; 18]).ends_with("cell (0, 0): layer 1 has the unknown tile 0x7777"));
    assert!(error(b"%option noyywrap", "").contains("not a level file of Baba Is You"));

    let (mut tiles, _) = level_files(STROLL, "");
    assert!(error(&tiles, "").starts_with("pack/a.ld: error: there is no `[general]` section"));
    assert!(error(&tiles, "[general]\n[til").starts_with("pack/a.ld:2:1: error: a section's name has no `]`"));
    let expected = "pack/a.ld:2:1: error: general.levels: expected a whole number, found `many`";
    assert_eq!(error(&tiles, "[general]\nlevels=many"), expected);
    assert!(
        Folder::default().file("a.l", &tiles).pack().level("a.l").unwrap_err().message.starts_with("a.ld is missing")
    );
    tiles[90] ^= 0x55;
    assert!(error(&tiles, "[general]").contains("byte 79, in layer 1: the tiles "));
}

#[test]
fn nouns_without_a_picture_get_an_emoji() {
    let level = converted("baba keke cog carrot gems2 rock qqq", "");
    let emoji = |noun: &str| level.file.nouns[noun].emoji.as_deref();
    assert_eq!(["keke", "carrot", "gems2", "qqq"].map(emoji), [Some("🦊"), Some("🥕"), Some("💎"), None]);
    assert!(["baba", "cog"].map(emoji).into_iter().all(|emoji| emoji.is_some_and(is_emoji)));
    assert!(!level.file.nouns.contains_key("rock"));

    let by_picture = |rows| converted(rows, "[tiles]\nobject120_image=keke").file.nouns["qqq"].emoji.clone();
    assert_eq!((by_picture("qqq").as_deref(), by_picture("qqq keke")), (Some("🦊"), None));
}

const OWN_SPRITE: &str = "palette=own.png\n[tiles]\nobject120_image=Blob\nobject120_root=0\nobject120_colour=6,4";

fn with_pictures() -> Folder {
    Folder::default()
        .file("Palettes/own.png", picture(7, 5, [255, 200, 0]))
        .file("sprites/blob_0_1.png", picture(2, 2, [128, 255, 255]))
}

#[test]
fn a_sprite_is_multiplied_by_its_colour_in_the_palette() {
    let level = with_pictures().level("a", "wug", OWN_SPRITE).pack().level("a.l").unwrap();
    let look = &loaded(&level).file.nouns["wug"];
    let image = look.image.as_ref().unwrap();
    assert_eq!((image.path.as_str(), look.color), ("sprites/Blob-ffc800.png", Some(Color([255, 200, 0]))));
    let mut pixels = [0; 16];
    png::Decoder::new(std::io::Cursor::new(&*image.bytes)).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels[..4], [128, 200, 0, 255]);
}

#[test]
fn a_damaged_sprite_is_named_once_and_its_levels_play() {
    let folder = with_pictures().level("a", "baba", OWN_SPRITE).level("b", "baba", OWN_SPRITE);
    let account = folder.file("sprites/blob_0_1.png", "no picture").import().account;
    assert_eq!((account.summary().as_str(), account.problems.len()), ("2 of 2 levels play.", 1));
    assert!(account.to_string().contains("pack/sprites/blob_0_1.png: warning: this picture is left out"));
}

#[test]
fn only_nouns_that_hide_no_word_go_into_the_mod() {
    let folder = ["wug", "still", "rock", "zap"].iter().fold(with_pictures(), |all, it| all.level(it, it, OWN_SPRITE));
    let import = folder.level("property", "ZAP:2", "").import();
    let manifest = text_of(&import, "mod.lua");
    assert!(manifest.contains(r##"["wug"] = { image = "sprites/Blob-ffc800.png", color = "#ffc800" }"##), "{manifest}");
    assert_eq!(manifest.matches("image =").count(), 1);
    assert!(!text_of(&import, "levels/wug.toml").contains("image"));
    assert!(["still", "rock", "zap"].iter().all(|it| text_of(&import, &format!("levels/{it}.toml")).contains("image")));
}

#[test]
fn levels_come_in_the_order_of_the_maps() {
    let map = |icons: &[(&str, i32, i32)]| {
        let icon = |((file, style, number), i)| format!("{i}file={file}\n{i}style={style}\n{i}number={number}\n");
        let list: String = icons.iter().copied().zip(0..).map(icon).collect();
        format!("leveltype=1\nlevels={}\n[levels]\n{list}", icons.len())
    };
    let puzzles = ["10draft", "2draft", "extra", "first", "inner", "letter", "one", "two", "carried"];
    let folder = puzzles.iter().fold(Folder::default(), |folder, stem| folder.level(stem, STROLL, ""));
    let main = map(&[("lake", 0, 0), ("extra", 2, 0), ("two", 0, 2), ("letter", 1, 0), ("ONE", 0, 1), ("gone", 0, 3)]);
    let lake = format!("specials=1\n{}[specials]\n0data=level,carried,0,9", map(&[("main", -1, 0), ("inner", 0, 1)]));
    let folder = folder.level("main", ".", &main).level("lake", ".", &lake);
    let import = folder.file("world_data.txt", "-- A note\n[general]\nstart=main\nfirstlevel=first").import();
    let order: Vec<_> = import.account.with(Standing::Plays).map(|entry| entry.id.as_deref().unwrap()).collect();
    assert_eq!(order, ["first", "one", "two", "letter", "extra", "inner", "carried", "2draft", "10draft"]);
    assert!(text_of(&import, "maps/lake.toml").contains("format = 2"));
}

#[test]
fn the_account_says_what_each_level_needs() {
    let folder = Folder::default()
        .level("fine", STROLL, "")
        .level("property", "ZAP:2", "name=Zap")
        .level("verb", "GUARD:1", "")
        .level("cut", STROLL, "")
        .file("cut.l", "ACHTUNG!");
    let expected = "These levels play, with made-up properties that do nothing:\n  property.l (Zap) has the word ZAP\n\n\
                    These levels do not play, and are kept in unsupported/:\n  verb.l needs the word GUARD\n\n\
                    These files cannot be read:\n  \
                    pack/cut.l: error: byte 0, in the header: the file is cut short at 8 bytes\n\n\
                    pack: 2 of 4 levels play.";
    assert_eq!(folder.import().account.to_string(), expected);

    let scripted = folder.file("Lua/zap.lua", "error()").import();
    let account = scripted.account.to_string();
    assert!(account.contains("property.l (Zap) needs a script for the word ZAP") && account.contains("(Lua/zap.lua)"));
    assert!(account.ends_with("1 of 4 levels plays.") && !text_of(&scripted, "mod.lua").contains("property"));
}
