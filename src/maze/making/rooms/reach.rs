//! Where a player can get to in a graph, with every set of keys at once.
//! Leaving a key where it lies is allowed for, so one flood tells which colours are needed.

use super::room_graph::{Doorway, Feature, RoomGraph};
use crate::maze::colour::Colour;
use crate::maze::square::Height;

/// Bit n stands for holding just those colours whose bits are set in n.
type KeySets = u64;

const NO_KEYS: KeySets = 1;

fn holding(colour: Colour) -> KeySets {
    const MASKS: [KeySets; Colour::ALL.len()] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];
    MASKS[colour as usize]
}

/// The keys that a player can have in one room: with the lever as at first, and with it pulled.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct RoomReach([KeySets; 2]);

impl RoomReach {
    pub fn is_reached(self) -> bool {
        self != Self::default()
    }

    pub fn is_reached_without(self, colour: Colour) -> bool {
        (self.0[0] | self.0[1]) & !holding(colour) != 0
    }

    /// What can pass from one side of a doorway, 0 or 1, to the other.
    pub fn through(self, doorway: Doorway, side: usize) -> Self {
        let [at_first, pulled] = self.0;
        Self(match doorway {
            Doorway::Open => self.0,
            Doorway::Gate { from } if from == side => self.0,
            Doorway::Gate { .. } | Doorway::WalledUp => [0, 0],
            Doorway::Door(colour) => self.0.map(|sets| sets & holding(colour)),
            Doorway::Portcullis(Height::Up) => [at_first, 0],
            Doorway::Portcullis(Height::Down) => [0, pulled],
        })
    }

    fn after_using(self, feature: Feature) -> Self {
        Self(match feature {
            Feature::Key(colour) => {
                let taking = |sets: KeySets| (sets & !holding(colour)) << (1 << colour as usize);
                self.0.map(|sets| sets | taking(sets))
            }
            Feature::Lever => [self.0[0] | self.0[1]; 2],
            Feature::Nothing | Feature::Start | Feature::Exit => self.0,
        })
    }
}

/// For each room.
pub(super) fn flood(graph: &RoomGraph) -> Vec<RoomReach> {
    let mut reach = vec![RoomReach::default(); graph.features.len()];
    let start = graph.room_of(Feature::Start);
    reach[start] = RoomReach([NO_KEYS, 0]);
    // A bit for each room that has news for its neighbours. No level has half as many rooms.
    let mut waiting = 1_u32 << start;
    while waiting != 0 {
        let from = waiting.trailing_zeros() as usize;
        waiting &= waiting - 1;
        for &wall in &graph.layout.walls_of[from] {
            let shared = &graph.layout.walls[wall];
            let arriving = reach[from].through(graph.doorways[wall], shared.side_of(from));
            let to = shared.other_room(from);
            let [at_first, pulled] = reach[to].0;
            let both = RoomReach([at_first | arriving.0[0], pulled | arriving.0[1]]);
            if both != reach[to] {
                reach[to] = both.after_using(graph.features[to]);
                waiting |= u32::from(graph.features[to] != Feature::Exit) << to;
            }
        }
    }
    reach
}
