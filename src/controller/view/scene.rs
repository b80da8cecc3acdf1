//! What a board should look and sound like.

use std::borrow::Cow;
use std::time::Duration;

use super::piece::{Class, Piece, way_class};
use super::shape::Shape;
use crate::geometry::{Direction, Grid, Position, Region, Size};
use crate::text::tr;

/// How long a figure takes for one square, as in `plain/motion.css`.
pub(crate) const STEP_TIME: Duration = Duration::from_millis(100);

/// An arrow takes all of its square but the middle. In shares of the square, that reaches so far
/// from the centre, and less far on the arrow's own side.
const MIDDLE: f64 = 0.2;
const MIDDLE_BY_ARROW: f64 = 0.06;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub shape: Shape,
    /// The whole game board, of which the cells may show only a part.
    pub extent: Size,
    /// Classes for the board as a whole.
    pub classes: Vec<Class>,
    /// The classes that tell how the game ended. They wait until the last move has been seen,
    /// and so does a piece that is named by one.
    pub ending: &'static [Class],
    /// How long the last move takes to be seen.
    pub motion_time: Duration,
    /// One for each label of the ground.
    pub cells: Grid<Cell>,
}

impl Scene {
    /// The label that is this square of the game.
    pub fn find(&self, square: Position) -> Option<Position> {
        let mut cells = self.cells.iter();
        let found = cells.find(|(_, cell)| cell.square == square && cell.is_square());
        found.map(|(label, _)| label)
    }

    /// Only its first rows.
    pub fn with_rows(&self, rows: usize) -> Self {
        let size = Size::new(rows, self.cells.size().cols);
        Self {
            cells: Grid::from_fn(size, |at| self.cells[at].clone()),
            classes: self.classes.clone(),
            ..*self
        }
    }

    /// Only these of its squares. It must have one label for each.
    pub fn cropped(mut self, region: Region) -> Self {
        if region.size != self.extent {
            let Position { row, col } = region.origin;
            let cell = |at: Position| self.cells[Position::new(row + at.row, col + at.col)].clone();
            self.cells = Grid::from_fn(region.size, cell);
            self.classes.extend(hidden_sides(region, self.extent));
        }
        self
    }

    /// The same without its animations, as after an undo.
    pub fn still(mut self) -> Self {
        self.motion_time = Duration::ZERO;
        for cell in self.cells.values_mut() {
            cell.change_pieces(|piece| piece.motion.clear());
        }
        self
    }

    pub(super) fn has_ending(&self) -> bool {
        self.classes.iter().any(|class| self.ending.contains(class))
    }

    pub(super) fn hide_ending(&mut self) {
        let stays = |class: &Class| !self.ending.contains(class);
        self.classes.retain(stays);
        for cell in self.cells.values_mut() {
            cell.pieces
                .retain(|piece| piece.classes.first().is_none_or(stays));
            cell.change_pieces(|piece| piece.classes.retain(stays));
        }
    }
}

/// A square of a game, or on a lattice one of the three labels at its top and left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub square: Position,
    pub part: Part,
    /// See [`Cell::arrow`].
    pub is_on_arrow: bool,
}

impl Spot {
    pub fn floor(square: Position) -> Self {
        Self {
            square,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Part {
    #[default]
    Floor,
    Above,
    Left,
    Corner,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cell {
    /// The square of the game that a click here means.
    pub square: Position,
    pub part: Part,
    /// An arrow that points this way lies by the side that it comes from.
    pub arrow: Option<Direction>,
    pub ground: Piece,
    /// All that is on the ground. Within a layer, the later lies on top.
    pub pieces: Vec<Piece>,
    /// What is here, in words. Only mere decoration, such as a maze's posts, has none.
    pub things: Vec<Cow<'static, str>>,
}

impl Cell {
    pub fn new(square: Position) -> Self {
        Self {
            square,
            ..Self::default()
        }
    }

    /// Adds something that is both seen and spoken.
    pub fn add(&mut self, piece: Piece, thing: impl Into<Cow<'static, str>>) {
        self.pieces.push(piece);
        self.say(thing);
    }

    pub fn say(&mut self, thing: impl Into<Cow<'static, str>>) {
        self.things.push(thing.into());
    }

    /// The ground, and all that is on it.
    pub fn all_pieces(&self) -> impl Iterator<Item = &Piece> {
        std::iter::once(&self.ground).chain(&self.pieces)
    }

    /// Motion does not count.
    pub fn piece_with(&self, class: &str) -> Option<&Piece> {
        self.all_pieces()
            .find(|piece| piece.classes.contains(&class))
    }

    pub fn has(&self, class: &str) -> bool {
        self.piece_with(class).is_some()
    }

    /// Gives a state to the piece that is this thing, if it is here and lacks it.
    pub fn add_class(&mut self, thing: Class, class: Class) {
        let piece = self
            .pieces
            .iter_mut()
            .find(|piece| piece.classes.contains(&thing));
        if let Some(piece) = piece.filter(|piece| !piece.classes.contains(&class)) {
            piece.classes.push(class);
        }
    }

    /// A piece that is left with no class is gone.
    fn change_pieces(&mut self, change: impl Fn(&mut Piece)) {
        change(&mut self.ground);
        self.pieces.retain_mut(|piece| {
            change(piece);
            piece.all_classes().next().is_some()
        });
    }

    pub fn spot(&self) -> Spot {
        Spot {
            square: self.square,
            part: self.part,
            is_on_arrow: false,
        }
    }

    /// For a point that is given in fractions of the label's width and height.
    pub fn spot_at(&self, x: f64, y: f64) -> Spot {
        let is_middle = |way| {
            let (along, across) = match way {
                Direction::North => (0.5 - y, x - 0.5),
                Direction::East => (x - 0.5, y - 0.5),
                Direction::South => (y - 0.5, x - 0.5),
                Direction::West => (0.5 - x, y - 0.5),
            };
            (-MIDDLE_BY_ARROW..MIDDLE).contains(&along) && across.abs() < MIDDLE
        };
        Spot {
            is_on_arrow: self.arrow.is_some_and(|way| !is_middle(way)),
            ..self.spot()
        }
    }

    pub fn is_square(&self) -> bool {
        !self.things.is_empty()
    }

    pub fn accessible_name(&self) -> String {
        tr!(
            "Row {row}, column {column}: {things}",
            row = self.square.row + 1,
            column = self.square.col + 1,
            things = self.things.join(", "),
        )
    }
}

pub(crate) fn facing(way: Direction) -> Class {
    way_class!("facing-", way)
}

/// The classes for gliding onto a square by going `way`, on the move with this number.
pub(crate) fn arriving(way: Direction, move_number: usize) -> [Class; 2] {
    [way_class!("from-", way.opposite()), beat(move_number)]
}

/// It alternates, because an animation restarts only if its name changes.
pub(crate) fn beat(move_number: usize) -> Class {
    ["tick", "tock"][move_number % 2]
}

/// The ways in which a board goes on beyond what is shown.
pub(crate) fn hidden_sides(
    Region { origin, size }: Region,
    board: Size,
) -> impl Iterator<Item = Class> {
    let sides = [
        (origin.row > 0, "more-north"),
        (origin.col + size.cols < board.cols, "more-east"),
        (origin.row + size.rows < board.rows, "more-south"),
        (origin.col > 0, "more-west"),
    ];
    sides
        .into_iter()
        .filter_map(|(is_hidden, class)| is_hidden.then_some(class))
}
