//! A key, which the player takes and keeps.

use crate::maze::colour::Colour;
use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Content, Decorator, Element, Encounter, Entrance, FieldError, Fields, FileLine,
    Item, ItemKind, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[(CODE, &KeyReader)],
    tool_title: || tr!("Key"),
    tool_instructions: || tr!("Click a square, or press Enter. C changes the colour."),
    tool_choices: |_, colour| vec![Element::Item(Item::Key(colour))],
};

const CODE: &str = "K";

struct KeyReader;

impl Content for KeyReader {
    fn read(&self, fields: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Item(Item::Key(fields.colour()?)))
    }
}

struct Key {
    inner: Box<dyn Square>,
    colour: Colour,
}

pub(super) fn decorate(inner: Box<dyn Square>, colour: Colour) -> Box<dyn Decorator> {
    Box::new(Key { inner, colour })
}

impl Square for Key {
    decorates!(floor);

    fn enter(&self, player: &mut PlayerState, _: Entrance) -> Option<Encounter> {
        *player = player.with_key(self.colour);
        Some(Encounter::Key(self.colour))
    }
}

impl Decorator for Key {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: CODE,
            after_position: Some(self.colour.number().to_string()),
        }
    }

    fn appearance(&self, _: PlayerState) -> Appearance {
        Appearance {
            colour: Some(self.colour),
            is_picked_up: true,
            ..Appearance::new("key", self.colour.key_name(), "╕")
        }
    }
}
