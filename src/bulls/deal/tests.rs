//! What each kind of deal promises. The benchmark measures the same over many more seeds.

use super::*;
use crate::bulls::search::{Riddle, is_escape};
use crate::bulls::{Escape, Grade, Parameters, Survey, Terrain};
use crate::geometry::Size;
use crate::play::to_the_end;

const SEEDS: u64 = 6;

fn dealt(set_up: RunSetUp, seed: u64) -> Run {
    to_the_end(|cancel| deal(set_up, Seed(seed), cancel))
}

/// Each is checked to have an escape under its own dice, and graded under others.
fn graded(mode: DealMode, level: Level) -> Vec<(Run, Grade)> {
    let grade = |seed| {
        let run = dealt(RunSetUp::standard(mode, level), seed);
        let escape = to_the_end(|cancel| Escape::find(&run, cancel));
        assert!(is_escape(&run, escape.route().unwrap()));
        let fresh = Run::new(run.streets().clone(), run.parameters(), Seed(!seed));
        (run, to_the_end(|cancel| Grade::of(&fresh, 40, cancel)))
    };
    (0..SEEDS).map(grade).collect()
}

fn mean(deals: &[(Run, Grade)], measure: impl Fn(&Run, &Grade) -> f64) -> f64 {
    let sum: f64 = deals.iter().map(|(run, grade)| measure(run, grade)).sum();
    sum / deals.len() as f64
}

#[test]
fn classic_deals_reward_care() {
    let limits = [(0.65, 0.88), (0.25, 0.72), (0.1, 0.48), (0.05, 0.32)];
    for (level, (beeline, careful)) in Level::ALL.into_iter().zip(limits) {
        let deals = graded(DealMode::Classic, level);
        assert!(
            mean(&deals, |_, grade| grade.beeline) <= beeline,
            "{level:?}"
        );
        assert!(
            mean(&deals, |_, grade| grade.careful) >= careful,
            "{level:?}"
        );
    }
}

#[test]
fn festivals_reward_care_stay_dangerous_and_give_stars_without_luck() {
    let limits = [
        (0.4, 0.85, 0.3),
        (0.1, 0.68, 0.45),
        (0.05, 0.48, 0.45),
        (0.03, 0.32, 0.5),
    ];
    for (level, (beeline, careful, danger)) in Level::ALL.into_iter().zip(limits) {
        let deals = graded(DealMode::Festival, level);
        assert!(
            mean(&deals, |_, grade| grade.beeline) <= beeline,
            "{level:?}"
        );
        assert!(
            mean(&deals, |_, grade| grade.careful) >= careful,
            "{level:?}"
        );
        assert!(
            mean(&deals, |_, grade| grade.escapes.danger().unwrap()) >= danger,
            "{level:?}"
        );
        assert!(
            mean(&deals, |_, grade| grade.escapes.tail().unwrap()) <= 0.15,
            "{level:?}"
        );
        for (run, grade) in &deals {
            let most = to_the_end(|cancel| Survey::of(run, cancel)).par;
            let earned = grade.escapes.moves().filter(|&moves| Some(moves) <= most);
            assert!(2 * earned.count() >= grade.escapes.count(), "{level:?}");
            assert_eq!(run.map().strays().count(), DealMode::Festival.strays(level));
            let is_inner_wall = |&at: &_| {
                !run.streets().size().is_edge(at) && run.streets().terrain(at) == Terrain::Wall
            };
            assert_eq!(
                run.streets()
                    .size()
                    .positions()
                    .filter(is_inner_wall)
                    .count(),
                31
            );
        }
    }
}

#[test]
fn no_stray_watches_the_head_start() {
    for seed in 0..SEEDS {
        let run = dealt(RunSetUp::default(), seed);
        let streets = run.streets();
        let start = run.map().runner();
        let opening = streets
            .size()
            .positions()
            .filter(|at| at.distance_to(start) <= run.parameters().head_start);
        for square in opening {
            assert!(
                streets
                    .stray_homes()
                    .all(|home| !streets.in_sight(home, square))
            );
        }
    }
}

#[test]
fn a_lure_has_no_unseen_route_and_no_idle_stray_and_each_level_takes_more_tries() {
    let mut most_tries_below = 0;
    for level in Level::ALL {
        let mut tries = Vec::new();
        for seed in 0..3 {
            let run = dealt(RunSetUp::standard(DealMode::Lure, level), seed);
            let riddle = |streets: &_| Riddle::of(streets, run.parameters(), &mut 0);
            let whole = riddle(run.streets()).unwrap();
            assert!(!run.streets().has_unseen_route());
            assert!(whole.detour >= if level == Level::Easy { 2 } else { 4 });
            assert_eq!(run.map().bulls().len(), DealMode::Lure.strays(level));
            for home in run.streets().stray_homes() {
                let mut without = run.streets().clone();
                without.set_terrain(home, Terrain::Street);
                assert!(riddle(&without).is_none_or(|easier| easier.par < whole.par));
            }
            tries.push(whole.tries);
        }
        assert!(
            tries.iter().all(|&tries| tries >= most_tries_below),
            "{level:?}"
        );
        most_tries_below = tries.into_iter().max().unwrap();
    }
}

#[test]
fn the_oddest_set_ups_still_deal_streets_with_a_stray() {
    for (mode, rows, cols, (bulls, speed, head_start)) in [
        (DealMode::Festival, 5, 5, (12, 5, 0)),
        (DealMode::Festival, 5, 80, (0, 1, 30)),
        (DealMode::Lure, 6, 7, (0, 1, 30)),
    ] {
        let size = Size::new(rows, cols);
        let parameters = Parameters {
            bulls,
            speed,
            head_start,
        };
        let run = dealt(
            RunSetUp {
                mode,
                level: Level::Easy,
                size,
                parameters,
            }
            .check()
            .unwrap(),
            1,
        );
        assert!(run.streets().has_strays() && run.streets().leads_to_exit(run.map().runner()));
    }
}
