//! Proves what each lesson says, for every move that it accepts.

mod playing;
mod rack;

use std::collections::HashSet;

use playing::*;
use rack::*;

use super::{Goal, LessonStep, lessons};
use crate::four::engine::Score;
use crate::four::{Board, Colour, Column, Line, Node};
use crate::geometry::Position;
use crate::play::Game;

const MOST_MOVES: usize = 7;

fn steps(name: &str) -> &'static [LessonStep; 3] {
    let lesson = lessons().iter().find(|lesson| lesson.name == name).unwrap();
    lesson.steps.as_slice().try_into().unwrap()
}

#[test]
fn the_stored_names_stay_and_the_words_fit() {
    let names: Vec<_> = lessons().iter().map(|lesson| lesson.name).collect();
    assert_eq!(
        names,
        [
            "blocking",
            "open-three",
            "double-threat",
            "stacked-threats",
            "centre-column",
            "odd-threats",
            "even-threats",
            "following-up"
        ]
    );
    let fits = |text: &str, most| assert!(text.chars().count() <= most, "{text}");
    for lesson in lessons() {
        fits(lesson.title, 18);
        fits(lesson.summary, 45);
        for step in &lesson.steps {
            fits(step.task, 150);
            fits(step.moral, 100);
        }
    }
}

#[test]
fn every_step_can_be_failed_and_is_soon_passed() {
    for step in lessons().iter().flat_map(|lesson| &lesson.steps) {
        let board = start(step);
        let position = step.position;
        assert!(!board.is_over(), "{position}");
        let accepted = accepted_first_moves(step);
        assert!(
            (1..legal_moves(&board).len()).contains(&accepted.len()),
            "{position}"
        );
        for playthrough in playthroughs(step) {
            let moves = learners_moves(&playthrough);
            assert!(moves <= MOST_MOVES, "{position}");
            if let Goal::WinIn(promised) = step.goal {
                assert_eq!(moves, promised, "{position}");
            }
        }
        if let Goal::Save(moves) = step.goal {
            let survival = Score::surviving(moves, board.discs_played());
            assert_eq!(accepted.len(), 1, "{position}");
            assert_eq!(moves_reaching(&board, survival), accepted, "{position}");
        }
    }
}

#[test]
fn only_the_block_survives_unless_there_is_a_four_to_make() {
    let [row, diagonal, own_four] = steps("blocking");
    for (step, line) in [(row, Line::Row), (diagonal, Line::Diagonal)] {
        let board = start(step);
        let block = accepted_first_moves(step)[0];
        let to_block: Vec<_> = board
            .rack()
            .winning_columns(board.to_move().other())
            .collect();
        assert_eq!(to_block, [(block, line)]);
    }

    let board = start(own_four);
    assert_eq!(playable_threats(&board, Colour::Red).len(), 1);
    for column in accepted_first_moves(own_four) {
        assert!(has_won(&after(&board, column), Colour::Black));
        assert!(
            board
                .rack()
                .winning_columns(Colour::Red)
                .all(|(threat, _)| threat != column)
        );
    }
}

fn has_open_three(board: &Board, colour: Colour) -> bool {
    let [left, right] = playable_threats(board, colour)[..] else {
        return false;
    };
    let is_own = |col| board.disc(Position::new(left.row, col)) == Some(colour);
    left.row == right.row && left.col + 4 == right.col && (left.col + 1..right.col).all(is_own)
}

fn has_double_threat(board: &Board, colour: Colour) -> bool {
    playable_threats(board, colour).len() >= 2
}

fn has_stacked_threats(board: &Board, colour: Colour) -> bool {
    let [lower] = playable_threats(board, colour)[..] else {
        return false;
    };
    let is_stacked = |upper| is_right_above(upper, lower);
    threats(board, colour).into_iter().any(is_stacked)
}

/// The learner starts with no threat, forces its way to the pattern, and wins whatever comes next.
fn assert_wins_by(step: &LessonStep, has_pattern: fn(&Board, Colour) -> bool) {
    let learner = start(step).to_move();
    assert_eq!(threats(&start(step), learner), []);
    for playthrough in playthroughs(step) {
        let [made, ..] = ending(&playthrough);
        assert!(has_pattern(made, learner), "{}", step.position);
        for answer in legal_moves(made) {
            let answered = after(made, answer);
            assert!(!answered.is_over() && !playable_threats(&answered, learner).is_empty());
        }
        // The engine's last reply is left out: all lose at once, so it may not bother to block.
        for pair in playthrough[1..playthrough.len() - 3].chunks_exact(2) {
            let block = pair[1].last_disc().unwrap();
            assert!(playable_threats(&pair[0], learner).contains(&block));
        }
    }
}

/// A move is accepted exactly when the enemy cannot answer it by making the pattern.
fn assert_prevents(step: &LessonStep, has_pattern: fn(&Board, Colour) -> bool) {
    let board = start(step);
    let accepted = accepted_first_moves(step);
    for column in legal_moves(&board) {
        let next = after(&board, column);
        let makes_pattern = |answer| has_pattern(&after(&next, answer), next.to_move());
        let is_prevented = !legal_moves(&next).into_iter().any(makes_pattern);
        assert_eq!(accepted.contains(&column), is_prevented, "column {column}");
    }
}

#[test]
fn an_open_three_wins_unless_it_is_prevented() {
    let [bottom, higher, defence] = steps("open-three");
    assert_wins_by(bottom, has_open_three);
    assert_wins_by(higher, has_open_three);
    assert_prevents(defence, has_open_three);
}

#[test]
fn a_double_threat_wins_unless_it_is_prevented() {
    let [at_once, prepared, defence] = steps("double-threat");
    let is_on_two_lines =
        |board: &Board, colour| has_double_threat(board, colour) && !has_open_three(board, colour);
    assert_wins_by(at_once, is_on_two_lines);
    assert_wins_by(prepared, is_on_two_lines);
    assert_prevents(defence, is_on_two_lines);
}

#[test]
fn a_disc_under_a_threat_loses_and_stacked_threats_force_one() {
    let [defence, at_once, prepared] = steps("stacked-threats");
    let board = start(defence);
    let threat = only_threat(&board, Colour::Black);
    let mut elsewhere = legal_moves(&board);
    elsewhere.retain(|&column| !is_right_above(threat, board.landing(column).unwrap()));
    assert_eq!(accepted_first_moves(defence), elsewhere);

    assert_wins_by(at_once, has_stacked_threats);
    assert_wins_by(prepared, has_stacked_threats);
}

#[test]
fn only_the_centre_column_keeps_the_win() {
    for step in steps("centre-column") {
        for playthrough in playthroughs(step) {
            for board in playthrough.iter().step_by(2) {
                assert_eq!(moves_reaching(board, Score(1)), [Column::MIDDLE]);
            }
        }
    }
}

#[test]
fn most_lines_cross_the_centre_column() {
    let lines = all_lines();
    let is_central = |space: &Position| column_of(*space) == Column::MIDDLE;
    let central = lines.iter().filter(|line| line.iter().any(is_central));
    assert_eq!((lines.len(), central.count()), (69, 51));
    for space in Board::SIZE.positions() {
        let through = lines.iter().filter(|line| line.contains(&space)).count();
        if is_central(&space) && [3, 4].contains(&row_number(space)) {
            assert_eq!(through, 13);
        } else {
            assert!(through < 13, "{space}");
        }
    }
}

/// Odd rows suit Red, and even rows Black.
fn suits(space: Position, colour: Colour) -> bool {
    is_odd(space) == (colour == Colour::Red)
}

/// However the learner wins, it is on `threat`, when the enemy can only play under it.
fn assert_wins_by_waiting(step: &LessonStep, threat: Position) {
    assert!(suits(threat, start(step).to_move()));
    for playthrough in playthroughs(step) {
        let [cornered, _, won] = ending(&playthrough);
        assert_eq!(legal_moves(cornered), [column_of(threat)]);
        assert_eq!(won.last_disc(), Some(threat));
    }
}

/// The learner has the only threat, and the only mistake is to play under it.
fn assert_threat_needs_only_patience(step: &LessonStep, colour: Colour, row: usize) {
    let board = start(step);
    let threat = only_threat(&board, colour);
    assert_eq!((board.to_move(), row_number(threat)), (colour, row));
    assert_eq!(threats(&board, colour.other()), []);
    assert_wins_by_waiting(step, threat);
    for playthrough in playthroughs(step) {
        for board in playthrough.iter().step_by(2) {
            let mut patient = legal_moves(board);
            patient.retain(|&column| !is_right_above(threat, board.landing(column).unwrap()));
            assert_eq!(moves_reaching(board, Score(1)), patient);
        }
    }
}

/// Two moves make a threat, and the one that wins is the one whose row suits the learner.
fn assert_the_row_decides(step: &LessonStep, colour: Colour) {
    let board = start(step);
    assert_eq!(board.to_move(), colour);
    let threat_made_by = |column| only_threat(&after(&board, column), colour);
    let mut threatening = legal_moves(&board);
    threatening.retain(|&column| !threats(&after(&board, column), colour).is_empty());
    let (right, wrong): (Vec<_>, Vec<_>) = threatening
        .into_iter()
        .partition(|&column| suits(threat_made_by(column), colour));
    assert_eq!((right.len(), wrong.len()), (1, 1));
    assert_eq!(accepted_first_moves(step), right);
    assert_wins_by_waiting(step, threat_made_by(right[0]));
}

/// After any other move, the enemy takes the saving space and wins on the threat that it makes.
fn assert_denies_a_threat(step: &LessonStep, enemy: Colour) {
    let board = start(step);
    assert_eq!(threats(&board, enemy), []);
    let saving = accepted_first_moves(step)[0];
    for mistake in legal_moves(&board)
        .into_iter()
        .filter(|&column| column != saving)
    {
        let mut game = after(&after(&board, mistake), saving);
        let threat = only_threat(&game, enemy);
        assert!(suits(threat, enemy));
        while !game.is_over() {
            game = after(&game, reply(&game));
        }
        assert!(has_won(&game, enemy));
        assert_eq!(game.last_disc(), Some(threat));
    }
}

#[test]
fn an_odd_threat_wins_for_red() {
    let [waiting, choosing, defence] = steps("odd-threats");
    assert_threat_needs_only_patience(waiting, Colour::Red, 3);
    assert_the_row_decides(choosing, Colour::Red);
    assert_denies_a_threat(defence, Colour::Red);
}

#[test]
fn an_even_threat_wins_for_black() {
    let [waiting, choosing, defence] = steps("even-threats");
    assert_threat_needs_only_patience(waiting, Colour::Black, 4);
    assert_the_row_decides(choosing, Colour::Black);
    assert_denies_a_threat(defence, Colour::Black);
}

fn last_column(board: &Board) -> Column {
    column_of(board.last_disc().unwrap())
}

/// Whether answering on top wins against every sequence of the enemy's moves.
fn following_up_wins(board: &Board, seen: &mut HashSet<u64>) -> bool {
    if board.is_over() || board.landing(last_column(board)).is_none() {
        return false;
    }
    let next = after(board, last_column(board));
    if next.is_over() {
        return has_won(&next, board.to_move());
    }
    // One failure ends the search, so a rack that was seen before was won.
    let is_won = !seen.insert(Node::of(&next).key());
    is_won
        || legal_moves(&next)
            .into_iter()
            .all(|column| following_up_wins(&after(&next, column), seen))
}

#[test]
fn following_up_wins_against_everything_and_nothing_else_is_accepted() {
    for step in steps("following-up") {
        let board = start(step);
        assert!(following_up_wins(&board, &mut HashSet::new()));
        assert_wins_by_waiting(step, only_threat(&board, board.to_move()));
        for playthrough in playthroughs(step) {
            for pair in playthrough.chunks_exact(2) {
                assert_eq!(last_column(&pair[1]), last_column(&pair[0]));
            }
        }
    }
}

#[test]
fn following_up_leaves_the_enemys_threat_useless() {
    let [_, undercut, as_red] = steps("following-up");
    let board = start(undercut);
    let reds = only_threat(&board, Colour::Red);
    assert!(is_odd(reds) && is_right_above(reds, only_threat(&board, Colour::Black)));

    let blacks = only_threat(&start(as_red), Colour::Black);
    assert!(!is_odd(blacks));
    for playthrough in playthroughs(as_red) {
        let [.., won] = ending(&playthrough);
        assert_eq!(won.disc(blacks), Some(Colour::Red));
    }
}
