//! What the window says about a run.

use crate::bulls::{
    Bull, BullsGame, Escape, Grade, Hint, Move, Origin, Outcome, Parameters, Run, RunSetUp, Survey,
    Terrain,
};
use crate::controller::view::{Status, words};
use crate::geometry::{Direction, Size};
use crate::text::{file_stem, tr, trn};

pub(super) fn status(game: &BullsGame, survey: Option<&Survey>) -> Status {
    let run = &game.run;
    let is_editing = run.last_move().is_some_and(Move::is_edit);
    let is_fresh = run.last_move().is_none();
    // Streets that were dealt at a level are as hard as that level, and need no second verdict.
    let needs_verdict = dealt_at_level(game).is_none() && (is_editing || is_fresh);
    let mut headline = headline(run);
    let mut detail = match game.built_in() {
        _ if run.outcome() != Outcome::Running => String::new(),
        Some(level) if !game.is_edited() => {
            if is_fresh {
                headline = level.title();
            }
            String::new()
        }
        _ if needs_verdict => survey
            .map_or(tr!("Judging the streets…"), |survey| verdict(run, survey))
            .into(),
        _ if is_fresh && run.is_lure() => tr!("Every way out is watched.").into(),
        _ if is_fresh => chase(run.parameters(), run.map().strays().count()),
        _ => String::new(),
    };
    if is_fresh && let Some(byline) = words::byline(&game.credits) {
        detail = format!("{byline}. {detail}");
    }
    // Nobody expects one in a lure.
    let moves = run.parameters().head_start;
    if is_fresh && run.is_lure() && moves > 0 {
        detail = format!("{detail} {}", tr!("Head start: {moves}.", moves));
    }
    Status { headline, detail }
}

fn dealt_at_level(game: &BullsGame) -> Option<RunSetUp> {
    game.dealt_as()
        .filter(|dealt| dealt.has_numbers_of_level() && !game.is_edited())
}

/// What kind of run this is, in a word or two.
pub(in crate::controller) fn mode(game: &BullsGame) -> String {
    match game.origin {
        _ if game.is_edited() => tr!("Edited").into(),
        Origin::Trial => tr!("Play test").into(),
        Origin::Dealt(dealt) if dealt.counts_for_level() => dealt.mode.title_at(dealt.level),
        Origin::Dealt(dealt) if dealt.has_numbers_of_level() => {
            let Size { rows, cols } = dealt.size;
            format!("{}, {rows}×{cols}", dealt.mode.title_at(dealt.level))
        }
        _ => match (game.credits.title(), &game.origin) {
            (Some(title), _) => title.into(),
            (None, Origin::File(path)) => file_stem(path),
            (None, _) => tr!("Custom").into(),
        },
    }
}

/// "3 bulls, twice as fast as you. Head start: 5."
pub(super) fn chase(parameters: Parameters, strays: usize) -> String {
    let pace = match parameters.speed {
        1 => tr!("as fast as you").into(),
        2 => tr!("twice as fast as you").into(),
        speed => tr!("{speed} times as fast as you", speed),
    };
    let mut bulls = trn!("{n} bull", "{n} bulls", parameters.bulls);
    if strays > 0 {
        bulls = trn!(
            "{bulls} and {n} stray",
            "{bulls} and {n} strays",
            strays,
            bulls
        );
    }
    tr!(
        "{bulls}, {pace}. Head start: {moves}.",
        bulls,
        pace,
        moves = parameters.head_start
    )
}

pub(in crate::controller) fn verdict(run: &Run, survey: &Survey) -> &'static str {
    match (&survey.escape, &survey.grade) {
        (Escape::Impossible, _) => tr!("From the start, there is no escape."),
        (Escape::Unknown, _) => tr!("From the start, no escape was found."),
        (Escape::Found(_), Some(grade)) => odds(grade),
        _ if run.streets().has_unseen_route() => tr!("There is a way out that no stray sees."),
        _ => tr!("Every way out is watched."),
    }
}

fn odds(grade: &Grade) -> &'static str {
    match grade.careful {
        _ if grade.beeline > 0.65 => tr!("These streets are very easy."),
        0.88.. => tr!("These streets are easy."),
        0.72.. => tr!("These streets are fair."),
        0.48.. => tr!("These streets are hard."),
        _ => tr!("These streets are very hard."),
    }
}

/// `go` puts a step into words.
pub(super) fn hint(hint: &Hint, game: &BullsGame, go: fn(Direction) -> &'static str) -> Status {
    let (headline, detail) = match hint {
        Hint::Route(route) => (
            match route.first() {
                Some(&Move::Step(way)) => go(way),
                _ => tr!("Wait a turn."),
            },
            trn!(
                "You can be out in {n} move.",
                "You can be out in {n} moves.",
                route.len()
            ),
        ),
        Hint::GoBack { .. } => (tr!("No escape found from here."), String::new()),
        Hint::Hopeless if game.has_fixed_walls() => {
            (tr!("No escape found from here."), String::new())
        }
        Hint::Hopeless => (
            tr!("No escape found from here."),
            tr!("Clear a wall, or deal new streets.").into(),
        ),
    };
    Status {
        headline: headline.into(),
        detail,
    }
}

fn headline(run: &Run) -> String {
    let streets = run.streets();
    let runner = run.map().runner();
    let turns = run.turns();
    match (run.outcome(), run.last_move()) {
        (Outcome::Escaped, _) => trn!(
            "You escaped in {n} move!",
            "You escaped in {n} moves!",
            turns
        ),
        (Outcome::Gored, _) => trn!(
            "You were gored on move {n}.",
            "You were gored on move {n}.",
            turns
        ),
        _ if !streets.leads_to_exit(runner) => tr!("No way leads to the bullring.").into(),
        (_, Some(Move::Toggle(square))) => match streets.terrain(square) {
            Terrain::Wall => tr!("Wall built.").into(),
            _ => tr!("Wall cleared.").into(),
        },
        (_, Some(Move::ToggleStray(square))) => match streets.terrain(square) {
            Terrain::StrayHome if run.map().bulls_on(square) > 0 => tr!("Stray placed.").into(),
            _ => tr!("Stray removed.").into(),
        },
        (_, None) if run.is_lure() => tr!("Draw the strays away!").into(),
        (_, None) => tr!("Run for the bullring!").into(),
        _ if run.free_moves() > 0 => trn!(
            "{n} free move left.",
            "{n} free moves left.",
            run.free_moves()
        ),
        _ if turns == run.parameters().head_start => tr!("The bulls are loose!").into(),
        _ => who_sees_him(run),
    }
}

fn who_sees_him(run: &Run) -> String {
    let sees_him = |bull: &&Bull| bull.sees(run.map().runner(), run.streets());
    let all = run.map().bulls().iter().filter(sees_him).count();
    let strays = run.map().strays().filter(sees_him).count();
    match all {
        0 if run.is_lure() => tr!("No stray can see you.").into(),
        0 => tr!("No bull can see you.").into(),
        _ if all == strays => trn!("{n} stray sees you!", "{n} strays see you!", strays),
        _ => trn!("{n} bull sees you!", "{n} bulls see you!", all),
    }
}

/// What the eye takes in at a glance.
pub(super) fn surroundings(run: &Run) -> String {
    let streets = run.streets();
    let runner = run.map().runner();
    let nearest = |is_stray: bool| {
        let bulls = run
            .map()
            .bulls()
            .iter()
            .filter(|bull| bull.is_stray() == is_stray);
        let nearest = bulls
            .map(Bull::position)
            .min_by_key(|&bull| runner.distance_to(bull));
        nearest.map(|bull| words::offset(runner, bull))
    };
    let herd = match run.turns() {
        0 => Some(tr!("Use the arrow keys.").into()),
        _ => nearest(false).map(|offset| tr!("Nearest bull: {offset}.", offset)),
    };
    let stray = nearest(true).map(|offset| tr!("Nearest stray: {offset}.", offset));
    let exit = tr!(
        "Exit: {offset}.",
        offset = words::offset(runner, streets.exit())
    );
    let ways = words::open_ways(|way| streets.step(runner, way).is_some());
    let sentences = herd.into_iter().chain(stray).chain([exit, ways]);
    sentences.collect::<Vec<_>>().join(" ")
}
