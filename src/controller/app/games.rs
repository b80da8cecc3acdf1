//! The list of games. Every match is exhaustive, so the compiler asks for each part of a new one.
//!
//! # Adding a game
//!
//! Rust paths are under `src/`. After any new text, run `po/update` and translate it in `po/es.po`.
//!
//! 1. Rules. Implement `play::Game` in a new module, and list it in `lib.rs`. The game's start
//!    needs `Default`, `Serialize` and `Deserialize`. Its move needs `Notation`, for `--moves`.
//! 2. Ids. These are in `share/`.
//!    - In `deal.rs`, add variants to the end of `Deal`, and write a `GameId::of_…` and a
//!      `Deal::daily_…`.
//!    - In `start.rs`, add a `Start` and an arm of `try_start`.
//!    - In `pack.rs`, implement `Packed` for the move.
//!    - In `tests.rs`, add the game's arm and pin an id.
//! 3. Records. Add its rows to `Category` in `store/category.rs`, and a `DealKey::of_…` in
//!    `share/key.rs`.
//! 4. Controller. Write `controller/NAME/`, starting from `controller/maze/`. It needs an input, a
//!    panel, a card, its modes, a `DESCRIPTOR` and a `Controller`. The controller wraps a `Core`,
//!    implements `Resumable`, and ends its `update` with `finish_update`. W, A, S and D reach it as
//!    arrows. List the module in `controller/mod.rs`, and export its input and panel there.
//! 5. The list. In this file, add a variant to `GameKind` and a `Slot` to `Games`. From here on,
//!    the compiler names whatever code is missing.
//! 6. Pane. Write `ui/panes/NAME.rs` and its template in `resources/ui/`, around a `FeriaStage`.
//!    Add it to `Panes` in `ui/panes/mod.rs`.
//! 7. Looks. Add an icon to `resources/icons/`, and CSS to the day, contrast, flat and plain
//!    themes. A rule in `day/marks.css` serves all four. List each new class in `ALWAYS_SHOWN`, so
//!    that an older theme does not paint over it. Add a section to `resources/gallery.txt`, and one
//!    under the game's title to `docs/themes.md`.
//! 8. Words. Mention it in `ui/dialogs/shortcuts.rs`, `about_stars`, the help of `--moves`,
//!    `docs/playing.md`, and wherever Feria is called three games.
//!
//! The tab, its shortcut, the *Play* page, the saved file, the records, *How to Play*, the daily
//! challenge and `--game` need no further code. Tests catch missing records, and anything missing
//! from step 7.

use std::path::Path;

use clap::ValueEnum;

use super::slot::{AnySlot, Reading, Slot};
use crate::bulls::BullsGame;
use crate::controller::bulls::{self, BullsController, BullsInput};
use crate::controller::editor::{EditorController, EditorInput, EditorPanel};
use crate::controller::four::{self, FourController, FourInput, FourPanel};
use crate::controller::maze::{self, MazeController, MazeInput, MazePanel};
use crate::controller::shared::{Command, Controller, Descriptor, Effect};
use crate::controller::view::{Modes, View};
use crate::play::{Dice, Seed};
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

    pub(super) fn showing(game: GameKind, is_editing: bool) -> Self {
        if game == GameKind::Maze && is_editing {
            Self::Editor
        } else {
            Self::Game(game)
        }
    }

    /// Whether the arrows move a figure about, and digits have no use.
    pub fn is_walked(self) -> bool {
        matches!(self, Self::Game(GameKind::Bulls | GameKind::Maze))
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Game(game) => game,
            Self::Editor => GameKind::Maze,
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
            Start::Four(game, moves) => Self::Four(FourInput::Begin(game.into(), moves)),
            Start::Maze(open, moves) => Self::Maze(MazeInput::Begin(open.into(), moves)),
        }
    }

    pub(super) fn as_command(&self) -> Option<&Command> {
        match self {
            Self::Bulls(BullsInput::Command(command))
            | Self::Four(FourInput::Command(command))
            | Self::Maze(MazeInput::Command(command))
            | Self::Editor(EditorInput::Command(command)) => Some(command),
            _ => None,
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
    Bulls,
    Four(FourPanel),
    Maze(MazePanel),
    Editor(EditorPanel),
}

pub(crate) struct Games {
    pub bulls: Slot<BullsController>,
    pub four: Slot<FourController>,
    pub maze: Slot<MazeController>,
    pub editor: Slot<EditorController>,
    seeds: Dice,
}

impl Games {
    /// None has been read yet.
    pub(super) fn new(storage: &Storage, seed: Seed) -> Self {
        Self {
            bulls: Slot::new(storage.game(GameKind::Bulls.name())),
            four: Slot::new(storage.game(GameKind::Four.name())),
            maze: Slot::new(storage.game(GameKind::Maze.name())),
            editor: Slot::new(storage.game("editor")),
            seeds: Dice::new(seed, 0),
        }
    }

    /// `start` is a game that is about to be begun on the page.
    pub(super) fn read(&mut self, page: Page, start: Option<&Start>) -> Reading {
        let [seed, deal] = [(); 2].map(|()| Seed::rolled(&mut self.seeds));
        let streets = move || BullsGame::first_dealt(deal);
        match (page, start.cloned()) {
            (Page::Editor, _) => self.editor.read(None, Default::default, seed),
            (_, Some(Start::Bulls(run, _))) => self.bulls.read(Some(run), streets, seed),
            (_, Some(Start::Maze(maze, _))) => self.maze.read(Some(maze), Default::default, seed),
            (Page::Game(GameKind::Bulls), None) => self.bulls.read(None, streets, seed),
            // The saved game is read even so, since the new one takes the players from it.
            (_, Some(Start::Four(..))) | (Page::Game(GameKind::Four), None) => {
                self.four.read(None, Default::default, seed)
            }
            (Page::Game(GameKind::Maze), None) => self.maze.read(None, Default::default, seed),
        }
    }

    /// Takes in what a reading has found, and names the page if that is new.
    pub(super) fn receive(&mut self) -> Option<Page> {
        Page::all().find(|page| match page {
            Page::Game(GameKind::Bulls) => self.bulls.receive(),
            Page::Game(GameKind::Four) => self.four.receive(),
            Page::Game(GameKind::Maze) => self.maze.receive(),
            Page::Editor => self.editor.receive(),
        })
    }

    pub(super) fn slot(&self, page: Page) -> &dyn AnySlot {
        match page {
            Page::Game(GameKind::Bulls) => &self.bulls,
            Page::Game(GameKind::Four) => &self.four,
            Page::Game(GameKind::Maze) => &self.maze,
            Page::Editor => &self.editor,
        }
    }

    pub fn snapshot(&self, page: Page) -> Snapshot {
        self.slot(page).snapshot()
    }

    pub(super) fn update(&mut self, input: PageInput) -> Vec<Effect<PageInput>> {
        fn wrapped<I: 'static>(
            effects: Vec<Effect<I>>,
            wrap: fn(I) -> PageInput,
        ) -> Vec<Effect<PageInput>> {
            effects.into_iter().map(|effect| effect.map(wrap)).collect()
        }
        match input {
            PageInput::Bulls(input) => {
                wrapped(self.bulls.get_mut().update(input), PageInput::Bulls)
            }
            PageInput::Four(input) => wrapped(self.four.get_mut().update(input), PageInput::Four),
            PageInput::Maze(input) => wrapped(self.maze.get_mut().update(input), PageInput::Maze),
            PageInput::Editor(input) => {
                wrapped(self.editor.get_mut().update(input), PageInput::Editor)
            }
        }
    }

    pub(super) fn modes(&self, game: GameKind) -> Vec<Modes> {
        match game {
            GameKind::Bulls => self.bulls.get().modes(),
            GameKind::Four => self.four.get().modes(),
            GameKind::Maze => self.maze.get().modes(),
        }
    }

    /// Which of the game's tours suits what is on its board.
    pub(super) fn tour(&self, game: GameKind) -> usize {
        match game {
            GameKind::Bulls => self.bulls.get().tour() as usize,
            GameKind::Four => 0,
            GameKind::Maze => self
                .maze
                .get()
                .campaign()
                .map_or(0, |campaign| campaign as usize),
        }
    }

    pub(super) fn view(&self, page: Page) -> View<Panel> {
        match page {
            Page::Game(GameKind::Bulls) => self.bulls.get().view().map_panel(|()| Panel::Bulls),
            Page::Game(GameKind::Four) => self.four.get().view().map_panel(Panel::Four),
            Page::Game(GameKind::Maze) => self.maze.get().view().map_panel(Panel::Maze),
            Page::Editor => self.editor.get().view().map_panel(Panel::Editor),
        }
    }
}
