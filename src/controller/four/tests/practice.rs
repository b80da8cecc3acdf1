use super::*;
use crate::four::{BestMove, Engine, Exercise, ExerciseSource, Goal, Problem, Puzzle, lessons};
use crate::play::{Date, to_the_end};

impl LoopDriver<FourController> {
    /// Plays the engine's moves, with no hint, until there is a card.
    pub(super) fn solve(&mut self) -> &mut Self {
        while self.settle().board().card.is_none() {
            let board = self.game().board();
            let best = to_the_end(|cancel| BestMove::find(Engine::shared(), board, cancel));
            self.press(&best.column.to_string());
        }
        self
    }

    /// For a problem with one answer.
    fn miss(&mut self) -> &mut Self {
        let board = self.settle().game().board().clone();
        let best = to_the_end(|cancel| BestMove::find(Engine::shared(), &board, cancel));
        let other = crate::four::Node::of(&board)
            .moves()
            .find(|&column| column != best.column);
        self.press(&other.unwrap().to_string()).settle()
    }

    fn rating(&self) -> i32 {
        self.kept().training.ladder.rating()
    }

    fn on_day(&mut self, day: usize) -> &mut Self {
        let today = Date::default().plus_days(day);
        self.profile.borrow_mut().records.set_today(today, Vec::new);
        self
    }
}

fn puzzle(position: &str, length: usize) -> LoopDriver<FourController> {
    let exercise = Exercise {
        problem: Problem::read(position, Goal::WinIn(length)).unwrap(),
        source: ExerciseSource::Puzzle(Puzzle::red_to_win(length, Seed(1))),
    };
    let mut game = two_players();
    game.begin(FourGame::of_exercise(exercise), &[]).settle();
    game
}

#[test]
fn a_puzzle_is_won_by_following_the_hints_and_shows_no_scores() {
    let mut game = two_players();
    game.send(FourInput::Puzzle(2))
        .settle()
        .set_settings(with_scores());
    assert_eq!(game.squares_with("score"), []);
    for left in ["to win in 2.", "to win in 1."] {
        game.expect_status(left).hint().settle();
        game.expect_status("can win in").press("S").settle();
    }
    game.expect_status("Puzzle solved")
        .expect_card(Some(2), "Help cost a star");
    assert_eq!(game.records()[0].0.category, Category::Puzzle);
    game.send(Command::NewGame)
        .settle()
        .expect_status("to win in 2.");
}

#[test]
fn a_wrong_move_is_refuted_on_the_rack_and_can_be_retried_or_shown() {
    let mut game = puzzle("121212", 2);
    game.press("7")
        .settle()
        .expect_status("Column 7 loses. Black can win in 1 move.");
    assert_eq!(
        (game.ghosts(), game.squares_with("wrong")),
        ("2".into(), vec![(6, 7)])
    );
    let card = game.press("1").expect_on(3, 1, "empty").card();
    let steps = [&card.next, &card.others[0], &card.others[1]];
    assert_eq!(steps.map(|offer| &offer.label), ["Retry", "Show", "Next"]);
    game.go_on()
        .expect_status("Red to win in 2.")
        .expect_on(6, 7, "empty");

    game.press("7").settle();
    assert_eq!(game.send(FourInput::ShowSolution).settle().ghosts(), "1");
    game.press("S").expect_card(Some(2), "Help cost a star");
}

#[test]
fn a_retry_keeps_the_moves_that_were_right() {
    let mut game = puzzle("4455", 2);
    game.press("3")
        .settle()
        .expect_status("Right so far")
        .expect_on(6, 2, "black");
    game.press("7").settle().send(FourInput::Retry).settle();
    game.expect_status("Red to win in 1.")
        .expect_on(6, 2, "black");
    let records = game.kept();
    let kept = records.training.mistakes.due(Date::default()).next();
    assert_eq!(kept, Problem::read("445532", Goal::WinIn(1)).ok().as_ref());
}

#[test]
fn a_puzzle_counts_once_and_a_failed_try_is_a_loss() {
    let mut game = puzzle("4455", 2);
    game.press("1")
        .settle()
        .expect_card(None, "Black’s answer: Column");
    for _ in 0..3 {
        game.send(Command::Restart)
            .solve()
            .expect_card(Some(3), "A win in 2");
    }
    let tally = game.kept().tally(Category::Puzzle).unwrap();
    assert_eq!((tally.won, tally.lost, tally.streak), (1, 1, 1));
}

#[test]
fn a_saving_puzzle_ends_with_its_one_move() {
    let mut game = two_players();
    game.send(FourInput::SavingPuzzle)
        .settle()
        .expect_status("to save the game");
    let discs = game.game().moves().len();
    game.miss().expect_status("loses").send(FourInput::Retry);
    game.solve()
        .expect_card(Some(3), "Every other column loses");
    assert_eq!(game.game().moves().len(), discs + 1);
}

#[test]
fn the_ladder_rates_each_first_try_and_nothing_else() {
    let mut game = two_players();
    let after_a_win = game.send(FourInput::Ladder).solve().rating();
    assert!(after_a_win > 900);
    game.expect_card(
        None,
        &format!("Rating {after_a_win} (+{})", after_a_win - 900),
    );
    assert_eq!(
        game.undo().redo().send(Command::Restart).solve().rating(),
        after_a_win
    );

    let after_a_miss = game.go_on().miss().rating();
    assert!(after_a_miss < after_a_win);
    assert_eq!(game.send(FourInput::Retry).solve().rating(), after_a_miss);

    assert!(!game.expect_card(None, "Rating").card().is_win);

    let left = game
        .send(FourInput::NextExercise)
        .settle()
        .game()
        .moves()
        .to_vec();
    game.send(FourInput::Rematch)
        .send(FourInput::Ladder)
        .settle();
    assert_eq!(game.game().moves(), left);

    assert_eq!(game.rating(), after_a_miss);
    assert!(game.send(Command::Hint).solve().rating() < after_a_miss);
    let ladder = &game.kept().training.ladder;
    assert_eq!((ladder.solved, ladder.missed), (1, 2));
}

#[test]
fn the_ladder_lets_one_slower_win_pass() {
    for (slow_wins, is_solved) in [(1, true), (2, false)] {
        let puzzle = Puzzle::red_to_win(2, Seed(1));
        let mut game = two_players();
        game.profile
            .borrow_mut()
            .records
            .change(|records| records.training.ladder.set(puzzle));
        let exercise = Exercise {
            problem: Problem::read("4455", Goal::WinIn(2)).unwrap(),
            source: ExerciseSource::Ladder(puzzle),
        };
        game.begin(FourGame::of_exercise(exercise), &[]).settle();
        game.press("4")
            .settle()
            .expect_status("Column 4 is too slow");
        game.expect_card(None, "one more try")
            .undo()
            .redo()
            .settle();
        assert_eq!(game.kept().training.ladder.played(), 0);
        assert_eq!(
            game.kept().training.mistakes.due(Date::default()).count(),
            0
        );
        if slow_wins == 2 {
            game.go_on().press("4").settle().expect_card(None, "Rating");
        }
        assert_eq!(game.go_on().solve().rating() > 900, is_solved);
    }
}

#[test]
fn a_blunder_in_a_lost_game_is_mended_by_any_move_that_holds_out() {
    for (column, status) in [("1", "Right!"), ("5", "Right!"), ("3", "Column 3 loses")] {
        let exercise = Exercise {
            problem: Problem::read("444435555233", Goal::Outlast(5)).unwrap(),
            source: ExerciseSource::Mistake,
        };
        let mut game = two_players();
        game.begin(FourGame::of_exercise(exercise), &[]).settle();
        game.expect_status("A quick loss")
            .press(column)
            .settle()
            .expect_status(status);
    }
}

#[test]
fn a_missed_puzzle_comes_back_until_it_is_learnt() {
    let mut game = puzzle("121212", 2);
    game.miss()
        .send(FourInput::Mistakes)
        .miss()
        .expect_card(None, "comes back in 1 day");
    game.send(FourInput::Retry)
        .solve()
        .expect_card(None, "comes back in 1 day");
    assert_eq!(game.card().next.label, "Done for Today");
    assert!(
        game.send(FourInput::Mistakes)
            .last("toast")
            .contains("None is due")
    );

    // Looking at yesterday's answer is no answer.
    game.on_day(1).undo().redo().settle();
    assert_eq!(game.progress(), "Your Mistakes · 1 due");
    for (day, words) in [
        (1, "in 3 days"),
        (4, "in 7 days"),
        (11, "will not come back"),
    ] {
        game.on_day(day)
            .send(FourInput::Mistakes)
            .solve()
            .expect_card(None, words);
    }
    assert!(
        game.send(FourInput::Mistakes)
            .last("toast")
            .starts_with("None yet")
    );
}

#[test]
fn the_lessons_lead_from_one_to_the_next_and_on_to_the_ladder() {
    let mut game = two_players();
    game.send(Command::Lesson(0));
    for lesson in lessons() {
        for (number, step) in (1..).zip(&lesson.steps) {
            assert!(
                game.progress()
                    .starts_with(&format!("{} · Step {number}", lesson.title))
            );
            assert_eq!(game.panel().task, Some(step.task));
            assert!(game.view().speech.text.ends_with(step.task));
            let stars = (number == lesson.steps.len()).then_some(3);
            game.solve().expect_card(stars, step.moral).go_on();
        }
        assert_eq!(
            game.kept()
                .stars_for(&format!("four/{}", lesson.name))
                .count(),
            3
        );
    }
    assert_eq!(game.settle().progress(), "Ladder · Rating 900");
}

#[test]
fn help_in_a_lesson_costs_stars_only_for_that_try() {
    let mut game = two_players();
    game.send(Command::Lesson(0)).miss();
    assert_eq!(game.card().others.len(), 1);
    game.send(FourInput::ShowSolution)
        .solve()
        .go_on()
        .solve()
        .go_on();
    game.solve().expect_card(Some(2), "Help cost a star");
    game.send(Command::Lesson(0))
        .solve()
        .go_on()
        .solve()
        .go_on();
    assert_eq!(game.solve().kept().stars_for("four/blocking").count(), 3);
    assert_eq!(game.kept().training, crate::four::Training::default());
}
