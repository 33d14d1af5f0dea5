//! Plays sounds on a thread of its own. Without an audio device there is silence, and no message.

use std::sync::mpsc::{self, Sender};

use super::Order;

pub struct Speaker(Sender<Order>);

impl Speaker {
    pub fn start() -> Speaker {
        let (orders, _inbox) = mpsc::channel();
        #[cfg(sound_device)]
        std::thread::spawn(move || super::device::serve(&_inbox));
        Speaker(orders)
    }

    pub fn send(&self, order: Order) {
        let _ = self.0.send(order);
    }
}
