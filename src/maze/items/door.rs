//! A door, which lets through a player who holds a key of its colour.

use crate::geometry::Direction;
use crate::maze::colour::Colour;
use crate::maze::edge::Side;
use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Barrier, Content, Decorator, Element, FieldError, Fields, FileLine, ItemKind,
    Refusal, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[
        (HorizontalDoor::CODE, &DoorReader(Side::Above)),
        (VerticalDoor::CODE, &DoorReader(Side::Left)),
    ],
    tool_title: || tr!("Door"),
    tool_instructions: || {
        tr!("Click a line between two squares, or press W, A, S or D. C changes the colour.")
    },
    tool_choices: |side, colour| vec![Element::Barrier(side, Barrier::Door(colour))],
};

struct DoorReader(Side);

impl Content for DoorReader {
    fn read(&self, fields: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Barrier(self.0, Barrier::Door(fields.colour()?)))
    }
}

/// A door above the square.
type HorizontalDoor = Door<false>;
/// A door on the square's left.
type VerticalDoor = Door<true>;

struct Door<const IS_VERTICAL: bool> {
    inner: Box<dyn Square>,
    colour: Colour,
}

pub(super) fn decorate(inner: Box<dyn Square>, side: Side, colour: Colour) -> Box<dyn Decorator> {
    match side {
        Side::Above => Box::new(HorizontalDoor { inner, colour }),
        Side::Left => Box::new(VerticalDoor { inner, colour }),
    }
}

impl<const IS_VERTICAL: bool> Door<IS_VERTICAL> {
    const SIDE: Side = if IS_VERTICAL { Side::Left } else { Side::Above };
    const CODE: &str = if IS_VERTICAL { "DV" } else { "DH" };
    const GLYPH: &str = if IS_VERTICAL { "▒" } else { "▒▒▒" };

    fn opens_for(&self, player: PlayerState) -> bool {
        player.holds(self.colour)
    }
}

impl<const IS_VERTICAL: bool> Square for Door<IS_VERTICAL> {
    decorates!(side);

    fn side(&self) -> Option<Side> {
        Some(Self::SIDE)
    }

    fn admits(&self, _: Direction, player: PlayerState) -> Result<(), Refusal> {
        if self.opens_for(player) {
            Ok(())
        } else {
            Err(Refusal::Locked(self.colour))
        }
    }
}

impl<const IS_VERTICAL: bool> Decorator for Door<IS_VERTICAL> {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: Self::CODE,
            after_position: Some(self.colour.number().to_string()),
        }
    }

    fn appearance(&self, player: PlayerState) -> Appearance {
        Appearance {
            colour: Some(self.colour),
            state_class: self.opens_for(player).then_some("unlocked"),
            ..Appearance::new("door", self.colour.door_name(), Self::GLYPH)
        }
    }
}
