//! What a step leads to: a sound, and at the end a record.

use crate::controller::shared::Sound;
use crate::maze::{MazeGame, OpenMaze, Source};
use crate::play::{Ending, Finish, Game, History};
use crate::store::{Category, Record};

pub(super) fn sound(game: &MazeGame) -> Option<Sound> {
    let behind = game
        .maze()
        .barrier_towards(game.player().position(), game.heading()?.opposite());
    Some(match behind {
        _ if game.is_over() => Sound::Win,
        _ if !game.just_taken().is_empty() => Sound::Key,
        Some(_) => Sound::Door,
        None => Sound::Step,
    })
}

pub(super) fn record(history: &History<OpenMaze>, par: usize) -> Option<Record> {
    let open = Some(history.game()).filter(|open| open.is_over())?;
    let (category, chapter) = match open.origin.source {
        Source::Campaign(which) => (Category::Campaign, Some(which.name())),
        Source::Generated(_) => (Category::GeneratedMaze, None),
        Source::File(_) | Source::Shared => (Category::OtherMaze, None),
        Source::Trial => return None,
    };
    Some(Record {
        category,
        chapter,
        finish: Finish {
            ending: Ending::Won,
            moves: open.game.moves(),
            par: Some(par),
            is_assisted: history.is_assisted(),
        },
    })
}
