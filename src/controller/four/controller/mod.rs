//! What each input does to a game of Four in a Row.

mod helping;
mod matches;
mod past_games;
mod practising;
mod rivalry;
mod showing;

use std::iter;
use std::time::Duration;

use past_games::Deleted;
use rivalry::Counted;

use super::coach::{Coach, Response};
use super::ghosts::Ghosts;
use super::input::{FourDialog, FourInput};
use super::panel::FourPanel;
use super::scene::top_of;
use super::sharing::copy_position;
use super::{modes, result};
use crate::controller::command::Command;
use crate::controller::game_loop::{Change, Controller, Shown, Table, Task};
use crate::controller::shared::{Delay, Effect};
use crate::controller::view::{View, WaysToPlay};
use crate::four::{Board, Column, ExerciseSource, FourGame, LessonPlace, Scores, Verdict};
use crate::geometry::Direction::{self, East, North, South, West};
use crate::geometry::Position;
use crate::play::{Game, NewEnding, Notation};
use crate::share::{DealKey, GameId};
use crate::store::{EditedFile, Record};

const RESPOND: Task = Task::about_position("respond");
/// About as long as a disc takes to fall.
const COMPUTERS_PAUSE: Delay = Delay::ForAnimation(Duration::from_millis(450));

#[derive(Default)]
pub(crate) struct FourController {
    coach: Coach,
    scores: Scores,
    ghosts: Ghosts,
    /// Whether the note of a hint has been put away.
    is_note_dismissed: bool,
    /// The board after the person's move, until that has been graded. One that is only returned
    /// to, by undo or on another day, is not graded again.
    ungraded: Option<Board>,
    /// The ending whose result has been printed, so that undo and redo do not repeat it.
    printed: Option<Board>,
    counted: Option<Counted>,
    deleted: Deleted,
}

impl AsMut<Scores> for FourController {
    fn as_mut(&mut self) -> &mut Scores {
        &mut self.scores
    }
}

impl Controller for FourController {
    type Game = FourGame;
    type Input = FourInput;
    type Panel = FourPanel;
    type Dialog = FourDialog;

    fn new(_: Option<EditedFile<FourGame>>, table: &mut Table<Self>) -> Self {
        table
            .cursor
            .lead_to(Position::new(0, Column::MIDDLE.index()));
        rivalry::record_older_match(table);
        Self {
            // A game that ended in an earlier run has had its result printed.
            printed: Some(table.game().board().clone()),
            ..Self::default()
        }
    }

    fn obey(&mut self, command: Command, table: &mut Table<Self>) {
        match command {
            Command::Arrow(way) | Command::HeldArrow(way @ (East | West)) => self.steer(way, table),
            Command::Enter => self.drop_in(chosen(table), table),
            Command::Character(digit) => {
                if let Some(column) = Column::from_symbol(digit) {
                    self.drop_in(column, table);
                }
            }

            Command::Hint => self.hint(table),
            Command::Restart => matches::restart(table),
            Command::NewGame if is_puzzle(table.game()) => practising::begin_next(table),
            Command::NewGame => matches::begin_another(table),
            Command::Lesson(place) => practising::begin_lesson(LessonPlace::first_of(place), table),
            Command::PlayMoves(moves) => matches::play_given(&moves, table),
            Command::Dismiss => self.dismiss(table),
            Command::ShowCard => table.show_card(),
            Command::Share => share(table),
            _ => {}
        }
    }

    fn interpret(&mut self, input: FourInput, table: &mut Table<Self>) {
        match input {
            FourInput::Drop(column) => self.drop_in(column, table),
            FourInput::Point(column) if column == chosen(table) => {}
            FourInput::Point(column) => choose(column, table),
            FourInput::BeginFrom(moves, level) => matches::begin_friendly(&moves, level, table),
            FourInput::Analyse => helping::analyse(table),

            FourInput::Match(players) => matches::begin_match(players, table),
            FourInput::TakeOver(colour, moves) => matches::take_over(colour, &moves, table),
            FourInput::ChangeSides => matches::change_sides(table),
            FourInput::Rematch => matches::go_on_with(table.game().match_now(), table),
            FourInput::AskForNames => rivalry::ask_for_names(table),
            FourInput::SetNames(names) => rivalry::set_names(names, table),
            FourInput::AskForNewPair => table.ask(FourDialog::NewPair),

            FourInput::Puzzle(length) => practising::find_winning_puzzle(length, table),
            FourInput::SavingPuzzle => practising::find_saving_puzzle(table),
            FourInput::Ladder => practising::return_to_ladder(table),
            FourInput::Mistakes => practising::begin_mistake(table),
            FourInput::NextExercise => practising::begin_next(table),
            FourInput::Retry => self.retry(table),
            FourInput::ShowSolution => self.show_solution(table),
            FourInput::ShowRestOfLine => {
                self.ghosts.want_all();
                self.show_next_ghost(table);
            }

            FourInput::PastGames(input) => self.obey_in_past_games(input, table),
        }
    }

    fn changed(&mut self, change: Change, table: &mut Table<Self>) {
        if change != Change::Refresh {
            self.coach = Coach::default();
            self.ghosts = Ghosts::default();
            self.is_note_dismissed = false;

            self.respond(table);
            self.print_result_once(table);
            self.count_result(table);
        }
        self.follow_score_setting(table);
        if change == Change::Move {
            table.request(Effect::Sound(result::sound(table.game())));
        }
        let top = top_of(table.game().board(), chosen(table));
        table.cursor.lead_to(top);
    }

    fn show(&self, table: &Table<Self>) -> Shown {
        self.shown(table)
    }

    fn panel(&self, table: &Table<Self>) -> FourPanel {
        self.around_the_rack(table)
    }

    fn begin(&mut self, start: FourGame, moves: &[Column], table: &mut Table<Self>) {
        matches::begin_shared(start, moves, table);
    }

    fn result(&self, table: &Table<Self>) -> Option<Record> {
        result::record(table.history(), self.coach.verdict)
    }

    fn counts(game: &FourGame) -> bool {
        !game.is_friendly()
    }

    fn keep_ending(ending: NewEnding, table: &mut Table<Self>) {
        past_games::keep(ending, table);
    }

    fn seeded_deal(start: &FourGame) -> Option<DealKey> {
        let source = start.exercise()?.source;
        DealKey::of_four(start).filter(|_| matches!(source, ExerciseSource::Puzzle(_)))
    }

    fn ways_to_play(&self, view: &View, table: &Table<Self>) -> WaysToPlay {
        modes::ways_to_play(
            table.game(),
            view,
            &table.records(),
            table.past_games().len(),
            table.today(),
        )
    }
}

impl FourController {
    fn steer(&mut self, way: Direction, table: &mut Table<Self>) {
        let chosen = chosen(table);
        let next = match way {
            South => return self.drop_in(chosen, table),
            West => Column::new(chosen.index().saturating_sub(1)),
            East => Column::new(chosen.index() + 1),
            North => None,
        };
        if let Some(column) = next {
            choose(column, table);
        }
    }

    fn drop_in(&mut self, column: Column, table: &mut Table<Self>) {
        choose(column, table);
        if self.is_persons_turn(table.game()) {
            table.play(column);
            self.ungraded = Some(table.game().board().clone());
        }
    }

    fn is_persons_turn(&self, game: &FourGame) -> bool {
        !game.is_over() && !game.is_computers_turn() && self.coach.verdict == Verdict::OnTrack
    }

    /// With the computer's move if it is its turn, or with the verdict on an exercise.
    fn respond(&mut self, table: &mut Table<Self>) {
        let game = table.game().clone();
        let task = match game.exercise() {
            Some(exercise) if exercise.is_won(game.board()) => {
                self.coach.verdict = Verdict::Solved;
                return self.grade_move(table);
            }
            _ if game.is_computers_turn() => RESPOND.after(COMPUTERS_PAUSE),
            Some(_) => RESPOND,
            None => return,
        };
        table.run(
            task,
            move |cancel| Response::find(&game, cancel),
            |this, response, table| match response {
                Response::Reply(column) => table.play(column),
                Response::Verdict(verdict) => this.give_verdict(verdict, table),
            },
        );
    }

    /// Puts away one thing, from the top.
    fn dismiss(&mut self, table: &mut Table<Self>) {
        if table.note.is_none() && self.note(table).is_some() {
            self.is_note_dismissed = true;
        } else {
            table.dismiss();
        }
    }

    fn print_result_once(&mut self, table: &mut Table<Self>) {
        let board = table.game().board().clone();
        if let Some(outcome) = board.outcome()
            && self.printed.as_ref() != Some(&board)
        {
            table.request(Effect::Print(outcome.result_line()));
            self.printed = Some(board);
        } else if board.discs_played() == 1 {
            self.printed = None;
        }
    }
}

/// The cursor's column is the one that the next disc waits above.
fn chosen(table: &Table<FourController>) -> Column {
    Column::new(table.cursor.square.col).unwrap_or_default()
}

fn choose(column: Column, table: &mut Table<FourController>) {
    table.cursor.lead_to(top_of(table.game().board(), column));
    table.narrator.fall_silent();
}

fn is_puzzle(game: &FourGame) -> bool {
    game.exercise()
        .is_some_and(|exercise| exercise.puzzle().is_some())
}

/// A game goes as its columns. A puzzle goes from its start.
fn share(table: &mut Table<FourController>) {
    let game = table.game();
    if game.exercise().is_some() || game.moves().is_empty() {
        let id = GameId::of_four(table.history().start(), iter::empty());
        table.copy_id(&id);
    } else {
        let moves = game.moves().to_vec();
        copy_position(&moves, table);
    }
}
