//! Streets for a first start, which should not wait for a search.

use super::{RunSetUp, ambush, dealing_dice};
use crate::bulls::Run;
use crate::play::Seed;

/// With the default set-up, the first map that each of these lays out is the one it deals.
const SEEDS: [u64; 32] = [
    1091, 1126, 1212, 1279, 1371, 1467, 1609, 1668, 1789, 1801, 1902, 1952, 2008, 2013, 2025, 2043,
    2106, 2131, 2153, 2242, 2244, 2299, 2308, 2317, 2331, 2346, 2409, 2429, 2450, 2498, 2723, 2732,
];

/// Default streets, exactly as `deal` gives them for the run's seed. `choice` picks that seed.
pub(crate) fn first_deal(choice: Seed) -> Run {
    let seed = Seed(SEEDS[choice.0 as usize % SEEDS.len()]);
    ambush::lay_out(RunSetUp::default(), seed, &mut dealing_dice(seed)).0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulls::deal;
    use crate::play::to_the_end;

    #[test]
    fn a_first_deal_is_what_its_seed_deals() {
        for choice in 0..SEEDS.len() as u64 {
            let first = first_deal(Seed(choice));
            let dealt = to_the_end(|cancel| deal(RunSetUp::default(), first.seed(), cancel));
            assert_eq!(first, dealt, "seed {}", first.seed());
        }
    }
}
