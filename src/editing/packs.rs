//! New packs: an empty one, and copies of what a link holds.

use miau_content::file_stems::stem_of_title;
use miau_content::link::{Guest, Offer};
use miau_content::pack::{MANIFEST, PACK_FILE, Portable, bare_manifest, bare_manifest_lua};
use miau_editor::{Next, Pack};
use miau_engine::catalog::CORE;
use miau_engine::data::quoted;
use miau_language::tr;

use super::disk::describe;
use super::workspace::Workspace;

pub(super) fn create(workspace: &dyn Workspace, name: &str) -> Result<Pack, String> {
    let manifest = serde_json::Map::from_iter([("name".into(), name.into())]);
    install(workspace, &free_id(workspace, name), name, &Portable { manifest, files: Default::default() })
}

/// Makes what a link holds the user's own, and says how to open that. Mods that it needs are added unless they are in use.
pub(super) fn remix(workspace: &dyn Workspace, guest: &Guest) -> Result<Next, String> {
    let pack = if let Offer::Pack(pack) = &guest.offer { Some(pack) } else { None };
    let catalog = guest.library().map_err(|problem| problem.headline())?.catalog;
    for needed in guest.mods.iter().filter(|each| pack.is_none_or(|pack| pack.id != each.id)) {
        if workspace.library().catalog.get(&needed.id).is_none() {
            install(workspace, &needed.id, &needed.name, &Portable::words_of(needed))?;
        }
    }
    match &guest.offer {
        Offer::Level(world) => Ok(Next::Copy(world.levels[0].clone().into())),
        Offer::Pack(pack) => {
            let mut copy = Portable::whole(pack, &catalog).map_err(|problem| problem.headline())?;
            copy.manifest.insert("name".into(), pack.name.clone().into());
            Ok(Next::Pack(install(workspace, &free_id(workspace, &pack.id), &pack.name, &copy)?.into()))
        }
    }
}

/// An id after `name` that no mod has.
pub fn free_id(workspace: &dyn Workspace, name: &str) -> String {
    let stem = Some(stem_of_title(name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "my-pack".into());
    let has_folder =
        |id: &str| workspace.packs_folder().is_some_and(|all| workspace.files().stamp(&all.join(id)).is_some());
    let mut ids = std::iter::once(stem.clone()).chain((2..u32::MAX).map(|copy| format!("{stem}-{copy}")));
    ids.find(|id| id != CORE && !workspace.has_mod(id) && !has_folder(id)).unwrap_or(stem)
}

/// `mod.lua` is written last, since it is what makes the folder a mod.
fn install(workspace: &dyn Workspace, id: &str, name: &str, contents: &Portable) -> Result<Pack, String> {
    let (files, folder) =
        (workspace.files(), workspace.packs_folder().ok_or_else(|| tr!("editor-no-data-folder"))?.join(id));
    if files.stamp(&folder).is_some() {
        return Err(tr!("editor-folder-in-the-way", folder = folder.display(), id = quoted(id)));
    }
    let manifest = folder.join(MANIFEST);
    let outside = |name: &str| tr!("editor-outside-pack", file = quoted(name));
    let places = contents
        .files
        .iter()
        .map(|(name, bytes)| Ok((files.path_beside(&manifest, name).ok_or_else(|| outside(name))?, bytes)));
    for (path, bytes) in places.collect::<Result<Vec<_>, String>>()? {
        files.write(&path, bytes).map_err(describe)?;
    }
    files.write(&folder.join(PACK_FILE), contents.to_pack_file().as_bytes()).map_err(describe)?;
    files.write(&manifest, bare_manifest_lua(id).as_bytes()).map_err(describe)?;
    workspace.switch_on(&folder);
    let folder = files.absolute(&folder);
    Ok(Pack { id: id.into(), name: name.into(), folder, levels: Vec::new(), manifest: bare_manifest(id).into() })
}
