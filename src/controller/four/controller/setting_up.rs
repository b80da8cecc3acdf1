//! Beginning a game, a puzzle, or a game against someone else.

use super::FourController;
use crate::controller::four::view::chosen_computer;
use crate::controller::view::{Choice, Note, Offer};
use crate::four::{Colour, Column, Computer, Contest, Level};
use crate::play::Game;
use crate::text::tr;

impl FourController {
    pub(super) fn begin(&mut self, start: Contest, moves: &[Column]) {
        self.core.begin(start);
        self.core.play_all(moves);
    }

    pub(super) fn begin_another(&mut self) {
        if let Some(length) = self.game().puzzle_length() {
            return self.find_puzzle(length);
        }
        let seed = self.core.new_seed();
        let computer = (self.game().computer()).map(|computer| Computer { seed, ..computer });
        self.core.begin(Contest::new(computer));
    }

    pub(super) fn find_puzzle(&mut self, length: usize) {
        let job = self.coach.find_puzzle(length, self.core.new_seed());
        self.start(Some(job));
    }

    pub(super) fn choose_opponent(&mut self, level: Option<Level>) {
        let (contest, seed) = (self.game().clone(), self.core.new_seed());
        let colour = chosen_computer(&contest).map_or(Colour::Black, |computer| computer.colour);
        let start = Contest::new(level.map(|level| Computer {
            level,
            colour,
            seed,
        }));
        self.core.begin(start);
        self.follow_change();
        let is_under_way = !contest.is_over() && contest.moves().len() > 1;
        if is_under_way && contest.puzzle_length().is_none() {
            self.left_behind = contest.moves().to_vec();
            let text = tr!(
                "This is a new game. The last one can go on with these players, as an assisted game."
            );
            let offer = Offer::new(tr!("Take Over"), Choice::TakeOver);
            self.core.show_note(Note::new(text).offering(offer));
        }
    }

    pub(super) fn change_sides(&mut self) {
        if let Some(mut computer) = chosen_computer(self.game()) {
            computer.colour = computer.colour.other();
            self.core.begin(Contest::new(Some(computer)));
        }
    }
}
