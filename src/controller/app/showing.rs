//! The view of the whole app.

use std::path::PathBuf;

use super::controller::AppController;
use super::follower::FileFollower;
use super::games::{GameKind, PageKind, Panel};
use super::play_page::PlayPage;
use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Buttons, Note, Offer, Status, View, Zoom};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AppView {
    pub page: PageKind,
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
    pub fn page(&self) -> PageKind {
        self.page
    }

    pub fn view(&self) -> AppView {
        let shown = self
            .games
            .page(self.page)
            .view()
            .zip(self.games.panel(self.page));
        let (mut board, panel) = shown.expect("only a page that is ready is put on show");
        self.mark_opening(&mut board);
        board.buttons.can_edit = self.page.game() == GameKind::EDITED;
        let play_page = self
            .play_parts
            .last()
            .map(|&part| self.fill_play_page(part, &board));
        if play_page.is_some() {
            board.buttons = Buttons {
                can_undo: false,
                can_redo: false,
                can_hint: false,
                can_dismiss: true,
                zoom: Zoom::Neither,
                ..board.buttons
            };
        }
        AppView {
            page: self.page,
            board,
            panel,
            play_page,
            wants_pad: self.profile.borrow().settings.arrow_buttons,
            watched_files: FileFollower::files(&self.games),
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

    fn fill_play_page(&self, part: PlayPart, board: &View) -> PlayPage {
        let own = self
            .games
            .page(self.page)
            .ways_to_play(board)
            .unwrap_or_default();
        let card = board.card.as_ref();
        PlayPage::of(
            part,
            self.page.game(),
            own,
            card,
            &self.records(),
            self.today(),
        )
    }
}
