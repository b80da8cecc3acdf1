//! How many of each token lie on a square.

use enum_iterator::Sequence;

use crate::maze::square::Token;

/// Each token at most once, in the order in which they were last laid, and then gaps.
pub(in crate::maze) type DistinctTokens = [Option<Token>; Token::CARDINALITY];

/// Arrays rather than a map, because a million squares can each have one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    tokens: DistinctTokens,
    counts: [u32; Token::CARDINALITY],
}

impl Tally {
    pub fn distinct(&self) -> DistinctTokens {
        self.tokens
    }

    pub fn count(&self, token: Token) -> usize {
        self.place_of(token)
            .map_or(0, |place| self.counts[place] as usize)
    }

    pub fn add(&mut self, token: Token) {
        let count = self.remove(token) + 1;
        let place = self.tokens.iter().flatten().count();
        self.tokens[place] = Some(token);
        self.counts[place] = count;
    }

    /// Returns how many there were.
    pub fn remove(&mut self, token: Token) -> u32 {
        let Some(place) = self.place_of(token) else {
            return 0;
        };
        let count = self.counts[place];
        let last = Token::CARDINALITY - 1;
        self.tokens.copy_within(place + 1.., place);
        self.counts.copy_within(place + 1.., place);
        self.tokens[last] = None;
        self.counts[last] = 0;
        count
    }

    fn place_of(&self, token: Token) -> Option<usize> {
        self.tokens.iter().position(|&held| held == Some(token))
    }
}
