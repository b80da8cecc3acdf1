//! Scenes from many random games, which between them have every class, and how they move.

use crate::bulls::{BullsGame, Move, Parameters, Run, random_streets, read};
use crate::controller::Command;
use crate::controller::bulls::town::Town;
use crate::controller::bulls::{BullsInput, aids, scene};
use crate::controller::view::Spot;
use crate::controller::view::{Act, Layer, Piece, STEP_TIME, Scene, arriving};
use crate::geometry::{Direction, Position, Region, Size};
use crate::play::{Dice, Game, Seed, parse_moves, random_game};

fn moves() -> Vec<Move> {
    let mut moves = Direction::ALL.map(Move::Step).to_vec();
    moves.extend([
        Move::Step(Direction::East),
        Move::Toggle(Position::new(1, 2)),
    ]);
    moves
}

fn random_runs() -> impl Iterator<Item = Run> {
    (0..200).map(Seed).flat_map(|seed| {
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
            &moves(),
            40,
            seed,
        )
    })
}

fn scene_of(game: &BullsGame) -> Scene {
    scene::scene(&game.run, &Town::of(game), true)
}

pub(in crate::controller) fn varied_scenes() -> Vec<Scene> {
    let moves = moves();
    let marked = |run: Run| {
        let mut scene = scene_of(&run.clone().into());
        aids::add_hint(&run, moves[0], &mut scene.cells);
        let cross =
            [(2, 2), (2, 3), (3, 3), (3, 2), (2, 2)].map(|(row, col)| Position::new(row, col));
        aids::add_routes(&run, &cross, &moves[1..], &mut scene.cells);
        aids::add_ghost(&run, Position::new(3, 3), &mut scene.cells);
        aids::add_doom(Position::new(2, 2), &mut scene.cells);
        scene
    };
    let mut scenes: Vec<_> = random_runs().map(marked).collect();
    scenes.extend(
        crate::pack::BuiltIn::all_of("bulls").map(|level| scene_of(&BullsGame::of_campaign(level))),
    );
    scenes.push(crate::controller::editor::streets::scene(
        &Default::default(),
    ));
    scenes.push(scene_of(&BullsGame::first_dealt(Seed(1))));
    let mut lure = super::strays::lure();
    for (moves, pointed) in [("ESE", (5, 2)), ("S", (5, 3)), ("E", (5, 4))] {
        let hover = BullsInput::Hover(Some(Spot::floor(Position::new(pointed.0, pointed.1))));
        scenes.push(lure.press(moves).send(hover).view().scene);
    }
    let mut asked = super::corner();
    scenes.push(asked.send(Command::Restart).view().scene);
    let middle = Region::square(Position::new(3, 3));
    scenes.push(scenes[0].clone().cropped(middle));
    scenes
}

#[test]
fn every_step_of_every_bull_has_a_label_and_so_does_a_bull_that_stands() {
    let mut steps_seen = 0;
    for run in random_runs().filter(|run| run.last_move().is_some_and(|last| !last.is_edit())) {
        let scene = scene_of(&run.clone().into());
        let shows = |at: Position, wanted: &[&str]| {
            let mut pieces = scene.cells[at].pieces.iter();
            pieces.any(|piece| {
                wanted
                    .iter()
                    .all(|class| piece.all_classes().any(|has| has == *class))
            })
        };
        for trail in run.trails() {
            for (order, pair) in (1..).zip(trail.windows(2)) {
                let [from, _] = arriving(pair[0].direction_to(pair[1]).unwrap(), 0);
                assert!(
                    shows(pair[1], &["bull", from, &format!("step-{order}")]),
                    "{run:?}"
                );
                steps_seen += 1;
            }
            let bull = scene.cells[*trail.last().unwrap()]
                .piece_with("bull")
                .unwrap();
            let glides = bull.motion.iter().any(|class| class.starts_with("from-"));
            assert!(trail.len() > 1 || !glides, "{run:?}");
        }
    }
    assert!(steps_seen > 1000);
}

fn squares_with(scene: &Scene, wanted: &str) -> Vec<(usize, usize)> {
    let has = |piece: &Piece| piece.all_classes().any(|class| class == wanted);
    let cells = scene
        .cells
        .iter()
        .filter(|(_, cell)| cell.all_pieces().any(has));
    cells.map(|(at, _)| (at.row, at.col)).collect()
}

#[test]
fn danger_is_strong_on_just_the_deadly_squares_that_he_can_be_on_next() {
    let mut strong_seen = 0;
    for run in random_runs().filter(|run| !run.is_over()) {
        let scene = scene_of(&run.clone().into());
        let runner = run.map().runner();
        let reach = run.bulls_reach();
        for (at, cell) in scene.cells.iter() {
            let is_marked = reach.contains(&at)
                && run.free_moves() == 0
                && !cell.has("bull")
                && !cell.has("exit");
            assert_eq!(cell.has("reachable"), is_marked);
            assert_eq!(
                cell.has("adjacent"),
                is_marked && at.distance_to(runner) == 1
            );
            assert_eq!(cell.has("underfoot"), is_marked && at == runner);
            strong_seen += usize::from(cell.has("adjacent"));
        }
    }
    assert!(strong_seen > 100);
}

#[test]
fn a_beam_runs_the_way_that_its_bull_looks() {
    let streets = read(b"WWWWW\nS   W\nW WBW\nW W E\nWWWWW").unwrap();
    let scene = scene_of(&Run::new(streets, Parameters::default(), Seed(1)).into());
    assert_eq!(squares_with(&scene, "along-row"), [(1, 1), (1, 2), (1, 3)]);
    assert_eq!(squares_with(&scene, "along-column"), [(1, 3), (3, 3)]);
}

#[test]
fn the_rocket_goes_up_once_and_a_bull_starts_once_when_it_sees_him() {
    let streets = read(b"WWWWWWWWW\nS WWWWWWW\nW      BW\nW WWWWWWW\nWEWWWWWWW").unwrap();
    let game_of = |bulls, head_start| {
        let parameters = Parameters {
            bulls,
            speed: 1,
            head_start,
        };
        BullsGame::from(Run::new(streets.clone(), parameters, Seed(1)))
    };
    let after_each = |mut game: BullsGame, moves: &str, class| {
        let play = |next| {
            game.play(next).unwrap();
            squares_with(&scene_of(&game), class)
        };
        Vec::from_iter(parse_moves(moves).unwrap().into_iter().map(play))
    };
    assert_eq!(
        after_each(game_of(1, 2), "ESE", "rocket"),
        [vec![], vec![(1, 0)], vec![]]
    );
    assert_eq!(after_each(game_of(0, 0), "E", "rocket"), [[]]);

    assert_eq!(
        after_each(game_of(0, 0), "ES.", "startle"),
        [vec![], vec![(2, 7)], vec![]]
    );
}

#[test]
fn a_goring_is_shown_after_the_bulls_steps_and_before_its_card() {
    let mut game = super::corner();
    let view = game.press("EE....").view();
    let runner = Position::new(1, 2);
    let [moves, ending, card] =
        [Act::Moves, Act::Ending, Act::Card].map(|act| view.clone().during(act));
    assert!(moves.scene.cells[runner].has("runner") && moves.scene.cells[runner].has("bull"));
    let top = moves.scene.cells[runner]
        .pieces
        .iter()
        .filter(|piece| piece.layer == Layer::Player);
    let in_corner = top.map(|piece| {
        (
            piece.classes[0],
            piece.all_classes().any(|class| class == "sharing"),
        )
    });
    assert_eq!(
        Vec::from_iter(in_corner)[..2],
        [("runner", false), ("bull", true)]
    );
    assert!(!moves.has_ending() && !moves.scene.cells[runner].has("gored"));
    assert_eq!(
        (moves.status.headline.as_str(), &moves.speech),
        ("", &view.speech)
    );
    assert!(ending.scene.cells[runner].has("gored") && ending.card.is_none());
    assert!(card.card.is_some() && card == view);
    let [(until_ending, _), _] = view.later_acts().unwrap();
    assert_eq!(until_ending, STEP_TIME * 5 / 2);
}

#[test]
fn nobody_moves_again_for_a_wall() {
    let mut game = super::corner();
    game.press("EEEEEE")
        .send(BullsInput::Click(Spot::floor(Position::new(4, 1))));
    let scene = game.view().scene;
    let pieces = scene.cells.values().flat_map(|cell| cell.all_pieces());
    assert_eq!(
        Vec::from_iter(pieces.flat_map(|piece| piece.motion.clone())),
        ["toggled"]
    );
}
