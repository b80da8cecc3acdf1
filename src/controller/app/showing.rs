//! The view of the whole app.

use std::path::PathBuf;

use super::controller::AppController;
use super::follower::FileFollower;
use super::games::{GameKind, PageKind, Panel};
use super::play_page::PlayPage;
use crate::controller::command::Command;
use crate::controller::view::{Buttons, Note, Offer, Status, View, Zoom};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AppView {
    pub page: PageKind,
    /// Whose tab it is under.
    pub game: GameKind,
    pub board: View,
    pub panel: Panel,
    /// The *Play* page takes the place of the board.
    pub play_page: Option<PlayPage>,
    /// Whether the player wants arrow buttons, under a board that has them.
    pub wants_pad: bool,
    /// The app wants to be told when another program writes one of these.
    pub watched_files: Vec<PathBuf>,
}

impl AppController {
    pub fn view(&self) -> AppView {
        let shown = self
            .games
            .page(self.page)
            .view()
            .zip(self.games.panel(self.page));
        let (mut board, panel) = shown.expect("only a page that is ready is put on show");
        self.mark_opening(&mut board);
        let has_level = self.game().descriptor().format.is_some();
        board.buttons.has_level = has_level;
        board.buttons.can_print = has_level;
        board.buttons.can_picture = true;
        let play_page = self
            .play_parts
            .last()
            .map(|part| self.play_page(part, &board));
        if play_page.is_some() {
            board.buttons = Buttons {
                can_undo: false,
                can_redo: false,
                can_hint: false,
                can_dismiss: true,

                can_picture: false,
                can_print: has_level
                    && self
                        .pack_on_show()
                        .is_some_and(|pack| !pack.chapters.is_empty()),
                zoom: Zoom::Neither,
                ..board.buttons
            };
        }
        AppView {
            page: self.page,
            game: self.game(),
            board,
            panel,
            play_page,
            wants_pad: self.profile.borrow().settings.arrow_buttons,
            watched_files: [FileFollower::files(&self.games), self.librarian.watched()].concat(),
        }
    }

    fn mark_opening(&self, board: &mut View) {
        let is_slow_to_load = PageKind::all().any(|page| self.games.page(page).is_slow_to_load());
        if is_slow_to_load || self.is_slow_to_open() {
            board.status = Status::headline(tr!("Opening…"));
        }
        if self.is_slow_to_open() {
            let cancel = Offer::new(tr!("Cancel"), Command::Dismiss);
            board.note = Some(Note::busy(tr!("Opening another game…")).or(cancel));
            board.card = None;
            board.buttons.can_dismiss = true;
        }
    }
}
