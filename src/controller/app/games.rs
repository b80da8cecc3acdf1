//! The list of games. Every match is exhaustive, so the compiler asks for each part of a new one.
//! `docs/architecture.md` has the steps for adding a game.

use std::path::Path;

use clap::ValueEnum;

use super::page::{AnyPage, Page};
use crate::bulls::BullsGame;
use crate::controller::bulls::{self, Adjustable, BullsController};
use crate::controller::editor::{EditorController, EditorDialog, EditorPanel};
use crate::controller::four::{self, FourController, FourPanel, NamesDialog};
use crate::controller::maze::{self, MazeController, MazeDialog, MazePanel};
use crate::controller::shared::{Descriptor, FileOptions, NotReady, SharedProfile};
use crate::play::{Dice, Seed};
use crate::share::{Deal, Start};
use crate::store::Storage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum GameKind {
    #[default]
    Bulls,
    Four,
    Maze,
}

impl GameKind {
    /// The game whose tab the editor shares.
    pub const EDITED: Self = Self::Maze;
    /// The game that takes a file whose name tells nothing, unless another can read it.
    pub(super) const OF_ANY_FILE: Self = Self::Maze;

    /// In the order of the window's pages.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    pub fn descriptor(self) -> &'static Descriptor {
        match self {
            Self::Bulls => &bulls::DESCRIPTOR,
            Self::Four => &four::DESCRIPTOR,
            Self::Maze => &maze::DESCRIPTOR,
        }
    }

    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    pub fn title(self) -> &'static str {
        self.descriptor().title
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|game| game.name() == name)
    }

    pub(super) fn of_deal(deal: &Deal) -> Self {
        match deal {
            Deal::DealtStreets { .. }
            | Deal::Leg(_)
            | Deal::Streets { .. }
            | Deal::DealtStrays { .. }
            | Deal::StreetsWithStrays { .. } => Self::Bulls,
            Deal::Rack(_) | Deal::Puzzle { .. } | Deal::OtherPuzzle(_) | Deal::Problem(_) => {
                Self::Four
            }
            Deal::CampaignMaze(_)
            | Deal::GeneratedMaze { .. }
            | Deal::MazeAtLevel { .. }
            | Deal::LanternMaze(_)
            | Deal::Maze { .. } => Self::Maze,
        }
    }

    /// The game that a file's name points to, if any.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::all().find(|game| {
            let file_type = game.descriptor().file_type.as_ref();
            file_type.is_some_and(|file_type| extension.eq_ignore_ascii_case(file_type.extension))
        })
    }
}

/// What has a controller, a pane and a saved file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PageKind {
    Game(GameKind),
    Editor,
}

impl PageKind {
    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::all().map(Self::Game).chain([Self::Editor])
    }

    /// The page that a game's tab shows.
    pub(super) fn under_tab(game: GameKind, is_editing: bool) -> Self {
        if game == GameKind::EDITED && is_editing {
            Self::Editor
        } else {
            Self::Game(game)
        }
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Game(game) => game,
            Self::Editor => GameKind::EDITED,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Panel {
    Bulls,
    Four(FourPanel),
    Maze(MazePanel),
    Editor(EditorPanel),
}

pub(crate) enum GameDialog {
    Four(NamesDialog),
    Maze(MazeDialog),
    Editor(EditorDialog),
}

/// What the games' own pages of Preferences show.
pub(crate) struct GamePreferences {
    pub bulls: Adjustable,
}

pub(super) struct Games {
    pub bulls: Page<BullsController>,
    pub four: Page<FourController>,
    pub maze: Page<MazeController>,
    pub editor: Page<EditorController>,
}

impl Games {
    /// The seeds of all new games come from `seed`.
    pub fn new(storage: &Storage, seed: Seed, profile: &SharedProfile) -> Self {
        let mut dice = Dice::new(seed, 0);
        let mut seed = || Seed::rolled(&mut dice);
        Self {
            bulls: Page::new(
                storage.game("bulls"),
                BullsGame::first_dealt,
                seed(),
                profile,
            ),
            four: Page::new(
                storage.game("four"),
                |_| Default::default(),
                seed(),
                profile,
            ),
            maze: Page::new(
                storage.game("maze"),
                |_| Default::default(),
                seed(),
                profile,
            ),
            editor: Page::new(
                storage.game("editor"),
                |_| Default::default(),
                seed(),
                profile,
            ),
        }
    }

    pub fn page(&self, page: PageKind) -> &dyn AnyPage {
        match page {
            PageKind::Game(GameKind::Bulls) => &self.bulls,
            PageKind::Game(GameKind::Four) => &self.four,
            PageKind::Game(GameKind::Maze) => &self.maze,
            PageKind::Editor => &self.editor,
        }
    }

    pub fn page_mut(&mut self, page: PageKind) -> &mut dyn AnyPage {
        match page {
            PageKind::Game(GameKind::Bulls) => &mut self.bulls,
            PageKind::Game(GameKind::Four) => &mut self.four,
            PageKind::Game(GameKind::Maze) => &mut self.maze,
            PageKind::Editor => &mut self.editor,
        }
    }

    /// None for a page that is not ready.
    pub fn panel(&self, page: PageKind) -> Option<Panel> {
        Some(match page {
            PageKind::Game(GameKind::Bulls) => Panel::Bulls,
            PageKind::Game(GameKind::Four) => Panel::Four(self.four.get()?.panel()),
            PageKind::Game(GameKind::Maze) => Panel::Maze(self.maze.get()?.panel()),
            PageKind::Editor => Panel::Editor(self.editor.get()?.panel()),
        })
    }

    pub fn take_dialogs(&mut self, page: PageKind) -> Vec<GameDialog> {
        match page {
            PageKind::Game(GameKind::Bulls) => Vec::new(),
            PageKind::Game(GameKind::Four) => self.four.take_dialogs(GameDialog::Four),
            PageKind::Game(GameKind::Maze) => self.maze.take_dialogs(GameDialog::Maze),
            PageKind::Editor => self.editor.take_dialogs(GameDialog::Editor),
        }
    }

    /// Begins a game from a file or an id, and says whose it is.
    pub fn begin(&mut self, start: &Start) -> Result<GameKind, NotReady> {
        Ok(match start {
            Start::Bulls(game, moves) => {
                self.bulls.load_for(Some(game))?.begin(game.clone(), moves);
                GameKind::Bulls
            }
            // The saved game is read even so, since the new one takes the players from it.
            Start::Four(game, moves) => {
                self.four.load()?.begin(game.clone(), moves);
                GameKind::Four
            }
            Start::Maze(game, moves) => {
                self.maze.load_for(Some(game))?.begin(game.clone(), moves);
                GameKind::Maze
            }
        })
    }

    /// What was amiss in the file that a game has just been read from.
    pub fn file_warnings(start: &Start) -> Vec<String> {
        match start {
            Start::Maze(game, _) => maze::file_warnings(game),
            Start::Bulls(..) | Start::Four(..) => Vec::new(),
        }
    }

    /// Streets from a file are run with the bulls that the player has chosen.
    pub fn options_for_file(&mut self, path: &Path) -> Result<FileOptions, NotReady> {
        match GameKind::of_file(path) {
            Some(GameKind::Bulls) | None => Ok(self.bulls.load()?.controller().file_options()),
            Some(GameKind::Four | GameKind::Maze) => Ok(FileOptions::default()),
        }
    }

    pub fn preferences(&mut self) -> Result<GamePreferences, NotReady> {
        let bulls = self.bulls.load()?;
        Ok(GamePreferences {
            bulls: Adjustable::of(bulls.game(), bulls.controller().wanted()),
        })
    }
}
