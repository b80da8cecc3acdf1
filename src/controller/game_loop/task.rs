//! A kind of job. A game runs one job of each kind at a time, so a new one calls the last one off.

use crate::controller::shared::Delay;

#[derive(Clone, Copy)]
pub(crate) struct Task {
    name: &'static str,
    lasts: Lasts,
    pub(super) delay: Delay,
    pub(super) holds_up_closing: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Lasts {
    WithPosition,
    UntilReplaced,
    ToTheEnd,
}

impl Task {
    /// Any change of position calls it off, so its answer never lands on another.
    pub const fn about_position(name: &'static str) -> Self {
        Self::new(name, Lasts::WithPosition)
    }

    /// Play goes on beside it.
    pub const fn lasting(name: &'static str) -> Self {
        Self::new(name, Lasts::UntilReplaced)
    }

    /// Not even another of its kind calls it off.
    pub(super) const fn unstoppable(name: &'static str) -> Self {
        Self::new(name, Lasts::ToTheEnd)
    }

    const fn new(name: &'static str, lasts: Lasts) -> Self {
        Self {
            name,
            lasts,
            delay: Delay::None,
            holds_up_closing: false,
        }
    }

    pub const fn after(self, delay: Delay) -> Self {
        Self { delay, ..self }
    }

    /// For a job whose answer is all that will be saved of a choice.
    pub const fn holding_up_closing(self) -> Self {
        Self {
            holds_up_closing: true,
            ..self
        }
    }

    pub(super) fn ends_with_position(self) -> bool {
        self.lasts == Lasts::WithPosition
    }

    pub(super) fn gives_way_to(self, other: Self) -> bool {
        self.name == other.name && self.lasts != Lasts::ToTheEnd
    }
}
