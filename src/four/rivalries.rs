//! The lasting score of each pair: two people, or a person and a computer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MatchScore, Players};

/// By [`Players::pair`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rivalries(BTreeMap<String, Rivalry>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rivalry {
    /// As they were in their last game.
    players: Players,
    score: MatchScore,
    /// The pair that played last has the highest.
    turn: u64,
}

impl Rivalries {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn score(&self, players: &Players) -> MatchScore {
        match self.0.get(&players.pair()) {
            None => MatchScore::default(),
            Some(known) if known.players.is_host_first() == players.is_host_first() => known.score,
            Some(Rivalry { score, .. }) => MatchScore {
                host: score.guest,
                guest: score.host,
                ties: score.ties,
            },
        }
    }

    /// The pair that played last comes first.
    pub fn recent(&self) -> impl Iterator<Item = &Players> {
        let mut all: Vec<_> = self.0.values().collect();
        all.sort_by_key(|rivalry| Reverse(rivalry.turn));
        all.into_iter().map(|rivalry| &rivalry.players)
    }

    pub fn add(&mut self, players: &Players, games: MatchScore) {
        self.set(
            players,
            self.score(players).combined(games, u32::saturating_add),
        );
    }

    pub fn take_back(&mut self, players: &Players, games: MatchScore) {
        self.set(
            players,
            self.score(players).combined(games, u32::saturating_sub),
        );
    }

    /// For games that were played before the names were given.
    pub fn hand_over(&mut self, from: &Players, to: &Players, games: MatchScore) {
        let games = self.score(from).combined(games, u32::min);
        self.take_back(from, games);
        self.add(to, games);
    }

    fn set(&mut self, players: &Players, score: MatchScore) {
        self.0.remove(&players.pair());
        if score.games() > 0 {
            let last = self.0.values().map(|rivalry| rivalry.turn).max();
            let rivalry = Rivalry {
                players: players.clone(),
                score,
                turn: last.map_or(0, |last| last.saturating_add(1)),
            };
            self.0.insert(players.pair(), rivalry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::{Colour, Level, Outcome, Strength};

    fn players(host: &str, guest: &str, opponent: Option<Level>) -> Players {
        Players::new([host.into(), guest.into()].into(), opponent)
    }

    #[test]
    fn a_pair_is_the_same_in_any_order_and_case_and_adaptive_at_any_strength() {
        let adaptive = |steps| Some(Level::Adaptive(Strength::FIRST.moved(steps)));
        let mut rivalries = Rivalries::default();
        for winner in [
            players("Ana", "Ben", None),
            players("Ana", "Ben", adaptive(0)),
            players("ben", "ANA", None),
            players("Ana", "", adaptive(1)),
            players("Ben", "", adaptive(1)),
            players("Ana", "Ben", None),
        ] {
            rivalries.add(&winner, MatchScore::of(Outcome::Win(Colour::Red), &winner));
        }
        let wins = |players| {
            let score = rivalries.score(&players);
            (score.host, score.guest)
        };
        assert_eq!(wins(players("Ben", "Ana", None)), (1, 2));
        assert_eq!(wins(players("Ana", "Cris", adaptive(5))), (2, 0));
        assert_eq!(wins(players("Ana", "Cris", None)), (0, 0));
        let recent = Vec::from_iter(rivalries.recent().map(|pair| (pair.host(), pair.guest())));
        assert_eq!(
            recent,
            [("Ana", "Ben"), ("Ben", "Gaitero"), ("Ana", "Gaitero")]
        );
    }
}
