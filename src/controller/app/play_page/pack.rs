//! A pack as a poster, and as a page with a card for each level.

use std::sync::Arc;

use super::shelf::LevelMenu;
use crate::controller::app::levels;
use crate::controller::command::{Command, PackId, PlayPart};
use crate::controller::shared::{Chapter, Level, Pack};
use crate::controller::view::{Offer, Poster, Sketch};
use crate::pack::LevelFile;
use crate::play::Stars;
use crate::share::Start;
use crate::store::{FileError, Records};
use crate::text::{MOST_LISTED, file_title, tr};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackPage {
    pub id: PackId,
    pub poster: Poster,
    /// The first has the accent.
    pub buttons: Vec<Offer>,
    pub menu: Vec<Offer>,
    /// The packs on a shelf.
    pub packs: Vec<Poster>,
    pub stops: Vec<Stop>,
    /// The place of the stop to play next. The shelf has none, and no road from stop to stop.
    pub next: Option<usize>,
    /// What a page with no levels says.
    pub advice: Option<&'static str>,
    pub broken: Vec<BrokenFile>,
}

/// One level's card.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub offer: Offer,
    pub line: Option<String>,
    /// The title of the part that begins here.
    pub signpost: Option<String>,
    pub sketch: Arc<Sketch>,
    pub stars: Stars,
    /// None in a campaign.
    pub par: Option<String>,
    /// None unless it is on the shelf.
    pub menu: Option<LevelMenu>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BrokenFile {
    pub name: String,
    pub cause: String,
    pub offers: Vec<Offer>,
}

pub(super) fn poster(pack: &Pack, records: &Records) -> Poster {
    let page = PlayPart::Pack(Some(pack.id.clone()));
    Poster {
        class: pack.poster,
        offer: Offer::new(&pack.title, Command::ShowPlayPage(page)),
        line: pack.line.clone(),
        stars: Some(pack.stars(records)).filter(|stars| stars.all > 0),
    }
}

impl PackPage {
    pub(super) fn of(pack: &Pack, records: &Records) -> Self {
        let next = pack.next_to_play(records);
        let play = |chapter: &Chapter| {
            Offer::new(
                tr!("Play “{title}”", title = chapter.title),
                chapter.command(),
            )
        };
        Self {
            id: pack.id.clone(),
            poster: poster(pack, records),
            buttons: Vec::from_iter(next.map(|place| play(&pack.chapters[place]))),
            menu: Vec::new(),
            packs: Vec::new(),
            stops: pack
                .chapters
                .iter()
                .map(|chapter| stop(chapter, records))
                .collect(),
            next,
            advice: None,
            broken: pack
                .broken
                .iter()
                .take(MOST_LISTED)
                .map(broken_file)
                .collect(),
        }
    }
}

fn stop(chapter: &Chapter, records: &Records) -> Stop {
    Stop {
        offer: Offer::new(&chapter.title, chapter.command()),
        line: chapter.line.clone(),
        signpost: chapter.part.clone(),
        sketch: match &chapter.level {
            &Level::BuiltIn(level) => levels::sketch(&Start::of_campaign(level)).into(),
            Level::Own(own) => own.sketch.clone(),
            Level::Lesson { sketch, .. } => sketch.clone(),
        },
        stars: chapter.stars(records),
        par: chapter.own().map(|own| match own.par.get() {
            Some(Some(par)) => tr!("Par {par}", par),
            Some(None) => tr!("No way out").into(),
            None => "…".into(),
        }),
        menu: None,
    }
}

/// Opening it brings up the legend of a drawing, or else the whole refusal.
fn broken_file(error: &FileError) -> BrokenFile {
    let open = Command::PlayLevel(LevelFile::Own(error.path.clone()));
    BrokenFile {
        name: file_title(&error.path),
        cause: match error.line {
            Some(line) => tr!("Line {line}: {cause}", line, cause = error.cause),
            None => error.cause.clone(),
        },
        offers: vec![Offer::new(tr!("Open"), open)],
    }
}
