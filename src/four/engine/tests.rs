//! The solver against plain minimax, which shares nothing with it but the rules.

use super::*;
use crate::four::{Board, Colour, Outcome, Space};
use crate::play::{Dice, Game, Seed, to_the_end};

fn minimax_of_move(board: &Board, column: Column) -> Option<i32> {
    let mut after = board.clone();
    after.play(column).ok()?;
    Some(match after.outcome() {
        Some(Outcome::Win(_)) => 22 - after.discs_played().div_ceil(2) as i32,
        Some(Outcome::Tie) => 0,
        None => -Column::ALL
            .into_iter()
            .filter_map(|next| minimax_of_move(&after, next))
            .max()?,
    })
}

/// A random game in which nobody makes four.
fn late_position(discs: usize, seed: u64) -> Option<Board> {
    let mut board = Board::default();
    let mut dice = Dice::new(Seed(seed), 0);
    while board.discs_played() < discs {
        let node = Node::of(&board);
        let moves: Vec<_> = node
            .moves()
            .filter(|&column| !node.wins_with(column))
            .collect();
        let &column = moves.get(dice.roll(moves.len().max(1)))?;
        board.play(column).unwrap();
    }
    Some(board)
}

#[test]
fn late_positions_score_as_minimax_says() {
    let engine = Engine::new(Book::default(), 1);
    let boards = (0..900).filter_map(|seed| late_position(32 + seed as usize % 10, seed));
    let mut searched = 0;
    for board in boards {
        let node = Node::of(&board);
        let expected = Column::ALL.map(|column| minimax_of_move(&board, column).map(Score));
        let found = Column::ALL
            .map(|column| to_the_end(|cancel| engine.score_of_move(&node, column, cancel)));
        assert_eq!(found, expected, "{board:?}");
        let best = to_the_end(|cancel| engine.best_move(&node, |_| 0, cancel));
        assert_eq!(Some(expected[best.index()]), expected.into_iter().max());
        searched += usize::from(!node.can_win_now());
    }
    assert!(searched > 50, "only {searched} positions needed a search");
}

#[test]
fn threads_agree_with_one_thread() {
    let [one, three] = [1, 3].map(|threads| Engine::new(Book::default(), threads));
    for board in (0..60).filter_map(|seed| late_position(16, seed)) {
        let score = |engine: &Engine| to_the_end(|cancel| engine.score(&Node::of(&board), cancel));
        assert_eq!(score(&three), score(&one), "{board:?}");
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    let engine = Engine::new(Book::default(), 2);
    assert_eq!(engine.score(&Node::default(), &cancel), Err(Cancelled));
}

#[test]
fn the_book_knows_the_first_move_and_every_early_reply() {
    let engine = Engine::new(Book::built_in(), 1);
    let scores = Column::ALL.map(|column| engine.known_score_of_move(&Node::default(), column));
    assert_eq!(
        scores,
        [-2, -1, 0, 1, 0, -1, -2].map(|score| Some(Score(score)))
    );
    assert_eq!(book::without_reply(&engine).len(), 0);
}

#[test]
fn scores_read_as_moves_to_the_end() {
    assert_eq!(Score(1).prospect(0), Prospect::WinIn(21));
    assert_eq!(Score(18).prospect(6), Prospect::WinIn(1));
    assert_eq!(Score(-18).prospect(5), Prospect::LossIn(1));
    assert_eq!(Score::win_within(1, 6), Score(18));
    assert_eq!(Score::surviving(1, 5), Score(-17));
}

#[test]
fn the_engine_sees_the_threats_that_the_rack_does() {
    let threats = |board: &Board, colour: Colour| {
        let spaces = Board::SIZE.positions().map(Space::of);
        let threats = spaces.filter(|&space| board.rack().is_threat(space, colour));
        let bits = threats.map(|space| 1 << (8 * space.column.index() + space.row - 1));
        bits.sum::<u64>()
    };
    let mut with_threats = 0;
    for board in (0..400).filter_map(|seed| late_position(seed as usize % 40, seed)) {
        let node = Node::of(&board);
        assert_eq!(node.own_threats, threats(&board, board.to_move()));
        assert_eq!(node.enemy_threats, threats(&board, board.to_move().other()));
        with_threats += usize::from(node.own_threats != 0);
    }
    assert!(with_threats > 100, "only {with_threats} had a threat");
}
