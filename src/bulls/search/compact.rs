//! A run cut down to what searching needs: a few bytes, copied freely, over tables that
//! make sight one comparison. A test holds its turns equal to those of [`Run`].

use std::collections::VecDeque;

use crate::bulls::{Limit, Move, Outcome, Parameters, Run, Streets, Terrain};
use crate::geometry::{Direction, Position};
use crate::play::{Dice, Seed};

/// A square's number in reading order.
pub(in crate::bulls) type SquareIndex = u16;

pub(in crate::bulls) const UNREACHABLE: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct SquareInfo {
    /// The first square of the open stretch that this one lies in, each way.
    across: SquareIndex,
    down: SquareIndex,
    /// The open neighbours, in the order of [`Direction::ALL`].
    neighbours: [SquareIndex; 4],
    neighbour_count: u8,
    row: u8,
    col: u8,
    to_exit: u16,
}

/// Everything about a run that no turn changes.
pub(in crate::bulls) struct MapTables {
    squares: Vec<SquareInfo>,
    cols: SquareIndex,
    pub parameters: Parameters,
    /// The herd and the strays.
    bull_count: usize,
}

impl MapTables {
    pub fn new(streets: &Streets, parameters: Parameters) -> Self {
        let cols = streets.size().cols as SquareIndex;
        let mut tables = Self {
            squares: Vec::new(),
            cols,
            parameters,
            bull_count: parameters.bulls + streets.stray_homes().count(),
        };
        for at in streets.size().positions() {
            let behind = |way| {
                streets
                    .step(at, way)
                    .map(|next| tables.info(tables.square(next)))
            };
            let mut info = SquareInfo {
                across: behind(Direction::West).map_or(tables.square(at), |info| info.across),
                down: behind(Direction::North).map_or(tables.square(at), |info| info.down),
                row: at.row as u8,
                col: at.col as u8,
                to_exit: UNREACHABLE,
                ..SquareInfo::default()
            };
            for next in streets
                .open_neighbours(at)
                .filter(|_| streets.terrain(at) != Terrain::Wall)
            {
                info.neighbours[usize::from(info.neighbour_count)] = tables.square(next);
                info.neighbour_count += 1;
            }
            tables.squares.push(info);
        }
        let mut pending = VecDeque::from([(tables.square(streets.exit()), 0)]);
        while let Some((square, distance)) = pending.pop_front() {
            if tables.to_exit(square) == UNREACHABLE {
                tables.squares[usize::from(square)].to_exit = distance;
                pending.extend(
                    tables
                        .neighbours(square)
                        .iter()
                        .map(|&next| (next, distance + 1)),
                );
            }
        }
        tables
    }

    /// The same streets with no herd, to try a stray on any square.
    pub fn for_one_stray(mut self) -> Self {
        self.parameters.bulls = 0;
        self.bull_count = 1;
        self
    }

    fn info(&self, square: SquareIndex) -> &SquareInfo {
        &self.squares[usize::from(square)]
    }

    pub fn square(&self, at: Position) -> SquareIndex {
        at.row as SquareIndex * self.cols + at.col as SquareIndex
    }

    pub fn position(&self, square: SquareIndex) -> Position {
        Position::new(self.info(square).row.into(), self.info(square).col.into())
    }

    pub fn to_exit(&self, square: SquareIndex) -> u16 {
        self.info(square).to_exit
    }

    pub fn neighbours(&self, square: SquareIndex) -> &[SquareIndex] {
        let info = self.info(square);
        &info.neighbours[..info.neighbour_count.into()]
    }

    /// Where the runner can be after one move. Waiting comes last.
    pub fn choices(&self, square: SquareIndex) -> impl Iterator<Item = SquareIndex> {
        self.neighbours(square).iter().copied().chain([square])
    }

    pub fn in_sight(&self, a: SquareIndex, b: SquareIndex) -> bool {
        let a = self.info(a);
        let b = self.info(b);
        (a.across == b.across) | (a.down == b.down)
    }

    /// Whether a square that `is_sought` is at most so many steps from `from`, along the streets.
    pub fn is_within(
        &self,
        steps: usize,
        from: SquareIndex,
        is_sought: impl Fn(SquareIndex) -> bool,
    ) -> bool {
        let mut reached = vec![from];
        let mut done = 0;
        for _ in 0..steps {
            for index in std::mem::replace(&mut done, reached.len())..reached.len() {
                for next in self.neighbours(reached[index]) {
                    if !reached.contains(next) {
                        reached.push(*next);
                    }
                }
            }
        }
        reached.into_iter().any(is_sought)
    }

    /// The Manhattan distance, which ignores walls.
    pub fn distance(&self, a: SquareIndex, b: SquareIndex) -> u8 {
        let a = self.info(a);
        let b = self.info(b);
        a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
    }

    pub fn move_between(&self, from: SquareIndex, to: SquareIndex) -> Move {
        self.position(from)
            .direction_to(self.position(to))
            .map_or(Move::Wait, Move::Step)
    }

    /// One step along a line of sight.
    fn towards(&self, from: SquareIndex, goal: SquareIndex) -> SquareIndex {
        let stride = if from.abs_diff(goal) < self.cols {
            1
        } else {
            self.cols
        };
        if goal > from {
            from + stride
        } else {
            from - stride
        }
    }
}

/// A bull that remembers nothing has its own square as its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::bulls) struct CompactBull {
    pub square: SquareIndex,
    goal: SquareIndex,
}

impl CompactBull {
    pub fn has_goal(self) -> bool {
        self.goal != self.square
    }
}

const MOST_BULLS: usize = Limit::BULLS.most + Limit::MOST_STRAYS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::bulls) struct CompactRun {
    pub runner: SquareIndex,
    pub turns: u32,
    bulls: [CompactBull; MOST_BULLS],
}

impl CompactRun {
    pub fn of(run: &Run, tables: &MapTables) -> Self {
        let mut bulls = [CompactBull::default(); MOST_BULLS];
        for (compact, bull) in bulls.iter_mut().zip(run.map().bulls()) {
            compact.square = tables.square(bull.position());
            compact.goal = bull
                .goal(run.streets())
                .map_or(compact.square, |goal| tables.square(goal));
        }
        Self {
            runner: tables.square(run.map().runner()),
            turns: run.turns() as u32,
            bulls,
        }
    }

    /// The start of a run with no herd.
    pub fn with_strays(runner: SquareIndex, homes: impl IntoIterator<Item = SquareIndex>) -> Self {
        let mut bulls = [CompactBull::default(); MOST_BULLS];
        for (bull, square) in bulls.iter_mut().zip(homes) {
            *bull = CompactBull {
                square,
                goal: square,
            };
        }
        Self {
            runner,
            turns: 0,
            bulls,
        }
    }

    pub fn bulls(&self, tables: &MapTables) -> &[CompactBull] {
        &self.bulls[..tables.bull_count]
    }

    pub fn strays(&self, tables: &MapTables) -> &[CompactBull] {
        &self.bulls(tables)[tables.parameters.bulls..]
    }

    /// All that its future depends on. With no herd there are no dice, so after the head start
    /// one turn is like another.
    pub fn situation(mut self, tables: &MapTables) -> Self {
        if tables.parameters.bulls == 0 {
            self.turns = self.turns.min(tables.parameters.head_start as u32);
        }
        self
    }

    /// Plays the turn in which the runner goes to `square`.
    pub fn turn(&mut self, square: SquareIndex, tables: &MapTables, dice: &mut Dice) -> Outcome {
        self.runner = square;
        self.turns += 1;
        if tables.to_exit(square) == 0 {
            return Outcome::Escaped;
        }
        let Parameters {
            bulls: herd,
            speed,
            head_start,
        } = tables.parameters;
        let bulls = &mut self.bulls[..tables.bull_count];
        for bull in bulls
            .iter_mut()
            .filter(|bull| tables.in_sight(bull.square, square))
        {
            bull.goal = square;
        }
        if self.turns as usize <= head_start {
            return Outcome::Running;
        }
        if bulls.iter().any(|bull| bull.square == square) {
            return Outcome::Gored;
        }
        for _ in 0..speed {
            for (number, bull) in bulls.iter_mut().enumerate() {
                if bull.has_goal() {
                    bull.square = tables.towards(bull.square, bull.goal);
                } else if number < herd
                    && let ways @ [_, ..] = tables.neighbours(bull.square)
                {
                    bull.square = ways[dice.roll(ways.len())];
                    bull.goal = bull.square;
                }
                if bull.square == square {
                    return Outcome::Gored;
                }
                if tables.in_sight(bull.square, square) {
                    bull.goal = square;
                }
            }
        }
        Outcome::Running
    }

    /// The same under the dice that a real run with this seed has.
    pub fn seeded_turn(&mut self, square: SquareIndex, tables: &MapTables, seed: Seed) -> Outcome {
        self.turn(
            square,
            tables,
            &mut Dice::new(seed, u64::from(self.turns) + 1),
        )
    }
}
