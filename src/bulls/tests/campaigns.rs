//! Every designed map, checked by the real rules and not by the solver alone.

use std::collections::HashSet;

use crate::bulls::search::is_escape;
use crate::bulls::{Bull, Escape, Move, Outcome, Terrain};
use crate::bulls::{BullsGame, Parameters, Run};
use crate::geometry::Direction;
use crate::pack::{BuiltIn, Campaign};
use crate::play::{Game, to_the_end};

#[rustfmt::skip]
const STRAYS_PARS: [usize; 25] = [
    5, 7, 9, 13, 13,  16, 19, 20, 24,  8, 13, 19, 30,  21, 24, 30, 36,  20, 25, 27, 28,  24, 32, 35, 41,
];

fn solved(run: &Run) -> Vec<Move> {
    let route = to_the_end(|cancel| Escape::find(run, cancel))
        .route()
        .unwrap()
        .to_vec();
    assert!(is_escape(run, &route));
    route
}

/// Tries every turn that `is_allowed`, which is given the run before it and after it.
fn fewest_moves(start: &Run, is_allowed: impl Fn(&Run, &Run) -> bool) -> Option<usize> {
    let turns = Direction::ALL
        .map(Move::Step)
        .into_iter()
        .chain([Move::Wait]);
    let mut runs = vec![start.clone()];
    let mut seen = HashSet::new();
    while !runs.is_empty() {
        for before in std::mem::take(&mut runs) {
            for next in turns.clone() {
                let mut run = before.clone();
                if run.play(next).is_err() || !is_allowed(&before, &run) {
                    continue;
                }
                let position = (run.map().runner(), run.map().bulls().to_vec());
                match run.outcome() {
                    Outcome::Escaped => return Some(run.turns()),
                    Outcome::Running if seen.insert(position) => runs.push(run),
                    Outcome::Running | Outcome::Gored => {}
                }
            }
        }
    }
    None
}

fn shortest_walk(run: &Run) -> usize {
    let mut empty = run.streets().clone();
    for home in run.streets().stray_homes() {
        empty.set_terrain(home, Terrain::Street);
    }
    let parameters = Parameters {
        bulls: 0,
        ..run.parameters()
    };
    fewest_moves(&Run::new(empty, parameters, run.seed()), |_, _| true).unwrap()
}

fn run_of(level: BuiltIn) -> Run {
    BullsGame::of_campaign(level).run
}

fn chapter(title: &str) -> Vec<Run> {
    let part = |level: &BuiltIn| level.notes().get("part");
    let from = Campaign::Strays
        .levels()
        .skip_while(|level| part(level).as_deref() != Some(title));
    let runs: Vec<_> = from
        .take_while(|level| part(level).is_none_or(|part| part == title))
        .map(run_of)
        .collect();
    assert!(runs.len() >= 4);
    runs
}

fn has_stirred(stray: &Bull) -> bool {
    Some(stray.position()) != stray.home()
}

#[test]
fn the_encierro_can_be_won_and_after_the_first_map_by_no_shortest_path() {
    assert_eq!(Campaign::Encierro.levels().count(), 9);
    for leg in Campaign::Encierro.levels() {
        let run = run_of(leg);
        let title = leg.title();
        assert!(
            solved(&run).len() > shortest_walk(&run) || leg.place() == 0,
            "{title}"
        );
    }
}

#[test]
fn each_lure_has_its_par_and_no_unseen_route() {
    assert_eq!(Campaign::Strays.levels().count(), STRAYS_PARS.len());
    for (leg, par) in Campaign::Strays.levels().zip(STRAYS_PARS) {
        let run = run_of(leg);
        let title = leg.title();
        assert_eq!(fewest_moves(&run, |_, _| true), Some(par), "{title}");
        assert_eq!(solved(&run).len(), par, "{title}");
        let is_unseen = |_: &Run, after: &Run| after.map().bulls() == run.map().bulls();
        assert_eq!(fewest_moves(&run, is_unseen), None, "{title}");
        // Five moves leave no room for a detour.
        assert!(par > shortest_walk(&run) || par == 5, "{title}");
    }
}

#[test]
fn each_part_teaches_once() {
    for notes in Campaign::Strays.levels().map(BuiltIn::notes) {
        assert_eq!(notes.get("part").is_some(), notes.get("lesson").is_some());
    }
}

#[test]
fn round_the_block_the_stray_has_to_turn_a_corner_in_the_chase() {
    for run in chapter("Round the Block") {
        let keeps_straight = |before: &Run, after: &Run| {
            let was = before.map().bulls()[0];
            let is = after.map().bulls()[0];
            let (Some(old), Some(new)) = (was.goal(run.streets()), is.goal(run.streets())) else {
                return true;
            };
            was.position().direction_to(old) == is.position().direction_to(new)
        };
        assert_eq!(fewest_moves(&run, keeps_straight), None);
    }
}

#[test]
fn standing_still_cannot_be_done_without() {
    for run in chapter("Stand Still") {
        assert_eq!(
            fewest_moves(&run, |_, after| after.last_move() != Some(Move::Wait)),
            None
        );
    }
}

#[test]
fn by_stages_a_stray_has_to_be_roused_again() {
    for run in chapter("By Stages") {
        let riddle = crate::bulls::search::Riddle::of(run.streets(), run.parameters(), &mut 0);
        assert!(riddle.unwrap().rousings >= 2);
    }
}

#[test]
fn of_several_strays_each_has_to_be_moved() {
    for run in [chapter("Two Strays"), chapter("In Order")].concat() {
        for number in 0..run.map().bulls().len() {
            let leaves_it = |_: &Run, after: &Run| !has_stirred(&after.map().bulls()[number]);
            assert_eq!(fewest_moves(&run, leaves_it), None);
        }
    }
}

#[test]
fn three_strays_can_be_roused_in_only_one_order() {
    let orders = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    for run in chapter("In Order") {
        let works = |order: &&[usize; 3]| {
            let keeps_order = |_: &Run, after: &Run| {
                let is_as_new =
                    |number: usize| after.map().bulls()[number] == run.map().bulls()[number];
                order.map(is_as_new).is_sorted()
            };
            fewest_moves(&run, keeps_order).is_some()
        };
        assert_eq!(orders.iter().filter(works).count(), 1);
    }
}
