//! Scenes from many random games, which between them have every class.

use crate::bulls::{Move, Parameters, Run, random_streets};
use crate::controller::Command;
use crate::controller::bulls::{BullsInput, aids, scene};
use crate::controller::view::Scene;
use crate::geometry::{Direction, Position, Region, Size};
use crate::play::{Dice, Seed, random_game};

pub(in crate::controller) fn varied_scenes() -> Vec<Scene> {
    let mut moves = Direction::ALL.map(Move::Step).to_vec();
    moves.extend([
        Move::Step(Direction::East),
        Move::Toggle(Position::new(1, 2)),
    ]);
    let games = (0..200).map(Seed).flat_map(|seed| {
        let parameters = Parameters {
            speed: 1 + seed.0 as usize % 5,
            head_start: 12,
            ..Parameters::default()
        };
        random_game(
            Run::new(
                random_streets(Size::new(7, 8), &mut Dice::new(seed, 0)),
                parameters,
                seed,
            ),
            &moves,
            40,
            seed,
        )
    });
    let marked = |run: Run| {
        let mut scene = scene::scene(&run, true);
        aids::add_hint(&run, moves[0], &mut scene.cells);
        aids::add_routes(&run, &[Position::new(2, 2)], &moves[1..], &mut scene.cells);
        aids::add_ghost(&run, Position::new(3, 3), &mut scene.cells);
        aids::add_doom(Position::new(2, 2), &mut scene.cells);
        scene
    };
    let mut scenes: Vec<_> = games.map(marked).collect();
    let mut lure = super::strays::lure();
    for (moves, pointed) in [("ESE", (5, 2)), ("S", (5, 3)), ("E", (5, 4))] {
        let hover = BullsInput::Hover(Some(Position::new(pointed.0, pointed.1)));
        scenes.push(lure.press(moves).send(hover).view().scene);
    }
    let mut asked = super::corner();
    scenes.push(asked.send(Command::Restart).view().scene);
    let middle = Region::square(Position::new(3, 3));
    scenes.push(scenes[0].clone().cropped(middle));
    scenes
}
