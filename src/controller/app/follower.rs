//! The owner of the files that the editor and its maze have open. It follows them as other programs
//! change them.

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::games::{GameKind, Games, PageKind};
use crate::controller::editor::{EditorInput, Original};
use crate::controller::shared::{Effect, JobId, Pending};
use crate::design::{Design, Format};
use crate::maze::{MazeGame, Plan, Source};
use crate::share::Start;
use crate::store::{self, FileError, LevelOptions};
use crate::text::{file_title, tr};

#[derive(Default)]
pub(super) struct FileFollower {
    rereading: Option<Pending<Vec<Result<Reread, FileError>>>>,
    /// What the editor last wrote, for as long as its file holds that.
    own_save: Option<Original>,
    /// The other pages come from an earlier run, since which their files may have changed.
    fresh_pages: BTreeSet<PageKind>,
    shows_error: bool,
}

/// Streets in play are not followed, since options and clicks may have changed them.
fn file_in_play(games: &Games) -> Option<&Path> {
    match &games.maze.get()?.game().origin.source {
        Source::File(path) => Some(path),
        _ => None,
    }
}

fn file_in_editor(games: &Games) -> Option<&Path> {
    games.editor.get()?.original().path.as_deref()
}

impl FileFollower {
    pub fn files(games: &Games) -> Vec<PathBuf> {
        let paths = [file_in_editor(games), file_in_play(games)];
        let mut paths: Vec<_> = paths.into_iter().flatten().map(Path::to_owned).collect();
        paths.dedup();
        paths
    }

    pub fn note_own_save(&mut self, saved: Original) {
        // A reading that began before would take the save for someone else's.
        self.rereading = None;
        self.own_save = Some(saved);
    }

    /// For a page whose game has only just been read from its file.
    pub fn note_fresh(&mut self, page: PageKind) {
        self.fresh_pages.insert(page);
    }

    /// Rereads once for each page that has come back from an earlier run with a file.
    pub fn check_resumed(&mut self, games: &Games, effects: &mut Vec<Effect>) {
        let pages = [
            (
                PageKind::Game(GameKind::Maze),
                games.maze.get().is_some(),
                file_in_play(games),
            ),
            (
                PageKind::Editor,
                games.editor.get().is_some(),
                file_in_editor(games),
            ),
        ];
        let mut may_have_changed = false;
        for (page, is_ready, file) in pages {
            if is_ready && self.fresh_pages.insert(page) {
                may_have_changed |= file.is_some();
            }
        }
        if may_have_changed {
            self.reread(games, effects);
        }
    }

    pub fn reread(&mut self, games: &Games, effects: &mut Vec<Effect>) {
        let known = Known {
            in_play: games.maze.get().map(|maze| maze.game().game.clone()),
            in_editor: games.editor.get().map(|editor| editor.original().clone()),
            own_save: self.own_save.clone(),
        };
        let paths = Self::files(games);
        let (rereading, job) = Pending::start(move |_| {
            // A file that has gone is passed over, because editors save by removing and renaming.
            let files = paths.into_iter().filter(|path| path.is_file());
            Ok(files.map(|path| known.reread(path)).collect())
        });
        self.rereading = Some(rereading);
        effects.push(Effect::Run(job));
    }

    pub fn finish_job(&mut self, id: JobId, games: &mut Games, effects: &mut Vec<Effect>) {
        let files = self.rereading.as_mut().and_then(|job| job.take_answer(id));
        for file in files.into_iter().flatten() {
            match file {
                Ok(file) => self.follow(file, games, effects),
                Err(error) => {
                    self.shows_error = true;
                    let title = tr!("The file has changed, and cannot be read");
                    return effects.push(Effect::file_error(title, &error));
                }
            }
        }
    }

    fn follow(&mut self, file: Reread, games: &mut Games, effects: &mut Vec<Effect>) {
        if mem::take(&mut self.shows_error) {
            effects.push(Effect::HideError);
        }
        if file.is_own_save {
            return;
        }
        let path = Some(file.path.as_path());
        self.own_save.take_if(|saved| saved.path.as_deref() == path);
        let reloaded = tr!("Reloaded “{name}”", name = file_title(&file.path));
        if file_in_play(games) == path
            && !file.is_as_in_play
            && let Some(maze) = games.maze.get_mut()
            && let Start::Maze(open, _) = file.level
        {
            maze.reload(open);
            effects.push(Effect::Toast(reloaded.clone()));
        }
        if file_in_editor(games) == path
            && !file.is_as_in_editor
            && let Some(editor) = games.editor.get_mut()
        {
            if editor.has_work_to_lose() {
                let kept = tr!("The file has changed elsewhere. Your edits are kept.");
                effects.push(Effect::Toast(kept.into()));
            } else {
                let original = Original {
                    design: file.design,
                    path: Some(file.path),
                };
                editor.handle(EditorInput::Reload(original).into());
                effects.push(Effect::Toast(reloaded));
            }
        }
    }
}

/// The levels that a file may still hold. Comparing large ones is slow, so the job does that too.
struct Known {
    in_play: Option<MazeGame>,
    in_editor: Option<Original>,
    own_save: Option<Original>,
}

/// A file that is open, as it is now.
struct Reread {
    path: PathBuf,
    level: Start,
    design: Arc<Design>,
    is_as_in_play: bool,
    is_as_in_editor: bool,
    is_own_save: bool,
}

impl Known {
    fn reread(&self, path: PathBuf) -> Result<Reread, FileError> {
        let in_editor = self
            .in_editor
            .as_ref()
            .filter(|known| known.path.as_ref() == Some(&path));
        let format = in_editor.map_or(Format::Maze, |known| known.design.format());
        let options = LevelOptions::for_format(format);
        let level = store::open_level(&path, &options).map_err(|refusal| refusal.error)?;
        let design = Design::of(&level).expect("a file holds a maze or streets");
        let holds =
            |known: &Original| known.path.as_ref() == Some(&path) && known.is_same_as(&design);
        Ok(Reread {
            is_as_in_play: self
                .in_play
                .as_ref()
                .is_some_and(|game| Design::Maze(Plan::of(game.maze())) == design),
            is_as_in_editor: self.in_editor.as_ref().is_some_and(holds),
            is_own_save: self.own_save.as_ref().is_some_and(holds),
            design: design.into(),
            path,
            level,
        })
    }
}
