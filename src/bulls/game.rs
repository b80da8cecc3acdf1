//! A run with its background: where the streets came from, and the way that the runner went.

use super::edits::{Edit, Edits};
use super::file::Heading;
use super::{
    FileOptions, Leg, Move, NoBulls, Parameters, Refusal, Run, RunSetUp, StreetFile, deal,
    first_deal,
};
use crate::geometry::Position;
use crate::play::{Cancel, Cancelled, Game, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BullsGame {
    pub run: Run,
    pub origin: Origin,
    edits: Edits,
    /// Where the runner stood after each turn.
    path: Vec<Position>,
}

/// Where the streets came from, edits apart. A title is from their file, and safe to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Tour(Leg),
    /// This set-up deals them from the run's seed.
    Dealt(RunSetUp),
    /// A file, an id, or either of the above with other bulls.
    Custom {
        title: Option<String>,
    },
    /// The player's own copy of a lure, whose walls are not fixed.
    Unlocked {
        title: Option<String>,
    },
}

impl From<Run> for BullsGame {
    fn from(run: Run) -> Self {
        Self::new(run, Origin::Custom { title: None })
    }
}

impl From<Leg> for BullsGame {
    fn from(leg: Leg) -> Self {
        Self::new(leg.run(), Origin::Tour(leg))
    }
}

impl BullsGame {
    pub fn new(run: Run, origin: Origin) -> Self {
        Self {
            run,
            origin,
            edits: Edits::default(),
            path: Vec::new(),
        }
    }

    pub fn dealt(set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Self, Cancelled> {
        let run = deal(set_up, seed, cancel)?;
        Ok(Self::new(run, Origin::Dealt(set_up)))
    }

    /// Default streets, with no wait.
    pub fn first_dealt(choice: Seed) -> Self {
        Self::new(first_deal(choice), Origin::Dealt(RunSetUp::default()))
    }

    pub fn of_file(file: StreetFile, options: FileOptions) -> Result<Self, NoBulls> {
        let run = file.run(options)?;
        let title = file.heading.and_then(|heading| heading.title);
        Ok(Self::new(run, Origin::Custom { title }))
    }

    pub fn leg(&self) -> Option<Leg> {
        match self.origin {
            Origin::Tour(leg) => Some(leg),
            _ => None,
        }
    }

    pub fn dealt_as(&self) -> Option<RunSetUp> {
        match self.origin {
            Origin::Dealt(set_up) => Some(set_up),
            _ => None,
        }
    }

    pub fn title(&self) -> Option<String> {
        match &self.origin {
            Origin::Custom { title } | Origin::Unlocked { title } => title.clone(),
            Origin::Tour(_) | Origin::Dealt(_) => None,
        }
    }

    pub fn is_unlocked(&self) -> bool {
        matches!(self.origin, Origin::Unlocked { .. })
    }

    /// The streets as a file. It begins with their settings, and so plays with no options.
    pub fn file_text(&self) -> String {
        let heading = Heading::of(&self.run, self.title());
        format!("{heading}{}", self.run.streets())
    }

    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// How many squares differ since the last turn.
    pub fn fresh_edits(&self) -> usize {
        self.edits.fresh()
    }

    /// Whether the streets were changed before the last turn, in this run or an earlier one.
    pub fn was_edited(&self) -> bool {
        self.edits.have_stood
    }

    pub fn mark_edited(&mut self) {
        self.edits.have_stood = true;
    }

    pub fn is_edited(&self) -> bool {
        self.was_edited() || self.fresh_edits() > 0
    }

    /// The rules allow edits anywhere, so that any game can be replayed. Its controller asks this.
    pub fn has_fixed_walls(&self) -> bool {
        self.run.is_lure() && !self.is_unlocked()
    }

    /// With other parameters it is no longer a deal, or a map of a tour.
    pub fn restarted(&self, parameters: Parameters) -> Self {
        let run = self.run.restarted(parameters);
        let title = self.title();
        let origin = if run.is_lure() && !self.has_fixed_walls() {
            // Streets that could be edited stay so when their herd is taken away.
            Origin::Unlocked { title }
        } else if parameters == self.run.parameters() {
            self.origin.clone()
        } else {
            Origin::Custom { title }
        };
        let mut edits = self.edits.clone();
        edits.let_stand();
        Self {
            edits,
            ..Self::new(run, origin)
        }
    }

    /// A copy from the start that is the player's own, to edit.
    pub fn unlocked(&self) -> Self {
        Self {
            origin: Origin::Unlocked {
                title: self.title(),
            },
            ..self.restarted(self.run.parameters())
        }
    }
}

impl Game for BullsGame {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        let edit = Edit::of(next, &self.run);
        self.run.play(next)?;
        if let Some(edit) = edit {
            self.edits.add(edit);
        } else {
            self.edits.let_stand();
            self.path.push(self.run.map().runner());
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn log_last_move(&self) {
        self.run.log_last_move();
    }
}
