//! Random inputs and late answers, for any game's controller.

use std::fmt::Debug;

use serde_json::{Value, json};

use super::driver::Driver;
use crate::controller::GameKind;
use crate::controller::shared::{
    Command, Controller, CopyWhat, CoreCommand, Job, PlayKey, Resumable,
};
use crate::controller::view::{Scene, View};
use crate::geometry::{Direction, Size};
use crate::play::{Dice, Seed};
use crate::store::{Category, Settings, testing};

const ROUNDS: u64 = 16;
const INPUTS_A_ROUND: usize = 400;

pub(in crate::controller) fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len())].clone()
}

/// Mostly moves, so that games get somewhere. It points only at what is on show.
pub(in crate::controller) fn random_command(dice: &mut Dice, scene: &Scene) -> Command {
    let spots: Vec<_> = scene.cells.values().map(|cell| cell.spot()).collect();
    let (began, spot) = (pick(dice, &spots), pick(dice, &spots));
    let way = pick(dice, &Direction::ALL);
    let key = match dice.roll(12) {
        0 => PlayKey::Wait,
        1 => PlayKey::Enter,
        2 => PlayKey::Side(way),
        3..=5 => PlayKey::Character(pick(dice, &b"0123456789c"[..]).into()),
        _ => PlayKey::Arrow(way),
    };
    match dice.roll(80) {
        0..=3 => Command::HeldKey(key),
        4..=9 => Command::Click(spot),
        10 => Command::Hover(Some(spot.square)),
        11 => Command::SecondaryClick(spot),
        12..=17 => Command::Drag { began, spot },
        18 => Command::Restart,
        19 => Command::NewGame,
        20..=21 => Command::Hint,
        22 if dice.roll(4) == 0 => Command::Chapter(pick(dice, &[0, 1, 99])),
        23 => Command::Copy(pick(dice, &[CopyWhat::Game, CopyWhat::Position])),
        24 => Command::PlayMoves(pick(dice, &["", "EESN", "445", "?"]).into()),
        25 => Command::Settings(Settings {
            show_scores: dice.roll(4) == 0,
            show_threats: dice.roll(2) == 0,
            show_aids: dice.roll(2) == 0,
            lantern: dice.roll(2) == 0,
            ..Settings::default()
        }),
        26 => CoreCommand::Show.into(),
        27..=29 => CoreCommand::Undo.into(),
        30..=31 => CoreCommand::Redo.into(),
        32..=33 => CoreCommand::MoveCursor(way).into(),
        34 => CoreCommand::DrawCursor.into(),
        35..=36 => CoreCommand::Release.into(),
        37 => CoreCommand::Resize(Size::new(3 + dice.roll(9), 3 + dice.roll(9)).into()).into(),
        38 => CoreCommand::Zoom(pick(dice, &[-1, 1])).into(),
        40 => pick(dice, &[CoreCommand::Dismiss, CoreCommand::ShowCard]).into(),
        _ => Command::Key(key),
    }
}

/// Checks what must hold whatever happens. `own_input` gives those that only this game has.
pub(in crate::controller) fn play_at_random<C, P>(
    game: GameKind,
    new: impl Fn(Seed) -> C,
    own_input: impl Fn(&mut Dice) -> C::Input,
) where
    C: Resumable + Controller<Input: From<Command> + 'static, View = View<P>>,
    P: PartialEq + Debug,
{
    let mut stale_answers = 0;
    for seed in (0..ROUNDS).map(Seed) {
        let (mut driver, mut dice) = (Driver::new(new(seed)), Dice::new(seed, 1));
        // Each job and answer is kept with the position that it was asked for in.
        let mut jobs: Vec<(Job<C::Input>, Value)> = Vec::new();
        let mut answers: Vec<(C::Input, Value)> = Vec::new();
        for step in 0..INPUTS_A_ROUND {
            let (now, place) = (position(&driver), format!("seed {seed}, step {step}"));
            jobs.extend(driver.jobs.drain(..).map(|job| (job, now.clone())));
            match dice.roll(20) {
                0..=1 if !jobs.is_empty() => {
                    let (job, asked_in) =
                        jobs.swap_remove(jobs.len() - 1 - dice.roll(jobs.len().min(3)));
                    answers.extend(job.run().map(|answer| (answer, asked_in)));
                    if dice.roll(2) == 0
                        && let Some((answer, _)) = answers.pop()
                    {
                        driver.send(answer);
                    }
                }
                2 if !answers.is_empty() => {
                    let (answer, asked_in) = answers.swap_remove(dice.roll(answers.len()));
                    driver.send(answer);
                    if asked_in != now {
                        assert_eq!(position(&driver), now, "a late answer landed: {place}");
                        stale_answers += 1;
                    }
                }
                3..=4 => drop(driver.send(own_input(&mut dice))),
                5 => check_undo_and_redo(&mut driver, &place),
                6 => check_saving(&mut driver, &place),
                _ => {
                    let command = random_command(&mut dice, &driver.board().scene);
                    driver.command(command);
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
fn position<C: Resumable + Controller>(driver: &Driver<C>) -> Value {
    let round = driver.controller.saved().rounds.current;
    let steps = serde_json::to_value(&round.steps[..round.played]).unwrap();
    let moves = steps.as_array().unwrap().iter().map(|step| &step["move"]);
    json!([&*round.start, Vec::from_iter(moves)])
}

fn check_undo_and_redo<C, P>(driver: &mut Driver<C>, place: &str)
where
    C: Resumable + Controller<Input: From<Command> + 'static, View = View<P>>,
{
    let before = position(driver);
    if driver.board().buttons.can_undo {
        assert_eq!(position(driver.undo().redo()), before, "undo: {place}");
    }
    if driver.board().buttons.can_redo {
        assert_eq!(position(driver.redo().undo()), before, "redo: {place}");
    }
}

/// A controller that has been through the disk is compared with one that has not.
fn check_saving<C, P>(driver: &mut Driver<C>, place: &str)
where
    C: Resumable + Controller<Input: From<Command> + 'static, View = View<P>>,
    P: PartialEq + Debug,
{
    let saved = driver.controller.saved();
    let folder = tempfile::tempdir().unwrap();
    testing::write(folder.path(), "game", saved.clone());
    let from_disk = testing::read_whole(folder.path(), "game");
    let mut read = Driver::new(C::resume(from_disk, Seed(0)));
    let mut copied = Driver::new(C::resume(saved.clone(), Seed(0)));
    let all_read = testing::to_json(&read.controller.saved());
    assert_eq!(all_read, testing::to_json(&saved), "{place}");
    let id = |driver: &mut Driver<C>| {
        let copy = Command::Copy(CopyWhat::GameWithMoves);
        driver.command(copy).last("copy")
    };
    assert_eq!(id(&mut read), id(driver), "{place}");
    assert_eq!(read.view(), copied.view(), "{place}");
    assert_eq!(read.undo().view(), copied.undo().view(), "{place}");
}
