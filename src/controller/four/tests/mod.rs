mod scenes;

pub(super) use scenes::varied_scenes;

use super::{FourController, FourInput};
use crate::controller::shared::Resumable;
use crate::controller::testing::{Driver, pick, play_at_random};
use crate::controller::{Command, CopyWhat, GameKind, PlayKey, Sound};
use crate::four::{Colour, Computer, Contest, Level, read_position};
use crate::geometry::Direction::{East, South};
use crate::geometry::Position;
use crate::play::{Ending, History, Seed};
use crate::store::{Category, Settings};

fn two_players() -> Driver<FourController> {
    Driver::new(FourController::new(History::default(), Seed(1)))
}

fn against_perfect(moves: &str) -> Driver<FourController> {
    let computer = Computer {
        level: Level::Perfect,
        colour: Colour::Black,
        seed: Seed(1),
    };
    let (mut game, moves) = (two_players(), read_position(moves).unwrap().1);
    game.send(FourInput::Begin(Contest::new(Some(computer)), moves));
    game
}

fn with_scores() -> Command {
    Command::Settings(Settings {
        show_scores: true,
        ..Settings::default()
    })
}

#[test]
fn every_ending_is_shown_and_printed_once() {
    let mut game = two_players();
    game.press("1212121").expect_status("Red wins");
    game.expect_on(3, 1, "last disc")
        .expect_on(6, 1, "winning line");
    game.press("5").undo().expect_status("Red to move");
    game.redo()
        .expect_status("Red wins")
        .expect_on(6, 5, "empty");
    game.command(Command::NewGame)
        .press("21213171")
        .expect_status("Black wins");
    game.command(Command::NewGame);
    game.press("121212212121343434434343565656656565777777");
    game.expect_status("Tie game");
    assert_eq!(game.view().panel.current, None);
    assert_eq!(
        game.messages(),
        ["print: Red wins.", "print: Black wins.", "print: Tie game."]
    );
    let endings = game
        .records()
        .into_iter()
        .map(|(record, _)| record.finish.ending);
    assert!(endings.eq([Ending::Won, Ending::Lost, Ending::Tied]));
}

#[test]
fn a_game_that_ended_in_an_earlier_run_is_neither_printed_nor_counted_again() {
    let saved = two_players().press("1212121").controller.saved();
    let mut game = Driver::new(FourController::resume(saved, Seed(1)));
    game.expect_status("Red wins");
    assert!(game.messages().is_empty() && game.records().is_empty());
}

#[test]
fn a_game_that_arrives_finished_is_printed_and_is_no_record() {
    let mut game = two_players();
    game.command(Command::PlayMoves("12121213".into()));
    assert_eq!(game.last("print"), "Red wins.");
    assert!(game.last("warn").starts_with("move 8: "));
    assert_eq!(game.records(), []);
}

#[test]
fn arrows_and_the_pointer_choose_and_a_full_column_refuses() {
    let mut game = two_players();
    game.press("333333S").expect_status("Column 3 is full");
    game.press("WWWS")
        .expect_on(6, 1, "red")
        .expect_status("Black to move");
    game.command(Command::Hover(Some(Position::new(2, 5))));
    game.command(Command::HeldKey(PlayKey::Arrow(East)));
    game.command(Command::HeldKey(PlayKey::Arrow(South)));
    assert_eq!(game.squares_with("landing"), [(6, 7)]);
    game.press("\n").expect_on(6, 7, "black");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_person() {
    let mut game = against_perfect("1212");
    game.press("1").expect_status("Black is thinking");
    assert!(!game.view().buttons.can_hint);
    game.press("7")
        .settle()
        .expect_on(3, 1, "black")
        .expect_on(6, 7, "empty");
    game.undo()
        .expect_on(4, 1, "empty")
        .expect_status("Red to move");
}

#[test]
fn a_reply_to_a_move_that_was_taken_back_never_lands() {
    let mut game = against_perfect("1212");
    let reply = game.press("1").answers();
    assert_eq!(reply.len(), 1);
    game.undo()
        .press("7")
        .deliver(reply)
        .expect_status("Black is thinking");
}

#[test]
fn a_loss_to_the_computer_sounds_like_one() {
    let mut game = against_perfect("121272");
    game.press("7").settle().expect_status("Black wins");
    assert_eq!(game.sounds(), [Sound::Disc, Sound::Loss]);
    assert_eq!(
        game.records()[0].0.category,
        Category::Computer(Level::Perfect)
    );
}

#[test]
fn a_new_opponent_takes_over_and_the_sides_can_change() {
    let mut game = two_players();
    game.press("12121")
        .send(FourInput::ChooseOpponent(Some(Level::Perfect)));
    game.settle().expect_on(6, 1, "empty");
    assert_eq!(game.view().note.unwrap().offer.unwrap().label, "Take Over");
    game.send(FourInput::TakeOver)
        .settle()
        .expect_on(3, 1, "black");
    game.send(FourInput::ChangeSides)
        .settle()
        .expect_on(6, 4, "red");
    assert_eq!(game.progress(), "Perfect");
    let modes = game.controller.modes().remove(2).list;
    assert_eq!(modes.last().unwrap().offer.label, "You Begin");
    assert_eq!(game.squares_with("last"), [(6, 4)]);
}

#[test]
fn a_hint_gives_its_reason_and_chooses_its_column() {
    let mut game = two_players();
    game.press("122343344W").hint();
    game.expect_status("Looking for a hint");
    game.settle()
        .expect_status("Column 4 blocks Red’s diagonal");
    game.expect_on(3, 4, "best move");
    game.press("S").expect_on(3, 4, "black");
    assert_eq!(game.squares_with("hinted"), []);
}

#[test]
fn scores_fill_in_from_the_middle_and_make_a_game_assisted() {
    let mut game = two_players();
    game.command(with_scores())
        .step()
        .expect_on(6, 4, "win in 21");
    assert_eq!(game.squares_with("unknown").len(), 6);
    game.settle().expect_on(6, 3, "tie");
    assert_eq!(game.squares_with("unknown"), []);
    game.command(Command::Settings(Settings::default()));
    assert_eq!(game.squares_with("score"), []);
    assert!(game.press("1212121").records()[0].0.finish.is_assisted);
}

#[test]
fn a_review_finds_the_mistake_and_plays_on_from_it() {
    let mut game = two_players();
    assert!(game.press("4141417271").card().more[0].label == "Review");
    game.send(FourInput::OpenReview)
        .expect_status("Working it out");
    game.settle()
        .expect_status("Move 9: Red gave up the win in column 7");
    game.expect_on(3, 4, "best move");
    let chart = game.view().panel.chart;
    assert_eq!(chart.len(), 10);
    assert!(chart[8].classes.ends_with(&["mistake", "selected"]));
    game.press("EE").expect_status("Move 10");
    game.send(FourInput::ReviewMove(0))
        .press("W")
        .expect_status("Move 1:");
    game.press("N").expect_status("Move 9");
    game.send(FourInput::PlayOn)
        .press("4")
        .expect_status("Red wins");
    assert_eq!(game.view().panel.chart, []);
}

#[test]
fn a_review_that_is_closed_stays_closed() {
    let mut game = two_players();
    let judgement = game.press("1212121").send(FourInput::OpenReview).answers();
    game.send(FourInput::CloseReview).deliver(judgement);
    game.expect_status("Red wins");
    assert!(game.jobs.is_empty());
}

#[test]
fn a_puzzle_is_won_by_following_the_hints_and_shows_no_scores() {
    let mut game = two_players();
    game.send(FourInput::NewPuzzle(2))
        .settle()
        .command(with_scores());
    assert_eq!(game.squares_with("score"), []);
    for left in ["Red to win in 2.", "Red to win in 1."] {
        game.expect_status(left).hint().settle();
        game.expect_status("Red can win in").press("S").settle();
    }
    game.expect_status("Puzzle solved");
    assert_eq!(game.records()[0].0.category, Category::Puzzle);
    game.command(Command::NewGame)
        .settle()
        .expect_status("Red to win in 2.");
}

#[test]
fn a_wrong_move_in_a_puzzle_is_pointed_out_until_it_is_undone() {
    let (mut game, moves) = (two_players(), read_position("4455").unwrap().1);
    let puzzle = Contest::puzzle(&moves, 2, Seed(1)).unwrap();
    game.send(FourInput::Begin(puzzle, Vec::new()));
    game.press("1")
        .settle()
        .expect_status("That was not the win in 2");
    game.undo().settle().expect_status("Red to win in 2.");
}

#[test]
fn a_puzzle_counts_once_and_a_failed_try_is_a_loss() {
    let (mut game, moves) = (two_players(), read_position("4455").unwrap().1);
    let puzzle = Contest::puzzle(&moves, 2, Seed(1)).unwrap();
    game.send(FourInput::Begin(puzzle, Vec::new()));
    game.press("1").settle().expect_card(None, "slipped away");
    for _ in 0..3 {
        game.command(Command::Restart).press("3").settle();
        let is_left_open = game
            .squares_with("black")
            .iter()
            .all(|&(_, column)| column != 2);
        game.press(if is_left_open { "2" } else { "6" });
        game.expect_card(Some(3), "no help");
    }
    let tally = game.kept.tally(Category::Puzzle, false).unwrap();
    assert_eq!((tally.won, tally.lost, tally.streak), (1, 1, 0));
    assert!(game.send(FourInput::OpenReview).note().contains("assisted"));
}

#[test]
fn the_height_of_a_column_is_for_the_ear_alone() {
    let mut game = two_players();
    assert_eq!(game.press("4").status(), "Black to move. ");
    assert!(
        game.view()
            .speech
            .text
            .ends_with("column 4, which is now 1 high.")
    );
    let card = game.press("141414").card();
    assert!(card.is_celebrating && card.stars.is_none());
    assert_eq!(card.ending.len(), 5);
}

#[test]
fn a_position_is_copied_as_its_columns() {
    let mut game = two_players();
    game.press("4453")
        .command(Command::Copy(CopyWhat::Position));
    assert_eq!(game.messages(), ["copy: 4453", "toast: Copied 4453"]);
}

#[test]
fn random_inputs_and_late_answers_break_nothing() {
    let new = |seed| FourController::new(History::default(), seed);
    play_at_random(GameKind::Four, new, |dice| {
        let opponent = pick(dice, &[None, Some(Level::Beginner), Some(Level::Medium)]);
        let position = pick(dice, &["121212", "1212121", "414141727"]);
        let inputs = [
            FourInput::BeginFrom(read_position(position).unwrap().1),
            FourInput::ChooseOpponent(opponent),
            FourInput::ChangeSides,
            FourInput::TakeOver,
            FourInput::NewPuzzle(2),
            FourInput::OpenReview,
            FourInput::OpenReview,
            FourInput::CloseReview,
            FourInput::ReviewMove(dice.roll(12)),
            FourInput::ReviewEarlierMistake,
            FourInput::PlayOn,
            FourInput::PlayOn,
        ];
        pick(dice, &inputs)
    });
}
