//! The solver, the deal, hints and the tour, each checked against the real rules.

use proptest::prelude::*;

use super::compact::{CompactRun, MapTables};
use super::solve::is_escape;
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

/// The moves of a run in which no bull comes out.
fn shortest_walk(run: &Run) -> usize {
    let tables = MapTables::new(run.streets(), run.parameters());
    tables.to_exit(CompactRun::of(run, &tables).runner).into()
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_compact_run_keeps_the_real_rules(seed: u64, parameters in (1..13usize, 1..6usize, 0..20usize)) {
        let start = random_run(Size::new(8, 9), parameters, seed);
        let tables = MapTables::new(start.streets(), start.parameters());
        for pair in random_game(start, &turns(), 60, Seed(seed)).windows(2) {
            let (mut state, expected) = (CompactRun::of(&pair[0], &tables), CompactRun::of(&pair[1], &tables));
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
}

#[test]
fn deals_have_an_escape_and_reward_care() {
    for (level, beeline_at_most, careful_at_least) in [
        (Level::Easy, 0.65, 0.88),
        (Level::Normal, 0.25, 0.72),
        (Level::Hard, 0.1, 0.48),
        (Level::Expert, 0.05, 0.32),
    ] {
        let (mut beeline, mut careful) = (0.0, 0.0);
        for seed in 0..6 {
            let run = to_the_end(|cancel| {
                deal(
                    RunSetUp::standard(DealMode::Classic, level),
                    Seed(seed),
                    cancel,
                )
            });
            assert!(is_escape(&run, solve(&run).route().unwrap()));
            let fresh = Run::new(run.streets().clone(), run.parameters(), Seed(!seed));
            let grade = to_the_end(|cancel| Grade::of(&fresh, 40, cancel));
            beeline += grade.beeline / 6.0;
            careful += grade.careful / 6.0;
        }
        assert!(
            beeline <= beeline_at_most && careful >= careful_at_least,
            "{level:?}: {beeline} {careful}"
        );
    }
}

#[test]
fn hints_lead_out_or_back_to_where_there_was_a_way() {
    let start = Leg::all().next().unwrap().run();
    let hint = |moves: &[Move], earlier: &[Move]| {
        to_the_end(|cancel| Hint::find(&start, moves, earlier, cancel))
    };
    let (mut moves, mut route) = (Vec::new(), Vec::new());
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
fn the_tour_can_be_won_and_after_the_first_map_by_no_shortest_path() {
    assert_eq!(Tour::Encierro.legs().count(), 9);
    for (index, leg) in Tour::Encierro.legs().enumerate() {
        let run = leg.run();
        let Escape::Found(route) = solve(&run) else {
            panic!("{}", leg.title())
        };
        assert!(is_escape(&run, &route));
        assert!(
            index == 0 || route.len() > shortest_walk(&run),
            "{}",
            leg.title()
        );
    }
}
