//! The mazes of the two campaigns.

use crate::maze::solver::beats_greedy_walker;
use crate::maze::{Check, MazeGame, OpenMaze, read, shortest_route};
use crate::pack::{BuiltIn, Campaign};
use crate::play::{Game, to_the_end};

#[test]
fn each_is_free_of_warnings_and_is_won_by_its_route() {
    assert_eq!(BuiltIn::all_of("maze").count(), 24);
    for entry in BuiltIn::all_of("maze") {
        let reading = read(entry.text().as_bytes()).unwrap();
        assert_eq!(reading.warnings, [], "{}", entry.name());
        let check = to_the_end(|cancel| Check::of(&reading.maze, cancel));
        assert!(
            check.lost_keys.is_empty() && check.lost_ends.is_empty(),
            "{}",
            entry.name()
        );
        let route = to_the_end(|cancel| shortest_route(&reading.maze, cancel)).unwrap();
        let mut game = MazeGame::new(reading.maze);
        for way in route {
            game.play(way).unwrap();
        }
        assert!(game.is_over());
    }
}

#[test]
fn the_second_campaign_beats_the_greedy_walker_from_its_fourth_maze_on() {
    for which in Campaign::Steer.levels().skip(3) {
        assert!(
            beats_greedy_walker(OpenMaze::of_campaign(which).game.maze()),
            "{}",
            which.name()
        );
    }
}

#[test]
fn the_second_campaign_brings_gates_first_and_then_levers() {
    let codes = |which: BuiltIn| {
        let lines = which.text().lines();
        ["G", "L", "P"].map(|code| lines.clone().any(|line| line.starts_with(code)))
    };
    let first: Vec<_> = Campaign::Steer.levels().take(2).map(codes).collect();
    assert_eq!(first, [[true, false, false], [false, true, true]]);
    assert!(
        Campaign::Citadel
            .levels()
            .all(|which| codes(which) == [false; 3])
    );
}
