//! A position as the search sees it: from the side to move, with both sides' threats.

use super::bits::{self, BOTTOM, RACK, Spaces};
use crate::four::{Board, Column};

pub(super) const SPACES: i32 = 42;

/// A *threat* is a free space that would give its owner four in a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub(super) own: Spaces,
    pub(super) taken: Spaces,
    pub(super) own_threats: Spaces,
    pub(super) enemy_threats: Spaces,
    pub(super) discs: i32,
}

/// The score for making four with the game's nth disc.
#[inline(always)]
pub(super) fn win_with_disc(nth: i32) -> i32 {
    (SPACES + 2 - nth) >> 1
}

impl Node {
    pub fn of(board: &Board) -> Self {
        let mut own = 0;
        let mut taken = 0;
        for at in Board::SIZE.positions() {
            let space = 1 << (8 * at.col + Board::SIZE.rows - 1 - at.row);
            if let Some(colour) = board.disc(at) {
                taken |= space;
                own |= if colour == board.to_move() { space } else { 0 };
            }
        }
        Self {
            own,
            taken,
            own_threats: bits::completing(own) & RACK & !taken,
            enemy_threats: bits::completing(own ^ taken) & RACK & !taken,
            discs: board.discs_played() as i32,
        }
    }

    /// The same for a position and its mirror image, and different for all others.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let key = self.own + self.taken;
        key.min(bits::mirrored(key))
    }

    #[inline(always)]
    pub(super) fn free(&self) -> Spaces {
        RACK ^ self.taken
    }

    #[inline(always)]
    pub(super) fn playable(&self) -> Spaces {
        (self.taken + BOTTOM) & RACK
    }

    #[inline(always)]
    pub fn can_win_now(&self) -> bool {
        self.playable() & self.own_threats != 0
    }

    /// The moves after which the enemy cannot win at once.
    #[inline(always)]
    pub(super) fn safe_moves(&self) -> Spaces {
        let forced = self.playable() & self.enemy_threats;
        let moves = if forced == 0 { self.playable() } else { forced };
        let is_hopeless = forced & forced.wrapping_sub(1) != 0;
        if is_hopeless {
            0
        } else {
            moves & !(self.enemy_threats >> 1)
        }
    }

    /// The mover's threats once this space is played.
    #[inline(always)]
    pub(super) fn threats_with(&self, space: Spaces) -> Spaces {
        bits::completing(self.own | space) & (self.free() ^ space)
    }

    #[inline(always)]
    pub(super) fn after(&self, space: Spaces, threats_made: Spaces) -> Self {
        Self {
            own: self.own ^ self.taken,
            taken: self.taken | space,
            own_threats: self.enemy_threats & !space,
            enemy_threats: threats_made,
            discs: self.discs + 1,
        }
    }

    pub(super) fn landing(&self, column: Column) -> Spaces {
        self.playable() & bits::column(column.index())
    }

    /// The columns that are not full.
    pub fn moves(&self) -> impl Iterator<Item = Column> + '_ {
        Column::ALL
            .into_iter()
            .filter(|&column| self.landing(column) != 0)
    }

    /// The one move that neither passes up a win nor loses at once, if there is just one.
    pub(super) fn only_safe_move(&self) -> Option<Column> {
        let is_only = |&column: &Column| self.landing(column) == self.safe_moves();
        self.moves().find(is_only).filter(|_| !self.can_win_now())
    }

    pub fn discs(&self) -> usize {
        self.discs as usize
    }

    pub fn wins_with(&self, column: Column) -> bool {
        self.landing(column) & self.own_threats != 0
    }

    /// The position after a move, unless the column is full. The move must not win.
    pub fn child(&self, column: Column) -> Option<Self> {
        let space = self.landing(column);
        (space != 0).then(|| self.after(space, self.threats_with(space)))
    }
}
