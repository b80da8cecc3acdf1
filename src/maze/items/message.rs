//! A message, which is shown on every visit.

use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Content, Decorator, Element, Encounter, Entrance, FieldError, Fields, FileLine,
    Item, ItemKind, Prominence, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[(CODE, &MessageReader)],
    tool_title: || tr!("Message"),
    tool_instructions: || tr!("Click a square, or press Enter."),
    tool_choices: |_, _| vec![Element::Item(Item::Message(String::new()))],
};

const CODE: &str = "M";

struct MessageReader;

impl Content for MessageReader {
    fn read(&self, fields: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Item(Item::Message(fields.message()?.into())))
    }
}

struct Message {
    inner: Box<dyn Square>,
    text: Box<str>,
}

pub(super) fn decorate(inner: Box<dyn Square>, text: String) -> Box<dyn Decorator> {
    Box::new(Message {
        inner,
        text: text.into(),
    })
}

impl Square for Message {
    decorates!(floor);

    fn enter(&self, _: &mut PlayerState, _: Entrance) -> Option<Encounter> {
        Some(Encounter::Messages)
    }
}

impl Decorator for Message {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: CODE,
            after_position: Some(self.text.to_string()),
        }
    }

    fn appearance(&self, _: PlayerState) -> Appearance {
        Appearance {
            prominence: Prominence::Background,
            ..Appearance::new("message", tr!("message"), " ")
        }
    }
}
