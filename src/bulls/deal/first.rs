//! Streets for a first start, which should not wait for a search.

use super::{RunSetUp, ambush, dealing_dice};
use crate::bulls::Run;
use crate::play::Seed;

/// With the default set-up, the first map that each of these lays out is the one it deals.
const SEEDS: [u64; 32] = [
    1015, 1053, 1087, 1126, 1255, 1364, 1384, 1429, 1445, 1477, 1559, 1602, 1609, 1621, 1674, 1684,
    1701, 1730, 1733, 1774, 1992, 2043, 2081, 2110, 2119, 2126, 2131, 2181, 2185, 2186, 2234, 2242,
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
