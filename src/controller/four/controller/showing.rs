//! The view: of a game, an exercise or a review.

use super::{FourController, chosen};
use crate::controller::four::input::{FourInput, ReviewStep};
use crate::controller::four::panel::FourPanel;
use crate::controller::four::practice::{self, Practice};
use crate::controller::four::review::Review;
use crate::controller::four::scene::{self, Marks};
use crate::controller::four::{card, modes, players, result, status};
use crate::controller::game_loop::{Shown, Table};
use crate::controller::view::{Buttons, Card, Note, Offer, Scene, Status};
use crate::four::{Board, Colour, Exercise, Outcome, Verdict};
use crate::play::{Ending, Game};

impl FourController {
    pub(super) fn board_on_show<'a>(&'a self, table: &'a Table<Self>) -> &'a Board {
        self.review
            .as_ref()
            .map_or(table.game().board(), Review::board)
    }

    pub(super) fn shown(&self, table: &Table<Self>) -> Shown {
        let game = table.game();
        let status = self.status(table);
        let is_reviewing = self.review.is_some();
        let mut progress = match self.practice(table) {
            Some(practice) => practice.progress(),
            None => players::progress(game),
        };
        progress.is_assisted = result::is_assisted(table.history());
        Shown {
            scene: self.scene(table),
            spoken: status.clone(),
            status,
            aside: self.ghosts.spoken().or_else(|| self.aside(table)),
            progress,
            note: self.note(table),
            card: self.card(table),
            overview: None,
            menu: modes::menu(game),
            buttons: Buttons {
                can_hint: self.is_persons_turn(game) || is_reviewing,
                can_dismiss: is_reviewing,
                is_main_suggested: game.is_over() && !is_reviewing && game.exercise().is_none(),
                ..Buttons::default()
            },
        }
    }

    pub(super) fn around_the_rack(&self, table: &Table<Self>) -> FourPanel {
        let game = table.game();
        let review = self.review.as_ref();
        let leads_anywhere =
            |&step: &ReviewStep| review.is_some_and(|review| review.reached_by(step).is_some());
        FourPanel {
            players: [Colour::Red, Colour::Black].map(|colour| players::chip(game, colour)),
            current: match game.board().outcome() {
                // It is hardly ever the defender's turn.
                None => Some(
                    game.exercise()
                        .map_or(game.board().to_move(), Exercise::solver),
                ),
                Some(Outcome::Win(winner)) => Some(winner),
                Some(Outcome::Tie) => None,
            },
            task: self.practice(table).and_then(|practice| practice.task()),
            chart: review.map(Review::chart).unwrap_or_default(),
            steps: ReviewStep::ALL.into_iter().filter(leads_anywhere).collect(),
        }
    }

    fn practice<'a>(&self, table: &'a Table<Self>) -> Option<Practice<'a>> {
        Some(Practice {
            exercise: table.game().exercise()?,
            board: table.game().board(),
            verdict: self.coach.verdict,
            records: table.records(),
            today: table.today(),
        })
    }

    /// A lesson's task before its first move, or else the last disc.
    fn aside(&self, table: &Table<Self>) -> Option<String> {
        if self.review.is_some() || self.coach.hint.is_some() {
            return None;
        }
        let is_at_start = table.history().moves().next().is_none();
        match self.practice(table).and_then(|practice| practice.task()) {
            Some(task) if is_at_start => Some(task.into()),
            _ => status::last_disc(table.game().board()),
        }
    }

    fn scene(&self, table: &Table<Self>) -> Scene {
        let game = table.game();

        let mut marks = Marks {
            ghosts: self.ghosts.on_show().to_vec(),
            shows_threats: practice::shows_threats(game, &table.settings()),
            ..Marks::default()
        };
        if let Some(review) = &self.review {
            marks.chosen = review.is_asking().then(|| chosen(table));
            marks.played = Some(review.played());
            marks.hinted = review.better_column();
            return scene::scene(review.board(), &marks).still();
        }
        marks.chosen = self.is_persons_turn(game).then(|| chosen(table));
        marks.prospects = self.coach.prospects;
        marks.hinted = self.coach.hint.map(|advice| advice.column);
        if let Verdict::Wrong { discs, .. } = self.coach.verdict {
            marks.wrong = game.board_after(discs + 1).last_disc();
        }
        scene::scene(game.board(), &marks)
    }

    fn status(&self, table: &Table<Self>) -> Status {
        if let Some(review) = &self.review {
            review.status()
        } else if let Some(advice) = self.coach.hint {
            status::hint(advice, table.game().board().to_move())
        } else {
            let of_exercise = self.practice(table).and_then(|practice| practice.status());
            of_exercise.unwrap_or_else(|| status::status(table.game()))
        }
    }

    pub(super) fn note(&self, table: &Table<Self>) -> Option<Note> {
        let mut note = match (&self.review, self.coach.hint) {
            _ if self.is_note_dismissed => return None,
            (Some(review), _) => review.note()?,
            (None, Some(advice)) => Note {
                other_offer: self
                    .practice(table)
                    .and_then(|practice| practice.offer_to_skip()),
                ..status::hints_reason(advice, table.game().board().to_move())
            },
            (None, None) => return None,
        };
        let refutation = self.ghosts.refutation();
        if let Some(rest) = self.ghosts.offer_of_rest() {
            // The rest takes the place of the button that began the line.
            let refutes = |offer: &Offer| offer.command == FourInput::ShowPlayedLine.into();
            if refutation.is_some() && note.other_offer.as_ref().is_some_and(refutes) {
                note.other_offer = Some(rest);
            } else {
                note.offer = Some(rest);
            }
        }
        note.text = refutation.unwrap_or(note.text);
        Some(note)
    }

    fn card(&self, table: &Table<Self>) -> Option<Card> {
        if self.review.is_some() {
            return None;
        }
        let game = table.game();
        let record = result::record(table.history(), self.coach.verdict);
        let mut card = match self.practice(table) {
            Some(practice) => practice.card()?,
            None => card::card(game, &record.as_ref()?.finish),
        };
        if let Some(record) = record
            && record.finish.ending == Ending::Won
            && record.deal.is_some()
        {
            card.rate(&record.finish);
        }
        card.lines.extend(players::after_game(game));
        card.lines.splice(0..0, self.ghosts.refutation());
        card.more.splice(0..0, self.ghosts.offer_of_rest());
        Some(card)
    }
}
