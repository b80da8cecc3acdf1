//! Boards away from the window: pictures and worksheets. They are the real widgets, styled by CSS
//! and drawn off screen.

mod export;
mod off_screen;
mod picture;
mod printing;
mod sheet;

pub(super) use export::Export;
pub(super) use picture::picture;
pub(super) use printing::print;
