//! The list of finished games, a screenful at a time.

use std::sync::Arc;

use crate::controller::command::{Command, PlayPart};
use crate::controller::four::analysis::AnalysisInput;
use crate::controller::four::input::{FourInput, PastGamesInput};
use crate::controller::four::sketch::sketch;
use crate::controller::view::{Class, Offer, Sketch};
use crate::four::{Board, Colour, Outcome, PastGame, Study};
use crate::play::Date;
use crate::text::{tr, trn};

const GAMES_A_PAGE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGamesPage {
    /// Which of them are on show, or why there are none.
    pub line: String,
    /// The newest is first.
    pub games: Vec<ListedGame>,
    /// To the first page, the one before, the one after and the last. None where that is this one.
    pub turns: [Option<Command>; 4],
    pub can_restore: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedGame {
    /// It opens the review, and its label tells the result.
    pub offer: Offer,
    /// Red's and Black's.
    pub players: [String; 2],
    pub date: Date,
    pub sketch: Sketch,
    /// How it went for a person against the computer.
    pub class: Option<Class>,
    pub delete: Command,
}

impl PastGamesPage {
    /// A page past the end is the last one.
    pub(in crate::controller::four) fn of(
        games: &[Arc<PastGame>],
        page: usize,
        can_restore: bool,
    ) -> Self {
        let last_page = games.len().saturating_sub(1) / GAMES_A_PAGE;
        let page = page.min(last_page);
        let newer = page * GAMES_A_PAGE;
        let listed = games
            .iter()
            .enumerate()
            .rev()
            .skip(newer)
            .take(GAMES_A_PAGE);
        let listed: Vec<_> = listed
            .map(|(place, game)| ListedGame::of(game, place))
            .collect();
        let turn =
            |to: usize| (to != page).then_some(Command::ShowPlayPage(PlayPart::PastGames(to)));
        Self {
            line: match last_page {
                0 => about_past_games(games.len()),
                _ => tr!(
                    "{first} to {last} of {all}",
                    first = newer + 1,
                    last = newer + listed.len(),
                    all = games.len()
                ),
            },
            games: listed,
            turns: [
                0,
                page.saturating_sub(1),
                last_page.min(page + 1),
                last_page,
            ]
            .map(turn),
            can_restore,
        }
    }
}

impl ListedGame {
    fn of(game: &PastGame, place: usize) -> Self {
        let players = &game.players;
        let (result, class) = match game.outcome() {
            Outcome::Tie => (tr!("A tie").into(), None),
            Outcome::Win(winner) if players.opponent.is_none() => {
                (tr!("{name} won", name = players.name_of(winner)), None)
            }
            Outcome::Win(winner) if winner != players.hosts_colour => {
                (tr!("{name} won", name = players.guest()), Some("lost"))
            }
            Outcome::Win(_) if players.are_named() => {
                (tr!("{name} won", name = players.host()), Some("won"))
            }
            Outcome::Win(_) => (tr!("You won").into(), Some("won")),
        };
        let study = Study::new(game.moves().to_vec(), 0, Some(players.clone()));
        Self {
            offer: Offer::new(result, AnalysisInput::Open(study.into())),
            players: [Colour::Red, Colour::Black].map(|colour| players.title_of(colour)),
            date: game.date,
            sketch: sketch(&Board::after(game.moves())),
            class,
            delete: FourInput::PastGames(PastGamesInput::Delete(place)).into(),
        }
    }
}

pub(in crate::controller::four) fn about_past_games(count: usize) -> String {
    match count {
        0 => tr!("None yet. Every finished game is kept here.").into(),
        _ => trn!(
            "{n} game to look back on.",
            "{n} games to look back on.",
            count
        ),
    }
}
