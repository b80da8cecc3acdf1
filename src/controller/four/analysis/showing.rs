//! The view of the analysis board.

use super::controller::{AnalysisController, chosen};
use super::input::{AnalysisInput, Step};
use super::verdicts;
use crate::controller::four::reasons::{answer, reason};
use crate::controller::four::scene::{self, Marks};
use crate::controller::four::status;
use crate::controller::four::words::forecast;
use crate::controller::game_loop::{Shown, Table};
use crate::controller::view::{Buttons, Note, Offer, Progress, Scene, Status};
use crate::four::{Slip, Study};
use crate::play::Game;
use crate::text::tr;

impl AnalysisController {
    pub(super) fn shown(&self, table: &Table<Self>) -> Shown {
        let study = table.game();
        let board = study.board();
        let is_setting_up = study.set_up().is_some();
        let (scene, status) = match study.set_up() {
            Some(stacks) => {
                let waiting = self.tool.colour().map(|colour| (chosen(table), colour));
                (scene::set_up(stacks, waiting), self.set_up_status(stacks))
            }
            None => (self.scene(table), self.status(study)),
        };
        Shown {
            scene,
            spoken: status.clone(),
            status,
            aside: status::last_disc(&board).filter(|_| self.has_dropped),
            progress: progress(study),
            note: self.note(table),
            buttons: Buttons {
                can_hint: !is_setting_up && !board.is_over(),
                can_dismiss: true,
                ..Buttons::default()
            },
            ..Shown::default()
        }
    }

    fn scene(&self, table: &Table<Self>) -> Scene {
        let study = table.game();
        let board = study.board();
        let marks = Marks {
            chosen: Some(chosen(table)),
            scores: Some(self.scores.of_columns(&board)),
            hinted: self.advice.map(|advice| advice.column),
            played: study.line().get(study.place().discs).copied(),
            shows_threats: table.settings().show_threats,
            ..Marks::default()
        };
        let scene = scene::scene(&board, &marks);
        if self.has_dropped {
            scene
        } else {
            scene.still()
        }
    }

    /// On the main line it is about the move that came next, and elsewhere about the one just tried.
    fn status(&self, study: &Study) -> Status {
        let board = study.board();
        let place = study.place();
        if place.line == 0
            && let Some(next) = self.move_at(place.discs, study)
        {
            return Status {
                headline: verdicts::about_move(next),
                detail: verdicts::consequence(next),
            };
        }
        if board.is_over() {
            return Status::headline(status::whose_turn(&board));
        }
        let last = place
            .discs
            .checked_sub(1)
            .and_then(|discs| self.move_at(discs, study));
        Status {
            headline: match last.and_then(|last| Some((last.column, last.slip()?))) {
                Some((column, Slip::Blunder)) => tr!("Column {column} is a blunder.", column),
                Some((column, Slip::Mistake)) => tr!("Column {column} is a mistake.", column),
                None => status::whose_turn(&board).into(),
            },
            detail: match self.scores.prospect(&board) {
                Some(prospect) => forecast(prospect, board.to_move()),
                None => tr!("Working it out…").into(),
            },
        }
    }

    pub(super) fn note(&self, table: &Table<Self>) -> Option<Note> {
        let study = table.game();
        let advice = self.advice.filter(|_| !self.is_note_dismissed)?;
        let mover = study.board().to_move();
        Some(match self.slip_at_hand(study) {
            Some(slip) if slip.mover() == mover => {
                let why = Offer::new(tr!("Show Why"), AnalysisInput::Step(Step::Later));
                Note::new(tr!("Better: {reason}", reason = reason(advice, mover))).offering(why)
            }
            Some(_) => Note::new(answer(advice, mover)),
            None => Note::new(reason(advice, mover)),
        })
    }
}

fn progress(study: &Study) -> Progress {
    let mode = match study.players() {
        _ if study.set_up().is_some() => tr!("Set Up"),
        _ if study.place().line > 0 => tr!("Variation"),
        // The sentence above the rack says what this is.
        Some(_) => "",
        None => tr!("Analysis"),
    };
    Progress {
        mode: mode.into(),
        ..Progress::default()
    }
}
