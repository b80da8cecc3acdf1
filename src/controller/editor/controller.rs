//! What each input does in the editor.

use std::path::Path;
use std::sync::Arc;

use super::draft::Draft;
use super::input::{EditorDialog, EditorInput};
use super::original::Original;
use super::scene::scene;
use super::tool::{Tool, edge_at};
use super::view::{self, EditorPanel};
use crate::controller::command::Command;
use crate::controller::game_loop::{Change, Controller, GameLoop, Shown, Table, Task, UndoStep};
use crate::controller::maze::copy_id;
use crate::controller::maze::view::sketch::KnownMaze;
use crate::controller::view::{Buttons, Part, Progress, Spot, Status, Viewport, Zoom};
use crate::geometry::{Position, Size};
use crate::maze::{Barrier, Check, Colour, Edge, Edit, OpenMaze, Plan, Source};
use crate::play::History;
use crate::store::EditedFile;

/// More messages than this on one square are kept, but get no field in the form.
const MOST_FIELDS: usize = 8;
const CHECK: Task = Task::about_position("check");

pub(crate) struct EditorController {
    draft: Draft,
    tool: Tool,
    colour: Colour,
    /// The edits of the drag that is under way, and what it leaves on each edge.
    dragged: UndoStep,
    laying: Option<Barrier>,
    /// The last verdict, which stays on show while the next is worked out.
    check: Option<Check>,
    viewport: Viewport,
}

impl Controller for EditorController {
    type Game = Plan;
    type Input = EditorInput;
    type Panel = EditorPanel;
    type Dialog = EditorDialog;

    fn new(file: Option<EditedFile<Plan>>, _: &mut Table<Self>) -> Self {
        Self {
            draft: file.map(Draft::from).unwrap_or_default(),
            tool: Tool::default(),
            colour: Colour::ALL[0],
            dragged: UndoStep::default(),
            laying: None,
            check: None,
            viewport: Viewport::default(),
        }
    }

    fn obey(&mut self, command: Command, table: &mut Table<Self>) {
        match command {
            Command::Arrow(way) | Command::HeldArrow(way) => {
                table.move_cursor(way, table.game().size());
            }
            Command::Enter => self.click(Spot::floor(table.cursor.square), table),
            Command::Character('c') => {
                let next = Colour::ALL[(self.colour as usize + 1) % Colour::ALL.len()];
                self.choose_colour(next, table);
            }
            Command::Character(digit) => {
                if let Some(tool) = Tool::with_number_key(digit) {
                    self.choose_tool(tool, table);
                }
            }
            Command::Restart if self.draft.has_unsaved_edits() => {
                self.draft.note_restart();
                table.jump(|history| history.reload(self.draft.original().plan.clone()));
            }
            Command::Zoom(steps) => self.viewport.zoom(steps),
            Command::Share => copy_id(trial(table.game()), Vec::new(), table),
            _ => {}
        }
    }

    fn interpret(&mut self, input: EditorInput, table: &mut Table<Self>) {
        match input {
            EditorInput::Click(spot) => self.click(spot, table),
            EditorInput::Drag { began, spot } => self.drag(began, spot, table),
            EditorInput::Release => self.dragged = UndoStep::default(),
            EditorInput::SetRoom(room) => self.viewport.resize(room),
            EditorInput::BuildSide(way) => self.build_on(Edge::of(table.cursor.square, way), table),
            EditorInput::ChooseTool(tool) => self.choose_tool(tool, table),
            EditorInput::ChooseColour(colour) => self.choose_colour(colour, table),
            EditorInput::SetMessages(at, texts) => {
                table.play(Edit::FirstMessages(at, MOST_FIELDS, texts));
            }
            EditorInput::AskForSize => table.ask(EditorDialog::Resize(table.game().size())),
            EditorInput::Resize(size) => resize(size, table),
            EditorInput::CutOff(size) => table.play(Edit::Resize(size)),
            EditorInput::Open(original) => self.open(original, table),
            EditorInput::Discard => self.open(self.draft.original().clone(), table),
            EditorInput::Reload(file) => {
                table.jump(|history| history.reload(file.plan.clone()));
                self.draft.note_reload(file);
            }
            EditorInput::RewindRound => table.jump(|history| history.rewind(0)),
            EditorInput::Saved(saved) => {
                self.draft.note_save(saved, table.history());
                table.mark_unsaved();
                table.narrator.resume();
            }
        }
    }

    fn changed(&mut self, change: Change, table: &mut Table<Self>) {
        if change == Change::Refresh {
            return;
        }
        let plan = table.game().clone();
        self.draft.compare_with(&plan);
        if !plan.size().contains(table.cursor.square) {
            table.cursor.lead_to(plan.start);
        }
        table.run(
            CHECK,
            move |cancel| Check::of(&plan.to_maze(), cancel),
            |this, check, table| {
                this.check = Some(check);
                table.narrator.resume();
            },
        );
    }

    fn show(&self, table: &Table<Self>) -> Shown {
        let plan = table.game();
        let check = self.check.as_ref();
        let region = self.viewport.around(table.cursor.square, plan.size());
        let spoken = view::status(check, self.tool);
        let known = KnownMaze {
            plan,
            is_seen: &|_| true,
            lying_on: &|at| plan.floor_appearance(at),
        };
        Shown {
            scene: scene(plan, region, check),
            status: Status::headline(&spoken.headline),
            spoken,
            progress: Progress {
                mode: self.draft.name(),
                ..Progress::default()
            },
            overview: known.overview(region, table.cursor.square, check),
            buttons: Buttons {
                is_main_suggested: true,
                can_save: true,
                can_save_as: true,
                zoom: Zoom::Both,
                ..Buttons::default()
            },
            ..Shown::default()
        }
    }

    fn panel(&self, _: &Table<Self>) -> EditorPanel {
        EditorPanel {
            tool: self.tool,
            colour: self.colour,
            advice: view::status(self.check.as_ref(), self.tool).detail,
        }
    }

    fn edited_file(&self) -> Option<EditedFile<Plan>> {
        Some(self.draft.to_stored())
    }
}

impl EditorController {
    fn click(&mut self, spot: Spot, table: &mut Table<Self>) {
        let tool = self.tool;
        match (edge_at(spot), spot.part) {
            (Some(edge), _) if tool.works_on_edges() => self.build_on(edge, table),
            (_, Part::Floor) if tool.asks_for_messages() => ask_for_messages(spot.square, table),
            (_, Part::Floor) => match tool.on_square(spot.square, self.colour) {
                Some(edit) => table.play(edit),
                // This is also how a mouse gets around a maze that is larger than the window.
                None => table.steer_cursor(spot.square),
            },
            _ => {}
        }
    }

    fn drag(&mut self, began: Spot, spot: Spot, table: &mut Table<Self>) {
        if !self.dragged.has_played {
            let is_on_wall =
                edge_at(began).is_some_and(|edge| table.game().barrier(edge).is_some());
            self.laying = (!is_on_wall).then_some(Barrier::Wall);
        }
        if let Some(edit) = self.tool.on_drag(began, spot, self.laying) {
            table.play_in(&mut self.dragged, edit);
        }
    }

    fn build_on(&self, edge: Edge, table: &mut Table<Self>) {
        table.play(self.tool.on_edge(table.game(), edge, self.colour));
    }

    fn choose_tool(&mut self, tool: Tool, table: &mut Table<Self>) {
        self.tool = tool;
        table.narrator.announce_after(tool.title().into());
    }

    fn choose_colour(&mut self, colour: Colour, table: &mut Table<Self>) {
        self.tool = self.tool.for_colours();
        self.colour = colour;
        let thing = self
            .tool
            .sample(colour)
            .map(|sample| sample.appearance().name);
        let words = format!("{} {}", thing.unwrap_or_default(), self.tool.title());
        table.narrator.announce_after(words);
    }

    fn open(&mut self, original: Original, table: &mut Table<Self>) {
        table.jump(|history| *history = History::new(original.plan.clone()));
        table.cursor.lead_to(original.plan.start);
        self.draft = Draft::new(original);
        self.check = None;
    }
}

fn ask_for_messages(at: Position, table: &mut Table<EditorController>) {
    let messages = table.game().items(at).messages().take(MOST_FIELDS);
    let mut texts: Vec<_> = messages.map(String::from).collect();
    if texts.is_empty() {
        texts.push(String::new());
    }
    table.ask(EditorDialog::EditMessages(at, texts));
}

fn resize(size: Size, table: &mut Table<EditorController>) {
    match table.game().cut_off_by(size) {
        0 => table.play(Edit::Resize(size)),
        lost => table.ask(EditorDialog::CutOff(size, lost)),
    }
}

fn trial(plan: &Plan) -> OpenMaze {
    OpenMaze::new(plan.to_maze(), Source::Trial, Vec::new())
}

pub(crate) type Editor = GameLoop<EditorController>;

impl Editor {
    pub fn original(&self) -> &Original {
        self.controller().draft.original()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.controller().draft.has_unsaved_edits()
    }

    pub fn has_shelved_work(&self) -> bool {
        self.controller()
            .draft
            .has_shelved_work(self.table().history())
    }

    /// Whether another maze in its place would lose anything.
    pub fn has_work_to_lose(&self) -> bool {
        self.has_unsaved_edits() || self.has_shelved_work()
    }

    /// Says what saving over a file would lose, if anything. Call the result off the main thread.
    pub fn loss_by_saving(&self) -> impl Fn(&Path) -> Option<String> + Clone + Send + use<> {
        self.controller()
            .draft
            .loss_by_saving(self.table().history())
    }

    /// The maze as it stands, to be saved.
    pub fn work(&self) -> Arc<Plan> {
        Arc::new(self.game().clone())
    }

    /// The maze as it stands, to be played.
    pub fn trial(&self) -> OpenMaze {
        trial(self.game())
    }
}
