//! Judging a finished maze by the real rules, since steps between rooms only estimate moves.

use super::demands::{Demands, GreedyFate};
use crate::maze::layout::Maze;
use crate::maze::plan::Plan;
use crate::maze::solver::{beats_greedy_walker, greedy_moves, shortest_route};
use crate::maze::square::Barrier;
use crate::play::to_the_end;

pub(super) fn is_acceptable(plan: &Plan, demands: &Demands) -> bool {
    let maze = plan.to_maze();
    par_of(&maze).is_some_and(|par| demands.par.contains(&par))
        && (demands.greedy_fate == GreedyFate::Any || beats_greedy_walker(&maze))
        && !has_clutter(&maze)
}

fn par_of(maze: &Maze) -> Option<usize> {
    to_the_end(|cancel| shortest_route(maze, cancel)).map(|route| route.len())
}

/// Whether some gate or portcullis neither changes the par nor misleads the greedy walker.
fn has_clutter(maze: &Maze) -> bool {
    let par = par_of(maze);
    let greedy = greedy_moves(maze);
    let mut barriers = maze.plan().barriers();
    barriers.any(|(edge, barrier)| {
        if !matches!(barrier, Barrier::Gate(_) | Barrier::Portcullis(_)) {
            return false;
        }
        let mut opened = Plan::of(maze);
        opened.set_barrier(edge, None);
        let opened = opened.to_maze();
        par_of(&opened) == par && greedy_moves(&opened) == greedy
    })
}
