//! `feria-cli four`.

mod book;
mod filter;
mod play;

use std::num::NonZeroU8;
use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{Failure, Output};
use crate::four::{Book, Column, Engine, Node};
use crate::play::{Cancel, Cancelled};
use crate::text::tr;
use filter::answer_each;

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Play a game, reading columns 1 to 7 from standard input"))]
    Play,
    #[command(about = tr!("Print the exact score of each position on standard input"))]
    Solve(EngineOptions),
    #[command(about = tr!("Print the score of each column, for each position on standard input"))]
    Analyse(EngineOptions),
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
        self.threads
            .map_or_else(crate::program::cores, |count| count.get().into())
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
            Self::Play => play::play(out),
            Self::Solve(options) => {
                let engine = options.engine();
                answer_each(out, |board, cancel| engine.score(&Node::of(board), cancel))
            }
            Self::Analyse(options) => {
                let engine = options.engine();
                answer_each(out, |board, cancel| {
                    analyse(&engine, &Node::of(board), cancel)
                })
            }
            Self::Book { file, threads } => book::make(&file, threads.count()),
        }
    }
}

fn analyse(engine: &Engine, node: &Node, cancel: &Cancel) -> Result<String, Cancelled> {
    let score = |column| {
        let score = engine.score_of_move(node, column, cancel)?;
        Ok(score.map_or("-".to_owned(), |score| score.to_string()))
    };
    let scores: Result<Vec<_>, _> = Column::ALL.into_iter().map(score).collect();
    Ok(scores?.join(" "))
}
