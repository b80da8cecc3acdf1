//! What each input does in the editor.

use std::iter;
use std::path::Path;

use super::draft::Draft;
use super::input::{EditorDialog, EditorInput};
use super::original::Original;
use super::palette::{EditorPanel, Tool};
use super::verdict::Verdict;
use super::{details, maze, streets};
use crate::bulls::Terrain;
use crate::controller::command::Command;
use crate::controller::game_loop::{Change, Controller, GameLoop, Shown, Table, Task, UndoStep};
use crate::controller::maze::copy_id;
use crate::controller::view::{Buttons, Form, Offer, Progress, Spot, Status, Viewport};
use crate::design::{Design, Edit, Format};
use crate::maze::{Colour, Edge};
use crate::play::History;
use crate::share::{GameId, Start};
use crate::store::EditedFile;
use crate::text::tr;

const CHECK: Task = Task::about_position("check");

pub(crate) struct EditorController {
    draft: Draft,
    tool: Tool,
    colour: Colour,
    /// The edits of the drag that is under way, and whether it began on a wall.
    dragged: UndoStep,
    is_clearing: bool,
    /// The last one stays on show while the next is worked out.
    verdict: Verdict,
    viewport: Viewport,
}

impl Controller for EditorController {
    type Game = Design;
    type Input = EditorInput;
    type Panel = EditorPanel;
    type Dialog = EditorDialog;

    fn new(file: Option<EditedFile<Design>>, table: &mut Table<Self>) -> Self {
        let format = table.game().format();
        Self {
            draft: file.map_or_else(|| Draft::new(Original::blank(format)), Draft::from),
            tool: Tool::all(format)[0],
            colour: Colour::ALL[0],
            dragged: UndoStep::default(),
            is_clearing: false,
            verdict: Verdict::default(),
            viewport: Viewport::default(),
        }
    }

    fn obey(&mut self, command: Command, table: &mut Table<Self>) {
        match command {
            Command::Arrow(way) | Command::HeldArrow(way) => {
                table.move_cursor(way, table.game().size())
            }
            Command::Enter => self.click(Spot::floor(table.cursor.square), table),
            Command::Character('c') => {
                let next = Colour::ALL[(self.colour as usize + 1) % Colour::ALL.len()];
                self.choose_colour(next, table);
            }
            Command::Character(digit) => {
                if let Some(tool) = Tool::with_number_key(self.tool.format(), digit) {
                    self.choose_tool(tool, table);
                }
            }
            Command::Restart if self.draft.has_unsaved_edits() => {
                self.draft.note_restart();
                table.jump(|history| history.reload(self.draft.original().design.clone()));
            }
            Command::Zoom(steps) => self.viewport.zoom(steps),
            Command::Share => share(table),
            _ => {}
        }
    }

    fn interpret(&mut self, input: EditorInput, table: &mut Table<Self>) {
        match input {
            EditorInput::Click(spot) => self.click(spot, table),
            EditorInput::Drag { began, spot } => self.drag(began, spot, table),
            EditorInput::Release => self.dragged = UndoStep::default(),
            EditorInput::SetRoom(room) => self.viewport.resize(room),
            EditorInput::BuildSide(way) => {
                if let (Design::Maze(plan), Tool::Maze(tool)) = (table.game(), self.tool) {
                    table.play(Edit::Maze(tool.on_edge(
                        plan,
                        Edge::of(table.cursor.square, way),
                        self.colour,
                    )));
                }
            }
            EditorInput::ChooseTool(tool) => self.choose_tool(tool, table),
            EditorInput::ChooseColour(colour) => self.choose_colour(colour, table),
            EditorInput::SetMessages(at, texts) => {
                table.play(Edit::Maze(crate::maze::Edit::FirstMessages(
                    at,
                    maze::MOST_FIELDS,
                    texts,
                )));
            }
            EditorInput::AskForDetails => {
                table.ask(EditorDialog::Details(details::form(table.game())))
            }
            EditorInput::SetDetails(form) => set_details(form, table),
            EditorInput::SetCredits(credits) => {
                table.play_in(&mut UndoStep::default(), Edit::Credits(credits))
            }
            EditorInput::CutOff(size) => table.play(details::resize(table.game(), size)),
            EditorInput::Open(original) => self.open(original, table),
            EditorInput::Discard => self.open(self.draft.original().clone(), table),
            EditorInput::Reload(file) => {
                table.jump(|history| history.reload(file.design.clone()));
                self.draft.note_reload(file);
            }
            EditorInput::Moved(path, credits) => {
                let is_renamed = credits != *self.draft.original().design.credits();
                self.draft.note_move(path, credits.clone());
                if is_renamed {
                    table.play_in(&mut UndoStep::default(), Edit::Credits(credits));
                }
                self.draft.compare_with(table.game());
                table.mark_unsaved();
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
        let design = table.game().clone();
        self.draft.compare_with(&design);
        if self.tool.format() != design.format() {
            self.tool = Tool::all(design.format())[0];
            self.verdict = Verdict::default();
        }
        if !design.size().contains(table.cursor.square) {
            table.cursor.lead_to(design.start());
        }
        table.run(
            CHECK,
            move |cancel| Verdict::of(&design, cancel),
            |this, verdict, table| {
                this.verdict = verdict;
                table.narrator.resume();
            },
        );
    }

    fn show(&self, table: &Table<Self>) -> Shown {
        let design = table.game();
        let region = self.viewport.around(table.cursor.square, design.size());
        let spoken = self.verdict.status(design, self.tool);
        let par = self.verdict.par(design);
        Shown {
            scene: self.verdict.scene(design, region),
            status: Status::headline(&spoken.headline),
            spoken,
            progress: Progress {
                mode: self.draft.name(design),
                count: par.map(|par| tr!("Par {par}", par)).unwrap_or_default(),
                ..Progress::default()
            },
            overview: self.verdict.overview(design, region, table.cursor.square),
            menu: menu(design),
            buttons: Buttons {
                is_main_suggested: true,
                zoom: self.viewport.useful_zooms(design.size()),
                ..Buttons::default()
            },
            ..Shown::default()
        }
    }

    fn panel(&self, table: &Table<Self>) -> EditorPanel {
        EditorPanel {
            tool: self.tool,
            colour: self.colour,
            advice: self.verdict.status(table.game(), self.tool).detail,
        }
    }

    fn edited_file(&self) -> Option<EditedFile<Design>> {
        Some(self.draft.to_stored())
    }
}

impl EditorController {
    fn click(&self, spot: Spot, table: &mut Table<Self>) {
        match (table.game().clone(), self.tool) {
            (Design::Maze(plan), Tool::Maze(tool)) => {
                maze::click(&plan, tool, self.colour, spot, table)
            }
            (Design::Streets(plan), Tool::Streets(tool)) => {
                table.play(Edit::Streets(tool.on_square(&plan, spot.square)))
            }
            _ => {}
        }
    }

    fn drag(&mut self, began: Spot, spot: Spot, table: &mut Table<Self>) {
        if !self.dragged.has_played {
            self.is_clearing = match table.game() {
                Design::Maze(plan) => maze::has_wall_at(plan, began),
                Design::Streets(plan) => {
                    !plan.streets.size().is_edge(began.square)
                        && streets::terrain_at(plan, began.square) == Some(Terrain::Wall)
                }
            };
        }
        let edit = match (table.game(), self.tool) {
            (_, Tool::Maze(tool)) => maze::drag(tool, began, spot, self.is_clearing),
            (Design::Streets(plan), Tool::Streets(tool)) => tool
                .on_drag(plan, spot.square, self.is_clearing)
                .map(Edit::Streets),
            (Design::Maze(_), Tool::Streets(_)) => None,
        };
        if let Some(edit) = edit {
            table.play_in(&mut self.dragged, edit);
        }
    }

    fn choose_tool(&mut self, tool: Tool, table: &mut Table<Self>) {
        if tool.format() == self.tool.format() {
            self.tool = tool;
            table.narrator.announce_after(tool.title().into());
        }
    }

    fn choose_colour(&mut self, colour: Colour, table: &mut Table<Self>) {
        let Tool::Maze(tool) = self.tool else { return };
        let tool = tool.for_colours();
        self.tool = Tool::Maze(tool);
        self.colour = colour;
        let thing = tool.sample(colour).map(|sample| sample.appearance().name);
        let words = format!("{} {}", thing.unwrap_or_default(), tool.title());
        table.narrator.announce_after(words);
    }

    fn open(&mut self, original: Original, table: &mut Table<Self>) {
        table.jump(|history| *history = History::new(original.design.clone()));
        table.cursor.lead_to(original.design.start());
        self.draft = Draft::new(original);
        self.verdict = Verdict::default();
    }
}

/// One undo takes the whole form back, unless the new size has to be asked about.
fn set_details(form: Form, table: &mut Table<EditorController>) {
    let (size, mut edits) = details::answers(form);
    match details::cut_off_by(table.game(), size) {
        0 => edits.push(details::resize(table.game(), size)),
        lost => table.ask(EditorDialog::CutOff(size, lost)),
    }
    let mut step = UndoStep::default();
    for edit in edits {
        table.play_in(&mut step, edit);
    }
}

fn share(table: &mut Table<EditorController>) {
    match table.game().trial() {
        Start::Bulls(game, _) => table.copy_id(&GameId::of_bulls(&game, iter::empty())),
        Start::Maze(open, _) => copy_id(open, Vec::new(), table),
        Start::Four(..) => {}
    }
}

fn menu(design: &Design) -> Vec<Offer> {
    match design.format() {
        Format::Streets => Vec::new(),
        Format::Maze => vec![Offer::new(
            tr!("Export in the Plain Format…"),
            Command::ExportPlain,
        )],
    }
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

    /// Whether another level in its place would lose anything.
    pub fn has_work_to_lose(&self) -> bool {
        self.has_unsaved_edits() || self.has_shelved_work()
    }

    /// Says what saving over a file would lose, if anything. Call the result off the main thread.
    pub fn loss_by_saving(&self) -> impl Fn(&Path) -> Option<String> + Clone + Send + use<> {
        self.controller()
            .draft
            .loss_by_saving(self.table().history())
    }
}
