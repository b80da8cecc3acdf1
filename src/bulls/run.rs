//! The rules of a turn.

use std::collections::BTreeSet;

use super::{Bull, Parameters, Refusal, StreetMap, Streets};
use crate::geometry::{Direction, Position};
use crate::play::{Dice, Game, Notation, Seed};
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    Step(Direction),
    Wait,
    /// Builds or clears a wall. It takes no turn.
    Toggle(Position),
}

impl Move {
    /// As `--moves` takes it. An edit has no letter.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Step(way) => Some(way.letter()),
            Self::Wait => Some('.'),
            Self::Toggle(_) => None,
        }
    }
}

impl Notation for Move {
    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Wait),
            _ => Direction::from_letter(symbol).map(Self::Step),
        }
    }

    fn symbols() -> &'static str {
        tr!("N, E, S, W, or a full stop to wait")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Running,
    Escaped,
    Gored,
}

/// One attempt at crossing the streets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    map: StreetMap,
    parameters: Parameters,
    seed: Seed,
    turns: usize,
    outcome: Outcome,
    last_move: Option<Move>,
    /// The way of the runner's last step.
    heading: Option<Direction>,
    /// For each bull, the square where it began the last turn and then each one it stepped to.
    trails: Vec<Vec<Position>>,
}

impl Run {
    pub fn new(streets: Streets, parameters: Parameters, seed: Seed) -> Self {
        Self {
            trails: vec![vec![streets.start()]; parameters.bulls],
            map: StreetMap::new(streets, parameters.bulls),
            parameters,
            seed,
            turns: 0,
            outcome: Outcome::Running,
            last_move: None,
            heading: None,
        }
    }

    /// Everyone back on the start, with the same dice and the streets as edited.
    pub fn restarted(&self, parameters: Parameters) -> Self {
        Self::new(self.streets().clone(), parameters, self.seed)
    }

    pub fn map(&self) -> &StreetMap {
        &self.map
    }

    pub fn streets(&self) -> &Streets {
        self.map.streets()
    }

    pub fn parameters(&self) -> Parameters {
        self.parameters
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn turns(&self) -> usize {
        self.turns
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// For each bull, the square where it began the last turn and then each one it stepped to.
    pub fn trails(&self) -> &[Vec<Position>] {
        &self.trails
    }

    /// The moves that the runner can still make before the bulls come out.
    pub fn free_moves(&self) -> usize {
        self.parameters.head_start.saturating_sub(self.turns)
    }

    /// Whether a bull could gore a runner who steps here, were it to go straight for him.
    pub fn is_deadly(&self, square: Position) -> bool {
        self.free_moves() == 0
            && square != self.streets().exit()
            && self.bulls_reach().contains(&square)
    }

    /// Every square that some bull has the steps to get to in the next turn.
    pub fn bulls_reach(&self) -> BTreeSet<Position> {
        let steps = if self.free_moves() > 0 {
            0
        } else {
            self.parameters.speed
        };
        let mut reach: BTreeSet<_> = self.map.bulls().iter().map(Bull::position).collect();
        for _ in 0..steps {
            let next: Vec<_> = reach
                .iter()
                .flat_map(|&at| self.streets().open_neighbours(at))
                .collect();
            reach.extend(next);
        }
        reach
    }

    fn take_turn(&mut self, step: Option<Direction>) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if let Some(way) = step {
            self.map.move_runner(way)?;
            self.heading = step;
        }
        self.turns += 1;
        for trail in &mut self.trails {
            trail.drain(..trail.len() - 1);
        }
        self.outcome = self.finish_turn();
        Ok(())
    }

    fn finish_turn(&mut self) -> Outcome {
        if self.map.is_runner_on_exit() {
            return Outcome::Escaped;
        }
        self.map.let_bulls_look();
        if self.turns <= self.parameters.head_start {
            return Outcome::Running;
        }
        // Each turn has dice of its own, so a position's future does not depend
        // on how many rolls it took to get there.
        let mut dice = Dice::new(self.seed, self.turns as u64);
        let mut steps_left = self.parameters.speed;
        while self.map.bulls_on(self.map.runner()) == 0 {
            if steps_left == 0 {
                return Outcome::Running;
            }
            steps_left -= 1;
            self.map.move_bulls_once(&mut dice, &mut self.trails);
        }
        Outcome::Gored
    }
}

impl Game for Run {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        match next {
            Move::Step(way) => self.take_turn(Some(way))?,
            Move::Wait => self.take_turn(None)?,
            Move::Toggle(square) => self.map.toggle(square)?,
        }
        self.last_move = Some(next);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.outcome != Outcome::Running
    }

    fn log_last_move(&self) {
        if let Some(Move::Toggle(square)) = self.last_move {
            log::info!("{square} is now {:?}", self.streets().terrain(square));
        } else {
            let (turn, runner) = (self.turns, self.map.runner());
            log::info!("move {turn}: runner on {runner}, {:?}", self.outcome);
        }
    }
}
