//! Keys, clicks and drags, and the squares that they can reach.

use super::BullsController;
use crate::bulls::{Move, Terrain};
use crate::controller::bulls::pointer::{Stroke, move_to, step_towards};
use crate::controller::bulls::view;
use crate::controller::shared::PlayKey;
use crate::geometry::{Position, Region};
use crate::play::Game;
use crate::text::tr;

impl BullsController {
    pub(super) fn press(&mut self, key: PlayKey) {
        match key {
            PlayKey::Arrow(way) => self.core.play(Move::Step(way)),
            PlayKey::Wait => self.core.play(Move::Wait),
            PlayKey::Enter => self.click(self.core.cursor()),
            PlayKey::Character('b') => self.toggle_stray(self.core.cursor()),
            PlayKey::Side(_) | PlayKey::Character(_) => {}
        }
    }

    /// A held key stops short of any square that a bull could charge to.
    pub(super) fn is_safe_to_repeat(&self, key: PlayKey) -> bool {
        let (run, runner) = (self.run(), self.run().map().runner());
        let next = match key {
            PlayKey::Arrow(way) => run.streets().step(runner, way),
            PlayKey::Wait => Some(runner),
            PlayKey::Enter | PlayKey::Side(_) | PlayKey::Character(_) => None,
        };
        next.is_some_and(|next| !run.is_deadly(next))
    }

    pub(super) fn click(&mut self, square: Position) {
        let has_fixed_walls = self.core.game().has_fixed_walls();
        match move_to(self.run(), square) {
            Some(next) if has_fixed_walls || next == Move::Wait => self.core.play(next),
            _ if !has_fixed_walls => self.core.play(Move::Toggle(square)),
            _ if self.run().is_over() => {}
            _ => (self.core.narrator).refuse(tr!("Click a square beside the runner.").into()),
        }
    }

    pub(super) fn toggle_stray(&mut self, square: Position) {
        if self.core.game().has_fixed_walls() {
            self.core.show_note(view::fixed_walls());
        } else {
            self.core.play(Move::ToggleStray(square));
        }
    }

    pub(super) fn drag(&mut self, began: Position, square: Position) {
        let (region, run) = (self.region(), &self.core.game().run);
        if ![began, square]
            .iter()
            .all(|&at| run.streets().size().contains(at))
        {
            return;
        }
        let is_wall = run.streets().terrain(square) == Terrain::Wall;
        match self.pointer.stroke(run, began, region) {
            Stroke::Running => self.lead_runner(square),
            _ if self.core.game().has_fixed_walls() => {}
            Stroke::Building if !is_wall => self.core.play_in_drag(Move::Toggle(square)),
            Stroke::Clearing if is_wall => self.core.play_in_drag(Move::Toggle(square)),
            Stroke::Building | Stroke::Clearing => {}
        }
    }

    fn lead_runner(&mut self, goal: Position) {
        while let Some((way, square)) = step_towards(self.run(), goal) {
            if !self.pointer.may_enter(&self.core.game().run, square) {
                let why = tr!("A bull can reach that square. Drag him again to risk it.");
                return self.core.narrator.refuse(why.into());
            }
            self.core.play(Move::Step(way));
            self.follow_change();
        }
    }

    /// The squares on show.
    pub(super) fn region(&self) -> Region {
        let size = self.run().streets().size();
        let is_of_use = |held: &Region| held.contains(self.core.cursor()) && held.lies_in(size);
        match self.pointer.drag.map(|drag| drag.region).filter(is_of_use) {
            _ if self.is_zoomed_out => Region::whole(size),
            Some(held) => held,
            None => self.core.region(size),
        }
    }
}
