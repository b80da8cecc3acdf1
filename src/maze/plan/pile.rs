//! All that lies on one square. That can be millions of items, so each takes about a byte
//! beyond its words, and what play asks about them is counted as they are laid.

use super::tally::{DistinctTokens, Tally};
use crate::maze::square::{Item, Token};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile {
    /// Each with a line end after it.
    messages: String,
    message_count: usize,
    /// In file order.
    tokens: Vec<Token>,
    tally: Tally,
}

/// What a pile holds, without the numbers and the words. No rule depends on those.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::maze) struct Summary {
    has_message: bool,
    tokens: DistinctTokens,
}

impl Summary {
    /// One of each, with the one that was laid last at the end.
    pub fn items(self) -> impl Iterator<Item = Item> {
        let message = self.has_message.then(|| Item::Message(String::new()));
        let tokens = self.tokens.into_iter().flatten();
        message.into_iter().chain(tokens.map(Item::from))
    }
}

impl Pile {
    /// The messages and then the rest, each in file order.
    pub fn iter(&self) -> impl Iterator<Item = Item> {
        let messages = self.messages().map(|text| Item::Message(text.into()));
        messages.chain(self.tokens.iter().copied().map(Item::from))
    }

    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.messages.split_terminator('\n')
    }

    pub(in crate::maze) fn len(&self) -> usize {
        self.message_count + self.tokens.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// About the bytes that its lines take in a file.
    pub(in crate::maze) fn written_size(&self) -> usize {
        self.messages.len() + self.len() * "K 10 10 1\n".len()
    }

    pub(in crate::maze) fn message_count(&self) -> usize {
        self.message_count
    }

    pub(in crate::maze) fn count(&self, token: Token) -> usize {
        self.tally.count(token)
    }

    pub(in crate::maze) fn holds(&self, token: Token) -> bool {
        self.count(token) > 0
    }

    pub(in crate::maze) fn summary(&self) -> Summary {
        Summary {
            has_message: self.message_count > 0,
            tokens: self.tally.distinct(),
        }
    }

    /// A message must be one line.
    pub(in crate::maze) fn add(&mut self, item: Item) {
        if let Item::Message(text) = &item {
            self.messages.extend([text, "\n"]);
            self.message_count += 1;
        }
        if let Some(token) = item.token() {
            self.tokens.push(token);
            self.tally.add(token);
        }
    }

    /// Takes away every one of them.
    pub(in crate::maze) fn remove(&mut self, token: Token) {
        // From the top down, because undo replays edits, and what an edit laid is near the top.
        let mut left = self.tally.remove(token);
        let mut kept = Vec::new();
        while left > 0
            && let Some(top) = self.tokens.pop()
        {
            if top == token {
                left -= 1;
            } else {
                kept.push(top);
            }
        }
        self.tokens.extend(kept.into_iter().rev());
    }

    /// Puts `texts`, of one line each, in the place of the first `count` messages.
    pub(in crate::maze) fn replace_messages(&mut self, count: usize, texts: &[&str]) {
        let count = count.min(self.message_count);
        let old = self.messages().take(count).map(|text| text.len() + 1);
        let end: usize = old.sum();
        let new: String = texts.iter().flat_map(|&text| [text, "\n"]).collect();
        self.messages.replace_range(..end, &new);
        self.message_count = self.message_count - count + texts.len();
    }

    /// Whether it has at most one end, which is the first token or the last.
    pub(super) fn is_in_standard_order(&self) -> bool {
        let outermost = [self.tokens.first(), self.tokens.last()];
        let ends = self.count(Token::End);
        ends == 0 || (ends == 1 && outermost.contains(&Some(&Token::End)))
    }

    /// For a pile with an end. Whichever token comes last is drawn, so that one stays last.
    pub(super) fn put_in_standard_order(&mut self) {
        let is_end_drawn = self.tokens.last() == Some(&Token::End);
        let mut tokens = std::mem::take(&mut self.tokens);
        tokens.retain(|&token| token != Token::End);
        tokens.insert(if is_end_drawn { tokens.len() } else { 0 }, Token::End);
        self.tally = Tally::default();
        for token in tokens {
            self.add(token.into());
        }
    }
}

impl FromIterator<Item> for Pile {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut pile = Self::default();
        for item in items {
            pile.add(item);
        }
        pile
    }
}
