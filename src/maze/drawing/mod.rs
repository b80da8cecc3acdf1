//! Mazes drawn as text. `docs/maze-files.md` describes the styles.
//!
//! A drawing is read in steps, each of which refuses what it cannot be sure of:
//!
//! - `page`, `row_look`, `line_kind`: which lines of the file are the drawing
//! - `style`: whether its walls are blocks or lines
//! - `canvas`, `spacing`, `underscores`: its rows as a grid
//! - `legend`, `blocks`, `lines`: the walls
//! - `marks`: the start and the ends

mod blocks;
mod canvas;
mod legend;
mod line_kind;
mod lines;
mod marks;
mod page;
mod problem;
mod row_look;
mod spacing;
mod style;
mod symbols;
#[cfg(test)]
mod tests;
mod underscores;

use canvas::Canvas;
use lines::Pen;
pub(super) use marks::Ends;
use page::DrawingFile;
use problem::DrawingError;
pub(super) use problem::DrawingProblem;
pub(super) use style::DigitGrid;
use style::WallStyle;

use super::layout::Maze;

/// A file that holds a drawing, which may yet prove unclear.
pub(super) struct MazeDrawing<'a> {
    page: DrawingFile<'a>,
    /// The characters that the user says are wall.
    wall: Option<&'a str>,
}

pub(super) struct DrawnMaze {
    pub maze: Maze,
    pub ends: Ends,
    pub last_line: usize,
}

impl<'a> MazeDrawing<'a> {
    /// For a file with no item lines.
    pub fn find(text: &'a str, wall: Option<&'a str>) -> Option<Self> {
        let page = DrawingFile::new(text, wall.unwrap_or(""))?;
        style::is_drawing(&page, wall.unwrap_or("")).then_some(Self { page, wall })
    }

    pub fn read(&self, is_in_code_page: bool) -> Result<DrawnMaze, DrawingError> {
        if is_in_code_page {
            self.page.check_decoding()?;
        }
        let canvas = Canvas::new(&self.page)?;
        self.page.check_the_rest()?;
        // Naming the wall makes blocks even of `+`, `-` and `|`.
        let style = if self.wall.is_some() {
            WallStyle::Blocks
        } else {
            WallStyle::of(&self.page)
        };
        let has_blocks =
            style == WallStyle::Blocks || canvas.rows.iter().any(|row| row.cells.contains(&'█'));
        let drawn = match style {
            WallStyle::Blocks => blocks::read(canvas, self.wall)?,
            WallStyle::Lines(pen) => lines::read(canvas, pen)?,
            WallStyle::Underscores => lines::read(underscores::unfold(&canvas)?, Pen::Ascii)?,
        };
        if !matches!(drawn.ends, Ends::Marks { .. }) {
            self.page.check_for_places(drawn.plan.size())?;
        }
        let mut maze = Maze::new(drawn.plan);
        maze.has_blocks = has_blocks;
        Ok(DrawnMaze {
            maze,
            ends: drawn.ends,
            last_line: self.page.last_line(),
        })
    }
}
