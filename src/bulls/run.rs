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
    /// Takes away the stray that stands or began here, or else places one. It takes no turn.
    ToggleStray(Position),
}

impl Move {
    /// As `--moves` takes it. An edit has no letter.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Step(way) => Some(way.letter()),
            Self::Wait => Some('.'),
            Self::Toggle(_) | Self::ToggleStray(_) => None,
        }
    }

    /// The square that it changes, if it is an edit and no turn.
    pub fn edited_square(self) -> Option<Position> {
        match self {
            Self::Step(_) | Self::Wait => None,
            Self::Toggle(square) | Self::ToggleStray(square) => Some(square),
        }
    }

    pub fn is_edit(self) -> bool {
        self.edited_square().is_some()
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

/// A runner and the bulls, on their way across the streets.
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
        let map = StreetMap::new(streets, parameters.bulls);
        let standing = |bull: &Bull| vec![bull.position()];
        Self {
            trails: map.bulls().iter().map(standing).collect(),
            map,
            parameters,
            seed,
            turns: 0,
            outcome: Outcome::Running,
            last_move: None,
            heading: None,
        }
    }

    /// Everyone back where they began, with the same dice and the streets as edited.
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

    /// Strays alone throw no dice, so all that happens can be foreseen.
    pub fn is_lure(&self) -> bool {
        self.parameters.bulls == 0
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

    /// Every square that a bull of the herd has the steps to get to in the next turn, and every one
    /// on which a stray would catch him.
    pub fn bulls_reach(&self) -> BTreeSet<Position> {
        let steps = if self.free_moves() > 0 {
            0
        } else {
            self.parameters.speed
        };
        let mut reach = BTreeSet::new();
        for bull in self.map.bulls() {
            let mut near = self.squares_within(steps, bull.position());
            if bull.is_stray() {
                near.retain(|&at| bull.would_gore(at, steps, self.streets()));
            }
            reach.append(&mut near);
        }
        reach
    }

    fn squares_within(&self, steps: usize, of: Position) -> BTreeSet<Position> {
        let mut near = BTreeSet::from([of]);
        for _ in 0..steps {
            let next: Vec<_> = near
                .iter()
                .flat_map(|&at| self.streets().open_neighbours(at))
                .collect();
            near.extend(next);
        }
        near
    }

    fn toggle_stray(&mut self, square: Position) -> Result<(), Refusal> {
        if let Some(number) = self.map.stray_of(square) {
            self.map.remove_stray(number)?;
            self.trails.remove(number);
        } else {
            let number = self.map.add_stray(square)?;
            self.trails.insert(number, vec![square]);
        }
        Ok(())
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
            Move::ToggleStray(square) => self.toggle_stray(square)?,
        }
        self.last_move = Some(next);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.outcome != Outcome::Running
    }

    fn log_last_move(&self) {
        if let Some(square) = self.last_move.and_then(Move::edited_square) {
            log::info!("{square} is now {:?}", self.streets().terrain(square));
        } else {
            let turn = self.turns;
            let runner = self.map.runner();
            log::info!("move {turn}: runner on {runner}, {:?}", self.outcome);
        }
    }
}
