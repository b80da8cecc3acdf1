//! The records, in words.

use super::games::GameKind;
use crate::store::{Category, Records, Tally};
use crate::text::tr;

#[derive(Debug, PartialEq)]
pub(crate) struct RecordRow {
    pub title: &'static str,
    pub subtitle: String,
    /// The games won, in words and as a fraction. Two players have no one score.
    pub score: Option<(String, f64)>,
}

impl RecordRow {
    /// One for each category that has been played.
    pub fn all(records: &Records, game: GameKind, is_assisted: bool) -> Vec<Self> {
        let row = |category| Some(Self::new(category, records.tally(category, is_assisted)?));
        Category::all_of(game.name()).filter_map(row).collect()
    }

    fn new(category: Category, tally: Tally) -> Self {
        let Tally {
            won,
            tied,
            lost,
            streak,
            longest_streak: longest,
            best,
        } = tally;
        let title = category.title();
        if category == Category::TwoPlayers {
            return Self {
                title,
                subtitle: tr!("Red {won}, Black {lost}, tied {tied}", won, lost, tied),
                score: None,
            };
        }
        let facts = [
            Some(tr!("Streak {streak}, longest {longest}", streak, longest)),
            (tied > 0).then(|| tr!("Tied {tied}", tied)),
            best.map(|best| {
                tr!(
                    "Best {moves} for a par of {par}",
                    moves = best.moves,
                    par = best.par
                )
            }),
        ];
        let played = u64::from(won) + u64::from(tied) + u64::from(lost);
        Self {
            title,
            subtitle: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            score: Some((
                tr!("Won {won} of {played}", won, played),
                f64::from(won) / played.max(1) as f64,
            )),
        }
    }
}
