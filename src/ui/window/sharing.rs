//! Games that come and go as ids: the clipboard, `--id` and the daily challenge.

use std::fmt::Display;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::four::read_position;
use crate::maze::{OpenMaze, Source};
use crate::share::{BadId, Deal, GameId, Start};
use crate::text::tr;
use crate::ui::arguments::Opening;
use crate::ui::caller::Caller;
use crate::ui::game_kind::GameKind;
use crate::ui::job::think;
use crate::ui::pane::Pane;

impl Window {
    /// Without its moves, a run is shared on the streets as they are now.
    fn game_id(&self, with_moves: bool) -> GameId {
        let (imp, count) = (self.imp(), if with_moves { usize::MAX } else { 0 });
        let (bulls, four, maze) = (
            imp.bulls.history().borrow(),
            imp.four.history().borrow(),
            imp.maze.history().borrow(),
        );
        match self.game() {
            GameKind::Bulls if with_moves => GameId::of_bulls(bulls.start(), bulls.moves()),
            GameKind::Bulls => GameId::of_bulls(bulls.game(), std::iter::empty()),
            GameKind::Four => GameId::of_four(four.start(), four.moves().take(count)),
            GameKind::Maze if self.is_editing() => {
                let draft = OpenMaze::new(imp.editor.game().to_maze(), Source::Trial, Vec::new());
                GameId::of_maze(&draft, std::iter::empty())
            }
            GameKind::Maze => GameId::of_maze(maze.start(), maze.moves().take(count)),
        }
    }

    pub(super) fn copy_game(&self, with_moves: bool) {
        self.clipboard()
            .set_text(&self.game_id(with_moves).to_string());
        self.toast(match with_moves {
            true => tr!("Copied the game’s id, with its moves"),
            false => tr!("Copied the game’s id"),
        });
    }

    /// Four in a Row has a notation that other programs know too.
    pub(super) fn copy(&self) {
        match self.game() {
            GameKind::Four => self.imp().four.copy_position(),
            GameKind::Bulls | GameKind::Maze => self.copy_game(true),
        }
    }

    pub(super) fn paste(&self) {
        let window = self.clone();
        self.imp().opening.start(async move {
            let text = window
                .clipboard()
                .read_text_future()
                .await
                .ok()
                .flatten()
                .unwrap_or_default();
            window.open_pasted(text.trim());
        });
    }

    fn open_pasted(&self, text: &str) {
        let may_be_position =
            self.game() == GameKind::Four || text.starts_with(|c: char| c.is_ascii_digit());
        match text.parse() {
            Ok(id) => self.open_id(id, None, Caller::default()),
            Err(_) if text.is_empty() => self.toast(tr!("There is no text to paste")),
            Err(BadId::NotAnId) if may_be_position => match read_position(text) {
                Ok((_, moves)) => {
                    self.imp().four.begin_from(&moves);
                    self.show_game(GameKind::Four);
                }
                Err(cause) => self.toast(&tr!("Not a position: {cause}", cause)),
            },
            Err(cause) => self.refuse_game(&cause, &Caller::default()),
        }
    }

    pub(in crate::ui) fn refuse_game(&self, cause: &dyn Display, caller: &Caller) {
        log::error!("{cause}");
        caller.fail(cause);
        self.imp().file_notice.tell(
            tr!("The game could not be opened"),
            [crate::ui::words::sentence(&cause.to_string())].iter(),
        );
    }

    pub(super) fn play_daily(&self) {
        let Ok(now) = glib::DateTime::now_local() else {
            return;
        };
        let (year, month, day) = now.ymd();
        let [bulls, four, maze] = Deal::daily(year as u32, month as u32, day as u32);
        let deal = match self.game() {
            GameKind::Bulls => bulls,
            GameKind::Four => four,
            GameKind::Maze => maze,
        };
        self.open_id(deal.into(), None, Caller::default());
        self.toast(&tr!(
            "The challenge of {date}",
            date = now.format("%x").unwrap_or_default()
        ));
    }

    pub(super) fn open_id(&self, id: GameId, more: Option<Opening>, caller: Caller) {
        let window = self.clone();
        self.imp().opening.start(async move {
            window.begin_dealt(think(move |cancel| id.start(cancel)).await, more, &caller)
        });
    }

    pub(super) fn begin_dealt(
        &self,
        start: Result<Start, BadId>,
        more: Option<Opening>,
        caller: &Caller,
    ) {
        let imp = self.imp();
        imp.file_notice.set_visible(false);
        let opening = match start {
            Err(cause) => return self.refuse_game(&cause, caller),
            Ok(Start::Bulls(attempt, moves)) => {
                imp.bulls.history().borrow_mut().begin(attempt);
                Opening::Bulls(moves)
            }
            Ok(Start::Four(contest, moves)) => {
                imp.four.history().borrow_mut().begin(contest);
                Opening::Four(moves)
            }
            Ok(Start::Maze(maze, moves)) => {
                imp.maze.history().borrow_mut().begin(maze);
                self.set_editing(false);
                Opening::Maze(moves)
            }
        };
        self.show_game(opening.game());
        [opening]
            .iter()
            .chain(&more)
            .for_each(|moves| self.play_opening(moves, caller));
    }
}
