//! The Encierro: designed maps that follow the real route, and teach one idea each.

use super::{Tour, TourMap};
use crate::bulls::Parameters;
use crate::play::Seed;
use crate::text::tr;

macro_rules! leg {
    ($name:literal, [$bulls:literal, $speed:literal, $head_start:literal], $seed:literal, $title:expr, $lesson:expr) => {
        TourMap {
            tour: Tour::Encierro,
            name: $name,
            streets: include_str!(concat!("../../../resources/streets/", $name, ".streets")),
            parameters: Parameters {
                bulls: $bulls,
                speed: $speed,
                head_start: $head_start,
            },
            seed: Seed($seed),
            title: $title,
            chapter: None,
            lesson: Some($lesson),
        }
    };
}

#[rustfmt::skip]
pub(super) fn maps() -> Vec<TourMap> {
    vec![
        leg!("santo-domingo", [2, 2, 8], 1, tr!("Santo Domingo"),
             tr!("Bulls chase what they can see. Step out of their beam and climb the slope out of sight.")),
        leg!("plaza-consistorial", [2, 2, 9], 1, tr!("Plaza Consistorial"),
             tr!("Put a block between you and the bulls. Cross the square and go round the back of the town hall.")),
        leg!("mercaderes", [3, 2, 4], 1, tr!("Mercaderes"),
             tr!("You have only four moves before the bulls come out. Spend them on hiding, not on gaining ground.")),
        leg!("estafeta-corner", [4, 2, 11], 3, tr!("The Estafeta Corner"),
             tr!("A bull runs to where it last saw you and looks again. One corner is not enough, so turn twice.")),
        leg!("estafeta", [5, 2, 7], 3, tr!("Estafeta"),
             tr!("You cannot outrun a bull down a long straight. Leave it early and keep to short streets.")),
        leg!("bajada-de-javier", [4, 2, 10], 1, tr!("Bajada de Javier"),
             tr!("Lure the bulls past your turning and down to the bottom of the hill, then double back by the alley.")),
        leg!("telefonica", [4, 2, 8], 2, tr!("Telefónica"),
             tr!("Cross a lane that bulls watch, but never follow it. Take the back streets, dart over and turn again.")),
        leg!("callejon", [6, 2, 13], 1, tr!("The Callejón"),
             tr!("Bulls stop at the doorway where they lost you. Look ahead and pick the one with a way through.")),
        leg!("plaza-de-toros", [6, 3, 11], 1, tr!("The Bullring"),
             tr!("These bulls take three steps to your one. Keep off the sand and follow the curve behind the barrier.")),
    ]
}
