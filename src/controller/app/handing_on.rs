//! The ways in which the level on show leaves the window: saved, printed or as a picture.

use super::controller::AppController;
use super::dialog::{Destination, Dialog};
use super::export::scene_of;
use super::games::PageKind;
use super::levels;
use super::paper::Printable;
use super::shelf::Naming;
use crate::controller::shared::{Effect, NotReady, TextFile};
use crate::controller::view::{Form, Picture};
use crate::design::Design;
use crate::play::Credits;
use crate::share::Start;
use crate::store::file_name_for;
use crate::text::tr;

impl AppController {
    /// In the editor or a play test, that is the editor's work. None in a game with no levels.
    fn level_on_show(&mut self) -> Result<Option<Start>, NotReady> {
        let design = match self.page {
            PageKind::Editor => Some(self.games.editor.load()?.game().clone()),
            PageKind::Analysis => None,
            PageKind::Game(game) => match self.games.level_in_play(game)? {
                Some(trial) if levels::is_trial(&trial) => Design::of(&trial),
                level => return Ok(level),
            },
        };
        Ok(design.map(|mut design| {
            design.set_credits(design.credits().or_title(tr!("Untitled")));
            design.to_start()
        }))
    }

    pub(super) fn save(&mut self, destination: Destination) -> Result<(), NotReady> {
        let is_trial = self
            .games
            .page(self.page)
            .view()
            .is_some_and(|board| board.is_trial);
        if self.page == PageKind::Editor || is_trial {
            self.games.editor.load()?;
            self.dialogs.push(Dialog::SaveWork(destination));
            return Ok(());
        }
        let level = self.level_on_show()?;
        let Some(design) = level.as_ref().and_then(Design::of) else {
            return Ok(());
        };
        let path = level.as_ref().and_then(levels::path);
        match destination {
            Destination::Chosen => self.save_text(&design, design.to_string()),
            Destination::Usual
                if path.is_some_and(|path| path.starts_with(&self.librarian.folder)) =>
            {
                self.toast(tr!("This level is on your shelf already"));
            }
            Destination::Usual => {
                let form = self.form_for_new_level(design.credits());
                self.dialogs
                    .push(Dialog::Name(form, Naming::NewLevel(design)));
            }
        }
        Ok(())
    }

    pub fn form_for_new_level(&self, credits: &Credits) -> Form {
        Form::new(
            tr!("Save on Your Shelf"),
            tr!("_Save"),
            self.with_usual_author(credits),
        )
    }

    pub(super) fn export_plain(&mut self) -> Result<(), NotReady> {
        match &self.games.editor.load()?.game().clone() {
            design @ Design::Maze(plan) if !plan.has_extras() => {
                self.save_text(design, plan.bare_file())
            }
            _ => self.toast(tr!("The plain format has no gates, levers or portcullises")),
        }
        Ok(())
    }

    fn save_text(&mut self, design: &Design, text: String) {
        self.effects.push(Effect::Save(TextFile {
            text,
            name: file_name_for(design.credits().title().unwrap_or("")),
            extension: design.format().extension(),
        }));
    }

    pub(super) fn print(&mut self) -> Result<(), NotReady> {
        let printable = match self.pack_on_show() {
            Some(pack) => Some(Printable::Pack(pack)),
            None => self
                .level_on_show()?
                .map(|level| Printable::Level(level.into())),
        };
        self.dialogs.extend(printable.map(Dialog::Print));
        Ok(())
    }

    pub(super) fn picture(&mut self) -> Result<Picture, NotReady> {
        let level = self.level_on_show()?;
        let design = level.as_ref().and_then(Design::of);
        let title = design.as_ref().and_then(|design| design.credits().title());
        let scene = match level.as_ref().filter(|_| self.page == PageKind::Editor) {
            Some(work) => scene_of(work.clone(), ""),
            None => self.games.page_mut(self.page).picture()?,
        };
        Ok(Picture {
            game: self.game().name(),
            title: title.unwrap_or(self.game().title()).into(),
            scene,
        })
    }
}
