//! The editor's files: levels with their backups, the recent ones, and packs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::library::{World, WorldKind};
use miau_content::pack::MANIFEST;
use miau_editor::{LevelGroup, Next, Pack, Parcel, RecoveredDraft, Shared, Storage};
use miau_engine::catalog::{Asset, AssetKind, Files, Mod};
use miau_engine::job::{Runner, Task};
use miau_engine::{Catalog, LevelSource, Problem};
use miau_language::{authored, tr};
use serde::{Deserialize, Serialize};

use super::drafts::Drafts;
use super::workspace::{Workspace, write_with_backup};
use super::{packs, sharing};
use crate::store::{Document, Saved};

const MOST_RECENT: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// The latest first.
    files: Vec<PathBuf>,
    /// The site that the last link was for.
    #[serde(skip_serializing_if = "Option::is_none")]
    site: Option<String>,
}

impl Document for Recent {
    const FILE: &str = "editor.json";
    const FORMAT: u32 = 1;
}

pub struct Disk {
    pub workspace: std::rc::Rc<dyn Workspace>,
    pub recent: Saved<Recent>,
    pub drafts: Box<dyn Drafts>,
}

pub(super) fn describe(problem: Problem) -> String {
    let (file, detail) = (&problem.file, problem.detail());
    match problem.line {
        Some(line) => tr!("editor-problem-in-file-and-line", file, line, problem = detail),
        None => tr!("editor-problem-in-file", file, problem = detail),
    }
}

/// The file of a mod's level, unless the mod is packed or Lua built the level.
pub(super) fn level_path(
    workspace: &dyn Workspace,
    mods: &[(Arc<Mod>, PathBuf)],
    level: &LevelSource,
) -> Option<PathBuf> {
    let (_, manifest) = mods.iter().find(|(each, _)| Some(&each.id) == level.owner.as_ref())?;
    let files = workspace.files();
    Some(files.absolute(&files.path_beside(manifest, level.path_in_mod.as_ref()?)?))
}

impl Disk {
    /// The mod that has this file in its `levels` folder or lists it, by id and manifest.
    fn home_of(&self, path: &Path) -> Option<(String, PathBuf)> {
        let (files, mods) = (self.workspace.files(), self.workspace.mods());
        let path = files.absolute(path);
        let folder = path.parent().filter(|folder| folder.ends_with("levels")).and_then(Path::parent);
        if let Some(folder) = folder.filter(|folder| files.stamp(&folder.join(MANIFEST)).is_some()) {
            let manifest = folder.join(MANIFEST);
            let known = mods.iter().find(|(_, other)| *other == manifest).map(|(each, _)| each.id.clone());
            // A pack that has just been made is loaded a moment later, and its folder is named by its id.
            return Some((known.or_else(|| Some(folder.file_name()?.display().to_string()))?, manifest));
        }
        let around =
            mods.iter().filter(|(_, manifest)| manifest.parent().is_some_and(|folder| path.starts_with(folder)));
        let lists_it = |(each, _): &&(Arc<Mod>, PathBuf)| {
            each.levels.iter().any(|level| level_path(&*self.workspace, &mods, level).as_ref() == Some(&path))
        };
        around.filter(lists_it).map(|(each, manifest)| (each.id.clone(), manifest.clone())).next()
    }

    /// The file beside which a level's pictures are looked for.
    fn anchor_of(&self, level: &Path) -> PathBuf {
        self.home_of(level).map_or(level.into(), |(_, manifest)| manifest)
    }
}

impl Storage for Disk {
    fn read_level(&self, path: &Path) -> Result<LevelSource, String> {
        let files = self.workspace.files();
        let Some((owner, manifest)) = self.home_of(path) else { return files.read_level(path).map_err(describe) };
        let text = self.read_text(path)?;
        let mut source =
            LevelSource::from_toml(&path.display().to_string(), &text, &*files.beside(&manifest)).map_err(describe)?;
        source.owner = Some(owner);
        Ok(source)
    }

    fn read_text(&self, path: &Path) -> Result<String, String> {
        self.workspace.files().read_text(path).map_err(describe)
    }

    fn read_picture(&self, path: &Path, level: Option<&Path>) -> Result<Asset, String> {
        let files = self.workspace.files();
        let folder_of = |file: &Path| files.absolute(file).parent().map(PathBuf::from).unwrap_or_default();
        let (path, home) = (files.absolute(path), level.map(|level| self.anchor_of(level)));
        let anchor = home.filter(|home| path.starts_with(folder_of(home))).unwrap_or_else(|| path.clone());
        let name = path.strip_prefix(folder_of(&anchor)).unwrap_or(&path).display().to_string();
        Asset::load(AssetKind::Picture, &name.replace(std::path::MAIN_SEPARATOR, "/"), &*files.beside(&anchor))
    }

    fn write_level(&mut self, path: &Path, text: &str, assets: &[&Asset]) -> Result<(), String> {
        let (files, anchor) = (self.workspace.files(), self.anchor_of(path));
        for (place, asset) in assets.iter().filter_map(|asset| Some((files.path_beside(&anchor, &asset.path)?, asset)))
        {
            if files.stamp(&place).is_none() {
                files.write(&place, &asset.bytes).map_err(describe)?;
            } else if !files.read(&place).is_ok_and(|there| *there == *asset.bytes) {
                let file = place.display();
                return Err(match AssetKind::Picture.fits(&asset.path) {
                    true => tr!("editor-other-picture-there", file),
                    false => tr!("editor-other-music-there", file),
                });
            }
        }
        write_with_backup(files, path, text).map_err(describe)
    }

    fn remove_level(&mut self, path: &Path) -> Result<(), String> {
        let files = self.workspace.files();
        files.stamp(path).map_or(Ok(()), |_| files.rename(path, &path.with_added_extension("bak")).map_err(describe))
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        self.workspace.files().stamp(path)
    }

    fn typed_path(&self, text: &str) -> PathBuf {
        self.workspace.files().typed_path(text)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.workspace.files().is_folder(path)
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        self.workspace.files().entries(folder)
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        self.workspace.places()
    }

    fn recent(&self) -> Vec<PathBuf> {
        self.recent.files.iter().filter(|file| self.stamp(file).is_some()).cloned().collect()
    }

    fn add_recent(&mut self, path: &Path) {
        let path = self.workspace.files().absolute(path);
        if self.recent.files.first() != Some(&path) && path.to_str().is_some() {
            self.recent.update(move |recent| {
                recent.files.retain(|file| *file != path);
                recent.files.insert(0, path.clone());
                recent.files.truncate(MOST_RECENT);
            });
        }
    }

    fn worlds(&self) -> Vec<LevelGroup> {
        let (workspace, mods) = (&*self.workspace, self.workspace.mods());
        let opening = |level: &LevelSource, kind| {
            let own = (kind == WorldKind::Loose).then(|| workspace.files().absolute(level.file.as_ref()));
            let path = own.filter(|path| self.stamp(path).is_some()).or_else(|| level_path(workspace, &mods, level));
            (level.shown_title(), path.map_or_else(|| Next::Copy(level.clone().into()), Next::File))
        };
        let group = |world: &World| LevelGroup {
            name: authored(&world.name),
            levels: world.levels.iter().map(|level| opening(level, world.kind)).collect(),
        };
        workspace.library().worlds.iter().map(group).collect()
    }

    fn packs(&self) -> Vec<Pack> {
        let pack = |(each, manifest): (Arc<Mod>, PathBuf)| {
            Some(Pack {
                id: each.id.clone(),
                name: each.name.clone(),
                folder: manifest.parent().filter(|_| manifest.ends_with(MANIFEST))?.into(),
                levels: each.levels.iter().filter_map(|level| level.path_in_mod.clone()).collect(),
                manifest: each.written.manifest.clone().into(),
            })
        };
        self.workspace.mods().into_iter().filter_map(pack).collect()
    }

    fn create_pack(&mut self, name: &str) -> Result<Pack, String> {
        packs::create(&*self.workspace, name)
    }

    fn files_of(&self, pack: &Pack) -> Box<dyn Files> {
        self.workspace.files().beside(&pack.folder.join(MANIFEST))
    }

    fn list_test(&mut self, pack: &Pack, entry: &str) -> Result<(), String> {
        let path = pack.folder.join(MANIFEST);
        let changed = self.workspace.with_test(&self.read_text(&path)?, entry);
        let changed = changed.map_err(|cause| tr!("editor-manifest-not-changed", file = MANIFEST, cause))?;
        write_with_backup(self.workspace.files(), &path, &changed).map_err(describe)
    }

    fn share(
        &mut self,
        what: &Shared,
        parcel: Parcel,
        catalog: &Catalog,
        runner: &dyn Runner,
    ) -> Task<Result<String, String>> {
        Task::start(runner, sharing::send(&*self.workspace, what, parcel, catalog))
    }

    fn link(&mut self, what: &Shared, site: &str, catalog: &Catalog) -> Result<String, String> {
        let (link, site) = (sharing::link(what, site, catalog)?, site.to_owned());
        if site != self.site() {
            self.recent.update(move |recent| recent.site = Some(site.clone()));
        }
        Ok(link)
    }

    fn site(&self) -> String {
        self.recent.site.clone().or_else(|| self.workspace.site()).unwrap_or_default()
    }

    fn is_in_browser(&self) -> bool {
        self.workspace.site().is_some()
    }

    fn resolve_recovered(&mut self, found: &RecoveredDraft, restored: bool) {
        self.drafts.settle(found, restored);
    }
}
