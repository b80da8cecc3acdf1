//! Random numbers that are the same on every machine and in every release.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use rand_pcg::Pcg32;

/// The number from which all of a game's chance comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Seed(pub u64);

impl Seed {
    /// New seeds are short enough to read out or type.
    const NEW_BELOW: u64 = 1_000_000_000;

    pub fn fresh() -> Self {
        Self(rand::make_rng::<Pcg32>().random_range(0..Self::NEW_BELOW))
    }

    pub fn rolled(dice: &mut Dice) -> Self {
        Self(dice.roll(Self::NEW_BELOW as usize) as u64)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// A named generator with our own mapping to ranges: `rand` is free to change
/// both its default generator and its mappings between versions.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    /// Each `stream` of a seed is a sequence of its own.
    pub fn new(seed: Seed, stream: u64) -> Self {
        // PCG streams that start from related states are related too, so scramble first.
        Self(Pcg32::new(scramble(scramble(seed.0) ^ stream), stream))
    }

    /// One of `0..sides`. The bias of the remainder is too small ever to show.
    pub fn roll(&mut self, sides: usize) -> usize {
        (self.0.next_u64() % sides as u64) as usize
    }
}

/// The SplitMix64 finaliser.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_rolls_of_neighbouring_streams_are_even() {
        let mut counts = [0; 3];
        for stream in 0..3000 {
            counts[Dice::new(Seed(1), stream).roll(3)] += 1;
        }
        assert!(counts.iter().all(|n| (900..1100).contains(n)), "{counts:?}");
    }
}
