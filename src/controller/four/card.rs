//! The card at the end of a game or a puzzle.

use super::view::Opponent;
use crate::controller::view::{Card, Choice, Offer};
use crate::four::Contest;
use crate::play::{Ending, Finish, Game};
use crate::text::tr;

pub(super) fn card(contest: &Contest, finish: &Finish) -> Card {
    let again = Offer::new(tr!("Play Again"), Choice::NewGame);
    let another = Offer::new(tr!("Next Puzzle"), Choice::NewGame);
    let review = Offer::new(tr!("Review"), Choice::Review);
    let n = contest.puzzle_length().unwrap_or_default();
    let (title, line, next) = match (Opponent::of(contest), finish.ending) {
        (Opponent::Puzzle, Ending::Won) => (
            tr!("Puzzle Solved!"),
            tr!("A win in {n}, with no help.", n),
            another.clone(),
        ),
        (Opponent::Puzzle, _) => (
            tr!("Not This Time"),
            tr!("Red had a win in {n}, and it has slipped away.", n),
            Offer::new(tr!("Try Again"), Choice::Restart),
        ),
        (_, Ending::Tied) => (
            tr!("A Tie"),
            tr!("The rack is full, and nobody has four.").into(),
            again.clone(),
        ),
        (Opponent::Person, ending) => (
            match ending {
                Ending::Won => tr!("Four for Red!"),
                _ => tr!("Four for Black!"),
            },
            tr!("It took {discs} discs.", discs = finish.moves),
            again.clone(),
        ),
        (Opponent::Computer(level), Ending::Won) => (
            tr!("You Win!"),
            tr!("You beat {level} with no help.", level = level.title()),
            again.clone(),
        ),
        (Opponent::Computer(_), Ending::Lost) => (
            tr!("The Computer Wins"),
            tr!("A review shows the move where the game turned.").into(),
            review.clone(),
        ),
    };
    let mut card = Card::new(title, next);
    card.is_win = contest.computer().is_none() && finish.ending != Ending::Tied;
    // The reason for an assisted win's one star takes the place of the praise.
    if !(finish.is_assisted && finish.ending == Ending::Won && contest.computer().is_some()) {
        card.lines.push(line);
    }
    let new_game = if n > 0 { another } else { again };
    card.more.push(new_game);
    card.more.extend(contest.is_over().then_some(review));
    card.more.retain(|offer| *offer != card.next);
    let board = contest.board();
    card.ending.extend(board.last_disc());
    card.ending.extend(board.winning_discs().iter().copied());
    card
}
