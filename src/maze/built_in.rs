//! The mazes that come with Feria.

use super::{Maze, read};
use crate::text::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    #[default]
    Gatehouse,
    PowderStore,
    SixBastions,
}

impl BuiltIn {
    pub const ALL: [Self; 3] = [Self::Gatehouse, Self::PowderStore, Self::SixBastions];

    pub fn title(self) -> &'static str {
        match self {
            Self::Gatehouse => tr!("The Gatehouse"),
            Self::PowderStore => tr!("The Powder Store"),
            Self::SixBastions => tr!("The Six Bastions"),
        }
    }

    /// The one after this, and after the last the first again.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn maze(self) -> Maze {
        let lines: Vec<_> = self.file().lines().map(translate_message).collect();
        // A translator could make a message too long, which must not cost the maze.
        let reading = read(lines.join("\n").as_bytes()).or_else(|_| read(self.file().as_bytes()));
        reading.expect("a test reads every built-in maze").maze
    }

    fn file(self) -> &'static str {
        match self {
            Self::Gatehouse => include_str!("../../resources/mazes/gatehouse.maze"),
            Self::PowderStore => include_str!("../../resources/mazes/powder-store.maze"),
            Self::SixBastions => include_str!("../../resources/mazes/six-bastions.maze"),
        }
    }
}

fn translate_message(line: &str) -> String {
    match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["M", row, col, text] => format!("M {row} {col} {}", gettextrs::gettext(text)),
        _ => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{MazeGame, shortest_route};
    use crate::play::Game;

    #[test]
    fn each_is_clean_and_is_won_with_every_colour_that_it_has() {
        for (built_in, colours) in BuiltIn::ALL.into_iter().zip([2, 4, 6]) {
            assert_eq!(read(built_in.file().as_bytes()).unwrap().warnings, []);
            let mut game = MazeGame::new(built_in.maze());
            for way in shortest_route(game.maze()).unwrap() {
                game.play(way).unwrap();
            }
            assert!(game.is_over());
            assert_eq!(game.player().keys().count(), colours, "{built_in:?}");
        }
    }
}
