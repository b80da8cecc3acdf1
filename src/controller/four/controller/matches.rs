//! Beginning a game of a match, a new match, or a game that came from elsewhere.

use super::FourController;
use crate::controller::four::players::chosen_computer;
use crate::controller::shared::{Dialog, Effect};
use crate::controller::view::{FourChoice, Note, Offer};
use crate::four::{Colour, Column, Contest, Level, Match, Names};
use crate::play::Game;
use crate::text::tr;

impl FourController {
    /// The match waits while this game is played.
    pub(super) fn begin_beside_match(&mut self, start: Contest) {
        self.core.begin(start.carrying(self.game().match_now()));
    }

    pub(super) fn begin_game_of(&mut self, standing: Match) {
        let seed = self.core.new_seed();
        self.core.begin(Contest::of_match(standing, seed));
    }

    /// An empty rack begins a match with its players.
    pub(super) fn begin_shared(&mut self, start: Contest, moves: &[Column]) {
        if start.exercise().is_some() {
            self.begin_beside_match(start);
        } else if moves.is_empty() {
            let standing = self.game().match_now().anew_with(start.computer());
            self.core.begin(start.carrying(standing));
        } else {
            self.begin_beside_match(Contest::friendly(start.computer()));
        }
        self.core.play_all(moves);
    }

    pub(super) fn begin_friendly(&mut self, moves: &[Column]) {
        self.begin_beside_match(Contest::friendly(chosen_computer(self.game())));
        self.core.play_all(moves);
    }

    /// The match as it stands, for another game with the colours of the one on the rack.
    fn match_unswapped(&self) -> Match {
        let mut standing = self.game().match_now();
        standing.hosts_colour = self.game().match_before().hosts_colour;
        standing
    }

    /// A game of the match that is over keeps its place in the score.
    pub(super) fn restart(&mut self) {
        let start = self.core.history().start();
        if start.is_in_match() && self.game().is_over() {
            let seed = start.computer().map(|computer| computer.seed);
            let again = Contest::of_match(self.match_unswapped(), seed.unwrap_or_default());
            self.core.begin(again);
        } else {
            self.core.restart();
        }
    }

    pub(super) fn begin_another(&mut self) {
        let (contest, standing) = (self.game(), self.match_unswapped());
        let computer = contest.computer();
        match contest.exercise() {
            Some(exercise) if exercise.puzzle().is_some() => self.begin_next_exercise(),
            // A friendly game may have had other players.
            None if !contest.is_in_match()
                && computer.map(|own| own.level) != standing.opponent =>
            {
                self.begin_game_of(standing.anew_with(computer));
            }
            _ => self.begin_game_of(standing),
        }
    }

    pub(super) fn choose_opponent(&mut self, level: Option<Level>) {
        let contest = self.game().clone();
        self.begin_game_of(contest.match_now().anew(level, Colour::Red));
        self.follow_change();
        let is_under_way = !contest.is_over() && contest.moves().len() > 1;
        if is_under_way && contest.exercise().is_none() {
            let colour = (contest.computer()).map_or(Colour::Red, |old| old.colour.other());
            self.left_behind = Some((colour, contest.moves().to_vec()));
            let text = tr!(
                "This is a new game. The last one can go on with these players, as an assisted game."
            );
            let offer = Offer::new(tr!("Take Over"), FourChoice::TakeOver);
            self.core.show_note(Note::new(text).offering(offer));
        }
    }

    /// The person keeps the colour that they had in the game that was left.
    pub(super) fn take_over(&mut self) {
        if let Some((colour, moves)) = self.left_behind.take() {
            let mut standing = self.game().match_before().clone();
            standing.hosts_colour = colour;
            self.begin_game_of(standing);
            self.core.play_all(&moves);
        }
    }

    pub(super) fn change_sides(&mut self) {
        let mut standing = self.match_unswapped();
        standing.hosts_colour = standing.hosts_colour.other();
        self.begin_game_of(standing);
    }

    pub(super) fn ask_for_names(&mut self) {
        let standing = self.game().match_before();
        self.core.request(Effect::Ask(Dialog::Names {
            names: standing.names.clone(),
            has_guest: standing.opponent.is_none(),
        }));
    }

    pub(super) fn set_names(&mut self, names: Names) {
        let start = self.core.history().start().clone();
        let mut standing = start.match_before().clone();
        standing.names = names;
        self.core.amend_start(start.carrying(standing));
    }
}
