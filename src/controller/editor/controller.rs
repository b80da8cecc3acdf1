//! What each input does in the editor.

use std::iter;
use std::path::Path;
use std::sync::Arc;

use super::input::EditorInput;
use super::original::Original;
use super::scene::scene;
use super::tool::{Tool, edge_at};
use super::view::{self, EditorPanel};
use crate::controller::maze::view::sketch::KnownMaze;
use crate::controller::shared::{
    Change, Command, Controller, CopyWhat, Core, CoreCommand, Dialog, Effect, JobSlot, PlayKey,
    Resumable, Shown,
};
use crate::controller::view::{Part, Progress, Spot, Status, View, Zoom};
use crate::geometry::{Position, Size};
use crate::maze::{Barrier, Check, Colour, Edge, Edit, OpenMaze, Plan, Source};
use crate::play::{History, Round, RoundId, Seed};
use crate::share::GameId;
use crate::store::{EditedFile, SavedGame};
use crate::text::{file_title, tr};

/// More messages than this on one square are kept, but get no field in the form.
const MOST_FIELDS: usize = 8;

pub(crate) struct EditorController {
    core: Core<Plan, EditorInput>,
    original: Original,
    /// Kept, because comparing two large mazes is too slow for every move of the pointer.
    has_unsaved_edits: bool,
    /// Whether a restart has put unsaved work into the history.
    has_shelved_work: bool,
    /// The start of the round that has another program's changes to the file. Undo can leave it.
    reloaded: Option<Arc<Plan>>,
    tool: Tool,
    colour: Colour,
    /// What the drag that is under way leaves on each edge.
    laying: Option<Barrier>,
    /// The last verdict, which stays on show while the next is worked out.
    check: Option<Check>,
    checking: JobSlot,
    copying: JobSlot,
}

impl Controller for EditorController {
    type Input = EditorInput;
    type View = View<EditorPanel>;

    fn update(&mut self, input: EditorInput) -> Vec<Effect<EditorInput>> {
        match input {
            EditorInput::Command(command) => self.handle(command),
            EditorInput::Open(original) => self.open(original),
            EditorInput::Discard => self.open(self.original.clone()),
            EditorInput::Reload(original) => {
                self.core.reload(original.plan.clone());
                self.reloaded = Some(original.plan.clone());
                self.original = original;
            }
            EditorInput::RewindRound => self.core.rewind(0),
            EditorInput::Saved(original) => {
                let has_their_changes = self.reloaded.is_some() && !self.has_undone_reload();
                self.reloaded = has_their_changes.then(|| self.round_start().clone());
                self.has_unsaved_edits = *self.plan() != *original.plan;
                (self.original, self.has_shelved_work) = (original, false);
                self.core.request(Effect::Save);
                self.core.narrator.has_news();
            }
            EditorInput::ChooseTool(tool) => self.choose_tool(tool, tool.title().into()),
            EditorInput::ChooseColour(colour) => self.choose_colour(colour),
            EditorInput::SetMessages(at, texts) => {
                self.core.play(Edit::FirstMessages(at, MOST_FIELDS, texts));
            }
            EditorInput::AskForSize => self.ask(Dialog::Resize(self.plan().size())),
            EditorInput::Resize(size) => self.resize(size),
            EditorInput::CutOff(size) => self.core.play(Edit::Resize(size)),
            EditorInput::Checked(answer) => {
                if let Some(check) = answer.if_wanted() {
                    self.check = Some(check);
                    self.core.narrator.has_news();
                }
            }
            EditorInput::IdMade(answer) => {
                if let Some((id, what)) = answer.if_wanted() {
                    self.core.copy_id(&id, what);
                }
            }
        }
        self.follow_change();
        self.core.finish_update()
    }

    fn view(&self) -> View<EditorPanel> {
        let (plan, check) = (self.plan(), self.check.as_ref());
        let region = self.core.region(plan.size());
        let (spoken, cursor) = (view::status(check, self.tool), self.core.cursor());
        let known = KnownMaze {
            plan,
            is_seen: &|_| true,
            lying_on: &|at| plan.floor_appearance(at),
        };
        self.core.view(Shown {
            scene: scene(plan, region, check),
            status: Status::headline(&spoken.headline),
            spoken: spoken.clone(),
            aside: None,
            progress: Progress {
                mode: self.name(),
                ..Progress::default()
            },
            note: None,
            card: None,
            overview: known.overview(region, cursor, check),
            zoom: Zoom::Both,
            can_hint: false,
            panel: EditorPanel {
                tool: self.tool,
                colour: self.colour,
                advice: spoken.detail,
            },
        })
    }
}

impl Resumable for EditorController {
    type Game = Plan;

    fn resume(SavedGame { rounds, file }: SavedGame<Plan>, seed: Seed) -> Self {
        let history = History::resume(rounds);
        let has_shelved_work = file.as_ref().is_some_and(|file| file.has_shelved_work);
        let reloaded = file.as_ref().and_then(|file| file.reloaded.clone());
        let original = file.map_or_else(Original::default, |file| Original {
            plan: file.original,
            path: file.path,
        });
        Self {
            has_unsaved_edits: *history.game() != *original.plan,
            has_shelved_work,
            reloaded,
            core: Core::new(history, seed),
            original,
            tool: Tool::default(),
            colour: Colour::ALL[0],
            laying: None,
            check: None,
            checking: JobSlot::default(),
            copying: JobSlot::default(),
        }
    }

    fn saved(&self) -> SavedGame<Plan> {
        SavedGame {
            rounds: self.core.history().rounds().clone(),
            file: Some(EditedFile {
                original: self.original.plan.clone(),
                path: self.original.path.clone(),
                has_shelved_work: self.has_shelved_work,
                reloaded: self.reloaded.clone(),
            }),
        }
    }

    fn fill_in(&mut self, id: RoundId, round: Option<Round<Plan>>) {
        self.core.fill_in(id, round);
    }
}

impl EditorController {
    pub fn original(&self) -> &Original {
        &self.original
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_edits
    }

    /// Whether the only unsaved work lies behind a restart, in the round before this one.
    pub fn has_shelved_work(&self) -> bool {
        let has_earlier_round = !self.core.history().rounds().earlier.is_empty();
        self.has_shelved_work && has_earlier_round && !self.has_unsaved_edits
    }

    /// Whether another maze in its place would lose anything.
    pub fn has_work_to_lose(&self) -> bool {
        self.has_unsaved_edits || self.has_shelved_work()
    }

    /// The maze as it stands, to be saved.
    pub fn work(&self) -> Arc<Plan> {
        Arc::new(self.plan().clone())
    }

    /// Says what saving over a file would lose, if anything. Call it off the main thread.
    pub fn loss_by_saving(&self) -> impl Fn(&Path) -> Option<String> + Clone + Send + use<> {
        let original = self.original.clone();
        let has_undone_reload = self.has_undone_reload();
        move |path| original.warning_before_replacing(path, has_undone_reload)
    }

    /// The maze as it stands, to be played.
    pub fn trial(&self) -> OpenMaze {
        OpenMaze::new(self.plan().to_maze(), Source::Trial, Vec::new())
    }

    fn plan(&self) -> &Plan {
        self.core.game()
    }

    fn round_start(&self) -> &Arc<Plan> {
        &self.core.history().rounds().current.start
    }

    fn has_undone_reload(&self) -> bool {
        // A restart begins from the file as it was saved, which has the changes too.
        let start = self.round_start();
        self.reloaded
            .as_ref()
            .is_some_and(|reloaded| start != reloaded && *start != self.original.plan)
    }

    fn name(&self) -> String {
        let path = self.original.path.as_deref();
        let name = path.map_or_else(|| tr!("Untitled").into(), file_title);
        if self.has_unsaved_edits {
            tr!("{name} (unsaved)", name)
        } else {
            name
        }
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Key(key) | Command::HeldKey(key @ PlayKey::Arrow(_)) => self.press(key),
            Command::Click(spot) => self.click(spot),
            Command::Drag { began, spot } => self.drag(began, spot),
            Command::Restart => self.revert(),
            Command::Copy(what) => self.copy_id(what),
            Command::Core(command) => self.core.handle(command, self.plan().size()),
            // The app begins a blank maze, because it may have to ask about this one first.
            Command::NewGame => {}
            Command::HeldKey(_)
            | Command::SecondaryClick(_)
            | Command::Hover(_)
            | Command::Hint
            | Command::Chapter(_)
            | Command::PlayMoves(_)
            | Command::Records(_)
            | Command::Settings(_) => {}
        }
    }

    fn revert(&mut self) {
        if self.has_unsaved_edits {
            self.has_shelved_work = true;
            self.core.reload(self.original.plan.clone());
        }
    }

    fn copy_id(&mut self, what: CopyWhat) {
        let trial = self.trial();
        let is_large = trial.game.maze().is_large();
        let make_id = move || GameId::of_maze(&trial, iter::empty());
        if is_large {
            let job = self.copying.start(move |_| Ok((make_id(), what)));
            self.core.run(job.map(EditorInput::IdMade));
        } else {
            self.core.copy_id(&make_id(), what);
        }
    }

    fn press(&mut self, key: PlayKey) {
        match key {
            PlayKey::Arrow(way) => self.handle(CoreCommand::MoveCursor(way).into()),
            PlayKey::Enter => self.click(self.core.cursor_spot()),
            PlayKey::Side(way) => self.build_on(Edge::of(self.core.cursor(), way)),
            PlayKey::Character('c') => {
                self.choose_colour(Colour::ALL[(self.colour as usize + 1) % Colour::ALL.len()]);
            }
            PlayKey::Character(digit) => {
                if let Some(tool) = Tool::with_number_key(digit) {
                    self.choose_tool(tool, tool.title().into());
                }
            }
            PlayKey::Wait => {}
        }
    }

    fn click(&mut self, spot: Spot) {
        let tool = self.tool;
        match (edge_at(spot), spot.part) {
            (Some(edge), _) if tool.works_on_edges() => self.build_on(edge),
            (_, Part::Floor) if tool.asks_for_messages() => self.ask_for_messages(spot.square),
            (_, Part::Floor) => match tool.on_square(spot.square, self.colour) {
                Some(edit) => self.core.play(edit),
                // This is also how a mouse gets around a maze that is larger than the window.
                None => self.core.steer_cursor(spot.square),
            },
            _ => {}
        }
    }

    fn drag(&mut self, began: Spot, spot: Spot) {
        if !self.core.is_dragging() {
            let is_on_wall = edge_at(began).is_some_and(|edge| self.plan().barrier(edge).is_some());
            self.laying = (!is_on_wall).then_some(Barrier::Wall);
        }
        if let Some(edit) = self.tool.on_drag(began, spot, self.laying) {
            self.core.play_in_drag(edit);
        }
    }

    fn build_on(&mut self, edge: Edge) {
        let edit = self.tool.on_edge(self.plan(), edge, self.colour);
        self.core.play(edit);
    }

    fn choose_tool(&mut self, tool: Tool, words: String) {
        self.tool = tool;
        self.core.narrator.announce_after(words);
    }

    fn choose_colour(&mut self, colour: Colour) {
        let tool = self.tool.for_colours();
        let thing = tool.sample(colour).map(|sample| sample.appearance().name);
        self.colour = colour;
        self.choose_tool(
            tool,
            format!("{} {}", thing.unwrap_or_default(), tool.title()),
        );
    }

    fn ask_for_messages(&mut self, at: Position) {
        let messages = self.plan().items(at).messages().take(MOST_FIELDS);
        let mut texts: Vec<_> = messages.map(String::from).collect();
        if texts.is_empty() {
            texts.push(String::new());
        }
        self.ask(Dialog::EditMessages(at, texts));
    }

    fn resize(&mut self, size: Size) {
        match self.plan().cut_off_by(size) {
            0 => self.core.play(Edit::Resize(size)),
            lost => self.ask(Dialog::CutOff(size, lost)),
        }
    }

    fn ask(&mut self, dialog: Dialog) {
        self.core.request(Effect::Ask(dialog));
    }

    fn open(&mut self, original: Original) {
        self.core.begin_afresh(original.plan.clone());
        self.core.lead_cursor(original.plan.start);
        (self.original, self.check, self.has_shelved_work) = (original, None, false);
        self.reloaded = None;
    }

    fn follow_change(&mut self) {
        if matches!(self.core.take_change(), None | Some(Change::Refresh)) {
            return;
        }
        let plan = self.plan().clone();
        self.has_unsaved_edits = plan != *self.original.plan;
        if !plan.size().contains(self.core.cursor()) {
            self.core.lead_cursor(plan.start);
        }
        let job = (self.checking).start(move |cancel| Check::of(&plan.to_maze(), cancel));
        self.core.run(job.map(EditorInput::Checked));
    }
}
