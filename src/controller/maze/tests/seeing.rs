//! The lantern, and the overview of a large maze.

use super::{CELLAR, maze};
use crate::controller::Command;
use crate::controller::maze::{MazeController, MazeInput};
use crate::controller::testing::LoopDriver;
use crate::controller::view::Cell;
use crate::controller::view::Zoom;
use crate::geometry::{Direction, Position};
use crate::store::Settings;

fn in_the_dark(file: &str) -> LoopDriver<MazeController> {
    let mut game = maze(file);
    game.set_settings(Settings {
        lantern: true,
        ..Settings::default()
    });
    game
}

/// For each square: `L` for the lantern, `f` for the fringe of the dark, and `#` for the rest of it.
fn shades(game: &LoopDriver<MazeController>) -> String {
    let marks = [("lantern", 'L'), ("fringe", 'f'), ("unseen", '#')];
    let mark = |cell: &Cell| {
        let found = marks.iter().find(|(class, _)| cell.has(class));
        found.map_or('.', |&(_, mark)| mark)
    };
    let scene = game.view().scene;
    scene
        .cells
        .values()
        .filter(|cell| cell.is_square())
        .map(mark)
        .collect()
}

#[test]
fn the_lantern_goes_with_him_and_leaves_what_it_has_lit_on_show() {
    let mut game = in_the_dark("1 12\nS 0 0\nE 0 11");
    assert_eq!(shades(&game), "L....f######");
    game.expect_on(1, 6, "unseen").press("EEEEEE");
    assert_eq!(shades(&game), "......L....f");
    assert_eq!(shades(game.press("EEEEE")), "............");
}

#[test]
fn a_click_into_the_dark_goes_nowhere() {
    let mut game = in_the_dark("1 12\nS 0 0\nE 0 11");
    game.click(1, 12).settle().expect_on(1, 1, "runner");
    game.click(1, 5).settle().expect_on(1, 5, "runner");
}

#[test]
fn a_maze_dealt_for_the_lantern_is_dark_whatever_the_setting() {
    let mut game = maze(CELLAR);
    game.send(MazeInput::DealForLantern).settle();
    assert_ne!(game.squares_with("unseen"), []);
    game.begin(Default::default(), &[]);
    assert_eq!(game.squares_with("unseen"), []);
}

#[test]
fn the_overview_shows_nothing_that_the_lantern_hides() {
    let file = "30 30\nS 0 0\nE 29 29\nK 20 20 red";
    let [lit, dark] = [maze(file), in_the_dark(file)].map(|game| game.view().overview.unwrap());
    assert_eq!((lit.dots.len(), dark.dots.len()), (4, 2));
    assert!(dark.walls.len() < lit.walls.len());
}

#[test]
fn a_big_maze_scrolls_zooms_and_has_an_overview() {
    let mut game = maze("40 60\nS 30 30\nE 30 59");
    let labels = game.view().scene.cells.size();
    assert_eq!(game.press("EEEE").view().scene.cells.size(), labels);
    let overview = game.view().overview.unwrap();
    assert_eq!(overview.words, "Row 31 of 40, column 35 of 60");
    let [exit, in_view, here] = &overview.dots[..] else {
        panic!("{overview:?}");
    };
    assert!(in_view.area.contains(here.area.origin) && !in_view.area.contains(exit.area.origin));
    let closer = game.send(Command::Zoom(1)).view().scene.cells.size();
    assert!(closer.area() < labels.area());
    assert_eq!(game.view().buttons.zoom, Zoom::Both);
    assert_eq!(game.send(Command::Zoom(1)).view().buttons.zoom, Zoom::Out);
    let small = maze(CELLAR).view();
    assert_eq!((small.overview, small.buttons.zoom), (None, Zoom::Neither));
}

#[test]
fn the_overview_of_a_huge_maze_has_the_walls_nearby_and_far_things_on_its_rim() {
    let clutter: String = (0..300).map(|col| format!("M 0 {col} a\n")).collect();
    let things = "S 150 150\nE 150 299\nK 0 150 red\nK 151 151 blue\nWH 140 150\nWH 10 10";
    let overview = maze(&format!("300 300\n{clutter}{things}"))
        .view()
        .overview
        .unwrap();
    assert_eq!(overview.walls.len(), 1);
    let place = |classes: &[&str]| {
        let dot = overview.dots.iter().find(|dot| dot.classes == classes);
        dot.unwrap().area.origin
    };
    let here = place(&["here"]);
    let last_col = overview.extent.cols - 4;
    assert_eq!(
        place(&["colour-blue"]),
        Position::new(here.row + 4, here.col + 4)
    );
    assert_eq!(place(&["colour-red", "far"]), Position::new(1, here.col));
    assert_eq!(place(&["goal", "far"]), Position::new(here.row, last_col));
}

#[test]
fn the_overview_follows_a_cursor_that_leaves_the_player_far_behind() {
    let mut game = maze("300 300\nS 150 150\nE 0 0");
    for _ in 0..100 {
        game.send(Command::MoveCursor(Direction::East)).view();
    }
    let overview = game.view().overview.unwrap();
    let here = overview.dots.last().unwrap();
    assert_eq!(
        (&here.classes[..], here.area.origin.col),
        (&["here"][..], 1)
    );
}
