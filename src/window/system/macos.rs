//! macOS: VoiceOver.

use accesskit_macos::SubclassingAdapter;

use crate::window::screen_reader::{Adapter, Listener};

pub(in crate::window) fn accessibility_adapter(listener: Listener) -> Option<Adapter> {
    // SAFETY: this is the window's view, which lasts as long as the program, and this is its thread.
    let mut adapter = unsafe {
        SubclassingAdapter::new(macroquad::miniquad::window::apple_view().cast(), listener.clone(), listener)
    };
    Some(Box::new(move |tree, has_keys| {
        adapter.update_if_active(|| tree).into_iter().for_each(|events| events.raise());
        adapter.update_view_focus_state(has_keys).into_iter().for_each(|events| events.raise());
    }))
}
