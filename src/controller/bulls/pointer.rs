//! What a mouse or a finger is doing to the streets.

use crate::bulls::{BullsGame, Move, Run, Terrain};
use crate::controller::game_loop::UndoStep;
use crate::controller::view::Spot;
use crate::geometry::{Direction, Position, Region};
use crate::play::Game;

/// Where a drag begins decides what it does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    Running,
    Building,
    Clearing,
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub stroke: Stroke,
    /// The streets keep still under the pointer.
    pub region: Region,
    pub edits: UndoStep,
    /// The deadly square that this drag has stopped short of.
    stopped_at: Option<Position>,
}

#[derive(Default)]
pub(super) struct Pointer {
    /// The board shows what a click there would do.
    pub hovered: Option<Spot>,
    pub drag: Option<Drag>,
    /// A deadly square that an earlier drag stopped short of. The next one means it.
    dared: Option<Position>,
}

impl Pointer {
    /// The drag that began on this spot.
    pub fn start_or_continue(&mut self, run: &Run, began: Spot, region: Region) -> &mut Drag {
        let square = began.square;
        let stroke = match run.streets().terrain(square) {
            _ if began.is_on_arrow || square == run.map().runner() => Stroke::Running,
            // After stopping short, the pointer is still on the square that he has not entered.
            _ if Some(square) == self.dared => Stroke::Running,
            Terrain::Wall => Stroke::Clearing,
            _ => Stroke::Building,
        };
        let drag = Drag {
            stroke,
            region,
            edits: UndoStep::default(),
            stopped_at: None,
        };
        self.drag.get_or_insert(drag)
    }

    /// For a new position, in which the squares that were pointed at mean something else.
    pub fn forget_squares(&mut self) {
        self.hovered = None;
        self.dared = None;
    }

    pub fn release(&mut self) {
        self.dared = self.drag.take().and_then(|drag| drag.stopped_at);
    }

    /// Whether the runner may be dragged onto this square.
    pub fn may_enter(&self, run: &Run, square: Position) -> bool {
        self.dared == Some(square) || !run.is_deadly(square)
    }

    /// With none, the drag has gone on.
    pub fn stop_short_of(&mut self, square: Option<Position>) {
        if let Some(drag) = &mut self.drag {
            drag.stopped_at = square;
        }
    }
}

/// The turn that takes the runner to a square beside him, or keeps him on his own.
pub(super) fn move_to(run: &Run, square: Position) -> Option<Move> {
    let runner = run.map().runner();
    (runner.distance_to(square) <= 1)
        .then(|| runner.direction_to(square).map_or(Move::Wait, Move::Step))
}

/// A click that comes just after an ending was meant as a step.
pub(super) fn takes_walls(game: &BullsGame) -> bool {
    !game.has_fixed_walls() && !game.is_over()
}

/// What a click plays. In a lure, and on the exit, a whole square stands for its arrow.
pub(super) fn clicked_move(game: &BullsGame, spot: Spot) -> Option<Move> {
    let is_exit = spot.square == game.run.streets().exit();
    let turn = move_to(&game.run, spot.square);
    if !takes_walls(game) {
        return turn;
    }
    let turn = turn.filter(|&turn| turn == Move::Wait || spot.is_on_arrow || is_exit);
    turn.or(Some(Move::Toggle(spot.square)))
}

/// The runner's next step towards a pointer that is beside him, or has cut a corner.
pub(super) fn step_towards(run: &Run, goal: Position) -> Option<(Direction, Position)> {
    let streets = run.streets();
    let runner = run.map().runner();
    if run.is_over() || runner == goal {
        return None;
    }
    let steps = Direction::ALL.into_iter();
    let steps = steps.filter_map(|way| Some((way, streets.step(runner, way)?)));
    let leads_there =
        |at: Position| at == goal || streets.open_neighbours(at).any(|next| next == goal);
    let useful = steps.filter(|&(_, at)| leads_there(at));
    useful.min_by_key(|&(_, at)| run.is_deadly(at))
}
