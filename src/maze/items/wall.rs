//! A wall, which lets nobody through.

use crate::geometry::Direction;
use crate::maze::edge::Side;
use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Barrier, Content, Decorator, Element, FieldError, Fields, FileLine, ItemKind,
    Refusal, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[
        (code(Side::Above), &WallReader(Side::Above)),
        (code(Side::Left), &WallReader(Side::Left)),
    ],
    tool_title: || tr!("Wall"),
    tool_instructions: || {
        tr!("Click or drag along the lines, or press W, A, S or D. Drag across squares to dig.")
    },
    tool_choices: |side, _| vec![Element::Barrier(side, Barrier::Wall)],
};

const fn code(side: Side) -> &'static str {
    match side {
        Side::Above => "WH",
        Side::Left => "WV",
    }
}

struct WallReader(Side);

impl Content for WallReader {
    fn read(&self, _: &mut Fields) -> Result<Element, FieldError> {
        Ok(Element::Barrier(self.0, Barrier::Wall))
    }
}

struct Wall {
    inner: Box<dyn Square>,
    side: Side,
}

pub(super) fn decorate(inner: Box<dyn Square>, side: Side) -> Box<dyn Decorator> {
    Box::new(Wall { inner, side })
}

impl Square for Wall {
    decorates!(side);

    fn side(&self) -> Option<Side> {
        Some(self.side)
    }

    fn admits(&self, _: Direction, _: PlayerState) -> Result<(), Refusal> {
        Err(Refusal::Wall)
    }
}

impl Decorator for Wall {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: code(self.side),
            after_position: None,
        }
    }

    fn appearance(&self, _: PlayerState) -> Appearance {
        let glyph = match self.side {
            Side::Above => "───",
            Side::Left => "│",
        };
        Appearance::new("wall", tr!("wall"), glyph)
    }
}
