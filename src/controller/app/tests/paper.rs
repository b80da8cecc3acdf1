//! What goes on a worksheet, and into a picture.

use super::*;
use crate::controller::Worksheet;
use crate::controller::view::Scene;

fn worksheet(app: &mut Driver<AppController>, has_solutions: bool) -> Worksheet {
    match app.send(Command::Print).settle().dialogs.pop() {
        Some(Dialog::Print(printable)) => printable.worksheet(has_solutions),
        _ => panic!("nothing to print"),
    }
}

fn count(scene: &Scene, class: &str) -> usize {
    scene.cells.values().filter(|cell| cell.has(class)).count()
}

#[test]
fn a_pack_has_a_page_for_each_level_and_then_their_solutions() {
    let home = Home::new();
    home.write(
        "3B/a.maze",
        "title: Keys\nauthor: Ana\n3 4\nS 1 0\nE 1 3\nK 0 0 blue\nDV 0 3 4\nM 2 2 <b>Hi",
    );
    home.write("3B/b.maze", "101 1\nS 0 0\nE 1 0");
    home.write("3B/c.maze", "1 2\nS 0 0\nE 0 1\nWV 0 1");
    let folder = home.write(
        "3B/d.streets",
        include_str!("../../../../tests/fixtures/lure.streets"),
    );
    let mut app = home.start(&folder.replace("/d.streets", ""));
    app.send(Command::ShowPlayPage(PlayPart::Pack(None)));
    assert_eq!(worksheet(&mut app, false).sheets.len(), 3);
    let Worksheet {
        sheets, left_out, ..
    } = worksheet(&mut app, true);
    assert_eq!(
        left_out,
        ["b: a page or a picture holds 100 by 100 squares at most"]
    );
    let titles = sheets.iter().map(|sheet| &sheet.picture.title);
    assert!(titles.eq([
        "1. Keys",
        "3. c",
        "4. d",
        "Solution: 1. Keys",
        "Solution: 3. c",
        "Solution: 4. d"
    ]));

    assert_eq!(
        (&*sheets[0].byline, &*sheets[0].notes),
        ("3B · By Ana", &["1. <b>Hi".to_owned()][..])
    );
    let meanings: Vec<_> = sheets[0].key.iter().map(|(_, meaning)| meaning).collect();
    assert_eq!(meanings.len(), 4, "{meanings:?}");
    assert!(meanings[2].contains("this key"));
    assert_eq!(
        [0, 3].map(|page| count(&sheets[page].picture.scene, "taken")),
        [0, 4]
    );
    assert_eq!(sheets[3].turns, "→\u{a0}3");
    assert_eq!(sheets[4].task, "No way out was found.");
    assert_eq!(
        (count(&sheets[2].picture.scene, "stray"), &*sheets[5].task),
        (1, "It can be won in 19 moves.")
    );
}

#[test]
fn a_level_in_play_is_printed_as_it_began() {
    let home = Home::new();
    let mut app = home.start(&home.write("keys.maze", "1 3\nS 0 0\nK 0 1 1\nE 0 2"));
    let printed = worksheet(app.press("EE"), false);
    let scene = &printed.sheets[0].picture.scene;
    assert_eq!(
        ["key", "runner", "taken"].map(|class| count(scene, class)),
        [1, 0, 0]
    );
    assert!(
        !app.show_game(GameKind::Four)
            .settle()
            .board()
            .buttons
            .can_print
    );
}

#[test]
fn a_picture_has_the_whole_board_with_no_aids_and_the_route_after_a_win() {
    let home = Home::new();
    let mut app = home.start(&home.write("long.maze", "1 60\nS 0 0\nE 0 2"));
    let picture =
        |app: &mut Driver<AppController>| match app.send(Command::CopyPicture).effects.pop() {
            Some(Effect::CopyPicture(picture)) => picture.scene,
            _ => panic!("no picture"),
        };
    let scene = picture(app.hint().settle());
    assert_eq!(
        ["floor", "hinted", "taken"].map(|class| count(&scene, class)),
        [60, 0, 0]
    );
    assert_eq!(count(&picture(app.press("EE")), "taken"), 3);
    let scene = picture(app.show_game(GameKind::Bulls).settle());
    assert_eq!(
        ["runner", "step-arrow", "watched"].map(|class| count(&scene, class)),
        [1, 0, 0]
    );
    assert_eq!(
        count(
            &picture(app.show_game(GameKind::Four).settle().press("44")),
            "black"
        ),
        1
    );
}

#[test]
fn a_level_with_no_way_out_is_printed_with_a_warning() {
    let home = Home::new();
    for (walls, warnings) in [("", 0), ("WV 0 2\nWV 1 2", 1)] {
        let mut app = home.start(&home.write("room.maze", &format!("{ROOM}{walls}")));
        let printed = worksheet(&mut app, false);
        assert_eq!(
            (printed.sheets.len(), printed.warnings.len()),
            (1, warnings)
        );
    }
}
