//! Held keys, clicks and drags, and the squares that they can reach.

use super::{BullsController, Framing};
use crate::bulls::{Move, Terrain};
use crate::controller::bulls::pointer::{Stroke, clicked_move, step_towards, takes_walls};
use crate::controller::bulls::view;
use crate::controller::game_loop::Table;
use crate::controller::view::Spot;
use crate::geometry::{Position, Region};
use crate::play::Game;
use crate::text::tr;

/// A held key stops short of any square that a bull could charge to.
pub(super) fn play_if_safe(next: Move, table: &mut Table<BullsController>) {
    let run = &table.game().run;
    let runner = run.map().runner();
    let square = match next {
        Move::Step(way) => run.streets().step(runner, way),
        _ => Some(runner),
    };
    if square.is_some_and(|square| !run.is_deadly(square)) {
        table.play(next);
    }
}

pub(super) fn click(spot: Spot, table: &mut Table<BullsController>) {
    match clicked_move(table.game(), spot) {
        Some(next) => table.play(next),
        None if table.game().is_over() => {}
        None => table
            .narrator
            .refuse(tr!("Click a square beside the runner.").into()),
    }
}

pub(super) fn toggle_stray(square: Position, table: &mut Table<BullsController>) {
    if table.game().has_fixed_walls() {
        table.note = Some(view::fixed_walls());
    } else {
        table.play(Move::ToggleStray(square));
    }
}

impl BullsController {
    pub(super) fn drag(&mut self, began: Spot, square: Position, table: &mut Table<Self>) {
        let region = self.region(table);
        let game = table.game();
        let streets = game.run.streets();
        if !streets.size().contains(began.square) || !streets.size().contains(square) {
            return;
        }
        let is_wall = streets.terrain(square) == Terrain::Wall;
        let drag = self.pointer.start_or_continue(&game.run, began, region);
        let is_toggled = match drag.stroke {
            Stroke::Running => return self.lead_runner(square, table),
            Stroke::Building => !is_wall,
            Stroke::Clearing => is_wall,
        };
        if is_toggled && takes_walls(game) {
            table.play_in(&mut drag.edits, Move::Toggle(square));
        }
    }

    fn lead_runner(&mut self, goal: Position, table: &mut Table<Self>) {
        while let Some((way, square)) = step_towards(&table.game().run, goal) {
            let may_enter = self.pointer.may_enter(&table.game().run, square);
            self.pointer.stop_short_of((!may_enter).then_some(square));
            if !may_enter {
                let why = tr!("A bull can reach that square. Drag him again to risk it.");
                return table.narrator.refuse(why.into());
            }
            table.play(Move::Step(way));
            table.tell_change(self);
        }
    }

    /// The squares on show.
    pub(super) fn region(&self, table: &Table<Self>) -> Region {
        let size = table.game().run.streets().size();
        let cursor = table.cursor.square;
        let is_of_use = |held: &Region| held.contains(cursor) && held.lies_in(size);
        let held = self.pointer.drag.map(|drag| drag.region).filter(is_of_use);
        match (self.framing, held) {
            (Some(Framing::Whole), _) => Region::whole(size),
            (_, Some(held)) => held,
            (Some(Framing::Close), None) => self.viewport.part_around(cursor, size),
            (None, None) => self.viewport.around(cursor, size),
        }
    }
}
