//! The generator, the editor, the writer, hints and the check.

use proptest::prelude::*;

use super::*;
use crate::geometry::{Direction, Position, Size};
use crate::maze::plan::Pile;
use crate::maze::{Barrier, Check, Colour, Edge, Hint, Item, MazeGame, Plan, Waypoint, read};
use crate::play::{Game, Seed, random_game, seeded_cases, to_the_end};

fn check(plan: &Plan) -> Check {
    to_the_end(|cancel| Check::of(&plan.to_maze(), cancel))
}

fn plan(file: &str) -> Plan {
    Plan::of(&read(file.replace(';', "\n").as_bytes()).unwrap().maze)
}

/// All that a square means: its messages, its keys, whether it is an end, and what is drawn.
fn meaning(pile: &Pile) -> impl PartialEq + std::fmt::Debug + use<> {
    let (messages, mut others): (Vec<_>, Vec<_>) =
        pile.iter().partition(|item| item.token().is_none());
    let is_end = others.contains(&Item::End);
    let drawn = others.last().cloned();
    others.retain(|item| *item != Item::End);
    (messages, others, is_end, drawn)
}

fn every_edit() -> Vec<Edit> {
    let on = |at: Position| {
        let colour = Colour::ALL[(at.row + at.col) % 3];
        let barriers = [Some(Barrier::Wall), Some(Barrier::Door(colour))];
        let sides = [Edge::Above(at), Edge::LeftOf(at)].into_iter();
        let texts = vec![" # <b>1, 2\r\n".into(), "é\tü".into()];
        let items = [
            Edit::Key(at, colour),
            Edit::End(at),
            Edit::Start(at),
            Edit::Clear(at),
            Edit::Messages(at, texts),
        ];
        sides
            .flat_map(move |edge| barriers.map(|barrier| Edit::Barrier(edge, barrier)))
            .chain(items)
    };
    let sizes = [(0, 3), (1, 1), (3, 4), (5, 5), (6, 4)]
        .map(|(rows, cols)| Edit::Resize(Size::new(rows, cols)));
    Size::new(6, 6)
        .positions()
        .flat_map(on)
        .chain(sizes)
        .collect()
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn a_generated_maze_needs_every_colour_and_a_detour(rows in 1..12usize, cols in 1..16usize, colours in 0..7usize, seed: u64) {
        let Ok(recipe) = Recipe::custom(Size::new(rows, cols), colours, Seed(seed)) else { return Ok(()) };
        let plan = recipe.generate();
        let Check { verdict, lost_keys, lost_ends, traps, .. } = check(&plan);
        prop_assert!(verdict.as_ref().is_ok_and(|&par| par > 0) && lost_keys.is_empty() && lost_ends.is_empty());
        prop_assert_eq!(traps, []);
        let keys: Vec<_> = plan.all_items().filter(|(_, item)| matches!(item, Item::Key(_))).collect();
        prop_assert_eq!(keys.len(), colours);
        for (at, _) in keys {
            let mut without = plan.clone();
            without.clear(at);
            prop_assert!(check(&without).verdict.is_err());
        }
        let mut open = plan.clone();
        for (edge, _) in plan.barriers().filter(|&(_, barrier)| barrier != Barrier::Wall) {
            open.set_barrier(edge, None);
        }
        prop_assert!(colours == 0 || check(&open).verdict.ok() < verdict.ok());
    }

    #[test]
    fn an_edited_maze_reads_back_the_same_and_hints_win_it_at_par(seed: u64) {
        let plan = random_game(Plan::room(Size::new(5, 5)), &every_edit(), 60, Seed(seed)).pop().unwrap();
        let reading = read(plan.to_string().as_bytes()).unwrap();
        prop_assert_eq!(reading.warnings, []);
        // Compared with the edited plan itself, so that a fault of `Plan::of` cannot cancel out.
        let again = Plan::of(&reading.maze);
        prop_assert_eq!((again.size(), again.start), (plan.size(), plan.start));
        prop_assert_eq!(again.barriers().collect::<Vec<_>>(), plan.barriers().collect::<Vec<_>>());
        for at in plan.size().positions() {
            prop_assert_eq!(meaning(again.items(at)), meaning(plan.items(at)));
        }
        prop_assert_eq!(&again, &Plan::of(&plan.to_maze()));
        let mut game = MazeGame::new(reading.maze);
        while let Some(hint) = to_the_end(|cancel| Hint::find(&game, cancel)) {
            game.play(hint.way).unwrap();
        }
        let verdict = check(&plan).verdict;
        prop_assert_ne!(&verdict, &Err(Vec::new()));
        prop_assert_eq!(verdict.ok(), game.is_over().then_some(game.moves()));
    }
}

#[test]
fn the_smallest_mazes_for_their_colours_are_made_and_smaller_refused() {
    for colours in 1..=6 {
        for size in [
            Size::new(2, 2 * colours + 2),
            Size::new(2 * colours + 2, 2),
            Size::new(4, colours + 1),
        ] {
            assert!(
                check(&Recipe::custom(size, colours, Seed(1)).unwrap().generate())
                    .verdict
                    .is_ok()
            );
        }
        assert!(Recipe::custom(Size::new(2, 2 * colours + 1), colours, Seed(1)).is_err());
    }
}

#[test]
fn the_check_says_what_stands_in_the_way() {
    for (items, cause) in [
        ("WV 0 3", "walls cut off every exit"),
        ("DV 0 3 1", "there is no red key for the red door"),
        ("DV 0 2 1;K 0 2 1", "the only red key is behind a red door"),
        (
            "DV 0 3 1;K 0 2 1;DV 0 2 4",
            "the only red key is behind a blue door; there is no blue key for the blue door",
        ),
        (
            "DV 0 2 1;K 0 2 1;K 0 2 1",
            "every red key is behind a red door",
        ),
        ("DV 0 3 1;K 0 4 1", "walls cut off every red key"),
        (
            "GV 0 2 west",
            "gates or portcullises bar the way to every exit",
        ),
        (
            "PV 0 2 down",
            "gates or portcullises bar the way to every exit",
        ),
    ] {
        let found = check(&plan(&format!("1 5;S 0 0;E 0 3;{items}")));
        assert_eq!(found.to_string(), format!("It cannot be won: {cause}."));
    }
    for (gate, cause) in [
        ("east", "bar the way to every red key"),
        ("west", "leave no way to fetch the keys and get out"),
    ] {
        let file = format!("1 5;K 0 0 1;GV 0 1 {gate};S 0 1;DV 0 3 1;E 0 3");
        let expected = format!("It cannot be won: gates or portcullises {cause}.");
        assert_eq!(check(&plan(&file)).to_string(), expected);
    }
    let beyond = check(&plan("1 5;S 0 0;E 0 2;K 0 3 2;E 0 4"));
    assert_eq!(
        (beyond.verdict, beyond.lost_keys, beyond.lost_ends),
        (
            Ok(2),
            vec![(Position::new(0, 3), Colour::Green)],
            vec![Position::new(0, 4)]
        )
    );
}

#[test]
fn a_hint_names_the_key_or_the_lever_that_matters() {
    let game = MazeGame::new(plan("1 6;K 0 0 4;K 0 1 2;S 0 2;DV 0 4 4;E 0 5").to_maze());
    let hint = to_the_end(|cancel| Hint::find(&game, cancel));
    assert_eq!(
        hint,
        Some(Hint {
            way: Direction::West,
            waypoint: Some(Waypoint::Key(Colour::Blue)),
            moves: 7
        })
    );
    let waypoint = |items: &str| {
        let game = MazeGame::new(plan(&format!("1 6;S 0 2;E 0 5;{items}")).to_maze());
        to_the_end(|cancel| Hint::find(&game, cancel))
            .unwrap()
            .waypoint
    };
    assert_eq!(waypoint("L 0 1;PV 0 4 down"), Some(Waypoint::Lever));
    assert_eq!(waypoint("L 0 3;PV 0 1 down"), None);
}

#[test]
fn a_square_is_written_with_its_messages_first_and_one_end() {
    for (items, written) in [
        (
            "K 0 1 2;E 0 1;M 0 1 a;E 0 1;K 0 1 1",
            "M 0 1 a;E 0 1;K 0 1 2;K 0 1 1",
        ),
        ("E 0 1;K 0 1 2;E 0 1;M 0 1 a", "M 0 1 a;K 0 1 2;E 0 1"),
    ] {
        let file = plan(&format!("1 2;{items}")).to_string().replace('\n', ";");
        assert_eq!(file, format!("1 2;S 0 0;{written};"));
    }
}

#[test]
fn an_edit_to_a_pile_keeps_the_rest_in_order_and_leaves_copies_alone() {
    let file = "1 2;E 0 0;M 0 1 a;M 0 1 b;M 0 1 c;K 0 1 1;K 0 1 2;K 0 1 1;K 0 1 3";
    let original = plan(file);
    let at = Position::new(0, 1);
    let mut edited = original.clone();
    edited.play(Edit::Key(at, Colour::Red)).unwrap();
    let first_two = |text: &str| Edit::FirstMessages(at, 2, vec![text.into()]);
    assert_eq!(edited.play(first_two("a\nb")), Err(edit::BadEdit::NoChange));
    edited.play(first_two("ñ")).unwrap();
    assert_eq!(edited, plan("1 2;E 0 0;M 0 1 ñ;M 0 1 c;K 0 1 2;K 0 1 3"));
    assert_eq!(original, plan(file));
}

#[test]
fn shrinking_strands_neither_the_start_nor_the_last_end() {
    let mut maze = plan("5 5;S 4 4;E 3 3;K 4 0 1;WH 2 0");
    assert_eq!(maze.cut_off_by(Size::new(2, 2)), 4);
    maze.play(Edit::Resize(Size::new(2, 2))).unwrap();
    assert_eq!(maze, plan("2 2;S 1 1;E 0 0"));
}
