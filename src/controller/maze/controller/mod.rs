//! What each input does to a maze in play.

mod dealing;
mod helping;

use std::time::Duration;

use super::guide::{Guide, HintState};
use super::id::copy_id;
use super::input::{MazeDialog, MazeInput};
use super::view::{self, MazePanel, card};
use super::walk::Walk;
use super::{modes, result};
use crate::controller::command::Command;
use crate::controller::game_loop::{Change, Controller, Shown, Table, Task};
use crate::controller::shared::{Delay, Effect, Sound};
use crate::controller::view::{
    Buttons, LARGEST_PICTURE, Progress, Resume, Scene, View, Viewport, WaysToPlay, words,
};
use crate::geometry::{Direction, Position, Region};
use crate::maze::{Check, OpenMaze, Recipe, RecipeKind, Source};
use crate::pack::LevelFile;
use crate::play::{Cancel, Cancelled, Game, History, parse_moves};
use crate::share::DealKey;
use crate::store::{EditedFile, Record};
use crate::text::tr;

/// A hint, a walk or a new maze. Each of them calls off the one before.
const REQUEST: Task = Task::about_position("request");
const STRIDE: Task = REQUEST.after(Delay::ForAnimation(Duration::from_millis(70)));

#[derive(Default)]
pub(crate) struct MazeController {
    guide: Guide,
    viewport: Viewport,
}

impl Controller for MazeController {
    type Game = OpenMaze;
    type Input = MazeInput;
    type Panel = MazePanel;
    type Dialog = MazeDialog;

    fn new(_: Option<EditedFile<OpenMaze>>, _: &mut Table<Self>) -> Self {
        Self::default()
    }

    fn obey(&mut self, command: Command, table: &mut Table<Self>) {
        match command {
            Command::Arrow(way) | Command::HeldArrow(way) => table.play(way),
            Command::Enter if table.cursor.is_drawn => walk_to(table.cursor.square, table),
            Command::Enter => self.go_back(table),
            Command::Hint => self.hint(table),
            Command::Restart => table.jump(History::restart),
            Command::NewGame => dealing::begin_another(table),
            Command::PlayMoves(moves) => table.play_read(parse_moves(&moves)),
            Command::Zoom(steps) => self.viewport.zoom(steps),
            Command::Dismiss => table.dismiss(),
            Command::ShowCard => table.show_card(),
            Command::Share => share(table),
            _ => {}
        }
    }

    fn interpret(&mut self, input: MazeInput, table: &mut Table<Self>) {
        match input {
            MazeInput::WalkTo(square) => walk_to(square, table),
            MazeInput::SetRoom(room) => self.viewport.resize(room),
            MazeInput::AskForRecipe => dealing::ask_for_recipe(table),
            MazeInput::Generate(recipe) => dealing::generate(recipe, table),
            MazeInput::DealAt(level) => {
                dealing::generate(Recipe::at_level(level, table.new_seed()), table);
            }
            MazeInput::DealForLantern => {
                dealing::generate(Recipe::for_lantern(table.new_seed()), table);
            }
            MazeInput::GoBack => self.go_back(table),
            MazeInput::ShowMessagesRead => {
                table.ask(MazeDialog::MessagesRead(view::messages_read(table.game())));
            }
        }
    }

    fn changed(&mut self, change: Change, table: &mut Table<Self>) {
        if change != Change::Refresh {
            self.guide.hint = HintState::NotAsked;
            self.check(table);
            self.follow_stranding(change, table);
        }
        if change == Change::Move
            && let Some(sound) = result::sound(table.game(), table.sound_of_win(Sound::Win))
        {
            table.request(Effect::Sound(sound));
        }
        table.cursor.lead_to(table.game().game.player().position());
    }

    fn show(&self, table: &Table<Self>) -> Shown {
        let open = table.game();
        let guide = &self.guide;
        let region = self
            .viewport
            .around(table.cursor.square, open.game.maze().size());
        let is_dark = is_dark(table);
        let [status, spoken] = view::status(open, guide);
        Shown {
            scene: view::scene(
                open,
                guide,
                &result::route(table.history()),
                region,
                is_dark,
            ),
            status,
            spoken,
            aside: view::messages(open),
            progress: Progress {
                count: words::move_and_par(open.game.moves(), guide.par()),
                is_assisted: table.history().is_assisted(),
                tooltip: match open.origin.source {
                    Source::Generated(recipe) => tr!("Seed: {seed}", seed = recipe.seed),
                    _ => String::new(),
                },
                ..Progress::default()
            },
            note: None,
            card: open
                .is_over()
                .then(|| card::card(&open.origin.source, self.result(table))),
            menu: modes::menu(),
            overview: view::overview(open, guide, region, is_dark),
            buttons: Buttons {
                can_hint: !open.is_over(),
                is_main_suggested: open.is_over(),
                zoom: self.viewport.useful_zooms(open.game.maze().size()),
                ..Buttons::default()
            },
        }
    }

    fn panel(&self, table: &Table<Self>) -> MazePanel {
        let mut panel = MazePanel::of(table.game());
        if table.challenge_day() == Some(table.today()) {
            panel.title = tr!("Today’s Maze").into();
        }
        panel
    }

    fn result(&self, table: &Table<Self>) -> Option<Record> {
        result::record(table.history(), self.guide.par())
    }

    fn is_free_to_undo(_: &Direction, table: &Table<Self>) -> bool {
        !is_by_lantern(table)
    }

    fn seeded_deal(start: &OpenMaze) -> Option<DealKey> {
        start
            .origin
            .source
            .recipe_kind()
            .and_then(|_| DealKey::of_maze(start))
    }

    fn level_file(start: &OpenMaze) -> Option<LevelFile> {
        start.file()
    }

    fn picture(&self, table: &Table<Self>) -> Scene {
        let open = table.game();
        let region = Region::around(
            open.game.player().position(),
            LARGEST_PICTURE,
            open.game.maze().size(),
        );
        view::scene(
            open,
            &Guide::default(),
            &result::route(table.history()),
            region,
            is_dark(table),
        )
    }

    fn find_par(open: &OpenMaze, mut win: Record, cancel: &Cancel) -> Result<Record, Cancelled> {
        win.finish.par = Check::of(open.game.maze(), cancel)?.verdict.ok();
        Ok(win)
    }

    fn ways_to_play(&self, view: &View, table: &Table<Self>) -> WaysToPlay {
        let source = &table.game().origin.source;
        let line = if table.challenge_day().is_none() {
            format!("{} · {}", table.game().title(), view.progress)
        } else {
            view.progress.to_string()
        };
        WaysToPlay {
            resume: Resume::new(line, Command::Continue),
            posters: Vec::new(),
            modes: modes::modes(source.recipe_kind()),
            campaign: None,
        }
    }
}

/// A maze that is solved goes without its moves.
fn share(table: &mut Table<MazeController>) {
    let history = table.history();
    let moves = history.moves().filter(|_| !table.game().is_over());
    copy_id(history.start().clone(), moves.collect(), table);
}

fn is_by_lantern(table: &Table<MazeController>) -> bool {
    let kind = table.game().origin.source.recipe_kind();
    kind == Some(RecipeKind::Lantern) || table.settings().lantern
}

fn is_dark(table: &Table<MazeController>) -> bool {
    is_by_lantern(table) && !table.game().is_over()
}

fn walk_to(goal: Position, table: &mut Table<MazeController>) {
    // The south and east borders belong to squares outside the maze.
    if table.game().is_over() || !table.game().game.maze().size().contains(goal) {
        return;
    }
    let open = table.game().clone();
    let is_dark = is_dark(table);
    table.run(
        REQUEST,
        move |cancel| Walk::to(goal, &open, is_dark, cancel),
        |_, walk, table| match walk {
            Ok(walk) => take_stride(walk, table),
            Err(why) => table.narrator.refuse(why),
        },
    );
}

fn take_stride(mut walk: Walk, table: &mut Table<MazeController>) {
    for way in walk.take_stride() {
        table.play_in(&mut walk.steps, way);
    }
    if !walk.has_arrived() {
        table.wait(STRIDE, |_, table| take_stride(walk, table));
    }
}
