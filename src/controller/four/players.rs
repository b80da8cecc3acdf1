//! Who is playing, and how their match stands, in words.

use super::words;
use crate::controller::view::Progress;
use crate::four::{Colour, Computer, FourGame, Level, Match, Strength};
use crate::play::Game;
use crate::text::{tr, trn};

/// The computer that the player chose, which the defender of an exercise is not.
pub(super) fn chosen_computer(game: &FourGame) -> Option<Computer> {
    game.computer().filter(|_| game.exercise().is_none())
}

pub(super) fn opponent_title(level: Option<Level>) -> &'static str {
    level.map_or(tr!("Two Players"), Level::title)
}

fn host(standing: &Match) -> &str {
    match (standing.names.host(), standing.opponent) {
        ("", None) => tr!("Host"),
        ("", Some(_)) => tr!("You"),
        (name, _) => name,
    }
}

fn guest(standing: &Match) -> &str {
    match (standing.names.guest(), standing.opponent) {
        (_, Some(level)) => level.title(),
        ("", None) => tr!("Guest"),
        (name, None) => name,
    }
}

/// The name that the person with this colour typed, if any.
pub(super) fn given_name(game: &FourGame, colour: Colour) -> Option<&str> {
    let standing = game.match_before();
    let name = if colour == standing.hosts_colour {
        standing.names.host()
    } else if standing.opponent.is_none() {
        standing.names.guest()
    } else {
        ""
    };
    Some(name).filter(|name| !name.is_empty() && game.is_in_match())
}

/// Until someone has a name or a game is over, the players are just Red and Black.
fn shows_match(game: &FourGame) -> bool {
    let is_named = |colour| given_name(game, colour).is_some();
    let has_begun = game.is_in_match() && game.match_now().score.games() > 0;
    has_begun || is_named(Colour::Red) || is_named(Colour::Black)
}

/// Who has this colour, and their wins.
pub(super) fn chip(game: &FourGame, colour: Colour) -> String {
    let now = game.match_now();
    if game
        .exercise()
        .is_some_and(|exercise| exercise.solver() == colour)
    {
        tr!("You").into()
    } else if !shows_match(game) {
        words::name(colour).into()
    } else if colour == game.match_before().hosts_colour {
        format!("{} · {}", host(&now), now.score.host)
    } else {
        format!("{} · {}", guest(&now), now.score.guest)
    }
}

/// Once colours no longer say it all.
pub(super) fn whose_turn(game: &FourGame) -> Option<String> {
    let standing = game.match_before();
    if !shows_match(game) || game.is_over() || game.is_computers_turn() {
        None
    } else if standing.opponent.is_some() {
        Some(tr!("Your turn.").into())
    } else if game.board().to_move() == standing.hosts_colour {
        Some(tr!("{name}’s turn.", name = host(standing)))
    } else {
        Some(tr!("{name}’s turn.", name = guest(standing)))
    }
}

fn ties(standing: &Match) -> Option<String> {
    let ties = usize::from(standing.score.ties);
    (ties > 0).then(|| trn!("{n} tie", "{n} ties", ties))
}

fn joined(parts: [Option<String>; 2]) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// "Ana 2–1 Ben · 1 tie".
pub(super) fn score(standing: &Match) -> String {
    let host = host(standing);
    let guest = guest(standing);
    let score = standing.score;
    let wins = format!("{host} {}–{} {guest}", score.host, score.guest);
    joined([Some(wins), ties(standing)])
}

pub(super) fn progress(game: &FourGame) -> Progress {
    let level = game.computer().map(|computer| computer.level);
    let now = game.match_now();
    let mut progress = Progress {
        mode: opponent_title(level).into(),
        ..Progress::default()
    };
    if let Some(Level::Adaptive(strength)) = level {
        progress.count = tr!("Strength {n}", n = strength.number());
        progress.tooltip = about_strength(strength);
    }
    if shows_match(game) {
        let game = tr!("Game {n}", n = game.match_before().score.games() + 1);
        progress.mode = joined([Some(game), ties(&now)]);
        progress.score = Some(score(&now));
    } else if !game.is_in_match() && now.score.games() > 0 {
        progress.count = tr!("Not in the match").into();
    }
    progress
}

pub(super) fn about_strength(strength: Strength) -> String {
    let n = strength.number();
    let most = Strength::MOST;
    let (weaker, stronger) = strength.between();
    let weaker = weaker.title();
    let stronger = stronger.title();
    if weaker == stronger {
        tr!("Strength {n} of {most}, like {weaker}.", n, most, weaker)
    } else {
        tr!(
            "Strength {n} of {most}, between {weaker} and {stronger}.",
            n,
            most,
            weaker,
            stronger
        )
    }
}

/// For the card of a game that counts.
pub(super) fn after_game(game: &FourGame) -> Vec<String> {
    let now = game.match_now();
    let mut lines = Vec::from_iter(game.is_in_match().then(|| score(&now)));
    if now.opponent != game.match_before().opponent {
        let n = now.adaptive_strength().number();
        lines.push(tr!("Next it plays at strength {n}.", n));
    }
    lines
}
