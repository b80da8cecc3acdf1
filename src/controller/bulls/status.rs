//! What the window says about a run.

use super::coach::Survey;
use crate::bulls::{Attempt, Bull, Escape, Grade, Hint, Level, Move, Outcome, Run, Terrain};
use crate::controller::view::{Status, words};
use crate::play::Finish;
use crate::text::{tr, trn};

pub(super) fn status(attempt: &Attempt, survey: Option<&Survey>, finish: Option<Finish>) -> Status {
    let run = &attempt.run;
    let is_editing = matches!(run.last_move(), Some(Move::Toggle(_)));
    let is_fresh = run.last_move().is_none();
    let is_unusual = attempt.is_edited
        || Level::of(run.parameters()).is_none()
        || survey.is_some_and(|survey| survey.par().is_none());
    let mut headline = headline(run);
    let detail = match (run.outcome(), attempt.leg) {
        (Outcome::Escaped, _) => finish
            .map(|finish| words::against_par(&finish))
            .unwrap_or_default(),
        (Outcome::Gored, _) => tr!("Undo to try another way, or press Run.").into(),
        (_, Some(leg)) if is_fresh && !attempt.is_edited => {
            headline = leg.title().into();
            leg.lesson().into()
        }
        _ if is_editing || (is_fresh && is_unusual) => {
            survey.map_or_else(|| tr!("Judging the streets…").into(), judged)
        }
        _ => surroundings(run),
    };
    Status { headline, detail }
}

fn judged(survey: &Survey) -> String {
    let Grade { beeline, careful } = survey.grade;
    let verdict = match survey.escape {
        Escape::Impossible => return tr!("From the start, there is no escape.").into(),
        Escape::Unknown => return tr!("From the start, no escape was found.").into(),
        Escape::Found(_) if beeline > 0.65 => tr!("These streets are very easy."),
        Escape::Found(_) if careful >= 0.88 => tr!("These streets are easy."),
        Escape::Found(_) if careful >= 0.72 => tr!("These streets are fair."),
        Escape::Found(_) if careful >= 0.48 => tr!("These streets are hard."),
        Escape::Found(_) => tr!("These streets are very hard."),
    };
    format!("{verdict} {}", survey.grade)
}

pub(super) fn hint(hint: &Hint, turns_now: usize) -> Status {
    let (headline, detail) = match hint {
        Hint::Route(route) => (
            match route.first() {
                Some(&Move::Step(way)) => words::go(way),
                _ => tr!("Wait a turn."),
            },
            trn!(
                "You can be out in {n} move.",
                "You can be out in {n} moves.",
                route.len()
            ),
        ),
        Hint::GoBack { turns, .. } if *turns == turns_now => (
            tr!("No escape found from here."),
            tr!("There was one before the walls changed.").into(),
        ),
        Hint::GoBack { turns, .. } => (
            tr!("No escape found from here."),
            tr!("There was one after move {turns}.", turns),
        ),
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
            Terrain::Wall => tr!("Wall built at {square}.", square),
            _ => tr!("Wall cleared at {square}.", square),
        },
        (_, None) => match Level::of(run.parameters()) {
            Some(level) => tr!("{level}. Run for the bullring!", level = level.title()),
            None => tr!("Run for the bullring!").into(),
        },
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

pub(super) fn surroundings(run: &Run) -> String {
    let (streets, runner) = (run.streets(), run.map().runner());
    let bulls = run.map().bulls().iter().map(Bull::position);
    let nearest = bulls.min_by_key(|&bull| runner.distance_to(bull));
    let danger = match nearest {
        Some(bull) if run.turns() > 0 => tr!(
            "Nearest bull: {offset}.",
            offset = words::offset(runner, bull)
        ),
        _ => trn!(
            "Use the arrow keys. Head start: {n} move.",
            "Use the arrow keys. Head start: {n} moves.",
            run.free_moves()
        ),
    };
    let exit = tr!(
        "Exit: {offset}.",
        offset = words::offset(runner, streets.exit())
    );
    let ways = words::open_ways(|way| streets.step(runner, way).is_some());
    [danger, exit, ways].join(" ")
}
