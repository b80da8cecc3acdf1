//! An end, which wins the game. Players know it as an exit.

use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Content, Decorator, Element, Encounter, Entrance, FieldError, Fields, FileLine,
    Item, ItemKind, Prominence, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[(CODE, &EndReader)],
    tool_title: || tr!("Exit"),
    tool_instructions: || tr!("Click a square, or press Enter."),
    tool_choices: |_, _| vec![Element::Item(Item::End)],
};

const CODE: &str = "E";

struct EndReader;

impl Content for EndReader {
    fn read(&self, _: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Item(Item::End))
    }
}

struct End {
    inner: Box<dyn Square>,
}

pub(super) fn decorate(inner: Box<dyn Square>) -> Box<dyn Decorator> {
    Box::new(End { inner })
}

impl Square for End {
    decorates!(floor);

    fn enter(&self, _: &mut PlayerState, _: Entrance) -> Option<Encounter> {
        Some(Encounter::Win)
    }
}

impl Decorator for End {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: CODE,
            after_position: None,
        }
    }

    fn appearance(&self, _: PlayerState) -> Appearance {
        Appearance {
            prominence: Prominence::Goal,
            ..Appearance::new("exit", tr!("exit"), "E")
        }
    }
}
