//! Opponents, hints, reviews and puzzles.

use super::*;
use crate::play::{Dice, Game, History, Seed, to_the_end};

fn board(moves: &str) -> Board {
    read_position(moves).unwrap().0
}

fn column(number: usize) -> Column {
    Column::new(number - 1).unwrap()
}

fn reply(level: Level, board: &Board, seed: Seed) -> Column {
    to_the_end(|cancel| level.choose(Engine::shared(), board, seed, cancel))
}

/// Takes a win, blocks a loss, and otherwise plays at random.
fn novice(board: &Board, seed: Seed) -> Column {
    let own = board.to_move();
    let urgent = Line::threats(board, own)
        .chain(Line::threats(board, own.other()))
        .next();
    let moves: Vec<_> = Node::of(board).moves().collect();
    let random = moves[Dice::new(seed, board.discs_played() as u64).roll(moves.len())];
    urgent.map_or(random, |(column, _)| column)
}

/// The first player's share of the points, over games with alternating colours.
fn share(
    games: u64,
    first: impl Fn(&Board, Seed) -> Column,
    second: impl Fn(&Board, Seed) -> Column,
) -> f64 {
    let points = |game: u64| {
        let colour = [Colour::Red, Colour::Black][game as usize % 2];
        let mut board = Board::default();
        while !board.is_over() {
            let next = if board.to_move() == colour {
                first(&board, Seed(game))
            } else {
                second(&board, Seed(!game))
            };
            board.play(next).unwrap();
        }
        match board.outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == colour),
            _ => 0.5,
        }
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

#[test]
fn tournament_each_level_beats_the_one_below() {
    for (&[weak, strong], games) in Level::ALL
        .windows(2)
        .filter_map(<[_]>::first_chunk)
        .zip([400, 400, 60, 60])
    {
        let share = share(
            games,
            |board, seed| reply(strong, board, seed),
            |board, seed| reply(weak, board, seed),
        );
        println!(
            "{strong:?} takes {:.0}% from {weak:?} in {games} games",
            share * 100.0
        );
        assert!(share >= 0.65);
    }
}

#[test]
fn tournament_a_novice_holds_the_beginner() {
    let share = share(400, novice, |board, seed| {
        reply(Level::Beginner, board, seed)
    });
    println!(
        "the novice takes {:.0}% from Beginner in 400 games",
        share * 100.0
    );
    assert!(share >= 0.5);
}

#[test]
fn every_level_varies_its_games() {
    for level in Level::ALL {
        let game = |seed| {
            let mut contest = Contest::default();
            while contest.moves().len() < 8 && !contest.is_over() {
                contest
                    .play(reply(level, contest.board(), Seed(seed)))
                    .unwrap();
            }
            write_position(contest.moves())
        };
        assert_eq!(game(1), game(1));
        assert!((2..12).any(|seed| game(seed) != game(1)), "{level:?}");
    }
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (moves, best, reason) in [
        ("121212", 1, Reason::Completes(Line::Column)),
        ("11223", 4, Reason::Blocks(Line::Row)),
        ("122343344", 4, Reason::Blocks(Line::Diagonal)),
        ("2233", 4, Reason::SetsTrap(Trap::OpenThree)),
        ("-", 4, Reason::TakesCentre),
    ] {
        let hint = to_the_end(|cancel| BestMove::find(Engine::shared(), &board(moves), cancel));
        assert_eq!(
            (hint.column, hint.reason),
            (column(best), reason),
            "{moves}"
        );
    }
}

#[test]
fn a_review_marks_only_moves_that_change_the_result() {
    let judge = |moves, played| {
        to_the_end(|cancel| MoveReview::of(Engine::shared(), &board(moves), column(played), cancel))
    };
    assert_eq!(
        judge("-", 4),
        MoveReview {
            prospect: Prospect::WinIn(21),
            better: None
        }
    );
    let edge = judge("-", 3);
    assert_eq!(
        (edge.prospect, edge.better.map(|better| better.column)),
        (Prospect::Tie, Some(column(4)))
    );
    // Black is lost already, so nothing is thrown away.
    assert_eq!(judge("4", 1).better, None);
}

#[test]
fn a_puzzle_has_one_first_move_that_wins_in_its_length() {
    let engine = Engine::shared();
    for (length, seed) in
        PUZZLE_LENGTHS.flat_map(|length| (0..3).map(move |seed| (length, Seed(seed))))
    {
        let moves = to_the_end(|cancel| puzzle(engine, length, seed, cancel));
        let contest = Contest::puzzle(&moves, length, seed).unwrap();
        assert_eq!(contest.board().to_move(), Colour::Red);
        let node = Node::of(contest.board());
        let scores = Column::ALL
            .map(|column| to_the_end(|cancel| engine.score_of_move(&node, column, cancel)));
        let best = scores.into_iter().flatten().max().unwrap();
        assert_eq!(best.prospect(moves.len()), Prospect::WinIn(length));
        assert_eq!(
            scores.iter().filter(|&&score| score == Some(best)).count(),
            1
        );
    }
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn() {
    let computer = Computer {
        level: Level::Easy,
        colour: Colour::Red,
        seed: Seed(1),
    };
    let mut history = History::new(Contest::new(Some(computer)));
    history.play(column(4)).unwrap();
    assert!(!history.can_undo());
    for number in [1, 2, 3] {
        history.play(column(number)).unwrap();
    }
    let position = |history: &History<Contest>| write_position(history.game().moves());
    history.undo();
    assert_eq!(position(&history), "412");
    history.undo();
    assert_eq!(position(&history), "4");
    history.redo();
    assert_eq!(position(&history), "412");
}
