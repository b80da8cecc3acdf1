//! The one rule that strays add, and placing them.

use super::*;
use crate::play::{Dice, play_through, random_game, seeded_cases};

pub(in crate::bulls) fn example() -> Run {
    let file = StreetFile::read(include_bytes!("../../../tests/fixtures/lure.streets"));
    file.unwrap().run(FileOptions::default()).unwrap()
}

/// With up to so many strays more, on random streets.
pub(in crate::bulls) fn with_strays(mut run: Run, count: usize) -> Run {
    let mut dice = Dice::new(run.seed(), 99);
    let mut squares: Vec<_> = run.streets().size().positions().collect();
    while run.map().strays().count() < count {
        let _ = run.play(Move::ToggleStray(
            squares.swap_remove(dice.roll(squares.len())),
        ));
    }
    run.restarted(run.parameters())
}

fn after(moves: &str) -> Run {
    play_through(example(), parse_moves(moves).unwrap()).unwrap()
}

fn stray(run: &Run) -> (usize, usize, bool) {
    let stray = run.map().bulls()[0];
    (
        stray.position().row,
        stray.position().col,
        stray.is_resting(run.streets()),
    )
}

#[test]
fn a_stray_stands_until_it_sees_him_and_rests_where_it_lost_him() {
    assert_eq!(stray(&after("ESE....")), (5, 7, true));
    assert_eq!(stray(&after("ESES")), (5, 5, false));
    assert_eq!(stray(&after("ESESNW")), (5, 2, true));
    assert_eq!(steps(&after("ESESNWN."), 0), []);
    assert_eq!(after("ESEEENEESE").outcome(), Outcome::Gored);
    assert_eq!(after("ESESNWNNENEEESSESEE").outcome(), Outcome::Escaped);
    let moved = after("ESESNW");
    assert_eq!(moved.restarted(moved.parameters()), example());
}

#[test]
fn a_stray_keeps_to_the_head_start_and_remembers_what_it_saw() {
    let parameters = Parameters {
        head_start: 5,
        ..example().parameters()
    };
    let after =
        |moves| play_through(example().restarted(parameters), parse_moves(moves).unwrap()).unwrap();
    assert_eq!(stray(&after("ESESN")), (5, 7, false));
    assert_eq!(stray(&after("ESESNW")), (5, 5, false));
}

#[test]
fn strays_are_placed_on_free_streets_and_keep_to_reading_order() {
    let mut run = after("ESESNW");
    let mut toggle = |row, col| run.play(Move::ToggleStray(Position::new(row, col)));
    assert_eq!(toggle(0, 1), Err(Refusal::Edge));
    assert_eq!(toggle(2, 4), Err(Refusal::StrayInWall));
    assert_eq!(toggle(4, 1), Err(Refusal::Occupied));
    assert_eq!(toggle(5, 2), Err(Refusal::LastBull));
    assert_eq!(toggle(1, 5), Ok(()));
    assert_eq!((stray(&run), run.turns()), ((1, 5, true), 6));
    assert_eq!(
        run.play(Move::Toggle(Position::new(5, 7))),
        Err(Refusal::StrayHome)
    );
    run.play(Move::ToggleStray(Position::new(5, 2))).unwrap();
    assert!(run.streets().stray_homes().eq([Position::new(1, 5)]));

    let mut full = with_strays(example(), 12);
    let is_free = |&at: &Position| full.streets().terrain(at) == Terrain::Street;
    let free = full.streets().size().positions().find(is_free).unwrap();
    assert_eq!(
        full.play(Move::ToggleStray(free)),
        Err(Refusal::TooManyStrays)
    );
}

fn open_run(bulls: usize, speed: usize, seed: u64) -> Run {
    let streets = random_streets(Size::new(9, 12), &mut Dice::new(Seed(seed), 0));
    Run::new(
        streets,
        Parameters {
            bulls,
            speed,
            head_start: 3,
        },
        Seed(seed),
    )
}

fn turns() -> Vec<Move> {
    Vec::from_iter(
        Direction::ALL
            .map(Move::Step)
            .into_iter()
            .chain([Move::Wait]),
    )
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn the_herd_steps_the_same_with_strays_or_without(seed: u64, strays in 1..4usize) {
        let alone = open_run(2, 2, seed);
        let among = random_game(with_strays(alone.clone(), strays), &turns(), 40, Seed(seed));
        let alone = random_game(alone, &turns(), 40, Seed(seed));
        for (alone, among) in alone.iter().zip(&among).filter(|(_, among)| !among.is_over()) {
            prop_assert_eq!(alone.trails(), &among.trails()[..2]);
        }
    }

    #[test]
    fn among_strays_alone_the_deadly_squares_are_exactly_those_that_kill(seed: u64, speed in 1..6usize, strays in 1..5usize) {
        for run in random_game(with_strays(open_run(0, speed, seed), strays), &turns(), 40, Seed(seed)) {
            for next in turns() {
                if let Ok(after) = play_through(run.clone(), [next]) {
                    prop_assert_eq!(run.is_deadly(after.map().runner()), after.outcome() == Outcome::Gored);
                }
            }
        }
    }
}
