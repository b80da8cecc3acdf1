//! The things that a maze can hold. Each file has one's rule, appearance, line and tool,
//! and the rest of Feria learns of it through the list at the end of this file.

mod door;
mod end;
mod gate;
mod key;
mod lever;
mod message;
mod portcullis;
mod start;
mod wall;

use super::player::PlayerState;
use super::square::{
    Appearance, Barrier, Content, Decorator, Element, GridSquare, Item, ItemKind, Square,
};

impl ItemKind {
    /// In the order of the editor's tools.
    pub fn all() -> &'static [Self] {
        KINDS
    }
}

/// The map from line code to reader.
pub(super) fn readers() -> impl Iterator<Item = (&'static str, &'static dyn Content)> {
    KINDS.iter().flat_map(|kind| kind.readers).copied()
}

impl Element {
    /// Its decorator, around a square that has nothing else.
    pub(super) fn on_plain_square(self) -> Box<dyn Decorator> {
        self.decorate(Box::new(GridSquare))
    }

    /// As it is before play begins.
    pub fn appearance(self) -> Appearance {
        self.on_plain_square().appearance(PlayerState::default())
    }
}

/// Makes one `match` and one list from the same lines. The compiler holds a `match` to every
/// variant, so no element can be without its decorator, its readers or its tool.
macro_rules! register {
    ($($element:pat => $module:ident($($field:ident),*),)+) => {
        static KINDS: &[ItemKind] = &[$($module::KIND),+];

        impl Element {
            pub(super) fn decorate(self, inner: Box<dyn Square>) -> Box<dyn Decorator> {
                match self {
                    $($element => $module::decorate(inner, $($field),*),)+
                }
            }
        }
    };
}

// Players see this order, in the editor's number keys and in the list of line codes.
register! {
    Element::Barrier(side, Barrier::Wall) => wall(side),
    Element::Barrier(side, Barrier::Door(colour)) => door(side, colour),
    Element::Item(Item::Key(colour)) => key(colour),
    Element::Item(Item::Message(text)) => message(text),
    Element::Start => start(),
    Element::Item(Item::End) => end(),
    Element::Barrier(side, Barrier::Gate(way)) => gate(side, way),
    Element::Barrier(side, Barrier::Portcullis(height)) => portcullis(side, height),
    Element::Item(Item::Lever) => lever(),
}
