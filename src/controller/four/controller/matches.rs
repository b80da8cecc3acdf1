//! Beginning a game of a match, a new match, or a game that came from elsewhere.

use super::FourController;
use crate::controller::four::players::{self, chosen_computer};
use crate::controller::shared::{Dialog, Effect};
use crate::controller::view::{FourChoice, Note, Offer};
use crate::four::{Adjourned, Colour, Column, Computer, FourGame, Level, Match, PlayerNames};
use crate::play::Game;
use crate::text::tr;

/// What the choice of an opponent has put an end to, while that can still be taken back.
pub(super) struct LeftBehind {
    standing: Match,
    /// The person's colour and the moves, in a game that the new opponent could take over.
    game: Option<(Colour, Vec<Column>)>,
}

impl FourController {
    /// With its game in hand, if that has been moved in.
    fn match_adjourned(&self) -> Match {
        let (game, history) = (self.game(), self.core.history());
        let mut standing = game.match_now();
        if game.is_in_match() && !game.is_over() && !game.moves().is_empty() {
            standing.adjourned = Some(Adjourned {
                moves: game.moves().to_vec(),
                seed: game.seed(),
                is_assisted: history.is_assisted(),
            });
        }
        standing
    }

    /// The match waits while this game is played.
    pub(super) fn begin_beside_match(&mut self, start: FourGame) {
        self.core.begin(start.carrying(self.match_adjourned()));
    }

    /// With its adjourned game, or else its next.
    pub(super) fn go_on_with(&mut self, mut standing: Match) {
        let Some(game) = standing.adjourned.take() else {
            return self.begin_game_of(standing);
        };
        self.core.begin(FourGame::of_match(standing, game.seed));
        for column in game.moves {
            self.core.play(column);
        }
        if game.is_assisted {
            self.core.mark_assisted();
        }
    }

    pub(super) fn begin_game_of(&mut self, standing: Match) {
        let seed = self.core.new_seed();
        self.core.begin(FourGame::of_match(standing, seed));
    }

    /// An empty rack begins a match with its players.
    pub(super) fn begin_shared(&mut self, start: FourGame, moves: &[Column]) {
        if start.exercise().is_some() {
            self.begin_beside_match(start);
        } else if moves.is_empty() {
            let standing = self.game().match_now().anew_with(start.computer());
            self.core.begin(start.carrying(standing));
        } else {
            self.begin_beside_match(FourGame::friendly(start.computer()));
        }
        self.core.play_all(moves);
    }

    /// The person has the next move, since that is what they came to think about.
    pub(super) fn begin_friendly(&mut self, moves: &[Column]) {
        let colour = Colour::to_move_after(moves.len()).other();
        let computer = chosen_computer(self.game()).map(|computer| Computer { colour, ..computer });
        self.begin_beside_match(FourGame::friendly(computer));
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
            let again = FourGame::of_match(self.match_unswapped(), start.seed());
            self.core.begin(again);
        } else {
            self.core.restart();
        }
    }

    pub(super) fn begin_another(&mut self) {
        let (game, standing) = (self.game(), self.match_unswapped());
        // The players of a friendly game play on, unless that would end a match between others.
        let computer = game.computer();
        let are_others = computer.map(|own| own.level) != standing.opponent;
        let is_match_waiting = standing.score.games() > 0 || standing.adjourned.is_some();
        match game.exercise() {
            Some(exercise) if exercise.puzzle().is_some() => self.begin_next_exercise(),
            None if are_others && !is_match_waiting => {
                self.begin_game_of(standing.anew_with(computer));
            }
            _ => self.begin_game_of(standing),
        }
    }

    pub(super) fn choose_opponent(&mut self, level: Option<Level>) {
        let (game, standing) = (self.game().clone(), self.match_adjourned());
        self.begin_game_of(standing.anew(level, Colour::Red));
        self.follow_change();
        let is_under_way = !game.is_over() && game.moves().len() > 1;
        let game = (is_under_way && game.exercise().is_none())
            .then(|| (game.persons_colour(), game.moves().to_vec()));
        let take_over = Offer::new(tr!("Take Over"), FourChoice::TakeOver);
        if standing.score.games() > 0 {
            let text = tr!(
                "This is a new match. The last one stood at {score}.",
                score = players::score(&standing)
            );
            let mut note = Note::new(text)
                .offering(Offer::new(tr!("Back to That Match"), FourChoice::LastMatch));
            note.other_offer = game.is_some().then_some(take_over);
            self.core.show_note(note);
        } else if game.is_some() {
            let text = tr!(
                "This is a new game. The last one can go on with these players, as an assisted game."
            );
            self.core.show_note(Note::new(text).offering(take_over));
        }
        self.left_behind = Some(LeftBehind { standing, game });
    }

    /// The person keeps the colour that they had in the game that was left.
    pub(super) fn take_over(&mut self) {
        if let Some((colour, moves)) = self.left_behind.take().and_then(|left| left.game) {
            let mut standing = self.game().match_before().clone();
            standing.hosts_colour = colour;
            self.begin_game_of(standing);
            self.core.play_all(&moves);
        }
    }

    pub(super) fn return_to_last_match(&mut self) {
        if let Some(left) = self.left_behind.take() {
            self.go_on_with(left.standing);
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

    pub(super) fn set_names(&mut self, names: PlayerNames) {
        let start = self.core.history().start().clone();
        let mut standing = start.match_before().clone();
        standing.names = names;
        self.core.amend_start(start.carrying(standing));
    }
}
