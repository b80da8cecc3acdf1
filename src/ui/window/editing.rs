//! Going between a maze and the editor, saving it, and following its file.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use adw::ResponseAppearance::{Destructive, Suggested};
use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::maze::{self, OpenMaze, Plan, Source, has_more_than_the_maze};
use crate::store;
use crate::text::{file_title, tr};
use crate::ui::dialogs::{self, ACCEPT};
use crate::ui::game_kind::GameKind;
use crate::ui::job::think;
use crate::ui::maze::Original;
use crate::ui::pane::Pane;
use crate::ui::watch::Watch;

/// What to go on with once the maze is saved.
pub(super) type Then = Rc<dyn Fn(&Window)>;

impl Window {
    pub(super) fn is_editing(&self) -> bool {
        self.imp().editor.get_visible()
    }

    pub(super) fn set_editing(&self, is_editing: bool) {
        let imp = self.imp();
        imp.editor.set_visible(is_editing);
        imp.maze.set_visible(!is_editing);
        self.show_game(GameKind::Maze);
        self.enter_pane();
    }

    /// From a play test, or from the file that the editor has, the work goes on where it was.
    pub(super) fn edit_this_maze(&self) {
        let imp = self.imp();
        let source = imp.maze.source();
        if self.is_editing() {
            self.play_test();
        } else if source == Source::Trial
            || imp
                .editor
                .path()
                .is_some_and(|path| source == Source::File(path))
        {
            self.set_editing(true);
        } else {
            let original = Original::of(imp.maze.history().borrow().game());
            self.edit(original);
        }
    }

    pub(super) fn edit(&self, original: Original) {
        self.settle_unsaved_work(Rc::new(move |window| {
            window.imp().editor.open(original.clone());
            window.set_editing(true);
        }));
    }

    pub(super) fn play_test(&self) {
        let imp = self.imp();
        let maze = imp.editor.history().borrow().game().to_maze();
        imp.maze
            .begin(OpenMaze::new(maze, Source::Trial, Vec::new()));
        self.set_editing(false);
    }

    pub(super) fn leave_editor(&self) {
        self.settle_unsaved_work(Rc::new(|window| {
            let imp = window.imp();
            match imp.editor.path() {
                Some(path) => window.open_chosen(path),
                None if imp.maze.source() == Source::Trial => imp.maze.begin(OpenMaze::default()),
                None => {}
            }
            imp.editor.open(Original::default());
            window.set_editing(false);
        }));
    }

    pub(super) fn settle_unsaved_work(&self, then: Then) {
        if !self.imp().editor.has_unsaved_edits() {
            return then(self);
        }
        self.ask_about_unsaved_work(&[], then);
    }

    pub(super) fn ask_before_closing(&self) {
        let keep = (
            "keep",
            tr!("_Keep as Draft"),
            adw::ResponseAppearance::Default,
        );
        self.ask_about_unsaved_work(&[keep], Rc::new(|window| window.close()));
    }

    fn ask_about_unsaved_work(&self, more: &[(&str, &str, adw::ResponseAppearance)], then: Then) {
        self.close_dialogs();
        self.set_editing(true);
        let answers = [
            &[("discard", tr!("_Discard"), adw::ResponseAppearance::Default)],
            more,
            &[("save", tr!("_Save"), Suggested)],
        ]
        .concat();
        let dialog = dialogs::question(
            tr!("Save the Maze?"),
            tr!("The editor has changes that are not saved."),
            &answers,
        );
        let window = self.clone();
        dialogs::ask(&dialog, self, move |answer| {
            match answer {
                "save" => return window.save_maze(then.clone()),
                "keep" if !window.keep_draft() => return,
                "keep" => window.imp().keeps_draft.set(true),
                _ => window.imp().editor.discard(),
            }
            then(&window);
        });
    }

    pub(super) fn save_maze(&self, then: Then) {
        match self.imp().editor.path() {
            Some(path) => self.save_maze_to(path, then),
            None => self.save_maze_as(then),
        }
    }

    pub(super) fn save_maze_as(&self, then: Then) {
        let save = move |window: &Self, path| window.save_maze_to(path, then.clone());
        self.choose_where_to_save(tr!("Save Maze"), tr!("Untitled"), "maze", save);
    }

    fn save_maze_to(&self, path: PathBuf, then: Then) {
        let (editor, name) = (&self.imp().editor, file_title(&path));
        let there = path
            .is_file()
            .then(|| store::read_at_most(&path, store::LARGEST_MAZE).ok());
        let is_as_opened = |bytes: &[u8]| {
            maze::read(bytes).is_ok_and(|there| editor.is_original(&Plan::of(&there.maze)))
        };
        let body = match there.flatten().as_deref() {
            Some(bytes) if editor.path().as_ref() == Some(&path) && !is_as_opened(bytes) => {
                tr!(
                    "Another program has changed “{name}” since you opened it.",
                    name
                )
            }
            Some(bytes) if has_more_than_the_maze(bytes) => {
                tr!(
                    "“{name}” is a drawing, or has comments or a title. Saving writes only the maze, in the plain format.",
                    name
                )
            }
            _ => return self.write_maze(&path, &then),
        };
        let answers = [
            ("elsewhere", tr!("Save _As…"), Suggested),
            (ACCEPT, tr!("_Replace"), Destructive),
        ];
        let window = self.clone();
        dialogs::ask(
            &dialogs::question(tr!("Replace the File?"), &body, &answers),
            self,
            move |answer| match answer {
                ACCEPT => window.write_maze(&path, &then),
                _ => window.save_maze_as(then.clone()),
            },
        );
    }

    fn write_maze(&self, path: &Path, then: &Then) {
        let editor = &self.imp().editor;
        let text = editor.history().borrow().game().to_string();
        if self.save(path, &text, tr!("The maze could not be saved")) {
            editor.mark_saved(path.to_owned());
            then(self);
        }
    }

    /// Watches the files of the maze in play and of the editor.
    pub(super) fn follow_maze_files(&self) {
        let imp = self.imp();
        let mut paths: Vec<_> = imp.editor.path().into_iter().collect();
        if let Source::File(path) = imp.maze.source() {
            paths.push(path);
        }
        paths.dedup();
        if imp.watched.borrow().0 != paths {
            let reload = glib::clone!(
                #[weak(rename_to = window)]
                self,
                move || window
                    .imp()
                    .reloading
                    .start(window.clone().reload_maze_files())
            );
            imp.watched
                .replace((paths.clone(), Watch::new(paths, reload)));
        }
    }

    async fn reload_maze_files(self) {
        let imp = self.imp();
        // A link or a folder may be another by now.
        let (paths, _) = imp.watched.take();
        self.follow_maze_files();
        for path in paths.into_iter().filter(|path| path.is_file()) {
            let (file, in_play) = (
                path.clone(),
                imp.maze.history().borrow().start().game.clone(),
            );
            let reading = think(move |_| {
                Ok(store::open_maze_to_play(&file)
                    .map(|open| (Plan::of(open.game.maze()), Plan::of(in_play.maze()), open)))
            });
            let (plan, in_play, open) = match reading.await {
                Ok(found) => found,
                Err(error) => {
                    return self.report(tr!("The file has changed, and cannot be read"), &error);
                }
            };
            imp.file_notice.set_visible(false);
            if imp.maze.source() == Source::File(path.clone()) && plan != in_play {
                imp.maze.begin(open);
                self.toast(&tr!("Reloaded “{name}”", name = file_title(&path)));
            }
            if imp.editor.path().as_ref() == Some(&path) && !imp.editor.is_original(&plan) {
                match imp.editor.has_unsaved_edits() {
                    true => self.toast(tr!("The file has changed elsewhere. Your edits are kept.")),
                    false => imp.editor.open(Original {
                        plan,
                        path: Some(path),
                    }),
                }
            }
        }
    }
}
