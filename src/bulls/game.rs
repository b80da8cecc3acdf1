//! A run with its background: where the streets came from, and the way that the runner went.

use std::path::PathBuf;

use super::edits::{Edit, Edits};
use super::file::Heading;
use super::{
    FileOptions, Move, NoBulls, Parameters, Refusal, Run, RunSetUp, StreetFile, deal, first_deal,
};
use crate::geometry::Position;
use crate::pack::{BuiltIn, LevelFile};
use crate::play::{Cancel, Cancelled, Credits, Game, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BullsGame {
    pub run: Run,
    pub origin: Origin,
    pub credits: Credits,
    edits: Edits,
    /// Where the runner stood after each turn.
    path: Vec<Position>,
}

/// Where the streets came from, edits apart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Campaign(BuiltIn),
    /// This set-up deals them from the run's seed.
    Dealt(RunSetUp),
    File(PathBuf),
    /// The editor's streets, being tried out.
    Trial,
    /// An id, or any of the first three with other bulls.
    Custom,
}

impl From<Run> for BullsGame {
    fn from(run: Run) -> Self {
        Self::new(run, Origin::Custom)
    }
}

impl BullsGame {
    pub fn new(run: Run, origin: Origin) -> Self {
        Self {
            run,
            origin,
            credits: Credits::default(),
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

    pub fn of_campaign(level: BuiltIn) -> Self {
        let file = StreetFile::read(level.text().as_bytes()).ok();
        let run = file.and_then(|file| file.run(FileOptions::default()).ok());
        let game = Self::new(
            run.expect("a test reads every campaign"),
            Origin::Campaign(level),
        );
        game.credited(Credits::new(&level.title(), ""))
    }

    /// With options that change its bulls, it is no longer the level that the file holds.
    pub fn of_file(file: StreetFile, path: PathBuf, options: FileOptions) -> Result<Self, NoBulls> {
        let run = file.run(options)?;
        let is_as_written = file.run(FileOptions::default()).as_ref() == Ok(&run);
        let origin = if is_as_written {
            Origin::File(path)
        } else {
            Origin::Custom
        };
        Ok(Self::new(run, origin).credited(file.heading.unwrap_or_default().credits))
    }

    pub fn credited(self, credits: Credits) -> Self {
        Self { credits, ..self }
    }

    pub fn built_in(&self) -> Option<BuiltIn> {
        match self.origin {
            Origin::Campaign(level) => Some(level),
            _ => None,
        }
    }

    pub fn file(&self) -> Option<LevelFile> {
        match &self.origin {
            &Origin::Campaign(level) => Some(LevelFile::BuiltIn(level)),
            Origin::File(path) => Some(LevelFile::Own(path.clone())),
            Origin::Dealt(_) | Origin::Trial | Origin::Custom => None,
        }
    }

    pub fn dealt_as(&self) -> Option<RunSetUp> {
        match self.origin {
            Origin::Dealt(set_up) => Some(set_up),
            _ => None,
        }
    }

    /// The streets as a file. It begins with their settings, and so plays with no options.
    pub fn file_text(&self) -> String {
        let heading = Heading::of(&self.run, self.credits.clone());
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
        self.run.is_lure()
    }

    /// With other parameters it is no longer a deal, or the level of a file.
    pub fn restarted(&self, parameters: Parameters) -> Self {
        let is_the_same = parameters == self.run.parameters() || self.is_trial();
        let origin = if is_the_same {
            self.origin.clone()
        } else {
            Origin::Custom
        };
        let mut edits = self.edits.clone();
        edits.let_stand();
        let game = Self::new(self.run.restarted(parameters), origin);
        Self { edits, ..game }.credited(self.credits.clone())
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

    fn is_trial(&self) -> bool {
        self.origin == Origin::Trial
    }

    fn log_last_move(&self) {
        self.run.log_last_move();
    }
}
