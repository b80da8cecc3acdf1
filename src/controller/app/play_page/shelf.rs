//! The shelf: its row on the *Play* page, its own page, and what can be done with each level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pack::{PackPage, poster};
use crate::controller::app::games::GameKind;
use crate::controller::command::{Command, PackId, PlayPart, ShelfCommand};
use crate::controller::shared::{Library, Pack};
use crate::controller::view::{MenuSection, Mode, Offer, Poster};
use crate::design::Format;
use crate::store::Records;
use crate::text::{tr, trn};

const PICTURES_IN_ROW: usize = 3;

/// A page of 500 levels would have thousands of offers, so each menu is made when it is opened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelMenu {
    pub file: PathBuf,
    before: Option<PathBuf>,
    after: Option<PathBuf>,
    /// The other folders that it can go to, each with its title.
    folders: Arc<Vec<(String, PathBuf)>>,
}

impl LevelMenu {
    #[rustfmt::skip]
    pub fn sections(&self) -> Vec<MenuSection> {
        let file = || self.file.clone();
        let section = |offers| MenuSection { title: None, offers };
        let reorder = |label, other: &Option<PathBuf>| Some(Offer::new(label, ShelfCommand::Reorder(file(), other.clone()?)));
        let move_to = |(title, folder): &(String, PathBuf)| Offer::new(title, ShelfCommand::Move(file(), folder.clone()));
        let new_pack = Offer::new(tr!("New Pack…"), ShelfCommand::NewPack(Some(file())));
        vec![
            section(vec![
                Offer::new(tr!("Edit"), ShelfCommand::Edit(file())),
                Offer::new(tr!("Rename…"), ShelfCommand::Rename(file())),
                Offer::new(tr!("Duplicate"), ShelfCommand::Duplicate(file())),
            ]),
            section(reorder(tr!("Move Earlier"), &self.before).into_iter().chain(reorder(tr!("Move Later"), &self.after)).collect()),
            MenuSection { title: Some(tr!("Move to Pack")), offers: self.folders.iter().map(move_to).chain([new_pack]).collect() },
            section(vec![Offer::new(tr!("Move to Trash"), ShelfCommand::Trash(file()))]),
        ]
    }
}

fn introduction(format: Format, library: &Library) -> String {
    let levels = library
        .shelf(format)
        .filter(|shelf| !shelf.chapters.is_empty())
        .map(|shelf| shelf.count());
    let packs = Some(library.packs.len()).filter(|&count| count > 0);
    let packs = packs.map(|count| trn!("{n} pack", "{n} packs", count));
    let counts = levels
        .into_iter()
        .chain(packs)
        .reduce(|one, other| format!("{one} · {other}"));
    counts.unwrap_or_else(|| tr!("Draw your own, keep them in packs, and print them.").into())
}

pub(super) fn row(format: Format, library: &Library) -> Mode {
    let packs = library.shelf(format).into_iter().chain(&library.packs);
    let levels = packs
        .flat_map(|pack| pack.own_levels())
        .filter(|level| level.format == format);
    let page = Command::ShowPlayPage(PlayPart::Shelf);
    Mode {
        pictures: levels
            .take(PICTURES_IN_ROW)
            .map(|level| level.sketch.clone())
            .collect(),
        ..Mode::plain(
            GameKind::shelf_title(format),
            introduction(format, library),
            page,
        )
    }
}

fn draw(format: Format) -> Offer {
    let label = match format {
        Format::Streets => tr!("Draw Streets"),
        Format::Maze => tr!("Draw a Maze"),
    };
    Offer::new(label, Command::Draw(format))
}

fn show_folder(folder: &Path) -> Offer {
    Offer::new(
        tr!("Show the Folder"),
        ShelfCommand::ShowFolder(folder.to_owned()),
    )
}

pub(super) fn page(
    format: Format,
    library: &Library,
    folder: &Path,
    records: &Records,
) -> PackPage {
    let unread = || {
        Pack::new(
            PackId::Folder(folder.to_owned()),
            String::new(),
            Default::default(),
            std::convert::identity,
        )
        .into()
    };
    let shelf = library.shelf(format).cloned().unwrap_or_else(unread);
    let mut page = PackPage {
        poster: Poster {
            class: "poster-shelf",
            offer: Offer::new(
                GameKind::shelf_title(format),
                Command::ShowPlayPage(PlayPart::Shelf),
            ),
            line: introduction(format, library),
            stars: None,
        },
        buttons: vec![
            draw(format),
            Offer::new(tr!("New Pack…"), ShelfCommand::NewPack(None)),
            show_folder(folder),
        ],
        menu: vec![
            Offer::new(tr!("Open Levels…"), Command::ChooseFile),
            Offer::new(tr!("Open a Pack…"), Command::ChoosePack),
        ],
        packs: library
            .packs
            .iter()
            .map(|pack| poster(pack, records))
            .collect(),
        next: None,
        ..PackPage::of(&shelf, records)
    };
    if !page.stops.is_empty() {
        page.menu.push(Offer::new(tr!("Print…"), Command::Print));
    } else if page.packs.is_empty() && library.shelf(format).is_some() {
        page.advice = Some(tr!(
            "What you save comes here. So does any level, or any folder of levels, that you put in the shelf’s folder."
        ));
    }
    add_menus(&mut page, &shelf, library, folder);
    page
}

/// Adds what can be done with a pack, which depends on where it is.
pub(super) fn with_tools(
    mut page: PackPage,
    pack: &Pack,
    library: &Library,
    shelf: &Path,
) -> PackPage {
    let print = (!page.stops.is_empty()).then(|| Offer::new(tr!("Print…"), Command::Print));
    match &pack.id {
        PackId::Lessons => {}
        PackId::Campaign(_) => page.buttons.extend(print),
        PackId::Folder(folder) if library.is_on_shelf(&pack.id) => {
            page.buttons.extend(
                [draw(Format::Maze), draw(Format::Streets)]
                    .into_iter()
                    .chain(print),
            );
            page.menu = vec![
                Offer::new(tr!("Rename…"), ShelfCommand::RenamePack(folder.clone())),
                Offer::new(tr!("Save a Copy…"), ShelfCommand::CopyOut(pack.id.clone())),
                show_folder(folder),
                Offer::new(tr!("Move to Trash"), ShelfCommand::Trash(folder.clone())),
            ];
            if page.stops.is_empty() {
                page.advice = Some(tr!(
                    "Draw a level for this pack, or move one here from its menu on the shelf."
                ));
            }
            add_menus(&mut page, pack, library, shelf);
        }
        PackId::Folder(_) | PackId::Files(_) => {
            let keep = Offer::new(
                tr!("Keep on Your Shelf"),
                ShelfCommand::Keep(pack.id.clone()),
            );
            page.buttons.extend([keep].into_iter().chain(print));
        }
    }
    page
}

fn add_menus(page: &mut PackPage, pack: &Pack, library: &Library, shelf: &Path) {
    let packs = library.packs.iter().flat_map(|pack| {
        pack.id
            .paths()
            .iter()
            .map(|path| (pack.title.clone(), path.clone()))
    });
    let folders = [(tr!("No Pack").to_owned(), shelf.to_owned())]
        .into_iter()
        .chain(packs);
    let folders = Arc::new(Vec::from_iter(
        folders.filter(|(_, folder)| !pack.id.paths().contains(folder)),
    ));
    let files: Vec<_> = pack.own_levels().map(|level| &level.path).collect();
    let file_at = |place: Option<usize>| files.get(place?).map(|&file| file.clone());
    for (place, stop) in page.stops.iter_mut().enumerate() {
        stop.menu = Some(LevelMenu {
            file: files[place].clone(),
            before: file_at(place.checked_sub(1)),
            after: file_at(Some(place + 1)),
            folders: folders.clone(),
        });
    }
    for (file, error) in page
        .broken
        .iter_mut()
        .zip(&pack.broken)
        .filter(|(_, error)| error.path != shelf)
    {
        file.offers.push(Offer::new(
            tr!("Move to Trash"),
            ShelfCommand::Trash(error.path.clone()),
        ));
    }
}
