//! A catalog, a disk in memory, and an editor that is driven by egui events.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, FontData, FontDefinitions, Key, Modifiers, Painter, PointerButton, Pos2, Rect};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use miau_editor::model::{Draft, Original, Snapshot};
use miau_editor::{Editor, LevelGroup, Next, Pack, Parcel, Pictures, RecoveredDraft, Request, Shared, Storage};
use miau_engine::catalog::{Asset, AssetKind, Files, Meaning, Mod, NoFiles, Picture, Vocabulary};
use miau_engine::data::parse_toml;
use miau_engine::job::{self, Runner, Task, Threads};
use miau_engine::{Catalog, Level, LevelSource, Name, Pos};

const CORE: &str = r#"
id = "core"
version = "1.0.0"
vocabulary.nouns = { miau = "🐱", wall = "🧱", rock = "🪨", flag = "🚩", water = "💧", blue = "🔷", red = "🔺" }
"#;
const SPOOKY: &str = r#"
id = "spooky"
version = "1.2.0"
vocabulary = { nouns = { ghost = "👻" }, properties = { heavy = { help = "Sits tight.", implies = ["stop"] }, sleep = { implies = ["push"] } } }
"#;

pub const WINNABLE: &str = "given = [\"MIAU IS YOU\", \"FLAG IS WIN\"]\nmap = \"\"\"\nmiau . . flag\n. . . .\n\"\"\"\n";

fn catalog_of(manifests: &[&str]) -> Catalog {
    let read = |text: &&str| {
        Arc::new(miau_content::manifest::read(&parse_toml(text).unwrap(), "mod.lua", "", &NoFiles).0.unwrap())
    };
    Catalog::build(manifests.iter().map(read).collect()).0
}

pub fn core() -> Catalog {
    catalog_of(&[CORE])
}

pub fn with_spooky() -> Catalog {
    catalog_of(&[CORE, SPOOKY])
}

pub fn source(text: &str) -> LevelSource {
    LevelSource::from_toml("level.toml", text, &NoFiles).unwrap()
}

pub fn original(text: &str) -> Original {
    Original::read(&source(text), &core()).unwrap()
}

/// The file that `text` becomes when `draft` is saved over it.
pub fn saved_over(text: &str, draft: Draft) -> String {
    Snapshot { draft, original: original(text).into(), catalog: core(), owner: None, path: None }.text()
}

/// The board with one space between cells and a slash between rows.
pub fn picture(draft: &Draft) -> String {
    let row = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
    draft.grid.to_text().lines().map(row).collect::<Vec<_>>().join(" / ")
}

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<PathBuf, String>,
    pub is_full: bool,
    /// Their lists of levels are not kept up; [`Storage::packs`] reads those.
    pub packs: Vec<Pack>,
    pub shared: Vec<Parcel>,
    pub settled: Vec<bool>,
}

impl Disk {
    pub fn read_pack(&self, pack: &Pack) -> Mod {
        let (read, problems) = miau_content::manifest::read(&pack.manifest, "mod.lua", "", &*self.files_of(pack));
        read.unwrap_or_else(|| panic!("{problems:#?}"))
    }
}

impl Storage for Disk {
    fn read_level(&self, path: &Path) -> Result<LevelSource, String> {
        let source = LevelSource::from_toml(&path.to_string_lossy(), &self.read_text(path)?, &NoFiles);
        let owner = self.packs.iter().find(|pack| path.starts_with(&pack.folder)).map(|pack| pack.id.clone());
        let mut source = source.map_err(|problem| problem.to_string())?;
        source.owner = owner;
        Ok(source)
    }

    fn read_text(&self, path: &Path) -> Result<String, String> {
        self.files.get(path).cloned().ok_or("no such file".into())
    }

    fn read_picture(&self, path: &Path, _: Option<&Path>) -> Result<Asset, String> {
        let name = path.file_name().unwrap().display().to_string();
        Asset::load(
            AssetKind::Picture,
            &name,
            &BTreeMap::from([(name.clone(), Arc::from(self.read_text(path)?.as_bytes()))]),
        )
    }

    fn write_level(&mut self, path: &Path, text: &str, _: &[&Asset]) -> Result<(), String> {
        if self.is_full {
            return Err("no space left on device".into());
        }
        self.files.insert(path.into(), text.into());
        Ok(())
    }

    fn remove_level(&mut self, path: &Path) -> Result<(), String> {
        let text = self.files.remove(path).ok_or("no such file")?;
        self.write_level(&path.with_added_extension("bak"), &text, &[])
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        self.files.get(path)?.hash(&mut hasher);
        Some(hasher.finish())
    }

    fn typed_path(&self, text: &str) -> PathBuf {
        text.into()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path == Path::new("levels")
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        self.files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        vec![("My levels".into(), "levels".into())]
    }

    fn recent(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn add_recent(&mut self, _: &Path) {}

    fn worlds(&self) -> Vec<LevelGroup> {
        let text = format!("# Kept.\nid = \"stroll\"\nname = \"Stroll\"\n{WINNABLE}");
        vec![LevelGroup { name: "Lessons".into(), levels: vec![("Stroll".into(), Next::Copy(source(&text).into()))] }]
    }

    fn packs(&self) -> Vec<Pack> {
        let listed = |pack: &Pack| self.read_pack(pack).levels.iter().map(|level| level.entry().into()).collect();
        self.packs.iter().map(|pack| Pack { levels: listed(pack), ..pack.clone() }).collect()
    }

    fn create_pack(&mut self, name: &str) -> Result<Pack, String> {
        let manifest = miau_content::pack::bare_manifest(name).into();
        self.packs.push(Pack { id: name.into(), name: name.into(), folder: name.into(), levels: Vec::new(), manifest });
        Ok(self.packs[self.packs.len() - 1].clone())
    }

    fn files_of(&self, pack: &Pack) -> Box<dyn Files> {
        let own = self.files.iter().filter_map(|(path, text)| {
            Some((path.strip_prefix(&pack.folder).ok()?.display().to_string(), Arc::<[u8]>::from(text.as_bytes())))
        });
        Box::new(BTreeMap::from_iter(own))
    }

    fn list_test(&mut self, _: &Pack, _: &str) -> Result<(), String> {
        Err("its list is computed.".into())
    }

    fn share(&mut self, _: &Shared, parcel: Parcel, _: &Catalog, runner: &dyn Runner) -> Task<Result<String, String>> {
        self.shared.push(parcel);
        Task::start(runner, job::once(|| Ok("It is sent.".into())))
    }

    fn link(&mut self, _: &Shared, site: &str, _: &Catalog) -> Result<String, String> {
        Ok(format!("{site}#link"))
    }

    fn site(&self) -> String {
        "https://example.org/".into()
    }

    fn is_in_browser(&self) -> bool {
        false
    }

    fn resolve_recovered(&mut self, _: &RecoveredDraft, restored: bool) {
        self.settled.push(restored);
    }
}

/// The files of the pictures and thumbnails that the last frame showed.
#[derive(Default)]
pub struct ShownFiles(pub Vec<String>);

impl Pictures for ShownFiles {
    fn paint(&mut self, _: &Painter, _: Rect, name: &Name, vocabulary: &Vocabulary) {
        if let Some(Meaning::Noun(look)) = vocabulary.get(name.text()).map(|entry| entry.meaning) {
            self.0.extend(look.image.as_ref().map(|image| image.path.clone()));
        }
    }

    fn paint_picture(&mut self, _: &Painter, _: Rect, _: &Picture) {}

    fn has_emoji(&self, _: &str) -> bool {
        true
    }

    fn paint_level(&mut self, _: &Painter, _: Rect, key: String, _: &dyn Fn() -> Option<Level>) {
        self.0.push(key);
    }
}

pub struct World {
    pub editor: Editor,
    pub disk: Disk,
    pub requests: Vec<Request>,
    pub shown: ShownFiles,
    pub clipboard: String,
}

/// An editor in a window of 800 by 600.
pub struct Desk(pub Harness<'static, World>);

pub const PATH: &str = "levels/a.toml";

impl Desk {
    pub fn new() -> Desk {
        let world = World {
            editor: Editor::new(with_spooky(), Arc::new(Threads::new(|| {}))),
            disk: Disk::default(),
            requests: Vec::new(),
            shown: ShownFiles::default(),
            clipboard: String::new(),
        };
        let frame = |ctx: &egui::Context, world: &mut World| {
            world.shown.0.clear();
            world.requests.extend(world.editor.show(ctx, &mut world.shown, &mut world.disk));
            if let Some(egui::OutputCommand::CopyText(text)) = ctx.output_mut(|output| output.commands.pop()) {
                world.clipboard = text;
            }
        };
        let harness = Harness::builder().with_size([800.0, 600.0]).build_state(frame, world);
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert("sans".into(), FontData::from_static(dejavu::sans::regular()).into());
        fonts.families.values_mut().for_each(|family| family.push("sans".into()));
        harness.ctx.set_fonts(fonts);
        let mut desk = Desk(harness);
        desk.frames();
        desk
    }

    /// With this text open, as the file [`PATH`].
    pub fn with(text: &str) -> Desk {
        let mut desk = Desk::new();
        desk.open(PATH, text);
        desk
    }

    pub fn open(&mut self, path: &str, text: &str) {
        let World { editor, disk, .. } = self.0.state_mut();
        disk.files.insert(path.into(), text.into());
        editor.go(Next::File(path.into()), disk);
        self.frames();
    }

    pub fn editor(&mut self) -> &mut Editor {
        &mut self.0.state_mut().editor
    }

    pub fn disk(&mut self) -> &mut Disk {
        &mut self.0.state_mut().disk
    }

    pub fn file(&self, path: &str) -> &str {
        &self.0.state().disk.files[Path::new(path)]
    }

    /// The entries of the first pack's levels, as its files have them.
    pub fn listed(&self) -> Vec<String> {
        self.0.state().disk.packs().remove(0).levels
    }

    pub fn picture(&self) -> String {
        picture(self.0.state().editor.draft())
    }

    /// Enough frames for a dialog to open and take the focus, and for the file to be looked at.
    pub fn frames(&mut self) {
        self.0.run_steps(4);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.frames();
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send(stroke(modifiers, key));
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    /// As a keyboard does it, with a key and a text for each letter, all in one frame.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            let keys: Vec<Event> =
                Key::from_name(&letter).into_iter().flat_map(|key| stroke(Modifiers::NONE, key)).collect();
            let (down, up) = keys.split_at(keys.len() / 2);
            self.0.input_mut().events.extend([down, &[Event::Text(letter)], up].concat());
        }
        self.frames();
    }

    pub fn drag_points(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send([Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]);
    }

    pub fn drag(&mut self, from: (u8, u8), to: (u8, u8)) {
        let camera = self.editor().camera();
        let [from, to] = [from, to].map(|(x, y)| camera.cell_rect(Pos::new(x, y)).center());
        self.drag_points(from, to);
    }

    pub fn click_cell(&mut self, x: u8, y: u8) {
        self.drag((x, y), (x, y));
    }

    pub fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().simulate_click();
        self.frames();
    }

    pub fn click_first(&mut self, label: &str) {
        self.0.get_all_by_label(label).next().unwrap().simulate_click();
        self.frames();
    }

    /// Opens the menu that shows `value`, and chooses from it.
    pub fn choose(&mut self, value: &str, label: &str) {
        self.0.query_all_by_value(value).next().unwrap().click();
        self.frames();
        self.0.get_all_by_label(label).last().unwrap().click();
        self.frames();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|desk| desk.shows(text));
    }

    fn wait_until(&mut self, holds: impl Fn(&Desk) -> bool) {
        for _ in 0..3000 {
            self.0.step();
            if holds(self) {
                return self.frames();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("it never came about");
    }

    /// The verdict, once all checks are done.
    pub fn verdict(&mut self) -> String {
        self.wait_until(|desk| desk.0.state().editor.verdict().is_final());
        self.editor().verdict().to_string()
    }
}

pub fn stroke(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}
