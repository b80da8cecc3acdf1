//! Why a move cannot be played.

use super::Limit;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("The way is blocked."))]
    Blocked,
    #[error("{}", tr!("The edge cannot be changed."))]
    Edge,
    #[error("{}", tr!("Someone is standing there."))]
    Occupied,
    #[error("{}", tr!("A stray begins there."))]
    StrayHome,
    #[error("{}", tr!("A stray needs a street to stand in."))]
    StrayInWall,
    #[error("{}", tr!("Streets hold {most} strays at most.", most = Limit::MOST_STRAYS))]
    TooManyStrays,
    #[error("{}", tr!("With no herd, one stray has to stay."))]
    LastBull,
    #[error("{}", tr!("The run is over."))]
    Over,
}
