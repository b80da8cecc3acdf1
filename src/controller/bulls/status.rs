//! What the window says about a run.

use super::coach::Survey;
use super::result;
use crate::bulls::{
    Attempt, Bull, Escape, Grade, Hint, Level, Move, Outcome, Parameters, Run, Terrain,
};
use crate::controller::view::{Status, words};
use crate::geometry::Direction;
use crate::text::{tr, trn};

pub(super) fn status(attempt: &Attempt, survey: Option<&Survey>) -> Status {
    let run = &attempt.run;
    let is_editing = matches!(run.last_move(), Some(Move::Toggle(_)));
    let is_fresh = run.last_move().is_none();
    // Streets that were dealt at a level are as hard as that level, and need no second verdict.
    let needs_verdict = dealt_level(attempt).is_none() && (is_editing || is_fresh);
    let mut headline = headline(run);
    let detail = match attempt.leg {
        _ if run.outcome() != Outcome::Running => String::new(),
        Some(leg) if !attempt.is_edited() && is_fresh => {
            headline = leg.title().into();
            leg.lesson().into()
        }
        Some(_) if !attempt.is_edited() => String::new(),
        _ if needs_verdict => survey.map_or(tr!("Judging the streets…"), verdict).into(),
        _ if is_fresh => chase(run.parameters()),
        _ => String::new(),
    };
    Status { headline, detail }
}

fn dealt_level(attempt: &Attempt) -> Option<Level> {
    Level::of(attempt.run.parameters()).filter(|_| attempt.is_dealt && !attempt.is_edited())
}

/// What kind of run this is, in a word or two.
pub(super) fn mode(attempt: &Attempt) -> String {
    let size = attempt.run.streets().size();
    match (attempt.leg, dealt_level(attempt)) {
        _ if attempt.is_edited() => tr!("Edited").into(),
        (Some(leg), _) => leg.title().into(),
        (None, Some(level)) if result::level(attempt).is_some() => level.title().into(),
        (None, Some(level)) => format!("{}, {}×{}", level.title(), size.rows, size.cols),
        (None, None) => tr!("Custom").into(),
    }
}

/// "3 bulls, twice as fast as you. Head start: 5."
pub(super) fn chase(parameters: Parameters) -> String {
    let pace = match parameters.speed {
        1 => tr!("as fast as you").into(),
        2 => tr!("twice as fast as you").into(),
        speed => tr!("{speed} times as fast as you", speed),
    };
    trn!(
        "{n} bull, {pace}. Head start: {moves}.",
        "{n} bulls, {pace}. Head start: {moves}.",
        parameters.bulls,
        pace,
        moves = parameters.head_start
    )
}

fn verdict(survey: &Survey) -> &'static str {
    let Grade { beeline, careful } = survey.grade;
    match survey.escape {
        Escape::Impossible => tr!("From the start, there is no escape."),
        Escape::Unknown => tr!("From the start, no escape was found."),
        Escape::Found(_) if beeline > 0.65 => tr!("These streets are very easy."),
        Escape::Found(_) if careful >= 0.88 => tr!("These streets are easy."),
        Escape::Found(_) if careful >= 0.72 => tr!("These streets are fair."),
        Escape::Found(_) if careful >= 0.48 => tr!("These streets are hard."),
        Escape::Found(_) => tr!("These streets are very hard."),
    }
}

/// `go` puts a step into words.
pub(super) fn hint(hint: &Hint, go: fn(Direction) -> &'static str) -> Status {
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
    let (streets, runner, turns) = (run.streets(), run.map().runner(), run.turns());
    let watchers = run
        .map()
        .bulls()
        .iter()
        .filter(|bull| bull.sees(runner, streets));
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
        (_, None) => tr!("Run for the bullring!").into(),
        _ if run.free_moves() > 0 => trn!(
            "{n} free move left.",
            "{n} free moves left.",
            run.free_moves()
        ),
        _ if turns == run.parameters().head_start => tr!("The bulls are loose!").into(),
        _ => match watchers.count() {
            0 => tr!("No bull can see you.").into(),
            seen_by => trn!("{n} bull sees you!", "{n} bulls see you!", seen_by),
        },
    }
}

/// What the eye takes in at a glance.
pub(super) fn surroundings(run: &Run) -> String {
    let (streets, runner) = (run.streets(), run.map().runner());
    let bulls = run.map().bulls().iter().map(Bull::position);
    let nearest = bulls.min_by_key(|&bull| runner.distance_to(bull));
    let danger = match nearest {
        Some(bull) if run.turns() > 0 => tr!(
            "Nearest bull: {offset}.",
            offset = words::offset(runner, bull)
        ),
        _ => tr!("Use the arrow keys.").into(),
    };
    let exit = tr!(
        "Exit: {offset}.",
        offset = words::offset(runner, streets.exit())
    );
    let ways = words::open_ways(|way| streets.step(runner, way).is_some());
    [danger, exit, ways].join(" ")
}
