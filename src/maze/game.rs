//! A walk through a maze. The rule of each thing that is met is in that thing's decorator.

use std::sync::Arc;

use super::colour::Colour;
use super::edge::Edge;
use super::layout::Maze;
use super::player::Player;
use super::square::{Appearance, Encounter, Entrance, FloorAppearance, Refusal};
use crate::geometry::{Direction, Position};
use crate::play::Game;
use crate::text::printable;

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
        game.enter(game.maze.start(), Entrance::AtStart);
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
        let square = self.maze.square(self.player.position());
        square.messages().map(printable)
    }

    /// Where a step would lead, or what stops it.
    pub fn destination(&self, way: Direction) -> Result<Position, Refusal> {
        self.maze
            .step(self.player.position(), way, self.player.state())
    }

    /// What lies on a square now.
    pub fn floor_appearance(&self, at: Position) -> FloorAppearance {
        let (layers, is_visited) = (self.maze.square(at).on_floor(), self.player.has_visited(at));
        let all = layers
            .iter()
            .map(|layer| layer.appearance(self.player.state()));
        let left = all.filter(|item| !(item.is_picked_up && is_visited));
        left.collect::<FloorAppearance>().sorted_by_prominence()
    }

    /// What stands on an edge, as it is for the player now.
    pub fn edge_appearance(&self, edge: Edge) -> Option<Appearance> {
        let barrier = self.maze.decorator_on(edge)?;
        Some(barrier.appearance(self.player.state()))
    }

    fn enter(&mut self, at: Position, entrance: Entrance) {
        let (state, encounters) = self.maze.square(at).enter(self.player.state(), entrance);
        let mut keys = Vec::new();
        for encounter in encounters {
            match encounter {
                Encounter::Key(colour) => keys.push(colour),
                Encounter::Win => self.solved = true,
                // They stay on show, so they are read from the square.
                Encounter::Message(_) => {}
            }
        }
        self.just_taken = self.player.enter(at, state, keys);
    }
}

impl Game for MazeGame {
    type Move = Direction;
    type Refusal = Refusal;

    fn play(&mut self, way: Direction) -> Result<(), Refusal> {
        if self.solved {
            return Err(Refusal::Over);
        }
        self.enter(self.destination(way)?, Entrance::ByStep);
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
