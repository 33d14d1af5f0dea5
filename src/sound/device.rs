//! The audio device.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::decode::CHANNELS;
use super::{Mixer, Order, Studio};

/// After this long with nothing to play the device is stopped, so that it costs nothing.
const IDLE: Duration = Duration::from_secs(5);

/// Carries out each order that arrives, until the sender is dropped.
pub(super) fn serve(inbox: &Receiver<Order>) -> Option<()> {
    hush_libraries();
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let source = mixer.clone();
    let mut builder = DeviceBuilder::playback().f32();
    let mut device = builder
        .playback_channels(CHANNELS as u32)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, output| source.lock().into_iter().for_each(|mut mixer| mixer.fill(output)))
        .ok()?;
    let (mut is_running, mut studio) = (false, Studio::default());
    loop {
        match inbox.recv_timeout(if is_running { IDLE } else { Duration::MAX }) {
            Ok(mut order) => {
                // This takes a while, so it comes before the mixer is locked.
                if let Order::Music(music, _) = &mut order {
                    *music = music.as_ref().and_then(|music| studio.recording_of(music));
                }
                mixer.lock().ok()?.obey(&order);
                is_running = is_running || device.device_start().is_ok();
            }
            Err(RecvTimeoutError::Timeout) => {
                // Stopping waits for the callback, so the mixer must not stay locked.
                let is_silent = mixer.lock().ok()?.is_silent();
                is_running = !is_silent || device.device_stop().is_err();
            }
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
}

/// ALSA and JACK print dozens of lines while they look for a device, unless they are given a handler.
fn hush_libraries() {
    extern "C" fn ignore() {}
    let setters = [
        ("libasound.so.2", "snd_lib_error_set_handler"),
        ("libjack.so.0", "jack_set_error_function"),
        ("libjack.so.0", "jack_set_info_function"),
    ];
    for (library, setter) in setters.into_iter().filter(|_| cfg!(target_os = "linux")) {
        // SAFETY: these are the system's audio libraries, which the device would load anyway. Each setter takes one
        // function pointer, and under the C calling convention a handler may ignore its arguments. The library is
        // never unloaded, so the handler stays set.
        unsafe {
            let Ok(library) = libloading::Library::new(library) else { continue };
            if let Ok(set) = library.get::<unsafe extern "C" fn(extern "C" fn())>(setter) {
                set(ignore);
            }
            std::mem::forget(library);
        }
    }
}
