//! What each input does to a run.

mod helping;
mod setting_up;
mod steering;

use super::coach::Coach;
use super::dealer::{self, Dealer};
use super::input::BullsInput;
use super::pointer::Pointer;
use super::tips::{Tip, Tips};
use super::{card, modes, result, sketch, view};
use crate::bulls::{BullsGame, Leg, Move, Outcome, Run, Tour};
use crate::controller::shared::{
    Change, Command, Controller, CopyWhat, Core, CoreCommand, Effect, Resumable, Shown,
};
use crate::controller::view::{Card, Modes, Shape, View, Zoom, words};
use crate::play::{Ending, Game, History, Round, RoundId, Seed};
use crate::share::{DealKey, GameId};
use crate::store::{Record, SavedGame};

/// In pixels, the room for the board in a new window. The first scene is made before it is known.
const USUAL_ROOM: (i32, i32) = (1100, 660);

pub(crate) struct BullsController {
    core: Core<BullsGame, BullsInput>,
    coach: Coach,
    dealer: Dealer,
    pointer: Pointer,
    tips: Tips,
    shows_aids: bool,
    /// Whether streets that are too large for the window are shown whole all the same.
    is_zoomed_out: bool,
}

impl Controller for BullsController {
    type Input = BullsInput;
    type View = View<()>;

    fn update(&mut self, input: BullsInput) -> Vec<Effect<BullsInput>> {
        match input {
            BullsInput::Command(command) => self.handle(command),
            BullsInput::Begin(game, moves) => {
                self.core.begin(*game);
                self.core.play_all(&moves);
            }
            BullsInput::ChooseLevel(mode, level) => self.choose_level(mode, level),
            BullsInput::Edit => self.edit(),
            BullsInput::Adjust(set_up) => self.adjust(set_up),
            BullsInput::TipsDone(done) => self.tips = Tips::without(&done),
            BullsInput::GoBack => self.go_back(),
            BullsInput::Replay | BullsInput::ReplayPar if self.coach.replay.is_some() => {
                self.stop_replay();
            }
            BullsInput::Replay => self.start_replay(self.played()),
            BullsInput::ReplayPar => self.replay_par(),
            BullsInput::Surveyed(answer) => {
                if let Some(survey) = answer.if_wanted() {
                    self.coach.survey = Some(survey);
                    self.core.narrator.has_news();
                }
            }
            BullsInput::Hinted(answer) => {
                if let Some(hint) = answer.if_wanted() {
                    if let Some(note) = view::way_back(&hint) {
                        self.core.show_note(note);
                    }
                    self.coach.set_hint(hint);
                    self.core.narrator.announce();
                }
            }
            BullsInput::DoomFound(answer) => {
                if let Some(doom) = answer.if_wanted() {
                    self.coach.doom = Some(doom);
                }
            }
            BullsInput::Rated(record) => self.core.record_again(record),
            BullsInput::Dealt(answer) => {
                if let Some(game) = answer.if_wanted() {
                    self.begin_dealt(game);
                }
            }
            BullsInput::DealtAhead(answer) => {
                if let Some(game) = answer.if_wanted() {
                    self.dealer.ready = Some(game);
                }
            }
            BullsInput::ReplayTurnIsOver(answer) => {
                if answer.if_wanted().is_some() {
                    self.continue_replay();
                }
            }
        }
        self.follow_change();
        self.record_result();
        self.core.finish_update()
    }

    fn view(&self) -> View<()> {
        let (game, coach, region) = (self.core.game(), &self.coach, self.region());
        let (hovered, cursor) = (self.pointer.hovered, self.core.drawn_cursor());
        let scene = view::scene(game, coach, self.shows_aids, hovered, cursor);
        let size = scene.extent;
        self.core.view(Shown {
            scene: scene.cropped(region),
            status: view::status(game, coach, words::go_on_screen),
            spoken: view::spoken(game, coach),
            aside: None,
            progress: view::progress(game, coach),
            note: (self.tips.on_show(game)).map(|tip| tip.note(game)),
            card: self.card(),
            overview: sketch::overview(view::on_board(game, coach), region),
            can_hint: self.run().outcome() != Outcome::Escaped,
            zoom: match self.core.region(size) {
                usual if usual.size == size => Zoom::Neither,
                _ if self.is_zoomed_out => Zoom::In,
                _ => Zoom::Out,
            },
            panel: (),
        })
    }
}

impl Resumable for BullsController {
    type Game = BullsGame;

    fn resume(saved: SavedGame<BullsGame>, seed: Seed) -> Self {
        Self::new(History::resume(saved.rounds), seed)
    }

    fn saved(&self) -> SavedGame<BullsGame> {
        self.core.history().rounds().clone().into()
    }

    fn fill_in(&mut self, id: RoundId, round: Option<Round<BullsGame>>) {
        self.core.fill_in(id, round);
    }
}

impl BullsController {
    pub fn new(saved: History<BullsGame>, seed: Seed) -> Self {
        let mut controller = Self {
            core: Core::new(saved, seed),
            coach: Coach::default(),
            dealer: Dealer::default(),
            pointer: Pointer::default(),
            tips: Tips::default(),
            shows_aids: false,
            is_zoomed_out: false,
        };
        controller.handle_core(CoreCommand::Resize(
            Shape::Squares.room(USUAL_ROOM.0, USUAL_ROOM.1),
        ));
        controller.dealer.wanted = dealer::more_like(controller.core.game()).unwrap_or_default();
        controller.deal_ahead();
        controller
    }

    /// The one that teaches what is on the board.
    pub fn tour(&self) -> Tour {
        Tour::teaching(self.run().streets())
    }

    /// Why the last move could not be played.
    pub fn refusal(&self) -> Option<&str> {
        self.core.narrator.refusal()
    }

    pub fn modes(&self) -> Vec<Modes> {
        modes::modes(self.wanted())
    }

    /// The streets as a file.
    pub fn file_text(&self) -> String {
        self.core.game().file_text()
    }

    pub fn run(&self) -> &Run {
        &self.core.game().run
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Key(key) => self.press(key),
            Command::HeldKey(key) if self.is_safe_to_repeat(key) => self.press(key),
            Command::HeldKey(_) => {}
            Command::Hover(square) => self.pointer.hovered = square,
            Command::Click(spot) => self.click(spot.square),
            Command::SecondaryClick(spot) => self.toggle_stray(spot.square),
            Command::Drag { began, spot } => self.drag(began.square, spot.square),
            Command::Restart if self.run().turns() == 0 => {
                self.core.show_note(view::how_to_begin(self.core.game()));
            }
            Command::Restart => self.restart(self.run().parameters()),
            Command::NewGame => self.deal(),
            Command::Hint => self.hint(),
            Command::Chapter(index) => self.begin_leg(Leg::all().nth(index)),
            Command::Copy(what) => {
                // Without its moves, a run is shared on the streets as they are now.
                let start = match what {
                    CopyWhat::Game => self.core.game(),
                    CopyWhat::GameWithMoves | CopyWhat::Position => self.core.history().start(),
                };
                let id = GameId::of_bulls(start, self.core.moves_to_copy(what));
                self.core.copy_id(&id, what);
            }
            Command::PlayMoves(moves) => self.core.play_written(&moves),
            Command::Settings(settings) => self.shows_aids = settings.show_aids,
            Command::Records(records) => self.core.set_records(records),
            Command::Core(command) => self.handle_core(command),
        }
    }

    fn handle_core(&mut self, command: CoreCommand) {
        let tip = self.tips.on_show(self.core.game());
        match command {
            CoreCommand::Zoom(steps) => return self.is_zoomed_out = steps < 0,
            CoreCommand::Release => self.pointer.release(),
            CoreCommand::Dismiss | CoreCommand::ShowCard if self.coach.replay.is_some() => {
                return self.stop_replay();
            }
            CoreCommand::Dismiss if !self.core.has_note() => self.finish_tip(tip),
            _ => {}
        }
        self.core.handle(command, self.run().streets().size());
    }

    fn follow_change(&mut self) {
        let Some(change) = self.core.take_change() else {
            return;
        };
        if change != Change::Refresh {
            self.follow_position();
        }
        if change == Change::Move {
            self.follow_move();
        }
        // Someone who builds walls by keyboard wants the cursor to stay.
        let is_editing = self.run().last_move().is_some_and(Move::is_edit);
        if !is_editing || !self.run().streets().size().contains(self.core.cursor()) {
            self.core.lead_cursor(self.run().map().runner());
        }
    }

    fn follow_position(&mut self) {
        self.pointer.forget_squares();
        self.dealer.resizing.cancel();
        let start = self.core.history().start();
        let board = DealKey::of_layout(start.run.streets());
        self.core
            .follow_deal(Some(DealKey::of_bulls(start)), Some(board));
        if let Some(set_up) = dealer::more_like(self.core.game()) {
            self.want(set_up);
        }
        if let Some(job) = self.coach.follow(&self.core.game().run) {
            self.core.run(job.map(BullsInput::Surveyed));
        }
        if self
            .result()
            .is_some_and(|record| record.finish.ending == Ending::Lost)
        {
            let (start, moves) = self.played();
            let job = self.coach.find_doom(start, moves);
            self.core.run(job.map(BullsInput::DoomFound));
        }
    }

    fn follow_move(&mut self) {
        if let Some(sound) = result::sound(self.run()) {
            self.core.request(Effect::Sound(sound));
        }
        let tip = self.tips.acted_on(self.core.game());
        self.finish_tip(tip);
        // Whoever has run to the end past one of these has no more need of it.
        if self.run().is_over() {
            let tip = self.tips.next(self.core.game());
            self.finish_tip(tip.filter(|&tip| !matches!(tip, Tip::Step | Tip::Turn)));
        }
        let game = self.core.game();
        let is_first_stroke = game.fresh_edits() == 1 || self.core.is_dragging();
        if let Some(edit) = game.run.last_move()
            && let Some(square) = edit.edited_square()
            && is_first_stroke
            && !game.was_edited()
            && !game.is_unlocked()
        {
            self.core.show_note(view::first_edit(edit, square));
        }
    }

    fn finish_tip(&mut self, tip: Option<Tip>) {
        if let Some(tip) = tip {
            self.tips.remove(tip);
            self.core.request(Effect::TipDone(tip.name()));
        }
    }

    fn result(&self) -> Option<Record> {
        result::record(self.core.history(), self.coach.survey.as_ref())
    }

    fn record_result(&mut self) {
        if let Some(record) = self.core.record(self.result()).filter(Record::lacks_par) {
            let job = result::find_par(self.core.history().start().run.clone(), record);
            self.core.run(job.map(BullsInput::Rated));
        }
    }

    fn card(&self) -> Option<Card> {
        let finish = self.result()?.finish;
        let mut card = card::card(self.core.game(), &self.coach, &finish);
        if finish.ending == Ending::Won {
            self.core.rate(&mut card, &finish);
        }
        Some(card)
    }
}
