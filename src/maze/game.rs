//! The rules of walking a maze.

use std::sync::Arc;

use super::player::Player;
use super::{Barrier, Colour, Drawn, Maze, movement};
use crate::geometry::{Direction, Position};
use crate::play::Game;
use crate::text::{printable, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("A wall is in the way."))]
    Wall,
    #[error("{}", tr!("This door needs the {key}.", key = _0.key_name()))]
    Locked(Colour),
    #[error("{}", tr!("The maze is already solved."))]
    Over,
}

#[derive(Clone, Debug)]
pub(crate) struct MazeGame {
    maze: Arc<Maze>,
    player: Player,
    moves: usize,
    heading: Option<Direction>,
    just_taken: Vec<Colour>,
    solved: bool,
}

impl MazeGame {
    pub fn new(maze: Maze) -> Self {
        let mut game = Self {
            maze: Arc::new(maze),
            player: Player::default(),
            moves: 0,
            heading: None,
            just_taken: Vec::new(),
            solved: false,
        };
        game.enter(game.maze.start());
        game
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The way of the last step.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// The keys that the last step took.
    pub fn just_taken(&self) -> &[Colour] {
        &self.just_taken
    }

    /// The messages on the player's square, safe to show.
    pub fn messages(&self) -> impl Iterator<Item = String> {
        let contents = self.maze.contents(self.player.position());
        contents.messages.into_iter().map(printable)
    }

    /// The key or end to draw on a square. Keys are gone once it has been visited.
    pub fn drawn(&self, at: Position) -> Option<Drawn> {
        let contents = self.maze.contents(at);
        if self.player.has_visited(at) {
            contents.is_end.then_some(Drawn::End)
        } else {
            contents.drawn
        }
    }

    fn enter(&mut self, square: Position) {
        let contents = self.maze.contents(square);
        self.solved = contents.is_end;
        self.just_taken = self.player.enter(square, contents.keys);
    }
}

impl Game for MazeGame {
    type Move = Direction;
    type Refusal = Refusal;

    fn play(&mut self, way: Direction) -> Result<(), Refusal> {
        if self.solved {
            return Err(Refusal::Over);
        }
        let (step, from) = (movement::towards(way), self.player.position());
        match self.maze.barrier(step.crosses(from)) {
            Some(Barrier::Wall) => return Err(Refusal::Wall),
            Some(Barrier::Door(colour)) if !self.player.holds(colour) => {
                return Err(Refusal::Locked(colour));
            }
            _ => self.enter(step.destination(from)),
        }
        self.moves += 1;
        self.heading = Some(way);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.solved
    }

    fn log_last_move(&self) {
        log::info!("move {}: player on {}", self.moves, self.player.position());
        for colour in &self.just_taken {
            log::info!("took a {}", colour.key_name());
        }
        for message in self.messages() {
            log::info!("message: {message}");
        }
        if self.solved {
            log::info!("end reached");
        }
    }
}
