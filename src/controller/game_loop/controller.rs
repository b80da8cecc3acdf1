//! The two sides of the loop: the hooks that a game fills in, and the table that they are handed.

use super::narrator::Narrator;
use super::task::Task;
use crate::controller::command::{Command, Input};
use crate::controller::shared::{Effect, JobId, SharedProfile};
use crate::controller::view::{
    Buttons, Card, Cursor, Note, Offer, Progress, Scene, Sketch, Status, View, WaysToPlay,
};
use crate::pack::LevelFile;
use crate::play::{Cancel, Cancelled, Dice, Game, History, NewEnding, Seed};
use crate::share::DealKey;
use crate::store::{EditedFile, Record, StoredGame};

/// What is particular to one game as a person plays it.
pub(crate) trait Controller: Sized + 'static {
    type Game: StoredGame;
    type Input: Input;
    /// What stands around this game's board.
    type Panel;
    /// What this game can ask in a window of its own. The answer is an input.
    type Dialog;

    /// Only an editor has a `file`. The first call of [`Self::changed`] follows at once.
    fn new(file: Option<EditedFile<Self::Game>>, table: &mut Table<Self>) -> Self;

    /// What a key or a menu item means in this game. Every game takes `Restart`, `NewGame`,
    /// `PlayMoves`, `Share`, `Dismiss` and `ShowCard`.
    fn obey(&mut self, command: Command, table: &mut Table<Self>);

    /// What the game's own clicks and buttons mean.
    fn interpret(&mut self, input: Self::Input, table: &mut Table<Self>);

    /// What follows a change, whatever made it.
    fn changed(&mut self, change: Change, table: &mut Table<Self>);

    fn show(&self, table: &Table<Self>) -> Shown;

    fn panel(&self, table: &Table<Self>) -> Self::Panel;

    /// Begins a game from a file or an id.
    fn begin(&mut self, start: Self::Game, moves: &[MoveOf<Self>], table: &mut Table<Self>) {
        table.begin(start);
        table.play_all(moves);
    }

    /// Whether taking this move back shows the player nothing that was hidden.
    fn is_free_to_undo(_next: &MoveOf<Self>, _table: &Table<Self>) -> bool {
        false
    }

    /// None but for a game that was dealt from a seed, as every daily challenge is.
    fn seeded_deal(_start: &Self::Game) -> Option<DealKey> {
        None
    }

    /// The file that a game was begun from, by which its pack is found.
    fn level_file(_start: &Self::Game) -> Option<LevelFile> {
        None
    }

    /// The board for a picture: all of it if it can be, with nothing that only guides the player.
    fn picture(&self, table: &Table<Self>) -> Scene {
        self.show(table).scene
    }

    /// The ending that is on the board, if it counts. The loop records each ending once.
    fn result(&self, _table: &Table<Self>) -> Option<Record> {
        None
    }

    /// Whether its result goes into the records.
    fn counts(_game: &Self::Game) -> bool {
        true
    }

    /// What a game keeps of an ending besides its record. It too comes once for each.
    fn keep_ending(_ending: NewEnding, _table: &mut Table<Self>) {}

    /// Fills in the par of a win that came before the par was known. This runs as a job.
    fn find_par(_game: &Self::Game, win: Record, _cancel: &Cancel) -> Result<Record, Cancelled> {
        Ok(win)
    }

    fn ways_to_play(&self, _view: &View, _table: &Table<Self>) -> WaysToPlay {
        WaysToPlay::default()
    }

    /// What an editor saves besides its history.
    fn edited_file(&self) -> Option<EditedFile<Self::Game>> {
        None
    }
}

pub(super) type MoveOf<C> = <<C as Controller>::Game as Game>::Move;

/// What has happened to a game, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// The position is the same, and is shown afresh.
    Refresh,
    /// Another position, as after an undo.
    Jump,
    /// Another position, reached by a move that is animated and heard.
    Move,
}

/// A game's own share of its view.
#[derive(Default)]
pub(crate) struct Shown {
    pub scene: Scene,
    /// Short, and for the eye.
    pub status: Status,
    /// The same for someone who cannot see the board.
    pub spoken: Status,
    /// Words to speak after the status, unless a move was refused.
    pub aside: Option<String>,
    pub progress: Progress,
    /// The table's note goes before this one.
    pub note: Option<Note>,
    pub card: Option<Card>,
    pub overview: Option<Sketch>,
    pub menu: Vec<Offer>,
    /// The loop fills in those that follow from the history.
    pub buttons: Buttons,
}

/// The state that the loop keeps for a game. Its methods are in the files beside this one.
pub(crate) struct Table<C: Controller> {
    pub cursor: Cursor,
    pub narrator: Narrator,
    /// Any change of position takes the note away.
    pub note: Option<Note>,
    pub(super) is_card_folded: bool,

    pub(super) history: History<C::Game>,
    /// What the controller has not been told of yet.
    pub(super) change: Option<Change>,
    pub(super) is_animated: bool,
    pub(super) is_unsaved: bool,
    pub(super) seeds: Dice,

    pub(super) profile: SharedProfile,
    pub(super) jobs: Vec<RunningJob<C>>,
    pub(super) effects: Vec<Effect>,
    pub(super) dialogs: Vec<C::Dialog>,
    pub(super) handed_on: Option<Command>,
}

pub(super) struct RunningJob<C: Controller> {
    pub id: JobId,
    pub task: Task,
    /// It holds the job's `Pending`, so dropping it calls the job off.
    pub then: Then<C>,
}

/// What to do once a job has finished.
pub(super) type Then<C> = Box<dyn FnOnce(&mut C, &mut Table<C>)>;

impl<C: Controller> Table<C> {
    pub(super) fn new(history: History<C::Game>, seed: Seed, profile: SharedProfile) -> Self {
        Self {
            cursor: Cursor::default(),
            narrator: Narrator::default(),
            note: None,
            is_card_folded: false,
            history,
            change: None,
            is_animated: false,
            is_unsaved: false,
            seeds: Dice::new(seed, 0),
            profile,

            jobs: Vec::new(),
            effects: Vec::new(),
            dialogs: Vec::new(),
            handed_on: None,
        }
    }
}
