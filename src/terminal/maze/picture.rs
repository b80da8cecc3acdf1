//! A maze drawn with box-drawing characters.

use crossterm::style::Color;

use crate::geometry::{Direction, Position, Region};
use crate::maze::{Appearance, Colour, Edge, MazeGame};
use crate::play::Game;
use crate::terminal::output::Palette;
use crate::text::tr;

/// Indexed by the walls that meet: 1 north, 2 east, 4 south and 8 west.
const JUNCTIONS: [char; 16] = [
    ' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼',
];

/// The squares of `region`, as 2·rows+1 lines of 4·columns+1 characters.
pub(super) fn lines(
    game: &MazeGame,
    region: Region,
    palette: Palette,
) -> impl Iterator<Item = String> {
    let painter = Painter { game, palette };
    (0..=2 * region.size.rows).map(move |line| {
        let row = region.origin.row + line / 2;
        let mut text = String::new();
        for piece in 0..=2 * region.size.cols {
            let at = Position::new(row, region.origin.col + piece / 2);
            match (line % 2, piece % 2) {
                (0, 0) => text.push(painter.junction(at)),
                (0, _) => text += &painter.edge(Edge::Above(at), "   "),
                (_, 0) => text += &painter.edge(Edge::LeftOf(at), " "),
                _ if game.maze().has_blocks() && game.maze().is_solid(at) => text += "███",
                _ => text += &format!(" {} ", painter.square(at)),
            }
        }
        text
    })
}

/// What goes under the picture: the keys held, these messages and any result.
pub(super) fn caption(
    game: &MazeGame,
    messages: impl Iterator<Item = String>,
    palette: Palette,
) -> impl Iterator<Item = String> {
    let key = |(colour, count): (Colour, usize)| {
        let name = palette.paint(colour.key_name(), terminal_colour(colour));
        match count {
            1 => name,
            _ => format!("{name} ×{count}"),
        }
    };
    let keys: Vec<_> = game.player().keys().map(key).collect();
    let keys = if keys.is_empty() {
        tr!("Keys: none").to_owned()
    } else {
        tr!("Keys: {keys}", keys = keys.join(", "))
    };
    // A result line is for scripts too, so it stays in English.
    let moves = game.moves();
    let plural = if game.moves() == 1 { "" } else { "s" };
    let result = game
        .is_over()
        .then(|| format!("Maze solved in {moves} move{plural}."));
    [keys].into_iter().chain(messages).chain(result)
}

#[derive(Clone, Copy)]
struct Painter<'a> {
    game: &'a MazeGame,
    palette: Palette,
}

impl Painter<'_> {
    fn junction(self, corner: Position) -> char {
        let arms = (0..).zip(Direction::ALL);
        let joined = arms.filter(|&(_, way)| self.game.maze().joins(corner, way));
        JUNCTIONS[joined.map(|(bit, _)| 1 << bit).sum::<usize>()]
    }

    fn edge(self, edge: Edge, open: &str) -> String {
        self.glyph(self.game.edge_appearance(edge), open)
    }

    fn square(self, at: Position) -> String {
        if at == self.game.player().position() {
            "P".to_owned()
        } else {
            self.glyph(self.game.floor_appearance(at).drawn(), " ")
        }
    }

    fn glyph(self, item: Option<Appearance>, blank: &str) -> String {
        let Some(item) = item else {
            return blank.to_owned();
        };
        match item.colour {
            Some(colour) => self.palette.paint(item.glyph, terminal_colour(colour)),
            None => item.glyph.to_owned(),
        }
    }
}

fn terminal_colour(colour: Colour) -> Color {
    match colour {
        Colour::Red => Color::DarkRed,
        Colour::Green => Color::DarkGreen,
        Colour::Yellow => Color::DarkYellow,
        Colour::Blue => Color::DarkBlue,
        Colour::Magenta => Color::DarkMagenta,
        Colour::Cyan => Color::DarkCyan,
    }
}
