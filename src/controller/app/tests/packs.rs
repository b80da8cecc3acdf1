//! Folders of levels, played as the campaigns are.

use super::*;

use crate::controller::{ShelfCommand, Sound};

const LURE: &str = "bulls: 0\nhead-start: 0\nWWWWW\nS   E\nWWWWW\nW B W\nWWWWW";

/// Gives its folder.
fn pack(home: &Home) -> String {
    home.write("3B/a.maze", ROOM);
    home.write("3B/b.streets", LURE);
    home.write("3B/broken.maze", "2 2\nS 0 0\nX 1 1");
    home.write("3B/z.maze", "title: First\n1 2\nS 0 0\nE 0 1");
    let list = home.write(
        "3B/pack.txt",
        "title: For 3B\nlevel: z.maze\nlesson: Go east.\nlevel: gone.maze",
    );
    list.replace("/pack.txt", "")
}

#[test]
fn a_pack_plays_in_order_across_games_and_restarts_and_names_a_broken_file() {
    let home = Home::new();
    let folder = pack(&home);
    let mut app = home.start(&folder);
    assert!(app.last("error").contains("broken.maze: line 3"));
    assert!(
        app.expect_status("Go east.")
            .progress()
            .starts_with("Level 1 of 3")
    );
    home.save(app.press("E").settle().go_on().settle().press("E"));

    let mut app = home.start("");
    app.press("E").settle().go_on().settle();
    assert!(app.progress().starts_with("Level 3 of 3 · b"));
    let card = app.press("EEEE").settle().card();
    assert!(card.is_finale && card.lines[0].contains("For 3B"));
    assert_eq!(app.sounds().last(), Some(&Sound::Finale));
    let page = app.go_on().pack_page();
    assert_eq!(page.poster.stars.unwrap().words(), "9 of 9 stars");
    assert_eq!(page.broken[0].name, "broken.maze");
}

#[test]
fn it_opens_at_the_first_level_without_a_star_by_any_way_in() {
    let home = Home::new();
    let folder = pack(&home);
    home.save(home.start(&format!("{folder}/z.maze")).press("EE").settle());
    for words in [
        &folder,
        &format!("{folder}/pack.txt"),
        &format!("{folder}/../3B/."),
    ] {
        assert!(
            home.start(words).progress().starts_with("Level 2 of 3"),
            "{words}"
        );
    }
    let mut app = home.start("--game four");
    assert!(
        app.open_file(&folder)
            .settle()
            .progress()
            .starts_with("Level 2 of 3")
    );
    app.launch(&format!("{folder}/b.streets {folder}/a.maze"))
        .settle();
    assert!(app.progress().starts_with("Level 1 of 2 · b"));
}

#[test]
fn a_pack_with_nothing_to_play_is_refused_and_leaves_the_game_alone() {
    let home = Home::new();
    let empty = home.write("empty/notes.md", "").replace("/notes.md", "");
    let mut app = home.start("--game four");
    assert!(
        app.launch(&empty)
            .settle()
            .last("fail")
            .contains("no maze or street file")
    );
    app.launch("/missing/a.maze /missing/b.maze").settle();
    assert!(app.last("error").contains("a.maze") && app.last("error").contains("b.maze"));
    assert_eq!(app.view().page, FOUR);
}

#[test]
fn a_pack_that_is_kept_is_a_copy_with_its_order_and_its_stars() {
    let home = Home::new();
    let folder = pack(&home);
    let mut app = home.start(&folder);
    app.press("E")
        .settle()
        .send(Command::ShowPlayPage(PlayPart::Pack(None)));
    let away = app.pack_page();
    assert!(away.stops.iter().all(|stop| stop.menu.is_none()));
    let kept = app.send(ShelfCommand::Keep(away.id)).pack_page();
    assert_eq!(
        kept.id,
        PackId::Folder(home.storage().shelf().join("For 3B"))
    );
    fs::remove_dir_all(folder).unwrap();
    let facts = |page: &PackPage| {
        Vec::from_iter(
            page.stops
                .iter()
                .map(|stop| (stop.offer.label.clone(), stop.stars.count())),
        )
    };
    let expected =
        [("First", 3), ("a", 0), ("b", 0)].map(|(title, stars)| (title.to_owned(), stars));
    assert_eq!(facts(&app.reread_files().pack_page()), expected);
    assert_eq!(app.front_page().opened, None);
}
