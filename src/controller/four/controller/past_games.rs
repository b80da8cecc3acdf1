//! Keeping, deleting and exporting finished games.

use std::sync::Arc;

use super::FourController;
use crate::controller::command::PlayPart;
use crate::controller::four::input::{FourDialog, PastGamesInput};
use crate::controller::four::pages::{FourPage, OpponentsPage, PastGamesPage};
use crate::controller::game_loop::Table;
use crate::controller::shared::{Effect, TextFile};
use crate::four::PastGame;
use crate::play::NewEnding;
use crate::text::tr;

/// The games that have been deleted in this run, each with the place that it had.
pub(super) type Deleted = Vec<(usize, Arc<PastGame>)>;

/// A last move that is taken back and made again is no other game.
pub(super) fn keep(ending: NewEnding, table: &mut Table<FourController>) {
    let Some(game) = PastGame::of(table.game(), table.today()).map(Arc::new) else {
        return;
    };
    if ending == NewEnding::FirstOfRound || table.past_games().last() != Some(&game) {
        table.change_past_games(|games| games.push(game));
    }
}

impl FourController {
    /// None for a page that is not this game's own.
    pub fn page(&self, part: &PlayPart, table: &Table<Self>) -> Option<FourPage> {
        match *part {
            PlayPart::Opponents => {
                let page = OpponentsPage::of(&table.game().match_now(), &table.records().rivalries);
                Some(FourPage::Opponents(page))
            }
            PlayPart::PastGames(number) => {
                let can_restore = !self.deleted.is_empty();
                Some(FourPage::PastGames(PastGamesPage::of(
                    &table.past_games(),
                    number,
                    can_restore,
                )))
            }
            _ => None,
        }
    }

    pub(super) fn obey_in_past_games(&mut self, input: PastGamesInput, table: &mut Table<Self>) {
        match input {
            PastGamesInput::Delete(place) if place >= table.past_games().len() => {}
            PastGamesInput::Delete(place) => {
                table.change_past_games(|games| self.deleted.push((place, games.remove(place))));
            }
            PastGamesInput::Restore => {
                if let Some((place, game)) = self.deleted.pop() {
                    table.change_past_games(|games| games.insert(place, game));
                }
            }
            PastGamesInput::AskToDeleteAll => table.ask(FourDialog::DeleteAllGames),
            PastGamesInput::DeleteAll => {
                self.deleted.clear();
                table.change_past_games(Vec::clear);
            }
            PastGamesInput::Export => {
                let games = table.past_games();
                table.request(Effect::Save(TextFile {
                    text: games.iter().rev().map(|game| format!("{game}\n")).collect(),
                    name: tr!("Past Games").into(),
                    extension: "txt",
                }));
            }
        }
    }
}
