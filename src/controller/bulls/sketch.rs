//! Streets as a thumbnail.

use crate::bulls::{BullsGame, Run, Terrain};
use crate::controller::view::{Place, Sketch};
use crate::geometry::{Direction, Region, Size};

/// Each house of a thumbnail is a widget, so larger streets get plain walls.
const LARGEST_WITH_HOUSES: Size = Size::new(17, 29);

pub(in crate::controller) fn of_start(game: &BullsGame) -> Sketch {
    let run = &game.run;
    let streets = run.streets();
    let place = Place::of(game.built_in());
    let mut sketch = Sketch::new("of-bulls", streets.size());
    let kind = |at| {
        let kind = match streets.terrain(at) {
            Terrain::Wall if streets.step(at, Direction::South).is_some() => Some("fronts"),
            Terrain::Wall => Some("roofs"),
            _ => place.setting_at(at).map(|_| "paving"),
        };
        Some([kind?].into_iter().chain(place.setting_at(at)).collect())
    };
    if streets.size().fits_in(LARGEST_WITH_HOUSES) {
        sketch.add_blocks(streets.size(), kind, |area| area);
    } else {
        add_walls(&mut sketch, run);
    }
    sketch.add_place(place, |area| area);
    sketch.add_dot(Region::square(streets.exit()), ["goal"]);
    for home in run.streets().stray_homes() {
        sketch.add_dot(Region::square(home), ["danger"]);
    }
    sketch.add_dot(Region::square(run.map().runner()), ["here"]);
    sketch
}

fn add_walls(sketch: &mut Sketch, run: &Run) {
    let streets = run.streets();
    for at in streets
        .size()
        .positions()
        .filter(|&at| streets.terrain(at) == Terrain::Wall)
    {
        sketch.add_wall(Region::square(at));
    }
}

/// None if all the streets are on show.
pub(in crate::controller) fn overview(run: &Run, shown: Region) -> Option<Sketch> {
    let size = run.streets().size();
    let runner = run.map().runner();
    (shown.size != size).then(|| {
        let streets = run.streets();
        let mut sketch = Sketch::new("of-bulls", size);
        add_walls(&mut sketch, run);
        sketch.add_dot(Region::square(streets.exit()), ["goal"]);
        sketch.add_dot(shown, ["in-view"]);
        for bull in run.map().bulls() {
            sketch.add_dot(Region::square(bull.position()), ["danger"]);
        }
        sketch.add_dot(Region::square(runner), ["here"]);
        sketch.telling(runner, size)
    })
}
