//! Results that can be trusted.

use super::*;
use crate::play::Ending;

const WIN: &str = "EEEEEEEE";
const LOSS: &str = "E.....";

fn won_and_lost(game: &LoopDriver<BullsController>, is_assisted: bool) -> (u32, u32) {
    let tally = game.kept().tally(Category::CustomStreets, is_assisted);
    tally.map_or((0, 0), |tally| (tally.won, tally.lost))
}

#[test]
fn a_loss_is_recorded_before_the_solver_has_finished() {
    let mut game = new_corner();
    game.press(LOSS).send(Command::Restart);
    assert_eq!(won_and_lost(&game, false), (0, 1));
}

#[test]
fn a_win_gets_its_stars_even_if_the_player_has_gone_on_before_the_par_is_known() {
    let mut game = new_corner();
    game.press(WIN).expect_card(None, "not known yet");
    game.send(Command::Chapter(0)).settle();
    assert_eq!(won_and_lost(&game, false), (1, 0));
    assert_eq!(game.kept().stars_in(Category::CustomStreets), 3);
}

#[test]
fn the_same_streets_count_once_and_the_card_says_so() {
    let mut game = corner();
    game.press(".")
        .press(WIN)
        .expect_card(Some(2), "1 move over par");
    assert_eq!(game.card().lines.len(), 1);
    game.send(Command::Restart).press(WIN);
    game.expect_card(Some(3), "won this one before");
    game.undo().press("E").expect_card(Some(1), "taken back");
    assert_eq!(won_and_lost(&game, false), (1, 0));
    assert_eq!(won_and_lost(&game, true), (0, 0));
    assert_eq!(game.kept().stars_in(Category::CustomStreets), 3);
}

#[test]
fn the_par_route_is_shown_only_on_request_after_a_warning_and_is_never_forgotten() {
    let mut game = corner();
    assert_eq!(game.press(LOSS).settle().squares_with("par"), []);
    game.send(BullsInput::ReplayPar).settle();
    assert!(game.note().contains("counts as assisted"));
    assert_eq!(game.squares_with("par"), []);
    game.send(BullsInput::ReplayPar).settle();
    game.expect_on(2, 5, "par route");
    game.send(Command::Restart);
    assert!(game.progress().ends_with("Assisted"));
    game.press(WIN).expect_card(Some(1), "you had help");
}

#[test]
fn a_hint_with_other_bulls_is_a_hint_for_the_same_streets() {
    let mut game = corner();
    let usual = game.wanted();
    let mut other = usual;
    other.parameters.bulls = 1;
    game.send(BullsInput::Adjust(other)).hint().settle();
    game.send(BullsInput::Adjust(usual)).settle();
    game.press(WIN).expect_card(Some(1), "you had help");
}

#[test]
fn a_warning_that_is_turned_down_costs_nothing() {
    let mut game = corner();
    game.send(Command::Hint).settle();
    assert_eq!(game.squares_with("hinted"), []);
    game.send(Command::Dismiss).send(Command::Hint).settle();
    assert_eq!(game.squares_with("hinted"), []);
    game.press(WIN).expect_card(Some(3), "no help");
}

#[test]
fn watching_the_par_takes_nothing_from_a_run_that_is_over() {
    let mut game = corner();
    game.press(WIN)
        .send(BullsInput::ReplayPar)
        .send(BullsInput::ReplayPar);
    game.settle().expect_card(Some(3), "no help");
}

#[test]
fn a_stray_click_that_is_undone_or_clicked_again_costs_nothing() {
    let mut game = corner();
    game.click(2, 4);
    assert_eq!(
        game.view().note.unwrap().offer.unwrap().command,
        Command::Undo
    );
    game.undo().press("EE").click(2, 6).click(2, 6);
    assert_eq!(game.note(), "");
    game.press("EEEEEE")
        .settle()
        .expect_card(Some(3), "no help");
}

#[test]
fn a_wall_that_stood_for_a_turn_is_an_edit_and_takes_nothing_from_the_deal() {
    let mut game = corner();
    game.click(5, 2)
        .press("E")
        .click(5, 2)
        .press("EEEEEEE")
        .settle();
    game.expect_card(Some(1), "streets were changed");
    let (record, _) = game.records().remove(0);
    assert_ne!(record.deal.as_ref(), game.driven.table().deal());
}

#[test]
fn a_goring_points_to_the_move_that_doomed_the_run_and_goes_back_there() {
    let mut game = corner();
    game.press("EEE.WW..").expect_card(None, "Looking for");
    game.settle().expect_card(None, "Move 5 doomed the run");
    assert_eq!(game.squares_with("doomed"), [(2, 4)]);
    assert_eq!(game.card().next.label, "Go Back to Move 4");
    game.send(BullsInput::GoBack)
        .settle()
        .expect_on(2, 4, "runner");
    assert_eq!(game.squares_with("hinted"), []);
}

#[test]
fn only_streets_that_were_dealt_at_full_size_count_for_a_level() {
    let parameters = DealMode::Classic.parameters(Level::Expert);
    let file = Run::new(
        read(b"WWWWW\nS   E\nWWWWW\nWWWWW\nWWWWW").unwrap(),
        parameters,
        Seed(0),
    );
    let mut game = corner();
    game.begin(file.into(), &[]);
    let (record, _) = game.press("EEEE").records().remove(0);
    assert_eq!(
        (record.category, record.finish.ending),
        (Category::CustomStreets, Ending::Won)
    );

    let wait_for_the_bulls = |game: &mut LoopDriver<BullsController>| {
        game.press(".......").records().remove(0).0.category
    };
    assert_eq!(wait_for_the_bulls(&mut dealt()), Category::CustomStreets);
    let easy = RunSetUp::standard(DealMode::Classic, Level::Easy);
    let full = to_the_end(|cancel| BullsGame::dealt(easy, Seed(1), cancel));
    let mut game = LoopDriver::running(full);
    assert_eq!(
        wait_for_the_bulls(&mut game),
        Category::Streets(DealMode::Classic, Level::Easy)
    );
}

#[test]
fn edited_streets_have_one_difficulty() {
    let mut game = dealt();
    assert!(
        game.progress().starts_with("Classic: Normal") && !game.status().contains("These streets")
    );
    let (row, column) = game.squares_with("street")[20];
    game.click(row, column)
        .settle()
        .expect_status("These streets are");
    assert!(!(game.progress() + &game.status()).contains("Normal"));
}

#[test]
fn the_card_folds_away_and_comes_back() {
    let mut game = corner();
    assert!(game.press(WIN).send(Command::Dismiss).card().is_folded);
    assert!(!game.send(Command::ShowCard).card().is_folded);
    assert!(game.view().speech.text.contains("3 of 3 stars"));
}
