//! What stands beside the rack: the players, the chart, and the list of moves.

use super::controller::AnalysisController;
use super::input::{Step, Tool};
use super::verdicts;
use crate::controller::four::panel::Seat;
use crate::controller::four::{players, scene};
use crate::controller::game_loop::Table;
use crate::controller::view::Class;
use crate::four::{Colour, Column, MoveReview, Place, Prospect, Slip, Study};
use crate::play::Game;
use crate::text::tr;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AnalysisPanel {
    /// One sentence about a finished game.
    pub summary: Option<String>,
    /// Red's and Black's, in a review.
    pub players: Option<[Seat; 2]>,
    /// A bar for each move of the line on show.
    pub chart: Vec<ListedMove>,
    /// The main line, and then each variation from its first move of its own.
    pub lines: Vec<Vec<ListedMove>>,
    /// Those that lead anywhere.
    pub steps: Vec<Step>,
    pub place: Place,
    /// Whether the game can go on from the position on show.
    pub can_go_on: bool,
    /// While a position is being set up: the tool, and whether the position could occur.
    pub set_up: Option<(Tool, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedMove {
    /// Just before it.
    pub place: Place,
    pub colour: Colour,
    pub column: Column,
    /// As in chess: "?" for a mistake, and "??" for a blunder.
    pub mark: &'static str,
    pub classes: Vec<Class>,
    pub words: String,
}

impl AnalysisController {
    pub(super) fn beside_the_rack(&self, table: &Table<Self>) -> AnalysisPanel {
        let study = table.game();
        if study.set_up().is_some() {
            return AnalysisPanel {
                set_up: Some((self.tool, matches!(self.order, Some(Ok(_))))),
                ..AnalysisPanel::default()
            };
        }
        let seat = |colour| {
            let players = study.players()?;
            Some(Seat {
                name: players.title_of(colour),
                face: players.computer_with(colour).map(players::face),
            })
        };
        let is_finished =
            |study: &Study| study.board().is_over() && study.placed() < study.moves().len();
        let leads_anywhere = |&step: &Step| self.reached_by(step, study).is_some();
        let own_moves = |line| self.listed(line, study.branch_of(line), study, in_list);
        AnalysisPanel {
            summary: is_finished(table.history().start())
                .then(|| verdicts::summary(&self.review_of(0, study))),
            players: seat(Colour::Red).zip(seat(Colour::Black)).map(Into::into),
            chart: self.listed(study.place().line, study.placed(), study, in_chart),
            lines: (0..study.lines().len()).map(own_moves).collect(),
            steps: Step::ALL.into_iter().filter(leads_anywhere).collect(),
            place: study.place(),
            can_go_on: !study.board().is_over(),
            set_up: None,
        }
    }

    fn listed(
        &self,
        line: usize,
        first: usize,
        study: &Study,
        look: fn(Option<MoveReview>, bool) -> Vec<Class>,
    ) -> Vec<ListedMove> {
        let moves = &study.lines()[line];
        let reviews = self.review_of(line, study).moves;
        let list = |discs: usize| {
            let place = Place { line, discs };
            let column = moves[discs];
            let review = reviews[discs - study.placed()];
            let mut classes = look(review, study.moves().starts_with(&moves[..=discs]));
            let slip = review.and_then(MoveReview::slip);
            classes.extend(slip.map(|_| "mistake"));
            classes.extend((slip == Some(Slip::Blunder)).then_some("blunder"));
            classes.extend((place == study.place()).then_some("selected"));
            ListedMove {
                place,
                colour: Colour::to_move_after(discs),
                column,
                mark: match slip {
                    Some(Slip::Blunder) => "??",
                    Some(Slip::Mistake) => "?",
                    None => "",
                },
                classes,
                words: match review {
                    Some(review) => format!(
                        "{} {}",
                        verdicts::about_move(review),
                        verdicts::consequence(review)
                    ),
                    None => tr!("Move {number}: column {column}", number = discs + 1, column),
                },
            }
        };
        (first..moves.len()).map(list).collect()
    }
}

fn in_list(_: Option<MoveReview>, is_on_rack: bool) -> Vec<Class> {
    if is_on_rack {
        vec!["listed-move"]
    } else {
        vec!["listed-move", "to-come"]
    }
}

/// A bar rises for Red and falls for Black, and grows as the end comes near.
fn in_chart(review: Option<MoveReview>, _: bool) -> Vec<Class> {
    let lead = |colour, moves| {
        let size = match moves {
            0..=3 => "lead-3",
            4..=8 => "lead-2",
            _ => "lead-1",
        };
        vec!["bar", scene::class(colour), size]
    };
    match review.map(|review| (review.played, review.mover())) {
        None => vec!["bar", "unknown"],
        Some((Prospect::Tie, _)) => vec!["bar", "even"],
        Some((Prospect::WinIn(moves), mover)) => lead(mover, moves),
        Some((Prospect::LossIn(moves), mover)) => lead(mover.other(), moves),
    }
}
