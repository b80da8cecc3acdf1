//! Random inputs and late answers.

use super::*;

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
