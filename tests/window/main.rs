//! The real window under Xvfb, with real keys and clicks.

mod access;
mod actions;
mod bulls;
mod calm;
mod editor;
mod four;
mod harness;
mod keeping;
mod launching;
mod layouts;
mod lifetimes;
mod long_text;
mod maze;
mod motion;
mod picture_cache;
mod readme;
mod saving;
mod shell;
mod soak;
mod speech;
mod strays;
mod systems;
mod themes;

const CORNER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/corner.streets");
const CELLAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cellar.maze");
