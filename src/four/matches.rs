//! A match: game after game between the same two players, with a running score.

use serde::{Deserialize, Serialize};

use super::{Colour, Column, Computer, Level, Outcome, Strength};
use crate::play::Seed;
use crate::text::printable;

/// The host is the person who plays the computer, or of two people the one who began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Match {
    pub names: PlayerNames,
    /// With none, two people play.
    pub opponent: Option<Level>,
    pub hosts_colour: Colour,
    pub score: MatchScore,
    /// Where Adaptive takes up again, after matches against others.
    adaptive: Strength,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adjourned: Option<Adjourned>,
}

/// A game of the match that was left for a puzzle or a pasted position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Adjourned {
    pub moves: Vec<Column>,
    pub seed: Seed,
    pub is_assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchScore {
    pub host: u16,
    pub guest: u16,
    pub ties: u16,
}

/// The host's and the guest's. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[String; 2]")]
pub(crate) struct PlayerNames([String; 2]);

impl PlayerNames {
    /// In characters. Two must fit in the footer.
    pub const LONGEST: usize = 12;

    pub fn host(&self) -> &str {
        &self.0[0]
    }

    pub fn guest(&self) -> &str {
        &self.0[1]
    }
}

impl From<[String; 2]> for PlayerNames {
    fn from(typed: [String; 2]) -> Self {
        Self(typed.map(|name| {
            let name: String = printable(name.trim()).chars().take(Self::LONGEST).collect();
            name.trim_end().to_owned()
        }))
    }
}

impl MatchScore {
    pub fn games(self) -> usize {
        usize::from(self.host) + usize::from(self.guest) + usize::from(self.ties)
    }
}

impl Default for Match {
    fn default() -> Self {
        Self {
            names: PlayerNames::default(),
            opponent: None,
            hosts_colour: Colour::Red,
            score: MatchScore::default(),
            adaptive: Strength::FIRST,
            adjourned: None,
        }
    }
}

impl Match {
    /// A new match, in which the people keep their names.
    pub fn anew(&self, opponent: Option<Level>, hosts_colour: Colour) -> Self {
        Self {
            names: self.names.clone(),
            opponent,
            hosts_colour,
            score: MatchScore::default(),
            adaptive: self.adaptive_strength(),
            adjourned: None,
        }
    }

    /// A new match whose first game has these players.
    pub fn anew_with(&self, computer: Option<Computer>) -> Self {
        let colour = computer.map_or(Colour::Red, |computer| computer.colour.other());
        self.anew(computer.map(|computer| computer.level), colour)
    }

    pub fn has_begun(&self) -> bool {
        self.score.games() > 0 || self.adjourned.is_some()
    }

    pub fn adaptive_strength(&self) -> Strength {
        match self.opponent {
            Some(Level::Adaptive(strength)) => strength,
            _ => self.adaptive,
        }
    }

    pub(super) fn computer(&self, seed: Seed) -> Option<Computer> {
        Some(Computer {
            level: self.opponent?,
            colour: self.hosts_colour.other(),
            seed,
        })
    }

    /// With a game counted, and the colours swapped for the next.
    pub(super) fn after(&self, outcome: Outcome) -> Self {
        let mut next = self.clone();
        let MatchScore { host, guest, ties } = &mut next.score;
        // Adaptive moves twice as far if the winner was ahead already.
        let (count, steps) = match outcome {
            Outcome::Tie => (ties, 0),
            Outcome::Win(winner) if winner == self.hosts_colour => {
                let steps = if host > guest { 2 } else { 1 };
                (host, steps)
            }
            Outcome::Win(_) => {
                let steps = if guest > host { -2 } else { -1 };
                (guest, steps)
            }
        };
        *count = count.saturating_add(1);
        if let Some(Level::Adaptive(strength)) = &mut next.opponent {
            *strength = strength.moved(steps);
        }
        next.hosts_colour = self.hosts_colour.other();
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_follows_the_players_as_they_swap_colours() {
        let red = Outcome::Win(Colour::Red);
        let games = [red, red, Outcome::Tie, red];
        let played = games
            .into_iter()
            .fold(Match::default(), |so_far, game| so_far.after(game));
        let MatchScore { host, guest, ties } = played.score;
        assert_eq!(
            (host, guest, ties, played.hosts_colour),
            (1, 2, 1, Colour::Red)
        );
    }

    #[test]
    fn names_are_trimmed_cut_and_free_of_control_codes() {
        let names = PlayerNames::from([" Ana\u{1b} ".into(), "María de los Ángeles".into()]);
        assert!(names.host().starts_with("Ana") && !names.host().contains('\u{1b}'));
        assert_eq!(names.guest(), "María de los");
    }
}
