//! A walk through a maze. The rule of each thing that is met is in that thing's decorator.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::colour::Colour;
use super::edge::Edge;
use super::layout::Maze;
use super::player::Player;
use super::square::{Appearance, Barrier, Encounter, Entrance, FloorAppearance, Refusal, Token};
use crate::geometry::{Direction, Position};
use crate::play::Game;
use crate::text::{abridged, printable};

#[derive(Clone, Debug)]
pub(crate) struct MazeGame {
    maze: Arc<Maze>,
    player: Player,
    moves: usize,
    heading: Option<Direction>,
    is_first_visit: bool,
    just_taken: Vec<Colour>,
    /// The doors that have been walked through: for each side, the squares that they belong to.
    opened: [BTreeSet<Position>; 2],
    has_messages: bool,
    has_just_pulled_lever: bool,
    solved: bool,
}

impl MazeGame {
    pub fn new(maze: Maze) -> Self {
        let mut game = Self {
            player: Player::new(maze.size()),
            maze: Arc::new(maze),
            moves: 0,
            heading: None,
            is_first_visit: true,
            just_taken: Vec::new(),
            opened: Default::default(),
            has_messages: false,
            has_just_pulled_lever: false,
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

    /// Whether the player had not been on this square before the last step.
    pub fn is_first_visit(&self) -> bool {
        self.is_first_visit
    }

    /// The colours of the keys that the last step took, each once.
    pub fn just_taken(&self) -> &[Colour] {
        &self.just_taken
    }

    /// How many keys the last step took.
    pub fn just_taken_count(&self) -> usize {
        let colours = self.just_taken.iter();
        colours.map(|&colour| self.keys_laid_here(colour)).sum()
    }

    pub fn has_just_pulled_lever(&self) -> bool {
        self.has_just_pulled_lever
    }

    /// The messages on the player's square, safe to show. There can be millions.
    pub fn messages(&self) -> impl Iterator<Item = String> {
        let messages = self.maze.pile(self.player.position()).messages();
        messages.take(self.message_count()).map(printable)
    }

    pub fn message_count(&self) -> usize {
        if self.has_messages {
            self.maze.pile(self.player.position()).message_count()
        } else {
            0
        }
    }

    /// Where a step would lead, or what stops it.
    pub fn destination(&self, way: Direction) -> Result<Position, Refusal> {
        self.maze
            .step(self.player.position(), way, self.player.state())
    }

    /// What lies on a square now.
    pub fn floor_appearance(&self, at: Position) -> FloorAppearance {
        let layers = self.maze.square(at).on_floor();
        let is_visited = self.player.has_visited(at);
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

    pub fn has_lever_on(&self, at: Position) -> bool {
        self.maze.pile(at).holds(Token::Lever)
    }

    /// Whether a door stands on this edge, and the player has walked through it.
    pub fn has_opened(&self, edge: Edge) -> bool {
        self.opened[edge.side() as usize].contains(&edge.square())
    }

    fn enter(&mut self, at: Position, entrance: Entrance) {
        let (state, encounters) = self.maze.square(at).enter(self.player.state(), entrance);
        self.is_first_visit = !self.player.has_visited(at);
        self.player.enter(at, state);
        self.just_taken.clear();
        self.has_messages = false;
        self.has_just_pulled_lever = false;
        for encounter in encounters {
            match encounter {
                Encounter::Key(colour) if self.is_first_visit => {
                    self.player.take_keys(colour, self.keys_laid_here(colour));
                    self.just_taken.push(colour);
                }
                Encounter::Key(_) => {}
                Encounter::Messages => self.has_messages = true,
                Encounter::Lever => self.has_just_pulled_lever = true,
                Encounter::Win => self.solved = true,
            }
        }
    }

    fn keys_laid_here(&self, colour: Colour) -> usize {
        let pile = self.maze.pile(self.player.position());
        pile.count(Token::Key(colour))
    }
}

impl Game for MazeGame {
    type Move = Direction;
    type Refusal = Refusal;

    fn play(&mut self, way: Direction) -> Result<(), Refusal> {
        if self.solved {
            return Err(Refusal::Over);
        }
        let crossed = Edge::of(self.player.position(), way);
        self.enter(self.destination(way)?, Entrance::ByStep);
        if let Some(Barrier::Door(_)) = self.maze.barrier(crossed) {
            self.opened[crossed.side() as usize].insert(crossed.square());
        }
        self.moves += 1;
        self.heading = Some(way);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.solved
    }

    fn log_last_move(&self) {
        if !log::log_enabled!(log::Level::Info) {
            return;
        }
        log::info!("move {}: player on {}", self.moves, self.player.position());
        for &colour in &self.just_taken {
            match self.keys_laid_here(colour) {
                1 => log::info!("took a {}", colour.key_name()),
                count => log::info!("took a {} ×{count}", colour.key_name()),
            }
        }
        if self.has_just_pulled_lever {
            log::info!("pulled a lever");
        }
        for message in abridged(self.messages(), self.message_count()) {
            log::info!("message: {message}");
        }
        if self.solved {
            log::info!("end reached");
        }
    }
}
