//! The records, in words.

use super::games::GameKind;
use crate::controller::four;
use crate::controller::view::{Class, words};
use crate::four::Ladder;
use crate::play::{Ending, Stars};
use crate::store::{Category, Records, Tally};
use crate::text::tr;

#[derive(Debug, PartialEq)]
pub(crate) struct RecordRow {
    pub title: String,
    pub subtitle: String,
    /// Two players earn none, and nor does the ladder.
    pub stars: Option<usize>,
    /// The last games, the latest last.
    pub recent: Vec<RecentGame>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct RecentGame {
    pub class: Class,
    pub mark: String,
    pub words: String,
}

impl RecordRow {
    /// One for each category that has been played.
    pub fn all(records: &Records, game: GameKind) -> Vec<Self> {
        let categories = Category::all_of(game.name());
        let rows = categories.filter_map(|category| Self::new(records, game, category));
        let ladder = Self::ladder(&records.training.ladder).filter(|_| game == GameKind::Four);
        rows.chain(ladder).collect()
    }

    fn ladder(ladder: &Ladder) -> Option<Self> {
        (ladder.played() > 0).then(|| Self {
            title: tr!("Puzzle Ladder").into(),
            subtitle: four::about_ladder(ladder),
            stars: None,
            recent: Vec::new(),
        })
    }

    fn new(records: &Records, game: GameKind, category: Category) -> Option<Self> {
        let [alone, assisted] = [false, true].map(|help| records.tally(category, help));
        alone.or(assisted)?;
        let title = category.title();
        if category == Category::TwoPlayers {
            return Some(Self {
                title,
                subtitle: between_two([alone, assisted].map(Option::unwrap_or_default)),
                stars: None,
                recent: Vec::new(),
            });
        }
        let facts = [
            alone.map(|tally| {
                tr!(
                    "Won {won} of {played}",
                    won = tally.won,
                    played = tally.played()
                )
            }),
            alone.map(|tally| {
                let (streak, longest) = (tally.streak, tally.longest_streak);
                tr!("Streak {streak}, longest {longest}", streak, longest)
            }),
            assisted.map(|tally| {
                let (won, played) = (tally.won, tally.played());
                tr!("Assisted: won {won} of {played}", won, played)
            }),
        ];
        Some(Self {
            title,
            subtitle: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            stars: Some(stars_earned(records, game, category)),
            recent: records.recent(category).map(RecentGame::new).collect(),
        })
    }
}

impl RecentGame {
    fn new((ending, stars): (Ending, Stars)) -> Self {
        let (class, mark, words) = match ending {
            Ending::Won => ("won", format!("{}★", stars.count()), words::stars(stars)),
            Ending::Tied => ("tied", "=".into(), tr!("Tied").into()),
            Ending::Lost => ("lost", "×".into(), tr!("Lost").into()),
        };
        Self { class, mark, words }
    }
}

fn between_two(tallies: [Tally; 2]) -> String {
    let sum = |count: fn(&Tally) -> u32| tallies.iter().map(count).map(u64::from).sum::<u64>();
    tr!(
        "Red {won}, Black {lost}, tied {tied}",
        won = sum(|tally| tally.won),
        lost = sum(|tally| tally.lost),
        tied = sum(|tally| tally.tied)
    )
}

/// Records of version 1 have stars only by chapter.
fn stars_earned(records: &Records, game: GameKind, category: Category) -> usize {
    let mut tours = game.descriptor().chapters.iter();
    match tours.find(|chapters| chapters.category == category) {
        Some(chapters) => {
            let list = (chapters.list)().into_iter();
            list.map(|chapter| records.stars_for(&chapter.name).count())
                .sum()
        }
        None => records.stars_in(category),
    }
}

/// For *How to Play*: each point's heading, and a few sentences.
#[rustfmt::skip]
pub(crate) fn about_stars(game: GameKind) -> Vec<(&'static str, &'static str)> {
    let mut points = match game {
        GameKind::Bulls | GameKind::Maze => vec![
            (tr!("Par"), tr!("The fewest moves in which Feria has found a way out. It is a goal, not a limit.")),
            (tr!("Stars"), tr!("One for getting out, two for going at most a quarter over par, and three for par.")),
        ],
        GameKind::Four => vec![
            (tr!("Stars"), tr!("Three for beating the computer, solving a puzzle or finishing a lesson. The ladder has a rating instead.")),
        ],
    };
    if game == GameKind::Bulls {
        points.push((tr!("Festival Stars"), tr!("The par knows the dice, and you cannot. So a Festival gives three stars for as many moves as a careful runner mostly needs, which the counter shows.")));
    }
    points.extend([
        (tr!("Assisted"), tr!("A game in which you take a move back or have help earns one star at most. Restart, and an undo is forgiven. A hint or a look at the solution is not.")),
        (tr!("Records"), tr!("Each board counts as won once. Play it again to raise its stars. A streak is boards won at the first try.")),
    ]);
    points
}
