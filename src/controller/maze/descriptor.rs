//! Key Maze, for the rest of the app.

use std::sync::LazyLock;

use crate::controller::shared::{Descriptor, GameOptions, Pack};
use crate::design::Format;
use crate::geometry::Direction;
use crate::maze::{Level, MOST_SQUARES_A_SIDE, Recipe, Source};
use crate::pack::Campaign;
use crate::play::{Date, parse_moves};
use crate::share::Deal;
use crate::text::tr;

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "maze",
    title: tr!("Key Maze"),
    icon: "feria-maze-symbolic",
    emblem: "floor / items key colour-yellow",
    how_to_play: how_to_play(),
    about_stars: tr!(
        "Three for the shortest way out, two for going up to a quarter over that par, and one for any other. A hint holds that walk to two, and so does an undo by lantern."
    ),
    campaigns: || {
        [Campaign::Citadel, Campaign::Steer]
            .map(Pack::of_campaign)
            .into()
    },
    daily,
    other_records: |_| Vec::new(),
    format: Some(Format::Maze),
    position_format: None,
    deal,
    unused_options: &["--mode", "--bulls", "--speed", "--head-start"],
    check_moves: |moves| Ok(parse_moves::<Direction>(moves).map(drop)?),
    #[cfg(test)]
    varied_scenes: super::tests::varied_scenes,
});

fn daily(date: Date) -> (Deal, String) {
    use Level::{Easy, Hard, Normal};
    let level = [Easy, Easy, Normal, Normal, Normal, Hard, Hard][date.weekday()];
    let recipe = Recipe::at_level(level, date.seed());
    (recipe.into(), Source::Generated(recipe).title())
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
