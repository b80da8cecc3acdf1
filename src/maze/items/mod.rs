//! The things that a maze can hold. Each file has one's rule, appearance, line and tool,
//! and the rest of Feria learns of it through the list at the end of this file.
//!
//! # Adding a maze item
//!
//! 1. In `maze/square/element.rs`, add a variant to `Barrier`, or to both `Item` and `Token`. Add a
//!    `Refusal` if the item can stop the player. The compiler then names what is missing from steps
//!    2 to 4, and what the lantern and the reader's warnings need for a barrier.
//! 2. Write `maze/items/NAME.rs`, starting from `wall.rs` or `key.rs`. It holds the item's readers,
//!    its tool, its rule (`Square`), and its line and appearance (`Decorator`).
//! 3. In this file, add its `mod` line, and a line at the end of `register!`. Tools get their
//!    number keys in that order, but all ten keys are already taken.
//! 4. For an item on the floor, add an `Edit` in `maze/making/edit.rs`.
//! 5. If its rule must remember something, give `PlayerState` a bit in `maze/player.rs`, and raise
//!    `BITS`. Seven bits are in use, and an eighth needs a wider `StateSet` in the solver.
//! 6. If its line in a maze file has a new kind of word, add a parser to `maze/square/fields.rs`.
//! 7. If it can make a maze impossible to win, add the words that say why to
//!    `maze/solver/obstacle.rs`.
//! 8. Put it in the tests' mazes: in `any_maze` in `maze/tests.rs`, and in either a campaign or
//!    `controller/maze/tests/scenes.rs`.
//! 9. Add its CSS to the plain theme, its pictures to day and contrast, and its sample to
//!    `resources/gallery.txt`.
//! 10. Add its classes to `docs/themes.md`, and its line and tool to `docs/maze-files.md`.
//!
//! Play, the solver, hints, stranding, the open ways in the status, the editor, the terminal, ids
//! and saves all follow from the item's file.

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
