use super::*;

use crate::four::write_position;
use crate::play::Date;

/// Red could have won in column 4, and played column 7.
fn reviewed() -> LoopDriver<FourController> {
    let mut game = two_players();
    game.press("4141417271")
        .send(FourInput::Review)
        .expect_status("Working it out")
        .settle();
    game
}

#[test]
fn a_review_opens_on_the_deciding_move_and_holds_the_better_one_back() {
    let mut game = reviewed();
    game.expect_status("Move 9: Red played column 7, and lost the win");
    assert_eq!(game.note(), "This move decided the game.");
    assert_eq!(game.squares_with("hinted"), []);
    let chart = game.panel().chart;
    assert_eq!(chart.len(), 10);
    assert!(chart[8].classes.ends_with(&["mistake", "selected"]));
    assert!(!chart[8].words.contains('4'));

    game.send(FourInput::TellBetterMove)
        .expect_on(3, 4, "best move");
    assert_eq!(game.note(), "Better: Column 4 makes four in a stack.");
    assert_eq!(game.send(FourInput::ShowBetterLine).settle().ghosts(), "4");
    assert_eq!(game.send(FourInput::ShowPlayedLine).settle().ghosts(), "71");
    assert_eq!(
        game.note(),
        "Black’s answer: Column 1 makes four in a stack."
    );
    game.send(FourInput::PlayOn)
        .press("4")
        .expect_status("Red wins");
    assert_eq!(game.panel().chart, []);
}

#[test]
fn a_review_steps_both_ways_by_move_and_by_mistake() {
    let mut game = reviewed();
    game.press("EE").expect_status("Move 10");
    assert!(!game.panel().steps.contains(&ReviewStep::Later));
    game.press("NN").expect_status("Move 8");
    game.send(FourInput::StepReview(ReviewStep::LaterMistake))
        .expect_status("Move 9");
    game.send(FourInput::ReviewMove(0))
        .press("W")
        .expect_status("Move 1:");
    assert!(!game.panel().steps.contains(&ReviewStep::Earlier));
    game.press("N").expect_status("Move 9");
    game.send(Command::Dismiss).expect_status("Move 9");
    game.send(Command::Dismiss).expect_status("Black wins");
}

#[test]
fn a_wrong_guess_is_refuted_and_any_right_one_is_taken() {
    let mut game = two_players();
    // Both ends make an open three.
    game.press("445517171717").send(FourInput::Review).settle();
    game.send(FourInput::ReviewMove(4))
        .send(FourInput::FindBetterMove);
    game.expect_status("Find a move that wins for Red");
    game.press("1").settle().expect_status("Column 1 ");
    assert!(game.ghosts().starts_with('1') && game.squares_with("hinted").is_empty());
    game.press("6")
        .settle()
        .expect_status("Column 6 keeps the win");
    assert!(
        game.note()
            .starts_with("Well found! Column 6 makes an open three")
    );
    assert_eq!(
        (game.squares_with("hinted"), game.ghosts()),
        (vec![(6, 6)], String::new())
    );
}

#[test]
fn a_review_keeps_the_persons_mistakes_and_not_the_computers() {
    let kept = |colour| {
        let computer = Computer {
            level: Level::Beginner,
            colour,
            seed: Seed(1),
        };
        let moves = read_position("4141417271").unwrap().1;
        let mut game = two_players();
        game.begin(FourGame::new(Some(computer)), &moves);
        game.send(FourInput::Review).settle();
        let records = game.kept();
        let due = records.training.mistakes.due(Date::default());
        Vec::from_iter(due.map(|problem| write_position(problem.moves())))
    };
    assert_eq!(kept(Colour::Black), ["41414172", "414141"]);
    assert_eq!(kept(Colour::Red), ["4141417"]);
}

#[test]
fn a_review_that_is_closed_stays_closed() {
    let mut game = two_players();
    let judgement = game.press("1212121").send(FourInput::Review).answers();
    game.send(FourInput::CloseReview).deliver(judgement);
    game.expect_status("Red wins");
    assert!(game.jobs.is_empty());
}
