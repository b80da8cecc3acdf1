//! Key Maze, for the rest of the app.

use std::sync::LazyLock;

use super::view::sketch;
use crate::controller::shared::{Chapter, Chapters, Descriptor, FileType, GameOptions};
use crate::controller::view::{Switch, words};
use crate::geometry::Direction;
use crate::maze::{BuiltIn, Campaign, MOST_SQUARES_A_SIDE, OpenMaze, Recipe, Source, Warning};
use crate::play::parse_moves;
use crate::share::{Deal, Start};
use crate::store::{self, Category, FileError};
use crate::text::{abridged, tr};

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "maze",
    title: tr!("Key Maze"),
    icon: "feria-maze-symbolic",
    emblem: "floor / items key colour-yellow",
    how_to_play: how_to_play(),
    about_stars: words::about_par().into(),
    chapters: vec![
        Chapters {
            title: Campaign::Citadel.title(),
            introduction: tr!(
                "Find your way through Pamplona’s citadel on the eve of the festival."
            ),
            category: Category::Campaign(Campaign::Citadel),
            list: || Campaign::Citadel.mazes().map(chapter).collect(),
        },
        Chapters {
            title: Campaign::Steer.title(),
            introduction: tr!(
                "Follow a stray steer’s bell round Pamplona, past gates, levers and portcullises, on the night before the first run."
            ),
            category: Category::Campaign(Campaign::Steer),
            list: || Campaign::Steer.mazes().map(chapter).collect(),
        },
    ],
    daily: Deal::daily_maze,
    daily_line: tr!("The same maze for everyone, today only."),
    switches: vec![Switch {
        setting: "lantern",
        title: tr!("Always by Lantern"),
        line: tr!("Walk every maze in the dark, the campaigns too."),
    }],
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
        name: which.name(),
        title: which.title(),
        part: None,
        sketch: sketch::of_start(which),
    }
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
        ("floor / items start", tr!("The Play page has two campaigns, and ways to generate, open or draw a maze.")),
    ]
}
