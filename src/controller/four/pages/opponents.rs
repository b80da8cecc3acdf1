//! Whom a match can be played against: the recent pairs of people, and the six computers.

use std::collections::HashSet;

use crate::controller::four::input::FourInput;
use crate::controller::four::players::{self, players_against};
use crate::controller::view::{Face, Offer};
use crate::four::{Level, Match, Players, Rivalries};
use crate::text::tr;

const MOST_RECENT_PAIRS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpponentsPage {
    /// For the players of the match in hand.
    pub naming: Offer,
    pub people: Vec<Rival>,
    pub computers: Vec<Rival>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rival {
    pub offer: Offer,
    /// A computer's face, its name and its level.
    pub character: Option<(Face, &'static str, &'static str)>,
    pub line: Option<&'static str>,
    /// None before their first game.
    pub score: Option<String>,
    /// Whether theirs is the match in hand.
    pub is_current: bool,
}

impl OpponentsPage {
    pub(in crate::controller::four) fn of(standing: &Match, rivalries: &Rivalries) -> Self {
        let rival = |label: String, players: Players| Rival {
            character: players
                .opponent
                .map(|level| (players::face(level), level.character(), level.title())),
            line: players.opponent.map(about),
            score: (rivalries.score(&players).games() > 0)
                .then(|| players::score(&players, rivalries)),
            is_current: players.pair() == standing.players.pair(),
            offer: Offer::new(label, FourInput::Match(players)),
        };
        let mut people: Vec<_> = recent_pairs(standing, rivalries)
            .map(|pair| rival(players::pair(&pair), pair))
            .collect();
        people.push(Rival {
            line: Some(tr!("Take turns at one screen.")),
            ..rival(tr!("Two Players").into(), Players::default())
        });
        people.push(Rival {
            offer: Offer::new(tr!("New Pair…"), FourInput::AskForNewPair),
            character: None,
            line: Some(tr!("Give your names, and keep a score of your own.")),
            score: None,
            is_current: false,
        });
        let computer = |level: Level| {
            rival(
                level.character_with_title(),
                players_against(Some(level), standing, rivalries),
            )
        };
        Self {
            naming: Offer::new(tr!("Names…"), FourInput::AskForNames),
            people,
            computers: Level::six(standing.adaptive_strength())
                .map(computer)
                .collect(),
        }
    }
}

/// Those with a game to finish come first. Of the others, the one who had Black last time begins.
fn recent_pairs(standing: &Match, rivalries: &Rivalries) -> impl Iterator<Item = Players> {
    let seated = [&standing.players]
        .into_iter()
        .chain(standing.waiting_pairs());
    let swapped = rivalries.recent().map(|pair| Players {
        hosts_colour: pair.hosts_colour.other(),
        ..pair.clone()
    });
    let mut listed = HashSet::new();
    let all = seated.cloned().chain(swapped);
    all.filter(move |pair| {
        pair.opponent.is_none() && pair.are_named() && listed.insert(pair.pair())
    })
    .take(MOST_RECENT_PAIRS)
}

fn about(level: Level) -> &'static str {
    match level {
        Level::Beginner => tr!("Loves to drop the discs, and misses a lot."),
        Level::Easy => tr!("Sees most threats, but plans nothing."),
        Level::Medium => tr!("Looks a few moves ahead."),
        Level::Hard => tr!("Looks far ahead, and sets traps."),
        Level::Perfect => tr!("Never makes a mistake."),
        Level::Adaptive(_) => tr!("Gets stronger when you win, and weaker when you lose."),
    }
}
