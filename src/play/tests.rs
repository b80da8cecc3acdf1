use proptest::prelude::*;

use super::{Game, History};

/// Collects digits, and refuses zero. One that starts with zero is a trial.
#[derive(Clone, Debug, Default, PartialEq)]
struct Digits(Vec<u8>);

impl Game for Digits {
    type Move = u8;
    type Refusal = std::fmt::Error;

    fn play(&mut self, digit: u8) -> Result<(), Self::Refusal> {
        if digit == 0 {
            return Err(std::fmt::Error);
        }
        self.0.push(digit);
        Ok(())
    }

    fn is_over(&self) -> bool {
        false
    }

    fn is_trial(&self) -> bool {
        self.0.first() == Some(&0)
    }

    fn log_last_move(&self) {}
}

fn after(digits: &[u8]) -> History<Digits> {
    let mut history = History::default();
    for &digit in digits {
        history.play(digit).unwrap();
    }
    history
}

#[test]
fn a_move_after_undo_drops_the_redo_but_a_refusal_does_not() {
    let mut history = after(&[1, 2]);
    history.undo();
    history.play(0).unwrap_err();
    assert!(history.can_redo());
    history.play(3).unwrap();
    assert!(!history.can_redo());
    assert_eq!(history.game().0, [1, 3]);
}

#[test]
fn starting_over_can_be_undone_even_when_pressed_twice() {
    let mut history = after(&[1, 2]);
    history.begin(Digits(vec![8]));
    history.begin(Digits(vec![9]));
    history.undo();
    assert_eq!(history.game().0, [1, 2]);
    history.redo();
    assert_eq!(history.game().0, [9]);
}

#[test]
fn undo_and_redo_return_to_a_rewind_between_joined_moves() {
    let mut history = after(&[1]);
    history.play_joined(2).unwrap();
    history.rewind(1);
    history.undo();
    history.redo();
    assert_eq!(history.game().0, [1]);
    history.redo();
    history.undo();
    assert_eq!(history.game().0, [1]);
}

#[test]
fn a_fresh_game_has_nothing_to_undo() {
    let mut history = after(&[]);
    history.begin(Digits(vec![9]));
    assert!(!history.can_undo() && !history.can_redo());
}

/// The games that undo passes through, each as it was left, and then comes back from.
fn earlier_games(history: &History<Digits>) -> Vec<Vec<u8>> {
    let mut tried = history.clone();
    let mut games = Vec::new();
    let mut undos = 0;
    while tried.can_undo() {
        let round = tried.rounds().current.id;
        tried.undo();
        undos += 1;
        if tried.rounds().current.id != round {
            games.push(tried.game().0.clone());
        }
    }
    for _ in 0..undos {
        tried.redo();
    }
    assert_eq!(tried.game(), history.game());
    games
}

#[test]
fn undo_goes_back_through_ten_games_however_often_a_file_is_reloaded() {
    let mut history = after(&[]);
    for game in 1..=12 {
        history.play(game).unwrap();
        history.begin(Digits::default());
    }
    let played: Vec<_> = (3..=12).rev().map(|game| vec![game]).collect();
    assert_eq!(earlier_games(&history), played);
    for version in 101..=130 {
        history.reload(Digits(vec![version]));
    }
    let versions = (120..130).rev().map(|version| vec![version]);
    assert_eq!(
        earlier_games(&history),
        Vec::from_iter(versions.chain(played))
    );
}

#[test]
fn going_on_from_an_earlier_game_keeps_the_later_ones() {
    let mut history = after(&[1]);
    for game in [2, 3] {
        history.begin(Digits::default());
        history.play(game).unwrap();
        history.play(game).unwrap();
    }
    for _ in 0..6 {
        history.undo();
    }
    let mut begun_anew = history.clone();
    history.play(7).unwrap();
    assert_eq!(history.game().0, [1, 7]);
    assert_eq!(earlier_games(&history), [[3, 3], [2, 2]]);
    begun_anew.begin(Digits::default());
    assert_eq!(earlier_games(&begun_anew), [&[1][..], &[3, 3], &[2, 2]]);
}

#[test]
fn undoing_a_reload_brings_back_no_move_that_was_undone() {
    let mut history = after(&[1]);
    history.undo();
    history.reload(Digits(vec![8]));
    assert_eq!(earlier_games(&history), [[0; 0]]);
}

#[test]
fn trials_leave_the_history_as_it_was() {
    let mut history = after(&[1]);
    history.begin(Digits(vec![8]));
    history.play(2).unwrap();
    history.begin(Digits(vec![9]));
    history.undo();
    for _ in 0..12 {
        history.begin(Digits(vec![0]));
        assert!(!history.can_undo() && !history.can_redo());
        history.play(5).unwrap();
    }
    let mut left_for_another = history.clone();
    left_for_another.begin(Digits(vec![7]));
    assert_eq!(earlier_games(&left_for_another), [vec![8, 2], vec![1]]);

    assert!(history.end_trial() && !history.end_trial());
    assert_eq!(history.game().0, [8, 2]);
    assert_eq!(earlier_games(&history), [[1]]);
    history.redo();
    assert_eq!(history.game().0, [9]);
}

#[test]
fn a_long_game_is_right_wherever_it_goes_back_to() {
    let digits = |count: usize, kinds: usize| (0..count).map(move |at| (1 + at % kinds) as u8);
    let mut expected: Vec<_> = digits(5000, 7).collect();
    let mut history = after(&expected);
    for (back_to, more) in [
        (4999, 0),
        (4096, 700),
        (4095, 3),
        (511, 2000),
        (1024, 1),
        (0, 600),
    ] {
        history.rewind(back_to);
        expected.truncate(back_to);
        for digit in digits(more, 5) {
            history.play(digit).unwrap();
            expected.push(digit);
        }
        history.undo();
        assert_eq!(history.game().0, expected[..expected.len() - 1]);
        history.redo();
        assert_eq!(history.game().0, expected);
    }
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(200))]

    #[test]
    fn undo_then_redo_changes_nothing(actions in prop::collection::vec(0..12u8, 0..40)) {
        let mut history = after(&[]);
        for action in actions {
            match action {
                5 => history.begin(Digits(vec![action])),
                6 | 7 => history.undo(),
                8 => history.redo(),
                9 => history.begin(Digits(vec![0])),
                10 => drop(history.end_trial()),
                11 => history.reload(Digits(vec![action])),
                digit => drop(history.play(digit)),
            }
            if history.can_undo() {
                let mut tried = history.clone();
                tried.undo();
                tried.redo();
                prop_assert_eq!(tried.game(), history.game());
            }
        }
    }
}
