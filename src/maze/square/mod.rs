//! Squares, by the decorator pattern: a plain square, wrapped once for each thing on it.

mod decorators;

use std::iter;

pub(super) use decorators::{End, HorizontalDoor, Key, Message, VerticalDoor};

use super::Colour;

/// One layer of a square.
///
/// A layer does not call the one inside it. A file may pile a million keys on
/// one square, so [`Layers`] walks them in a loop, where recursion would
/// overflow the stack.
pub(super) trait Square: Send + Sync {
    /// Adds this layer to what the layers inside it have said.
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>);

    fn inner(&self) -> Option<&dyn Square>;

    fn into_inner(self: Box<Self>) -> Option<Box<dyn Square>>;
}

/// A square with nothing on it.
struct GridSquare;

impl Square for GridSquare {
    fn add_to(&self, _: &mut Contents<'_>) {}

    fn inner(&self) -> Option<&dyn Square> {
        None
    }

    fn into_inner(self: Box<Self>) -> Option<Box<dyn Square>> {
        None
    }
}

/// All that is on a square, in file order.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Contents<'a> {
    pub keys: Vec<Colour>,
    pub messages: Vec<&'a str>,
    pub is_end: bool,
    /// The key or end that was read last.
    pub drawn: Option<Drawn>,
    pub door_above: Option<Colour>,
    pub door_left: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drawn {
    Key(Colour),
    End,
}

/// Owns a decorated square by its outermost layer.
#[derive(Default)]
pub(super) struct Layers(Option<Box<dyn Square>>);

impl Layers {
    pub fn wrap<S: Square + 'static>(&mut self, decorate: impl FnOnce(Box<dyn Square>) -> S) {
        let inner = self.0.take().unwrap_or_else(|| Box::new(GridSquare));
        self.0 = Some(Box::new(decorate(inner)));
    }

    pub fn contents(&self) -> Contents<'_> {
        let outside_in: Vec<_> = iter::successors(self.0.as_deref(), |s| s.inner()).collect();
        let mut contents = Contents::default();
        for layer in outside_in.into_iter().rev() {
            layer.add_to(&mut contents);
        }
        contents
    }
}

impl Drop for Layers {
    fn drop(&mut self) {
        while let Some(outer) = self.0.take() {
            self.0 = outer.into_inner();
        }
    }
}
