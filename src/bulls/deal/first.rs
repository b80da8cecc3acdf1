//! Streets for a first start, which should not wait for a search.

use super::{RunSetUp, ambush, dealing_dice};
use crate::bulls::Run;
use crate::play::Seed;

/// With the default set-up, the first map that each of these lays out is the one it deals.
const SEEDS: [u64; 32] = [
    1015, 1087, 1109, 1126, 1143, 1152, 1222, 1344, 1370, 1429, 1436, 1477, 1559, 1602, 1609, 1674,
    1701, 1746, 1774, 1992, 2119, 2126, 2131, 2134, 2181, 2185, 2186, 2220, 2242, 2244, 2322, 2329,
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
