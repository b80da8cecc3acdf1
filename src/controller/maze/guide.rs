//! What the solver and the generator do during play: the par, hints, walks, new mazes and ids.

use std::sync::{Arc, Weak};
use std::time::Duration;

use super::stranding::WayBack;
use super::walk::Walk;
use crate::controller::shared::{Answer, CopyWhat, Delay, Job, JobSlot};
use crate::geometry::{Direction, Position};
use crate::maze::{Check, Hint, MazeGame, OpenMaze, Origin, Recipe};
use crate::play::to_the_end;
use crate::share::GameId;

const STRIDE_TIME: Duration = Duration::from_millis(70);

#[derive(Clone)]
pub(crate) enum Finding {
    Check(Check),
    Hint(HintState),
    Walk(Walk),
    /// With the reason.
    NoWayThere(String),
    Maze(Box<OpenMaze>),
    Id(GameId, CopyWhat),
}

#[derive(Clone, Copy, Default)]
pub(crate) enum HintState {
    #[default]
    NotAsked,
    Go(Hint),
    NoWayOut,
}

type FindingJob = Job<Answer<Finding>>;

#[derive(Default)]
pub(super) struct Guide {
    /// The maze that `check` is about, or will be.
    checked: Weak<Origin>,
    pub check: Option<Check>,
    checking: JobSlot,
    pub hint: HintState,
    /// It is there while the player is stranded.
    pub way_back: Option<WayBack>,
    /// A hint, a walk or a new maze. Each of them, and any move, calls off the one before.
    request: JobSlot,
    /// An id is of the game as it was when asked for, so no move calls this off.
    copying: JobSlot,
}

impl Guide {
    /// Forgets all about the position before. Another maze needs another check.
    pub fn follow(&mut self, start: &OpenMaze) -> Option<FindingJob> {
        self.request.cancel();
        self.hint = HintState::NotAsked;
        if self.checked.as_ptr() == Arc::as_ptr(&start.origin) {
            return None;
        }
        (self.checked, self.check) = (Arc::downgrade(&start.origin), None);
        let start = start.clone();
        Some(self.checking.start(move |cancel| {
            let check = Check::of(start.game.maze(), cancel)?;
            // It is kept, and the main thread is about to need it.
            start.checksum();
            Ok(Finding::Check(check))
        }))
    }

    /// Does at once what [`Self::follow`] would leave to a job.
    pub fn check_now(&mut self, start: &OpenMaze) {
        self.checked = Arc::downgrade(&start.origin);
        self.check = Some(to_the_end(|cancel| Check::of(start.game.maze(), cancel)));
    }

    /// The check, if it has found that the maze cannot be won at all.
    pub fn unwinnable(&self) -> Option<&Check> {
        self.check.as_ref().filter(|check| check.verdict.is_err())
    }

    pub fn par(&self) -> Option<usize> {
        self.check.as_ref()?.verdict.as_ref().ok().copied()
    }

    pub fn find_hint(&mut self, game: MazeGame) -> FindingJob {
        self.request.start(move |cancel| {
            let hint = Hint::find(&game, cancel)?.map_or(HintState::NoWayOut, HintState::Go);
            Ok(Finding::Hint(hint))
        })
    }

    pub fn find_walk(&mut self, open: OpenMaze, goal: Position, is_dark: bool) -> FindingJob {
        self.request.start(move |cancel| {
            let walk = Walk::to(goal, &open, is_dark, cancel)?;
            Ok(walk.map_or_else(Finding::NoWayThere, Finding::Walk))
        })
    }

    /// None once the walk has arrived.
    pub fn continue_walk(&mut self, walk: Walk) -> Option<FindingJob> {
        (!walk.has_arrived()).then(|| {
            let next = self.request.start(|_| Ok(Finding::Walk(walk)));
            next.after(Delay::ForAnimation(STRIDE_TIME))
        })
    }

    pub fn make_id(
        &mut self,
        start: OpenMaze,
        moves: Vec<Direction>,
        what: CopyWhat,
    ) -> FindingJob {
        self.copying.start(move |_| {
            let id = GameId::of_maze(&start, moves.into_iter());
            Ok(Finding::Id(id, what))
        })
    }

    pub fn generate(&mut self, recipe: Recipe) -> FindingJob {
        self.request
            .start(move |_| Ok(Finding::Maze(Box::new(OpenMaze::generated(recipe)))))
    }
}
