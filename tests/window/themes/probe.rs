//! A position of each game, and the colours in it.

use std::collections::BTreeSet;

use crate::harness::{App, Desktop, eventually};
use crate::{CELLAR, CORNER};

pub type Colour = [u8; 3];
/// Its row and column.
pub type Square = (usize, usize);

pub const LIME: Colour = [0, 255, 0];
pub const NAVY: Colour = [0, 0, 128];
pub const DARK: Colour = [34, 34, 34];

pub const BULLS: &[&str] = &[
    CORNER,
    "--bulls",
    "1",
    "--head-start",
    "4",
    "--moves",
    "EEEEE",
];
pub const START: Square = (2, 1);
pub const BULL: Square = (2, 3);
pub const RUNNER: Square = (2, 6);
pub const EXIT: Square = (2, 9);
pub const HOUSE: Square = (3, 3);
/// It is clear of the light about the runner.
pub const EDGE: Square = (6, 5);
pub const STREET: Square = (5, 6);

pub const FOUR: &[&str] = &["--game", "four", "--moves", "445"];
pub const RED: Square = (6, 4);
pub const BLACK: Square = (5, 4);
pub const LAST: Square = (6, 5);
pub const HOLE: Square = (3, 2);

pub const MAZE: &[&str] = &[CELLAR];
/// A blue door is to his east.
pub const WALKER: Square = (1, 1);
pub const KEY: Square = (2, 1);
pub const WAY_OUT: Square = (1, 3);
pub const FLOOR: Square = (2, 2);

pub struct Probe<'a> {
    pub desktop: &'a Desktop,
    pub app: App<'a>,
}

impl<'a> Probe<'a> {
    pub fn new(desktop: &'a Desktop, game: &[&str], css: &str) -> Self {
        Self::with_theme(desktop, game, &desktop.write("theme.css", css))
    }

    pub fn with_theme(desktop: &'a Desktop, game: &[&str], theme: &str) -> Self {
        // A tip would lie over the board.
        desktop.skip_tips();
        let app = desktop.launch(&[game, &["--theme", theme]].concat());
        app.expect_no_text("The theme");
        Self { desktop, app }
    }

    /// `right` and `down` are from the square's middle, in squares.
    fn colour_at(&self, (row, column): Square, right: f32, down: f32) -> Colour {
        let square = self.app.square(row, column);
        let ((x, y), side) = (self.app.centre_of(&square), square.extents().width as f32);
        self.desktop
            .pixel((x + (right * side) as i32, y + (down * side) as i32))
    }

    #[track_caller]
    pub fn expect_at(&self, square: Square, right: f32, down: f32, wanted: Colour) -> &Self {
        eventually(|| match self.colour_at(square, right, down) {
            colour if colour == wanted => Ok(self),
            colour => Err(format!("{square:?} has {colour:?}, not {wanted:?}")),
        })
    }

    #[track_caller]
    pub fn expect(&self, square: Square, wanted: Colour) -> &Self {
        self.expect_at(square, 0.0, 0.0, wanted)
    }

    /// Those of a lattice over the middle of a square, where a disc is too.
    pub fn colours(&self, (row, column): Square) -> BTreeSet<Colour> {
        let square = self.app.square(row, column);
        let ((x, y), reach) = (self.app.centre_of(&square), square.extents().width / 5);
        let line = |down| {
            self.desktop
                .pixels((x - reach, y + down), 2 * reach as usize)
        };
        (-reach..reach).step_by(3).flat_map(line).collect()
    }

    /// One colour, with no art over it.
    #[track_caller]
    pub fn expect_filled(&self, square: Square, wanted: Colour) -> &Self {
        eventually(|| match Vec::from_iter(self.colours(square)) {
            colours if colours == [wanted] => Ok(self),
            colours => Err(format!("{square:?} has {colours:?}, not only {wanted:?}")),
        })
    }

    #[track_caller]
    pub fn expect_art(&self, square: Square) -> &Self {
        eventually(|| match self.colours(square).len() {
            count if count > 20 => Ok(self),
            count => Err(format!("{square:?} has only {count} colours")),
        })
    }

    /// How many pixels of a row through the middle of a widget have a colour.
    pub fn count_in(&self, name: &str, wanted: Colour) -> usize {
        let widget = self.app.named(name);
        let ((x, y), width) = (self.app.centre_of(&widget), widget.extents().width);
        let row = self.desktop.pixels((x - width / 2, y), width as usize);
        row.into_iter().filter(|colour| *colour == wanted).count()
    }

    /// That all the text in sight stands out from what is behind it.
    #[track_caller]
    pub fn expect_readable(&self) {
        let brightness = |[red, green, blue]: Colour| {
            (3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue)) / 10
        };
        eventually(|| {
            let [_, _, _, height] = self.app.geometry();
            let mut labels = self.app.widgets();
            labels.retain(|label| {
                let area = label.extents();
                let has_words = label.name().contains(char::is_alphabetic)
                    && label.name() != "GtkLabel"
                    && label.role() == "label";
                has_words && area.width > 0 && area.y > 0 && area.y + area.height < height - 10
            });
            assert!(labels.len() > 2);
            for label in labels {
                let area = label.extents();
                let (x, y) = self.app.centre_of(&label);
                let rows = (-6..6).flat_map(|down| {
                    self.desktop
                        .pixels((x - area.width / 2, y + down), area.width as usize)
                });
                let shades = BTreeSet::from_iter(rows.map(brightness));
                if shades.last().unwrap() - shades.first().unwrap() < 80 {
                    return Err(format!("“{}” cannot be read", label.name()));
                }
            }
            Ok(())
        });
    }

    pub fn count_on_screen(&self, [red, green, blue]: Colour) -> usize {
        let screen = self.desktop.screenshot();
        let (pixels, _) = screen.as_chunks::<4>();
        pixels
            .iter()
            .filter(|pixel| pixel[..3] == [blue, green, red])
            .count()
    }

    #[track_caller]
    pub fn expect_on_screen(&self, wanted: Colour, least: usize) -> &Self {
        eventually(|| match self.count_on_screen(wanted) {
            count if count >= least => Ok(self),
            count => Err(format!("only {count} pixels are {wanted:?}")),
        })
    }
}
