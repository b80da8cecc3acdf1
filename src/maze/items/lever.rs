//! A lever, which each step onto its square pulls.

use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Content, Decorator, Element, Encounter, Entrance, FieldError, Fields, FileLine,
    Item, ItemKind, Prominence, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[(CODE, &LeverReader)],
    tool_title: || tr!("Lever"),
    tool_instructions: || tr!("Click a square, or press Enter."),
    tool_choices: |_, _| vec![Element::Item(Item::Lever)],
};

const CODE: &str = "L";

struct LeverReader;

impl Content for LeverReader {
    fn read(&self, _: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Item(Item::Lever))
    }
}

struct Lever {
    inner: Box<dyn Square>,
}

pub(super) fn decorate(inner: Box<dyn Square>) -> Box<dyn Decorator> {
    Box::new(Lever { inner })
}

impl Square for Lever {
    decorates!(floor);

    fn enter(&self, player: &mut PlayerState, entrance: Entrance) -> Option<Encounter> {
        if entrance == Entrance::AtStart {
            return None;
        }
        *player = player.after_pulling_lever();
        Some(Encounter::Lever)
    }
}

impl Decorator for Lever {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: CODE,
            after_position: None,
        }
    }

    fn appearance(&self, player: PlayerState) -> Appearance {
        let is_pulled = player.has_pulled_lever();
        Appearance {
            prominence: Prominence::Fixture,
            state_class: is_pulled.then_some("pulled"),
            ..Appearance::new("lever", tr!("lever"), if is_pulled { "\\" } else { "/" })
        }
    }
}
