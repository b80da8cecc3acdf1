//! The tools for a maze, and the edit that a click, a drag or a key makes with each.

use std::fmt;

use crate::controller::view::{Part, Spot};
use crate::geometry::Position;
use crate::maze::{Barrier, Colour, Edge, Edit, Element, Item, ItemKind, Plan, Side};
use crate::text::tr;

/// Later kinds of item come after it, so that nobody has to learn another key.
const ERASER_KEY: usize = 7;

/// For questions about a tool that its colour does not change.
const ANY_COLOUR: Colour = Colour::Red;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MazeTool {
    Lay(&'static ItemKind),
    Erase,
}

impl Default for MazeTool {
    fn default() -> Self {
        Self::wall()
    }
}

impl fmt::Debug for MazeTool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title())
    }
}

impl MazeTool {
    /// In the order of their number keys.
    pub fn all() -> impl Iterator<Item = Self> {
        let (before, after) = ItemKind::all().split_at(ERASER_KEY - 1);
        let tools = |kinds: &'static [ItemKind]| kinds.iter().map(Self::Lay);
        tools(before).chain([Self::Erase]).chain(tools(after))
    }

    fn laying(element: Element) -> Self {
        let tool = Self::all().find(|tool| tool.sample(ANY_COLOUR).as_ref() == Some(&element));
        tool.expect("every kind of item has a tool")
    }

    fn wall() -> Self {
        Self::laying(Element::Barrier(Side::Left, Barrier::Wall))
    }

    pub fn has_colour(self) -> bool {
        self.sample(ANY_COLOUR)
            .is_some_and(|sample| sample.appearance().colour.is_some())
    }

    /// The tool to take up when a colour is chosen: this one if it has a colour, or else the key.
    pub fn for_colours(self) -> Self {
        if self.has_colour() {
            self
        } else {
            Self::laying(Element::Item(Item::Key(ANY_COLOUR)))
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Lay(kind) => (kind.tool_title)(),
            Self::Erase => tr!("Erase"),
        }
    }

    pub fn instructions(self) -> &'static str {
        match self {
            Self::Lay(kind) => (kind.tool_instructions)(),
            Self::Erase => tr!("Click or drag over anything, or press Enter."),
        }
    }

    fn choices(self, side: Side, colour: Colour) -> Vec<Element> {
        match self {
            Self::Lay(kind) => (kind.tool_choices)(side, colour),
            Self::Erase => Vec::new(),
        }
    }

    /// The element that stands for it. The eraser has none.
    pub fn sample(self, colour: Colour) -> Option<Element> {
        self.choices(Side::Left, colour).into_iter().next()
    }

    /// The square that stands for it, as a sample. The eraser has an icon.
    pub fn picture(self, colour: Colour) -> Option<String> {
        let classes = Vec::from_iter(self.sample(colour)?.appearance().classes()).join(" ");
        Some(if self == Self::wall() {
            format!("side upright {classes}")
        } else if self.works_on_edges() {
            format!("side upright / items {classes} upright")
        } else {
            format!("floor / items {classes}")
        })
    }

    pub fn works_on_edges(self) -> bool {
        self == Self::Erase || matches!(self.sample(ANY_COLOUR), Some(Element::Barrier(..)))
    }

    pub fn asks_for_messages(self) -> bool {
        matches!(
            self.sample(ANY_COLOUR),
            Some(Element::Item(Item::Message(_)))
        )
    }

    /// Builds its next choice on an edge, and after the last takes it away.
    /// Tools for squares build walls.
    pub fn on_edge(self, plan: &Plan, edge: Edge, colour: Colour) -> Edit {
        let tool = if self.works_on_edges() {
            self
        } else {
            Self::wall()
        };
        let choices = tool.choices(edge.side(), colour);
        let there = plan
            .barrier(edge)
            .map(|barrier| Element::Barrier(edge.side(), barrier));
        let current = choices
            .iter()
            .position(|choice| Some(choice) == there.as_ref());
        match choices.get(current.map_or(0, |index| index + 1)) {
            Some(&Element::Barrier(_, next)) => Edit::Barrier(edge, Some(next)),
            _ => Edit::Barrier(edge, None),
        }
    }

    /// None for the tools that do not work on squares, or that need to ask first.
    pub fn on_square(self, at: Position, colour: Colour) -> Option<Edit> {
        match self {
            Self::Lay(_) => Edit::on_square(at, self.sample(colour)?),
            Self::Erase => Some(Edit::Clear(at)),
        }
    }

    /// Only walls and the eraser can be dragged. A drag along a line leaves `laying` on it.
    pub fn on_drag(self, began: Spot, spot: Spot, laying: Option<Barrier>) -> Option<Edit> {
        let is_wall = self == Self::wall();
        if self == Self::Erase && spot.part == Part::Floor {
            Some(Edit::Clear(spot.square))
        } else if self == Self::Erase || (is_wall && began.part == Part::Floor) {
            Some(Edit::Barrier(edge_at(spot)?, None))
        } else if is_wall {
            Some(Edit::Barrier(edge_along(began, spot)?, laying))
        } else {
            None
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
fn edge_along(began: Spot, spot: Spot) -> Option<Edge> {
    let from = began.square;
    let to = spot.square;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction;

    fn tool(key: char) -> MazeTool {
        MazeTool::all()
            .nth("1234567890".find(key).unwrap())
            .unwrap()
    }

    #[test]
    fn the_tools_keep_their_number_keys_and_pictures() {
        for (key, title, picture) in [
            ('1', "Wall", Some("side upright wall")),
            (
                '2',
                "Door",
                Some("side upright / items door colour-blue upright"),
            ),
            ('3', "Key", Some("floor / items key colour-blue")),
            ('4', "Message", Some("floor / items message")),
            ('5', "Start", Some("floor / items start")),
            ('6', "Exit", Some("floor / items exit")),
            ('7', "Erase", None),
            (
                '8',
                "Gate",
                Some("side upright / items gate eastbound upright"),
            ),
            (
                '9',
                "Portcullis",
                Some("side upright / items portcullis lowered upright"),
            ),
            ('0', "Lever", Some("floor / items lever")),
        ] {
            assert_eq!(tool(key).title(), title);
            assert_eq!(tool(key).picture(Colour::Blue).as_deref(), picture);
            let coloured = if title == "Door" { "Door" } else { "Key" };
            assert_eq!(tool(key).for_colours().title(), coloured);
        }
    }

    #[test]
    fn a_click_on_an_edge_builds_or_takes_away_the_same_thing() {
        let mut plan = Plan::default();
        let edge = Edge::Above(Position::new(1, 1));
        let wall = Some(Barrier::Wall);
        let door = Some(Barrier::Door(Colour::Blue));
        let gate = |way| Some(Barrier::Gate(way));
        for (key, before, after) in [
            ('1', None, wall),
            ('1', wall, None),
            ('2', wall, door),
            ('2', door, None),
            ('2', Some(Barrier::Door(Colour::Red)), door),
            ('3', door, wall),
            ('7', door, None),
            ('8', wall, gate(Direction::North)),
            ('8', gate(Direction::North), gate(Direction::South)),
            ('8', gate(Direction::South), None),
        ] {
            plan.set_barrier(edge, before);
            let edit = tool(key).on_edge(&plan, edge, Colour::Blue);
            assert_eq!(edit, Edit::Barrier(edge, after), "{key} on {before:?}");
        }
    }
}
