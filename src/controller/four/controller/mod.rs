//! What each input does to a game of Four in a Row.

mod helping;
mod matches;
mod practising;
mod reviewing;
mod showing;

use super::coach::{Coach, Finding};
use super::ghosts::{GhostNews, Ghosts};
use super::input::FourInput;
use super::result;
use super::review::Review;
use super::scene::top_of;
use crate::controller::shared::{
    Answer, Change, Command, Controller, CopyWhat, Core, CoreCommand, Effect, Job, PlayKey,
    Resumable,
};
use crate::controller::view::{FourChoice, View};
use crate::four::{
    Board, Column, FourGame, LessonPlace, Training, Verdict, read_moves, write_position,
};
use crate::geometry::Direction::{East, South, West};
use crate::geometry::Position;
use crate::play::{Date, Game, History, Notation, Round, RoundId, Seed};
use crate::share::GameId;
use crate::store::{SavedGame, Settings};
use crate::text::tr;

pub(crate) struct FourController {
    core: Core<FourGame, FourInput>,
    coach: Coach,
    review: Option<Review>,
    ghosts: Ghosts,
    /// Whether the note of a hint or of a reviewed move has been put away.
    is_note_dismissed: bool,
    settings: Settings,
    training: Training,
    today: Date,
    /// The board after the person's move, until that has been graded. One that is only returned
    /// to, by undo or on another day, is not graded again.
    ungraded: Option<Board>,
    left_behind: Option<matches::LeftBehind>,
    /// The ending whose result has been printed, so that undo and redo do not repeat it.
    printed: Option<Board>,
}

impl Controller for FourController {
    type Input = FourInput;
    type View = View<super::FourPanel>;

    fn update(&mut self, input: FourInput) -> Vec<Effect<FourInput>> {
        match input {
            FourInput::Command(command) => self.handle(command),
            FourInput::Choose(choice) => self.act_on(choice),
            FourInput::Begin(game, moves) => self.begin_shared(*game, &moves),
            FourInput::BeginFrom(moves) => self.begin_friendly(&moves),
            FourInput::SetNames(names) => self.set_names(names),
            FourInput::Today(today) => self.today = today,
            FourInput::StepReview(step) => self.step_review(step),
            FourInput::ReviewMove(index) => self.review_move(index),
            FourInput::PlayOn => self.play_on(),
            FourInput::CloseReview => self.core.changed(Change::Jump),
            FourInput::Found(answer) => {
                if let Some(finding) = answer.if_wanted() {
                    self.accept(finding);
                }
            }
            FourInput::Reviewed(answer) => {
                if let Some(news) = answer.if_wanted() {
                    self.follow_review(news);
                }
            }
            FourInput::Ghosts(answer) => {
                let job = answer.if_wanted().and_then(|news| self.ghosts.accept(news));
                self.show_ghosts(job);
            }
        }
        self.follow_change();
        self.grade_move();
        (self.core).record(result::record(self.core.history(), self.coach.verdict));
        self.core.finish_update()
    }

    fn view(&self) -> Self::View {
        let mut view = self.core.view(self.shown());
        view.buttons.is_main_accented = self.review.is_none() && self.game().exercise().is_none();
        view
    }
}

impl Resumable for FourController {
    type Game = FourGame;

    fn resume(saved: SavedGame<FourGame>, seed: Seed) -> Self {
        Self::new(History::resume(saved.rounds), seed)
    }

    fn saved(&self) -> SavedGame<FourGame> {
        self.core.history().rounds().clone().into()
    }

    fn fill_in(&mut self, id: RoundId, round: Option<Round<FourGame>>) {
        self.core.fill_in(id, round);
    }
}

impl FourController {
    pub fn new(saved: History<FourGame>, seed: Seed) -> Self {
        let mut core = Core::new(saved, seed);
        core.lead_cursor(Position::new(0, Column::MIDDLE.index()));
        Self {
            // A game that ended in an earlier run has had its result printed.
            printed: Some(core.game().board().clone()),
            core,
            coach: Coach::default(),
            review: None,
            ghosts: Ghosts::default(),
            is_note_dismissed: false,
            settings: Settings::default(),
            training: Training::default(),
            today: Date::default(),
            ungraded: None,
            left_behind: None,
        }
    }

    pub fn game(&self) -> &FourGame {
        self.core.game()
    }

    /// Why the last disc could not be dropped.
    pub fn refusal(&self) -> Option<&str> {
        self.core.narrator.refusal()
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Key(key) | Command::HeldKey(key @ PlayKey::Arrow(East | West)) => {
                self.press(key);
            }
            Command::Click(spot) => self.drop_in(Column::new(spot.square.col)),
            Command::Hover(Some(square)) if square.col != self.chosen().index() => {
                self.choose(Column::new(square.col));
            }
            Command::HeldKey(_)
            | Command::SecondaryClick(_)
            | Command::Hover(_)
            | Command::Drag { .. } => {}
            Command::Restart => self.restart(),
            Command::NewGame => self.begin_another(),
            Command::Hint if self.review.is_some() => self.explain_reviewed_move(),
            Command::Hint => self.hint(),
            Command::Chapter(lesson) => self.begin_lesson(LessonPlace::first_of(lesson)),
            Command::Copy(CopyWhat::Position) => {
                let position = write_position(self.game().moves());
                let done = tr!("Copied {position}", position);
                self.core.request(Effect::Copy(position));
                self.core.request(Effect::Toast(done));
            }
            Command::Copy(what) => {
                let start = self.core.history().start();
                let id = GameId::of_four(start, self.core.moves_to_copy(what));
                self.core.copy_id(&id, what);
            }
            Command::PlayMoves(moves) => match read_moves(&moves) {
                Ok(moves) => self.core.play_all(&moves),
                Err(cause) => self.core.warn(cause.to_string()),
            },
            Command::Settings(settings) => self.follow_settings(settings),
            Command::Records(records) => {
                self.training = records.training.clone();
                self.core.set_records(records);
            }
            Command::Core(CoreCommand::Dismiss) => self.dismiss(),
            Command::Core(command) => self.core.handle(command, Board::SIZE),
        }
    }

    fn act_on(&mut self, choice: FourChoice) {
        match choice {
            FourChoice::Opponent(level) => self.choose_opponent(level),
            FourChoice::TakeOver => self.take_over(),
            FourChoice::ChangeSides => self.change_sides(),
            FourChoice::Rematch => self.go_on_with(self.game().match_now()),
            FourChoice::LastMatch => self.return_to_last_match(),
            FourChoice::Names => self.ask_for_names(),
            FourChoice::Puzzle(length) => self.find_winning_puzzle(length),
            FourChoice::SavingPuzzle => self.find_saving_puzzle(),
            FourChoice::Ladder => self.return_to_ladder(),
            FourChoice::Mistakes => self.begin_mistake(),
            FourChoice::NextExercise => self.begin_next_exercise(),
            FourChoice::Retry => self.retry(),
            FourChoice::ShowSolution => self.show_solution(),
            FourChoice::ShowRestOfLine => {
                let job = self.ghosts.go_on();
                self.show_ghosts(job);
            }
            FourChoice::Review => self.open_review(),
            FourChoice::FindBetterMove => self.change_review(Review::ask),
            FourChoice::TellBetterMove => self.change_review(Review::tell),
            FourChoice::ShowBetterLine => self.show_reviewed_line(Review::better_column),
            FourChoice::ShowPlayedLine => self.show_reviewed_line(|review| Some(review.played())),
        }
    }

    fn press(&mut self, key: PlayKey) {
        let chosen = self.chosen();
        let is_browsing = (self.review.as_ref()).is_some_and(|review| !review.is_asking());
        match key {
            PlayKey::Arrow(way) if is_browsing => self.step_review(way.into()),
            PlayKey::Arrow(West) => self.choose(Column::new(chosen.index().saturating_sub(1))),
            PlayKey::Arrow(East) => self.choose(Column::new(chosen.index() + 1)),
            PlayKey::Enter if self.review.is_none() && self.coach.verdict != Verdict::OnTrack => {
                self.go_on_from_verdict();
            }
            PlayKey::Arrow(South) | PlayKey::Enter => self.drop_in(Some(chosen)),
            PlayKey::Character(digit) => self.drop_in(Column::from_symbol(digit)),
            PlayKey::Arrow(_) | PlayKey::Side(_) | PlayKey::Wait => {}
        }
    }

    /// Puts away one thing, from the top.
    fn dismiss(&mut self) {
        if !self.core.has_note() && self.note().is_some() {
            self.is_note_dismissed = true;
        } else if self.review.is_some() {
            self.core.changed(Change::Jump);
        } else {
            self.core.handle(CoreCommand::Dismiss, Board::SIZE);
        }
    }

    /// The cursor's column is the one that the next disc waits above.
    fn chosen(&self) -> Column {
        Column::new(self.core.cursor().col).unwrap_or_default()
    }

    fn choose(&mut self, column: Option<Column>) {
        if let Some(column) = column {
            self.core.lead_cursor(top_of(self.board_on_show(), column));
            self.core.narrator.fall_silent();
        }
    }

    fn drop_in(&mut self, column: Option<Column>) {
        self.choose(column);
        match column {
            Some(column) if self.review.is_some() => self.guess(column),
            Some(column) if self.is_persons_turn() => {
                self.core.play(column);
                self.ungraded = Some(self.game().board().clone());
            }
            _ => {}
        }
    }

    fn is_persons_turn(&self) -> bool {
        let game = self.game();
        !game.is_over() && !game.is_computers_turn() && self.coach.verdict == Verdict::OnTrack
    }

    fn accept(&mut self, finding: Finding) {
        match finding {
            Finding::Reply(column) => self.core.play(column),
            Finding::Exercise(exercise) => self.begin_exercise(exercise),
            Finding::Verdict(verdict) => self.give_verdict(verdict),
            Finding::Hint(advice) => self.give_hint(advice),
            Finding::Solution(advice) => {
                self.give_hint(advice);
                self.play_out_hint();
            }
            Finding::Score(column, prospect) => {
                self.coach.prospects[column.index()] = prospect;
                let job = self.coach.score_next(self.core.game(), Some(column));
                self.start(job);
            }
        }
    }

    fn start(&mut self, job: Option<Job<Answer<Finding>>>) {
        if let Some(job) = job {
            self.core.run(job.map(FourInput::Found));
        }
    }

    fn show_ghosts(&mut self, job: Option<Job<Answer<GhostNews>>>) {
        if let Some(job) = job {
            self.core.run(job.map(FourInput::Ghosts));
        }
    }

    fn follow_change(&mut self) {
        let Some(change) = self.core.take_change() else {
            return;
        };
        if change != Change::Refresh {
            (self.coach, self.review) = (Coach::default(), None);
            (self.ghosts, self.is_note_dismissed) = (Ghosts::default(), false);
            self.left_behind = None;
            let deal = result::starred_deal(self.core.history().start());
            self.core.follow_deal(deal, None);
            let job = self.coach.follow(self.core.game());
            self.start(job);
            self.restart_scoring();
            self.print_result_once();
        }
        if change == Change::Move {
            self.core.request(Effect::Sound(result::sound(self.game())));
        }
        let top = top_of(self.board_on_show(), self.chosen());
        self.core.lead_cursor(top);
    }

    fn print_result_once(&mut self) {
        let board = self.game().board().clone();
        if let Some(outcome) = board.outcome()
            && self.printed.as_ref() != Some(&board)
        {
            self.core.request(Effect::Print(outcome.result_line()));
            self.printed = Some(board);
        } else if board.discs_played() == 1 {
            self.printed = None;
        }
    }
}
