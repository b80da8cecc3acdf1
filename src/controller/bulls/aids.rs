//! Marks that coach: what the bulls see, can reach and remember, hints, forecasts and routes.

use std::collections::BTreeSet;

use super::pointer::move_to;
use crate::bulls::{Move, Outcome, Run};
use crate::controller::view::{Cell, Class, Layer, Piece, sash, way_class};
use crate::geometry::{Direction, Grid, Position};
use crate::play::Game;
use crate::text::tr;

/// Marks a square once, and only if no bull stands on it.
fn mark(cell: &mut Cell, class: Class, thing: &'static str) {
    if !cell.has(class) && !cell.has("bull") {
        cell.add(Piece::mark(class), thing);
    }
}

pub(super) fn add_dangers(run: &Run, cells: &mut Grid<Cell>) {
    let streets = run.streets();
    let runner = run.map().runner();
    // On the exit he is out before any bull looks or moves.
    let exit = streets.exit();
    for bull in run.map().bulls() {
        for way in Direction::ALL {
            for at in streets.lane(bull.position(), way).filter(|&at| at != exit) {
                let cell = &mut cells[at];
                mark(cell, "watched", tr!("watched"));
                let beam = match way {
                    Direction::East | Direction::West => "along-row",
                    Direction::North | Direction::South => "along-column",
                };
                cell.add_class("watched", beam);
            }
        }
        if let Some(goal) = bull.goal(streets).filter(|&goal| goal != runner) {
            mark(&mut cells[goal], "remembered", tr!("remembered"));
        }
    }
    if run.free_moves() > 0 {
        return;
    }

    for at in run.bulls_reach().into_iter().filter(|&at| at != exit) {
        let cell = &mut cells[at];
        mark(cell, "reachable", tr!("in reach"));
        match at.distance_to(runner) {
            0 => cell.add_class("reachable", "underfoot"),
            1 => cell.add_class("reachable", "adjacent"),
            _ => {}
        }
    }
    for bull in run.map().bulls() {
        let (class, sign, thing) = match bull.goal(streets) {
            // A stray that has just been placed has not looked yet.
            _ if bull.is_resting(streets) => continue,
            _ if bull.sees(runner, streets) => ("charging", Some("flare"), tr!("charging")),
            Some(_) => ("following", Some("thought"), tr!("following a memory")),
            None => ("wandering", None, tr!("wandering")),
        };
        let cell = &mut cells[bull.position()];
        if !cell.has(class) {
            cell.add_class("bull", class);
            cell.say(thing);
            let sign = sign.zip(cell.piece_with("bull"));
            let sign = sign.map(|(sign, bull)| bull.companion(Layer::Marks, sign));
            cell.pieces.extend(sign);
        }
    }
}

pub(super) fn add_hint(run: &Run, next: Move, cells: &mut Grid<Cell>) {
    if let Move::Step(way) = next
        && let Some(at) = run.streets().step(run.map().runner(), way)
        && at != run.streets().exit()
    {
        mark(&mut cells[at], "hinted", tr!("best move"));
        // It lies under the arrow, since a click in the middle would build.
        cells[at].add_class("hinted", way_class!("to-", way));
    }
}

/// The steps that he can take, but for any into a bull, and a mark for waiting. They move with him.
pub(super) fn add_steps(run: &Run, pointed: Option<Move>, cells: &mut Grid<Cell>) {
    let here = run.map().runner();
    let Some(runner) = cells[here].piece_with("runner").cloned() else {
        return;
    };
    let sign = |class, next| {
        let mut sign = runner.companion(Layer::Pointers, class);
        sign.classes
            .extend((pointed == Some(next)).then_some("pointed"));
        sign
    };
    cells[here].pieces.push(sign("hourglass", Move::Wait));
    for way in Direction::ALL {
        if let Some(at) = run.streets().step(here, way)
            && !cells[at].has("bull")
        {
            let mut arrow = sign("step-arrow", Move::Step(way));
            arrow.classes.push(way_class!("to-", way));
            cells[at].pieces.push(arrow);
            cells[at].arrow = Some(way);
        }
    }
}

/// What a click on this square would do. One that has just been clicked shows as it is.
pub(super) fn add_ghost(run: &Run, square: Position, cells: &mut Grid<Cell>) {
    if run.map().may_toggle(square).is_ok() && run.last_move() != Some(Move::Toggle(square)) {
        let cell = &mut cells[square];
        let mut ghost = Piece::mark("ghost");
        ghost.classes.extend(cell.has("wall").then_some("clearing"));
        cell.pieces.push(ghost);
    }
}

/// Where each stray that moves would end, if he went to this square.
pub(super) fn add_forecast(run: &Run, square: Position, cells: &mut Grid<Cell>) {
    let mut after = run.clone();
    if move_to(run, square).is_none_or(|next| after.play(next).is_err()) {
        return;
    }
    if after.outcome() == Outcome::Gored {
        cells[square].add(Piece::pointer("fatal"), tr!("you would be gored here"));
        return;
    }
    cells[square].pieces.push(Piece::pointer("aimed"));
    let strays = run.map().strays().zip(after.map().strays());
    let moves = strays.map(|(now, then)| (now.position(), then.position()));
    let ends: BTreeSet<_> = moves
        .filter(|(from, to)| from != to)
        .map(|(_, to)| to)
        .collect();
    for &end in &ends {
        cells[end].add(Piece::pointer("forecast"), tr!("a stray would end here"));
        // A screen reader reads only the square under the cursor.
        let there = tr!("a stray would end on {square}", square = end);
        cells[square].say(there);
    }
}

pub(super) fn add_doom(square: Position, cells: &mut Grid<Cell>) {
    cells[square].add(Piece::mark("doomed"), tr!("last way out"));
}

/// The way that the runner went, and the best route from the start of the same streets.
pub(super) fn add_routes(run: &Run, taken: &[Position], par: &[Move], cells: &mut Grid<Cell>) {
    let route = [&[run.streets().start()], taken].concat();
    for (at, piece) in sash(&route) {
        cells[at].add(piece, tr!("your route"));
    }
    let mut again = run.restarted(run.parameters());
    let par = par
        .iter()
        .map_while(|&next| again.play(next).ok().map(|()| again.map().runner()));
    for at in par.filter(|&at| at != run.map().runner()) {
        if cells[at].has("street") {
            mark(&mut cells[at], "par", tr!("best route"));
        }
    }
}
