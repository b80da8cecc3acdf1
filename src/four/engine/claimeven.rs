//! A bound on the score from one simple strategy: answer on top of every move.
//!
//! When each column has an even number of free spaces, that gives the follower
//! every even row. If the leader cannot make four from the rest, the leader
//! cannot win. Columns with an odd number are dealt with in two ways:
//!
//! - They pair off. The follower answers one's lowest space with the other's.
//! - One is left over when Black leads. It must hold a threat of the follower's on
//!   an odd row, so that it never runs out before the game is won.

use super::bits::{self, EVEN_ROWS, ODD_ROWS, Spaces};
use super::node::{Node, SPACES, win_with_disc};

/// The spaces that fall to the follower, or none if the strategy cannot be kept up.
#[inline(always)]
fn followers_share(node: &Node, black_leads: bool) -> Spaces {
    let playable = node.playable();
    let even_rows = EVEN_ROWS & !playable & node.free();
    if !black_leads {
        return even_rows;
    }
    let odd_columns = bits::columns_of(playable & EVEN_ROWS);
    let odd_threats = node.enemy_threats & ODD_ROWS & odd_columns;
    let left_over = bits::columns_of(bits::lowest(odd_threats));
    let share = (even_rows & !left_over) | (ODD_ROWS & left_over & node.free());
    if odd_threats == 0 { 0 } else { share }
}

/// The lines that the side to move can still make when followed up. It has no branches,
/// so that it can be worked out for all moves at once.
#[inline(always)]
pub(super) fn leaders_lines(node: &Node, black_leads: bool) -> Spaces {
    let followers = followers_share(node, black_leads);
    let never_played = bits::above(node.enemy_threats & followers);
    bits::lines(node.own | (node.free() & !followers & !never_played))
}

/// The most that the side to move can score, if following it up shows that it cannot win.
#[inline(always)]
pub(super) fn upper_bound(node: &Node) -> Option<i32> {
    let black_leads = node.discs % 2 == 1;
    if leaders_lines(node, black_leads) != 0 {
        return None;
    }
    let followers = followers_share(node, black_leads);
    let follower_wins = followers != 0 && bits::lines((node.own ^ node.taken) | followers) != 0;
    let last_disc = SPACES - bits::above(node.enemy_threats & followers).count_ones() as i32;
    Some(if follower_wins {
        -win_with_disc(last_disc)
    } else {
        0
    })
}
