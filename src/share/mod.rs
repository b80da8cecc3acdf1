//! Game ids: a few letters that give the same game on any machine, in every release.
//!
//! An id is `F1-` and then base 32 of a [`GameId`] in postcard's encoding, with a checksum.
//! A title and an author follow the moves, where a release that knows none passes over them.
//! The encoding goes by position, so never reorder a variant or a field; add at the end.

mod deal;
mod finding;
mod key;
mod packing;
mod start;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use data_encoding::Encoding;
pub(crate) use deal::Deal;
pub(crate) use key::DealKey;
use serde::{Deserialize, Serialize};
pub(crate) use start::Start;

use crate::play::Credits;
use crate::text::tr;

const VERSION: u32 = 1;
const CHECKSUM_BYTES: usize = 3;

/// Crockford's alphabet, which forgives case and look-alike letters.
const BASE_32: Encoding = data_encoding_macro::new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "abcdefghjkmnpqrstvwxyzoOiIlL",
    translate_to: "ABCDEFGHJKMNPQRSTVWXYZ001111",
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameId {
    pub deal: Deal,
    /// Each as a small number; see [`packing`].
    moves: Vec<u32>,
    /// Those of a level that the deal holds square by square.
    #[serde(skip)]
    credits: Credits,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadId {
    #[error("{}", tr!("a game id begins with F1-"))]
    NotAnId,
    #[error("{}", tr!("this id is from a newer Feria"))]
    Newer,
    #[error("{}", tr!("the id is cut short or mistyped"))]
    Damaged,
    #[error("{}", tr!("the text has more than one game id"))]
    Several,
    #[error("{}", tr!("the id describes no possible game: {cause}", cause = _0))]
    Impossible(String),
}

impl From<Deal> for GameId {
    fn from(deal: Deal) -> Self {
        Self {
            deal,
            moves: Vec::new(),
            credits: Credits::default(),
        }
    }
}

fn checksum(bytes: &[u8]) -> Vec<u8> {
    crc32fast::hash(bytes).to_le_bytes()[..CHECKSUM_BYTES].to_vec()
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(self).map_err(|_| fmt::Error)?;
        if !self.credits.is_empty() {
            bytes = postcard::to_extend(&self.credits, bytes).map_err(|_| fmt::Error)?;
        }
        bytes.extend(checksum(&bytes));
        write!(f, "F{VERSION}-{}", BASE_32.encode(&bytes))
    }
}

impl FromStr for GameId {
    type Err = BadId;

    /// The id may stand in quotes, or among other words.
    fn from_str(text: &str) -> Result<Self, BadId> {
        let mut found = None;
        let mut cause = BadId::NotAnId;
        for written in finding::possible_ids(text) {
            match Self::of_written(&written) {
                Ok(id) if found.as_ref().is_some_and(|other| *other != id) => {
                    return Err(BadId::Several);
                }
                Ok(id) => found = Some(id),
                Err(why) => cause = why,
            }
        }
        found.ok_or(cause)
    }
}

impl GameId {
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    fn of_written(written: &finding::WrittenId) -> Result<Self, BadId> {
        if written.version != VERSION {
            return Err(BadId::Newer);
        }
        // Only the checksum tells the rest of a broken id from the words after it.
        let content = written.bodies().find_map(|body| {
            let mut bytes = BASE_32.decode(body.as_bytes()).ok()?;
            let sum = bytes.split_off(bytes.len().checked_sub(CHECKSUM_BYTES)?);
            (sum == checksum(&bytes)).then_some(bytes)
        });
        let content = content.ok_or(BadId::Damaged)?;
        // With the sum right, only a kind of game that came later can fail here.
        let (id, rest) = postcard::take_from_bytes(&content).map_err(|_| BadId::Newer)?;
        let credits = postcard::from_bytes(rest).unwrap_or_default();
        Ok(Self { credits, ..id })
    }
}
