//! What the solver and the generator do during play: the par, hints, walks, new mazes and ids.

use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::controller::shared::{Answer, CopyWhat, Delay, Job, JobSlot};
use crate::geometry::{Direction, Position};
use crate::maze::{Check, Hint, MazeGame, OpenMaze, Origin, Recipe, route_to};
use crate::share::GameId;

const STRIDE_TIME: Duration = Duration::from_millis(70);
/// A longer walk takes several steps at a time.
const MOST_STRIDES: usize = 30;

#[derive(Clone)]
pub(crate) enum Finding {
    Check(Check),
    Hint(HintState),
    Walk(Walk),
    NoWayThere,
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

/// The way to a square that was clicked.
#[derive(Clone)]
pub(crate) struct Walk {
    route: Vec<Direction>,
    done: usize,
}

impl Walk {
    /// The steps to show next, each with whether another came before it.
    pub(super) fn stride(&mut self) -> Vec<(Direction, bool)> {
        let (first, length) = (self.done, self.route.len().div_ceil(MOST_STRIDES));
        let left = self.route.len() - first;
        // Any odd steps go first, so that the walk ends on a full stride.
        self.done += left.checked_sub(1).map_or(0, |rest| rest % length + 1);
        let steps = first..self.done;
        steps.map(|step| (self.route[step], step > 0)).collect()
    }
}

type FindingJob = Job<Answer<Finding>>;

#[derive(Default)]
pub(super) struct Guide {
    /// The maze that `check` is about, or will be.
    checked: Weak<Origin>,
    pub check: Option<Check>,
    checking: JobSlot,
    pub hint: HintState,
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

    pub fn par(&self) -> Option<usize> {
        self.check.as_ref()?.verdict.as_ref().ok().copied()
    }

    pub fn find_hint(&mut self, game: MazeGame) -> FindingJob {
        self.request.start(move |cancel| {
            let hint = Hint::find(&game, cancel)?.map_or(HintState::NoWayOut, HintState::Go);
            Ok(Finding::Hint(hint))
        })
    }

    /// In the dark, only over squares that have been seen.
    pub fn find_walk(&mut self, open: OpenMaze, goal: Position, is_dark: bool) -> FindingJob {
        self.request.start(move |cancel| {
            let is_known = |at| !is_dark || open.has_seen(at);
            Ok(match route_to(&open.game, goal, is_known, cancel)? {
                Some(route) if is_known(goal) => Finding::Walk(Walk { route, done: 0 }),
                _ => Finding::NoWayThere,
            })
        })
    }

    /// None once the walk has arrived.
    pub fn continue_walk(&mut self, walk: Walk) -> Option<FindingJob> {
        (walk.done < walk.route.len()).then(|| {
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
