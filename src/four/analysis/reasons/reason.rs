//! What can be said for a move.

use crate::four::{Column, Line, Space, Trap};

/// A *threat* is an empty space that would complete four, and a *safe* move does not let the enemy
/// make four at once. *Always* means against every best defence, with the mover following the hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Completes(Line),
    Blocks(Line),
    /// It wins with the next move.
    SetsTrap(Trap),
    /// Every other column is full.
    LastColumn,
    /// Every other move is right under a threat of the enemy's.
    OnlySafeMove,
    /// Every move is right under a threat of the enemy's.
    NoSafeMove,
    /// The enemy could have set this trap with one disc, and now can set none.
    StopsTrap(Trap),
    /// No other move is as good, and no other lands on as many lines of four.
    TakesCentre,
    /// The enemy has to block it at once.
    Forces,
    /// The threat is neither on nor right above one of the enemy's.
    MakesThreat(Space),
    /// The enemy would have made this threat from the same space.
    DeniesThreat(Space),
    /// Another column is right under this threat of the enemy's, and this one is safe.
    StaysOutFromUnder(Space),

    /// Each move always makes a threat that must be blocked, until one cannot be.
    ForcingChain,
    /// It makes the threat on which the game is always won.
    UnanswerableThreat(Space),
    /// The game is always won soon by this trap, which has its threats in these columns.
    LeadsToTrap(Trap, [Column; 2]),
    /// The game is always won on a threat that stands already, when the enemy has no safe move left.
    RunsEnemyOut(Space),
    /// The disc is always one of the four that win, of which the last lands in this space.
    BuildsFour(Line, Space),
    /// It takes an even row on top of the enemy's last disc, as the next moves always do.
    FollowsUp,
    /// It makes a threat right under this one of the enemy's, who never gets that space.
    Undercuts(Space),
    /// The next move always makes this threat with it.
    PreparesThreat(Space),
    /// The game is always lost on this threat, which stands already, and no move loses later.
    Delays(Space),

    /// After any other safe move, the enemy would do better by taking this space.
    TakesNeededSpace,
    /// Any other move loses within so many of the enemy's moves, and this one does much better.
    OthersLoseWithin(usize),
    /// Every other move has a worse result.
    OnlyMove,
    /// It wins soonest, ties, or loses latest.
    Best,
    /// Another move wins sooner or loses later.
    Playable,
}
