//! Opening and saving: the file chooser, drag and drop, and what to say when it fails.

use std::path::{Path, PathBuf};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk;

use super::Window;
use crate::bulls::{Parameters, Run};
use crate::maze::{OpenMaze, Source};
use crate::play::Seed;
use crate::store::{self, FileError};
use crate::text::{file_title, tr};
use crate::ui::arguments::{Opening, local_path};
use crate::ui::caller::Caller;
use crate::ui::game_kind::GameKind;
use crate::ui::job::think;
use crate::ui::maze::Original;
use crate::ui::pane::Pane;
use crate::ui::widgets;
use crate::ui::words::Status;

enum Opened {
    Streets(Run),
    Maze(OpenMaze),
}

impl Window {
    /// Reads off the main thread. The game on show changes only if the file is good.
    pub(super) fn open(
        &self,
        path: PathBuf,
        opening: Opening,
        parameters: Option<Parameters>,
        seed: Seed,
        caller: Caller,
    ) {
        let (window, game) = (self.clone(), opening.game());
        let parameters = parameters.unwrap_or_else(|| self.imp().bulls.wanted().1);
        let read = move || match game {
            GameKind::Bulls => store::open_streets(&path)
                .map(|streets| Opened::Streets(Run::new(streets, parameters, seed))),
            _ => store::open_maze_to_play(&path).map(Opened::Maze),
        };
        self.pane().stage().set_status(&Status {
            headline: tr!("Opening…").into(),
            detail: String::new(),
        });
        self.imp().opening.start(async move {
            match think(move |_| Ok(read())).await {
                Ok(opened) => window.begin_opened(opened, &opening, &caller),
                Err(error) => {
                    caller.fail(&error);
                    window.report(tr!("The file could not be opened"), &error);
                }
            }
            window.pane().refresh();
        });
    }

    fn begin_opened(&self, opened: Opened, opening: &Opening, caller: &Caller) {
        if let Opened::Maze(OpenMaze { origin, .. }) = &opened
            && let Source::File(path) = &origin.source
        {
            for warning in &origin.warnings {
                caller.warn(&FileError::new(path, Some(warning.line), warning));
            }
        }
        let imp = self.imp();
        imp.file_notice.set_visible(false);
        match opened {
            Opened::Maze(maze) if self.is_editing() => {
                return self.edit(Original::of(&maze));
            }
            Opened::Maze(maze) => imp.maze.begin(maze),
            Opened::Streets(run) => imp.bulls.begin(run.into()),
        }
        self.show_game(opening.game());
        self.play_opening(opening, caller);
    }

    /// A name that tells nothing is taken for a maze, unless the file reads as streets.
    pub(super) fn open_chosen(&self, path: PathBuf) {
        let is_streets = match GameKind::of_file(&path) {
            Some(game) => game == GameKind::Bulls,
            None => path.is_file() && store::open_streets(&path).is_ok(),
        };
        let opening = match is_streets {
            true => Opening::Bulls(Vec::new()),
            false => Opening::Maze(Vec::new()),
        };
        self.open(path, opening, None, Seed::default(), Caller::default());
    }

    pub(super) fn report(&self, title: &str, error: &FileError) {
        log::error!("{error}");
        self.imp().file_notice.tell(title, [error].into_iter());
    }

    pub(super) fn accept_dropped_files(&self) {
        let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
        target.connect_drop(|target, dropped, _, _| {
            let window = target.widget().and_downcast::<Self>();
            let file = dropped.get::<gio::File>().ok();
            let Some((window, file)) = window.zip(file) else {
                return false;
            };
            window.with_path_of(&file, Self::open_chosen);
            true
        });
        self.add_controller(target);
    }

    pub(super) fn choose_file_to_open(&self) {
        let chooser = self.chooser(tr!("Open a Maze or Streets"), gtk::FileChooserAction::Open);
        let games = gtk::FileFilter::new();
        games.set_name(Some(tr!("Mazes and streets")));
        for suffix in ["maze", "streets", "txt"] {
            games.add_suffix(suffix);
        }
        let all = gtk::FileFilter::new();
        all.set_name(Some(tr!("All files")));
        all.add_pattern("*");
        chooser.add_filter(&games);
        chooser.add_filter(&all);
        self.ask(chooser, Self::open_chosen);
    }

    pub(super) fn choose_where_to_save(
        &self,
        title: &str,
        name: &str,
        ending: &'static str,
        save: impl Fn(&Self, PathBuf) + 'static,
    ) {
        let chooser = self.chooser(title, gtk::FileChooserAction::Save);
        chooser.set_current_name(&format!("{name}.{ending}"));
        self.ask(chooser, move |window, path| {
            // The chooser has asked about overwriting only the name that was typed.
            let named = path.with_extension(ending);
            let adds_ending = path.extension().is_none() && !path.exists() && !named.exists();
            save(window, if adds_ending { named } else { path });
        });
    }

    pub(super) fn save_what_is_shown(&self) {
        if self.game() == GameKind::Maze {
            return self.save_maze(std::rc::Rc::new(|_| {}));
        }
        self.choose_where_to_save(
            tr!("Save Streets"),
            tr!("Pamplona"),
            "streets",
            |window, path| {
                let text = window.imp().bulls.run().streets().to_string();
                window.save(&path, &text, tr!("The streets could not be saved"));
            },
        );
    }

    /// Tells the player how it went, and whether it went well.
    pub(super) fn save(&self, path: &Path, text: &str, failure: &str) -> bool {
        let saved =
            store::write_atomically(path, text).inspect_err(|error| self.report(failure, error));
        if saved.is_ok() {
            self.imp().file_notice.set_visible(false);
            self.toast(&tr!("Saved “{name}”", name = file_title(path)));
        }
        saved.is_ok()
    }

    pub(super) fn toast(&self, text: &str) {
        widgets::toast(&*self.imp().stack, text);
    }

    fn chooser(&self, title: &str, action: gtk::FileChooserAction) -> gtk::FileChooserNative {
        let chooser = gtk::FileChooserNative::new(Some(title), Some(self), action, None, None);
        chooser.set_modal(true);
        chooser
    }

    fn ask(&self, chooser: gtk::FileChooserNative, chosen: impl Fn(&Self, PathBuf) + 'static) {
        chooser.connect_response(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |chooser, response| {
                if response == gtk::ResponseType::Accept
                    && let Some(file) = chooser.file()
                {
                    window.with_path_of(&file, &chosen);
                }
            }
        ));
        chooser.show();
        self.imp().chooser.replace(Some(chooser));
    }

    fn with_path_of(&self, file: &gio::File, action: impl Fn(&Self, PathBuf)) {
        match local_path(file) {
            Ok(path) => action(self, path),
            Err(error) => self.report(tr!("The file could not be opened"), &error),
        }
    }
}
