//! A puzzle before it is laid on squares: what is in each room, and what is between rooms.

use super::demands::Demands;
use super::room_layout::RoomLayout;
use crate::maze::colour::Colour;
use crate::maze::square::Height;
use crate::play::Dice;

#[derive(Clone)]
pub(super) struct RoomGraph<'a> {
    pub layout: &'a RoomLayout,
    /// One for each room.
    pub features: Vec<Feature>,
    /// One for each shared wall.
    pub doorways: Vec<Doorway>,
}

/// The one thing in a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    Nothing,
    Start,
    Exit,
    Key(Colour),
    Lever,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doorway {
    WalledUp,
    Open,
    Door(Colour),
    /// It leads out of one of its wall's two rooms: 0 or 1.
    Gate {
        from: usize,
    },
    Portcullis(Height),
}

impl Doorway {
    pub fn is_gate(self) -> bool {
        matches!(self, Self::Gate { .. })
    }

    pub fn is_portcullis(self) -> bool {
        matches!(self, Self::Portcullis(_))
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::Door(_))
    }

    fn roll(demands: &Demands, dice: &mut Dice) -> Self {
        match dice.roll(if demands.levers == 0 { 6 } else { 10 }) {
            0..2 => Self::WalledUp,
            2..4 => Self::Open,
            4..6 => Self::Door(demands.colours[dice.roll(demands.colours.len())]),
            6..8 => Self::Gate { from: dice.roll(2) },
            _ => Self::Portcullis([Height::Up, Height::Down][dice.roll(2)]),
        }
    }
}

impl<'a> RoomGraph<'a> {
    /// With every doorway open. `None` if there are too few rooms.
    pub fn roll(layout: &'a RoomLayout, demands: &Demands, dice: &mut Dice) -> Option<Self> {
        let mut features = vec![Feature::Start, Feature::Exit];
        features.extend(demands.colours.iter().copied().map(Feature::Key));
        features.extend(vec![Feature::Lever; demands.levers]);
        let bare_rooms = layout.rooms.len().checked_sub(features.len())?;
        features.extend(vec![Feature::Nothing; bare_rooms]);
        for last in 1..features.len() {
            features.swap(last, dice.roll(last + 1));
        }
        Some(Self {
            layout,
            features,
            doorways: vec![Doorway::Open; layout.walls.len()],
        })
    }

    /// A copy with one small change.
    pub fn varied(&self, demands: &Demands, dice: &mut Dice) -> Self {
        let mut varied = self.clone();
        let rooms = self.features.len();
        let walls = self.doorways.len();
        while varied.features == self.features && varied.doorways == self.doorways {
            match dice.roll(4) {
                0 => varied.features.swap(dice.roll(rooms), dice.roll(rooms)),
                1 => varied.doorways.swap(dice.roll(walls), dice.roll(walls)),
                _ => {
                    let wall = dice.roll(walls);
                    varied.doorways[wall] = Doorway::roll(demands, dice);
                }
            }
        }
        varied
    }

    /// Every graph has a start, an exit, and a key of each colour that was demanded.
    pub fn room_of(&self, feature: Feature) -> usize {
        let room = self.features.iter().position(|&found| found == feature);
        room.unwrap_or_default()
    }

    pub fn count_doorways(&self, is_counted: impl Fn(Doorway) -> bool) -> usize {
        let doorways = self.doorways.iter();
        doorways.filter(|&&doorway| is_counted(doorway)).count()
    }

    pub fn doorways_of(&self, room: usize) -> usize {
        let walls = self.layout.walls_of[room].iter();
        let is_pierced = |&&wall: &&usize| self.doorways[wall] != Doorway::WalledUp;
        walls.filter(is_pierced).count()
    }
}
