//! Every action of the window, with its name in the templates and its keys.

use std::sync::LazyLock;

use crate::controller::view::{Choice, Zoom};
use crate::controller::{AppView, CopyWhat, GameKind, Page, PlayKey};
use crate::geometry::Direction::{East, North, South, West};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Undo,
    Redo,
    Hint,
    Restart,
    NewGame,
    Choose(Choice),
    Chapters,
    Records,
    Open,
    Save,
    SaveAs,
    Edit,
    Draw,
    PlayTest,
    LeaveEditor,
    Zoom(isize),
    Copy(CopyWhat),
    /// As `Copy`, but only where a position has a notation.
    CopyPosition,
    Paste,
    Show(GameKind),
    Press(PlayKey),
    Preferences,
    Themes,
    Inspect,
    HowToPlay,
    Shortcuts,
    About,
    Quit,
    /// These two have no name, since only the window asks for them.
    FocusPage,
    Touched,
}

pub(super) struct Binding {
    pub action: Action,
    pub name: String,
    /// Alternatives are parted by `|`.
    pub keys: String,
}

#[rustfmt::skip]
const FIXED: &[(Action, &str, &str)] = &[
    (Action::Undo,        "undo",         "<Ctrl>z"),
    (Action::Redo,        "redo",         "<Ctrl><Shift>z|<Ctrl>y"),
    (Action::Hint,        "hint",         "<Ctrl>h"),
    (Action::Restart,     "restart",      "<Ctrl>r"),
    (Action::NewGame,     "new-game",     "<Ctrl>n"),
    (Action::Chapters,    "chapters",     "<Ctrl>l"),
    (Action::Records,     "records",      ""),
    (Action::Open,        "open",         "<Ctrl>o"),
    (Action::Save,        "save",         "<Ctrl>s"),
    (Action::SaveAs,      "save-as",      "<Ctrl><Shift>s"),
    (Action::Edit,        "edit",         "<Ctrl>e"),
    (Action::Draw,        "draw",         ""),
    (Action::PlayTest,    "play-test",    ""),
    (Action::LeaveEditor, "leave-editor", ""),
    (Action::Zoom(1),     "zoom-in",      "<Ctrl>plus|<Ctrl>equal|<Ctrl>KP_Add|KP_Add"),
    (Action::Zoom(-1),    "zoom-out",     "<Ctrl>minus|<Ctrl>KP_Subtract|KP_Subtract"),
    (Action::Paste,       "paste",        "<Ctrl>v"),
    (Action::Preferences, "preferences",  "<Ctrl>comma"),
    (Action::Themes,      "themes",       "<Ctrl>t"),
    (Action::Inspect,     "inspect",      "<Ctrl>i"),
    (Action::HowToPlay,   "how-to-play",  "F1"),
    (Action::Shortcuts,   "shortcuts",    "<Ctrl>question"),
    (Action::About,       "about",        ""),
    (Action::Quit,        "quit",         "<Ctrl>q|<Ctrl>w"),
    (Action::Choose(Choice::PlayPage),      "play",       "<Ctrl>p"),
    (Action::Choose(Choice::Continue),      "continue",   ""),
    (Action::Choose(Choice::Daily),         "daily",      "<Ctrl>d"),
    (Action::Choose(Choice::Dismiss),       "dismiss",    "Escape"),
    (Action::Choose(Choice::ShowCard),      "show-card",  ""),
    (Action::CopyPosition,                  "copy-position", ""),
    (Action::Copy(CopyWhat::Position),      "copy",       "<Ctrl>c"),
    (Action::Copy(CopyWhat::Game),          "copy-game",  "<Ctrl><Shift>c"),
    (Action::Copy(CopyWhat::GameWithMoves), "copy-moves", ""),
    (Action::Press(PlayKey::Arrow(North)),  "go-north",   ""),
    (Action::Press(PlayKey::Arrow(East)),   "go-east",    ""),
    (Action::Press(PlayKey::Arrow(South)),  "go-south",   ""),
    (Action::Press(PlayKey::Arrow(West)),   "go-west",    ""),
    (Action::Press(PlayKey::Wait),          "wait",       ""),
];

pub(super) static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    let fixed = FIXED.iter().map(|&(action, name, keys)| Binding {
        action,
        name: format!("win.{name}"),
        keys: keys.into(),
    });
    let games = (1..).zip(GameKind::all()).map(|(number, game)| Binding {
        action: Action::Show(game),
        name: format!("win.show-{}", game.name()),
        keys: format!("<Alt>{number}|<Alt>KP_{number}"),
    });
    fixed.chain(games).collect()
});

impl Action {
    pub fn is_enabled(self, view: &AppView) -> bool {
        let buttons = view.board.buttons;
        match self {
            Self::Undo | Self::Redo | Self::Hint | Self::Zoom(_) if view.play_page.is_some() => {
                false
            }
            Self::Undo => buttons.can_undo,
            Self::Redo => buttons.can_redo,
            Self::Hint => buttons.can_hint,
            Self::Press(_) => buttons.can_move,
            // Otherwise Escape is for a toast.
            Self::Choose(Choice::Dismiss) => view.can_dismiss(),
            Self::Edit => view.has_maze,
            Self::Zoom(1..) => matches!(buttons.zoom, Zoom::In | Zoom::Both),
            Self::Zoom(_) => matches!(buttons.zoom, Zoom::Out | Zoom::Both),
            Self::CopyPosition => view.page == Page::Game(GameKind::Four),
            Self::Copy(CopyWhat::GameWithMoves) => view.page != Page::Editor,
            Self::Save => view.can_save,
            Self::SaveAs => view.can_save_as,
            _ => true,
        }
    }
}
