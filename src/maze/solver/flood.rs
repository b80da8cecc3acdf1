//! Finding every state that can get to each zone.

use std::collections::VecDeque;

use super::flat::StateSet;
use crate::play::{Cancel, Cancelled};

/// States spreading from zone to zone.
pub(super) struct Flood {
    reached: Vec<StateSet>,
    /// What each zone has yet to pass on.
    fresh: Vec<StateSet>,
    now: VecDeque<u32>,
    later: VecDeque<u32>,
}

impl Flood {
    pub fn new(zones: usize) -> Self {
        Self {
            reached: vec![StateSet::default(); zones],
            fresh: vec![StateSet::default(); zones],
            now: VecDeque::new(),
            later: VecDeque::new(),
        }
    }

    /// A zone that changes states should wait, so that all that reaches it travels on together.
    #[inline]
    pub fn add(&mut self, zone: usize, states: StateSet, should_wait: bool) {
        let new = states & !self.reached[zone];
        if new.is_empty() {
            return;
        }
        if self.fresh[zone].is_empty() && should_wait {
            self.later.push_back(zone as u32);
        } else if self.fresh[zone].is_empty() {
            self.now.push_back(zone as u32);
        }
        self.reached[zone] = self.reached[zone] | new;
        self.fresh[zone] = self.fresh[zone] | new;
    }

    /// Has `spread` pass on what is new to each zone, and returns the states on every zone.
    pub fn run(
        mut self,
        cancel: &Cancel,
        spread: impl Fn(&mut Self, usize, StateSet),
    ) -> Result<Vec<StateSet>, Cancelled> {
        loop {
            cancel.check()?;
            while let Some(zone) = self.now.pop_front() {
                let states = std::mem::take(&mut self.fresh[zone as usize]);
                spread(&mut self, zone as usize, states);
            }
            if self.later.is_empty() {
                return Ok(self.reached);
            }
            std::mem::swap(&mut self.now, &mut self.later);
        }
    }
}
