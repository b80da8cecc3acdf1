use std::fs;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use tempfile::TempDir;

use super::{AppController, AppInput, GameKind, Launch, Page, PageInput, RecordRow, Startup};
use crate::controller::testing::{Driver, pick, random_command};
use crate::controller::{Command, CopyWhat, EditorInput, Effect, GameOptions, PlayKey};
use crate::geometry::Direction::South;
use crate::play::{Dice, Seed};
use crate::share::Date;
use crate::store::{Category, Records, Settings, Storage};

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
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.quit(home.start("--rows 7 --cols 11 --seed 1"));
        home
    }

    fn storage(&self) -> Storage {
        Storage::open(self.0.path().into(), |error| panic!("{error}"))
    }

    fn write(&self, name: &str, text: &str) -> String {
        let path = self.0.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    fn start(&self, words: &str) -> Driver<AppController> {
        let mut storage = self.storage();
        let startup = Startup::begin(&mut storage, launch(words), Seed(1));
        let (controller, effects) = startup.finish(&mut storage, Settings::default());
        assert_eq!(storage.take_problems(), []);
        let mut app = Driver::new(controller);
        app.take(effects).settle();
        app
    }

    fn quit(&self, mut app: Driver<AppController>) {
        let mut storage = self.storage();
        for change in app.controller.take_changes(&storage) {
            storage.write(change);
        }
        storage.close();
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
    assert_eq!(categories, enum_iterator::cardinality::<Category>());
}

#[test]
fn a_command_line_points_to_its_game() {
    use GameKind::{Bulls, Four, Maze};
    for (words, game) in [
        ("", None),
        ("--seed 1", Some(Bulls)),
        ("--moves EE", Some(Bulls)),
        ("--moves 44", Some(Four)),
        ("--level perfect", Some(Four)),
        ("--level hard", Some(Bulls)),
        ("a.txt", Some(Maze)),
        ("a.STREETS --game maze", Some(Bulls)),
        ("a.maze --game bulls", Some(Bulls)),
    ] {
        assert_eq!(launch(words).map(|launch| launch.game), game, "{words}");
    }
}

#[test]
fn options_that_a_game_cannot_use_are_refused_or_warned_of() {
    for (words, cause) in [
        ("a.maze --game four", "Four in a Row opens no files"),
        ("--game bulls --level perfect", "easy, normal, hard, expert"),
        ("--game maze --rows 1001", "for Key Maze, --rows must be"),
        ("--game maze --moves E.", "move 2 is “.”"),
    ] {
        let error = parse(words).0.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let (launch, options) = parse("--game maze --rows 9 --bulls 3");
    assert_eq!(
        launch.unwrap().unwrap().warnings(&options),
        ["Key Maze has no use for --bulls; option ignored"]
    );
}

#[test]
fn everything_comes_back_after_a_restart() {
    let home = Home::new();
    let maze = home.write("room.maze", ROOM);
    let mut app = home.start(&maze);
    app.press("S")
        .send(AppInput::EditThisMaze)
        .command(build_south());
    app.send(AppInput::ShowGame(GameKind::Four));
    app.press("44").command(Command::NewGame).press("1");
    app.send(AppInput::WindowChanged {
        size: Some([900, 700]),
        is_maximised: false,
    });
    home.quit(app);
    fs::remove_file(maze).unwrap();

    let mut app = home.start("");
    assert_eq!(app.controller.window().size, Some([900, 700]));
    app.expect_on(6, 1, "red")
        .undo()
        .undo()
        .expect_on(5, 4, "black");
    app.send(AppInput::ShowGame(GameKind::Maze));
    app.expect_on(1, 1, "wall south");
    app.undo()
        .send(AppInput::LeaveEditor)
        .expect_on(2, 1, "runner");
}

#[test]
fn only_what_has_changed_is_saved() {
    let home = Home::new();
    let (mut app, storage) = (home.start(""), home.storage());
    app.controller.take_changes(&storage);
    let mut changes = |input| app.send(input).controller.take_changes(&storage).len();
    assert_eq!(changes(Command::Copy(CopyWhat::Game).into()), 0);
    assert_eq!(changes(Command::Key(PlayKey::Wait).into()), 1);
    assert_eq!(changes(Command::Hint.into()), 1);
}

#[test]
fn a_file_opens_as_what_it_is_and_a_bad_one_leaves_the_game_alone() {
    let home = Home::new();
    let mut app = home.start("--game four");
    let streets = home.write("streets.txt", STREETS);
    app.send(AppInput::OpenFile(streets.into()))
        .expect_status("Opening");
    app.settle().expect_on(2, 11, "exit");
    app.send(AppInput::OpenFile(home.write("room.txt", ROOM).into()));
    app.settle().press("E");
    app.send(AppInput::OpenFile(
        home.write("bad.maze", "2 2\n\nK 0 0 pink").into(),
    ));
    app.settle()
        .expect_on(1, 2, "runner")
        .expect_status("You went east");
    assert!(
        app.last("error")
            .contains("bad.maze: line 3: “pink” is no colour")
    );
    assert!(app.last("fail").contains("bad.maze: line 3"));
}

#[test]
fn a_later_launch_is_told_of_its_warnings() {
    let home = Home::new();
    let (mut app, maze) = (
        home.start(""),
        home.write("odd.maze", &format!("{ROOM}S 1 1")),
    );
    app.send(AppInput::Launch(
        launch(&format!("{maze} --moves NE")).unwrap(),
    ));
    app.settle().expect_on(1, 2, "runner");
    let [in_file, in_moves] = &app.messages()[..] else {
        panic!("{:?}", app.messages());
    };
    assert!(in_file.starts_with("warn: ") && in_file.contains("odd.maze: line 4: "));
    assert_eq!(in_moves, "warn: move 1: A wall is in the way.");
}

#[test]
fn a_file_that_is_on_its_way_does_not_land_on_a_new_game() {
    let home = Home::new();
    let mut app = home.start("--game four");
    let file = app
        .send(AppInput::OpenFile(home.write("a.streets", STREETS).into()))
        .answers();
    app.command(Command::NewGame)
        .deliver(file)
        .expect_status("Red to move");
}

#[test]
fn a_copied_game_comes_back_with_its_edits_and_moves() {
    let home = Home::new();
    let mut app = home.start(&format!("{} --moves EE", home.write("a.streets", STREETS)));
    app.click(3, 3).command(Command::Copy(CopyWhat::Position));
    let id = app.last("copy");
    app.command(Command::Restart)
        .send(AppInput::ShowGame(GameKind::Maze));
    app.send(AppInput::Paste(format!(" {id}\n"))).settle();
    app.expect_on(2, 3, "runner").expect_on(3, 3, "street");
}

#[test]
fn a_paste_is_an_id_or_a_position_or_says_why_not() {
    let home = Home::new();
    let mut app = home.start("");
    let mut paste = |text: &str, kind| app.send(AppInput::Paste(text.into())).last(kind);
    assert_eq!(paste(" ", "toast"), "There is no text to paste");
    assert!(paste("hello", "error").ends_with("A game id begins with F1-."));
    assert!(paste("48", "toast").starts_with("Not a position: "));
    app.send(AppInput::Paste("4453".into()));
    app.expect_on(5, 4, "black").expect_on(6, 3, "black");
}

#[test]
fn the_daily_challenge_is_that_of_the_game_on_show() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    let (year, month, day) = (2026, 7, 6);
    app.send(AppInput::DailyChallenge(
        Date { year, month, day },
        "today".into(),
    ));
    assert_eq!(app.last("toast"), "The challenge of today");
    let title = app.settle().controller.games().maze.source().title();
    assert!(title.starts_with("Maze 20260706"), "{title}");
}

#[test]
fn a_play_test_leads_back_to_the_same_work() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    app.send(AppInput::EditThisMaze).command(build_south());
    assert!(app.view().can_save_as);
    app.send(AppInput::EditThisMaze)
        .press("S")
        .expect_status("A wall is in the way");
    assert_eq!((app.view().page, app.view().can_save), (MAZE, false));
    app.send(AppInput::EditThisMaze)
        .expect_on(1, 1, "wall south");
    assert_eq!(app.view().page, Page::Editor);
    assert!(question(&mut app).is_none());
}

#[test]
fn nothing_takes_the_place_of_unsaved_work_without_a_question() {
    let home = Home::new();
    let other = home.write("other.maze", "1 2\nS 0 0\nE 0 1");
    for input in [
        AppInput::LeaveEditor,
        AppInput::DrawMaze,
        AppInput::OpenFile(other.into()),
        Command::NewGame.into(),
    ] {
        let mut app = home.start(&home.write("room.maze", ROOM));
        let work = app
            .send(AppInput::EditThisMaze)
            .command(build_south())
            .settle()
            .view();
        let then = question(app.send(input).settle()).expect("it asks");
        assert_eq!(app.view().board.scene, work.board.scene);
        app.send(AppInput::Page(PageInput::Editor(EditorInput::Discard)));
        let discarded = app.view();
        assert!(question(app.send(then)).is_none());
        assert_ne!(app.view().board.scene, discarded.board.scene);
    }
}

#[test]
fn a_changed_file_reloads_unless_there_are_unsaved_edits() {
    let home = Home::new();
    let path = home.write("room.maze", ROOM);
    let mut app = home.start(&path);
    assert_eq!(app.view().watched_files, [PathBuf::from(path)]);
    let change = |app: &mut Driver<AppController>, line: &str| {
        home.write("room.maze", &format!("{ROOM}{line}"));
        app.send(AppInput::FilesChanged).settle();
    };
    change(app.press("S"), "# Only a comment");
    app.expect_on(2, 1, "runner");
    change(&mut app, "K 1 1 blue");
    assert_eq!(
        app.expect_on(2, 2, "blue key").last("toast"),
        "Reloaded “room.maze”"
    );
    change(app.send(AppInput::EditThisMaze), "K 1 1 cyan");
    change(app.expect_on(2, 2, "cyan key").command(build_south()), "");
    assert!(
        app.expect_on(2, 2, "cyan key")
            .last("toast")
            .ends_with("Your edits are kept.")
    );
    change(&mut app, "K 1 1 pink");
    assert!(
        app.last("error")
            .starts_with("The file has changed, and cannot be read")
    );
}

#[test]
fn a_result_is_a_row_of_its_own_game() {
    let home = Home::new();
    let mut records = Records::default();
    for (record, is_first) in home.start("--game four").press("1212121").records() {
        records.add(&record, is_first);
    }
    let rows = |game, is_assisted| RecordRow::all(&records, game, is_assisted);
    assert_eq!(
        rows(GameKind::Four, false)[0].subtitle,
        "Red 1, Black 0, tied 0"
    );
    assert_eq!(
        (rows(GameKind::Four, true), rows(GameKind::Maze, false)),
        (vec![], vec![])
    );
}

#[test]
fn random_inputs_and_late_answers_break_nothing_and_all_is_saved() {
    for seed in (0..5).map(Seed) {
        let (home, mut dice) = (Home::new(), Dice::new(seed, 1));
        let (mut app, mut answers) = (home.start(""), Vec::new());
        let maze = home.write("room.maze", ROOM);
        let streets = home.write("a.streets", STREETS);
        let games: Vec<_> = GameKind::all().collect();
        for _ in 0..600 {
            let inputs = [
                AppInput::ShowGame(pick(&mut dice, &games)),
                AppInput::ShowGame(pick(&mut dice, &games)),
                AppInput::OpenFile(pick(&mut dice, &[streets.as_str(), &maze, "missing"]).into()),
                AppInput::Paste(pick(&mut dice, &["4455", "F1-", ""]).into()),
                AppInput::Launch(launch(&maze).unwrap()),
                AppInput::EditThisMaze,
                AppInput::DrawMaze,
                AppInput::PlayTest,
                AppInput::LeaveEditor,
                AppInput::FilesChanged,
            ];
            let input = match dice.roll(10) {
                0 => {
                    answers.extend(app.jobs.pop_back().and_then(|job| job.run()));
                    continue;
                }
                1 if !answers.is_empty() => answers.swap_remove(dice.roll(answers.len())),
                2..=3 => pick(&mut dice, &inputs),
                _ => random_command(&mut dice, &app.board().scene).into(),
            };
            // Each change is written as it comes, so one that asked for no save would be missing.
            let mut storage = home.storage();
            for change in app.send(input).controller.take_changes(&storage) {
                storage.write(change);
            }
            storage.close();
        }
        let saved = |app: &Driver<AppController>| {
            let games = app.controller.games();
            let all = (games.bulls.saved(), games.four.saved(), games.maze.saved());
            let all = serde_json::to_string(&(all, games.editor.saved())).unwrap();
            (all, app.view().page, app.view().is_editing)
        };
        let mut storage = home.storage();
        let startup = Startup::begin(&mut storage, None, seed);
        let (restored, _) = startup.finish(&mut storage, Settings::default());
        assert_eq!(saved(&Driver::new(restored)), saved(&app), "seed {seed}");
    }
}
