//! A game that is on its way from a file, a pack, the clipboard or an id.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::legend::LegendForm;
use super::shelf::{Known, read_pack};
use super::slow_job::SlowJob;
use crate::controller::command::PackId;
use crate::controller::shared::Pack;
use crate::pack::Contents;
use crate::share::{BadId, Start};
use crate::store::{self, FileError, LevelOptions, OpenError, Records};
use crate::text::tr;

/// Dropping it calls the work off.
pub(super) struct Opening {
    pub job: SlowJob<Opened>,
    pub purpose: Purpose,
}

/// What is to be done with a level once it has been read.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Purpose {
    /// With the moves that the command line adds.
    Play(String),
    Edit,
    /// It goes to the editor if that is open on its game.
    Open,
}

pub(super) enum Opened {
    Level(Start),
    /// With the level to begin at.
    Pack(Arc<Pack>, Start),
    /// A drawing, and its refusal for whoever is at a command line.
    Unclear(Box<LegendForm>, FileError),
    /// What is wrong with a file, or with each of a pack's.
    Refused(Vec<FileError>),
    BadId(BadId),
    /// A file that holds the game in play, which goes on.
    AsInPlay,
}

impl Opened {
    pub fn of(read: Result<Start, OpenError>) -> Self {
        let refusal = match read {
            Ok(start) => return Self::Level(start),
            Err(refusal) => refusal,
        };
        match refusal.drawing.clone() {
            Some(drawing) => Self::Unclear(
                LegendForm::new(drawing, &refusal.error.path).into(),
                refusal.with_options(),
            ),
            None => Self::Refused(vec![refusal.error]),
        }
    }

    pub fn of_pack(id: &PackId, records: &Records) -> Self {
        let pack = match playable_pack(id) {
            Ok(pack) => pack,
            Err(errors) => return Self::Refused(errors),
        };
        let first = pack
            .own_levels()
            .nth(pack.next_to_play(records).unwrap_or(0));
        let first = first.expect("it has a level, and all are files");
        match store::open_level(&first.path, &LevelOptions::default()) {
            Ok(start) => Self::Pack(pack.into(), start),
            Err(refusal) => Self::Refused(vec![refusal.error]),
        }
    }
}

/// One with a level to play, or else what is wrong with it.
pub(super) fn playable_pack(id: &PackId) -> Result<Pack, Vec<FileError>> {
    let pack = read_pack(id, &Known::default()).map_err(|error| vec![error])?;
    if !pack.chapters.is_empty() {
        return Ok(pack);
    }
    let is_empty = || {
        FileError::new(
            &id.paths()[0],
            None,
            tr!("there is no maze or street file here"),
        )
    };
    Err(if pack.broken.is_empty() {
        vec![is_empty()]
    } else {
        pack.broken
    })
}

/// None for one file that is a level. A pack's `pack.txt` stands for its folder.
pub(super) fn pack_of(paths: &[PathBuf]) -> Option<PackId> {
    let list = paths
        .iter()
        .find(|path| path.ends_with(Contents::FILE_NAME));
    match (list.and_then(|list| list.parent()), paths) {
        (Some(folder), _) => Some(PackId::Folder(tidy(folder))),
        (_, [folder]) => folder.is_dir().then(|| PackId::Folder(tidy(folder))),
        _ => PackId::of_paths(paths.to_vec()),
    }
}

/// A folder such as `..` has to have a name of its own.
fn tidy(folder: &Path) -> PathBuf {
    let real = folder
        .canonicalize()
        .ok()
        .filter(|_| folder.file_name().is_none());
    real.unwrap_or_else(|| folder.components().collect())
}
