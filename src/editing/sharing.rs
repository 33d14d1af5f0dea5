//! The editor's Share: files and links from what is open, which the library may not have caught up with yet.

use miau_content::file_stems::safe_stem;
use miau_content::first_error;
use miau_content::library::Library;
use miau_content::link::Link;
use miau_editor::{Parcel, Shared};
use miau_engine::job::{Boxed, done, once, then};
use miau_engine::{Catalog, Level, LevelFile, Problem};
use miau_language::tr;

use super::workspace::{Delivery, Workspace};
use crate::share::{Export, Packer, link_to_level, link_to_pack};

pub(super) fn link(what: &Shared, site: &str, catalog: &Catalog) -> Result<String, String> {
    match what {
        Shared::Level(level, owner) => link_to_level(level, owner.as_deref(), catalog, site),
        Shared::Pack(pack, _) => {
            let library = bare(catalog).with_mods(std::slice::from_ref(pack)).map_err(|problem| problem.headline())?;
            link_to_pack(pack, &library.catalog, site)
        }
    }
}

/// It ends with a line that says where the file is.
pub(super) fn send(
    workspace: &dyn Workspace,
    what: &Shared,
    parcel: Parcel,
    catalog: &Catalog,
) -> Boxed<Result<String, String>> {
    let outbox = workspace.outbox(Delivery::ForOthers);
    let stem = match what {
        Shared::Level(level, _) => safe_stem(level.id.rsplit(':').next().unwrap_or_default()),
        Shared::Pack(pack, _) => pack.id.clone(),
    };
    if parcel == Parcel::Source {
        let file = match what {
            Shared::Level(level, owner) => {
                level_file(level, owner.as_deref(), catalog).map(|text| ("toml", text.into_bytes()))
            }
            Shared::Pack(_, folder) => workspace.zip(folder).map(|zip| ("zip", zip)),
        };
        return done(
            file.map_err(|it| it.headline())
                .and_then(|(ending, bytes)| outbox.deliver(&format!("{stem}.{ending}"), &bytes)),
        );
    }
    let (what, catalog, player) = (what.clone(), catalog.clone(), workspace.player());
    then(once(move || export(&what, &catalog)), move |export| match export {
        Err(problem) => done(Err(problem.headline())),
        Ok(export) => then(player, move |player| {
            let player = player.map_err(|problems| problems.last().map(|it| it.message.clone()).unwrap_or_default());
            done(player.and_then(|player| match parcel {
                Parcel::Page => outbox.deliver(&format!("{stem}.html"), &export.one_file(&player)),
                _ => outbox.deliver(&format!("{stem}-site.zip"), &export.zip(&player)?),
            }))
        }),
    })
}

fn bare(catalog: &Catalog) -> Library {
    Library { catalog: catalog.clone(), worlds: Vec::new() }
}

/// The level as it would travel in a link, which frees it of its pack where it can be.
fn level_file(level: &Level, owner: Option<&str>, catalog: &Catalog) -> Result<String, Problem> {
    let file = Link::level_alone(level, owner, catalog);
    if let Some(picture) = file.assets().next() {
        return Err(Problem::error(tr!("editor-share-picture-in-file", file = picture.path)));
    }
    Ok(LevelFile { id: None, ..file }.to_toml())
}

fn export(what: &Shared, catalog: &Catalog) -> Result<Export, Problem> {
    let library = match what {
        Shared::Pack(pack, _) => bare(catalog).with_mods(std::slice::from_ref(pack))?,
        Shared::Level(level, owner) => Link::of_level(level, owner.as_deref(), catalog).open()?.library()?,
    };
    let mut packer = Packer::new(&library);
    match what {
        Shared::Pack(pack, _) => packer.add_pack(&pack.id),
        Shared::Level(..) => library.levels().try_for_each(|(world, level)| packer.add(Some(world), level)),
    }
    .map_err(first_error)?;
    Ok(Export::new(packer.finish()?, &library.catalog))
}
