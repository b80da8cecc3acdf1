//! Making a maze, as a game whose moves are edits. So it has undo and redo like any other.

use super::plan::Plan;
use crate::geometry::{Position, Size};
use crate::maze::colour::Colour;
use crate::maze::edge::Edge;
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::maze::square::{Barrier, Element, Item, LONGEST_MESSAGE};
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
}

impl Edit {
    /// What a click on a square does with an element. None for a barrier,
    /// and for a message, whose text has to be asked for.
    pub fn on_square(at: Position, element: Element) -> Option<Self> {
        match element {
            Element::Item(Item::Key(colour)) => Some(Self::Key(at, colour)),
            Element::Item(Item::End) => Some(Self::End(at)),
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
        let items = self.all_items().filter(|&(at, _)| !size.contains(at));
        barriers.count() + items.count() + usize::from(!size.contains(self.start))
    }

    /// The start, and the last end, are brought inside rather than lost.
    fn resized(&self, size: Size) -> Self {
        let inside =
            |at: Position| Position::new(at.row.min(size.rows - 1), at.col.min(size.cols - 1));
        let mut plan = Self::new(size);
        plan.start = inside(self.start);
        for (edge, barrier) in self.barriers() {
            plan.set_barrier(edge, Some(barrier));
        }
        for (at, item) in self.all_items().filter(|&(at, _)| size.contains(at)) {
            plan.add(at, item.clone());
        }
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
        self.all_items()
            .filter(|(_, item)| **item == Item::End)
            .map(|(at, _)| at)
    }

    fn change_items(
        &mut self,
        at: Position,
        change: impl FnOnce(&mut Vec<Item>),
    ) -> Result<(), BadEdit> {
        let mut items = self.items(at).to_vec();
        change(&mut items);
        // Messages come first, as in a maze that has been read.
        items.sort_by_key(|item| !item.is_message());
        if !self.size().contains(at) {
            Err(BadEdit::Outside)
        } else if items == self.items(at) {
            Err(BadEdit::NoChange)
        } else if !items.contains(&Item::End) && self.ends().all(|end| end == at) {
            Err(BadEdit::LastEnd)
        } else {
            self.set_items(at, items);
            Ok(())
        }
    }

    fn toggle(&mut self, at: Position, item: Item) -> Result<(), BadEdit> {
        self.change_items(at, |items| {
            if items.contains(&item) {
                items.retain(|other| *other != item);
            } else {
                items.push(item);
            }
        })
    }
}

impl Game for Plan {
    type Move = Edit;
    type Refusal = BadEdit;

    fn play(&mut self, edit: Edit) -> Result<(), BadEdit> {
        let sides = 1..=MOST_SQUARES_A_SIDE;
        match edit {
            Edit::Barrier(edge, _) if !edge.is_inside(self.size()) => return Err(BadEdit::Outside),
            Edit::Barrier(edge, barrier) if self.barrier(edge) == barrier => {
                return Err(BadEdit::NoChange);
            }
            Edit::Barrier(edge, barrier) => self.set_barrier(edge, barrier),
            Edit::Key(at, colour) => self.toggle(at, Item::Key(colour))?,
            Edit::End(at) => self.toggle(at, Item::End)?,
            Edit::Start(at) if !self.size().contains(at) => return Err(BadEdit::Outside),
            Edit::Start(at) if at == self.start => return Err(BadEdit::NoChange),
            Edit::Start(at) => self.start = at,
            Edit::Messages(at, texts) => {
                let texts: Vec<_> = texts
                    .iter()
                    .flat_map(|text| crate::text::lines(text))
                    .map(|(_, line)| line)
                    .collect();
                if texts
                    .iter()
                    .any(|text| text.chars().count() > LONGEST_MESSAGE)
                {
                    return Err(BadEdit::Message);
                }
                self.change_items(at, |items| {
                    items.retain(|item| !item.is_message());
                    items.extend(texts.into_iter().map(|text| Item::Message(text.into())));
                })?;
            }
            Edit::Clear(at) => self.change_items(at, Vec::clear)?,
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
