//! Who is playing, and how their score stands, in words.

use super::panel::Seat;
use super::words;
use crate::controller::view::{Face, Progress};
use crate::four::{Colour, FourGame, Level, Match, PlayerNames, Players, Rivalries, Strength};
use crate::play::Game;
use crate::text::{tr, trn};

/// Who is taken to play when only the opponent has been chosen. The computer meets whoever played
/// a computer last, and not one of two people who happen to have had the last match.
pub(super) fn players_against(
    level: Option<Level>,
    standing: &Match,
    rivalries: &Rivalries,
) -> Players {
    let in_hand = [&standing.players].into_iter();
    let earlier = rivalries.recent().filter(|_| level.is_some());
    let mut known = in_hand.chain(earlier);
    let alike = known.find(|players| players.opponent.is_some() == level.is_some());
    Players::new(
        alike.map_or_else(PlayerNames::default, |players| players.names.clone()),
        level,
    )
}

pub(super) fn face(level: Level) -> Face {
    Face {
        class: match level {
            Level::Beginner => "face-beginner",
            Level::Easy => "face-easy",
            Level::Medium => "face-medium",
            Level::Hard => "face-hard",
            Level::Perfect => "face-perfect",
            Level::Adaptive(_) => "face-adaptive",
        },
        initial: level.character().chars().next().unwrap_or_default(),
    }
}

/// Those of a match, once someone has a name or they have a score. Until then they are just Red
/// and Black.
fn rivals<'a>(game: &'a FourGame, rivalries: &Rivalries) -> Option<&'a Players> {
    let players = &game.match_before().players;
    let are_known = players.are_named() || rivalries.score(players).games() > 0;
    (game.is_in_match() && are_known).then_some(players)
}

pub(super) fn seat(game: &FourGame, colour: Colour, rivalries: &Rivalries) -> Seat {
    let players = game.players();
    let computer = players
        .as_ref()
        .and_then(|players| players.computer_with(colour));
    let name = if let Some(players) = rivals(game, rivalries) {
        let score = rivalries.score(players);
        let wins = if colour == players.hosts_colour {
            score.host
        } else {
            score.guest
        };
        format!("{} · {wins}", players.name_of(colour))
    } else if let Some(level) = computer {
        level.character().into()
    } else if game.computer().is_some() && colour == game.persons_colour() {
        tr!("You").into()
    } else {
        words::name(colour).into()
    };
    Seat {
        name,
        face: computer.map(face),
    }
}

/// Once colours no longer say it all.
pub(super) fn whose_turn(game: &FourGame, rivalries: &Rivalries) -> Option<String> {
    let players = rivals(game, rivalries)?;
    if game.is_over() || game.is_computers_turn() {
        None
    } else if players.opponent.is_some() {
        Some(tr!("Your turn.").into())
    } else {
        Some(tr!(
            "{name}’s turn.",
            name = players.name_of(game.board().to_move())
        ))
    }
}

/// "Ana and Ben".
pub(super) fn pair(players: &Players) -> String {
    let [host, guest] =
        [players.hosts_colour, players.hosts_colour.other()].map(|colour| players.title_of(colour));
    tr!("{host} and {guest}", host, guest)
}

/// "Ana 2–1 Ben · 1 tie".
pub(super) fn score(players: &Players, rivalries: &Rivalries) -> String {
    let score = rivalries.score(players);
    let wins = format!(
        "{} {}–{} {}",
        players.host(),
        score.host,
        score.guest,
        players.guest()
    );
    match score.ties {
        0 => wins,
        ties => format!("{wins} · {}", trn!("{n} tie", "{n} ties", ties as usize)),
    }
}

pub(super) fn progress(game: &FourGame, rivalries: &Rivalries) -> Progress {
    let level = game.computer().map(|computer| computer.level);
    let mut progress = Progress {
        mode: level.map_or(tr!("Two Players"), Level::title).into(),
        ..Progress::default()
    };
    if let Some(Level::Adaptive(strength)) = level {
        progress.count = tr!("Strength {n}", n = strength.number());
        progress.tooltip = about_strength(strength);
    }
    if let Some(players) = rivals(game, rivalries) {
        let score = score(players, rivalries);
        progress.score = Some(match level {
            Some(level) => format!("{score} · {}", level.title()),
            None => score,
        });
        if level.is_none() {
            let games = rivalries.score(players).games() + usize::from(!game.is_over());
            progress.mode = tr!("Game {n}", n = games);
        }
    } else if !game.is_in_match() && game.match_now().has_begun() {
        progress.count = tr!("Not in the match").into();
    }
    progress
}

fn about_strength(strength: Strength) -> String {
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
pub(super) fn after_game(game: &FourGame, rivalries: &Rivalries) -> Vec<String> {
    let now = game.match_now();
    let mut lines = Vec::from_iter(
        game.is_in_match()
            .then(|| score(&now.players, rivalries) + "."),
    );
    if now.players.opponent != game.match_before().players.opponent {
        let n = now.adaptive_strength().number();
        lines.push(tr!("Next it plays at strength {n}.", n));
    }
    lines
}
