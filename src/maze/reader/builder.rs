//! A maze while it is being read: what to do when lines disagree.

use super::problem::{Warning, WarningCause};
use crate::geometry::{Position, Size};
use crate::maze::edge::Edge;
use crate::maze::layout::Maze;
use crate::maze::plan::Plan;
use crate::maze::square::{Barrier, Element, Item, RawPosition, Token};
use crate::play::Credits;
use crate::text::setting;

/// A maze, and what had to be ignored or assumed to read it.
#[derive(Debug)]
pub(crate) struct Reading {
    pub maze: Maze,
    pub warnings: Vec<Warning>,
    /// Whether the file has anything that did not become part of the maze.
    pub(super) has_left_out: bool,
}

pub(super) struct MazeBuilder {
    plan: Plan,
    warnings: Vec<Warning>,
    line: usize,
    has_start: bool,
    has_end: bool,
    has_left_out: bool,
    title: Option<String>,
    author: Option<String>,
    /// A line above the size, which is the title unless another says that it is.
    heading: Option<String>,
}

impl MazeBuilder {
    pub fn new(size: Size, line: usize) -> Self {
        Self {
            plan: Plan::new(size),
            warnings: Vec::new(),
            line,
            has_start: false,
            has_end: false,
            has_left_out: false,
            title: None,
            author: None,
            heading: None,
        }
    }

    pub fn move_to_line(&mut self, line: usize) {
        self.line = line;
    }

    /// Notes text that means nothing to the maze, and earns no warning.
    pub fn leave_out(&mut self) {
        self.has_left_out = true;
    }

    pub fn add_credit(&mut self, line: &str) {
        let (credit, value) = match (setting(line, "title"), setting(line, "author")) {
            (Some(title), _) => (&mut self.title, title),
            (_, Some(author)) => (&mut self.author, author),
            _ => (&mut self.heading, line),
        };
        self.has_left_out |= credit.is_some() || value.chars().nth(Credits::LONGEST).is_some();
        credit.get_or_insert_with(|| value.to_owned());
    }

    pub fn add(&mut self, position: RawPosition, element: Element) {
        let size = self.plan.size();
        let position = position.checked();
        // The south and east borders belong to squares outside the maze.
        if let (Element::Barrier(side, _), Some(at)) = (&element, position)
            && side.of(at).is_border(size)
        {
            return self.warn(WarningCause::OnBorder);
        }
        let Some(at) = position.filter(|&at| size.contains(at)) else {
            return self.warn(WarningCause::outside(size));
        };
        match element {
            Element::Barrier(side, barrier) => self.add_barrier(side.of(at), barrier),
            Element::Item(item) => self.add_item(at, item),
            Element::Start if self.has_start => self.warn(WarningCause::SecondStart),
            Element::Start => {
                self.plan.start = at;
                self.has_start = true;
            }
        }
    }

    /// Every barrier but a wall counts as a door.
    fn add_barrier(&mut self, edge: Edge, barrier: Barrier) {
        match (self.plan.barrier(edge), barrier) {
            (None, _) => self.plan.set_barrier(edge, Some(barrier)),
            (Some(Barrier::Wall), Barrier::Wall) => {
                self.warn(WarningCause::Occupied(Barrier::Wall))
            }
            (Some(Barrier::Wall), _) => {
                self.plan.set_barrier(edge, Some(barrier));
                self.warn(WarningCause::ReplacesWall(barrier));
            }
            (Some(there), _) => self.warn(WarningCause::Occupied(there)),
        }
    }

    fn add_item(&mut self, at: Position, item: Item) {
        if item == Item::Lever && self.plan.items(at).holds(Token::Lever) {
            return self.warn(WarningCause::SecondLever);
        }
        if item == Item::End {
            self.has_end = true;
            // A maze keeps one end to a square.
            self.has_left_out |= self.plan.items(at).holds(Token::End);
        }
        self.plan.add(at, item);
    }

    pub fn finish(mut self) -> Reading {
        // Each warning so far is of a line that was ignored or overridden.
        let has_two_titles = self.title.is_some() && self.heading.is_some();
        let has_left_out = self.has_left_out || has_two_titles || !self.warnings.is_empty();
        let title = self
            .title
            .take()
            .or(self.heading.take())
            .unwrap_or_default();
        self.plan.credits = Credits::new(&title, self.author.as_deref().unwrap_or(""));
        if !self.has_start {
            self.warn(WarningCause::NoStart);
        }
        if !self.has_end {
            let Size { rows, cols } = self.plan.size();
            self.plan.add(Position::new(rows - 1, cols - 1), Item::End);
            self.warn(WarningCause::NoEnd);
        }
        Reading {
            maze: Maze::new(self.plan),
            warnings: self.warnings,
            has_left_out,
        }
    }

    fn warn(&mut self, cause: WarningCause) {
        self.warnings.push(cause.on(self.line));
    }
}
