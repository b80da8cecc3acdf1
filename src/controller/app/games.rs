//! The list of games. Every match is exhaustive, so the compiler asks for each part of a new one.

use std::path::Path;

use clap::ValueEnum;

use crate::bulls::Attempt;
use crate::controller::bulls::{self, BullsController, BullsInput, BullsPanel};
use crate::controller::editor::{EditorController, EditorInput, EditorPanel};
use crate::controller::four::{self, FourController, FourInput, FourPanel};
use crate::controller::maze::{self, MazeController, MazeInput, MazePanel};
use crate::controller::shared::{Command, Controller, Descriptor, Effect};
use crate::controller::view::View;
use crate::play::{History, Seed};
use crate::share::{Deal, Start};
use crate::store::{Snapshot, Storage};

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
            Deal::DealtStreets { .. } | Deal::Leg(_) | Deal::Streets { .. } => Self::Bulls,
            Deal::Rack(_) | Deal::Puzzle { .. } => Self::Four,
            Deal::CampaignMaze(_) | Deal::GeneratedMaze { .. } | Deal::Maze { .. } => Self::Maze,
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
pub(crate) enum Page {
    Game(GameKind),
    /// It takes the place of Key Maze.
    Editor,
}

impl Page {
    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::all().map(Self::Game).chain([Self::Editor])
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Game(game) => game,
            Self::Editor => GameKind::Maze,
        }
    }

    fn file_name(self) -> &'static str {
        match self {
            Self::Game(game) => game.name(),
            Self::Editor => "editor",
        }
    }
}

#[derive(Clone)]
pub(crate) enum PageInput {
    Bulls(BullsInput),
    Four(FourInput),
    Maze(MazeInput),
    Editor(EditorInput),
}

impl PageInput {
    pub fn command(page: Page, command: Command) -> Self {
        match page {
            Page::Game(GameKind::Bulls) => Self::Bulls(BullsInput::Command(command)),
            Page::Game(GameKind::Four) => Self::Four(FourInput::Command(command)),
            Page::Game(GameKind::Maze) => Self::Maze(MazeInput::Command(command)),
            Page::Editor => Self::Editor(EditorInput::Command(command)),
        }
    }

    pub(super) fn begin(start: Start) -> Self {
        match start {
            Start::Bulls(attempt, moves) => Self::Bulls(BullsInput::Begin(attempt.into(), moves)),
            Start::Four(contest, moves) => Self::Four(FourInput::Begin(contest, moves)),
            Start::Maze(open, moves) => Self::Maze(MazeInput::Begin(open.into(), moves)),
        }
    }

    pub(super) fn page(&self) -> Page {
        match self {
            Self::Bulls(_) => Page::Game(GameKind::Bulls),
            Self::Four(_) => Page::Game(GameKind::Four),
            Self::Maze(_) => Page::Game(GameKind::Maze),
            Self::Editor(_) => Page::Editor,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Panel {
    Bulls(BullsPanel),
    Four(FourPanel),
    Maze(MazePanel),
    Editor(EditorPanel),
}

pub(crate) struct Games {
    pub bulls: BullsController,
    pub four: FourController,
    pub maze: MazeController,
    pub editor: EditorController,
}

impl Games {
    /// Bull Run is apart, because with no saved game its streets have to be dealt.
    pub(super) fn read_bulls(storage: &mut Storage) -> Option<History<Attempt>> {
        storage.read(storage.path_of(GameKind::Bulls.name()))
    }

    pub(super) fn read(
        storage: &mut Storage,
        bulls: impl FnOnce() -> History<Attempt>,
        mut new_seed: impl FnMut() -> Seed,
    ) -> Self {
        fn read<T: crate::store::Stored + Default>(storage: &mut Storage, page: Page) -> T {
            let path = storage.path_of(page.file_name());
            storage.read(path).unwrap_or_default()
        }
        Self {
            four: FourController::new(read(storage, Page::Game(GameKind::Four)), new_seed()),
            maze: MazeController::new(read(storage, Page::Game(GameKind::Maze)), new_seed()),
            editor: EditorController::new(read(storage, Page::Editor)),
            bulls: BullsController::new(bulls(), new_seed()),
        }
    }

    pub fn snapshot(&self, page: Page, storage: &Storage) -> Snapshot {
        let path = storage.path_of(page.file_name());
        match page {
            Page::Game(GameKind::Bulls) => Snapshot::new(path, self.bulls.saved()),
            Page::Game(GameKind::Four) => Snapshot::new(path, self.four.saved()),
            Page::Game(GameKind::Maze) => Snapshot::new(path, self.maze.saved()),
            Page::Editor => Snapshot::new(path, self.editor.saved()),
        }
    }

    pub(super) fn update(&mut self, input: PageInput) -> Vec<Effect<PageInput>> {
        fn wrapped<I: 'static>(
            effects: Vec<Effect<I>>,
            wrap: fn(I) -> PageInput,
        ) -> Vec<Effect<PageInput>> {
            effects.into_iter().map(|effect| effect.map(wrap)).collect()
        }
        match input {
            PageInput::Bulls(input) => wrapped(self.bulls.update(input), PageInput::Bulls),
            PageInput::Four(input) => wrapped(self.four.update(input), PageInput::Four),
            PageInput::Maze(input) => wrapped(self.maze.update(input), PageInput::Maze),
            PageInput::Editor(input) => wrapped(self.editor.update(input), PageInput::Editor),
        }
    }

    pub(super) fn view(&self, page: Page) -> View<Panel> {
        match page {
            Page::Game(GameKind::Bulls) => self.bulls.view().map_panel(Panel::Bulls),
            Page::Game(GameKind::Four) => self.four.view().map_panel(Panel::Four),
            Page::Game(GameKind::Maze) => self.maze.view().map_panel(Panel::Maze),
            Page::Editor => self.editor.view().map_panel(Panel::Editor),
        }
    }
}
