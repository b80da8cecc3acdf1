//! What each input does to a run.

mod helping;
mod setting_up;
mod steering;

use std::convert::Infallible;
use std::iter;

use super::coach::Coach;
use super::input::BullsInput;
use super::pointer::Pointer;
use super::tips::Tip;
use super::town::Town;
use super::{card, modes, next_deal, result, sketch, view};
use crate::bulls::{BullsGame, Move, Outcome, RunSetUp, Survey};
use crate::controller::command::Command;
use crate::controller::game_loop::{Change, Controller, Shown, Table};
use crate::controller::shared::{Effect, Sound};
use crate::controller::view::{
    Buttons, Offer, Resume, Scene, Shape, Spot, View, Viewport, WaysToPlay, Zoom, words,
};
use crate::pack::LevelFile;
use crate::play::{Cancel, Cancelled, Ending, Game, parse_moves};
use crate::share::{DealKey, GameId};
use crate::store::{EditedFile, Record};
use crate::text::tr;

/// In pixels, the room for the board in a new window. The first scene is made before it is known.
const USUAL_ROOM: (i32, i32) = (1100, 660);

#[derive(Default)]
pub(crate) struct BullsController {
    coach: Coach,
    /// What *New Streets* deals. A level of a campaign leaves it as it was.
    wanted: RunSetUp,
    dealt_ahead: Option<BullsGame>,
    pointer: Pointer,
    tip: Option<Tip>,
    viewport: Viewport,
    /// None until the player zooms.
    framing: Option<Framing>,
}

#[derive(Clone, Copy)]
enum Framing {
    Whole,
    Close,
}

impl Controller for BullsController {
    type Game = BullsGame;
    type Input = BullsInput;
    type Panel = ();
    type Dialog = Infallible;

    fn new(_: Option<EditedFile<BullsGame>>, table: &mut Table<Self>) -> Self {
        let mut controller = Self {
            wanted: next_deal::more_like(table.game()).unwrap_or_default(),
            ..Self::default()
        };
        controller
            .viewport
            .resize(Shape::Squares.room(USUAL_ROOM.0, USUAL_ROOM.1));
        controller.deal_ahead(table);
        controller
    }

    fn obey(&mut self, command: Command, table: &mut Table<Self>) {
        let run = &table.game().run;
        match command {
            Command::Arrow(way) => table.play(Move::Step(way)),
            Command::Wait => table.play(Move::Wait),
            Command::HeldArrow(way) => steering::play_if_safe(Move::Step(way), table),
            Command::HeldWait => steering::play_if_safe(Move::Wait, table),
            Command::Enter => steering::click(Spot::floor(table.cursor.square), table),
            Command::Character('b') => steering::toggle_stray(table.cursor.square, table),
            Command::Hint => self.hint(table),
            Command::Restart if run.turns() == 0 && !table.history().is_assisted() => {
                table.note = Some(view::how_to_begin(table.game()));
            }
            Command::Restart => table.begin(table.game().restarted(run.parameters())),
            Command::NewGame => self.deal(table),
            Command::PlayMoves(moves) => table.play_read(parse_moves(&moves)),
            Command::Zoom(..0) => self.framing = Some(Framing::Whole),
            Command::Zoom(_) => self.framing = Some(Framing::Close),
            Command::Dismiss | Command::ShowCard if self.coach.replay.is_some() => {
                self.stop_replay(table);
            }
            Command::Dismiss => self.dismiss(table),
            Command::ShowCard => table.show_card(),
            Command::Share => share(table),

            _ => {}
        }
    }

    fn interpret(&mut self, input: BullsInput, table: &mut Table<Self>) {
        match input {
            BullsInput::Click(spot) => steering::click(spot, table),
            BullsInput::ToggleStray(square) => steering::toggle_stray(square, table),
            BullsInput::Drag { began, square } => self.drag(began, square, table),
            BullsInput::Release => self.pointer.release(),
            BullsInput::Hover(spot) => self.pointer.hovered = spot,
            BullsInput::SetRoom(room) => self.viewport.resize(room),
            BullsInput::ChooseLevel(mode, level) => {
                self.want(next_deal::at_level(self.wanted, mode, level), table);
                self.deal(table);
            }
            BullsInput::Adjust(set_up) => self.adjust(set_up, table),
            BullsInput::GoBack => self.go_back(table),
            BullsInput::Replay | BullsInput::ReplayBest if self.coach.replay.is_some() => {
                self.stop_replay(table);
            }
            BullsInput::Replay => self.replay_run(table),
            BullsInput::ReplayBest => self.replay_best(table),
        }
    }

    fn changed(&mut self, change: Change, table: &mut Table<Self>) {
        if change != Change::Refresh {
            self.follow_position(table);
        }
        if change == Change::Move {
            self.follow_move(table);
        }
        self.tip = Tip::next(table.game(), table.settings().show_aids, &table.tips_done());
        // Someone who builds walls by keyboard wants the cursor to stay.
        let run = &table.game().run;
        let is_editing = run.last_move().is_some_and(Move::is_edit);
        if !is_editing || !run.streets().size().contains(table.cursor.square) {
            table.cursor.lead_to(run.map().runner());
        }
    }

    fn show(&self, table: &Table<Self>) -> Shown {
        let game = table.game();
        let coach = &self.coach;
        let region = self.region(table);
        let shows_aids = table.settings().show_aids;
        let scene = view::scene(
            game,
            coach,
            &Town::of(table.history().start()),
            shows_aids,
            self.pointer.hovered,
            table.cursor.drawn(),
        );
        Shown {
            scene: scene.cropped(region),
            status: view::status(game, coach, words::go_on_screen),
            spoken: view::spoken(game, coach),
            aside: None,
            progress: view::progress(game, coach, table.history().is_assisted()),
            note: self.tip.and_then(|tip| tip.note(game)),
            card: self
                .result(table)
                .map(|record| card::card(game, coach, &record.finish)),
            menu: vec![Offer::new(tr!("Edit These Streets"), Command::Edit)],
            overview: sketch::overview(view::on_board(game, coach), region),
            buttons: Buttons {
                can_hint: game.run.outcome() != Outcome::Escaped,
                is_main_suggested: game.is_over(),

                zoom: self.zoom(table),
                ..Buttons::default()
            },
        }
    }

    fn panel(&self, _: &Table<Self>) {}

    fn result(&self, table: &Table<Self>) -> Option<Record> {
        result::record(table.history(), self.coach.survey.as_ref())
    }

    fn is_free_to_undo(next: &Move, table: &Table<Self>) -> bool {
        next.is_edit() || table.game().run.is_lure()
    }

    fn seeded_deal(start: &BullsGame) -> Option<DealKey> {
        start.dealt_as().map(|_| DealKey::of_bulls(start))
    }

    fn level_file(start: &BullsGame) -> Option<LevelFile> {
        start.file()
    }

    fn picture(&self, table: &Table<Self>) -> Scene {
        view::picture(table.game(), &Town::of(table.history().start()))
    }

    fn find_par(game: &BullsGame, mut win: Record, cancel: &Cancel) -> Result<Record, Cancelled> {
        let survey = Survey::of(&game.run.restarted(game.run.parameters()), cancel)?;
        win.finish.par = Some(result::par(&survey, game));
        Ok(win)
    }

    fn ways_to_play(&self, view: &View, table: &Table<Self>) -> WaysToPlay {
        WaysToPlay {
            resume: Resume::new(view.progress.to_string(), Command::Continue),
            posters: Vec::new(),
            modes: modes::modes(self.wanted),
            campaign: Some(card::teaching(table.game())),
        }
    }
}

impl BullsController {
    fn follow_position(&mut self, table: &mut Table<Self>) {
        self.pointer.forget_squares();
        self.coach.forget_position();
        table.note = view::fresh_edit(table.game());
        if let Some(set_up) = next_deal::more_like(table.game()) {
            self.want(set_up, table);
        }
        self.survey(table);
        if self
            .result(table)
            .is_some_and(|record| record.finish.ending == Ending::Lost)
        {
            self.find_doom(table);
        }
    }

    fn follow_move(&mut self, table: &mut Table<Self>) {
        if let Some(sound) = result::sound(table.game(), table.sound_of_win(Sound::Cheer)) {
            table.request(Effect::Sound(sound));
        }
        if let Some(tip) = self.tip
            && tip.note(table.game()).is_none()
        {
            table.finish_tip(tip.name());
        }
    }

    fn zoom(&self, table: &Table<Self>) -> Zoom {
        let size = table.game().run.streets().size();
        if self.region(table).size != size {
            Zoom::Out
        } else if self.viewport.part_around(table.cursor.square, size).size != size {
            Zoom::In
        } else {
            Zoom::Neither
        }
    }

    /// A tip that is put away never comes back.
    fn dismiss(&mut self, table: &mut Table<Self>) {
        if table.note.is_none()
            && let Some(tip) = self.tip.take()
        {
            table.finish_tip(tip.name());
        }
        table.dismiss();
    }
}

/// A run that is won goes without its moves, on the streets as they are now.
fn share(table: &mut Table<BullsController>) {
    let history = table.history();
    let id = match table.game().run.outcome() {
        Outcome::Escaped => GameId::of_bulls(table.game(), iter::empty()),
        Outcome::Running | Outcome::Gored => GameId::of_bulls(history.start(), history.moves()),
    };
    table.copy_id(&id);
}
