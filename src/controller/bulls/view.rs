//! A run with all that its coach has found, as it is shown.

use super::coach::Coach;

use super::pointer::clicked_move;
use super::town::Town;
use super::{aids, card, scene, status};
use crate::bulls::{BullsGame, Hint, Move, Run};
use crate::controller::command::Command;
use crate::controller::view::{Note, Offer, Progress, Scene, Spot, Status, words};
use crate::geometry::{Direction, Position};
use crate::play::Game;
use crate::text::tr;

/// The replay if there is one, and otherwise the game.
pub(super) fn on_board<'a>(game: &'a BullsGame, coach: &'a Coach) -> &'a Run {
    coach
        .replay
        .as_ref()
        .map_or(&game.run, |replay| &replay.run)
}

pub(super) fn scene(
    game: &BullsGame,
    coach: &Coach,
    town: &Town,
    shows_aids: bool,
    hovered: Option<Spot>,
    cursor: Option<Position>,
) -> Scene {
    let run = on_board(game, coach);
    let mut scene = scene::scene(run, town, shows_aids);
    if coach.replay.is_some() {
        return scene;
    }
    if let Some(Hint::Route(route)) = &coach.hint
        && let Some(&next) = route.first()
    {
        aids::add_hint(run, next, &mut scene.cells);
    }
    if run.is_over() {
        let par = coach.best_route().filter(|_| coach.shows_best);
        aids::add_routes(run, game.path(), par.unwrap_or_default(), &mut scene.cells);
    }
    if let Some(square) = card::doomed_square(game, coach) {
        aids::add_doom(square, &mut scene.cells);
    }
    let pointed = hovered.and_then(|spot| clicked_move(game, spot));
    if !run.is_over() {
        aids::add_steps(run, pointed, &mut scene.cells);
    }
    if let Some(Move::Toggle(square)) = pointed {
        aids::add_ghost(run, square, &mut scene.cells);
    } else if game.has_fixed_walls()
        && let Some(square) = cursor.or(hovered.map(|spot| spot.square))
    {
        aids::add_forecast(run, square, &mut scene.cells);
    }
    scene
}

/// With the route after an ending, and no aids.
pub(super) fn picture(game: &BullsGame, town: &Town) -> Scene {
    let mut scene = scene::scene(&game.run, town, false);
    if game.is_over() {
        aids::add_routes(&game.run, game.path(), &[], &mut scene.cells);
    }
    scene
}

/// `go` puts a step into words.
pub(super) fn status(game: &BullsGame, coach: &Coach, go: fn(Direction) -> &'static str) -> Status {
    match (&coach.replay, &coach.hint) {
        (Some(_), _) => Status::headline(tr!("Replaying…")),
        (None, Some(hint)) => status::hint(hint, game, go),
        (None, None) => status::status(game, coach.survey.as_ref()),
    }
}

pub(super) fn spoken(game: &BullsGame, coach: &Coach) -> Status {
    let mut spoken = status(game, coach, words::go);
    if !game.is_over() && coach.hint.is_none() {
        let detail = format!("{} {}", spoken.detail, status::surroundings(&game.run));
        spoken.detail = detail.trim_start().into();
    }
    spoken
}

pub(super) fn progress(game: &BullsGame, coach: &Coach, is_assisted: bool) -> Progress {
    let survey = coach.survey.as_ref();
    let count = words::move_and_par(on_board(game, coach).turns(), coach.par());
    let has_seed = !game.run.is_lure() || game.dealt_as().is_some();
    let mut tooltip = Vec::from_iter(has_seed.then(|| tr!("Seed: {seed}", seed = game.run.seed())));
    tooltip.extend(survey.and_then(|survey| Some(survey.grade.as_ref()?.to_string())));
    Progress {
        score: None,
        mode: status::mode(game),
        count,
        is_assisted: is_assisted || game.is_edited(),
        tooltip: tooltip.join("\n"),
    }
}

pub(super) fn how_to_begin(game: &BullsGame) -> Note {
    let streets = game.run.streets();
    let runner = game.run.map().runner();
    if streets.leads_to_exit(runner) {
        let text =
            tr!("You are on the start already. Click an arrow beside the runner to set off.");
        return Note::new(text).about(runner);
    }
    let note = Note::new(tr!("The way is walled up. Click a house to clear it."));
    match game.fresh_edits() {
        0 => note,
        _ => note.offering(Offer::new(tr!("Undo"), Command::Undo)),
    }
}

pub(super) fn fixed_walls() -> Note {
    let edit = Offer::new(tr!("Edit a Copy"), Command::Edit);
    Note::new(tr!("A lure’s walls and strays are fixed.")).offering(edit)
}

/// It offers to undo a change that may have been a slip, for as long as that is free.
pub(super) fn fresh_edit(game: &BullsGame) -> Option<Note> {
    if game.fresh_edits() == 0 || game.was_edited() {
        return None;
    }
    let edit = game.run.last_move()?;
    let text = match edit {
        Move::ToggleStray(_) => tr!("You changed the strays."),
        _ => tr!("You changed a wall. To step, click an arrow beside the runner."),
    };
    let undo = Offer::new(tr!("Undo"), Command::Undo);
    Some(Note::new(text).offering(undo).about(edit.edited_square()?))
}

/// For a hint that has found no escape but in the past.
pub(super) fn way_back(hint: &Hint) -> Option<Note> {
    let &Hint::GoBack { turns, is_edit, .. } = hint else {
        return None;
    };
    let text = if is_edit {
        tr!("There was a way out before the streets changed.").into()
    } else {
        tr!("There was a way out after move {turns}.", turns)
    };
    Some(Note::new(text).offering(card::go_back(turns)))
}
