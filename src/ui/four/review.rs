//! Going through a finished game, over a chart of who was winning.

use std::cmp::Reverse;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use super::scene::{self, Marks};
use super::{FourPane, status};
use crate::four::{Board, Column, Engine, MoveReview, Prospect};
use crate::ui::board::Scene;
use crate::ui::job::{Job, think};
use crate::ui::pane::Pane;
use crate::ui::widgets::set_class;
use crate::ui::words::Status;

struct Entry {
    before: Board,
    played: Column,
    judgement: Option<MoveReview>,
    bar: gtk::Button,
}

impl Entry {
    fn status(&self) -> Status {
        status::reviewed(&self.before, self.played, self.judgement)
    }

    fn is_mistake(&self) -> bool {
        self.judgement
            .is_some_and(|judgement| judgement.better.is_some())
    }

    /// The bar rises for Red and falls for Black, and grows as the end comes near.
    fn show_bar(&self) {
        let mover = self.before.to_move();
        let lead = |colour, moves| {
            let size = match moves {
                0..=3 => "lead-3",
                4..=8 => "lead-2",
                _ => "lead-1",
            };
            vec!["bar", scene::class(colour), size]
        };
        let classes = match self.judgement.map(|judgement| judgement.prospect) {
            None => vec!["bar", "unknown"],
            Some(Prospect::Tie) => vec!["bar", "even"],
            Some(Prospect::WinIn(moves)) => lead(mover, moves),
            Some(Prospect::LossIn(moves)) => lead(mover.other(), moves),
        };
        self.bar.set_css_classes(&classes);
        set_class(&self.bar, "mistake", self.is_mistake());
        let Status { headline, detail } = self.status();
        let words = format!("{headline} {detail}");
        self.bar.set_tooltip_text(Some(&words));
        self.bar.update_property(&[Property::Label(&words)]);
    }
}

pub(super) struct Review {
    entries: Vec<Entry>,
    /// Until the player picks a move, the review follows the latest mistake.
    picked: Option<usize>,
    judging: Job,
}

impl Review {
    fn selected(&self) -> usize {
        let latest_mistake = || self.entries.iter().rposition(Entry::is_mistake);
        self.picked
            .or_else(latest_mistake)
            .unwrap_or(self.entries.len() - 1)
    }

    pub fn status(&self) -> Status {
        self.entries[self.selected()].status()
    }

    pub fn scene(&self) -> Scene {
        let entry = &self.entries[self.selected()];
        let better = entry.judgement.and_then(|judgement| judgement.better);
        let marks = Marks {
            played: Some(entry.played),
            hinted: better.map(|advice| advice.column),
            ..Marks::default()
        };
        scene::scene(&entry.before, &marks).still()
    }
}

impl FourPane {
    pub(super) fn open_review(&self) {
        let (imp, contest) = (self.imp(), self.game());
        self.close_review();
        let first = self.history().borrow().start().moves().len();
        let entry = |(index, &played): (usize, &Column)| {
            let bar = gtk::Button::builder()
                .focus_on_click(false)
                .focusable(false)
                .build();
            bar.connect_clicked(glib::clone!(
                #[weak(rename_to = pane)]
                self,
                move |_| pane.pick_move(|_| Some(index))
            ));
            imp.chart.append(&bar);
            let before = contest.board_after(first + index);
            Entry {
                before,
                played,
                judgement: None,
                bar,
            }
        };
        let entries: Vec<_> = contest.moves()[first..]
            .iter()
            .enumerate()
            .map(entry)
            .collect();
        entries.iter().for_each(Entry::show_bar);
        let moves = entries
            .iter()
            .map(|entry| (entry.before.clone(), entry.played))
            .collect();
        let review = Review {
            entries,
            picked: None,
            judging: Job::default(),
        };
        review.judging.start(self.clone().judge(moves));
        imp.review.replace(Some(review));
        self.show_review();
        self.stage().board().grab_focus();
    }

    /// Last move first: late positions are quick, and their answers speed up the earlier ones.
    async fn judge(self, moves: Vec<(Board, Column)>) {
        for (index, (before, played)) in moves.into_iter().enumerate().rev() {
            let judgement =
                think(move |cancel| MoveReview::of(Engine::shared(), &before, played, cancel))
                    .await;
            if let Some(review) = self.imp().review.borrow_mut().as_mut() {
                review.entries[index].judgement = Some(judgement);
                review.entries[index].show_bar();
            }
            self.show_review();
        }
    }

    pub(super) fn close_review(&self) {
        let imp = self.imp();
        for entry in imp
            .review
            .take()
            .into_iter()
            .flat_map(|review| review.entries)
        {
            imp.chart.remove(&entry.bar);
        }
    }

    fn show_review(&self) {
        if let Some(review) = self.imp().review.borrow().as_ref() {
            let selected = review.selected();
            for (index, entry) in review.entries.iter().enumerate() {
                set_class(&entry.bar, "selected", index == selected);
            }
        }
        self.show_all(false);
    }

    fn pick_move(&self, pick: impl FnOnce(&Review) -> Option<usize>) {
        if let Some(review) = self.imp().review.borrow_mut().as_mut() {
            let picked = pick(review).filter(|&index| index < review.entries.len());
            review.picked = picked.or(review.picked);
        }
        self.show_review();
    }

    pub(super) fn step_review(&self, by: isize) {
        self.pick_move(|review| review.selected().checked_add_signed(by));
    }

    /// To the mistake before the selected move, and round from the first to the last.
    pub(super) fn go_to_earlier_mistake(&self) {
        self.pick_move(|review| {
            let mistakes =
                (0..review.entries.len()).filter(|&index| review.entries[index].is_mistake());
            mistakes.min_by_key(|&index| (index >= review.selected(), Reverse(index)))
        });
    }

    pub(super) fn play_on(&self) {
        let selected = self.imp().review.borrow().as_ref().map(Review::selected);
        if let Some(moves) = selected {
            self.history().borrow_mut().rewind(moves);
            self.show_change(false);
            self.stage().board().grab_focus();
        }
    }
}
