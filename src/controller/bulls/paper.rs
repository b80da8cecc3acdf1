//! Streets on a worksheet, and their solution.

use super::town::Town;
use super::{aids, scene, status};
use crate::bulls::{BullsGame, Escape, Move};
use crate::controller::view::{Picture, Scene, Sheet, words};
use crate::geometry::Direction;
use crate::play::{play_through, to_the_end};
use crate::text::{tr, trn};

/// The streets and their strays, with the start left clear for a pencil.
fn bare_scene(game: &BullsGame) -> Scene {
    let mut scene = scene::scene(&game.run, &Town::of(game), false).still();
    for cell in scene.cells.values_mut() {
        cell.pieces.retain(|piece| piece.classes.contains(&"stray"));
    }
    scene
}

pub(in crate::controller) fn sheet(game: &BullsGame) -> Sheet {
    let mut key = vec![
        ("start", tr!("Start")),
        ("exit", tr!("Exit")),
        ("wall", tr!("Wall: it stops feet and sight")),
    ];
    if game.run.streets().has_strays() {
        key.push((
            "street / figures bull stray resting",
            tr!("Stray bull: it stands until it sees you"),
        ));
    }
    Sheet {
        picture: Picture {
            game: "bulls",
            title: status::mode(game),
            scene: bare_scene(game),
        },
        byline: words::byline(&game.credits).unwrap_or_default(),
        task: rules(game),
        turns: String::new(),
        key: key
            .into_iter()
            .map(|(square, meaning)| (vec![square.into()], meaning.into()))
            .collect(),
        notes: Vec::new(),
    }
}

fn rules(game: &BullsGame) -> String {
    let parameters = game.run.parameters();
    let mut sentences = vec![
        tr!("Run from the start to the exit, and let no bull reach you. In each turn you step one square, or wait.").into(),
        trn!(
            "A bull sees along its row and column, up to a wall. After your turn it takes {n} step towards where it last saw you, and then looks again.",
            "A bull sees along its row and column, up to a wall. After your turn it takes up to {n} steps towards where it last saw you, and looks again after each.",
            parameters.speed
        ),
    ];
    if parameters.bulls > 0 {
        sentences.push(trn!(
            "{n} bull follows from the start, and wanders when it has lost you.",
            "{n} bulls follow from the start, and wander when they have lost you.",
            parameters.bulls
        ));
    }
    if parameters.head_start > 0 {
        sentences.push(tr!("Head start: {moves}.", moves = parameters.head_start));
    }
    sentences.join(" ")
}

/// Draws a shortest escape on the sheet, and gives its turns. None if there is none.
pub(in crate::controller) fn solve(
    game: &BullsGame,
    scene: &mut Scene,
) -> Option<Vec<Option<Direction>>> {
    let route = to_the_end(|cancel| Escape::find(&game.run, cancel))
        .route()?
        .to_vec();
    let won = play_through(game.clone(), route.iter().copied()).ok()?;
    aids::add_routes(&won.run, won.path(), &[], &mut scene.cells);
    let way = |turn| match turn {
        Move::Step(way) => Some(way),
        _ => None,
    };
    Some(route.into_iter().map(way).collect())
}
