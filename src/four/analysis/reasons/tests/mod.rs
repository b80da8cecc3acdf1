//! Whether reasons are true, and how often there is one to give.
//!
//! `cargo test --lib reasons::tests -- --show-output` plays 60 seeded games against Medium. Easy
//! and Medium stand in for the person, with both colours, and ask for a hint at each of their 818
//! turns.
//!
//! | The hint says                                                     | Share |
//! | ----------------------------------------------------------------- | ----- |
//! | Only that the move wins soonest, ties or holds out longest        | 15%   |
//! | Only that no other move keeps the win or the tie                  | 2%    |
//! | Which of the enemy's threats it waits on or keeps out from under  | 8%    |
//! | That it takes the centre, where no other move is as good          | 13%   |
//! | What else the move does                                           | 61%   |
//!
//! Most hints with no reason come in the first ten moves. The same command checks over 5,000
//! reasons, of every kind, against every best defence. The checker shares no code with them.

mod check;

use std::collections::BTreeMap;

use check::is_borne_out;

use crate::four::{
    BestMove, Board, Colour, Column, Engine, Level, Line, Node, Reason, Space, Trap, read_position,
    write_position,
};
use crate::play::{Game, Seed, to_the_end};

const KINDS_OF_REASON: usize = 26;

fn hint(board: &Board) -> BestMove {
    to_the_end(|cancel| BestMove::find(Engine::shared(), board, cancel))
}

/// The name of the variant.
fn kind(reason: Reason) -> String {
    let name = format!("{reason:?}");
    name.split('(').next().unwrap().to_owned()
}

/// Every position of a game before its end, with the moves that led there.
fn game(players: [(Level, Seed); 2]) -> Vec<(Board, String)> {
    let mut board = Board::default();
    let mut moves = Vec::new();
    let mut positions = Vec::new();
    while !board.is_over() {
        positions.push((board.clone(), write_position(&moves)));
        let (level, seed) = players[moves.len() % 2];
        let column = to_the_end(|cancel| level.choose(Engine::shared(), &board, seed, cancel));
        board.play(column).unwrap();
        moves.push(column);
    }
    positions
}

/// The moves other than `hinted` that keep a win a win, a tie a tie, or lose anyway.
fn other_moves_keeping_result(board: &Board, hinted: Column) -> Vec<Column> {
    let node = Node::of(board);
    let result = |column| {
        let score = to_the_end(|cancel| Engine::shared().score_of_move(&node, column, cancel));
        score.map(|score| score.result())
    };
    let keeps_result = |&column: &Column| column != hinted && result(column) == result(hinted);
    node.moves().filter(keeps_result).collect()
}

#[test]
fn every_reason_holds_against_every_best_defence() {
    let mut counts = BTreeMap::new();
    for seed in 0..250 {
        let level = |nth: u64| [Level::Medium, Level::Medium, Level::Easy][nth as usize % 3];
        for (board, moves) in game([(level(seed), Seed(seed)), (level(seed / 3), Seed(!seed))]) {
            let discs = board.discs_played();
            // Openings are slow to play out.
            if discs < 14 && seed >= 2 {
                continue;
            }
            let hint = hint(&board);
            let mut advice = vec![hint];
            if discs >= 20 && seed % 2 == 0 {
                advice.extend(
                    other_moves_keeping_result(&board, hint.column)
                        .into_iter()
                        .map(|column| {
                            to_the_end(|cancel| {
                                BestMove::explain(Engine::shared(), &board, column, cancel)
                            })
                        }),
                );
            }
            for advice in advice {
                assert!(is_borne_out(&board, advice), "{moves}: {advice:?}");
                *counts.entry(kind(advice.reason)).or_insert(0) += 1;
            }
        }
    }
    let total: usize = counts.values().sum();
    println!("{total} reasons: {counts:#?}");
    assert!(total >= 3000);
    assert_eq!(counts.len(), KINDS_OF_REASON);
}

#[test]
fn the_checker_refuses_false_reasons() {
    let board = read_position("64656643254553446334255337611").unwrap().0;
    let hint = hint(&board);
    assert!(is_borne_out(&board, hint));
    let space = |column: usize, row| Space {
        column: Column::ALL[column - 1],
        row,
    };
    for reason in [
        Reason::UnanswerableThreat(space(2, 5)),
        Reason::RunsEnemyOut(space(2, 4)),
        Reason::Blocks(Line::Row),
        Reason::StopsTrap(Trap::OpenThree),
        Reason::ForcingChain,
        Reason::TakesCentre,
        Reason::Playable,
    ] {
        assert!(
            !is_borne_out(&board, BestMove { reason, ..hint }),
            "{reason:?}"
        );
    }
}

#[test]
fn a_four_that_only_one_best_line_ends_in_is_not_promised() {
    let board = read_position("43").unwrap().0;
    let hint = hint(&board);
    assert!(is_borne_out(&board, hint), "{hint:?}");
    let space = Space {
        column: Column::MIDDLE,
        row: 3,
    };
    let reason = Reason::BuildsFour(Line::Diagonal, space);
    assert!(!is_borne_out(&board, BestMove { reason, ..hint }));
}

#[test]
fn few_hints_against_medium_lack_a_reason() {
    let mut counts = BTreeMap::new();
    for seed in 0..60 {
        let person = (
            [Level::Easy, Level::Medium][seed as usize / 2 % 2],
            Seed(seed),
        );
        let computer = (Level::Medium, Seed(!seed));
        let (colour, positions) = if seed % 2 == 0 {
            (Colour::Red, game([person, computer]))
        } else {
            (Colour::Black, game([computer, person]))
        };
        for (board, _) in positions {
            if board.to_move() == colour {
                let hint = hint(&board);
                *counts.entry(kind(hint.reason)).or_insert(0) += 1;
            }
        }
    }
    let total: usize = counts.values().sum();
    let percent = |reason| 100.0 * *counts.get(&kind(reason)).unwrap_or(&0) as f64 / total as f64;
    let best = percent(Reason::Best);
    let only = percent(Reason::OnlyMove);
    println!("{total} hints: {counts:#?}");
    println!("{best:.1}% say only that the move is best, and {only:.1}% that it is the only one");
    assert!(best < 18.0 && only < 5.0);
}
