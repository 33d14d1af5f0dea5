//! Which language the program speaks: the one on the command line, or else the one in Settings, or else the system's.

use miau_engine::Catalog;
use miau_language::{Language, Translation};

/// The languages that come with the program or the site, and what the surroundings ask for.
#[derive(Clone)]
pub struct Languages {
    pub shipped: Vec<Translation>,
    /// From `--lang`, or from a page's address.
    pub forced: Option<String>,
    /// Best first.
    pub of_system: Vec<String>,
}

impl Languages {
    pub fn new(forced: Option<String>, of_system: Vec<String>) -> Languages {
        Languages {
            shipped: crate::platform::translations().into_iter().map(|(_, file)| file).collect(),
            forced,
            of_system,
        }
    }

    #[cfg(desktop)]
    pub fn of_desktop(forced: Option<String>) -> Languages {
        // `LC_ALL=C` asks for no translation, whatever `LANG` says.
        Languages::new(forced, sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX").collect())
    }

    /// The files of mods come last, so their messages win.
    pub fn available(&self, catalog: &Catalog) -> Vec<Translation> {
        self.shipped.iter().chain(catalog.translations()).cloned().collect()
    }

    /// Installs the first language that there is. `setting` is the player's choice, if they have made one.
    pub fn apply(&self, setting: Option<&str>, catalog: &Catalog) {
        let wanted = self.forced.as_deref().into_iter().chain(setting).chain(self.of_system.iter().map(String::as_str));
        Language::choose(wanted, &self.available(catalog)).install();
    }
}
