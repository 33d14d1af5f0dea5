//! What screens want heard, and the orders that a platform gets for it.

use miau_engine::catalog::Asset;

use super::Effect;

/// Each with its loudness, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Play(Effect, f32),
    /// From now on this is looped. The last that was played goes on from where it was.
    Music(Option<Asset>, f32),
}

#[derive(Default)]
pub struct Queue {
    pub effects: Vec<Effect>,
    /// The fingerprint and the loudness of the music that was last ordered.
    playing: Option<(u64, f32)>,
}

impl Queue {
    /// Empties the queue. `music` is what should be playing now, and is ordered only when it or its loudness changes.
    pub fn take_orders(&mut self, loudness: f32, music: Option<&Asset>, music_loudness: f32) -> Vec<Order> {
        let mut orders = Vec::new();
        for order in self.effects.drain(..).filter(|_| loudness > 0.0).map(|effect| Order::Play(effect, loudness)) {
            // A burst of keys in one frame should not be louder than one key.
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        let music = music.filter(|_| music_loudness > 0.0);
        let wanted = music.map(|music| (music.fingerprint, music_loudness));
        if std::mem::replace(&mut self.playing, wanted) != wanted {
            orders.push(Order::Music(music.cloned(), music_loudness));
        }
        orders
    }
}
