//! Which game a command line asks for.

use std::path::PathBuf;

use super::games::GameKind;

use super::reading::pack_of;
use crate::controller::command::PackId;
use crate::controller::shared::GameOptions;
use crate::design::Format;
use crate::four::is_meant_as_position;
use crate::share::{BadId, GameId};
use crate::store::LevelOptions;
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
    File(PathBuf, LevelOptions),
    Pack(PackId),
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
        files: &[PathBuf],
        game: Option<GameKind>,
        id: Option<&str>,
        options: &GameOptions,
    ) -> Result<Option<Self>, LaunchError> {
        let id: Option<GameId> = id.map(str::parse).transpose()?;
        let files: Vec<_> = files
            .iter()
            .map(std::path::absolute)
            .collect::<Result<_, _>>()?;
        let pack = pack_of(&files);
        let file = files.into_iter().next();
        let game = match (&id, game, &file) {
            (Some(id), _, _) => GameKind::of_deal(&id.deal),
            // Its first level may be of either game, and these moves include a maze's.
            _ if pack.is_some() => GameKind::Bulls,
            // The name of a street file overrules `--game maze`.
            (None, None | Some(GameKind::Maze), Some(file)) => {
                GameKind::of_format(Format::of_file(file).unwrap_or(Format::Maze))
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
            _ if pack.is_some() => pack.map(LaunchTarget::Pack),
            (None, Some(_)) if descriptor.format.is_none() => {
                let cause = tr!("{game} opens no files", game = descriptor.title);
                return Err(LaunchError::Usage(cause));
            }
            (None, Some(file)) => {
                let options = LevelOptions {
                    format: descriptor.format,
                    streets: options.for_file().map_err(LaunchError::Usage)?,
                    legend: options.drawing.legend().map_err(LaunchError::Usage)?,
                    is_pasted: false,
                };
                Some(LaunchTarget::File(file, options))
            }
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

    /// One for each option that the game has no use for.
    pub fn warnings(&self, options: &GameOptions) -> Vec<String> {
        let descriptor = self.game.descriptor();
        let is_maze_file =
            self.game == GameKind::Maze && matches!(self.target, Some(LaunchTarget::File(..)));
        let is_unused = |&option: &&str| match option {
            _ if self.is_pack() => true,
            "--wall" | "--floor" | "--start" | "--exit" => !is_maze_file,
            // Unlike streets, a maze from a file has nothing that a level could set.
            "--level" if is_maze_file => true,
            _ => descriptor.unused_options.contains(&option),
        };
        let game = if self.is_pack() {
            tr!("A pack")
        } else {
            descriptor.title
        };
        let warning = |option| {
            tr!(
                "{game} has no use for {option}; option ignored",
                game,
                option
            )
        };
        options.given().filter(is_unused).map(warning).collect()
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
