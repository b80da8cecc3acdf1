//! Cutting a maze into rectangular rooms.

use crate::geometry::{Direction, Position, Region, Size};
use crate::maze::edge::Edge;
use crate::play::Dice;

pub(super) struct RoomLayout {
    pub size: Size,
    pub rooms: Vec<Region>,
    pub walls: Vec<SharedWall>,
    /// For each room, the places of its walls among [`Self::walls`].
    pub walls_of: Vec<Vec<usize>>,
}

/// Where two rooms meet. It has one doorway at most.
pub(super) struct SharedWall {
    pub rooms: [usize; 2],
    /// From the first room into the second.
    pub way: Direction,
    /// The squares on either side of each of its edges, in the order of the rooms.
    pub crossings: Vec<[Position; 2]>,
}

impl SharedWall {
    /// The room's place among [`Self::rooms`].
    pub fn side_of(&self, room: usize) -> usize {
        usize::from(room == self.rooms[1])
    }

    pub fn other_room(&self, room: usize) -> usize {
        self.rooms[1 - self.side_of(room)]
    }

    pub fn edge_at(&self, crossing: [Position; 2]) -> Edge {
        Edge::of(crossing[0], self.way)
    }
}

impl RoomLayout {
    /// There are fewer rooms than `count` only if none can be cut any further.
    pub fn roll(size: Size, count: usize, dice: &mut Dice) -> Self {
        let mut rooms = vec![Region::whole(size)];
        // Rooms one square wide are a last resort, for the smallest mazes.
        for least_width in [2, 1] {
            while rooms.len() < count && cut_a_room(&mut rooms, least_width, dice) {}
        }
        let mut walls = Vec::new();
        let mut walls_of = vec![Vec::new(); rooms.len()];
        for first in 0..rooms.len() {
            for second in (0..rooms.len()).filter(|&second| second != first) {
                if let Some(wall) = shared_wall(size, &rooms, [first, second]) {
                    walls_of[first].push(walls.len());
                    walls_of[second].push(walls.len());
                    walls.push(wall);
                }
            }
        }
        Self {
            size,
            rooms,
            walls,
            walls_of,
        }
    }
}

/// Large rooms are cut first, but not strictly, so that rooms differ in size.
fn cut_a_room(rooms: &mut Vec<Region>, least_width: usize, dice: &mut Dice) -> bool {
    let candidates = (0..rooms.len())
        .map(|index| (index, cuts(rooms[index], least_width)))
        .filter(|(_, cuts)| !cuts.is_empty());
    let weight = |room: Region, dice: &mut Dice| {
        room.size.area() * room.size.rows.max(room.size.cols) * (2 + dice.roll(3))
    };
    let Some((index, cuts)) = candidates.max_by_key(|&(index, _)| weight(rooms[index], dice))
    else {
        return false;
    };
    let [first, second] = cuts[dice.roll(cuts.len())];
    rooms[index] = first;
    rooms.push(second);
    true
}

/// The ways to cut a room in two. One that is clearly oblong is cut only across.
fn cuts(room: Region, least_width: usize) -> Vec<[Region; 2]> {
    let Size { rows, cols } = room.size;
    let part = |down, across, rows, cols| Region {
        origin: Position::new(room.origin.row + down, room.origin.col + across),
        size: Size::new(rows, cols),
    };
    let mut cuts = Vec::new();
    if rows * 3 > cols * 2 {
        cuts.extend((1..rows).map(|n| [part(0, 0, n, cols), part(n, 0, rows - n, cols)]));
    }
    if cols * 3 > rows * 2 {
        cuts.extend((1..cols).map(|n| [part(0, 0, rows, n), part(0, n, rows, cols - n)]));
    }
    // A lever can be pulled again only if there is a square to step off to.
    let is_a_room = |Region { size, .. }: &Region| {
        let width = size.rows.min(size.cols);
        width >= least_width && width * 5 >= rows.max(cols) && size.area() > 1
    };
    cuts.retain(|parts| parts.iter().all(is_a_room));
    cuts
}

/// If the second room lies east or south of the first.
fn shared_wall(size: Size, regions: &[Region], rooms: [usize; 2]) -> Option<SharedWall> {
    let [first, second] = rooms.map(|room| regions[room]);
    [Direction::East, Direction::South]
        .into_iter()
        .find_map(|way| {
            let crossings: Vec<_> = first
                .squares()
                .filter_map(|from| Some([from, size.neighbour(from, way)?]))
                .filter(|&[_, to]| second.contains(to))
                .collect();
            (!crossings.is_empty()).then_some(SharedWall {
                rooms,
                way,
                crossings,
            })
        })
}
