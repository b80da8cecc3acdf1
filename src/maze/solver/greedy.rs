//! The greedy walker, who always takes a shortest way to the nearest exit or new colour of key.
//! A maze that he does well in asks for no thought.

use rustc_hash::{FxHashMap, FxHashSet};

use super::search::shortest_route;
use crate::geometry::{Direction, Position};
use crate::maze::layout::Maze;
use crate::maze::player::PlayerState;
use crate::maze::square::Entrance;
use crate::play::to_the_end;

type Whereabouts = (Position, PlayerState);

/// Whether the maze can be won, but he gets stuck or takes at least a quarter over par,
/// however he breaks his ties.
pub(in crate::maze) fn beats_greedy_walker(maze: &Maze) -> bool {
    let Some(route) = to_the_end(|cancel| shortest_route(maze, cancel)) else {
        return false;
    };
    let par = route.len();
    greedy_moves(maze).is_none_or(|moves| moves > par && moves * 4 >= par * 5)
}

/// His fewest moves over every way of breaking ties, or `None` if he always gets stuck.
pub(in crate::maze) fn greedy_moves(maze: &Maze) -> Option<usize> {
    let start = maze.square(maze.start());
    let (state, _) = start.enter(PlayerState::default(), Entrance::AtStart);
    moves_from(maze, (maze.start(), state), &mut FxHashMap::default())
}

/// Each call is a colour further on than its caller, so the recursion is shallow.
fn moves_from(
    maze: &Maze,
    from: Whereabouts,
    known: &mut FxHashMap<Whereabouts, Option<usize>>,
) -> Option<usize> {
    if maze.square(from.0).is_end() {
        return Some(0);
    }
    if let Some(&moves) = known.get(&from) {
        return moves;
    }
    let moves = nearest_targets(maze, from).and_then(|(distance, targets)| {
        let rest = |target| moves_from(maze, target, known);
        Some(distance + targets.into_iter().filter_map(rest).min()?)
    });
    known.insert(from, moves);
    moves
}

/// How far off the nearest exit or new colour is, and every way to be on one after so many moves.
fn nearest_targets(maze: &Maze, from: Whereabouts) -> Option<(usize, Vec<Whereabouts>)> {
    let is_target =
        |&(at, state): &Whereabouts| !state.has_same_keys_as(from.1) || maze.square(at).is_end();
    let mut seen = FxHashSet::from_iter([from]);
    let mut distance = 0;
    let mut reached = vec![from];
    while !reached.is_empty() {
        distance += 1;
        let next = reached.into_iter().flat_map(|here| steps(maze, here));
        reached = next.filter(|&there| seen.insert(there)).collect();
        if reached.iter().any(is_target) {
            reached.retain(is_target);
            return Some((distance, reached));
        }
    }
    None
}

fn steps(maze: &Maze, (from, state): Whereabouts) -> impl Iterator<Item = Whereabouts> {
    Direction::ALL.into_iter().filter_map(move |way| {
        let to = maze.step(from, way, state).ok()?;
        Some((to, maze.square(to).enter(state, Entrance::ByStep).0))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::read;

    /// His moves, and whether the maze beats him.
    fn walk(file: &str) -> (Option<usize>, bool) {
        let maze = read(file.replace(';', "\n").as_bytes()).unwrap().maze;
        (greedy_moves(&maze), beats_greedy_walker(&maze))
    }

    #[test]
    fn he_fetches_a_key_that_opens_nothing_but_not_a_colour_that_he_holds() {
        assert_eq!(walk("1 5;S 0 1;E 0 4;K 0 0 red"), (Some(5), true));
        let holding_red = "1 5;S 0 1;E 0 4;K 0 0 red;K 0 1 red";
        assert_eq!(walk(holding_red), (Some(3), false));
    }

    #[test]
    fn a_quarter_over_par_beats_him_and_less_does_not() {
        assert_eq!(walk("1 11;S 0 1;E 0 9;K 0 0 red"), (Some(10), true));
        assert_eq!(walk("1 11;S 0 1;E 0 10;K 0 0 red"), (Some(11), false));
    }

    #[test]
    fn a_nearer_key_behind_a_gate_strands_him() {
        let maze = "1 4;S 0 1;E 0 3;K 0 0 red;GV 0 1 west";
        assert_eq!(walk(maze), (None, true));
    }

    #[test]
    fn a_tie_between_targets_goes_his_way() {
        for maze in [
            "1 5;S 0 2;E 0 4;K 0 0 red;GV 0 1 west",
            "1 5;S 0 2;E 0 0;K 0 4 red;GV 0 4 east",
        ] {
            assert_eq!(walk(maze), (Some(2), false), "{maze}");
        }
        // West first takes 1 + 2 + 3 moves. East first takes 1 + 2 + 5.
        let both_win = "1 6;S 0 1;E 0 5;K 0 0 red;K 0 2 blue";
        assert_eq!(walk(both_win), (Some(6), true));
    }

    #[test]
    fn a_tie_between_ways_over_and_past_a_lever_goes_his_way() {
        let room = "2 3;S 0 0;K 1 1 red;E 1 2;WV 0 2;GH 1 1 south;GV 1 1 east";
        for lever in ["0 1", "1 0"] {
            for height in ["up", "down"] {
                let maze = format!("{room};L {lever};PV 1 2 {height}");
                assert_eq!(walk(&maze), (Some(3), false), "{maze}");
            }
        }
    }

    #[test]
    fn he_pulls_a_lever_to_reach_a_target_but_not_for_what_comes_after() {
        let corridor = "1 4;S 0 1;L 0 0;E 0 3;PV 0 3 down;GV 0 2 east";
        assert_eq!(walk(corridor), (Some(4), false));
        assert_eq!(walk(&format!("{corridor};K 0 2 red")), (None, true));
    }

    #[test]
    fn a_maze_that_is_lost_or_won_from_the_start_does_not_beat_him() {
        assert_eq!(walk("1 2;S 0 0;E 0 1;WV 0 1"), (None, false));
        assert_eq!(walk("1 2;S 0 0;E 0 0"), (Some(0), false));
    }
}
