//! Renaming, copying, moving and ordering what is on the shelf.

use std::path::{Path, PathBuf};

use crate::bulls::Origin;
use crate::controller::app::controller::AppController;
use crate::controller::app::dialog::Dialog;
use crate::controller::app::reading::Purpose;
use crate::controller::command::{PackId, PlayPart, ShelfCommand};
use crate::controller::editor::EditorInput;
use crate::controller::shared::{Effect, JobId, NotReady};
use crate::controller::view::Form;
use crate::design::Design;
use crate::pack::{Contents, LevelFile};
use crate::play::Credits;
use crate::store::{FileError, PackFolder};
use crate::text::{file_stem, file_title, tr};

/// What a title and an author are asked for.
pub(crate) enum Naming {
    /// A level that is not on the shelf yet.
    NewLevel(Design),
    Level(PathBuf),
    /// With a first level to move into it, if any.
    NewPack(Option<PathBuf>),
    Pack(PathBuf),
}

/// What the rest of the app has to know of a change.
#[derive(Default)]
pub(super) struct Changed {
    moved: Option<Moved>,
    toast: Option<String>,
    /// A pack whose page is to be shown.
    shown: Option<PathBuf>,
}

/// A file or a whole folder.
struct Moved {
    from: PathBuf,
    to: PathBuf,
    /// Those of a level that has been renamed.
    credits: Option<Credits>,
}

impl Changed {
    fn moved(from: PathBuf, to: PathBuf, credits: Option<Credits>) -> Self {
        let moved = Some(Moved { from, to, credits });
        Self {
            moved,
            ..Self::default()
        }
    }

    fn saying(self, toast: String) -> Self {
        Self {
            toast: Some(toast),
            ..self
        }
    }

    fn showing(self, pack: PathBuf) -> Self {
        Self {
            shown: Some(pack),
            ..self
        }
    }
}

impl Moved {
    fn new_place(&self, path: &Path) -> Option<PathBuf> {
        let within = path.strip_prefix(&self.from).ok()?;
        Some(self.to.iter().chain(within).collect())
    }

    fn of_level(&self, file: Option<LevelFile>, own: &Credits) -> Option<(PathBuf, Credits)> {
        let path = self.new_place(file?.path()?)?;
        Some((path, self.credits.as_ref().unwrap_or(own).clone()))
    }
}

impl AppController {
    pub(in crate::controller::app) fn obey_on_shelf(&mut self, command: ShelfCommand) {
        match command {
            ShelfCommand::Edit(file) => self.read_file(file, Default::default(), Purpose::Edit),
            ShelfCommand::Rename(file) => {
                let form = Form::new(
                    tr!("Rename the Level"),
                    tr!("_Rename"),
                    self.credits_of(&file),
                );
                self.dialogs.push(Dialog::Name(form, Naming::Level(file)));
            }
            ShelfCommand::Duplicate(file) => {
                let credits = self.credits_of(&file);
                let title = tr!("{title} (Copy)", title = title_of(&credits));
                self.change_shelf(move |_| {
                    PackFolder::holding(&file)?.duplicate(&file, &credits.with_title(&title))?;
                    Ok(Changed::default())
                });
            }
            ShelfCommand::Reorder(file, other) => self.change_shelf(move |_| {
                PackFolder::holding(&file)?.reorder(&file, &other)?;
                Ok(Changed::default())
            }),
            ShelfCommand::Move(file, folder) => {
                let toast = tr!("Moved “{name}”", name = title_of(&self.credits_of(&file)));
                self.change_shelf(move |_| {
                    let to = PackFolder::open(&folder)?.take_in(&file)?;
                    Ok(Changed::moved(file, to, None).saying(toast))
                });
            }
            ShelfCommand::NewPack(first) => {
                let credits = self.with_usual_author(&Credits::default());
                let form = Form::new(tr!("New Pack"), tr!("C_reate"), credits);
                self.dialogs
                    .push(Dialog::Name(form, Naming::NewPack(first)));
            }
            ShelfCommand::RenamePack(folder) => {
                if let Some(pack) = self
                    .librarian
                    .library()
                    .pack(&PackId::Folder(folder.clone()))
                {
                    let credits = pack.contents.heading.credits().or_title(&pack.title);
                    let form = Form::new(tr!("Rename the Pack"), tr!("_Rename"), credits);
                    self.dialogs.push(Dialog::Name(form, Naming::Pack(folder)));
                }
            }
            ShelfCommand::Keep(pack) => self.copy_pack(&pack, None),
            ShelfCommand::CopyOut(pack) => self.dialogs.push(Dialog::CopyPack(pack)),
            ShelfCommand::Trash(path) => {
                let its_page = PlayPart::Pack(Some(PackId::Folder(path.clone())));
                self.play_parts.retain(|part| *part != its_page);
                self.effects.push(Effect::Trash(path));
            }
            ShelfCommand::ShowFolder(folder) => self.effects.push(Effect::ShowFolder(folder)),
        }
    }

    /// The answer to a [`Dialog::Name`].
    pub fn name(&mut self, naming: Naming, credits: Credits) {
        if matches!(naming, Naming::NewLevel(_) | Naming::NewPack(_)) {
            self.remember_author(&credits);
        }
        self.change_shelf(move |shelf| match naming {
            Naming::NewLevel(mut design) => {
                design.set_credits(credits);
                PackFolder::open(shelf)?.add(&design)?;
                Ok(Changed::default().saying(tr!(
                    "Saved “{name}” on your shelf",
                    name = title_of(design.credits())
                )))
            }
            Naming::Level(file) => {
                let to = PackFolder::holding(&file)?.rename(&file, &credits)?;
                Ok(Changed::moved(file, to, Some(credits)))
            }
            Naming::NewPack(first) => {
                let pack = PackFolder::open(shelf)?
                    .add_pack(&Contents::read(&credits.to_string()), &[])?;
                match first {
                    Some(file) => Ok(Changed::moved(file.clone(), pack.take_in(&file)?, None)),
                    None => Ok(Changed::default().showing(pack.path)),
                }
            }
            Naming::Pack(folder) => {
                let to = PackFolder::read(&folder)?.rename_pack(&credits)?;
                Ok(Changed::moved(folder, to, None))
            }
        });
    }

    /// Into a folder that the player has chosen, or with none onto the shelf.
    pub fn copy_pack(&mut self, id: &PackId, into: Option<PathBuf>) {
        let Some(pack) = self.librarian.library().pack(id) else {
            return;
        };
        let mut contents = pack.contents.clone();
        contents
            .heading
            .set_credits(&contents.heading.credits().or_title(&pack.title));
        let id = id.clone();
        self.change_shelf(move |shelf| {
            let files = match id {
                PackId::Folder(folder) => PackFolder::read(&folder)?.files,
                _ => pack.own_levels().map(|level| level.path.clone()).collect(),
            };
            let copy =
                PackFolder::open(into.as_deref().unwrap_or(shelf))?.add_pack(&contents, &files)?;

            Ok(match into {
                Some(_) => {
                    Changed::default().saying(tr!("Saved “{name}”", name = file_title(&copy.path)))
                }
                None => Changed::default()
                    .saying(tr!("Saved “{name}” on your shelf", name = pack.title))
                    .showing(copy.path),
            })
        });
    }

    /// For a level or a pack that is new.
    pub fn with_usual_author(&self, credits: &Credits) -> Credits {
        Credits::new(
            credits.title().unwrap_or(""),
            credits.author().unwrap_or(&self.window.author),
        )
    }

    pub(in crate::controller::app) fn remember_author(&mut self, credits: &Credits) {
        self.window.author = credits.author().unwrap_or("").into();
    }

    fn credits_of(&self, file: &Path) -> Credits {
        let found = self
            .librarian
            .library()
            .find(&LevelFile::Own(file.to_owned()));
        let own = found.and_then(|level| Some(level.chapter().own()?.credits.clone()));
        own.unwrap_or_default().or_title(&file_stem(file))
    }

    fn change_shelf(
        &mut self,
        change: impl FnOnce(&Path) -> Result<Changed, FileError> + Send + 'static,
    ) {
        self.librarian.change(change, &mut self.effects);
    }

    pub(in crate::controller::app) fn finish_shelf_job(&mut self, id: JobId) {
        let changed = match self.librarian.finish_job(id) {
            None => return,
            Some(Ok(changed)) => changed,
            Some(Err(error)) => {
                return self.effects.push(Effect::file_error(
                    tr!("The levels could not be changed"),
                    &error,
                ));
            }
        };
        self.effects.extend(changed.toast.map(Effect::Toast));
        if let Some(folder) = changed.shown.filter(|_| !self.play_parts.is_empty()) {
            self.show_play_part(PlayPart::Pack(Some(PackId::Folder(folder))));
        }
        if let Some(moved) = changed.moved {
            for part in &mut self.play_parts {
                if let PlayPart::Pack(Some(PackId::Folder(folder))) = part
                    && let Some(renamed) = moved.new_place(folder)
                {
                    *folder = renamed;
                }
            }
            self.in_turn(move |app| app.follow_move(&moved));
        }
    }

    /// The games in play and the editor's work stay with their files.
    fn follow_move(&mut self, moved: &Moved) -> Result<(), NotReady> {
        let bulls = self.games.bulls.load()?;
        let maze = self.games.maze.load()?;
        let editor = self.games.editor.load()?;
        let streets = bulls.table().history().start();
        if let Some((path, credits)) = moved.of_level(streets.file(), &streets.credits) {
            let mut start = streets.clone().credited(credits);
            start.origin = Origin::File(path);
            bulls.amend_start(start);
        }
        let open = maze.table().history().start();
        if let Some((path, credits)) = moved.of_level(open.file(), open.credits()) {
            maze.amend_start(open.moved_to(path, credits));
        }
        let saved = editor.original();
        let file = saved.path.clone().map(LevelFile::Own);
        if let Some((path, credits)) = moved.of_level(file, saved.design.credits()) {
            editor.handle(EditorInput::Moved(path, credits).into());
        }
        self.follower.reread(&self.games, &mut self.effects);
        Ok(())
    }
}

fn title_of(credits: &Credits) -> &str {
    credits.title().unwrap_or(tr!("Untitled"))
}
