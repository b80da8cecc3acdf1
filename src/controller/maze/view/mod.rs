//! A maze with all that its guide has found, as it is shown.

pub(super) mod card;
pub(in crate::controller) mod lattice;
pub(super) mod light;
pub(in crate::controller) mod paper;
pub(super) mod scene;
pub(in crate::controller) mod sketch;
mod status;

use std::fmt;
use std::sync::Arc;

use sketch::KnownMaze;

use super::guide::{Guide, HintState};
use crate::controller::view::{Place, Scene, Sketch, Status, words};
use crate::geometry::{Position, Region};
use crate::maze::{Colour, OpenMaze, Origin, Source};

use crate::text::{file_title, tr, trn};

/// A square can hold any number of messages, but a label cannot.
const MOST_MESSAGES: usize = 50;
const MOST_MESSAGES_READ: usize = 4 * MOST_MESSAGES;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazePanel {
    /// Those on the player's square.
    pub messages: Option<String>,
    pub title: String,
    /// One for each colour of key in the maze.
    pub key_ring: Vec<KeyHook>,
    pub warnings: Warnings,
}

impl MazePanel {
    pub(super) fn of(open: &OpenMaze) -> Self {
        let hook = |&colour| KeyHook::of(open, colour);
        Self {
            messages: messages(open),
            title: open.title(),
            key_ring: open.origin.colours.iter().map(hook).collect(),
            warnings: Warnings(open.origin.clone()),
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
        let count = held.map_or(0, |(_, count)| count);
        let key = colour.key_name();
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
        let count = self.0.warnings.len();
        let Source::File(path) = &self.0.source else {
            return trn!(
                "{n} warning about this maze",
                "{n} warnings about this maze",
                count
            );
        };
        trn!(
            "{n} warning in {file}",
            "{n} warnings in {file}",
            count,
            file = file_title(path)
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

pub(super) fn messages(open: &OpenMaze) -> Option<String> {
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

/// `route` is the way that he went, once he is out.
pub(super) fn scene(
    open: &OpenMaze,
    guide: &Guide,
    route: &[Position],
    region: Region,
    is_dark: bool,
) -> Scene {
    let game = &open.game;
    let mut scene = scene::scene(game, region);
    let place = Place::of(open.origin.source.built_in());
    scene::add_place(&mut scene, place);
    scene::add_route(&mut scene, route);
    if is_dark {
        light::darken(&mut scene, open);
    }
    if let HintState::Go(hint) = guide.hint
        && let Some(square) = scene.extent.neighbour(game.player().position(), hint.way)
    {
        scene::add_hint(&mut scene, square);
    }
    scene
}

pub(super) fn overview(
    open: &OpenMaze,
    guide: &Guide,
    region: Region,
    is_dark: bool,
) -> Option<Sketch> {
    let game = &open.game;
    let known = KnownMaze {
        plan: game.maze().plan(),
        is_seen: &|at| !is_dark || open.has_seen(at),
        lying_on: &|at| game.floor_appearance(at),
    };
    known.overview(region, game.player().position(), guide.check.as_ref())
}

/// For the eye, and for the ear.
pub(super) fn status(open: &OpenMaze, guide: &Guide) -> [Status; 2] {
    let game = &open.game;
    if let Some(way_back) = guide.way_back {
        return status::stranded(way_back, status::spoken(game));
    }
    let no_way_out = || status::no_way_out(guide.check.as_ref());
    match guide.hint {
        HintState::Go(hint) => [words::go_on_screen, words::go].map(|go| status::hint(hint, go)),
        HintState::NoWayOut => [no_way_out(), no_way_out()],
        HintState::NotAsked if guide.unwinnable().is_none() || status::has_news(game) => {
            [status::status(game), status::spoken(game)]
        }
        // The eye can be told all the time, but the ear needs to know where it is.
        HintState::NotAsked if game.moves() > 0 => [no_way_out(), status::spoken(game)],
        HintState::NotAsked => [no_way_out(), no_way_out()],
    }
}
