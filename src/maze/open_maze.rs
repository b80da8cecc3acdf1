//! A maze in play, with where it came from, so that undo brings back both.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::colour::Colour;
use super::game::MazeGame;
use super::lantern::lit_squares;
use super::layout::Maze;
use super::making::{Recipe, RecipeKind};
use super::plan::Plan;
use super::reader::{Warning, read};
use super::square::Refusal;
use crate::geometry::{Direction, Grid, Position};
use crate::pack::{BuiltIn, Campaign, LevelFile};
use crate::play::{Credits, Game};
use crate::text::{file_title, printable, tr};

#[derive(Clone)]
pub(crate) struct OpenMaze {
    pub game: MazeGame,
    pub origin: Arc<Origin>,
    /// The squares that the lantern has lit, whether or not it is in use.
    seen: Grid<bool>,
    /// The squares whose messages have been read, in order.
    read: Vec<Position>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Campaign(BuiltIn),
    Generated(Recipe),
    File(PathBuf),
    /// The editor's maze, being tried out.
    Trial,
    /// From a game id, the clipboard, or a drawing that took a legend.
    Shared,
}

pub(crate) struct Origin {
    pub source: Source,
    pub warnings: Vec<Warning>,
    /// The colours of the keys that lie in the maze.
    pub colours: BTreeSet<Colour>,
    /// It is saved after every move, and a large one is slow to write out.
    as_file: OnceLock<String>,
    checksum: OnceLock<u32>,
}

impl Source {
    pub fn built_in(&self) -> Option<BuiltIn> {
        match *self {
            Self::Campaign(which) => Some(which),
            _ => None,
        }
    }

    pub fn recipe_kind(&self) -> Option<RecipeKind> {
        match self {
            Self::Generated(recipe) => Some(recipe.kind()),
            _ => None,
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Campaign(which) => which.title(),
            Self::Generated(recipe) => match recipe.kind() {
                RecipeKind::Custom { .. } => tr!(
                    "Maze, {rows} by {columns}",
                    rows = recipe.size().rows,
                    columns = recipe.size().cols
                ),
                RecipeKind::Level(level) => {
                    tr!("{mode}: {level}", mode = tr!("Maze"), level = level.title())
                }
                RecipeKind::Lantern => tr!("By Lantern").into(),
            },
            Self::File(path) => file_title(path),
            Self::Shared => tr!("A shared maze").into(),
            Self::Trial => tr!("Play test").into(),
        }
    }
}

impl OpenMaze {
    pub fn of_campaign(which: BuiltIn) -> Self {
        let lines: Vec<_> = which.text().lines().map(translate_message).collect();
        let translated = Credits::new(&which.title(), "").put_into(&lines.join("\n"));
        // A translator could make a message too long, which must not cost the maze.
        let reading = read(translated.as_bytes()).or_else(|_| read(which.text().as_bytes()));
        let maze = reading.expect("a test reads every campaign").maze;
        Self::new(maze, Source::Campaign(which), Vec::new())
    }

    /// A large one takes a while, so call this off the main thread.
    pub fn generated(recipe: Recipe) -> Self {
        Self::new(
            recipe.generate().to_maze(),
            Source::Generated(recipe),
            Vec::new(),
        )
    }

    pub fn new(maze: Maze, source: Source, warnings: Vec<Warning>) -> Self {
        let squares = maze.distinct_squares().iter();
        let colours = squares.flat_map(|square| square.keys()).collect();
        let mut open = Self {
            seen: Grid::filled(maze.size(), false),
            game: MazeGame::new(maze),
            origin: Arc::new(Origin {
                source,
                warnings,
                colours,
                as_file: OnceLock::new(),
                checksum: OnceLock::new(),
            }),
            read: Vec::new(),
        };
        open.look_around();
        open
    }

    /// The same maze at its start, after its file has been moved or renamed.
    pub fn moved_to(&self, path: PathBuf, credits: Credits) -> Self {
        let mut plan = Plan::of(self.game.maze());
        plan.credits = credits;
        Self::new(
            plan.to_maze(),
            Source::File(path),
            self.origin.warnings.clone(),
        )
    }

    pub fn file(&self) -> Option<LevelFile> {
        match &self.origin.source {
            &Source::Campaign(level) => Some(LevelFile::BuiltIn(level)),
            Source::File(path) => Some(LevelFile::Own(path.clone())),
            Source::Generated(_) | Source::Trial | Source::Shared => None,
        }
    }

    pub fn credits(&self) -> &Credits {
        &self.game.maze().plan().credits
    }

    pub fn title(&self) -> String {
        match (&self.origin.source, self.credits().title()) {
            (source @ (Source::Campaign(_) | Source::Trial), _) | (source, None) => source.title(),
            (_, Some(title)) => title.into(),
        }
    }

    pub fn as_file(&self) -> &str {
        self.origin
            .as_file
            .get_or_init(|| Plan::of(self.game.maze()).to_string())
    }

    /// The same for the same maze, however its file was written and whatever its title.
    pub fn checksum(&self) -> u32 {
        let of_file = || crc32fast::hash(self.game.maze().plan().bare_file().as_bytes());
        *self.origin.checksum.get_or_init(of_file)
    }

    pub fn has_seen(&self, square: Position) -> bool {
        self.seen.size().contains(square) && self.seen[square]
    }

    /// Every message that has been read, the latest first, safe to show.
    pub fn journal(&self) -> impl Iterator<Item = String> {
        self.read
            .iter()
            .rev()
            .flat_map(|&at| self.game.maze().pile(at).messages().rev())
            .map(printable)
    }

    fn look_around(&mut self) {
        for at in lit_squares(&self.game) {
            self.seen[at] = true;
        }
        if self.game.is_first_visit() && self.game.message_count() > 0 {
            self.read.push(self.game.player().position());
        }
    }
}

fn translate_message(line: &str) -> String {
    match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["M", row, col, text] => format!("M {row} {col} {}", gettextrs::gettext(text)),
        _ => line.to_owned(),
    }
}

impl Default for OpenMaze {
    fn default() -> Self {
        Self::of_campaign(Campaign::Citadel.first())
    }
}

impl Game for OpenMaze {
    type Move = Direction;
    type Refusal = Refusal;

    fn play(&mut self, way: Direction) -> Result<(), Refusal> {
        self.game.play(way)?;
        self.look_around();
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn is_trial(&self) -> bool {
        self.origin.source == Source::Trial
    }

    fn log_last_move(&self) {
        self.game.log_last_move();
    }
}
