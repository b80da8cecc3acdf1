//! Random inputs and late answers.

use super::*;
use crate::controller::AppView;
use crate::controller::app::slot::Slot;
use crate::controller::shared::Resumable;
use crate::controller::view::{Choice, FourChoice};
use crate::play::Shelved;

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
                AppInput::Choose(Choice::PlayPage),
                AppInput::Choose(pick(
                    &mut dice,
                    &[
                        Choice::Continue,
                        FourChoice::Review.into(),
                        FourChoice::Ladder.into(),
                        Choice::GoBack,
                    ],
                )),
                AppInput::PlayTest,
                AppInput::LeaveEditor,
                AppInput::FilesChanged,
                AppInput::Launch(launch("--game maze").unwrap()),
            ];
            let input = match dice.roll(10) {
                // All else waits for a reading, so one that is left for long would hide the rest.
                0..=4 if app.controller.is_reading() => {
                    home.save(app.step());
                    continue;
                }
                5 if app.controller.is_reading() && !answers.is_empty() => answers.remove(0),
                0 => {
                    answers.extend(app.jobs.pop_back().and_then(|job| job.run()));
                    continue;
                }
                1 if !answers.is_empty() => answers.swap_remove(dice.roll(answers.len())),
                2..=3 => pick(&mut dice, &inputs),
                _ => random_command(&mut dice, &app.board().scene).into(),
            };
            // Each change is written as it comes, so one that asked for no save would be missing.
            home.save(app.send(input));
        }
        home.save(app.deliver(answers).settle());
        fn check<C: Resumable>(home: &Home, name: &str, slot: &Slot<C>) {
            let on_disk = testing::read_whole::<C::Game>(home.folder.path(), name);
            let mut in_memory = slot.get().saved();
            // A round that this run never read is compared with itself.
            let rounds = in_memory.rounds.earlier.iter_mut();
            for (round, read) in rounds.zip(&on_disk.rounds.earlier) {
                if let Shelved::Unread { .. } = round {
                    *round = read.clone();
                }
            }
            assert_eq!(testing::to_json(&on_disk), testing::to_json(&in_memory));
        }
        let games = app.controller.games();
        check(&home, "bulls", &games.bulls);
        check(&home, "four", &games.four);
        check(&home, "maze", &games.maze);
        check(&home, "editor", &games.editor);
        let shown = |view: AppView| (view.page, view.is_editing);
        assert_eq!(
            shown(home.start("").view()),
            shown(app.view()),
            "seed {seed}"
        );
    }
}
