//! What each input does to a maze in play.

mod dealing;
mod no_way_out;

use super::guide::{Finding, Guide};
use super::input::MazeInput;
use super::view::{self, MazePanel, card};
use super::walk::Walk;
use super::{modes, result};
use crate::controller::shared::{
    Answer, Change, Command, Controller, CopyWhat, Core, Dialog, Effect, Help, Job, PlayKey,
    Resumable, Shown,
};
use crate::controller::view::{Card, Choice, Modes, Progress, View, Zoom, words};
use crate::geometry::{Position, Region};
use crate::maze::{BuiltIn, Campaign, OpenMaze, Recipe, RecipeKind, Source};
use crate::play::{Game, History, Round, RoundId, Seed};
use crate::share::{DealKey, GameId};
use crate::store::{Record, SavedGame};

pub(crate) struct MazeController {
    core: Core<OpenMaze, MazeInput>,
    guide: Guide,
    has_lantern: bool,
}

impl Controller for MazeController {
    type Input = MazeInput;
    type View = View<MazePanel>;

    fn update(&mut self, input: MazeInput) -> Vec<Effect<MazeInput>> {
        match input {
            MazeInput::Command(command) => self.handle(command),
            MazeInput::Begin(open, moves) => {
                self.core.begin(*open);
                self.core.play_all(&moves);
            }
            MazeInput::Reload(open) => self.core.reload(*open),
            MazeInput::EndPlayTest => {
                if self.game().is_trial() && !self.core.end_trial() {
                    self.core.begin(OpenMaze::default());
                }
            }
            MazeInput::AskForRecipe => self.ask_for_recipe(),
            MazeInput::Generate(recipe) => self.generate(recipe),
            MazeInput::DealAt(level) => self.deal(|seed| Recipe::at_level(level, seed)),
            MazeInput::DealForLantern => self.deal(Recipe::for_lantern),
            MazeInput::GoBack => self.go_back(),
            MazeInput::ShowMessagesRead => {
                let messages = view::messages_read(self.game());
                self.core
                    .request(Effect::Ask(Dialog::MessagesRead(messages)));
            }
            MazeInput::Rated(record) => self.core.record_again(record),
            MazeInput::Found(answer) => {
                if let Some(finding) = answer.if_wanted() {
                    self.accept(finding);
                }
            }
        }
        self.follow_change();
        if let Some(record) = self.core.record(self.result()).filter(Record::lacks_par) {
            let job = result::find_par(self.game().game.clone(), record);
            self.core.run(job.map(MazeInput::Rated));
        }
        self.core.finish_update()
    }

    fn view(&self) -> View<MazePanel> {
        let (open, guide) = (self.game(), &self.guide);
        let region = self.core.region(open.game.maze().size());
        let (panel, [status, spoken]) = (MazePanel::of(open), view::status(open, guide));
        self.core.view(Shown {
            scene: view::scene(open, guide, region, self.is_dark()),
            status,
            spoken,
            aside: panel.messages.clone(),
            progress: Progress {
                count: words::move_and_par(open.game.moves(), guide.par()),
                ..Progress::default()
            },
            note: None,
            card: self.card(region),
            overview: view::overview(open, guide, region, self.is_dark()),
            zoom: Zoom::Both,
            can_hint: !open.is_over(),
            panel,
        })
    }
}

impl Resumable for MazeController {
    type Game = OpenMaze;

    fn resume(saved: SavedGame<OpenMaze>, seed: Seed) -> Self {
        Self::new(History::resume(saved.rounds), seed)
    }

    fn saved(&self) -> SavedGame<OpenMaze> {
        self.core.history().rounds().clone().into()
    }

    fn fill_in(&mut self, id: RoundId, round: Option<Round<OpenMaze>>) {
        self.core.fill_in(id, round);
    }
}

impl MazeController {
    pub fn new(saved: History<OpenMaze>, seed: Seed) -> Self {
        Self {
            core: Core::new(saved, seed),
            guide: Guide::default(),
            has_lantern: false,
        }
    }

    pub fn game(&self) -> &OpenMaze {
        self.core.game()
    }

    pub fn source(&self) -> &Source {
        &self.game().origin.source
    }

    pub fn modes(&self) -> Vec<Modes> {
        modes::modes(self.source().recipe_kind())
    }

    pub fn campaign(&self) -> Option<Campaign> {
        match self.source() {
            Source::Campaign(which) => Some(which.campaign()),
            _ => None,
        }
    }

    /// Why the last step could not be taken.
    pub fn refusal(&self) -> Option<&str> {
        self.core.narrator.refusal()
    }

    fn is_dark(&self) -> bool {
        let has_lantern =
            self.has_lantern || self.source().recipe_kind() == Some(RecipeKind::Lantern);
        has_lantern && !self.game().is_over()
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Key(PlayKey::Arrow(way)) | Command::HeldKey(PlayKey::Arrow(way)) => {
                self.core.play(way);
            }
            Command::Key(PlayKey::Enter) if self.core.drawn_cursor().is_none() => self.go_on(),
            Command::Key(PlayKey::Enter) => self.walk_to(self.core.cursor()),
            Command::Click(spot) => self.walk_to(spot.square),
            Command::Key(_)
            | Command::HeldKey(_)
            | Command::SecondaryClick(_)
            | Command::Hover(_)
            | Command::Drag { .. } => {}
            Command::Restart => self.core.restart(),
            Command::NewGame => self.begin_another(),
            Command::Hint => self.hint(),
            Command::Chapter(index) => {
                if let Some(which) = BuiltIn::all().nth(index) {
                    self.core.begin(OpenMaze::built_in(which));
                }
            }
            Command::Copy(what) => self.copy_id(what),
            Command::PlayMoves(moves) => self.core.play_written(&moves),
            Command::Settings(settings) => self.has_lantern = settings.lantern,
            Command::Records(records) => self.core.set_records(records),
            Command::Core(command) => self.core.handle(command, self.game().game.maze().size()),
        }
    }

    /// Does what the note or the card offers, if that stays on the board.
    fn go_on(&mut self) {
        let next = self.game().is_over().then(|| card::next(self.source()));
        if next.is_some_and(|offer| offer.choice == Choice::NewGame) {
            self.begin_another();
        } else {
            self.go_back();
        }
    }

    fn hint(&mut self) {
        self.follow_deal();
        if let Some(way_back) = self.guide.way_back {
            self.core.show_note(way_back.note());
            self.core.narrator.announce();
        } else if !self.game().is_over() && self.core.grants(Help::Hint) {
            let job = self.guide.find_hint(self.game().game.clone());
            self.start(job);
        }
    }

    fn accept(&mut self, finding: Finding) {
        match finding {
            Finding::Check(check) => {
                self.follow_deal();
                self.guide.check = Some(check);
                self.core.narrator.has_news();
                self.follow_stranding(Change::Jump);
            }
            Finding::Hint(hint) => {
                self.guide.hint = hint;
                self.core.narrator.announce();
            }
            Finding::Walk(walk) => self.walk(walk),
            Finding::NoWayThere(why) => self.core.narrator.refuse(why),
            Finding::Maze(open) => self.core.begin(*open),
            Finding::Id(id, what) => self.core.copy_id(&id, what),
        }
    }

    fn start(&mut self, job: Job<Answer<Finding>>) {
        self.core.run(job.map(MazeInput::Found));
    }

    fn follow_change(&mut self) {
        let Some(change) = self.core.take_change() else {
            return;
        };
        if change != Change::Refresh {
            if let Some(job) = self.guide.follow(self.core.history().start()) {
                self.start(job);
            }
            // The check of a large maze works its checksum out first.
            if self.guide.check.is_some() || !self.game().game.maze().is_large() {
                self.follow_deal();
            } else {
                self.core.follow_deal(None, None);
            }
            self.follow_stranding(change);
        }
        if change == Change::Move
            && let Some(sound) = result::sound(&self.game().game)
        {
            self.core.request(Effect::Sound(sound));
        }
        self.core.lead_cursor(self.game().game.player().position());
    }

    fn follow_deal(&mut self) {
        let (deal, board) = (DealKey::of_maze(self.game()), DealKey::of_plan(self.game()));
        self.core.follow_deal(deal, Some(board));
    }

    fn result(&self) -> Option<Record> {
        result::record(self.core.history(), self.guide.par())
    }

    fn card(&self, region: Region) -> Option<Card> {
        let open = Some(self.game()).filter(|open| open.is_over())?;
        let mut card = card::card(open, region);
        if let Some(record) = self.result() {
            self.core.rate(&mut card, &record.finish);
        }
        Some(card)
    }

    fn copy_id(&mut self, what: CopyWhat) {
        let (start, moves) = (self.core.history().start(), self.core.moves_to_copy(what));
        if start.game.maze().is_large() {
            let job = self.guide.make_id(start.clone(), moves.collect(), what);
            self.start(job);
        } else {
            let id = GameId::of_maze(start, moves);
            self.core.copy_id(&id, what);
        }
    }

    fn walk_to(&mut self, goal: Position) {
        // The south and east borders belong to squares outside the maze.
        if !self.game().is_over() && self.game().game.maze().size().contains(goal) {
            let (open, is_dark) = (self.game().clone(), self.is_dark());
            let job = self.guide.find_walk(open, goal, is_dark);
            self.start(job);
        }
    }

    /// The whole walk is one step of undo.
    fn walk(&mut self, mut walk: Walk) {
        for (way, is_joined) in walk.stride() {
            self.core.play_quietly(way, is_joined);
        }
        // This calls off every job about the position before, so the next stride comes after it.
        self.follow_change();
        if let Some(job) = self.guide.continue_walk(walk) {
            self.start(job);
        }
    }
}
