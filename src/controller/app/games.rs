//! The list of games. Every match is exhaustive, so the compiler asks for each part of a new one.
//! `docs/architecture.md` has the steps for adding a game.

use std::path::Path;

use clap::ValueEnum;

use super::page::{AnyPage, Page};
use crate::bulls::BullsGame;
use crate::controller::bulls::{self, Adjustable, BullsController};
use crate::controller::command::PlayPart;
use crate::controller::editor::{EditorController, EditorDialog, EditorPanel};
use crate::controller::four::{
    self, AnalysisController, AnalysisPanel, FourController, FourDialog, FourPage, FourPanel,
};
use crate::controller::maze::{self, MazeController, MazeDialog, MazePanel};
use crate::controller::shared::{Descriptor, NotReady, SharedProfile};
use crate::design::{Design, Format};
use crate::play::{Dice, Seed};
use crate::share::{Deal, Start};
use crate::store::{LevelOptions, Storage, WindowState};
use crate::text::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum GameKind {
    #[default]
    Bulls,
    Four,
    Maze,
}

impl GameKind {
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

    pub(super) fn of_start(start: &Start) -> Self {
        match start {
            Start::Bulls(..) => Self::Bulls,
            Start::Four(..) => Self::Four,
            Start::Maze(..) => Self::Maze,
        }
    }

    pub fn of_format(format: Format) -> Self {
        match format {
            Format::Streets => Self::Bulls,
            Format::Maze => Self::Maze,
        }
    }

    pub(super) fn shelf_title(format: Format) -> &'static str {
        match format {
            Format::Streets => tr!("Your Streets"),
            Format::Maze => tr!("Your Mazes"),
        }
    }
}

/// What has a controller, a pane and a saved file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PageKind {
    Game(GameKind),
    Editor,
    Analysis,
}

impl PageKind {
    /// The game whose tab the analysis board lies under.
    pub(super) const ANALYSED: GameKind = GameKind::Four;

    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::all()
            .map(Self::Game)
            .chain([Self::Editor, Self::Analysis])
    }

    /// The page that a game's tab shows.
    pub(super) fn under_tab(game: GameKind, window: &WindowState) -> Self {
        if window.editing().map(GameKind::of_format) == Some(game) {
            Self::Editor
        } else if window.is_analysing && game == Self::ANALYSED {
            Self::Analysis
        } else {
            Self::Game(game)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Panel {
    Bulls,
    Four(FourPanel),
    Maze(MazePanel),
    Editor(EditorPanel),
    Analysis(AnalysisPanel),
}

/// A page behind *Play* that only one game has.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GamePage {
    Four(FourPage),
}

pub(crate) enum GameDialog {
    Four(FourDialog),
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
    pub analysis: Page<AnalysisController>,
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
                |_| Design::blank(Format::Maze),
                seed(),
                profile,
            ),
            analysis: Page::new(
                storage.game("analysis"),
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
            PageKind::Analysis => &self.analysis,
        }
    }

    pub fn page_mut(&mut self, page: PageKind) -> &mut dyn AnyPage {
        match page {
            PageKind::Game(GameKind::Bulls) => &mut self.bulls,
            PageKind::Game(GameKind::Four) => &mut self.four,
            PageKind::Game(GameKind::Maze) => &mut self.maze,
            PageKind::Editor => &mut self.editor,
            PageKind::Analysis => &mut self.analysis,
        }
    }

    /// None for a page that is not ready.
    pub fn panel(&self, page: PageKind) -> Option<Panel> {
        Some(match page {
            PageKind::Game(GameKind::Bulls) => Panel::Bulls,
            PageKind::Game(GameKind::Four) => Panel::Four(self.four.get()?.panel()),
            PageKind::Game(GameKind::Maze) => Panel::Maze(self.maze.get()?.panel()),
            PageKind::Editor => Panel::Editor(self.editor.get()?.panel()),
            PageKind::Analysis => Panel::Analysis(self.analysis.get()?.panel()),
        })
    }

    /// None if the game has no such page.
    pub fn own_page(&self, game: GameKind, part: &PlayPart) -> Option<GamePage> {
        match game {
            GameKind::Four => {
                let four = self.four.get()?;
                four.controller()
                    .page(part, four.table())
                    .map(GamePage::Four)
            }
            GameKind::Bulls | GameKind::Maze => None,
        }
    }

    pub fn take_dialogs(&mut self, page: PageKind) -> Vec<GameDialog> {
        match page {
            PageKind::Game(GameKind::Bulls) | PageKind::Analysis => Vec::new(),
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

    /// The level that a game has on its board, at its start. Streets keep their edits.
    pub fn level_in_play(&mut self, game: GameKind) -> Result<Option<Start>, NotReady> {
        Ok(match game {
            GameKind::Bulls => {
                let game = self.bulls.load()?.game();
                Some(game.restarted(game.run.parameters()).into())
            }
            GameKind::Four => None,
            GameKind::Maze => Some(self.maze.load()?.table().history().start().clone().into()),
        })
    }

    /// Streets that are only a map are run with the bulls that the player has chosen.
    pub fn options_for_file(&mut self, path: &Path) -> Result<LevelOptions, NotReady> {
        let mut options = LevelOptions::default();
        if Format::of_file(path) != Some(Format::Maze) {
            options.streets = self.bulls.load()?.controller().file_options();
        }
        Ok(options)
    }

    pub fn preferences(&mut self) -> Result<GamePreferences, NotReady> {
        let bulls = self.bulls.load()?;
        Ok(GamePreferences {
            bulls: Adjustable::of(bulls.game(), bulls.controller().wanted()),
        })
    }
}
