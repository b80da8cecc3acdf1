//! Reading packs from the disk. All of this runs as a job.

use std::collections::HashMap;
use std::convert::identity;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::controller::app::games::GameKind;
use crate::controller::app::levels;
use crate::controller::command::PackId;
use crate::controller::shared::{Chapter, FileStamp, Level, Library, OwnLevel, Pack};
use crate::controller::view::words;
use crate::design::{Design, Format};
use crate::maze::is_meant_as_maze;
use crate::pack::Contents;
use crate::store::{self, FileError, LARGEST_MAZE, LevelOptions, PackFolder, listed_name};
use crate::text::{decode, file_stem, file_title, tr};

/// The levels that have been read before, by their paths.
#[derive(Default)]
pub(in crate::controller::app) struct Known(HashMap<PathBuf, Arc<OwnLevel>>);

impl Known {
    pub fn of(library: &Library) -> Self {
        let levels = library.all().flat_map(|pack| pack.own_levels());
        Self(
            levels
                .map(|level| (level.path.clone(), level.clone()))
                .collect(),
        )
    }

    /// None for a text file that is no level at all, such as a README.
    fn level(&self, path: &Path) -> Result<Option<Arc<OwnLevel>>, FileError> {
        let found = path
            .metadata()
            .map_err(|error| FileError::io(path, &error))?;
        let stamp: FileStamp = (found.ino(), found.len(), found.modified().ok());
        if let Some(level) = self.0.get(path).filter(|level| level.stamp == stamp) {
            return Ok(Some(level.clone()));
        }
        let start = match store::peek_at_level(path, &LevelOptions::default()) {
            Ok(start) => start,
            Err(_) if is_prose(path) => return Ok(None),
            Err(refusal) => return Err(refusal.error),
        };
        let level = Design::of(&start)
            .zip(levels::deal(&start))
            .map(|(design, deal)| OwnLevel {
                path: path.to_owned(),
                stamp,
                format: design.format(),
                credits: design.credits().clone(),
                deal,
                sketch: levels::sketch(&start).into(),
                par: OnceLock::new(),
            });
        Ok(level.map(Arc::new))
    }

    fn fill(&self, mut pack: Pack, files: &[PathBuf]) -> Pack {
        for file in files {
            match self.level(file) {
                Ok(Some(level)) => pack.chapters.push(chapter(level, &pack.contents)),
                Ok(None) => {}
                Err(error) => pack.broken.push(error),
            }
        }
        pack
    }
}

fn is_prose(path: &Path) -> bool {
    let is_no_maze = |bytes: Vec<u8>| !is_meant_as_maze(&decode(&bytes));
    Format::of_file(path).is_none() && store::read_at_most(path, LARGEST_MAZE).is_ok_and(is_no_maze)
}

fn chapter(level: Arc<OwnLevel>, contents: &Contents) -> Chapter {
    let title = level
        .credits
        .title()
        .map_or_else(|| file_stem(&level.path), String::from);
    let notes = contents.notes_on(&listed_name(&level.path));
    Chapter::new(Level::Own(level), title, &notes, identity)
}

/// A pack of a folder or of files. A campaign has no need of this.
pub(in crate::controller::app) fn read_pack(id: &PackId, known: &Known) -> Result<Pack, FileError> {
    let (name, contents, files) = match id {
        PackId::Folder(path) => {
            let folder = PackFolder::read(path)?;
            (file_title(path), folder.contents, folder.files)
        }
        PackId::Files(files) => (
            tr!("Opened Levels").into(),
            Contents::default(),
            files.clone(),
        ),
        PackId::Campaign(_) | PackId::Lessons => Default::default(),
    };
    let credits = contents.heading.credits();
    let title = credits.title().map_or(name, String::from);
    let mut pack = known.fill(Pack::new(id.clone(), title, contents, identity), &files);
    let facts = [Some(pack.count()), words::byline(&credits)];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    pack.line = format!("{facts}. {}", pack.line)
        .trim_end_matches([' ', '.'])
        .into();
    Ok(pack)
}

/// A pack that has been opened and has since gone is left out.
pub(super) fn read_library(shelf: &Path, opened: Option<&PackId>, known: &Known) -> Library {
    let mut library = Library {
        opened: opened
            .and_then(|id| read_pack(id, known).ok())
            .map(Arc::new),
        ..Library::default()
    };
    let mut loose = empty_shelf(shelf, Format::Maze);
    match PackFolder::read(shelf) {
        Ok(folder) => {
            loose.contents = folder.contents;
            loose = known.fill(loose, &folder.files);
            for path in folder.folders {
                match read_pack(&PackId::Folder(path), known) {
                    Ok(pack) => library.packs.push(pack.into()),
                    Err(error) => loose.broken.push(error),
                }
            }
        }
        Err(error) if shelf.exists() => loose.broken.push(error),
        Err(_) => {}
    }
    library.shelves = Format::ALL
        .map(|format| share_of(&loose, shelf, format).into())
        .into();
    library
}

/// One game's share of the loose files.
fn share_of(loose: &Pack, shelf: &Path, format: Format) -> Pack {
    let own = loose.own_levels().filter(|level| level.format == format);
    let may_be_own =
        |error: &&FileError| Format::of_file(&error.path).unwrap_or(Format::Maze) == format;
    Pack {
        chapters: own
            .map(|level| chapter(level.clone(), &loose.contents))
            .collect(),
        broken: loose.broken.iter().filter(may_be_own).cloned().collect(),
        ..empty_shelf(shelf, format)
    }
}

fn empty_shelf(shelf: &Path, format: Format) -> Pack {
    let title = GameKind::shelf_title(format).into();
    Pack {
        finale: None,
        ..Pack::new(
            PackId::Folder(shelf.to_owned()),
            title,
            Contents::default(),
            identity,
        )
    }
}
