//! A match: game after game between the same two players, at one sitting.

use std::cmp::Ordering;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Column, Computer, Level, Outcome, Players, Strength};
use crate::play::Seed;

const MOST_UNFINISHED: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Match {
    #[serde(flatten)]
    pub players: Players,
    /// At this sitting, which is what Adaptive goes by. The score on show is the pair's lasting one.
    pub score: MatchScore,
    /// Where Adaptive takes up again, after matches against others.
    adaptive: Strength,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adjourned: Option<Adjourned>,
    /// The games that other pairs left when they gave up their seats, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unfinished: Vec<(Players, Adjourned)>,
    /// Whether its games are in the pair's lasting score, which release 0.1.0 did not have.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_recorded: bool,
}

/// A game of the match that was left for a puzzle, a game that does not count, or another match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Adjourned {
    pub moves: Vec<Column>,
    pub seed: Seed,
    pub is_assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchScore {
    pub host: u32,
    pub guest: u32,
    pub ties: u32,
}

impl MatchScore {
    /// That of one game.
    pub fn of(outcome: Outcome, players: &Players) -> Self {
        Self {
            host: (outcome == Outcome::Win(players.hosts_colour)).into(),
            guest: (outcome == Outcome::Win(players.hosts_colour.other())).into(),
            ties: (outcome == Outcome::Tie).into(),
        }
    }

    pub fn games(self) -> usize {
        self.host as usize + self.guest as usize + self.ties as usize
    }

    /// Wins with wins, and ties with ties.
    pub(super) fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            host: combine(self.host, other.host),
            guest: combine(self.guest, other.guest),
            ties: combine(self.ties, other.ties),
        }
    }
}

impl Default for Match {
    fn default() -> Self {
        Self {
            players: Players::default(),
            score: MatchScore::default(),
            adaptive: Strength::FIRST,
            adjourned: None,
            unfinished: Vec::new(),
            is_recorded: false,
        }
    }
}

impl Match {
    /// For a new game between these players. A game that others have adjourned goes on waiting.
    pub fn anew(&self, players: Players) -> Self {
        let mut unfinished = self.unfinished.clone();
        if let Some(game) = &self.adjourned {
            unfinished.retain(|(own, _)| own.pair() != self.players.pair());
            unfinished.push((self.players.clone(), game.clone()));
        }
        unfinished.retain(|(own, _)| own.pair() != players.pair());
        unfinished.drain(..unfinished.len().saturating_sub(MOST_UNFINISHED));
        Self {
            players,
            adaptive: self.adaptive_strength(),
            unfinished,
            is_recorded: self.is_recorded,
            ..Self::default()
        }
    }

    /// Those who have left a game unfinished, the latest first.
    pub fn waiting_pairs(&self) -> impl Iterator<Item = &Players> {
        self.unfinished.iter().rev().map(|(players, _)| players)
    }

    /// The match of these players, if they have left a game unfinished.
    pub fn resumed_by(&self, players: &Players) -> Option<Self> {
        let mut unfinished = self.unfinished.iter();
        let (players, game) = unfinished.find(|(own, _)| own.pair() == players.pair())?;
        Some(Self {
            adjourned: Some(game.clone()),
            ..self.anew(players.clone())
        })
    }

    /// Such a game no longer waits for those who left it.
    pub fn take_over(&mut self, moves: &[Column]) {
        self.unfinished.retain(|(_, game)| game.moves != moves);
    }

    pub fn has_begun(&self) -> bool {
        self.score.games() > 0 || self.adjourned.is_some()
    }

    pub fn adaptive_strength(&self) -> Strength {
        match self.players.opponent {
            Some(Level::Adaptive(strength)) => strength,
            _ => self.adaptive,
        }
    }

    pub(super) fn computer(&self, seed: Seed) -> Option<Computer> {
        Some(Computer {
            level: self.players.opponent?,
            colour: self.players.hosts_colour.other(),
            seed,
        })
    }

    /// With a game counted, and the colours swapped for the next.
    pub(super) fn after(&self, outcome: Outcome) -> Self {
        let game = MatchScore::of(outcome, &self.players);
        let mut next = self.clone();
        next.score = self.score.combined(game, u32::saturating_add);
        next.players.hosts_colour = self.players.hosts_colour.other();
        if let Some(Level::Adaptive(strength)) = &mut next.players.opponent {
            // It moves twice as far if the winner was ahead already.
            let lead = self.score.host.cmp(&self.score.guest);
            *strength = strength.moved(match (game.host.cmp(&game.guest), lead) {
                (Ordering::Equal, _) => 0,
                (Ordering::Greater, Ordering::Greater) => 2,
                (Ordering::Greater, _) => 1,
                (Ordering::Less, Ordering::Less) => -2,
                (Ordering::Less, _) => -1,
            });
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::Colour;

    #[test]
    fn the_score_follows_the_players_as_they_swap_colours() {
        let red = Outcome::Win(Colour::Red);
        let games = [red, red, Outcome::Tie, red];
        let played = games
            .into_iter()
            .fold(Match::default(), |so_far, game| so_far.after(game));
        let MatchScore { host, guest, ties } = played.score;
        assert_eq!(
            (host, guest, ties, played.players.hosts_colour),
            (1, 2, 1, Colour::Red)
        );
    }
}
