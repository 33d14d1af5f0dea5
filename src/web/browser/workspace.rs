//! The editor's workspace in a browser. Its packs are data alone, since no Lua runs here.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use miau_content::library::{Library, World};
use miau_content::manifest;
use miau_content::pack::{MANIFEST, bare_manifest, bare_manifest_lua, id_of_bare_manifest};
use miau_content::site::Site;
use miau_engine::catalog::{AssetKind, Mod};
use miau_engine::data::{decode_text, has_errors};
use miau_engine::job::{Boxed, done};
use miau_engine::{Catalog, Problem};
use miau_language::{text, tr};

use super::drafts::StoredDrafts;
use super::files::StoredFiles;
use super::host::Editor;
use crate::app::widgets::ErrorList;
use crate::app::{Env, Go, NewContent, Output, WorkshopRequest};
use crate::archive;
use crate::editing::drafts::Drafts;
use crate::editing::{self, Delivery, FileSystem, Outbox, Upload, Workshop, Workspace};
use crate::platform::bridge::{self, Channel, Part};
use crate::platform::{LocalStorage, Storage};
use crate::share::Player;

/// The name of the world of the user's own levels. It is translated as an author's text is.
const OWN_WORLD: &str = "Your levels";
const LEVELS: &str = "/levels";
const PACKS: &str = "/packs";
/// Where pictures and level sets go that the user brings in.
const UPLOADS: &str = "/uploads";

pub fn editor(site: &Site, library: &Library) -> Option<Box<dyn Editor>> {
    site.has_editor.then(|| {
        // The page has it by the time that something is shared.
        bridge::part(Part::Glue);
        let workspace = Rc::new(BrowserWorkspace {
            files: StoredFiles { has_changed: true.into() },
            of_site: library.clone(),
            loaded: RefCell::default(),
            upload: RefCell::default(),
        });
        Box::new(BrowserEditor { workshop: Workshop::new(workspace.clone()), workspace, has_greeted: false }) as _
    })
}

struct BrowserEditor {
    workspace: Rc<BrowserWorkspace>,
    workshop: Workshop,
    has_greeted: bool,
}

impl Editor for BrowserEditor {
    fn poll(&mut self, out: &mut Output) -> Option<NewContent> {
        if !std::mem::replace(&mut self.has_greeted, true) {
            editing::tell_of_drafts(&*self.workspace, out);
        }
        self.workshop.poll(out);
        self.workspace.files.has_changed.take().then(|| {
            *self.workspace.loaded.borrow_mut() = self.workspace.load();
            NewContent { library: self.workspace.library(), level_files: Default::default() }
        })
    }

    fn errors(&self) -> Vec<ErrorList> {
        let list = |(id, problems): &(String, Vec<Problem>)| ErrorList {
            heading: tr!("editor-pack-left-out", id),
            problems: problems.iter().filter(|problem| problem.is_error()).cloned().collect(),
        };
        self.workspace.loaded.borrow().broken.iter().take(2).map(list).collect()
    }

    fn carry_out(&mut self, request: WorkshopRequest, env: &Env, out: &mut Output) -> Option<Go> {
        // What was dropped while no editor was open is not what this one is opened for.
        self.workspace.upload.take();
        self.workshop.carry_out(request, env, out)
    }

    fn take_in(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let (workspace, ending) = (&self.workspace, name.rsplit('.').next().unwrap_or_default().to_lowercase());
        let folder = match ending.as_str() {
            "zip" => {
                let id = workspace.unpack(bytes)?;
                workspace.upload.replace(Some(Upload::Pack(id)));
                return Ok(tr!("editor-upload-pack-kept", file = name));
            }
            "toml" => LEVELS,
            _ if ending == "json" || AssetKind::Picture.fits(name) => UPLOADS,
            _ => return Err(tr!("editor-upload-unknown")),
        };
        let (files, name) = (&workspace.files, name.replace(['/', '\\'], "-"));
        let same =
            Some(Path::new(folder).join(&name)).filter(|path| files.read(path).is_ok_and(|there| there == bytes));
        let path = same.unwrap_or_else(|| editing::unused_path(files, folder.as_ref(), &name));
        files.write(&path, bytes).map_err(|problem| problem.message)?;
        let line = tr!("editor-upload-kept", file = path.display());
        workspace.upload.replace(Some(Upload::File(path)));
        Ok(line)
    }
}

/// What the stored files read as.
#[derive(Default)]
struct Loaded {
    library: Arc<Library>,
    packs: Vec<(Arc<Mod>, PathBuf)>,
    /// By id.
    broken: Vec<(String, Vec<Problem>)>,
}

struct BrowserWorkspace {
    files: StoredFiles,
    of_site: Library,
    loaded: RefCell<Loaded>,
    upload: RefCell<Option<Upload>>,
}

impl BrowserWorkspace {
    fn load(&self) -> Loaded {
        let mut loaded = Loaded::default();
        for folder in self.files.entries(PACKS.as_ref()) {
            let (id, file) = (folder.file_name().unwrap_or_default().display().to_string(), folder.join(MANIFEST));
            if self.files.stamp(&file).is_none() {
                continue;
            }
            let prefix = format!("{}/", folder.display());
            match manifest::read(&bare_manifest(&id), &file.display().to_string(), &prefix, &*self.files.beside(&file))
            {
                (Some(pack), problems) if !has_errors(&problems) => loaded.packs.push((pack.into(), file)),
                (_, problems) => loaded.broken.push((id, problems)),
            }
        }
        let own = Vec::from_iter(loaded.packs.iter().map(|(pack, _)| pack.clone()));
        let (catalog, rejections) = Catalog::build([self.of_site.catalog.mods(), &own].concat());
        loaded.broken.extend(rejections.into_iter().map(|it| (it.rejected.id.clone(), it.problems)));
        let is_own = |each: &&Arc<Mod>| own.iter().any(|pack| Arc::ptr_eq(pack, each));
        let of_packs = catalog.mods().iter().filter(is_own).flat_map(World::of_pack);

        let level_files =
            self.files.entries(LEVELS.as_ref()).into_iter().filter(|path| path.extension() == Some("toml".as_ref()));
        let levels = Vec::from_iter(level_files.filter_map(|path| self.files.read_level(&path).ok()));
        let loose = (!levels.is_empty()).then(|| World { id: "own".into(), ..World::loose(OWN_WORLD, levels) });
        let worlds = self.of_site.worlds.iter().cloned().chain(of_packs).chain(loose).collect();
        Loaded { library: Library { catalog, worlds }.into(), ..loaded }
    }

    /// Adds the pack in a zip, under an id that is free, and returns that. Nothing is kept of one that does not load.
    fn unpack(&self, zip: &[u8]) -> Result<String, String> {
        let all = archive::unzip(zip)?;
        let manifests = all.iter().filter_map(|(name, bytes)| Some((name.strip_suffix(MANIFEST)?, bytes)));
        let (top, lua) = manifests
            .min_by_key(|(top, _)| top.len())
            .ok_or_else(|| tr!("editor-zip-lacks-manifest", file = MANIFEST))?;
        let lua = decode_text(lua).map_err(|problem| problem.message)?;
        let wanted = id_of_bare_manifest(&lua).ok_or_else(|| tr!("editor-zip-has-lua"))?;
        let own = all.iter().filter_map(|(name, bytes)| Some((name.strip_prefix(top)?.to_owned(), bytes.clone())));
        let (id, own) = (editing::free_id(self, wanted), std::collections::BTreeMap::from_iter(own));
        let (read, problems) = manifest::read(&bare_manifest(&id), MANIFEST, "", &own);
        let read = read.ok_or_else(|| miau_content::first_error(problems).headline())?;
        let file = Path::new(PACKS).join(&id).join(MANIFEST);
        for (name, bytes) in &read.written.files {
            let path =
                self.files.path_beside(&file, name).ok_or_else(|| tr!("editor-zip-outside-pack", file = name))?;
            self.files.write(&path, bytes).map_err(|problem| problem.message)?;
        }
        self.files.write(&file, bare_manifest_lua(&id).as_bytes()).map_err(|problem| problem.message)?;
        Ok(id)
    }
}

impl Workspace for BrowserWorkspace {
    fn files(&self) -> &dyn FileSystem {
        &self.files
    }

    fn saves(&self) -> Arc<dyn Storage> {
        Arc::new(LocalStorage)
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        [
            (text!("editor-place-levels"), LEVELS),
            (text!("editor-place-packs"), PACKS),
            (text!("editor-place-uploads"), UPLOADS),
        ]
        .map(|(name, path)| (name.into(), path.into()))
        .into()
    }

    fn library(&self) -> Arc<Library> {
        self.loaded.borrow().library.clone()
    }

    fn mods(&self) -> Vec<(Arc<Mod>, PathBuf)> {
        self.loaded.borrow().packs.clone()
    }

    fn has_mod(&self, id: &str) -> bool {
        self.library().catalog.get(id).is_some()
    }

    fn packs_folder(&self) -> Option<PathBuf> {
        Some(PACKS.into())
    }

    /// Every pack here is on.
    fn switch_on(&self, _: &Path) {}

    fn zip(&self, folder: &Path) -> Result<Vec<u8>, Problem> {
        let mut names = self.files.below(folder);
        names.retain(|name| !name.ends_with(".bak"));
        names.sort();
        let read = names.iter().map(|name| Ok((name, self.files.read(&folder.join(name))?)));
        archive::zip(read.collect::<Result<Vec<_>, Problem>>()?.into_iter()).map_err(Problem::error)
    }

    fn with_test(&self, _: &str, _: &str) -> Result<String, String> {
        Err(tr!("editor-tests-need-desktop"))
    }

    fn start_drafts(&self) -> Box<dyn Drafts> {
        Box::new(StoredDrafts::new())
    }

    fn outbox(&self, _: Delivery) -> Box<dyn Outbox> {
        Box::new(Downloads)
    }

    /// The one that is running. A site that does not offer the editor leaves that part of it unused.
    fn player(&self) -> Boxed<Result<Player, Vec<Problem>>> {
        let parts = bridge::part(Part::Player).zip(bridge::part(Part::Glue));
        let missing = || vec![Problem::error(tr!("editor-site-incomplete"))];
        done(parts.map(|(module, glue)| Player { module, glue }).ok_or_else(missing))
    }

    fn site(&self) -> Option<String> {
        Some(bridge::text_part(Part::Address)?.split(['#', '?']).next()?.into())
    }

    fn ask_for_upload(&self, extensions: &[&str]) {
        bridge::tell(Channel::ChooseFile, &Vec::from_iter(extensions.iter().map(|it| format!(".{it}"))).join(","));
    }

    fn take_upload(&self) -> Option<Upload> {
        self.upload.take()
    }
}

struct Downloads;

impl Outbox for Downloads {
    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<String, String> {
        bridge::download(name, bytes);
        Ok(tr!("editor-downloaded", file = name))
    }
}
