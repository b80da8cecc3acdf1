//! Streets as a thumbnail.

use crate::bulls::{Run, Streets, Terrain};
use crate::controller::view::Sketch;
use crate::geometry::Region;

fn walls_and_exit(streets: &Streets) -> Sketch {
    let mut sketch = Sketch {
        extent: streets.size(),
        ..Sketch::default()
    };
    for at in streets.size().positions() {
        if streets.terrain(at) == Terrain::Wall {
            sketch.add_wall(Region::square(at));
        }
    }
    sketch.add_dot(Region::square(streets.exit()), ["goal"]);
    sketch
}

pub(super) fn of_start(run: &Run) -> Sketch {
    let mut sketch = walls_and_exit(run.streets());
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
        let mut sketch = walls_and_exit(run.streets());
        sketch.add_dot(shown, ["in-view"]);
        for bull in run.map().bulls() {
            sketch.add_dot(Region::square(bull.position()), ["danger"]);
        }
        sketch.add_dot(Region::square(runner), ["here"]);
        sketch.telling(runner, size)
    })
}
