//! The *Play* page, and what each choice on it or on a card means.

use super::AppController;
use crate::controller::app::games::{GameKind, Page, PageInput, Panel};
use crate::controller::app::input::AppInput;
use crate::controller::app::play_page::{ChapterCards, PlayPage, PlayPart};
use crate::controller::bulls::BullsInput;
use crate::controller::four::FourInput;
use crate::controller::maze::MazeInput;
use crate::controller::shared::{Command, CoreCommand, Effect};
use crate::controller::view::{Choice, View};

impl AppController {
    pub(super) fn show_play_page(&mut self, part: PlayPart) {
        if self.page() != Page::Editor {
            self.choosing = Some(part);
        }
    }

    pub(super) fn leave_play_page(&mut self) {
        if self.choosing.take().is_some() {
            self.effects.push(Effect::FocusBoard);
        }
    }

    /// Whether a command goes no further than the *Play* page. One that plays closes it first.
    pub(super) fn is_for_play_page(&mut self, command: &Command) -> bool {
        let is_dismissal = self.choosing.is_some() && *command == CoreCommand::Dismiss.into();
        if is_dismissal
            || matches!(
                command,
                Command::Restart | Command::NewGame | Command::Chapter(_)
            )
        {
            self.leave_play_page();
        }
        is_dismissal
    }

    pub(super) fn play_page(&self, opens_at: PlayPart, board: &View<Panel>) -> PlayPage {
        let in_play = match &board.panel {
            Panel::Maze(maze) if board.progress.mode.is_empty() => {
                format!("{} · {}", maze.title, board.progress)
            }
            Panel::Four(_) => format!("{} · {}", board.progress, board.status.headline),
            _ => board.progress.to_string(),
        };
        PlayPage {
            game: self.game,
            opens_at,
            in_play,
            daily: self.daily(),
            modes: self.games.modes(self.game),
            chapters: ChapterCards::all(&self.game.descriptor().chapters, &self.records),
            tour: self.games.tour(self.game),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let command = AppInput::Command;
        let bulls = |input| AppInput::Page(PageInput::Bulls(input));
        let maze = |input| AppInput::Page(PageInput::Maze(input));
        if !matches!(choice, Choice::CopyDaily | Choice::Dismiss) {
            self.choosing = None;
        }
        // The button that was pressed may be gone.
        self.effects.push(Effect::FocusBoard);
        if let Choice::Streets(..) | Choice::Four(_) | Choice::MazeAt(_) | Choice::LanternMaze =
            choice
        {
            self.stop_opening();
        }
        let input = match choice {
            Choice::Continue => return,
            Choice::Daily => return self.play_daily(),
            Choice::CopyDaily => return self.copy_daily(),
            Choice::OpenFile => return self.effects.push(Effect::ChooseFile),
            Choice::PlayPage => AppInput::ShowPlayPage(PlayPart::Top),
            Choice::Undo => command(CoreCommand::Undo.into()),
            Choice::Dismiss => command(CoreCommand::Dismiss.into()),
            Choice::ShowCard => command(CoreCommand::ShowCard.into()),
            Choice::Hint => command(Command::Hint),
            Choice::Restart => command(Command::Restart),
            Choice::NewGame => command(Command::NewGame),
            Choice::Chapter(index) => command(Command::Chapter(index)),
            Choice::Streets(mode, level) => bulls(BullsInput::ChooseLevel(mode, level)),
            Choice::EditStreets => bulls(BullsInput::Edit),
            Choice::SetUpRun => AppInput::AskForPreferences {
                opens_on_bulls: true,
            },
            Choice::GoBack if self.game == GameKind::Maze => maze(MazeInput::GoBack),
            Choice::GoBack => bulls(BullsInput::GoBack),
            Choice::Replay => bulls(BullsInput::Replay),
            Choice::ReplayPar => bulls(BullsInput::ReplayPar),
            Choice::Four(choice) => AppInput::Page(PageInput::Four(FourInput::Choose(choice))),
            Choice::MazeAt(level) => maze(MazeInput::DealAt(level)),
            Choice::LanternMaze => maze(MazeInput::DealForLantern),
            Choice::NewMaze => maze(MazeInput::AskForRecipe),
            Choice::MessagesRead => maze(MazeInput::ShowMessagesRead),
            Choice::EditMaze => AppInput::EditThisMaze,
            Choice::DrawMaze => AppInput::DrawMaze,
        };
        self.continue_with(input);
    }

    /// A challenge that is under way with no help goes on, and does not start again.
    fn play_daily(&mut self) {
        let board = self.games.view(self.page());
        let is_under_way = board.buttons.can_move && !board.progress.is_assisted;
        if !(is_under_way && self.day_of(self.game, board.deal.as_ref()) == Some(self.today)) {
            let deal = (self.game.descriptor().daily)(self.today);
            self.open_id(deal.into(), String::new());
        }
    }
}
