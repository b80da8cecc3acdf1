//! A run with its background: where the streets came from, and the way that the runner went.

use std::collections::BTreeSet;

use super::file::Heading;
use super::{
    FileOptions, Leg, Move, NoBulls, Parameters, Refusal, Run, RunSetUp, StreetFile, deal,
    first_deal,
};
use crate::geometry::Position;
use crate::play::{Cancel, Cancelled, Game, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub run: Run,
    /// The map of a tour that this is.
    pub leg: Option<Leg>,
    /// What deals these streets from the run's seed, edits apart.
    pub dealt: Option<RunSetUp>,
    /// Whether it was dealt when Classic was the only mode, and so was nobody's choice.
    pub predates_modes: bool,
    /// From its file, and safe to show.
    pub title: Option<String>,
    /// Whether it can be edited even if it is a lure.
    pub is_unlocked: bool,
    /// Whether the streets were changed before the last turn, in this run or an earlier one.
    pub was_edited: bool,
    /// The squares that differ since the last turn. Putting them back costs nothing.
    fresh_edits: BTreeSet<Edit>,
    /// Where the runner stood after each turn.
    path: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Edit {
    Wall(Position),
    StrayPlaced(Position),
    /// By its home. During a run, one that is put back has lost its place and its memory.
    StrayTaken(Position),
}

impl From<Run> for Attempt {
    fn from(run: Run) -> Self {
        Self {
            run,
            leg: None,
            dealt: None,
            predates_modes: false,
            title: None,
            is_unlocked: false,
            was_edited: false,
            fresh_edits: BTreeSet::new(),
            path: Vec::new(),
        }
    }
}

impl From<Leg> for Attempt {
    fn from(leg: Leg) -> Self {
        Self {
            leg: Some(leg),
            ..leg.run().into()
        }
    }
}

impl Attempt {
    pub fn dealt(set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Self {
            dealt: Some(set_up),
            ..deal(set_up, seed, cancel)?.into()
        })
    }

    /// Default streets, with no wait.
    pub fn first_dealt(choice: Seed) -> Self {
        Self {
            dealt: Some(RunSetUp::default()),
            ..first_deal(choice).into()
        }
    }

    pub fn of_file(file: StreetFile, options: FileOptions) -> Result<Self, NoBulls> {
        let run = file.run(options)?;
        Ok(Self {
            title: file.heading.and_then(|heading| heading.title),
            ..run.into()
        })
    }

    /// The streets as a file. It begins with their settings, and so plays with no options.
    pub fn file_text(&self) -> String {
        let heading = Heading::of(&self.run, self.title.clone());
        format!("{heading}{}", self.run.streets())
    }

    pub fn path(&self) -> &[Position] {
        &self.path
    }

    pub fn fresh_edits(&self) -> usize {
        self.fresh_edits.len()
    }

    pub fn is_edited(&self) -> bool {
        self.was_edited || self.fresh_edits() > 0
    }

    /// The rules allow edits anywhere, so that any game can be replayed. Its controller asks this.
    pub fn has_fixed_walls(&self) -> bool {
        self.run.is_lure() && !self.is_unlocked
    }

    /// With other parameters it is no longer a deal, or a map of a tour.
    pub fn restarted(&self, parameters: Parameters) -> Self {
        let is_same = parameters == self.run.parameters();
        Self {
            run: self.run.restarted(parameters),
            leg: self.leg.filter(|_| is_same),
            dealt: self.dealt.filter(|_| is_same),
            title: self.title.clone(),
            is_unlocked: parameters.bulls == 0 && !self.has_fixed_walls(),
            was_edited: self.is_edited(),
            fresh_edits: BTreeSet::new(),
            path: Vec::new(),
            ..*self
        }
    }

    /// A copy from the start that is the player's own, to edit.
    pub fn unlocked(&self) -> Self {
        Self {
            leg: None,
            dealt: None,
            is_unlocked: true,
            ..self.restarted(self.run.parameters())
        }
    }

    /// The edit that a move would be, and the one that it would cancel.
    fn edit_of(&self, next: Move) -> Option<(Edit, Edit)> {
        let map = self.run.map();
        Some(match next {
            Move::Step(_) | Move::Wait => return None,
            Move::Toggle(square) => (Edit::Wall(square), Edit::Wall(square)),
            Move::ToggleStray(square) => match map
                .stray_of(square)
                .and_then(|number| map.bulls()[number].home())
            {
                Some(home) => (Edit::StrayTaken(home), Edit::StrayPlaced(home)),
                // Before the first turn every stray is as new.
                None if self.run.turns() == 0 => {
                    (Edit::StrayPlaced(square), Edit::StrayTaken(square))
                }
                None => (Edit::StrayPlaced(square), Edit::StrayPlaced(square)),
            },
        })
    }
}

impl Game for Attempt {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        let edit = self.edit_of(next);
        self.run.play(next)?;
        match edit {
            Some((edit, opposite)) => {
                if !self.fresh_edits.remove(&opposite) {
                    self.fresh_edits.insert(edit);
                }
            }
            None => {
                self.was_edited = self.is_edited();
                self.fresh_edits.clear();
                self.path.push(self.run.map().runner());
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn is_free_to_undo(next: &Move) -> bool {
        next.is_edit()
    }

    fn log_last_move(&self) {
        self.run.log_last_move();
    }
}
