//! Going between the analysis board and the game whose tab it shares.

use std::mem;

use super::controller::AppController;
use super::games::PageKind;
use crate::controller::command::{Command, PlayPart};
use crate::controller::shared::NotReady;

const GAME: PageKind = PageKind::Game(PageKind::ANALYSED);

impl AppController {
    /// Of those two pages, a command brings on show the one that it is for.
    pub(super) fn turn_to_page_for(&mut self, command: &Command) -> Result<(), NotReady> {
        let wanted = match command {
            Command::Own(_) if command.plays() => self.page_for(command),
            Command::ShowPlayPage(PlayPart::Records) => self.page,
            Command::ShowPlayPage(_) | Command::Lesson(_) | Command::Daily(_) => GAME,
            _ => self.page,
        };
        match (self.page, wanted) {
            (PageKind::Analysis, GAME) => self.show_page(GAME)?,
            (GAME, PageKind::Analysis) => {
                let came_from = self.play_parts.clone();
                self.show_page(PageKind::Analysis)?;
                self.came_from = came_from;
            }
            _ => {}
        }
        Ok(())
    }

    /// A review leads back to the list that it was opened from.
    pub(super) fn leave_analysis(&mut self) -> Result<(), NotReady> {
        if self.page == PageKind::Analysis {
            self.switch_to(GAME)?;
            let came_from = mem::take(&mut self.came_from);
            if let Some(PlayPart::PastGames(_)) = came_from.last() {
                self.play_parts = came_from;
            }
        }
        Ok(())
    }
}
