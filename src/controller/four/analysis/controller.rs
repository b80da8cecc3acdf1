//! What each input does on the analysis board.

use std::convert::Infallible;

use super::input::{AnalysisInput, Step, Tool};
use super::panel::AnalysisPanel;
use crate::controller::command::Command;
use crate::controller::four::input::FourInput;
use crate::controller::four::practice::train;
use crate::controller::four::scene::top_of;
use crate::controller::four::scoring;
use crate::controller::four::sharing::copy_position;
use crate::controller::game_loop::{Change, Controller, Shown, Table, Task, UndoStep};
use crate::controller::shared::{Effect, Sound};
use crate::four::{
    BadPosition, BestMove, Board, Column, Engine, KeyMove, MoveReview, Place, Problem, Review,
    Scores, Study, StudyMove, Training, best_line,
};
use crate::geometry::Direction::{East, West};
use crate::geometry::Position;
use crate::play::{Game, History, Notation};
use crate::store::EditedFile;
use crate::text::tr;

const EXPLAIN: Task = Task::about_position("explain");
const BEST_LINE: Task = Task::about_position("best line");

#[derive(Default)]
pub(crate) struct AnalysisController {
    pub(super) scores: Scores,
    /// The best move of the position on show, after a hint or beside a slip.
    pub(super) advice: Option<BestMove>,
    pub(super) is_note_dismissed: bool,
    /// How many discs were on show before the last change, and whether that added one.
    discs: usize,
    pub(super) has_dropped: bool,
    /// Whether the study was opened in this run, and its slips have yet to go to *Your Mistakes*.
    is_new: bool,
    pub(super) tool: Tool,
    /// The moves that lead to the position being set up, or why none do. None until that is known.
    pub(super) order: Option<Result<Vec<Column>, BadPosition>>,
}

impl AsMut<Scores> for AnalysisController {
    fn as_mut(&mut self) -> &mut Scores {
        &mut self.scores
    }
}

impl Controller for AnalysisController {
    type Game = Study;
    type Input = AnalysisInput;
    type Panel = AnalysisPanel;
    type Dialog = Infallible;

    fn new(_: Option<EditedFile<Study>>, table: &mut Table<Self>) -> Self {
        table
            .cursor
            .lead_to(Position::new(0, Column::MIDDLE.index()));
        Self::default()
    }

    fn obey(&mut self, command: Command, table: &mut Table<Self>) {
        match command {
            Command::NewGame => table.begin(Study::default()),
            Command::Restart => table.jump(History::restart),
            Command::Share => {
                let moves = table.game().moves().to_vec();
                copy_position(&moves, table);
            }
            _ if table.game().set_up().is_some() => self.obey_in_set_up(command, table),
            Command::Arrow(way) | Command::HeldArrow(way @ (East | West)) => {
                self.step(way.into(), table)
            }
            Command::Enter => try_column(chosen(table), table),
            Command::Character(digit) => {
                if let Some(column) = Column::from_symbol(digit) {
                    try_column(column, table);
                }
            }
            Command::Hint if self.note(table).is_some() => play_best_line(table),
            Command::Hint => {
                self.is_note_dismissed = false;
                self.explain(table);
            }
            Command::Dismiss if self.note(table).is_some() => self.is_note_dismissed = true,
            Command::Dismiss if table.game().place().line > 0 => leave_variation(table),
            Command::Dismiss => table.hand_on(Command::LeaveAnalysis),
            _ => {}
        }
    }

    fn interpret(&mut self, input: AnalysisInput, table: &mut Table<Self>) {
        match input {
            AnalysisInput::Show => {}
            AnalysisInput::Open(study) => {
                table.begin(*study);
                self.is_new = true;
            }
            AnalysisInput::Point(column) if column == chosen(table) => {}
            AnalysisInput::Point(column) => choose(column, table),
            _ if table.game().set_up().is_some() => self.interpret_in_set_up(input, table),
            AnalysisInput::Click(square) => try_column(Column::ALL[square.col], table),
            AnalysisInput::Step(step) => self.step(step, table),
            AnalysisInput::GoTo(place) => go_to(place, table),
            AnalysisInput::BestLine => play_best_line(table),
            AnalysisInput::LeaveVariation => leave_variation(table),
            AnalysisInput::RemoveVariation(line) => table.play(StudyMove::Remove(line)),
            AnalysisInput::PlayFromHere => play_from_here(table),
            AnalysisInput::SetUp => self.begin_set_up(table),
            AnalysisInput::ChooseTool(_)
            | AnalysisInput::ClearRack
            | AnalysisInput::FinishSetUp => {}
        }
    }

    fn changed(&mut self, change: Change, table: &mut Table<Self>) {
        let discs = table.game().place().discs;
        if change != Change::Refresh {
            self.advice = None;
            self.is_note_dismissed = false;
            self.has_dropped = change == Change::Move && discs == self.discs + 1;
            self.discs = discs;
            if self.has_dropped {
                table.request(Effect::Sound(Sound::Disc));
            }
            if table.game().set_up().is_some() {
                return self.check_set_up(table);
            }
            table
                .cursor
                .lead_to(top_of(&table.game().board(), chosen(table)));
        }
        if table.game().set_up().is_none() {
            self.follow_scores(table);
        }
    }

    fn show(&self, table: &Table<Self>) -> Shown {
        self.shown(table)
    }

    fn panel(&self, table: &Table<Self>) -> AnalysisPanel {
        self.beside_the_rack(table)
    }
}

impl AnalysisController {
    pub(super) fn review_of(&self, line: usize, study: &Study) -> Review {
        Review::new(&study.lines()[line], study.placed(), &self.scores)
    }

    /// Of the line on show, the move that is made with so many discs on the rack.
    pub(super) fn move_at(&self, discs: usize, study: &Study) -> Option<MoveReview> {
        let review = self.review_of(study.place().line, study);
        *review.moves.get(discs.checked_sub(study.placed())?)?
    }

    /// The slip that comes next, or else the one that has just been made.
    pub(super) fn slip_at_hand(&self, study: &Study) -> Option<MoveReview> {
        let discs = study.place().discs;
        let near = [Some(discs), discs.checked_sub(1)].into_iter().flatten();
        near.filter_map(|discs| self.move_at(discs, study))
            .find(|review| review.slip().is_some())
    }

    /// Does what the scores that are known by now allow, and asks for the next.
    fn follow_scores(&mut self, table: &mut Table<Self>) {
        let study = table.game().clone();
        let main = self.review_of(0, &study);
        if self.is_new {
            self.is_new = main.moves.contains(&None);
            keep_mistakes(&main, &study, table);
        }
        // A finished game opens on its key move, unless the player has gone elsewhere by then.
        let awaits_key = table.history().is_untouched() && main.outcome.is_some();
        let mut wanted = Vec::new();
        match main.key() {
            KeyMove::Is(key) if awaits_key => {
                return go_to(
                    Place {
                        line: 0,
                        discs: key.number - 1,
                    },
                    table,
                );
            }
            KeyMove::Unknown if awaits_key => wanted.extend(boards_of(study.line(), &study)),
            _ => {}
        }
        if self.slip_at_hand(&study).is_some() {
            self.explain(table);
        }
        let board = study.board();
        wanted.extend(board.successors().map(|(_, next)| next));
        let lines = [study.line()]
            .into_iter()
            .chain(study.lines().iter().map(Vec::as_slice));
        let others = lines.flat_map(|line| boards_of(line, &study));
        scoring::find_next(
            wanted.into_iter().chain([board]).chain(others),
            &self.scores,
            table,
        );
    }

    fn explain(&self, table: &mut Table<Self>) {
        let board = table.game().board();
        if self.advice.is_none() && !table.is_running(EXPLAIN) && !board.is_over() {
            table.run(
                EXPLAIN,
                move |cancel| BestMove::find(Engine::shared(), &board, cancel),
                |this, advice, _| this.advice = Some(advice),
            );
        }
    }

    /// The slips go round, from the last to the first.
    pub(super) fn reached_by(&self, step: Step, study: &Study) -> Option<Place> {
        let here = study.place();
        let review = self.review_of(here.line, study);
        let slips = review.slips().map(|(slip, _)| slip.number - 1);
        let (earlier, mut later): (Vec<_>, Vec<_>) = slips
            .filter(|&discs| discs != here.discs)
            .partition(|&discs| discs < here.discs);
        later.extend(earlier);
        let discs = match step {
            Step::Start => study.placed(),
            Step::EarlierSlip => *later.last()?,
            Step::Earlier => here.discs.checked_sub(1)?,
            Step::Later => here.discs + 1,
            Step::LaterSlip => *later.first()?,
            Step::End => study.line().len(),
        };
        study
            .find(Place { discs, ..here })
            .filter(|&place| place != here)
    }

    fn step(&self, step: Step, table: &mut Table<Self>) {
        if let Some(place) = self.reached_by(step, table.game()) {
            go_to(place, table);
        }
    }
}

/// From the last: late positions are quick, and their answers speed up the earlier ones.
fn boards_of(line: &[Column], study: &Study) -> Vec<Board> {
    Board::along(line)
        .into_iter()
        .skip(study.placed())
        .rev()
        .collect()
}

pub(super) fn chosen(table: &Table<AnalysisController>) -> Column {
    Column::new(table.cursor.square.col).unwrap_or_default()
}

pub(super) fn choose(column: Column, table: &mut Table<AnalysisController>) {
    table.cursor.lead_to(top_of(&table.game().board(), column));
    table.narrator.fall_silent();
}

fn try_column(column: Column, table: &mut Table<AnalysisController>) {
    choose(column, table);
    table.play(StudyMove::Try(vec![column]));
}

/// Undo passes over such steps, to the last disc that was tried.
fn go_to(place: Place, table: &mut Table<AnalysisController>) {
    table.play_in(&mut UndoStep { has_played: true }, StudyMove::GoTo(place));
}

fn leave_variation(table: &mut Table<AnalysisController>) {
    let study = table.game();
    if study.place().line > 0 {
        let discs = study.branch_of(study.place().line);
        go_to(Place { line: 0, discs }, table);
    }
}

fn play_best_line(table: &mut Table<AnalysisController>) {
    let board = table.game().board();
    if !board.is_over() {
        table.run(
            BEST_LINE,
            move |cancel| best_line(Engine::shared(), &board, cancel),
            |_, line, table| table.play(StudyMove::Try(line)),
        );
        table.narrator.set_busy(tr!("Working it out…"));
    }
}

fn play_from_here(table: &mut Table<AnalysisController>) {
    let study = table.game();
    if !study.board().is_over() {
        let opponent = study.players().and_then(|players| players.opponent);
        table.hand_on(FourInput::BeginFrom(study.moves().to_vec(), opponent));
    }
}

/// Those that people made in a game of their own, and could have seen.
fn keep_mistakes(review: &Review, study: &Study, table: &mut Table<AnalysisController>) {
    let Some(players) = study.players() else {
        return;
    };
    let today = table.today();
    let keep = |training: &mut Training| {
        for (made, slip) in review.slips().rev() {
            if let Some(goal) = made.goal()
                && players.computer_with(made.mover()).is_none()
            {
                let position = study.lines()[0][..made.number - 1].to_vec();
                training
                    .mistakes
                    .add(Problem::new(position, goal), slip, today);
            }
        }
    };
    train(keep, table);
}
