//! The Encierro: designed maps that follow the real route, and teach one idea each.

use std::sync::LazyLock;

use super::{Parameters, Run, read};
use crate::play::Seed;
use crate::text::tr;

struct TourMap {
    /// Of its file. Records and game ids hold it too, so it never changes.
    name: &'static str,
    streets: &'static str,
    parameters: Parameters,
    seed: Seed,
    title: &'static str,
    lesson: &'static str,
}

macro_rules! leg {
    ($name:literal, [$bulls:literal, $speed:literal, $head_start:literal], $seed:literal, $title:expr, $lesson:expr) => {
        TourMap {
            name: $name,
            streets: include_str!(concat!("../../resources/streets/", $name, ".streets")),
            parameters: Parameters {
                bulls: $bulls,
                speed: $speed,
                head_start: $head_start,
            },
            seed: Seed($seed),
            title: $title,
            lesson: $lesson,
        }
    };
}

#[rustfmt::skip]
static TOUR: LazyLock<Vec<TourMap>> = LazyLock::new(|| {
    vec![
        leg!("santo-domingo", [2, 2, 8], 1, tr!("Santo Domingo"),
             tr!("Bulls chase what they can see. Step off the tinted lane and climb the slope out of sight.")),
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
});

/// One map of the tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg(usize);

impl Leg {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TOUR.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|leg| leg.name() == name)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Its name in the records.
    pub fn name(self) -> String {
        format!("bulls/{}", TOUR[self.0].name)
    }

    pub fn title(self) -> &'static str {
        TOUR[self.0].title
    }

    pub fn lesson(self) -> &'static str {
        TOUR[self.0].lesson
    }

    pub fn run(self) -> Run {
        let map = &TOUR[self.0];
        let streets = read(map.streets.as_bytes()).expect("a test reads every map");
        Run::new(streets, map.parameters, map.seed)
    }
}
