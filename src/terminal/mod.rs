//! `feria-cli`: the games in a terminal and in scripts.

mod bulls;
mod four;
mod full_screen;
mod game;
mod input;
mod keys;
mod maze;
mod output;

use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use output::Output;

use crate::manual::Manual;
use crate::store::FileError;
use crate::text::{self, printable, tr};

#[derive(Parser)]
#[command(name = "feria-cli", version, about = tr!("Feria’s three games, for the terminal and for scripts"))]
struct Arguments {
    #[command(subcommand)]
    game: GameCommand,
}

#[derive(Subcommand)]
enum GameCommand {
    #[command(subcommand, about = tr!("Bull Run: play, deal, solve, grade and replay streets"))]
    Bulls(bulls::Command),
    #[command(subcommand, about = tr!("Four in a Row: play, solve and analyse"))]
    Four(four::Command),
    #[command(subcommand, about = tr!("Key Maze: play, check, generate and convert mazes"))]
    Maze(maze::Command),
}

/// Why a command fails.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Moves(#[from] crate::play::UnknownMove),
    #[error(transparent)]
    Position(#[from] crate::four::BadPosition),
    #[error(transparent)]
    Recipe(#[from] crate::maze::BadRecipe),
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Options that make no sense together. It alone has status 2.
    #[error("{0}")]
    Usage(String),
    /// Each was reported when it was met.
    #[error("{}", tr!("some of the input could not be used"))]
    BadLines,
}

impl From<crate::bulls::BadSetUp> for Failure {
    fn from(cause: crate::bulls::BadSetUp) -> Self {
        Self::Usage(cause.to_string())
    }
}

/// Runs `feria-cli` with the arguments of this process.
pub fn main() -> ExitCode {
    // JSON is for scripts, so its messages stay in English.
    if !std::env::args_os().any(|argument| argument == "--json") {
        text::use_locale();
    }
    crate::program::start_logging();
    if let Some(written) = Manual::generate_if_asked(Arguments::command()) {
        return ExitCode::from(u8::from(written.is_err()));
    }
    let arguments = parse_arguments();
    let mut out = Output::new();
    let result = match arguments.game {
        GameCommand::Bulls(command) => command.run(&mut out),
        GameCommand::Four(command) => command.run(&mut out),
        GameCommand::Maze(command) => command.run(&mut out),
    };
    match result.and(io::Write::flush(&mut out).map_err(Failure::Io)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Usage(cause)) => Arguments::command()
            .error(ErrorKind::InvalidValue, cause)
            .exit(),
        Err(failure) => {
            log::error!("{failure}");
            ExitCode::FAILURE
        }
    }
}

/// A usage error quotes the argument, which can be any file's name. So it is worded from a safe copy.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let safe = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(safe)
            .err()
            .unwrap_or(error)
            .exit()
    })
}
