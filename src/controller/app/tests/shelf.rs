//! The player's own levels.

use super::*;
use crate::controller::ShelfCommand;
use crate::play::Credits;

const SHELF: Command = Command::ShowPlayPage(PlayPart::Shelf);

impl Home {
    fn shelve(&self, name: &str, text: &str) -> PathBuf {
        let path = self.storage().shelf().join(name);
        self.write(path.to_str().unwrap(), text).into()
    }
}

impl Driver<AppController> {
    fn titles(&mut self) -> Vec<String> {
        self.pack_page()
            .stops
            .into_iter()
            .map(|stop| stop.offer.label)
            .collect()
    }

    /// Takes an item of the menu of the card in this place.
    #[track_caller]
    fn on_card(&mut self, place: usize, label: &str) -> &mut Self {
        let menu = self.pack_page().stops[place].menu.clone().unwrap();
        let mut offers = menu
            .sections()
            .into_iter()
            .flat_map(|section| section.offers);
        self.send(
            offers
                .find(|offer| offer.label == label)
                .expect(label)
                .command,
        )
        .settle()
    }

    /// Fills in the form that has been asked for, and gives what it held.
    #[track_caller]
    fn answer(&mut self, title: &str, author: &str) -> Credits {
        let Some(Dialog::Name(form, naming)) = self.dialogs.pop() else {
            panic!("no form");
        };
        self.update(|app| app.name(naming, Credits::new(title, author)))
            .settle();
        form.credits
    }
}

#[test]
fn files_appear_on_their_own_games_shelf_with_their_pars_and_stars() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    assert!(app.send(SHELF).pack_page().advice.is_some());
    assert!(app.view().watched_files.contains(&home.storage().shelf()));
    home.shelve("level10.maze", ROOM);
    home.shelve("Level2.txt", "The Moat\n######\n#S #E#\n######");
    home.shelve("a.streets", STREETS);
    home.shelve("README.txt", "Dear class,\nenjoy these.");
    home.shelve("._a.maze", "\0\u{5}");
    home.shelve("odd.txt", "#####\n#o.*#\n#####");
    let page = app.reread_files().pack_page();
    let shown = page
        .stops
        .iter()
        .map(|stop| (&*stop.offer.label, stop.par.as_deref().unwrap()));
    assert!(shown.eq([("The Moat", "No way out"), ("level10", "Par 2")]));
    assert_eq!(
        Vec::from_iter(page.broken.iter().map(|file| &file.name)),
        ["odd.txt"]
    );
    assert!(!page.broken[0].cause.contains("--"));

    app.send(page.stops[1].offer.command.clone())
        .settle()
        .press("EE")
        .settle();
    assert_eq!(app.go_on().pack_page().stops[1].stars.count(), 3);
    assert_eq!(app.show_game(GameKind::Bulls).titles(), ["a"]);
}

#[test]
fn a_level_is_saved_with_no_chooser_and_its_title_never_overwrites_another() {
    let home = Home::new();
    let mut app = home.start("--game maze --rows 4 --cols 4 --seed 1");
    assert_eq!(
        app.send(Command::Save).answer("../A/b", "Ana"),
        Credits::default()
    );
    assert_eq!(
        app.send(Command::Save).answer("../A/b", "Ana").author(),
        Some("Ana")
    );
    assert_eq!(app.send(SHELF).titles(), ["../A/b"; 2]);
    for name in ["Ab.maze", "Ab 2.maze"] {
        let text = fs::read_to_string(home.storage().shelf().join(name)).unwrap();
        assert!(
            text.starts_with("title: ../A/b\nauthor: Ana\n4 4\n"),
            "{text}"
        );
    }
}

#[test]
fn renaming_keeps_the_place_the_stars_the_comments_and_the_game_in_play() {
    let home = Home::new();
    let old = home.shelve("a.maze", &format!("# For 3B\n{ROOM}"));
    home.shelve("b.maze", "1 2\nS 0 0\nE 0 1");
    let mut app = home.start(old.to_str().unwrap());
    app.press("EE").settle().send(Command::Restart).press("S");
    assert_eq!(
        app.send(SHELF)
            .on_card(0, "Rename…")
            .answer("Zoo", "Ana")
            .title(),
        Some("a")
    );
    assert_eq!(app.titles(), ["Zoo", "b"]);
    assert_eq!(app.pack_page().stops[0].stars.count(), 3);
    let new = old.with_file_name("Zoo.maze");
    assert_eq!(
        fs::read_to_string(&new).unwrap(),
        format!("title: Zoo\nauthor: Ana\n# For 3B\n{ROOM}")
    );
    assert!(!old.exists());
    app.send(Command::Continue)
        .reread_files()
        .settle()
        .expect_on(2, 1, "runner");
    assert_eq!(
        app.send(Command::Edit).settle().editor().original().path,
        Some(new)
    );
}

#[test]
fn levels_are_duplicated_ordered_and_gathered_in_a_pack_of_both_games() {
    let home = Home::new();
    let first = home.shelve("a.maze", ROOM);
    home.shelve("b.maze", ROOM);
    home.shelve("c.streets", STREETS);
    let mut app = home.start("--game maze");
    assert_eq!(
        app.send(SHELF).on_card(0, "Duplicate").titles(),
        ["a", "a (Copy)", "b"]
    );
    assert_eq!(
        app.on_card(2, "Move Earlier")
            .on_card(0, "Move Later")
            .titles(),
        ["b", "a", "a (Copy)"]
    );
    let trashed = app.on_card(1, "Move to Trash").effects.pop();
    assert!(matches!(trashed, Some(Effect::Trash(path)) if path == first));

    app.on_card(0, "New Pack…").answer("3B", "");
    app.show_game(GameKind::Bulls).on_card(0, "3B");
    let pack = app.pack_page().packs[0].offer.command.clone();
    assert_eq!(app.send(pack).titles(), ["b", "c"]);
    app.send(ShelfCommand::RenamePack(first.with_file_name("3B")))
        .answer("4B", "Ana");
    assert_eq!(app.pack_page().poster.line, "2 levels · By Ana");
    assert_eq!(app.on_card(0, "No Pack").titles(), ["c"]);
    assert_eq!(
        home.start("--game maze").send(SHELF).titles(),
        ["a", "a (Copy)", "b"]
    );
}

#[test]
fn work_that_is_begun_in_a_pack_is_saved_there_and_leads_back_there() {
    let home = Home::new();
    let mut app = home.start("");
    app.send(SHELF)
        .send(ShelfCommand::NewPack(None))
        .answer("3B", "");
    let page = app.pack_page();
    app.send(Command::Draw(Format::Maze)).settle();
    assert_eq!(
        app.driven.folder_for_new_level(),
        home.storage().shelf().join("3B")
    );
    assert_eq!(app.send(Command::LeaveEditor).pack_page(), page);
}

#[test]
fn a_change_that_fails_says_why_and_shows_the_shelf_as_it_is() {
    let home = Home::new();
    let gone = home.shelve("a.maze", ROOM);
    let mut app = home.start("--game maze");
    assert_eq!(app.send(SHELF).titles(), ["a"]);
    fs::remove_file(gone).unwrap();
    assert!(
        app.on_card(0, "Duplicate")
            .last("error")
            .contains("a.maze: No such file")
    );
    assert!(app.titles().is_empty());
}

/// The editor is left for the shelf with a wall that is not saved.
fn shelf_with_unsaved_work(home: &Home) -> Driver<AppController> {
    home.shelve("a.maze", ROOM);
    let mut app = home.start("--game maze");
    app.send(SHELF)
        .on_card(0, "Edit")
        .send(EditorInput::BuildSide(South));
    app.send(Command::ShowGame("bulls")).settle();
    app
}

#[test]
fn editing_the_level_that_the_editor_has_goes_on_with_its_work() {
    let home = Home::new();
    let mut app = shelf_with_unsaved_work(&home);
    let work = app.editor().game().clone();
    app.send(ShelfCommand::Edit(home.storage().shelf().join("a.maze")))
        .settle();
    assert!(app.dialogs.is_empty());
    assert_eq!(
        (app.view().page, app.editor().game()),
        (PageKind::Editor, &work)
    );
    assert!(app.editor().has_work_to_lose());
}

#[test]
fn a_level_that_is_renamed_keeps_its_unsaved_work_and_blames_no_other_program() {
    let home = Home::new();
    let mut app = shelf_with_unsaved_work(&home);
    app.send(ShelfCommand::Rename(home.storage().shelf().join("a.maze")))
        .answer("Zoo", "Ana");
    assert_eq!(
        app.editor().game().to_string(),
        format!("title: Zoo\nauthor: Ana\n{ROOM}WH 1 0\n")
    );
    let file = home.storage().shelf().join("Zoo.maze");
    assert_eq!(app.editor().original().path.as_ref(), Some(&file));
    assert_eq!(app.editor().loss_by_saving()(&file), None);
    assert!(app.editor().has_work_to_lose());
}

#[test]
fn streets_in_play_go_to_the_editor_as_their_file_is_by_now() {
    let home = Home::new();
    let streets = |speed| format!("bulls: 1\nspeed: {speed}\nhead-start: 5\nseed: 0\n{STREETS}");
    let mut app = home.start(home.shelve("a.streets", &streets(1)).to_str().unwrap());
    home.shelve("a.streets", &streets(2));
    assert_eq!(
        app.send(Command::Edit).settle().editor().game().to_string(),
        streets(2)
    );
}
