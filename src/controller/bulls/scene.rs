//! A run, as CSS classes and words.

use super::town::Town;
use super::{aids, figures};
use crate::bulls::{BullsGame, Move, Outcome, Run};
use crate::controller::view::{Cell, Scene, Shape};
use crate::text::tr;

/// Streets in the editor, with what their bulls see at the start.
pub(in crate::controller) fn of_start(game: &BullsGame) -> Scene {
    scene(&game.run, &Town::of(game), true).still()
}

pub(super) fn scene(run: &Run, town: &Town, shows_aids: bool) -> Scene {
    let streets = run.streets();
    let mut cells = town.ground(streets);
    figures::add_runner(run, &mut cells);
    figures::add_bulls(run, &mut cells);
    figures::add_alarms(run, &mut cells);
    if shows_aids && run.outcome() == Outcome::Running {
        aids::add_dangers(run, &mut cells);
    }
    for cell in cells.values_mut() {
        name_street(cell);
    }
    let mut scene = Scene {
        shape: Shape::Squares,
        extent: streets.size(),
        classes: town
            .place
            .classes
            .iter()
            .copied()
            .chain(figures::ending(run))
            .collect(),
        ending: &["escaped", "gored", "sharing", "taken", "par", "doomed"],
        motion_time: figures::motion_time(run),
        cells,
    };
    // An edit takes no turn, so nobody moves.
    if run.last_move().is_some_and(Move::is_edit) {
        scene = scene.still();
    }
    if let Some(Move::Toggle(square)) = run.last_move() {
        scene.cells[square].ground.motion.push("toggled");
    }
    scene
}

/// A street is worth naming only when nobody is on it.
fn name_street(cell: &mut Cell) {
    if cell.has("street") && !cell.has("runner") && !cell.has("bull") {
        cell.things.insert(0, tr!("street").into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulls::{Parameters, read};
    use crate::geometry::Position;
    use crate::play::{Game, Seed, parse_moves};

    fn after(moves: &str) -> Scene {
        let streets = read(b"WWWWWWWWWW\nS        E\nW W      W\nW        W\nWWWWWWWWWW").unwrap();
        let mut run = Run::new(streets, Parameters::default(), Seed(1));
        for next in parse_moves(moves).unwrap() {
            run.play(next).unwrap();
        }
        scene(&run, &Town::of(&run.clone().into()), true)
    }

    fn name(scene: &Scene, row: usize, col: usize) -> String {
        scene.cells[Position::new(row, col)].accessible_name()
    }

    #[test]
    fn everyone_on_the_start_is_named_and_counted() {
        let scene = after("");
        assert_eq!(
            name(&scene, 1, 0),
            "Row 2, column 1: start, runner, bull, herd of 3"
        );
        let start = &scene.cells[Position::new(1, 0)];
        let [runner, bull, herd] =
            ["runner", "bull", "herd"].map(|class| start.piece_with(class).unwrap());
        assert_eq!(runner.classes, ["runner", "facing-east", "sharing"]);
        assert_eq!(bull.classes, ["bull", "facing-east", "penned", "sharing"]);
        assert_eq!(herd.text, "3");
        assert_eq!(name(&scene, 1, 1), "Row 2, column 2: street, watched");
        assert_eq!(name(&scene, 2, 1), "Row 3, column 2: street");
        assert_eq!(name(&scene, 2, 2), "Row 3, column 3: wall");
    }

    #[test]
    fn each_step_of_a_bull_has_its_own_label_and_order() {
        let scene = after("EEEEEE");
        let passed = &scene.cells[Position::new(1, 1)];
        let passing = [
            "bull",
            "facing-east",
            "passing",
            "from-west",
            "tick",
            "step-1",
        ];
        assert!(passed.pieces.iter().any(|piece| piece.motion == passing));
        assert!(passed.has("trail") && !passed.has("bull"));
        let bull = scene.cells[Position::new(1, 2)].piece_with("charging");
        assert_eq!(bull.unwrap().motion, ["from-west", "tick", "step-2"]);
        let still = scene.still();
        let mut pieces = still.cells.values().flat_map(Cell::all_pieces);
        assert!(pieces.all(|piece| piece.motion.is_empty() && !piece.classes.is_empty()));
    }
}
