//! Plays sounds on a thread of its own. Without an audio device there is silence, and no message.

use std::sync::mpsc::{self, Sender};

use super::Cue;

pub struct Speaker(Sender<(Cue, f32)>);

impl Speaker {
    pub fn start() -> Speaker {
        let (cues, _inbox) = mpsc::channel();
        #[cfg(sound_device)]
        std::thread::spawn(move || super::device::serve(&_inbox));
        Speaker(cues)
    }

    pub fn play(&self, cue: Cue, loudness: f32) {
        let _ = self.0.send((cue, loudness));
    }
}
