//! What the window says about a run.

use crate::bulls::{Bull, Move, Outcome, Run, Terrain};
use crate::text::{tr, trn};
use crate::ui::words::{self, Status};

pub(super) fn status(run: &Run) -> Status {
    Status {
        headline: headline(run),
        detail: match run.outcome() {
            Outcome::Running => surroundings(run),
            Outcome::Escaped => tr!("Run these streets again, or deal new ones.").into(),
            Outcome::Gored => tr!("Undo to try another way, or press Run.").into(),
        },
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

fn surroundings(run: &Run) -> String {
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
