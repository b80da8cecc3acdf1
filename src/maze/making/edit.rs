//! Making a maze, as a game whose moves are edits. So it has undo and redo like any other.

use crate::geometry::{Position, Size};
use crate::maze::colour::Colour;
use crate::maze::edge::Edge;
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::maze::plan::Plan;
use crate::maze::square::{Barrier, Element, Item, LONGEST_MESSAGE, Token};
use crate::play::Game;
use crate::text::tr;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    Barrier(Edge, Option<Barrier>),
    /// Lays the key, or takes it away if it lies there.
    Key(Position, Colour),
    /// Likewise.
    End(Position),
    Start(Position),
    /// Takes the place of the square's messages.
    Messages(Position, Vec<String>),
    Clear(Position),
    Resize(Size),
    /// Takes the place of so many of the square's first messages, and leaves the rest.
    FirstMessages(Position, usize, Vec<String>),
    /// Lays it, or takes it away.
    Lever(Position),
}

impl Edit {
    /// What a click on a square does with an element. None for a barrier,
    /// and for a message, whose text has to be asked for.
    pub fn on_square(at: Position, element: Element) -> Option<Self> {
        match element {
            Element::Item(Item::Key(colour)) => Some(Self::Key(at, colour)),
            Element::Item(Item::End) => Some(Self::End(at)),
            Element::Item(Item::Lever) => Some(Self::Lever(at)),
            Element::Start => Some(Self::Start(at)),
            Element::Item(Item::Message(_)) | Element::Barrier(..) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadEdit {
    #[error("{}", tr!("The outer wall cannot be changed."))]
    Outside,
    #[error("{}", tr!("A maze needs an exit. Place another one first."))]
    LastEnd,
    #[error("{}", tr!("A message is one line of up to {most} characters.", most = LONGEST_MESSAGE))]
    Message,
    #[error("{}", tr!("That changes nothing."))]
    NoChange,
}

impl Default for Plan {
    fn default() -> Self {
        Self::room(Size::new(7, 12))
    }
}

impl Plan {
    /// An empty room, with the start and an end in opposite corners.
    pub fn room(size: Size) -> Self {
        let mut plan = Self::new(size);
        plan.add(Position::new(size.rows - 1, size.cols - 1), Item::End);
        plan
    }

    /// How many walls, doors and items lie outside this size, the start among them.
    pub fn cut_off_by(&self, size: Size) -> usize {
        let barriers = self.barriers().filter(|(edge, _)| !edge.is_inside(size));
        let piles = self.piles().filter(|&(at, _)| !size.contains(at));
        let items: usize = piles.map(|(_, pile)| pile.len()).sum();
        barriers.count() + items + usize::from(!size.contains(self.start))
    }

    /// The start, and the last end, are brought inside rather than lost.
    fn resized(&self, size: Size) -> Self {
        let inside =
            |at: Position| Position::new(at.row.min(size.rows - 1), at.col.min(size.cols - 1));
        let mut plan = self.clone();
        plan.set_size(size);
        plan.start = inside(self.start);
        if plan.ends().next().is_none() {
            let mut places = self.ends().map(inside).chain(size.positions());
            plan.add(
                places.find(|&at| at != plan.start).unwrap_or(plan.start),
                Item::End,
            );
        }
        plan
    }

    fn ends(&self) -> impl Iterator<Item = Position> {
        self.piles()
            .filter(|(_, pile)| pile.holds(Token::End))
            .map(|(at, _)| at)
    }

    fn has_last_end(&self, at: Position) -> bool {
        self.items(at).holds(Token::End) && self.ends().all(|end| end == at)
    }

    fn toggle(&mut self, at: Position, token: Token) {
        if self.items(at).holds(token) {
            self.change_items(at, |pile| pile.remove(token));
        } else {
            self.add(at, token.into());
        }
    }

    fn replace_messages(
        &mut self,
        at: Position,
        count: usize,
        texts: &[String],
    ) -> Result<(), BadEdit> {
        let lines = texts.iter().flat_map(|text| crate::text::lines(text));
        let lines: Vec<_> = lines.map(|(_, line)| line).collect();
        let old = self.items(at).messages().take(count);
        if lines
            .iter()
            .any(|line| line.chars().count() > LONGEST_MESSAGE)
        {
            Err(BadEdit::Message)
        } else if old.eq(lines.iter().copied()) {
            Err(BadEdit::NoChange)
        } else {
            self.change_items(at, |pile| pile.replace_messages(count, &lines));
            Ok(())
        }
    }
}

impl Game for Plan {
    type Move = Edit;
    type Refusal = BadEdit;

    fn play(&mut self, edit: Edit) -> Result<(), BadEdit> {
        let sides = 1..=MOST_SQUARES_A_SIDE;
        match edit {
            Edit::Barrier(edge, _) if !edge.is_inside(self.size()) => return Err(BadEdit::Outside),
            // Only a damaged save can ask for a gate that no file could hold.
            Edit::Barrier(edge, Some(Barrier::Gate(way)))
                if !edge.side().crossings().contains(&way) =>
            {
                return Err(BadEdit::NoChange);
            }
            Edit::Barrier(edge, barrier) if self.barrier(edge) == barrier => {
                return Err(BadEdit::NoChange);
            }
            Edit::Barrier(edge, barrier) => self.set_barrier(edge, barrier),
            Edit::Key(at, _)
            | Edit::End(at)
            | Edit::Lever(at)
            | Edit::Start(at)
            | Edit::Messages(at, _)
            | Edit::FirstMessages(at, ..)
            | Edit::Clear(at)
                if !self.size().contains(at) =>
            {
                return Err(BadEdit::Outside);
            }
            Edit::End(at) | Edit::Clear(at) if self.has_last_end(at) => {
                return Err(BadEdit::LastEnd);
            }
            Edit::Key(at, colour) => self.toggle(at, Token::Key(colour)),
            Edit::End(at) => self.toggle(at, Token::End),
            Edit::Lever(at) => self.toggle(at, Token::Lever),
            Edit::Start(at) if at == self.start => return Err(BadEdit::NoChange),
            Edit::Start(at) => self.start = at,
            Edit::Messages(at, texts) => self.replace_messages(at, usize::MAX, &texts)?,
            Edit::FirstMessages(at, count, texts) => self.replace_messages(at, count, &texts)?,
            Edit::Clear(at) if self.items(at).is_empty() => return Err(BadEdit::NoChange),
            Edit::Clear(at) => self.clear(at),
            Edit::Resize(size) if !sides.contains(&size.rows) || !sides.contains(&size.cols) => {
                return Err(BadEdit::Outside);
            }
            Edit::Resize(size) if size == self.size() => return Err(BadEdit::NoChange),
            Edit::Resize(size) => *self = self.resized(size),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        false
    }

    fn log_last_move(&self) {
        log::info!("the maze was edited");
    }
}
