//! Beginning a game of a match, a new match, or a game that came from elsewhere.

use super::FourController;
use crate::controller::four::input::FourInput;
use crate::controller::four::players::players_against;
use crate::controller::game_loop::Table;
use crate::controller::view::{Note, Offer};
use crate::four::{
    Adjourned, Colour, Column, Computer, FourGame, Level, Match, Players, read_moves,
};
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
    standing.players.hosts_colour = game.match_before().players.hosts_colour;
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

pub(super) fn begin_game_of(standing: Match, table: &mut Table<FourController>) {
    let seed = table.new_seed();
    table.begin(FourGame::of_match(standing, seed));
}

/// An empty rack begins a match with its players.
pub(super) fn begin_shared(start: FourGame, moves: &[Column], table: &mut Table<FourController>) {
    if start.exercise().is_some() {
        begin_beside_match(start, table);
    } else if moves.is_empty() {
        let standing = anew_against(start.computer(), table);
        table.begin(start.carrying(standing));
    } else {
        begin_beside_match(FourGame::friendly(start.computer()), table);
    }
    table.play_all(moves);
}

fn anew_against(computer: Option<Computer>, table: &Table<FourController>) -> Match {
    let standing = adjourned(table.history());
    let level = computer.map(|computer| computer.level);
    standing.anew(Players {
        hosts_colour: Players::with(computer).hosts_colour,
        ..players_against(level, &standing, &table.records().rivalries)
    })
}

/// Nobody here has played a game that these moves finish, so it does not count.
pub(super) fn play_given(moves: &str, table: &mut Table<FourController>) {
    let counts = table.game().is_in_match() && !table.game().is_over();
    table.play_read(read_moves(moves));
    let game = table.game();
    if counts && game.is_over() {
        table
            .amend_start(FourGame::friendly(game.computer()).carrying(game.match_before().clone()));
    }
}

/// The person has the next move, since that is what they came to think about.
pub(super) fn begin_friendly(
    moves: &[Column],
    level: Option<Level>,
    table: &mut Table<FourController>,
) {
    let level = level.or(table.game().match_before().players.opponent);
    let computer = level.map(|level| Computer {
        level,
        colour: Colour::to_move_after(moves.len()).other(),
        seed: table.new_seed(),
    });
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

/// The players of a friendly game play on, unless a match is waiting.
pub(super) fn begin_another(table: &mut Table<FourController>) {
    let game = table.game();
    let mut standing = unswapped(game);
    let are_others = game.computer().map(|own| own.level) != standing.players.opponent;

    if game.exercise().is_none() && are_others && !standing.has_begun() {
        standing = anew_against(game.computer(), table);
    }
    go_on_with(standing, table);
}

pub(super) fn begin_match(players: Players, table: &mut Table<FourController>) {
    let game = table.game();
    let standing = adjourned(table.history());
    if standing.players.pair() == players.pair() {
        if game.is_over() || !game.is_in_match() {
            go_on_with(standing, table);
        }
    } else if let Some(theirs) = standing.resumed_by(&players) {
        go_on_with(theirs, table);
    } else {
        let note = offer_to_take_over(game);
        begin_game_of(standing.anew(players), table);
        table.note = note;
    }
}

/// For a game that is left for other players.
fn offer_to_take_over(game: &FourGame) -> Option<Note> {
    let is_under_way = !game.is_over() && game.moves().len() > 1 && game.exercise().is_none();
    let input = FourInput::TakeOver(game.persons_colour(), game.moves().to_vec());
    let note = Note::new(tr!(
        "This is a new game. The last one can go on with these players."
    ));
    is_under_way.then(|| note.offering(Offer::new(tr!("Take Over"), input)))
}

pub(super) fn take_over(colour: Colour, moves: &[Column], table: &mut Table<FourController>) {
    let mut standing = table.game().match_before().clone();
    standing.players.hosts_colour = colour;
    standing.take_over(moves);
    begin_game_of(standing, table);
    table.play_all(moves);
}

pub(super) fn change_sides(table: &mut Table<FourController>) {
    let mut standing = unswapped(table.game());
    standing.players.hosts_colour = standing.players.hosts_colour.other();
    begin_game_of(standing, table);
}
