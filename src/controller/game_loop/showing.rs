//! The view, from a game's own share of it and what the table holds.

use std::mem;

use super::controller::{Controller, Shown, Table};
use crate::controller::command::Command;
use crate::controller::view::{Buttons, Card, Offer, Piece, View, words};
use crate::play::{Date, Game};
use crate::store::Record;
use crate::text::tr;

impl<C: Controller> Table<C> {
    /// Puts the note away, or else folds the card.
    pub fn dismiss(&mut self) {
        if self.note.take().is_none() {
            self.is_card_folded = true;
        }
    }

    pub fn show_card(&mut self) {
        self.note = None;
        self.is_card_folded = false;
    }

    pub(super) fn complete(&self, mut shown: Shown, result: Option<Record>) -> View {
        if let Some(day) = self.challenge_day() {
            self.mark_daily(&mut shown, day, result);
        }
        if let Some(level) = self.in_pack() {
            self.mark_pack(&mut shown, &level);
        }
        let is_trial = self.game().is_trial();
        if is_trial {
            shown.progress.is_assisted = false;
            if let Some(card) = shown.card.as_mut().filter(|card| card.is_win) {
                card.next = Offer::new(tr!("Keep Editing"), Command::Edit);
            }
        }
        if let Some(card) = &mut shown.card {
            card.is_folded |= self.is_card_folded;
            card.is_celebrating = card.is_win && self.is_animated && !card.is_folded;
        }
        let asides = [shown.aside, shown.card.as_ref().map(Card::spoken)];
        let aside = asides.into_iter().flatten().reduce(|a, b| a + " " + &b);
        let (status, speech) = self.narrator.tell(shown.status, shown.spoken, aside);

        if shown.progress.is_assisted {
            let why = tr!("This attempt has had help, such as a hint, an undo or a changed wall.");
            shown.progress.tooltip = format!("{why}\n{}", shown.progress.tooltip)
                .trim_end()
                .into();
        }
        let note = self.note.clone().or(shown.note);
        let mut scene = shown.scene;
        if let Some(label) = note.as_ref().and_then(|note| scene.find(note.about?)) {
            scene.cells[label].pieces.push(Piece::mark("noted"));
        }
        if !self.is_animated {
            scene = scene.still();
        }
        let buttons = Buttons {
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            can_move: !self.game().is_over(),
            can_dismiss: shown.buttons.can_dismiss || note.is_some() || shown.card.is_some(),
            ..shown.buttons
        };
        View {
            scene,
            cursor: self.cursor,
            status,
            progress: shown.progress,
            speech,
            // One thing at a time asks for attention.
            card: shown.card.filter(|_| note.is_none()),
            note,
            overview: shown.overview,
            menu: shown.menu,
            is_trial,
            buttons,
        }
    }

    fn mark_daily(&self, shown: &mut Shown, day: Date, result: Option<Record>) {
        let name = words::daily_name();
        shown.progress.mode = if day == self.today() {
            name.into()
        } else {
            format!("{name} · {day}")
        };
        let records = self.records();
        // Edited streets are another deal.
        let is_of_day = |result: Record| {
            result
                .deal
                .is_some_and(|deal| records.day_of(&deal).is_some())
        };
        if let Some(card) = &mut shown.card
            && card.is_win
            && result.is_some_and(is_of_day)
        {
            let copy = Offer::new(tr!("Copy Result"), Command::CopyDaily(day));
            card.others.insert(0, mem::replace(&mut card.next, copy));
            if records.has_tick(day) {
                card.lines
                    .push(words::streak(records.daily_streak(self.today())) + ".");
            }
        }
    }
}
