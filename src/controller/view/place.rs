//! Where a designed level is set. It only adds classes to a scene, and changes no rule or id.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::piece::{Class, Layer, Piece};
use crate::geometry::{Position, Region, Size};
use crate::pack::BuiltIn;

/// Its first lines give the format.
const PLACES: &str = include_str!("../../../resources/places.txt");
const SIZES: [Class; 3] = ["size-1", "size-2", "size-3"];

static BY_LEVEL: LazyLock<HashMap<&str, Place>> = LazyLock::new(|| {
    let lines = PLACES.lines().filter(|line| !line.starts_with('#'));
    let levels = lines.filter_map(|line| line.split_once(": "));
    levels
        .map(|(level, parts)| (level, Place::read(parts)))
        .collect()
});

#[derive(Debug, Default)]
pub(crate) struct Place {
    /// The setting and the time of day of the whole board.
    pub classes: Vec<Class>,
    zones: Vec<Zone>,
    pub landmarks: Vec<Landmark>,
}

/// A part of a board that has a setting of its own.
#[derive(Debug)]
struct Zone {
    setting: Class,
    area: Region,
    is_round: bool,
}

#[derive(Debug)]
pub(crate) struct Landmark {
    pub name: Class,
    pub area: Region,
}

impl Place {
    /// Any other board than a campaign’s is in the plain town, or the citadel.
    pub fn of(level: Option<BuiltIn>) -> &'static Self {
        static USUAL: LazyLock<Place> = LazyLock::new(Place::default);
        let named = level.and_then(|level| BY_LEVEL.get(&*level.name()));
        named.unwrap_or(&USUAL)
    }

    fn read(parts: &'static str) -> Self {
        let mut place = Self::default();
        for part in parts.split(", ") {
            let mut words = part.trim_end_matches(" round").split_whitespace();
            let name = words.next().unwrap_or(part);
            let numbers = words.map(|word| word.parse().expect("a test reads every place"));
            let area = |row, col, rows, cols| Region {
                origin: Position::new(row, col),
                size: Size::new(rows, cols),
            };
            match Vec::from_iter(numbers)[..] {
                [row, col, rows, cols] => place.zones.push(Zone {
                    setting: name,
                    area: area(row, col, rows, cols),
                    is_round: part.ends_with(" round"),
                }),
                [row, col, side] => {
                    let area = area(row, col, side, side);
                    place.landmarks.push(Landmark { name, area });
                }
                _ => place.classes.push(part),
            }
        }
        place
    }

    /// That of the last zone that holds the square, or else the whole board’s.
    pub fn setting_at(&self, square: Position) -> Option<Class> {
        let zone = self.zones.iter().rfind(|zone| zone.contains(square));
        let whole = || {
            self.classes
                .iter()
                .copied()
                .find(|class| class.starts_with("in-"))
        };
        zone.map(|zone| zone.setting).or_else(whole)
    }
}

impl Zone {
    fn contains(&self, square: Position) -> bool {
        let Region { origin, size } = self.area;
        // From -1 at one side of the area to 1 at the other.
        let share = |at: usize, first: usize, count: usize| {
            (2 * (at - first) + 1) as f64 / count as f64 - 1.0
        };
        let distance = || {
            let down = share(square.row, origin.row, size.rows);
            down.hypot(share(square.col, origin.col, size.cols))
        };
        self.area.contains(square) && (!self.is_round || distance() <= 1.0)
    }
}

impl Landmark {
    /// It lies on the first square of the area, and its label spreads over the rest.
    pub fn piece(&self) -> Piece {
        let size = SIZES[self.area.size.rows - 1];
        Piece::new(Layer::Scenery, ["landmark", self.name, size])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulls::{BullsGame, Terrain};
    use crate::maze::OpenMaze;

    #[test]
    fn a_later_zone_wins_and_a_round_one_leaves_its_corners() {
        let place = Place::read("at-dusk, in-park 0 0 5 9, in-sand 0 0 5 5 round, dog 1 2 1");
        let settings = [(0, 0), (0, 2), (2, 4), (2, 5), (5, 0)]
            .map(|(row, col)| place.setting_at(Position::new(row, col)));
        let [park, sand] = [Some("in-park"), Some("in-sand")];
        assert_eq!(settings, [park, sand, sand, park, None]);
        assert_eq!(place.classes, ["at-dusk"]);
        let dog = place.landmarks[0].piece();
        assert_eq!(dog.classes, ["landmark", "dog", "size-1"]);
    }

    #[test]
    fn every_level_has_a_place_and_no_landmark_seems_to_block_a_way() {
        assert_eq!(
            BY_LEVEL.len(),
            BuiltIn::all_of("bulls").count() + BuiltIn::all_of("maze").count()
        );
        for leg in BuiltIn::all_of("bulls") {
            let run = BullsGame::of_campaign(leg).run;
            for landmark in &BY_LEVEL[leg.name().as_str()].landmarks {
                let is_wall = |at| run.streets().terrain(at) == Terrain::Wall;
                assert!(
                    landmark.area.squares().all(is_wall),
                    "{}: {landmark:?}",
                    leg.name()
                );
            }
        }
        for which in BuiltIn::all_of("maze") {
            let open = OpenMaze::of_campaign(which);
            let maze = open.game.maze();
            for landmark in &BY_LEVEL[which.name().as_str()].landmarks {
                let is_solid = |at| maze.is_solid(at);
                assert!(
                    landmark.area.squares().all(is_solid),
                    "{}: {landmark:?}",
                    which.name()
                );
            }
        }
    }
}
