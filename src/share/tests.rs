//! Game ids, and what they open.
//!
//! The files in `tests/stored` pin what each seed produces: `ids-with-strays.txt` the Festivals and
//! lures, `ids-of-practice.txt` the puzzles that `ids.txt` lacks, `ids-of-rooms.txt` the mazes
//! with a level or a lantern, and `ids.txt` the rest.

use super::*;
use crate::bulls::{BullsGame, DealMode, Level, Move, RunSetUp};
use crate::four::write_position;
use crate::geometry::{Direction, Position};
use crate::maze::{OpenMaze, Source, read};
use crate::pack::Campaign;
use crate::play::{Game, Seed, play_through, to_the_end};

fn start(text: &str) -> Result<Start, BadId> {
    let id: GameId = text.parse()?;
    to_the_end(|cancel| id.start(cancel))
}

/// The board after the moves, and the id that the game gives back.
fn board_and_id(text: &str) -> (String, String) {
    match start(text).unwrap() {
        Start::Bulls(game, moves) => {
            let end = play_through(game.clone(), moves.clone()).unwrap().run;
            (
                format!("{}{:?}\n", end.streets(), end.trails()),
                GameId::of_bulls(&game, moves.into_iter()).to_string(),
            )
        }
        Start::Four(game, moves) => {
            let end = play_through(game.clone(), moves.clone()).unwrap();
            (
                format!("{} {:?}\n", write_position(end.moves()), end.computer()),
                GameId::of_four(&game, moves.into_iter()).to_string(),
            )
        }
        Start::Maze(game, moves) => {
            let end = play_through(game.clone(), moves.clone()).unwrap();
            let layout = end
                .game
                .maze()
                .plan()
                .bare_file()
                .lines()
                .filter(|line| !line.starts_with('M'))
                .collect::<Vec<_>>()
                .join(";");
            (
                format!("{layout}\n{}\n", end.game.player().position()),
                GameId::of_maze(&game, moves.into_iter()).to_string(),
            )
        }
    }
}

#[test]
fn released_ids_give_their_boards() {
    expect_boards(include_str!("../../tests/stored/ids.txt"));
}

fn expect_boards(pinned: &str) {
    let cases: Vec<_> = pinned
        .split("\n\n")
        .filter_map(|case| case.split_once('\n'))
        .collect();
    assert!(cases.len() >= 8);
    for (id, board) in cases {
        assert_eq!(
            board_and_id(id),
            (format!("{}\n", board.trim_end()), id.to_owned())
        );
    }
}

#[test]
fn edited_streets_and_own_mazes_travel_whole() {
    let mut edited = BullsGame::of_campaign(Campaign::Encierro.first());
    edited.play(Move::Toggle(Position::new(2, 2))).unwrap();
    let id = GameId::of_bulls(&edited, [Move::Wait].into_iter()).to_string();
    assert!(
        matches!(start(&id), Ok(Start::Bulls(back, moves)) if back.run.streets() == edited.run.streets() && moves == [Move::Wait])
    );

    let maze = read("2 2\nS 0 0\nE 0 1\nWV 0 1\nDH 1 1 2\nK 1 0 2\nM 0 0 ¡Hola!".as_bytes())
        .unwrap()
        .maze;
    let own = OpenMaze::new(maze, Source::Trial, Vec::new());
    let id = GameId::of_maze(&own, [Direction::South].into_iter()).to_string();
    assert!(matches!(start(&id), Ok(Start::Maze(back, _)) if back.as_file() == own.as_file()));
}

#[test]
fn strays_travel_with_their_streets_and_as_moves() {
    let own =
        BullsGame::from(BullsGame::of_campaign(Campaign::Strays.levels().last().unwrap()).run);
    let home = own.run.streets().stray_homes().next().unwrap();
    let id = GameId::of_bulls(&own, [Move::ToggleStray(home)].into_iter()).to_string();
    assert!(
        matches!(start(&id), Ok(Start::Bulls(back, moves)) if back.run == own.run && moves == [Move::ToggleStray(home)])
    );
    let mut set_up = RunSetUp::standard(DealMode::Lure, Level::Easy);
    set_up.size.cols = 80;
    let id = GameId::from(Deal::dealt_streets(set_up, Seed(1))).to_string();
    assert!(matches!(start(&id), Err(BadId::Impossible(_))));
}

/// If this fails, every shared Festival or lure has changed.
#[test]
fn ids_with_strays_give_their_boards() {
    expect_boards(include_str!("../../tests/stored/ids-with-strays.txt"));
}

/// If this fails, every shared puzzle that is a save or for Black has changed.
#[test]
fn ids_of_practice_give_their_boards() {
    expect_boards(include_str!("../../tests/stored/ids-of-practice.txt"));
}

/// If this fails, every daily maze has changed, and every shared one with a level or a lantern.
#[test]
fn ids_of_rooms_give_their_boards() {
    expect_boards(include_str!("../../tests/stored/ids-of-rooms.txt"));
}

#[test]
fn ids_with_titles_give_their_titles_and_authors() {
    for case in include_str!("../../tests/stored/ids-with-titles.txt").split("\n\n") {
        let (id, words) = case.split_once('\n').unwrap();
        let credits = match start(id).unwrap() {
            Start::Bulls(game, _) => game.credits,
            Start::Maze(game, _) => game.game.maze().plan().credits.clone(),
            Start::Four(..) => panic!("{id}"),
        };
        let (title, author) = (credits.title().unwrap(), credits.author().unwrap());
        assert_eq!(format!("{title}, by {author}"), words.trim());
        assert_eq!(board_and_id(id).1, id);
    }
}

#[test]
fn spacing_and_case_do_no_harm_and_a_bad_id_says_why() {
    let id = GameId::from(Deal::from(crate::maze::Recipe::at_level(
        crate::maze::Level::Normal,
        crate::play::Seed(20260707),
    )));
    let text = id.to_string();
    let (head, tail) = text.split_at(9);
    assert_eq!(
        format!(" {head}\r\n\u{a0}{} \n", tail.to_lowercase()).parse(),
        Ok(id)
    );
    for end in 3..text.len() {
        assert_eq!(start(&text[..end]).err(), Some(BadId::Damaged));
    }
    assert_eq!(start("hello").err(), Some(BadId::NotAnId));
    assert_eq!(start("F2-ABC").err(), Some(BadId::Newer));
    assert_eq!(start("d1-d2-f1-f2").err(), Some(BadId::NotAnId));
    let overfull = GameId {
        deal: Deal::Rack(None),
        moves: vec![0; 7],
        credits: Default::default(),
    };
    assert!(
        start(&overfull.to_string())
            .err()
            .unwrap()
            .to_string()
            .contains("move 7")
    );
}

#[test]
fn an_id_is_found_in_quotes_and_among_words() {
    let id = GameId::from(Deal::LanternMaze(Seed(20260706)));
    let text = id.to_string();
    let (head, tail) = text.split_at(7);
    for sent in [
        format!("\"{text}\""),
        format!("«{text}»").replace('-', "–"),
        format!("> {head}\n> {tail}"),
        format!("`feria --id {text}`"),
        format!("Try {text} if you dare!"),
        format!("Press F1-or not. It is {head}\n{tail} and it is fun"),
        format!("{text}, I said: {text}."),
    ] {
        assert_eq!(sent.parse().as_ref(), Ok(&id), "{sent}");
    }
    let other = GameId::from(Deal::Leg(1));
    for (sent, cause) in [
        (format!("{text} or {other}"), BadId::Several),
        (format!("Try {text}X now"), BadId::Damaged),
        (format!("Try F2{}", &text[2..]), BadId::Newer),
    ] {
        assert_eq!(sent.parse::<GameId>(), Err(cause), "{sent}");
    }
}
