//! What the solver does during a run: the par, the grade, hints and replays.

use std::cell::RefCell;
use std::time::Duration;

use adw::subclass::prelude::*;

use super::MazeGuiPane;
use crate::bulls::{Escape, Grade, Hint, Move, Run};
use crate::play::Game;
use crate::ui::job::{Job, think};
use crate::ui::pane::Pane;

const GRADING_RUNS: usize = 50;
const REPLAY_TURN: Duration = Duration::from_millis(420);

/// What is known about some streets, from their start.
#[derive(Clone)]
pub(super) struct Survey {
    pub escape: Escape,
    pub grade: Grade,
}

impl Survey {
    pub fn par(&self) -> Option<usize> {
        self.escape.route().map(<[_]>::len)
    }
}

#[derive(Default)]
pub(super) struct Coach {
    /// The start that `survey` is about, or will be.
    surveyed: RefCell<Option<Run>>,
    pub survey: RefCell<Option<Survey>>,
    surveying: Job,
    pub hint: RefCell<Option<Hint>>,
    last_route: RefCell<Vec<Move>>,
    /// The moment of a replay that is on the board in place of the game.
    pub replayed: RefCell<Option<Run>>,
    /// A hint, a replay or a deal, which any move calls off.
    pub errand: Job,
}

impl MazeGuiPane {
    pub(super) fn restart_coach(&self) {
        let (coach, run) = (&self.imp().coach, self.run());
        coach.errand.stop();
        coach.hint.take();
        coach.replayed.take();
        let start = run.restarted(run.parameters());
        if coach.surveyed.replace(Some(start.clone())).as_ref() != Some(&start) {
            coach.survey.take();
            coach.surveying.start(self.clone().survey(start));
        }
    }

    async fn survey(self, start: Run) {
        let survey = think(move |cancel| {
            Ok(Survey {
                escape: Escape::find(&start, cancel)?,
                grade: Grade::of(&start, GRADING_RUNS, cancel)?,
            })
        });
        let survey = survey.await;
        self.imp().coach.survey.replace(Some(survey));
        self.show_findings();
    }

    fn played(&self) -> (Run, Vec<Move>) {
        let history = self.history().borrow();
        (history.start().run.clone(), history.moves().collect())
    }

    pub(super) fn find_hint(&self) {
        let (pane, (start, moves)) = (self.clone(), self.played());
        let coach = &self.imp().coach;
        let earlier = coach.last_route.borrow().clone();
        coach.replayed.take();
        coach.errand.start(async move {
            let hint = think(move |cancel| Hint::find(&start, &moves, &earlier, cancel)).await;
            let coach = &pane.imp().coach;
            if let Hint::Route(route) = &hint {
                coach.last_route.replace(route.clone());
            }
            coach.hint.replace(Some(hint));
            pane.show_findings();
        });
    }

    pub(super) fn go_back(&self) {
        if let Some(Hint::GoBack { moves, .. }) = self.imp().coach.hint.take() {
            self.history().borrow_mut().rewind(moves);
            self.show_change(false);
            self.find_hint();
        }
    }

    pub(super) fn replay_own(&self) {
        let (start, moves) = self.played();
        self.start_or_stop_replay(start, moves);
    }

    pub(super) fn replay_par(&self) {
        let (run, survey) = (self.run(), self.imp().coach.survey.borrow().clone());
        if let Some(Escape::Found(route)) = survey.map(|survey| survey.escape) {
            self.start_or_stop_replay(run.restarted(run.parameters()), route);
        }
    }

    fn start_or_stop_replay(&self, start: Run, moves: Vec<Move>) {
        let coach = &self.imp().coach;
        match coach.replayed.take() {
            Some(_) => self.show_change(false),
            None => coach.errand.start(self.clone().replay(start, moves)),
        }
    }

    async fn replay(self, mut run: Run, moves: Vec<Move>) {
        let replayed = &self.imp().coach.replayed;
        for next in std::iter::once(None).chain(moves.into_iter().map(Some)) {
            next.inspect(|&next| run.play(next).expect("a move once accepted replays"));
            replayed.replace(Some(run.clone()));
            self.stage().set_animated(true);
            self.show_findings();
            if !matches!(next, Some(Move::Toggle(_))) {
                glib::timeout_future(REPLAY_TURN).await;
            }
        }
        glib::timeout_future(2 * REPLAY_TURN).await;
        replayed.take();
        self.show_all(false);
    }
}
