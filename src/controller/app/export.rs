//! What `--export` writes. It reads no saved game, and changes none.

use super::games::GameKind;
use super::launch::{Launch, LaunchTarget};
use super::paper::{Printable, check_size};
use super::reading::playable_pack;
use crate::controller::bulls::BullsController;
use crate::controller::command::Command;
use crate::controller::four::FourController;
use crate::controller::game_loop::{Controller, GameLoop};
use crate::controller::maze::MazeController;
use crate::controller::view::{Picture, Scene};
use crate::play::{Game, to_the_end};
use crate::share::Start;
use crate::store;
use crate::text::tr;

impl Launch {
    pub fn has_level(&self) -> bool {
        self.target.is_some()
    }

    pub fn is_pack(&self) -> bool {
        matches!(self.target, Some(LaunchTarget::Pack(_)))
    }

    pub fn printable(&self) -> Result<Printable, String> {
        let Some(LaunchTarget::Pack(id)) = &self.target else {
            return self.start().map(|level| Printable::Level(level.into()));
        };
        let pack = playable_pack(id)
            .map_err(|errors| Vec::from_iter(errors.iter().map(ToString::to_string)).join("\n"))?;
        Ok(Printable::Pack(pack.into()))
    }

    /// The board after any moves, as *Save Picture* gives it.
    pub fn picture(&self) -> Result<Picture, String> {
        let start = self.start()?;
        check_size(&start)?;
        Ok(Picture {
            game: GameKind::of_start(&start).name(),
            title: String::new(),
            scene: scene_of(start, &self.moves),
        })
    }

    fn start(&self) -> Result<Start, String> {
        match &self.target {
            Some(LaunchTarget::File(path, options)) => store::open_level(path, options)
                .map_err(|refusal| refusal.with_options().to_string()),
            Some(LaunchTarget::Id(id)) => {
                to_the_end(|cancel| id.start(cancel)).map_err(|cause| cause.to_string())
            }
            Some(LaunchTarget::Pack(_)) | None => Err(tr!("a picture is of one level").into()),
        }
    }
}

/// `more` are moves as `--moves` takes them.
pub(super) fn scene_of(start: Start, more: &str) -> Scene {
    match start {
        Start::Bulls(game, moves) => played::<BullsController>(game, &moves, more),
        Start::Four(game, moves) => played::<FourController>(game, &moves, more),
        Start::Maze(game, moves) => played::<MazeController>(game, &moves, more),
    }
}

fn played<C: Controller>(start: C::Game, moves: &[<C::Game as Game>::Move], more: &str) -> Scene {
    let mut game = GameLoop::<C>::alone(start.clone());
    game.begin(start, moves);
    game.handle(Command::PlayMoves(more.into()));
    game.picture()
}
