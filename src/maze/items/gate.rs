//! A gate, which lets the player through one way and never back.

use crate::geometry::Direction;
use crate::maze::edge::Side;
use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Barrier, Content, Decorator, Element, FieldError, Fields, FileLine, ItemKind,
    Refusal, Square, decorates, direction_word,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[
        (code(Side::Above), &GateReader(Side::Above)),
        (code(Side::Left), &GateReader(Side::Left)),
    ],
    tool_title: || tr!("Gate"),
    tool_instructions: || tr!("Click a line, or press W, A, S or D. Do so again to turn it round."),
    tool_choices: |side, _| {
        let gate = |way| Element::Barrier(side, Barrier::Gate(way));
        side.crossings().map(gate).into()
    },
};

const fn code(side: Side) -> &'static str {
    match side {
        Side::Above => "GH",
        Side::Left => "GV",
    }
}

struct GateReader(Side);

impl Content for GateReader {
    fn read(&self, fields: &mut Fields) -> Result<Element, FieldError> {
        let way = fields.direction_across(self.0)?;
        Ok(Element::Barrier(self.0, Barrier::Gate(way)))
    }
}

struct Gate {
    inner: Box<dyn Square>,
    side: Side,
    way: Direction,
}

pub(super) fn decorate(inner: Box<dyn Square>, side: Side, way: Direction) -> Box<dyn Decorator> {
    Box::new(Gate { inner, side, way })
}

impl Square for Gate {
    decorates!(side);

    fn side(&self) -> Option<Side> {
        Some(self.side)
    }

    fn admits(&self, way: Direction, _: PlayerState) -> Result<(), Refusal> {
        if way == self.way {
            Ok(())
        } else {
            Err(Refusal::WrongWay)
        }
    }
}

impl Decorator for Gate {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: code(self.side),
            after_position: Some(direction_word(self.way).into()),
        }
    }

    fn appearance(&self, _: PlayerState) -> Appearance {
        let (class, name, glyph) = match self.way {
            Direction::North => ("northbound", tr!("northbound gate"), "↑↑↑"),
            Direction::East => ("eastbound", tr!("eastbound gate"), "→"),
            Direction::South => ("southbound", tr!("southbound gate"), "↓↓↓"),
            Direction::West => ("westbound", tr!("westbound gate"), "←"),
        };
        Appearance {
            state_class: Some(class),
            ..Appearance::new("gate", name, glyph)
        }
    }
}
