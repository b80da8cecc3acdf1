//! One reader for each kind of line, by the strategy pattern.

use super::draft::Draft;
use super::fields::Fields;
use super::problem::Fault;
use crate::maze::square::{Key, Message};
use crate::maze::{Barrier, Edge};

pub(super) trait Content {
    /// Reads what follows the line's code, and adds it to the maze.
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault>;
}

const READERS: [(&str, &dyn Content); 8] = [
    ("WH", &HorizontalWallReader),
    ("WV", &VerticalWallReader),
    ("DH", &HorizontalDoorReader),
    ("DV", &VerticalDoorReader),
    ("K", &KeyReader),
    ("M", &MessageReader),
    ("S", &StartReader),
    ("E", &EndReader),
];

pub(super) fn reader_for(code: &str) -> Option<&'static dyn Content> {
    let known = READERS.iter().find(|(c, _)| c.eq_ignore_ascii_case(code));
    known.map(|&(_, reader)| reader)
}

pub(super) fn codes() -> String {
    READERS.map(|(code, _)| code).join(", ")
}

struct HorizontalWallReader;

impl Content for HorizontalWallReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        draft.add_barrier(Edge::Above, fields.place()?, Barrier::Wall);
        Ok(())
    }
}

struct VerticalWallReader;

impl Content for VerticalWallReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        draft.add_barrier(Edge::LeftOf, fields.place()?, Barrier::Wall);
        Ok(())
    }
}

struct HorizontalDoorReader;

impl Content for HorizontalDoorReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        let (place, colour) = (fields.place()?, fields.colour()?);
        draft.add_barrier(Edge::Above, place, Barrier::Door(colour));
        Ok(())
    }
}

struct VerticalDoorReader;

impl Content for VerticalDoorReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        let (place, colour) = (fields.place()?, fields.colour()?);
        draft.add_barrier(Edge::LeftOf, place, Barrier::Door(colour));
        Ok(())
    }
}

struct KeyReader;

impl Content for KeyReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        let (place, colour) = (fields.place()?, fields.colour()?);
        draft.decorate(place, |inner| Key { inner, colour });
        Ok(())
    }
}

struct MessageReader;

impl Content for MessageReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        let (place, text) = (fields.place()?, fields.message()?.into());
        draft.decorate(place, |inner| Message { inner, text });
        Ok(())
    }
}

struct StartReader;

impl Content for StartReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        draft.add_start(fields.place()?);
        Ok(())
    }
}

struct EndReader;

impl Content for EndReader {
    fn read(&self, fields: &mut Fields, draft: &mut Draft) -> Result<(), Fault> {
        draft.add_end(fields.place()?);
        Ok(())
    }
}
