//! The rules of Bull Run, seen through whole turns.

mod campaigns;
mod strays;

use proptest::prelude::*;
pub(super) use strays::{example, with_strays};

use super::*;
use crate::geometry::{Direction, Position, Size};
use crate::play::{Game, History, Seed, parse_moves};

/// A long street with a side street going south from its fourth square.
const CORNER: &str = "\
WWWWWWWWW
S       E
WWW WWWWW
WWW WWWWW
WWW   WWW
WWWWWWWWW";

fn run(bulls: usize, speed: usize, head_start: usize, moves: &str) -> Run {
    let parameters = Parameters {
        bulls,
        speed,
        head_start,
    };
    let mut run = Run::new(read(CORNER.as_bytes()).unwrap(), parameters, Seed(1));
    for next in parse_moves(moves).unwrap() {
        run.play(next).unwrap();
    }
    run
}

fn steps(run: &Run, bull: usize) -> Vec<(usize, usize)> {
    let trail = run.trails()[bull].iter().skip(1);
    trail.map(|at| (at.row, at.col)).collect()
}

#[test]
fn a_step_into_a_wall_or_off_the_map_takes_no_turn() {
    let start = run(1, 1, 0, "");
    for way in [Direction::North, Direction::West] {
        let mut tried = start.clone();
        assert_eq!(tried.play(Move::Step(way)), Err(Refusal::Blocked));
        assert_eq!(tried, start);
    }
}

#[test]
fn bulls_neither_move_nor_gore_during_the_head_start() {
    let waiting = run(2, 2, 3, "EW.");
    assert_eq!(waiting.outcome(), Outcome::Running);
    assert_eq!(waiting.map().bulls_on(Position::new(1, 0)), 2);
    assert_eq!(run(2, 2, 3, "EW..").outcome(), Outcome::Gored);
}

#[test]
fn a_bull_that_sees_him_charges_at_its_speed() {
    assert_eq!(steps(&run(1, 3, 4, "EEEEE"), 0), [(1, 1), (1, 2), (1, 3)]);
}

#[test]
fn a_goring_ends_the_turn_at_once() {
    let gored = run(2, 5, 1, "EE");
    assert_eq!(gored.outcome(), Outcome::Gored);
    assert_eq!(steps(&gored, 0), [(1, 1), (1, 2)]);
    assert_eq!(steps(&gored, 1), [(1, 1)]);
}

#[test]
fn running_into_a_bull_is_a_goring() {
    let gored = run(1, 1, 1, "EEW");
    assert_eq!(gored.outcome(), Outcome::Gored);
    assert_eq!(steps(&gored, 0), []);
}

#[test]
fn on_the_exit_he_is_safe_and_the_run_is_over() {
    let mut escaped = run(1, 5, 6, "EEEEEEEE");
    assert_eq!(escaped.outcome(), Outcome::Escaped);
    assert_eq!(steps(&escaped, 0), []);
    assert_eq!(escaped.play(Move::Wait), Err(Refusal::Over));
}

#[test]
fn a_bull_goes_to_where_it_saw_him_and_looks_again() {
    let chased = run(1, 4, 5, "EEESSS");
    assert_eq!(steps(&chased, 0), [(1, 1), (1, 2), (1, 3), (2, 3)]);
}

/// The share of seeds in which the bull's last step goes to `square`.
fn share_ending_on(square: Position, speed: usize, moves: &[Move]) -> f64 {
    let start = run(1, speed, 7, "");
    let ends_there = |&seed: &u64| {
        let mut run = Run::new(start.streets().clone(), start.parameters(), Seed(seed));
        for &next in moves {
            run.play(next).unwrap();
        }
        run.map().bulls()[0].position() == square
    };
    (0..900).filter(ends_there).count() as f64 / 900.0
}

#[test]
fn at_the_remembered_square_a_bull_forgets_and_picks_any_way() {
    let moves = parse_moves("EEESSSEE").unwrap();
    for (row, col) in [(1, 2), (1, 4), (2, 3)] {
        let share = share_ending_on(Position::new(row, col), 4, &moves);
        assert!((0.28..0.39).contains(&share), "{share}");
    }
}

#[test]
fn a_new_wall_in_the_way_makes_a_bull_forget() {
    let mut moves = parse_moves("EEESSSE").unwrap();
    moves.push(Move::Wait);
    assert_eq!(share_ending_on(Position::new(1, 2), 2, &moves), 1.0);
    moves.insert(7, Move::Toggle(Position::new(1, 3)));
    let share = share_ending_on(Position::new(1, 2), 2, &moves);
    assert!((0.44..0.56).contains(&share), "{share}");
}

#[test]
fn a_walled_in_bull_stays() {
    let mut penned = run(1, 2, 2, "EE");
    penned.play(Move::Toggle(Position::new(1, 1))).unwrap();
    penned.play(Move::Wait).unwrap();
    assert_eq!(steps(&penned, 0), []);
}

#[test]
fn only_free_inner_squares_toggle_and_it_takes_no_turn() {
    let mut edited = run(1, 1, 2, "EEE");
    let mut toggle = |row, col| edited.play(Move::Toggle(Position::new(row, col)));
    assert_eq!(toggle(0, 3), Err(Refusal::Edge));
    assert_eq!(toggle(1, 8), Err(Refusal::Edge));
    assert_eq!(toggle(1, 3), Err(Refusal::Occupied));
    assert_eq!(toggle(1, 1), Err(Refusal::Occupied));
    assert_eq!(toggle(2, 2), Ok(()));
    assert_eq!(edited.turns(), 3);

    let again = edited.restarted(edited.parameters());
    assert_eq!(
        again.streets().terrain(Position::new(2, 2)),
        Terrain::Street
    );
    assert_eq!(again.map().runner(), Position::new(1, 0));
}

fn any_size() -> impl Strategy<Value = Size> {
    (5..20usize, 5..30usize).prop_map(|(rows, cols)| Size::new(rows, cols))
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        4 => prop::sample::select(&Direction::ALL[..]).prop_map(Move::Step),
        2 => Just(Move::Step(Direction::East)),
        1 => Just(Move::Wait),
        2 => (0..12usize, 0..12usize).prop_map(|(r, c)| Move::Toggle(Position::new(r, c))),
        1 => (0..12usize, 0..12usize).prop_map(|(r, c)| Move::ToggleStray(Position::new(r, c))),
    ]
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(150))]

    #[test]
    fn dealt_streets_are_valid_connected_and_a_fifth_wall(size in any_size(), seed: u64) {
        let streets = random_streets(size, &mut crate::play::Dice::new(Seed(seed), 0));
        prop_assert_eq!(&read(streets.to_string().as_bytes()).unwrap(), &streets);
        prop_assert!(streets.leads_to_exit(streets.start()));
        prop_assert_eq!((streets.start().col, streets.exit().col), (0, size.cols - 1));
        let inner = size.positions().filter(|&at| !size.is_edge(at));
        let walls = inner.filter(|&at| streets.terrain(at) == Terrain::Wall).count();
        prop_assert!((walls * 5).abs_diff((size.rows - 2) * (size.cols - 2)) <= 2);
    }

    #[test]
    fn nobody_stands_in_a_wall_and_undo_throws_no_new_dice(
        size in any_size(),
        seed: u64,
        (bulls, speed, head_start) in (1..6usize, 1..4usize, 0..20usize),
        moves in prop::collection::vec(any_move(), 0..60),
    ) {
        let parameters = Parameters { bulls, speed, head_start };
        let mut history = History::new(Run::new(random_streets(size, &mut crate::play::Dice::new(Seed(seed), 0)), parameters, Seed(seed)));
        for next in moves {
            let before = history.game().clone();
            if history.play(next).is_err() {
                prop_assert_eq!(history.game(), &before);
                continue;
            }
            let after = history.game().clone();
            let bulls = after.map().bulls().iter().map(Bull::position);
            for at in bulls.chain([after.map().runner()]) {
                prop_assert_ne!(after.streets().terrain(at), Terrain::Wall);
            }
            let homes = after.map().strays().filter_map(Bull::home);
            prop_assert!(homes.eq(after.streets().stray_homes()));
            history.undo();
            prop_assert_eq!(history.game(), &before);
            history.redo();
            prop_assert_eq!(history.game(), &after);
        }
    }
}
