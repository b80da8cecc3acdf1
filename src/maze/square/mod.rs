//! What an item has to provide. The items themselves are in `items`.

mod appearance;
mod decorator;
mod element;
mod fields;
mod kind;

pub(super) use appearance::Prominence;
pub(crate) use appearance::{Appearance, FloorAppearance};
pub(super) use decorator::{
    DecoratedSquare, Decorator, Encounter, Entrance, FileLine, GridSquare, Square, decorates,
};
pub(super) use element::Token;
pub(crate) use element::{Barrier, Element, Height, Item, Refusal};
pub(crate) use fields::LONGEST_MESSAGE;
pub(super) use fields::{Field, FieldError, Fields, RawPosition, direction_word};
pub(super) use kind::Content;
pub(crate) use kind::ItemKind;
