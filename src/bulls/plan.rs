//! Making streets, as a game whose moves are edits. So it has undo and redo like any other.

use serde::{Deserialize, Serialize};

use super::{BullsGame, DealMode, Level, Limit, Origin, Parameters, Run, Streets, Terrain};
use crate::geometry::{Position, Size};
use crate::play::{Credits, Game, Seed};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StreetPlan {
    pub streets: Streets,
    /// The herd may be empty before the first stray is placed. Until then, one bull stands in.
    pub parameters: Parameters,
    pub seed: Seed,
    pub credits: Credits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    Wall(Position),
    Stray(Position),
    Clear(Position),
    /// On the exit, it changes places with that.
    Start(Position),
    /// Likewise.
    Exit(Position),
    Resize(Size),
    Numbers(Parameters),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadEdit {
    #[error("{}", tr!("The outer wall cannot be changed."))]
    Outside,
    #[error("{}", tr!("The start and the exit go in the outer wall, but not in a corner."))]
    Gate,
    #[error("{}", tr!("Streets hold {most} strays at most.", most = Limit::MOST_STRAYS))]
    TooManyStrays,
    #[error("{}", tr!("That changes nothing."))]
    NoChange,
}

/// An empty square of town, with the numbers of a lure.
impl Default for StreetPlan {
    fn default() -> Self {
        let size = Size::new(9, 13);
        let start = Position::new(size.rows / 2, 0);
        let exit = Position::new(size.rows / 2, size.cols - 1);
        Self {
            streets: Streets::new(size, start, exit, |_| false),
            parameters: DealMode::Lure.parameters(Level::default()),
            seed: Seed::default(),
            credits: Credits::default(),
        }
    }
}

impl StreetPlan {
    /// The streets as they are now, edits and all.
    pub fn of(game: &BullsGame) -> Self {
        Self {
            streets: game.run.streets().clone(),
            parameters: game.run.parameters(),
            seed: game.run.seed(),
            credits: game.credits.clone(),
        }
    }

    pub fn lacks_bulls(&self) -> bool {
        !self.parameters.suit(&self.streets)
    }

    pub fn to_game(&self, origin: Origin) -> BullsGame {
        let mut parameters = self.parameters;
        parameters.bulls += usize::from(self.lacks_bulls());
        let run = Run::new(self.streets.clone(), parameters, self.seed);
        BullsGame::new(run, origin).credited(self.credits.clone())
    }

    /// How many walls and strays lie outside this size.
    pub fn cut_off_by(&self, size: Size) -> usize {
        let old = self.streets.size();
        let is_lost = |at| is_inner(old, at) && !is_inner(size, at);
        let lost = old.positions().filter(|&at| is_lost(at));
        lost.filter(|&at| self.streets.terrain(at) != Terrain::Street)
            .count()
    }

    fn lay(&mut self, at: Position, terrain: Terrain) -> Result<(), BadEdit> {
        if !is_inner(self.streets.size(), at) {
            return Err(BadEdit::Outside);
        }
        if terrain == Terrain::StrayHome && self.streets.stray_homes().count() == Limit::MOST_STRAYS
        {
            return Err(BadEdit::TooManyStrays);
        }
        self.streets.set_terrain(at, terrain);
        Ok(())
    }

    fn move_gate(&mut self, from: Position, to: Position) -> Result<(), BadEdit> {
        if !is_gateway(self.streets.size(), to) {
            return Err(BadEdit::Gate);
        }
        let gate = self.streets.terrain(from);
        self.streets.set_terrain(from, self.streets.terrain(to));
        self.streets.set_terrain(to, gate);
        Ok(())
    }

    /// The start and the exit keep to their sides.
    fn resize(&mut self, size: Size) {
        let old = self.streets.size();
        let along = |at: usize, old: usize, new: usize| match at {
            0 => 0,
            _ if at == old - 1 => new - 1,
            _ => at.min(new - 2),
        };
        let moved = |at: Position| {
            Position::new(
                along(at.row, old.rows, size.rows),
                along(at.col, old.cols, size.cols),
            )
        };
        let start = moved(self.streets.start());
        let wanted = moved(self.streets.exit());
        let free = size
            .positions()
            .filter(|&at| is_gateway(size, at) && at != start);
        let exit = free
            .min_by_key(|at| at.distance_to(wanted))
            .unwrap_or(wanted);
        let mut streets = Streets::new(size, start, exit, |_| false);
        for at in size
            .positions()
            .filter(|&at| is_inner(size, at) && is_inner(old, at))
        {
            streets.set_terrain(at, self.streets.terrain(at));
        }
        self.streets = streets;
    }
}

fn is_inner(size: Size, at: Position) -> bool {
    size.contains(at) && !size.is_edge(at)
}

fn is_gateway(size: Size, at: Position) -> bool {
    size.contains(at) && size.is_edge(at) && !size.is_corner(at)
}

impl Game for StreetPlan {
    type Move = Edit;
    type Refusal = BadEdit;

    fn play(&mut self, edit: Edit) -> Result<(), BadEdit> {
        let before = self.clone();
        match edit {
            Edit::Wall(at) => self.lay(at, Terrain::Wall)?,
            Edit::Stray(at) => self.lay(at, Terrain::StrayHome)?,
            Edit::Clear(at) => self.lay(at, Terrain::Street)?,
            Edit::Start(at) => self.move_gate(self.streets.start(), at)?,
            Edit::Exit(at) => self.move_gate(self.streets.exit(), at)?,
            Edit::Resize(size) if Limit::allow_size(size) => self.resize(size),
            Edit::Numbers(parameters) if parameters.are_allowed() => self.parameters = parameters,
            Edit::Resize(_) | Edit::Numbers(_) => {}
        }
        if *self == before {
            Err(BadEdit::NoChange)
        } else {
            Ok(())
        }
    }

    fn is_over(&self) -> bool {
        false
    }

    fn log_last_move(&self) {
        log::info!("the streets were edited");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulls::{FileOptions, StreetFile};
    use crate::play::random_game;

    #[test]
    fn whatever_is_edited_makes_a_file_that_reads_back_the_same() {
        let squares = Size::new(10, 14).positions();
        let kinds = [
            Edit::Wall,
            Edit::Stray,
            Edit::Clear,
            Edit::Start,
            Edit::Exit,
        ];
        let mut edits: Vec<_> = squares.flat_map(|at| kinds.map(|kind| kind(at))).collect();
        edits.extend(
            Size::new(4, 5)
                .positions()
                .map(|by| Edit::Resize(Size::new(4 + 2 * by.row, 4 + 2 * by.col))),
        );
        for seed in 0..8 {
            for plan in random_game(StreetPlan::default(), &edits, 400, Seed(seed)) {
                let game = plan.to_game(Origin::Custom);
                let file = StreetFile::read(game.file_text().as_bytes()).unwrap();
                assert_eq!(file.run(FileOptions::default()), Ok(game.run));
            }
        }
    }

    #[test]
    fn the_gates_change_places_and_keep_their_sides_in_another_size() {
        let mut plan = StreetPlan::default();
        assert_eq!(
            plan.play(Edit::Start(Position::new(1, 1))),
            Err(BadEdit::Gate)
        );
        assert_eq!(
            plan.play(Edit::Exit(Position::new(0, 0))),
            Err(BadEdit::Gate)
        );
        plan.play(Edit::Start(plan.streets.exit())).unwrap();
        plan.play(Edit::Stray(Position::new(1, 2))).unwrap();
        plan.play(Edit::Wall(Position::new(4, 4))).unwrap();
        assert_eq!(plan.cut_off_by(Size::new(5, 6)), 1);
        plan.play(Edit::Resize(Size::new(5, 6))).unwrap();
        assert_eq!(
            plan.streets.to_string(),
            "WWWWWW\nW B  W\nW    W\nE    S\nWWWWWW\n"
        );
    }
}
