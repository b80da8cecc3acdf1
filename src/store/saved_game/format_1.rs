//! Reading stored format 1, in which one file held a game's starts and moves together.
//!
//! That file had the name that the index has now. So a migration is an ordinary save, and one that
//! is cut short is simply done again.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;

use super::content::{EditedFile, SavedGame, StoredGame};
use crate::play::{Game, Round, Rounds, Shelved, Step};
use crate::store::document::from_json;

#[derive(Deserialize)]
struct History<G: Game> {
    round: OldRound<G>,
    earlier: Option<OldRound<G>>,
    later: Option<OldRound<G>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct OldRound<G: Game> {
    start: G,
    steps: Vec<Step<G::Move>>,
    played: usize,
    is_assisted: bool,
    is_counted: bool,
}

/// The editor's file.
#[derive(Deserialize)]
struct Draft<G: Game> {
    history: History<G>,
    original: G,
    path: Option<PathBuf>,
}

/// Enough to tell a draft from a game.
#[derive(Deserialize)]
struct Outline {
    history: Option<serde::de::IgnoredAny>,
}

pub(super) fn read<G: StoredGame>(text: &str) -> Result<SavedGame<G>, String> {
    if from_json::<Outline>(text)?.history.is_none() {
        return Ok(from_json::<History<G>>(text)?.checked()?.into());
    }
    let draft: Draft<G> = from_json(text)?;
    let rounds = draft.history.checked()?;
    let file = Some(EditedFile {
        original: Arc::new(draft.original),
        path: draft.path,
        // Only a restart made an earlier round, and whether its work was saved is not known.
        has_shelved_work: !rounds.earlier.is_empty(),
        reloaded: None,
    });
    Ok(SavedGame { rounds, file })
}

impl<G: Game> History<G> {
    fn checked(self) -> Result<Rounds<G>, String> {
        let shelf = |round: Option<OldRound<G>>| -> Result<_, String> {
            let round = round.map(OldRound::checked).transpose()?;
            Ok(Vec::from_iter(round.map(Shelved::Read)))
        };
        Ok(Rounds {
            current: self.round.checked()?,
            earlier: shelf(self.earlier)?,
            later: shelf(self.later)?,
        })
    }
}

impl<G: Game> OldRound<G> {
    fn checked(self) -> Result<Round<G>, String> {
        let round = Round {
            steps: self.steps.into(),
            played: self.played,
            is_assisted: self.is_assisted,
            is_counted: self.is_counted,
            ..Round::new(self.start.into())
        };
        round.check().map(|()| round)
    }
}
