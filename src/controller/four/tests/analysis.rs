use super::*;
use crate::controller::four::{AnalysisController, AnalysisInput, Step, Tool};
use crate::four::{Goal, Place, Study, write_position};
use crate::play::Date;

/// Move 5 gives the win away, and move 13 allows a loss in 3.
const GAME: &str = "444435555233362663";

type Board = LoopDriver<AnalysisController>;

fn opened(moves: &str, players: Option<Players>) -> Board {
    let mut board = Board::playing(Study::default(), Seed(1));
    let moves = read_position(moves).unwrap().1;
    board.send(AnalysisInput::Open(Study::new(moves, 0, players).into()));
    board
}

fn reviewed(moves: &str) -> Board {
    let mut board = opened(moves, Some(Players::default()));
    board.settle();
    board
}

impl Board {
    fn position(&self) -> String {
        write_position(self.game().moves())
    }

    /// Each line of the list, with its marks.
    fn listed(&self) -> Vec<String> {
        let lines = self.panel().lines.into_iter();
        lines
            .map(|line| {
                line.iter()
                    .map(|each| format!("{}{}", each.column, each.mark))
                    .collect()
            })
            .collect()
    }

    fn mistakes(&self) -> Vec<(String, Goal)> {
        let records = self.kept();
        let due = records.training.mistakes.due(Date::default());
        due.map(|problem| (write_position(problem.moves()), problem.goal()))
            .collect()
    }
}

#[test]
fn a_review_opens_on_the_key_move_under_a_sentence() {
    let mut board = reviewed(GAME);
    board.expect_status("Move 13: Red played column 3, a blunder. It lets Black win in 3. Red could have held out for 11 moves.");
    let panel = board.panel();
    assert_eq!(
        panel.summary.unwrap(),
        "Red was losing already, and a blunder at move 13 let Black win in just 3."
    );
    assert_eq!(board.listed(), ["44443?55552333??62663"]);
    assert!(
        panel.chart[12]
            .classes
            .ends_with(&["mistake", "blunder", "selected"])
    );
    assert!(panel.chart[4].classes.ends_with(&["mistake"]));
    assert_eq!(board.squares_with("best"), [(1, 1), (1, 2), (1, 5)]);
    assert_eq!(
        board.note(),
        "Better: Column 5 stops Black from making two threats at once."
    );
    board.press_button("Show Why").settle();
    assert!(board.note().starts_with("Black’s answer: Column 6"));
}

#[test]
fn the_sentence_fits_each_kind_of_game() {
    for (moves, sentence) in [
        (
            "444444325655567663653562277777233322",
            "Red made no blunder, but a mistake at move 9 let Black win in 17.",
        ),
        (
            "4141417271",
            "Red missed a win in 1 at move 9, and went on to lose.",
        ),
        (
            "4455667",
            "Black lost by a blunder at move 4, which let Red win in 2.",
        ),
        (
            "121212212121343434434343565656656565777777",
            "The game was a tie, after",
        ),
    ] {
        let summary = reviewed(moves).panel().summary.unwrap();
        assert!(summary.starts_with(sentence), "{moves}: {summary}");
    }
    assert_eq!(opened("4453", None).settle().panel().summary, None);
}

#[test]
fn scores_arrive_one_by_one_and_a_player_who_has_moved_on_is_left_there() {
    let mut board = opened("4453", None);
    for unknown in (0..=7).rev() {
        assert_eq!(board.squares_with("unknown").len(), unknown);
        board.step();
    }
    let mut review = opened(GAME, None);
    review.press("W").settle().expect_status("Move 18");
}

#[test]
fn the_arrows_step_by_move_and_by_slip() {
    let mut board = reviewed(GAME);
    board
        .press("E")
        .expect_status("Move 14: Black played column 6.");
    board
        .press("NN")
        .expect_status("Move 5: Red played column 3, a mistake.");
    board
        .press("N")
        .expect_status("Move 13")
        .press("S")
        .expect_status("Move 5");
    board
        .send(AnalysisInput::Step(Step::Start))
        .press("W")
        .expect_status("Move 1:");
    assert!(!board.panel().steps.contains(&Step::Earlier));
    board
        .send(AnalysisInput::Step(Step::End))
        .press("E")
        .expect_status("Black wins");
    assert!(board.records().is_empty() && board.messages().is_empty());
}

#[test]
fn a_column_key_tries_a_variation_which_can_be_left_found_again_and_removed() {
    let mut board = reviewed(GAME);
    board.press("14").settle();
    assert_eq!(board.position(), "44443555523314");
    board.send(Command::Dismiss).expect_status("Move 13");
    board
        .press("4")
        .settle()
        .expect_status("Column 4 is a blunder");
    assert_eq!(board.listed()[1..], ["14", "4??"]);
    assert_eq!(board.press("W1E").position(), "44443555523314");
    board.press("WWW").expect_status("Move 12");
    assert_eq!(
        board.press("33").game().place(),
        Place { line: 0, discs: 13 }
    );

    board.send(AnalysisInput::GoTo(Place { line: 2, discs: 13 }));
    board.send(AnalysisInput::RemoveVariation(1));
    assert_eq!(
        (board.position().as_str(), board.listed().len()),
        ("4444355552334", 2)
    );
    assert_eq!(board.undo().listed().len(), 3);
}

#[test]
fn the_best_line_is_played_a_disc_at_a_time_and_no_computer_moves_unasked() {
    let mut board = opened("44", None);
    assert_eq!(board.press("55").settle().position(), "4455");
    board.send(AnalysisInput::BestLine).settle();
    assert_eq!(
        (board.position(), board.listed().remove(1)),
        ("44553".into(), "326".into())
    );
    assert_eq!(
        board.send(AnalysisInput::BestLine).settle().position(),
        "445532"
    );
    board.press("E").expect_status("Red wins");
    assert_eq!(board.listed().len(), 2);
}

#[test]
fn a_position_is_set_up_by_placing_discs() {
    let mut board = opened("44", None);
    board.send(AnalysisInput::SetUp).press("55").settle();
    board
        .expect_status("Black needs 1 more disc")
        .expect_on(5, 5, "red");
    assert_eq!(
        board.send(AnalysisInput::FinishSetUp).panel().set_up,
        Some((Tool::Red, false))
    );
    board
        .press("N")
        .send(AnalysisInput::Click(Position::new(4, 4)))
        .settle();
    board.expect_on(5, 5, "black").expect_status("Red to move");
    board
        .send(AnalysisInput::FinishSetUp)
        .settle()
        .expect_on(6, 3, "win in 2");
    assert_eq!(board.listed(), [""]);
    assert!(board.panel().steps.is_empty());
    assert_eq!(board.undo().position(), "44");

    // Black cannot have moved first.
    board
        .send(AnalysisInput::SetUp)
        .send(AnalysisInput::ClearRack)
        .press("4NN4")
        .settle();
    board.expect_status("No order of moves");
    board
        .press("NN")
        .send(AnalysisInput::Click(Position::new(5, 3)))
        .expect_on(6, 4, "red");
    board.send(Command::Dismiss).expect_on(5, 4, "black");
}

#[test]
fn your_mistakes_gets_a_persons_blunders_and_nothing_that_only_a_solver_sees() {
    assert_eq!(
        reviewed(GAME).mistakes(),
        [("444435555233".into(), Goal::Outlast(5))]
    );
    let kept = |hosts_colour| {
        let players = Players {
            hosts_colour,
            ..players("", "", Some(Level::Easy))
        };
        let positions = opened("4141417271", Some(players)).settle().mistakes();
        Vec::from_iter(positions.into_iter().map(|(position, _)| position))
    };
    assert_eq!(kept(Colour::Red), ["41414172", "414141"]);
    assert_eq!(kept(Colour::Black), ["4141417", "41414"]);
    assert_eq!(opened(GAME, None).settle().mistakes(), []);
}

#[test]
fn random_inputs_and_late_answers_break_no_study() {
    use AnalysisInput::*;
    // Openings are slow to score.
    let late = read_position("64656643254553446334255337611").unwrap().1;
    play_at_random::<AnalysisController>(
        GameKind::Four,
        |_| Study::new(late.clone(), 24, None),
        |dice, board| {
            let place = Place {
                line: dice.roll(3),
                discs: 22 + dice.roll(12),
            };
            let set_up = [
                SetUp,
                ChooseTool(pick(dice, &Tool::ALL)),
                FinishSetUp,
                FinishSetUp,
            ];
            let inputs = [
                Open(Study::new(late.clone(), 24, Some(Players::default())).into()),
                Click(Position::new(dice.roll(6), dice.roll(7))),
                Point(pick(dice, &Column::ALL)),
                AnalysisInput::Step(pick(dice, &super::super::Step::ALL)),
                GoTo(place),
                BestLine,
                LeaveVariation,
                RemoveVariation(dice.roll(3)),
                PlayFromHere,
                pick(dice, &set_up),
            ];
            board.send(pick(dice, &inputs));
        },
    );
}
