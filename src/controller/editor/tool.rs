//! The editor's tools, and the edit that a click, a drag or a key makes with each.

use crate::controller::maze::lattice::colour_class;
use crate::controller::view::{Part, Spot};
use crate::geometry::Position;
use crate::maze::{Barrier, Colour, Edge, Edit, Plan};
use crate::text::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Wall,
    Door,
    Key,
    Message,
    Start,
    End,
    Erase,
}

impl Tool {
    /// In the order of their number keys.
    pub const ALL: [Self; 7] = [
        Self::Wall,
        Self::Door,
        Self::Key,
        Self::Message,
        Self::Start,
        Self::End,
        Self::Erase,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Wall => tr!("Wall"),
            Self::Door => tr!("Door"),
            Self::Key => tr!("Key"),
            Self::Message => tr!("Message"),
            Self::Start => tr!("Start"),
            Self::End => tr!("Exit"),
            Self::Erase => tr!("Erase"),
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Wall => tr!(
                "Click or drag along the lines, or press W, A, S or D. Drag across squares to dig."
            ),
            Self::Door => tr!(
                "Click a line between two squares, or press W, A, S or D. C changes the colour."
            ),
            Self::Key => tr!("Click a square, or press Enter. C changes the colour."),
            Self::Message | Self::Start | Self::End => tr!("Click a square, or press Enter."),
            Self::Erase => tr!("Click or drag over anything, or press Enter."),
        }
    }

    /// The classes of the square that stands for it. The eraser has an icon.
    pub fn picture(self, colour: Colour) -> Option<String> {
        let colour = if matches!(self, Self::Door | Self::Key) {
            colour_class(colour)
        } else {
            ""
        };
        let classes = match self {
            Self::Wall => "side upright wall",
            Self::Door => "side upright door",
            Self::Key => "floor key",
            Self::Message => "floor message",
            Self::Start => "floor start",
            Self::End => "floor exit",
            Self::Erase => return None,
        };
        Some(format!("{classes} {colour}").trim_end().into())
    }

    /// Builds on an edge, or takes away the same thing. Tools for squares build walls.
    pub fn on_edge(self, plan: &Plan, edge: Edge, colour: Colour) -> Edit {
        let barrier = match self {
            Self::Erase => None,
            Self::Door => Some(Barrier::Door(colour)),
            _ => Some(Barrier::Wall),
        };
        Edit::Barrier(edge, barrier.filter(|_| plan.barrier(edge) != barrier))
    }

    /// None for the tools that do not work on squares, or that need to ask first.
    pub fn on_square(self, at: Position, colour: Colour) -> Option<Edit> {
        match self {
            Self::Key => Some(Edit::Key(at, colour)),
            Self::Start => Some(Edit::Start(at)),
            Self::End => Some(Edit::End(at)),
            Self::Erase => Some(Edit::Clear(at)),
            Self::Wall | Self::Door | Self::Message => None,
        }
    }
}

pub(super) fn edge_at(spot: Spot) -> Option<Edge> {
    match spot.part {
        Part::Above => Some(Edge::Above(spot.square)),
        Part::Left => Some(Edge::LeftOf(spot.square)),
        Part::Floor | Part::Corner => None,
    }
}

/// A drag that begins on a line keeps to that line, however the hand strays.
pub(super) fn edge_along(began: Spot, spot: Spot) -> Option<Edge> {
    let (from, to) = (began.square, spot.square);
    let is_across = match began.part {
        Part::Corner if from == to => spot.part == Part::Above,
        Part::Corner => from.col.abs_diff(to.col) >= from.row.abs_diff(to.row),
        part => part == Part::Above,
    };
    match (is_across, spot.part) {
        (true, Part::Above | Part::Floor) => Some(Edge::Above(Position::new(from.row, to.col))),
        (false, Part::Left | Part::Floor) => Some(Edge::LeftOf(Position::new(to.row, from.col))),
        _ => None,
    }
}
