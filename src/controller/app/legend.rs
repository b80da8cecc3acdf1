//! The form that asks what the characters of an unclear drawing mean, and where its ends are.

use std::path::Path;
use std::sync::Arc;

use super::reading::Purpose;
use crate::controller::maze::view::sketch;
use crate::controller::view::{Sketch, words};
use crate::geometry::{Direction, Position, Region, Size};
use crate::maze::{Legend, Maze, OpenMaze, Outline, Role, Source, UnclearDrawing, shortest_route};
use crate::play::to_the_end;
use crate::share::Start;
use crate::text::{file_stem, printable, tr, trn};

/// Of a larger drawing, the preview shows the part around the end that is being placed.
const LARGEST_PREVIEW: Size = Size::new(101, 151);

pub(crate) struct LegendForm {
    drawing: Arc<UnclearDrawing>,
    name: String,
    legend: Legend,
    outline: Result<Outline, String>,
    /// Where the person has put them, which overrules the drawing.
    start: Option<Position>,
    exit: Option<Position>,
    placing: End,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Start,
    Exit,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LegendInput {
    SetRole(char, Role),
    /// Chooses what a click places.
    Choose(End),
    /// At a unit of the preview.
    Click(Position),
    /// Moves the end that is chosen by one square.
    Nudge(Direction),
}

pub(crate) struct LegendRow {
    pub character: char,
    /// The character as it can be seen and said.
    pub name: String,
    pub count: String,
    pub role: Role,
}

pub(crate) struct LegendView {
    pub preview: Sketch,
    pub placing: End,
    /// For the buttons of the start and the exit.
    pub ends: [String; 2],
    pub status: String,
    pub can_open: bool,
}

impl LegendForm {
    pub(super) fn new(drawing: Arc<UnclearDrawing>, path: &Path) -> Self {
        let mut form = Self {
            legend: drawing.first_guess(),
            outline: Err(String::new()),
            drawing,
            name: file_stem(path),
            start: None,
            exit: None,
            placing: End::Start,
            purpose: Purpose::Open,
        };
        form.read();
        form
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rows(&self) -> Vec<LegendRow> {
        let row = |&(character, count): &(char, usize)| LegendRow {
            character,
            name: match character {
                ' ' => tr!("Space").into(),
                '\t' => tr!("Tab").into(),
                _ => printable(&character.to_string()),
            },
            count: trn!("{n} time", "{n} times", count),
            role: self.legend.role_of(character).unwrap_or(Role::Floor),
        };
        self.drawing.characters().iter().map(row).collect()
    }

    pub fn handle(&mut self, input: LegendInput) {
        match input {
            LegendInput::SetRole(character, role) => {
                self.legend.set(character, role);
                self.start.take_if(|_| role == Role::Start);
                self.exit.take_if(|_| role == Role::Exit);
                self.read();
            }
            LegendInput::Choose(end) => self.placing = end,
            LegendInput::Click(unit) => {
                if let Ok(outline) = self.placed() {
                    let square = sketch::square_at(self.part(&outline), unit);
                    self.place(square);
                    if !outline.is_solid(square) {
                        self.choose_what_is_missing();
                    }
                }
            }
            LegendInput::Nudge(way) => {
                if let Ok(outline) = self.placed() {
                    let next = |at| outline.plan.size().neighbour(at, way).unwrap_or(at);
                    self.place(
                        square_of(&outline, self.placing)
                            .map(next)
                            .unwrap_or_default(),
                    );
                }
            }
        }
    }

    pub fn view(&self) -> LegendView {
        let placed = self.placed();
        let outline = placed.as_ref().ok();
        let describe = |end, name: &str| match outline.and_then(|outline| square_of(outline, end)) {
            Some(at) => tr!(
                "{name}: row {row}, column {column}",
                name,
                row = at.row + 1,
                column = at.col + 1
            ),
            None => tr!("{name}: not placed", name),
        };
        let maze = match &placed {
            Ok(outline) => self.maze(outline),
            Err(why) => Err(why.clone()),
        };
        LegendView {
            preview: outline
                .map(|outline| sketch::of_outline(outline, self.part(outline)))
                .unwrap_or_default(),
            placing: self.placing,
            ends: [
                describe(End::Start, tr!("Start")),
                describe(End::Exit, tr!("Exit")),
            ],
            can_open: maze.is_ok(),
            status: match maze.map(|maze| to_the_end(|cancel| shortest_route(&maze, cancel))) {
                Ok(Some(route)) => words::winnable_in(route.len()),
                Ok(None) => tr!("There is no way out.").into(),
                Err(why) => why,
            },
        }
    }

    pub(super) fn to_start(&self) -> Option<Start> {
        let mut maze = self.maze(&self.placed().ok()?).ok()?;
        maze.name_if_untitled(&self.name);
        Some(OpenMaze::new(maze, Source::Shared, Vec::new()).into())
    }

    fn read(&mut self) {
        self.outline = self
            .drawing
            .outline(&self.legend)
            .map_err(|cause| words::sentence(&cause));
        self.choose_what_is_missing();
    }

    fn choose_what_is_missing(&mut self) {
        let Ok(outline) = self.placed() else { return };
        let is_missing = |&end: &End| square_of(&outline, end).is_none();
        self.placing = [End::Start, End::Exit]
            .into_iter()
            .find(is_missing)
            .unwrap_or(self.placing);
    }

    fn place(&mut self, square: Position) {
        match self.placing {
            End::Start => self.start = Some(square),
            End::Exit => self.exit = Some(square),
        }
    }

    /// Another legend can give another size, which may leave a placed end outside.
    fn placed(&self) -> Result<Outline, String> {
        let mut outline = self.outline.clone()?;
        let size = outline.plan.size();
        let inside = |end: Option<Position>| end.filter(|&at| size.contains(at));
        outline.start = inside(self.start).or(outline.start);
        if let Some(exit) = inside(self.exit) {
            outline.exits = vec![exit];
        }
        Ok(outline)
    }

    /// The maze, or what it still needs.
    fn maze(&self, outline: &Outline) -> Result<Maze, String> {
        let is_in_wall = |end: Option<Position>| {
            end.is_some_and(|at| outline.plan.size().contains(at) && outline.is_solid(at))
        };
        let need = match outline.start {
            _ if is_in_wall(self.start) || is_in_wall(self.exit) => {
                tr!("That square is a wall. Click the floor.")
            }
            None => tr!("Click a square to place the start."),
            Some(start) if outline.exits.contains(&start) => {
                tr!("The start and the exit need a square each.")
            }
            Some(_) => {
                return outline
                    .to_maze()
                    .ok_or(tr!("Click a square to place the exit.").into());
            }
        };
        Err(need.into())
    }

    fn part(&self, outline: &Outline) -> Region {
        let centre = square_of(outline, self.placing).unwrap_or_default();
        Region::around(centre, LARGEST_PREVIEW, outline.plan.size())
    }
}

fn square_of(outline: &Outline, end: End) -> Option<Position> {
    match end {
        End::Start => outline.start,
        End::Exit => outline.exits.first().copied(),
    }
}
