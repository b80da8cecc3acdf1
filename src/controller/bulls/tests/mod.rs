mod pointer;
mod results;
mod scenes;
mod strays;
mod tips;

pub(super) use scenes::varied_scenes;

use super::{Adjustable, BullsController, BullsInput};
use crate::bulls::{BullsGame, DealMode, Level, Move, Parameters, Run, RunSetUp, Survey, read};
use crate::controller::testing::{LoopDriver, pick, play_at_random, random_room, random_spot};
use crate::controller::view::Spot;
use crate::controller::{Command, GameKind, GameLoop, Sound};
use crate::geometry::Direction::{East, South};
use crate::geometry::{Position, Size};
use crate::pack::{BuiltIn, Campaign, LevelFile};
use crate::play::{Seed, to_the_end};
use crate::store::{Category, Settings};

const CORNER: &[u8] = include_bytes!("../../../../tests/fixtures/corner.streets");

/// Smaller streets than these take a second to deal.
const QUICK_SIZE: Size = Size::new(7, 11);

impl LoopDriver<BullsController> {
    /// With no tips, and no streets dealt ahead.
    fn running(game: BullsGame) -> Self {
        let mut driver = Self::playing(game, Seed(1));
        driver.set_tips_done(&["arrows", "fatal", "beam", "strays", "forecast"]);
        driver.jobs.pop_front();
        driver
    }

    fn set_tips_done(&mut self, names: &[&str]) {
        self.profile.borrow_mut().tips_done = names.iter().map(|&name| name.into()).collect();
        self.update(GameLoop::refresh);
    }

    /// Counting from 1, as a player does.
    fn click(&mut self, row: usize, column: usize) -> &mut Self {
        self.send(BullsInput::Click(Spot::floor(Position::new(
            row - 1,
            column - 1,
        ))))
    }

    fn wanted(&self) -> RunSetUp {
        self.driven.controller().wanted()
    }

    fn adjustable(&self) -> RunSetUp {
        Adjustable::of(self.game(), self.wanted()).set_up
    }
}

/// With its par not yet known.
fn new_corner() -> LoopDriver<BullsController> {
    let run = Run::new(read(CORNER).unwrap(), Parameters::default(), Seed(0));
    LoopDriver::running(run.into())
}

fn corner() -> LoopDriver<BullsController> {
    let mut driver = new_corner();
    driver.settle();
    driver
}

fn quick_deal(seed: Seed) -> BullsGame {
    let set_up = RunSetUp::classic(QUICK_SIZE, Parameters::default());
    to_the_end(|cancel| BullsGame::dealt(set_up, seed, cancel))
}

fn dealt() -> LoopDriver<BullsController> {
    let mut driver = LoopDriver::playing(quick_deal(Seed(1)), Seed(1));
    driver.settle();
    driver
}

fn drag(driver: &mut LoopDriver<BullsController>, row: usize, columns: &[usize]) {
    let square = |column: usize| Position::new(row - 1, column - 1);
    for &column in columns {
        driver.send(BullsInput::Drag {
            began: Spot::floor(square(columns[0])),
            square: square(column),
        });
    }
    driver.send(BullsInput::Release);
}

#[test]
fn both_endings_can_be_undone_redone_and_run_again() {
    let mut game = corner();
    game.press("EEEEEEEE").expect_status("escaped in 8 moves");
    assert!(game.card().is_celebrating && !game.view().buttons.can_move);
    game.undo().expect_on(2, 8, "runner");
    game.redo().expect_status("escaped");
    game.send(Command::Restart).expect_on(2, 1, "herd of 3");
    game.press("E.....").expect_status("gored");
    game.expect_on(2, 2, "bull");
    game.press("E").expect_status("gored");
    assert!(!game.undo().status().contains("gored"));
}

#[test]
fn clicks_and_the_cursor_toggle_walls_which_run_keeps() {
    let mut game = corner();
    game.press("E");
    game.click(1, 3).expect_status("The edge cannot be changed");
    game.click(2, 1).expect_status("The edge cannot be changed");
    game.click(2, 6).expect_on(2, 6, "wall");
    game.expect_status("No way leads to the bullring");
    game.send(Command::MoveCursor(South)).press("\n");
    game.expect_on(3, 2, "street");
    assert_eq!(game.view().cursor.square, Position::new(2, 1));
    assert!(game.progress().contains("Move 1"));
    game.send(Command::Restart).expect_on(2, 1, "runner");
    game.expect_on(2, 6, "wall").expect_on(3, 2, "street");
}

#[test]
fn a_drag_builds_or_clears_and_is_undone_at_once() {
    let mut game = corner();
    drag(&mut game, 2, &[5, 6, 7, 6]);
    game.expect_on(2, 6, "wall").expect_on(2, 7, "wall");
    game.settle().expect_status("there is no escape");
    drag(&mut game, 2, &[7, 8, 6]);
    game.expect_on(2, 8, "street").expect_on(2, 6, "street");
    game.undo().expect_on(2, 7, "wall").expect_on(2, 6, "wall");
    game.undo().expect_on(2, 5, "street");
    assert!(!game.view().buttons.can_undo);
}

#[test]
fn a_held_key_stops_short_of_a_bulls_reach_and_toggles_nothing() {
    let mut game = corner();
    game.press("E");
    for _ in 0..9 {
        game.send(Command::HeldWait);
    }
    assert!(game.progress().contains("Move 5"));
    game.send(Command::MoveCursor(East));
    assert_eq!(Command::Enter.held(), None);
    game.send(Command::HeldWait).expect_on(2, 3, "street");
}

#[test]
fn a_hint_leads_back_and_then_out() {
    let mut game = corner();
    game.press("E....").hint().settle();
    assert_eq!(
        game.view().note.unwrap().offer.unwrap().command,
        BullsInput::GoBack.into()
    );
    game.send(BullsInput::GoBack)
        .settle()
        .expect_status("Go right");
    assert!(game.view().speech.text.starts_with("Go east."));
    game.expect_on(2, 3, "best move");
    game.press("EEEEEEE")
        .expect_card(Some(2), "1 move over par");
}

#[test]
fn a_hint_that_arrives_after_a_move_is_dropped() {
    let mut game = corner();
    let hint = game.hint().answers();
    game.press("E").deliver(hint.clone());
    assert_eq!(game.squares_with("hinted"), []);
    // The same position again is no excuse.
    assert_eq!(game.undo().deliver(hint).squares_with("hinted"), []);
    assert_eq!(game.hint().step().squares_with("hinted"), [(2, 2)]);
}

#[test]
fn a_replay_goes_a_turn_at_a_time_and_either_button_stops_it() {
    let mut game = corner();
    game.press("EEEEEEEE").send(BullsInput::Replay);
    game.expect_status("Replaying").expect_on(2, 1, "runner");
    game.step().step().expect_on(2, 3, "runner");
    assert_eq!(game.progress(), "Custom · Move 2 · Par 8");
    game.send(BullsInput::ReplayBest)
        .expect_status("You escaped");
    game.settle().expect_on(2, 9, "runner");
    game.send(BullsInput::ReplayBest)
        .step()
        .expect_on(2, 2, "runner");
    game.settle().expect_status("You escaped");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn new_streets_are_ready_or_else_awaited() {
    let mut game = dealt();
    let streets = game.game().file_text();
    let dealt_ahead = game.send(Command::NewGame).game().file_text();
    assert_ne!(dealt_ahead, streets);
    game.send(Command::NewGame)
        .expect_status("Dealing new streets");
    assert_eq!(game.game().file_text(), dealt_ahead);
    assert_ne!(game.settle().game().file_text(), dealt_ahead);
    assert_eq!(game.view().scene.extent, QUICK_SIZE);
}

#[test]
fn more_bulls_keep_the_streets_and_another_size_does_not() {
    let mut game = dealt();
    let streets = game.game().run.streets().clone();
    let mut set_up = game.wanted();
    set_up.parameters.bulls = 4;
    game.press(".").send(BullsInput::Adjust(set_up));
    let saved = format!("bulls: 4\nspeed: 2\nhead-start: 5\nseed: 1\n{streets}");
    assert_eq!(game.game().file_text(), saved);
    assert!(
        game.view()
            .scene
            .cells
            .values()
            .filter_map(|cell| cell.piece_with("herd"))
            .any(|herd| herd.text == "4")
    );
    assert_eq!(game.progress(), "Custom · Move 0");
    set_up.size.cols = 12;
    game.send(BullsInput::Adjust(set_up)).settle();
    assert_eq!(game.view().scene.extent, Size::new(7, 12));
    game.send(BullsInput::ChooseLevel(DealMode::Classic, Level::Easy))
        .settle()
        .expect_status("2 bulls, twice as fast as you");
    assert!(game.progress().starts_with("Classic: Easy, 7×12 · Move 0"));
    let classic = Adjustable::of(game.game(), game.wanted()).classic;
    assert!(classic.is_current && classic.choices[classic.chosen].offer.label == "Easy");
    assert_eq!(game.view().scene.extent, Size::new(7, 12));
}

fn first_two(campaign: Campaign) -> [BuiltIn; 2] {
    [campaign.first(), campaign.first().next().unwrap()]
}

#[test]
fn the_tour_gives_stars_goes_on_and_leaves_the_set_up_alone() {
    let mut game = corner();
    let [first, second] = first_two(Campaign::Encierro);
    game.begin(BullsGame::of_campaign(first), &[])
        .expect_status("Santo Domingo");
    assert!(game.view().speech.text.contains("Exit: "));
    game.press("EEEENNENEENEENEEEEEN")
        .settle()
        .expect_card(Some(3), "At par");
    let (record, _) = &game.records()[0];
    assert_eq!(record.category, Category::Campaign(Campaign::Encierro));
    assert_eq!(record.chapter.as_deref(), Some("bulls/santo-domingo"));
    assert_eq!(
        game.card().next.command,
        Command::PlayLevel(LevelFile::BuiltIn(second))
    );
    game.begin(BullsGame::of_campaign(second), &[])
        .expect_status("Plaza Consistorial");
    assert_eq!(game.wanted().size, Size::new(6, 9));
}

#[test]
fn every_bump_is_spoken_and_a_move_of_the_cursor_is_not() {
    let mut game = corner();
    let first = game.press("EN").view().speech;
    let second = game.press("N").view().speech;
    assert!(first.text.starts_with("The way is blocked."));
    assert!(first.text == second.text && first != second);
    assert_eq!(
        game.send(BullsInput::Hover(Some(Spot::floor(Position::default()))))
            .view()
            .speech,
        second
    );
    assert_eq!(game.send(Command::MoveCursor(East)).view().speech.text, "");
    assert!(game.undo().view().speech.text.starts_with("Undone. "));
}

#[test]
fn only_moves_are_heard_and_animated() {
    let mut game = corner();
    let motion = |game: &LoopDriver<BullsController>| {
        let runner = &game.view().scene.cells[Position::new(1, 1)];
        runner.piece_with("runner").unwrap().motion.clone()
    };
    assert_eq!(motion(game.press("EN")), ["from-west", "tock"]);
    assert!(motion(game.press("E").undo()).is_empty());
    game.click(5, 2).press(".....");
    assert_eq!(
        game.sounds(),
        [[Sound::Step; 5].as_slice(), &[Sound::Rocket, Sound::Loss]].concat()
    );
}

#[test]
fn every_map_of_a_tour_ends_in_cheers_and_the_last_in_a_finale() {
    let mut finales = Vec::new();
    for leg in BuiltIn::all_of("bulls") {
        let mut game = LoopDriver::running(BullsGame::of_campaign(leg));
        let survey = to_the_end(|cancel| Survey::of(&game.game().run, cancel));
        game.settle();
        for &next in survey.escape.route().unwrap() {
            game.send(match next {
                Move::Step(way) => Command::Arrow(way),
                _ => Command::Wait,
            });
        }
        let card = game.card();
        let sound = if card.is_finale {
            Sound::Finale
        } else {
            Sound::Cheer
        };
        assert_eq!(game.sounds().last(), Some(&sound), "{leg:?}");
        assert_eq!(card.stars.map(|stars| stars.count()), Some(3));
        finales.extend(card.is_finale.then_some((leg.title(), card.poster)));
    }
    assert_eq!(
        finales,
        [
            ("The Bullring".into(), "poster-encierro"),
            ("The Last Candle".into(), "poster-strays")
        ]
    );
}

#[test]
fn aids_follow_their_setting() {
    let mut game = corner();
    for show_aids in [true, false] {
        game.set_settings(Settings {
            show_aids,
            ..Settings::default()
        });
        assert_eq!(game.squares_with("watched").is_empty(), !show_aids);
    }
}

#[test]
fn a_run_is_shared_with_its_moves_until_it_is_won() {
    let mut game = corner();
    let share = |game: &mut LoopDriver<BullsController>| game.send(Command::Share).last("copy");
    let at_start = share(&mut game);
    assert_ne!(share(game.press("E")), at_start);
    assert!(game.last("toast").ends_with("with its moves"));
    assert_eq!(share(game.press("EEEEEEE")), at_start);
    // The walls are as they are now.
    game.send(Command::Restart).click(5, 2).press("EEEEEEEE");
    assert_ne!(share(&mut game), at_start);
    assert_eq!(game.last("toast"), "Copied the game’s id");
}

#[test]
fn random_inputs_and_late_answers_break_nothing() {
    play_at_random::<BullsController>(GameKind::Bulls, quick_deal, |dice, game| {
        let scene = game.view().scene;
        let began = Spot {
            is_on_arrow: dice.roll(4) == 0,
            ..random_spot(dice, &scene)
        };
        let square = random_spot(dice, &scene).square;
        let level = pick(dice, &[Level::Easy, Level::Normal]);
        let mode = pick(
            dice,
            &[DealMode::Classic, DealMode::Festival, DealMode::Lure],
        );
        let set_up = RunSetUp {
            size: Size::new(QUICK_SIZE.rows, QUICK_SIZE.cols + dice.roll(2)),
            ..RunSetUp::standard(mode, level)
        };
        let inputs = [
            BullsInput::ChooseLevel(mode, level),
            BullsInput::Adjust(set_up),
            BullsInput::GoBack,
            BullsInput::GoBack,
            BullsInput::Replay,
            BullsInput::ReplayBest,
        ];
        let of_pointer = [
            BullsInput::Click(began),
            BullsInput::Click(began),
            BullsInput::ToggleStray(square),
            BullsInput::Drag { began, square },
            BullsInput::Drag { began, square },
            BullsInput::Release,
            BullsInput::Hover(Some(Spot::floor(square))),
            BullsInput::SetRoom(random_room(dice)),
        ];
        game.send(pick(dice, &[&inputs[..], &of_pointer].concat()));
    });
}
