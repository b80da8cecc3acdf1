//! What a move leads to: a sound, and at the end a record.

use crate::bulls::{Attempt, Escape, Leg, Level, Limit, Move, Outcome, Run};
use crate::controller::shared::{Job, Sound};
use crate::play::{Ending, Finish, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(run: &Run) -> Option<Sound> {
    let mut bulls = run.map().bulls().iter();
    let is_chased = bulls.any(|bull| bull.sees(run.map().runner(), run.streets()));
    match (run.last_move()?, run.outcome()) {
        (Move::Toggle(_), _) => None,
        (_, Outcome::Escaped) => Some(Sound::Win),
        (_, Outcome::Gored) => Some(Sound::Loss),
        _ if is_chased && run.turns() > run.parameters().head_start => Some(Sound::Hooves),
        _ => Some(Sound::Step),
    }
}

/// None for streets that are no fair test of any level.
pub(super) fn level(attempt: &Attempt) -> Option<Level> {
    let is_full_size = Limit::DEFAULT_SIZE.fits_in(attempt.run.streets().size());
    let is_fair = attempt.is_dealt && !attempt.is_edited() && is_full_size;
    Level::of(attempt.run.parameters()).filter(|_| is_fair)
}

/// None while the run goes on, or once its streets have been changed after the end.
pub(super) fn record(history: &History<Attempt>, par: Option<usize>) -> Option<Record> {
    let attempt = history.game();
    let ending = match attempt.run.outcome() {
        _ if attempt.fresh_edits() > 0 => return None,
        Outcome::Running => return None,
        Outcome::Escaped => Ending::Won,
        Outcome::Gored => Ending::Lost,
    };
    let (deal, is_edited) = (DealKey::of_bulls(history.start()), attempt.is_edited());
    Some(Record {
        category: match (attempt.leg, level(attempt)) {
            (Some(_), _) if !is_edited => Category::Tour,
            (_, Some(level)) => Category::Streets(level),
            (_, None) => Category::CustomStreets,
        },
        deal: Some(if is_edited { deal.edited() } else { deal }),
        chapter: attempt.leg.map(Leg::name),
        finish: Finish {
            ending,
            moves: attempt.run.turns(),
            par,
            is_assisted: history.is_assisted() || is_edited,
        },
    })
}

/// Finds the par of a win, whatever the player has gone on to by then.
pub(super) fn find_par(start: Run, mut record: Record) -> Job<Record> {
    Job::new(move |cancel| {
        record.finish.par = Escape::find(&start, cancel)?.route().map(<[_]>::len);
        Ok(record)
    })
}
