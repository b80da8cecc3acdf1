//! The application. It owns the controller, the store, the settings and the theme,
//! and carries out what the controller asks for.

mod actions;
mod appearance;
mod caller;
mod clock;
mod closing;
mod effects;
mod files;
mod icons;
mod launching;
mod saving;
mod saving_files;
mod signals;
mod theme_files;

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use caller::Caller;

use super::arguments::PlayRequest;
use super::event::Event;
use super::theme::{LiveTheme, next_frame};
use super::watch::Watch;
use super::window::Window;
use super::{announce, motion};
use crate::controller::{AppController, AppInput, Controller, Effect, Startup};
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
        /// The `theme.` actions, which dialogs have too.
        pub(super) theme_actions: gio::SimpleActionGroup,
        /// The storage is opened on another thread, while the toolkit starts.
        pub(super) opening_storage: Cell<Option<JoinHandle<(Storage, FirstReading)>>>,
        /// The saved files that could not be used, as their notice lists them.
        pub(super) store_problems: RefCell<Vec<FileError>>,
        pub(super) saving_failure: RefCell<Option<FileError>>,
        /// A later launch whose input waits for a saved game to be read.
        pub(super) waiting_caller: Cell<Caller>,
        /// Held from the start of saving a maze to its end, questions and all.
        pub(super) maze_saving: futures_util::lock::Mutex<()>,
        /// How many of the user's files are being written.
        pub(super) writes_under_way: Cell<usize>,
        /// The player has chosen to close with the editor's work unsaved.
        pub(super) keeps_draft: Cell<bool>,
        pub(super) choosers: files::Choosers,
        /// The maze files that are open.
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
                running.storage.writer().flush();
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

    fn send(&self, input: AppInput) {
        self.send_for(&Caller::default(), input);
    }

    /// The way of every input: update, show, and carry out the effects.
    fn send_for(&self, caller: &Caller, input: AppInput) {
        let caller = caller.clone().or(self.imp().waiting_caller.take());
        let update = |input| self.running().controller.borrow_mut().update(input);
        let mut effects = update(AppInput::Today(clock::today()));
        effects.extend(update(input));
        if self.running().controller.borrow().is_reading() {
            self.imp().waiting_caller.set(caller.clone());
        }
        self.show_view();
        self.carry_out(effects, &caller);
    }

    fn show_view(&self) {
        let view = self.running().controller.borrow().view();
        self.watch(&view.watched_files);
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
                self.send_for(caller, AppInput::Launch(launch));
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
        let FirstReading {
            settings,
            records,
            window,
            problems,
        } = saved;
        signals::save_before_ending(storage.writer().clone());
        let startup = Startup::begin(
            &storage,
            window,
            settings.clone(),
            records,
            request.launch,
            Seed::fresh(),
        );

        let theme = request
            .theme
            .or_else(|| appearance::remembered_theme(&settings));
        let is_theme_gone = theme.is_none();
        let theme = LiveTheme::new(theme.unwrap_or_default());
        let window = Window::new(self);
        theme.set_style_classes(window.upcast_ref());

        let (controller, effects) = startup.finish();
        self.imp().running.get_or_init(|| Running {
            controller: controller.into(),
            storage,
            settings: settings.into(),
            theme,
            window,
        });
        self.connect_window();
        self.show_store_problems(problems);
        if is_theme_gone {
            self.forget_gone_theme();
        }
        self.carry_out_first(effects, caller);
        self.spawn(Self::follow_the_date);
    }

    /// Jobs wait for the first frame, which would otherwise share the processors with them.
    fn carry_out_first(&self, effects: Vec<Effect<AppInput>>, caller: &Caller) {
        let is_job = |effect: &Effect<_>| matches!(effect, Effect::Run(_));
        let (jobs, others) = effects.into_iter().partition(is_job);
        self.carry_out(others, caller);
        let drawn = next_frame(self.window());
        self.spawn(async |app| {
            if drawn.await.is_ok() {
                glib::timeout_future(TIME_TO_REACH_THE_SCREEN).await;
                app.carry_out(jobs, &Caller::default());
            }
        });
    }

    fn connect_window(&self) {
        let window = self.window();
        Event::connect(
            window,
            glib::clone!(
                #[weak(rename_to = app)]
                self,
                move |event| match event {
                    Event::Action(action) => app.on_action(action),
                    Event::Input(input) => app.send(*input),
                }
            ),
        );
        window.connect_close_request(glib::clone!(
            #[weak(rename_to = app)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_| app.on_close_request()
        ));
        self.add_theme_actions();
        self.add_switches();
        self.accept_dropped_files();
        // This sends the size as an input, which brings the first view.
        let saved = self.running().controller.borrow().window().clone();
        window.keep_size(&saved);
    }

    fn close_dialogs(&self) {
        for dialog in self.windows().iter().filter(|window| window.is_modal()) {
            dialog.close();
        }
    }

    fn report(&self, title: &str, error: &FileError) {
        log::error!("{error}");
        self.window().show_error(title, &error.to_string());
    }

    /// Goes on with something that waits, such as for a dialog, while play goes on too.
    fn spawn(&self, task: impl AsyncFnOnce(&Self) + 'static) {
        let app = self.clone();
        glib::spawn_future_local(async move { task(&app).await });
    }
}
