//! What a move leads to: a sound, and at the end a record.

use crate::bulls::{Attempt, Leg, Move, Outcome, Run, RunSetUp, Survey};
use crate::controller::shared::{Job, Sound};
use crate::play::{Ending, Finish, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(run: &Run) -> Option<Sound> {
    let mut bulls = run.map().bulls().iter();
    let is_chased = bulls.any(|bull| bull.sees(run.map().runner(), run.streets()));
    match (run.last_move()?, run.outcome()) {
        (Move::Toggle(_) | Move::ToggleStray(_), _) => None,
        (_, Outcome::Escaped) => Some(Sound::Win),
        (_, Outcome::Gored) => Some(Sound::Loss),
        _ if is_chased && run.turns() > run.parameters().head_start => Some(Sound::Hooves),
        _ => Some(Sound::Step),
    }
}

/// None for streets that are no fair test of any level.
fn fair_deal(attempt: &Attempt) -> Option<RunSetUp> {
    (attempt.dealt).filter(|dealt| dealt.counts_for_level() && !attempt.is_edited())
}

/// None while the run goes on, or once its streets have been changed after the end.
pub(super) fn record(history: &History<Attempt>, survey: Option<&Survey>) -> Option<Record> {
    let attempt = history.game();
    let ending = match attempt.run.outcome() {
        _ if attempt.fresh_edits() > 0 => return None,
        Outcome::Running => return None,
        Outcome::Escaped => Ending::Won,
        Outcome::Gored => Ending::Lost,
    };
    let (deal, is_edited) = (DealKey::of_bulls(history.start()), attempt.is_edited());
    Some(Record {
        category: match (attempt.leg, fair_deal(attempt)) {
            (Some(leg), _) if !is_edited => Category::Tour(leg.tour()),
            (_, Some(dealt)) => Category::Streets(dealt.mode, dealt.level),
            (_, None) => Category::CustomStreets,
        },
        deal: Some(if is_edited { deal.edited() } else { deal }),
        chapter: attempt.leg.map(Leg::name),
        finish: Finish {
            ending,
            moves: attempt.run.turns(),
            par: survey.and_then(Survey::par),
            margin: survey.map_or(0, |survey| survey.margin),
            is_assisted: history.is_assisted() || is_edited,
        },
    })
}

/// Finds the par of a win, whatever the player has gone on to by then.
pub(super) fn find_par(start: Run, mut record: Record) -> Job<Record> {
    Job::new(move |cancel| {
        let survey = Survey::of(&start, cancel)?;
        (record.finish.par, record.finish.margin) = (survey.par(), survey.margin);
        Ok(record)
    })
}
