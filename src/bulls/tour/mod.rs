//! The two tours of designed maps.

mod encierro;
mod strays;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::{Parameters, Run, Streets, read};
use crate::play::Seed;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_iterator::Sequence)]
pub(crate) enum Tour {
    Encierro,
    Strays,
}

struct TourMap {
    tour: Tour,
    /// Of its file. Records hold it too, so it never changes.
    name: &'static str,
    streets: &'static str,
    parameters: Parameters,
    seed: Seed,
    title: &'static str,
    /// The title of the chapter that it belongs to.
    chapter: Option<&'static str>,
    lesson: Option<&'static str>,
}

/// A game id holds a map's place here, so new ones go at the end.
static MAPS: LazyLock<Vec<TourMap>> =
    LazyLock::new(|| encierro::maps().into_iter().chain(strays::maps()).collect());

impl Tour {
    pub fn teaching(streets: &Streets) -> Self {
        if streets.has_strays() {
            Self::Strays
        } else {
            Self::Encierro
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Encierro => tr!("The Encierro"),
            Self::Strays => tr!("The Strays"),
        }
    }

    pub fn legs(self) -> impl Iterator<Item = Leg> {
        Leg::all().filter(move |leg| leg.tour() == self)
    }
}

/// One map of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg(usize);

impl Leg {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MAPS.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|leg| leg.name() == name)
    }

    /// Among the maps of all the tours.
    pub fn place(self) -> usize {
        self.0
    }

    /// In the same tour.
    pub fn next(self) -> Option<Self> {
        self.tour().legs().find(|leg| leg.0 > self.0)
    }

    pub fn tour(self) -> Tour {
        MAPS[self.0].tour
    }

    /// Its name in the records.
    pub fn name(self) -> String {
        format!("bulls/{}", MAPS[self.0].name)
    }

    pub fn title(self) -> &'static str {
        MAPS[self.0].title
    }

    pub fn chapter(self) -> Option<&'static str> {
        MAPS[self.0].chapter
    }

    /// None where the idea has been taught before.
    pub fn lesson(self) -> Option<&'static str> {
        MAPS[self.0].lesson
    }

    pub fn run(self) -> Run {
        let map = &MAPS[self.0];
        let streets = read(map.streets.as_bytes()).expect("a test reads every map");
        Run::new(streets, map.parameters, map.seed)
    }
}
