//! Why a move cannot be played.

use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("The way is blocked."))]
    Blocked,
    #[error("{}", tr!("The edge cannot be changed."))]
    Edge,
    #[error("{}", tr!("Someone is standing there."))]
    Occupied,
    #[error("{}", tr!("The run is over."))]
    Over,
}
