//! Random inputs and late answers.

use super::*;
use crate::controller::app::page::Page;
use crate::controller::bulls::BullsInput;
use crate::controller::four::FourInput;
use crate::controller::game_loop::Controller;
use crate::controller::maze::MazeInput;
use crate::controller::testing::{pick, random_command, random_settings, random_spot};
use crate::play::{Dice, Shelved};

/// `files` are a maze, streets, and one that is missing.
fn use_the_app(app: &mut Driver<AppController>, dice: &mut Dice, files: [&str; 3]) {
    let games: Vec<_> = GameKind::all().collect();
    let buttons = [
        Command::Continue,
        Command::ShowPlayPage(PlayPart::Shelf),
        Command::ShowPlayPage(PlayPart::Pack(None)),
        Command::Print,
        Command::CopyPicture,
        Command::Save,
        FourInput::Analyse.into(),
        Command::LeaveAnalysis,
        Command::ShowPlayPage(PlayPart::PastGames(0)),
        FourInput::Ladder.into(),
        BullsInput::GoBack.into(),
        MazeInput::GoBack.into(),
    ];
    let settings = random_settings(dice);
    match dice.roll(14) {
        0 | 1 => app.show_game(pick(dice, &games)),
        2 => app.open_file(pick(dice, &files)),
        3 => app.paste(pick(dice, &["4455", "F1-", ""])),
        4 => app.launch(files[0]),
        5 => app.launch("--game maze"),
        6 => app.send(Command::Edit),
        7 => app.send(Command::Draw(pick(dice, &Format::ALL))),
        8 => app.send(Command::PlayTest),
        9 => app.send(Command::LeaveEditor),
        10 => app.send(PLAY_PAGE),
        11 => app.send(pick(dice, &buttons)),
        12 => app.update(|app| app.set_settings(settings)),
        _ => app.reread_files(),
    };
}

fn random_click(app: &Driver<AppController>, dice: &mut Dice) -> Command {
    let spot = random_spot(dice, &app.board().scene);
    match app.driven.page {
        PageKind::Game(GameKind::Bulls) => BullsInput::Click(spot).into(),
        MAZE => MazeInput::WalkTo(spot.square).into(),
        PageKind::Editor => EditorInput::Click(spot).into(),
        _ => Command::Enter,
    }
}

#[test]
fn random_inputs_and_late_answers_break_nothing_and_all_is_saved() {
    for seed in (0..5).map(Seed) {
        let home = Home::new();
        let mut dice = Dice::new(seed, 1);
        let mut app = home.start("");
        let mut answers = Vec::new();
        let maze = home.write("room.maze", ROOM);
        let streets = home.write("a.streets", STREETS);
        for _ in 0..600 {
            match dice.roll(10) {
                // All else waits for a reading, so one that is left for long would hide the rest.
                0..=4 if app.driven.is_loading() => {
                    app.step();
                }
                5 if app.driven.is_loading() && !answers.is_empty() => {
                    app.deliver([answers.remove(0)]);
                }
                0 => answers.extend(app.jobs.pop_back().and_then(|job| job.run())),
                1 if !answers.is_empty() => {
                    app.deliver([answers.swap_remove(dice.roll(answers.len()))]);
                }
                2..=3 => use_the_app(&mut app, &mut dice, [&maze, &streets, "missing"]),
                4 => {
                    app.send(random_click(&app, &mut dice));
                }
                _ => {
                    app.send(random_command(&mut dice));
                }
            }
            // Each change is written as it comes, so one that asked for no save would be missing.
            home.save(&mut app);
        }
        home.save(app.deliver(answers).settle());
        fn check<C: Controller>(home: &Home, name: &str, page: &Page<C>) {
            let on_disk = testing::read_whole::<C::Game>(home.folder.path(), name);
            let mut in_memory = page.get().unwrap().saved();
            // A round that this run never read is compared with itself.
            let rounds = in_memory.rounds.earlier.iter_mut();
            for (round, read) in rounds.zip(&on_disk.rounds.earlier) {
                if let Shelved::Unread { .. } = round {
                    *round = read.clone();
                }
            }
            assert_eq!(testing::to_json(&on_disk), testing::to_json(&in_memory));
        }
        let games = &app.driven.games;
        check(&home, "bulls", &games.bulls);
        check(&home, "four", &games.four);
        check(&home, "analysis", &games.analysis);
        check(&home, "maze", &games.maze);
        check(&home, "editor", &games.editor);
        let shown = |app: &Driver<AppController>| (app.view().page, app.driven.window().editing());
        assert_eq!(shown(&home.start("")), shown(&app), "seed {seed}");
    }
}
