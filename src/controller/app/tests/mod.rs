mod choosing;
mod editing;
mod keeping;
mod launching;
mod opening;
mod pasting;
mod random_play;

use std::cell::{Ref, RefCell};
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use tempfile::TempDir;

use super::{AppController, AppInput, GameKind, Launch, Page, PageInput, RecordRow, Startup};
use crate::controller::testing::{Driver, pick, random_command};
use crate::controller::{Command, CopyWhat, EditorInput, Effect, GameOptions, PlayKey};
use crate::geometry::Direction::South;
use crate::play::{Date, Dice, Seed};
use crate::store::{Category, Storage, testing};

const ROOM: &str = "2 3\nS 0 0\nE 0 2\n";
/// Smaller streets than these take a second to deal, and the next ones are always dealt ahead.
const STREETS: &str = "\
WWWWWWWWWWW
S         E
WWW WWWWW W
W         W
W         W
W         W
WWWWWWWWWWW
";
const FOUR: Page = Page::Game(GameKind::Four);
const MAZE: Page = Page::Game(GameKind::Maze);

#[derive(Parser)]
struct CommandLine {
    file: Option<PathBuf>,
    #[arg(long)]
    game: Option<GameKind>,
    #[command(flatten)]
    options: GameOptions,
}

fn parse(words: &str) -> (Result<Option<Launch>, String>, GameOptions) {
    let line = CommandLine::parse_from(["feria"].into_iter().chain(words.split_whitespace()));
    let launch = Launch::new(line.file, line.game, None, &line.options);
    (launch.map_err(|error| error.to_string()), line.options)
}

fn launch(words: &str) -> Option<Launch> {
    parse(words).0.unwrap()
}

/// A user's folder, with a small run saved in it.
struct Home {
    folder: TempDir,
    /// That of the app which was started last.
    storage: RefCell<Option<Storage>>,
}

impl Home {
    fn new() -> Self {
        let home = Self {
            folder: tempfile::tempdir().unwrap(),
            storage: RefCell::default(),
        };
        home.save(&mut home.start("--rows 7 --cols 11 --seed 1"));
        home
    }

    fn storage(&self) -> Ref<'_, Storage> {
        Ref::map(self.storage.borrow(), |storage| storage.as_ref().unwrap())
    }

    fn write(&self, name: &str, text: &str) -> String {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    fn start(&self, words: &str) -> Driver<AppController> {
        self.storage.take();
        let (storage, saved) = testing::open(self.folder.path());
        assert_eq!(saved.problems, []);
        let startup = Startup::begin(
            &storage,
            saved.window,
            saved.settings,
            saved.records,
            launch(words),
            Seed(1),
        );
        self.storage.replace(Some(storage));
        let (controller, effects) = startup.finish();
        let kept = controller.records().clone().into();
        let mut app = Driver::new(controller);
        app.kept = kept;
        app.take(effects).settle();
        app
    }

    fn save(&self, app: &mut Driver<AppController>) {
        let storage = self.storage();
        storage.writer().save(app.controller.take_changes(&storage));
        storage.writer().flush();
    }
}

fn build_south() -> Command {
    Command::Key(PlayKey::Side(South))
}

/// The input that waits for the question about unsaved work, if that has been asked.
fn question(app: &mut Driver<AppController>) -> Option<AppInput> {
    app.effects.drain(..).find_map(|effect| match effect {
        Effect::SettleUnsavedWork(then) => Some(*then),
        _ => None,
    })
}

#[test]
fn each_game_has_one_name_an_icon_and_records_and_no_record_lacks_a_game() {
    let mut categories = 0;
    for game in GameKind::all() {
        assert_eq!(GameKind::from_str(game.name(), false), Ok(game));
        let icon = format!("resources/icons/{}.svg", game.descriptor().icon);
        assert!(Path::new(&icon).is_file(), "{icon}");
        let own = Category::all_of(game.name()).count();
        assert!(own > 0, "{game:?}");
        categories += own;
    }
    assert_eq!(categories, Category::all().len());
}

#[test]
fn a_result_is_a_row_of_its_own_game() {
    let home = Home::new();
    let mut app = home.start("--game four");
    home.save(app.press("1212121"));
    let app = home.start("");
    let rows = |game| RecordRow::all(app.controller.records(), game);
    assert_eq!(rows(GameKind::Four)[0].subtitle, "Red 1, Black 0, tied 0");
    assert_eq!(rows(GameKind::Maze), []);
}
