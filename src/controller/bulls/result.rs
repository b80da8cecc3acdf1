//! What a move leads to: a sound, and at the end a record.

use super::coach::Survey;
use crate::bulls::{Attempt, Leg, Level, Move, Outcome, Run};
use crate::controller::shared::Sound;
use crate::play::{Ending, Finish, History};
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

pub(super) fn record(history: &History<Attempt>, survey: &Survey) -> Option<Record> {
    let attempt = history.game();
    let ending = match attempt.run.outcome() {
        Outcome::Running => return None,
        Outcome::Escaped => Ending::Won,
        Outcome::Gored => Ending::Lost,
    };
    let category = match (attempt.leg, Level::of(attempt.run.parameters())) {
        (Some(_), _) => Category::Tour,
        (None, Some(level)) => Category::Streets(level),
        (None, None) => Category::CustomStreets,
    };
    Some(Record {
        category,
        chapter: attempt.leg.map(Leg::name),
        finish: Finish {
            ending,
            moves: attempt.run.turns(),
            par: survey.par(),
            is_assisted: history.is_assisted() || attempt.is_edited,
        },
    })
}
