//! New streets: their level and size, and having the next ones ready.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::MazeGuiPane;
use crate::bulls::{Attempt, Level, Parameters};
use crate::geometry::Size;
use crate::play::Seed;
use crate::text::tr;
use crate::ui::job::{Job, think};
use crate::ui::pane::Pane;
use crate::ui::words::Status;

#[derive(Default)]
pub(super) struct Dealer {
    /// What *New Streets* deals. A map of the tour leaves it as it was.
    pub wanted: Cell<(Size, Parameters)>,
    ready: RefCell<Option<Attempt>>,
    dealing: Job,
}

async fn dealt((size, parameters): (Size, Parameters)) -> Attempt {
    think(move |cancel| Attempt::dealt(size, parameters, Seed::fresh(), cancel)).await
}

impl MazeGuiPane {
    pub(super) fn set_up_levels(&self) {
        let imp = self.imp();
        for level in Level::ALL {
            imp.levels.append(
                Some(level.title()),
                Some(&format!("streets.level::{}", level.name())),
            );
        }
        let choose = gio::ActionEntry::builder("level")
            .parameter_type(Some(glib::VariantTy::STRING))
            .state("".to_variant())
            .activate(glib::clone!(
                #[weak(rename_to = pane)]
                self,
                move |_, _, name| {
                    let is_named =
                        |level: &Level| Some(level.name()) == name.and_then(glib::Variant::str);
                    let level = Level::ALL.into_iter().find(is_named).unwrap_or_default();
                    pane.want(pane.wanted().0, level.parameters());
                    pane.deal_now();
                }
            ));
        imp.actions.add_action_entries([choose.build()]);
        self.insert_action_group("streets", Some(&imp.actions));
    }

    pub(in crate::ui) fn wanted(&self) -> (Size, Parameters) {
        self.imp().dealer.wanted.get()
    }

    pub(super) fn want(&self, size: Size, parameters: Parameters) {
        let imp = self.imp();
        if imp.dealer.wanted.replace((size, parameters)) != (size, parameters) {
            let name = Level::of(parameters).map_or("", Level::name);
            imp.actions.change_action_state("level", &name.to_variant());
            self.deal_ahead();
        }
    }

    /// Another size needs new streets. Other changes keep them, and start the run again.
    pub(in crate::ui) fn adjust(&self, size: Size, parameters: Parameters) {
        let is_resized = size != self.run().streets().size()
            && (size != self.wanted().0 || self.game().leg.is_none());
        self.want(size, parameters);
        match is_resized {
            true => self.deal_now(),
            false => self.begin(self.game().restarted(parameters)),
        }
    }

    fn deal_ahead(&self) {
        let (pane, dealer) = (self.clone(), &self.imp().dealer);
        dealer.ready.take();
        dealer.dealing.start(async move {
            let run = dealt(pane.wanted()).await;
            pane.imp().dealer.ready.replace(Some(run));
        });
    }

    pub(super) fn deal_now(&self) {
        let (pane, imp) = (self.clone(), self.imp());
        let begin = |pane: &Self, run: Attempt| {
            pane.begin(run);
            pane.deal_ahead();
        };
        if let Some(run) = imp.dealer.ready.take() {
            return begin(self, run);
        }
        self.stage().set_status(&Status {
            headline: tr!("Dealing new streets…").into(),
            detail: String::new(),
        });
        imp.dealer.dealing.stop();
        imp.coach
            .errand
            .start(async move { begin(&pane, dealt(pane.wanted()).await) });
    }
}
