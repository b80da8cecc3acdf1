//! What a player can pick on a card, a note or the *Play* page.

use crate::{bulls, four, maze};

/// The window sends one back as it is, and the app knows what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Undo,
    Hint,
    Restart,
    NewGame,
    /// To the last position that could be won.
    GoBack,
    /// Puts a note or the card away.
    Dismiss,
    ShowCard,
    PlayPage,
    /// Leaves the *Play* page for the board.
    Continue,
    Daily,
    CopyDaily,
    /// A map of the tour or a maze of the campaign, counted from 0.
    Chapter(usize),
    OpenFile,

    Streets(bulls::DealMode, bulls::Level),
    EditStreets,
    SetUpRun,
    Replay,
    ReplayPar,

    Four(FourChoice),

    MazeAt(maze::Level),
    LanternMaze,
    NewMaze,
    EditMaze,
    DrawMaze,
    MessagesRead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FourChoice {
    /// Begins a match. With none, two people play.
    Opponent(Option<four::Level>),
    /// The opponent who was just chosen goes on with the game before instead.
    TakeOver,
    ChangeSides,
    /// The game that was adjourned, or else the next, in which the players have swapped colours.
    Rematch,
    /// The match that the choice of an opponent has just ended.
    LastMatch,
    Names,

    /// A win in so many moves.
    Puzzle(usize),
    SavingPuzzle,
    Ladder,
    Mistakes,
    /// Another of the kind that is on the rack, or what follows in a lesson.
    NextExercise,
    /// Takes back the wrong move.
    Retry,
    ShowSolution,
    ShowRestOfLine,

    Review,
    FindBetterMove,
    TellBetterMove,
    /// Plays out what follows from the better move.
    ShowBetterLine,
    /// The same for the move that was played.
    ShowPlayedLine,
}

impl From<FourChoice> for Choice {
    fn from(choice: FourChoice) -> Self {
        Self::Four(choice)
    }
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub label: String,
    pub choice: Choice,
}

impl Offer {
    pub fn new(label: impl Into<String>, choice: impl Into<Choice>) -> Self {
        let (label, choice) = (label.into(), choice.into());
        Self { label, choice }
    }
}

/// One way to play, with a line about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mode {
    /// Its label names it in full, for a screen reader.
    pub offer: Offer,
    /// What it is called under its heading.
    pub title: String,
    pub line: String,
    pub is_current: bool,
}

impl Mode {
    pub fn new(
        title: impl Into<String>,
        line: impl Into<String>,
        choice: impl Into<Choice>,
    ) -> Self {
        let title = title.into();
        Self {
            offer: Offer::new(&title, choice),
            title,
            line: line.into(),
            is_current: false,
        }
    }

    pub fn current_if(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }
}

/// Modes under a heading.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Modes {
    pub title: &'static str,
    pub introduction: Option<&'static str>,
    pub list: Vec<Mode>,
}

/// A game's own setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Switch {
    /// As in `Settings::SWITCHES`.
    pub setting: &'static str,
    pub title: &'static str,
    pub line: &'static str,
}
