//! The daily challenge, as this week and as a month.

use crate::controller::app::games::GameKind;
use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Offer, words};
use crate::play::{Date, Stars};
use crate::store::{Challenge, Records};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Week {
    /// What kind today's challenge is.
    pub title: String,
    pub streak: String,
    pub days: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Calendar {
    pub game: GameKind,
    pub week: Week,
    /// Each game, and whether its challenge of today is won.
    pub ticks: Vec<(GameKind, bool)>,
    pub copy: Option<Offer>,
    /// Any day of it.
    pub month: Date,
    /// They begin on a Monday.
    pub days: Vec<Day>,
    pub earlier: Command,
    /// None in this month.
    pub later: Option<Command>,
}

/// One day of one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Day {
    pub date: Date,
    pub title: String,
    pub stars: Stars,
    /// Whether any game's challenge was won in time, which is what a streak takes.
    pub has_tick: bool,
    pub is_today: bool,
    pub is_to_come: bool,
}

/// What has become of a game's challenge. An older Feria dealt another on the same day.
pub(in crate::controller::app) fn challenge(
    game: GameKind,
    records: &Records,
    day: Date,
) -> Option<Challenge> {
    let of_game = records.challenges_of(day).filter(|(key, _)| {
        key.deal()
            .is_some_and(|deal| GameKind::of_deal(&deal) == game)
    });
    of_game
        .map(|(_, challenge)| challenge)
        .max_by_key(|challenge| challenge.stars)
}

impl Day {
    fn of(game: GameKind, records: &Records, date: Date, today: Date) -> Self {
        let (_, title) = (game.descriptor().daily)(date);
        Self {
            date,
            title,
            stars: challenge(game, records, date)
                .map_or_else(Stars::default, |challenge| challenge.stars),
            has_tick: records.has_tick(date),
            is_today: date == today,
            is_to_come: date > today,
        }
    }
}

impl Week {
    pub(super) fn of(game: GameKind, records: &Records, today: Date) -> Self {
        let (_, title) = (game.descriptor().daily)(today);
        Self {
            title,
            streak: words::streak(records.daily_streak(today)),
            days: today
                .week()
                .map(|date| Day::of(game, records, date, today))
                .collect(),
        }
    }
}

impl Calendar {
    pub(super) fn of(game: GameKind, records: &Records, month: Date, today: Date) -> Self {
        let turn_to = |day| Command::ShowPlayPage(PlayPart::Daily(Some(day)));
        let next_month = month.last_of_month().plus_days(1);
        let copy = Offer::new(tr!("Copy Result"), Command::CopyDaily(today));
        Self {
            game,
            week: Week::of(game, records, today),
            ticks: GameKind::all()
                .map(|game| (game, records.is_ticked(today, game.name())))
                .collect(),
            copy: records.has_tick(today).then_some(copy),
            month,
            days: month
                .month()
                .map(|date| Day::of(game, records, date, today))
                .collect(),
            earlier: turn_to(month.first_of_month().day_before()),
            later: (next_month <= today).then(|| turn_to(next_month)),
        }
    }
}
