//! The real window under Xvfb, with real keys and clicks.

mod access;
mod bulls;
mod editor;
mod four;
mod harness;
mod keeping;
mod maze;
mod shell;
mod soak;
mod themes;

const CORNER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/corner.streets");
const CELLAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cellar.maze");
