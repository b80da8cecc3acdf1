//! Beginning a game of a match, a new match, or a game that came from elsewhere.

use super::FourController;
use crate::controller::four::input::{FourInput, NamesDialog};
use crate::controller::four::players::{self, chosen_computer};
use crate::controller::game_loop::Table;
use crate::controller::view::{Note, Offer};
use crate::four::{Adjourned, Colour, Column, Computer, FourGame, Level, Match, PlayerNames};
use crate::play::{Game, History};
use crate::text::tr;

/// The match with its game in hand, if that has been moved in.
fn adjourned(history: &History<FourGame>) -> Match {
    let game = history.game();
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

/// The match as it stands, for another game with the colours of this one.
fn unswapped(game: &FourGame) -> Match {
    let mut standing = game.match_now();
    standing.hosts_colour = game.match_before().hosts_colour;
    standing
}

/// The match waits while this game is played.
pub(super) fn begin_beside_match(start: FourGame, table: &mut Table<FourController>) {
    table.begin(start.carrying(adjourned(table.history())));
}

/// With its adjourned game, or else its next.
pub(super) fn go_on_with(mut standing: Match, table: &mut Table<FourController>) {
    let Some(game) = standing.adjourned.take() else {
        return begin_game_of(standing, table);
    };
    table.begin(FourGame::of_match(standing, game.seed));
    for column in game.moves {
        table.play(column);
    }
    if game.is_assisted {
        table.mark_assisted();
    }
}

fn begin_game_of(standing: Match, table: &mut Table<FourController>) {
    let seed = table.new_seed();
    table.begin(FourGame::of_match(standing, seed));
}

/// An empty rack begins a match with its players.
pub(super) fn begin_shared(start: FourGame, moves: &[Column], table: &mut Table<FourController>) {
    if start.exercise().is_some() {
        begin_beside_match(start, table);
    } else if moves.is_empty() {
        let standing = table.game().match_now().anew_with(start.computer());
        table.begin(start.carrying(standing));
    } else {
        begin_beside_match(FourGame::friendly(start.computer()), table);
    }
    table.play_all(moves);
}

/// The person has the next move, since that is what they came to think about.
pub(super) fn begin_friendly(moves: &[Column], table: &mut Table<FourController>) {
    let colour = Colour::to_move_after(moves.len()).other();
    let computer = chosen_computer(table.game()).map(|computer| Computer { colour, ..computer });
    begin_beside_match(FourGame::friendly(computer), table);
    table.play_all(moves);
}

/// A game of the match that is over keeps its place in the score.
pub(super) fn restart(table: &mut Table<FourController>) {
    let start = table.history().start();
    if start.is_in_match() && table.game().is_over() {
        table.begin(FourGame::of_match(unswapped(table.game()), start.seed()));
    } else {
        table.jump(History::restart);
    }
}

/// The players of a friendly game play on, unless that would end a match between others.
pub(super) fn begin_another(table: &mut Table<FourController>) {
    let game = table.game();
    let mut standing = unswapped(game);
    let are_others = game.computer().map(|own| own.level) != standing.opponent;

    if game.exercise().is_none() && are_others && !standing.has_begun() {
        standing = standing.anew_with(game.computer());
    }
    begin_game_of(standing, table);
}

/// A match that is waiting for these very players goes on.
pub(super) fn choose_opponent(level: Option<Level>, table: &mut Table<FourController>) {
    let standing = adjourned(table.history());
    if table.game().is_match_waiting() && standing.opponent == level {
        return go_on_with(standing, table);
    }
    let note = offer_of_way_back(table.game(), standing.clone());
    begin_game_of(standing.anew(level, Colour::Red), table);
    table.note = note;
}

/// For a game and a match that the choice of an opponent puts an end to.
fn offer_of_way_back(game: &FourGame, standing: Match) -> Option<Note> {
    let is_under_way = !game.is_over() && game.moves().len() > 1 && game.exercise().is_none();
    let take_over = is_under_way.then(|| {
        let input = FourInput::TakeOver(game.persons_colour(), game.moves().to_vec());
        Offer::new(tr!("Take Over"), input)
    });
    if standing.score.games() == 0 {
        let text = tr!("This is a new game. The last one can go on with these players.");
        return Some(Note::new(text).offering(take_over?));
    }
    let text = tr!(
        "This is a new match. The last one stood at {score}.",
        score = players::score(&standing)
    );
    let back = Offer::new(tr!("Back to That Match"), FourInput::ReturnTo(standing));
    Some(Note {
        other_offer: take_over,
        ..Note::new(text).offering(back)
    })
}

pub(super) fn take_over(colour: Colour, moves: &[Column], table: &mut Table<FourController>) {
    let mut standing = table.game().match_before().clone();
    standing.hosts_colour = colour;
    begin_game_of(standing, table);
    table.play_all(moves);
}

pub(super) fn change_sides(table: &mut Table<FourController>) {
    let mut standing = unswapped(table.game());
    standing.hosts_colour = standing.hosts_colour.other();
    begin_game_of(standing, table);
}

pub(super) fn ask_for_names(table: &mut Table<FourController>) {
    let standing = table.game().match_before();
    table.ask(NamesDialog {
        names: standing.names.clone(),
        has_guest: standing.opponent.is_none(),
    });
}

pub(super) fn set_names(names: PlayerNames, table: &mut Table<FourController>) {
    let start = table.history().start().clone();
    let mut standing = start.match_before().clone();
    standing.names = names;
    table.amend_start(start.carrying(standing));
}
