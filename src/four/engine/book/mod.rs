//! The scores of early positions, which take too long to search during a game.

mod build;

use std::borrow::Cow;

pub(crate) use build::build_book;
#[cfg(test)]
pub(super) use build::without_reply;

use super::Score;
use super::node::Node;

/// After this, the file is a sorted list of records: a position's key in seven
/// bytes, highest first, and its score in one.
const HEADER: BookEntry = *b"FeriaBk1";

type BookEntry = [u8; 8];

#[derive(Clone, Default)]
pub(crate) struct Book {
    records: Cow<'static, [BookEntry]>,
}

impl Book {
    pub fn built_in() -> Self {
        let (records, _) = include_bytes!("../../../../resources/four/opening.book").as_chunks();
        let records = Cow::Borrowed(records.get(1..).unwrap_or_default());
        Self { records }
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ([HEADER, records @ ..], []) = bytes.as_chunks() else {
            return None;
        };
        let records = Cow::<[BookEntry]>::Owned(records.to_vec());
        records.is_sorted().then_some(Self { records })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [&HEADER, self.records.as_flattened()].concat()
    }

    pub(super) fn get(&self, node: &Node) -> Option<Score> {
        let key = |record: &BookEntry| u64::from_be_bytes(*record) >> 8;
        let found = self.records.binary_search_by_key(&node.key(), key).ok()?;
        Some(Score(self.records[found][7].cast_signed().into()))
    }

    fn add(&mut self, scores: impl IntoIterator<Item = (Node, Score)>) {
        let record = |(node, score): (Node, Score)| {
            (node.key() << 8 | u64::from(score.0 as u8)).to_be_bytes()
        };
        let records = self.records.to_mut();
        records.extend(scores.into_iter().map(record));
        records.sort();
        records.dedup();
    }
}
