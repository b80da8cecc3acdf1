//! How a board's labels are laid out.

use std::ops::Range;

use super::viewport::Room;
use crate::geometry::{Position, Size};

/// The grid has equal tracks, each one *unit* wide. A label spans one or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Squares side by side.
    #[default]
    Squares,
    /// Squares, with room around them for a frame.
    Framed,
    /// Squares four units wide, with sides and posts of one unit around each.
    Lattice,
}

impl Shape {
    /// Themes measure in em, and a square is always this many.
    const EMS_A_SQUARE: f64 = 4.0;

    /// In pixels: the least unit at which a board is shown whole, and the least for a part of one.
    const LEAST_LATTICE_UNITS: [usize; 2] = [6, 8];
    const LEAST_SQUARES: [usize; 2] = [22, 28];

    /// In a small window, streets up to this size are still shown whole, in squares of so many pixels.
    const USUAL_SQUARES: Size = Size::new(17, 27);
    const LEAST_USUAL_SQUARE: usize = 13;
    /// Beyond this the pictures of a tiny board would be larger than they are drawn.
    const LARGEST_LATTICE_UNIT: i32 = 36;

    /// The most squares that a lattice shows, which bounds its pool of labels.
    const LARGEST_LATTICE: Size = Size::new(17, 27);

    /// The units that the nth label of a row or column spans.
    pub fn span(self, index: usize) -> Range<usize> {
        self.units(index)..self.units(index + 1)
    }

    /// The units that this many labels take.
    pub fn units(self, labels: usize) -> usize {
        match self {
            Self::Squares | Self::Framed => labels,
            Self::Lattice => labels / 2 * 5 + labels % 2,
        }
    }

    /// The units from one square to the next.
    pub fn pitch(self) -> usize {
        if self == Self::Lattice {
            self.units(2)
        } else {
            1
        }
    }

    /// The units that are left free on each side.
    pub fn frame(self) -> f64 {
        if self == Self::Framed { 0.4 } else { 0.0 }
    }

    /// The largest unit, in whole pixels, with which the labels fit.
    pub fn unit_within(self, labels: Size, width: i32, height: i32) -> i32 {
        let frame = 2.0 * self.frame();
        let fit = |pixels: i32, labels| f64::from(pixels) / (self.units(labels) as f64 + frame);
        let most = if self == Self::Lattice {
            Self::LARGEST_LATTICE_UNIT
        } else {
            i32::MAX
        };
        (fit(width, labels.cols).min(fit(height, labels.rows)) as i32).clamp(1, most)
    }

    pub fn font_size(self, unit: i32) -> f64 {
        match self {
            Self::Squares | Self::Framed => f64::from(unit) / Self::EMS_A_SQUARE,
            Self::Lattice => f64::from(unit),
        }
    }

    /// The label at a point that is given in fractions of the grid's width and height.
    pub fn label_at(self, labels: Size, x: f64, y: f64) -> Option<Position> {
        let along = |fraction: f64, count: usize| {
            let unit =
                (fraction >= 0.0).then_some((fraction * self.units(count) as f64) as usize)?;
            (0..count).find(|&index| self.span(index).contains(&unit))
        };
        Some(Position::new(
            along(y, labels.rows)?,
            along(x, labels.cols)?,
        ))
    }

    /// How many squares to show in this many pixels.
    pub fn room(self, width: i32, height: i32) -> Room {
        let width = width.max(0) as usize;
        let height = height.max(0) as usize;
        let [whole, part] = match self {
            Self::Squares | Self::Framed => {
                let within = |unit| Size::new(height / unit, width / unit);
                let [whole, part] = Self::LEAST_SQUARES.map(within);
                let tiny = within(Self::LEAST_USUAL_SQUARE);
                let rows = tiny.rows.min(Self::USUAL_SQUARES.rows).max(whole.rows);
                let cols = tiny.cols.min(Self::USUAL_SQUARES.cols).max(whole.cols);
                [Size::new(rows, cols), part]
            }
            Self::Lattice => {
                Self::LEAST_LATTICE_UNITS.map(|unit| Self::lattice_within(width, height, unit))
            }
        };
        Room { whole, part }
    }

    fn lattice_within(width: usize, height: usize, least_unit: usize) -> Size {
        let largest = Self::LARGEST_LATTICE;
        let unit_to_fill = |pixels: usize, squares: usize| pixels / (5 * squares + 1);
        let to_fill = unit_to_fill(width, largest.cols).min(unit_to_fill(height, largest.rows));
        let unit = least_unit.max(to_fill);
        let squares = |pixels: usize, most| ((pixels / unit).saturating_sub(1) / 5).clamp(3, most);
        Size::new(squares(height, largest.rows), squares(width, largest.cols))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_finds_its_label_in_a_lattice() {
        let at = |x| Shape::Lattice.label_at(Size::new(3, 5), x, 0.5);
        let columns = [-0.1, 0.05, 0.1, 0.5, 0.6, 0.95, 1.0].map(|x| at(x).map(|at| at.col));
        assert_eq!(
            columns,
            [None, Some(0), Some(1), Some(2), Some(3), Some(4), None]
        );
    }

    #[test]
    fn the_pool_of_a_lattice_is_bounded_on_any_screen() {
        let room = |width, height| Shape::Lattice.room(width, height);
        assert_eq!(room(0, 0).part, Size::new(3, 3));
        assert_eq!(room(1000, 500).part, Size::new(12, 24));
        assert_eq!(room(1000, 500).whole, Size::new(16, 27));
        assert!(room(7680, 4320).whole.fits_in(Shape::LARGEST_LATTICE));
    }
}
