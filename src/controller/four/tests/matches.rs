use super::*;
use crate::four::PlayerNames;

const RED_WINS: &str = "1212121";

fn names(host: &str, guest: &str) -> FourInput {
    FourInput::SetNames(PlayerNames::from([host.into(), guest.into()]))
}

#[test]
fn a_new_opponent_takes_over_and_the_sides_can_change() {
    let mut game = two_players();
    game.press("12121")
        .send(FourInput::Opponent(Some(Level::Perfect)));
    game.settle().expect_on(6, 1, "empty");
    assert_eq!(game.view().note.unwrap().offer.unwrap().label, "Take Over");
    game.press_button("Take Over")
        .settle()
        .expect_on(3, 1, "black");
    game.send(FourInput::ChangeSides)
        .settle()
        .expect_on(6, 4, "red");
    assert_eq!(game.progress(), "Perfect");
    assert_eq!(game.view().menu[0].label, "You Begin");
    assert_eq!(game.squares_with("last"), [(6, 4)]);
}

#[test]
fn a_rematch_swaps_the_colours_and_the_score_follows_the_players() {
    let mut game = two_players();
    assert_eq!(game.panel().players, ["Red", "Black"]);
    assert_eq!(game.press(RED_WINS).progress(), "Host 1–0 Guest");
    assert_eq!(game.card().next.label, "Rematch");
    game.send(FourInput::Rematch)
        .press("12")
        .send(names(" Ana ", "<b>Ben"));
    game.expect_status("Red to move. <b>Ben’s turn.")
        .expect_on(6, 2, "black");
    assert_eq!(game.panel().players, ["<b>Ben · 0", "Ana · 1"]);
    assert_eq!(game.press("12121").card().title, "Four for <b>Ben!");
    game.send(FourInput::Rematch).expect_status("Ana’s turn");
    game.press("121212212121343434434343565656656565777777");
    assert_eq!(game.progress(), "Ana 1–1 <b>Ben · 1 tie");
    assert_eq!(
        game.messages(),
        ["print: Red wins.", "print: Red wins.", "print: Tie game."]
    );
}

#[test]
fn each_finished_game_counts_once_whatever_comes_next() {
    for next in [Command::NewGame, Command::Restart] {
        let mut game = two_players();
        assert_eq!(game.press(RED_WINS).undo().progress(), "Two Players");
        game.redo().send(next.clone()).press("44").send(next);
        assert_eq!(game.panel().players, ["Host · 1", "Guest · 0"]);
    }
}

#[test]
fn the_match_waits_through_puzzles_pasted_games_and_a_restart_of_the_app() {
    let mut game = two_players();
    game.send(names("Ana", "")).press(RED_WINS);
    game.send(FourInput::BeginFrom(read_position("121212").unwrap().1));
    assert_eq!(game.press("1").progress(), "Two Players · Not in the match");
    game.send(FourInput::Ladder).settle();
    let folder = tempfile::tempdir().unwrap();
    crate::store::testing::write(folder.path(), "four", game.driven.saved());
    let saved = crate::store::testing::read_whole(folder.path(), "four");
    let mut game = LoopDriver::<FourController>::resume(saved, Seed(2));
    game.send(FourInput::Rematch);
    assert_eq!(game.panel().players, ["Guest · 0", "Ana · 1"]);
    game.send(FourInput::Opponent(Some(Level::Easy)));
    assert_eq!(game.progress(), "Ana 0–0 Easy");
}

#[test]
fn a_game_that_is_left_for_practice_goes_on_as_it_was() {
    let mut game = two_players();
    game.send(FourInput::Opponent(Some(Level::Medium)))
        .press("4")
        .settle()
        .press("4")
        .settle();
    let before = game.game().clone();
    game.send(FourInput::Ladder)
        .settle()
        .send(Command::Lesson(0));
    let after = game.send(FourInput::Rematch).game();
    assert_eq!(
        (after.moves(), after.computer()),
        (before.moves(), before.computer())
    );
    assert_eq!(game.progress(), "Medium");
    assert_eq!(game.undo().game().moves().len(), 2);
    game.send(Command::Lesson(0)).send(FourInput::Rematch);
    assert_eq!(game.progress(), "Medium · 2 stars at most");
}

#[test]
fn continue_and_the_same_opponent_both_lead_back_to_a_waiting_match() {
    let mut game = two_players();
    game.press(RED_WINS)
        .go_on()
        .press("44")
        .send(Command::Lesson(0));
    let resume = game.ways_to_play().resume;
    assert_eq!(resume.line, "Your match: Host 1–0 Guest");
    for way_back in [resume.offer.command, FourInput::Opponent(None).into()] {
        game.send(Command::Lesson(0))
            .send(way_back)
            .expect_on(5, 4, "black");
        assert_eq!(game.progress(), "Host 1–0 Guest");
    }
    assert_eq!(game.ways_to_play().resume.offer.command, Command::Continue);
}

#[test]
fn a_match_that_another_has_ended_can_be_returned_to() {
    let mut game = two_players();
    game.press(RED_WINS).send(FourInput::Rematch).press("44");
    assert!(
        game.send(FourInput::Opponent(None))
            .note()
            .ends_with("Host 1–0 Guest.")
    );
    game.press_button("Back to That Match")
        .expect_on(5, 4, "black");
    assert_eq!(game.panel().players, ["Guest · 0", "Host · 1"]);
}

#[test]
fn a_new_game_after_a_shared_one_has_its_players_unless_a_match_is_waiting() {
    let shared = against_perfect("44").driven.saved().rounds.current.start;
    for (played, next) in [("", "Perfect"), (RED_WINS, "Host 1–0 Guest")] {
        let mut game = two_players();
        let start = FourGame::clone(&shared);
        game.press(played)
            .begin(start, &read_position("44").unwrap().1);
        assert_eq!(game.send(Command::NewGame).progress(), next);
    }
}

#[test]
fn the_person_has_the_next_move_of_a_pasted_position() {
    let mut game = against_perfect("");
    for (position, status) in [("445", "Black to move"), ("4453", "Red to move")] {
        game.send(FourInput::BeginFrom(read_position(position).unwrap().1));
        game.expect_status(status);
    }
}

#[test]
fn adaptive_eases_off_after_losses_and_takes_up_there_again() {
    let mut game = two_players();
    game.send(FourInput::Opponent(Some(Level::Adaptive(Strength::FIRST))));
    assert_eq!(game.progress(), "Adaptive · Strength 7");
    for next in ["strength 6", "strength 4"] {
        for column in ["1", "1", "7", "7", "2", "6"].into_iter().cycle().take(40) {
            game.settle().press(column);
        }
        game.expect_card(None, next).send(FourInput::Rematch);
    }
    assert_eq!(game.progress(), "You 0–2 Adaptive");
    game.send(FourInput::Opponent(None));
    let tile = game.ways_to_play().modes[0].choices.pop().unwrap();
    let weaker = Level::Adaptive(Strength::FIRST.moved(-3));
    assert_eq!(tile.offer.command, FourInput::Opponent(Some(weaker)).into());
}
