//! Mazes drawn as text, in blocks or in lines. `docs/maze-files.md` describes both.

mod blocks;
mod canvas;
mod lines;
mod marks;
#[cfg(test)]
mod tests;

pub(super) use canvas::DrawingProblem;
use canvas::{Canvas, DrawingError, declared_size};

use super::layout::Maze;
use crate::text;

/// Of these only the full block is read, but the rest make a drawing too, and get its errors.
const BOX_DRAWING: std::ops::RangeInclusive<char> = '─'..='▟';

/// For a file with no item lines: whether it is mostly walls and floor, rather than words.
pub(super) fn is_drawing(text: &str) -> bool {
    let lines: Vec<_> = text::lines(text).map(|(_, line)| line).take(50).collect();
    let has_size = lines
        .first()
        .is_some_and(|line| declared_size(line).is_some());
    let lines = &lines[usize::from(has_size)..];
    let ink = || {
        lines
            .iter()
            .flat_map(|line| line.chars().take(200))
            .filter(|c| !c.is_whitespace())
    };
    let count = |wanted: fn(char) -> bool| ink().filter(|&c| wanted(c)).count();
    let (built, marks) = (
        count(|c| "#W.|-+o".contains(c) || BOX_DRAWING.contains(&c)),
        count(marks::is_mark),
    );
    // A size and one comment make an empty maze in the other format.
    let is_comment = has_size && lines.len() == 1 && lines[0].starts_with('#') && marks < 2;
    !is_comment && built > 0 && (built * 2 > ink().count() || built + marks == ink().count())
}

pub(super) fn read(text: &str) -> Result<Maze, DrawingError> {
    let canvas = Canvas::new(text)?;
    let count = |wanted: &str| {
        canvas
            .rows
            .iter()
            .flatten()
            .filter(|&&c| wanted.contains(c))
            .count()
    };
    let has_blocks = count("#Ww.█") >= count("|-");
    let plan = if has_blocks {
        blocks::read(canvas)?
    } else {
        lines::read(canvas)?
    };
    let mut maze = Maze::new(plan);
    maze.has_blocks = has_blocks;
    Ok(maze)
}
