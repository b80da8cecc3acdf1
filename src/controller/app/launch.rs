//! Which game a command line asks for.

use std::path::PathBuf;

use super::games::GameKind;

use crate::controller::shared::{FileOptions, GameOptions};
use crate::four::is_meant_as_position;
use crate::share::{BadId, GameId};
use crate::text::tr;

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(super) game: GameKind,
    /// With none, the saved game goes on.
    pub(super) target: Option<LaunchTarget>,
    /// They are known to be moves of this game.
    pub(super) moves: String,
}

#[derive(Clone, Debug)]
pub(super) enum LaunchTarget {
    File(PathBuf, FileOptions),
    Id(GameId),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    /// The options make no sense together.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Id(#[from] BadId),
    #[error("{0}")]
    Move(String),
    #[error(transparent)]
    Path(#[from] std::io::Error),
}

impl Launch {
    /// None if nothing points to a game, so that the one that was open last comes back.
    pub fn new(
        file: Option<PathBuf>,
        game: Option<GameKind>,
        id: Option<&str>,
        options: &GameOptions,
    ) -> Result<Option<Self>, LaunchError> {
        let id: Option<GameId> = id.map(str::parse).transpose()?;
        let game = match (&id, game, &file) {
            (Some(id), _, _) => GameKind::of_deal(&id.deal),
            // The name of a street file overrules `--game maze`.
            (None, None | Some(GameKind::Maze), Some(file)) => {
                GameKind::of_file(file).unwrap_or(GameKind::Maze)
            }
            (None, Some(game), _) => game,
            (None, None, None) if *options == GameOptions::default() => return Ok(None),
            (None, None, None) => implied_game(options),
        };
        let descriptor = game.descriptor();
        let moves = options.moves.clone().unwrap_or_default();
        (descriptor.check_moves)(&moves).map_err(|cause| LaunchError::Move(cause.to_string()))?;
        let target = match (id, file) {
            (Some(id), _) => Some(LaunchTarget::Id(id)),
            (None, Some(_)) if descriptor.file_type.is_none() => {
                let cause = tr!("{game} opens no files", game = descriptor.title);
                return Err(LaunchError::Usage(cause));
            }
            (None, Some(file)) => Some(LaunchTarget::File(
                std::path::absolute(file)?,
                options.for_file().map_err(LaunchError::Usage)?,
            )),
            (None, None) if *options == GameOptions::default() => None,
            (None, None) => {
                let deal = (descriptor.deal)(options).map_err(LaunchError::Usage)?;
                Some(LaunchTarget::Id(deal.into()))
            }
        };
        Ok(Some(Self {
            game,
            target,
            moves,
        }))
    }

    /// A maze on the command line is one to play.
    pub(super) fn hides_editor(&self) -> bool {
        self.game == GameKind::EDITED && self.target.is_some()
    }

    /// One for each option that the game has no use for.
    pub fn warnings(&self, options: &GameOptions) -> Vec<String> {
        let descriptor = self.game.descriptor();
        let mut unused = descriptor.unused_options.to_vec();
        // Unlike streets, a maze from a file has nothing that a level could set.
        if self.game == GameKind::Maze && matches!(self.target, Some(LaunchTarget::File(..))) {
            unused.push("--level");
        }
        let unused = options.given().filter(|option| unused.contains(option));
        let warning = |option| {
            tr!(
                "{game} has no use for {option}; option ignored",
                game = descriptor.title,
                option
            )
        };
        unused.map(warning).collect()
    }
}

fn implied_game(options: &GameOptions) -> GameKind {
    let moves = options.moves.as_deref().unwrap_or_default();
    let has_opponent = matches!(
        options.level.as_deref(),
        Some("beginner" | "medium" | "perfect" | "adaptive")
    );
    // E is a column too, and seven full stops are an empty row.
    let is_run = (GameKind::Bulls.descriptor().check_moves)(moves).is_ok();
    if has_opponent || (!is_run && is_meant_as_position(moves)) {
        GameKind::Four
    } else {
        GameKind::Bulls
    }
}
