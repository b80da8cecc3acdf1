//! Setting up a game: the opponent, who begins, puzzles and pasted positions.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gio::ActionEntry;
use glib::{Variant, VariantTy};

use super::FourPane;
use crate::four::{
    Colour, Column, Computer, Contest, Engine, Level, PUZZLE_LENGTHS, puzzle, write_position,
};
use crate::play::{Game, Seed};
use crate::text::tr;
use crate::ui::job::think;
use crate::ui::pane::Pane;
use crate::ui::widgets::toast;

/// The state of the `opponent` action is a place in [`Level::ALL`], or one of these.
const TWO_PLAYERS: i32 = -1;
const PUZZLE: i32 = -2;

impl FourPane {
    pub(super) fn set_up_menu(&self) {
        let imp = self.imp();
        imp.opponents.append(
            Some(tr!("Two Players")),
            Some(&format!("four.opponent({TWO_PLAYERS})")),
        );
        for (index, level) in Level::ALL.iter().enumerate() {
            imp.opponents.append(
                Some(level.title()),
                Some(&format!("four.opponent({index})")),
            );
        }
        for n in PUZZLE_LENGTHS {
            imp.puzzles.append(
                Some(&tr!("Red to Win in {n}", n)),
                Some(&format!("four.puzzle({n})")),
            );
        }

        let entry = |name, activate: fn(&Self, Option<usize>)| {
            let pane = self.downgrade();
            ActionEntry::builder(name).activate(move |_, _, number| {
                let number = number
                    .and_then(Variant::get::<i32>)
                    .and_then(|n| n.try_into().ok());
                pane.upgrade().inspect(|pane| activate(pane, number));
            })
        };
        let number = Some(VariantTy::INT32);
        imp.actions.add_action_entries([
            entry("opponent", |pane, index| {
                pane.change_opponent(index.map(|index| Level::ALL[index]))
            })
            .parameter_type(number)
            .state(TWO_PLAYERS.to_variant())
            .build(),
            entry("computer-begins", |pane, _| pane.change_sides())
                .state(false.to_variant())
                .build(),
            entry("puzzle", |pane, length| {
                length
                    .into_iter()
                    .for_each(|length| pane.set_puzzle(length))
            })
            .parameter_type(number)
            .build(),
        ]);
        self.insert_action_group("four", Some(&imp.actions));
    }

    pub(super) fn show_menu(&self, contest: &Contest) {
        let imp = self.imp();
        let (state, title) = match (contest.puzzle_length(), contest.computer()) {
            (Some(_), _) => (PUZZLE, tr!("Puzzle")),
            (None, Some(computer)) => (computer.level as i32, computer.level.title()),
            (None, None) => (TWO_PLAYERS, tr!("Two Players")),
        };
        imp.menu_button.set_label(title);
        imp.menu_button
            .update_property(&[gtk::accessible::Property::Label(title)]);
        let action = |name| {
            imp.actions
                .lookup_action(name)
                .and_downcast::<gio::SimpleAction>()
                .expect("it is added above")
        };
        action("opponent").set_state(&state.to_variant());
        let computer = opponent(contest);
        let begins = action("computer-begins");
        begins.set_enabled(computer.is_some());
        begins.set_state(
            &computer
                .is_some_and(|computer| computer.colour == Colour::Red)
                .to_variant(),
        );
    }

    /// The new opponent takes over a game that is under way.
    fn change_opponent(&self, level: Option<Level>) {
        let contest = self.game();
        let colour = opponent(&contest).map_or(Colour::Black, |computer| computer.colour);
        let computer = level.map(|level| Computer {
            level,
            colour,
            seed: Seed::fresh(),
        });
        let goes_on = !contest.is_over() && contest.puzzle_length().is_none();
        if goes_on && !contest.moves().is_empty() {
            self.history()
                .borrow_mut()
                .begin_again(Contest::new(computer));
            self.play_all(contest.moves());
        } else {
            self.begin(Contest::new(computer));
        }
    }

    fn change_sides(&self) {
        let swapped = |computer: Computer| Computer {
            colour: computer.colour.other(),
            ..computer
        };
        self.begin(Contest::new(self.game().computer().map(swapped)));
    }

    pub(super) fn begin_another(&self) {
        let contest = self.game();
        let afresh = |computer| Computer {
            seed: Seed::fresh(),
            ..computer
        };
        match contest.puzzle_length() {
            Some(length) => self.set_puzzle(length),
            None => self.begin(Contest::new(contest.computer().map(afresh))),
        }
    }

    fn set_puzzle(&self, length: usize) {
        let (pane, seed) = (self.clone(), Seed::fresh());
        self.imp().coach.next.start(async move {
            let moves = think(move |cancel| puzzle(Engine::shared(), length, seed, cancel)).await;
            pane.begin(Contest::puzzle(&moves, length, seed).expect("a puzzle's moves are legal"));
        });
    }

    pub(in crate::ui) fn copy_position(&self) {
        let position = write_position(self.game().moves());
        self.clipboard().set_text(&position);
        toast(self, &tr!("Copied {position}", position));
    }

    /// Against the same opponent.
    pub(in crate::ui) fn begin_from(&self, position: &[Column]) {
        let start = Contest::new(opponent(&self.game()));
        self.history().borrow_mut().begin(start);
        self.play_all(position);
    }
}

/// The computer that the player chose, which a puzzle's defender is not.
fn opponent(contest: &Contest) -> Option<Computer> {
    contest
        .computer()
        .filter(|_| contest.puzzle_length().is_none())
}
