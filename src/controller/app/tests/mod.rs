mod analysing;
mod choosing;
mod daily;
mod editing;
mod keeping;
mod launching;
mod legend;
mod opening;
mod packs;
mod paper;
mod pasting;
mod random_play;
mod shelf;

use std::cell::{Ref, RefCell};
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use tempfile::TempDir;

use super::dialog::AfterEditing;
use super::games::PageKind;
use super::play_page::{FrontPage, PackPage, PlayPage};
use super::{AppController, AppView, Dialog, GameKind, Launch, Startup};
use crate::controller::editor::{Editor, EditorInput};
use crate::controller::testing::{Driven, Driver};
use crate::controller::view::View;
use crate::controller::{Command, Effect, GameOptions, JobId, PackId, PlayPart};
use crate::design::{Design, Format};
use crate::geometry::Direction::South;
use crate::pack::{Campaign, LevelFile};
use crate::play::{Date, Seed};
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
const FOUR: PageKind = PageKind::Game(GameKind::Four);
const PLAY_PAGE: Command = Command::ShowPlayPage(PlayPart::Front);
const MAZE: PageKind = PageKind::Game(GameKind::Maze);

#[derive(Parser)]
struct CommandLine {
    files: Vec<PathBuf>,
    #[arg(long)]
    game: Option<GameKind>,
    #[command(flatten)]
    options: GameOptions,
}

fn parse(words: &str) -> (Result<Option<Launch>, String>, GameOptions) {
    let line = CommandLine::parse_from(["feria"].into_iter().chain(words.split_whitespace()));
    let launch = Launch::new(&line.files, line.game, None, &line.options);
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
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    fn start(&self, words: &str) -> Driver<AppController> {
        self.storage.take();
        let (storage, saved) = testing::open(self.folder.path());
        assert_eq!(saved.problems, []);
        let startup = Startup::begin(&storage, saved, launch(words), Date::default(), Seed(1));
        self.storage.replace(Some(storage));
        let controller = startup.finish();
        let profile = controller.profile.clone();
        let mut app = Driver::new(controller, profile);
        app.settle();
        app
    }

    fn save(&self, app: &mut Driver<AppController>) {
        let storage = self.storage();
        storage.writer().save(app.driven.take_changes(&storage));
        storage.writer().flush();
    }
}

impl Driven for AppController {
    type Dialog = Dialog;

    fn send(&mut self, command: Command) {
        self.send(command);
    }

    fn finish_job(&mut self, id: JobId) {
        self.finish_job(id);
    }

    fn take_requests(&mut self) -> (Vec<Effect>, Vec<Dialog>) {
        self.finish_update()
    }

    fn board(&self) -> View {
        self.view().board
    }
}

impl Driver<AppController> {
    fn view(&self) -> AppView {
        self.driven.view()
    }

    fn open(&mut self, part: PlayPart) -> PlayPage {
        self.send(Command::ShowPlayPage(part))
            .settle()
            .view()
            .play_page
            .unwrap()
    }

    fn front_page(&mut self) -> FrontPage {
        match self.open(PlayPart::Front) {
            PlayPage::Front(page) => page,
            other => panic!("{other:?}"),
        }
    }

    /// The page of a pack or of the shelf, once all is read.
    #[track_caller]
    fn pack_page(&mut self) -> PackPage {
        match self.settle().view().play_page {
            Some(PlayPage::Pack(page)) => page,
            other => panic!("{other:?}"),
        }
    }

    fn editor(&self) -> &Editor {
        self.driven.editor().unwrap()
    }

    fn show_game(&mut self, game: GameKind) -> &mut Self {
        self.send(Command::ShowGame(game.name()))
    }

    fn launch(&mut self, words: &str) -> &mut Self {
        self.update(|app| app.launch(launch(words).unwrap()))
    }

    fn open_file(&mut self, path: &str) -> &mut Self {
        self.update(|app| app.open_files(vec![path.into()]))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.update(|app| app.paste(text.into()))
    }

    fn reread_files(&mut self) -> &mut Self {
        self.update(AppController::reread_files)
    }
}

/// Something that the player does, for a test that tries several.
type Act<'a> = &'a dyn Fn(&mut Driver<AppController>) -> &mut Driver<AppController>;

fn build_south() -> EditorInput {
    EditorInput::BuildSide(South)
}

/// What waits for the question about unsaved work, if that has been asked.
fn question(app: &mut Driver<AppController>) -> Option<AfterEditing> {
    app.dialogs.drain(..).find_map(|dialog| match dialog {
        Dialog::UnsavedWork(after) => Some(after),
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
