//! Results that can be trusted.

use super::*;
use crate::play::Ending;

const WIN: &str = "EEEEEEEE";
const LOSS: &str = "E.....";

fn won_and_lost(game: &LoopDriver<BullsController>) -> (u32, u32) {
    let tally = game.kept().tally(Category::CustomStreets);
    tally.map_or((0, 0), |tally| (tally.won, tally.lost))
}

#[test]
fn a_loss_is_recorded_before_the_solver_has_finished() {
    let mut game = new_corner();
    game.press(LOSS).send(Command::Restart);
    assert_eq!(won_and_lost(&game), (0, 1));
}

#[test]
fn a_win_gets_its_stars_even_if_the_player_has_gone_on_before_the_par_is_known() {
    let mut game = new_corner();
    game.press(WIN).expect_card(None, "");
    game.begin(BullsGame::of_campaign(Campaign::Encierro.first()), &[])
        .settle();
    assert_eq!(won_and_lost(&game), (1, 0));
    assert_eq!(game.kept().stars_in(Category::CustomStreets), 3);
}

#[test]
fn the_same_streets_are_won_once_and_keep_their_best_stars() {
    let mut game = corner();
    game.press(".")
        .press(WIN)
        .expect_card(Some(2), "1 move over par");
    assert_eq!(game.card().lines.len(), 1);
    game.send(Command::Restart).press(WIN);
    game.expect_card(Some(3), "At par");
    game.undo()
        .press("E")
        .expect_card(Some(2), "Help cost a star");
    assert_eq!(won_and_lost(&game), (1, 0));

    assert_eq!(game.kept().stars_in(Category::CustomStreets), 3);
}

#[test]
fn any_help_holds_an_attempt_to_two_stars_and_the_next_is_fresh() {
    type Help = fn(&mut LoopDriver<BullsController>) -> &mut LoopDriver<BullsController>;
    let helps: [Help; 3] = [
        |game| game.hint().settle(),
        |game| game.press("E").undo(),
        |game| game.send(Command::PlayMoves("E".into())),
    ];
    for help in helps {
        let mut game = corner();
        assert!(help(&mut game).progress().ends_with("2 stars at most"));
        game.press(WIN).expect_card(Some(2), "Help cost a star");
        help(game.send(Command::Restart)).send(Command::Restart);
        game.press(WIN).expect_card(Some(3), "At par");
    }
}

#[test]
fn a_hint_that_finds_nothing_costs_nothing() {
    let mut game = corner();
    game.press("E....")
        .hint()
        .settle()
        .expect_status("No escape found");
    assert_eq!(game.progress(), "Custom · Move 5 · Par 8");
}

#[test]
fn the_best_route_is_shown_on_request_and_takes_nothing_from_a_win() {
    let mut game = corner();
    assert_eq!(game.press(LOSS).settle().squares_with("par"), []);
    game.press_button("Watch the Best Route")
        .settle()
        .expect_on(2, 5, "best route");
    assert!(game.progress().ends_with("2 stars at most"));
    game.send(Command::Restart)
        .press(WIN)
        .press_button("Watch the Best Route");
    game.settle().expect_card(Some(3), "At par");
}

#[test]
fn a_stray_click_that_is_undone_or_clicked_again_costs_nothing() {
    let mut game = corner();
    game.click(2, 4);
    assert_eq!(
        game.view().note.unwrap().offer.unwrap().command,
        Command::Undo
    );
    assert!(
        game.click(2, 5)
            .undo()
            .note()
            .starts_with("You changed a wall")
    );
    game.undo().press("EE").click(2, 6).click(2, 6);
    assert_eq!(game.note(), "");
    game.press("EEEEEE").settle().expect_card(Some(3), "At par");
}

#[test]
fn a_wall_that_stood_for_a_turn_is_an_edit_and_takes_nothing_from_the_deal() {
    let mut game = corner();
    game.click(5, 2)
        .press("E")
        .click(5, 2)
        .press("EEEEEEE")
        .settle();
    game.expect_card(Some(2), "Help cost a star");
    let (record, _) = game.records().remove(0);
    assert_ne!(record.deal, corner().press(WIN).records().remove(0).0.deal);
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
