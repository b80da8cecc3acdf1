//! A run with all that its coach has found, as it is shown.

use super::coach::{Coach, Survey};
use super::dealer::RunSetUp;
use super::{aids, scene, status};
use crate::bulls::{Attempt, Hint, Leg, Level, Outcome};
use crate::controller::view::{Scene, Status, words};
use crate::play::{Finish, Game};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BullsPanel {
    pub moves: String,
    pub seed: String,
    /// The level of new streets. None for custom parameters.
    pub level: Option<Level>,
    pub shows_pad: bool,
    pub shows_go_back: bool,
    pub shows_replays: bool,
    pub shows_next_leg: bool,
    pub can_replay_par: bool,
}

impl BullsPanel {
    pub(super) fn of(Attempt { run, leg, .. }: &Attempt, coach: &Coach, wanted: RunSetUp) -> Self {
        let on_board = coach.replay.as_ref().map_or(run, |replay| &replay.run);
        let par = coach.survey.as_ref().and_then(Survey::par);
        let may_go_back = matches!(coach.hint, Some(Hint::GoBack { .. }));
        Self {
            moves: words::move_and_par(on_board.turns(), par),
            seed: tr!("Seed: {seed}", seed = run.seed()),
            level: Level::of(wanted.parameters),
            shows_pad: !run.is_over() && !may_go_back,
            shows_go_back: may_go_back,
            shows_replays: run.is_over() && !may_go_back,
            shows_next_leg: run.outcome() == Outcome::Escaped && leg.and_then(Leg::next).is_some(),
            can_replay_par: par.is_some(),
        }
    }
}

pub(super) fn scene(attempt: &Attempt, coach: &Coach, shows_aids: bool) -> Scene {
    if let Some(replay) = &coach.replay {
        return scene::scene(&replay.run, shows_aids);
    }
    let run = &attempt.run;
    let mut scene = scene::scene(run, shows_aids);
    if let Some(Hint::Route(route)) = &coach.hint
        && let Some(&next) = route.first()
    {
        aids::add_hint(run, next, &mut scene.cells);
    }
    if run.is_over() {
        let par = coach.par_route().unwrap_or_default();
        aids::add_routes(run, attempt.path(), par, &mut scene.cells);
    }
    scene
}

pub(super) fn status(attempt: &Attempt, coach: &Coach, finish: Option<Finish>) -> Status {
    match (&coach.replay, &coach.hint) {
        (Some(_), _) => Status {
            headline: tr!("Replaying…").into(),
            detail: tr!("Press the button again to stop.").into(),
        },
        (None, Some(hint)) => status::hint(hint, attempt.run.turns()),
        (None, None) => status::status(attempt, coach.survey.as_ref(), finish),
    }
}

/// A map of the tour opens with its lesson in the place of what is near, which is still spoken.
pub(super) fn aside(Attempt { run, leg, .. }: &Attempt) -> Option<String> {
    (leg.is_some() && run.last_move().is_none()).then(|| status::surroundings(run))
}
