//! Random inputs and late answers, for any game's controller.

use std::fmt::Debug;

use serde_json::{Value, json};

use super::driver::LoopDriver;
use crate::controller::GameKind;
use crate::controller::command::Command;
use crate::controller::game_loop::Controller;
use crate::controller::shared::{Job, JobId};
use crate::controller::view::{Room, Scene, Spot};
use crate::geometry::{Direction, Size};
use crate::play::{Dice, Seed};
use crate::store::{Category, Settings, testing};

const ROUNDS: u64 = 16;
const INPUTS_A_ROUND: usize = 400;

pub(in crate::controller) fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len())].clone()
}

/// One that is on show.
pub(in crate::controller) fn random_spot(dice: &mut Dice, scene: &Scene) -> Spot {
    let spots: Vec<_> = scene.cells.values().map(|cell| cell.spot()).collect();
    pick(dice, &spots)
}

pub(in crate::controller) fn random_room(dice: &mut Dice) -> Room {
    Size::new(3 + dice.roll(9), 3 + dice.roll(9)).into()
}

pub(in crate::controller) fn random_settings(dice: &mut Dice) -> Settings {
    Settings {
        show_scores: dice.roll(4) == 0,
        show_threats: dice.roll(2) == 0,
        show_aids: dice.roll(2) == 0,
        lantern: dice.roll(2) == 0,
        ..Settings::default()
    }
}

/// Mostly moves, so that games get somewhere.
pub(in crate::controller) fn random_command(dice: &mut Dice) -> Command {
    let way = pick(dice, &Direction::ALL);
    match dice.roll(60) {
        0..=2 => Command::HeldArrow(way),
        3 => Command::HeldWait,
        4 => Command::Restart,
        5 => Command::NewGame,
        6..=7 => Command::Hint,
        8 if dice.roll(4) == 0 => Command::Lesson(pick(dice, &[0, 1, 99])),
        9 => Command::Share,
        10 => Command::PlayMoves(pick(dice, &["", "EESN", "445", "?"]).into()),
        11..=13 => Command::Undo,
        14..=15 => Command::Redo,
        16..=17 => Command::MoveCursor(way),
        18 => Command::DrawCursor,
        19 => Command::Zoom(pick(dice, &[-1, 1])),
        20 => pick(dice, &[Command::Dismiss, Command::ShowCard]),
        21..=23 => Command::Wait,
        24..=26 => Command::Enter,
        27..=36 => Command::Character(pick(dice, &b"0123456789bc"[..]).into()),
        _ => Command::Arrow(way),
    }
}

/// Checks what must hold whatever happens. `own_input` gives one that only this game has.
pub(in crate::controller) fn play_at_random<C: Controller<Panel: PartialEq + Debug>>(
    game: GameKind,
    first_game: impl Fn(Seed) -> C::Game,
    own_input: impl Fn(&mut Dice, &mut LoopDriver<C>),
) {
    let mut stale_answers = 0;
    for seed in (0..ROUNDS).map(Seed) {
        let mut driver = LoopDriver::<C>::playing(first_game(seed), seed);
        let mut dice = Dice::new(seed, 1);
        // Each job and answer is kept with the position that it was asked for in.
        let mut jobs: Vec<(Job, Value)> = Vec::new();
        let mut answers: Vec<(JobId, Value)> = Vec::new();
        for step in 0..INPUTS_A_ROUND {
            let now = position(&driver);
            let place = format!("seed {seed}, step {step}");
            jobs.extend(driver.jobs.drain(..).map(|job| (job, now.clone())));
            match dice.roll(20) {
                0..=1 if !jobs.is_empty() => {
                    let (job, asked_in) =
                        jobs.swap_remove(jobs.len() - 1 - dice.roll(jobs.len().min(3)));
                    answers.extend(job.run().map(|answer| (answer, asked_in)));
                    if dice.roll(2) == 0
                        && let Some((answer, _)) = answers.pop()
                    {
                        driver.deliver([answer]);
                    }
                }
                2 if !answers.is_empty() => {
                    let (answer, asked_in) = answers.swap_remove(dice.roll(answers.len()));
                    driver.deliver([answer]);
                    if asked_in != now {
                        assert_eq!(position(&driver), now, "a late answer landed: {place}");
                        stale_answers += 1;
                    }
                }
                3..=4 | 7..=9 => own_input(&mut dice, &mut driver),
                10 if dice.roll(4) == 0 => {
                    driver.set_settings(random_settings(&mut dice));
                }
                11 if !driver.offers().is_empty() => {
                    driver.send(pick(&mut dice, &driver.offers()).command);
                }
                5 => check_undo_and_redo(&mut driver, &place),
                6 => check_saving(&mut driver, &place),
                _ => {
                    driver.send(random_command(&mut dice));
                }
            }
            let view = driver.board();
            assert!(view.scene.find(view.cursor.square).is_some(), "{place}");
        }
        for (record, _) in driver.records() {
            assert!(
                Category::all_of(game.name()).any(|own| own.title() == record.category.title())
            );
        }
    }
    assert!(stale_answers > 10, "only {stale_answers} answers were late");
}

/// The start, and the moves that have been played from it.
fn position<C: Controller>(driver: &LoopDriver<C>) -> Value {
    let round = driver.driven.saved().rounds.current;
    let steps = serde_json::to_value(&round.steps[..round.played]).unwrap();
    let moves = steps.as_array().unwrap().iter().map(|step| &step["move"]);
    json!([&*round.start, Vec::from_iter(moves)])
}

fn check_undo_and_redo<C: Controller>(driver: &mut LoopDriver<C>, place: &str) {
    let before = position(driver);
    if driver.board().buttons.can_undo {
        assert_eq!(position(driver.undo().redo()), before, "undo: {place}");
    }
    if driver.board().buttons.can_redo {
        assert_eq!(position(driver.redo().undo()), before, "redo: {place}");
    }
}

/// A controller that has been through the disk is compared with one that has not.
fn check_saving<C: Controller<Panel: PartialEq + Debug>>(driver: &mut LoopDriver<C>, place: &str) {
    let saved = driver.driven.saved();
    let folder = tempfile::tempdir().unwrap();
    testing::write(folder.path(), "game", saved.clone());
    let from_disk = testing::read_whole(folder.path(), "game");
    let mut read = LoopDriver::<C>::resume(from_disk, Seed(0));
    let mut copied = LoopDriver::<C>::resume(saved.clone(), Seed(0));
    let all_read = testing::to_json(&read.driven.saved());
    assert_eq!(all_read, testing::to_json(&saved), "{place}");
    let id = |driver: &mut LoopDriver<C>| driver.send(Command::Share).last("copy");
    assert_eq!(id(&mut read), id(driver), "{place}");
    let shown = |driver: &LoopDriver<C>| (driver.view(), driver.panel());
    assert_eq!(shown(&read), shown(&copied), "{place}");
    assert_eq!(shown(read.undo()), shown(copied.undo()), "{place}");
}
