//! A maze with all that its guide has found, as it is shown.

use std::fmt;
use std::sync::Arc;

use super::guide::{Guide, HintState};
use super::overview::Overview;
use super::{scene, status};
use crate::controller::view::{Scene, Status, words};
use crate::geometry::Region;
use crate::maze::{Colour, OpenMaze, Origin, Source};
use crate::play::{Finish, Game};
use crate::text::{tr, trn};

/// A square can hold any number of messages, but a label cannot.
const MOST_MESSAGES: usize = 50;
const MOST_MESSAGES_READ: usize = 4 * MOST_MESSAGES;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazePanel {
    pub moves: String,
    /// The square's messages. Where there are none, the title is shown.
    pub messages: Option<String>,
    pub title: String,
    /// One for each colour of key in the maze.
    pub key_ring: Vec<KeyHook>,
    pub overview: Option<Overview>,
    pub warnings: Warnings,
    pub shows_pad: bool,
    pub shows_next: bool,
    pub shows_back_to_editor: bool,
}

impl MazePanel {
    pub(super) fn of(open: &OpenMaze, guide: &Guide, region: Region) -> Self {
        let (game, source) = (&open.game, &open.origin.source);
        let hook = |&colour| KeyHook::of(open, colour);
        Self {
            moves: words::move_and_par(game.moves(), guide.par()),
            messages: messages(open),
            title: source.title(),
            key_ring: open.origin.colours.iter().map(hook).collect(),
            overview: Overview::of(game.maze().size(), region, game.player().position()),
            warnings: Warnings(open.origin.clone()),
            shows_pad: !open.is_over(),
            shows_next: open.is_over()
                && matches!(source, Source::Campaign(_) | Source::Generated(_)),
            shows_back_to_editor: *source == Source::Trial,
        }
    }
}

/// The keys held of one colour, or the place for one that is still to find.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeyHook {
    pub colour: Colour,
    pub is_held: bool,
    pub label: String,
    pub words: String,
}

impl KeyHook {
    fn of(open: &OpenMaze, colour: Colour) -> Self {
        let held = open.game.player().keys().find(|&(held, _)| held == colour);
        let (count, key) = (held.map_or(0, |(_, count)| count), colour.key_name());
        Self {
            colour,
            is_held: count > 0,
            label: match count {
                0 | 1 => String::new(),
                _ => format!("×{count}"),
            },
            words: match count {
                0 => tr!("{key}: not found yet", key),
                _ => trn!("{key}: {n} held", "{key}: {n} held", count, key),
            },
        }
    }
}

/// Those of one reading of a file. There can be a million, so they are put in words on demand.
#[derive(Clone)]
pub(crate) struct Warnings(Arc<Origin>);

impl Warnings {
    pub fn title(&self) -> String {
        let (count, file) = (self.0.warnings.len(), self.0.source.title());
        trn!(
            "{n} warning in {file}",
            "{n} warnings in {file}",
            count,
            file
        )
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = String> {
        let warnings = self.0.warnings.iter();
        warnings.map(|cause| tr!("Line {line}: {cause}", line = cause.line, cause))
    }
}

/// Another reading of the same file has other warnings, which are news again.
impl PartialEq for Warnings {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.lines().len() + other.lines().len() == 0
    }
}

impl fmt::Debug for Warnings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title())
    }
}

fn messages(open: &OpenMaze) -> Option<String> {
    let mut messages: Vec<_> = open.game.messages().take(MOST_MESSAGES).collect();
    let left_out = open.game.message_count() - messages.len();
    if left_out > 0 {
        messages.push(trn!("and {n} more", "and {n} more", left_out));
    }
    (!messages.is_empty()).then(|| messages.join("\n"))
}

/// The latest of them.
pub(super) fn messages_read(open: &OpenMaze) -> Vec<String> {
    let mut messages: Vec<_> = open.journal().take(MOST_MESSAGES_READ).collect();
    messages.reverse();
    messages
}

pub(super) fn scene(open: &OpenMaze, guide: &Guide, region: Region, has_lantern: bool) -> Scene {
    let game = &open.game;
    let mut scene = scene::scene(game, region);
    if has_lantern && !game.is_over() {
        scene::darken(&mut scene, |at| open.has_seen(at));
    }
    if let HintState::Go(hint) = guide.hint
        && let Some(square) = (scene.extent).neighbour(game.player().position(), hint.way)
    {
        scene::add_hint(&mut scene, square);
    }
    scene
}

pub(super) fn status(open: &OpenMaze, guide: &Guide, finish: Option<Finish>) -> Status {
    match guide.hint {
        HintState::NotAsked => status::status(&open.game, finish),
        HintState::Go(hint) => status::hint(hint),
        HintState::NoWayOut => status::no_way_out(guide.check.as_ref()),
    }
}
