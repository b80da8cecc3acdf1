//! Undo, redo and starting over, for any game.

use std::mem;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::text::tr;

#[derive(Clone, Serialize, Deserialize)]
struct Step<M> {
    #[serde(rename = "move")]
    next: M,
    /// Whether it is undone and redone together with the one before.
    #[serde(rename = "joined", default, skip_serializing_if = "std::ops::Not::not")]
    is_joined: bool,
}

/// A start and the moves played from it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Round<G: Game> {
    start: G,
    steps: Vec<Step<G::Move>>,
    /// The steps past this count have been undone.
    played: usize,
    /// Whether the player has had a hint or taken a move back.
    is_assisted: bool,
    /// Whether its result is in the records.
    is_counted: bool,
}

impl<G: Game> Round<G> {
    fn new(start: G) -> Self {
        Self {
            start,
            steps: Vec::new(),
            played: 0,
            is_assisted: false,
            is_counted: false,
        }
    }

    fn replay(&self) -> G {
        let mut game = self.start.clone();
        for step in &self.steps[..self.played] {
            game.play(step.next.clone())
                .expect("a move once accepted replays");
        }
        game
    }

    /// How many steps an undo would leave. A computer's opening move is never undone.
    fn undone(&self) -> Option<usize> {
        self.steps[..self.played]
            .iter()
            .rposition(|step| !step.is_joined)
    }

    /// How many steps a redo would lead to.
    fn redone(&self) -> Option<usize> {
        let (_, rest) = self.steps[self.played..].split_first()?;
        Some(self.played + 1 + rest.iter().take_while(|step| step.is_joined).count())
    }
}

/// A game with its past. It stores moves, not states: games are deterministic,
/// so undo is a replay and throws no new dice.
///
/// Starting over can be undone too. Only one earlier round is kept, so memory
/// does not grow with the number of games.
///
/// Only starts are serialised, so a game's own format need not hold its moves.
#[derive(Clone, Serialize, Deserialize)]
#[serde(
    try_from = "Rounds<G>",
    bound(serialize = "G: Serialize", deserialize = "G: Deserialize<'de>")
)]
pub(crate) struct History<G: Game> {
    #[serde(skip)]
    game: G,
    round: Round<G>,
    earlier: Option<Round<G>>,
    /// The round that was begun, after that was undone.
    later: Option<Round<G>>,
    /// Whether a move has been played since an ending was last taken.
    #[serde(skip)]
    has_new_move: bool,
}

impl<G: Game> History<G> {
    pub fn new(start: G) -> Self {
        Self {
            game: start.clone(),
            round: Round::new(start),
            earlier: None,
            later: None,
            has_new_move: false,
        }
    }

    /// The state now.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn start(&self) -> &G {
        &self.round.start
    }

    /// The moves from the start to the state now.
    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.round.steps[..self.round.played]
            .iter()
            .map(|step| step.next.clone())
    }

    pub fn is_assisted(&self) -> bool {
        self.round.is_assisted
    }

    pub fn mark_assisted(&mut self) {
        self.round.is_assisted = true;
    }

    /// For a game that is over: none if this ending has been taken before, and otherwise
    /// whether it is the round's first.
    pub fn take_ending(&mut self) -> Option<bool> {
        mem::take(&mut self.has_new_move).then(|| !mem::replace(&mut self.round.is_counted, true))
    }

    /// Starts over as [`History::begin`] does, but as the same game for the records.
    pub fn begin_again(&mut self, start: G) {
        let is_counted = self.round.is_counted;
        self.begin(start);
        self.round.is_counted = is_counted;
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
        self.round.steps.truncate(self.round.played);
        self.round.steps.push(Step { next, is_joined });
        self.round.played += 1;
        self.has_new_move = true;
        self.later = None;
        Ok(())
    }

    /// Starts over from `start`: a restart or a new game.
    pub fn begin(&mut self, start: G) {
        self.game = start.clone();
        let left = mem::replace(&mut self.round, Round::new(start));
        if left.undone().is_some() {
            self.earlier = Some(left);
        }
        self.later = None;
    }

    pub fn can_undo(&self) -> bool {
        self.round.undone().is_some() || self.earlier.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.round.redone().is_some() || self.later.is_some()
    }

    pub fn undo(&mut self) {
        if let Some(played) = self.round.undone() {
            self.round.played = played;
            self.mark_assisted();
        } else if let Some(earlier) = self.earlier.take() {
            self.later = Some(mem::replace(&mut self.round, earlier));
            // Redo now leads to the later round, not to moves undone before it began.
            self.round.steps.truncate(self.round.played);
        }
        self.game = self.round.replay();
    }

    /// Goes back to just after so many moves. Redo leads forward again.
    pub fn rewind(&mut self, moves: usize) {
        self.round.played = moves.min(self.round.played);
        // Undo and redo must be able to stop here too, even in the middle of joined moves.
        if let Some(next) = self.round.steps.get_mut(self.round.played) {
            next.is_joined = false;
        }
        self.mark_assisted();
        self.game = self.round.replay();
    }

    pub fn redo(&mut self) {
        if let Some(played) = self.round.redone() {
            self.round.played = played;
        } else if let Some(later) = self.later.take() {
            self.earlier = Some(mem::replace(&mut self.round, later));
        }
        self.game = self.round.replay();
    }
}

/// A history as it is read, before it is known to follow the rules.
#[derive(Deserialize)]
struct Rounds<G: Game> {
    round: Round<G>,
    earlier: Option<Round<G>>,
    later: Option<Round<G>>,
}

impl<G: Game> TryFrom<Rounds<G>> for History<G> {
    type Error = String;

    fn try_from(
        Rounds {
            round,
            earlier,
            later,
        }: Rounds<G>,
    ) -> Result<Self, String> {
        for round in [&round].into_iter().chain(&earlier).chain(&later) {
            let steps = round.steps.iter().map(|step| step.next.clone());
            super::play_through(round.start.clone(), steps)?;
            if round.played > round.steps.len() {
                return Err(tr!("some moves are missing").into());
            }
        }
        Ok(Self {
            game: round.replay(),
            has_new_move: !round.is_counted,
            round,
            earlier,
            later,
        })
    }
}

impl<G: Game + Default> Default for History<G> {
    fn default() -> Self {
        Self::new(G::default())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Collects digits, and refuses zero.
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

    proptest! {
        #![proptest_config(crate::play::seeded_cases(200))]

        #[test]
        fn undo_then_redo_changes_nothing(actions in prop::collection::vec(0..9u8, 0..40)) {
            let mut history = after(&[]);
            for action in actions {
                match action {
                    5 => history.begin(Digits(vec![action])),
                    6 | 7 => history.undo(),
                    8 => history.redo(),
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
}
