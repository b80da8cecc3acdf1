mod scenes;
mod seeing;
mod stranding;
mod walking;

pub(super) use scenes::varied_scenes;

use super::{MazeController, MazeDialog, MazeInput};
use crate::controller::testing::{LoopDriver, pick, play_at_random, random_room, random_spot};
use crate::controller::{Command, GameKind, Sound};
use crate::geometry::{Direction, Position, Size};
use crate::maze::{Level, OpenMaze, Recipe, Source, read, shortest_route};
use crate::pack::{BuiltIn, Campaign};
use crate::play::{Seed, to_the_end};
use crate::share::GameId;
use crate::store::{Category, Settings};

const CELLAR: &str = include_str!("../../../../tests/fixtures/cellar.maze");
const GATED: &str = include_str!("../../../../tests/fixtures/gated.maze");
const MESSAGE: &str = "Mind the <b>step</b> & the cat.";

impl LoopDriver<MazeController> {
    /// Counting from 1, as a player does.
    fn click(&mut self, row: usize, column: usize) -> &mut Self {
        self.send(MazeInput::WalkTo(Position::new(row - 1, column - 1)))
    }
}

fn open(file: &str, source: Source) -> OpenMaze {
    let reading = read(file.as_bytes()).unwrap();
    OpenMaze::new(reading.maze, source, reading.warnings)
}

fn playing(open: OpenMaze) -> LoopDriver<MazeController> {
    let mut driver = LoopDriver::playing(open, Seed(1));
    driver
        .send(MazeInput::SetRoom(Size::new(12, 24).into()))
        .settle();
    driver
}

fn maze(file: &str) -> LoopDriver<MazeController> {
    playing(open(file, Source::File("room.maze".into())))
}

#[test]
fn the_route_is_a_sash_once_he_is_out() {
    let mut game = maze(CELLAR);
    assert_eq!(game.press("SNE").squares_with("taken"), []);
    assert_eq!(
        game.press("E").squares_with("taken"),
        [(1, 1), (1, 2), (1, 3), (2, 1)]
    );
    assert_eq!(game.squares_with("joins-north"), [(2, 1)]);
}

#[test]
fn the_last_maze_of_each_campaign_has_a_finale() {
    let mut finales = Vec::new();
    for which in BuiltIn::all_of("maze") {
        let mut game = playing(OpenMaze::of_campaign(which));
        for way in to_the_end(|cancel| shortest_route(game.game().game.maze(), cancel)).unwrap() {
            game.send(Command::Arrow(way));
        }
        let card = game.card();
        assert_eq!(game.sounds().last() == Some(&Sound::Finale), card.is_finale);
        finales.extend(
            card.is_finale
                .then_some((which.title(), card.poster, card.next.label)),
        );
    }
    assert_eq!(
        finales,
        [
            (
                "The Socorro Gate".into(),
                "poster-citadel",
                "Next Maze".into()
            ),
            (
                "The Morning of the Run".into(),
                "poster-steer",
                "Choose a Game".into()
            )
        ]
    );
}

#[test]
fn a_key_opens_the_way_to_the_exit() {
    let mut game = maze(CELLAR);
    game.expect_on(1, 1, "blue door east");
    game.press("E")
        .expect_status("This door needs the blue key");
    assert_eq!(game.panel().key_ring[0].words, "blue key: not found yet");
    let panel = game.press("S").panel();
    assert_eq!(panel.messages.as_deref(), Some(MESSAGE));
    assert!(game.view().speech.text.ends_with(MESSAGE));
    assert_eq!(panel.key_ring[0].words, "blue key: 1 held");
    game.press("NEE").expect_status("solved in 4 moves");
    assert_eq!(
        game.sounds(),
        [Sound::Key, Sound::Step, Sound::Door, Sound::Win]
    );
    assert_eq!(game.records()[0].0.category, Category::OtherMaze);
    game.send(Command::Restart).expect_on(2, 1, "blue key");
    game.undo().expect_status("solved");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn a_play_test_is_no_record_and_leads_back() {
    let mut game = playing(open(CELLAR, Source::Trial));
    game.press("SNEE").expect_status("solved");
    assert_eq!(game.records(), []);
    assert!(game.view().is_trial && game.card().stars.is_none());
    assert_eq!(game.card().next.label, "Keep Editing");
}

#[test]
fn warnings_are_listed_and_are_news_once_for_each_reading() {
    let file = "2 9\nS 0 0\nS 1 1\nE 1 8\nWH 0 0";
    let mut game = maze(file);
    let warnings = game.panel().warnings;
    assert_eq!(warnings.title(), "2 warnings in room.maze");
    assert!(
        warnings
            .lines()
            .next()
            .unwrap()
            .starts_with("Line 3: there is a start already")
    );
    assert_eq!(
        game.press("E").send(Command::Restart).panel().warnings,
        warnings
    );
    assert_ne!(maze(file).panel().warnings, warnings);
}

#[test]
fn a_hint_names_its_key_or_says_why_there_is_no_way() {
    let mut game = maze(CELLAR);
    game.hint()
        .settle()
        .expect_status("Fetch the blue key first");
    assert_eq!(game.squares_with("hinted"), [(2, 1)]);
    game.press("SNEE").expect_card(Some(2), "Help cost a star");
    maze("1 4\nS 0 1\nL 0 0\nPV 0 3 down")
        .hint()
        .settle()
        .expect_status("A lever comes next");
    let mut sealed = maze("1 2\nS 0 0\nE 0 1\nDV 0 1 red");
    sealed.hint().settle().expect_status("there is no red key");
    assert_eq!(sealed.progress(), "Move 0");
}

#[test]
fn undo_is_free_except_by_lantern() {
    for (lantern, stars) in [(false, 3), (true, 2)] {
        let mut game = maze(CELLAR);
        game.set_settings(Settings {
            lantern,
            ..Settings::default()
        });
        game.press("S")
            .undo()
            .press("SNEE")
            .expect_card(Some(stars), "At par");
        game.send(Command::Restart)
            .press("SNEE")
            .expect_card(Some(3), "At par");
    }
    let mut game = maze(CELLAR);
    game.send(MazeInput::DealForLantern)
        .settle()
        .press("NESW")
        .undo();
    assert!(game.progress().ends_with("2 stars at most"));
}

#[test]
fn a_maze_that_is_solved_is_shared_without_its_moves() {
    let mut game = maze(CELLAR);
    let ids = ["", "S", "NEE"].map(|moves| game.press(moves).send(Command::Share).last("copy"));
    assert!(ids[0] != ids[1] && ids[0] == ids[2]);
}

#[test]
fn bearings_are_for_the_ear_alone() {
    let mut game = maze("2 3\nS 0 0\nE 1 2");
    assert_eq!(game.press("E").status(), "Find the way out. ");
    assert_eq!(
        game.view().speech.text,
        "You went east. Open: east, south, west."
    );
}

#[test]
fn the_campaign_gives_stars_and_goes_on() {
    let mut game = playing(OpenMaze::default());
    game.press("NNEEEEENESWWSEES")
        .expect_card(Some(3), "At par");
    assert_eq!(
        game.records()[0].0.chapter.as_deref(),
        Some("maze/gatehouse")
    );
    assert_eq!(game.card().next.label, "Next Maze");
    game.send(Command::NewGame).settle();
    assert_eq!(game.progress(), "Move 0 · Par 29");
}

#[test]
fn the_citadel_leads_on_to_the_second_campaign_which_has_records_of_its_own() {
    let mut game = playing(OpenMaze::of_campaign(
        Campaign::Citadel.levels().last().unwrap(),
    ));
    game.send(Command::NewGame).settle();
    game.press("NWWSNEESEEEE").expect_card(Some(3), "At par");
    let record = &game.records()[0].0;
    assert_eq!(record.category, Category::Campaign(Campaign::Steer));
    assert_eq!(
        record.chapter,
        Campaign::Steer.levels().next().map(BuiltIn::name)
    );
}

#[test]
fn a_maze_at_a_level_is_followed_by_another_at_that_level() {
    let mut game = maze(CELLAR);
    let first = game.send(MazeInput::DealAt(Level::Easy)).settle().view();
    assert!(game.panel().title.ends_with("Easy"));
    let second = game.send(Command::NewGame).settle().view();
    assert_ne!(first.scene, second.scene);
    assert!(game.panel().title.ends_with("Easy"));
}

#[test]
fn a_generated_maze_is_followed_by_another_like_it() {
    let mut game = maze(CELLAR);
    let size = Size::new(4, 5);
    game.send(MazeInput::Generate(
        Recipe::custom(size, 1, Seed(7)).unwrap(),
    ));
    game.expect_status("Making a maze").settle();
    assert_eq!(game.view().progress.tooltip, "Seed: 7");
    assert_eq!(
        game.send(Command::NewGame).settle().panel().title,
        "Maze, 4 by 5"
    );
    assert_ne!(game.view().progress.tooltip, "Seed: 7");
    let dialogs = &game.send(MazeInput::AskForRecipe).dialogs;
    let [MazeDialog::NewMaze(shown)] = dialogs[..] else {
        panic!("{dialogs:?}");
    };
    assert_eq!(Ok(shown), Recipe::custom(size, 1, shown.seed));
}

#[test]
fn a_message_is_listed_once_however_often_it_is_read() {
    let mut game = maze(CELLAR);
    game.press("SNS").send(MazeInput::ShowMessagesRead);
    assert_eq!(
        game.dialogs,
        [MazeDialog::MessagesRead(vec![MESSAGE.into()])]
    );
}

#[test]
fn a_tall_pile_is_counted_in_full_and_shown_in_part() {
    let keys = "K 0 1 1\nK 0 1 4\nK 0 1 1\n".repeat(10_000);
    let messages: String = (1..=20_000).map(|n| format!("M 0 1 {n}\n")).collect();
    let mut game = maze(&format!("1 3\nS 0 0\nE 0 2\n{keys}{messages}"));
    game.press("E")
        .expect_status("You found 30000 keys: red key, blue key.");
    game.send(Command::PlayMoves("WE".repeat(10_000)));
    let panel = game.undo().redo().panel();
    assert_eq!(panel.key_ring[0].words, "red key: 20000 held");
    assert!(panel.messages.unwrap().ends_with("49\n50\nand 19950 more"));
    let latest = (19_801..=20_000).map(|n| n.to_string()).collect();
    game.send(MazeInput::ShowMessagesRead);
    assert_eq!(game.dialogs, [MazeDialog::MessagesRead(latest)]);
}

#[test]
fn refused_moves_earn_a_hundred_warnings_and_a_count() {
    let mut game = maze(CELLAR);
    game.send(Command::PlayMoves("N".repeat(250) + "S"));
    assert_eq!(
        game.expect_on(2, 1, "runner").messages()[99..],
        [
            "warn: move 100: A wall is in the way.",
            "warn: and 150 more"
        ]
    );
}

#[test]
fn the_id_of_a_large_maze_is_made_in_the_background_as_it_was_when_asked_for() {
    let pile = format!("2 3\n{}", "K 1 1 1\n".repeat(20_000));
    for file in ["200 200", &pile] {
        let mut game = maze(file);
        game.press("E").send(Command::Share);
        assert_eq!(game.messages(), [""; 0]);
        let id = GameId::of_maze(&open(file, Source::Shared), [Direction::East].into_iter());
        assert_eq!(game.press("S").settle().last("copy"), id.to_string());
    }
}

#[test]
fn random_inputs_and_late_answers_break_nothing() {
    let cellar = |_| open(CELLAR, Source::Shared);
    play_at_random::<MazeController>(GameKind::Maze, cellar, |dice, game| {
        if dice.roll(6) == 0 {
            game.begin(open(pick(dice, &[CELLAR, GATED]), Source::Shared), &[]);
            return;
        }
        let recipe = Recipe::custom(Size::new(4, 4), dice.roll(2), Seed::rolled(dice));
        let square = random_spot(dice, &game.view().scene).square;
        let inputs = [
            MazeInput::WalkTo(square),
            MazeInput::WalkTo(square),
            MazeInput::SetRoom(random_room(dice)),
            MazeInput::Generate(recipe.unwrap()),
            MazeInput::GoBack,
            MazeInput::AskForRecipe,
            MazeInput::ShowMessagesRead,
        ];
        game.send(pick(dice, &inputs));
    });
}

#[test]
fn each_win_gets_its_stars_however_many_wait_for_their_par() {
    let mut game = maze(CELLAR);
    for file in ["1 2\nS 0 0\nE 0 1", "2 2\nS 0 0\nE 0 1"] {
        game.begin(open(file, Source::Shared), &[]).press("E");
    }
    assert_eq!(game.kept().stars_in(Category::OtherMaze), 2);
    assert_eq!(game.settle().kept().stars_in(Category::OtherMaze), 6);
}
