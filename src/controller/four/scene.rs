//! A rack of discs, as CSS classes and words.

use std::time::Duration;

use crate::controller::view::{Cell, Class, Layer, Piece, Scene, Shape};
use crate::four::{Board, Colour, Column, ColumnScores, Outcome, Prospect, Rack, Space, Stacks};
use crate::geometry::{Grid, Position, Size};
use crate::play::Game;
use crate::text::tr;

const FALLS: [Class; 6] = ["fall-1", "fall-2", "fall-3", "fall-4", "fall-5", "fall-6"];
/// The longest of them, as in `plain/motion.css`.
const FALL_TIME: Duration = Duration::from_millis(430);

/// The ways of a line from its first disc: a step down, a step to the right, and its class.
const LINES: [(isize, usize, Class); 4] = [
    (0, 1, "along-row"),
    (1, 0, "along-column"),
    (-1, 1, "rising"),
    (1, 1, "sinking"),
];

/// What is shown on the rack besides its discs.
#[derive(Default)]
pub(super) struct Marks {
    /// The column that the next disc waits over.
    pub chosen: Option<Column>,
    /// What each column leads to, as far as is known. They take the place of the waiting disc.
    pub scores: Option<ColumnScores>,
    pub hinted: Option<Column>,
    /// In a review, the move that came next.
    pub played: Option<Column>,
    /// The disc that failed an exercise.
    pub wrong: Option<Position>,
    /// Moves that might follow, which must be legal.
    pub ghosts: Vec<Column>,
    pub shows_threats: bool,
}

/// The top disc of a column, or its lowest space if it has none.
pub(super) fn top_of(board: &Board, column: Column) -> Position {
    let below_landing = board.landing(column).map_or(0, |landing| landing.row + 1);
    Position::new(below_landing.min(Board::SIZE.rows - 1), column.index())
}

/// The first row of labels is a tray above the rack.
pub(super) fn scene(board: &Board, marks: &Marks) -> Scene {
    let labels = Size::new(Board::SIZE.rows + 1, Board::SIZE.cols);
    let (future, ghosts) = play_ghosts(board, &marks.ghosts);
    let threats = (marks.shows_threats && !board.is_over()).then(|| *board.rack());
    let cells = Grid::from_fn(labels, |label| {
        let Some(row) = label.row.checked_sub(1) else {
            return tray(board, marks, Column::ALL[label.col]);
        };
        let at = Position::new(row, label.col);
        let mut cell = match ghosts.iter().position(|&ghost| ghost == at) {
            Some(earlier) => ghost(at, board.discs_played() + earlier, earlier + 1),
            None => space(board, marks, threats.as_ref(), at),
        };
        if !ghosts.is_empty() && future.winning_discs().contains(&at) {
            cell.say(tr!("would be four"));
            if let Some(disc) = cell.pieces.first_mut() {
                disc.classes.push("would-win");
            }
        }
        cell
    });
    let ending = board.outcome().map(|outcome| match outcome {
        Outcome::Win(_) => "won",
        Outcome::Tie => "tied",
    });
    Scene {
        shape: Shape::Framed,
        extent: Board::SIZE,
        classes: ending.into_iter().collect(),
        ending: &["won", "tied", "winning", "stroke"],
        motion_time: FALL_TIME,
        cells,
    }
}

/// Loose discs, under a tray with the disc that the next click places.
pub(super) fn set_up(stacks: &Stacks, waiting: Option<(Column, Colour)>) -> Scene {
    let mut scene = scene(&Board::default(), &Marks::default());
    if let Some((column, colour)) = waiting {
        let tray = &mut scene.cells[Position::new(0, column.index())];
        tray.ground.text.clear();
        tray.pieces
            .push(Piece::new(Layer::Figures, [class(colour), "waiting"]));
    }
    for cell in scene.cells.values_mut().filter(|cell| cell.is_square()) {
        if let Some(colour) = stacks.disc(Space::of(cell.square)) {
            cell.things.clear();
            cell.add(Piece::new(Layer::Figures, [class(colour)]), thing(colour));
        }
    }
    scene
}

fn thing(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => tr!("red"),
        Colour::Black => tr!("black"),
    }
}

/// The board as it would be after these moves, and where each would land.
fn play_ghosts(board: &Board, moves: &[Column]) -> (Board, Vec<Position>) {
    let mut future = board.clone();
    let land = |&column| future.play(column).ok().and(future.last_disc());
    let landings = moves.iter().filter_map(land).collect();
    (future, landings)
}

/// It would be played with so many discs on the rack.
fn ghost(at: Position, discs: usize, number: usize) -> Cell {
    let mut cell = hole(at);
    cell.say(tr!("empty"));
    let (class, thing) = match Colour::to_move_after(discs) {
        Colour::Red => ("ghost-red", tr!("Red’s move {number} of the line", number)),
        Colour::Black => (
            "ghost-black",
            tr!("Black’s move {number} of the line", number),
        ),
    };
    let mut ghost = Piece::new(Layer::Marks, ["ghost-disc", class]);
    ghost.text = number.to_string();
    cell.add(ghost, thing);
    cell
}

fn hole(at: Position) -> Cell {
    let mut cell = Cell::new(at);
    cell.ground.classes.push("empty");
    cell
}

fn mark_threats(cell: &mut Cell, rack: &Rack) {
    let space = Space::of(cell.square);
    let mut threat = Piece::mark("threat");
    for (owner, class, thing) in [
        (Colour::Red, "threat-red", tr!("Red’s threat")),
        (Colour::Black, "threat-black", tr!("Black’s threat")),
    ] {
        if rack.is_threat(space, owner) {
            threat.classes.push(class);
            cell.say(thing);
        }
    }
    if threat.classes.len() > 1 {
        let (class, text, thing) = if space.is_odd() {
            ("odd-row", tr!("odd"), tr!("odd row"))
        } else {
            ("even-row", tr!("even"), tr!("even row"))
        };
        threat.classes.push(class);
        threat.text = text.into();
        cell.add(threat, thing);
    }
}

pub(super) fn class(colour: Colour) -> Class {
    match colour {
        Colour::Red => "red",
        Colour::Black => "black",
    }
}

fn tray(board: &Board, marks: &Marks, column: Column) -> Cell {
    let mut cell = Cell::new(Position::new(0, column.index()));
    cell.ground.classes.push("tray");
    let is_chosen = marks.chosen == Some(column);
    let is_full = board.landing(column).is_none();
    match &marks.scores {
        _ if board.is_over() => {}
        Some(_) if is_full => {}
        Some(scores) => {
            let (class, text) = match scores.prospects[column.index()] {
                Some(Prospect::WinIn(n)) => ("wins", tr!("Win\nin {n}", n)),
                Some(Prospect::Tie) => ("ties", tr!("Tie").into()),
                Some(Prospect::LossIn(n)) => ("loses", tr!("Loss\nin {n}", n)),
                None => ("unknown", "…".into()),
            };
            cell.ground.classes.extend(["score", class]);
            cell.ground
                .classes
                .extend(scores.best.contains(&column).then_some("best"));
            cell.ground.classes.extend(is_chosen.then_some("chosen"));
            cell.ground.text = text;
            let mut number = Piece::new(Layer::Pointers, ["column-number"]);
            number.classes.extend(is_chosen.then_some("chosen"));
            number.text = column.to_string();
            cell.pieces.push(number);
        }
        None if is_chosen => {
            let mut disc = Piece::new(Layer::Figures, [class(board.to_move()), "waiting"]);
            disc.classes.extend(is_full.then_some("full"));
            cell.pieces.push(disc);
        }
        None => cell.ground.text = column.to_string(),
    }
    cell
}

fn space(board: &Board, marks: &Marks, threats: Option<&Rack>, at: Position) -> Cell {
    let mut cell = hole(at);
    cell.say(board.disc(at).map_or(tr!("empty"), thing));
    if let Some(rack) = threats {
        mark_threats(&mut cell, rack);
    }
    let column = Column::ALL[at.col];
    if board.landing(column) == Some(at) && !board.is_over() {
        // The first two are too large to leave room for a threat.
        if marks.played == Some(column) {
            cell.pieces = vec![Piece::new(
                Layer::Figures,
                [class(board.to_move()), "played"],
            )];
            cell.say(tr!("played next"));
        } else if marks.hinted == Some(column) {
            cell.pieces = vec![Piece::mark("hinted")];
            cell.say(tr!("best move"));
        } else if marks.chosen == Some(column) && marks.scores.is_none() {
            // Under scores it would be taken for advice.
            cell.pieces.push(Piece::mark("landing"));
        }
    }
    // A screen reader does not reach the tray, and its cursor rests here.
    if let Some(scores) = &marks.scores
        && let Some(prospect) = scores.prospects[at.col]
        && top_of(board, column) == at
    {
        cell.say(super::words::prospect(prospect));
        if scores.best.contains(&column) {
            cell.say(tr!("best score"));
        }
    }
    if let Some(colour) = board.disc(at) {
        add_disc(board, marks, colour, &mut cell);
    }
    cell
}

fn add_disc(board: &Board, marks: &Marks, colour: Colour, cell: &mut Cell) {
    let at = cell.square;
    let mut disc = Piece::new(Layer::Figures, [class(colour)]);
    if board.last_disc() == Some(at) {
        disc.classes.push("last");
        disc.motion.push(FALLS[at.row]);
        cell.say(tr!("last disc"));
    }
    if marks.wrong == Some(at) {
        disc.classes.push("wrong");
        cell.say(tr!("wrong move"));
    }
    if board.winning_discs().contains(&at) {
        disc.classes.push("winning");
        cell.say(tr!("winning line"));
        cell.pieces.extend(strokes_from(board, at));
    }
    cell.pieces.push(disc);
}

/// One for each four that begins on this disc.
fn strokes_from(board: &Board, first: Position) -> impl Iterator<Item = Piece> {
    let winning = board.winning_discs();
    let is_four = move |&(down, right, _): &(isize, usize, Class)| {
        (1..4).all(|steps| {
            let row = first.row.checked_add_signed(down * steps as isize);
            row.is_some_and(|row| winning.contains(&Position::new(row, first.col + right * steps)))
        })
    };
    let fours = LINES.into_iter().filter(is_four);
    fours.map(|(.., class)| Piece::new(Layer::Pointers, ["stroke", class]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::parse_moves;

    fn squares_with(class: Class, moves: &str) -> Vec<(usize, usize)> {
        let mut board = Board::default();
        for column in parse_moves(moves).unwrap() {
            board.play(column).unwrap();
        }
        let scene = scene(
            &board,
            &Marks {
                chosen: Some(Column::MIDDLE),
                ..Marks::default()
            },
        );
        let cells = scene.cells.iter();
        let has_class = |piece: &Piece| piece.all_classes().any(|has| has == class);
        let marked = cells.filter(|(_, cell)| cell.all_pieces().any(has_class));
        marked.map(|(label, _)| (label.row, label.col)).collect()
    }

    #[test]
    fn the_next_disc_waits_above_its_landing() {
        assert_eq!(squares_with("black", "4"), [(0, 3)]);
        assert_eq!(squares_with("landing", "4"), [(5, 3)]);
        assert_eq!(squares_with("fall-6", "4"), [(6, 3)]);
    }

    #[test]
    fn a_win_marks_its_line_and_empties_the_tray() {
        let line = [(6, 0), (6, 1), (6, 2), (6, 3)];
        assert_eq!(squares_with("winning", "1122334"), line);
        assert_eq!(squares_with("black", "1122334"), [(5, 0), (5, 1), (5, 2)]);
    }

    #[test]
    fn a_stroke_begins_on_the_first_disc_of_each_four() {
        assert_eq!(squares_with("along-row", "1122334"), [(6, 0)]);
        assert_eq!(squares_with("along-column", "1212121"), [(3, 0)]);
        assert_eq!(squares_with("rising", "23344545515"), [(6, 1)]);
        assert_eq!(squares_with("sinking", "65544343373"), [(3, 2)]);
        assert_eq!(squares_with("stroke", "112244553"), [(6, 0), (6, 1)]);
    }
}
