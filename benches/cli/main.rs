//! The solvers and generators, measured through `feria-cli`. `docs/performance.md` has the figures.

mod bulls;
mod four;
mod maze;
mod maze_levels;
mod process;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

const SEEDS: u32 = 100;
const GAMES: u32 = 400;

/// Measures feria-cli. With no command, it runs those that need no published positions.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench cli --")]
struct Arguments {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
}

#[derive(Subcommand)]
enum Benchmark {
    /// Deal streets in each mode and at each level, solve them, and grade them with fresh dice
    Bulls {
        #[arg(long, default_value_t = SEEDS, value_parser = clap::value_parser!(u32).range(1..))]
        seeds: u32,
    },
    /// Time the solver without its book, on one thread and on two
    FourSpeed {
        /// Holds Pascal Pons's six Test_* files
        folder: PathBuf,
        /// Take no more than this many positions from each file
        #[arg(long, value_name = "N")]
        at_most: Option<usize>,
    },
    /// Check the solver against every published score and sign
    FourProof {
        /// Holds Pascal Pons's six Test_* files, and John Tromp's positions as tromp-8-ply.txt
        folder: PathBuf,
        /// Take no more than this many positions from each file
        #[arg(long, value_name = "N")]
        at_most: Option<usize>,
    },
    /// Time the perfect player's moves in games against the other levels
    FourReplies {
        #[arg(long, default_value_t = GAMES, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
    /// Time the finding of each kind of puzzle that the ladder sets
    FourPuzzles {
        #[arg(long, default_value_t = SEEDS, value_parser = clap::value_parser!(u32).range(1..))]
        seeds: u32,
    },
    /// Deal mazes of each level. Generate, read and solve ever larger mazes, and then the hardest and the fullest
    Maze,
}

fn main() {
    // `cargo test --all-targets` runs this too, but only `cargo bench` passes the flag.
    let (flags, arguments): (Vec<_>, Vec<_>) =
        std::env::args_os().partition(|argument| argument == "--bench");
    if flags.is_empty() {
        return;
    }
    match Arguments::parse_from(arguments).benchmark {
        Some(Benchmark::Bulls { seeds }) => bulls::deal_and_grade(seeds),
        Some(Benchmark::FourSpeed { folder, at_most }) => four::speed(&folder, at_most),
        Some(Benchmark::FourProof { folder, at_most }) => four::proof(&folder, at_most),
        Some(Benchmark::FourReplies { games }) => four::replies(games),
        Some(Benchmark::FourPuzzles { seeds }) => four::puzzles(seeds),
        Some(Benchmark::Maze) => {
            maze_levels::all();
            maze::all();
        }
        None => {
            maze_levels::all();
            maze::all();
            bulls::deal_and_grade(SEEDS);
            four::replies(GAMES);
            four::puzzles(SEEDS);
        }
    }
}
