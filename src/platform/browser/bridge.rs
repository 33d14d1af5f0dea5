//! The functions that `web/page/miau.js` lends the player. Each wrapper is safe: the page touches only the memory that
//! it is pointed to, and only during the call.

use crate::platform::Storage;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// The page answers a request by holding bytes, and returning how many. This copies them out.
    fn miau_take(into: *mut u8);
    /// -1 if the page has no such part.
    fn miau_part(part: Part) -> isize;
    /// -1 if there is no such item, -2 if storage is refused.
    fn miau_read(name: *const u8, name_length: usize) -> isize;
    /// 0 if written, -1 if storage is full, -2 if it is refused.
    fn miau_write(name: *const u8, name_length: usize, text: *const u8, length: usize) -> isize;
    /// A JSON list of the names that begin so, without that beginning.
    fn miau_list(prefix: *const u8, prefix_length: usize) -> isize;
    fn miau_remove(name: *const u8, name_length: usize);
    fn miau_download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    fn miau_tell(channel: Channel, text: *const u8, length: usize);
    fn miau_play(samples: *const f32, count: usize, rate: u32, loudness: f32);
    fn miau_loop_recording(wav: *const u8, length: usize, id: u32, loudness: f32);
    fn miau_sound(what: SoundUse, name: *const u8, name_length: usize, loudness: f32);
    /// -1 if the player gave no answer.
    fn miau_ask(question: *const u8, question_length: usize, text: *const u8, length: usize) -> isize;
    /// JSON: the width of a text, and each run of ink in it. -1 if the browser cannot draw it.
    fn miau_trace(text: *const u8, length: usize, is_bold: bool) -> isize;
    /// JSON: the status and the body of the answer to a request. -1 while there is none.
    safe fn miau_reply(id: u32) -> isize;
    safe fn miau_is(condition: Condition) -> bool;
    safe fn miau_wake_in(seconds: f64);
    safe fn miau_set_depth(screens: usize);
}

/// Where a text goes. The page lists these in the same order.
#[repr(u32)]
pub enum Channel {
    Title,
    Narration,
    Screen,
    Failure,
    /// The page is to ask the user for a file of these kinds.
    ChooseFile,
    /// While this is not empty, the browser is not to act on keys with Ctrl, or on F5.
    TakeShortcuts,
    /// The screen for a screen reader, as JSON.
    Outline,
    /// The tag of the language.
    Language,
    /// JSON: the id, the method, the address, the token and the body of a request to make.
    Fetch,
}

/// What the page can hand over. It lists these in the same order.
#[repr(u32)]
pub enum Part {
    Site,
    Address,
    /// The next file that the user has chosen or dropped: first its name, and then its bytes.
    UploadName,
    Upload,
    Player,
    /// The page fetches it when it is first asked for, and has it a moment later.
    Glue,
    Font,
    BoldFont,
    /// The language in the page's address, which may be empty, and then those of the browser, all parted by commas.
    Languages,
    /// JSON: what gamepads have done since this was last asked, if anything.
    Gamepads,
    /// The next thing that a screen reader has asked for: an action, a space and an id.
    Request,
    /// 24 bytes for a secret.
    Random,
}

/// What is to be done with a sound file. The page lists these in the same order.
#[repr(u32)]
pub enum SoundUse {
    /// It is fetched now, so that it is not late when it is first played.
    Prepare,
    Play,
    /// It becomes the music. With an empty name there is none.
    Loop,
}

/// What the page can be asked. It lists these in the same order.
#[repr(u32)]
pub enum Condition {
    Hidden,
    ReducingMotion,
    Probed,
    /// A finger has come down since this was last asked.
    NewlyTouched,
    /// The last input was a touch, or there has been none on a device that is made for them.
    UsingTouch,
    /// The browser's Back was used since this was last asked.
    WentBack,
    /// The browser has left full screen, or refused it, since this was last asked.
    LeftFullScreen,
}

fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    unsafe { miau_take(bytes.as_mut_ptr()) };
    bytes
}

pub fn part(part: Part) -> Option<Vec<u8>> {
    Some(take(unsafe { miau_part(part) }.try_into().ok()?))
}

pub fn text_part(wanted: Part) -> Option<String> {
    String::from_utf8(part(wanted)?).ok()
}

/// Has the browser save a file for the user.
pub fn download(name: &str, bytes: &[u8]) {
    unsafe { miau_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

pub fn tell(channel: Channel, text: &str) {
    unsafe { miau_tell(channel, text.as_ptr(), text.len()) }
}

/// Has the player type in a field of the browser's own, which starts with `text`. Only that brings up a phone's keyboard.
pub fn ask(question: &str, text: &str) -> Option<String> {
    let length = unsafe { miau_ask(question.as_ptr(), question.len(), text.as_ptr(), text.len()) };
    String::from_utf8(take(length.try_into().ok()?)).ok()
}

/// The width of a text as the browser draws it, and each run of ink as its row, its start and its end. All in pixels.
pub fn trace(text: &str, is_bold: bool) -> Option<(f32, Vec<[f32; 3]>)> {
    serde_json::from_slice(&take(unsafe { miau_trace(text.as_ptr(), text.len(), is_bold) }.try_into().ok()?)).ok()
}

pub fn reply(id: u32) -> Option<(u16, String)> {
    Some(serde_json::from_slice(&take(miau_reply(id).try_into().ok()?)).unwrap_or_default())
}

pub fn play(samples: &[f32], rate: u32, loudness: f32) {
    unsafe { miau_play(samples.as_ptr(), samples.len(), rate, loudness) }
}

/// `name` is that of a file beside the page.
pub fn sound(what: SoundUse, name: &[u8], loudness: f32) {
    unsafe { miau_sound(what, name.as_ptr(), name.len(), loudness) }
}

/// Makes a WAV the music. One with the `id` of the last goes on from where it was.
pub fn loop_recording(wav: &[u8], id: u32, loudness: f32) {
    unsafe { miau_loop_recording(wav.as_ptr(), wav.len(), id, loudness) }
}

pub fn is(condition: Condition) -> bool {
    miau_is(condition)
}

/// Asks for a frame no later than this. Input brings one anyway.
pub fn wake_in(seconds: f64) {
    miau_wake_in(seconds);
}

/// Says how many screens lie above the title, so that the browser's Back can lead through them.
pub fn set_depth(screens: usize) {
    miau_set_depth(screens);
}

/// Files as items of the page's `localStorage`. Saves are JSON, so they are kept as text.
pub struct LocalStorage;

const REFUSED: miau_language::Text = miau_language::text!("storage-refused");

impl LocalStorage {
    /// Every name below a folder, at any depth, without the folder's own.
    pub fn below(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{}/", folder.trim_end_matches('/'));
        let length = unsafe { miau_list(prefix.as_ptr(), prefix.len()) };
        length.try_into().ok().and_then(|length| serde_json::from_slice(&take(length)).ok()).unwrap_or_default()
    }

    pub fn remove(&self, name: &str) {
        unsafe { miau_remove(name.as_ptr(), name.len()) }
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match unsafe { miau_read(name.as_ptr(), name.len()) } {
            length @ 0.. => Ok(Some(take(length as usize))),
            -1 => Ok(None),
            _ => Err(REFUSED.into()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        match unsafe { miau_write(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) } {
            0 => Ok(()),
            -1 => Err(miau_language::tr!("storage-full")),
            _ => Err(REFUSED.into()),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.below(folder).into_iter().filter(|name| !name.contains('/')).collect()
    }

    fn describe(&self, name: &str) -> String {
        miau_language::tr!("storage-place", name)
    }
}
