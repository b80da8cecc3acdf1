//! Setting up a position by placing discs.

use super::controller::{AnalysisController, choose, chosen};
use super::input::{AnalysisInput, Tool};
use crate::controller::command::Command;
use crate::controller::four::status;
use crate::controller::game_loop::{Table, Task};
use crate::controller::view::{Status, words};
use crate::four::{Board, Colour, Column, Space, Stacks, Study, StudyMove, find_order};
use crate::geometry::Direction::{East, North, South, West};
use crate::play::Notation;
use crate::text::{tr, trn};

const CHECK: Task = Task::about_position("check");

impl AnalysisController {
    pub(super) fn begin_set_up(&mut self, table: &mut Table<Self>) {
        let stacks = Stacks::of(table.game().board().rack());
        table.play(StudyMove::SetUp(Some(stacks)));
    }

    pub(super) fn obey_in_set_up(&mut self, command: Command, table: &mut Table<Self>) {
        match command {
            Command::Arrow(way @ (East | West)) | Command::HeldArrow(way @ (East | West)) => {
                if let Some(square) = Board::SIZE.neighbour(table.cursor.square, way) {
                    choose(Column::ALL[square.col], table);
                }
            }
            Command::Arrow(South) => self.place_on_top(chosen(table), table),
            Command::Arrow(North) => {
                self.tool = Tool::ALL[(self.tool as usize + 1) % Tool::ALL.len()]
            }
            Command::Enter if table.cursor.is_drawn => {
                self.place(Space::of(table.cursor.square), table)
            }
            Command::Enter => self.finish_set_up(table),
            Command::Character(digit) => {
                if let Some(column) = Column::from_symbol(digit) {
                    choose(column, table);
                    self.place_on_top(column, table);
                }
            }
            Command::Dismiss => table.play(StudyMove::SetUp(None)),
            _ => {}
        }
    }

    pub(super) fn interpret_in_set_up(&mut self, input: AnalysisInput, table: &mut Table<Self>) {
        match input {
            AnalysisInput::Click(square) => self.place(Space::of(square), table),
            AnalysisInput::ChooseTool(tool) => self.tool = tool,
            AnalysisInput::ClearRack => table.play(StudyMove::SetUp(Some(Stacks::default()))),
            AnalysisInput::FinishSetUp => self.finish_set_up(table),
            _ => {}
        }
    }

    fn place_on_top(&self, column: Column, table: &mut Table<Self>) {
        let row = Board::SIZE.rows + 1;
        self.place(Space { column, row }, table);
    }

    fn place(&self, space: Space, table: &mut Table<Self>) {
        let before = table.game().set_up().cloned().unwrap_or_default();
        let after = before.clone().with(space, self.tool.colour());
        if after != before {
            table.play(StudyMove::SetUp(Some(after)));
        }
    }

    pub(super) fn check_set_up(&mut self, table: &mut Table<Self>) {
        let stacks = table.game().set_up().cloned().unwrap_or_default();
        self.order = None;
        if missing_discs(&stacks).is_none() {
            table.run(
                CHECK,
                move |_| Ok(find_order(&stacks)),
                |this, order, _| this.order = Some(order),
            );
        }
    }

    /// Undo leads back to the study that was on the board before.
    fn finish_set_up(&mut self, table: &mut Table<Self>) {
        if let Some(Ok(moves)) = &self.order {
            let placed = moves.len();
            table.play(StudyMove::SetUp(None));
            table.begin(Study::new(moves.clone(), placed, None));
        }
    }

    pub(super) fn set_up_status(&self, stacks: &Stacks) -> Status {
        let detail = match (missing_discs(stacks), &self.order) {
            (Some((Colour::Red, n)), _) => trn!(
                "Red needs {n} more disc, since Red begins.",
                "Red needs {n} more discs, since Red begins.",
                n
            ),
            (Some((Colour::Black, n)), _) => trn!(
                "Black needs {n} more disc.",
                "Black needs {n} more discs.",
                n
            ),
            (None, Some(Ok(moves))) => status::whose_turn(&Board::after(moves)).into(),
            (None, Some(Err(cause))) => words::sentence(&cause.to_string()),
            (None, None) => String::new(),
        };
        let headline = match self.tool {
            Tool::Red => tr!("Click to place red discs."),
            Tool::Black => tr!("Click to place black discs."),
            Tool::Erase => tr!("Click a disc to take it out."),
        };
        Status {
            headline: headline.into(),
            detail,
        }
    }
}

/// The side that has too few for the players to have taken turns, and how many it lacks.
fn missing_discs(stacks: &Stacks) -> Option<(Colour, usize)> {
    let red = stacks.count(Colour::Red);
    let black = stacks.count(Colour::Black);
    if red < black {
        Some((Colour::Red, black - red))
    } else {
        (red > black + 1).then(|| (Colour::Black, red - black - 1))
    }
}
