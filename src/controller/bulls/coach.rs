//! What the solver does during a run: the par, the grade, hints, the move that doomed it, and replays.

use std::collections::VecDeque;
use std::time::Duration;

use crate::bulls::{Hint, Move, Run, Survey};
use crate::controller::shared::{Answer, Delay, Job, JobSlot};
use crate::play::Game;

const REPLAY_TURN: Duration = Duration::from_millis(420);

/// A run that is on the board in place of the game.
pub(super) struct Replay {
    pub run: Run,
    moves_left: VecDeque<Move>,
}

#[derive(Default)]
pub(super) struct Coach {
    /// The start that `survey` is about, or will be.
    surveyed: Option<Run>,
    pub survey: Option<Survey>,
    surveying: JobSlot,
    pub hint: Option<Hint>,
    /// Hints keep to it while it still leads out.
    last_route: Vec<Move>,
    /// After a goring, where the last escape was.
    pub doom: Option<Hint>,
    finding_doom: JobSlot,
    pub replay: Option<Replay>,
    /// Whether the player has asked to see the par route.
    pub shows_par: bool,
    /// A hint, a replay or a deal. Each of them, and any move, calls off the one before.
    pub request: JobSlot,
}

impl Coach {
    /// Forgets all about the position before. Other streets need another survey.
    pub fn follow(&mut self, run: &Run) -> Option<Job<Answer<Survey>>> {
        self.request.cancel();
        self.finding_doom.cancel();
        (self.hint, self.doom, self.replay, self.shows_par) = (None, None, None, false);
        let start = run.restarted(run.parameters());
        if self.surveyed.as_ref() == Some(&start) {
            return None;
        }
        (self.surveyed, self.survey) = (Some(start.clone()), None);
        Some(
            self.surveying
                .start(move |cancel| Survey::of(&start, cancel)),
        )
    }

    pub fn par(&self) -> Option<usize> {
        self.survey.as_ref()?.par()
    }

    pub fn par_route(&self) -> Option<&[Move]> {
        self.survey.as_ref()?.escape.route()
    }

    pub fn find_hint(&mut self, start: Run, moves: Vec<Move>) -> Job<Answer<Hint>> {
        let earlier = self.last_route.clone();
        self.replay = None;
        self.request
            .start(move |cancel| Hint::find(&start, &moves, &earlier, cancel))
    }

    pub fn find_doom(&mut self, start: Run, moves: Vec<Move>) -> Job<Answer<Hint>> {
        (self.finding_doom).start(move |cancel| Hint::find(&start, &moves, &[], cancel))
    }

    /// How many moves are left after going back to the last escape, if that has been found.
    pub fn way_back(&self) -> Option<usize> {
        match self.hint.as_ref().or(self.doom.as_ref()) {
            Some(&Hint::GoBack { moves, .. }) => Some(moves),
            _ => None,
        }
    }

    pub fn set_hint(&mut self, hint: Hint) {
        if let Hint::Route(route) = &hint {
            self.last_route.clone_from(route);
        }
        self.hint = Some(hint);
    }

    pub fn start_replay(&mut self, run: Run, moves: Vec<Move>) -> Job<Answer<()>> {
        let moves_left = moves.into();
        self.replay = Some(Replay { run, moves_left });
        self.wait_in_replay()
    }

    pub fn stop_replay(&mut self) {
        self.replay = None;
        self.request.cancel();
    }

    /// Goes on by one turn, with any edits before it. None at the end.
    pub fn continue_replay(&mut self) -> Option<Job<Answer<()>>> {
        let mut replay = self.replay.take()?;
        if replay.moves_left.is_empty() {
            return None;
        }
        while let Some(next) = replay.moves_left.pop_front() {
            replay.run.play(next).expect("a move once accepted replays");
            if !next.is_edit() {
                break;
            }
        }
        self.replay = Some(replay);
        Some(self.wait_in_replay())
    }

    /// The last position stays longer.
    fn wait_in_replay(&mut self) -> Job<Answer<()>> {
        let is_last = (self.replay.as_ref()).is_some_and(|replay| replay.moves_left.is_empty());
        let turns = if is_last { 3 } else { 1 };
        let wait = self.request.start(|_| Ok(()));
        wait.after(Delay::Always(turns * REPLAY_TURN))
    }
}
