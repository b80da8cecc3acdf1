//! The player's own levels and packs: reading them, keeping up with them, and changing them.

mod changing;
mod librarian;
mod reading;

pub(crate) use changing::Naming;
pub(super) use librarian::Librarian;
pub(super) use reading::{Known, read_pack};
