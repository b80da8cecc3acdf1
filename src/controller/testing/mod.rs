//! What the controllers' tests share.

mod driver;
mod random_play;

pub(super) use driver::{Driven, Driver, LoopDriver};
pub(super) use random_play::{
    pick, play_at_random, random_command, random_room, random_settings, random_spot,
};
