//! Mazes drawn as text. `docs/maze-files.md` describes the styles.
//!
//! A drawing is read in steps, each of which refuses what it cannot be sure of:
//!
//! - `page`, `row_look`, `line_kind`: which lines of the file are the drawing
//! - `style`: whether its walls are blocks or lines
//! - `canvas`, `spacing`, `underscores`: its rows as a grid
//! - `meanings`, `blocks`, `lines`: the walls
//! - `marks`: the start and the ends
//!
//! A `legend` settles what is unclear. `unclear` and `guess` help a person to give one.

mod blocks;
mod canvas;
mod guess;
mod legend;
mod line_kind;
mod lines;
mod marks;
mod meanings;
mod outline;
mod page;
mod problem;
mod row_look;
mod spacing;
mod style;
mod symbols;
#[cfg(test)]
mod tests;
mod unclear;
mod underscores;

use canvas::Canvas;
pub(crate) use legend::{Legend, Role};
use lines::Pen;
pub(super) use marks::Ends;
use marks::{Placed, Walls};
pub(crate) use outline::Outline;
use page::DrawingFile;
pub(super) use problem::{DrawingError, DrawingProblem};
pub(super) use style::DigitGrid;
use style::WallStyle;
pub(crate) use unclear::UnclearDrawing;

use super::layout::Maze;
use crate::geometry::Position;
use crate::play::Credits;

/// A file that holds a drawing, which may yet prove unclear.
pub(super) struct MazeDrawing<'a> {
    page: DrawingFile<'a>,
    legend: &'a Legend,
    credits: Credits,
}

pub(super) struct DrawnMaze {
    pub maze: Maze,
    pub ends: Ends,
    pub last_line: usize,
}

impl<'a> MazeDrawing<'a> {
    /// For a file with no item lines.
    pub fn find(text: &'a str, legend: &'a Legend) -> Option<Self> {
        let named = legend.characters();
        let page = DrawingFile::new(text, &named).filter(|page| style::is_drawing(page, &named))?;
        let credits = Credits::find_in(text).or_title(page.title().unwrap_or(""));
        Some(Self {
            page,
            legend,
            credits,
        })
    }

    /// For a file whose code page had to be guessed.
    pub fn check_decoding(&self) -> Result<(), DrawingError> {
        self.page.check_decoding()
    }

    pub fn read(&self) -> Result<DrawnMaze, DrawingError> {
        let walls = self.walls()?;
        let Placed { start, exits, ends } = self.place(&walls)?;
        Ok(DrawnMaze {
            maze: self.outline_of(&walls).with_ends(start, &exits),
            ends,
            last_line: self.page.last_line(),
        })
    }

    /// Its walls, with as much as is sure of its start and exits.
    fn outline(&self) -> Result<Outline, DrawingError> {
        let walls = self.walls()?;
        let mut outline = self.outline_of(&walls);
        if let Ok(placed) = self.place(&walls) {
            outline.start = Some(placed.start);
            outline.exits = placed.exits;
        } else {
            let (starts, exits) = walls.sorted_marks();
            outline.start = starts
                .first()
                .filter(|_| starts.len() == 1)
                .map(|only| only.square);
            outline.exits = exits.iter().map(|exit| exit.square).collect();
        }
        Ok(outline)
    }

    fn style(&self) -> WallStyle {
        // Naming the wall makes blocks even of `+`, `-` and `|`.
        if self.legend.names(Role::Wall) {
            WallStyle::Blocks
        } else {
            WallStyle::of(&self.page)
        }
    }

    fn walls(&self) -> Result<Walls, DrawingError> {
        let canvas = Canvas::new(&self.page, self.legend)?;
        self.page.check_the_rest()?;
        self.check_legend()?;
        let walls = match self.style() {
            WallStyle::Blocks => blocks::read(canvas, self.legend),
            WallStyle::Lines(pen) => lines::read(canvas, pen),
            WallStyle::Underscores => lines::read(underscores::unfold(&canvas)?, Pen::Ascii),
        };
        walls.map_err(|mut error| {
            if let DrawingProblem::Stray(stray) | DrawingProblem::PicturedItem(stray) =
                &mut error.problem
            {
                *stray = self.legend.original(*stray);
            }
            error
        })
    }

    /// A slip in a legend must not pass for a drawing with no walls or marks.
    fn check_legend(&self) -> Result<(), DrawingError> {
        let rows = self.page.rows();
        for named in [Role::Wall, Role::Start, Role::Exit].map(|role| self.legend.named(role)) {
            let is_named = |character| named.contains(character);
            if !named.is_empty() && !rows.iter().any(|row| row.text.contains(is_named)) {
                return Err(DrawingProblem::Absent(named).on(rows[0].number));
            }
        }
        Ok(())
    }

    fn place(&self, walls: &Walls) -> Result<Placed, DrawingError> {
        if !self.legend.names(Role::Start) || !self.legend.names(Role::Exit) {
            self.page.check_for_numbers()?;
        }
        let placed = walls.place()?;
        if matches!(placed.ends, Ends::Marks { .. }) {
            return Ok(placed);
        }
        // The open rim of a bare grid looks like an outer wall, but then its walls seldom join up.
        let maze = || {
            self.outline_of(walls)
                .with_ends(placed.start, &placed.exits)
        };
        if walls.is_wall_in_doubt && !outline::can_be_won(&maze()) {
            return Err(walls
                .canvas
                .error_at(Position::default(), DrawingProblem::UnclearWall));
        }
        self.page.check_for_places(walls.plan.size())?;
        Ok(placed)
    }

    fn outline_of(&self, walls: &Walls) -> Outline {
        let has_stones = walls.canvas.rows.iter().any(|row| row.cells.contains(&'█'));
        let mut plan = walls.plan.clone();
        plan.credits = self.credits.clone();
        Outline {
            plan,
            start: None,
            exits: Vec::new(),
            has_blocks: has_stones || self.style() == WallStyle::Blocks,
        }
    }
}
