//! What a move leads to: a sound, and at the end a record.

use super::figures;
use crate::bulls::{BullsGame, Move, Origin, Outcome, Survey};
use crate::controller::shared::Sound;
use crate::pack::BuiltIn;
use crate::play::{Ending, Finish, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(game: &BullsGame, win: Sound) -> Option<Sound> {
    let run = &game.run;
    let mut bulls = run.map().bulls().iter();
    let is_chased = bulls.any(|bull| bull.sees(run.map().runner(), run.streets()));
    match (run.last_move()?, run.outcome()) {
        (Move::Toggle(_) | Move::ToggleStray(_), _) => None,
        (_, Outcome::Escaped) => Some(win),
        (_, Outcome::Gored) => Some(Sound::Loss),
        _ if figures::is_rocket_up(run) => Some(Sound::Rocket),
        _ if figures::sightings(run).next().is_some() => Some(Sound::Snort),
        _ if is_chased && run.turns() > run.parameters().head_start => Some(Sound::Hooves),
        _ => Some(Sound::Step),
    }
}

/// Edited streets are no fair test of any level.
fn category(game: &BullsGame) -> Category {
    match game.origin {
        _ if game.is_edited() => Category::CustomStreets,
        Origin::Campaign(level) => Category::Campaign(level.campaign),
        Origin::Dealt(dealt) if dealt.counts_for_level() => {
            Category::Streets(dealt.mode, dealt.level)
        }
        _ => Category::CustomStreets,
    }
}

/// Where the solver has found no escape, the player's own sets the par.
pub(super) fn par(survey: &Survey, game: &BullsGame) -> usize {
    survey.par.unwrap_or(game.run.turns())
}

/// None while the run goes on, or once its streets have been changed after the end.
pub(super) fn record(history: &History<BullsGame>, survey: Option<&Survey>) -> Option<Record> {
    let game = history.game();
    let ending = match game.run.outcome() {
        _ if game.fresh_edits() > 0 => return None,
        Outcome::Running => return None,
        Outcome::Escaped => Ending::Won,
        Outcome::Gored => Ending::Lost,
    };
    let deal = DealKey::of_bulls(history.start());
    let is_edited = game.is_edited();
    Some(Record {
        category: category(game),
        deal: Some(if is_edited { deal.edited() } else { deal }),
        chapter: game.built_in().map(BuiltIn::name),
        finish: Finish {
            ending,
            moves: game.run.turns(),
            par: survey.map(|survey| par(survey, game)),
            is_assisted: history.is_assisted() || is_edited,
        },
    })
}
