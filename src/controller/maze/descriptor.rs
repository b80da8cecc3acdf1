//! Key Maze, for the rest of the app.

use std::sync::LazyLock;

use super::sketch;
use crate::controller::shared::{Chapter, Chapters, Descriptor, FileType, GameOptions};
use crate::controller::view::Switch;
use crate::geometry::Direction;
use crate::maze::{BuiltIn, MOST_SQUARES_A_SIDE, Recipe};
use crate::play::parse_moves;
use crate::share::{Deal, Start};
use crate::store::{self, Category};
use crate::text::tr;

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "maze",
    title: tr!("Key Maze"),
    icon: "feria-maze-symbolic",
    emblem: "floor key colour-yellow",
    lesson: lesson(),
    chapters: vec![Chapters {
        title: tr!("The Citadel"),
        introduction: tr!("Find your way through Pamplona’s citadel on the eve of the festival."),
        category: Category::Campaign,
        list: || BuiltIn::all().map(chapter).collect(),
    }],
    daily: Deal::daily_maze,
    daily_line: tr!("The same maze for everyone, today only."),
    switches: vec![Switch {
        setting: "lantern",
        title: tr!("Lantern"),
        line: tr!("Walk in the dark, and see only where you have looked."),
    }],
    file_type: Some(FileType {
        extension: "maze",
        open: |path, _| Ok(Start::Maze(store::open_maze_to_play(path)?, Vec::new())),
    }),
    deal,
    unused_options: &["--mode", "--level", "--bulls", "--speed", "--head-start"],
    check_moves: |moves| Ok(parse_moves::<Direction>(moves).map(drop)?),
    #[cfg(test)]
    varied_scenes: super::tests::varied_scenes,
});

fn chapter(which: BuiltIn) -> Chapter {
    Chapter {
        name: which.name(),
        title: which.title(),
        part: None,
        sketch: sketch::of_start(&which.maze()),
    }
}

fn deal(options: &GameOptions) -> Result<Deal, String> {
    if options.run.seed.is_none() && !options.has_size() {
        return Ok(Deal::CampaignMaze(0));
    }
    let sides = [1..=MOST_SQUARES_A_SIDE, 1..=MOST_SQUARES_A_SIDE];
    let size = options.size(DESCRIPTOR.title, sides, Recipe::DEFAULT_SIZE)?;
    let (colours, seed) = (Recipe::DEFAULT_COLOURS, options.seed());
    Recipe::custom(size, colours, seed).map_err(|cause| cause.to_string())?;
    Ok(Deal::GeneratedMaze {
        size,
        colours,
        seed,
    })
}

#[rustfmt::skip]
fn lesson() -> Vec<(&'static str, &'static str)> {
    vec![
        ("floor exit", tr!("Reach any exit. Walk with the arrow keys, or click a square to walk there.")),
        ("floor key colour-blue", tr!("Walk over a key to take it. It opens every door of its colour and shape, and is never used up.")),
        ("floor message", tr!("Stand on a scroll to read it under the maze.")),
        ("floor start", tr!("The Play page has the campaign, and ways to generate, open or draw a maze.")),
    ]
}
