//! Key Maze, for the rest of the app.

use std::sync::LazyLock;

use super::view::sketch;
use crate::controller::shared::{Chapter, Chapters, Descriptor, FileType, GameOptions};

use crate::geometry::Direction;
use crate::maze::{
    BuiltIn, Campaign, Level, MOST_SQUARES_A_SIDE, OpenMaze, Recipe, Source, Warning,
};
use crate::play::{Date, parse_moves};
use crate::share::{Deal, Start};
use crate::store::{self, Category, FileError};
use crate::text::{abridged, tr};

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "maze",
    title: tr!("Key Maze"),
    icon: "feria-maze-symbolic",
    emblem: "floor / items key colour-yellow",
    how_to_play: how_to_play(),
    about_stars: tr!(
        "Three for the shortest way out, two for going up to a quarter over that par, and one for any other. A hint holds that walk to two, and so does an undo by lantern."
    ),
    chapters: vec![
        Chapters {
            title: Campaign::Citadel.title(),
            introduction: tr!(
                "Find your way through Pamplona’s citadel on the eve of the festival."
            ),
            poster: "poster-citadel",
            category: Category::Campaign(Campaign::Citadel),
            list: || Campaign::Citadel.mazes().map(chapter).collect(),
        },
        Chapters {
            title: Campaign::Steer.title(),
            introduction: tr!(
                "Follow a steer’s bell through the night, past gates, levers and portcullises."
            ),
            poster: "poster-steer",
            category: Category::Campaign(Campaign::Steer),
            list: || Campaign::Steer.mazes().map(chapter).collect(),
        },
    ],
    sketch: |place| {
        BuiltIn::all()
            .nth(place)
            .map(sketch::of_start)
            .unwrap_or_default()
    },
    daily,
    other_records: |_| Vec::new(),
    file_type: Some(FileType {
        extension: "maze",
        open: |path, _| Ok(Start::Maze(store::open_maze_to_play(path)?, Vec::new())),
    }),
    position_format: None,
    deal,
    unused_options: &["--mode", "--bulls", "--speed", "--head-start"],
    check_moves: |moves| Ok(parse_moves::<Direction>(moves).map(drop)?),
    #[cfg(test)]
    varied_scenes: super::tests::varied_scenes,
});

fn chapter(which: BuiltIn) -> Chapter {
    Chapter {
        place: which.place(),
        name: which.name(),
        title: which.title(),
        line: None,
        part: None,
    }
}

fn daily(date: Date) -> (Deal, String) {
    use Level::{Easy, Hard, Normal};
    let level = [Easy, Easy, Normal, Normal, Normal, Hard, Hard][date.weekday()];
    let recipe = Recipe::at_level(level, date.seed());
    (recipe.into(), Source::Generated(recipe).title())
}

/// As the reader has logged them.
pub(in crate::controller) fn file_warnings(open: &OpenMaze) -> Vec<String> {
    let Source::File(path) = &open.origin.source else {
        return Vec::new();
    };
    let warnings = &open.origin.warnings;
    let line = |warning: &Warning| FileError::new(path, Some(warning.line), warning).to_string();
    abridged(warnings.iter().map(line), warnings.len()).collect()
}

fn deal(options: &GameOptions) -> Result<Deal, String> {
    let recipe = if let Some(level) = options.level()? {
        let sides = [(); 2].map(|()| Recipe::SIDES_WITH_LEVEL);
        let usual = Recipe::at_level(level, options.seed());
        let size = options.size(tr!("a maze with a level"), sides, usual.size())?;
        Recipe::at_level_and_size(level, size, usual.seed)
    } else if options.run.seed.is_some() || options.has_size() {
        let sides = [(); 2].map(|()| 1..=MOST_SQUARES_A_SIDE);
        let size = options.size(DESCRIPTOR.title, sides, Recipe::DEFAULT_SIZE)?;
        Recipe::custom(size, Recipe::DEFAULT_COLOURS, options.seed())
    } else {
        return Ok(Deal::CampaignMaze(0));
    };
    recipe.map(Deal::from).map_err(|cause| cause.to_string())
}

#[rustfmt::skip]
fn how_to_play() -> Vec<(&'static str, &'static str)> {
    vec![
        ("floor / items exit", tr!("Reach any exit. Walk with the arrow keys, or click a square that is in a straight line or that you have visited.")),
        ("floor / items key colour-blue", tr!("Walk over a key to take it. It opens every door of its colour and shape, and is never used up.")),
        ("side upright / items gate eastbound upright", tr!("A gate lets you through one way only. Think before you pass: you can be stranded.")),
        ("floor / items lever", tr!("Each step onto a lever raises every lowered portcullis, and lowers every raised one.")),
        ("floor / items message", tr!("Stand on a scroll to read it under the maze.")),
    ]
}
