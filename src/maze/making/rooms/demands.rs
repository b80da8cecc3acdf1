//! What each level asks of a maze. Changing a number here changes the maze of every seed.

use std::ops::RangeInclusive;

use crate::geometry::Size;
use crate::maze::colour::Colour;
use crate::maze::making::level::Level;
use crate::play::Dice;

/// Smaller rooms would be corridors.
const LEAST_SQUARES_PER_ROOM: usize = 3;

pub(super) struct Demands {
    pub size: Size,
    pub rooms: usize,
    pub colours: Vec<Colour>,
    pub levers: usize,
    pub doors: RangeInclusive<usize>,
    pub gates: RangeInclusive<usize>,
    pub portcullises: RangeInclusive<usize>,
    /// The doorways beyond those that would just connect the rooms.
    pub loops: RangeInclusive<usize>,
    /// The doorways that the best route does without.
    pub spare_doorways: RangeInclusive<usize>,
    /// The keys that no door stands before.
    pub free_keys: RangeInclusive<usize>,
    /// Of the best route, from room to room.
    pub steps: RangeInclusive<usize>,
    pub pulls: RangeInclusive<usize>,
    /// The times that making straight for some key is a mistake.
    pub decisions: RangeInclusive<usize>,
    pub par: RangeInclusive<usize>,
    pub greedy_fate: GreedyFate,
    /// Whether a walker who plans two keys at a time has to fail too.
    pub beats_looking_ahead: bool,
}

/// What is to become of the greedy walker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GreedyFate {
    Any,
    Stuck,
    Slow,
    StuckOrSlow,
}

pub(super) const LANTERN_SIZE: Size = Size::new(9, 14);

pub(super) fn size_of(level: Level) -> Size {
    match level {
        Level::Easy => Size::new(6, 8),
        Level::Normal => Size::new(7, 10),
        Level::Hard => Size::new(9, 13),
    }
}

impl Demands {
    /// A larger maze has larger rooms and not more of them, so it is as hard to plan.
    pub fn roll(level: Level, size: Size, dice: &mut Dice) -> Self {
        let mut demands = match level {
            Level::Easy => Self::easy(dice),
            Level::Normal => Self::normal(dice),
            Level::Hard => Self::hard(dice),
        };
        let girth = |size: Size| size.rows + size.cols;
        let scaled = |moves: &usize| moves * girth(size) / girth(size_of(level));
        demands.par = scaled(demands.par.start())..=scaled(demands.par.end());
        demands.rooms = demands.rooms.min(size.area() / LEAST_SQUARES_PER_ROOM);
        demands.size = size;
        demands
    }

    fn easy(dice: &mut Dice) -> Self {
        Self {
            size: size_of(Level::Easy),
            rooms: 7 + dice.roll(2),
            colours: roll_colours(2, dice),
            levers: 1,
            doors: 2..=2,
            gates: 1..=2,
            portcullises: 1..=1,
            loops: 1..=2,
            spare_doorways: 0..=2,
            free_keys: 1..=2,
            steps: 5..=9,
            pulls: 1..=1,
            decisions: 1..=1,
            par: 15..=30,
            greedy_fate: GreedyFate::Any,
            beats_looking_ahead: false,
        }
    }

    fn normal(dice: &mut Dice) -> Self {
        Self {
            size: size_of(Level::Normal),
            rooms: 10 + dice.roll(2),
            colours: roll_colours(3, dice),
            levers: 1,
            doors: 3..=4,
            gates: 1..=3,
            portcullises: 2..=3,
            loops: 2..=4,
            spare_doorways: 0..=2,
            free_keys: 1..=2,
            steps: 11..=16,
            pulls: 1..=2,
            decisions: 1..=2,
            par: 32..=55,
            greedy_fate: GreedyFate::roll(dice),
            beats_looking_ahead: false,
        }
    }

    fn hard(dice: &mut Dice) -> Self {
        Self {
            size: size_of(Level::Hard),
            rooms: 13 + dice.roll(2),
            colours: roll_colours(4, dice),
            levers: 1 + dice.roll(2),
            doors: 4..=6,
            gates: 2..=5,
            portcullises: 2..=5,
            loops: 3..=6,
            spare_doorways: 0..=3,
            free_keys: 1..=3,
            steps: 18..=26,
            pulls: 2..=4,
            decisions: 3..=4,
            par: 56..=90,
            greedy_fate: GreedyFate::roll(dice),
            beats_looking_ahead: true,
        }
    }

    /// Nobody can plan in the dark, so nothing here can strand a player.
    pub fn for_lantern(dice: &mut Dice) -> Self {
        Self {
            size: LANTERN_SIZE,
            rooms: 11 + dice.roll(3),
            colours: roll_colours(3, dice),
            levers: 0,
            doors: 3..=4,
            gates: 0..=0,
            portcullises: 0..=0,
            loops: 2..=3,
            spare_doorways: 0..=5,
            free_keys: 1..=1,
            steps: 12..=18,
            pulls: 0..=0,
            decisions: 0..=3,
            par: 45..=80,
            greedy_fate: GreedyFate::Any,
            beats_looking_ahead: false,
        }
    }
}

impl GreedyFate {
    fn roll(dice: &mut Dice) -> Self {
        // Many of those that are meant to be slow end up stuck.
        [Self::Stuck, Self::Slow, Self::Slow][dice.roll(3)]
    }
}

fn roll_colours(count: usize, dice: &mut Dice) -> Vec<Colour> {
    let mut left = Colour::ALL.to_vec();
    let roll = |_| left.swap_remove(dice.roll(left.len()));
    (0..count).map(roll).collect()
}
