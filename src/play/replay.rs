//! Getting to any point of a round without playing all of a long one again.

use super::Game;
use super::round::Round;

/// The moves from one checkpoint to the next, near the point of play.
const SPACING: usize = 512;

/// Copies of the game as it was after so many steps, in order. They lie further apart the further
/// back they are, so a million moves have about a dozen.
#[derive(Clone)]
pub(super) struct Checkpoints<G>(Vec<(usize, G)>);

impl<G> Default for Checkpoints<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Game> Checkpoints<G> {
    /// The game after the steps that the round has played.
    pub fn replay(&mut self, round: &Round<G>) -> G {
        self.0.retain(|&(played, _)| played <= round.played);
        let (from, mut game) = match self.0.last() {
            Some(checkpoint) => checkpoint.clone(),
            None => (0, G::clone(&round.start)),
        };
        for played in from + 1..=round.played {
            let next = round.steps[played - 1].next.clone();
            game.play(next).expect("a move once accepted replays");
            if is_worth_keeping(played, round.played) {
                self.0.push((played, game.clone()));
            }
        }
        self.thin_out(round.played);
        game
    }

    /// `game` is what the last of so many steps has just led to.
    pub fn follow(&mut self, played: usize, game: &G) {
        if is_worth_keeping(played, played) {
            self.0.push((played, game.clone()));
            self.thin_out(played);
        }
    }

    fn thin_out(&mut self, now: usize) {
        self.0.retain(|&(played, _)| is_worth_keeping(played, now));
    }
}

/// The rounder its number, the longer a checkpoint stays.
fn is_worth_keeping(played: usize, now: usize) -> bool {
    let roundness = 1 << played.trailing_zeros();
    roundness >= SPACING && now - played < 2 * roundness
}
