//! What every dealt maze promises, judged by the real rules.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::*;
use crate::geometry::{Direction, Position};
use crate::maze::player::PlayerState;
use crate::maze::solver::{beats_greedy_walker, greedy_moves, shortest_route};
use crate::maze::square::Entrance;
use crate::maze::{Barrier, Check, Item, Maze};
use crate::play::to_the_end;

const SEEDS: u64 = 8;

/// Dealt once for all the tests: some of each level's own size, and one of each extreme size.
static DEALS: LazyLock<Vec<(Level, Plan)>> = LazyLock::new(|| {
    let least = *SIDES.start();
    let most = *SIDES.end();
    let extremes = [(least, least), (least, most), (most, least), (most, most)];
    let mut deals = Vec::new();
    for level in Level::ALL {
        let own = (0..SEEDS).map(|_| size_of(level));
        let sizes = own.chain(extremes.map(|(rows, cols)| Size::new(rows, cols)));
        for (seed, size) in (0..).zip(sizes) {
            let plan = deal(level, size, Seed(seed));
            assert_eq!(plan.size(), size);
            deals.push((level, plan));
        }
    }
    deals
});

fn of_own_size(level: Level) -> impl Iterator<Item = &'static Plan> {
    let deals = DEALS.iter().filter(move |deal| deal.0 == level);
    deals.map(|deal| &deal.1).take(SEEDS as usize)
}

fn route(plan: &Plan) -> Option<Vec<Direction>> {
    to_the_end(|cancel| shortest_route(&plan.to_maze(), cancel))
}

fn par(plan: &Plan) -> Option<usize> {
    route(plan).map(|route| route.len())
}

fn squares_with(plan: &Plan, is_wanted: fn(&Item) -> bool) -> Vec<Position> {
    let wanted = plan.all_items().filter(|(_, item)| is_wanted(item));
    wanted.map(|(at, _)| at).collect()
}

fn keys(plan: &Plan) -> Vec<Position> {
    squares_with(plan, |item| matches!(item, Item::Key(_)))
}

fn levers(plan: &Plan) -> Vec<Position> {
    squares_with(plan, |item| *item == Item::Lever)
}

fn without(plan: &Plan, squares: &[Position]) -> Plan {
    let mut plan = plan.clone();
    for &at in squares {
        plan.clear(at);
    }
    plan
}

fn squares_in_reach(maze: &Maze) -> HashSet<Position> {
    let mut seen = HashSet::new();
    let mut waiting = vec![(maze.start(), PlayerState::default())];
    while let Some((at, state)) = waiting.pop() {
        if seen.insert((at, state)) {
            let steps = Direction::ALL.map(|way| maze.step(at, way, state));
            let enter = |to| (to, maze.square(to).enter(state, Entrance::ByStep).0);
            waiting.extend(steps.into_iter().flatten().map(enter));
        }
    }
    seen.into_iter().map(|(at, _)| at).collect()
}

fn assert_sound(plan: &Plan, colours: usize) {
    let maze = plan.to_maze();
    let check = to_the_end(|cancel| Check::of(&maze, cancel));
    assert!(check.verdict.is_ok(), "{plan}");
    assert!(
        check.lost_keys.is_empty() && check.lost_ends.is_empty(),
        "{plan}"
    );
    let is_alone = |at| at != plan.start && plan.items(at).len() == 1;
    assert!(plan.piles().map(|(at, _)| at).all(is_alone), "{plan}");
    let in_reach = squares_in_reach(&maze);
    for at in plan.size().positions() {
        assert_ne!(in_reach.contains(&at), maze.is_solid(at), "{at} of {plan}");
    }
    assert_eq!(keys(plan).len(), colours, "{plan}");
    for key in keys(plan) {
        assert_eq!(par(&without(plan, &[key])), None, "{key} of {plan}");
    }
}

#[test]
fn every_maze_can_be_won_with_all_its_keys_and_with_no_fewer() {
    for (level, plan) in DEALS.iter() {
        assert_sound(plan, [2, 3, 4][*level as usize]);
    }
}

#[test]
fn every_maze_has_a_gate_a_portcullis_and_a_lever_that_is_needed() {
    for (_, plan) in DEALS.iter() {
        let barriers = || plan.barriers().map(|(_, barrier)| barrier);
        assert!(
            barriers().any(|it| matches!(it, Barrier::Gate(_))),
            "{plan}"
        );
        assert!(
            barriers().any(|it| matches!(it, Barrier::Portcullis(_))),
            "{plan}"
        );
        assert_eq!(par(&without(plan, &levers(plan))), None, "{plan}");
    }
}

#[test]
fn from_normal_up_every_maze_beats_the_greedy_walker_in_one_way_or_the_other() {
    let mut was_stuck = HashSet::new();
    for (_, plan) in DEALS.iter().filter(|deal| deal.0 != Level::Easy) {
        assert!(beats_greedy_walker(&plan.to_maze()), "{plan}");
        was_stuck.insert(greedy_moves(&plan.to_maze()).is_none());
    }
    assert_eq!(was_stuck.len(), 2);
}

#[test]
fn every_gate_and_portcullis_changes_the_par_or_misleads_the_greedy_walker() {
    let outcome = |plan: &Plan| (par(plan), greedy_moves(&plan.to_maze()));
    for plan in Level::ALL.into_iter().flat_map(of_own_size) {
        for (edge, barrier) in plan.barriers() {
            if matches!(barrier, Barrier::Gate(_) | Barrier::Portcullis(_)) {
                let mut opened = plan.clone();
                opened.set_barrier(edge, None);
                assert_ne!(outcome(&opened), outcome(plan), "{edge:?} of {plan}");
            }
        }
    }
}

#[test]
fn no_first_move_strands_a_player() {
    for (_, plan) in DEALS.iter() {
        let maze = plan.to_maze();
        let steps = Direction::ALL.map(|way| maze.step(plan.start, way, PlayerState::default()));
        for to in steps.into_iter().flatten() {
            let mut moved = plan.clone();
            moved.start = to;
            assert!(par(&moved).is_some(), "{to} of {plan}");
        }
    }
}

#[test]
fn each_level_takes_longer_than_the_one_before() {
    for (level, band) in Level::ALL.into_iter().zip([15..=30, 31..=55, 56..=90]) {
        for plan in of_own_size(level) {
            assert!(band.contains(&par(plan).unwrap()), "{plan}");
        }
    }
}

#[test]
fn most_hard_mazes_take_more_than_one_pull() {
    let mut with_one_pull = 0;
    for plan in of_own_size(Level::Hard) {
        let mut at = plan.start;
        let mut pulls = 0;
        for way in route(plan).unwrap() {
            at = plan.size().neighbour(at, way).unwrap();
            pulls += usize::from(levers(plan).contains(&at));
        }
        with_one_pull += u64::from(pulls < 2);
    }
    assert!(with_one_pull <= SEEDS / 4);
}

#[test]
fn a_seed_gives_one_maze_and_no_other_seed_gives_it() {
    let first = of_own_size(Level::Easy).next().unwrap();
    assert_eq!(&deal(Level::Easy, first.size(), Seed(0)), first);
    let files: HashSet<_> = DEALS.iter().map(|(_, plan)| plan.to_string()).collect();
    assert_eq!(files.len(), DEALS.len());
}

#[test]
fn a_maze_for_the_lantern_has_only_walls_keys_and_doors() {
    for seed in 0..SEEDS {
        let plan = deal_for_lantern(Seed(seed));
        assert_eq!(plan.size(), LANTERN_SIZE);
        assert_sound(&plan, 3);
        let is_plain = |(_, barrier)| matches!(barrier, Barrier::Wall | Barrier::Door(_));
        assert!(
            plan.barriers().all(is_plain) && levers(&plan).is_empty(),
            "{plan}"
        );
    }
}
