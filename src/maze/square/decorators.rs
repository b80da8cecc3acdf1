//! The things that can be on a square. Each wraps the square as it was before.

use super::{Contents, Drawn, Square};
use crate::maze::Colour;

/// The two methods that are the same for every decorator.
macro_rules! wraps_inner {
    () => {
        fn inner(&self) -> Option<&dyn Square> {
            Some(&*self.inner)
        }

        fn into_inner(self: Box<Self>) -> Option<Box<dyn Square>> {
            Some(self.inner)
        }
    };
}

pub(in crate::maze) struct Key {
    pub inner: Box<dyn Square>,
    pub colour: Colour,
}

impl Square for Key {
    wraps_inner!();

    fn add_to(&self, contents: &mut Contents<'_>) {
        contents.keys.push(self.colour);
        contents.drawn = Some(Drawn::Key(self.colour));
    }
}

pub(in crate::maze) struct Message {
    pub inner: Box<dyn Square>,
    pub text: Box<str>,
}

impl Square for Message {
    wraps_inner!();

    fn add_to<'a>(&'a self, contents: &mut Contents<'a>) {
        contents.messages.push(&self.text);
    }
}

pub(in crate::maze) struct End {
    pub inner: Box<dyn Square>,
}

impl Square for End {
    wraps_inner!();

    fn add_to(&self, contents: &mut Contents<'_>) {
        contents.is_end = true;
        contents.drawn = Some(Drawn::End);
    }
}

/// A door above the square.
pub(in crate::maze) struct HorizontalDoor {
    pub inner: Box<dyn Square>,
    pub colour: Colour,
}

impl Square for HorizontalDoor {
    wraps_inner!();

    fn add_to(&self, contents: &mut Contents<'_>) {
        contents.door_above = Some(self.colour);
    }
}

/// A door on the square's left.
pub(in crate::maze) struct VerticalDoor {
    pub inner: Box<dyn Square>,
    pub colour: Colour,
}

impl Square for VerticalDoor {
    wraps_inner!();

    fn add_to(&self, contents: &mut Contents<'_>) {
        contents.door_left = Some(self.colour);
    }
}
