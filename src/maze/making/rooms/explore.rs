//! Walking a graph from room to room. It is far quicker than the solver,
//! but it counts steps and not moves: a step is a doorway, or a pull of a lever.

use super::room_graph::{Doorway, Feature, RoomGraph};
use crate::maze::player::PlayerState;
use crate::maze::square::Height;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RoomState {
    pub room: usize,
    pub player: PlayerState,
}

#[derive(Clone, Copy)]
pub(super) struct RoomVisit {
    pub to: RoomState,
    /// Since the search began.
    pub steps: usize,
    /// The wall that the last step went through. With none, it pulled a lever.
    pub wall: Option<usize>,
    /// The place of the visit before, in the search's list.
    previous: usize,
}

impl RoomGraph<'_> {
    pub fn start(&self) -> RoomState {
        RoomState {
            room: self.room_of(Feature::Start),
            player: PlayerState::default(),
        }
    }

    pub fn is_won(&self, state: RoomState) -> bool {
        self.features[state.room] == Feature::Exit
    }

    /// Where going through a wall of the room leads, if that is allowed.
    pub fn cross(&self, from: RoomState, wall: usize) -> Option<RoomState> {
        let shared = &self.layout.walls[wall];
        let player = from.player;
        let is_open = match self.doorways[wall] {
            Doorway::WalledUp => false,
            Doorway::Open => true,
            Doorway::Door(colour) => player.holds(colour),
            Doorway::Gate { from: side } => shared.rooms[side] == from.room,
            Doorway::Portcullis(height) => (height == Height::Up) != player.has_pulled_lever(),
        };
        if !is_open {
            return None;
        }
        let room = shared.other_room(from.room);
        let player = match self.features[room] {
            Feature::Key(colour) => player.with_key(colour),
            _ => player,
        };
        Some(RoomState { room, player })
    }

    /// What can be reached, nearest first, as far off as the exit. No way leads on from a state
    /// that `is_last`.
    pub fn explore(&self, from: RoomState, is_last: impl Fn(RoomState) -> bool) -> Vec<RoomVisit> {
        let mut seen = vec![false; self.features.len() * PlayerState::COUNT];
        let mut visits = Vec::with_capacity(PlayerState::COUNT);
        let mut visit = |visits: &mut Vec<_>, to: RoomState, steps, wall, previous| {
            let seen = &mut seen[to.room * PlayerState::COUNT + to.player.index()];
            if !std::mem::replace(seen, true) {
                visits.push(RoomVisit {
                    to,
                    steps,
                    wall,
                    previous,
                });
            }
        };
        visit(&mut visits, from, 0, None, 0);
        let mut index = 0;
        while let Some(&RoomVisit {
            to: here, steps, ..
        }) = visits.get(index)
        {
            if self.is_won(here) {
                break;
            }
            if !is_last(here) {
                for &wall in &self.layout.walls_of[here.room] {
                    if let Some(there) = self.cross(here, wall) {
                        visit(&mut visits, there, steps + 1, Some(wall), index);
                    }
                }
                if self.features[here.room] == Feature::Lever {
                    let player = here.player.after_pulling_lever();
                    visit(
                        &mut visits,
                        RoomState { player, ..here },
                        steps + 1,
                        None,
                        index,
                    );
                }
            }
            index += 1;
        }
        visits
    }

    /// The steps of a shortest way out.
    pub fn route_from(&self, from: RoomState) -> Option<Vec<RoomVisit>> {
        let visits = self.explore(from, |_| false);
        let mut visit = *visits.iter().find(|visit| self.is_won(visit.to))?;
        let mut route = Vec::with_capacity(visit.steps);
        while visit.steps > 0 {
            route.push(visit);
            visit = visits[visit.previous];
        }
        route.reverse();
        Some(route)
    }
}
