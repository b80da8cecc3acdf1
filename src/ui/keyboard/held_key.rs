//! Pacing a key that is held down, so that its repeats never pile up.

use gtk::gdk::Key;

/// The time for a step to glide, in milliseconds.
const PACE: i64 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Press {
    First,
    Repeat,
    /// A repeat that comes too soon, or that waited in the queue while the app was busy.
    Surplus,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HeldKey {
    key: Option<Key>,
    /// The least difference seen between our clock and the events' clock.
    offset: i64,
    last_taken: i64,
}

impl HeldKey {
    /// `sent` is the event's own time and `now` is ours, both in milliseconds.
    pub fn press(&mut self, key: Key, sent: i64, now: i64) -> Press {
        if self.key.replace(key) != Some(key) {
            self.offset = now - sent;
            self.last_taken = now;
            return Press::First;
        }
        self.offset = self.offset.min(now - sent);
        if now - self.last_taken < PACE || now - sent - self.offset > PACE {
            return Press::Surplus;
        }
        self.last_taken = now;
        Press::Repeat
    }

    pub fn release(&mut self) {
        self.key = None;
    }
}

#[cfg(test)]
mod tests {
    use super::Press::*;
    use super::*;

    #[test]
    fn repeats_keep_pace_and_a_backlog_is_dropped() {
        let mut held = HeldKey::default();
        let mut press = |sent, now: i64| held.press(Key::Right, sent, now + 5000);
        assert_eq!(
            [0, 500, 530, 620].map(|at| press(at, at)),
            [First, Repeat, Surplus, Repeat]
        );
        assert_eq!([650, 800].map(|sent| press(sent, 2000)), [Surplus, Surplus]);
        assert_eq!(press(2010, 2010), Repeat);
    }

    #[test]
    fn separate_presses_all_count() {
        let mut held = HeldKey::default();
        assert_eq!(held.press(Key::Right, 0, 900), First);
        held.release();
        assert_eq!(held.press(Key::Right, 10, 900), First);
        assert_eq!(held.press(Key::Up, 20, 900), First);
    }
}
