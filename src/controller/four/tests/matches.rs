use super::*;
use crate::controller::PlayPart;
use crate::controller::four::{FourPage, OpponentsPage, records};
use crate::four::PlayerNames;
use crate::play::History;
use crate::store::Category;

fn names(host: &str, guest: &str) -> FourInput {
    FourInput::SetNames(PlayerNames::from([host.into(), guest.into()]))
}

fn pair(host: &str, guest: &str) -> FourInput {
    FourInput::Match(players(host, guest, None))
}

impl LoopDriver<FourController> {
    fn seats(&self) -> [String; 2] {
        self.panel().players.map(|seat| seat.name)
    }

    fn opponents(&self) -> OpponentsPage {
        match self
            .driven
            .controller()
            .page(&PlayPart::Opponents, self.driven.table())
        {
            Some(FourPage::Opponents(page)) => page,
            other => panic!("{other:?}"),
        }
    }

    fn choose(&mut self, label: &str) -> &mut Self {
        let OpponentsPage {
            people, computers, ..
        } = self.opponents();
        let rival = people
            .into_iter()
            .chain(computers)
            .find(|rival| rival.offer.label == label);
        self.send(rival.expect(label).offer.command)
    }

    fn lose(&mut self) -> &mut Self {
        for column in ["1", "1", "7", "7", "2", "6"].into_iter().cycle().take(40) {
            self.settle().press(column);
        }
        self
    }
}

#[test]
fn a_new_opponent_takes_over_and_the_sides_can_change() {
    let mut game = two_players();
    game.press("12121").choose("Joshepamunda (Perfect)");
    game.settle().expect_on(6, 1, "empty");
    game.press_button("Take Over")
        .settle()
        .expect_on(3, 1, "black");
    game.send(FourInput::ChangeSides)
        .settle()
        .expect_on(6, 4, "red");
    assert_eq!(game.progress(), "Perfect");
    assert_eq!(game.seats(), ["Joshepamunda", "You"]);
    assert_eq!(game.panel().players[0].face.unwrap().class, "face-perfect");
    assert_eq!(game.view().menu[0].label, "You Begin");
    assert_eq!(game.squares_with("last"), [(6, 4)]);
}

#[test]
fn a_rematch_swaps_the_colours_and_the_score_follows_players_who_are_named_late() {
    let mut game = two_players();
    assert_eq!(game.seats(), ["Red", "Black"]);
    assert_eq!(game.press(RED_WINS).progress(), "Host 1–0 Guest");
    assert_eq!(game.card().next.label, "Rematch");
    game.send(FourInput::Rematch)
        .press("12")
        .send(names(" Ana ", "<b>Ben"));
    game.expect_status("Red to move. <b>Ben’s turn.")
        .expect_on(6, 2, "black");
    assert_eq!(game.seats(), ["<b>Ben · 0", "Ana · 1"]);
    assert_eq!(game.press("12121").card().title, "Four for <b>Ben!");
    game.send(FourInput::Rematch).expect_status("Ana’s turn");
    game.press("121212212121343434434343565656656565777777");
    assert_eq!(game.progress(), "Ana 1–1 <b>Ben · 1 tie");
    assert_eq!(
        game.messages(),
        ["print: Red wins.", "print: Red wins.", "print: Tie game."]
    );
    assert_eq!(game.choose("Two Players").seats(), ["Red", "Black"]);
}

#[test]
fn a_familys_score_outlasts_a_game_against_the_computer() {
    let mut game = two_players();
    game.send(pair("Ana", "Ben"));
    for _ in 0..3 {
        game.press(RED_WINS).go_on();
    }
    assert_eq!(game.progress(), "Ana 2–1 Ben");
    assert_eq!(
        game.choose("Caravinagre (Hard)").lose().progress(),
        "You 0–1 Caravinagre · Hard"
    );
    assert_eq!(game.choose("Ana and Ben").progress(), "Ana 2–1 Ben");
    game.expect_status("Ben’s turn");
    assert_eq!(game.send(pair("Cris", "Ana")).progress(), "Cris 0–0 Ana");
    assert_eq!(game.send(pair("ben", "ana")).progress(), "ben 1–2 ana");
    let hard = game.opponents().computers.remove(3);
    assert_eq!(hard.score.as_deref(), Some("You 0–1 Caravinagre"));

    let rows = records::rows(&game.kept()).into_iter();
    let rows = Vec::from_iter(rows.map(|row| format!("{}: {}", row.title, row.subtitle)));
    assert_eq!(
        rows,
        ["Two Players: 3 games in all", "Ana and Ben: Ana 2–1 Ben"]
    );
}

#[test]
fn a_pairs_unfinished_game_waits_while_others_play() {
    let mut game = two_players();
    game.send(pair("Ana", "Ben")).press(RED_WINS).go_on();
    game.press("765").send(FourInput::Ladder).settle();
    game.choose("Caravinagre (Hard)").press("4").settle();
    let against_hard = game.game().moves().to_vec();
    game.begin(FourGame::default(), &[]);
    game.choose("Ana and Ben").expect_status("Ana’s turn");
    assert_eq!(game.game().moves(), read_position("765").unwrap().1);
    assert_eq!(game.progress(), "Ana 1–0 Ben");
    assert_eq!(
        game.choose("Caravinagre (Hard)").game().moves(),
        against_hard
    );

    game.choose("Ana and Ben").choose("Two Players");
    game.press_button("Take Over").expect_on(6, 7, "red");
    game.choose("Ana and Ben").expect_on(6, 7, "empty");

    // These two have no result yet.
    game.send(pair("Cris", "Dani"))
        .press("1")
        .choose("Ana and Ben");
    game.choose("Cris and Dani").expect_on(6, 1, "red");
}

#[test]
fn a_game_from_a_position_is_nobodys_and_leads_back_to_the_waiting_one() {
    for level in [None, Some(Level::Hard)] {
        for way_on in [None, Some(Command::NewGame)] {
            let mut game = two_players();
            game.send(pair("Ana", "Ben")).press("765");
            let position = read_position("414141").unwrap().1;
            game.send(FourInput::BeginFrom(position, level)).press("4");
            assert!(records::rows(&game.kept()).is_empty());
            assert!(game.kept().tally(Category::Computer(Level::Hard)).is_none());
            assert!(!game.driven.table().past_games()[0].players.are_named());
            let back = game.card().next;
            assert_eq!(back.label, "Back to the Match");
            game.send(way_on.unwrap_or(back.command));
            assert_eq!(game.game().moves(), read_position("765").unwrap().1);
        }
    }
}

#[test]
fn other_names_are_other_people_and_take_no_result_with_them() {
    let mut game = two_players();
    game.send(pair("Ana", "Ben")).press(RED_WINS);
    game.send(names("Cris", "Ben")).expect_on(6, 1, "empty");
    assert_eq!(game.progress(), "Cris 0–0 Ben");
    game.press("44")
        .send(names("Ana", "Ben"))
        .expect_on(6, 4, "red");
    assert_eq!(game.progress(), "Ana 1–0 Ben");
}

#[test]
fn each_finished_game_counts_once_whatever_comes_next() {
    for next in [Command::NewGame, Command::Restart] {
        let mut game = two_players();
        assert_eq!(game.press(RED_WINS).undo().progress(), "Two Players");
        game.redo().send(next.clone()).press("44").send(next);
        assert_eq!(game.seats(), ["Host · 1", "Guest · 0"]);
    }
}

#[test]
fn undoing_through_earlier_games_costs_no_score() {
    let mut game = two_players();
    game.press(RED_WINS).go_on().press(RED_WINS).go_on();
    for _ in 0..12 {
        assert_eq!(game.undo().progress(), "Host 1–1 Guest");
    }
    for _ in 0..12 {
        assert_eq!(game.redo().progress(), "Host 1–1 Guest");
    }
}

#[test]
fn a_game_that_arrives_finished_changes_no_score_even_by_undo_and_redo() {
    let mut game = two_players();
    game.press(RED_WINS)
        .go_on()
        .send(Command::PlayMoves(RED_WINS.into()));
    game.undo().redo().undo().send(FourInput::Rematch);
    assert_eq!(game.progress(), "Host 1–0 Guest");
}

#[test]
fn the_match_in_hand_at_the_last_release_becomes_its_pairs_score_once() {
    let samples = std::fs::read_to_string("tests/stored/four-starts-2.jsonl").unwrap();
    let start: FourGame = serde_json::from_str(samples.lines().last().unwrap()).unwrap();
    let mut game = LoopDriver::<FourController>::playing(start, Seed(1));
    assert_eq!(game.progress(), "Ana 2–3 Gaitero · Adaptive");
    let saved = game.driven.saved();
    game.choose("Two Players").choose("Gaitero (Adaptive)");
    assert_eq!(game.progress(), "Ana 2–3 Gaitero · Adaptive");

    // These records are empty, as they are after they have been cleared.
    let again = LoopDriver::<FourController>::resume(saved, Seed(1));
    assert_eq!(again.progress(), "Ana 0–0 Gaitero · Adaptive");

    let mut history = History::new(FourGame::default());
    for column in read_position(RED_WINS).unwrap().1 {
        history.play(column).unwrap();
    }
    let finished = LoopDriver::<FourController>::resume(history.rounds().clone().into(), Seed(1));
    assert_eq!(finished.progress(), "Host 1–0 Guest");
}

#[test]
fn the_match_waits_through_puzzles_other_games_and_a_restart_of_the_app() {
    let mut game = two_players();
    game.send(names("Ana", "")).press(RED_WINS);
    game.send(FourInput::BeginFrom(
        read_position("121212").unwrap().1,
        None,
    ));
    assert_eq!(game.press("1").progress(), "Two Players · Not in the match");
    game.send(FourInput::Ladder).settle();
    let folder = tempfile::tempdir().unwrap();
    crate::store::testing::write(folder.path(), "four", game.driven.saved());
    let saved = crate::store::testing::read_whole(folder.path(), "four");
    let mut resumed = LoopDriver::<FourController>::resume(saved, Seed(2));
    resumed.profile.swap(&game.profile);
    resumed.send(FourInput::Rematch);
    assert_eq!(resumed.seats(), ["Guest · 0", "Ana · 1"]);
}

#[test]
fn a_game_that_is_left_for_practice_goes_on_as_it_was() {
    let mut game = two_players();
    game.send(match_against(Some(Level::Medium)))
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
fn continue_and_the_same_players_both_lead_back_to_their_game() {
    let mut game = two_players();
    game.press(RED_WINS)
        .go_on()
        .press("44")
        .send(Command::Lesson(0));
    let resume = game.ways_to_play().resume;
    assert_eq!(resume.line, "Your match: Host 1–0 Guest");
    for way_back in [resume.offer.command, match_against(None).into()] {
        game.send(Command::Lesson(0))
            .send(way_back)
            .expect_on(5, 4, "black");
        assert_eq!(game.progress(), "Host 1–0 Guest");
    }
    assert_eq!(game.ways_to_play().resume.offer.command, Command::Continue);
    game.choose("Two Players").expect_on(5, 4, "black");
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
fn the_person_has_the_next_move_of_a_position_from_the_analysis_board() {
    let mut game = against_perfect("");
    for (position, status) in [("445", "Black to move"), ("4453", "Red to move")] {
        game.send(FourInput::BeginFrom(
            read_position(position).unwrap().1,
            None,
        ));
        game.expect_status(status);
        assert_eq!(game.game().computer().unwrap().level, Level::Perfect);
    }
}

#[test]
fn adaptive_eases_off_after_losses_and_takes_up_there_again() {
    let mut game = two_players();
    assert_eq!(
        game.choose("Gaitero (Adaptive)").progress(),
        "Adaptive · Strength 7"
    );
    for next in ["strength 6", "strength 4"] {
        game.lose().expect_card(None, next).send(FourInput::Rematch);
    }
    game.choose("Two Players").choose("Gaitero (Adaptive)");
    assert_eq!(game.progress(), "You 0–2 Gaitero · Adaptive");
    assert_eq!(game.view().progress.count, "Strength 4");
}
