//! What all three games share: the shape of a game, its history and its dice.

mod cancel;
mod credits;
mod date;
mod dice;
mod finish;
mod history;
mod notation;
mod replay;
mod round;
mod rounds;
#[cfg(test)]
mod tests;

pub(crate) use cancel::{Cancel, Cancelled, cores, to_the_end};
pub(crate) use credits::Credits;
pub(crate) use date::Date;
pub(crate) use dice::{Dice, Seed};
pub(crate) use finish::{Ending, Finish, Stars};
pub(crate) use history::{History, NewEnding};
pub(crate) use notation::{Notation, UnknownMove, parse_moves};
pub(crate) use round::{Round, RoundId, Step};
pub(crate) use rounds::{Crossing, Rounds, Shelved};

/// Plain data and rules. A game knows no toolkit, clock, file or global dice,
/// so the same start and moves always give the same state.
pub(crate) trait Game: Clone {
    type Move: Clone + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned;
    /// Why a move cannot be played, in words for the player.
    type Refusal: std::error::Error;

    /// Plays one move. A refused move changes nothing.
    fn play(&mut self, next: Self::Move) -> Result<(), Self::Refusal>;

    fn is_over(&self) -> bool;

    /// Undo takes a computer's move back together with the person's move before it.
    fn is_computers_turn(&self) -> bool {
        false
    }

    /// A trial, such as the editor's play test, stands in for the game in play and is never kept.
    fn is_trial(&self) -> bool {
        false
    }

    /// Logs what the last move did. It is apart from [`Game::play`] so that
    /// replays and searches stay quiet.
    fn log_last_move(&self);
}

/// The game after these moves, or which of them the rules refuse, and why.
pub(crate) fn play_through<G: Game>(
    mut game: G,
    moves: impl IntoIterator<Item = G::Move>,
) -> Result<G, String> {
    for (number, next) in (1..).zip(moves) {
        game.play(next)
            .map_err(|cause| crate::text::tr!("move {number}: {cause}", number, cause))?;
    }
    Ok(game)
}

/// Property tests use fixed seeds, so that a failure can be repeated.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Every state of a game in which `tries` random moves are tried.
#[cfg(test)]
pub(crate) fn random_game<G: Game>(
    start: G,
    moves: &[G::Move],
    tries: usize,
    seed: Seed,
) -> Vec<G> {
    let mut dice = Dice::new(seed, u64::MAX);
    let mut game = start.clone();
    let mut states = vec![start];
    for _ in 0..tries {
        if game.play(moves[dice.roll(moves.len())].clone()).is_ok() {
            states.push(game.clone());
        }
    }
    states
}
