//! What the solver and the generator do during play: the par, hints, walks and new mazes.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Weak};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::MazePane;
use crate::geometry::{Position, Size};
use crate::maze::{
    Check, Colour, Hint, MOST_SQUARES_A_SIDE, OpenMaze, Origin, Recipe, Source, route_to,
};
use crate::play::{History, Seed};
use crate::text::tr;
use crate::ui::dialogs::{self, ACCEPT, typed};
use crate::ui::job::{Job, pause, think};
use crate::ui::pane::Pane;
use crate::ui::words::{self, Status};

/// In milliseconds.
const STEP: u64 = 70;
/// A longer walk takes several steps at a time.
const MOST_STRIDES: usize = 30;

#[derive(Clone, Copy, Default)]
pub(super) enum HintState {
    #[default]
    NotAsked,
    Go(Hint),
    NoWayOut,
}

#[derive(Default)]
pub(super) struct Guide {
    /// The maze that `check` is about, or will be.
    checked: RefCell<Weak<Origin>>,
    pub check: RefCell<Option<Check>>,
    checking: Job,
    pub hint: Cell<HintState>,
    /// A hint, a walk or a new maze, which any move calls off.
    job: Job,
}

impl MazePane {
    pub(super) fn restart_guide(&self) {
        let (guide, history) = (&self.imp().guide, self.history().borrow());
        guide.job.stop();
        guide.hint.take();
        let OpenMaze { game, origin, .. } = history.start();
        if guide.checked.replace(Arc::downgrade(origin)).as_ptr() != Arc::as_ptr(origin) {
            let (pane, game) = (self.clone(), game.clone());
            guide.check.take();
            guide.checking.start(async move {
                let check = think(move |cancel| Check::of(game.maze(), cancel)).await;
                pane.imp().guide.check.replace(Some(check));
                pane.show_findings();
            });
        }
    }

    pub(super) fn find_hint(&self) {
        let (pane, game) = (self.clone(), self.game().game);
        self.imp().guide.job.start(async move {
            let hint = think(move |cancel| Hint::find(&game, cancel)).await;
            pane.imp()
                .guide
                .hint
                .set(hint.map_or(HintState::NoWayOut, HintState::Go));
            pane.show_findings();
        });
    }

    /// By lantern light, only over squares that have been seen. The walk is one step of undo.
    pub(super) fn walk_to(&self, goal: Position) {
        let (pane, open, is_dark) = (self.clone(), self.game(), self.imp().has_lantern.get());
        self.imp().guide.job.start(async move {
            let is_known = move |open: &OpenMaze, at| !is_dark || open.has_seen(at);
            let route = think(move |cancel| {
                let route = route_to(&open.game, goal, |at| is_known(&open, at), cancel)?;
                Ok(route.filter(|_| is_known(&open, goal)))
            });
            let Some(route) = route.await else {
                return pane.refuse(tr!("You cannot get there yet."));
            };
            pane.imp().guide.hint.take();
            let stride = route.len().div_ceil(MOST_STRIDES);
            for (index, &way) in route.iter().enumerate() {
                let play = if index == 0 {
                    History::play
                } else {
                    History::play_joined
                };
                play(&mut pane.history().borrow_mut(), way).expect("the route is open");
                if (route.len() - 1 - index) % stride == 0 {
                    pane.show_all(true);
                    pause(STEP).await;
                }
            }
        });
    }

    pub(in crate::ui) fn generate(&self, recipe: Recipe) {
        let pane = self.clone();
        self.stage().set_status(&Status {
            headline: tr!("Making a maze…").into(),
            detail: String::new(),
        });
        self.imp().guide.job.start(async move {
            pane.begin(think(move |_| Ok(OpenMaze::generated(recipe))).await)
        });
    }

    pub(super) fn ask_for_recipe(&self) {
        let (size, colours) = match self.source() {
            Source::Generated(recipe) => (recipe.size(), recipe.colours()),
            _ => (Recipe::DEFAULT_SIZE, Recipe::DEFAULT_COLOURS),
        };
        let fields = [
            dialogs::number(1, MOST_SQUARES_A_SIDE, size.rows),
            dialogs::number(1, MOST_SQUARES_A_SIDE, size.cols),
            dialogs::number(0, Colour::ALL.len(), colours),
            dialogs::number(0, u32::MAX as usize, Seed::fresh().0 as usize),
        ];
        let titles = [tr!("Rows"), tr!("Columns"), tr!("Colours"), tr!("Seed")];
        let rows: Vec<_> = titles
            .into_iter()
            .zip(fields.iter().map(Cast::upcast_ref))
            .collect();
        let dialog = dialogs::form(tr!("New Maze"), tr!("_Play"), &rows);
        let weak_fields = fields.each_ref().map(ObjectExt::downgrade);
        let recipe = move || {
            let [rows, cols, colours, seed] = weak_fields
                .each_ref()
                .map(|field| field.upgrade().map_or(0, |field| typed(&field)));
            Recipe::new(Size::new(rows, cols), colours, Seed(seed as u64))
        };
        for field in &fields {
            field.connect_changed(glib::clone!(
                #[weak]
                dialog,
                #[strong]
                recipe,
                move |_| {
                    let refusal = recipe().err();
                    dialog.set_response_enabled(ACCEPT, refusal.is_none());
                    dialog.set_body(
                        &refusal
                            .map(|cause| words::sentence(&cause.to_string()))
                            .unwrap_or_default(),
                    );
                }
            ));
        }
        let pane = self.clone();
        dialogs::ask(&dialog, self, move |_| {
            if let Ok(recipe) = recipe() {
                pane.generate(recipe);
            }
        });
    }
}
