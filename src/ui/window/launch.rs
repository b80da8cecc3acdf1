//! Bringing the window up: with what was saved, and with what the command line asks for.

use std::thread::JoinHandle;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use super::keeping::{Keeping, Saved};
use crate::bulls::{Attempt, Limit, Parameters};
use crate::play::{History, Seed, to_the_end};
use crate::share::{BadId, Start};
use crate::store::{FileError, places};
use crate::text::tr;
use crate::ui::arguments::{Launch, Opening, Wish};
use crate::ui::caller::Caller;
use crate::ui::game_kind::GameKind;
use crate::ui::pane::Pane;
use crate::ui::theme::{LiveTheme, Theme};

/// The games that the first frame needs, which are dealt while the window is built.
struct FirstDeals {
    wished: Option<JoinHandle<Result<Start, BadId>>>,
    streets: Option<JoinHandle<Attempt>>,
}

impl FirstDeals {
    fn start(launch: &Launch, saved: &Saved) -> Self {
        let id = match &launch.wish {
            Some(Wish::Game(id)) => Some(id.clone()),
            _ => None,
        };
        let is_for_bulls = id
            .as_ref()
            .is_some_and(|id| GameKind::of_deal(&id.deal) == GameKind::Bulls);
        Self {
            wished: id.map(|id| std::thread::spawn(move || to_the_end(|cancel| id.start(cancel)))),
            streets: (saved.bulls.is_none() && !is_for_bulls)
                .then(|| std::thread::spawn(usual_streets)),
        }
    }
}

fn usual_streets() -> Attempt {
    to_the_end(|cancel| {
        Attempt::dealt(
            Limit::DEFAULT_SIZE,
            Parameters::default(),
            Seed::fresh(),
            cancel,
        )
    })
}

fn dealt<T>(dealing: JoinHandle<T>) -> T {
    dealing
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

impl Window {
    pub(in crate::ui) fn new(app: &adw::Application, launch: Launch) -> Self {
        let mut troubles = Vec::new();
        let (keeping, mut saved) = Keeping::open(&mut troubles);
        let deals = FirstDeals::start(&launch, &saved);
        let theme = launch.theme.clone().or_else(|| {
            let found = Theme::find(keeping.settings().theme?);
            found
                .map_err(|unknown| {
                    troubles.push(FileError::new(&places::settings(), None, unknown))
                })
                .ok()
        });
        let theme = LiveTheme::new(theme.unwrap_or_default());
        app.connect_window_added(glib::clone!(
            #[weak]
            theme,
            move |_, window| theme.set_style_classes(window)
        ));

        let window: Self = glib::Object::builder().property("application", app).build();
        let imp = window.imp();
        imp.keeping.get_or_init(|| keeping);
        imp.theme.get_or_init(|| theme);
        window.follow_theme();

        let wished = deals.wished.map(dealt);
        let streets = || match (deals.streets, &wished) {
            (Some(dealing), _) => dealt(dealing),
            (None, Some(Ok(Start::Bulls(attempt, _)))) => attempt.clone(),
            (None, _) => usual_streets(),
        };
        imp.bulls.set_up(
            saved
                .bulls
                .take()
                .unwrap_or_else(|| History::new(streets())),
        );
        window.resume(saved);
        window.add_switches();
        window.start_saving();
        window.follow_panes();
        window.follow_width();
        window.listen_to_keys();
        window.accept_dropped_files();
        launch
            .opening
            .iter()
            .for_each(|opening| window.show_game(opening.game()));
        window.enter_pane();
        match wished {
            Some(start) => window.begin_dealt(start, launch.opening, &launch.caller),
            None => window.obey_launch(launch),
        }

        troubles.iter().for_each(|trouble| log::error!("{trouble}"));
        if !troubles.is_empty() {
            imp.store_notice
                .tell(tr!("Some saved files could not be used"), troubles.iter());
        }
        window
    }

    fn resume(&self, saved: Saved) {
        let (imp, state) = (self.imp(), saved.window);
        saved
            .four
            .into_iter()
            .for_each(|history| imp.four.resume(history));
        saved
            .maze
            .into_iter()
            .for_each(|history| *imp.maze.history().borrow_mut() = history);
        saved
            .editor
            .into_iter()
            .for_each(|draft| imp.editor.resume(draft));
        imp.editor.set_visible(state.is_editing);
        imp.maze.set_visible(!state.is_editing);
        self.show_game(GameKind::from_name(&state.game).unwrap_or_default());
        if let Some([width, height]) = state.size {
            self.set_default_size(width.into(), height.into());
        }
        self.set_maximized(state.is_maximised);
    }

    pub(in crate::ui) fn launch_again(&self, launch: Launch) {
        if launch.opening.is_some() {
            self.close_dialogs();
        }
        launch
            .theme
            .clone()
            .into_iter()
            .for_each(|theme| self.theme().choose(theme));
        self.obey_launch(launch);
        self.present();
    }

    fn obey_launch(&self, launch: Launch) {
        let Some(opening) = launch.opening else {
            return;
        };
        match launch.wish {
            None => self.show_game(opening.game()),
            Some(Wish::Game(id)) => self.open_id(id, Some(opening), launch.caller),
            Some(Wish::File(path, parameters, seed)) => {
                // A file on the command line is one to play.
                if opening.game() == GameKind::Maze && self.is_editing() {
                    self.set_editing(false);
                }
                self.open(path, opening, parameters, seed, launch.caller);
            }
        }
    }

    pub(super) fn play_opening(&self, opening: &Opening, caller: &Caller) {
        let imp = self.imp();
        let refusals = match opening {
            Opening::Bulls(moves) => imp.bulls.play_all(moves),
            Opening::Four(moves) => imp.four.play_all(moves),
            Opening::Maze(moves) => imp.maze.play_all(moves),
        };
        for refusal in refusals {
            log::warn!("{refusal}");
            caller.warn(&refusal);
        }
    }
}
