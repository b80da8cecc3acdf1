//! The start, which does nothing. There is only one, so a maze keeps just its position.

use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Content, Decorator, Element, Encounter, Entrance, FieldError, Fields, FileLine,
    ItemKind, Prominence, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[(CODE, &StartReader)],
    tool_title: || tr!("Start"),
    tool_instructions: || tr!("Click a square, or press Enter."),
    tool_choices: |_, _| vec![Element::Start],
};

const CODE: &str = "S";

struct StartReader;

impl Content for StartReader {
    fn read(&self, _: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Start)
    }
}

struct Start {
    inner: Box<dyn Square>,
}

pub(super) fn decorate(inner: Box<dyn Square>) -> Box<dyn Decorator> {
    Box::new(Start { inner })
}

impl Square for Start {
    decorates!(floor);

    fn enter(&self, _: &mut PlayerState, _: Entrance) -> Option<Encounter> {
        None
    }
}

impl Decorator for Start {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: CODE,
            after_position: None,
        }
    }

    fn appearance(&self, _: PlayerState) -> Appearance {
        Appearance {
            prominence: Prominence::Background,
            ..Appearance::new("start", tr!("start"), " ")
        }
    }
}
