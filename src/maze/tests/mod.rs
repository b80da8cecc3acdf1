//! The rules of Key Maze, and the solver against them.

mod campaigns;

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::geometry::Direction::{self, East, North, West};
use crate::geometry::Position;
use crate::play::{Game, History, parse_moves};

fn after(file: &str, moves: &str) -> MazeGame {
    let mut game = MazeGame::new(read(file.as_bytes()).unwrap().maze);
    for way in parse_moves(moves).unwrap() {
        game.play(way).unwrap();
    }
    game
}

const CORRIDOR: &str =
    "1 5\nS 0 1\nK 0 0 4\nK 0 0 4\nM 0 0 one\nM 0 0 two\nDV 0 2 4\nDV 0 3 4\nE 0 4";

#[test]
fn walls_and_locked_doors_refuse_and_cost_nothing() {
    let mut game = after(CORRIDOR, "");
    assert_eq!(game.play(North), Err(Refusal::Wall));
    assert_eq!(game.play(East), Err(Refusal::Locked(Colour::Blue)));
    assert_eq!(game.moves(), 0);
}

#[test]
fn a_key_opens_every_door_of_its_colour_and_the_end_stops_play() {
    let mut game = after(CORRIDOR, "WEEEE");
    assert!(game.is_over());
    assert_eq!(game.play(West), Err(Refusal::Over));
}

#[test]
fn keys_are_taken_once_but_messages_show_on_every_visit() {
    let game = after(CORRIDOR, "WEW");
    assert!(game.player().keys().eq([(Colour::Blue, 2)]));
    assert_eq!(game.just_taken(), []);
    assert!(game.messages().eq(["one", "two"]));
    assert_eq!(game.floor_appearance(Position::new(0, 0)).drawn(), None);
}

#[test]
fn the_start_is_entered_like_any_square() {
    let game = after("1 1\nK 0 0 2\nM 0 0 hello", "");
    assert!(game.player().holds(Colour::Green) && game.is_over());
    assert!(game.messages().eq(["hello"]));
    assert_eq!(
        crate::play::to_the_end(|cancel| shortest_route(game.maze(), cancel)),
        Some(vec![])
    );
}

#[test]
fn a_key_behind_its_own_door_is_no_use() {
    let game = after("1 3\nDV 0 1 1\nK 0 1 1", "");
    assert_eq!(
        crate::play::to_the_end(|cancel| shortest_route(game.maze(), cancel)),
        None
    );
}

#[test]
fn a_door_is_shown_unlocked_just_when_it_lets_the_player_through() {
    for (moves, classes, is_open) in [
        ("", &["door", "colour-blue"][..], false),
        ("WE", &["door", "colour-blue", "unlocked"], true),
    ] {
        let game = after(CORRIDOR, moves);
        let door = game.edge_appearance(Edge::LeftOf(Position::new(0, 2)));
        assert_eq!(door.unwrap().classes().collect::<Vec<_>>(), classes);
        assert_eq!(game.destination(East).is_ok(), is_open);
    }
}

const GATED: &str = include_str!("../../../tests/fixtures/gated.maze");

#[test]
fn a_gate_is_passed_one_way_only() {
    assert_eq!(after(GATED, "W").play(East), Err(Refusal::WrongWay));
}

#[test]
fn each_step_onto_a_lever_moves_every_portcullis_but_starting_on_one_does_not() {
    let file = "1 5\nS 0 2\nL 0 2\nPV 0 1 up\nPV 0 4 down";
    let open_after = |moves| {
        let game = after(file, moves);
        let is_up = |col| game.edge_appearance(Edge::LeftOf(Position::new(0, col)));
        [1, 4].map(|col| is_up(col).unwrap().classes().any(|class| class == "raised"))
    };
    assert_eq!(open_after(""), [true, false]);
    assert_eq!(open_after("WE"), [false, true]);
    assert_eq!(open_after("WEEW"), [true, false]);
    assert_eq!(after(file, "E").play(East), Err(Refusal::Lowered));
    assert!(after(file, "WEEE").is_over());
}

#[test]
fn the_shortest_route_takes_the_key_before_the_gate_and_the_lever_as_often_as_it_must() {
    for (height, moves) in [("up", "EWWSNSSEE"), ("down", "EWWSSEE")] {
        let game = after(&GATED.replace("up", height), "");
        let route = crate::play::to_the_end(|cancel| shortest_route(game.maze(), cancel));
        assert_eq!(route, Some(parse_moves(moves).unwrap()));
    }
}

#[test]
fn a_lever_hides_no_key_and_shows_once_the_key_is_taken() {
    for file in ["1 3\nK 0 1 1\nL 0 1", "1 3\nL 0 1\nK 0 1 1"] {
        let floor = |moves| after(file, moves).floor_appearance(Position::new(0, 1));
        assert!(
            floor("")
                .shown()
                .flat_map(Appearance::classes)
                .eq(["key", "colour-red"])
        );
        assert!(floor("").names().eq(["red key", "lever"]));
        assert!(
            floor("EW")
                .shown()
                .flat_map(Appearance::classes)
                .eq(["lever", "pulled"])
        );
    }
}

#[test]
fn a_floor_draws_one_thing_over_its_message_and_names_each_thing_once() {
    let file = "1 3\nK 0 1 4\nM 0 1 a\nE 0 1\nK 0 1 4\nK 0 1 1\nM 0 1 b";
    let floor = |moves| after(file, moves).floor_appearance(Position::new(0, 1));
    assert!(
        floor("")
            .shown()
            .flat_map(Appearance::classes)
            .eq(["message", "key", "colour-red"])
    );
    assert!(
        floor("")
            .names()
            .eq(["exit", "red key", "blue key", "message"])
    );
    assert!(
        floor("E")
            .shown()
            .flat_map(Appearance::classes)
            .eq(["message", "exit"])
    );
    assert!(floor("E").names().eq(["exit", "message"]));
}

#[test]
fn all_that_a_tool_lays_is_written_as_a_line_that_its_kind_reads_back() {
    for kind in ItemKind::all() {
        let choices = [Side::Above, Side::Left].map(|side| (kind.tool_choices)(side, Colour::Cyan));
        for mut element in choices.concat() {
            if let Element::Item(Item::Message(text)) = &mut element {
                text.push_str("hello");
            }
            let line = element.clone().on_plain_square().file_line();
            let (_, reader) = items::readers()
                .find(|&(code, _)| code == line.code)
                .unwrap();
            let rest = line.after_position.unwrap_or_default();
            assert_eq!(reader.read(&mut square::Fields::new(&rest)), Ok(element));
        }
    }
}

/// Of the shortest routes that win, the first in the order north, east, south, west.
/// It is found by playing the real game every way.
fn first_shortest_route(start: &MazeGame) -> Option<Vec<Direction>> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((game, route)) = queue.pop_front() {
        if game.is_over() {
            return Some(route);
        }
        for way in Direction::ALL {
            let mut next = game.clone();
            if next.play(way).is_ok()
                && seen.insert((next.player().position(), next.player().state()))
            {
                queue.push_back((next, [&route[..], &[way]].concat()));
            }
        }
    }
    None
}

#[test]
fn a_pile_of_any_height_has_a_layer_for_each_kind_of_thing() {
    let pile = "K 0 1 1\nM 0 1 a\nE 0 1\nK 0 1 2\n".repeat(1000);
    let game = after(&format!("1 3\n{pile}{}", pile.replace("0 1", "0 2")), "E");
    assert_eq!(game.maze().square(Position::new(0, 1)).on_floor().len(), 4);
    assert_eq!(game.maze().distinct_squares().len(), 2);
    assert_eq!(
        (game.just_taken_count(), game.message_count()),
        (2000, 1000)
    );
}

fn any_maze() -> impl Strategy<Value = MazeGame> {
    let line = prop_oneof![
        6 => "(WH|WV|DH|DV|DH|DV|K) [0-3] [0-4] [1-3]",
        1 => "GH [0-3] [0-4] (north|south)|GV [0-3] [0-4] (east|west)",
        1 => "P[HV] [0-3] [0-4] (up|down)|L [0-3] [0-4]",
    ];
    prop::collection::vec(line, 10..40)
        .prop_map(|lines| after(&format!("4 5\n{}", lines.join("\n")), ""))
}

/// Every game that can be played from this one, by square and state.
fn every_position(start: &MazeGame) -> Vec<MazeGame> {
    let key = |game: &MazeGame| (game.player().position(), game.player().state());
    let mut seen = HashSet::from([key(start)]);
    let mut all = vec![start.clone()];
    let mut done = 0;
    while let Some(game) = all.get(done).cloned() {
        let next = steps_from(&game).map(|(_, next)| next);
        all.extend(next.filter(|next| seen.insert(key(next))));
        done += 1;
    }
    all
}

fn steps_from(game: &MazeGame) -> impl Iterator<Item = (Direction, MazeGame)> {
    Direction::ALL.into_iter().filter_map(|way| {
        let mut next = game.clone();
        next.play(way).is_ok().then_some((way, next))
    })
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(200))]

    #[test]
    fn the_solvers_route_wins_and_none_is_shorter(mut game in any_maze()) {
        let route = crate::play::to_the_end(|cancel| shortest_route(game.maze(), cancel));
        prop_assert_eq!(&route, &first_shortest_route(&game));
        for &way in route.iter().flatten() {
            prop_assert_eq!(game.play(way), Ok(()));
        }
        prop_assert_eq!(game.is_over(), route.is_some());
    }

    #[test]
    fn the_check_agrees_with_playing_every_way(start in any_maze()) {
        let check = crate::play::to_the_end(|cancel| Check::of(start.maze(), cancel));
        let par = first_shortest_route(&start).map(|route| route.len());
        prop_assert_eq!(check.verdict.as_ref().ok(), par.as_ref());
        prop_assert!(check.verdict.as_ref().err().is_none_or(|causes| !causes.is_empty()));
        let all = every_position(&start);
        let mut traps = HashSet::new();
        let is_lost = |game: &MazeGame| par.is_some() && first_shortest_route(game).is_none();
        for game in &all {
            prop_assert_eq!(check.is_stranded(game), is_lost(game));
            if !check.is_stranded(game) {
                let fatal = steps_from(game).filter(|(_, next)| check.is_stranded(next));
                traps.extend(fatal.map(|(way, next)| (next.player().position(), way)));
            }
        }
        let found = check.traps.iter().map(|trap| (trap.onto, trap.way));
        prop_assert_eq!(found.collect::<HashSet<_>>(), traps);
        for (at, _) in start.maze().piles().filter(|&(at, _)| start.maze().square(at).keys().count() > 0) {
            let is_reached = all.iter().any(|game| game.player().position() == at);
            prop_assert_eq!(check.lost_keys.iter().all(|&(lost, _)| lost != at), is_reached);
        }
    }

    #[test]
    fn a_maze_reads_back_as_it_was_written(game in any_maze()) {
        let again = read(game.maze().plan().to_string().as_bytes()).unwrap();
        prop_assert_eq!((again.maze.plan(), again.warnings), (game.maze().plan(), Vec::new()));
    }

    #[test]
    fn undo_puts_keys_back_and_redo_takes_them_again(
        game in any_maze(),
        moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..30),
    ) {
        let mut history = History::new(game);
        for way in moves {
            let before = history.game().player().clone();
            if history.play(way).is_ok() {
                let after = history.game().player().clone();
                history.undo();
                prop_assert_eq!(history.game().player(), &before);
                history.redo();
                prop_assert_eq!(history.game().player(), &after);
            }
        }
    }
}
