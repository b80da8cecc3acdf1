use super::*;
use crate::controller::four::{FourPage, PastGamesPage};
use crate::controller::{Effect, PlayPart};
use crate::four::write_position;

impl LoopDriver<FourController> {
    fn past_games(&self, page: usize) -> PastGamesPage {
        match self
            .driven
            .controller()
            .page(&PlayPart::PastGames(page), self.driven.table())
        {
            Some(FourPage::PastGames(page)) => page,
            other => panic!("{other:?}"),
        }
    }

    fn kept_moves(&self) -> Vec<String> {
        let games = self.driven.table().past_games();
        games
            .iter()
            .map(|game| write_position(game.moves()))
            .collect()
    }
}

#[test]
fn each_ending_that_was_played_here_is_kept_once_and_no_exercise_is() {
    let mut game = two_players();
    game.press(RED_WINS).undo().redo().undo().press("1");
    assert_eq!(game.kept_moves(), [RED_WINS]);
    game.undo()
        .press("32")
        .send(Command::Restart)
        .press("12121232");
    assert_eq!(game.kept_moves(), [RED_WINS, "12121232", "12121232"]);
    game.send(Command::NewGame)
        .send(Command::PlayMoves(RED_WINS.into()));
    game.send(FourInput::Puzzle(2)).solve();
    assert_eq!(game.kept_moves().len(), 3);
}

#[test]
fn the_list_has_the_newest_first_with_its_players_and_result() {
    let mut game = two_players();
    assert!(game.past_games(0).line.starts_with("None yet"));
    game.send(FourInput::Match(players("Ana", "Ben", None)));
    for _ in 0..13 {
        game.press(RED_WINS).go_on();
    }
    game.send(FourInput::BeginFrom(
        read_position("121272").unwrap().1,
        Some(Level::Hard),
    ));
    let first = game.press("7").settle().past_games(0);
    let listed = |index: usize| {
        let listed = &first.games[index];
        format!("{}: {}", listed.offer.label, listed.players.join(", "))
    };
    assert_eq!(listed(0), "Caravinagre won: You, Caravinagre (Hard)");
    assert_eq!(listed(1), "Ana won: Ana, Ben");
    assert_eq!(listed(2), "Ben won: Ben, Ana");
    assert_eq!(first.line, "1 to 12 of 14");
    assert_eq!(
        first.turns.map(|turn| turn.is_some()),
        [false, false, true, true]
    );
    let last = game.past_games(99);
    assert_eq!(
        (last.line.as_str(), last.games.len()),
        ("13 to 14 of 14", 2)
    );
}

#[test]
fn a_deleted_game_can_be_brought_back_and_leaves_the_score_alone() {
    let mut game = two_players();
    game.press(RED_WINS)
        .go_on()
        .press("2323232")
        .go_on()
        .press("3434343");
    let all = game.kept_moves();
    for _ in 0..2 {
        game.send(game.past_games(0).games[1].delete.clone());
    }
    assert_eq!(game.kept_moves(), ["3434343"]);
    assert_eq!(game.progress(), "Host 2–1 Guest");
    while game.past_games(0).can_restore {
        game.send(FourInput::PastGames(PastGamesInput::Restore));
    }
    assert_eq!(game.kept_moves(), all);
    game.send(FourInput::PastGames(PastGamesInput::DeleteAll));
    assert_eq!(game.past_games(0).games, []);
}

#[test]
fn the_export_has_a_line_for_each_game() {
    let mut game = against_perfect("121272");
    game.press("7")
        .settle()
        .send(FourInput::Match(players("Ana", "Ben", None)));
    game.press(RED_WINS)
        .send(FourInput::PastGames(PastGamesInput::Export));
    let Some(Effect::Save(file)) = game.effects.last() else {
        panic!("nothing is saved");
    };
    assert_eq!(
        file.text,
        include_str!("../../../../tests/fixtures/past-games.txt")
    );
}
