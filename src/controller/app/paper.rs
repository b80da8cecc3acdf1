//! Worksheets: a page for each level, and the solutions after them.

use std::sync::Arc;

use super::levels;
use crate::controller::shared::{Chapter, Level, Pack};
use crate::controller::view::{LARGEST_PICTURE, Sheet, words};
use crate::design::Design;
use crate::share::Start;
use crate::store::{self, LevelOptions};
use crate::text::tr;

pub(crate) enum Printable {
    Level(Box<Start>),
    Pack(Arc<Pack>),
}

#[derive(Default)]
pub(crate) struct Worksheet {
    pub title: String,
    pub sheets: Vec<Sheet>,
    /// Why each level that has no page was left out.
    pub left_out: Vec<String>,
    /// About the levels that have a page, but no way out.
    pub warnings: Vec<String>,
}

impl Printable {
    /// It reads and solves every level, so call it off the main thread.
    pub fn worksheet(&self, has_solutions: bool) -> Worksheet {
        let mut worksheet = Worksheet::default();
        let levels = match self {
            Self::Level(level) => vec![Ok((Start::clone(level), None))],
            Self::Pack(pack) => {
                worksheet.title.clone_from(&pack.title);
                worksheet
                    .left_out
                    .extend(pack.broken.iter().map(ToString::to_string));
                let chapters = (1..).zip(&pack.chapters);
                chapters
                    .map(|(number, chapter)| Ok((read(chapter)?, Some((&**pack, number)))))
                    .collect()
            }
        };
        let mut solutions = Vec::new();
        for level in levels {
            let pages = level.and_then(|(level, place)| Ok((sheet(&level, place)?, level)));
            match pages {
                Ok((sheet, level)) => {
                    let (solution, is_solved) = solution(&level, &sheet);
                    if !is_solved {
                        let title = &sheet.picture.title;
                        worksheet
                            .warnings
                            .push(tr!("no way out of “{title}” was found", title));
                    }
                    solutions.extend(has_solutions.then_some(solution));
                    worksheet.sheets.push(sheet);
                }
                Err(why) => worksheet.left_out.push(why),
            }
        }
        if let (Self::Level(_), Some(only)) = (self, worksheet.sheets.first()) {
            worksheet.title.clone_from(&only.picture.title);
        }
        worksheet.sheets.append(&mut solutions);
        worksheet
    }
}

fn read(chapter: &Chapter) -> Result<Start, String> {
    match &chapter.level {
        &Level::BuiltIn(level) => Ok(Start::of_campaign(level)),
        Level::Own(own) => store::peek_at_level(&own.path, &LevelOptions::default())
            .map_err(|refusal| refusal.error.to_string()),
        Level::Lesson { .. } => Err(no_level()),
    }
}

fn no_level() -> String {
    tr!("only mazes and streets make a worksheet").into()
}

pub(super) fn check_size(level: &Start) -> Result<(), String> {
    match Design::of(level) {
        Some(design) if !design.size().fits_in(LARGEST_PICTURE) => Err(tr!(
            "a page or a picture holds {rows} by {columns} squares at most",
            rows = LARGEST_PICTURE.rows,
            columns = LARGEST_PICTURE.cols
        )),
        _ => Ok(()),
    }
}

/// `place` is its pack, and its number there.
fn sheet(level: &Start, place: Option<(&Pack, usize)>) -> Result<Sheet, String> {
    let Some((pack, number)) = place else {
        check_size(level)?;
        return levels::sheet(level).ok_or_else(no_level);
    };
    let chapter = &pack.chapters[number - 1];
    let mut sheet =
        sheet(level, None).map_err(|cause| tr!("{file}: {cause}", file = chapter.title, cause))?;
    sheet.picture.title = format!("{number}. {}", chapter.title);
    sheet.byline = format!("{} · {}", pack.title, sheet.byline)
        .trim_end_matches([' ', '·'])
        .into();
    if let Some(lesson) = &chapter.lesson {
        sheet.task = format!("{} {lesson}", sheet.task);
    }
    Ok(sheet)
}

/// Also says whether there is one.
fn solution(level: &Start, sheet: &Sheet) -> (Sheet, bool) {
    let mut picture = sheet.picture.clone();
    picture.title = tr!("Solution: {title}", title = picture.title);
    let route = levels::solve(level, &mut picture.scene);
    let (task, turns) = match &route {
        Some(route) => (words::winnable_in(route.len()), words::arrows(route)),
        None => (tr!("No way out was found.").into(), String::new()),
    };
    let page = Sheet {
        picture,
        byline: sheet.byline.clone(),
        task,
        turns,
        key: Vec::new(),
        notes: Vec::new(),
    };
    (page, route.is_some())
}
