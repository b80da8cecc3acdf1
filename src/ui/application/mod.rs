//! The application. It owns the controller, the store, the settings and the theme,
//! and carries out what the controller asks for.

mod actions;
mod appearance;
mod caller;
mod clock;
mod closing;
mod editing;
mod effects;
mod ending;
mod files;
mod icons;
mod launching;
mod printing;
mod saving;

mod saving_files;
mod shelf;
mod signals;
mod theme_files;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use caller::Caller;

use super::arguments::PlayRequest;
use super::signal::COMMAND;
use super::theme::{LiveTheme, next_frame};
use super::watch::Watch;
use super::window::Window;
use super::{announce, motion};
use crate::controller::{AppController, Command, Dialog, Effect, Startup};
use crate::play::Seed;
use crate::store::{FileError, FirstReading, Settings, Storage};

/// What the display server needs for a frame that has been drawn.
const TIME_TO_REACH_THE_SCREEN: Duration = Duration::from_millis(16);

/// All that there is once the window has opened. A launch that only hands over has none of it.
struct Running {
    controller: RefCell<AppController>,
    storage: Storage,
    settings: RefCell<Settings>,
    theme: LiveTheme,
    window: Window,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Application {
        pub(super) running: OnceCell<Running>,
        pub(super) actions: RefCell<Vec<actions::AddedAction>>,
        /// The `theme.` actions, which dialogs have too.
        pub(super) theme_actions: gio::SimpleActionGroup,
        /// The storage is opened on another thread, while the toolkit starts.
        pub(super) opening_storage: Cell<Option<JoinHandle<(Storage, FirstReading)>>>,
        /// The saved files that could not be used, as their notice lists them.
        pub(super) store_problems: RefCell<Vec<FileError>>,
        pub(super) saving_failure: RefCell<Option<FileError>>,
        /// A later launch whose input waits for a saved game to be read.
        pub(super) waiting_caller: Cell<Caller>,
        /// Held from the start of saving the editor's work to its end, questions and all.
        pub(super) work_saving: futures_util::lock::Mutex<()>,
        /// How many of the user's files are being written.
        pub(super) writes_under_way: Cell<usize>,
        /// The player has chosen to close with the editor's work unsaved.
        pub(super) keeps_draft: Cell<bool>,
        pub(super) ending: ending::Ending,
        pub(super) choosers: files::Choosers,
        /// The files that the controller follows.
        pub(super) watched: RefCell<(Vec<PathBuf>, Watch)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "FeriaApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ObjectImpl for Application {}

    impl ApplicationImpl for Application {
        fn startup(&self) {
            self.opening_storage.set(Some(self.obj().open_storage()));
            self.parent_startup();
            motion::follow_system();
            let quit = gio::ActionEntry::builder("quit").activate(|app: &Self::Type, _, _| {
                app.spawn(Self::Type::close_all);
            });
            self.obj().add_action_entries([quit.build()]);
        }

        fn shutdown(&self) {
            if let Some(running) = self.running.get() {
                running.storage.close();
            }
            self.parent_shutdown();
        }

        fn activate(&self) {
            self.obj()
                .present(PlayRequest::default(), &Caller::default());
        }

        fn open(&self, files: &[gio::File], _hint: &str) {
            self.obj().on_open(files);
        }

        fn command_line(&self, command_line: &gio::ApplicationCommandLine) -> glib::ExitCode {
            self.obj().on_command_line(command_line)
        }
    }

    impl GtkApplicationImpl for Application {
        fn window_added(&self, window: &gtk::Window) {
            self.parent_window_added(window);
            announce::speak_in(window);
            if let Some(running) = self.running.get() {
                running.theme.set_style_classes(window);
                window.insert_action_group("theme", Some(&self.theme_actions));
                running.window.inspector().follow_dialog(window);
            }
        }

        fn window_removed(&self, window: &gtk::Window) {
            self.parent_window_removed(window);
            if window.is::<Window>() {
                self.obj().quit();
            }
        }
    }

    impl AdwApplicationImpl for Application {}
}

glib::wrapper! {
    pub struct Application(ObjectSubclass<imp::Application>)
        @extends adw::Application, gtk::Application, gio::Application,
        @implements gio::ActionGroup, gio::ActionMap;
}

impl Application {
    fn running(&self) -> &Running {
        let running = self.imp().running.get();
        running.expect("nothing happens before the window opens")
    }

    fn window(&self) -> &Window {
        &self.running().window
    }

    fn controller(&self) -> Ref<'_, AppController> {
        self.running().controller.borrow()
    }

    fn send(&self, command: Command) {
        self.update(|controller| controller.send(command));
    }

    fn update(&self, input: impl FnOnce(&mut AppController)) {
        self.update_for(&Caller::default(), input);
    }

    /// The way of every input: tell the controller, show its view, and carry out its effects.
    fn update_for(&self, caller: &Caller, input: impl FnOnce(&mut AppController)) {
        let caller = caller.clone().or(self.imp().waiting_caller.take());
        let mut controller = self.running().controller.borrow_mut();
        controller.set_today(clock::today());
        input(&mut controller);
        let (effects, dialogs) = controller.finish_update();
        if controller.is_loading() {
            self.imp().waiting_caller.set(caller.clone());
        }
        // Widgets may send commands of their own while they are shown.
        drop(controller);
        self.show_view();
        self.carry_out(effects, &caller);
        for dialog in dialogs {
            self.show_dialog(dialog);
        }
    }

    fn show_view(&self) {
        let mut view = self.controller().view();
        let act = self.follow_ending(&view);
        view.board = view.board.during(act);
        self.watch(&view.watched_files);
        self.enable_actions(&view.board.buttons);
        self.window().show_view(view);
    }

    /// Opens the window, or brings it forward with what a later launch asks for.
    fn present(&self, request: PlayRequest, caller: &Caller) {
        let offers_theme = request.offers_theme;
        if self.imp().running.get().is_none() {
            self.start(request, caller);
        } else {
            if let Some(theme) = request.theme {
                self.window().offer_theme(None);
                self.running().theme.choose(theme);
            }
            if let Some(launch) = request.launch {
                self.close_dialogs();
                self.update_for(caller, |controller| controller.launch(launch));
            }
        }
        if offers_theme {
            self.offer_to_keep_theme();
        }
        self.window().present();
    }

    fn start(&self, request: PlayRequest, caller: &Caller) {
        let opening = self.imp().opening_storage.take();
        let opened = opening.expect("it starts once").join();
        let (storage, saved) = opened.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let settings = saved.settings.clone();
        motion::set_wanted(settings.animations);
        signals::save_before_ending(storage.writer().clone());
        let startup = Startup::begin(
            &storage,
            saved,
            request.launch,
            clock::today(),
            Seed::fresh(),
        );
        let theme = request
            .theme
            .or_else(|| appearance::remembered_theme(&settings));
        let is_theme_gone = theme.is_none();
        let theme = LiveTheme::new(theme.unwrap_or_default());
        let window = Window::new(self);
        theme.set_style_classes(window.upcast_ref());

        let mut controller = startup.finish();
        let (effects, dialogs) = controller.finish_update();
        self.imp().running.get_or_init(|| Running {
            controller: controller.into(),
            storage,
            settings: settings.into(),
            theme,
            window,
        });
        self.connect_window();
        if is_theme_gone {
            self.forget_gone_theme();
        }
        self.carry_out_first(effects, dialogs, caller);
        self.spawn(Self::follow_the_date);
    }

    /// Jobs wait for the first frame, which would otherwise share the processors with them. A
    /// dialog waits for the window to have a size.
    fn carry_out_first(&self, effects: Vec<Effect>, dialogs: Vec<Dialog>, caller: &Caller) {
        let can_wait = |effect: &Effect| matches!(effect, Effect::Run(job) if !job.is_awaited);
        let (jobs, others) = effects.into_iter().partition(can_wait);
        self.carry_out(others, caller);
        let drawn = next_frame(self.window());
        self.spawn(async |app| {
            if drawn.await.is_ok() {
                glib::timeout_future(TIME_TO_REACH_THE_SCREEN).await;
                app.carry_out(jobs, &Caller::default());
                for dialog in dialogs {
                    app.show_dialog(dialog);
                }
            }
        });
    }

    fn connect_window(&self) {
        let window = self.window();
        COMMAND.connect(
            window,
            glib::clone!(
                #[weak(rename_to = app)]
                self,
                move |_, command| app.send(command)
            ),
        );
        window.connect_close_request(glib::clone!(
            #[weak(rename_to = app)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_| app.on_close_request()
        ));
        self.add_window_actions();
        self.add_theme_actions();
        self.add_switches();
        self.accept_dropped_files();
        self.keep_window_size();
    }

    /// Telling the controller the size also brings the first view.
    fn keep_window_size(&self) {
        let saved = self.controller().window().clone();
        self.window().restore_size(&saved);
        for property in ["default-width", "default-height", "maximized"] {
            let changed = glib::clone!(
                #[weak(rename_to = app)]
                self,
                move |_: &Window, _: &_| app.tell_window_size()
            );
            self.window().connect_notify_local(Some(property), changed);
        }
        self.tell_window_size();
    }

    fn tell_window_size(&self) {
        let window = self.window();
        self.update(|controller| {
            controller.set_window_size(window.usual_size(), window.is_maximized())
        });
    }

    fn close_dialogs(&self) {
        for dialog in self.windows().iter().filter(|window| window.is_modal()) {
            dialog.close();
        }
    }

    fn report(&self, title: &str, error: &FileError) {
        log::error!("{error}");
        self.window().show_error(title, &[error.to_string()]);
    }

    /// Goes on with something that waits, such as for a dialog, while play goes on too.
    fn spawn(&self, task: impl AsyncFnOnce(&Self) + 'static) {
        let app = self.clone();
        glib::spawn_future_local(async move { task(&app).await });
    }
}
