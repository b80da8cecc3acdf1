//! The Strays: designed lures, in chapters that each bring one idea.

use super::{Tour, TourMap};
use crate::bulls::{DealMode, Level};
use crate::play::Seed;
use crate::text::tr;

macro_rules! lure {
    ($name:literal, $title:expr) => {
        TourMap {
            tour: Tour::Strays,
            name: $name,
            streets: include_str!(concat!("../../../resources/strays/", $name, ".streets")),
            parameters: DealMode::Lure.parameters(Level::default()),
            seed: Seed::default(),
            title: $title,
            chapter: None,
            lesson: None,
        }
    };
}

/// Its idea is told once, on its first map.
fn chapter(
    title: &'static str,
    lesson: &'static str,
    maps: impl Into<Vec<TourMap>>,
) -> Vec<TourMap> {
    let mut maps = maps.into();
    for map in &mut maps {
        map.chapter = Some(title);
    }
    maps[0].lesson = Some(lesson);
    maps
}

#[rustfmt::skip]
pub(super) fn maps() -> impl Iterator<Item = TourMap> {
    [
        chapter(tr!("Show Yourself"), tr!("A stray runs to the square where it last saw you, and there it stays."), [
            lure!("the-corral", tr!("The Corral")),
            lure!("first-rocket", tr!("First Rocket")),
            lure!("the-bakery", tr!("The Bakery")),
            lure!("red-scarf", tr!("Red Scarf")),
            lure!("the-balcony", tr!("The Balcony")),
        ]),
        chapter(tr!("Round the Block"), tr!("A stray looks after every step, so it will follow you round a corner if it can still see you."), [
            lure!("corner-shop", tr!("Corner Shop")),
            lure!("the-bell-tower", tr!("The Bell Tower")),
            lure!("market-hall", tr!("Market Hall")),
            lure!("the-cloister", tr!("The Cloister")),
        ]),
        chapter(tr!("Stand Still"), tr!("Waiting is a move too. A running stray glances down every street that it passes."), [
            lure!("the-doorway", tr!("The Doorway")),
            lure!("siesta", tr!("Siesta")),
            lure!("town-hall-clock", tr!("Town Hall Clock")),
            lure!("the-arcades", tr!("The Arcades")),
        ]),
        chapter(tr!("By Stages"), tr!("A stray that has stopped can be drawn again. Where you leave it decides what you can do next."), [
            lure!("two-taverns", tr!("Two Taverns")),
            lure!("the-brass-band", tr!("The Brass Band")),
            lure!("old-quarter", tr!("Old Quarter")),
            lure!("the-procession", tr!("The Procession")),
        ]),
        chapter(tr!("Two Strays"), tr!("Each stray remembers for itself. They do not block each other’s view, and can share a square."), [
            lure!("neighbours", tr!("Neighbours")),
            lure!("dancing-partners", tr!("Dancing Partners")),
            lure!("the-wine-cellars", tr!("The Wine Cellars")),
            lure!("night-watch", tr!("Night Watch")),
        ]),
        chapter(tr!("In Order"), tr!("A stray that you have moved watches new streets. Think which of the three must go first."), [
            lure!("three-lanterns", tr!("Three Lanterns")),
            lure!("the-giants", tr!("The Giants")),
            lure!("city-walls", tr!("City Walls")),
            lure!("the-last-candle", tr!("The Last Candle")),
        ]),
    ].into_iter().flatten()
}
