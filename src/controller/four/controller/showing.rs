//! The view of a game or an exercise.

use super::{FourController, chosen};
use crate::controller::four::panel::FourPanel;
use crate::controller::four::practice::{self, Practice};
use crate::controller::four::scene::{self, Marks};
use crate::controller::four::{card, modes, players, result, status};
use crate::controller::game_loop::{Shown, Table};
use crate::controller::view::{Buttons, Card, Note, Scene, Status};
use crate::four::{Colour, ColumnScores, Exercise, FourGame, Outcome, Verdict};
use crate::play::{Ending, Game};

impl FourController {
    pub(super) fn shown(&self, table: &Table<Self>) -> Shown {
        let game = table.game();
        let status = self.status(table);
        let records = table.records();
        let mut progress = match self.practice(table) {
            Some(practice) => practice.progress(),
            None => players::progress(game, &records.rivalries),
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
                can_hint: self.is_persons_turn(game),
                is_main_suggested: game.is_over() && game.exercise().is_none(),
                ..Buttons::default()
            },
        }
    }

    pub(super) fn around_the_rack(&self, table: &Table<Self>) -> FourPanel {
        let game = table.game();
        let records = table.records();
        FourPanel {
            players: [Colour::Red, Colour::Black]
                .map(|colour| players::seat(game, colour, &records.rivalries)),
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
        if self.coach.hint.is_some() {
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
            chosen: self.is_persons_turn(game).then(|| chosen(table)),
            scores: self.shows_scores(table).then(|| self.scores_on_show(game)),
            hinted: self.coach.hint.map(|advice| advice.column),
            ghosts: self.ghosts.on_show().to_vec(),
            shows_threats: practice::shows_threats(game, &table.settings()),
            ..Marks::default()
        };
        if let Verdict::Wrong { discs, .. } = self.coach.verdict {
            marks.wrong = game.board_after(discs + 1).last_disc();
        }
        scene::scene(game.board(), &marks)
    }

    /// The computer's choices are not scored, even if some are known.
    fn scores_on_show(&self, game: &FourGame) -> ColumnScores {
        if game.is_computers_turn() {
            ColumnScores::default()
        } else {
            self.scores.of_columns(game.board())
        }
    }

    fn status(&self, table: &Table<Self>) -> Status {
        if let Some(advice) = self.coach.hint {
            status::hint(advice, table.game().board().to_move())
        } else {
            let of_exercise = self.practice(table).and_then(|practice| practice.status());
            of_exercise.unwrap_or_else(|| status::status(table.game(), &table.records().rivalries))
        }
    }

    pub(super) fn note(&self, table: &Table<Self>) -> Option<Note> {
        let advice = self.coach.hint.filter(|_| !self.is_note_dismissed)?;
        let note = status::hints_reason(advice, table.game().board().to_move());
        Some(Note {
            offer: self.ghosts.offer_of_rest().or(note.offer.clone()),
            other_offer: self
                .practice(table)
                .and_then(|practice| practice.offer_to_skip()),
            ..note
        })
    }

    fn card(&self, table: &Table<Self>) -> Option<Card> {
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
        card.lines
            .extend(players::after_game(game, &table.records().rivalries));
        card.lines.splice(0..0, self.ghosts.refutation());
        card.more.splice(0..0, self.ghosts.offer_of_rest());
        Some(card)
    }
}
