mod analysis;
mod matches;
mod past_games;
mod practice;
mod scenes;

pub(super) use scenes::varied_scenes;

use std::collections::BTreeMap;

use super::{FourController, FourInput, PastGamesInput};
use crate::controller::testing::{LoopDriver, pick, play_at_random};
use crate::controller::{Command, GameKind, Sound};
use crate::four::{Colour, Column, Computer, FourGame, Level, Players, Strength, read_position};
use crate::geometry::Direction::{East, South};
use crate::geometry::Position;
use crate::play::{Ending, Seed};
use crate::store::{Category, Settings};

impl LoopDriver<FourController> {
    /// The columns of the ghost discs, in the order of their numbers.
    fn ghosts(&self) -> String {
        let scene = self.board().scene;
        let cells = scene.cells.values();
        let numbered = cells.filter_map(|cell| {
            let number: usize = cell.piece_with("ghost-disc")?.text.parse().unwrap();
            Some((number, (cell.square.col + 1).to_string()))
        });
        BTreeMap::from_iter(numbered).into_values().collect()
    }
}

const RED_WINS: &str = "1212121";

fn players(host: &str, guest: &str, opponent: Option<Level>) -> Players {
    Players::new([host.into(), guest.into()].into(), opponent)
}

fn match_against(opponent: Option<Level>) -> FourInput {
    FourInput::Match(players("", "", opponent))
}

fn two_players() -> LoopDriver<FourController> {
    LoopDriver::playing(FourGame::default(), Seed(1))
}

fn against_perfect(moves: &str) -> LoopDriver<FourController> {
    let computer = Computer {
        level: Level::Perfect,
        colour: Colour::Black,
        seed: Seed(1),
    };
    let mut game = two_players();
    let moves = read_position(moves).unwrap().1;
    game.begin(FourGame::new(Some(computer)), &moves);
    game
}

fn with_scores() -> Settings {
    Settings {
        show_scores: true,
        ..Settings::default()
    }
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
    game.send(Command::NewGame)
        .press("21213171")
        .expect_status("Black wins");
    game.send(Command::NewGame);
    game.press("121212212121343434434343565656656565777777");
    game.expect_status("Tie game");
    assert_eq!(game.panel().current, None);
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
    let saved = two_players().press("1212121").driven.saved();
    let mut game = LoopDriver::<FourController>::resume(saved, Seed(1));
    game.expect_status("Red wins");
    assert!(game.messages().is_empty() && game.records().is_empty());
}

#[test]
fn a_game_that_arrives_finished_is_printed_and_is_no_record() {
    let mut game = two_players();
    game.send(Command::PlayMoves("12121213".into()));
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
    game.send(FourInput::Point(Column::ALL[5]));
    game.send(Command::HeldArrow(East));
    game.send(Command::HeldArrow(South));
    assert_eq!(game.squares_with("landing"), [(6, 7)]);
    game.press("\n").expect_on(6, 7, "black");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_person() {
    let mut game = against_perfect("1212");
    game.press("1").expect_status("Joshepamunda is thinking");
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
        .expect_status("Joshepamunda is thinking");
}

#[test]
fn a_loss_to_the_computer_sounds_like_one() {
    let mut game = against_perfect("");
    game.send(Command::PlayMoves("121272".into()));
    game.press("7").settle().expect_status("Black wins");
    assert!(game.sounds().ends_with(&[Sound::Disc, Sound::Loss]));
    assert_eq!(
        game.records()[0].0.category,
        Category::Computer(Level::Perfect)
    );
}

#[test]
fn a_hint_gives_its_reason_and_chooses_its_column() {
    let mut game = two_players();
    game.press("122343344W").hint();
    game.expect_status("Looking for a hint");
    game.settle().expect_status("Column 4 is best");
    assert!(game.note().ends_with("Column 4 blocks Red’s diagonal."));
    game.expect_on(3, 4, "best move");
    game.press("S").expect_on(3, 4, "black");
    assert_eq!(game.squares_with("hinted"), []);
}

#[test]
fn scores_fill_in_from_the_middle_and_make_a_game_assisted() {
    let mut game = two_players();
    game.set_settings(with_scores())
        .step()
        .expect_on(6, 4, "win in 21");
    assert_eq!(game.squares_with("unknown").len(), 6);
    assert_eq!(game.squares_with("best"), []);
    game.settle()
        .expect_on(6, 3, "tie")
        .press("W")
        .expect_on(6, 4, "best score");
    assert_eq!(
        (game.squares_with("best"), game.squares_with("chosen")),
        (vec![(1, 4)], vec![(1, 3)])
    );
    assert_eq!(game.squares_with("unknown"), []);
    game.set_settings(Settings::default());
    assert_eq!(game.squares_with("score"), []);
    assert!(game.driven.table().history().is_assisted());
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
    assert_eq!(card.poster, "poster-four");
}

#[test]
fn a_position_is_copied_as_its_columns() {
    let mut game = two_players();
    game.press("4453").send(Command::Share);
    assert_eq!(game.messages(), ["copy: 4453", "toast: Copied 4453"]);
}

#[test]
fn a_second_hint_plays_out_the_line_one_disc_at_a_time() {
    let mut game = two_players();
    game.press("4455")
        .hint()
        .settle()
        .send(Command::Hint)
        .step();
    assert_eq!(game.ghosts(), "3");
    assert!(game.view().speech.text.ends_with("The line goes: 3, 2, 6."));
    game.settle().expect_on(6, 2, "Black’s move 2 of the line");
    assert_eq!(
        game.squares_with("would-win"),
        [(6, 3), (6, 4), (6, 5), (6, 6)]
    );
    let late = game.send(Command::Hint).answers();
    assert_eq!(game.press("3").deliver(late).ghosts(), "");
}

#[test]
fn a_long_line_waits_to_be_asked_for_its_rest_and_a_lost_game_is_called_one() {
    let mut game = two_players();
    game.press("444432")
        .hint()
        .settle()
        .send(Command::Hint)
        .settle();
    assert!(game.note().starts_with("Black has a won game. Column"));
    assert_eq!(
        (game.ghosts().len(), game.squares_with("would-win")),
        (8, vec![])
    );
    assert_eq!(
        game.board().note.unwrap().offer.unwrap().label,
        "Show the Rest"
    );
    assert_eq!(
        game.send(FourInput::ShowRestOfLine).settle().ghosts().len(),
        34
    );
}

#[test]
fn the_threat_aid_says_whose_each_threat_is_and_on_which_row() {
    let mut game = two_players();
    assert_eq!(game.press("445533").squares_with("threat-red"), []);
    game.set_settings(Settings {
        show_threats: true,
        ..Settings::default()
    });
    assert_eq!(game.squares_with("threat-red"), [(6, 2), (6, 6)]);
    assert_eq!(game.squares_with("threat-black"), [(5, 2), (5, 6)]);
    assert_eq!(
        game.squares_with("odd-row"),
        game.squares_with("threat-red")
    );
    game.expect_on(5, 2, "Black’s threat")
        .expect_on(5, 2, "even row");
    assert_eq!(
        game.board().scene.cells[Position::new(5, 1)].pieces[0].text,
        "even"
    );
    assert!(!game.driven.table().history().is_assisted());
}

#[test]
fn random_inputs_and_late_answers_break_nothing() {
    use FourInput::*;
    play_at_random::<FourController>(
        GameKind::Four,
        |_| FourGame::default(),
        |dice, game| {
            let adaptive = Level::Adaptive(Strength::FIRST);
            let opponent = pick(dice, &[None, Some(Level::Beginner), Some(adaptive)]);
            let position = pick(dice, &["121212", "414141727"]);
            let pair = players(
                pick(dice, &["", "Ana", "Ben"]),
                pick(dice, &["", "Ana"]),
                opponent,
            );
            let of_match = [
                SetNames(pair.names.clone()),
                Match(pair),
                ChangeSides,
                Rematch,
            ];
            let of_practice = [
                Puzzle(2),
                SavingPuzzle,
                Ladder,
                Mistakes,
                NextExercise,
                Retry,
                ShowSolution,
                ShowRestOfLine,
            ];
            let of_past_games = [
                PastGamesInput::Delete(dice.roll(3)),
                PastGamesInput::Restore,
                PastGamesInput::DeleteAll,
            ];
            let inputs = [
                BeginFrom(read_position(position).unwrap().1, opponent),
                pick(dice, &of_match),
                pick(dice, &of_practice),
                PastGames(pick(dice, &of_past_games)),
                Analyse,
                Drop(pick(dice, &Column::ALL)),
                Drop(pick(dice, &Column::ALL)),
                Point(pick(dice, &Column::ALL)),
            ];
            game.send(pick(dice, &inputs));
        },
    );
}
