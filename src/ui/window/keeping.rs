//! All that outlasts the window: reading it at the start, and saving it as it changes.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::bulls::Attempt;
use crate::four::Contest;
use crate::maze::OpenMaze;
use crate::play::History;
use crate::store::{
    Document, Draft, FileError, FolderLock, Records, Settings, Stored, WindowState, Writer, places,
};
use crate::text::tr;
use crate::ui::game_kind::GameKind;
use crate::ui::pane::Pane;
use crate::ui::{picker, records};

/// Changes that come within this time are saved together.
const SAVING_DELAY: Duration = Duration::from_millis(120);

/// The parts that are saved a moment after they change, each in a file of its own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Bulls,
    Four,
    Maze,
    Editor,
    Window,
}

pub(super) struct Keeping {
    settings: RefCell<Settings>,
    records: (Document<Records>, RefCell<Records>),
    bulls: Document<History<Attempt>>,
    four: Document<History<Contest>>,
    maze: Document<History<OpenMaze>>,
    editor: Document<Draft>,
    window: Document<WindowState>,
    /// With none, another process has the files.
    lock: Option<FolderLock>,
    writer: RefCell<Option<Writer>>,
    unsaved: RefCell<Vec<Part>>,
    is_save_due: Cell<bool>,
}

/// What was there to go on with.
pub(super) struct Saved {
    pub bulls: Option<History<Attempt>>,
    pub four: Option<History<Contest>>,
    pub maze: Option<History<OpenMaze>>,
    pub editor: Option<Draft>,
    pub window: WindowState,
}

impl Keeping {
    /// Adds to `troubles` what could not be used, and what became of it.
    pub fn open(troubles: &mut Vec<FileError>) -> (Self, Saved) {
        fn open<T: Stored>(
            path: std::path::PathBuf,
            troubles: &mut Vec<FileError>,
        ) -> (Document<T>, Option<T>) {
            let (document, content) = Document::open(path);
            (
                document,
                content.map_err(|error| troubles.push(error)).ok().flatten(),
            )
        }
        let lock = FolderLock::take(&places::data(""))
            .map_err(|error| troubles.push(error))
            .ok();
        let settings = open::<Settings>(places::settings(), troubles);
        let records = open::<Records>(places::data("records.json"), troubles);
        let bulls = open(places::data("bulls.json"), troubles);
        let four = open(places::data("four.json"), troubles);
        let maze = open(places::data("maze.json"), troubles);
        let editor = open(places::data("editor.json"), troubles);
        let window = open::<WindowState>(places::data("window.json"), troubles);
        let keeping = Self {
            settings: settings.1.unwrap_or_default().into(),
            records: (records.0, records.1.unwrap_or_default().into()),
            bulls: bulls.0,
            four: four.0,
            maze: maze.0,
            editor: editor.0,
            window: window.0,
            lock,
            writer: RefCell::default(),
            unsaved: RefCell::default(),
            is_save_due: Cell::default(),
        };
        let saved = Saved {
            bulls: bulls.1,
            four: four.1,
            maze: maze.1,
            editor: editor.1,
            window: window.1.unwrap_or_default(),
        };
        (keeping, saved)
    }

    pub fn settings(&self) -> Settings {
        self.settings.borrow().clone()
    }

    fn save<T: Stored + Send + 'static>(&self, document: &Document<T>, content: T) {
        if let Some(writer) = self.writer.borrow().as_ref() {
            writer.save(document, content);
        }
    }
}

impl Window {
    pub(super) fn keeping(&self) -> &Keeping {
        self.imp().keeping.get().expect("it is set in `new`")
    }

    pub(super) fn start_saving(&self) {
        let window = glib::SendWeakRef::from(self.downgrade());
        let report = move |error| {
            glib::idle_add_once(move || {
                window.upgrade().inspect(|window| {
                    window.report(tr!("Feria cannot save, but you can play on"), &error)
                });
            });
        };
        let keeping = self.keeping();
        keeping
            .writer
            .replace(keeping.lock.as_ref().map(|_| Writer::start(report)));
        for property in ["default-width", "default-height", "maximized"] {
            self.connect_notify_local(Some(property), |window, _| window.save_soon(Part::Window));
        }
    }

    /// The file is read again first, because its owner may have edited it meanwhile.
    pub(super) fn change_settings(&self, change: impl Fn(&mut Settings)) {
        let keeping = self.keeping();
        change(&mut keeping.settings.borrow_mut());
        let (document, on_disk) = Document::<Settings>::open(places::settings());
        let on_disk = on_disk
            .inspect_err(|error| self.report(tr!("Some saved files could not be used"), error));
        let mut settings = on_disk.ok().flatten().unwrap_or_else(|| keeping.settings());
        change(&mut settings);
        keeping.save(&document, settings);
    }

    fn change_records(&self, change: impl FnOnce(&mut Records)) {
        let (document, records) = &self.keeping().records;
        change(&mut records.borrow_mut());
        self.keeping().save(document, records.borrow().clone());
    }

    pub(super) fn record_result(&self, game: GameKind) {
        if let Some((finish, is_first)) = self.pane_of(game).take_result() {
            self.change_records(|records| records.add(&finish, is_first));
            // Saved with the records, so that a kill cannot have the game counted again.
            self.save_now();
        }
    }

    pub(super) fn save_soon(&self, part: Part) {
        let keeping = self.keeping();
        if !keeping.unsaved.borrow().contains(&part) {
            keeping.unsaved.borrow_mut().push(part);
        }
        if !keeping.is_save_due.replace(true) {
            let window = self.clone();
            glib::timeout_add_local_once(SAVING_DELAY, move || {
                window.keeping().is_save_due.set(false);
                window.save_now();
            });
        }
    }

    /// Only copies are made here. The writer's thread does the rest.
    fn save_now(&self) {
        let (imp, keeping) = (self.imp(), self.keeping());
        for part in keeping.unsaved.take() {
            match part {
                Part::Bulls => keeping.save(&keeping.bulls, imp.bulls.history().borrow().clone()),
                Part::Four => keeping.save(&keeping.four, imp.four.history().borrow().clone()),
                Part::Maze => keeping.save(&keeping.maze, imp.maze.history().borrow().clone()),
                Part::Editor => keeping.save(&keeping.editor, imp.editor.draft()),
                Part::Window => keeping.save(&keeping.window, self.state()),
            }
        }
    }

    /// Writes the editor's draft at once, because the window may close only if that works.
    pub(super) fn keep_draft(&self) -> bool {
        let document = &self.keeping().editor;
        let kept = match self.keeping().lock.is_some() && document.may_write() {
            true => document.save(&self.imp().editor.draft()),
            false => Err(FileError::new(
                document.path(),
                None,
                tr!("another Feria is using it"),
            )),
        };
        // An older copy may still be waiting for the writer.
        self.save_soon(Part::Editor);
        kept.inspect_err(|error| self.report(tr!("The maze could not be saved"), error))
            .is_ok()
    }

    pub(super) fn finish_saving(&self) {
        self.save_now();
        self.keeping()
            .writer
            .take()
            .into_iter()
            .for_each(Writer::finish);
    }

    fn state(&self) -> WindowState {
        let (width, height) = self.default_size();
        WindowState {
            game: self.game().name().into(),
            is_editing: self.is_editing(),
            size: width
                .try_into()
                .ok()
                .zip(height.try_into().ok())
                .map(Into::into),
            is_maximised: self.is_maximized(),
        }
    }

    pub(super) fn choose_chapter(&self) {
        if let Some(chapters) = self.pane().chapters() {
            let pick = glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |index| window.pane_to_begin().begin_chapter(index)
            );
            picker::show(self, &chapters, &self.keeping().records.1.borrow(), pick);
        }
    }

    pub(super) fn show_records(&self) {
        let clear = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move || window.change_records(|records| *records = Records::default())
        );
        records::show(self, &self.keeping().records.1.borrow(), clear);
    }
}
