//! The view: of a game, an exercise or a review.

use super::FourController;
use crate::controller::four::practice::{self, Practice};
use crate::controller::four::scene::{self, Marks};
use crate::controller::four::view::FourPanel;
use crate::controller::four::{card, modes, players, result, status};
use crate::controller::shared::Shown;
use crate::controller::view::{Card, FourChoice, Modes, Note, Scene, Status, Zoom};
use crate::four::{Board, Verdict};
use crate::play::Ending;

impl FourController {
    pub fn modes(&self) -> Vec<Modes> {
        modes::modes(self.game(), self.core.records(), self.today)
    }

    pub(super) fn board_on_show(&self) -> &Board {
        (self.review.as_ref()).map_or(self.game().board(), |review| review.board())
    }

    pub(super) fn shown(&self) -> Shown<FourPanel> {
        let (game, status) = (self.game(), self.status());
        let is_playing = self.review.is_none() && self.coach.hint.is_none();
        let last_disc = status::last_disc(game.board()).filter(|_| is_playing);
        let task = self.practice().and_then(|practice| practice.task());
        // A lesson's task is read out before its first move.
        let is_at_start = self.core.history().moves().next().is_none();
        let spoken_task = task.filter(|_| is_at_start && is_playing).map(String::from);
        Shown {
            scene: self.scene(),
            spoken: status.clone(),
            status,
            aside: self.ghosts.spoken().or(spoken_task).or(last_disc),
            progress: match self.practice() {
                Some(practice) => practice.progress(),
                None => players::progress(game),
            },
            note: self.note(),
            card: self.card(),
            overview: None,
            zoom: Zoom::Neither,
            can_hint: self.is_persons_turn() || self.review.is_some(),
            panel: FourPanel::of(game, self.review.as_ref(), task),
        }
    }

    fn practice(&self) -> Option<Practice<'_>> {
        Some(Practice {
            exercise: self.game().exercise()?,
            board: self.game().board(),
            verdict: self.coach.verdict,
            training: &self.training,
            today: self.today,
        })
    }

    fn scene(&self) -> Scene {
        let taught = self.game().exercise().and_then(practice::marks_threats);
        let mut marks = Marks {
            ghosts: self.ghosts.on_show().to_vec(),
            shows_threats: taught.unwrap_or(self.settings.show_threats),
            is_tray_covered: self.core.has_note() || self.note().is_some(),
            ..Marks::default()
        };
        if let Some(review) = &self.review {
            marks.chosen = review.is_asking().then(|| self.chosen());
            (marks.played, marks.hinted) = (Some(review.played()), review.better_column());
            return scene::scene(review.board(), &marks).still();
        }
        marks.chosen = self.is_persons_turn().then(|| self.chosen());
        marks.prospects = self.shows_scores().then_some(self.coach.prospects);
        marks.hinted = self.coach.hint.map(|advice| advice.column);
        if let Verdict::Wrong { discs, .. } = self.coach.verdict {
            marks.wrong = self.game().board_after(discs + 1).last_disc();
        }
        scene::scene(self.game().board(), &marks)
    }

    fn status(&self) -> Status {
        if let Some(review) = &self.review {
            review.status()
        } else if let Some(advice) = self.coach.hint {
            status::hint(advice, self.game().board().to_move())
        } else {
            let of_exercise = self.practice().and_then(|practice| practice.status());
            of_exercise.unwrap_or_else(|| status::status(self.game()))
        }
    }

    pub(super) fn note(&self) -> Option<Note> {
        let mut note = match (&self.review, self.coach.hint) {
            _ if self.is_note_dismissed => return None,
            (Some(review), _) => review.note()?,
            (None, Some(advice)) => Note {
                other_offer: self
                    .practice()
                    .and_then(|practice| practice.offer_to_skip()),
                ..status::hints_reason(advice, self.game().board().to_move())
            },
            (None, None) => return None,
        };
        if let Some(refutation) = self.ghosts.refutation() {
            note.text = refutation;
        }
        if let Some(rest) = self.ghosts.offer_of_rest() {
            // It takes the place of the button that began the line.
            match &mut note.other_offer {
                Some(other)
                    if other.choice == FourChoice::ShowPlayedLine.into()
                        && self.ghosts.refutation().is_some() =>
                {
                    *other = rest
                }
                _ => note.offer = Some(rest),
            }
        }
        Some(note)
    }

    fn card(&self) -> Option<Card> {
        if self.review.is_some() {
            return None;
        }
        let (game, history) = (self.game(), self.core.history());
        let record = result::record(history, self.coach.verdict);
        let mut card = match self.practice() {
            Some(practice) => practice.card(history.is_assisted())?,
            None => card::card(game, &record.as_ref()?.finish),
        };
        if let Some(record) = record
            && record.finish.ending == Ending::Won
            && record.deal.is_some()
        {
            // The reason for an assisted win's one star takes the place of the praise.
            if record.finish.is_assisted && record.chapter.is_none() {
                card.lines.clear();
            }
            self.core.rate(&mut card, &record.finish);
        }
        card.lines.extend(players::after_game(game));
        card.lines.splice(0..0, self.ghosts.refutation());
        card.more.splice(0..0, self.ghosts.offer_of_rest());
        card.ending.extend(game.board().last_disc());
        card.ending.extend(game.board().winning_discs());
        Some(card)
    }
}
