//! What the controllers' tests share.

mod driver;
mod random_play;

pub(super) use driver::Driver;
pub(super) use random_play::{pick, play_at_random, random_command};
