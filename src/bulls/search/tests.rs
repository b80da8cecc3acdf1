//! The solver, the deal, hints and the tour, each checked against the real rules.

use proptest::prelude::*;

use super::compact::{CompactRun, MapTables};
use super::{Riddle, is_escape};
use crate::bulls::tests::{example, with_strays};
use crate::bulls::*;
use crate::geometry::{Direction, Size};
use crate::play::{Dice, Game, Seed, random_game, seeded_cases, to_the_end};

fn turns() -> Vec<Move> {
    Direction::ALL
        .map(Move::Step)
        .into_iter()
        .chain([Move::Wait])
        .collect()
}

fn random_run(size: Size, (bulls, speed, head_start): (usize, usize, usize), seed: u64) -> Run {
    let streets = random_streets(size, &mut Dice::new(Seed(seed), 0));
    Run::new(
        streets,
        Parameters {
            bulls,
            speed,
            head_start,
        },
        Seed(seed),
    )
}

fn solve(run: &Run) -> Escape {
    to_the_end(|cancel| Escape::find(run, cancel))
}

/// The fewest turns to an escape, by trying every move up to `most`.
fn exhaustive(run: &Run, most: usize) -> Option<usize> {
    let mut runs = vec![run.clone()];
    (1..=most).find(|_| {
        let after = |run: &Run, next| {
            let mut run = run.clone();
            run.play(next).ok().map(|()| run)
        };
        let all: Vec<_> = runs
            .iter()
            .flat_map(|run| turns().into_iter().filter_map(move |next| after(run, next)))
            .collect();
        runs.clear();
        for run in all {
            if run.outcome() != Outcome::Gored && runs.iter().all(|kept| kept.map() != run.map()) {
                runs.push(run);
            }
        }
        runs.iter().any(Run::is_over)
    })
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_compact_run_keeps_the_real_rules(seed: u64, parameters in (0..13usize, 1..6usize, 0..20usize), strays in 0..13usize) {
        let start = with_strays(random_run(Size::new(8, 9), parameters, seed), strays);
        let tables = MapTables::new(start.streets(), start.parameters());
        for pair in random_game(start, &turns(), 60, Seed(seed)).windows(2) {
            let mut state = CompactRun::of(&pair[0], &tables);
            let expected = CompactRun::of(&pair[1], &tables);
            prop_assert_eq!(state.seeded_turn(expected.runner, &tables, Seed(seed)), pair[1].outcome());
            prop_assert!(pair[1].is_over() || state == expected);
        }
    }

    #[test]
    fn the_solver_agrees_with_exhaustive_search(seed: u64, parameters in (1..4usize, 1..4usize, 0..4usize)) {
        let run = random_run(Size::new(6, 7), parameters, seed);
        let escape = solve(&run);
        let length = escape.route().map(<[_]>::len);
        prop_assert_eq!(length.filter(|&length| length <= 14), exhaustive(&run, 14));
        prop_assert!(escape.route().is_none_or(|route| is_escape(&run, route)));
        prop_assert_ne!(escape, Escape::Unknown);
    }

    #[test]
    fn among_strays_alone_the_par_is_exact_and_no_escape_is_proved(seed: u64, parameters in (0..1usize, 1..3usize, 0..3usize), strays in 1..3usize) {
        let run = with_strays(random_run(Size::new(6, 8), parameters, seed), strays);
        let escape = solve(&run);
        let length = escape.route().map(<[_]>::len);
        prop_assert_eq!(length.filter(|&length| length <= 16), exhaustive(&run, 16));
        prop_assert_ne!(escape, Escape::Unknown);
        if let Some(riddle) = Riddle::of(run.streets(), run.parameters(), &mut 0) {
            prop_assert_eq!(Some(riddle.par), length);
            prop_assert_eq!(riddle.rousings == 0, run.streets().has_unseen_route());
        }
    }
}

#[test]
fn hints_lead_out_or_back_to_where_there_was_a_way() {
    let start = BullsGame::of_campaign(crate::pack::Campaign::Encierro.first()).run;
    let hint = |moves: &[Move], earlier: &[Move]| {
        to_the_end(|cancel| Hint::find(&start, moves, earlier, cancel))
    };
    let mut moves = Vec::new();
    let mut route = Vec::new();
    while !is_escape(&start, &moves) {
        let Hint::Route(found) = hint(&moves, &route) else {
            panic!("{moves:?}")
        };
        moves.push(found[0]);
        route = found;
    }
    let waits = vec![Move::Wait; start.parameters().head_start + 1];
    let Hint::GoBack { moves, .. } = hint(&waits, &[]) else {
        panic!("he is gored")
    };
    assert!(matches!(hint(&waits[..moves], &[]), Hint::Route(_)));
    assert!(matches!(hint(&waits[..=moves], &[]), Hint::GoBack { .. }));
}

#[test]
fn the_worked_example_takes_nineteen_moves_and_one_rousing() {
    let run = example();
    assert_eq!(solve(&run).route().map(<[_]>::len), Some(19));
    let riddle = Riddle::of(run.streets(), run.parameters(), &mut 0).unwrap();
    assert_eq!((riddle.par, riddle.detour, riddle.rousings), (19, 8, 1));
}

#[test]
fn danger_and_the_tail_are_counted_along_the_streets() {
    // The stray is two rows from his first steps, but far by the streets until the side street.
    let measure = |map: &str, head_start| {
        let parameters = Parameters {
            bulls: 0,
            speed: 1,
            head_start,
        };
        let run = Run::new(read(map.as_bytes()).unwrap(), parameters, Seed(0));
        let escapes = to_the_end(|cancel| Grade::of(&run, 2, cancel)).escapes;
        (escapes.danger().unwrap(), escapes.tail().unwrap())
    };
    let map = "WWWWWWWWWWW\nS         E\nWWWW WWWWWW\nWWWB WWWWWW\nWWWWWWWWWWW";
    assert_eq!(measure(map, 0), (0.1, 0.6));
    assert_eq!(measure(map, 2), (0.125, 0.6));
    assert_eq!(measure(map, 4), (0.0, 1.0));
}
