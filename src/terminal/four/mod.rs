//! `feria-cli four`.

mod book;
mod filter;
mod play;
mod review;

use std::io::Write;
use std::num::NonZeroU8;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use filter::answer_each;

use super::{Failure, Output};
use crate::four::{
    Board, Book, Colour, Column, Computer, Engine, Level, Node, PUZZLE_LENGTHS, Puzzle, PuzzleKind,
    Score, write_position,
};
use crate::play::{Cancel, Cancelled, Game, Seed, cores, to_the_end};
use crate::text::tr;

/// In the place of a column that cannot be played, or of its score.
const NONE: &str = "-";

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Play a game, reading columns 1 to 7 from standard input"))]
    Play {
        #[arg(long, value_name = "NAME", help = tr!("Play against the computer, at this level"))]
        level: Option<Level>,
        #[arg(long, requires = "level", help = tr!("Let the computer play Red, and so begin"))]
        second: bool,
        #[arg(long, value_name = "N", requires = "level", help = tr!("The number that makes the computer’s choices repeatable"))]
        seed: Option<Seed>,
    },
    #[command(about = tr!("Print the exact score of each position on standard input"))]
    Solve(EngineOptions),
    #[command(about = tr!("Print the score of each column, for each position on standard input"))]
    Analyse(EngineOptions),
    #[command(about = tr!("Print an opponent’s move, for each position on standard input"))]
    Move {
        #[arg(long, value_name = "NAME", help = tr!("The opponent"))]
        level: Level,
        #[arg(long, value_name = "N", help = tr!("The number that makes the computer’s choices repeatable"))]
        seed: Option<Seed>,
        #[command(flatten)]
        engine: EngineOptions,
    },
    #[command(about = tr!("Print the mistakes and blunders of a game"))]
    Review {
        #[arg(value_name = "MOVES", help = tr!("The game [default: each game on standard input]"))]
        moves: Option<String>,
        #[arg(long, help = tr!("Print JSON"))]
        json: bool,
    },
    #[command(about = tr!("Print a position in which just one move wins in N moves, or saves the game"))]
    Puzzle {
        #[arg(value_name = "N", value_parser = puzzle_length, help = tr!("From 2 to 7"))]
        length: usize,
        #[arg(long, value_name = "NAME", default_value = "win",
              help = tr!("In a save, every other move loses within N moves"))]
        kind: PuzzleKind,
        #[arg(long, value_name = "NAME",
              help = tr!("The side to move [default: red for a win, and by the seed for a save]"))]
        colour: Option<Colour>,
        #[arg(long, value_name = "N", help = tr!("The number that picks the puzzle"))]
        seed: Option<Seed>,
    },
    #[command(about = tr!("Make the opening book, or go on with a part-made one"))]
    Book {
        #[arg(help = tr!("The file to write"))]
        file: PathBuf,
        #[command(flatten)]
        threads: Threads,
    },
}

#[derive(Args)]
pub(super) struct Threads {
    #[arg(long, value_name = "N", help = tr!("How many threads to search with [default: one for each core]"))]
    threads: Option<NonZeroU8>,
}

impl Threads {
    fn count(&self) -> usize {
        self.threads.map_or_else(cores, |count| count.get().into())
    }
}

#[derive(Args)]
pub(super) struct EngineOptions {
    #[arg(long, help = tr!("Search every position, without the opening book"))]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
}

impl EngineOptions {
    fn engine(&self) -> Engine {
        let book = if self.no_book {
            Book::default()
        } else {
            Book::built_in()
        };
        Engine::new(book, self.threads.count())
    }
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Play {
                level,
                second,
                seed,
            } => {
                let colour = if second { Colour::Red } else { Colour::Black };
                let seed = seed.unwrap_or_else(Seed::fresh);
                play::play(
                    level.map(|level| Computer {
                        level,
                        colour,
                        seed,
                    }),
                    out,
                )
            }
            Self::Move {
                level,
                seed,
                engine,
            } => {
                let engine = engine.engine();
                let seed = seed.unwrap_or_else(Seed::fresh);
                answer_each(out, |board, cancel| {
                    if board.is_over() {
                        return Ok(NONE.to_owned());
                    }
                    Ok(level.choose(&engine, board, seed, cancel)?.to_string())
                })
            }
            Self::Puzzle {
                length,
                kind,
                colour,
                seed,
            } => {
                let seed = seed.unwrap_or_else(Seed::fresh);
                let colour = colour.unwrap_or(match kind {
                    PuzzleKind::Win => Colour::Red,
                    PuzzleKind::Save => Colour::of_seed(seed),
                });
                let puzzle = Puzzle {
                    kind,
                    length,
                    colour,
                    seed,
                };
                let problem = to_the_end(|cancel| puzzle.find(Engine::shared(), cancel));
                Ok(writeln!(out, "{}", write_position(problem.moves()))?)
            }
            Self::Solve(options) => {
                let engine = options.engine();
                answer_each(out, |board, cancel| match Score::of_ending(board) {
                    Some(score) => Ok(score),
                    None => engine.score(&Node::of(board), cancel),
                })
            }
            Self::Analyse(options) => {
                let engine = options.engine();
                answer_each(out, |board, cancel| analyse(&engine, board, cancel))
            }
            Self::Review { moves, json } => review::review(moves.as_deref(), json, out),
            Self::Book { file, threads } => book::make(&file, threads.count()),
        }
    }
}

fn puzzle_length(text: &str) -> Result<usize, String> {
    let (least, most) = PUZZLE_LENGTHS.into_inner();
    let length = text
        .parse()
        .ok()
        .filter(|length| PUZZLE_LENGTHS.contains(length));
    length.ok_or_else(|| tr!("it must be a number from {least} to {most}", least, most))
}

fn analyse(engine: &Engine, board: &Board, cancel: &Cancel) -> Result<String, Cancelled> {
    if board.is_over() {
        return Ok([NONE; Column::ALL.len()].join(" "));
    }
    let node = Node::of(board);
    let score = |column| {
        let score = engine.score_of_move(&node, column, cancel)?;
        Ok(score.map_or(NONE.to_owned(), |score| score.to_string()))
    };
    let scores: Result<Vec<_>, _> = Column::ALL.into_iter().map(score).collect();
    Ok(scores?.join(" "))
}
