//! Streets as a thumbnail.

use crate::bulls::{Leg, Run, Terrain};
use crate::controller::view::{Place, Sketch};
use crate::geometry::{Direction, Region};

pub(super) fn of_start(leg: Leg) -> Sketch {
    let run = leg.run();
    let streets = run.streets();
    let place = Place::of(Some(leg.name()));
    let mut sketch = Sketch::new("of-bulls", streets.size());
    let kind = |at| {
        let kind = match streets.terrain(at) {
            Terrain::Wall if streets.step(at, Direction::South).is_some() => Some("fronts"),
            Terrain::Wall => Some("roofs"),
            _ => place.setting_at(at).map(|_| "paving"),
        };
        Some([kind?].into_iter().chain(place.setting_at(at)).collect())
    };
    sketch.add_blocks(streets.size(), kind, |area| area);
    sketch.add_place(place, |area| area);
    sketch.add_dot(Region::square(streets.exit()), ["goal"]);
    for home in run.streets().stray_homes() {
        sketch.add_dot(Region::square(home), ["danger"]);
    }
    sketch.add_dot(Region::square(run.map().runner()), ["here"]);
    sketch
}

/// None if all the streets are on show.
pub(super) fn overview(run: &Run, shown: Region) -> Option<Sketch> {
    let size = run.streets().size();
    let runner = run.map().runner();
    (shown.size != size).then(|| {
        let streets = run.streets();
        let mut sketch = Sketch::new("of-bulls", size);
        for at in size
            .positions()
            .filter(|&at| streets.terrain(at) == Terrain::Wall)
        {
            sketch.add_wall(Region::square(at));
        }
        sketch.add_dot(Region::square(streets.exit()), ["goal"]);
        sketch.add_dot(shown, ["in-view"]);
        for bull in run.map().bulls() {
            sketch.add_dot(Region::square(bull.position()), ["danger"]);
        }
        sketch.add_dot(Region::square(runner), ["here"]);
        sketch.telling(runner, size)
    })
}
