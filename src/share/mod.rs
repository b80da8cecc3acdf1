//! Game ids: a few letters that give the same game on any machine, in every release.
//!
//! An id is `F1-` and then base 32 of a [`GameId`] in postcard's encoding, with a checksum.
//! That encoding goes by position, so never reorder a variant or a field; add at the end.

mod deal;
mod key;
mod pack;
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

use crate::text::{excerpt, tr};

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
    /// Each as a small number; see [`pack`].
    moves: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadId {
    #[error("{}", tr!("a game id begins with F1-"))]
    NotAnId,
    #[error("{}", tr!("this id is from a newer Feria"))]
    Newer,
    #[error("{}", tr!("“{character}” cannot be part of a game id", character = excerpt(&_0.to_string())))]
    Stray(char),
    #[error("{}", tr!("the id is cut short or mistyped"))]
    Damaged,
    #[error("{}", tr!("the id describes no possible game: {cause}", cause = _0))]
    Impossible(String),
}

impl From<Deal> for GameId {
    fn from(deal: Deal) -> Self {
        Self {
            deal,
            moves: Vec::new(),
        }
    }
}

fn checksum(bytes: &[u8]) -> Vec<u8> {
    crc32fast::hash(bytes).to_le_bytes()[..CHECKSUM_BYTES].to_vec()
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(self).map_err(|_| fmt::Error)?;
        bytes.extend(checksum(&bytes));
        write!(f, "F{VERSION}-{}", BASE_32.encode(&bytes))
    }
}

impl FromStr for GameId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        // Chats and mail break long words with these.
        let is_spacing =
            |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{ad}' | '\u{feff}');
        let text = text.replace(is_spacing, "");
        let (version, body) = text
            .strip_prefix(['F', 'f'])
            .and_then(|rest| rest.split_once('-'))
            .ok_or(BadId::NotAnId)?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(0) | Err(_) => return Err(BadId::NotAnId),
            Ok(_) => return Err(BadId::Newer),
        }
        if let Some(stray) = body.chars().find(|c| !c.is_ascii_alphanumeric()) {
            return Err(BadId::Stray(stray));
        }
        let bytes = BASE_32
            .decode(body.as_bytes())
            .map_err(|_| BadId::Damaged)?;
        let (content, sum) = bytes.split_at(bytes.len().saturating_sub(CHECKSUM_BYTES));
        if sum != checksum(content) {
            return Err(BadId::Damaged);
        }
        // With the sum right, only a kind of game that came later can fail here.
        postcard::from_bytes(content).map_err(|_| BadId::Newer)
    }
}
