//! Undo, redo and starting over, for any game.

use std::mem;
use std::sync::Arc;

use super::Game;
use super::replay::Checkpoints;
use super::round::{Round, RoundId, Step};
use super::rounds::{Crossing, Rounds};

/// A game with its past. It stores moves, not states: games are deterministic,
/// so undo is a replay and throws no new dice. Starting over can be undone too.
#[derive(Clone)]
pub(crate) struct History<G: Game> {
    game: G,
    rounds: Rounds<G>,
    checkpoints: Checkpoints<G>,
    /// Whether a move has been played since an ending was last taken.
    has_new_move: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NewEnding {
    FirstOfRound,
    /// The round has ended before, and that was taken back.
    AfterUndo,
}

impl<G: Game> History<G> {
    pub fn new(start: impl Into<Arc<G>>) -> Self {
        Self::resume(Rounds::new(start.into()))
    }

    /// The rounds must follow the rules.
    pub fn resume(rounds: Rounds<G>) -> Self {
        let mut checkpoints = Checkpoints::default();
        Self {
            game: checkpoints.replay(&rounds.current),
            has_new_move: !rounds.current.is_counted,
            rounds,
            checkpoints,
        }
    }

    /// All that has to be kept.
    pub fn rounds(&self) -> &Rounds<G> {
        &self.rounds
    }

    /// Takes a round that was unread. With none, it could not be read, and is forgotten.
    pub fn fill_in(&mut self, id: RoundId, round: Option<Round<G>>) {
        self.rounds.fill_in(id, round);
    }

    /// The state now.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn start(&self) -> &G {
        &self.rounds.current.start
    }

    /// The moves from the start to the state now.
    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        let round = &self.rounds.current;
        round.steps[..round.played]
            .iter()
            .map(|step| step.next.clone())
    }

    /// Whether the round has had neither a move nor help.
    pub fn is_untouched(&self) -> bool {
        self.rounds.current.steps.is_empty() && !self.is_assisted()
    }

    pub fn is_assisted(&self) -> bool {
        self.rounds.current.is_assisted
    }

    pub fn mark_assisted(&mut self) {
        self.rounds.current.is_assisted = true;
    }

    /// For a game that is over. None if this ending has been taken before.
    pub fn take_ending(&mut self) -> Option<NewEnding> {
        if !mem::take(&mut self.has_new_move) {
            None
        } else if mem::replace(&mut self.rounds.current.is_counted, true) {
            Some(NewEnding::AfterUndo)
        } else {
            Some(NewEnding::FirstOfRound)
        }
    }

    pub fn play(&mut self, next: G::Move) -> Result<(), G::Refusal> {
        self.add(next, self.game.is_computers_turn())
    }

    /// Plays a move that is undone together with the one before, as in a stroke of the mouse.
    pub fn play_joined(&mut self, next: G::Move) -> Result<(), G::Refusal> {
        self.add(next, true)
    }

    fn add(&mut self, next: G::Move, is_joined: bool) -> Result<(), G::Refusal> {
        self.game
            .play(next.clone())
            .inspect_err(|refusal| log::info!("refused: {refusal}"))?;
        self.game.log_last_move();
        let round = &mut self.rounds.current;
        round.drop_undone().push(Step { next, is_joined });
        round.played += 1;
        self.checkpoints.follow(round.played, &self.game);
        self.has_new_move = true;
        if !self.game.is_trial() {
            self.rounds.end_redo();
        }
        Ok(())
    }

    /// Starts over from `start`. Undo leads back to the game before, if that was moved in.
    pub fn begin(&mut self, start: impl Into<Arc<G>>) {
        self.rounds.begin(start.into(), false);
        self.enter_round();
    }

    /// Starts over from a file that has changed. Undo leads back even if nothing was moved.
    pub fn reload(&mut self, start: impl Into<Arc<G>>) {
        self.rounds.begin(start.into(), true);
        self.enter_round();
    }

    /// Gives the round another start from which its moves play just the same.
    pub fn amend_start(&mut self, start: G) {
        self.rounds.current.start = start.into();
        self.enter_round();
    }

    pub fn restart(&mut self) {
        self.begin(self.rounds.current.start.clone());
    }

    /// Goes back to the game that a trial stood in for, and says whether there was one.
    pub fn end_trial(&mut self) -> bool {
        self.cross(Crossing::EndOfTrial)
    }

    pub fn can_undo(&self) -> bool {
        self.rounds.current.undone().is_some() || self.rounds.beyond(Crossing::Undo).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.rounds.current.redone().is_some() || self.rounds.beyond(Crossing::Redo).is_some()
    }

    /// How many moves an undo would leave. None if it would lead to another round.
    pub fn kept_by_undo(&self) -> Option<usize> {
        self.rounds.current.undone()
    }

    pub fn undo(&mut self) {
        if let Some(played) = self.kept_by_undo() {
            self.go_to(played);
        } else {
            self.cross(Crossing::Undo);
        }
    }

    pub fn redo(&mut self) {
        if let Some(played) = self.rounds.current.redone() {
            self.go_to(played);
        } else {
            self.cross(Crossing::Redo);
        }
    }

    /// Goes back to just after so many moves. Redo leads forward again.
    pub fn rewind(&mut self, moves: usize) {
        let round = &mut self.rounds.current;
        let played = moves.min(round.played);
        // Undo and redo must be able to stop here too, even in the middle of joined moves.
        if let Some(next) = Arc::make_mut(&mut round.steps).get_mut(played) {
            next.is_joined = false;
        }
        self.go_to(played);
    }

    fn go_to(&mut self, played: usize) {
        self.rounds.current.played = played;
        self.game = self.checkpoints.replay(&self.rounds.current);
    }

    fn cross(&mut self, crossing: Crossing) -> bool {
        let has_crossed = self.rounds.cross(crossing);
        if has_crossed {
            self.enter_round();
        }
        has_crossed
    }

    fn enter_round(&mut self) {
        self.checkpoints = Checkpoints::default();
        self.go_to(self.rounds.current.played);
    }
}

impl<G: Game + Default> Default for History<G> {
    fn default() -> Self {
        Self::new(G::default())
    }
}
