//! The solver's jobs: the par, hints, going back, and replays.

use std::time::Duration;

use super::BullsController;
use crate::bulls::{Hint, Move, Outcome, Run, Survey};
use crate::controller::bulls::coach::Replay;
use crate::controller::bulls::view;
use crate::controller::game_loop::{Table, Task};
use crate::controller::shared::Delay;
use crate::play::Game;

/// A hint, a replay or a deal. Each of them calls off the one before.
pub(super) const REQUEST: Task = Task::about_position("request");
const SURVEY: Task = Task::lasting("survey");
const FIND_DOOM: Task = Task::about_position("find doom");
const REPLAY_TURN: Duration = Duration::from_millis(420);

/// The start, and the moves from there to now.
fn played(table: &Table<BullsController>) -> (Run, Vec<Move>) {
    let history = table.history();
    (history.start().run.clone(), history.moves().collect())
}

/// The start of the streets as they are now, edits and all.
fn fresh_start(table: &Table<BullsController>) -> Run {
    let run = &table.game().run;
    run.restarted(run.parameters())
}

impl BullsController {
    /// Does nothing unless the streets have changed.
    pub(super) fn survey(&mut self, table: &mut Table<Self>) {
        let start = fresh_start(table);
        if self.coach.surveyed.as_ref() == Some(&start) {
            return;
        }
        self.coach.surveyed = Some(start.clone());
        self.coach.survey = None;
        table.run(
            SURVEY,
            move |cancel| Survey::of(&start, cancel),
            |this, survey, table| {
                this.coach.survey = Some(survey);
                table.narrator.resume();
            },
        );
    }

    pub(super) fn find_doom(&mut self, table: &mut Table<Self>) {
        let (start, moves) = played(table);
        table.run(
            FIND_DOOM,
            move |cancel| Hint::find(&start, &moves, &[], cancel),
            |this, doom, _| this.coach.doom = Some(doom),
        );
    }

    pub(super) fn hint(&mut self, table: &mut Table<Self>) {
        if table.game().is_over() && self.coach.replay.is_some() {
            self.stop_replay(table);
        } else if table.game().is_over() {
            // After a goring, the card has all that there is to say.
            table.show_card();
        } else {
            self.coach.replay = None;
            let (start, moves) = played(table);
            let last_route = self.coach.last_route.clone();
            table.run(
                REQUEST,
                move |cancel| Hint::find(&start, &moves, &last_route, cancel),
                Self::give_hint,
            );
        }
    }

    fn give_hint(&mut self, hint: Hint, table: &mut Table<Self>) {
        // A hint that finds no step to take costs nothing.
        if let Hint::Route(_) = hint {
            table.mark_assisted();
        }
        table.note = view::way_back(&hint);
        self.coach.set_hint(hint);
        table.narrator.announce();
    }

    /// Someone who had asked for a hint gets the next one too.
    pub(super) fn go_back(&mut self, table: &mut Table<Self>) {
        if let Some(moves) = self.coach.way_back() {
            table.rewind(moves);
            if self.coach.hint.is_some() {
                self.hint(table);
            }
        }
    }

    pub(super) fn replay_run(&mut self, table: &mut Table<Self>) {
        let (start, moves) = played(table);
        self.show_replay(Replay::new(start, moves), table);
    }

    pub(super) fn replay_best(&mut self, table: &mut Table<Self>) {
        let Some(route) = self.coach.best_route().map(<[_]>::to_vec) else {
            return;
        };
        // A run that is won keeps the stars that it earned.
        if table.game().run.outcome() != Outcome::Escaped {
            table.mark_assisted();
        }
        self.coach.shows_best = true;
        self.show_replay(Replay::new(fresh_start(table), route), table);
    }

    fn show_replay(&mut self, replay: Replay, table: &mut Table<Self>) {
        // The last position stays longer.
        let turns = if replay.is_at_end() { 3 } else { 1 };
        let pause = Delay::Always(turns * REPLAY_TURN);
        table.wait(REQUEST.after(pause), Self::continue_replay);
        table.cursor.lead_to(replay.run.map().runner());
        table.animate();
        self.coach.replay = Some(replay);
    }

    fn continue_replay(&mut self, table: &mut Table<Self>) {
        match self.coach.replay.take() {
            Some(mut replay) if !replay.is_at_end() => {
                replay.play_turn();
                self.show_replay(replay, table);
            }
            _ => self.stop_replay(table),
        }
    }

    pub(super) fn stop_replay(&mut self, table: &mut Table<Self>) {
        self.coach.replay = None;
        table.cancel(REQUEST);
        table.refresh();
    }
}
