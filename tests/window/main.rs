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
mod legend;
mod lifetimes;
mod long_text;
mod maze;
mod motion;
mod paper;
mod picture_cache;
mod readme;
mod saving;
mod shelf;
mod shell;
mod soak;
mod speech;
mod strays;
mod systems;
mod themes;

const CORNER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/corner.streets");
const PACK: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/stored/own-levels/levels/Class 3B"
);
const CELLAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cellar.maze");
