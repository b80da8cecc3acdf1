//! The view of the whole app.

use std::path::PathBuf;

use super::controller::AppController;
use super::follower::FileFollower;
use super::games::{GameKind, PageKind, Panel};
use super::play_page::{ChapterCards, PlayPage};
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
        if self.play_page.is_some() {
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
            play_page: self.play_page.map(|part| self.fill_play_page(part)),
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

    fn fill_play_page(&self, opens_at: PlayPart) -> PlayPage {
        let game = self.page.game();
        PlayPage {
            game,
            opens_at,
            own: self
                .games
                .page(self.page)
                .ways_to_play()
                .unwrap_or_default(),
            daily: self.daily(self.today()),
            chapters: ChapterCards::all(&game.descriptor().chapters, &self.records()),
        }
    }
}
