//! A rack of discs, as CSS classes and words.

use crate::four::{Board, Colour, Column, Outcome};
use crate::geometry::{Grid, Position, Size};
use crate::play::Game;
use crate::text::tr;
use crate::ui::board::{Cell, Class, Scene, Shape};

const FALLS: [Class; 6] = ["fall-1", "fall-2", "fall-3", "fall-4", "fall-5", "fall-6"];

/// The first row of labels is a tray above the rack, where the next disc waits over `chosen`.
pub(in crate::ui) fn scene(board: &Board, chosen: Column) -> Scene {
    let labels = Size::new(Board::SIZE.rows + 1, Board::SIZE.cols);
    let cells = Grid::from_fn(labels, |at| match at.row.checked_sub(1) {
        None => tray(board, chosen, at.col),
        Some(row) => space(board, chosen, Position::new(row, at.col)),
    });
    let ending = board.outcome().map(|outcome| match outcome {
        Outcome::Win(_) => "won",
        Outcome::Tie => "tied",
    });
    Scene {
        shape: Shape::Rack,
        extent: Board::SIZE,
        classes: ending.into_iter().collect(),
        cells,
    }
}

fn class(colour: Colour) -> Class {
    match colour {
        Colour::Red => "red",
        Colour::Black => "black",
    }
}

fn tray(board: &Board, chosen: Column, col: usize) -> Cell {
    let mut cell = Cell::new(Position::new(0, col));
    cell.classes.push("tray");
    if col == chosen.index() && !board.is_over() {
        cell.classes.push(class(board.to_move()));
        cell.classes
            .extend(board.landing(chosen).is_none().then_some("full"));
    } else if !board.is_over() {
        cell.count = Some(col + 1);
    }
    cell
}

fn space(board: &Board, chosen: Column, at: Position) -> Cell {
    let mut cell = Cell::new(at);
    match board.disc(at) {
        None => cell.add("empty", tr!("empty")),
        Some(Colour::Red) => cell.add(class(Colour::Red), tr!("red")),
        Some(Colour::Black) => cell.add(class(Colour::Black), tr!("black")),
    }
    if board.landing(chosen) == Some(at) && !board.is_over() {
        cell.classes.push("landing");
    }
    if board.last_disc() == Some(at) {
        cell.add("last", tr!("last disc"));
        cell.motion.push(FALLS[at.row]);
    }
    if board.winning_discs().contains(&at) {
        cell.add("winning", tr!("winning line"));
    }
    cell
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
        let scene = scene(&board, Column::MIDDLE);
        let cells = scene.cells.iter();
        let marked = cells.filter(|(_, cell)| cell.all_classes().any(|has| has == class));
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
}
