//! The system's clipboard, for text.

use macroquad::miniquad::window;

/// miniquad's clipboard offers no formats on X11, and is empty on macOS, so a desktop uses arboard. On Wayland and in
/// a browser only the window itself can reach the clipboard, and there miniquad's is used.
pub struct Clipboard {
    #[cfg(desktop)]
    desktop: Option<arboard::Clipboard>,
}

impl Clipboard {
    /// Needs the window to be open. On X11, copied text is on offer for as long as this value lives.
    pub fn open() -> Clipboard {
        Clipboard {
            #[cfg(desktop)]
            desktop: arboard::Clipboard::new().ok(),
        }
    }

    /// The text, if there is any, with `\n` ending its lines.
    pub fn get(&mut self) -> Option<String> {
        self.read().map(|text| text.replace("\r\n", "\n"))
    }

    pub fn set(&mut self, text: &str) {
        #[cfg(desktop)]
        if self.desktop.as_mut().is_some_and(|desktop| desktop.set_text(text).is_ok()) {
            return;
        }
        window::clipboard_set(text);
    }

    fn read(&mut self) -> Option<String> {
        #[cfg(desktop)]
        if let Some(desktop) = &mut self.desktop {
            return desktop.get_text().ok();
        }
        window::clipboard_get()
    }
}
