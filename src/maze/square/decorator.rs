//! Squares, by the decorator pattern: a plain square, wrapped once for each kind of thing on it.
//!
//! A square can hold millions of items, so squares with the same kinds share their decorators,
//! which decide what happens there. How many keys there are, and what the messages say, is kept in
//! the square's `Pile`, which a maze shares with its `Plan`.

use std::iter;

use super::appearance::Appearance;
use super::element::Refusal;
use crate::geometry::Direction;
use crate::maze::colour::Colour;
use crate::maze::edge::Side;
use crate::maze::player::PlayerState;

/// One layer of a square, and its rule.
///
/// A layer answers only for itself, and [`DecoratedSquare`] asks each in turn. Equal items on
/// a square are one layer, and so are its messages, so a tall pile costs play nothing.
pub(in crate::maze) trait Square: Send + Sync {
    /// The side that it stands on, or none if it lies on the floor.
    fn side(&self) -> Option<Side>;

    /// Whether a player who is going `way` may cross that side.
    fn admits(&self, way: Direction, player: PlayerState) -> Result<(), Refusal>;

    /// What entering the square does to the player, and what they find there.
    fn enter(&self, player: &mut PlayerState, entrance: Entrance) -> Option<Encounter>;

    fn as_decorator(&self) -> Option<&dyn Decorator>;

    fn inner(&self) -> Option<&dyn Square>;
}

/// A layer that wraps another, and so can be saved and shown.
pub(in crate::maze) trait Decorator: Square {
    fn file_line(&self) -> FileLine;

    fn appearance(&self, player: PlayerState) -> Appearance;
}

/// The methods of [`Square`] that are alike in all decorators with a field `inner`.
/// That leaves `enter` to write for the floor, or `side` and `admits` for a side.
macro_rules! decorates {
    (floor) => {
        decorates!(@inner);

        fn side(&self) -> Option<$crate::maze::edge::Side> {
            None
        }

        fn admits(
            &self,
            _: $crate::geometry::Direction,
            _: PlayerState,
        ) -> Result<(), $crate::maze::square::Refusal> {
            Ok(())
        }
    };
    (side) => {
        decorates!(@inner);

        fn enter(
            &self,
            _: &mut PlayerState,
            _: $crate::maze::square::Entrance,
        ) -> Option<$crate::maze::square::Encounter> {
            None
        }
    };
    (@inner) => {
        fn as_decorator(&self) -> Option<&dyn Decorator> {
            Some(self)
        }

        fn inner(&self) -> Option<&dyn Square> {
            Some(&*self.inner)
        }
    };
}

pub(in crate::maze) use decorates;

/// How the player comes to be on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) enum Entrance {
    AtStart,
    ByStep,
}

/// What a player finds on entering a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) enum Encounter {
    /// Every key of this colour that lies there.
    Key(Colour),
    /// Every message that lies there.
    Messages,
    Lever,
    Win,
}

/// A line of a maze file, but for its position.
pub(in crate::maze) struct FileLine {
    pub code: &'static str,
    pub after_position: Option<String>,
}

/// A square with nothing on it.
pub(in crate::maze) struct GridSquare;

impl Square for GridSquare {
    fn side(&self) -> Option<Side> {
        None
    }

    fn admits(&self, _: Direction, _: PlayerState) -> Result<(), Refusal> {
        Ok(())
    }

    fn enter(&self, _: &mut PlayerState, _: Entrance) -> Option<Encounter> {
        None
    }

    fn as_decorator(&self) -> Option<&dyn Decorator> {
        None
    }

    fn inner(&self) -> Option<&dyn Square> {
        None
    }
}

/// Owns a square by its outermost layer.
#[derive(Default)]
pub(in crate::maze) struct DecoratedSquare(Option<Box<dyn Square>>);

impl DecoratedSquare {
    pub fn wrap(&mut self, decorate: impl FnOnce(Box<dyn Square>) -> Box<dyn Decorator>) {
        let inner = self.0.take().unwrap_or_else(|| Box::new(GridSquare));
        self.0 = Some(decorate(inner));
    }

    fn outside_in(&self) -> impl Iterator<Item = &dyn Decorator> {
        let layers = iter::successors(self.0.as_deref(), |layer| layer.inner());
        layers.filter_map(Square::as_decorator)
    }

    pub fn on_side(&self, side: Side) -> Option<&dyn Decorator> {
        self.outside_in().find(|layer| layer.side() == Some(side))
    }

    /// From the inside out.
    pub fn on_floor(&self) -> Vec<&dyn Decorator> {
        let floor = self.outside_in().filter(|layer| layer.side().is_none());
        let mut layers: Vec<_> = floor.collect();
        layers.reverse();
        layers
    }

    /// The player afterwards, and what they found.
    pub fn enter(
        &self,
        mut player: PlayerState,
        entrance: Entrance,
    ) -> (PlayerState, Vec<Encounter>) {
        let layers = self.on_floor().into_iter();
        let encounters = layers
            .filter_map(|layer| layer.enter(&mut player, entrance))
            .collect();
        (player, encounters)
    }

    fn encounters(&self) -> impl Iterator<Item = Encounter> {
        let (_, encounters) = self.enter(PlayerState::default(), Entrance::ByStep);
        encounters.into_iter()
    }

    /// Each colour once.
    pub fn keys(&self) -> impl Iterator<Item = Colour> {
        self.encounters().filter_map(|encounter| match encounter {
            Encounter::Key(colour) => Some(colour),
            _ => None,
        })
    }

    pub fn is_end(&self) -> bool {
        self.encounters()
            .any(|encounter| encounter == Encounter::Win)
    }
}
