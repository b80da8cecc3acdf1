//! Opponents, hints, reviews and puzzles.
//!
//! `cargo test --lib tournament -- --show-output` plays the opponents against each other, with
//! alternating colours, and prints the figures below.
//!
//! | Player                                  | Against  | Games | Points |
//! | --------------------------------------- | -------- | ----- | ------ |
//! | A novice who only takes wins and blocks | Beginner | 400   | 54%    |
//! | Easy                                    | Beginner | 400   | 83%    |
//! | Medium                                  | Easy     | 400   | 92%    |
//! | Hard                                    | Medium   | 60    | 82%    |
//! | Perfect                                 | Hard     | 60    | 85%    |
//!
//! At strengths 1 to 9, Adaptive takes 16, 21, 31, 39, 53, 57, 65, 78 and 91% of the points from
//! Easy, in 300 games each. It also plays matches in which a level stands in for the person:
//!
//! | The person | Wins, losses and ties | Adaptive ends at strength |
//! | ---------- | --------------------- | ------------------------- |
//! | Beginner   | 41, 59, 0             | 3                         |
//! | Easy       | 50, 49, 1             | 5                         |
//! | Medium     | 47, 47, 6             | 9                         |
//! | Hard       | 14, 13, 3             | 13                        |
//!
//! Adaptive can go no lower than Beginner, so against the weakest players the score stays uneven.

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
    let urgent = board
        .rack()
        .winning_columns(own)
        .chain(board.rack().winning_columns(own.other()))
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
            let mut game = FourGame::default();
            while game.moves().len() < 8 && !game.is_over() {
                game.play(reply(level, game.board(), Seed(seed))).unwrap();
            }
            write_position(game.moves())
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

/// Each column's prospect, the best first.
fn prospects_of(kind: PuzzleKind, length: usize, seed: Seed) -> Vec<Prospect> {
    let engine = Engine::shared();
    let colour = Colour::of_seed(seed);
    let puzzle = Puzzle {
        kind,
        length,
        colour,
        seed,
    };
    let board = to_the_end(|cancel| puzzle.find(engine, cancel)).board();
    assert_eq!(board.to_move(), colour);
    let node = Node::of(&board);
    let score = |column| to_the_end(|cancel| engine.score_of_move(&node, column, cancel));
    let mut scores: Vec<_> = Column::ALL.into_iter().filter_map(score).collect();
    scores.sort();
    scores
        .iter()
        .rev()
        .map(|score| score.prospect(node.discs()))
        .collect()
}

#[test]
fn a_puzzle_has_one_first_move_that_wins_in_its_length() {
    for length in PUZZLE_LENGTHS {
        for seed in (0..4).map(Seed) {
            let prospects = prospects_of(PuzzleKind::Win, length, seed);
            assert_eq!(prospects[0], Prospect::WinIn(length));
            assert_ne!(prospects[1], prospects[0]);
        }
    }
}

#[test]
fn a_saving_puzzle_has_one_move_that_does_not_lose_and_its_length_is_the_slowest_loss() {
    for length in PUZZLE_LENGTHS {
        for seed in (0..6).map(Seed) {
            let prospects = prospects_of(PuzzleKind::Save, length, seed);
            assert!(!matches!(prospects[0], Prospect::LossIn(_)));
            assert_eq!(prospects[1], Prospect::LossIn(length));
        }
    }
}

#[test]
fn a_threat_is_an_empty_space_that_would_complete_four() {
    let board = board("35535542");
    let threats = |colour| {
        let spaces = Board::SIZE.positions();
        Vec::from_iter(spaces.filter(|&at| board.rack().is_threat(Space::of(at), colour)))
    };
    assert_eq!(
        threats(Colour::Black),
        [crate::geometry::Position::new(3, 3)]
    );
    assert_eq!(threats(Colour::Red), []);
}

#[test]
fn tournament_adaptive_has_steps_between_the_levels() {
    let share_of = |steps| {
        let level = Level::Adaptive(Strength::FIRST.moved(steps));
        share(
            300,
            |board, seed| reply(level, board, seed),
            |board, seed| reply(Level::Easy, board, seed),
        )
    };
    let shares: Vec<_> = (-6..=2).map(share_of).collect();
    println!("strengths 1 to 9 take {shares:.2?} from Easy");
    assert!(shares.windows(3).all(|near| near[0] < near[2]));
}

#[test]
fn tournament_adaptive_draws_level_with_any_player() {
    for (person, games) in [
        (Level::Beginner, 100),
        (Level::Easy, 100),
        (Level::Medium, 100),
        (Level::Hard, 30),
    ] {
        let mut standing = Match::default().anew(Players::new(
            PlayerNames::default(),
            Some(Level::Adaptive(Strength::FIRST)),
        ));
        for number in 0..games {
            let mut game = FourGame::of_match(standing, Seed(number));
            while !game.is_over() {
                let (level, seed) = match game.computer_to_move() {
                    Some(computer) => (computer.level, computer.seed),
                    None => (person, Seed(!number)),
                };
                game.play(reply(level, game.board(), seed)).unwrap();
            }
            standing = game.match_now();
        }
        let score = standing.score;
        let strength = standing.adaptive_strength().number();
        println!("{person:?} against Adaptive: {score:?}, ending at strength {strength}");
        // Against Beginner it can go no lower, so there the score is left to chance.
        let most = if person == Level::Beginner { 20 } else { 6 };
        assert!(score.host.abs_diff(score.guest) <= most);
    }
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn() {
    let computer = Computer {
        level: Level::Easy,
        colour: Colour::Red,
        seed: Seed(1),
    };
    let mut history = History::new(FourGame::new(Some(computer)));
    history.play(column(4)).unwrap();
    assert!(!history.can_undo());
    for number in [1, 2, 3] {
        history.play(column(number)).unwrap();
    }
    let position = |history: &History<FourGame>| write_position(history.game().moves());
    history.undo();
    assert_eq!(position(&history), "412");
    history.undo();
    assert_eq!(position(&history), "4");
    history.redo();
    assert_eq!(position(&history), "412");
}
