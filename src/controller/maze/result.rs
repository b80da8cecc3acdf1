//! What a step leads to: a sound, and at the end a route and a record.

use crate::controller::shared::Sound;
use crate::geometry::Position;
use crate::maze::{Barrier, OpenMaze, RecipeKind, Source};
use crate::play::{Ending, Finish, Game, History};
use crate::share::DealKey;
use crate::store::{Category, Record};

pub(super) fn sound(open: &OpenMaze, win: Sound) -> Option<Sound> {
    let game = &open.game;
    let behind = game
        .maze()
        .barrier_towards(game.player().position(), game.heading()?.opposite());
    Some(match behind {
        _ if game.is_over() => win,
        _ if !game.just_taken().is_empty() => Sound::Key,
        _ if game.has_just_pulled_lever() => Sound::Door,
        Some(Barrier::Door(_) | Barrier::Gate(_)) => Sound::Door,
        _ => Sound::Step,
    })
}

/// Every square of his walk in order, or none until he is out.
pub(super) fn route(history: &History<OpenMaze>) -> Vec<Position> {
    if !history.game().is_over() {
        return Vec::new();
    }
    let maze = history.game().game.maze();
    let mut moves = history.moves();
    let step = |&at: &Position| maze.size().neighbour(at, moves.next()?);
    std::iter::successors(Some(maze.start()), step).collect()
}

pub(super) fn record(history: &History<OpenMaze>, par: Option<usize>) -> Option<Record> {
    let open = Some(history.game()).filter(|open| open.is_over())?;
    let (category, chapter) = match open.origin.source {
        Source::Campaign(which) => (Category::Campaign(which.campaign), Some(which.name())),
        Source::Generated(recipe) => match recipe.kind() {
            RecipeKind::Custom { .. } => (Category::GeneratedMaze, None),
            RecipeKind::Level(level) => (Category::MazeAt(level), None),
            RecipeKind::Lantern => (Category::LanternMaze, None),
        },
        Source::File(_) | Source::Shared => (Category::OtherMaze, None),
        Source::Trial => return None,
    };
    Some(Record {
        category,
        deal: DealKey::of_maze(open),
        chapter,
        finish: Finish {
            ending: Ending::Won,
            moves: open.game.moves(),
            par,

            is_assisted: history.is_assisted(),
        },
    })
}
