//! A portcullis, which is open while it is up. Every lever moves every one of them.

use crate::geometry::Direction;
use crate::maze::edge::Side;
use crate::maze::player::PlayerState;
use crate::maze::square::{
    Appearance, Barrier, Content, Decorator, Element, FieldError, Fields, FileLine, Height,
    ItemKind, Refusal, Square, decorates,
};
use crate::text::tr;

pub(super) const KIND: ItemKind = ItemKind {
    readers: &[
        (code(Side::Above), &PortcullisReader(Side::Above)),
        (code(Side::Left), &PortcullisReader(Side::Left)),
    ],
    tool_title: || tr!("Portcullis"),
    tool_instructions: || tr!("Click a line, or press W, A, S or D. Do so again to raise it."),
    tool_choices: |side, _| {
        let portcullis = |height| Element::Barrier(side, Barrier::Portcullis(height));
        [Height::Down, Height::Up].map(portcullis).into()
    },
};

const fn code(side: Side) -> &'static str {
    match side {
        Side::Above => "PH",
        Side::Left => "PV",
    }
}

struct PortcullisReader(Side);

impl Content for PortcullisReader {
    fn read(&self, fields: &mut Fields) -> Result<Element, FieldError> {
        let barrier = Barrier::Portcullis(fields.height()?);
        Ok(Element::Barrier(self.0, barrier))
    }
}

struct Portcullis {
    inner: Box<dyn Square>,
    side: Side,
    at_first: Height,
}

pub(super) fn decorate(inner: Box<dyn Square>, side: Side, at_first: Height) -> Box<dyn Decorator> {
    Box::new(Portcullis {
        inner,
        side,
        at_first,
    })
}

impl Portcullis {
    fn is_up(&self, player: PlayerState) -> bool {
        (self.at_first == Height::Up) != player.has_pulled_lever()
    }
}

impl Square for Portcullis {
    decorates!(side);

    fn side(&self) -> Option<Side> {
        Some(self.side)
    }

    fn admits(&self, _: Direction, player: PlayerState) -> Result<(), Refusal> {
        if self.is_up(player) {
            Ok(())
        } else {
            Err(Refusal::Lowered)
        }
    }
}

impl Decorator for Portcullis {
    fn file_line(&self) -> FileLine {
        FileLine {
            code: code(self.side),
            after_position: Some(self.at_first.word().into()),
        }
    }

    fn appearance(&self, player: PlayerState) -> Appearance {
        let (class, name, [above, left]) = if self.is_up(player) {
            ("raised", tr!("raised portcullis"), ["┄┄┄", "┆"])
        } else {
            ("lowered", tr!("lowered portcullis"), ["╪╪╪", "╫"])
        };
        let glyph = match self.side {
            Side::Above => above,
            Side::Left => left,
        };
        Appearance {
            state_class: Some(class),
            ..Appearance::new("portcullis", name, glyph)
        }
    }
}
