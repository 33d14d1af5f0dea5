//! The audio device.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::Cue;

/// After this long with nothing to play the device is stopped, so that it costs nothing.
const IDLE: Duration = Duration::from_secs(5);

/// Plays each cue that arrives, at its loudness, until the sender is dropped.
pub(super) fn serve(inbox: &Receiver<(Cue, f32)>) -> Option<()> {
    hush_libraries();
    let coming = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let source = coming.clone();
    let feed = move |output: &mut [f32]| {
        let mut source = source.lock().ok();
        output.fill_with(|| source.as_mut().and_then(|source| source.pop_front()).unwrap_or(0.0).clamp(-1.0, 1.0));
    };
    let mut builder = DeviceBuilder::playback().f32();
    let mut device = builder
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, output| feed(output))
        .ok()?;
    let (mut made, mut is_running) = (BTreeMap::new(), false);
    loop {
        match inbox.recv_timeout(if is_running { IDLE } else { Duration::MAX }) {
            Ok((cue, loudness)) => {
                let samples: &Vec<f32> = made.entry(cue).or_insert_with(|| cue.samples());
                let mut coming = coming.lock().ok()?;
                let length = coming.len().max(samples.len());
                coming.resize(length, 0.0);
                coming.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample * loudness);
                drop(coming);
                is_running = is_running || device.device_start().is_ok();
            }
            Err(RecvTimeoutError::Timeout) => is_running = device.device_stop().is_err(),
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
