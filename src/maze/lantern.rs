//! What the lantern lights: each square within its reach of which some part is in plain view
//! from the middle of the player's.

use std::ops::Range;

use super::edge::Edge;
use super::game::MazeGame;
use super::square::Barrier;
use crate::geometry::{Direction, Position};

/// In squares, from middle to middle.
const LANTERN_REACH: f64 = 4.5;

/// A square can come more than once.
pub(super) fn lit_squares(game: &MazeGame) -> Vec<Position> {
    let mut lit = Vec::new();
    for along in [Direction::East, Direction::West] {
        for across in [Direction::North, Direction::South] {
            let quarter = Quarter {
                game,
                along,
                across,
            };
            let here = game.player().position();
            quarter.shine(here, (0.0, 0.0), 0.0..f64::INFINITY, &mut lit);
        }
    }
    lit
}

/// The rays that run between two directions. A ray's slope is how far it goes across for each square along.
struct Quarter<'a> {
    game: &'a MazeGame,
    along: Direction,
    across: Direction,
}

impl Quarter<'_> {
    /// Follows a beam that has entered the square which lies `x` along and `y` across.
    fn shine(&self, at: Position, (x, y): (f64, f64), beam: Range<f64>, lit: &mut Vec<Position>) {
        if beam.is_empty() || x * x + y * y > LANTERN_REACH * LANTERN_REACH {
            return;
        }
        lit.push(at);
        // The far corner splits the beam between the two far sides.
        let corner = (y + 0.5) / (x + 0.5);
        if let Some(next) = self.seen_beyond(at, self.along) {
            self.shine(next, (x + 1.0, y), beam.start..beam.end.min(corner), lit);
        }
        if let Some(next) = self.seen_beyond(at, self.across) {
            self.shine(next, (x, y + 1.0), beam.start.max(corner)..beam.end, lit);
        }
    }

    fn seen_beyond(&self, at: Position, way: Direction) -> Option<Position> {
        let maze = self.game.maze();
        let edge = Edge::of(at, way);
        let is_clear = match maze.barrier(edge) {
            Some(Barrier::Wall) => false,
            Some(Barrier::Door(_)) => self.game.has_opened(edge),
            Some(Barrier::Gate(_) | Barrier::Portcullis(_)) | None => true,
        };
        maze.size().neighbour(at, way).filter(|_| is_clear)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::read;
    use crate::play::{Game, parse_moves};

    /// A row of the maze to each word.
    fn light(file: &str, moves: &str) -> String {
        let mut game = MazeGame::new(read(file.as_bytes()).unwrap().maze);
        for way in parse_moves(moves).unwrap() {
            game.play(way).unwrap();
        }
        let lit = lit_squares(&game);
        let size = game.maze().size();
        let mark = |at| if lit.contains(&at) { 'o' } else { '.' };
        let marks: Vec<_> = size.positions().map(mark).collect();
        Vec::from_iter(marks.chunks(size.cols).map(String::from_iter)).join(" ")
    }

    #[test]
    fn an_open_room_is_lit_in_a_circle() {
        assert_eq!(
            light("6 6", ""),
            "ooooo. ooooo. ooooo. oooo.. ooo... ......"
        );
        assert_eq!(light("3 3\nS 1 1", ""), "ooo ooo ooo");
    }

    #[test]
    fn light_fans_out_from_a_doorway_and_goes_round_no_corner() {
        let doorway = "5 3\nS 2 0\nWV 0 1\nWV 1 1\nWV 3 1\nWV 4 1";
        assert_eq!(light(doorway, ""), "o.o ooo ooo ooo o.o");
        assert_eq!(light(doorway, "NN"), "o.. o.. oo. oo. oo.");
        assert_eq!(light("2 2\nWV 0 1\nWH 1 0", ""), "o. ..");
    }

    #[test]
    fn light_passes_bars_and_an_opened_door_but_no_shut_one() {
        let row = "1 6\nK 0 0 1\nGV 0 1 east\nPV 0 2 down\nDV 0 3 1";
        assert_eq!(light(row, ""), "ooo...");
        assert_eq!(light("1 4\nK 0 0 1\nDV 0 1 1", ""), "o...");
        assert_eq!(light("1 4\nK 0 0 1\nDV 0 1 1", "EW"), "oooo");
    }
}
