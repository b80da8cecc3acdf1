//! What each input does to a game of Four in a Row.

mod setting_up;

use super::coach::{Coach, Finding};
use super::input::FourInput;
use super::review::Review;
use super::scene::{self, Marks, top_of};
use super::view::{FourPanel, Opponent, chosen_computer};
use super::{card, modes, result, status};
use crate::controller::shared::{
    Answer, Change, Command, Controller, CopyWhat, Core, CoreCommand, Effect, Help, Job, PlayKey,
    Resumable, Shown,
};
use crate::controller::view::{Card, Modes, Progress, View, Zoom};
use crate::four::{Board, Column, Contest, write_position};
use crate::geometry::Direction::{East, North, South, West};
use crate::geometry::Position;
use crate::play::{Ending, Game, History, Notation, Round, RoundId, Seed};
use crate::share::{DealKey, GameId};
use crate::store::{Record, SavedGame};
use crate::text::tr;

pub(crate) struct FourController {
    core: Core<Contest, FourInput>,
    coach: Coach,
    review: Option<Review>,
    wants_scores: bool,
    /// The moves of a game that was left for another opponent, who may still take it over.
    left_behind: Vec<Column>,
    /// The ending whose result has been printed, so that undo and redo do not repeat it.
    printed: Option<Board>,
}

impl Controller for FourController {
    type Input = FourInput;
    type View = View<FourPanel>;

    fn update(&mut self, input: FourInput) -> Vec<Effect<FourInput>> {
        match input {
            FourInput::Command(command) => self.handle(command),
            FourInput::Begin(contest, moves) => self.begin(contest, &moves),
            FourInput::BeginFrom(moves) => {
                self.begin(Contest::new(chosen_computer(self.game())), &moves);
            }
            FourInput::ChooseOpponent(level) => self.choose_opponent(level),
            FourInput::TakeOver => {
                let moves = std::mem::take(&mut self.left_behind);
                if !moves.is_empty() {
                    self.begin(self.core.history().start().clone(), &moves);
                }
            }
            FourInput::ChangeSides => self.change_sides(),
            FourInput::NewPuzzle(length) => self.find_puzzle(length),
            FourInput::OpenReview => self.open_review(),
            FourInput::CloseReview => self.core.changed(Change::Jump),
            FourInput::ReviewMove(index) => self.review_move(|_| Some(index)),
            FourInput::ReviewEarlierMistake => self.review_move(Review::earlier_mistake),
            FourInput::PlayOn => {
                if let Some(review) = &self.review {
                    self.core.rewind(review.selected());
                    self.core.request(Effect::FocusBoard);
                }
            }
            FourInput::Found(answer) => {
                if let Some(finding) = answer.if_wanted() {
                    self.accept(finding);
                }
            }
            FourInput::Judged(answer) => {
                if let Some((index, judgement)) = answer.if_wanted()
                    && let Some(review) = &mut self.review
                {
                    review.set_judgement(index, judgement);
                    self.judge_next();
                }
            }
        }
        self.follow_change();
        self.core.record(self.result());
        self.core.finish_update()
    }

    fn view(&self) -> View<FourPanel> {
        let (contest, coach) = (self.game(), &self.coach);
        let marks = Marks {
            chosen: (!contest.is_computers_turn()).then(|| self.chosen()),
            prospects: self.shows_scores().then_some(coach.prospects),
            hinted: coach.hint.map(|advice| advice.column),
            played: None,
        };
        let status = match (&self.review, coach.hint) {
            (Some(review), _) => review.status(),
            (None, Some(advice)) => status::hint(advice, contest.board().to_move()),
            (None, None) => status::status(contest, coach.is_puzzle_failed),
        };
        let is_playing = self.review.is_none() && coach.hint.is_none();
        self.core.view(Shown {
            scene: match &self.review {
                Some(review) => review.scene(),
                None => scene::scene(contest.board(), &marks),
            },
            spoken: status.clone(),
            status,
            aside: status::last_disc(contest.board()).filter(|_| is_playing),
            progress: Progress {
                mode: Opponent::of(contest).title().into(),
                ..Progress::default()
            },
            note: None,
            card: self.card(),
            overview: None,
            zoom: Zoom::Neither,
            can_hint: self.is_persons_turn(),
            panel: FourPanel::of(contest, self.review.as_ref()),
        })
    }
}

impl Resumable for FourController {
    type Game = Contest;

    fn resume(saved: SavedGame<Contest>, seed: Seed) -> Self {
        Self::new(History::resume(saved.rounds), seed)
    }

    fn saved(&self) -> SavedGame<Contest> {
        self.core.history().rounds().clone().into()
    }

    fn fill_in(&mut self, id: RoundId, round: Option<Round<Contest>>) {
        self.core.fill_in(id, round);
    }
}

impl FourController {
    pub fn new(saved: History<Contest>, seed: Seed) -> Self {
        let mut core = Core::new(saved, seed);
        core.lead_cursor(Position::new(0, Column::MIDDLE.index()));
        Self {
            // A game that ended in an earlier run has had its result printed.
            printed: Some(core.game().board().clone()),
            core,
            coach: Coach::default(),
            review: None,
            wants_scores: false,
            left_behind: Vec::new(),
        }
    }

    pub fn game(&self) -> &Contest {
        self.core.game()
    }

    pub fn modes(&self) -> Vec<Modes> {
        modes::modes(self.game())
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
            Command::Restart => self.core.restart(),
            Command::NewGame => self.begin_another(),
            Command::Hint if self.is_persons_turn() && self.core.grants(Help::Hint) => {
                let job = self.coach.find_hint(self.core.game());
                self.start(Some(job));
                self.core.narrator.set_busy(tr!("Looking for a hint…"));
            }
            Command::Hint | Command::Chapter(_) => {}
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
            Command::PlayMoves(moves) => match crate::four::read_moves(&moves) {
                Ok(moves) => self.core.play_all(&moves),
                Err(cause) => self.core.warn(cause.to_string()),
            },
            Command::Settings(settings) => {
                let wanted = std::mem::replace(&mut self.wants_scores, settings.show_scores);
                if wanted != self.wants_scores && self.core.has_been_shown() {
                    self.restart_scoring();
                }
            }
            Command::Records(records) => self.core.set_records(records),
            Command::Core(CoreCommand::Dismiss) if self.review.is_some() => {
                self.core.changed(Change::Jump);
            }
            Command::Core(command) => self.core.handle(command, Board::SIZE),
        }
    }

    fn press(&mut self, key: PlayKey) {
        let (chosen, is_reviewing) = (self.chosen(), self.review.is_some());
        let step = |by| move |review: &Review| review.selected().checked_add_signed(by);
        match key {
            PlayKey::Arrow(West) if is_reviewing => self.review_move(step(-1)),
            PlayKey::Arrow(East) if is_reviewing => self.review_move(step(1)),
            PlayKey::Arrow(North) => self.review_move(Review::earlier_mistake),
            PlayKey::Arrow(West) => self.choose(Column::new(chosen.index().saturating_sub(1))),
            PlayKey::Arrow(East) => self.choose(Column::new(chosen.index() + 1)),
            PlayKey::Arrow(South) | PlayKey::Enter => self.drop_in(Some(chosen)),
            PlayKey::Character(digit) => self.drop_in(Column::from_symbol(digit)),
            PlayKey::Side(_) | PlayKey::Wait => {}
        }
    }

    /// The cursor's column is the one that the next disc waits above.
    fn chosen(&self) -> Column {
        Column::new(self.core.cursor().col).unwrap_or_default()
    }

    fn choose(&mut self, column: Option<Column>) {
        if let Some(column) = column {
            self.core.lead_cursor(top_of(self.game().board(), column));
            self.core.narrator.fall_silent();
        }
    }

    fn drop_in(&mut self, column: Option<Column>) {
        self.choose(column);
        if let Some(column) = column.filter(|_| !self.game().is_computers_turn()) {
            self.core.play(column);
        }
    }

    fn is_persons_turn(&self) -> bool {
        !self.game().is_over() && !self.game().is_computers_turn()
    }

    fn accept(&mut self, finding: Finding) {
        match finding {
            Finding::Reply(column) => self.core.play(column),
            Finding::Puzzle(contest) => self.core.begin(contest),
            Finding::PuzzleFailed(false) => {}
            Finding::PuzzleFailed(true) => {
                self.coach.is_puzzle_failed = true;
                self.core.narrator.has_news();
            }
            Finding::Hint(advice) => {
                self.coach.hint = Some(advice);
                self.choose(Some(advice.column));
                self.core.narrator.announce();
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

    fn follow_change(&mut self) {
        let Some(change) = self.core.take_change() else {
            return;
        };
        if change != Change::Refresh {
            (self.coach, self.review) = (Coach::default(), None);
            self.left_behind.clear();
            let deal = DealKey::of_four(self.core.history().start());
            self.core.follow_deal(deal, None);
            let job = self.coach.follow(self.core.game());
            self.start(job);
            self.restart_scoring();
            self.print_result_once();
        }
        if change == Change::Move {
            self.core.request(Effect::Sound(result::sound(self.game())));
        }
        let top = top_of(self.game().board(), self.chosen());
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

    /// They would give a puzzle away.
    fn shows_scores(&self) -> bool {
        self.wants_scores && self.game().puzzle_length().is_none()
    }

    fn restart_scoring(&mut self) {
        self.coach.stop_scoring();
        if self.shows_scores() && self.is_persons_turn() {
            let job = self.coach.score_next(self.core.game(), None);
            self.start(job);
            self.core.mark_helped();
        }
    }

    fn result(&self) -> Option<Record> {
        result::record(self.core.history(), self.coach.is_puzzle_failed)
    }

    fn card(&self) -> Option<Card> {
        let Record { finish, deal, .. } = self.result().filter(|_| self.review.is_none())?;
        let mut card = card::card(self.game(), &finish);
        if finish.ending == Ending::Won && deal.is_some() {
            self.core.rate(&mut card, &finish);
        }
        Some(card)
    }

    // The review

    fn open_review(&mut self) {
        let is_puzzle = self.game().puzzle_length().is_some();
        if self.game().is_over() && (!is_puzzle || self.core.grants(Help::Review)) {
            self.review = Some(Review::new(self.core.history().start(), self.game()));
            self.judge_next();
            self.core.request(Effect::FocusBoard);
        }
    }

    fn judge_next(&mut self) {
        if let Some(job) = self.review.as_mut().and_then(Review::judge_next) {
            self.core.run(job.map(FourInput::Judged));
        }
        self.core.changed(Change::Refresh);
    }

    fn review_move(&mut self, find: impl FnOnce(&Review) -> Option<usize>) {
        if let Some(review) = &mut self.review {
            review.pick(find(review));
            self.core.changed(Change::Refresh);
        }
    }
}
