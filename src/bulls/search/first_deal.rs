//! Streets for a first start, which should not wait for a search.

use super::deal::dealing_dice;
use super::generate::random_streets;
use crate::bulls::{Limit, Parameters, Run};
use crate::play::Seed;

/// At the default size and level, the first map that each of these lays out is the one it deals.
const SEEDS: [u64; 32] = [
    1011, 1085, 1100, 1200, 1261, 1307, 1327, 1440, 1611, 1622, 1743, 1771, 1809, 1945, 1952, 1980,
    2233, 2287, 2448, 2522, 2752, 2768, 2950, 3031, 3063, 3116, 3234, 3287, 3319, 3356, 3441, 3467,
];

/// Default streets, exactly as `deal` gives them for the run's seed. `choice` picks that seed.
pub(crate) fn first_deal(choice: Seed) -> Run {
    let seed = Seed(SEEDS[choice.0 as usize % SEEDS.len()]);
    let streets = random_streets(Limit::DEFAULT_SIZE, &mut dealing_dice(seed));
    Run::new(streets, Parameters::default(), seed)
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
            let (size, parameters) = (Limit::DEFAULT_SIZE, Parameters::default());
            let dealt = to_the_end(|cancel| deal(size, parameters, first.seed(), cancel));
            assert_eq!(first, dealt, "seed {}", first.seed());
        }
    }
}
