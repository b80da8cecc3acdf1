//! What each input does to a run.

use super::coach::Coach;
use super::dealer::{Dealer, RunSetUp};
use super::input::BullsInput;
use super::result;
use super::view::{self, BullsPanel};
use crate::bulls::{Attempt, Hint, Leg, Move, Outcome, Parameters, Run, Terrain};
use crate::controller::shared::{
    Change, Command, Controller, CopyWhat, Core, Effect, PlayKey, Resumable, Shown,
};
use crate::controller::view::{Spot, View};
use crate::play::{History, Round, RoundId, Seed};
use crate::share::GameId;
use crate::store::{Record, SavedGame};
use crate::text::tr;

pub(crate) struct BullsController {
    core: Core<Attempt, BullsInput>,
    coach: Coach,
    dealer: Dealer,
    shows_aids: bool,
    /// Whether the drag that is under way builds walls, or clears them.
    is_building: bool,
}

impl Controller for BullsController {
    type Input = BullsInput;
    type View = View<BullsPanel>;

    fn update(&mut self, input: BullsInput) -> Vec<Effect<BullsInput>> {
        match input {
            BullsInput::Command(command) => self.handle(command),
            BullsInput::Begin(attempt, moves) => {
                self.core.begin(*attempt);
                self.core.play_all(&moves);
            }
            BullsInput::ChooseLevel(level) => {
                let (size, parameters) = (self.wanted().size, level.parameters());
                self.want(RunSetUp { size, parameters });
                self.deal();
            }
            BullsInput::Adjust(set_up) => self.adjust(set_up),
            BullsInput::NextLeg => self.begin_leg(self.core.game().leg.and_then(Leg::next)),
            BullsInput::GoBack => self.go_back(),
            BullsInput::Replay => self.toggle_replay(self.played()),
            BullsInput::ReplayPar => {
                if let Some(route) = self.coach.par_route() {
                    let start = self.run().restarted(self.run().parameters());
                    self.toggle_replay((start, route.to_vec()));
                }
            }
            BullsInput::Surveyed(answer) => {
                if let Some(survey) = answer.if_wanted() {
                    self.coach.survey = Some(survey);
                    self.core.narrator.has_news();
                }
            }
            BullsInput::Hinted(answer) => {
                if let Some(hint) = answer.if_wanted() {
                    self.coach.set_hint(hint);
                    self.core.narrator.announce();
                }
            }
            BullsInput::Dealt(answer) => {
                if let Some(attempt) = answer.if_wanted() {
                    self.begin_dealt(attempt);
                }
            }
            BullsInput::DealtAhead(answer) => {
                if let Some(attempt) = answer.if_wanted() {
                    self.dealer.ready = Some(attempt);
                }
            }
            BullsInput::ReplayTurnIsOver(answer) => {
                if answer.if_wanted().is_some() {
                    self.continue_replay();
                }
            }
        }
        self.follow_change();
        self.core.finish_update(self.result())
    }

    fn view(&self) -> View<BullsPanel> {
        let finish = self.result().map(|record| record.finish);
        let (attempt, coach) = (self.core.game(), &self.coach);
        self.core.view(Shown {
            scene: view::scene(attempt, coach, self.shows_aids),
            status: view::status(attempt, coach, finish),
            aside: view::aside(attempt),
            can_hint: self.can_hint(),
            panel: BullsPanel::of(attempt, coach, self.wanted()),
        })
    }
}

impl Resumable for BullsController {
    type Game = Attempt;

    fn resume(saved: SavedGame<Attempt>, seed: Seed) -> Self {
        Self::new(History::resume(saved.rounds), seed)
    }

    fn saved(&self) -> SavedGame<Attempt> {
        self.core.history().rounds().clone().into()
    }

    fn fill_in(&mut self, id: RoundId, round: Option<Round<Attempt>>) {
        self.core.fill_in(id, round);
    }
}

impl BullsController {
    pub fn new(saved: History<Attempt>, seed: Seed) -> Self {
        let mut controller = Self {
            core: Core::new(saved, seed),
            coach: Coach::default(),
            dealer: Dealer::default(),
            shows_aids: false,
            is_building: false,
        };
        controller.dealer.wanted = RunSetUp::of(controller.core.game()).unwrap_or_default();
        controller.deal_ahead();
        controller
    }

    /// What *New Streets* would deal.
    pub fn wanted(&self) -> RunSetUp {
        self.dealer.wanted
    }

    /// The streets as a file.
    pub fn file_text(&self) -> String {
        self.run().streets().to_string()
    }

    fn run(&self) -> &Run {
        &self.core.game().run
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Key(key) => self.press(key),
            Command::HeldKey(key) if self.is_safe_to_repeat(key) => self.press(key),
            Command::HeldKey(_) | Command::Hover(_) => {}
            Command::Click(spot) => self.core.play(Move::Toggle(spot.square)),
            Command::Drag { began, spot } => self.drag(began, spot),
            Command::Restart => self.restart(self.run().parameters()),
            Command::NewGame => self.deal(),
            Command::Hint => self.find_hint(),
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
            Command::Core(command) => self.core.handle(command, self.run().streets().size()),
        }
    }

    fn press(&mut self, key: PlayKey) {
        match key {
            PlayKey::Arrow(way) => self.core.play(Move::Step(way)),
            PlayKey::Wait => self.core.play(Move::Wait),
            PlayKey::Enter => self.core.play(Move::Toggle(self.core.cursor())),
            PlayKey::Side(_) | PlayKey::Character(_) => {}
        }
    }

    /// A held key stops short of any square that a bull could charge to.
    fn is_safe_to_repeat(&self, key: PlayKey) -> bool {
        let (run, runner) = (self.run(), self.run().map().runner());
        let next = match key {
            PlayKey::Arrow(way) => run.streets().step(runner, way),
            PlayKey::Wait => Some(runner),
            PlayKey::Enter | PlayKey::Side(_) | PlayKey::Character(_) => None,
        };
        next.is_some_and(|next| !run.is_within_reach(next))
    }

    /// A drag builds if it begins on a street, and clears if it begins on a wall.
    fn drag(&mut self, began: Spot, spot: Spot) {
        let is_wall = |spot: Spot| self.run().streets().terrain(spot.square) == Terrain::Wall;
        let (began_on_wall, is_on_wall) = (is_wall(began), is_wall(spot));
        if !self.core.is_dragging() {
            self.is_building = !began_on_wall;
        }
        if is_on_wall != self.is_building {
            self.core.play_in_drag(Move::Toggle(spot.square));
        }
    }

    fn follow_change(&mut self) {
        let Some(change) = self.core.take_change() else {
            return;
        };
        if change != Change::Refresh {
            if let Some(set_up) = RunSetUp::of(self.core.game()) {
                self.want(set_up);
            }
            if let Some(job) = self.coach.follow(&self.core.game().run) {
                self.core.run(job.map(BullsInput::Surveyed));
            }
        }
        if change == Change::Move
            && let Some(sound) = result::sound(self.run())
        {
            self.core.request(Effect::Sound(sound));
        }
        // Someone who builds walls by keyboard wants the cursor to stay.
        let is_editing = matches!(self.run().last_move(), Some(Move::Toggle(_)));
        if !is_editing || !self.run().streets().size().contains(self.core.cursor()) {
            self.core.lead_cursor(self.run().map().runner());
        }
    }

    fn result(&self) -> Option<Record> {
        result::record(self.core.history(), self.coach.survey.as_ref()?)
    }

    fn begin_leg(&mut self, leg: Option<Leg>) {
        if let Some(leg) = leg {
            self.core.begin(leg.into());
        }
    }

    fn restart(&mut self, parameters: Parameters) {
        self.core.begin(self.core.game().restarted(parameters));
    }

    fn adjust(&mut self, set_up: RunSetUp) {
        let is_resized = set_up.size != self.run().streets().size()
            && (set_up.size != self.wanted().size || self.core.game().leg.is_none());
        self.want(set_up);
        if is_resized {
            self.deal();
        } else {
            self.restart(set_up.parameters);
        }
    }

    fn want(&mut self, set_up: RunSetUp) {
        if std::mem::replace(&mut self.dealer.wanted, set_up) != set_up {
            self.deal_ahead();
        }
    }

    fn deal_ahead(&mut self) {
        let job = self.dealer.deal_ahead(self.core.new_seed());
        self.core.run(job.map(BullsInput::DealtAhead));
    }

    fn deal(&mut self) {
        if let Some(attempt) = self.dealer.take() {
            return self.begin_dealt(attempt);
        }
        let (wanted, seed) = (self.wanted(), self.core.new_seed());
        let job = (self.coach.request).start(move |cancel| wanted.deal(seed, cancel));
        self.core.run(job.map(BullsInput::Dealt));
        self.core.narrator.set_busy(tr!("Dealing new streets…"));
    }

    fn begin_dealt(&mut self, attempt: Attempt) {
        self.core.begin(attempt);
        self.deal_ahead();
    }

    fn can_hint(&self) -> bool {
        self.run().outcome() != Outcome::Escaped
    }

    /// The start, and the moves from there to now.
    fn played(&self) -> (Run, Vec<Move>) {
        let history = self.core.history();
        (history.start().run.clone(), history.moves().collect())
    }

    fn find_hint(&mut self) {
        if self.can_hint() {
            let (start, moves) = self.played();
            let job = self.coach.find_hint(start, moves);
            self.core.run(job.map(BullsInput::Hinted));
            self.core.mark_assisted();
        }
    }

    fn go_back(&mut self) {
        if let Some(Hint::GoBack { moves, .. }) = self.coach.hint {
            self.core.rewind(moves);
            self.follow_change();
            self.find_hint();
        }
    }

    fn toggle_replay(&mut self, (start, moves): (Run, Vec<Move>)) {
        if self.coach.replay.is_some() {
            return self.core.changed(Change::Jump);
        }
        let job = self.coach.start_replay(start, moves);
        self.core.run(job.map(BullsInput::ReplayTurnIsOver));
        self.core.animate();
    }

    fn continue_replay(&mut self) {
        match self.coach.continue_replay() {
            Some(job) => {
                self.core.run(job.map(BullsInput::ReplayTurnIsOver));
                self.core.animate();
            }
            None => self.core.changed(Change::Refresh),
        }
    }
}
