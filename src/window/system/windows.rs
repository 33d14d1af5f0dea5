//! Windows: the console, dropped files and screen readers.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;
use std::rc::Rc;

use egui::{Vec2, vec2};
use macroquad::miniquad::conf::Platform;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

use super::System;
use crate::window::screen_reader::{Adapter, Listener};

thread_local!(static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) });

/// Closes the console if Windows opened it for this program alone, as it does on a double click. The program is built
/// as a console program, so that a shell waits for its commands and shows what they print.
pub fn prepare(_: &mut Platform) -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list's length is given with it.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
    true
}

pub(super) fn attach() -> Rc<dyn System> {
    // SAFETY: this is the window's thread, and its OpenGL context is current.
    unsafe { SetWindowSubclass(WindowFromDC(wglGetCurrentDC()), Some(take_drops), 0, 0) };
    Rc::new(Windows)
}

/// The adapter follows the window's focus by itself.
pub(in crate::window) fn accessibility_adapter(listener: Listener) -> Option<Adapter> {
    // SAFETY: this is the window's thread, and its OpenGL context is current.
    let window = unsafe { WindowFromDC(wglGetCurrentDC()) };
    let mut adapter =
        accesskit_windows::SubclassingAdapter::new(accesskit_windows::HWND(window), listener.clone(), listener);
    Some(Box::new(move |tree, _| adapter.update_if_active(|| tree).into_iter().for_each(|events| events.raise())))
}

/// Keeps drops from miniquad, which reports none of them, and panics on a folder.
unsafe extern "system" fn take_drops(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: the first parameter of `WM_DROPFILES` is a drop's handle, and each buffer's length is given with it.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, first, second);
        }
        let drop = first as HDROP;
        for index in 0..DragQueryFileW(drop, u32::MAX, ptr::null_mut(), 0) {
            let mut name = vec![0; DragQueryFileW(drop, index, ptr::null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32);
            DROPPED.with_borrow_mut(|dropped| dropped.push(OsString::from_wide(&name[..length as usize]).into()));
        }
        DragFinish(drop);
    }
    0
}

struct Windows;

impl System for Windows {
    /// A notch is 120 units, and Windows counts to the right where egui counts to the left.
    fn points_per_wheel_unit(&self) -> Vec2 {
        vec2(-40.0, 40.0) / 120.0
    }

    fn take_dropped(&self) -> Vec<PathBuf> {
        DROPPED.take()
    }
}
