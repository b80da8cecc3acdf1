//! Checks a reason against every best defence, with none of the code that gave it.

use std::collections::HashSet;

use crate::four::analysis::play_out::natural_best_move;
use crate::four::engine::Score;
use crate::four::{
    BestMove, Board, Colour, Column, Engine, Line, Node, Outcome, Prospect, Reason, Space, Trap,
    play_out,
};
use crate::geometry::Position;
use crate::play::{Game, to_the_end};

type Discs = Vec<Position>;

fn at(space: Space) -> Position {
    Position::new(6 - space.row, space.column.index())
}

fn after(board: &Board, column: Column) -> Option<Board> {
    let mut board = board.clone();
    board.play(column).ok().map(|()| board)
}

fn landings(board: &Board) -> impl Iterator<Item = Position> {
    Column::ALL
        .into_iter()
        .filter_map(|column| board.landing(column))
}

fn discs(board: &Board, colour: Colour) -> Discs {
    let is_own = |&at: &Position| board.disc(at) == Some(colour);
    Board::SIZE.positions().filter(is_own).collect()
}

fn plus(discs: &[Position], more: Position) -> Discs {
    [discs, &[more]].concat()
}

/// The 69 lines of four.
static FOURS: std::sync::LazyLock<Vec<(Line, Discs)>> = std::sync::LazyLock::new(|| {
    let mut fours = Vec::new();
    for start in Board::SIZE.positions() {
        for (line, down, right) in [
            (Line::Row, 0, 1),
            (Line::Column, 1, 0),
            (Line::Diagonal, 1, 1),
            (Line::Diagonal, -1, 1),
        ] {
            let nth = |n: usize| {
                let row = start.row.wrapping_add_signed(down * n as isize);
                Position::new(row, start.col + right * n)
            };
            if Board::SIZE.contains(nth(3)) {
                fours.push((line, (0..4).map(nth).collect()));
            }
        }
    }
    fours
});

/// The lines that one more disc, in this space, makes with those.
fn fours(discs: &[Position], space: Position) -> Vec<&'static (Line, Discs)> {
    let is_made = |four: &Discs| {
        four.contains(&space) && four.iter().all(|at| *at == space || discs.contains(at))
    };
    FOURS.iter().filter(|(_, four)| is_made(four)).collect()
}

fn is_threat(board: &Board, colour: Colour, space: Position) -> bool {
    board.disc(space).is_none() && !fours(&discs(board, colour), space).is_empty()
}

fn direct_threats(board: &Board, colour: Colour) -> Discs {
    landings(board)
        .filter(|&at| is_threat(board, colour, at))
        .collect()
}

fn can_win_now(board: &Board) -> bool {
    !board.is_over() && !direct_threats(board, board.to_move()).is_empty()
}

/// The traps that these discs hold, when those spaces can be played.
fn holds_trap(trap: Trap, own: &[Position], enemy: &[Position], playable: &[Position]) -> bool {
    let wins = |discs, at| !fours(discs, at).is_empty();
    let threats: Discs = playable
        .iter()
        .copied()
        .filter(|&at| wins(own, at))
        .collect();
    let is_open_three = |end: &Position| {
        let along = |n| Position::new(end.row, end.col + n);
        threats.contains(&along(4)) && (1..4).all(|n| own.contains(&along(n)))
    };
    let is_stacked = |at: &Position| at.row > 0 && wins(own, Position::new(at.row - 1, at.col));
    !playable.iter().any(|&at| wins(enemy, at))
        && match trap {
            Trap::OpenThree => threats.iter().any(is_open_three),
            Trap::Double => threats.len() > 1,
            Trap::Stacked => threats.iter().any(is_stacked),
        }
}

fn has_trap(board: &Board, colour: Colour, trap: Trap) -> bool {
    let own = discs(board, colour);
    let enemy = discs(board, colour.other());
    holds_trap(trap, &own, &enemy, &landings(board).collect::<Discs>())
}

/// With one more disc, whoever's turn it is.
fn could_set_trap(board: &Board, colour: Colour, trap: Trap) -> bool {
    landings(board).any(|disc| {
        let mut playable: Discs = landings(board).filter(|&at| at != disc).collect();
        playable.extend((disc.row > 0).then(|| Position::new(disc.row - 1, disc.col)));
        let own = plus(&discs(board, colour), disc);
        holds_trap(trap, &own, &discs(board, colour.other()), &playable)
    })
}

fn score(board: &Board, column: Column) -> Option<Score> {
    to_the_end(|cancel| Engine::shared().score_of_move(&Node::of(board), column, cancel))
}

/// Whether `holds` is true before and after every move that can follow, up to so many discs. The
/// side that is to move tries each reply with the best score, and the other follows the hints.
fn against_all(start: &Board, most_discs: usize, holds: &dyn Fn(&Board, &Board) -> bool) -> bool {
    let mut waiting = vec![start.clone()];
    let mut seen = HashSet::new();
    while let Some(board) = waiting.pop() {
        let is_new = seen.insert((*board.rack(), board.last_disc()));
        if !is_new || board.is_over() || board.discs_played() >= most_discs {
            continue;
        }
        let moves = if board.to_move() == start.to_move() {
            let scores = Column::ALL.map(|column| score(&board, column));
            let is_best = |column: &Column| scores.iter().max() == Some(&scores[column.index()]);
            Column::ALL.into_iter().filter(is_best).collect()
        } else {
            vec![to_the_end(|cancel| {
                natural_best_move(Engine::shared(), &board, cancel)
            })]
        };
        for next in moves.into_iter().filter_map(|column| after(&board, column)) {
            if !holds(&board, &next) {
                return false;
            }
            waiting.push(next);
        }
    }
    true
}

/// Whether the best line bears out the prospect, and every best defence the reason.
pub(super) fn is_borne_out(board: &Board, advice: BestMove) -> bool {
    let BestMove {
        column, prospect, ..
    } = advice;
    let mover = board.to_move();
    let enemy = board.to_move().other();
    let line = to_the_end(|cancel| play_out(Engine::shared(), board, column, cancel));
    let length = line.len();
    let end = line.iter().fold(board.clone(), |board, &column| {
        after(&board, column).unwrap()
    });
    let next = &after(board, column).unwrap();
    let disc = next.last_disc().unwrap();
    let played_out = match end.outcome().unwrap() {
        Outcome::Tie => Prospect::Tie,
        Outcome::Win(winner) if winner == mover => Prospect::WinIn(length.div_ceil(2)),
        Outcome::Win(_) => Prospect::LossIn(length / 2),
    };
    let wins = matches!(played_out, Prospect::WinIn(_));
    let loses = matches!(played_out, Prospect::LossIn(_));

    let always = |holds: &dyn Fn(&Board, &Board) -> bool| against_all(next, 42, holds);
    // Of the board before the last move, and of the board after the nth. The explained move is 1.
    let before_end =
        |holds: &dyn Fn(&Board) -> bool| always(&|before, after| !after.is_over() || holds(before));
    let after_move = |nth: usize, holds: &dyn Fn(&Board) -> bool| {
        let discs = board.discs_played() + nth;
        nth <= length
            && against_all(next, discs, &|_, after| {
                after.discs_played() < discs || holds(after)
            })
    };
    let can_win_at = |board: &Board, colour, space| {
        board.to_move() == colour && direct_threats(board, colour).contains(&at(space))
    };

    let others = || {
        Column::ALL
            .into_iter()
            .filter(move |&other| other != column)
    };
    let other_boards = || others().filter_map(|other| after(board, other));
    let other_scores = || others().filter_map(|other| score(board, other));
    let own_score = score(board, column).unwrap();
    let is_much_worse =
        |other: Score| other.result() < own_score.result() || (loses && other.0 <= own_score.0 - 2);
    let makes_line = |colour, line| {
        fours(&discs(board, colour), disc)
            .iter()
            .any(|four| four.0 == line)
    };
    let makes = |space| !is_threat(board, mover, space) && is_threat(next, mover, space);
    let is_cornered = |stuck: &Board| {
        let mut replies = Column::ALL
            .into_iter()
            .filter_map(|reply| after(stuck, reply));
        direct_threats(stuck, mover).is_empty() && replies.all(|board| can_win_now(&board))
    };
    let uses_disc = |board: &Board, threat| {
        fours(&discs(board, mover), threat)
            .iter()
            .any(|(_, four)| four.contains(&disc))
    };

    let holds = match advice.reason {
        Reason::Completes(line) => wins && length == 1 && makes_line(mover, line),
        Reason::Blocks(line) => makes_line(enemy, line),
        Reason::SetsTrap(trap) => wins && length == 3 && has_trap(next, mover, trap),
        Reason::LastColumn => other_boards().count() == 0,
        Reason::OnlySafeMove => {
            let loses_on_top = |board: Board| {
                let under = board.last_disc().unwrap();
                direct_threats(&board, enemy)
                    .iter()
                    .any(|threat| threat.col == under.col)
            };
            !can_win_now(next) && other_boards().all(loses_on_top)
        }
        Reason::NoSafeMove => {
            direct_threats(board, enemy).is_empty()
                && can_win_now(next)
                && other_boards().all(|board| can_win_now(&board))
        }
        Reason::StopsTrap(trap) => {
            let traps = [Trap::OpenThree, Trap::Double, Trap::Stacked];
            could_set_trap(board, enemy, trap)
                && !can_win_now(next)
                && !traps.iter().any(|&trap| could_set_trap(next, enemy, trap))
        }
        Reason::TakesCentre => {
            let lines = |at| FOURS.iter().filter(|(_, four)| four.contains(&at)).count();
            disc.col == 3
                && landings(board).all(|at| lines(at) <= lines(disc))
                && other_scores().all(|other| other < own_score)
        }
        Reason::ForcingChain => {
            let is_forced = |before: &Board, _: &Board| {
                before.to_move() == mover || !direct_threats(before, mover).is_empty()
            };
            wins && length >= 5 && always(&is_forced)
        }
        Reason::UnanswerableThreat(space) => {
            makes(at(space)) && before_end(&|board| can_win_at(board, mover, space))
        }
        Reason::LeadsToTrap(trap, columns) => {
            let is_set = |set: &Board| {
                let threats = direct_threats(set, mover);
                let is_threatened =
                    |column: &Column| threats.iter().any(|at| at.col == column.index());
                has_trap(set, mover, trap) && columns.iter().all(is_threatened)
            };
            wins && length >= 5
                && after_move(length - 2, &is_set)
                && (columns[0] == columns[1]) == (trap == Trap::Stacked)
        }
        Reason::RunsEnemyOut(space) => {
            is_threat(board, mover, at(space))
                && before_end(&|board| can_win_at(board, mover, space))
                && after_move(length - 2, &is_cornered)
        }
        Reason::BuildsFour(kind, space) => before_end(&|board| {
            let is_built = |(line, four): &&(Line, Discs)| *line == kind && four.contains(&disc);
            can_win_at(board, mover, space)
                && fours(&discs(board, mover), at(space)).iter().any(is_built)
        }),
        Reason::FollowsUp => {
            let is_on_top = |before: &Board, after: &Board| {
                let upper = after.last_disc().unwrap();
                let lower = Position::new(upper.row + 1, upper.col);
                before.to_move() == enemy
                    || (upper.row.is_multiple_of(2) && before.last_disc() == Some(lower))
            };
            !loses
                && length >= 5
                && is_on_top(board, next)
                && against_all(next, board.discs_played() + 5, &is_on_top)
        }
        Reason::Undercuts(space) => {
            let under = Position::new(at(space).row + 1, at(space).col);
            is_threat(board, enemy, at(space))
                && makes(under)
                && !is_threat(next, enemy, under)
                && always(&|_, after| after.disc(at(space)) != Some(enemy))
        }
        Reason::Forces => !can_win_now(next) && !direct_threats(next, mover).is_empty(),
        Reason::MakesThreat(space) => makes(at(space)),
        Reason::PreparesThreat(space) => {
            let is_made =
                |board: &Board| is_threat(board, mover, at(space)) && uses_disc(board, at(space));
            !is_threat(next, mover, at(space)) && after_move(3, &is_made)
        }
        Reason::DeniesThreat(space) => {
            !fours(&plus(&discs(board, enemy), disc), at(space)).is_empty()
                && next.disc(at(space)).is_none()
                && !is_threat(next, enemy, at(space))
        }
        Reason::StaysOutFromUnder(space) => {
            let under = after(board, space.column).unwrap();
            !can_win_now(next) && direct_threats(&under, enemy).contains(&at(space))
        }
        Reason::Delays(space) => {
            is_threat(board, enemy, at(space))
                && before_end(&|board| can_win_at(board, enemy, space))
                && other_scores().all(|other| other <= own_score)
        }
        Reason::TakesNeededSpace => {
            let safe: Vec<_> = other_boards().filter(|board| !can_win_now(board)).collect();
            let is_punished = |board: &Board| is_much_worse(-score(board, column).unwrap());
            !safe.is_empty() && safe.iter().all(is_punished)
        }
        Reason::OthersLoseWithin(moves) => other_scores().all(|other| {
            let prospect = other.prospect(board.discs_played());
            is_much_worse(other) && matches!(prospect, Prospect::LossIn(n) if n <= moves)
        }),
        Reason::OnlyMove => !loses && other_scores().all(is_much_worse),
        Reason::Best => other_scores().all(|other| other <= own_score),
        Reason::Playable => other_scores().any(|other| other > own_score),
    };
    holds && prospect == played_out
}
